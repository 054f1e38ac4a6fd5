/* Local search for one solution. It cannot prove that there is none. But on a large grid that has
 * many solutions, it finds one far sooner than a tree search does. */
#ifndef SD_SEARCH_GENERAL_WALK_H
#define SD_SEARCH_GENERAL_WALK_H

#include "../../base/random.h"
#include "cover.h"

typedef struct {
    const sd_plain_layout *layout; /* the walk knows of no clash but those within a group */
    const sd_cover *cover;
    sd_random random;
    uint32_t *owners;      /* by group: its placed member, or SD_NO_CANDIDATE */
    uint32_t *holes;       /* the groups that have none */
    uint32_t *hole_places; /* by group: where it is among the holes */
    uint32_t hole_count;
    uint32_t *evictions; /* by candidate: the move at which it was last evicted */
    uint32_t moves;
    uint32_t noise_levels_tried;
    uint64_t moves_at_level; /* left to make at this noise level */
} sd_walk;

/* Returns false for want of memory. */
bool sd_walk_start(sd_walk *walk, const sd_plain_layout *layout, const sd_cover *cover,
                   sd_random random, sd_arena *arena, int64_t *work);

/* Makes a few moves. If they reach a solution, writes its `values` by cell and returns true. */
bool sd_walk_step(sd_walk *walk, uint8_t *values, int64_t *work);

#endif
