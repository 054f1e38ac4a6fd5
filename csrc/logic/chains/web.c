#include "web.h"

#include <string.h>

enum { MOST_GROUP_NODES = 4096, NODE_BUCKETS = 1024, NO_NODE = -1 };

static void add_candidate_nodes(sd_finder *finder, sd_web *web)
{
    const sd_graph *graph = web->graph;
    const sd_regions *regions = finder->board->regions;
    size_t words = (size_t)regions->peer_words;
    uint64_t *sets = sd_arena_zeros(&finder->arena, 2 * words * (size_t)graph->count, sizeof *sets);
    for (; sets && web->node_count < graph->count; web->node_count++, sets += 2 * words) {
        int cell = graph->cells[web->node_count], value = graph->values[web->node_count];
        sd_cells_add(sets, cell);
        sd_holders_seeing(finder->board, sets + words, value, cell, cell);
        web->nodes[web->node_count] = (sd_node){value, cell, sets, sets + words, .bond_count = 0};
    }
    finder->work += (int64_t)graph->count * (10 + 2 * (int64_t)words);
}

/* The node for some of a value's places in a unit. NO_NODE if no other cell could see them all. */
static int node_of_places(sd_finder *finder, sd_web *web, int unit, sd_mask places, int value)
{
    const sd_regions *regions = finder->board->regions;
    size_t words = (size_t)regions->peer_words;
    if (sd_has_one(places))
        return sd_graph_candidate(web->graph, sd_unit_cells(regions, unit)[sd_lowest_bit(places)],
                                  value);
    sd_cells cells, seers;
    sd_cells_clear(regions, cells);
    sd_cells_add_positions(regions, cells, unit, places);
    uint64_t hash = (uint64_t)value;
    for (size_t i = 0; i < words; i++)
        hash = (hash + cells[i]) * UINT64_C(0x9e3779b97f4a7c15);
    int *bucket = &web->buckets[(hash >> 40) % NODE_BUCKETS];
    finder->work += 20 + 5 * (int64_t)words;
    for (int node = *bucket; node; node = web->nodes[node].next_alike)
        if (web->nodes[node].value == value &&
            memcmp(web->nodes[node].cells, cells, words * sizeof *cells) == 0)
            return node;
    uint64_t *sets;
    sd_cells_copy(regions, seers, sd_holders(finder->board, value));
    if (web->node_count == web->graph->count + MOST_GROUP_NODES ||
        !sd_cells_keep_peers_of_all(regions, seers, unit, places) ||
        !SD_TAKE(&finder->arena, sets, 2 * words))
        return NO_NODE;
    sd_cells_copy(regions, sets, cells);
    sd_cells_copy(regions, sets + words, seers);
    web->nodes[web->node_count] = (sd_node){value, -1, sets, sets + words, .next_alike = *bucket};
    return *bucket = web->node_count++;
}

static void add_bond(sd_finder *finder, sd_web *web, int a, int b, sd_bond bond)
{
    if (a == NO_NODE || b == NO_NODE)
        return;
    if (web->bond_count == web->bond_capacity) {
        sd_bond *bonds;
        if (!SD_TAKE(&finder->arena, bonds, 2 * web->bond_capacity + 256))
            return;
        if (web->bonds)
            memcpy(bonds, web->bonds, web->bond_count * sizeof *bonds);
        web->bonds = bonds;
        web->bond_capacity = 2 * web->bond_capacity + 256;
    }
    bond.from = (uint16_t)a;
    bond.to = (uint16_t)b;
    web->bonds[web->bond_count++] = bond;
    web->nodes[a].bond_count++;
    web->nodes[b].bond_count++;
    finder->work += 20;
}

static void add_plain_bonds(sd_finder *finder, sd_web *web)
{
    const sd_graph *graph = web->graph;
    for (int group = 0; group < graph->group_count; group++, finder->work += 2) {
        sd_span members = sd_members_of(graph, group);
        if (members.end - members.begin != 2)
            continue;
        bool in_cell = graph->units[group] == SD_NO_UNIT;
        add_bond(finder, web, members.begin[0], members.begin[1],
                 (sd_bond){.source = in_cell ? graph->cells[*members.begin] : graph->units[group],
                           .kind = in_cell ? SD_CELL_BOND : SD_UNIT_BOND,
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
        SD_EACH_SEAT (seat, regions, sd_unit_cells(regions, unit)[position]) {
            int i = 0;
            while (i < count && units[i] != seat->unit)
                i++;
            if (seat->unit == unit || i == most)
                continue;
            pieces[i] = (i < count ? pieces[i] : 0) | sd_bit(position);
            units[i] = seat->unit;
            count += i == count;
        }
    }
    return count;
}

/* A place where the two pieces cross may go with either. */
static void add_group_bonds(sd_finder *finder, sd_web *web, int unit, int value)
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
        int piece = node_of_places(finder, web, unit, pieces[i], value);
        add_bond(finder, web, piece, node_of_places(finder, web, unit, rest, value),
                 (sd_bond){.source = (uint16_t)unit,
                           .kind = SD_GROUP_BOND,
                           .size = (uint8_t)sd_count_bits(places)});
    }
}

