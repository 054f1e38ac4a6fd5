/* A quick estimate of how easy a very hard puzzle is, for where the rater is too slow. The lower a
 * puzzle's ease, the higher its score tends to be. */
#ifndef SD_GENERATE_DIFFICULTY_EASE_H
#define SD_GENERATE_DIFFICULTY_EASE_H

#include "../clues/singles_board.h"

enum { SD_ALL_REFUTED = 10000 }; /* the ease if the first round refutes every wrong candidate */

typedef struct {
    sd_singles_board singles;
    int value;     /* the ease so far, which only grows */
    int tolerated; /* it stops early once the value is above this */
    int rounds_left;
    int share; /* what a refuted candidate adds to the value, for each round that is left */
    int next;  /* the first candidate that this round has not supposed */

    /* By candidate, numbered cell * size + value - 1. Each bit of a word is one supposition. */
    uint8_t *standings;
    uint64_t *possible; /* the suppositions under which it is not ruled out */
    uint64_t *forced;   /* those under which it is true */

    /* Lists of candidates of which exactly one is true, end to end. Each starts with its length. */
    uint16_t *constraints;
    int constraints_length;
} sd_ease_estimate;

/* For small layouts only. If memory runs out, the arena is marked as failed. */
void sd_ease_open(sd_ease_estimate *ease, const sd_plain_layout *layout, sd_arena *arena);

/* The clues must have a solution. */
void sd_ease_start(sd_ease_estimate *ease, const uint8_t *clues, int tolerated, int64_t *work);

/* Returns whether it is done. */
bool sd_ease_run(sd_ease_estimate *ease, int64_t *work);

#endif
