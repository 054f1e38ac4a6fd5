/* Looking ahead for a route of few steps, by beam search.
 *
 * It tries every step of a position, plays the singles that follow, and weighs the candidates that
 * are left. The positions with the least freedom make up the next level of the search, and so on
 * until one is full. The number of positions in a level is the width of the beam. */
#ifndef SD_LOGIC_PATHS_LOOKAHEAD_H
#define SD_LOGIC_PATHS_LOOKAHEAD_H

#include "route.h"

/* A position that the search has reached. Number 0 is the planner's start. */
typedef struct {
    size_t parent;
    sd_brief_step step; /* that led here from the parent */
    int freedom;        /* grows with the number of candidates that are left */
    uint64_t hash;      /* of those candidates */
} sd_waypoint;

typedef struct {
    size_t width;
    int64_t allowance;
    sd_waypoint *waypoints; /* level after level */
    size_t count, capacity;
    size_t next_level; /* where the level that is being gathered begins */
    size_t current;    /* the waypoint whose steps are being tried */
    size_t depth;      /* the number of steps that lead to it */
    bool has_route;    /* whether one of its steps has filled the board */
    sd_board *after;   /* the board on which a step is tried */
} sd_lookahead;

bool sd_lookahead_begin(sd_lookahead *self, sd_planner *planner, size_t width, int64_t allowance,
                        int64_t *work, sd_error *error);
void sd_lookahead_close(sd_lookahead *self, const sd_context *context);

/* Makes one move, and returns SD_PAUSED if there are more. It yields each `route` that it
 * finds, and the scan may then be used for other things. It is done when the steps or the allowance
 * of work run out, or when routes would have more than `most_steps`. */
sd_progress sd_lookahead_move(sd_lookahead *self, sd_planner *planner, size_t most_steps,
                              sd_route *route, int64_t *work, sd_error *error);

#endif
