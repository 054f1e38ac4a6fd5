/* The attempt for static chains, in which each link holds on the board as it stands.
 *
 * The search moves in hops. A hop leads from a candidate that is on, by a weak link (-) to one that
 * is then off, and from there by a strong link (=) to one that is on. Three things can come of it:
 *
 *     A - B = C - D = A         A cycle: either A and C are on, or B and D are.
 *                               So a candidate that sees one of each is off.
 *     A - B = C - A             If A is on, it is off. So it is off.
 *     A = B - C = A             If A is off, it is on. So it is on.
 *
 * Like Sudoku Explainer, it makes three passes with different links, and in each it searches
 * breadth first from every candidate. A candidate keeps the first path that reaches it, so the
 * chain that is found is not always the best there is. The scores depend on that. */
#include "rater_table.h"

enum {
    X_PASS,     /* one value only, so no links within a cell */
    Y_PASS,     /* strong links only within cells */
    MIXED_PASS, /* all links */
    PASS_COUNT
};

/* The three kinds of chain above, in order of preference. */
enum { STATIC_CYCLE, STATIC_ON_TO_OFF, STATIC_OFF_TO_ON };

typedef struct {
    uint16_t off, on;
} hop;

/* The fields by which chains are compared, in that order. Less is better. */
typedef struct {
    double rating;
    uint32_t size; /* in candidates */
    int pass, source, kind;
} chain_rank;

/* How the search reached a candidate that is on. */
typedef struct {
    uint16_t stamp;  /* of the last search that reached it; there are at most six per candidate */
    uint16_t depth;  /* in hops */
    uint16_t parent; /* the candidate that was on before it */
    uint16_t off;    /* the one between them */
} hop_origin;

typedef struct {
    const sd_graph *graph;
    int pass;
    int cursor;             /* runs over the candidates as on, and then over them as off */
    bool has_forcing_chain; /* this pass has found a chain that is not a cycle */

    /* The hops of this pass. Candidate c has those from first_...[c] up to first_...[c + 1]. */
    hop *hops;
    uint32_t *first_from_on;  /* that start by turning one of c's rivals off */
    uint32_t *first_from_off; /* that start with c itself off */

    /* The search from one source. It marks a candidate by giving it the current stamp, so nothing
     * has to be cleared for the next. */
    uint16_t stamp;
    uint16_t *is_rival;  /* by candidate: marks the rivals of the source */
    hop_origin *origins; /* by candidate */
    uint16_t *queue;
    int queue_length;
    hop *cycle;

    chain_rank best;
    int conclusion_count; /* of the best chain */
    sd_claim *conclusions;
} static_search;

/* ---- Listing the hops ------------------------------------------------------------------------ */

static inline sd_span weak_links_in_pass(const static_search *self, int candidate)
{
    return self->pass == X_PASS ? sd_same_value_rivals_of(self->graph, candidate)
                                : sd_rivals_of(self->graph, candidate);
}

/* Writes a hop for each strong link of the candidate in this pass, and returns their number. */
static uint32_t list_hops_from_off(const static_search *self, int off, hop *hops)
{
    sd_span constraints = sd_constraints_of(self->graph, off); /* the first is its cell's */
    if (self->pass == X_PASS)
        constraints.begin++;
    if (self->pass == Y_PASS)
        constraints.end = constraints.begin + 1;
    uint32_t count = 0;
    SD_EACH_IN (constraint, constraints) {
        uint32_t on;
        /* A region and a line may give the same link, which need not be listed twice running. */
        if (sd_tally_has_one_other(self->graph->tallies[*constraint], off, &on) &&
            (count == 0 || hops[count - 1].on != on))
            hops[count++] = (hop){.off = (uint16_t)off, .on = (uint16_t)on};
    }
    return count;
}

