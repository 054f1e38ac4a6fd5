/* Getting a stalled inference going again.
 *
 * The inference has reached a position of its own, and whatever can be proved there is a further
 * consequence of its supposition. Simple patterns are tried first. If they turn nothing off, a
 * deeper search looks for forcing chains, in each of the style's inner styles in turn. */
#include "forcing_search.h"
#include "rule_lemmas.h"

#include <stdlib.h>

/* As the size of a conclusion: there is none. */
#define NO_INNER_CONCLUSION UINT32_MAX

/* Begins the deeper search on the position in which the first `off_count` candidates are off. */
static sd_forcing_search *open_deeper(sd_forcing_search *self, int off_count,
                                      const sd_forcing_style *style)
{
    sd_inference *inference = &self->inference;
    if (!self->deeper) {
        const sd_propagator_index *propagators =
            self->rule_follower ? self->rule_follower->index : NULL;
        self->deeper =
            sd_forcing_new(inference->graph, propagators, inference->arena, self->patterns.finder);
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

/* A lemma can only turn candidates off. So a claim that one is on is used to turn off the rest of
 * its cell, from which the inference will find it again. */
static sd_span victims_of_claim(const sd_graph *graph, const sd_claim *claim)
{
    if (claim->state == SD_OFF)
        return (sd_span){&claim->candidate, &claim->candidate + 1};
    const uint16_t *rivals = sd_rivals_of(graph, claim->candidate).begin;
    return (sd_span){rivals, rivals + sd_cellmate_count(graph, claim->candidate)};
}

/* Smallest first. The other fields only make the order the same on every platform. */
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

/* For each candidate, keeps the smallest of the deeper search's proofs that it is off. */
static void keep_best_inner(sd_forcing_search *self)
{
    for (int i = 0; i < self->deeper->conclusion_count; i++) {
        const sd_conclusion *conclusion = &self->deeper->conclusions[i];
        sd_span victims = victims_of_claim(self->inference.graph, &conclusion->claim);
        SD_EACH_IN (victim, victims)
            if (compare_conclusions(conclusion, &self->best_inner[*victim]) < 0)
                self->best_inner[*victim] = *conclusion;
    }
}

static bool is_any_open(const sd_inference *inference, sd_span candidates)
{
    SD_EACH_IN (candidate, candidates)
        if (inference->now.states[*candidate] == SD_OPEN)
            return true;
    return false;
}

static void add_chain_lemma(sd_forcing_search *self, const sd_conclusion *conclusion, int64_t *work)
{
    sd_inference *inference = &self->inference;
    sd_span victims = victims_of_claim(inference->graph, &conclusion->claim);
    if (!is_any_open(inference, victims)) /* a smaller lemma has turned them all off */
        return;
    *work -= 200 + inference->graph->constraint_count;
    sd_forcing_mark_premises(self->deeper, conclusion, work);
    for (int constraint = 0; constraint < inference->graph->constraint_count; constraint++)
        if (self->deeper->is_premise[constraint])
            sd_inference_list(inference, constraint);
    sd_lemma lemma = {.style = self->deeper->style, .conclusion = *conclusion};
    sd_inference_add_lemma(inference, lemma, SD_NO_UNIT);
    SD_EACH_IN (victim, victims)
        sd_inference_apply_lemma(inference, *victim);
}

/* The smallest lemmas go first. A candidate keeps its first reason, so the rest of the proof will
 * then rest on small lemmas where it can. */
static void add_chain_lemmas(sd_forcing_search *self, int64_t *work)
{
    size_t count = 0;
    for (int candidate = 0; candidate < self->inference.graph->count; candidate++)
        if (self->best_inner[candidate].size != NO_INNER_CONCLUSION)
            self->best_inner[count++] = self->best_inner[candidate];
    qsort(self->best_inner, count, sizeof *self->best_inner, compare_conclusions);
    for (size_t i = 0; i < count && !self->inference.arena->failed; i++)
        add_chain_lemma(self, &self->best_inner[i], work);
}

/* Returns false if all the inner styles have been tried, or for want of memory. */
static bool begin_next_inner_style(sd_forcing_search *self, int64_t *work)
{
    const sd_inference *inference = &self->inference;
    const sd_forcing_style *style = self->style->inner[self->inner_begun];
    if (!style || !open_deeper(self, inference->off_count, style))
        return false;
    *work -= 4 * inference->graph->count + 5 * inference->off_count;
    self->inner_begun++;
    for (int candidate = 0; candidate < inference->graph->count; candidate++)
        self->best_inner[candidate].size = NO_INNER_CONCLUSION;
    return true;
}

bool sd_forcing_unstall(sd_forcing_search *self, int64_t *work)
{
    if (self->inner_begun == 0) {
        sd_add_pattern_lemmas(&self->inference, &self->patterns, work);
    } else if (sd_forcing_step(self->deeper, work)) {
        keep_best_inner(self);
        return true; /* the deeper search has more to do */
    } else {
        add_chain_lemmas(self, work);
    }
    bool helped = sd_inference_can_go_on(&self->inference);
    if (!helped && begin_next_inner_style(self, work))
        return true;
    self->inner_begun = 0; /* the next stall starts with patterns again */
    return helped;
}
