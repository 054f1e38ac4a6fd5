/* Walking from a proper puzzle to ones that may be among the very hardest. */
#ifndef SD_GENERATE_HARDENER_H
#define SD_GENERATE_HARDENER_H

#include "../clues/remover.h"
#include "ease.h"
#include "../clues/mutator.h"

typedef struct {
    sd_mutator *mutator; /* its puzzle is the one that changes */
    sd_remover *remover;
    sd_ease_estimate ease;
    sd_working_puzzle current; /* where the walk stands */
    enum {
        SD_HARDENER_LEAVING,
        SD_HARDENER_HOPPING,
        SD_HARDENER_REMOVAL,
        SD_HARDENER_WEIGHING
    } stage;
    int aim; /* a count of clues */
    int current_ease, least_ease;
} sd_hardener;

/* Whether a request is beyond what removal and the judge can find by themselves. */
bool sd_hardener_is_needed(const sd_request *request);

/* The hardener borrows the mutator and the remover. The arena fails for want of memory. */
void sd_hardener_open(sd_hardener *hardener, sd_mutator *mutator, sd_remover *remover,
                      sd_arena *arena);

/* The puzzle must be proper. */
void sd_hardener_start(sd_hardener *hardener, int aim, int64_t *work);

/* Yields each time that the puzzle is worth judging, and is done at a dead end. */
sd_progress sd_hardener_run(sd_hardener *hardener, int64_t *work, sd_error *error);

#endif
