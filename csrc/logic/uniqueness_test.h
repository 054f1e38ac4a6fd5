/* Finding out, within an allowance, whether a grid has exactly one solution. */
#ifndef SD_LOGIC_UNIQUENESS_TEST_H
#define SD_LOGIC_UNIQUENESS_TEST_H

#include "../model/grid.h"
#include "../search/search.h"

/* Start one as {.grid = grid}. */
typedef struct {
    const sd_grid *grid;
    enum { SD_UNASKED, SD_PROPER, SD_IMPROPER, SD_UNDECIDED } verdict;
    /* Of a proper grid: its givens if they are proper alone, and otherwise the grid itself. The
     * fewer constraints this has, the more a technique can make of its uniqueness. */
    const sd_grid *origin;
    sd_search *search;
    int64_t spent;
} sd_uniqueness_test;

/* Done once there is a verdict. */
sd_progress sd_uniqueness_test_run(sd_uniqueness_test *self, int64_t *work, sd_error *error);
void sd_uniqueness_test_close(sd_uniqueness_test *self);

#endif
