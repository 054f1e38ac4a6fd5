/* The complete search: it reaches every solution of a cover exactly once. */
#ifndef SD_SEARCH_GENERAL_TREE_H
#define SD_SEARCH_GENERAL_TREE_H

#include "../../base/random.h"
#include "learner.h"

typedef struct {
    sd_trail trail;
    sd_learner learner;
    sd_arena *arena;
    sd_random *random;    /* or NULL */
    uint32_t floor;       /* the levels up to this one record which solutions have been reached */
    int64_t patience;     /* the work left to plain depth-first search before learning takes over */
    uint32_t *first_open; /* by level: no group before this one is open */
    bool learner_started;
    bool learning;
    bool at_solution;
} sd_tree;

/* The trail's cover must be complete. Returns false for want of memory. */
bool sd_tree_start(sd_tree *tree, sd_random *random, sd_arena *arena, int64_t *work);

/* Makes a known solution the first to be reached. None must have been reached yet. */
void sd_tree_aim(sd_tree *tree, const uint8_t *values, int64_t *work);

/* Takes one short step. SD_YIELDED leaves a solution in the trail's values, and SD_PAUSED means
 * that there is nothing to report yet. The caller must look whether the arena has failed. */
sd_progress sd_tree_step(sd_tree *tree, int64_t *work);

#endif
