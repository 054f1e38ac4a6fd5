#include "forcing_search.h"

#include "rule_lemmas.h"

#include <string.h>

sd_forcing_search *sd_forcing_new(const sd_graph *graph, const sd_propagator_index *propagators,
                                  sd_arena *arena, sd_finder *pattern_finder)
{
    sd_forcing_search *self = sd_arena_zeros(arena, 1, sizeof *self);
    if (!self || !sd_inference_open(&self->inference, graph, arena))
        return NULL;
    self->patterns.finder = pattern_finder;
    if (propagators)
        self->rule_follower = sd_rule_follower_new(graph, propagators, arena);
    SD_TAKE(arena, self->conclusions, graph->count + 1);
    SD_TAKE(arena, self->harmless, graph->count);
    SD_TAKE(arena, self->hopeless, graph->constraint_count);
    SD_TAKE(arena, self->is_premise, graph->constraint_count);
    memset(self->inference.base.states, SD_OPEN, (size_t)graph->count);
    memcpy(self->inference.base.tallies, graph->tallies,
           (size_t)graph->constraint_count * sizeof(sd_tally));
    return arena->failed ? NULL : self;
}

sd_forcing_search *sd_forcing_search_of(sd_finder *finder)
{
    if (!finder->workings.forcing_search && sd_graph_of(finder) && sd_finder_spare(finder))
        finder->workings.forcing_search = sd_forcing_new(
            finder->workings.graph, sd_propagator_index_of(finder), &finder->arena, finder->spare);
    sd_forcing_search *self = finder->workings.forcing_search;
    if (self && finder->wanted_count == 1) {
        const sd_part *wanted = finder->wanted;
        int cell = sd_part_cell(wanted, finder->board->regions->size);
        self->wanted = sd_claim_that(sd_graph_candidate(self->inference.graph, cell, wanted->value),
                                     wanted->role == SD_PLACEMENT ? SD_ON : SD_OFF);
    }
    return self;
}

/* Whether the style draws conclusions from what several suppositions have in common. */
static bool compares_outcomes(const sd_forcing_style *style)
{
    return style->cell_cases || style->unit_cases || style->either_way;
}

bool sd_forcing_begin(sd_forcing_search *self, const sd_forcing_style *style)
{
    self->style = style;
    self->inference.one_value = style->one_value;
    self->inference.dynamic = style->dynamic;
    self->inference.most_steps = style->most_steps ? style->most_steps : INT32_MAX;
    self->inference.rules = style->dynamic && !style->one_value ? self->rule_follower : NULL;
    if (self->inference.rules)
        sd_rule_follower_load(&self->inference);
    self->bound = UINT32_MAX;
    self->shortest.size = 0;
    self->cursor = self->conclusion_count = self->inner_begun = 0;
    self->pursuing = self->measured = self->is_narrow = self->patterns.has_base = false;
    memset(self->harmless, false, (size_t)self->inference.graph->count);
    memset(self->hopeless, false, (size_t)self->inference.graph->constraint_count);
    return !compares_outcomes(style) || sd_outcomes_begin(self);
}

static int supposition_count(const sd_forcing_search *self)
{
    return 2 * self->inference.graph->count;
}

void sd_forcing_keep_to(sd_forcing_search *self, const sd_part *premise)
{
    const sd_graph *graph = self->inference.graph;
    int constraint = sd_constraint_of_premise(graph, premise);
    memset(self->hopeless, true, (size_t)graph->constraint_count);
    memset(self->harmless, true, (size_t)graph->count);
    self->harmless[self->wanted.candidate] = false;
    if (constraint >= 0) {
        self->hopeless[constraint] = false;
        SD_EACH_IN (member, sd_members_of(graph, constraint))
            self->harmless[*member] = false;
    }
    self->is_narrow = true;
}

/* ---- Following one supposition --------------------------------------------------------------- */

static void start_pursuit(sd_forcing_search *self, sd_claim claim, int64_t *work)
{
    sd_inference_suppose(&self->inference, claim, work);
    self->pursuing = true;
    self->measured = self->patterns.has_stalled = false;
}

/* The pursuit ends at a contradiction, or at a stall that nothing can help. */
static void pursue_further(sd_forcing_search *self, int64_t *work)
{
    sd_inference_run(&self->inference, work);
    self->pursuing = !sd_inference_is_contradictory(&self->inference) && self->style->patterns &&
                     sd_forcing_unstall(self, work) && !self->inference.arena->failed;
}

/* In a cell with two candidates, supposing one of them both ways is the same as taking the cell's
 * two cases, so it is left to that. */
static bool takes_both_ways(const sd_forcing_search *self, int candidate)
{
    const sd_inference *inference = &self->inference;
    if (!self->style->either_way)
        return false;
    int cell_constraint = *sd_constraints_of(inference->graph, candidate).begin;
    return sd_tally_count(inference->base.tallies[cell_constraint]) > 2;
}

