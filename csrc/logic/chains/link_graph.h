/* The graph of strong and weak links that chains run through.
 *
 * A node is the statement that a value is in one of some cells. Most nodes have one cell, and so
 * are plain candidates. Two nodes can be linked in two ways:
 *
 *     A = B     A strong link: at least one of them is true. If A is false, B is true.
 *     A - B     A weak link: at most one of them is true. If A is true, B is false. */
#ifndef SD_LOGIC_CHAINS_LINK_GRAPH_H
#define SD_LOGIC_CHAINS_LINK_GRAPH_H

#include "../forcing/graph.h"
#include "als.h"

/* The reasons for a strong link. Each is a bit, so that a technique can allow several. */
typedef enum {
    SD_CELL_LINK = 1,  /* a cell has only two candidates */
    SD_UNIT_LINK = 2,  /* a value has only two places in a unit */
    SD_GROUP_LINK = 4, /* its places in a unit form two groups, each within some other unit */
    SD_ALS_LINK = 8,   /* an almost locked set cannot lack two of its values */
    SD_RULE_LINK = 16, /* a rule, such as a cage, must hold a value and has two places for it */
} sd_link_kind;

/* A position has up to three graphs, so that simple chains do not pay for the nodes that harder
 * ones need. Each tier has the links of those before it. */
typedef enum { SD_PLAIN_TIER, SD_GROUPED_TIER, SD_ALS_TIER } sd_link_tier;

typedef struct {
    uint16_t from, to; /* nodes */
    uint16_t source;   /* the cell, the unit, or the index of the set or the propagator */
    uint8_t kind;      /* an sd_link_kind */
    uint8_t size;      /* how much a reader must look at to see it, which breaks ties in length */
} sd_strong_link;

typedef struct {
    int value;
    int cell; /* -1 for a group, which is a node of several cells */
    const uint64_t *cells;
    const uint64_t *seen_by; /* the other cells that have the value and see all of `cells` */

    /* The nodes that it is weakly linked to. One without a strong link is left out, because a chain
     * could not go on from there. */
    sd_span weak_links;
    const struct sd_rule_link *rule_links; /* all its weak links by way of rules */
    uint32_t first_link, link_count;       /* its strong links, as a range of the graph's `links` */
    int next_in_bucket;                    /* another group with the same hash, or 0 */
    int next_of_value;                     /* the next node with the same value, or -1 */
} sd_node;

typedef struct sd_link_graph {
    const sd_graph *candidates;
    int node_count;
    sd_node *nodes;        /* the candidates under their own numbers, and then the groups */
    sd_strong_link *links; /* each strong link once in each direction, sorted by `from` */
    size_t link_count, link_capacity;
    int *buckets; /* a hash table of the groups, so that each is made only once */
    int first_of_value[SD_MAX_SIZE]; /* the first node that has it, or -1 */
    int rules_done;                  /* the propagators whose weak links have been added */
    int values_done;                 /* the weak links are listed one value at a time */

    /* These belong to screening.c and chain.c. */
    uint64_t *refutable; /* the set of the candidates that some chain shows to be false */
    bool *forcing;       /* in the plain tier, by constraint: whether its cases may agree */
    struct sd_screening *screening;
    struct sd_chain_scratch *scratch;
} sd_link_graph;

/* Whether it has no room for more groups, and so may lack some links. */
bool sd_link_graph_is_full(const sd_link_graph *graph);

/* Builds a little more of the finder's graph for that tier. Returns SD_NOT_READY until the graph is
 * whole, and then the number of candidates. Returns 0 if they are too many to search. */
int sd_link_graph_prepare(sd_finder *finder, sd_link_tier tier);

#endif
