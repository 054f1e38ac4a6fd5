/* The row for cycles and forcing chains in which each link holds by itself.
 *
 * There are three passes: X has no links within cells, Y has strong links only within cells, and
 * the last has all. Each searches breadth first from every candidate, and a node keeps its first
 * derivation, so the chain that the scale finds is not always the best there is. */
#include "rater_table.h"

enum { X_PASS, Y_PASS, MIXED_PASS, PASS_COUNT };

/* From a candidate that is on: a rival that is then off, and one that is on in its turn. */
typedef struct {
    uint16_t off, on;
} hop;

typedef struct {
    double rating; /* compared as the floating-point sum that it is */
    uint32_t size;
    int pass, source, turn; /* the turns at a source: cycles, then on, then off */
} chain_rank;

typedef struct {
    const sd_graph *graph;
    int pass, cursor;
    bool forces; /* the pass has a chain from on to off, as it must if it has one the other way */
    uint32_t *first_hop;
    hop *hops;

    int stamp, *reached,
        *rival_of; /* by candidate: the search in which it was last on, or a rival */
    uint16_t *queue, *depths, *parents, *offs; /* all but the first by candidate */
    uint16_t *cycle;                           /* its nodes, on and off in turn */

    chain_rank best;
    int conclusion_count;
    sd_claim *conclusions;
} static_search;

static int add_hops(const static_search *self, int off, hop *hops)
{
    const sd_graph *graph = self->graph;
    sd_span constraints = sd_constraints_of(graph, off);
    int count = 0;
    constraints.end = self->pass == Y_PASS ? constraints.begin + 1 : constraints.end;
    for (constraints.begin += self->pass == X_PASS; constraints.begin < constraints.end;
         constraints.begin++) {
        sd_tally other = graph->tallies[*constraints.begin] - 2 * SD_TALLY_OF_ONE - (sd_tally)off;
        if (other < SD_TALLY_OF_ONE && (count == 0 || hops[count - 1].on != other))
            hops[count++] = (hop){(uint16_t)off, (uint16_t)other};
    }
    return count;
}

/* After each candidate's hops from on come each candidate's from off. */
static bool begin_pass(static_search *self, sd_arena *arena, int64_t *work)
{
    const sd_graph *graph = self->graph;
    uint32_t *first = self->first_hop, *from_off = first + graph->count + 1, total = 0;
    hop scratch[SD_MAX_EXTRA_UNITS + 4];
    for (int off = 0; off < graph->count; off++)
        total += (uint32_t)add_hops(self, off, scratch) *
                 (1 + graph->first_rival[off + 1] - graph->first_rival[off]);
    if (!SD_TAKE(arena, self->hops, total + 1))
        return false;
    from_off[0] = 0;
    for (int off = 0; off < graph->count; off++)
        from_off[off + 1] =
            from_off[off] + (uint32_t)add_hops(self, off, self->hops + from_off[off]);
    uint32_t count = from_off[graph->count];
    for (int on = 0; on < graph->count; on++) {
        sd_span rivals = sd_rivals_of(graph, on);
        first[on] = count;
        for (rivals.begin += self->pass == X_PASS ? sd_cellmate_count(graph, on) : 0;
             rivals.begin < rivals.end; rivals.begin++) {
            for (uint32_t i = from_off[*rivals.begin]; i < from_off[*rivals.begin + 1]; i++) {
                self->hops[count] = self->hops[i];
                count += self->hops[i].on != on;
            }
        }
    }
    first[graph->count] = count;
    self->forces = false;
    *work -= 20 * (int64_t)graph->count + 3 * (int64_t)graph->first_rival[graph->count] + total;
    return true;
}

static chain_rank rank_chain(const static_search *self, int depth, int source, int turn)
{
    chain_rank rank = {self->pass == MIXED_PASS ? 7.0
                       : turn == 0              ? 6.5
                                                : 6.6,
                       2 * (uint32_t)depth + 2, self->pass, source, turn};
    double added = 0;
    for (int tenths = sd_length_rating(rank.size); tenths > 0; tenths--)
        added += 0.1;
    rank.rating += added;
    return rank;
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
    return rank.source != best->source ? rank.source < best->source : rank.turn < best->turn;
}

static void offer_forcing_chain(static_search *self, int depth, int source, int state)
{
    chain_rank rank = rank_chain(self, depth, source, state == SD_OFF ? 1 : 2);
    self->forces = true;
    if (!beats_best(self, rank))
        return;
    self->best = rank;
    self->conclusions[0] = (sd_claim){(uint16_t)source, (uint8_t)state};
    self->conclusion_count = 1;
}

