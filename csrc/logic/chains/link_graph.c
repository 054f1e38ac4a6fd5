#include "link_graph.h"

#include <string.h>

enum { MOST_GROUP_NODES = 4096, NODE_BUCKETS = 1024, NO_NODE = -1 };

static void add_candidate_nodes(sd_finder *finder, sd_link_graph *graph)
{
    const sd_graph *candidates = graph->candidates;
    const sd_regions *regions = finder->board->regions;
    size_t words = (size_t)regions->peer_words;
    uint64_t *sets =
        sd_arena_zeros(&finder->arena, 2 * words * (size_t)candidates->count, sizeof *sets);
    for (; sets && graph->node_count < candidates->count; graph->node_count++, sets += 2 * words) {
        int cell = candidates->cells[graph->node_count],
            value = candidates->values[graph->node_count];
        sd_cells_add(sets, cell);
        sd_holders_seeing(finder->board, sets + words, value, cell, cell);
        graph->nodes[graph->node_count] =
            (sd_node){value, cell, sets, sets + words, .link_count = 0};
    }
    finder->work += (int64_t)candidates->count * (10 + 2 * (int64_t)words);
}

/* The node for some of a value's places in a unit. NO_NODE if no other cell could see them all. */
static int node_of_places(sd_finder *finder, sd_link_graph *graph, int unit, sd_mask places,
                          int value)
{
    const sd_regions *regions = finder->board->regions;
    size_t words = (size_t)regions->peer_words;
    if (sd_has_one(places))
        return sd_graph_candidate(graph->candidates,
                                  sd_unit_cells(regions, unit)[sd_lowest_bit(places)], value);
    sd_cells cells, seen_by;
    sd_cells_clear(regions, cells);
    sd_cells_add_positions(regions, cells, unit, places);
    uint64_t hash = (uint64_t)value;
    for (size_t i = 0; i < words; i++)
        hash = (hash + cells[i]) * UINT64_C(0x9e3779b97f4a7c15);
    int *bucket = &graph->buckets[(hash >> 40) % NODE_BUCKETS];
    finder->work += 20 + 5 * (int64_t)words;
    for (int node = *bucket; node; node = graph->nodes[node].next_alike)
        if (graph->nodes[node].value == value &&
            memcmp(graph->nodes[node].cells, cells, words * sizeof *cells) == 0)
            return node;
    uint64_t *sets;
    sd_cells_copy(regions, seen_by, sd_holders(finder->board, value));
    if (graph->node_count == graph->candidates->count + MOST_GROUP_NODES ||
        !sd_cells_keep_peers_of_all(regions, seen_by, unit, places) ||
        !SD_TAKE(&finder->arena, sets, 2 * words))
        return NO_NODE;
    sd_cells_copy(regions, sets, cells);
    sd_cells_copy(regions, sets + words, seen_by);
    graph->nodes[graph->node_count] =
        (sd_node){value, -1, sets, sets + words, .next_alike = *bucket};
    return *bucket = graph->node_count++;
}

static void add_link(sd_finder *finder, sd_link_graph *graph, int a, int b, sd_strong_link link)
{
    if (a == NO_NODE || b == NO_NODE)
        return;
    if (graph->link_count == graph->link_capacity) {
        sd_strong_link *links;
        if (!SD_TAKE(&finder->arena, links, 2 * graph->link_capacity + 256))
            return;
        if (graph->links)
            memcpy(links, graph->links, graph->link_count * sizeof *links);
        graph->links = links;
        graph->link_capacity = 2 * graph->link_capacity + 256;
    }
    link.from = (uint16_t)a;
    link.to = (uint16_t)b;
    graph->links[graph->link_count++] = link;
    graph->nodes[a].link_count++;
    graph->nodes[b].link_count++;
    finder->work += 20;
}

static void add_plain_links(sd_finder *finder, sd_link_graph *graph)
{
    const sd_graph *candidates = graph->candidates;
    for (int constraint = 0; constraint < candidates->constraint_count;
         constraint++, finder->work += 2) {
        sd_span members = sd_members_of(candidates, constraint);
        if (members.end - members.begin != 2)
            continue;
        bool in_cell = candidates->units[constraint] == SD_NO_UNIT;
        add_link(finder, graph, members.begin[0], members.begin[1],
                 (sd_strong_link){.source = in_cell ? candidates->cells[*members.begin]
                                                    : candidates->units[constraint],
                                  .kind = in_cell ? SD_CELL_LINK : SD_UNIT_LINK,
                                  .size = 2});
    }
}

/* Lists how other units cut the places, and returns the number of pieces. */
static int cut_places(const sd_regions *regions, int unit, sd_mask places, sd_mask *pieces,
                      int most)
{
    int units[SD_MAX_SIZE], count = 0;
    while (places) {
        int position = sd_take_bit(&places);
        SD_EACH_MEMBERSHIP (in, regions, sd_unit_cells(regions, unit)[position]) {
            int i = 0;
            while (i < count && units[i] != in->unit)
                i++;
            if (in->unit == unit || i == most)
                continue;
            pieces[i] = (i < count ? pieces[i] : 0) | sd_bit(position);
            units[i] = in->unit;
            count += i == count;
        }
    }
    return count;
}

