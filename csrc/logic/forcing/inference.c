#include "inference.h"

#include "rule_lemmas.h"

#include <string.h>

bool sd_inference_open(sd_inference *self, const sd_graph *graph, sd_arena *arena)
{
    /* Each step settles a candidate that was open, except perhaps the supposition and a last step
     * that meets a contradiction. */
    size_t steps = (size_t)graph->count + 2;
    *self = (sd_inference){.graph = graph, .arena = arena};
    SD_TAKE(arena, self->base.states, graph->count);
    SD_TAKE(arena, self->base.tallies, graph->constraint_count);
    SD_TAKE(arena, self->now.states, graph->count + 1);
    SD_TAKE(arena, self->now.tallies, graph->constraint_count);
    SD_TAKE(arena, self->steps, steps);
    SD_TAKE(arena, self->offs, steps);
    SD_TAKE(arena, self->lemmas, steps);
    SD_TAKE(arena, self->step_of, graph->count);
    SD_TAKE(arena, self->sizes, steps);
    SD_TAKE(arena, self->ancestors, steps * 2 * ((steps + 63) / 64));
    if (!arena->failed)
        self->now.states[graph->count] = SD_ON; /* see turn_last_members_on */
    return !arena->failed;
}

static void copy_situation(const sd_graph *graph, sd_situation *copy, const sd_situation *original)
{
    memcpy(copy->states, original->states, (size_t)graph->count);
    memcpy(copy->tallies, original->tallies, (size_t)graph->constraint_count * sizeof(sd_tally));
}

/* ---- The two rules --------------------------------------------------------------------------- */

static void add_inferred(sd_inference *self, int candidate, int constraint, int lemma)
{
    self->steps[self->step_count++] = (sd_inferred){.candidate = (uint16_t)candidate,
                                                    .constraint = (uint16_t)constraint,
                                                    .lemma = (uint16_t)lemma};
}

static sd_turned_off turned_off_by(int candidate, int step)
{
    return (sd_turned_off){.candidate = (uint16_t)candidate, .step = (uint16_t)step};
}

void sd_inference_suppose(sd_inference *self, sd_claim claim, int64_t *work)
{
    *work -= 30 + self->graph->constraint_count / 8;
    copy_situation(self->graph, &self->now, &self->base);
    self->step_count = self->steps_done = self->off_count = self->offs_done = 0;
    self->lemma_count = 0;
    self->list_length = 0;
    self->contradiction.candidate = SD_NOTHING;

    if (self->rules)
        sd_rule_follower_restart(self);

    self->supposed = claim;
    self->now.states[claim.candidate] = claim.state;
    if (claim.state == SD_ON) {
        add_inferred(self, claim.candidate, SD_NOTHING, SD_NOTHING);
    } else {
        /* Step 0 turns nothing on, so there are no rivals to follow up. */
        add_inferred(self, SD_NOTHING, SD_NOTHING, SD_NOTHING);
        self->steps_done = 1;
        self->offs[self->off_count++] = turned_off_by(claim.candidate, 0);
    }
}

/* The first rule, for the candidate that the step turned on. Returns false at a contradiction. */
static bool turn_rivals_off(sd_inference *self, int step)
{
    int candidate = self->steps[step].candidate, off_count = self->off_count;
    uint8_t *states = self->now.states;
    sd_span rivals = sd_rivals_of(self->graph, candidate);
    if (self->one_value)
        rivals = sd_same_value_rivals_of(self->graph, candidate);
    SD_EACH_IN (each, rivals) {
        uint16_t rival = *each;
        if (states[rival] == SD_ON) {
            self->off_count = off_count;
            self->contradiction.candidate = rival;
            self->contradiction.off_step = (uint16_t)step;
            return false;
        }
        /* It joins the queue only if it was open. As in sd_append_if, this avoids a branch. */
        self->offs[off_count] = turned_off_by(rival, step);
        off_count += states[rival] == SD_OPEN;
        states[rival] = SD_OFF;
    }
    self->off_count = off_count;
    return true;
}

/* The second rule, for the constraints of a candidate that is off. Returns false at a
 * contradiction. */