/* A hop is listed once for the candidate that it turns off, and at most once for each rival. */
static uint32_t most_hops(const static_search *self)
{
    hop unused[SD_MAX_EXTRA_UNITS + 4];
    uint32_t total = 0;
    for (int off = 0; off < self->graph->count; off++)
        total += list_hops_from_off(self, off, unused) *
                 (uint32_t)(1 + sd_span_length(sd_rivals_of(self->graph, off)));
    return total;
}

/* Lists the hops of the pass. Returns false for want of memory. */
static bool begin_pass(static_search *self, sd_arena *arena, int64_t *work)
{
    const sd_graph *graph = self->graph;
    uint32_t room = most_hops(self), count = 0, *from_off = self->first_from_off;
    *work -= 20 * (int64_t)graph->count + 3 * (int64_t)graph->first_rival[graph->count] + room;
    if (!SD_TAKE(arena, self->hops, room + 1))
        return false;
    self->has_forcing_chain = false;

    for (int off = 0; off < graph->count; off++) {
        from_off[off] = count;
        count += list_hops_from_off(self, off, self->hops + count);
    }
    from_off[graph->count] = count;

    /* A candidate that is on has the hops of all its rivals, but for those that lead
     * straight back. */
    for (int on = 0; on < graph->count; on++) {
        self->first_from_on[on] = count;
        sd_span rivals = weak_links_in_pass(self, on);
        SD_EACH_IN (rival, rivals) {
            for (uint32_t i = from_off[*rival]; i < from_off[*rival + 1]; i++) {
                self->hops[count] = self->hops[i];
                count += self->hops[i].on != on;
            }
        }
    }
    self->first_from_on[graph->count] = count;
    return true;
}

/* ---- Keeping the best chain ------------------------------------------------------------------ */

static chain_rank rank_chain(const static_search *self, int depth, int source, int kind)
{
    double base = self->pass == MIXED_PASS ? 7.0 : kind == STATIC_CYCLE ? 6.5 : 6.6;
    uint32_t size = 2 * (uint32_t)depth + 2;
    /* Sudoku Explainer adds its tenths one by one in floating point. Two ratings that print alike
     * may then differ, which decides ties, so the sum is made in the same way here. */
    double for_length = 0;
    for (int tenths = sd_length_rating(size); tenths > 0; tenths--)
        for_length += 0.1;
    return (chain_rank){.rating = base + for_length,
                        .size = size,
                        .pass = self->pass,
                        .source = source,
                        .kind = kind};
}

static bool beats_best(const static_search *self, chain_rank rank)
{
    const chain_rank *best = &self->best;
    if (rank.rating != best->rating)
        return rank.rating < best->rating;
    if (rank.size != best->size)
        return rank.size < best->size;
    if (rank.pass != best->pass)
        return rank.pass < best->pass;
    return rank.source != best->source ? rank.source < best->source : rank.kind < best->kind;
}

static void offer_forcing_chain(static_search *self, int depth, int source, int kind)
{
    chain_rank rank = rank_chain(self, depth, source, kind);
    self->has_forcing_chain = true;
    if (!beats_best(self, rank))
        return;
    self->best = rank;
    self->conclusions[0] = sd_claim_that(source, kind == STATIC_ON_TO_OFF ? SD_OFF : SD_ON);
    self->conclusion_count = 1;
}

/* Walks back to the source, and writes into `cycle` each candidate that is on with the one that it
 * turns off. Returns the number of such pairs, or 0 if the path has been through
 * `last_off` before. */
static int retrace_cycle(static_search *self, int last_on, int last_off, int source)
{
    hop pair = {.on = (uint16_t)last_on, .off = (uint16_t)last_off};
    int length = 0;
    self->cycle[length++] = pair;
    while (pair.on != source) {
        hop_origin origin = self->origins[pair.on];
        pair = (hop){.on = origin.parent, .off = origin.off};
        if (pair.off == last_off)
            return 0;
        self->cycle[length++] = pair;
    }
    return length;
}

/* Writes the cycle's eliminations over `conclusions`, and returns their number. Sudoku Explainer
 * removes candidates only from cells that the cycle does not pass through. */
