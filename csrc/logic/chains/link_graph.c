#include "link_graph.h"

#include "../patterns/intersections.h"
#include "rule_links.h"

#include <string.h>

enum { MOST_GROUP_NODES = 4096, NODE_BUCKETS = 1024, NO_NODE = -1 };

/* ---- Nodes ----------------------------------------------------------------------------------- */

static void add_candidate_nodes(sd_finder *finder, sd_link_graph *graph)
{
    const sd_graph *candidates = graph->candidates;
    size_t words = (size_t)finder->board->regions->peer_words;
    sd_charge(finder, (int64_t)candidates->count * (10 + 2 * (int64_t)words));
    uint64_t *sets =
        sd_arena_zeros(&finder->arena, 2 * words * (size_t)candidates->count, sizeof *sets);
    for (int candidate = 0; sets && candidate < candidates->count; candidate++) {
        int cell = candidates->cells[candidate], value = candidates->values[candidate];
        uint64_t *cells = sets + 2 * words * (size_t)candidate, *seen_by = cells + words;
        sd_cells_add(cells, cell);
        sd_holders_seeing(finder->board, seen_by, value, cell, cell);
        graph->nodes[graph->node_count++] =
            (sd_node){.value = value, .cell = cell, .cells = cells, .seen_by = seen_by};
    }
}

