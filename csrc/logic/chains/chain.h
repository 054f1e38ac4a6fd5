/* Alternating inference chains: strong links (=) in a row, joined by weak links (-).
 *
 *     A = B - C = D     If A is false then B is true, so C is false, so D is true. At least one of
 *                       the ends is therefore true, and a candidate that is weakly linked to both
 *                       of them is false. */
#ifndef SD_LOGIC_CHAINS_CHAIN_H
#define SD_LOGIC_CHAINS_CHAIN_H

#include "link_graph.h"

enum { SD_LONGEST_CHAIN = 64 };

/* Which chains a technique takes. */
typedef struct {
    sd_link_tier tier;
    unsigned links;   /* the kinds of strong link that it may use */
    unsigned needed;  /* if not 0, it must use at least one strong link of these kinds */
    bool same_value;  /* a weak link must join equal values, and so cannot lie within a cell */
    bool loops_only;  /* its two ends must be weakly linked, or be the same node */
    int fewest, most; /* strong links */
} sd_chain_style;

typedef struct {
    const sd_link_graph *graph;
    int length;
    sd_strong_link links[SD_LONGEST_CHAIN]; /* the weak links between them are implied */
} sd_chain;

/* A hard puzzle has one position after another with no chain at all. After one of those, it pays to
 * screen the widest graph first, since that can rule out every kind of chain at once. This returns
 * 0 if it has, 1 if not, and SD_NOT_READY if it must be called again. */
int sd_chains_may_exist(sd_finder *finder);

/* As a method's `prepare`. The pieces are the candidates, up to the last that is worth trying. */
int sd_chain_prepare(sd_finder *finder, const sd_chain_style *style);

/* Notes the shortest chain of the style that shows the candidate to be false, if there is one. */
void sd_find_chain(sd_finder *finder, const sd_chain_style *style, int candidate);

/* These are in chain_proof.c. The first notes and ends the step, if it is worth proving. */
void sd_note_chain(sd_finder *finder, const sd_chain *chain, uint32_t cost);
bool sd_chain_is_loop(const sd_chain *chain);

#endif
