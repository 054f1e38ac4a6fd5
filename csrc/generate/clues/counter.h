/* Counting solutions for the generator. A seed must give the same puzzle on every CPU, so the count
 * and the effort that it is charged must be the same on all of them too. */
#ifndef SD_GENERATE_CLUES_COUNTER_H
#define SD_GENERATE_CLUES_COUNTER_H

#include "../../search/search.h"

typedef struct {
    sd_search *search;
    bool on_kernel;    /* it uses the vector kernel for classic puzzles */
    uint64_t limit;    /* the number of solutions to stop at */
    int64_t allowance; /* the work that it may still do before it gives up */
    bool decided;      /* once it is done: it did not give up */

    /* The kernel's work differs from one CPU to another, so a request's effort pays for it at a
     * flat rate. This is the work that was charged beyond that rate, for the generator
     * to refund. */
    int64_t overcharge;
} sd_counter;

bool sd_counter_open(sd_counter *counter, const sd_regions *regions, sd_error *error);
void sd_counter_close(sd_counter *counter);

/* Takes a puzzle as sd_search_start does. On a classic puzzle it never gives up, whatever the
 * allowance, because the point at which it did so would depend on the CPU. */
void sd_counter_start(sd_counter *counter, const uint8_t *values, const sd_mask *eliminated,
                      uint64_t limit, int64_t allowance);
sd_progress sd_counter_run(sd_counter *counter, int64_t *work, sd_error *error);

/* Enough to decide all but the hardest questions about a puzzle of this size. */
int64_t sd_counter_usual_allowance(const sd_regions *regions);

#endif
