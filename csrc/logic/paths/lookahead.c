#include "lookahead.h"

static bool add_waypoint(sd_lookahead *self, const sd_planner *planner, sd_error *error)
{
    sd_waypoint *waypoints = sd_reserve(planner->context, self->waypoints, &self->capacity,
                                        self->count + 1, sizeof *waypoints, error);
    if (!waypoints)
        return false;
    self->waypoints = waypoints;
    waypoints[self->count++] = (sd_waypoint){0};
    return true;
}

/* Sets the scan's board to the current waypoint, and starts to look for all its steps. */
static void visit_waypoint(const sd_lookahead *self, sd_planner *planner, int64_t *work)
{
    sd_board *board = planner->scan->board;
    sd_set_board(board, planner->start, work);
    for (size_t at = self->current; at > 0; at = self->waypoints[at].parent) {
        const sd_brief_step *step = &self->waypoints[at].step;
        sd_conclude(board, sd_conclusions_of(planner, step), step->conclusions, work);
    }
    sd_play_singles(planner, board, work);
    sd_seek_beyond_singles(planner, false);
}

bool sd_lookahead_begin(sd_lookahead *self, sd_planner *planner, size_t width, int64_t allowance,
                        int64_t *work, sd_error *error)
{
    self->width = width;
    self->allowance = allowance;
    self->count = self->current = 0;
    self->next_level = 1;
    self->depth = 0;
    self->has_route = false;
    if (!self->after)
        self->after = sd_board_blank(planner->start->regions, error);
    if (!self->after || !add_waypoint(self, planner, error))
        return false;
    visit_waypoint(self, planner, work);
    return true;
}

void sd_lookahead_close(sd_lookahead *self, const sd_context *context)
{
    sd_free(context, self->waypoints);
    sd_free(context, self->after);
}

/* Ten times the base-2 logarithm of a count of candidates, roughly. Added over the cells, this
 * measures how many ways are left to fill the grid. So it counts for more to go from three
 * candidates to two than from six to five. */
static int freedom_of(int candidates)
{
    static const uint8_t tenths[] = {0, 0, 10, 16, 20, 23, 26, 28, 30};
    return candidates < (int)SD_LENGTH(tenths) ? tenths[candidates] : 22 + candidates;
}

static sd_waypoint waypoint_of(const sd_board *board, size_t parent, int64_t *work)
{
    sd_waypoint waypoint = {.parent = parent};
    for (int cell = 0; cell < board->regions->cell_count; cell++) {
        waypoint.freedom += freedom_of(sd_count_bits(board->candidates[cell]));
        waypoint.hash = (waypoint.hash ^ board->candidates[cell]) * UINT64_C(0x9e3779b97f4a7c15);
        waypoint.hash ^= waypoint.hash >> 32;
    }
    *work -= 3 * (int64_t)board->regions->cell_count;
    return waypoint;
}

/* Where the waypoint goes in the next level: in a free place, or in that of the worst. It is 0 if
 * the waypoint is there already or is no better. So of two equal steps, the simpler is kept. */
static size_t place_in_level(const sd_lookahead *self, const sd_waypoint *waypoint)
{
    size_t worst = self->next_level;
    for (size_t i = self->next_level; i < self->count; i++) {
        if (self->waypoints[i].hash == waypoint->hash)
            return 0;
        if (self->waypoints[i].freedom >= self->waypoints[worst].freedom)
            worst = i;
    }
    if (self->count - self->next_level < self->width)
        return self->count;
    return waypoint->freedom < self->waypoints[worst].freedom ? worst : 0;
}

static bool retrace_route(const sd_lookahead *self, sd_planner *planner, const sd_record *last,
                          sd_route *route, int64_t *work, sd_error *error)
{
    route->count = 0;
    sd_brief_step ending;
    if (!sd_plan_step(planner, planner->scan->row, last, &ending, work, error) ||
        !sd_route_add(planner, route, ending, error))
        return false;
    for (size_t at = self->current; at > 0; at = self->waypoints[at].parent)
        if (!sd_route_add(planner, route, self->waypoints[at].step, error))
            return false;
    /* That listed the steps from last to first. */
    for (size_t i = 0; i < route->count / 2; i++) {
        sd_brief_step step = route->steps[i];
        route->steps[i] = route->steps[route->count - 1 - i];
        route->steps[route->count - 1 - i] = step;
    }
    return true;
}

static sd_progress weigh_step(sd_lookahead *self, sd_planner *planner, const sd_record *record,
                              sd_route *route, int64_t *work, sd_error *error)
{
    sd_set_board(self->after, planner->scan->board, work);
    sd_conclude(self->after, record->parts, record->part_count, work);
    sd_play_singles(planner, self->after, work);
    if (self->after->empty_count == 0) {
        self->has_route = true;
        return retrace_route(self, planner, record, route, work, error) ? SD_YIELDED : SD_FAILED;
    }
    sd_waypoint waypoint = waypoint_of(self->after, self->current, work);
    size_t place = place_in_level(self, &waypoint);
    *work -= 2 * (int64_t)(self->count - self->next_level);
    if (place == 0)
        return SD_PAUSED;
    if (!sd_plan_step(planner, planner->scan->row, record, &waypoint.step, work, error) ||
        (place == self->count && !add_waypoint(self, planner, error)))
        return SD_FAILED;
    self->waypoints[place] = waypoint;
    return SD_PAUSED;
}

static sd_progress go_to_next_waypoint(sd_lookahead *self, sd_planner *planner, size_t most_steps,
                                       int64_t *work)
{
    if (++self->current == self->next_level) {
        self->next_level = self->count;
        self->depth++;
    }
    self->has_route = false;
    if (self->current == self->count || self->depth >= most_steps || self->allowance <= 0)
        return SD_DONE;
    visit_waypoint(self, planner, work);
    return SD_PAUSED;
}

sd_progress sd_lookahead_move(sd_lookahead *self, sd_planner *planner, size_t most_steps,
                              sd_route *route, int64_t *work, sd_error *error)
{
    int64_t before = *work;
    sd_record record;
    sd_progress progress = self->has_route ? SD_DONE : sd_seek_next(planner, &record, work, error);
    self->allowance -= before - *work;
    before = *work;
    if (progress == SD_YIELDED)
        progress = weigh_step(self, planner, &record, route, work, error);
    else if (progress == SD_DONE)
        progress = go_to_next_waypoint(self, planner, most_steps, work);
    self->allowance -= before - *work;
    return progress;
}