static int *bucket_of_group(sd_finder *finder, const sd_link_graph *graph, const uint64_t *cells,
                            int value)
{
    int words = finder->board->regions->peer_words;
    sd_charge(finder, 20 + 5 * words);
    uint64_t hash = (uint64_t)value;
    for (int i = 0; i < words; i++)
        hash = (hash + cells[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return &graph->buckets[(hash >> 40) % NODE_BUCKETS];
}

bool sd_link_graph_is_full(const sd_link_graph *graph)
{
    return graph->node_count == graph->candidates->count + MOST_GROUP_NODES;
}

/* Finds or makes the node of a group. The two sets must last as long as the graph. */
static int node_of_group(sd_finder *finder, sd_link_graph *graph, const uint64_t *cells,
                         const uint64_t *seen_by, int value)
{
    int *bucket = bucket_of_group(finder, graph, cells, value);
    for (int node = *bucket; node; node = graph->nodes[node].next_in_bucket)
        if (graph->nodes[node].value == value &&
            sd_cells_equal(finder->board->regions, graph->nodes[node].cells, cells))
            return node;
    if (sd_link_graph_is_full(graph))
        return NO_NODE;
    graph->nodes[graph->node_count] = (sd_node){
        .value = value, .cell = -1, .cells = cells, .seen_by = seen_by, .next_in_bucket = *bucket};
    *bucket = graph->node_count++;
    return *bucket;
}

/* The node that says "the value is at one of these positions of the unit". A group that no other
 * candidate sees all of can have no weak link, so for that it returns NO_NODE. */
static int node_of_places(sd_finder *finder, sd_link_graph *graph, int unit, sd_mask places,
                          int value)
{
    const sd_regions *regions = finder->board->regions;
    const uint16_t *members = sd_unit_cells(regions, unit);
    if (sd_has_one(places))
        return sd_graph_candidate(graph->candidates, members[sd_lowest_bit(places)], value);
    uint64_t *cells =
        sd_arena_zeros(&finder->arena, 2 * (size_t)regions->peer_words, sizeof *cells);
    if (!cells)
        return NO_NODE;
    uint64_t *seen_by = cells + regions->peer_words;
    sd_cells_add_members(cells, members, places);
    sd_cells_copy(regions, seen_by, sd_holders(finder->board, value));
    return sd_cells_keep_peers_of_members(regions, seen_by, members, places)
               ? node_of_group(finder, graph, cells, seen_by, value)
               : NO_NODE;
}

/* Likewise for "the value is in the almost locked set". */
static int node_of_als(sd_finder *finder, sd_link_graph *graph, const sd_als *als, int value)
{
    const sd_regions *regions = finder->board->regions;
    sd_mask places = sd_als_places(finder->board, als, value);
    if (sd_has_one(places))
        return sd_graph_candidate(graph->candidates, als->members[sd_lowest_bit(places)], value);
    if (!(als->seen_values & sd_value_bit(value)))
        return NO_NODE;
    return node_of_group(finder, graph, sd_als_cells(regions, als, value),
                         sd_als_seen_by(regions, als, value), value);
}

/* ---- Strong links ---------------------------------------------------------------------------- */

static bool make_room_for_link(sd_finder *finder, sd_link_graph *graph)
{
    if (graph->link_count < graph->link_capacity)
        return true;
    size_t capacity = 2 * graph->link_capacity + 256;
    sd_strong_link *links;
    if (!SD_TAKE(&finder->arena, links, capacity))
        return false;
    if (graph->links)
        memcpy(links, graph->links, graph->link_count * sizeof *links);
    graph->links = links;
    graph->link_capacity = capacity;
    return true;
}

/* Links the nodes `a` and `b`. The rest of `link` says why they are linked. */
static void add_strong_link(sd_finder *finder, sd_link_graph *graph, int a, int b,
                            sd_strong_link link)
{
    if (a == NO_NODE || b == NO_NODE || !make_room_for_link(finder, graph))
        return;
    sd_charge(finder, 20);
    link.from = (uint16_t)a;
    link.to = (uint16_t)b;
    graph->links[graph->link_count++] = link;
    graph->nodes[a].link_count++;
    graph->nodes[b].link_count++;
}

/* Every constraint has one true member, so a constraint with only two members links them. */
static void add_plain_links(sd_finder *finder, sd_link_graph *graph)
{
    const sd_graph *candidates = graph->candidates;
    sd_charge(finder, 2 * candidates->constraint_count);
    for (int constraint = 0; constraint < candidates->constraint_count; constraint++) {
        sd_span members = sd_members_of(candidates, constraint);
        if (sd_span_length(members) != 2)
            continue;
        int a = members.begin[0], b = members.begin[1];
        bool in_cell = sd_is_cell_constraint(candidates, constraint);
        sd_strong_link link = {.source =
                                   in_cell ? candidates->cells[a] : candidates->units[constraint],
                               .kind = in_cell ? SD_CELL_LINK : SD_UNIT_LINK,
                               .size = 2};
        add_strong_link(finder, graph, a, b, link);
    }
}

/* For each other unit that holds some of these places of `unit`, lists which it holds. Returns the
 * length of the list, which is at most SD_MAX_SIZE. */
static int group_places(sd_finder *finder, int unit, sd_mask places, sd_mask *groups)
{
    const sd_regions *regions = finder->board->regions;
    int units[SD_MAX_SIZE], count = 0;
    SD_EACH_BIT (position, places) {
        SD_EACH_MEMBERSHIP (in, regions, sd_unit_cells(regions, unit)[position]) {
            int i = 0;
            while (i < count && units[i] != in->unit)
                i++;
            if (in->unit == unit || i == SD_MAX_SIZE)
                continue;
            if (i == count) {
                units[count] = in->unit;
                groups[count++] = 0;
            }
            groups[i] |= sd_bit(position);
        }
    }
    sd_charge(finder, 20 * count + count * count);
    return count;
}

/* Whether one of the groups holds all the `rest`, the places that group `own` lacks. An earlier
 * group that is exactly the rest does not count, since it has made this very link already. */
static bool is_rest_in_one_group(const sd_mask *groups, int count, int own, sd_mask rest)
{
    for (int i = 0; i < count; i++)
        if (!(rest & ~groups[i]) && (i > own || rest != groups[i]))
            return true;
    return false;
}

/* A quick test: takes away the first place and all that could be in its group, twice over. */
static bool may_form_two_groups(sd_finder *finder, int unit, sd_mask places)
{
    const sd_mask *mates = sd_intersection_mates(finder);
    finder->arena.failed |= !mates;
    for (int group = 0; mates && group < 2 && places; group++) {
        int first = sd_take_bit(&places);
        places &= ~mates[unit * finder->board->regions->size + first];
    }
    return !places;
}

/* The unit needs the value, so it is either in one group of its places or in the rest of them.
 *
 *     a a a     This box has all its places in one row and one column. The corner may go with
 *     . . b     either, so there are two links: the whole row against the two b, and the whole
 *     . . b     column against the first two a. */
static void add_group_links(sd_finder *finder, sd_link_graph *graph, int unit, int value)
{
    sd_mask places = sd_places_of(finder->board, unit, value), groups[SD_MAX_SIZE];
    if (sd_count_bits(places) < 3 || !may_form_two_groups(finder, unit, places))
        return;
    int count = group_places(finder, unit, places, groups);
    for (int i = 0; i < count; i++) {
        sd_mask rest = places & ~groups[i];
        if (!rest || !is_rest_in_one_group(groups, count, i, rest))
            continue;
        int a = node_of_places(finder, graph, unit, groups[i], value);
        int b = node_of_places(finder, graph, unit, rest, value);
        sd_strong_link link = {.source = (uint16_t)unit,
                               .kind = SD_GROUP_LINK,
                               .size = (uint8_t)sd_count_bits(places)};
        add_strong_link(finder, graph, a, b, link);
    }
}

/* An almost locked set can do without only one of its values, so every two of them are linked. */
static void add_als_links(sd_finder *finder, sd_link_graph *graph, int index)
{
    const sd_als *als = &finder->workings.als_list->items[index];
    if (als->size == 1) /* a cell with two candidates, which has its link already */
        return;
    sd_strong_link link = {
        .source = (uint16_t)index, .kind = SD_ALS_LINK, .size = (uint8_t)(als->size + 1)};
    int nodes[SD_MAX_SIZE], count = 0;
    SD_EACH_VALUE (value, als->values) {
        int node = node_of_als(finder, graph, als, value);
        if (node == NO_NODE)
            continue;
        for (int earlier = 0; earlier < count; earlier++)
            add_strong_link(finder, graph, nodes[earlier], node, link);
        nodes[count++] = node;
    }
}

/* Two places that are all of a unit's too have their link already. */
static void add_required_links(sd_finder *finder, sd_link_graph *graph,
                               const sd_propagator *propagator, int index)
{
    const sd_board *board = finder->board;
    sd_mask candidates[SD_WIDEST_PROPAGATOR], narrowed[SD_WIDEST_PROPAGATOR], placed = 0;
    sd_narrowing narrowing = {.candidates = narrowed};
    sd_charge(finder, 20 + propagator->work);
    for (int i = 0; i < propagator->cell_count; i++) {
        narrowed[i] = candidates[i] = sd_possible_values(board, propagator->cells[i]);
        placed |= board->values[propagator->cells[i]] ? candidates[i] : 0;
    }
    if (!sd_narrow_and_place(propagator, &narrowing))
        return;
    SD_EACH_VALUE (value, narrowing.required & ~placed) {
        sd_mask places = sd_positions_with(propagator, candidates, value);
        if (!sd_has_two(places))
            continue;
        int cell = propagator->cells[sd_lowest_bit(places)];
        int other = propagator->cells[sd_highest_bit(places)];
        sd_strong_link link = {.source = (uint16_t)index, .kind = SD_RULE_LINK, .size = 3};
        if (sd_conjugate_unit(board, value, cell, other) < 0)
            add_strong_link(finder, graph, sd_graph_candidate(graph->candidates, cell, value),
                            sd_graph_candidate(graph->candidates, other, value), link);
    }
}

/* A link has 16 bits for its source. */
static void add_links_of_required_values(sd_finder *finder, sd_link_graph *graph)
{
    const sd_propagator_index *index = sd_propagator_index_of(finder);
    for (int i = 0; index && i < index->all.count && i <= UINT16_MAX && !sd_is_overworked(finder);
         i++)
        if (index->all.items[i].type != SD_PAIR_PROPAGATOR)
            add_required_links(finder, graph, &index->all.items[i], i);
}

static void file_link_under_node(sd_link_graph *graph, sd_strong_link *sorted, sd_strong_link link)
{
    sd_node *node = &graph->nodes[link.from];
    sorted[node->first_link + node->link_count++] = link;
}

/* Gives each node its own range of the list, with every link pointing away from it. */
static void sort_links_by_node(sd_finder *finder, sd_link_graph *graph)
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
    for (size_t i = 0; i < graph->link_count; i++) {
        sd_strong_link reversed = graph->links[i];
        reversed.from = graph->links[i].to;
        reversed.to = graph->links[i].from;
        file_link_under_node(graph, sorted, graph->links[i]);
        file_link_under_node(graph, sorted, reversed);
    }
    graph->links = sorted;
    graph->link_count = total;
}

/* Makes the nodes and the strong links. The weak links are added later, a value at a time. */
static sd_link_graph *build_link_graph(sd_finder *finder, const sd_graph *candidates,
                                       sd_link_tier tier)
{
    const sd_regions *regions = finder->board->regions;
    bool has_groups = tier >= SD_GROUPED_TIER;
    sd_link_graph *graph = sd_arena_zeros(&finder->arena, 1, sizeof *graph);
    if (!graph)
        return NULL;
    graph->candidates = candidates;
    SD_TAKE(&finder->arena, graph->nodes, candidates->count + (has_groups ? MOST_GROUP_NODES : 0));
    graph->buckets = sd_arena_zeros(&finder->arena, has_groups ? NODE_BUCKETS : 1, sizeof(int));
    if (!finder->arena.failed)
        add_candidate_nodes(finder, graph);
    if (finder->arena.failed)
        return NULL;

    add_plain_links(finder, graph);
    add_links_of_required_values(finder, graph);
    if (has_groups)
        for (int unit = 0; unit < regions->unit_count; unit++)
            for (int value = 1; value <= regions->size; value++)
                add_group_links(finder, graph, unit, value);
    if (tier == SD_ALS_TIER)
        for (int i = 0; i < finder->workings.als_list->count; i++)
            add_als_links(finder, graph, i);
    sort_links_by_node(finder, graph);
    memset(graph->first_of_value, 0xff, sizeof graph->first_of_value);
    for (int node = graph->node_count - 1; node >= 0; node--) {
        int *first = &graph->first_of_value[graph->nodes[node].value - 1];
        graph->nodes[node].next_of_value = *first;
        *first = node;
    }
    return graph;
}

/* ---- Weak links ------------------------------------------------------------------------------ */

enum { MOST_NODES = MOST_GROUP_NODES + SD_MAX_GRAPH };

/* The nodes of one value that have a strong link, and which of them each of its places sees. */
typedef struct {
    int count, words;
    uint16_t nodes[MOST_NODES];
    uint16_t row_of[SD_MAX_CELLS]; /* by cell; set only for the value's places */
    uint64_t *rows;                /* each has a bit for every one of `nodes` */
} nodes_in_sight;

static uint64_t *nodes_seen_from(const nodes_in_sight *sight, int cell)
{
    return sight->rows + sight->row_of[cell] * sight->words;
}

/* Returns false for want of memory. */
static bool find_nodes_in_sight(sd_finder *finder, const sd_link_graph *graph, int value,
                                nodes_in_sight *sight)
{
    const sd_regions *regions = finder->board->regions;
    int places = sight->count = 0;
    for (int node = graph->first_of_value[value - 1]; node >= 0;
         node = graph->nodes[node].next_of_value) {
        if (graph->nodes[node].cell >= 0)
            sight->row_of[graph->nodes[node].cell] = (uint16_t)places++;
        sight->count = (int)sd_append_if(sight->nodes, (size_t)sight->count, (uint16_t)node,
                                         graph->nodes[node].link_count > 0);
    }
    sight->words = sight->count / 64 + 1;
    sight->rows =
        sd_arena_zeros(&finder->arena, (size_t)(places * sight->words + 1), sizeof(uint64_t));
    for (int i = 0; sight->rows && i < sight->count; i++) {
        SD_EACH_CELL (cell, regions, graph->nodes[sight->nodes[i]].seen_by) {
            sd_cells_add(nodes_seen_from(sight, cell), i);
            sd_charge(finder, 8);
        }
    }
    return sight->rows != NULL;
}

/* A value cannot be in two nodes whose cells all see each other. Lists those in order. */
static size_t list_nodes_seen_by(sd_finder *finder, const sd_node *node,
                                 const nodes_in_sight *sight, uint16_t *linked)
{
    size_t count = 0;
    for (int word = 0; word < sight->words; word++) {
        uint64_t seen = UINT64_MAX;
        if (node->cell >= 0)
            seen = nodes_seen_from(sight, node->cell)[word];
        else
            SD_EACH_CELL (cell, finder->board->regions, node->cells)
                seen &= nodes_seen_from(sight, cell)[word];
        SD_EACH_BIT (bit, seen)
            linked[count++] = sight->nodes[64 * word + bit];
    }
    sd_charge(finder, 15 * sight->words + 2 * (int64_t)count);
    return count;
}

static void list_weak_links_of(sd_finder *finder, sd_link_graph *graph, int index,
                               const nodes_in_sight *same_value)
{
    sd_node *node = &graph->nodes[index];
    uint16_t linked[MOST_NODES + SD_MAX_SIZE], *kept;
    size_t count = list_nodes_seen_by(finder, node, same_value, linked);
    sd_charge(finder, 25);

    /* A cell cannot hold two values. */
    if (node->cell >= 0) {
        const uint16_t *first = graph->candidates->first_of_cell + node->cell;
        for (uint16_t mate = first[0]; mate < first[1]; mate++)
            count = sd_append_if(linked, count, mate,
                                 (mate != index) & (graph->nodes[mate].link_count > 0));
    }

    for (const sd_rule_link *link = node->rule_links; link; link = link->next)
        if (graph->nodes[link->other].link_count > 0)
            linked[count++] = (uint16_t)link->other;

    if (!SD_TAKE(&finder->arena, kept, count + 1))
        return;
    memcpy(kept, linked, count * sizeof *kept);
    node->weak_links = (sd_span){kept, kept + count};
}

static void list_weak_links(sd_finder *finder, sd_link_graph *graph, int value)
{
    nodes_in_sight sight;
    if (!find_nodes_in_sight(finder, graph, value, &sight))
        return;
    for (int node = graph->first_of_value[value - 1]; node >= 0;
         node = graph->nodes[node].next_of_value)
        list_weak_links_of(finder, graph, node, &sight);
}

int sd_link_graph_prepare(sd_finder *finder, sd_link_tier tier)
{
    const sd_graph *candidates = sd_graph_of(finder);
    sd_link_graph *graph = finder->workings.link_graphs[tier];
    if (!candidates)
        return 0;
    if (!graph) {
        if (tier != SD_ALS_TIER || sd_als_list_of(finder))
            finder->workings.link_graphs[tier] = build_link_graph(finder, candidates, tier);
        return SD_NOT_READY;
    }
    const sd_propagator_index *index = sd_propagator_index_of(finder);
    if (index && graph->rules_done < index->all.count) {
        sd_add_rule_links(finder, graph, &index->all.items[graph->rules_done++]);
        return SD_NOT_READY;
    }
    if (graph->values_done < finder->board->regions->size) {
        list_weak_links(finder, graph, ++graph->values_done);
        return SD_NOT_READY;
    }
    return candidates->count;
}
