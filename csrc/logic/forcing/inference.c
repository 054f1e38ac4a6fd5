#include "inference.h"

#include <string.h>

bool sd_inference_open(sd_inference *self, const sd_graph *graph, sd_arena *arena)
{
    /* Every step but the first and a clashing last one settles a candidate. */
    size_t steps = (size_t)graph->count + 2;
    *self = (sd_inference){.graph = graph, .arena = arena};
    SD_TAKE(arena, self->base.states, graph->count);
    SD_TAKE(arena, self->base.tallies, graph->constraint_count);
    SD_TAKE(arena, self->now.states, graph->count);
    SD_TAKE(arena, self->now.tallies, graph->constraint_count);
    SD_TAKE(arena, self->steps, steps);
    SD_TAKE(arena, self->offs, steps);
    SD_TAKE(arena, self->lemmas, steps);
    SD_TAKE(arena, self->step_of, graph->count);
    SD_TAKE(arena, self->sizes, steps);
    SD_TAKE(arena, self->ancestors, steps * 2 * ((steps + 63) / 64));
    return !arena->failed;
}

static void copy_situation(const sd_graph *graph, sd_situation *copy, const sd_situation *original)
{
    memcpy(copy->states, original->states, (size_t)graph->count);
    memcpy(copy->tallies, original->tallies, (size_t)graph->constraint_count * sizeof(sd_tally));
}

void sd_inference_suppose(sd_inference *self, sd_claim claim, int64_t *work)
{
    bool on = claim.state == SD_ON;
    copy_situation(self->graph, &self->now, &self->base);
    self->supposed = claim;
    self->now.states[claim.candidate] = claim.state;
    self->steps[0] = (sd_inferred){on ? claim.candidate : SD_NOTHING, SD_NOTHING, SD_NOTHING};
    self->offs[0].candidate = claim.candidate;
    self->offs[0].step = 0;
    self->step_count = 1;
    self->steps_done = self->off_count = !on;
    self->offs_done = self->lemma_count = 0;
    self->list_length = 0;
    self->contradiction.candidate = SD_NOTHING;
    *work -= 30 + self->graph->constraint_count / 8;
}

/* Returns false at a contradiction. */
static bool turn_rivals_off(sd_inference *self, int step)
{
    int candidate = self->steps[step].candidate, count = self->off_count;
    uint8_t *states = self->now.states;
    sd_span rivals = sd_rivals_of(self->graph, candidate);
    rivals.begin += self->one_value ? sd_cellmate_count(self->graph, candidate) : 0;
    for (; rivals.begin < rivals.end && states[*rivals.begin] != SD_ON; rivals.begin++) {
        uint16_t rival = *rivals.begin;
        self->offs[count].candidate = rival;
        self->offs[count].step = (uint16_t)step;
        count += states[rival] == SD_OPEN;
        states[rival] = SD_OFF;
    }
    self->off_count = count;
    if (rivals.begin == rivals.end)
        return true;
    self->contradiction.candidate = *rivals.begin;
    self->contradiction.off_step = (uint16_t)step;
    return false;
}

static bool turn_last_members_on(sd_inference *self, int candidate)
{
    sd_span constraints = sd_constraints_of(self->graph, candidate);
    sd_tally *tallies = self->now.tallies, leaving = SD_TALLY_OF_ONE + (sd_tally)candidate;
    sd_tally gone = self->dynamic ? leaving : 0;
    for (constraints.begin += self->one_value; constraints.begin < constraints.end;
         constraints.begin++) {
        sd_tally last = tallies[*constraints.begin] - leaving - SD_TALLY_OF_ONE;
        tallies[*constraints.begin] -= gone;
        if (last >= SD_TALLY_OF_ONE || self->now.states[last] == SD_ON)
            continue;
        self->steps[self->step_count++] =
            (sd_inferred){(uint16_t)last, *constraints.begin, SD_NOTHING};
        if (self->now.states[last] == SD_OFF) {
            self->contradiction.candidate = (uint16_t)last;
            return false;
        }
        self->now.states[last] = SD_ON;
    }
    return true;
}

