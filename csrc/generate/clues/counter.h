/* Counting solutions for the generator, whose effort must be the same on every CPU path. */
#ifndef SD_GENERATE_COUNTER_H
#define SD_GENERATE_COUNTER_H

#include "../../search/search.h"

typedef struct {
    sd_search *search;
    bool on_kernel;
    bool decided; /* when it is done: whether it ended within its allowance */
    uint64_t limit;
    int64_t allowance;

    /* A kernel's work may differ between paths, so as effort it counts at a flat rate. This is the
     * work that has been charged beyond that rate, for the owner to take back. */
    int64_t overcharge;
} sd_counter;

bool sd_counter_open(sd_counter *counter, const sd_regions *regions, sd_error *error);
void sd_counter_close(sd_counter *counter);

/* Starts as sd_search_start does. A classic puzzle is always decided, whatever the allowance. */
void sd_counter_start(sd_counter *counter, const uint8_t *values, const sd_mask *eliminated,
                      uint64_t limit, int64_t allowance);
sd_progress sd_counter_run(sd_counter *counter, int64_t *work, sd_error *error);

/* Enough to decide all but the hardest questions about a puzzle of this size. */
int64_t sd_counter_usual_allowance(const sd_regions *regions);

#endif
