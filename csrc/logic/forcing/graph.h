/* A position's candidates, numbered, with all that one of them implies for the others.
 *
 * A constraint is the candidates of one cell, or those for one value in one unit: exactly one of
 * them is true. Rivals are candidates that share a constraint. */
#ifndef SD_LOGIC_IMPLICATIONS_GRAPH_H
#define SD_LOGIC_IMPLICATIONS_GRAPH_H

#include "../finder.h"

enum {
    SD_MAX_GRAPH = 4096, /* candidates; a search's tables grow with the square */
    SD_NO_UNIT = UINT16_MAX,
};

/* A constraint's count of members, shifted up, plus the sum of their numbers. With one member left,
 * that names it. */
typedef uint32_t sd_tally;

enum { SD_TALLY_OF_ONE = 1 << 20 };

/* Candidates are numbered by cell and then by value. Each `first_` array has one more at the end.
 */
typedef struct sd_graph {
    const sd_board *board;
    int count, constraint_count;
    uint16_t *first_of_cell;
    uint16_t *cells;
    uint8_t *values;

    uint32_t *first_constraint; /* by candidate */
    uint16_t *constraints;      /* its cell's, then its region's, row's, column's and any others */
    uint32_t *first_rival;      /* by candidate */
    uint16_t *rivals; /* in the order of its constraints, so those in its cell come first */

    uint16_t *units;        /* by constraint, or SD_NO_UNIT for a cell's */
    uint32_t *first_member; /* by constraint */
    uint16_t *members;
    sd_tally *tallies; /* by constraint */
} sd_graph;

/* The graph of the finder's board. NULL for want of memory, or if it has too many candidates. */
const sd_graph *sd_graph_of(sd_finder *finder);

/* The board must have that candidate. */
static inline int sd_graph_candidate(const sd_graph *graph, int cell, int value)
{
    return graph->first_of_cell[cell] +
           sd_count_bits(graph->board->candidates[cell] & (sd_value_bit(value) - 1));
}

/* How many of the candidate's rivals are in its cell. */
static inline uint32_t sd_cellmate_count(const sd_graph *graph, int candidate)
{
    const uint16_t *first = graph->first_of_cell + graph->cells[candidate];
    return (uint32_t)(first[1] - first[0] - 1);
}

/* A range of numbers in one of the graph's lists. */
typedef struct {
    const uint16_t *begin, *end;
} sd_span;

static inline sd_span sd_constraints_of(const sd_graph *graph, int candidate)
{
    const uint32_t *first = graph->first_constraint + candidate;
    return (sd_span){graph->constraints + first[0], graph->constraints + first[1]};
}

static inline sd_span sd_rivals_of(const sd_graph *graph, int candidate)
{
    const uint32_t *first = graph->first_rival + candidate;
    return (sd_span){graph->rivals + first[0], graph->rivals + first[1]};
}

static inline sd_span sd_members_of(const sd_graph *graph, int constraint)
{
    const uint32_t *first = graph->first_member + constraint;
    return (sd_span){graph->members + first[0], graph->members + first[1]};
}

/* The candidate's constraint in that unit, or its cell's for SD_NO_UNIT. It must have one. */
static inline int sd_constraint_in(const sd_graph *graph, int candidate, int unit)
{
    const uint16_t *constraint = sd_constraints_of(graph, candidate).begin;
    while (graph->units[*constraint] != unit)
        constraint++;
    return *constraint;
}

#endif
