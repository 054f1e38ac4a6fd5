/* A chain's conclusions, premises and wording.
 *
 * If its ends are weakly linked, it is a loop. Exactly one node of every weak link is then true, so
 * each of those removes the candidates that see both of its nodes too. */
#include "chain.h"

/* A chain is told twice, in words and in Eureka notation. Each way has a message for each kind of
 * strong link, and another for when that link starts the chain. */
typedef struct {
    sd_entry in_cell, in_unit, in_set;
} link_messages;

static const link_messages FIRST_IN_WORDS = {SD_SAY(chain_suppose_cell), SD_SAY(chain_suppose_unit),
                                             SD_SAY(chain_suppose_set)},
                           NEXT_IN_WORDS = {SD_SAY(chain_then_cell), SD_SAY(chain_then_unit),
                                            SD_SAY(chain_then_set)},
                           FIRST_IN_EUREKA = {SD_SAY(eureka_first_cell), SD_SAY(eureka_first_unit),
                                              SD_SAY(eureka_first_set)},
                           NEXT_IN_EUREKA = {SD_SAY(eureka_next_cell), SD_SAY(eureka_next_unit),
                                             SD_SAY(eureka_next_set)};

static bool are_weakly_linked(const sd_link_graph *graph, const sd_node *a, const sd_node *b)
{
    if (a->value != b->value)
        return a->cell >= 0 && a->cell == b->cell;
    return sd_cells_within(graph->candidates->board->regions, a->cells, b->seen_by);
}

static const sd_node *chain_start(const sd_chain *chain, int link)
{
    return &chain->graph->nodes[chain->links[link % chain->length].from];
}

static const sd_node *chain_end(const sd_chain *chain, int link)
{
    return &chain->graph->nodes[chain->links[link].to];
}

bool sd_chain_is_loop(const sd_chain *chain)
{
    const sd_node *first = chain_start(chain, 0), *last = chain_end(chain, chain->length - 1);
    return first == last || are_weakly_linked(chain->graph, first, last);
}

/* One of the two nodes is true, so this eliminates every candidate that would rule out both. */
static void note_seen_by_both(sd_finder *finder, const sd_node *a, const sd_node *b)
{
    sd_cells victims;
    if (a->cell >= 0 && a->cell == b->cell)
        sd_note_victims(finder, a->cell, ~(sd_value_bit(a->value) | sd_value_bit(b->value)));
    if (a->value == b->value) {
        sd_cells_meet(finder->board->regions, victims, a->seen_by, b->seen_by);
        sd_note_victim_cells(finder, victims, a->value);
        return;
    }
    /* The values differ. A node's own cell cannot take the other value if it sees the other node.
     */
    if (a->cell >= 0 && sd_cells_has(b->seen_by, a->cell))
        sd_note_victims(finder, a->cell, sd_value_bit(b->value));
    if (b->cell >= 0 && sd_cells_has(a->seen_by, b->cell))
        sd_note_victims(finder, b->cell, sd_value_bit(a->value));
}

static const sd_als *als_of_link(const sd_finder *finder, sd_strong_link link)
{
    return &finder->workings.als_list->items[link.source];
}

/* In a loop, a set lacks one of the two values that link it, and so holds all its others. */
static void note_loop_victims(sd_finder *finder, const sd_chain *chain)
{
    for (int i = 0; i < chain->length; i++) {
        note_seen_by_both(finder, chain_end(chain, i), chain_start(chain, i + 1));
        if (chain->links[i].kind != SD_ALS_LINK)
            continue;
        const sd_als *als = als_of_link(finder, chain->links[i]);
        sd_mask locked = als->values & ~sd_value_bit(chain_start(chain, i)->value) &
                         ~sd_value_bit(chain_end(chain, i)->value);
        while (locked) {
            int value = sd_take_bit(&locked) + 1;
            sd_note_victim_cells(finder, sd_als_seen_by(finder->board->regions, als, value), value);
        }
    }
}

static void note_ends(sd_finder *finder, const sd_node *a, const sd_node *b)
{
    sd_note_cells(finder, SD_ARG(off), a->cells, a->value);
    sd_note_cells(finder, SD_ARG(on), b->cells, b->value);
}

/* Notes one strong link's message, and the premises that make it strong. */
static void note_strong_link(sd_finder *finder, const sd_chain *chain, int index,
                             link_messages messages)
{
    sd_strong_link link = chain->links[index];
    sd_entry message = link.kind == SD_CELL_LINK  ? messages.in_cell
                       : link.kind == SD_ALS_LINK ? messages.in_set
                                                  : messages.in_unit;
    sd_note_line(finder, message, 1);
    sd_charge_clauses(finder, 1);
    note_ends(finder, chain_start(chain, index), chain_end(chain, index));
    if (link.kind == SD_ALS_LINK) {
        const sd_als *als = als_of_link(finder, link);
        sd_note_als(finder, als, SD_ARG(set), SD_ARG(set_values));
        sd_note_values(finder, SD_ARG(locked), 0,
                       als->values & ~sd_value_bit(chain_start(chain, index)->value));
    } else if (link.kind == SD_CELL_LINK) {
        sd_note_cell_premise(finder, link.source);
    } else {
        sd_note_value_premise(finder, link.source, chain_start(chain, index)->value);
        sd_note_unit(finder, SD_ARG(unit), link.source);
    }
}

static void note_node_link(sd_finder *finder, sd_role kind, const sd_node *from, const sd_node *to)
{
    SD_EACH_CELL (cell, finder->board->regions, from->cells)
        sd_note_pattern_cell(finder, cell);
    SD_EACH_CELL (cell, finder->board->regions, to->cells)
        sd_note_pattern_cell(finder, cell);
    sd_note_group_link(finder, kind, from->cells, from->value, to->cells, to->value);
}

void sd_note_chain(sd_finder *finder, const sd_chain *chain, uint32_t cost)
{
    const sd_node *first = chain_start(chain, 0), *last = chain_end(chain, chain->length - 1);
    bool loop = are_weakly_linked(chain->graph, first, last);
    if (loop)
        note_loop_victims(finder, chain);
    else
        note_seen_by_both(finder, first, last);
    if (!sd_is_worth_proving(finder, cost))
        return;
    sd_note_message(finder, loop            ? SD_SAY(chain_loop)
                            : first == last ? SD_SAY(chain_to_itself)
                                            : SD_SAY(chain));
    note_ends(finder, first, last);
    for (int i = 0; i < chain->length; i++) {
        note_node_link(finder, SD_STRONG_LINK, chain_start(chain, i), chain_end(chain, i));
        if (loop || i + 1 < chain->length)
            note_node_link(finder, SD_WEAK_LINK, chain_end(chain, i), chain_start(chain, i + 1));
        note_strong_link(finder, chain, i, i == 0 ? FIRST_IN_WORDS : NEXT_IN_WORDS);
    }
    for (int i = 0; i < chain->length; i++)
        note_strong_link(finder, chain, i, i == 0 ? FIRST_IN_EUREKA : NEXT_IN_EUREKA);
    if (loop)
        sd_note_line(finder, SD_SAY(eureka_loop), 1);
    sd_found(finder, sd_length_rating(2 * (uint32_t)chain->length));
}
