/* The web that chains run through.
 *
 * A node says that a value is in one of some cells. Two nodes are bonded if at least one is true,
 * which is a strong link, and are foes if at most one is, which is a weak link. */
#ifndef SD_LOGIC_LINKS_WEB_H
#define SD_LOGIC_LINKS_WEB_H

#include "../forcing/graph.h"
#include "als.h"

typedef enum {
    SD_CELL_BOND = 1,  /* a cell's two candidates */
    SD_UNIT_BOND = 2,  /* a value's two places in a unit */
    SD_GROUP_BOND = 4, /* its places there, in two groups that each lie within another unit */
    SD_ALS_BOND = 8,   /* two values of an almost locked set */
} sd_bond_kind;

/* Each web has the bonds of those before it. */
typedef enum { SD_PLAIN_WEB, SD_GROUPED_WEB, SD_ALS_WEB } sd_web_tier;

typedef struct {
    uint16_t from, to;
    uint16_t source;    /* a cell, a unit, or an index in the list of almost locked sets */
    uint8_t kind, size; /* `size` counts the cells that it involves */
} sd_bond;

typedef struct {
    int value, cell; /* `cell` is -1 if it has several */
    const uint64_t *cells;
    const uint64_t *seers; /* the other cells that have the value and see all of those */
    sd_span foes;          /* only those that have bonds */
    uint32_t first_bond, bond_count;
    int next_alike; /* another node of several cells with the same hash, or 0 */
} sd_node;

/* The first nodes are the graph's candidates. */
typedef struct sd_web {
    const sd_graph *graph;
    int node_count;
    sd_node *nodes;
    sd_bond *bonds; /* each both ways, by `from` */
    size_t bond_count, bond_capacity;
    int *buckets;
    int values_done;

    /* By batch of 64 candidates: those that some chain shows to be false. */
    sd_mask screened, *refutable;
    struct sd_chain_scratch *scratch;
} sd_web;

/* Does a piece of the work. Returns the number of candidates once the web is whole, or
 * SD_NOT_READY. It is 0 if there are too many. */
int sd_web_prepare(sd_finder *finder, sd_web_tier tier);

#endif
