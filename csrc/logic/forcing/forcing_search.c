#include "forcing_search.h"

#include <string.h>

sd_forcing_search *sd_forcing_new(const sd_graph *graph, sd_arena *arena, sd_finder *pattern_finder)
{
    sd_forcing_search *self = sd_arena_zeros(arena, 1, sizeof *self);
    if (!self || !sd_inference_open(&self->inference, graph, arena))
        return NULL;
    self->pattern_finder = pattern_finder;
    SD_TAKE(arena, self->conclusions, graph->count + 1);
    SD_TAKE(arena, self->harmless, graph->count);
    SD_TAKE(arena, self->listed, graph->constraint_count);
    memset(self->inference.base.states, SD_OPEN, (size_t)graph->count);
    memcpy(self->inference.base.tallies, graph->tallies,
           (size_t)graph->constraint_count * sizeof(sd_tally));
    return arena->failed ? NULL : self;
}

sd_forcing_search *sd_forcing_search_of(sd_finder *finder)
{
    if (!finder->workings.forcing_search && sd_graph_of(finder) && sd_finder_spare(finder))
        finder->workings.forcing_search =
            sd_forcing_new(finder->workings.graph, &finder->arena, finder->spare);
    return finder->workings.forcing_search;
}

static bool compares_outcomes(const sd_forcing_style *style)
{
    return style->cell_cases || style->unit_cases || style->either_way;
}

bool sd_forcing_begin(sd_forcing_search *self, const sd_forcing_style *style)
{
    self->style = style;
    self->inference.one_value = style->one_value;
    self->inference.dynamic = style->dynamic;
    self->bound = UINT32_MAX;
    self->cursor = self->conclusion_count = self->inner_next = 0;
    self->pursuing = self->measured = false;
    memset(self->harmless, false, (size_t)self->inference.graph->count);
    return !compares_outcomes(style) || sd_outcomes_begin(self);
}

static void start_pursuit(sd_forcing_search *self, sd_claim claim, int64_t *work)
{
    sd_inference_suppose(&self->inference, claim, work);
    self->pursuing = true;
    self->measured = false;
}

static void pursue_further(sd_forcing_search *self, int64_t *work)
{
    sd_inference_run(&self->inference, work);
    self->pursuing = !sd_inference_is_contradictory(&self->inference) && self->style->patterns &&
                     sd_forcing_unstall(self, work) && !self->inference.arena->failed;
}

void sd_forcing_replay(sd_forcing_search *self, sd_claim claim, int64_t *work)
{
    sd_claim last = self->inference.supposed;
    if (self->measured && last.candidate == claim.candidate && last.state == claim.state)
        return;
    for (start_pursuit(self, claim, work); self->pursuing;)
        pursue_further(self, work);
    sd_inference_measure(&self->inference, work);
    self->measured = true;
}

static uint32_t open_cellmates(const sd_forcing_search *self, int candidate)
{
    const sd_inference *inference = &self->inference;
    int constraint = *sd_constraints_of(inference->graph, candidate).begin;
    return inference->base.tallies[constraint] / SD_TALLY_OF_ONE - 1;
}

/* In a cell of two, supposing both ways is the same as taking the cell's cases. */
static bool takes_both_ways(const sd_forcing_search *self, int candidate)
{
    return self->style->either_way && open_cellmates(self, candidate) > 1;
}

static void conclude_supposition(sd_forcing_search *self, int64_t *work)
{
    sd_inference *inference = &self->inference;
    sd_claim claim = inference->supposed;
    bool on = claim.state == SD_ON;
    if (sd_inference_is_contradictory(inference) &&
        (on ? self->style->refutes_on : self->style->refutes_off)) {
        sd_inference_measure(inference, work);
        self->measured = true;
        sd_conclusion refuted = {{claim.candidate, on ? SD_OFF : SD_ON},
                                 SD_CONTRADICTION,
                                 claim.candidate,
                                 0,
                                 sd_contradiction_size(inference)};
        if (refuted.size <= self->bound)
            self->conclusions[self->conclusion_count++] = refuted;
    }
    if (!compares_outcomes(self->style) && !sd_inference_is_contradictory(inference))
        for (int step = 1; step < inference->step_count; step++)
            if (inference->steps[step].candidate != SD_NOTHING)
                self->harmless[inference->steps[step].candidate] = true;
    if (on && compares_outcomes(self->style))
        sd_outcomes_record(self, work);
    else if (!on && takes_both_ways(self, claim.candidate))
        sd_conclude_either_way(self, work);
}

