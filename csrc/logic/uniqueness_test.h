/* Finding out, within an allowance, whether a grid has exactly one solution. */
#ifndef SD_LOGIC_UNIQUENESS_TEST_H
#define SD_LOGIC_UNIQUENESS_TEST_H

#include "../model/grid.h"
#include "../search/search.h"

/* Start one as {.grid = grid}. */
typedef struct {
    const sd_grid *grid;
    enum { SD_UNASKED, SD_PROPER, SD_IMPROPER, SD_UNDECIDED } verdict;
    /* Once the verdict is SD_PROPER, this is the grid that was shown to have one solution. That is
     * the givens alone if they are enough, and otherwise the grid with its entries and
     * eliminations. The givens are better, because a deadly pattern may use only cells that the
     * origin leaves open. */
    const sd_grid *origin;
    sd_search *search;
    int64_t spent;
} sd_uniqueness_test;

/* Searches further, and is done once there is a verdict. */
sd_progress sd_uniqueness_test_run(sd_uniqueness_test *self, int64_t *work, sd_error *error);
void sd_uniqueness_test_close(sd_uniqueness_test *self);

#endif