static int conclude_from_cycle(static_search *self, int length, int64_t *work)
{
    const sd_graph *graph = self->graph;
    const sd_regions *regions = graph->board->regions;
    sd_cells inside, victims;
    int count = 0;
    *work -= 4 * length * length;
    sd_cells_clear(regions, inside);
    for (int i = 0; i < length; i++) {
        sd_cells_add(inside, graph->cells[self->cycle[i].on]);
        sd_cells_add(inside, graph->cells[self->cycle[i].off]);
    }
    for (int i = 0; i < length; i++) {
        for (int j = 0; j < length; j++) {
            int on = self->cycle[i].on, off = self->cycle[j].off, value = graph->values[on];
            if (graph->values[off] != value ||
                !sd_holders_seeing(graph->board, victims, value, graph->cells[on],
                                   graph->cells[off]) ||
                !sd_cells_less(regions, victims, victims, inside))
                continue;
            SD_EACH_CELL (cell, regions, victims)
                if (count < graph->count)
                    self->conclusions[count++] =
                        sd_claim_that(sd_graph_candidate(graph, cell, value), SD_OFF);
        }
    }
    return count;
}

/* The candidate `last_on` turns `last_off` off, and that turns the source on again. */
static void offer_cycle(static_search *self, int last_on, int last_off, int source, int64_t *work)
{
    chain_rank rank = rank_chain(self, self->origins[last_on].depth, source, STATIC_CYCLE);
    if (!beats_best(self, rank))
        return;
    int count = conclude_from_cycle(self, retrace_cycle(self, last_on, last_off, source), work);
    if (count > 0) {
        self->best = rank;
        self->conclusion_count = count;
    }
}

/* ---- Searching from one candidate ------------------------------------------------------------ */

/* Queues the candidate that the hop turns on, unless the search has been there. */
static inline void reach_by(static_search *self, hop taken, int parent, int depth)
{
    hop_origin *origin = &self->origins[taken.on];
    if (origin->stamp == self->stamp)
        return;
    origin->stamp = self->stamp;
    origin->depth = (uint16_t)depth;
    origin->parent = (uint16_t)parent;
    origin->off = taken.off;
    self->queue[self->queue_length++] = taken.on;
}

/* Takes each hop from a candidate that is on. One that leads to `cycle_start` closes a cycle. */
static inline void take_hops_from(static_search *self, int on, int cycle_start, int64_t *work)
{
    const hop *next = self->hops + self->first_from_on[on];
    const hop *end = self->hops + self->first_from_on[on + 1];
    int depth = self->origins[on].depth + 1;
    *work -= 4 * (end - next);
    for (; next < end; next++) {
        if (next->on == cycle_start)
            offer_cycle(self, on, next->off, cycle_start, work);
        reach_by(self, *next, on, depth);
    }
}

/* Looks for cycles, and for a chain that turns on a rival of the source. */
static void search_from_on(static_search *self, int source, int64_t *work)
{
    if (self->first_from_on[source] == self->first_from_on[source + 1])
        return;
    if (self->pass != Y_PASS) { /* which looks only for cycles */
        sd_span rivals = weak_links_in_pass(self, source);
        SD_EACH_IN (rival, rivals)
            self->is_rival[*rival] = self->stamp;
    }

    reach_by(self, (hop){.on = (uint16_t)source}, source, 0);
    for (int next = 0, depth = 0; next < self->queue_length; next++) {
        int on = self->queue[next];
        /* At each new depth, give up if no chain so long could be the best. */
        if (self->origins[on].depth > depth &&
            !beats_best(self, rank_chain(self, ++depth, source, STATIC_CYCLE)))
            return;
        if (self->is_rival[on] == self->stamp)
            offer_forcing_chain(self, depth, source, STATIC_ON_TO_OFF);
        take_hops_from(self, on, source, work);
    }
}

