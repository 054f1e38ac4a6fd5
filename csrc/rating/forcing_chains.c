/* The rows from Nishio up. Each makes a search, and takes its smallest conclusion. */
#include "rater_table.h"

/* Above this the scale's own order is unspecified, and one step at a time takes too long. All that
 * rate no higher than the score so far are then taken together. */
enum { EXACT_UP_TO = 93 };

typedef struct {
    sd_forcing_search *search;
    sd_conclusion best;
    int best_cursor;
    uint32_t free_size; /* up to which a conclusion is taken with the rest */
    bool any_free;
    uint8_t *free_states; /* by candidate */
} forcing_attempt;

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
            sd_longest_within(rater->hardest.rating - sd_table_rating(&row->technique));
    return !arena->failed && sd_forcing_begin(self->search, row->style) ? self : NULL;
}

/* Without dynamic links, the scale takes cases only from a first cell of three candidates or more.
 */
static bool is_overlooked(const sd_forcing_search *search, const sd_conclusion *conclusion)
{
    const sd_graph *graph = search->inference.graph;
    return !search->style->dynamic &&
           sd_cellmate_count(graph, *sd_members_of(graph, conclusion->source).begin) < 2;
}

static void weigh_conclusion(forcing_attempt *self, const sd_conclusion *conclusion)
{
    const sd_conclusion *best = &self->best;
    if (is_overlooked(self->search, conclusion))
        return;
    if (conclusion->size <= self->free_size) {
        self->free_states[conclusion->claim.candidate] = conclusion->claim.state;
        self->any_free = true;
    }
    if (conclusion->size != best->size ? conclusion->size < best->size
        : conclusion->kind != best->kind
            ? conclusion->kind < best->kind
            : self->best_cursor == self->search->cursor && conclusion->turn < best->turn) {
        self->best = *conclusion;
        self->best_cursor = self->search->cursor;
        self->search->bound = best->size > self->free_size ? best->size : self->free_size;
    }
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
    if (!self || rater->finder.arena.failed || self->best.size == UINT32_MAX)
        return rater->finder.arena.failed ? SD_FAILED : SD_DONE;
    const sd_graph *graph = self->search->inference.graph;
    sd_rater_apply(rater, graph, self->best.claim);
    for (int candidate = 0; self->any_free && candidate < graph->count; candidate++)
        if (self->free_states[candidate] != SD_OPEN)
            sd_rater_apply(rater, graph,
                           (sd_claim){(uint16_t)candidate, self->free_states[candidate]});
    rater->step.rating += sd_length_rating(self->best.size);
    if (!row->style->dynamic && self->best.kind == SD_UNIT_CASES)
        rater->step.technique = "unit_forcing_chain";
    return SD_YIELDED;
}
