/* Looking ahead for a route of few steps, by beam search.
 *
 * It tries every step of a position, plays the singles that follow, and counts the candidates that
 * are left. The positions with the fewest make up the next level of the search, and so on until one
 * is full. The number of positions in a level is the width of the beam. */
#ifndef SD_LOGIC_PATHS_LOOKAHEAD_H
#define SD_LOGIC_PATHS_LOOKAHEAD_H

#include "route.h"

/* A position that the search has reached. Number 0 is the planner's start. */
typedef struct {
    size_t parent;
    sd_brief_step step; /* that led here from the parent */
    int candidates;
    uint64_t hash;
} sd_waypoint;

typedef struct {
    size_t width;
    int64_t allowance;
    sd_waypoint *waypoints; /* level after level */
    size_t count, capacity;
    size_t next_level; /* where the level that is being gathered begins */
    size_t current;    /* the waypoint whose steps are being tried */
    sd_board *after;   /* the board on which a step is tried */
} sd_lookahead;

bool sd_lookahead_begin(sd_lookahead *self, sd_planner *planner, size_t width, int64_t allowance,
                        int64_t *work, sd_error *error);
void sd_lookahead_close(sd_lookahead *self, const sd_context *context);

/* Makes one move, and returns SD_PAUSED if there are more. It yields once it has set `route`, and
 * is done if the steps or the allowance of work ran out first. */
sd_progress sd_lookahead_move(sd_lookahead *self, sd_planner *planner, sd_route *route,
                              int64_t *work, sd_error *error);

#endif
