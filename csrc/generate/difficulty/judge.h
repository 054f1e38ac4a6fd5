/* How far a proper puzzle is from the difficulty and the technique that were asked for. */
#ifndef SD_GENERATE_JUDGE_H
#define SD_GENERATE_JUDGE_H

#include "../../rating/rater.h"
#include "../../logic/scan.h"
#include "../clues/singles_board.h"
#include "../clues/working_puzzle.h"

typedef enum {
    SD_FITS,
    SD_SHORT_OF_CLUES, /* and otherwise fits */
    SD_NEARLY,         /* it uses the technique, but is too hard or has the wrong score */
    SD_TOO_EASY,
    SD_TOO_HARD,
} sd_fit;

typedef struct {
    sd_fit fit;
    int gap; /* less is closer */
} sd_verdict;

typedef struct {
    const sd_working_puzzle *puzzle;
    sd_singles_board singles;
    enum { SD_JUDGE_IDLE, SD_JUDGE_SWEEPING, SD_JUDGE_EXPLAINING, SD_JUDGE_RATING } stage;

    /* These are made when first needed. The position is the puzzle after its first singles. */
    sd_grid *start, *position;
    sd_rater *rater;

    /* Techniques are counted from 1 along the teaching order, and 0 is none. */
    sd_scan scan;
    size_t hardest;      /* the latest that has been needed */
    size_t preempted_by; /* the latest that was needed where the required one would have done */
    bool probing;        /* whether the required one would do in place of the hardest */
} sd_judge;

/* Takes a zeroed judge. The arena fails for want of memory. */
void sd_judge_open(sd_judge *judge, const sd_working_puzzle *puzzle, sd_arena *arena);
void sd_judge_close(sd_judge *judge);

/* Each run that follows a verdict judges the puzzle anew. */
sd_progress sd_judge_run(sd_judge *judge, sd_verdict *verdict, int64_t *work, sd_error *error);

#endif
