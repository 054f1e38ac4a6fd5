#include "route.h"

#include "../../base/error.h"

/* A step also rests on the filled cells of the rules that it cites. Each is kept as a premise with
 * no options, which stands just where the cell is filled. */
static void add_filled_cells(sd_planner *planner, const sd_placed_rule *rule)
{
    const sd_board *board = planner->scan->board;
    for (int i = 0; i < rule->cell_count; i++)
        if (board->values[rule->cells[i]])
            sd_parts_add(&planner->parts,
                         sd_cell_part(SD_PREMISE, board->regions->size, rule->cells[i], 0));
}

bool sd_plan_step(sd_planner *planner, size_t row, const sd_record *record, sd_brief_step *step,
                  int64_t *work, sd_error *error)
{
    sd_parts *parts = &planner->parts;
    const sd_part *end = record->parts + record->part_count;
    *step = (sd_brief_step){.row = row, .plain_rating = record->rating, .start = parts->count};
    for (const sd_part *part = record->parts; part < end; part++)
        if (part->role <= SD_ELIMINATION)
            sd_parts_add(parts, *part);
    step->conclusions = parts->count - step->start;
    for (const sd_part *part = record->parts; part < end; part++)
        if (part->role == SD_PREMISE || part->role == SD_OPTION)
            sd_parts_add(parts, *part);
        else if (part->role == SD_RULE)
            add_filled_cells(planner, &planner->scan->board->regions->rules[part->unit]);
    step->premise_parts = parts->count - step->start - step->conclusions;
    *work -= 20 + 4 * (int64_t)record->part_count;
    return !parts->failed || sd_fail_memory(error);
}

bool sd_route_add(const sd_planner *planner, sd_route *route, sd_brief_step step, sd_error *error)
{
    sd_brief_step *steps = sd_reserve(planner->context, route->steps, &route->capacity,
                                      route->count + 1, sizeof step, error);
    if (!steps)
        return false;
    route->steps = steps;
    steps[route->count++] = step;
    return true;
}

/* ---- Playing --------------------------------------------------------------------------------- */

void sd_set_board(sd_board *board, const sd_board *from, int64_t *work)
{
    sd_board_copy(board, from);
    *work -= (int64_t)sd_board_bytes(from->regions) / 32;
}

static int64_t work_of_placing(const sd_board *board)
{
    return 8 * (int64_t)board->regions->size;
}

void sd_conclude(sd_board *board, const sd_part *parts, size_t count, int64_t *work)
{
    for (const sd_part *part = parts; part < parts + count; part++) {
        *work -= 2;
        if (part->role <= SD_ELIMINATION && sd_board_has(board, part)) {
            sd_board_apply(board, part, 1);
            *work -= part->role == SD_PLACEMENT ? work_of_placing(board) : 10;
        }
    }
}

static void play_hidden_singles(sd_board *board)
{
    for (int unit = 0; unit < board->regions->unit_count; unit++) {
        SD_EACH_VALUE (value, board->missing[unit] & board->scarce[unit]) {
            sd_mask place = sd_places_of(board, unit, value);
            if (place)
                sd_board_place(board, sd_unit_cells(board->regions, unit)[sd_lowest_bit(place)],
                               value);
        }
    }
}

static void play_naked_singles(sd_board *board)
{
    for (int cell = 0; cell < board->regions->cell_count; cell++)
        if (sd_has_one(board->candidates[cell]))
            sd_board_place(board, cell, sd_first_value(board->candidates[cell]));
}

void sd_play_singles(const sd_planner *planner, sd_board *board, int64_t *work)
{
    for (int before = -1; before != board->empty_count && board->empty_count > 0;) {
        before = board->empty_count;
        if (sd_technique_set_has(planner->techniques, SD_HIDDEN_SINGLE_ROW))
            play_hidden_singles(board);
        if (sd_technique_set_has(planner->techniques, SD_NAKED_SINGLE_ROW))
            play_naked_singles(board);
        *work -= 2 * (int64_t)board->regions->cell_count +
                 (before - board->empty_count) * work_of_placing(board);
    }
}

/* ---- A step in another position -------------------------------------------------------------- */

bool sd_is_still_useful(const sd_planner *planner, const sd_brief_step *step)
{
    for (size_t i = 0; i < step->conclusions; i++)
        if (sd_board_has(planner->scan->board, sd_conclusions_of(planner, step) + i))
            return true;
    return false;
}

static int options_on_board(const sd_board *board, const sd_part *premise)
{
    return sd_count_bits(premise->value
                             ? sd_places_of(board, premise->unit, premise->value)
                             : board->candidates[sd_part_cell(premise, board->regions->size)]);
}

bool sd_premises_stand(const sd_planner *planner, const sd_brief_step *step, int64_t *work)
{
    const sd_board *board = planner->scan->board;
    const sd_part *part = sd_conclusions_of(planner, step) + step->conclusions;
    const sd_part *end = part + step->premise_parts;
    *work -= 3 * (int64_t)step->premise_parts;
    while (part < end) {
        int unlisted = options_on_board(board, part++);
        for (; part < end && part->role == SD_OPTION; part++, unlisted--)
            if (!sd_board_has(board, part))
                return false;
        if (unlisted != 0)
            return false;
    }
    return true;
}

static void seek_in_rows(sd_planner *planner, size_t first, size_t last, bool first_only)
{
    sd_scan *scan = planner->scan;
    sd_scan_restart(scan);
    scan->row = first;
    scan->end_row = last + 1;
    scan->finder.first_only = first_only;
    scan->finder.wanted_count = 0;
    scan->finder.earlier_premise = NULL;
    scan->finder.premises_only = false;
    /* Paths have allowances of their own. */
    scan->costly_spent = 0;
}

void sd_seek_single(sd_planner *planner)
{
    seek_in_rows(planner, SD_HIDDEN_SINGLE_ROW, SD_NAKED_SINGLE_ROW, true);
}

void sd_seek_beyond_singles(sd_planner *planner, bool first_only)
{
    /* The registry is in the order of the techniques' lowest ratings. */
    size_t last = SD_FIRST_ROW_BEYOND_SINGLES;
    while (sd_deduction_at(last + 1) &&
           sd_lowest_rating(sd_deduction_at(last + 1)) <= planner->hardest_rating)
        last++;
    seek_in_rows(planner, SD_FIRST_ROW_BEYOND_SINGLES, last, first_only);
}

void sd_seek_again(sd_planner *planner, const sd_brief_step *step, int good_enough)
{
    /* A ranked method looks everywhere for its one best step. Any other would stop at its first. */
    bool ranked = sd_deduction_at(step->row)->method->traits & SD_RANKED;
    seek_in_rows(planner, step->row, step->row, ranked);
    sd_finder *finder = &planner->scan->finder;
    finder->wanted = sd_conclusions_of(planner, step);
    finder->wanted_count = step->conclusions;
    finder->earlier_premise = step->premise_parts ? finder->wanted + step->conclusions : NULL;
    finder->good_enough = good_enough;
}

sd_progress sd_seek_next(sd_planner *planner, sd_record *record, int64_t *work, sd_error *error)
{
    sd_progress progress;
    do
        progress = sd_scan_next(planner->scan, record, work, error);
    while (progress == SD_YIELDED &&
           (record->rating > planner->hardest_rating ||
            !sd_concludes_wanted(&planner->scan->finder, record->parts, record->part_count)));
    return progress;
}
