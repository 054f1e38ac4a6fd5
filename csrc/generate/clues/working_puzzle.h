/* A puzzle that is being made: its clues so far, and a full grid that they belong to. */
#ifndef SD_GENERATE_CLUES_WORKING_PUZZLE_H
#define SD_GENERATE_CLUES_WORKING_PUZZLE_H

#include "../../base/random.h"
#include "../request/request.h"

typedef struct {
    const sd_request *request;
    int clue_count;
    uint8_t *clues, *solution; /* by cell */
} sd_working_puzzle;

/* If memory runs out, the arena is marked as failed. */
void sd_puzzle_open(sd_working_puzzle *puzzle, const sd_request *request, sd_arena *arena);
void sd_puzzle_copy(sd_working_puzzle *puzzle, const sd_working_puzzle *source);
bool sd_puzzle_has_same_clues(const sd_working_puzzle *puzzle, const sd_working_puzzle *other);

/* Copies the solution into the clues: only the pattern's cells if the request has a pattern. */
void sd_puzzle_reveal(sd_working_puzzle *puzzle);

/* Fills an orbit from the solution, or empties it. */
void sd_puzzle_set_orbit(sd_working_puzzle *puzzle, int orbit, bool filled);

/* A random orbit that is filled or empty, as asked, and has from `smallest` to `largest` cells. -1
 * if there is none. */
int sd_puzzle_pick_orbit(const sd_working_puzzle *puzzle, bool filled, int smallest, int largest,
                         sd_random *random);

#endif
