/* Conflict-driven clause learning: what to decide, what to remember and when to restart. */
#ifndef SD_SEARCH_GENERAL_LEARNER_H
#define SD_SEARCH_GENERAL_LEARNER_H

#include "activity.h"
#include "analysis.h"

typedef struct {
    sd_trail *trail;
    sd_clauses clauses; /* all zeros before the first start */
    sd_activity activity;
    sd_analysis analysis;

    /* Decisions aim for the fullest grid that the search has reached lately, or for a known
     * solution. */
    uint32_t *targets; /* by group: the member placed in that grid, or SD_NO_CANDIDATE */
    uint32_t fullest;  /* the length of its trail */

    uint64_t conflicts, restarts, reductions, forgettings;
    uint64_t next_restart, next_reduction, next_forgetting, next_hall_check; /* in conflicts */
    uint32_t cells_admitted; /* learning starts once every open cell is set up */
    int hall_pairing;        /* the next to check */
} sd_learner;

/* If memory runs out, the arena's `failed` is set. */
void sd_learner_start(sd_learner *learner, sd_trail *trail, sd_arena *arena, int64_t *work);

/* Makes decisions follow a solution for as long as they can. */
void sd_learner_aim(sd_learner *learner, const uint8_t *values, int64_t *work);

/* Once clause learning has started, call this instead of sd_trail_backtrack. */
void sd_learner_backtrack(sd_learner *learner, uint32_t level, int64_t *work);

/* Learns from a conflict above the floor, and jumps back as far as that allows. */
void sd_learner_learn(sd_learner *learner, sd_reason conflict, uint32_t floor, int64_t *work);

/* Makes a decision or does a little housekeeping, when propagation is finished. Returns false if it
 * has gone back to the floor and found that no solution is left there. */
bool sd_learner_advance(sd_learner *learner, uint32_t floor, int64_t *work);

#endif
