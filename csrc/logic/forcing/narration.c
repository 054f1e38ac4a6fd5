#include "narration.h"

#include "pattern_lemmas.h"

enum {
    TELL_REFUTED,
    TELL_CELL_CASES,
    TELL_UNIT_CASES,
    TELL_SUPPOSE,
    TELL_LAST_IN_CELL,
    TELL_LAST_IN_UNIT,
    TELL_PATTERN,
    TELL_INNER = TELL_PATTERN + SD_LEMMA_PATTERN_COUNT,
    TELL_GIVEN,
    TELL_WITHOUT,
    TELL_AND_WITHOUT,
    TELL_STOP,
    TELL_RULED_OUT,
    TELL_CLASH,
    TELL_CLASH_WITH_LEMMA,
    TELL_EUREKA,
    TELL_EUREKA_OFF,
    TELL_EUREKA_ON,
};

void sd_describe_narration(sd_sentence *sentence)
{
    static const char *const passages[] = {
        [TELL_REFUTED] = "{s is} leads to a contradiction. {conclusion}",
        [TELL_CELL_CASES] = "{c} is {s values or}, and each leads to the same end. {conclusion}",
        [TELL_UNIT_CASES] =
            "{u units} has its {s values} in {s or}, and each leads to the same end. {conclusion}",
        [TELL_SUPPOSE] = "{break}Suppose {s is}.",
        [TELL_LAST_IN_CELL] = "{break}Then {s is}, the last candidate there",
        [TELL_LAST_IN_UNIT] = "{break}Then {s is}, its last place in {u units}",
        [TELL_PATTERN] = "{break}Then pointing in {p} rules out {o is}",
        "{break}Then claiming in {p} rules out {o is}",
        "{break}Then a hidden pair in {p} rules out {o is}",
        "{break}Then a naked pair in {p} rules out {o is}",
        "{break}Then an X-Wing in {p} rules out {o is}",
        [TELL_INNER] = "{break}Then {o is} is ruled out, by a chain of its own:",
        [TELL_GIVEN] = " after {g is}",
        [TELL_WITHOUT] = " without {h is}",
        [TELL_AND_WITHOUT] = ", and without {h is}",
        [TELL_STOP] = ".",
        [TELL_RULED_OUT] = "{break}That rules out {s is}.",
        [TELL_CLASH] = "{break}But {g is} rules out {s is}.",
        [TELL_CLASH_WITH_LEMMA] = "{break}But {s is} has been ruled out.",
        [TELL_EUREKA] = "{break}({s values}){s}",
        [TELL_EUREKA_OFF] = "{wrap}- ({s values}){s}",
        [TELL_EUREKA_ON] = " = ({s values}){s}",
    };
    sd_say_passages(sentence, passages);
}

typedef struct {
    sd_finder *finder;
    sd_forcing_search *search;
    int indent; /* above 1 within a nested chain, which is not drawn */
} narrator;

static void note_candidate(const narrator *self, int role, int candidate)
{
    const sd_graph *graph = self->search->inference.graph;
    sd_note(self->finder, role, graph->cells[candidate], graph->values[candidate]);
}

static void tell(const narrator *self, int passage, int candidate)
{
    sd_note_passage(self->finder, passage, self->indent);
    if (candidate != SD_NOTHING)
        note_candidate(self, 's', candidate);
}

static void note_constraint_premise(const narrator *self, int constraint)
{
    const sd_graph *graph = self->search->inference.graph;
    int member = *sd_members_of(graph, constraint).begin;
    if (graph->units[constraint] == SD_NO_UNIT)
        sd_note_cell_premise(self->finder, graph->cells[member]);
    else
        sd_note_value_premise(self->finder, graph->units[constraint], graph->values[member]);
}

/* The candidate that turned this one off, or SD_NOTHING if a lemma or an outer chain did. */
static int cause_of(const sd_inference *inference, int candidate)
{
    return inference->base.states[candidate] == SD_OPEN
               ? inference->steps[inference->step_of[candidate]].candidate
               : SD_NOTHING;
}

