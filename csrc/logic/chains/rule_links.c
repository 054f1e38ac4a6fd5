#include "rule_links.h"

const sd_propagator *sd_rule_linking(const sd_link_graph *graph, const sd_node *a, const sd_node *b)
{
    for (const sd_rule_link *link = a->rule_links; link; link = link->next)
        if (&graph->nodes[link->other] == b)
            return link->propagator;
    return NULL;
}

static void add_rule_link(sd_finder *finder, sd_node *node, int other,
                          const sd_propagator *propagator)
{
    sd_rule_link *link;
    if (!SD_TAKE(&finder->arena, link, 1))
        return;
    *link = (sd_rule_link){.next = node->rule_links, .propagator = propagator, .other = other};
    node->rule_links = link;
}

static sd_mask empty_positions_of(const sd_board *board, const sd_propagator *propagator)
{
    sd_mask empty = 0;
    for (int i = 0; i < propagator->cell_count; i++)
        empty |= sd_bit_if(!board->values[propagator->cells[i]], i);
    return empty;
}

/* What the propagator leaves at position `second` if position `first` has the value. */
static sd_mask partners_left(sd_finder *finder, const sd_propagator *propagator, int first,
                             int value, int second)
{
    sd_mask candidates[SD_WIDEST_PROPAGATOR];
    sd_charge(finder, 20 + propagator->work);
    for (int i = 0; i < propagator->cell_count; i++)
        candidates[i] = sd_possible_values(finder->board, propagator->cells[i]);
    candidates[first] = sd_value_bit(value);
    return sd_narrow_and_place(propagator, &(sd_narrowing){.candidates = candidates})
               ? candidates[second]
               : 0;
}

void sd_add_rule_links(sd_finder *finder, sd_link_graph *graph, const sd_propagator *propagator)
{
    const sd_board *board = finder->board;
    sd_mask empty = empty_positions_of(board, propagator);
    if (!sd_has_two(empty))
        return;
    int first = sd_lowest_bit(empty), second = sd_highest_bit(empty);
    int cell = propagator->cells[first], other = propagator->cells[second];
    SD_EACH_VALUE (value, board->candidates[cell]) {
        sd_mask left = partners_left(finder, propagator, first, value, second);
        int a = sd_graph_candidate(graph->candidates, cell, value);
        SD_EACH_VALUE (other_value, board->candidates[other] & ~left) {
            int b = sd_graph_candidate(graph->candidates, other, other_value);
            sd_charge(finder, 30);
            if (sd_candidates_clash(board->regions, cell, value, other, other_value) ||
                sd_rule_linking(graph, &graph->nodes[a], &graph->nodes[b]))
                continue;
            add_rule_link(finder, &graph->nodes[a], b, propagator);
            add_rule_link(finder, &graph->nodes[b], a, propagator);
        }
    }
}
