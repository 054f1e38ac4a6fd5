/* Making one puzzle after another for a request. */
#ifndef SD_GENERATE_GENERATOR_H
#define SD_GENERATE_GENERATOR_H

#include "clues/remover.h"
#include "difficulty/hardener.h"
#include "difficulty/judge.h"
#include "clues/mutator.h"

typedef struct sd_generator sd_generator;

/* A stage runs until the work is spent or it has named the next stage. The last one is done. */
typedef sd_progress sd_generator_stage(sd_generator *generator, int64_t *work, sd_error *error);

struct sd_generator {
    const sd_request *request;
    sd_general *filler;
    sd_counter counter;
    sd_remover remover;
    sd_mutator mutator;
    sd_hardener hardener;
    sd_judge judge;
    sd_working_puzzle puzzle, best;

    /* Of the puzzle in hand. */
    sd_generator_stage *stage;
    sd_random random;
    int64_t effort_left;
    int draws;
    bool has_filled; /* so the layout has a solution */

    /* Of the draw in hand. */
    int aim;      /* a count of clues */
    bool mutated; /* removal could not reach it */
    bool has_best;
    sd_verdict verdict; /* on the best */
    int stride;         /* how many orbits the next descent takes */
    int idle_moves;     /* since the best last got closer */
};

/* Takes a zeroed generator, which sd_generator_close then frees whether or not this succeeded. */
bool sd_generator_open(sd_generator *generator, const sd_request *request, sd_arena *arena,
                       sd_error *error);
void sd_generator_close(sd_generator *generator);

/* The puzzle depends on nothing but the request and `random`. When it is done, it is the puzzle. */
void sd_generator_start(sd_generator *generator, sd_random random);
sd_progress sd_generator_run(sd_generator *generator, int64_t *work, sd_error *error);

#endif