/* The supposition has led to a contradiction, so its opposite holds. */
static void conclude_opposite(sd_forcing_search *self, int64_t *work)
{
    sd_inference *inference = &self->inference;
    sd_inference_measure(inference, work);
    self->measured = true;
    sd_conclusion conclusion = {.claim = sd_opposite_claim(inference->supposed),
                                .kind = SD_CONTRADICTION,
                                .source = inference->supposed.candidate,
                                .size = sd_contradiction_size(inference)};
    if (conclusion.size <= self->bound)
        self->conclusions[self->conclusion_count++] = conclusion;
}

/* The supposition has led to no contradiction. Supposing a candidate that it turned on would only
 * go over part of the same ground, so that need not be tried. */
static void mark_consequences_harmless(sd_forcing_search *self)
{
    const sd_inference *inference = &self->inference;
    for (int step = 1; step < inference->step_count; step++)
        if (inference->steps[step].candidate != SD_NOTHING)
            self->harmless[inference->steps[step].candidate] = true;
}

/* If the supposition does not lead to what is wanted, no argument by cases that includes it can.
 * Unless it stopped at a contradiction, the same goes for the candidates that it turned on. */
static void mark_hopeless_cases(sd_forcing_search *self)
{
    const sd_inference *inference = &self->inference;
    if (inference->now.states[self->wanted.candidate] == self->wanted.state)
        return;
    int steps = sd_inference_is_contradictory(inference) ? 1 : inference->step_count;
    for (int step = 0; step < steps; step++)
        if (inference->steps[step].candidate != SD_NOTHING)
            SD_EACH_IN (constraint,
                        sd_constraints_of(inference->graph, inference->steps[step].candidate))
                self->hopeless[*constraint] = true;
}

static void conclude_supposition(sd_forcing_search *self, int64_t *work)
{
    const sd_forcing_style *style = self->style;
    sd_claim claim = self->inference.supposed;
    bool on = claim.state == SD_ON;
    if (sd_inference_is_contradictory(&self->inference)) {
        if (on ? style->refutes_on : style->refutes_off)
            conclude_opposite(self, work);
    } else if (!compares_outcomes(style)) {
        mark_consequences_harmless(self);
    }
    if (sd_forcing_wants_one(self) && compares_outcomes(style))
        mark_hopeless_cases(self);
    /* A candidate is supposed on before it is supposed off, so by then both outcomes are known. */
    if (on && compares_outcomes(style))
        sd_outcomes_record(self, work);
    else if (!on && takes_both_ways(self, claim.candidate))
        sd_conclude_either_way(self, work);
}

/* ---- Going through the suppositions, and then the cases -------------------------------------- */

static bool are_cases_worth_comparing(const sd_forcing_search *self, int constraint)
{
    bool in_cell = sd_is_cell_constraint(self->inference.graph, constraint);
    return (in_cell ? self->style->cell_cases : self->style->unit_cases) &&
           !self->hopeless[constraint];
}

/* A supposition can settle its own candidate, or else be one of several cases. */
static bool can_be_of_use(const sd_forcing_search *self, int candidate)
{
    const sd_forcing_style *style = self->style;
    if ((style->refutes_on || style->refutes_off || style->either_way) &&
        (!sd_forcing_wants_one(self) || candidate == self->wanted.candidate))
        return true;
    SD_EACH_IN (constraint, sd_constraints_of(self->inference.graph, candidate))
        if (are_cases_worth_comparing(self, *constraint))
            return true;
    return false;
}

static bool is_worth_supposing(const sd_forcing_search *self, sd_claim claim)
{
    bool can_conclude = claim.state == SD_ON
                            ? !self->harmless[claim.candidate]
                            : self->style->refutes_off || takes_both_ways(self, claim.candidate);
    return can_conclude && self->inference.base.states[claim.candidate] == SD_OPEN &&
           can_be_of_use(self, claim.candidate);
}

/* Moves the cursor on to the next supposition that is worth making, if any, and starts on that. */
static void start_next_supposition(sd_forcing_search *self, int64_t *work)
{
    while (!self->pursuing && self->cursor < supposition_count(self)) {
        sd_claim claim = sd_claim_that(self->cursor / 2, self->cursor % 2 ? SD_OFF : SD_ON);
        self->cursor++;
        *work -= 3;
        if (is_worth_supposing(self, claim))
            start_pursuit(self, claim, work);
    }
}

/* The graph's list `constraints` names each constraint once for every member. Its cases are
 * compared at only one of those entries: the one that belongs to its first open member. */
static bool takes_cases_at(const sd_forcing_search *self, uint32_t entry)
{
    const sd_graph *graph = self->inference.graph;
    const sd_situation *base = &self->inference.base;
    int constraint = graph->constraints[entry];
    if (!are_cases_worth_comparing(self, constraint) ||
        sd_tally_count(base->tallies[constraint]) < 2)
        return false;
    const uint16_t *first_open = sd_members_of(graph, constraint).begin;
    while (base->states[*first_open] != SD_OPEN)
        first_open++;
    return entry >= graph->first_constraint[*first_open] &&
           entry < graph->first_constraint[*first_open + 1];
}