/* Only cells outside the cycle lose candidates: those that see it both on and off. */
static void offer_cycle(static_search *self, int last_on, int last_off, int source, int64_t *work)
{
    const sd_graph *graph = self->graph;
    const sd_regions *regions = graph->board->regions;
    chain_rank rank = rank_chain(self, self->depths[last_on], source, 0);
    if (!beats_best(self, rank))
        return;
    sd_cells inside, victims;
    sd_cells_clear(regions, inside);
    int length = 0, count = 0;
    for (int on = last_on, off = last_off;; off = self->offs[on], on = self->parents[on]) {
        if (off == last_off && length > 0)
            return;
        self->cycle[length++] = (uint16_t)on;
        self->cycle[length++] = (uint16_t)off;
        sd_cells_add(inside, graph->cells[on]);
        sd_cells_add(inside, graph->cells[off]);
        if (on == source)
            break;
    }
    for (int pair = 0; pair < length * length / 4; pair++, *work -= 4) {
        int on = self->cycle[pair / (length / 2) * 2],
            off = self->cycle[pair % (length / 2) * 2 + 1];
        if (graph->values[on] != graph->values[off] ||
            !sd_holders_seeing(graph->board, victims, graph->values[on], graph->cells[on],
                               graph->cells[off]) ||
            !sd_cells_less(regions, victims, victims, inside))
            continue;
        SD_EACH_CELL (cell, regions, victims)
            if (count < graph->count)
                self->conclusions[count++] = (sd_claim){
                    (uint16_t)sd_graph_candidate(graph, cell, graph->values[on]), SD_OFF};
    }
    if (count > 0) {
        self->best = rank;
        self->conclusion_count = count;
    }
}

static int reach_by(static_search *self, hop taken, int parent, int depth, int end)
{
    if (self->reached[taken.on] == self->stamp)
        return end;
    self->reached[taken.on] = self->stamp;
    self->depths[taken.on] = (uint16_t)depth;
    self->parents[taken.on] = (uint16_t)parent;
    self->offs[taken.on] = taken.off;
    self->queue[end] = taken.on;
    return end + 1;
}

static void search_from_on(static_search *self, int source, int64_t *work)
{
    const sd_graph *graph = self->graph;
    if (self->first_hop[source] == self->first_hop[source + 1])
        return;
    sd_span rivals = sd_rivals_of(graph, source);
    for (rivals.begin += self->pass == X_PASS ? sd_cellmate_count(graph, source) : 0;
         self->pass != Y_PASS && rivals.begin < rivals.end; rivals.begin++)
        self->rival_of[*rivals.begin] = self->stamp;
    int end = reach_by(self, (hop){0, (uint16_t)source}, source, 0, 0);
    for (int next = 0, depth = 0; next < end; next++) {
        int on = self->queue[next];
        if (self->depths[on] > depth && !beats_best(self, rank_chain(self, ++depth, source, 0)))
            break;
        if (self->rival_of[on] == self->stamp)
            offer_forcing_chain(self, depth, source, SD_OFF);
        for (uint32_t i = self->first_hop[on]; i < self->first_hop[on + 1]; i++, *work -= 4) {
            if (self->hops[i].on == source)
                offer_cycle(self, on, self->hops[i].off, source, work);
            end = reach_by(self, self->hops[i], on, depth + 1, end);
        }
    }
}

static void search_from_off(static_search *self, int source, int64_t *work)
{
    const uint32_t *from_off = self->first_hop + self->graph->count + 1;
    int end = 0;
    for (uint32_t i = from_off[source]; i < from_off[source + 1]; i++)
        end = reach_by(self, self->hops[i], source, 0, end);
    for (int next = 0, depth = 0; next < end; next++) {
        int on = self->queue[next];
        if (self->depths[on] > depth && !beats_best(self, rank_chain(self, ++depth, source, 2)))
            return;
        if (on == source) {
            offer_forcing_chain(self, depth, source, SD_ON);
            return;
        }
        for (uint32_t i = self->first_hop[on]; i < self->first_hop[on + 1]; i++, *work -= 4)
            end = reach_by(self, self->hops[i], on, depth + 1, end);
    }
}

static static_search *new_static_search(const sd_graph *graph, sd_arena *arena)
{
    static_search *self = sd_arena_zeros(arena, 1, sizeof *self);
    if (!self)
        return NULL;
    self->graph = graph;
    self->best.rating = 100;
    self->reached = sd_arena_zeros(arena, (size_t)graph->count, sizeof(int));
    self->rival_of = sd_arena_zeros(arena, (size_t)graph->count, sizeof(int));
    SD_TAKE(arena, self->first_hop, 2 * graph->count + 2);
    SD_TAKE(arena, self->queue, graph->count);
    SD_TAKE(arena, self->depths, graph->count);
    SD_TAKE(arena, self->parents, graph->count);
    SD_TAKE(arena, self->offs, graph->count);
    SD_TAKE(arena, self->cycle, 2 * graph->count);
    SD_TAKE(arena, self->conclusions, graph->count);
    return arena->failed ? NULL : self;
}

static bool advance_static_search(static_search *self, sd_arena *arena, int64_t *work)
{
    int count = self->graph->count;
    if (self->cursor == 0 && !begin_pass(self, arena, work))
        return false;
    self->stamp++;
    *work -= 15;
    if (self->cursor < count)
        search_from_on(self, self->cursor, work);
    else
        search_from_off(self, self->cursor - count, work);
    if (++self->cursor == (self->forces ? 2 * count : count)) {
        self->cursor = 0;
        self->pass++;
        /* The shortest chain has four nodes. */
        self->pass += self->pass == MIXED_PASS && !beats_best(self, rank_chain(self, 1, 0, 0));
    }
    return true;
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
    static const char *const names[] = {"x_chain", "xy_chain", "aic"};
    rater->step.rating = (int)(self->best.rating * 10 + 0.5);
    rater->step.technique = self->best.pass == MIXED_PASS && self->best.turn != 1
                                ? "nice_loop"
                                : names[self->best.pass];
    return SD_YIELDED;
}
