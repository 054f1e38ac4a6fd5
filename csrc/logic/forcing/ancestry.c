/* What each step of an inference rests on, and so how large its proof is. */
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

/* Lemmas have whole words to themselves, after the candidates. */
static int candidate_words(const sd_inference *self)
{
    return (self->graph->count + 63) / 64;
}

static int ancestor_number(const sd_inference *self, int step)
{
    const sd_inferred *inferred = &self->steps[step];
    return inferred->lemma != SD_NOTHING ? 64 * candidate_words(self) + inferred->lemma
                                         : inferred->candidate;
}

/* The sizes of the inner chains that either step rests on, each counted once. */
static uint32_t inner_size(const sd_inference *self, int step, int other)
{
    uint32_t size = 0;
    for (int word = candidate_words(self), first = 0; word < self->words; word++, first += 64)
        for (uint64_t rest = ancestors_of(self, step)[word] | ancestors_of(self, other)[word];
             rest;)
            size += self->lemmas[first + sd_take_bit(&rest)].conclusion.size;
    return size;
}

static void measure_step(sd_inference *self, int step)
{
    uint64_t *ancestors = ancestors_of(self, step);
    int own = ancestor_number(self, step), words = self->words;
    for (sd_span grounds = sd_inference_grounds(self, step); grounds.begin != grounds.end;) {
        int ground = *grounds.begin++;
        if (ground == own || self->base.states[ground] != SD_OPEN)
            continue;
        const uint64_t *theirs = ancestors_of(self, self->step_of[ground]);
        for (int word = 0; word < words; word++)
            ancestors[word] |= theirs[word];
        sd_cells_add(ancestors, ground);
    }
    if (own != SD_NOTHING)
        sd_cells_add(ancestors, own);
    uint32_t size = inner_size(self, step, step);
    for (int word = 0; word < candidate_words(self); word++)
        size += (uint32_t)sd_count_bits(ancestors[word]);
    self->sizes[step] = size;
}

void sd_inference_measure(sd_inference *self, int64_t *work)
{
    self->words = candidate_words(self) + (self->lemma_count + 63) / 64;
    memset(self->ancestors, 0, (size_t)(self->step_count * self->words) * sizeof(uint64_t));
    for (int step = 0; step < self->step_count; step++)
        if (self->steps[step].candidate != SD_NOTHING)
            self->step_of[self->steps[step].candidate] = (uint16_t)step;
    if (sd_inference_is_contradictory(self))
        self->contradiction.on_step = self->step_of[self->contradiction.candidate];
    for (int i = 0; i < self->off_count; i++)
        self->step_of[self->offs[i].candidate] = self->offs[i].step;
    if (sd_inference_is_contradictory(self) &&
        self->now.states[self->contradiction.candidate] == SD_OFF)
        self->contradiction.off_step = self->step_of[self->contradiction.candidate];
    for (int step = 0; step < self->step_count; step++)
        measure_step(self, step);
    *work -= 2 * self->off_count + self->step_count * (20 + 3 * self->words) +
             (int64_t)self->list_length * self->words;
}

uint32_t sd_contradiction_size(const sd_inference *self)
{
    int on = self->contradiction.on_step, off = self->contradiction.off_step;
    return self->sizes[on] - inner_size(self, on, on) + self->sizes[off] + 1 -
           inner_size(self, off, off) + inner_size(self, on, off);
}

static bool step_rests_on(const sd_inference *self, int step, int earlier)
{
    return earlier == 0 || (earlier <= step &&
                            sd_cells_has(ancestors_of(self, step), ancestor_number(self, earlier)));
}

bool sd_inference_needs(const sd_inference *self, int candidate, int step)
{
    if (candidate != SD_NOTHING)
        return step_rests_on(self, self->step_of[candidate], step);
    return step_rests_on(self, self->contradiction.on_step, step) ||
           step_rests_on(self, self->contradiction.off_step, step);
}
