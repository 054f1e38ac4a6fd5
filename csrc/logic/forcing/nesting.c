/* Getting a stalled inference going again: by patterns, and then by a deeper search. */
#include "pattern_lemmas.h"
#include "forcing_search.h"

#include <stdlib.h>

static sd_forcing_search *open_deeper(sd_forcing_search *self, int off_count,
                                      const sd_forcing_style *style)
{
    sd_inference *inference = &self->inference;
    if (!self->deeper) {
        self->deeper = sd_forcing_new(inference->graph, inference->arena, self->pattern_finder);
        SD_TAKE(inference->arena, self->best_inner, inference->graph->count);
    }
    if (inference->arena->failed)
        return NULL;
    sd_inference_situation(inference, off_count, &self->deeper->inference.base);
    return sd_forcing_begin(self->deeper, style) ? self->deeper : NULL;
}

sd_forcing_search *sd_forcing_reopen(sd_forcing_search *self, const sd_lemma *lemma)
{
    return open_deeper(self, lemma->off_count, lemma->style);
}

/* The candidates that a claim turns off: its own, or the rest of its cell. */
static sd_span victims_of_claim(const sd_graph *graph, const sd_claim *claim)
{
    if (claim->state == SD_OFF)
        return (sd_span){&claim->candidate, &claim->candidate + 1};
    const uint16_t *rivals = sd_rivals_of(graph, claim->candidate).begin;
    return (sd_span){rivals, rivals + sd_cellmate_count(graph, claim->candidate)};
}

static int compare_conclusions(const void *first, const void *second)
{
    const sd_conclusion *a = first, *b = second;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    if (a->source != b->source)
        return a->source - b->source;
    if (a->claim.candidate != b->claim.candidate)
        return a->claim.candidate - b->claim.candidate;
    return a->claim.state - b->claim.state;
}

static void keep_best_inner(sd_forcing_search *self)
{
    for (int i = 0; i < self->deeper->conclusion_count; i++) {
        const sd_conclusion *conclusion = &self->deeper->conclusions[i];
        sd_span victims = victims_of_claim(self->inference.graph, &conclusion->claim);
        for (; victims.begin < victims.end; victims.begin++)
            if (compare_conclusions(conclusion, &self->best_inner[*victims.begin]) < 0)
                self->best_inner[*victims.begin] = *conclusion;
    }
}

static void add_chain_lemma(sd_forcing_search *self, const sd_conclusion *conclusion, int64_t *work)
{
    sd_inference *inference = &self->inference;
    sd_span victims = victims_of_claim(inference->graph, &conclusion->claim);
    while (victims.begin < victims.end && inference->now.states[*victims.begin] != SD_OPEN)
        victims.begin++;
    if (victims.begin == victims.end)
        return;
    sd_forcing_mark_premises(self->deeper, conclusion, work);
    for (int constraint = 0; constraint < inference->graph->constraint_count; constraint++)
        if (self->deeper->listed[constraint])
            sd_inference_list(inference, constraint);
    sd_inference_add_lemma(
        inference, (sd_lemma){.style = self->deeper->style, .conclusion = *conclusion}, SD_NO_UNIT);
    for (; victims.begin < victims.end; victims.begin++)
        sd_inference_apply_lemma(inference, *victims.begin);
    *work -= 200 + inference->graph->constraint_count;
}

/* The smallest go first, so that what follows rests on them where it can. */
static void add_chain_lemmas(sd_forcing_search *self, int64_t *work)
{
    size_t count = 0;
    for (int candidate = 0; candidate < self->inference.graph->count; candidate++)
        if (self->best_inner[candidate].size != UINT32_MAX)
            self->best_inner[count++] = self->best_inner[candidate];
    qsort(self->best_inner, count, sizeof *self->best_inner, compare_conclusions);
    for (size_t i = 0; i < count && !self->inference.arena->failed; i++)
        add_chain_lemma(self, &self->best_inner[i], work);
}

bool sd_forcing_unstall(sd_forcing_search *self, int64_t *work)
{
    sd_inference *inference = &self->inference;
    const sd_graph *graph = inference->graph;
    if (self->inner_next == 0) {
        if (!self->board_room)
            self->board_room =
                sd_arena_take(inference->arena, 1, sd_board_bytes(graph->board->regions));
        if (self->board_room)
            sd_add_pattern_lemmas(inference, self->board_room, self->pattern_finder, work);
    } else if (sd_forcing_step(self->deeper, work)) {
        keep_best_inner(self);
        return true;
    } else {
        add_chain_lemmas(self, work);
    }
    bool helped = inference->offs_done < inference->off_count;
    const sd_forcing_style *inner = helped ? NULL : self->style->inner[self->inner_next];
    if (!inner || !open_deeper(self, inference->off_count, inner)) {
        self->inner_next = 0;
        return helped;
    }
    self->inner_next++;
    for (int candidate = 0; candidate < graph->count; candidate++)
        self->best_inner[candidate].size = UINT32_MAX;
    *work -= 4 * graph->count + 5 * inference->off_count;
    return true;
}
