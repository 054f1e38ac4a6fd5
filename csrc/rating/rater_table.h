/* The ladder that Sudoku Explainer climbs: the rows in its order, each a way to make one step. */
#ifndef SD_LOGIC_RATING_RATER_TABLE_H
#define SD_LOGIC_RATING_RATER_TABLE_H

#include "../logic/forcing/forcing_search.h"
#include "rater.h"

typedef struct sd_rater_row sd_rater_row;

/* Yields after changing the board, with the rater's `step` set. Done if there is nothing to do. */
typedef sd_progress sd_attempt(sd_rater *rater, const sd_rater_row *row, int64_t *work);

struct sd_rater_row {
    sd_table_row technique; /* the id and the rating, and any finder that it uses */
    sd_attempt *attempt;
    /* The scores so far at which it is worth trying: from the first, and below the second unless
     * that is 0. Steps that cannot raise the score are made in the quickest way. */
    int scores[2];
    const sd_forcing_style *style;
};

struct sd_rater {
    sd_board *board;
    sd_finder finder;
    double max_score;
    size_t row;
    bool begun;           /* the row has paused */
    bool helped;          /* it has changed the board */
    bool too_open;        /* it needs chains, but the board has too many candidates for them */
    void *paused_attempt; /* what it has so far, in the finder's arena */
    struct {
        int rating;
        const char *technique;
    } step, hardest;
    int first_step, first_placement;
};

/* In singles.c. */
sd_attempt sd_rate_last_cells, sd_rate_region_singles, sd_rate_hidden_singles,
    sd_rate_naked_singles;
sd_attempt sd_rate_direct;

/* In static_chains.c and forcing_chains.c. */
sd_attempt sd_rate_static_chains, sd_rate_forcing_chains;

/* Starts the row's finder unless it has begun, and runs it. */
sd_progress sd_rater_find(sd_rater *rater, const sd_rater_row *row, bool first_only, int64_t *work);

/* As sd_graph_of. */
const sd_graph *sd_rater_graph(sd_rater *rater, int64_t *work);

/* Carries out a claim about a candidate of the graph, if the board still has it. */
void sd_rater_apply(sd_rater *rater, const sd_graph *graph, sd_claim claim);

#endif
