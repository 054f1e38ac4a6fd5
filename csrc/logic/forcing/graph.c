#include "graph.h"

#include <string.h>

/* How much room a graph needs. */
typedef struct {
    int candidates, constraints;
    int memberships; /* the members of all the constraints, added up */
    size_t rivals;   /* an upper bound, since two candidates may share several constraints */
} graph_extent;

static void count_constraint(graph_extent *extent, sd_mask members)
{
    int count = sd_count_bits(members);
    extent->constraints += count > 0;
    extent->memberships += count;
    extent->rivals += (size_t)(count * (count - 1));
}

static graph_extent measure_graph(const sd_board *board)
{
    const sd_regions *regions = board->regions;
    graph_extent extent = {0};
    for (int cell = 0; cell < regions->cell_count; cell++)
        count_constraint(&extent, board->candidates[cell]);
    /* Each candidate is in one cell, and only cells have been counted so far. */
    extent.candidates = extent.memberships;
    for (int unit = 0; unit < regions->unit_count; unit++)
        SD_EACH_VALUE (value, board->missing[unit])
            count_constraint(&extent, sd_places_of(board, unit, value));
    extent.rivals += (size_t)regions->extra_peer_count * (size_t)regions->size;
    return extent;
}

/* NULL for want of memory. */
static sd_graph *allocate_graph(const sd_board *board, graph_extent extent, sd_arena *arena)
{
    sd_graph *graph = sd_arena_zeros(arena, 1, sizeof *graph);
    if (!graph)
        return NULL;
    graph->board = board;
    SD_TAKE(arena, graph->first_of_cell, board->regions->cell_count + 1);
    SD_TAKE(arena, graph->cells, extent.candidates);
    SD_TAKE(arena, graph->values, extent.candidates);
    SD_TAKE(arena, graph->first_constraint, extent.candidates + 1);
    SD_TAKE(arena, graph->constraints, extent.memberships);
    SD_TAKE(arena, graph->first_rival, extent.candidates + 1);
    SD_TAKE(arena, graph->rivals, extent.rivals + 1);
    SD_TAKE(arena, graph->units, extent.constraints);
    SD_TAKE(arena, graph->first_member, extent.constraints + 1);
    SD_TAKE(arena, graph->members, extent.memberships);
    SD_TAKE(arena, graph->tallies, extent.constraints);
    return arena->failed ? NULL : graph;
}

static void number_graph_candidates(sd_graph *graph)
{
    const sd_regions *regions = graph->board->regions;
    uint32_t memberships = 0;
    for (int cell = 0; cell < regions->cell_count; cell++) {
        uint32_t units = regions->first_membership[cell + 1] - regions->first_membership[cell];
        graph->first_of_cell[cell] = (uint16_t)graph->count;
        SD_EACH_VALUE (value, graph->board->candidates[cell]) {
            int candidate = graph->count++;
            graph->cells[candidate] = (uint16_t)cell;
            graph->values[candidate] = (uint8_t)value;
            /* It will be in one constraint for its cell, and one for each of the cell's units. */
            graph->first_constraint[candidate] = memberships;
            memberships += 1 + units;
        }
    }
    graph->first_of_cell[regions->cell_count] = (uint16_t)graph->count;
    graph->first_constraint[graph->count] = memberships;
}

static void open_constraint(sd_graph *graph, int unit)
{
    int constraint = graph->constraint_count++;
    graph->units[constraint] = (uint16_t)unit;
    graph->tallies[constraint] = 0;
    graph->first_member[constraint + 1] = graph->first_member[constraint];
}

/* Adds the candidate to the constraint that was opened last, and that to the candidate's own list.
 * `next_free` says, by candidate, how far its list has been filled. */
static void join_constraint(sd_graph *graph, uint32_t *next_free, int candidate)
{
    int constraint = graph->constraint_count - 1;
    graph->members[graph->first_member[constraint + 1]++] = (uint16_t)candidate;
    graph->tallies[constraint] += sd_tally_of(candidate);
    graph->constraints[next_free[candidate]++] = (uint16_t)constraint;
}

