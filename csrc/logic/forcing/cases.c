/* Arguing by cases: what follows from every one of some suppositions, of which one must hold.
 *
 * A candidate's state is one bit, so the states that all cases share are the AND of their rows. */
#include "forcing_search.h"

#include <string.h>

typedef struct {
    uint32_t size;
    uint16_t turn;
} case_measure;

/* A row for each candidate that is supposed on. */
typedef struct sd_outcomes {
    size_t words;           /* in a row of states */
    uint64_t *states;       /* a byte for each candidate */
    uint64_t *open;         /* 0xff for each that is open in the base */
    case_measure *measures; /* of those that have a state */
    bool *measured;         /* by row */
} sd_outcomes;

bool sd_outcomes_begin(sd_forcing_search *self)
{
    sd_arena *arena = self->inference.arena;
    size_t count = (size_t)self->inference.graph->count, words = (count + 7) / 8;
    if (!self->outcomes && SD_TAKE(arena, self->outcomes, 1)) {
        self->outcomes->words = words;
        self->outcomes->states = sd_arena_zeros(arena, count * words, sizeof(uint64_t));
        self->outcomes->open = sd_arena_zeros(arena, words, sizeof(uint64_t));
        SD_TAKE(arena, self->outcomes->measures, count * count);
        SD_TAKE(arena, self->outcomes->measured, count);
    }
    if (arena->failed)
        return false;
    for (size_t i = 0; i < count; i++)
        ((uint8_t *)self->outcomes->open)[i] = self->inference.base.states[i] == SD_OPEN ? 0xff : 0;
    return true;
}

static uint64_t *states_after(const sd_forcing_search *self, int supposed)
{
    return self->outcomes->states + (size_t)supposed * self->outcomes->words;
}

static case_measure *measures_after(const sd_forcing_search *self, int supposed)
{
    return self->outcomes->measures + (size_t)supposed * (size_t)self->inference.graph->count;
}

static void measure_in_place(sd_forcing_search *self, int64_t *work)
{
    if (!self->measured)
        sd_inference_measure(&self->inference, work);
    self->measured = true;
}

static void record_measures(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    case_measure *row = measures_after(self, inference->supposed.candidate);
    measure_in_place(self, work);
    for (int step = 0; step < inference->step_count; step++)
        if (inference->steps[step].candidate != SD_NOTHING)
            row[inference->steps[step].candidate] =
                (case_measure){inference->sizes[step], (uint16_t)step};
    for (int i = 0; i < inference->off_count; i++)
        row[inference->offs[i].candidate] = (case_measure){
            inference->sizes[inference->offs[i].step] + 1, (uint16_t)(inference->step_count + i)};
    self->outcomes->measured[inference->supposed.candidate] = true;
    *work -= 2 * inference->off_count;
}

/* Most rows are never needed, so one that is quick to make again is measured only when it is. */
void sd_outcomes_record(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    int supposed = inference->supposed.candidate;
    memcpy(states_after(self, supposed), inference->now.states, (size_t)inference->graph->count);
    self->outcomes->measured[supposed] = false;
    if (self->measured || self->style->patterns)
        record_measures(self, work);
}

static const case_measure *measured_row(sd_forcing_search *self, int supposed, int64_t *work)
{
    if (!self->outcomes->measured[supposed]) {
        sd_forcing_replay(self, (sd_claim){(uint16_t)supposed, SD_ON}, work);
        record_measures(self, work);
    }
    return measures_after(self, supposed);
}

/* Adds the first case's part to the conclusions from `first` on, and keeps those within bounds. */
static void add_case(sd_forcing_search *self, int first, int supposed, int64_t *work)
{
    if (self->conclusion_count == first)
        return;
    const case_measure *row = measured_row(self, supposed, work);
    int kept = first;
    for (int i = first; i < self->conclusion_count; i++) {
        sd_conclusion conclusion = self->conclusions[i];
        conclusion.size += row[conclusion.claim.candidate].size;
        conclusion.turn = row[conclusion.claim.candidate].turn;
        self->conclusions[kept] = conclusion;
        kept += conclusion.size <= self->bound;
    }
    *work -= 4 * (self->conclusion_count - first);
    self->conclusion_count = kept;
}

void sd_conclude_either_way(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    uint16_t source = inference->supposed.candidate;
    const uint8_t *if_on = (const uint8_t *)states_after(self, source);
    int first = self->conclusion_count;
    for (int i = 1 - inference->step_count; i < inference->off_count; i++) {
        uint16_t candidate = i < 0 ? inference->steps[-i].candidate : inference->offs[i].candidate;
        uint8_t state = i < 0 ? SD_ON : SD_OFF;
        if (candidate == SD_NOTHING ||
            (if_on[candidate] & inference->now.states[candidate]) != state)
            continue;
        measure_in_place(self, work);
        self->conclusions[self->conclusion_count++] = (sd_conclusion){
            {candidate, state}, SD_EITHER_WAY, source, 0, sd_claim_size(inference, candidate)};
    }
    *work -= inference->off_count;
    add_case(self, first, source, work);
}

void sd_conclude_cases(sd_forcing_search *self, int constraint, int64_t *work)
{
    const sd_graph *graph = self->inference.graph;
    size_t words = self->outcomes->words;
    sd_conclusion conclusion = {.kind = graph->units[constraint] == SD_NO_UNIT ? SD_CELL_CASES
                                                                               : SD_UNIT_CASES,
                                .source = (uint16_t)constraint};
    sd_claim cases[SD_MAX_SIZE];
    int count = sd_forcing_branches(self, &conclusion, cases);
    uint64_t shared[SD_MAX_GRAPH / 8];
    memcpy(shared, self->outcomes->open, words * sizeof *shared);
    for (int i = 0; i < count; i++) {
        const uint64_t *row = states_after(self, cases[i].candidate);
        for (size_t word = 0; word < words; word++)
            shared[word] &= row[word];
    }
    for (size_t word = 0; word < words; word++) {
        for (size_t i = 8 * word; shared[word] && i < 8 * word + 8; i++) {
            conclusion.claim = (sd_claim){(uint16_t)i, ((const uint8_t *)shared)[i]};
            self->conclusions[self->conclusion_count] = conclusion;
            self->conclusion_count += conclusion.claim.state != SD_OPEN;
        }
    }
    *work -= 20 + (int64_t)words * (count + 1) / 2;
    while (count > 0)
        add_case(self, 0, cases[--count].candidate, work);
}
