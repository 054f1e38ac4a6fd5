/* A puzzle is judged in up to three stages, each only if the request calls for it:
 *
 *     sweeping     Play singles on the quick board. Most puzzles that are too easy end here.
 *     explaining   Solve it with the techniques up to the required one. `explain` always takes the
 *                  simplest step, so these are the very steps that it would give.
 *     rating       Ask the rater for its score.
 *
 * A rare technique often applies in a position but is not used, because a simpler one applies too
 * and preempts it. The nearer that one is to it in teaching order, the closer the puzzle is judged
 * to be. This gives the generator a slope to climb, where otherwise all misses would look alike. */
#include "judge.h"

#include <string.h>

enum {
    FIRST_AFTER_SINGLES = 2,   /* an index in the registry of techniques */
    HARDEST_SINGLE_SCORE = 23, /* in tenths */
    LARGEST_SIZE_SURELY_PROVED = 9,
};

void sd_judge_open(sd_judge *judge, const sd_working_puzzle *puzzle, sd_arena *arena)
{
    judge->puzzle = puzzle;
    sd_singles_open(&judge->singles, puzzle->request->plain, arena);
}

static void close_judges_scan(sd_judge *judge)
{
    if (judge->stage == SD_JUDGE_EXPLAINING)
        sd_scan_close(&judge->scan, judge->start->object.context);
    judge->stage = SD_JUDGE_IDLE;
}

void sd_judge_close(sd_judge *judge)
{
    close_judges_scan(judge);
    sd_rater_free(judge->rater);
    sd_release(judge->start);
    sd_release(judge->position);
}

static sd_progress give_verdict(sd_judge *judge, sd_verdict *verdict, sd_fit fit, int gap)
{
    int shortfall = judge->puzzle->request->fewest_clues - judge->puzzle->clue_count;
    close_judges_scan(judge);
    *verdict = fit == SD_FITS && shortfall > 0
                   ? (sd_verdict){.fit = SD_SHORT_OF_CLUES, .gap = shortfall}
                   : (sd_verdict){.fit = fit, .gap = gap};
    return SD_DONE;
}

/* ---- Rating ---------------------------------------------------------------------------------- */

static sd_progress begin_judges_rating(sd_judge *judge, sd_verdict *verdict, sd_error *error)
{
    const sd_request *request = judge->puzzle->request;
    if (!request->rated)
        return give_verdict(judge, verdict, SD_FITS, 0);
    close_judges_scan(judge);
    if (!judge->rater)
        judge->rater = sd_rater_new(request->users_regions, error);
    if (!judge->rater)
        return SD_FAILED;
    /* The rater may stop as soon as the score is above the range. If the range has no top, it may
     * stop as soon as the score is in it. */
    int highest =
        request->highest_score < SD_TOP_SCORE ? request->highest_score : request->lowest_score - 1;
    sd_rater_start(judge->rater, judge->start, highest / 10.0);
    judge->stage = SD_JUDGE_RATING;
    return SD_PAUSED;
}

static sd_progress continue_judges_rating(sd_judge *judge, sd_verdict *verdict, int64_t *work,
                                          sd_error *error)
{
    const sd_request *request = judge->puzzle->request;
    sd_rating rating;
    sd_progress progress = sd_rater_run(judge->rater, &rating, work, error);
    if (progress == SD_FAILED && error->code == SD_ERROR_LIMIT)
        return give_verdict(judge, verdict, request->technique ? SD_NEARLY : SD_TOO_HARD, 0);
    if (progress != SD_DONE)
        return progress;
    int score = rating.score > SD_TOP_SCORE / 10.0 ? SD_TOP_SCORE : (int)(rating.score * 10 + 0.5);
    int below = request->lowest_score - score;
    if (below <= 0 && score <= request->highest_score)
        return give_verdict(judge, verdict, SD_FITS, 0);
    if (request->technique)
        return give_verdict(judge, verdict, SD_NEARLY, 0);
    return below > 0 ? give_verdict(judge, verdict, SD_TOO_EASY, below)
                     : give_verdict(judge, verdict, SD_TOO_HARD, 0);
}

/* ---- Explaining ------------------------------------------------------------------------------ */

/* The next step is looked for with this technique and those after it. */
static void rescan_from(sd_judge *judge, size_t technique)
{
    sd_scan_restart(&judge->scan);
    judge->scan.row = technique - 1;
}

static size_t required_technique(const sd_judge *judge)
{
    return judge->puzzle->request->technique_index + 1;
}

/* The gap of a puzzle that did not use the required technique. */
static int gap_to_technique(const sd_judge *judge)
{
    return (int)(required_technique(judge) - judge->preempted_by);
}

/* The allowed techniques have solved the puzzle. */
static sd_progress judge_solved(sd_judge *judge, sd_verdict *verdict, sd_error *error)
{
    if (judge->hardest == required_technique(judge) || judge->puzzle->request->avoids_forcing)
        return begin_judges_rating(judge, verdict, error);
    return give_verdict(judge, verdict, SD_TOO_EASY, gap_to_technique(judge));
}

/* The allowed techniques are stuck. */
static sd_progress judge_stuck(sd_judge *judge, sd_verdict *verdict)
{
    if (judge->puzzle->request->avoids_forcing)
        return give_verdict(judge, verdict, SD_TOO_HARD, 0);
    if (judge->hardest == required_technique(judge))
        return give_verdict(judge, verdict, SD_NEARLY, judge->scan.board->empty_count);
    return give_verdict(judge, verdict, SD_TOO_HARD, gap_to_technique(judge));
}

/* Takes the step, unless it is the hardest yet. In that case the judge first probes whether the
 * required technique applies here too, and finds the step again afterwards. */
