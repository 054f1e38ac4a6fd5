/* The hardener walks from a proper puzzle to others that may be among the very hardest. */
#ifndef SD_GENERATE_DIFFICULTY_HARDENER_H
#define SD_GENERATE_DIFFICULTY_HARDENER_H

#include "../clues/remover.h"
#include "ease.h"
#include "../clues/mutator.h"

typedef struct {
    sd_mutator *mutator; /* its puzzle is the one that changes */
    sd_remover *remover;
    sd_ease_estimate ease;
    sd_working_puzzle current; /* the last puzzle that was accepted */
    enum {
        SD_HARDENER_AT_REST,
        SD_HARDENER_JUMPING,
        SD_HARDENER_REMOVING,
        SD_HARDENER_ESTIMATING
    } stage;
    int aim;                      /* the number of clues at which the remover stops */
    int current_ease, least_ease; /* of `current`; and the least so far */
} sd_hardener;

/* Whether the request is for puzzles too hard for the generator's ordinary climb to find. */
bool sd_hardener_is_needed(const sd_request *request);

/* The hardener borrows the mutator and the remover. If memory runs out, the arena is marked as
 * failed. */
void sd_hardener_open(sd_hardener *hardener, sd_mutator *mutator, sd_remover *remover,
                      sd_arena *arena);

/* The puzzle must be proper. */
void sd_hardener_start(sd_hardener *hardener, int aim, int64_t *work);

/* Yields each time that the puzzle is worth judging. SD_DONE means that it found no way on. */
sd_progress sd_hardener_run(sd_hardener *hardener, int64_t *work, sd_error *error);

#endif
