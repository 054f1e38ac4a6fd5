#include "locked_sets.h"

#include "../../base/matching.h"

static sd_mask options_of(const sd_locked_set_search *search, sd_mask members)
{
    sd_mask options = 0;
    for (; members; search->finder->work++)
        options |= search->options[sd_take_bit(&members)];
    return options;
}

/* Returns whether more are wanted. */
static bool offer_set(const sd_locked_set_search *search, sd_mask members, sd_mask options)
{
    if (!(options_of(search, search->members & ~members) & options))
        return true;
    search->note(search, members, options);
    return sd_found(search->finder, 0);
}

static bool holds_smaller_set(const sd_locked_set_search *search, sd_mask members)
{
    for (sd_mask part = (members - 1) & members; part; part = (part - 1) & members)
        if (sd_count_bits(options_of(search, part)) <= sd_count_bits(part))
            return true;
    return false;
}

/* Small sets are found by trying combinations, which works even where the position has no solution.
 * Adds one of the `later` members to a set that needs `needed` more. */
static bool grow_set(const sd_locked_set_search *search, sd_mask members, sd_mask options,
                     sd_mask later, int needed)
{
    int size = search->finder->technique->size;
    if (needed == 0)
        return holds_smaller_set(search, members) || offer_set(search, members, options);
    while (later) {
        int member = sd_take_bit(&later);
        sd_mask grown = options | search->options[member];
        int count = sd_count_bits(grown);
        search->finder->work += 4;
        /* With fewer than this, the set is locked too soon, or is short of options. */
        int fewest = needed == 1 ? size : size - needed + 2;
        if (count >= fewest && count <= size &&
            !grow_set(search, members | sd_bit(member), grown, later, needed - 1))
            return false;
    }
    return true;
}

static void find_small_sets(const sd_locked_set_search *search)
{
    int size = search->finder->technique->size, count = 0;
    sd_mask narrow = 0;
    for (int member = 0; member < search->finder->board->regions->size; member++) {
        sd_mask second = search->options[member] & (search->options[member] - 1), beyond = second;
        for (int i = 1; i < size; i++)
            beyond &= beyond - 1;
        bool fits = (second != 0) & (beyond == 0);
        narrow |= (sd_mask)fits << member;
        count += fits;
    }
    search->finder->work += 3 * (int64_t)search->finder->board->regions->size;
    if (count >= size)
        grow_set(search, 0, 0, narrow, size);
}

/* The options of the smallest locked set that holds `member`: its own, then those of the members
 * matched to them, and so on. Nothing if that reaches an option that is not matched. */
static sd_mask close_options(const sd_locked_set_search *search, const sd_matching *matching,
                             int member)
{
    sd_mask options = search->options[member], followed = 0;
    while (options != followed && options != matching->columns) {
        if (options & ~matching->columns)
            return 0;
        int option = sd_lowest_bit(options & ~followed);
        followed |= sd_bit(option);
        options |= search->options[matching->row_of[option]];
        search->finder->work += 2;
    }
    return options;
}

/* Large sets would take exponential time that way. Match members to options instead: a set that
 * holds no smaller one is then the closure of each of its members. */
static void find_large_sets(const sd_locked_set_search *search)
{
    sd_matching matching;
    sd_mask closures[SD_MAX_SIZE];
    sd_match(search->options, search->members, &matching);
    for (sd_mask rest = matching.rows; rest; search->finder->work += 10) {
        int member = sd_take_bit(&rest);
        closures[member] = close_options(search, &matching, member);
    }
    for (sd_mask rest = matching.rows; rest;) {
        sd_mask options = closures[sd_lowest_bit(rest)], members = 0;
        for (sd_mask others = rest; others; search->finder->work++) {
            int member = sd_take_bit(&others);
            members |= closures[member] == options ? sd_bit(member) : 0;
        }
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
    if (search->sizes >> (size - 1) == 0 || size >= sd_count_bits(search->members))
        return;
    if (size < SD_LARGE_PATTERN)
        find_small_sets(search);
    else
        find_large_sets(search);
}
