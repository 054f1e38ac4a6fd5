/* A chain's conclusions, premises and wording.
 *
 * If its ends are weakly linked, it is a loop. Exactly one node of every weak link is then true, so
 * each of those removes the candidates that see both of its nodes too. */
#include "chain.h"

enum {
    CHAIN_OPEN,
    CHAIN_LOOP,
    CHAIN_SAME_ENDS,
    CHAIN_SUPPOSE,
    CHAIN_THEN,
    CHAIN_IN_CELL,
    CHAIN_IN_UNIT,
    CHAIN_IN_ALS,
    EUREKA_START,
    EUREKA_LINK,
    EUREKA_IN_CELL,
    EUREKA_IN_UNIT,
    EUREKA_IN_ALS,
    EUREKA_LOOP,
};

void sd_describe_chain(sd_sentence *sentence)
{
    static const char *const passages[] = {
        [CHAIN_OPEN] = "{a values} is in {a or}, or else {b values} is in {b or}, so any candidate "
                       "that would rule out both is false. {conclusion}",
        [CHAIN_LOOP] = "{cells} form a loop, so of two neighbours that rule each other out, one is "
                       "true. {conclusion}",
        [CHAIN_SAME_ENDS] =
            "{a values} is in {a or}, because supposing otherwise leads back to it. {conclusion}",
        [CHAIN_SUPPOSE] = "{break}Suppose ",
        [CHAIN_THEN] = "{break}Then ",
        [CHAIN_IN_CELL] = "{a} is not {a values}, so it is {b values}.",
        [CHAIN_IN_UNIT] = "{a values} is not in {a or}, so {u units} has it in {b or}.",
        [CHAIN_IN_ALS] = "{a values} is not in {a or}, so {c} hold the rest of {v values}, with {b "
                         "values} in {b or}.",
        [EUREKA_START] = "{break}",
        [EUREKA_LINK] = "{wrap}- ",
        [EUREKA_IN_CELL] = "({a values}={b values}){a}",
        [EUREKA_IN_UNIT] = "({a values}){a short} = ({b values}){b short}",
        [EUREKA_IN_ALS] = "({a values}={w packed}){c short}",
        [EUREKA_LOOP] = "{wrap}- loop",
    };
    sd_say_passages(sentence, passages);
}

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
    sd_note_cells(finder, 'a', a->cells, a->value);
    sd_note_cells(finder, 'b', b->cells, b->value);
}

/* `in_cell` is the first of the three passages for the kinds of link. */
static void note_link_passage(sd_finder *finder, const sd_chain *chain, int index, int in_cell)
{
    sd_strong_link link = chain->links[index];
    sd_note_passage(finder,
                    in_cell + (link.kind == SD_CELL_LINK  ? 0
                               : link.kind == SD_ALS_LINK ? 2
                                                          : 1),
                    1);
    note_ends(finder, chain_start(chain, index), chain_end(chain, index));
    if (link.kind == SD_ALS_LINK) {
        const sd_als *als = als_of_link(finder, link);
        sd_note_als(finder, als, "cv");
        sd_note_values(finder, 'w', 0,
                       als->values & ~sd_value_bit(chain_start(chain, index)->value));
    } else if (link.kind == SD_CELL_LINK) {
        sd_note_cell_premise(finder, link.source);
    } else {
        sd_note_value_premise(finder, link.source, chain_start(chain, index)->value);
        sd_note_unit(finder, 'u', link.source);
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
    sd_note_passage(finder, loop ? CHAIN_LOOP : first == last ? CHAIN_SAME_ENDS : CHAIN_OPEN, 0);
    note_ends(finder, first, last);
    for (int i = 0; i < chain->length; i++) {
        note_node_link(finder, SD_STRONG_LINK, chain_start(chain, i), chain_end(chain, i));
        if (loop || i + 1 < chain->length)
            note_node_link(finder, SD_WEAK_LINK, chain_end(chain, i), chain_start(chain, i + 1));
        sd_note_passage(finder, i == 0 ? CHAIN_SUPPOSE : CHAIN_THEN, 1);
        note_link_passage(finder, chain, i, CHAIN_IN_CELL);
    }
    for (int i = 0; i < chain->length; i++) {
        sd_note_passage(finder, i == 0 ? EUREKA_START : EUREKA_LINK, 1);
        note_link_passage(finder, chain, i, EUREKA_IN_CELL);
    }
    if (loop)
        sd_note_passage(finder, EUREKA_LOOP, 1);
    sd_found(finder, sd_length_rating(2 * (uint32_t)chain->length));
}
