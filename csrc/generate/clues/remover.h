/* Taking clues from a proper puzzle for as long as it stays proper. */
#ifndef SD_GENERATE_REMOVER_H
#define SD_GENERATE_REMOVER_H

#include "singles_board.h"
#include "counter.h"
#include "working_puzzle.h"

typedef struct {
    sd_evidence evidence;
    int aim;   /* it takes no orbit that would put this count of clues out of reach */
    int quota; /* the most orbits to take */
} sd_removal;

typedef struct {
    sd_working_puzzle *puzzle;
    sd_counter *counter;
    sd_removal removal;
    int64_t spent; /* on this removal */

    uint16_t *order; /* of the orbits to try */
    int tried, to_try;

    sd_singles_board kept, singles; /* the clues; and what follows from them */
    sd_orbit_tally tally;           /* of the filled orbits */
    sd_mask *eliminated;
    enum { SD_REMOVER_BETWEEN_ORBITS, SD_REMOVER_AT_CELL, SD_REMOVER_TESTING } stage;
    int orbit, restored; /* how many of the orbit's cells have been shown to follow from the rest */
} sd_remover;

/* The arena fails for want of memory. */
void sd_remover_open(sd_remover *remover, sd_working_puzzle *puzzle, sd_counter *counter,
                     sd_arena *arena);

/* Puts the puzzle's clues in a new order. Those that are not among the `older` go last. */
void sd_remover_shuffle(sd_remover *remover, const uint8_t *older, sd_random *random,
                        int64_t *work);

/* Goes on along the order from where the last removal stopped. */
void sd_remover_start(sd_remover *remover, sd_removal removal, int64_t *work);
sd_progress sd_remover_run(sd_remover *remover, int64_t *work, sd_error *error);

static inline bool sd_remover_has_tried_all(const sd_remover *remover)
{
    return remover->tried == remover->to_try;
}

#endif
