#include "almost_locked_sets.h"

/* Tries each way to add `needed` of the `later` members to the set. */
static void grow_almost_set(const sd_almost_locked_search *search, sd_mask members, sd_mask options,
                            sd_mask later, int needed)
{
    if (needed == 0) {
        if (sd_count_bits(options) == search->size + 1)
            search->visit(search, members, options);
        return;
    }
    for (int left = sd_count_bits(later); left >= needed && !sd_is_overworked(search->finder);
         left--) {
        int member = sd_take_bit(&later);
        sd_mask grown = options | search->options[member];
        sd_charge(search->finder, 6);
        /* Adding members never takes options away, so a set that has too many is given up. */
        if (sd_count_bits(grown) <= search->size + 1)
            grow_almost_set(search, members | sd_bit(member), grown, later, needed - 1);
    }
}

void sd_find_almost_locked_sets(const sd_almost_locked_search *search, sd_mask members,
                                sd_mask given)
{
    grow_almost_set(search, 0, given, members, search->size);
}

void sd_candidates_in_unit(const sd_board *board, int unit, sd_mask *candidates)
{
    for (int position = 0; position < board->regions->size; position++)
        candidates[position] = board->candidates[sd_unit_cells(board->regions, unit)[position]];
}
