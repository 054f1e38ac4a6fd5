/* The rating procedure of Sudoku Explainer 1.2.1: take one step by the lowest row that has any,
 * and start again. The score is the hardest step's rating.
 *
 * Up to XYZ-Wings, no step spoils another, so their order cannot change the score. Those rows take
 * whatever steps come to hand. Above, which step is taken matters, and the rows choose as it does.
 */
#include "../base/error.h"
#include "../logic/patterns/deadly.h"
#include "../logic/techniques/methods.h"
#include "rater_table.h"

#include <math.h>

enum { STUCK_RATING = 200 };

sd_progress sd_rater_find(sd_rater *rater, const sd_rater_row *row, bool first_only, int64_t *work)
{
    if (!rater->begun) {
        rater->finder.first_only = first_only;
        sd_finder_begin(&rater->finder, &row->technique);
    }
    rater->begun = true;
    return sd_finder_run(&rater->finder, work);
}

const sd_graph *sd_rater_graph(sd_rater *rater, int64_t *work)
{
    rater->finder.work = 0;
    const sd_graph *graph = sd_graph_of(&rater->finder);
    *work -= rater->finder.work;
    rater->too_open = !graph && !rater->finder.arena.failed;
    return graph;
}

void sd_rater_apply(sd_rater *rater, const sd_graph *graph, sd_claim claim)
{
    int cell = graph->cells[claim.candidate], value = graph->values[claim.candidate];
    if (rater->board->candidates[cell] & sd_value_bit(value))
        (claim.state == SD_ON ? sd_board_place : sd_board_eliminate)(rater->board, cell, value);
}

static sd_progress take_first(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_progress progress = sd_rater_find(rater, row, true, work);
    if (progress == SD_YIELDED) {
        sd_record record = sd_finder_record(&rater->finder, 0);
        sd_board_apply(rater->board, record.parts, record.part_count);
        rater->step.rating = record.rating;
    }
    return progress;
}

/* One pass over the board. What it finds at one cursor position may overlap, which does no harm. */
static sd_progress take_all(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_progress progress;
    rater->helped &= rater->begun;
    while ((progress = sd_rater_find(rater, row, false, work)) == SD_YIELDED) {
        sd_board_apply(rater->board, rater->finder.parts.items, rater->finder.parts.count);
        rater->helped = true;
    }
    return progress == SD_DONE && rater->helped ? SD_YIELDED : progress;
}

/* The scale has rectangles and longer loops on one row. */
static sd_progress take_loop(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_progress progress = take_first(rater, row, work);
    if (progress == SD_YIELDED) {
        sd_record record = sd_finder_record(&rater->finder, 0);
        int cells = 0;
        for (size_t i = 0; i < record.part_count; i++)
            cells += record.parts[i].role == SD_DEADLY_CELL;
        rater->step.technique = cells > 4 ? "unique_loop" : "unique_rectangle";
    }
    return progress;
}

/* clang-format off */
#define EVERY_WAY .dynamic = true, .refutes_on = true, .refutes_off = true, \
                  .cell_cases = true, .unit_cases = true, .either_way = true

static const sd_forcing_style
    SE_STATIC   = {.refutes_on = true},
    SE_NISHIO   = {.one_value = true, .dynamic = true, .refutes_on = true, .refutes_off = true},
    SE_CASES    = {.cell_cases = true, .unit_cases = true},
    SE_DYNAMIC  = {EVERY_WAY},
    SE_INNER    = {.dynamic = true, .refutes_on = true, .cell_cases = true, .unit_cases = true},
    SE_PLUS     = {EVERY_WAY, .patterns = true},
    SE_NESTED_2 = {EVERY_WAY, .patterns = true, .inner = {&SE_STATIC}},
    SE_NESTED_3 = {EVERY_WAY, .patterns = true, .inner = {&SE_STATIC, &SE_CASES}},
    SE_NESTED_4 = {EVERY_WAY, .patterns = true, .inner = {&SE_INNER}},
    SE_NESTED_5 = {EVERY_WAY, .patterns = true, .inner = {&SE_INNER, &SE_NESTED_2}};

#define ROW(id_, rating_, method, size) {{.id = (id_), .rating = (rating_)}, method, size, 0}

