/* Finding chains: suppose a candidate true, and search breadth first for a neighbour that is then
 * true.
 */
#include "chain.h"

#include <string.h>

enum { COST_OF_A_LINK = 1024 };

typedef struct {
    int stamp, off_stamp,
        end_stamp; /* the last search in which it was on, off, or a neighbour of the start */
    uint32_t link;
    uint16_t previous, length;
} node_visit;

/* All by node. */
typedef struct sd_chain_scratch {
    int stamp;
    node_visit *visits;
    uint16_t *queue;
    sd_mask *on, *off, *fresh; /* the suppositions of a batch under which it is so */
} chain_scratch;

static chain_scratch *scratch_of(sd_finder *finder, sd_link_graph *graph)
{
    size_t count = (size_t)graph->node_count;
    if (!graph->scratch && SD_TAKE(&finder->arena, graph->scratch, 1)) {
        graph->scratch->stamp = 0;
        graph->scratch->visits = sd_arena_zeros(&finder->arena, count, sizeof(node_visit));
        SD_TAKE(&finder->arena, graph->scratch->queue, count);
        SD_TAKE(&finder->arena, graph->scratch->on, count);
        SD_TAKE(&finder->arena, graph->scratch->off, count);
        SD_TAKE(&finder->arena, graph->scratch->fresh, count);
    }
    return finder->arena.failed ? NULL : graph->scratch;
}

/* One round of following all the suppositions of a batch at once. Returns whether it got further.
 */
static bool spread_batch(sd_finder *finder, const sd_link_graph *graph)
{
    sd_mask *on = graph->scratch->on, *off = graph->scratch->off, *fresh = graph->scratch->fresh,
            any = 0;
    for (int index = 0; index < graph->node_count; index++) {
        sd_mask news = on[index] & ~fresh[index];
        sd_span weak_links = graph->nodes[index].weak_links;
        fresh[index] = on[index];
        finder->work += 2 + (news ? weak_links.end - weak_links.begin : 0);
        for (; news && weak_links.begin < weak_links.end; weak_links.begin++)
            off[*weak_links.begin] |= news;
    }
    for (const sd_strong_link *link = graph->links; link < graph->links + graph->link_count;
         link++) {
        any |= off[link->from] & ~on[link->to];
        on[link->to] |= off[link->from];
    }
    finder->work += (int64_t)graph->link_count;
    return any != 0;
}

/* Most candidates start no chain, and it is quicker to learn that for 64 at a time. */
static bool is_refutable(sd_finder *finder, sd_link_graph *graph, int candidate)
{
    int batch = candidate / 64, first = 64 * batch,
        end = first + 64 < graph->candidates->count ? first + 64 : graph->candidates->count;
    if (sd_has_bit(graph->screened, batch))
        return sd_has_bit(graph->refutable[batch], candidate - first);
    chain_scratch *scratch = graph->scratch;
    size_t bytes = (size_t)graph->node_count * sizeof(sd_mask);
    memset(scratch->on, 0, bytes);
    memset(scratch->off, 0, bytes);
    memset(scratch->fresh, 0, bytes);
    for (int index = first; index < end; index++)
        scratch->on[index] = sd_bit(index - first);
    while (spread_batch(finder, graph) && !sd_is_overworked(finder))
        continue;
    graph->screened |= sd_bit(batch);
    graph->refutable[batch] = 0;
    for (int index = first; index < end; index++)
        for (sd_span weak_links = graph->nodes[index].weak_links;
             weak_links.begin < weak_links.end;)
            graph->refutable[batch] |= scratch->on[*weak_links.begin++] & sd_bit(index - first);
    return sd_has_bit(graph->refutable[batch], candidate - first);
}

/* Returns whether the chain that ends with this link is of the style. */
static bool offer_chain(sd_finder *finder, const sd_link_graph *graph, const sd_chain_style *style,
                        int previous, sd_strong_link last)
{
    const node_visit *visits = graph->scratch->visits;
    sd_chain chain;
    chain.graph = graph;
    chain.length = visits[previous].length + 1;
    chain.links[chain.length - 1] = last;
    for (int i = chain.length - 2; i >= 0; i--, previous = visits[previous].previous)
        chain.links[i] = graph->links[visits[previous].link];
    unsigned kinds = 0;
    uint32_t cost = 0;
    for (int i = 0; i < chain.length; i++) {
        kinds |= chain.links[i].kind;
        cost += COST_OF_A_LINK + chain.links[i].size;
    }
    finder->work += 20 + 5 * chain.length;
    if (chain.length < style->fewest || (style->needed && !(kinds & style->needed)) ||
        (style->loops_only && !sd_chain_is_loop(&chain)))
        return false;
    if (cost < sd_cost_bound(finder))
        sd_note_chain(finder, &chain, cost);
    return true;
}

/* Follows the links of the node's weak_links. Returns the queue's new length, or 0 once there is a
 * chain.
 */
static int follow_weak_links(sd_finder *finder, const sd_link_graph *graph,
                             const sd_chain_style *style, int node, int end)
{
    chain_scratch *scratch = graph->scratch;
    node_visit *visits = scratch->visits;
    for (sd_span weak_links = graph->nodes[node].weak_links; weak_links.begin < weak_links.end;
         weak_links.begin++, finder->work += 3) {
        const sd_node *neighbour = &graph->nodes[*weak_links.begin];
        if (visits[*weak_links.begin].off_stamp == scratch->stamp ||
            (style->same_value && neighbour->value != graph->nodes[node].value))
            continue;
        visits[*weak_links.begin].off_stamp = scratch->stamp;
        for (uint32_t i = neighbour->first_link; i < neighbour->first_link + neighbour->link_count;
             i++, finder->work += 4) {
            sd_strong_link link = graph->links[i];
            node_visit *visit = &visits[link.to];
            if (!(link.kind & style->links) || visit->stamp == scratch->stamp)
                continue;
            if (visit->end_stamp == scratch->stamp) {
                if (offer_chain(finder, graph, style, node, link))
                    return 0;
                continue;
            }
            visit->stamp = scratch->stamp;
            visit->link = i;
            visit->previous = (uint16_t)node;
            visit->length = (uint16_t)(visits[node].length + 1);
            scratch->queue[end++] = link.to;
        }
    }
    return end;
}

void sd_find_chain(sd_finder *finder, const sd_chain_style *style, int candidate)
{
    sd_link_graph *graph = finder->workings.link_graphs[style->tier];
    chain_scratch *scratch = scratch_of(finder, graph);
    if (!scratch || !is_refutable(finder, graph, candidate))
        return;
    const sd_node *start = &graph->nodes[candidate];
    scratch->stamp++;
    for (sd_span weak_links = start->weak_links; weak_links.begin < weak_links.end;
         weak_links.begin++)
        if (!style->same_value || graph->nodes[*weak_links.begin].value == start->value)
            scratch->visits[*weak_links.begin].end_stamp = scratch->stamp;
    scratch->visits[candidate].stamp = scratch->stamp;
    scratch->visits[candidate].length = 0;
    scratch->queue[0] = (uint16_t)candidate;
    for (int next = 0, end = 1; next < end; next++) {
        int node = scratch->queue[next], length = scratch->visits[node].length + 1;
        if (length > style->most || (uint32_t)length * COST_OF_A_LINK >= sd_cost_bound(finder))
            return;
        end = follow_weak_links(finder, graph, style, node, end);
    }
}
