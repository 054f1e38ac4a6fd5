/* The attempt for every row from Nishio up. It runs a forcing search in the row's style, and takes
 * the conclusion that has the smallest proof. */
#include "rater_table.h"

/* Up to this score the rater takes one conclusion at a time, as Sudoku Explainer does. Above it,
 * that takes too long, and the program's own order is unspecified anyway. There the rater also
 * takes every "free" conclusion: one whose proof is too small to raise the score. */
enum { EXACT_UP_TO = 93 };

typedef struct {
    sd_forcing_search *search;
    sd_conclusion best; /* its size is UINT32_MAX until there is one */
    int best_cursor;    /* where the search stood when it drew that */
    uint32_t free_size; /* the largest proof that is free, or 0 */
    bool any_free;
    uint8_t *free_states; /* by candidate: what the free conclusions claim */
} forcing_attempt;

/* NULL for want of memory, or if the board has too many candidates. */
static forcing_attempt *begin_forcing(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_arena *arena = &rater->finder.arena;
    const sd_graph *graph = sd_rater_graph(rater, work);
    forcing_attempt *self = graph ? sd_arena_zeros(arena, 1, sizeof *self) : NULL;
    if (!self)
        return NULL;
    self->search = sd_forcing_search_of(&rater->finder);
    self->free_states = sd_arena_zeros(arena, (size_t)graph->count, 1);
    self->best.size = UINT32_MAX;
    if (rater->hardest.rating > EXACT_UP_TO)
        self->free_size =
            sd_longest_within(rater->hardest.rating - sd_lowest_rating(&row->technique));
    return !arena->failed && sd_forcing_begin(self->search, row->style) ? self : NULL;
}

/* Sudoku Explainer takes a constraint's cases when it comes to the first member. In its search for
 * static cell and unit chains it skips cells with two candidates, and so never sees the constraints
 * whose first member lies in one. */
static bool is_overlooked(const sd_forcing_search *search, const sd_conclusion *conclusion)
{
    const sd_graph *graph = search->inference.graph;
    return !search->style->dynamic &&
           sd_cellmate_count(graph, *sd_members_of(graph, conclusion->source).begin) < 2;
}

/* The smaller proof wins, and then the preferred kind. After that, the one that was drawn first
 * stays, except that those drawn together go by the order in which their claims were reached. */
static bool beats_best_conclusion(const forcing_attempt *self, const sd_conclusion *conclusion)
{
    const sd_conclusion *best = &self->best;
    if (conclusion->size != best->size)
        return conclusion->size < best->size;
    if (conclusion->kind != best->kind)
        return conclusion->kind < best->kind;
    return self->best_cursor == self->search->cursor && conclusion->turn < best->turn;
}

static void weigh_conclusion(forcing_attempt *self, const sd_conclusion *conclusion)
{
    if (is_overlooked(self->search, conclusion))
        return;
    if (conclusion->size <= self->free_size) {
        self->free_states[conclusion->claim.candidate] = conclusion->claim.state;
        self->any_free = true;
    }
    if (beats_best_conclusion(self, conclusion)) {
        self->best = *conclusion;
        self->best_cursor = self->search->cursor;
        /* A larger proof is now of use only if it is free. */
        self->search->bound =
            conclusion->size > self->free_size ? conclusion->size : self->free_size;
    }
}

static void take_conclusions(sd_rater *rater, const forcing_attempt *self)
{
    const sd_graph *graph = self->search->inference.graph;
    sd_rater_apply(rater, graph, self->best.claim);
    for (int candidate = 0; self->any_free && candidate < graph->count; candidate++)
        if (self->free_states[candidate] != SD_OPEN)
            sd_rater_apply(rater, graph, sd_claim_that(candidate, self->free_states[candidate]));
    rater->step.rating += sd_length_rating(self->best.size);
    /* Static cell and unit chains share a row, which has the name of the first. */
    if (!self->search->style->dynamic && self->best.kind == SD_UNIT_CASES)
        rater->step.technique = "unit_forcing_chain";
}

sd_progress sd_rate_forcing_chains(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    if (!rater->begun)
        rater->paused_attempt = begin_forcing(rater, row, work);
    rater->begun = true;
    forcing_attempt *self = rater->paused_attempt;
    while (self && sd_forcing_step(self->search, work)) {
        for (int i = 0; i < self->search->conclusion_count; i++)
            weigh_conclusion(self, &self->search->conclusions[i]);
        if (*work <= 0)
            return SD_PAUSED;
    }
    if (rater->finder.arena.failed)
        return SD_FAILED;
    if (!self || self->best.size == UINT32_MAX)
        return SD_DONE;
    take_conclusions(rater, self);
    return SD_YIELDED;
}
