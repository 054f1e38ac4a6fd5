/* What each step of an inference rests on, and so how large its proof is.
 *
 * A step's ancestors are the step itself, the candidates whose being off it was inferred from, and
 * all the ancestors of the steps that turned those off. They are kept as a set of bits, so that
 * what two lines of reasoning share is counted only once:
 *
 *     | a bit for each candidate, padded to whole words | a bit for each lemma | */
#include "inference.h"

#include <string.h>

sd_span sd_inference_grounds(const sd_inference *self, int step)
{
    const sd_inferred *inferred = &self->steps[step];
    if (inferred->constraint != SD_NOTHING)
        return sd_members_of(self->graph, inferred->constraint);
    if (inferred->lemma == SD_NOTHING || !self->lists)
        return (sd_span){NULL, NULL};
    const sd_lemma *lemma = &self->lemmas[inferred->lemma];
    return (sd_span){self->lists + lemma->needs, self->lists + lemma->end};
}

static uint64_t *ancestors_of(const sd_inference *self, int step)
{
    return self->ancestors + step * self->words;
}

static int candidate_words(const sd_inference *self)
{
    return (self->graph->count + 63) / 64;
}

/* The bit that stands for the step in a set of ancestors. SD_NOTHING for the supposition that a
 * candidate is off. */
static int ancestor_bit(const sd_inference *self, int step)
{
    const sd_inferred *inferred = &self->steps[step];
    return inferred->lemma != SD_NOTHING ? 64 * candidate_words(self) + inferred->lemma
                                         : inferred->candidate;
}

/* The total size of the nested chains that either step rests on, each counted once. */
static uint32_t nested_size(const sd_inference *self, int step, int other)
{
    uint32_t size = 0;
    for (int word = candidate_words(self); word < self->words; word++) {
        const sd_lemma *lemmas = self->lemmas + 64 * (word - candidate_words(self));
        SD_EACH_BIT (i, ancestors_of(self, step)[word] | ancestors_of(self, other)[word])
            size += lemmas[i].conclusion.size;
    }
    return size;
}

/* The earlier steps must have been measured. */
static void measure_step(sd_inference *self, int step)
{
    uint64_t *ancestors = ancestors_of(self, step);
    int own = ancestor_bit(self, step), words = self->words;
    sd_span grounds = sd_inference_grounds(self, step);
    SD_EACH_IN (ground, grounds) {
        /* What was settled before the supposition needs no proof. */
        if (*ground == own || self->base.states[*ground] != SD_OPEN)
            continue;
        const uint64_t *theirs = ancestors_of(self, self->step_of[*ground]);
        for (int word = 0; word < words; word++)
            ancestors[word] |= theirs[word];
        sd_cells_add(ancestors, *ground);
    }
    if (own != SD_NOTHING)
        sd_cells_add(ancestors, own);

    uint32_t size = nested_size(self, step, step);
    for (int word = 0; word < candidate_words(self); word++)
        size += (uint32_t)sd_count_bits(ancestors[word]);
    self->sizes[step] = size;
}

/* Fills in `step_of`. The candidate of a contradiction has two steps, one for on and one for off,
 * so those are copied out before the one overwrites the other. */
static void find_step_of_each_candidate(sd_inference *self)
{
    int both = self->contradiction.candidate;
    for (int step = 0; step < self->step_count; step++)
        if (self->steps[step].candidate != SD_NOTHING)
            self->step_of[self->steps[step].candidate] = (uint16_t)step;
    if (both != SD_NOTHING)
        self->contradiction.on_step = self->step_of[both];

    for (int i = 0; i < self->off_count; i++)
        self->step_of[self->offs[i].candidate] = self->offs[i].step;
    /* If it was on first, it never joined the queue, and its `off_step` was set at the time. */
    if (both != SD_NOTHING && self->now.states[both] == SD_OFF)
        self->contradiction.off_step = self->step_of[both];
}

void sd_inference_measure(sd_inference *self, int64_t *work)
{
    self->words = candidate_words(self) + (self->lemma_count + 63) / 64;
    memset(self->ancestors, 0, (size_t)(self->step_count * self->words) * sizeof(uint64_t));
    find_step_of_each_candidate(self);
    for (int step = 0; step < self->step_count; step++)
        measure_step(self, step);
    *work -= 2 * self->off_count + self->step_count * (20 + 3 * self->words) +
             (int64_t)self->list_length * self->words;
}

/* As in Sudoku Explainer, the two halves of the proof each count their own candidates, even those
 * that they share. A nested chain counts once. */
uint32_t sd_contradiction_size(const sd_inference *self)
{
    int on = self->contradiction.on_step, off = self->contradiction.off_step;
    uint32_t on_half = self->sizes[on] - nested_size(self, on, on);
    uint32_t off_half = self->sizes[off] - nested_size(self, off, off) + 1;
    return on_half + off_half + nested_size(self, on, off);
}

static bool step_rests_on(const sd_inference *self, int step, int earlier)
{
    if (earlier == 0) /* everything rests on the supposition */
        return true;
    return earlier <= step && sd_cells_has(ancestors_of(self, step), ancestor_bit(self, earlier));
}

bool sd_inference_needs(const sd_inference *self, int candidate, int step)
{
    if (candidate != SD_NOTHING)
        return step_rests_on(self, self->step_of[candidate], step);
    return step_rests_on(self, self->contradiction.on_step, step) ||
           step_rests_on(self, self->contradiction.off_step, step);
}
