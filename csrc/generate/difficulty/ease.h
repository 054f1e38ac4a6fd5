/* A quick stand-in for the rater among the hardest puzzles: the less soft, the harder. */
#ifndef SD_GENERATE_EASE_H
#define SD_GENERATE_EASE_H

#include "../clues/singles_board.h"

enum { SD_ALL_REFUTED = 10000 }; /* the ease if the first round refutes every wrong candidate */

typedef struct {
    sd_singles_board singles;
    int value;     /* so far */
    int tolerated; /* it stops once the value is above this */
    int rounds_left;
    int share; /* of the value, for a candidate that is gone after one round */
    int next;  /* the first candidate that this round has not supposed */

    /* A candidate is cell * size + value - 1. Each bit of a word is one supposition. */
    uint8_t *standings;
    uint64_t *possible, *forced;
    uint16_t *premises; /* each is a count, and then that many candidates */
    int premises_length;
} sd_ease_estimate;

/* For small layouts only. The arena fails for want of memory. */
void sd_ease_open(sd_ease_estimate *ease, const sd_plain_layout *layout, sd_arena *arena);

/* The clues must have a solution. */
void sd_ease_start(sd_ease_estimate *ease, const uint8_t *clues, int tolerated, int64_t *work);

/* Returns whether it is done. */
bool sd_ease_run(sd_ease_estimate *ease, int64_t *work);

#endif
