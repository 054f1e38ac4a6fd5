/* A puzzle in the making. */
#ifndef SD_GENERATE_WORKING_PUZZLE_H
#define SD_GENERATE_WORKING_PUZZLE_H

#include "../../base/random.h"
#include "../request/request.h"

typedef struct {
    const sd_request *request;
    int clue_count;
    uint8_t *clues, *solution; /* by cell */
} sd_working_puzzle;

/* The arena fails for want of memory. */
void sd_puzzle_open(sd_working_puzzle *puzzle, const sd_request *request, sd_arena *arena);
void sd_puzzle_copy(sd_working_puzzle *puzzle, const sd_working_puzzle *source);
bool sd_puzzle_has_same_clues(const sd_working_puzzle *puzzle, const sd_working_puzzle *other);

/* Makes clues of the solution: of the pattern's cells if there is one, and otherwise of all. */
void sd_puzzle_reveal(sd_working_puzzle *puzzle);

/* Fills an orbit from the solution, or empties it. */
void sd_puzzle_set_orbit(sd_working_puzzle *puzzle, int orbit, bool filled);

/* A random orbit that is filled or empty, with a size in the range; or -1 if there is none. */
int sd_puzzle_pick_orbit(const sd_working_puzzle *puzzle, bool filled, int smallest, int largest,
                         sd_random *random);

#endif
