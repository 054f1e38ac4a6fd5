#include "locked_sets.h"

#include "../../base/matching.h"

static sd_mask options_of(const sd_locked_set_search *search, sd_mask members)
{
    sd_mask options = 0;
    SD_EACH_BIT (member, members) {
        sd_charge(search->finder, 1);
        options |= search->options[member];
    }
    return options;
}

/* Notes the locked set, if it takes an option from some other member. Returns whether more steps
 * are wanted. */
static bool offer_set(const sd_locked_set_search *search, sd_mask members, sd_mask options)
{
    if (!(options_of(search, search->members & ~members) & options))
        return true;
    search->note(search, members, options);
    return sd_found(search->finder, 0);
}

/* ---- Small sets, by trying combinations ------------------------------------------------------ */

/* Starting from the whole set, this goes through all its parts and ends with the empty one. */
static sd_mask next_part_of(sd_mask set, sd_mask part)
{
    return (part - 1) & set;
}

static bool holds_smaller_set(const sd_locked_set_search *search, sd_mask members)
{
    for (sd_mask part = next_part_of(members, members); part; part = next_part_of(members, part))
        if (sd_count_bits(options_of(search, part)) <= sd_count_bits(part))
            return true;
    return false;
}

/* Tries each way to add `needed` of the `later` members to the set. Returns whether more steps are
 * wanted. */
static bool grow_set(const sd_locked_set_search *search, sd_mask members, sd_mask options,
                     sd_mask later, int needed)
{
    int size = search->finder->technique->size;
    if (needed == 0)
        return holds_smaller_set(search, members) || offer_set(search, members, options);
    /* Until it is complete, the set must have more options than members. Otherwise it would be
     * locked already, and be a step for a simpler technique. */
    int member_count = size - needed + 1, fewest_options = needed == 1 ? size : member_count + 1;
    while (later) {
        int member = sd_take_bit(&later);
        sd_mask grown = options | search->options[member];
        int count = sd_count_bits(grown);
        sd_charge(search->finder, 4);
        if (count >= fewest_options && count <= size &&
            !grow_set(search, members | sd_bit(member), grown, later, needed - 1))
            return false;
    }
    return true;
}

/* For a small `most`, it is quicker to clear the lowest bits one by one than to count them all. */
static bool has_from_two_to(sd_mask options, int most)
{
    sd_mask beyond_first = options & (options - 1), beyond_most = beyond_first;
    for (int i = 1; i < most; i++)
        beyond_most &= beyond_most - 1;
    return (beyond_first != 0) & (beyond_most == 0);
}

/* This way also works in a position that has no solution, as forcing chains often meet. */
static void find_small_sets(const sd_locked_set_search *search)
{
    int size = search->finder->technique->size, all = search->finder->board->regions->size;
    sd_charge(search->finder, 3 * all);
    /* A member with one option is a single, and one with more than `size` fits in no such set. */
    sd_mask eligible = 0;
    int count = 0;
    for (int member = 0; member < all; member++) {
        bool fits = has_from_two_to(search->options[member], size);
        eligible |= sd_bit_if(fits, member);
        count += fits;
    }
    if (count >= size)
        grow_set(search, 0, 0, eligible, size);
}

/* ---- Large sets, by matching --------------------------------------------------------------------
 *
 * Trying combinations would take exponential time. Instead, give each member an option of its own
 * in any way at all. A locked set uses up its options, so each of those has gone to one of the
 * set's own members. Start from one member, then add the owners of its options, then the owners of
 * theirs, and so on. What that reaches is the smallest locked set that holds the member. */

/* The options of that set, or none if there is no such set because some option has no owner. */
static sd_mask options_reached_from(const sd_locked_set_search *search, const sd_matching *matching,
                                    int member)
{
    sd_mask options = search->options[member], followed = 0;
    sd_charge(search->finder, 10);
    while (options != followed && options != matching->columns) {
        if (options & ~matching->columns)
            return 0;
        int option = sd_lowest_bit(options & ~followed);
        sd_charge(search->finder, 2);
        followed |= sd_bit(option);
        options |= search->options[matching->row_of[option]]; /* those of its owner */
    }
    return options;
}

static sd_mask members_that_reach(const sd_locked_set_search *search, const sd_mask *reached,
                                  sd_mask members, sd_mask options)
{
    sd_mask alike = 0;
    sd_charge(search->finder, sd_count_bits(members));
    SD_EACH_BIT (member, members)
        alike |= sd_bit_if(reached[member] == options, member);
    return alike;
}

static void find_large_sets(const sd_locked_set_search *search)
{
    sd_matching matching;
    sd_mask reached[SD_MAX_SIZE];
    sd_match(search->options, search->members, &matching);
    SD_EACH_BIT (member, matching.rows)
        reached[member] = options_reached_from(search, &matching, member);

    /* In a locked set that holds no smaller one, every member reaches the whole set. */
    for (sd_mask rest = matching.rows; rest;) {
        sd_mask options = reached[sd_lowest_bit(rest)];
        sd_mask members = members_that_reach(search, reached, rest, options);
        rest &= ~members;
        int size = sd_count_bits(members);
        if (size == sd_count_bits(options) && size >= SD_LARGE_PATTERN &&
            sd_has_bit(search->sizes, size - 1) && !offer_set(search, members, options))
            return;
    }
}

void sd_find_locked_sets(const sd_locked_set_search *search)
{
    int size = search->finder->technique->size;
    bool size_allowed = search->sizes >> (size - 1) != 0; /* or a larger one is */
    bool leaves_other_members = size < sd_count_bits(search->members);
    if (!size_allowed || !leaves_other_members)
        return;
    if (size < SD_LARGE_PATTERN)
        find_small_sets(search);
    else
        find_large_sets(search);
}