static void take_step_or_probe(sd_judge *judge, const sd_record *step, int64_t *work)
{
    const sd_request *request = judge->puzzle->request;
    size_t used = (size_t)(judge->scan.finder.technique - sd_deduction_at(0)) + 1;
    *work -= 20 * (int64_t)request->regions->size;
    if (used > judge->hardest) {
        judge->hardest = used;
        judge->probing = request->technique && used < required_technique(judge);
    }
    if (judge->probing) {
        rescan_from(judge, required_technique(judge));
    } else {
        sd_board_apply(judge->scan.board, step->parts, step->part_count);
        rescan_from(judge, 1);
    }
}

static void end_probe(sd_judge *judge, bool required_applies)
{
    judge->probing = false;
    if (required_applies)
        judge->preempted_by = judge->hardest;
    rescan_from(judge, judge->hardest);
}

static sd_progress continue_judges_explaining(sd_judge *judge, sd_verdict *verdict, int64_t *work,
                                              sd_error *error)
{
    if (judge->scan.board->empty_count == 0)
        return judge_solved(judge, verdict, error);
    sd_record step;
    sd_progress progress = sd_scan_next(&judge->scan, &step, work, error);
    if (progress == SD_PAUSED || progress == SD_FAILED)
        return progress;
    if (judge->probing)
        end_probe(judge, progress == SD_YIELDED);
    else if (progress == SD_YIELDED)
        take_step_or_probe(judge, &step, work);
    else
        return judge_stuck(judge, verdict);
    return SD_PAUSED;
}

/* Makes the grid, or overwrites the one that the judge has. Only the puzzle's clues are givens. */
static bool load_judges_grid(sd_judge *judge, sd_grid **grid, const uint8_t *values,
                             sd_error *error)
{
    const sd_regions *regions = judge->puzzle->request->users_regions;
    if (!*grid)
        *grid = sd_grid_new(regions, NULL, values, error);
    if (!*grid)
        return false;
    memcpy((*grid)->values, values, (size_t)regions->cell_count);
    memcpy((*grid)->givens, judge->puzzle->clues, (size_t)regions->cell_count);
    return true;
}

static sd_progress begin_judges_explaining(sd_judge *judge, int64_t *work, sd_error *error)
{
    const sd_request *request = judge->puzzle->request;
    sd_technique_set allowed = {{0}};
    for (size_t i = 0; i <= request->technique_index; i++)
        allowed.bits[i / 64] |= sd_bit((int)(i % 64));
    if (!load_judges_grid(judge, &judge->position, judge->singles.values, error))
        return SD_FAILED;
    memset(&judge->scan, 0, sizeof judge->scan);
    judge->hardest = judge->preempted_by = 0;
    judge->stage = SD_JUDGE_EXPLAINING;
    if (!sd_scan_open(&judge->scan, judge->position, allowed, true, error))
        return SD_FAILED;
    /* Uniqueness techniques need proof that the puzzle is proper. That is known here, but on a
     * larger grid `explain` may fail to prove it, and the judge must then do without them too. */
    if (request->regions->size <= LARGEST_SIZE_SURELY_PROVED) {
        judge->scan.uniqueness.verdict = SD_PROPER;
        judge->scan.uniqueness.origin = sd_retain(judge->start);
    }
    *work -= (int64_t)15 * request->regions->unit_count * request->regions->size;
    return SD_PAUSED;
}

/* ---- Sweeping -------------------------------------------------------------------------------- */

/* Singles lead to the same position in any order, so the quick board can play them for
 * the logic. */
static sd_progress continue_judges_sweeping(sd_judge *judge, sd_verdict *verdict, int64_t *work,
                                            sd_error *error)
{
    const sd_request *request = judge->puzzle->request;
    bool beyond_singles = request->technique ? request->technique_index >= FIRST_AFTER_SINGLES
                                             : request->lowest_score > HARDEST_SINGLE_SCORE;
    if (beyond_singles || request->avoids_forcing) {
        if (sd_singles_sweep(&judge->singles, SD_BY_SINGLES, work))
            return SD_PAUSED;
        if (!memchr(judge->singles.values, 0, (size_t)request->regions->cell_count))
            return beyond_singles ? give_verdict(judge, verdict, SD_TOO_EASY, SD_TOP_SCORE)
                                  : give_verdict(judge, verdict, SD_FITS, 0);
    }
    if (!load_judges_grid(judge, &judge->start, judge->puzzle->clues, error))
        return SD_FAILED;
    if (request->technique || request->avoids_forcing)
        return begin_judges_explaining(judge, work, error);
    *work -= (int64_t)15 * request->regions->unit_count * request->regions->size;
    return begin_judges_rating(judge, verdict, error);
}

sd_progress sd_judge_run(sd_judge *judge, sd_verdict *verdict, int64_t *work, sd_error *error)
{
    if (!sd_request_has_target(judge->puzzle->request) && !judge->puzzle->request->avoids_forcing)
        return give_verdict(judge, verdict, SD_FITS, 0);
    if (judge->stage == SD_JUDGE_IDLE) {
        sd_singles_load(&judge->singles, judge->puzzle->clues, work);
        judge->stage = SD_JUDGE_SWEEPING;
    }
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0) {
        if (judge->stage == SD_JUDGE_SWEEPING)
            progress = continue_judges_sweeping(judge, verdict, work, error);
        else if (judge->stage == SD_JUDGE_EXPLAINING)
            progress = continue_judges_explaining(judge, verdict, work, error);
        else
            progress = continue_judges_rating(judge, verdict, work, error);
    }
    return progress;
}