static const sd_rater_row RATER_TABLE[] = {
    {ROW("hidden_single",  1.0, NULL, 0),                 sd_rate_last_cells,     {0, 15}, NULL},
    {ROW("hidden_single",  1.2, NULL, 0),                 sd_rate_region_singles, {0, 15}, NULL},
    {ROW("hidden_single",  1.5, NULL, 0),                 sd_rate_hidden_singles, {0}, NULL},
    {ROW("naked_single",   2.3, NULL, 0),                 sd_rate_naked_singles,  {23, 0}, NULL},
    {ROW("pointing",       2.6, &sd_pointing, 1),         take_all,               {26, 0}, NULL},
    {ROW("claiming",       2.8, &sd_claiming, 1),         take_all,               {28, 0}, NULL},
    {ROW("pointing",       1.7, &sd_pointing, 1),         sd_rate_direct,         {0, 26}, NULL},
    {ROW("claiming",       1.9, &sd_claiming, 1),         sd_rate_direct,         {0, 28}, NULL},
    {ROW("hidden_pair",    2.0, &sd_hidden_subsets, 2),   sd_rate_direct,         {0, 34}, NULL},
    {ROW("naked_single",   2.3, NULL, 0),                 sd_rate_naked_singles,  {0, 23}, NULL},
    {ROW("hidden_triple",  2.5, &sd_hidden_subsets, 3),   sd_rate_direct,         {0, 40}, NULL},
    {ROW("pointing",       2.6, &sd_pointing, 1),         take_all,               {0, 26}, NULL},
    {ROW("claiming",       2.8, &sd_claiming, 1),         take_all,               {0, 28}, NULL},
    {ROW("naked_pair",     3.0, &sd_naked_subsets, 2),    take_all,               {0}, NULL},
    {ROW("x_wing",         3.2, &sd_basic_fish, 2),       take_all,               {0}, NULL},
    {ROW("hidden_pair",    3.4, &sd_hidden_subsets, 2),   take_all,               {0}, NULL},
    {ROW("naked_triple",   3.6, &sd_naked_subsets, 3),    take_all,               {0}, NULL},
    {ROW("swordfish",      3.8, &sd_basic_fish, 3),       take_all,               {0}, NULL},
    {ROW("hidden_triple",  4.0, &sd_hidden_subsets, 3),   take_all,               {0}, NULL},
    {ROW("xy_wing",        4.2, &sd_xy_wings, 3),         take_first,             {0}, NULL},
    {ROW("xyz_wing",       4.4, &sd_full_wings, 3),       take_first,             {0}, NULL},
    {ROW("unique_loop",    4.5, &sd_unique_loops, 4),     take_loop,              {0}, NULL},
    {ROW("naked_quad",     5.0, &sd_naked_subsets, 4),    take_first,             {0}, NULL},
    {ROW("jellyfish",      5.2, &sd_basic_fish, 4),       take_first,             {0}, NULL},
    {ROW("hidden_quad",    5.4, &sd_hidden_subsets, 4),   take_first,             {0}, NULL},
    {ROW("bug",            5.6, &sd_bugs, 0),             take_first,             {0}, NULL},
    {ROW("aligned_pair_exclusion",  6.2, &sd_aligned_exclusion, 2),
     take_first,             {0}, NULL},
    {ROW("aic",            6.5, NULL, 0),                 sd_rate_static_chains,  {0}, NULL},
    {ROW("aligned_triplet_exclusion",  7.5, &sd_aligned_exclusion, 3),
     take_first,             {0}, NULL},
    {ROW("nishio",         7.5, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_NISHIO},
    {ROW("cell_forcing_chain",  8.0, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_CASES},
    {ROW("dynamic_forcing_chain",  8.5, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_DYNAMIC},
    {ROW("dynamic_forcing_chain_plus",  9.0, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_PLUS},
    {ROW("nested_forcing_chain",  9.5, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_NESTED_2},
    {ROW("nested_forcing_chain", 10.0, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_NESTED_3},
    {ROW("nested_forcing_chain", 10.5, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_NESTED_4},
    {ROW("nested_forcing_chain", 11.0, NULL, 0),
     sd_rate_forcing_chains, {0}, &SE_NESTED_5},
};
/* clang-format on */

sd_rater *sd_rater_new(const sd_regions *regions, sd_error *error)
{
    sd_rater *rater = sd_allocate_zeros(regions->object.context, 1, sizeof *rater, error);
    if (!rater)
        return NULL;
    rater->board = sd_board_blank(regions, error);
    if (!rater->board) {
        sd_free(regions->object.context, rater);
        return NULL;
    }
    sd_finder_open(&rater->finder, rater->board, true);
    return rater;
}

void sd_rater_free(sd_rater *rater)
{
    if (!rater)
        return;
    const sd_context *context = rater->board->regions->object.context;
    sd_finder_close(&rater->finder);
    sd_free(context, rater->board);
    sd_free(context, rater);
}

static void return_to_first_row(sd_rater *rater)
{
    sd_finder_forget(&rater->finder);
    rater->row = 0;
    rater->begun = false;
}

void sd_rater_start(sd_rater *rater, const sd_grid *grid, double max_score)
{
    sd_board_load(rater->board, grid);
    rater->max_score = max_score;
    rater->too_open = false;
    rater->hardest.technique = NULL;
    rater->hardest.rating = rater->first_step = rater->first_placement = 0;
    return_to_first_row(rater);
}

static void count_step(sd_rater *rater, bool places)
{
    if (rater->step.rating > rater->hardest.rating)
        rater->hardest = rater->step;
    if (rater->first_step == 0)
        rater->first_step = rater->hardest.rating;
    if (rater->first_placement == 0 && places)
        rater->first_placement = rater->hardest.rating;
    return_to_first_row(rater);
}

static bool is_rated(const sd_rater *rater)
{
    return rater->board->empty_count == 0 || rater->hardest.rating == STUCK_RATING ||
           rater->hardest.rating / 10.0 > rater->max_score;
}

static sd_progress try_rater_row(sd_rater *rater, int64_t *work)
{
    const sd_rater_row *row = rater->row < SD_LENGTH(RATER_TABLE) ? &RATER_TABLE[rater->row] : NULL;
    int score = rater->hardest.rating;
    if (row && (score < row->scores[0] || (row->scores[1] && score >= row->scores[1])))
        return SD_DONE;
    rater->step.technique = row ? row->technique.about.id : sd_guess_row.about.id;
    rater->step.rating = row ? sd_table_rating(&row->technique) : STUCK_RATING;
    /* No later row rates lower, so one above the limit need not be tried. */
    return row && rater->step.rating / 10.0 <= rater->max_score ? row->attempt(rater, row, work)
                                                                : SD_YIELDED;
}

sd_progress sd_rater_run(sd_rater *rater, sd_rating *rating, int64_t *work, sd_error *error)
{
    while (!is_rated(rater)) {
        int empty_count = rater->board->empty_count;
        sd_progress progress = *work > 0 ? try_rater_row(rater, work) : SD_PAUSED;
        if (progress == SD_FAILED)
            (void)sd_fail_memory(error);
        if (progress == SD_PAUSED || progress == SD_FAILED)
            return progress;
        if (rater->too_open) { /* going on to a later row would give too high a score */
            sd_set_error(error, SD_ERROR_LIMIT,
                         "cannot rate the puzzle: it needs a chain or more while it has over %d "
                         "candidates, which are too many to search",
                         SD_MAX_GRAPH);
            return SD_FAILED;
        }
        rater->row++;
        rater->begun = false;
        if (progress == SD_YIELDED)
            count_step(rater, rater->board->empty_count < empty_count ||
                                  rater->step.rating == STUCK_RATING);
        *work -= 10 + (int64_t)15 * rater->board->regions->size *
                          (empty_count - rater->board->empty_count);
    }
    *rating = (sd_rating){rater->hardest.rating / 10.0, rater->first_placement / 10.0,
                          rater->first_step / 10.0, rater->hardest.technique};
    if (rating->score > rater->max_score)
        rating->score = HUGE_VAL;
    return SD_DONE;
}

double sd_rater_fraction_filled(const sd_rater *rater)
{
    return sd_board_fraction_filled(rater->board);
}