static void add_constraints(sd_graph *graph, uint32_t *next_free)
{
    const sd_board *board = graph->board;
    const sd_regions *regions = board->regions;
    memcpy(next_free, graph->first_constraint, (size_t)graph->count * sizeof *next_free);
    graph->first_member[0] = 0;

    /* Each empty cell holds one of its candidates. */
    for (int candidate = 0; candidate < graph->count; candidate++) {
        if (graph->first_of_cell[graph->cells[candidate]] == candidate)
            open_constraint(graph, SD_NO_UNIT);
        join_constraint(graph, next_free, candidate);
    }

    /* Each unit has each missing value in one of its places. */
    for (int cursor = 0; cursor < regions->unit_count; cursor++) {
        int unit = sd_unit_at_cursor(regions, cursor);
        const uint16_t *cells = sd_unit_cells(regions, unit);
        SD_EACH_VALUE (value, board->missing[unit]) {
            sd_mask places = sd_places_of(board, unit, value);
            if (places)
                open_constraint(graph, unit);
            SD_EACH_BIT (place, places)
                join_constraint(graph, next_free, sd_graph_candidate(graph, cells[place], value));
        }
    }
}

/* A candidate's rivals are the other members of its constraints, and then its value in any extra
 * peers. So that none is listed twice, `listed_for` remembers, by candidate, whose list it was last
 * put in. */
static void add_rivals(sd_graph *graph, uint32_t *listed_for)
{
    size_t count = 0;
    memset(listed_for, 0xff, (size_t)graph->count * sizeof *listed_for);
    for (int candidate = 0; candidate < graph->count; candidate++) {
        uint32_t owner = (uint32_t)candidate;
        graph->first_rival[candidate] = (uint32_t)count;
        listed_for[candidate] = owner; /* it is not its own rival */
        SD_EACH_IN (constraint, sd_constraints_of(graph, candidate)) {
            SD_EACH_IN (member, sd_members_of(graph, *constraint)) {
                uint16_t rival = *member;
                count = sd_append_if(graph->rivals, count, rival, listed_for[rival] != owner);
                listed_for[rival] = owner;
            }
        }
        int value = graph->values[candidate];
        SD_EACH_EXTRA_PEER (pair, graph->board->regions, graph->cells[candidate])
            if (graph->board->candidates[pair->other] & sd_value_bit(value))
                graph->rivals[count++] = (uint16_t)sd_graph_candidate(graph, pair->other, value);
    }
    graph->first_rival[graph->count] = (uint32_t)count;
}

const sd_graph *sd_graph_of(sd_finder *finder)
{
    if (finder->workings.graph)
        return finder->workings.graph;
    const sd_regions *regions = finder->board->regions;
    graph_extent extent = measure_graph(finder->board);
    sd_charge(finder, 3 * (int64_t)regions->unit_count * regions->size);
    if (extent.candidates > SD_MAX_GRAPH)
        return NULL;

    uint32_t *scratch;
    SD_TAKE(&finder->arena, scratch, extent.candidates);
    sd_graph *graph = allocate_graph(finder->board, extent, &finder->arena);
    if (!graph)
        return NULL;
    number_graph_candidates(graph);
    add_constraints(graph, scratch);
    add_rivals(graph, scratch);
    sd_charge(finder, 8 * (int64_t)extent.memberships + 3 * (int64_t)extent.rivals);
    finder->workings.graph = graph;
    return graph;
}

int sd_constraint_of_premise(const sd_graph *graph, const sd_part *premise)
{
    const sd_board *board = graph->board;
    if (!premise->value)
        return sd_constraint_of_cell(graph, sd_part_cell(premise, board->regions->size));
    sd_mask places = sd_places_of(board, premise->unit, premise->value);
    if (!places)
        return -1;
    int cell = sd_unit_cells(board->regions, premise->unit)[sd_lowest_bit(places)];
    return sd_constraint_in(graph, sd_graph_candidate(graph, cell, premise->value), premise->unit);
}