/* Looks for a chain that turns the source on. */
static void search_from_off(static_search *self, int source, int64_t *work)
{
    for (uint32_t i = self->first_from_off[source]; i < self->first_from_off[source + 1]; i++)
        reach_by(self, self->hops[i], source, 0);
    for (int next = 0, depth = 0; next < self->queue_length; next++) {
        int on = self->queue[next];
        if (self->origins[on].depth > depth &&
            !beats_best(self, rank_chain(self, ++depth, source, STATIC_OFF_TO_ON)))
            return;
        if (on == source) {
            offer_forcing_chain(self, depth, source, STATIC_OFF_TO_ON);
            return;
        }
        take_hops_from(self, on, SD_NOTHING, work);
    }
}

/* ---- The attempt ----------------------------------------------------------------------------- */

static static_search *new_static_search(const sd_graph *graph, sd_arena *arena)
{
    static_search *self = sd_arena_zeros(arena, 1, sizeof *self);
    if (!self)
        return NULL;
    self->graph = graph;
    self->best.rating = 100; /* worse than any chain */
    self->origins = sd_arena_zeros(arena, (size_t)graph->count, sizeof(hop_origin));
    self->is_rival = sd_arena_zeros(arena, (size_t)graph->count, sizeof(uint16_t));
    SD_TAKE(arena, self->first_from_on, graph->count + 1);
    SD_TAKE(arena, self->first_from_off, graph->count + 1);
    SD_TAKE(arena, self->queue, graph->count);
    SD_TAKE(arena, self->cycle, graph->count);
    SD_TAKE(arena, self->conclusions, graph->count);
    return arena->failed ? NULL : self;
}

static void end_pass(static_search *self)
{
    self->cursor = 0;
    self->pass++;
    /* Mixed chains rate higher. Skip them if even the shortest, with one hop, could not win. */
    if (self->pass == MIXED_PASS && !beats_best(self, rank_chain(self, 1, 0, STATIC_CYCLE)))
        self->pass++;
}

/* Searches from the next source. Returns false for want of memory. */
static bool advance_static_search(static_search *self, sd_arena *arena, int64_t *work)
{
    int count = self->graph->count;
    if (self->cursor == 0 && !begin_pass(self, arena, work))
        return false;
    *work -= 15;
    self->stamp++;
    self->queue_length = 0;
    if (self->cursor < count)
        search_from_on(self, self->cursor, work);
    else
        search_from_off(self, self->cursor - count, work);
    /* A chain that turns a candidate from off to on also turns its neighbour in the chain from on
     * to off. So if the searches from on found no such chain, those from off can be skipped. */
    if (++self->cursor == (self->has_forcing_chain ? 2 * count : count))
        end_pass(self);
    return true;
}

/* The id of the technique that is nearest to such a chain. */
static const char *name_of_static_chain(chain_rank rank)
{
    if (rank.pass == MIXED_PASS)
        return rank.kind == STATIC_ON_TO_OFF ? "aic" : "nice_loop";
    return rank.pass == X_PASS ? "x_chain" : "xy_chain";
}

sd_progress sd_rate_static_chains(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_arena *arena = &rater->finder.arena;
    (void)row;
    if (!rater->begun) {
        const sd_graph *graph = sd_rater_graph(rater, work);
        rater->paused_attempt = graph ? new_static_search(graph, arena) : NULL;
        rater->begun = true;
    }
    static_search *self = rater->paused_attempt;
    if (!self)
        return arena->failed ? SD_FAILED : SD_DONE;
    while (self->pass < PASS_COUNT) {
        if (*work <= 0)
            return SD_PAUSED;
        if (!advance_static_search(self, arena, work))
            return SD_FAILED;
    }
    if (self->conclusion_count == 0)
        return SD_DONE;
    for (int i = 0; i < self->conclusion_count; i++)
        sd_rater_apply(rater, self->graph, self->conclusions[i]);
    rater->step.rating = (int)(self->best.rating * 10 + 0.5);
    rater->step.technique = name_of_static_chain(self->best);
    return SD_YIELDED;
}