static bool turn_last_members_on(sd_inference *self, int off)
{
    sd_tally *tallies = self->now.tallies, leaving = self->dynamic ? sd_tally_of(off) : 0;
    sd_span constraints = sd_constraints_of(self->graph, off);
    constraints.begin += self->one_value; /* the first is its cell's */
    uint32_t always_on = (uint32_t)self->graph->count;
    SD_EACH_IN (constraint, constraints) {
        uint32_t last;
        bool leaves_one = sd_tally_has_one_other(tallies[*constraint], off, &last);
        tallies[*constraint] -= leaving;
        /* There is seldom anything to do. A spare state that is always on lets one test tell that,
         * which the CPU predicts far better than two. */
        if (self->now.states[leaves_one ? last : always_on] == SD_ON)
            continue;
        add_inferred(self, (int)last, *constraint, SD_NOTHING);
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
    int64_t last_work = *work - SD_RULE_ALLOWANCE;
    for (bool consistent = true; consistent;) {
        bool may_grow = self->step_count < self->most_steps;
        if (self->steps_done < self->step_count)
            consistent = turn_rivals_off(self, self->steps_done++);
        else if (may_grow && self->rules && self->rules->offs_followed < self->offs_done &&
                 *work > last_work)
            consistent = sd_follow_rules(self, work);
        else if (may_grow && self->offs_done < self->off_count)
            consistent = turn_last_members_on(self, self->offs[self->offs_done++].candidate);
        else
            break;
    }
    *work -= 10 * (self->offs_done - offs_before) + 30 * (self->steps_done - steps_before);
}

/* ---- Lemmas ---------------------------------------------------------------------------------- */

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

/* Whether the inference had turned the candidate off by the time that it stalled. Several lemmas
 * may be found at one stall, and each must hold without the others. What those have turned off is
 * still waiting in the queue, and does not count. */
static bool was_off_at_stall(const sd_inference *self, int candidate)
{
    if (self->base.states[candidate] != SD_OPEN || self->now.states[candidate] != SD_OFF)
        return false;
    for (int i = self->offs_done; i < self->off_count; i++)
        if (self->offs[i].candidate == candidate)
            return false;
    return true;
}

/* A nested chain's lemma from a rule may rest on a candidate that this inference has turned on. */
static bool is_on_for_rules(const sd_inference *self, int candidate)
{
    return self->rules && self->base.states[candidate] == SD_OPEN &&
           self->now.states[candidate] == SD_ON;
}

static bool is_candidate_in_unit(const sd_graph *graph, int candidate, int unit)
{
    return unit != SD_NO_UNIT &&
           sd_position_in(graph->board->regions, unit, graph->cells[candidate]) >= 0;
}

void sd_inference_add_lemma(sd_inference *self, sd_lemma lemma, int spared)
{
    lemma.off_count = self->offs_done;
    /* Its constraints are all that has been listed since the last lemma. */
    lemma.constraints = self->lemma_count > 0 ? self->lemmas[self->lemma_count - 1].end : 0;
    lemma.needs = self->list_length;
    for (size_t i = lemma.constraints; i < lemma.needs; i++)
        SD_EACH_IN (member, sd_members_of(self->graph, self->lists[i]))
            if ((was_off_at_stall(self, *member) || is_on_for_rules(self, *member)) &&
                !is_candidate_in_unit(self->graph, *member, spared))
                sd_inference_list(self, *member);
    lemma.end = self->list_length;
    sd_inference_add_listed_lemma(self, lemma, SD_NOTHING);
}

void sd_inference_add_listed_lemma(sd_inference *self, sd_lemma lemma, int on)
{
    add_inferred(self, on, SD_NOTHING, self->lemma_count);
    if (on != SD_NOTHING)
        self->now.states[on] = SD_ON;
    else
        self->steps_done = self->step_count; /* there are no rivals to follow up */
    self->lemmas[self->lemma_count++] = lemma;
}

void sd_inference_apply_lemma(sd_inference *self, int candidate)
{
    if (self->now.states[candidate] != SD_OPEN)
        return;
    self->now.states[candidate] = SD_OFF;
    self->offs[self->off_count++] = turned_off_by(candidate, self->step_count - 1);
}

void sd_inference_situation(const sd_inference *self, int off_count, sd_situation *situation)
{
    copy_situation(self->graph, situation, &self->base);
    for (int i = 0; i < off_count; i++) {
        int candidate = self->offs[i].candidate;
        situation->states[candidate] = SD_OFF;
        SD_EACH_IN (constraint, sd_constraints_of(self->graph, candidate))
            situation->tallies[*constraint] -= sd_tally_of(candidate);
    }
    /* What was on by then is all that came before the first lemma of that stall. */
    for (int step = 0; step < self->step_count; step++) {
        const sd_inferred *inferred = &self->steps[step];
        if (inferred->lemma != SD_NOTHING && self->lemmas[inferred->lemma].off_count >= off_count)
            break;
        if (inferred->candidate != SD_NOTHING)
            situation->states[inferred->candidate] = SD_ON;
    }
}