static bool is_worth_supposing(const sd_forcing_search *self, sd_claim claim)
{
    return self->inference.base.states[claim.candidate] == SD_OPEN &&
           (claim.state == SD_ON
                ? !self->harmless[claim.candidate]
                : self->style->refutes_off || takes_both_ways(self, claim.candidate));
}

/* A constraint's cases are taken at its first open member. */
static bool takes_cases_at(const sd_forcing_search *self, uint32_t membership)
{
    const sd_graph *graph = self->inference.graph;
    int constraint = graph->constraints[membership];
    if (self->inference.base.tallies[constraint] < 2 * SD_TALLY_OF_ONE ||
        !(graph->units[constraint] == SD_NO_UNIT ? self->style->cell_cases
                                                 : self->style->unit_cases))
        return false;
    const uint16_t *first = sd_members_of(graph, constraint).begin;
    while (self->inference.base.states[*first] != SD_OPEN)
        first++;
    return membership < graph->first_constraint[*first + 1] &&
           membership >= graph->first_constraint[*first];
}

bool sd_forcing_step(sd_forcing_search *self, int64_t *work)
{
    const sd_graph *graph = self->inference.graph;
    self->conclusion_count = 0;
    *work -= 5;
    while (!self->pursuing && self->cursor < 2 * graph->count) {
        sd_claim claim = {(uint16_t)(self->cursor / 2), self->cursor % 2 ? SD_OFF : SD_ON};
        self->cursor++;
        *work -= 3;
        if (is_worth_supposing(self, claim))
            start_pursuit(self, claim, work);
    }
    if (self->pursuing) {
        pursue_further(self, work);
        if (!self->pursuing && !self->inference.arena->failed)
            conclude_supposition(self, work);
        return !self->inference.arena->failed;
    }
    for (; compares_outcomes(self->style); *work -= 3) {
        uint32_t membership = (uint32_t)(self->cursor - 2 * graph->count);
        if (membership == graph->first_constraint[graph->count])
            break;
        self->cursor++;
        if (takes_cases_at(self, membership)) {
            sd_conclude_cases(self, graph->constraints[membership], work);
            return !self->inference.arena->failed;
        }
    }
    return false;
}

int sd_forcing_branches(const sd_forcing_search *self, const sd_conclusion *conclusion,
                        sd_claim *claims)
{
    int count = 0;
    if (conclusion->kind == SD_CONTRADICTION) {
        claims[count++] =
            (sd_claim){conclusion->source, conclusion->claim.state ^ (SD_ON | SD_OFF)};
    } else if (conclusion->kind == SD_EITHER_WAY) {
        claims[count++] = (sd_claim){conclusion->source, SD_ON};
        claims[count++] = (sd_claim){conclusion->source, SD_OFF};
    } else {
        sd_span members = sd_members_of(self->inference.graph, conclusion->source);
        for (; members.begin < members.end; members.begin++)
            if (self->inference.base.states[*members.begin] == SD_OPEN)
                claims[count++] = (sd_claim){*members.begin, SD_ON};
    }
    return count;
}

void sd_forcing_mark_premises(sd_forcing_search *self, const sd_conclusion *conclusion,
                              int64_t *work)
{
    const sd_inference *inference = &self->inference;
    sd_claim claims[SD_MAX_SIZE];
    memset(self->listed, 0, (size_t)inference->graph->constraint_count);
    if (conclusion->kind == SD_CELL_CASES || conclusion->kind == SD_UNIT_CASES)
        self->listed[conclusion->source] = true;
    for (int i = 0, count = sd_forcing_branches(self, conclusion, claims); i < count; i++) {
        sd_forcing_replay(self, claims[i], work);
        for (int step = 1; step < inference->step_count; step++, *work -= 5) {
            const sd_inferred *inferred = &inference->steps[step];
            if (!sd_inference_needs(inference, sd_conclusion_goal(conclusion), step))
                continue;
            if (inferred->lemma == SD_NOTHING) {
                self->listed[inferred->constraint] = true;
                continue;
            }
            const sd_lemma *lemma = &inference->lemmas[inferred->lemma];
            for (size_t at = lemma->constraints; at < lemma->needs; at++)
                self->listed[inference->lists[at]] = true;
        }
    }
}
