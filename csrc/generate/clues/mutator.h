/* The mutator changes a puzzle's clues at random until it has exactly one solution. Unlike the
 * remover, it keeps to no one full grid, so it can fit a pattern or get by with very few clues. */
#ifndef SD_GENERATE_CLUES_MUTATOR_H
#define SD_GENERATE_CLUES_MUTATOR_H

#include "../../search/general.h"
#include "singles_board.h"
#include "counter.h"
#include "working_puzzle.h"

typedef enum {
    SD_TO_MAKE_PROPER, /* from a puzzle with some solutions to a proper one with as many clues */
    SD_TO_WANDER,      /* from a proper puzzle to another with as many clues */
    SD_TO_JUMP,        /* from a proper puzzle to another in a single move, which may add clues */
} sd_mutation_goal;

typedef struct {
    sd_working_puzzle *puzzle; /* as of the last move that was accepted */
    sd_counter *counter;
    sd_general *filler;
    sd_random *random;

    sd_mutation_goal goal;
    sd_working_puzzle trial;  /* the puzzle after the move in hand */
    sd_singles_board singles; /* the trial's clues, and any singles that have been played */
    sd_mask *allowed;         /* by cell: the values that the filler may use */
    enum {
        SD_MUTATOR_MOVING,
        SD_MUTATOR_REFILLING,
        SD_MUTATOR_SWEEPING,
        SD_MUTATOR_COUNTING
    } stage;
    int64_t refill_allowance;

    /* Ambiguity says how far a puzzle is from proper, and is 1 for a proper one. See mutator.c. */
    int ambiguity, least_ambiguity; /* of `puzzle`; and the least so far */
    int tolerated;                  /* the most with which the trial will be accepted */
    int trial_candidates;           /* how many the trial has left after singles */
    int moves_left;                 /* before it gives up */
    int unsolvable_streak;          /* moves in a row that left no solution */
} sd_mutator;

/* The mutator borrows all of these. If memory runs out, the arena is marked as failed. */
void sd_mutator_open(sd_mutator *mutator, sd_working_puzzle *puzzle, sd_counter *counter,
                     sd_general *filler, sd_random *random, sd_arena *arena);

void sd_mutator_start(sd_mutator *mutator, sd_mutation_goal goal, int64_t *work);

/* Yields when the request's evidence shows the puzzle to be proper. SD_DONE means that it
 * gave up. */
sd_progress sd_mutator_run(sd_mutator *mutator, int64_t *work, sd_error *error);

#endif
