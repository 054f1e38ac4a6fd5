/* What singles leave of a puzzle, as an exact cover problem.
 *
 * A candidate is a value that an open cell allows. A group is the candidates of one cell, or those
 * for one value in one unit. A solution places exactly one member of every group. If the
 * layout has extra peers, it must also keep those different, which no group says. */
#ifndef SD_SEARCH_GENERAL_COVER_H
#define SD_SEARCH_GENERAL_COVER_H

#include "../../model/clash.h"
#include "../../base/arena.h"

#define SD_NO_CANDIDATE UINT32_MAX

/* Says that a candidate is in a group, and where: the group times 64, plus its index in the
 * group. */
typedef uint32_t sd_group_membership;

typedef struct {
    uint16_t cell;
    uint8_t value; /* from 1 */
} sd_cover_candidate;

typedef struct {
    const sd_regions *regions;
    const sd_mask *allowed;
    uint32_t candidate_count;
    uint32_t group_count;
    uint32_t open_count; /* of cells; their groups come first */
    int steps_done;

    /* Each `first_` array has one more item at the end. */
    uint32_t *first_candidate; /* by cell */
    sd_cover_candidate *candidates;
    uint32_t *first_membership;       /* by candidate */
    sd_group_membership *memberships; /* the cell's group, then its units' in order */
    uint32_t *first_member;           /* by group */
    uint32_t *members;
} sd_cover;

/* `allowed` is borrowed, and singles must have nothing left to remove from it. Returns false for
 * want of memory. */
bool sd_cover_start(sd_cover *cover, const sd_regions *regions, const sd_mask *allowed,
                    sd_arena *arena, int64_t *work);

/* Encodes a little more, and returns whether the cover is complete. */
bool sd_cover_step(sd_cover *cover, int64_t *work);

/* The candidate for a value in a cell, or SD_NO_CANDIDATE if singles left none. */
uint32_t sd_cover_find(const sd_cover *cover, int cell, int value);

static inline uint32_t sd_group_of(sd_group_membership membership)
{
    return membership / 64;
}

static inline uint64_t sd_member_bit(sd_group_membership membership)
{
    return sd_bit((int)(membership % 64));
}

static inline const sd_group_membership *sd_group_memberships_begin(const sd_cover *cover,
                                                                    uint32_t candidate)
{
    return cover->memberships + cover->first_membership[candidate];
}

static inline const sd_group_membership *sd_group_memberships_end(const sd_cover *cover,
                                                                  uint32_t candidate)
{
    return cover->memberships + cover->first_membership[candidate + 1];
}

static inline const uint32_t *sd_members(const sd_cover *cover, uint32_t group)
{
    return cover->members + cover->first_member[group];
}

static inline int sd_member_count(const sd_cover *cover, uint32_t group)
{
    return (int)(cover->first_member[group + 1] - cover->first_member[group]);
}

#endif
