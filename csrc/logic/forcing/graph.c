#include "graph.h"

#include <string.h>

typedef struct {
    int candidates, constraints, memberships;
    size_t rivals; /* at most */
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
    extent.candidates = extent.memberships;
    for (int unit = 0; unit < regions->unit_count; unit++)
        for (sd_mask missing = board->missing[unit]; missing;)
            count_constraint(&extent, sd_places(board, unit)[sd_take_bit(&missing)]);
    return extent;
}

static void number_graph_candidates(sd_graph *graph)
{
    const sd_regions *regions = graph->board->regions;
    uint32_t memberships = 0;
    for (int cell = 0; cell < regions->cell_count; cell++) {
        graph->first_of_cell[cell] = (uint16_t)graph->count;
        for (sd_mask values = graph->board->candidates[cell]; values; graph->count++) {
            graph->cells[graph->count] = (uint16_t)cell;
            graph->values[graph->count] = (uint8_t)(sd_take_bit(&values) + 1);
            graph->first_constraint[graph->count] = memberships;
            memberships +=
                1 + regions->first_membership[cell + 1] - regions->first_membership[cell];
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

/* `next_constraint` says, by candidate, where its next constraint goes. */
static void join_constraint(sd_graph *graph, uint32_t *next_constraint, int candidate)
{
    int constraint = graph->constraint_count - 1;
    graph->members[graph->first_member[constraint + 1]++] = (uint16_t)candidate;
    graph->tallies[constraint] += SD_TALLY_OF_ONE + (sd_tally)candidate;
    graph->constraints[next_constraint[candidate]++] = (uint16_t)constraint;
}

static void add_constraints(sd_graph *graph, uint32_t *next_constraint)
{
    const sd_board *board = graph->board;
    const sd_regions *regions = board->regions;
    graph->first_member[0] = 0;
    for (int candidate = 0; candidate < graph->count; candidate++) {
        if (graph->first_of_cell[graph->cells[candidate]] == candidate)
            open_constraint(graph, SD_NO_UNIT);
        join_constraint(graph, next_constraint, candidate);
    }
    for (int cursor = 0; cursor < regions->unit_count; cursor++) {
        int unit = sd_unit_at_cursor(regions, cursor);
        for (sd_mask missing = board->missing[unit]; missing;) {
            int value = sd_take_bit(&missing) + 1;
            sd_mask places = sd_places(board, unit)[value - 1];
            if (places)
                open_constraint(graph, unit);
            while (places) {
                int cell = sd_unit_cells(regions, unit)[sd_take_bit(&places)];
                join_constraint(graph, next_constraint, sd_graph_candidate(graph, cell, value));
            }
        }
    }
}

/* `listed_for` says, by candidate, whose rival it last was. */
static void add_rivals(sd_graph *graph, uint32_t *listed_for)
{
    uint32_t count = 0;
    memset(listed_for, 0xff, (size_t)graph->count * sizeof *listed_for);
    for (int candidate = 0; candidate < graph->count; candidate++) {
        graph->first_rival[candidate] = count;
        listed_for[candidate] = (uint32_t)candidate;
        for (sd_span constraints = sd_constraints_of(graph, candidate);
             constraints.begin < constraints.end;) {
            for (sd_span rest = sd_members_of(graph, *constraints.begin++);
                 rest.begin < rest.end;) {
                uint16_t rival = graph->rivals[count] = *rest.begin++;
                count += listed_for[rival] != (uint32_t)candidate;
                listed_for[rival] = (uint32_t)candidate;
            }
        }
    }
    graph->first_rival[graph->count] = count;
}

const sd_graph *sd_graph_of(sd_finder *finder)
{
    if (finder->workings.graph)
        return finder->workings.graph;
    const sd_regions *regions = finder->board->regions;
    graph_extent extent = measure_graph(finder->board);
    finder->work += 3 * (int64_t)regions->unit_count * regions->size;
    sd_arena *arena = &finder->arena;
    sd_graph *graph =
        extent.candidates <= SD_MAX_GRAPH ? sd_arena_zeros(arena, 1, sizeof *graph) : NULL;
    if (!graph)
        return NULL;
    uint32_t *scratch;
    graph->board = finder->board;
    SD_TAKE(arena, scratch, extent.candidates);
    SD_TAKE(arena, graph->first_of_cell, regions->cell_count + 1);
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
    if (arena->failed)
        return NULL;
    number_graph_candidates(graph);
    memcpy(scratch, graph->first_constraint, (size_t)graph->count * sizeof *scratch);
    add_constraints(graph, scratch);
    add_rivals(graph, scratch);
    finder->work += 8 * (int64_t)extent.memberships + 3 * (int64_t)extent.rivals;
    return finder->workings.graph = graph;
}
