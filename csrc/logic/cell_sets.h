/* Sets of cells, with one bit for each cell. An sd_cells has room for the largest grid, but only
 * the layout's first `peer_words` words are used, which is two for 9x9. A function that makes a set
 * may be given the same set to read. */
#ifndef SD_LOGIC_CELL_SETS_H
#define SD_LOGIC_CELL_SETS_H

#include "../model/clash.h"

typedef uint64_t sd_cells[SD_MAX_CELLS / 64];

static inline bool sd_cells_has(const uint64_t *set, int cell)
{
    return sd_has_bit(set[cell >> 6], cell & 63);
}

static inline void sd_cells_add(uint64_t *set, int cell)
{
    set[cell >> 6] |= sd_bit(cell & 63);
}

static inline void sd_cells_remove(uint64_t *set, int cell)
{
    set[cell >> 6] &= ~sd_bit(cell & 63);
}

static inline void sd_cells_clear(const sd_regions *regions, uint64_t *set)
{
    for (int i = 0; i < regions->peer_words; i++)
        set[i] = 0;
}

/* Makes `set` the cells that are in both, and returns whether there are any. */
static inline bool sd_cells_meet(const sd_regions *regions, uint64_t *set, const uint64_t *a,
                                 const uint64_t *b)
{
    uint64_t any = 0;
    for (int i = 0; i < regions->peer_words; i++)
        any |= set[i] = a[i] & b[i];
    return any != 0;
}

static inline void sd_cells_copy(const sd_regions *regions, uint64_t *set, const uint64_t *other)
{
    sd_cells_meet(regions, set, other, other);
}

/* Adds the cells of `other`. */
static inline void sd_cells_join(const sd_regions *regions, uint64_t *set, const uint64_t *other)
{
    for (int i = 0; i < regions->peer_words; i++)
        set[i] |= other[i];
}

/* Keeps the cells that see `cell`, and returns whether there are any. */
static inline bool sd_cells_keep_peers(const sd_regions *regions, uint64_t *set, int cell)
{
    return sd_cells_meet(regions, set, set, sd_peers_of(regions, cell));
}

/* Whether every cell of `set` is in `other`. */
static inline bool sd_cells_within(const sd_regions *regions, const uint64_t *set,
                                   const uint64_t *other)
{
    uint64_t outside = 0;
    for (int i = 0; i < regions->peer_words; i++)
        outside |= set[i] & ~other[i];
    return outside == 0;
}

static inline bool sd_cells_equal(const sd_regions *regions, const uint64_t *a, const uint64_t *b)
{
    uint64_t difference = 0;
    for (int i = 0; i < regions->peer_words; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

/* The set's first cell from `cell` on, or -1. */
static inline int sd_cells_next(const sd_regions *regions, const uint64_t *set, int cell)
{
    uint64_t wanted = UINT64_MAX << (cell & 63);
    for (int i = cell >> 6; i < regions->peer_words; i++, wanted = UINT64_MAX)
        if (set[i] & wanted)
            return 64 * i + sd_lowest_bit(set[i] & wanted);
    return -1;
}

static inline int sd_cells_count(const sd_regions *regions, const uint64_t *set)
{
    int count = 0;
    for (int i = 0; i < regions->peer_words; i++)
        count += sd_count_bits(set[i]);
    return count;
}

/* Makes `set` the cells of `a` that are not in `b`, and returns whether there are any. */
static inline bool sd_cells_less(const sd_regions *regions, uint64_t *set, const uint64_t *a,
                                 const uint64_t *b)
{
    uint64_t any = 0;
    for (int i = 0; i < regions->peer_words; i++)
        any |= set[i] = a[i] & ~b[i];
    return any != 0;
}

/* Adds the cells at these positions of a list. */
static inline void sd_cells_add_members(uint64_t *set, const uint16_t *members, sd_mask positions)
{
    while (positions)
        sd_cells_add(set, members[sd_take_bit(&positions)]);
}

/* Keeps the cells that see all these positions of a list, and returns whether there are any. */
static inline bool sd_cells_keep_peers_of_members(const sd_regions *regions, uint64_t *set,
                                                  const uint16_t *members, sd_mask positions)
{
    while (positions)
        if (!sd_cells_keep_peers(regions, set, members[sd_take_bit(&positions)]))
            return false;
    return true;
}

/* Adds the cells at these positions of the unit. */
static inline void sd_cells_add_positions(const sd_regions *regions, uint64_t *set, int unit,
                                          sd_mask positions)
{
    sd_cells_add_members(set, sd_unit_cells(regions, unit), positions);
}

/* Which of these positions in a unit are cells of the set. */
static inline sd_mask sd_positions_among(const sd_regions *regions, int unit, sd_mask positions,
                                         const uint64_t *set)
{
    sd_mask among = 0;
    while (positions) {
        int position = sd_take_bit(&positions);
        among |= (sd_mask)sd_cells_has(set, sd_unit_cells(regions, unit)[position]) << position;
    }
    return among;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare. */
#define SD_EACH_CELL(cell, regions, set)                         \
    for (int cell = sd_cells_next(regions, set, 0); (cell) >= 0; \
         (cell) = sd_cells_next(regions, set, (cell) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