static void add_als_bonds(sd_finder *finder, sd_web *web, int index)
{
    const sd_als *als = &finder->workings.als_list->items[index];
    int nodes[SD_MAX_SIZE], count = 0;
    for (sd_mask rest = als->size > 1 ? als->values : 0; rest; count++) {
        int value = sd_take_bit(&rest) + 1;
        nodes[count] =
            node_of_places(finder, web, als->unit,
                           sd_places(finder->board, als->unit)[value - 1] & als->positions, value);
        for (int i = 0; i < count; i++)
            add_bond(finder, web, nodes[i], nodes[count],
                     (sd_bond){.source = (uint16_t)index,
                               .kind = SD_ALS_BOND,
                               .size = (uint8_t)(als->size + 1)});
    }
}

static void sort_bonds(sd_finder *finder, sd_web *web)
{
    sd_bond *sorted;
    if (!SD_TAKE(&finder->arena, sorted, 2 * web->bond_count + 1))
        return;
    uint32_t total = 0;
    for (sd_node *node = web->nodes; node < web->nodes + web->node_count; node++) {
        node->first_bond = total;
        total += node->bond_count;
        node->bond_count = 0;
    }
    for (size_t i = 0; i < 2 * web->bond_count; i++) {
        sd_bond bond = web->bonds[i / 2];
        if (i % 2)
            bond = (sd_bond){bond.to, bond.from, bond.source, bond.kind, bond.size};
        sd_node *node = &web->nodes[bond.from];
        sorted[node->first_bond + node->bond_count++] = bond;
    }
    web->bonds = sorted;
    web->bond_count = total;
}

static sd_web *spin_web(sd_finder *finder, const sd_graph *graph, sd_web_tier tier)
{
    const sd_regions *regions = finder->board->regions;
    sd_web *web = sd_arena_zeros(&finder->arena, 1, sizeof *web);
    if (!web)
        return NULL;
    web->graph = graph;
    SD_TAKE(&finder->arena, web->nodes,
            graph->count + (tier > SD_PLAIN_WEB ? MOST_GROUP_NODES : 0));
    SD_TAKE(&finder->arena, web->refutable, graph->count / 64 + 1);
    web->buckets =
        sd_arena_zeros(&finder->arena, tier > SD_PLAIN_WEB ? NODE_BUCKETS : 1, sizeof(int));
    if (!finder->arena.failed)
        add_candidate_nodes(finder, web);
    if (finder->arena.failed)
        return NULL;
    add_plain_bonds(finder, web);
    for (int i = 0; tier >= SD_GROUPED_WEB && i < regions->unit_count * regions->size; i++)
        add_group_bonds(finder, web, i / regions->size, i % regions->size + 1);
    for (int i = 0; tier == SD_ALS_WEB && i < finder->workings.als_list->count; i++)
        add_als_bonds(finder, web, i);
    sort_bonds(finder, web);
    return web;
}

static void list_foes(sd_finder *finder, sd_web *web, int value)
{
    const sd_regions *regions = finder->board->regions;
    const sd_graph *graph = web->graph;
    uint16_t alike[MOST_GROUP_NODES + SD_MAX_GRAPH],
        foes[MOST_GROUP_NODES + SD_MAX_GRAPH + SD_MAX_SIZE];
    int alike_count = 0;
    for (int index = 0; index < web->node_count; index++)
        if (web->nodes[index].value == value && web->nodes[index].bond_count > 0)
            alike[alike_count++] = (uint16_t)index;
    for (int index = 0; index < web->node_count; index++, finder->work += 2) {
        sd_node *node = &web->nodes[index];
        if (node->value != value)
            continue;
        size_t count = 0;
        for (int i = 0; i < alike_count; i++) {
            foes[count] = alike[i];
            count += sd_cells_within(regions, web->nodes[alike[i]].cells, node->seers);
        }
        if (node->cell >= 0)
            for (int mate = graph->first_of_cell[node->cell];
                 mate < graph->first_of_cell[node->cell + 1]; mate++)
                if (mate != index && web->nodes[mate].bond_count > 0)
                    foes[count++] = (uint16_t)mate;
        uint16_t *kept;
        if (!SD_TAKE(&finder->arena, kept, count + 1))
            return;
        memcpy(kept, foes, count * sizeof *kept);
        node->foes = (sd_span){kept, kept + count};
        finder->work += 30 + (int64_t)alike_count * (1 + regions->peer_words);
    }
}

int sd_web_prepare(sd_finder *finder, sd_web_tier tier)
{
    sd_web **web = &finder->workings.webs[tier];
    const sd_graph *graph = sd_graph_of(finder);
    if (!graph)
        return 0;
    if (*web && (*web)->values_done == finder->board->regions->size)
        return graph->count;
    if (*web)
        list_foes(finder, *web, ++(*web)->values_done);
    else if (tier != SD_ALS_WEB || sd_als_list_of(finder))
        *web = spin_web(finder, graph, tier);
    return SD_NOT_READY;
}