static void tell_grounds(const narrator *self, int step)
{
    const sd_inference *inference = &self->search->inference;
    sd_span grounds = sd_inference_grounds(inference, step);
    int own = inference->steps[step].candidate, given = 0, without = 0;
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++) {
        int cause = *ground == own ? SD_NOTHING : cause_of(inference, *ground);
        const uint16_t *earlier = grounds.begin;
        while (earlier < ground && (*earlier == own || cause_of(inference, *earlier) != cause))
            earlier++;
        if (cause == SD_NOTHING || earlier < ground)
            continue;
        if (given++ == 0)
            tell(self, TELL_GIVEN, SD_NOTHING);
        note_candidate(self, 'g', cause);
    }
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++) {
        if (*ground == own || cause_of(inference, *ground) != SD_NOTHING)
            continue;
        if (without++ == 0)
            tell(self, given ? TELL_AND_WITHOUT : TELL_WITHOUT, SD_NOTHING);
        note_candidate(self, 'h', *ground);
    }
    tell(self, TELL_STOP, SD_NOTHING);
}

static void draw_weak_link(const narrator *self, int on, int off)
{
    if (self->indent > 1 || on == SD_NOTHING)
        return;
    sd_open_link(self->finder, SD_WEAK_LINK);
    note_candidate(self, SD_SOURCE, on);
    note_candidate(self, SD_TARGET, off);
}

static void draw_step(const narrator *self, int step)
{
    const sd_inference *inference = &self->search->inference;
    sd_span grounds = sd_inference_grounds(inference, step);
    int own = inference->steps[step].candidate;
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++)
        if (*ground != own)
            draw_weak_link(self, cause_of(inference, *ground), *ground);
    sd_note_pattern_cell(self->finder, inference->graph->cells[own]);
    sd_open_link(self->finder, SD_STRONG_LINK);
    for (const uint16_t *ground = grounds.begin; ground != grounds.end; ground++)
        if (*ground != own)
            note_candidate(self, SD_SOURCE, *ground);
    note_candidate(self, SD_TARGET, own);
}

/* Of what a lemma turned off, only what the proof goes on to use. */
static void note_lemma_victims(const narrator *self, int step, int goal)
{
    const sd_inference *inference = &self->search->inference;
    int end = goal == SD_NOTHING ? inference->contradiction.candidate : goal;
    for (int i = 0; i < inference->off_count; i++, self->finder->work++) {
        int off = inference->offs[i].candidate;
        bool used = off == end;
        if (inference->offs[i].step != step)
            continue;
        for (int later = step + 1; !used && later < inference->step_count;
             later++, self->finder->work += 5)
            for (sd_span rest = sd_inference_grounds(inference, later);
                 sd_inference_needs(inference, goal, later) && rest.begin != rest.end;)
                used |= *rest.begin++ == off;
        if (used)
            note_candidate(self, 'o', off);
    }
}

static void note_lemma_cells(const narrator *self, const sd_lemma *lemma)
{
    const sd_inference *inference = &self->search->inference;
    const sd_graph *graph = inference->graph;
    sd_cells cells;
    sd_cells_clear(graph->board->regions, cells);
    for (size_t at = lemma->constraints; at < lemma->needs; at++) {
        note_constraint_premise(self, inference->lists[at]);
        for (sd_span rest = sd_members_of(graph, inference->lists[at]); rest.begin < rest.end;
             rest.begin++) {
            bool gone = inference->base.states[*rest.begin] == SD_OFF;
            for (int i = 0; i < lemma->off_count; i++, self->finder->work++)
                gone |= inference->offs[i].candidate == *rest.begin;
            if (!gone)
                sd_cells_add(cells, graph->cells[*rest.begin]);
        }
    }
    sd_note_cells(self->finder, 'p', cells, 0);
}

static void tell_branches(const narrator *self, const sd_conclusion *conclusion);

static void tell_step(const narrator *self, int step, int goal)
{
    const sd_inference *inference = &self->search->inference;
    const sd_inferred *inferred = &inference->steps[step];
    if (inferred->lemma == SD_NOTHING) {
        int unit = inference->graph->units[inferred->constraint];
        tell(self, unit == SD_NO_UNIT ? TELL_LAST_IN_CELL : TELL_LAST_IN_UNIT, inferred->candidate);
        if (unit != SD_NO_UNIT)
            sd_note_unit(self->finder, 'u', unit);
        note_constraint_premise(self, inferred->constraint);
        if (self->indent == 1)
            draw_step(self, step);
        tell_grounds(self, step);
        return;
    }
    const sd_lemma *lemma = &inference->lemmas[inferred->lemma];
    tell(self, lemma->style ? TELL_INNER : TELL_PATTERN + lemma->pattern, SD_NOTHING);
    note_lemma_victims(self, step, goal);
    if (!lemma->style) {
        note_lemma_cells(self, lemma);
        tell_grounds(self, step);
        return;
    }
    narrator inner = {self->finder, sd_forcing_reopen(self->search, lemma), self->indent + 1};
    self->finder->work += 10 * (int64_t)inference->graph->count;
    if (inner.search)
        tell_branches(&inner, &lemma->conclusion);
}