void sd_inference_run(sd_inference *self, int64_t *work)
{
    int offs_before = self->offs_done, steps_before = self->steps_done;
    for (bool sound = true; sound;) {
        if (self->steps_done < self->step_count)
            sound = turn_rivals_off(self, self->steps_done++);
        else if (self->offs_done < self->off_count)
            sound = turn_last_members_on(self, self->offs[self->offs_done++].candidate);
        else
            break;
    }
    *work -= 10 * (self->offs_done - offs_before) + 30 * (self->steps_done - steps_before);
}

void sd_inference_list(sd_inference *self, int number)
{
    if (self->list_length == self->list_capacity) {
        size_t capacity = 2 * self->list_capacity + 1024;
        uint16_t *lists;
        if (!SD_TAKE(self->arena, lists, capacity))
            return;
        if (self->list_length > 0)
            memcpy(lists, self->lists, self->list_length * sizeof *lists);
        self->lists = lists;
        self->list_capacity = capacity;
    }
    self->lists[self->list_length++] = (uint16_t)number;
}

/* What other lemmas of the same stall turn off is not done yet, and so it still counts as open. */
static bool was_off_at_stall(const sd_inference *self, int candidate)
{
    bool off = self->base.states[candidate] == SD_OPEN && self->now.states[candidate] == SD_OFF;
    for (int i = self->offs_done; off && i < self->off_count; i++)
        off = self->offs[i].candidate != candidate;
    return off;
}

void sd_inference_add_lemma(sd_inference *self, sd_lemma lemma, int spared)
{
    const sd_graph *graph = self->graph;
    lemma.off_count = self->offs_done;
    lemma.constraints = self->lemma_count > 0 ? self->lemmas[self->lemma_count - 1].end : 0;
    lemma.needs = self->list_length;
    for (size_t i = lemma.constraints; i < lemma.needs; i++) {
        for (sd_span rest = sd_members_of(graph, self->lists[i]); rest.begin < rest.end;) {
            int member = *rest.begin++;
            if (was_off_at_stall(self, member) &&
                (spared == SD_NO_UNIT ||
                 sd_position_in(graph->board->regions, spared, graph->cells[member]) < 0))
                sd_inference_list(self, member);
        }
    }
    lemma.end = self->list_length;
    self->steps[self->step_count++] =
        (sd_inferred){SD_NOTHING, SD_NOTHING, (uint16_t)self->lemma_count};
    self->steps_done = self->step_count;
    self->lemmas[self->lemma_count++] = lemma;
}

void sd_inference_apply_lemma(sd_inference *self, int candidate)
{
    if (self->now.states[candidate] != SD_OPEN)
        return;
    self->now.states[candidate] = SD_OFF;
    self->offs[self->off_count].candidate = (uint16_t)candidate;
    self->offs[self->off_count++].step = (uint16_t)(self->step_count - 1);
}

void sd_inference_situation(const sd_inference *self, int off_count, sd_situation *situation)
{
    copy_situation(self->graph, situation, &self->base);
    for (int i = 0; i < off_count; i++) {
        int candidate = self->offs[i].candidate;
        situation->states[candidate] = SD_OFF;
        for (sd_span rest = sd_constraints_of(self->graph, candidate); rest.begin < rest.end;)
            situation->tallies[*rest.begin++] -= SD_TALLY_OF_ONE + (sd_tally)candidate;
    }
    for (int step = 0; step < self->step_count; step++) {
        const sd_inferred *inferred = &self->steps[step];
        if (inferred->lemma != SD_NOTHING && self->lemmas[inferred->lemma].off_count >= off_count)
            break;
        if (inferred->candidate != SD_NOTHING)
            situation->states[inferred->candidate] = SD_ON;
    }
}
