#include "survey.h"

#include <string.h>

sd_survey *sd_survey_new(const sd_graph *graph, sd_arena *arena, sd_finder *pattern_finder)
{
    sd_survey *self = sd_arena_zeros(arena, 1, sizeof *self);
    if (!self || !sd_inference_open(&self->inference, graph, arena))
        return NULL;
    self->pattern_finder = pattern_finder;
    SD_TAKE(arena, self->conclusions, graph->count + 1);
    SD_TAKE(arena, self->harmless, graph->count);
    SD_TAKE(arena, self->listed, graph->group_count);
    memset(self->inference.base.states, SD_OPEN, (size_t)graph->count);
    memcpy(self->inference.base.tallies, graph->tallies,
           (size_t)graph->group_count * sizeof(sd_tally));
    return arena->failed ? NULL : self;
}

sd_survey *sd_survey_of(sd_finder *finder)
{
    if (!finder->workings.survey && sd_graph_of(finder) && sd_finder_spare(finder))
        finder->workings.survey =
            sd_survey_new(finder->workings.graph, &finder->arena, finder->spare);
    return finder->workings.survey;
}

static bool compares_outcomes(const sd_rules *rules)
{
    return rules->cell_cases || rules->unit_cases || rules->either_way;
}

bool sd_survey_begin(sd_survey *self, const sd_rules *rules)
{
    self->rules = rules;
    self->inference.one_value = rules->one_value;
    self->inference.dynamic = rules->dynamic;
    self->bound = UINT32_MAX;
    self->cursor = self->conclusion_count = self->inner_next = 0;
    self->pursuing = self->measured = false;
    memset(self->harmless, false, (size_t)self->inference.graph->count);
    return !compares_outcomes(rules) || sd_outcomes_begin(self);
}

static void start_pursuit(sd_survey *self, sd_claim claim, int64_t *work)
{
    sd_inference_suppose(&self->inference, claim, work);
    self->pursuing = true;
    self->measured = false;
}

static void pursue_further(sd_survey *self, int64_t *work)
{
    sd_inference_run(&self->inference, work);
    self->pursuing = !sd_inference_clashes(&self->inference) && self->rules->patterns &&
                     sd_survey_unstall(self, work) && !self->inference.arena->failed;
}

void sd_survey_replay(sd_survey *self, sd_claim claim, int64_t *work)
{
    sd_claim last = self->inference.supposed;
    if (self->measured && last.candidate == claim.candidate && last.state == claim.state)
        return;
    for (start_pursuit(self, claim, work); self->pursuing;)
        pursue_further(self, work);
    sd_inference_measure(&self->inference, work);
    self->measured = true;
}

static uint32_t open_cellmates(const sd_survey *self, int candidate)
{
    const sd_inference *inference = &self->inference;
    int group = *sd_groups_of(inference->graph, candidate).begin;
    return inference->base.tallies[group] / SD_TALLY_OF_ONE - 1;
}

/* In a cell of two, supposing both ways is the same as taking the cell's cases. */
static bool takes_both_ways(const sd_survey *self, int candidate)
{
    return self->rules->either_way && open_cellmates(self, candidate) > 1;
}

static void conclude_supposition(sd_survey *self, int64_t *work)
{
    sd_inference *inference = &self->inference;
    sd_claim claim = inference->supposed;
    bool on = claim.state == SD_ON;
    if (sd_inference_clashes(inference) &&
        (on ? self->rules->refutes_on : self->rules->refutes_off)) {
        sd_inference_measure(inference, work);
        self->measured = true;
        sd_conclusion refuted = {{claim.candidate, on ? SD_OFF : SD_ON},
                                 SD_CONTRADICTION,
                                 claim.candidate,
                                 0,
                                 sd_clash_size(inference)};
        if (refuted.size <= self->bound)
            self->conclusions[self->conclusion_count++] = refuted;
    }
    if (!compares_outcomes(self->rules) && !sd_inference_clashes(inference))
        for (int step = 1; step < inference->step_count; step++)
            if (inference->steps[step].candidate != SD_NOTHING)
                self->harmless[inference->steps[step].candidate] = true;
    if (on && compares_outcomes(self->rules))
        sd_outcomes_record(self, work);
    else if (!on && takes_both_ways(self, claim.candidate))
        sd_conclude_either_way(self, work);
}

static bool is_worth_supposing(const sd_survey *self, sd_claim claim)
{
    return self->inference.base.states[claim.candidate] == SD_OPEN &&
           (claim.state == SD_ON
                ? !self->harmless[claim.candidate]
                : self->rules->refutes_off || takes_both_ways(self, claim.candidate));
}

/* A group's cases are taken at its first open member. */
static bool takes_cases_at(const sd_survey *self, uint32_t membership)
{
    const sd_graph *graph = self->inference.graph;
    int group = graph->groups[membership];
    if (self->inference.base.tallies[group] < 2 * SD_TALLY_OF_ONE ||
        !(graph->units[group] == SD_NO_UNIT ? self->rules->cell_cases : self->rules->unit_cases))
        return false;
    const uint16_t *first = sd_members_of(graph, group).begin;
    while (self->inference.base.states[*first] != SD_OPEN)
        first++;
    return membership < graph->first_group[*first + 1] && membership >= graph->first_group[*first];
}

bool sd_survey_step(sd_survey *self, int64_t *work)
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
    for (; compares_outcomes(self->rules); *work -= 3) {
        uint32_t membership = (uint32_t)(self->cursor - 2 * graph->count);
        if (membership == graph->first_group[graph->count])
            break;
        self->cursor++;
        if (takes_cases_at(self, membership)) {
            sd_conclude_cases(self, graph->groups[membership], work);
            return !self->inference.arena->failed;
        }
    }
    return false;
}

int sd_survey_branches(const sd_survey *self, const sd_conclusion *conclusion, sd_claim *claims)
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

void sd_survey_mark_premises(sd_survey *self, const sd_conclusion *conclusion, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    sd_claim claims[SD_MAX_SIZE];
    memset(self->listed, 0, (size_t)inference->graph->group_count);
    if (conclusion->kind == SD_CELL_CASES || conclusion->kind == SD_UNIT_CASES)
        self->listed[conclusion->source] = true;
    for (int i = 0, count = sd_survey_branches(self, conclusion, claims); i < count; i++) {
        sd_survey_replay(self, claims[i], work);
        for (int step = 1; step < inference->step_count; step++, *work -= 5) {
            const sd_inferred *inferred = &inference->steps[step];
            if (!sd_inference_needs(inference, sd_conclusion_goal(conclusion), step))
                continue;
            if (inferred->lemma == SD_NOTHING) {
                self->listed[inferred->group] = true;
                continue;
            }
            const sd_lemma *lemma = &inference->lemmas[inferred->lemma];
            for (size_t at = lemma->groups; at < lemma->needs; at++)
                self->listed[inference->lists[at]] = true;
        }
    }
}
