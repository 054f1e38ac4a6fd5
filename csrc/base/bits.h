/* Sets of up to 64 things in one word. */
#ifndef SD_BASE_BITS_H
#define SD_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#define SD_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

static inline uint64_t sd_bit(int index)
{
    return UINT64_C(1) << index;
}

/* The set of just `index` if the condition holds, and otherwise the empty set. It takes no branch.
 */
static inline uint64_t sd_bit_if(bool condition, int index)
{
    return (uint64_t)condition << index;
}

/* The set of 0 to count - 1. */
static inline uint64_t sd_bits_below(int count)
{
    return count >= 64 ? UINT64_MAX : sd_bit(count) - 1;
}

static inline bool sd_has_bit(uint64_t bits, int index)
{
    return (bits >> index & 1) != 0;
}

static inline bool sd_has_several(uint64_t bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline bool sd_has_one(uint64_t bits)
{
    return bits != 0 && !sd_has_several(bits);
}

static inline bool sd_has_two(uint64_t bits)
{
    return sd_has_one(bits & (bits - 1));
}

/* Adds up the bits in pairs, then in fours, then in bytes. It is written out because on baseline
 * x86-64 the compiler's builtin is a slower library call. */
static inline int sd_count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* The smallest member. The set must not be empty. */
static inline int sd_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return sd_count_bits(~bits & (bits - 1));
#endif
}

/* The largest member. The set must not be empty. */
static inline int sd_highest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    for (int shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return sd_count_bits(bits) - 1;
#endif
}

/* Removes and returns the lowest member: `while (bits) use(sd_take_bit(&bits));`. */
static inline int sd_take_bit(uint64_t *bits)
{
    int index = sd_lowest_bit(*bits);
    *bits &= *bits - 1;
    return index;
}

/* Runs the statement that follows with `index` as each member in turn, lowest first. The set is
 * read once, and `break` and `continue` work as in any loop. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare. */
#define SD_EACH_BIT(index, bits) SD_EACH_BIT_FROM(0, index, bits)

/* The same for a set of values, in which bit 0 stands for the value 1. */
#define SD_EACH_VALUE(value, values) SD_EACH_BIT_FROM(1, value, values)

#define SD_EACH_BIT_FROM(first, name, bits)                           \
    for (uint64_t name##_rest = (bits); name##_rest; name##_rest = 0) \
        for (int name; name##_rest && (name = sd_take_bit(&name##_rest) + (first), true);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The member that has `rank` members below it. */
static inline int sd_nth_bit(uint64_t bits, int rank)
{
    while (rank-- > 0)
        bits &= bits - 1;
    return sd_lowest_bit(bits);
}

#endif
