/* `explain` always takes the simplest step. So if the techniques up to the required one solve a
 * puzzle, they give the very steps that it will.
 *
 * A rare technique is mostly forestalled by a simpler one. The later that preempted_by is in the
 * teaching order, the less has to change, which gives the generator a slope to climb. */
#include "judge.h"

#include <string.h>

enum { LAST_SINGLE = 2, HARDEST_SINGLE_SCORE = 23, LARGEST_SIZE_SURELY_PROVED = 9 };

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
    *verdict = fit == SD_FITS && shortfall > 0 ? (sd_verdict){SD_SHORT_OF_CLUES, shortfall}
                                               : (sd_verdict){fit, gap};
    return SD_DONE;
}

/* With no upper end to the range, it is enough to learn that the score is not below it. */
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
    return give_verdict(judge, verdict, below > 0 ? SD_TOO_EASY : SD_TOO_HARD,
                        below > 0 ? below : 0);
}

static void rescan_from(sd_judge *judge, size_t technique)
{
    sd_scan_restart(&judge->scan);
    judge->scan.row = technique - 1;
}

static sd_progress continue_judges_explaining(sd_judge *judge, sd_verdict *verdict, int64_t *work,
                                              sd_error *error)
{
    const sd_request *request = judge->puzzle->request;
    sd_board *board = judge->scan.board;
    size_t required = request->technique_index + 1;
    int gap = (int)(required - judge->preempted_by);
    if (board->empty_count == 0)
        return judge->hardest == required || request->avoids_forcing
                   ? begin_judges_rating(judge, verdict, error)
                   : give_verdict(judge, verdict, SD_TOO_EASY, gap);
    sd_record step;
    sd_progress progress = sd_scan_next(&judge->scan, &step, work, error);
    if (progress == SD_PAUSED || progress == SD_FAILED)
        return progress;
    if (judge->probing) {
        judge->probing = false;
        judge->preempted_by = progress == SD_YIELDED ? judge->hardest : judge->preempted_by;
        rescan_from(judge, judge->hardest);
        return SD_PAUSED;
    }
    if (progress == SD_DONE && request->avoids_forcing)
        return give_verdict(judge, verdict, SD_TOO_HARD, 0);
    if (progress == SD_DONE)
        return judge->hardest == required
                   ? give_verdict(judge, verdict, SD_NEARLY, board->empty_count)
                   : give_verdict(judge, verdict, SD_TOO_HARD, gap);
    size_t used = (size_t)(judge->scan.finder.technique - sd_table_deduction(0)) + 1;
    judge->probing = request->technique && used > judge->hardest && used < required;
    judge->hardest = used > judge->hardest ? used : judge->hardest;
    if (!judge->probing)
        sd_board_apply(board, step.parts, step.part_count);
    rescan_from(judge, judge->probing ? required : 1);
    *work -= 20 * (int64_t)request->regions->size;
    return SD_PAUSED;
}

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
    /* On a larger grid, `explain` may fail to prove what is known here. */
    if (request->regions->size <= LARGEST_SIZE_SURELY_PROVED) {
        judge->scan.propriety.verdict = SD_PROPER;
        judge->scan.propriety.origin = sd_retain(judge->start);
    }
    *work -= (int64_t)15 * request->regions->unit_count * request->regions->size;
    return SD_PAUSED;
}

/* Singles end in the same position in any order, so the quick ones can stand in for the logic's. */
static sd_progress continue_judges_sweeping(sd_judge *judge, sd_verdict *verdict, int64_t *work,
                                            sd_error *error)
{
    const sd_request *request = judge->puzzle->request;
    bool beyond_singles = request->technique ? request->technique_index >= LAST_SINGLE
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
