/* Turning a conflict into a clause that prevents it. */
#ifndef SD_SEARCH_GENERAL_ANALYSIS_H
#define SD_SEARCH_GENERAL_ANALYSIS_H

#include "trail.h"

typedef struct {
    /* The learned clause. All its literals are false now. The first is the only one of the current
     * level, and the second is the latest of the others. */
    sd_literal *literals;
    uint32_t length, glue;
    uint32_t jump_level; /* the lowest level at which it makes its first literal hold */

    uint32_t *involved; /* the candidates that had a part in the conflict */
    uint32_t involved_count;

    /* All zeros between conflicts. */
    uint8_t *marks;       /* by candidate */
    uint8_t *level_marks; /* by level */
    uint8_t *group_marks; /* by group */
} sd_analysis;

/* Returns false for want of memory. */
bool sd_analysis_start(sd_analysis *analysis, const sd_cover *cover, sd_arena *arena);

/* The current level must have a reason for all but its decision. */
void sd_analyse(sd_analysis *analysis, const sd_trail *trail, sd_reason conflict, int64_t *work);

#endif
