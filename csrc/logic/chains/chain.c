/* Finding the shortest chain that shows one candidate to be false.
 *
 * Suppose that the candidate is true, or "on". The nodes weakly linked to it are then off, the
 * nodes strongly linked to those are on, and so forth, breadth first:
 *
 *     start  -  A  =  B  -  C  =  D  -  start
 *      on      off    on   off    on     off
 *
 * If a node that comes out on (D) is weakly linked to the start, the start has ruled itself out.
 * A = B - C = D is then the chain. */
#include "chain.h"

#include "screening.h"

/* So large that a shorter chain nearly always costs less, whatever the sizes of its links. */
enum { COST_OF_A_LINK = 1024 };

/* What the search knows of a node. Each search has a new stamp, and a mark counts only if it equals
 * that stamp, so nothing has to be cleared between searches. */
typedef struct {
    int on_stamp, off_stamp;
    int end_stamp; /* marks a node that is weakly linked to the start, and so can end a chain */

    /* How a node that is on was reached. */
    uint32_t link;     /* the strong link that leads to it */
    uint16_t previous; /* the node that was on before it */
    uint16_t length;   /* the number of strong links since the start */
} node_visit;

typedef struct sd_chain_scratch {
    int stamp;
    node_visit *visits; /* by node */
    uint16_t *queue;    /* the nodes that are on, in the order reached */
    int queue_length;
} chain_scratch;

static chain_scratch *scratch_of(sd_finder *finder, sd_link_graph *graph)
{
    size_t count = (size_t)graph->node_count;
    if (!graph->scratch && SD_TAKE(&finder->arena, graph->scratch, 1)) {
        graph->scratch->stamp = 0;
        graph->scratch->visits = sd_arena_zeros(&finder->arena, count, sizeof(node_visit));
        SD_TAKE(&finder->arena, graph->scratch->queue, count + 1);
    }
    return finder->arena.failed ? NULL : graph->scratch;
}

/* Writes out the chain that runs from the start to the node `on`, and then along the
 * link `last`. */
static void retrace_chain(sd_finder *finder, const sd_link_graph *graph, int on,
                          sd_strong_link last, sd_chain *chain)
{
    const node_visit *visits = graph->scratch->visits;
    chain->graph = graph;
    chain->length = visits[on].length + 1;
    chain->links[chain->length - 1] = last;
    for (int i = chain->length - 2; i >= 0; i--) {
        chain->links[i] = graph->links[visits[on].link];
        on = visits[on].previous;
    }
    sd_charge(finder, 20 + 5 * chain->length);
}

static bool is_of_style(const sd_chain *chain, const sd_chain_style *style)
{
    unsigned kinds = 0;
    for (int i = 0; i < chain->length; i++)
        kinds |= chain->links[i].kind;
    return chain->length >= style->fewest && (!style->needed || (kinds & style->needed)) &&
           (!style->loops_only || sd_chain_is_loop(chain));
}

static uint32_t cost_of_chain(const sd_chain *chain)
{
    uint32_t cost = 0;
    for (int i = 0; i < chain->length; i++)
        cost += COST_OF_A_LINK + chain->links[i].size;
    return cost;
}

/* Notes the chain that ends with the link `last`, unless a cheaper step is known. Returns whether
 * it is of the style, in which case no longer chain is wanted. */
static bool offer_chain(sd_finder *finder, const sd_link_graph *graph, const sd_chain_style *style,
                        int on, sd_strong_link last)
{
    sd_chain chain;
    retrace_chain(finder, graph, on, last, &chain);
    if (!is_of_style(&chain, style))
        return false;
    uint32_t cost = cost_of_chain(&chain);
    if (cost < sd_cost_bound(finder))
        sd_note_chain(finder, &chain, cost);
    return true;
}

static void turn_node_on(chain_scratch *scratch, int node, int previous, uint32_t link, int length)
{
    node_visit *visit = &scratch->visits[node];
    visit->on_stamp = scratch->stamp;
    visit->link = link;
    visit->previous = (uint16_t)previous;
    visit->length = (uint16_t)length;
    scratch->queue[scratch->queue_length++] = (uint16_t)node;
}

/* The node `on` has turned `off` off, so the nodes strongly linked to that are on. Returns whether
 * one of them ended a chain. */
