/* Candidates ranked by their part in recent conflicts: the VSIDS heuristic of Chaff, in integers.
 */
#ifndef SD_SEARCH_GENERAL_ACTIVITY_H
#define SD_SEARCH_GENERAL_ACTIVITY_H

#include "trail.h"

typedef struct {
    uint64_t *scores; /* by candidate */
    uint64_t reward;  /* grows with every conflict, so that older ones count for less */
    uint32_t *heap;   /* every unsettled candidate, and some settled ones; the best is first */
    uint32_t *places; /* by candidate: where it is in the heap, or UINT32_MAX */
    uint32_t heap_size, candidate_count;
} sd_activity;

/* Starts with no candidates. Returns false for want of memory. */
bool sd_activity_start(sd_activity *activity, const sd_cover *cover, sd_arena *arena);

/* Adds the candidates of the next open cell. */
void sd_activity_admit(sd_activity *activity, uint32_t count);

/* Rewards the candidates of one conflict. */
void sd_activity_reward(sd_activity *activity, const uint32_t *candidates, uint32_t count,
                        int64_t *work);

/* Puts back in the heap the candidates of literals that are about to be undone. */
void sd_activity_restore(sd_activity *activity, const sd_literal *literals, uint32_t count,
                         int64_t *work);

/* The best unsettled candidate, or SD_NO_CANDIDATE if finding it takes another call. */
uint32_t sd_activity_best(sd_activity *activity, const sd_trail *trail, int64_t *work);

#endif