/* Without dynamic links, a branch is one chain, which Eureka notation can say. */
static void tell_in_eureka(const narrator *self, int step)
{
    const sd_inference *inference = &self->search->inference;
    int own = inference->steps[step].candidate;
    if (step == 0) {
        tell(self, TELL_EUREKA, own);
        return;
    }
    const uint16_t *off = sd_inference_grounds(inference, step).begin;
    off += *off == own;
    tell_in_eureka(self, inference->step_of[*off]);
    tell(self, TELL_EUREKA_OFF, *off);
    tell(self, TELL_EUREKA_ON, own);
    note_constraint_premise(self, inference->steps[step].constraint);
    draw_step(self, step);
}

static void tell_branch(const narrator *self, int goal)
{
    const sd_inference *inference = &self->search->inference;
    bool ends_off = goal != SD_NOTHING && inference->now.states[goal] == SD_OFF;
    if (ends_off)
        draw_weak_link(self, cause_of(inference, goal), goal);
    if (self->indent == 1)
        sd_note_pattern_cell(self->finder, inference->graph->cells[inference->supposed.candidate]);
    if (!inference->dynamic && self->indent == 1) {
        tell_in_eureka(self, inference->step_of[goal]);
        if (ends_off)
            tell(self, TELL_EUREKA_OFF, goal);
        return;
    }
    tell(self, TELL_SUPPOSE, inference->supposed.candidate);
    for (int step = 1; step < inference->step_count; step++, self->finder->work += 5)
        if (sd_inference_needs(inference, goal, step))
            tell_step(self, step, goal);
    if (ends_off && cause_of(inference, goal) != SD_NOTHING)
        tell(self, TELL_RULED_OUT, goal);
    if (goal != SD_NOTHING)
        return;
    int cause = inference->steps[inference->contradiction.off_step].candidate;
    tell(self, cause == SD_NOTHING ? TELL_CLASH_WITH_LEMMA : TELL_CLASH,
         inference->contradiction.candidate);
    if (cause != SD_NOTHING)
        note_candidate(self, 'g', cause);
    draw_weak_link(self, cause, inference->contradiction.candidate);
}

static void tell_branches(const narrator *self, const sd_conclusion *conclusion)
{
    sd_claim claims[SD_MAX_SIZE];
    for (int i = 0, count = sd_forcing_branches(self->search, conclusion, claims); i < count; i++) {
        int64_t work = 0;
        sd_forcing_replay(self->search, claims[i], &work);
        self->finder->work -= work;
        if (!self->finder->arena.failed)
            tell_branch(self, sd_conclusion_goal(conclusion));
    }
}

void sd_narrate(sd_finder *finder, sd_forcing_search *search, const sd_conclusion *conclusion)
{
    const sd_graph *graph = search->inference.graph;
    narrator self = {finder, search, 1};
    if (conclusion->kind == SD_CONTRADICTION) {
        tell(&self, TELL_REFUTED, conclusion->source);
    } else {
        sd_span members = sd_members_of(graph, conclusion->source);
        tell(&self, conclusion->kind == SD_CELL_CASES ? TELL_CELL_CASES : TELL_UNIT_CASES,
             SD_NOTHING);
        note_candidate(&self, 'c', *members.begin);
        while (members.begin < members.end)
            note_candidate(&self, 's', *members.begin++);
        if (conclusion->kind == SD_UNIT_CASES) {
            sd_note_unit(finder, 'u', graph->units[conclusion->source]);
            sd_note_unit(finder, SD_UNIT, graph->units[conclusion->source]);
        }
        note_constraint_premise(&self, conclusion->source);
    }
    tell_branches(&self, conclusion);
}
