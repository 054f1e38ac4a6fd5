/* Alternating inference chains: links in a row, each ending in a neighbour of the next one's start.
 * If the first node is false the last is true, so whatever is a neighbour of both is false. */
#ifndef SD_LOGIC_LINKS_CHAIN_H
#define SD_LOGIC_LINKS_CHAIN_H

#include "../../wording/sentence.h"
#include "link_graph.h"

enum { SD_LONGEST_CHAIN = 64 };

/* Which chains a technique takes. */
typedef struct {
    sd_link_tier tier;
    unsigned links;   /* the kinds that it may use */
    unsigned needed;  /* it must use one of these kinds, unless there are none */
    bool same_value;  /* weak_links within a cell do not count */
    bool loops_only;  /* its ends must be weak_links, or the same node */
    int fewest, most; /* links */
} sd_chain_style;

typedef struct {
    const sd_link_graph *graph;
    int length;
    sd_strong_link links[SD_LONGEST_CHAIN];
} sd_chain;

/* Notes the shortest such chain that shows the candidate to be false. */
void sd_find_chain(sd_finder *finder, const sd_chain_style *style, int candidate);

/* These are in chain_proof.c. The first notes and ends the step, if it is worth proving. */
void sd_note_chain(sd_finder *finder, const sd_chain *chain, uint32_t cost);
bool sd_chain_is_loop(const sd_chain *chain);
void sd_describe_chain(sd_sentence *sentence);

#endif
