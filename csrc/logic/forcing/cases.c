/* Arguing by cases: if one of some suppositions must hold, then so does whatever they all lead to.
 *
 * The outcome of each supposition is kept as a row with every candidate's state. Off and on are one
 * bit each, so the AND of some rows leaves just the states that they all share:
 *
 *                    W     X     Y     Z
 *     if A is on     off   on    off   open
 *     if B is on     off   off   open  open
 *     either way     off   open  open  open */
#include "forcing_search.h"

#include <string.h>

/* How one case reached one candidate's state: its share of the fields of an sd_conclusion. */
typedef struct {
    uint32_t size;
    uint16_t turn;
} case_measure;

/* The tables have a row for each candidate that is supposed on, and a column for each candidate. */
typedef struct sd_outcomes {
    uint64_t *states; /* a byte for each state, held in words so that eight are compared at once */
    size_t words;     /* the length of a row of `states` */
    uint64_t *open;   /* one such row, with 0xff for the candidates that are open in the base */
    case_measure *measures; /* set only for the candidates that are on or off */
    bool *measured;         /* by row: whether its measures have been worked out */
} sd_outcomes;

bool sd_outcomes_begin(sd_forcing_search *self)
{
    sd_arena *arena = self->inference.arena;
    size_t count = (size_t)self->inference.graph->count, words = (count + 7) / 8;
    if (!self->outcomes && SD_TAKE(arena, self->outcomes, 1)) {
        self->outcomes->words = words;
        SD_TAKE(arena, self->outcomes->states, count * words);
        self->outcomes->open = sd_arena_zeros(arena, words, sizeof(uint64_t));
        SD_TAKE(arena, self->outcomes->measures, count * count);
        SD_TAKE(arena, self->outcomes->measured, count);
    }
    if (arena->failed)
        return false;
    uint8_t *open = (uint8_t *)self->outcomes->open;
    for (size_t i = 0; i < count; i++)
        open[i] = self->inference.base.states[i] == SD_OPEN ? 0xff : 0;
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

static void measure_once(sd_forcing_search *self, int64_t *work)
{
    if (!self->measured)
        sd_inference_measure(&self->inference, work);
    self->measured = true;
}

/* Fills in the measures of the supposition in hand. All that is on takes its turn before all that
 * is off. */
static void record_measures(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    case_measure *row = measures_after(self, inference->supposed.candidate);
    *work -= 2 * inference->off_count;
    measure_once(self, work);
    for (int step = 0; step < inference->step_count; step++) {
        int on = inference->steps[step].candidate;
        if (on != SD_NOTHING)
            row[on] = (case_measure){.size = inference->sizes[step], .turn = (uint16_t)step};
    }
    for (int i = 0; i < inference->off_count; i++) {
        sd_turned_off off = inference->offs[i];
        row[off.candidate] = (case_measure){.size = inference->sizes[off.step] + 1,
                                            .turn = (uint16_t)(inference->step_count + i)};
    }
    self->outcomes->measured[inference->supposed.candidate] = true;
}

void sd_outcomes_record(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    int supposed = inference->supposed.candidate;
    states_after(self, supposed)[self->outcomes->words - 1] = 0; /* it may not be filled */
    memcpy(states_after(self, supposed), inference->now.states, (size_t)inference->graph->count);
    /* Most rows' measures are never asked for, so they are put off until they are. That means
     * making the supposition again, which takes too long if it used lemmas. */
    self->outcomes->measured[supposed] = false;
    if (self->measured || self->style->patterns)
        record_measures(self, work);
}

static const case_measure *measured_row(sd_forcing_search *self, int supposed, int64_t *work)
{
    if (!self->outcomes->measured[supposed]) {
        sd_forcing_replay(self, sd_claim_that(supposed, SD_ON), work);
        record_measures(self, work);
    }
    return measures_after(self, supposed);
}

/* Adds the branch in which `supposed` is on to each conclusion from `first` on, and drops those
 * that have grown too large. A conclusion keeps the `turn` of the branch that is added last. */
static void add_case(sd_forcing_search *self, int first, int supposed, int64_t *work)
{
    if (self->conclusion_count == first)
        return;
    *work -= 4 * (self->conclusion_count - first);
    const case_measure *row = measured_row(self, supposed, work);
    int kept = first;
    for (int i = first; i < self->conclusion_count; i++) {
        sd_conclusion conclusion = self->conclusions[i];
        conclusion.size += row[conclusion.claim.candidate].size;
        conclusion.turn = row[conclusion.claim.candidate].turn;
        self->conclusions[kept] = conclusion;
        kept += conclusion.size <= self->bound;
    }
    self->conclusion_count = kept;
}

/* The claim follows from supposing a candidate off. Concludes it if it followed from supposing that
 * candidate on, too, which gave the states `if_on`. */
static inline void conclude_if_shared(sd_forcing_search *self, const uint8_t *if_on, sd_claim claim,
                                      int64_t *work)
{
    const sd_inference *inference = &self->inference;
    if ((if_on[claim.candidate] & inference->now.states[claim.candidate]) != claim.state)
        return;
    measure_once(self, work);
    self->conclusions[self->conclusion_count++] =
        (sd_conclusion){.claim = claim,
                        .kind = SD_EITHER_WAY,
                        .source = inference->supposed.candidate,
                        .size = sd_claim_size(inference, claim.candidate)};
}

/* The inference in hand supposes a candidate off, and its outcome when on has been recorded. */
void sd_conclude_either_way(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    int source = inference->supposed.candidate, first = self->conclusion_count;
    const uint8_t *if_on = (const uint8_t *)states_after(self, source);
    *work -= inference->off_count;
    for (int step = inference->step_count - 1; step > 0; step--)
        if (inference->steps[step].candidate != SD_NOTHING)
            conclude_if_shared(self, if_on, sd_claim_that(inference->steps[step].candidate, SD_ON),
                               work);
    for (int i = 0; i < inference->off_count; i++)
        conclude_if_shared(self, if_on, sd_claim_that(inference->offs[i].candidate, SD_OFF), work);
    add_case(self, first, source, work);
}

/* Writes a row with the states that all the cases give to candidates that are open in the base. */
static void find_shared_states(const sd_forcing_search *self, const sd_claim *cases, int count,
                               uint64_t *shared, int64_t *work)
{
    size_t words = self->outcomes->words;
    *work -= 20 + (int64_t)words * (count + 1) / 2;
    memcpy(shared, self->outcomes->open, words * sizeof *shared);
    for (int i = 0; i < count; i++) {
        const uint64_t *row = states_after(self, cases[i].candidate);
        for (size_t word = 0; word < words; word++)
            shared[word] &= row[word];
    }
}

void sd_conclude_cases(sd_forcing_search *self, int constraint, int64_t *work)
{
    bool in_cell = sd_is_cell_constraint(self->inference.graph, constraint);
    sd_conclusion conclusion = {.kind = in_cell ? SD_CELL_CASES : SD_UNIT_CASES,
                                .source = (uint16_t)constraint};
    sd_claim cases[SD_MAX_SIZE];
    int count = sd_forcing_branches(self, &conclusion, cases);
    uint64_t shared[SD_MAX_GRAPH / 8];
    find_shared_states(self, cases, count, shared, work);

    /* Each shared state is a conclusion. Most words hold none. */
    const uint8_t *states = (const uint8_t *)shared;
    for (int word = 0; word < (int)self->outcomes->words; word++) {
        if (!shared[word])
            continue;
        for (int candidate = 8 * word; candidate < 8 * word + 8; candidate++) {
            conclusion.claim = sd_claim_that(candidate, states[candidate]);
            self->conclusions[self->conclusion_count] = conclusion;
            self->conclusion_count += states[candidate] != SD_OPEN;
        }
    }

    /* Backwards, so that the conclusions end with the first case's `turn`. */
    for (int i = count - 1; i >= 0; i--)
        add_case(self, 0, cases[i].candidate, work);
}