static bool follow_strong_links(sd_finder *finder, const sd_link_graph *graph,
                                const sd_chain_style *style, int on, const sd_node *off)
{
    chain_scratch *scratch = graph->scratch;
    for (uint32_t i = off->first_link; i < off->first_link + off->link_count; i++) {
        sd_strong_link link = graph->links[i];
        const node_visit *visit = &scratch->visits[link.to];
        if ((link.kind & style->links) && visit->on_stamp != scratch->stamp) {
            if (visit->end_stamp != scratch->stamp)
                turn_node_on(scratch, link.to, on, i, scratch->visits[on].length + 1);
            else if (offer_chain(finder, graph, style, on, link))
                return true;
        }
        sd_charge(finder, 4);
    }
    return false;
}

static bool allows_weak_link(const sd_chain_style *style, const sd_node *a, const sd_node *b)
{
    return !style->same_value || a->value == b->value;
}

/* The node is on, so those weakly linked to it are off. Returns whether that led to a chain. */
static bool follow_weak_links(sd_finder *finder, const sd_link_graph *graph,
                              const sd_chain_style *style, int on)
{
    chain_scratch *scratch = graph->scratch;
    SD_EACH_IN (off, graph->nodes[on].weak_links) {
        node_visit *visit = &scratch->visits[*off];
        if (visit->off_stamp != scratch->stamp &&
            allows_weak_link(style, &graph->nodes[on], &graph->nodes[*off])) {
            visit->off_stamp = scratch->stamp;
            if (follow_strong_links(finder, graph, style, on, &graph->nodes[*off]))
                return true;
        }
        sd_charge(finder, 3);
    }
    return false;
}

static bool is_worth_starting_from(const sd_finder *finder, const sd_link_graph *graph,
                                   int candidate)
{
    const sd_node *node = &graph->nodes[candidate];
    return finder->wanted_count ? sd_is_wanted_victim(finder, node->cell, node->value)
                                : sd_cells_has(graph->refutable, candidate);
}

/* The number of the candidates up to the last that is refutable. */
static int count_to_last_refutable(const sd_link_graph *graph)
{
    for (int word = graph->candidates->count / 64; word >= 0; word--)
        if (graph->refutable[word])
            return 64 * word + sd_highest_bit(graph->refutable[word]) + 1;
    return 0;
}

int sd_chains_may_exist(sd_finder *finder)
{
    if (!finder->expects_no_chain || finder->wanted_count)
        return true;
    int count = sd_screened_graph_prepare(finder, SD_ALS_TIER);
    if (count == SD_NOT_READY)
        return SD_NOT_READY;
    const sd_link_graph *graph = finder->workings.link_graphs[SD_ALS_TIER];
    return count == 0 || sd_link_graph_is_full(graph) || count_to_last_refutable(graph) > 0;
}

int sd_chain_prepare(sd_finder *finder, const sd_chain_style *style)
{
    if (finder->wanted_count) /* there are too few starts to be worth screening */
        return sd_link_graph_prepare(finder, style->tier);
    int count = sd_chains_may_exist(finder);
    if (count > 0)
        count = sd_screened_graph_prepare(finder, style->tier);
    if (count <= 0)
        return count;
    const sd_link_graph *graph = finder->workings.link_graphs[style->tier];
    count = count_to_last_refutable(graph);
    if (style->tier == SD_ALS_TIER || count > 0)
        finder->expects_no_chain = count == 0;
    return count;
}

void sd_find_chain(sd_finder *finder, const sd_chain_style *style, int candidate)
{
    sd_link_graph *graph = finder->workings.link_graphs[style->tier];
    chain_scratch *scratch =
        is_worth_starting_from(finder, graph, candidate) ? scratch_of(finder, graph) : NULL;
    if (!scratch)
        return;
    scratch->stamp++;
    scratch->queue_length = 0;

    const sd_node *start = &graph->nodes[candidate];
    SD_EACH_IN (end, start->weak_links)
        if (allows_weak_link(style, start, &graph->nodes[*end]))
            scratch->visits[*end].end_stamp = scratch->stamp;

    turn_node_on(scratch, candidate, candidate, 0, 0);
    for (int next = 0; next < scratch->queue_length; next++) {
        int on = scratch->queue[next], length = scratch->visits[on].length + 1;
        /* Chains only get longer from here, so the first that is too long ends the search. */
        bool too_long =
            length > style->most || (uint32_t)length * COST_OF_A_LINK >= sd_cost_bound(finder);
        if (too_long || follow_weak_links(finder, graph, style, on))
            return;
    }
}
