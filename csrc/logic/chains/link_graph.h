/* The graph that chains run through.
 *
 * A node says that a value is in one of some cells. Two nodes are linked if at least one is true,
 * which is a strong link, and are weak_links if at most one is, which is a weak link. */
#ifndef SD_LOGIC_CHAINS_LINK_GRAPH_H
#define SD_LOGIC_CHAINS_LINK_GRAPH_H

#include "../forcing/graph.h"
#include "als.h"

typedef enum {
    SD_CELL_LINK = 1,  /* a cell's two candidates */
    SD_UNIT_LINK = 2,  /* a value's two places in a unit */
    SD_GROUP_LINK = 4, /* its places there, in two groups that each lie within another unit */
    SD_ALS_LINK = 8,   /* two values of an almost locked set */
} sd_link_kind;

/* Each graph has the links of those before it. */
typedef enum { SD_PLAIN_TIER, SD_GROUPED_TIER, SD_ALS_TIER } sd_link_tier;

typedef struct {
    uint16_t from, to;
    uint16_t source;    /* a cell, a unit, or an index in the list of almost locked sets */
    uint8_t kind, size; /* `size` counts the cells that it involves */
} sd_strong_link;

typedef struct {
    int value, cell; /* `cell` is -1 if it has several */
    const uint64_t *cells;
    const uint64_t *seen_by; /* the other cells that have the value and see all of those */
    sd_span weak_links;      /* only those that have links */
    uint32_t first_link, link_count;
    int next_alike; /* another node of several cells with the same hash, or 0 */
} sd_node;

/* The first nodes are the graph's candidates. */
typedef struct sd_link_graph {
    const sd_graph *candidates;
    int node_count;
    sd_node *nodes;
    sd_strong_link *links; /* each both ways, by `from` */
    size_t link_count, link_capacity;
    int *buckets;
    int values_done;

    /* By batch of 64 candidates: those that some chain shows to be false. */
    sd_mask screened, *refutable;
    struct sd_chain_scratch *scratch;
} sd_link_graph;

/* Does a piece of the work. Returns the number of candidates once the graph is whole, or
 * SD_NOT_READY. It is 0 if there are too many. */
int sd_link_graph_prepare(sd_finder *finder, sd_link_tier tier);

#endif