/* Compares the cases of the next constraint. Returns false if there is none left. */
static bool conclude_next_cases(sd_forcing_search *self, int64_t *work)
{
    const sd_graph *graph = self->inference.graph;
    uint32_t end = graph->first_constraint[graph->count];
    for (uint32_t entry = (uint32_t)(self->cursor - supposition_count(self)); entry < end;
         entry++) {
        self->cursor++;
        if (takes_cases_at(self, entry)) {
            sd_conclude_cases(self, graph->constraints[entry], work);
            return true;
        }
        *work -= 3;
    }
    return false;
}

bool sd_forcing_step(sd_forcing_search *self, int64_t *work)
{
    const sd_arena *arena = self->inference.arena;
    *work -= 5;
    self->conclusion_count = 0;
    start_next_supposition(self, work);
    if (!self->pursuing) /* all the suppositions have been made */
        return compares_outcomes(self->style) && conclude_next_cases(self, work) && !arena->failed;
    pursue_further(self, work);
    if (!self->pursuing && !arena->failed)
        conclude_supposition(self, work);
    return !arena->failed;
}

/* ---- Recovering a proof ---------------------------------------------------------------------- */

int sd_forcing_branches(const sd_forcing_search *self, const sd_conclusion *conclusion,
                        sd_claim *claims)
{
    int count = 0;
    if (conclusion->kind == SD_CONTRADICTION) {
        claims[count++] = sd_opposite_claim(conclusion->claim);
    } else if (conclusion->kind == SD_EITHER_WAY) {
        claims[count++] = sd_claim_that(conclusion->source, SD_ON);
        claims[count++] = sd_claim_that(conclusion->source, SD_OFF);
    } else {
        SD_EACH_IN (member, sd_members_of(self->inference.graph, conclusion->source))
            if (self->inference.base.states[*member] == SD_OPEN)
                claims[count++] = sd_claim_that(*member, SD_ON);
    }
    return count;
}

void sd_forcing_replay(sd_forcing_search *self, sd_claim claim, int64_t *work)
{
    sd_claim last = self->inference.supposed;
    if (self->measured && last.candidate == claim.candidate && last.state == claim.state)
        return;
    start_pursuit(self, claim, work);
    while (self->pursuing)
        pursue_further(self, work);
    sd_inference_measure(&self->inference, work);
    self->measured = true;
}

void sd_forcing_replay_to(sd_forcing_search *self, sd_claim claim, int goal, int64_t *work)
{
    sd_forcing_replay(self, claim, work);
    if (!self->inference.rules || self->inference.arena->failed)
        return;
    sd_trim_rule_lemmas(&self->inference, goal, work);
    self->measured = false; /* for any other goal */
}

static void mark_cells_of_rule(sd_forcing_search *self, const sd_propagator *propagator)
{
    for (int i = 0; i < propagator->cell_count; i++) {
        int constraint = sd_constraint_of_cell(self->inference.graph, propagator->cells[i]);
        if (constraint >= 0)
            self->is_premise[constraint] = true;
    }
}

/* Marks the constraints of the steps that the replayed branch needs in order to reach its goal. */
static void mark_branch_premises(sd_forcing_search *self, int goal, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    *work -= 5 * (inference->step_count - 1);
    for (int step = 1; step < inference->step_count; step++) {
        const sd_inferred *inferred = &inference->steps[step];
        if (!sd_inference_needs(inference, goal, step))
            continue;
        if (inferred->lemma == SD_NOTHING) {
            self->is_premise[inferred->constraint] = true;
        } else {
            const sd_lemma *lemma = &inference->lemmas[inferred->lemma];
            if (lemma->propagator)
                mark_cells_of_rule(self, lemma->propagator);
            for (size_t at = lemma->constraints; at < lemma->needs; at++)
                self->is_premise[inference->lists[at]] = true;
        }
    }
}

void sd_forcing_mark_premises(sd_forcing_search *self, const sd_conclusion *conclusion,
                              int64_t *work)
{
    memset(self->is_premise, false, (size_t)self->inference.graph->constraint_count);
    if (conclusion->kind == SD_CELL_CASES || conclusion->kind == SD_UNIT_CASES)
        self->is_premise[conclusion->source] = true;
    sd_claim branches[SD_MAX_SIZE];
    int count = sd_forcing_branches(self, conclusion, branches);
    for (int i = 0; i < count; i++) {
        sd_forcing_replay_to(self, branches[i], sd_conclusion_goal(conclusion), work);
        mark_branch_premises(self, sd_conclusion_goal(conclusion), work);
    }
}
