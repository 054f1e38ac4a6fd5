/* The complete search: it reaches every solution of a cover exactly once. */
#ifndef SD_SEARCH_GENERAL_TREE_H
#define SD_SEARCH_GENERAL_TREE_H

#include "../../base/random.h"
#include "learner.h"

typedef struct {
    sd_trail trail;
    sd_learner learner;
    sd_arena *arena;
    sd_random *random;        /* or NULL */
    uint32_t floor;           /* the lowest level that learning may go back to; see tree.c */
    int64_t depth_first_work; /* what is left before clause learning takes over */
    uint32_t *first_open;     /* by level: no group before this one is open */
    bool learner_started;
    bool learning;
    bool at_solution;
} sd_tree;

/* The trail's cover must be complete. Returns false for want of memory. */
bool sd_tree_start(sd_tree *tree, sd_random *random, sd_arena *arena, int64_t *work);

/* Steers the search so that a known solution is the first that it finds. It must not have found any
 * yet. */
void sd_tree_aim(sd_tree *tree, const uint8_t *values, int64_t *work);

/* Takes one short step. SD_YIELDED leaves a solution in the trail's values, and SD_PAUSED means
 * that there is nothing to report yet. The caller must look whether the arena has failed. */
sd_progress sd_tree_step(sd_tree *tree, int64_t *work);

#endif
