/* A position's candidates, numbered, with the constraints that tie them together.
 *
 * A constraint is a list of candidates, its members, of which exactly one is true. There is one for
 * each empty cell, and one for each value that a unit lacks. Two candidates that clash are rivals:
 * if one is true, the other is false. Most rivals share a constraint. Chains and forcing chains
 * need nothing more. */
#ifndef SD_LOGIC_FORCING_GRAPH_H
#define SD_LOGIC_FORCING_GRAPH_H

#include "../finder.h"

enum {
    SD_MAX_GRAPH = 4096, /* candidates; a forcing search's tables grow with the square of this */
    SD_NO_UNIT = UINT16_MAX,
};

/* ---- Lists of numbers ------------------------------------------------------------------------ */

/* A stretch of a list of candidates, constraints or nodes. */
typedef struct {
    const uint16_t *begin, *end;
} sd_span;

/* Runs the statement that follows with `item` pointing to each number of the span in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare. */
#define SD_EACH_IN(item, span) \
    for (const uint16_t *item = (span).begin, *item##_end = (span).end; item != item##_end; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int sd_span_length(sd_span span)
{
    return (int)(span.end - span.begin);
}

/* Adds the item to a list of `count` numbers if it is wanted, and returns the new count. It writes
 * the item either way, because that is quicker than a branch that the CPU cannot predict. The list
 * therefore needs room for one more. */
static inline size_t sd_append_if(uint16_t *list, size_t count, uint16_t item, bool wanted)
{
    list[count] = item;
    return count + wanted;
}

/* ---- Tallies --------------------------------------------------------------------------------- */

/* A tally sums up the members that a constraint has left. Its high bits count them, and its low
 * bits add up their numbers. Removing a member is then one subtraction, and when only one is left
 * the sum is that member's number, so it need not be searched for. */
typedef uint32_t sd_tally;

enum { SD_TALLY_OF_ONE = 1 << 20 };

/* What one member adds to a tally. */
static inline sd_tally sd_tally_of(int candidate)
{
    return SD_TALLY_OF_ONE + (sd_tally)candidate;
}

static inline uint32_t sd_tally_count(sd_tally tally)
{
    return tally / SD_TALLY_OF_ONE;
}

/* Whether the tally holds exactly one member besides `candidate`. If so, `other` is that member. */
static inline bool sd_tally_has_one_other(sd_tally tally, int candidate, uint32_t *other)
{
    *other = tally - sd_tally_of(candidate) - SD_TALLY_OF_ONE;
    return *other < SD_TALLY_OF_ONE;
}

/* ---- The graph ------------------------------------------------------------------------------- */

/* Lists of lists are stored end to end. For instance, the rivals of candidate c run from
 * rivals[first_rival[c]] up to rivals[first_rival[c + 1]]. */
typedef struct sd_graph {
    const sd_board *board;
    int count, constraint_count;
    uint16_t *first_of_cell; /* by cell; candidates are numbered by cell and then by value */

    /* By candidate. */
    uint16_t *cells;
    uint8_t *values;
    uint32_t *first_constraint, *first_rival;

    /* By constraint. */
    uint16_t *units; /* SD_NO_UNIT for a cell's constraint */
    sd_tally *tallies;
    uint32_t *first_member;

    uint16_t *constraints; /* a candidate's cell, then its region, row, column and extra units */
    uint16_t *rivals;      /* in the same order, so the rivals in its own cell come first */
    uint16_t *members;
} sd_graph;

/* The graph of the finder's board. NULL for want of memory, or if it has too many candidates. */
const sd_graph *sd_graph_of(sd_finder *finder);

/* The number of a candidate, which the board must have. */
static inline int sd_graph_candidate(const sd_graph *graph, int cell, int value)
{
    sd_mask smaller_values = graph->board->candidates[cell] & (sd_value_bit(value) - 1);
    return graph->first_of_cell[cell] + sd_count_bits(smaller_values);
}

/* How many other candidates its cell has. */
static inline uint32_t sd_cellmate_count(const sd_graph *graph, int candidate)
{
    const uint16_t *first = graph->first_of_cell + graph->cells[candidate];
    return (uint32_t)(first[1] - first[0] - 1);
}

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

/* Its rivals in other cells, which all have its value. */
static inline sd_span sd_same_value_rivals_of(const sd_graph *graph, int candidate)
{
    sd_span rivals = sd_rivals_of(graph, candidate);
    rivals.begin += sd_cellmate_count(graph, candidate);
    return rivals;
}

static inline sd_span sd_members_of(const sd_graph *graph, int constraint)
{
    const uint32_t *first = graph->first_member + constraint;
    return (sd_span){graph->members + first[0], graph->members + first[1]};
}

static inline bool sd_is_cell_constraint(const sd_graph *graph, int constraint)
{
    return graph->units[constraint] == SD_NO_UNIT;
}

/* The candidate's constraint in one of its units, or that of its cell for SD_NO_UNIT. */
static inline int sd_constraint_in(const sd_graph *graph, int candidate, int unit)
{
    const uint16_t *constraint = sd_constraints_of(graph, candidate).begin;
    while (graph->units[*constraint] != unit)
        constraint++;
    return *constraint;
}

/* The cell's own constraint, or -1 if it has no candidates. */
static inline int sd_constraint_of_cell(const sd_graph *graph, int cell)
{
    const uint16_t *first = graph->first_of_cell + cell;
    return first[0] < first[1] ? sd_constraint_in(graph, first[0], SD_NO_UNIT) : -1;
}

/* The constraint that a step's premise stands for, or -1 if the board has settled it. */
int sd_constraint_of_premise(const sd_graph *graph, const sd_part *premise);

#endif