/* A place where the two pieces cross may go with either. */
static void add_group_links(sd_finder *finder, sd_link_graph *graph, int unit, int value)
{
    sd_mask places = sd_places(finder->board, unit)[value - 1], pieces[SD_MAX_SIZE];
    if (sd_count_bits(places) < 3)
        return;
    int count = cut_places(finder->board->regions, unit, places, pieces, SD_MAX_SIZE);
    finder->work += 20 * count + count * count;
    for (int i = 0; i < count; i++) {
        sd_mask rest = places & ~pieces[i];
        bool covered = false;
        for (int j = 0; j < count; j++)
            covered |= !(rest & ~pieces[j]) && (j > i || rest != pieces[j]);
        if (!rest || !covered)
            continue;
        int group = node_of_places(finder, graph, unit, pieces[i], value);
        add_link(finder, graph, group, node_of_places(finder, graph, unit, rest, value),
                 (sd_strong_link){.source = (uint16_t)unit,
                                  .kind = SD_GROUP_LINK,
                                  .size = (uint8_t)sd_count_bits(places)});
    }
}

static void add_als_links(sd_finder *finder, sd_link_graph *graph, int index)
{
    const sd_als *als = &finder->workings.als_list->items[index];
    int nodes[SD_MAX_SIZE], count = 0;
    for (sd_mask rest = als->size > 1 ? als->values : 0; rest; count++) {
        int value = sd_take_bit(&rest) + 1;
        nodes[count] =
            node_of_places(finder, graph, als->unit,
                           sd_places(finder->board, als->unit)[value - 1] & als->positions, value);
        for (int i = 0; i < count; i++)
            add_link(finder, graph, nodes[i], nodes[count],
                     (sd_strong_link){.source = (uint16_t)index,
                                      .kind = SD_ALS_LINK,
                                      .size = (uint8_t)(als->size + 1)});
    }
}

static void sort_links(sd_finder *finder, sd_link_graph *graph)
{
    sd_strong_link *sorted;
    if (!SD_TAKE(&finder->arena, sorted, 2 * graph->link_count + 1))
        return;
    uint32_t total = 0;
    for (sd_node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        node->first_link = total;
        total += node->link_count;
        node->link_count = 0;
    }
    for (size_t i = 0; i < 2 * graph->link_count; i++) {
        sd_strong_link link = graph->links[i / 2];
        if (i % 2)
            link = (sd_strong_link){link.to, link.from, link.source, link.kind, link.size};
        sd_node *node = &graph->nodes[link.from];
        sorted[node->first_link + node->link_count++] = link;
    }
    graph->links = sorted;
    graph->link_count = total;
}

static sd_link_graph *build_link_graph(sd_finder *finder, const sd_graph *candidates,
                                       sd_link_tier tier)
{
    const sd_regions *regions = finder->board->regions;
    sd_link_graph *graph = sd_arena_zeros(&finder->arena, 1, sizeof *graph);
    if (!graph)
        return NULL;
    graph->candidates = candidates;
    SD_TAKE(&finder->arena, graph->nodes,
            candidates->count + (tier > SD_PLAIN_TIER ? MOST_GROUP_NODES : 0));
    SD_TAKE(&finder->arena, graph->refutable, candidates->count / 64 + 1);
    graph->buckets =
        sd_arena_zeros(&finder->arena, tier > SD_PLAIN_TIER ? NODE_BUCKETS : 1, sizeof(int));
    if (!finder->arena.failed)
        add_candidate_nodes(finder, graph);
    if (finder->arena.failed)
        return NULL;
    add_plain_links(finder, graph);
    for (int i = 0; tier >= SD_GROUPED_TIER && i < regions->unit_count * regions->size; i++)
        add_group_links(finder, graph, i / regions->size, i % regions->size + 1);
    for (int i = 0; tier == SD_ALS_TIER && i < finder->workings.als_list->count; i++)
        add_als_links(finder, graph, i);
    sort_links(finder, graph);
    return graph;
}

static void list_weak_links(sd_finder *finder, sd_link_graph *graph, int value)
{
    const sd_regions *regions = finder->board->regions;
    const sd_graph *candidates = graph->candidates;
    uint16_t alike[MOST_GROUP_NODES + SD_MAX_GRAPH],
        weak_links[MOST_GROUP_NODES + SD_MAX_GRAPH + SD_MAX_SIZE];
    int alike_count = 0;
    for (int index = 0; index < graph->node_count; index++)
        if (graph->nodes[index].value == value && graph->nodes[index].link_count > 0)
            alike[alike_count++] = (uint16_t)index;
    for (int index = 0; index < graph->node_count; index++, finder->work += 2) {
        sd_node *node = &graph->nodes[index];
        if (node->value != value)
            continue;
        size_t count = 0;
        for (int i = 0; i < alike_count; i++) {
            weak_links[count] = alike[i];
            count += sd_cells_within(regions, graph->nodes[alike[i]].cells, node->seen_by);
        }
        if (node->cell >= 0)
            for (int mate = candidates->first_of_cell[node->cell];
                 mate < candidates->first_of_cell[node->cell + 1]; mate++)
                if (mate != index && graph->nodes[mate].link_count > 0)
                    weak_links[count++] = (uint16_t)mate;
        uint16_t *kept;
        if (!SD_TAKE(&finder->arena, kept, count + 1))
            return;
        memcpy(kept, weak_links, count * sizeof *kept);
        node->weak_links = (sd_span){kept, kept + count};
        finder->work += 30 + (int64_t)alike_count * (1 + regions->peer_words);
    }
}

int sd_link_graph_prepare(sd_finder *finder, sd_link_tier tier)
{
    sd_link_graph **graph = &finder->workings.link_graphs[tier];
    const sd_graph *candidates = sd_graph_of(finder);
    if (!candidates)
        return 0;
    if (*graph && (*graph)->values_done == finder->board->regions->size)
        return candidates->count;
    if (*graph)
        list_weak_links(finder, *graph, ++(*graph)->values_done);
    else if (tier != SD_ALS_TIER || sd_als_list_of(finder))
        *graph = build_link_graph(finder, candidates, tier);
    return SD_NOT_READY;
}
