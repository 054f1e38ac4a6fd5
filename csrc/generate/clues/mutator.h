/* Changing a puzzle's clues until it is proper. */
#ifndef SD_GENERATE_MUTATOR_H
#define SD_GENERATE_MUTATOR_H

#include "../../search/general.h"
#include "singles_board.h"
#include "counter.h"
#include "working_puzzle.h"

typedef enum {
    SD_TO_MAKE_PROPER, /* a puzzle that has a solution, keeping its number of clues */
    SD_TO_WANDER,      /* from a proper puzzle to another with as many */
    SD_TO_HOP,         /* from a proper puzzle to another in one move, which may add clues */
} sd_mutation_goal;

typedef struct {
    sd_working_puzzle *puzzle;
    sd_counter *counter;
    sd_general *filler;
    sd_random *random;

    sd_mutation_goal purpose;
    sd_working_puzzle trial;
    sd_singles_board singles;
    sd_mask *allowed; /* for the filler */
    enum {
        SD_MUTATOR_MOVING,
        SD_MUTATOR_REFILLING,
        SD_MUTATOR_SWEEPING,
        SD_MUTATOR_COUNTING
    } stage;
    int64_t refill_allowance;

    /* Ambiguity is how far clues are from proper, where it is 1. */
    int ambiguity, least_ambiguity, tolerated, trial_candidates;
    int moves_left, unsolvable_streak;
} sd_mutator;

/* The mutator borrows all of these. The arena fails for want of memory. */
void sd_mutator_open(sd_mutator *mutator, sd_working_puzzle *puzzle, sd_counter *counter,
                     sd_general *filler, sd_random *random, sd_arena *arena);

void sd_mutator_start(sd_mutator *mutator, sd_mutation_goal purpose, int64_t *work);

/* Yields when the puzzle is proper, by the request's evidence, and is done if it gives up. */
sd_progress sd_mutator_run(sd_mutator *mutator, int64_t *work, sd_error *error);

#endif
