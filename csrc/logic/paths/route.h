/* A route is a way from one position to the solution, in brief. It lists only the steps beyond
 * singles, and of each it keeps only the conclusions and the premises. Singles are left out because
 * they lead to the same position in any order. */
#ifndef SD_LOGIC_PATHS_ROUTE_H
#define SD_LOGIC_PATHS_ROUTE_H

#include "../scan.h"

typedef struct {
    size_t row;           /* its technique's index in the registry */
    int plain_rating;     /* that it had when it was first found, in tenths */
    size_t start;         /* where its parts lie in the planner's list */
    size_t conclusions;   /* how many of them are conclusions; these come first */
    size_t premise_parts; /* how many follow those */
} sd_brief_step;

typedef struct {
    sd_brief_step *steps;
    size_t count, capacity;
} sd_route;

/* What all the routes from one position share. */
typedef struct {
    const sd_context *context;
    sd_scan *scan;               /* borrowed; routes are tried on its board */
    sd_technique_set techniques; /* those that the user allows */
    sd_board *start;
    sd_parts parts;
    int hardest_rating; /* no step may rate higher */
} sd_planner;

/* The registry begins with the two kinds of single. */
enum { SD_HIDDEN_SINGLE_ROW, SD_NAKED_SINGLE_ROW, SD_FIRST_ROW_BEYOND_SINGLES };

/* The step must have been found on the scan's board as it now stands. */
bool sd_plan_step(sd_planner *planner, size_t row, const sd_record *record, sd_brief_step *step,
                  int64_t *work, sd_error *error);
bool sd_route_add(const sd_planner *planner, sd_route *route, sd_brief_step step, sd_error *error);

static inline void sd_route_swap(sd_route *route, sd_route *other)
{
    sd_route kept = *route;
    *route = *other;
    *other = kept;
}

static inline const sd_part *sd_conclusions_of(const sd_planner *planner, const sd_brief_step *step)
{
    return planner->parts.items + step->start;
}

/* Overwrites one board with another of the same layout. */
void sd_set_board(sd_board *board, const sd_board *from, int64_t *work);

/* Carries out those of the parts that are conclusions, unless the board has them already. */
void sd_conclude(sd_board *board, const sd_part *parts, size_t count, int64_t *work);

/* Plays singles, of the kinds that are allowed, until there are none. */
void sd_play_singles(const sd_planner *planner, sd_board *board, int64_t *work);

/* Whether the step would still change the scan's board. */
bool sd_is_still_useful(const sd_planner *planner, const sd_brief_step *step);

/* Whether each of its premises has just the same options on the scan's board. */
bool sd_premises_stand(const sd_planner *planner, const sd_brief_step *step, int64_t *work);

/* Each of these starts a search of the scan's board. The first two look for singles, and for
 * any other step. The third looks for a step of the same technique that concludes all that this one
 * still would, and may settle for any that is rated `good_enough` or lower. The planner's list of
 * parts must not grow while that search runs. */
void sd_seek_single(sd_planner *planner);
void sd_seek_beyond_singles(sd_planner *planner, bool first_only);
void sd_seek_again(sd_planner *planner, const sd_brief_step *step, int good_enough);

/* As sd_scan_next, for the steps that are sought and are not too hard. */
sd_progress sd_seek_next(sd_planner *planner, sd_record *record, int64_t *work, sd_error *error);

#endif
