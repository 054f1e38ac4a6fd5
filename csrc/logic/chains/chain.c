/* Finding chains: suppose a candidate true, and search breadth first for a foe that is then true.
 */
#include "chain.h"

#include <string.h>

enum { COST_OF_A_BOND = 1024 };

typedef struct {
    int stamp, off_stamp,
        foe_stamp; /* the last search in which it was on, off, or a foe of the start */
    uint32_t bond;
    uint16_t previous, length;
} node_visit;

/* All by node. */
typedef struct sd_chain_scratch {
    int stamp;
    node_visit *visits;
    uint16_t *queue;
    sd_mask *on, *off, *fresh; /* the suppositions of a batch under which it is so */
} chain_scratch;

static chain_scratch *scratch_of(sd_finder *finder, sd_web *web)
{
    size_t count = (size_t)web->node_count;
    if (!web->scratch && SD_TAKE(&finder->arena, web->scratch, 1)) {
        web->scratch->stamp = 0;
        web->scratch->visits = sd_arena_zeros(&finder->arena, count, sizeof(node_visit));
        SD_TAKE(&finder->arena, web->scratch->queue, count);
        SD_TAKE(&finder->arena, web->scratch->on, count);
        SD_TAKE(&finder->arena, web->scratch->off, count);
        SD_TAKE(&finder->arena, web->scratch->fresh, count);
    }
    return finder->arena.failed ? NULL : web->scratch;
}

/* One round of following all the suppositions of a batch at once. Returns whether it got further.
 */
static bool spread_batch(sd_finder *finder, const sd_web *web)
{
    sd_mask *on = web->scratch->on, *off = web->scratch->off, *fresh = web->scratch->fresh, any = 0;
    for (int index = 0; index < web->node_count; index++) {
        sd_mask news = on[index] & ~fresh[index];
        sd_span foes = web->nodes[index].foes;
        fresh[index] = on[index];
        finder->work += 2 + (news ? foes.end - foes.begin : 0);
        for (; news && foes.begin < foes.end; foes.begin++)
            off[*foes.begin] |= news;
    }
    for (const sd_bond *bond = web->bonds; bond < web->bonds + web->bond_count; bond++) {
        any |= off[bond->from] & ~on[bond->to];
        on[bond->to] |= off[bond->from];
    }
    finder->work += (int64_t)web->bond_count;
    return any != 0;
}

/* Most candidates start no chain, and it is quicker to learn that for 64 at a time. */
static bool is_refutable(sd_finder *finder, sd_web *web, int candidate)
{
    int batch = candidate / 64, first = 64 * batch,
        end = first + 64 < web->graph->count ? first + 64 : web->graph->count;
    if (sd_has_bit(web->screened, batch))
        return sd_has_bit(web->refutable[batch], candidate - first);
    chain_scratch *scratch = web->scratch;
    size_t bytes = (size_t)web->node_count * sizeof(sd_mask);
    memset(scratch->on, 0, bytes);
    memset(scratch->off, 0, bytes);
    memset(scratch->fresh, 0, bytes);
    for (int index = first; index < end; index++)
        scratch->on[index] = sd_bit(index - first);
    while (spread_batch(finder, web) && !sd_is_overworked(finder))
        continue;
    web->screened |= sd_bit(batch);
    web->refutable[batch] = 0;
    for (int index = first; index < end; index++)
        for (sd_span foes = web->nodes[index].foes; foes.begin < foes.end;)
            web->refutable[batch] |= scratch->on[*foes.begin++] & sd_bit(index - first);
    return sd_has_bit(web->refutable[batch], candidate - first);
}

/* Returns whether the chain that ends with this bond is of the style. */
static bool offer_chain(sd_finder *finder, const sd_web *web, const sd_chain_style *style,
                        int previous, sd_bond last)
{
    const node_visit *visits = web->scratch->visits;
    sd_chain chain;
    chain.web = web;
    chain.length = visits[previous].length + 1;
    chain.bonds[chain.length - 1] = last;
    for (int i = chain.length - 2; i >= 0; i--, previous = visits[previous].previous)
        chain.bonds[i] = web->bonds[visits[previous].bond];
    unsigned kinds = 0;
    uint32_t cost = 0;
    for (int i = 0; i < chain.length; i++) {
        kinds |= chain.bonds[i].kind;
        cost += COST_OF_A_BOND + chain.bonds[i].size;
    }
    finder->work += 20 + 5 * chain.length;
    if (chain.length < style->fewest || (style->needed && !(kinds & style->needed)) ||
        (style->loops_only && !sd_chain_is_loop(&chain)))
        return false;
    if (cost < sd_cost_bound(finder))
        sd_note_chain(finder, &chain, cost);
    return true;
}

/* Follows the bonds of the node's foes. Returns the queue's new length, or 0 once there is a chain.
 */
static int follow_foes(sd_finder *finder, const sd_web *web, const sd_chain_style *style, int node,
                       int end)
{
    chain_scratch *scratch = web->scratch;
    node_visit *visits = scratch->visits;
    for (sd_span foes = web->nodes[node].foes; foes.begin < foes.end;
         foes.begin++, finder->work += 3) {
        const sd_node *foe = &web->nodes[*foes.begin];
        if (visits[*foes.begin].off_stamp == scratch->stamp ||
            (style->same_value && foe->value != web->nodes[node].value))
            continue;
        visits[*foes.begin].off_stamp = scratch->stamp;
        for (uint32_t i = foe->first_bond; i < foe->first_bond + foe->bond_count;
             i++, finder->work += 4) {
            sd_bond bond = web->bonds[i];
            node_visit *visit = &visits[bond.to];
            if (!(bond.kind & style->bonds) || visit->stamp == scratch->stamp)
                continue;
            if (visit->foe_stamp == scratch->stamp) {
                if (offer_chain(finder, web, style, node, bond))
                    return 0;
                continue;
            }
            visit->stamp = scratch->stamp;
            visit->bond = i;
            visit->previous = (uint16_t)node;
            visit->length = (uint16_t)(visits[node].length + 1);
            scratch->queue[end++] = bond.to;
        }
    }
    return end;
}

void sd_find_chain(sd_finder *finder, const sd_chain_style *style, int candidate)
{
    sd_web *web = finder->workings.webs[style->tier];
    chain_scratch *scratch = scratch_of(finder, web);
    if (!scratch || !is_refutable(finder, web, candidate))
        return;
    const sd_node *start = &web->nodes[candidate];
    scratch->stamp++;
    for (sd_span foes = start->foes; foes.begin < foes.end; foes.begin++)
        if (!style->same_value || web->nodes[*foes.begin].value == start->value)
            scratch->visits[*foes.begin].foe_stamp = scratch->stamp;
    scratch->visits[candidate].stamp = scratch->stamp;
    scratch->visits[candidate].length = 0;
    scratch->queue[0] = (uint16_t)candidate;
    for (int next = 0, end = 1; next < end; next++) {
        int node = scratch->queue[next], length = scratch->visits[node].length + 1;
        if (length > style->most || (uint32_t)length * COST_OF_A_BOND >= sd_cost_bound(finder))
            return;
        end = follow_foes(finder, web, style, node, end);
    }
}
