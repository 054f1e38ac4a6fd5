/* A draw fills a grid and carves it, and tunes it if that leaves too many clues or there is a
 * pattern. The judge then says how far the puzzle is from the target:
 *
 *     fill -> carve -> (tune) -> (harden) -> judge -> done
 *       ^        ^        ^          ^         |
 *       +--------+--------+----------+---- vary the best so far, or draw again
 *
 * A variation replaces the best unless it is further off. Common targets are met soonest by fresh
 * draws and rare ones by long climbs, so each draw gets more patience than the one before.
 *
 * On a large grid a minimal puzzle is slow to make, and far too hard for most targets. So there a
 * draw carves only as far as singles allow, and then descends by a few clues at a time. */
#include "maker.h"

#include "../base/error.h"
#include "../base/job.h"

#include <limits.h>
#include <string.h>

enum { LARGEST_SIZE_CARVED_AT_ONCE = 9, MOST_ORBITS_SWAPPED = 4, PATIENCE_WHEN_CLOSE = 100 };
enum { DRAWS_BEFORE_TUNING = 50 };

static sd_maker_stage stage_drawing, stage_filling, stage_first_carving, stage_deeper_carving,
    stage_thinning, stage_tuning, stage_hardening, stage_varying, stage_recarving, stage_judging;

bool sd_maker_open(sd_maker *maker, const sd_request *request, sd_pool *pool, sd_error *error)
{
    maker->request = request;
    maker->filler = sd_general_new(request->regions, error);
    if (!maker->filler || !sd_counter_open(&maker->counter, request->regions, error))
        return false;
    sd_draft_open(&maker->draft, request, pool);
    sd_draft_open(&maker->best, request, pool);
    sd_judge_open(&maker->judge, &maker->draft, pool);
    sd_carver_open(&maker->carver, &maker->draft, &maker->counter, pool);
    sd_tuner_open(&maker->tuner, &maker->draft, &maker->counter, maker->filler, &maker->random,
                  pool);
    if (sd_hardener_is_needed(request))
        sd_hardener_open(&maker->hardener, &maker->tuner, &maker->carver, pool);
    return !pool->failed || sd_refuse(error, SD_ERROR_MEMORY, "out of memory");
}

void sd_maker_close(sd_maker *maker)
{
    sd_general_free(maker->filler);
    sd_counter_close(&maker->counter);
    sd_judge_close(&maker->judge);
}

void sd_maker_start(sd_maker *maker, sd_random random)
{
    maker->stage = stage_drawing;
    maker->random = random;
    maker->effort_left = maker->request->effort;
    maker->draws = 0;
    maker->has_filled = false;
}

static sd_progress go_to_stage(sd_maker *maker, sd_maker_stage *stage)
{
    maker->stage = stage;
    return SD_PAUSED;
}

static bool descends(const sd_request *request)
{
    return request->regions->size > LARGEST_SIZE_CARVED_AT_ONCE &&
           request->evidence == SD_BY_SEARCH && sd_request_has_target(request);
}

/* ---- A fresh draw ---------------------------------------------------------------------------- */

/* The nearest count that the symmetry allows, looking up first. The request has one in range. */
static int nearest_possible_count(const sd_request *request, int count)
{
    for (int more = count; more <= request->most_clues; more++)
        if (sd_orbits_can_total(&request->orbits.tally, more))
            return more;
    while (!sd_orbits_can_total(&request->orbits.tally, count))
        count--;
    return count;
}

/* A hard puzzle with many clues comes more easily from padding a sparse one, so every other draw
 * tries that. */
static int choose_clue_aim(sd_maker *maker)
{
    const sd_request *request = maker->request;
    if (maker->draws % 2 == 1 && request->evidence == SD_BY_SEARCH &&
        sd_request_has_target(request))
        return 0;
    int choices = request->highest_aim - request->fewest_clues + 1;
    return nearest_possible_count(request,
                                  request->fewest_clues + sd_random_below(&maker->random, choices));
}

static sd_progress begin_carving(sd_maker *maker, sd_carving carving, sd_maker_stage *stage,
                                 int64_t *work)
{
    sd_carver_shuffle(&maker->carver, maker->draft.clues, &maker->random, work);
    sd_carver_start(&maker->carver, carving, work);
    return go_to_stage(maker, stage);
}

static sd_progress begin_tuning(sd_maker *maker, sd_tuning purpose, int64_t *work)
{
    maker->tuned = true;
    sd_tuner_start(&maker->tuner, purpose, work);
    return go_to_stage(maker, stage_tuning);
}

/* The judge first sees what the hardener offers, for as long as that is too easy. */
static bool is_hardening(const sd_maker *maker)
{
    return !maker->has_best && sd_hardener_is_needed(maker->request);
}

static sd_progress begin_on_proper_draft(sd_maker *maker, int64_t *work)
{
    if (!is_hardening(maker))
        return go_to_stage(maker, stage_judging);
    sd_hardener_start(&maker->hardener, maker->aim, work);
    return go_to_stage(maker, stage_hardening);
}

static sd_progress begin_on_full_grid(sd_maker *maker, int64_t *work)
{
    const sd_request *request = maker->request;
    maker->has_filled = true;
    sd_draft_reveal(&maker->draft);
    if (request->pattern)
        return begin_tuning(maker, SD_TO_MAKE_PROPER, work);
    sd_evidence evidence = descends(request) ? request->safe_evidence : request->evidence;
    return begin_carving(maker, (sd_carving){evidence, maker->aim, INT_MAX}, stage_first_carving,
                         work);
}

static sd_progress stage_drawing(sd_maker *maker, int64_t *work, sd_error *error)
{
    const sd_request *request = maker->request;
    const sd_regions *regions = request->regions;
    if (maker->draws > 0 && sd_request_leaves_one_puzzle(request)) {
        sd_set_error(error, SD_ERROR_IMPROPER,
                     "the pattern and the solution leave one puzzle, and it %s",
                     sd_request_has_target(request) ? "is not a proper one of the kind asked for"
                     : maker->has_best ? "needs a forcing chain or a guess: to allow that on so "
                                         "large a grid, ask for a difficulty"
                                       : "is not a proper one");
        return SD_FAILED;
    }
    maker->draws += maker->draws < INT_MAX / 8;
    maker->aim = choose_clue_aim(maker);
    maker->tuned = maker->has_best = false;
    maker->stride = 1;
    *work -= 100 + 2 * regions->cell_count;
    if (request->solution) {
        memcpy(maker->draft.solution, request->solution->values, (size_t)regions->cell_count);
        return begin_on_full_grid(maker, work);
    }
    sd_mask *allowed = maker->tuner.allowed;
    for (int cell = 0; cell < regions->cell_count; cell++)
        allowed[cell] = regions->all;
    sd_general_start(maker->filler, allowed, &maker->random);
    return go_to_stage(maker, stage_filling);
}

static sd_progress stage_filling(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_general_next(maker->filler, maker->draft.solution, work, error);
    if (progress == SD_DONE) {
        sd_set_error(error, SD_ERROR_IMPROPER, "the layout has no solution, so it has no puzzles");
        return SD_FAILED;
    }
    return progress == SD_YIELDED ? begin_on_full_grid(maker, work) : progress;
}

static bool has_too_many_clues(const sd_maker *maker)
{
    return maker->draft.clue_count > maker->request->most_clues;
}

static sd_progress stage_first_carving(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_carver_run(&maker->carver, work, error);
    if (progress != SD_DONE)
        return progress;
    const sd_request *request = maker->request;
    if (!descends(request))
        return go_to_stage(maker, stage_deeper_carving);
    sd_carving carving = {SD_BY_SEARCH, maker->aim, 0};
    if (has_too_many_clues(maker))
        carving = (sd_carving){SD_BY_SEARCH, nearest_possible_count(request, request->most_clues),
                               INT_MAX};
    return begin_carving(maker, carving, stage_deeper_carving, work);
}

static sd_progress stage_deeper_carving(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_carver_run(&maker->carver, work, error);
    if (progress != SD_DONE || !has_too_many_clues(maker))
        return progress == SD_DONE ? begin_on_proper_draft(maker, work) : progress;
    /* On a large grid, a lucky draw sheds a few more clues far sooner than the tuner does. */
    if (maker->request->avoids_forcing && maker->draws < DRAWS_BEFORE_TUNING)
        return go_to_stage(maker, stage_drawing);
    int aim = nearest_possible_count(maker->request, maker->request->most_clues);
    return begin_carving(maker, (sd_carving){SD_ON_TRUST, aim, INT_MAX}, stage_thinning, work);
}

static sd_progress stage_thinning(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_carver_run(&maker->carver, work, error);
    if (progress != SD_DONE)
        return progress;
    return has_too_many_clues(maker) ? go_to_stage(maker, stage_drawing)
                                     : begin_tuning(maker, SD_TO_MAKE_PROPER, work);
}

static sd_progress stage_tuning(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_tuner_run(&maker->tuner, work, error);
    if (progress == SD_YIELDED)
        return begin_on_proper_draft(maker, work);
    return progress == SD_DONE ? go_to_stage(maker, stage_drawing) : progress;
}

static sd_progress stage_hardening(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_hardener_run(&maker->hardener, work, error);
    if (progress == SD_PAUSED || progress == SD_FAILED)
        return progress;
    return go_to_stage(maker, progress == SD_YIELDED ? stage_judging : stage_drawing);
}

/* ---- Steering -------------------------------------------------------------------------------- */

/* A descent never accepts a puzzle that is too hard. A small grid that lacks the technique is best
 * kept that way, since only where the simpler ones are stuck does the required one get its turn. */
static int distance_of_verdict(const sd_request *request, sd_verdict verdict)
{
    enum { BEYOND_ANY_GAP = 2 * SD_MAX_CELLS };
    if (request->technique && !descends(request) && verdict.fit >= SD_TOO_EASY)
        return SD_TOO_EASY * BEYOND_ANY_GAP + 2 * verdict.gap + (verdict.fit == SD_TOO_EASY);
    return (int)verdict.fit * BEYOND_ANY_GAP + verdict.gap;
}

static sd_progress stage_judging(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_verdict verdict;
    sd_progress progress = sd_judge_run(&maker->judge, &verdict, work, error);
    if (progress != SD_DONE || verdict.fit == SD_FITS)
        return progress;
    if (verdict.fit == SD_TOO_EASY && is_hardening(maker))
        return go_to_stage(maker, stage_hardening);
    int gain = maker->has_best ? distance_of_verdict(maker->request, maker->verdict) -
                                     distance_of_verdict(maker->request, verdict)
                               : 1;
    if (gain >= 0) {
        sd_draft_copy(&maker->best, &maker->draft);
        maker->verdict = verdict;
        maker->has_best = true;
    }
    if (gain > 0)
        maker->idle_moves = 0;
    maker->stride =
        verdict.fit == SD_TOO_EASY && maker->stride < SD_MAX_SIZE ? 2 * maker->stride : 1;
    return go_to_stage(maker, stage_varying);
}

static int steering_patience(const sd_maker *maker)
{
    const sd_request *request = maker->request;
    if (sd_request_leaves_one_puzzle(request))
        return 0;
    if (descends(request))
        return 2 * request->regions->cell_count;
    int patience = request->technique ? 25 + 5 * maker->draws : maker->draws - 1;
    return maker->tuned || maker->verdict.fit <= SD_NEARLY ? patience + PATIENCE_WHEN_CLOSE
                                                           : patience;
}

static bool add_random_orbit(sd_maker *maker, int most_clues)
{
    int room = most_clues - maker->draft.clue_count;
    int orbit = sd_draft_pick_orbit(&maker->draft, false, 1, room, &maker->random);
    if (orbit >= 0)
        sd_draft_set_orbit(&maker->draft, orbit, true);
    return orbit >= 0;
}

/* A variation adds an orbit, or else carves further, after adding a few if there is no other way.
 */
static sd_progress stage_varying(sd_maker *maker, int64_t *work, sd_error *error)
{
    (void)error;
    const sd_request *request = maker->request;
    static const int percent_adding[] = {
        [SD_SHORT_OF_CLUES] = 100, [SD_NEARLY] = 70, [SD_TOO_HARD] = 30};
    *work -= 100;
    if (maker->idle_moves++ >= steering_patience(maker))
        return go_to_stage(maker, stage_drawing);
    sd_draft_copy(&maker->draft, &maker->best);
    if (maker->tuned)
        return begin_tuning(maker, SD_TO_WANDER, work);
    if (sd_random_below(&maker->random, 100) < percent_adding[maker->verdict.fit] &&
        add_random_orbit(maker, request->most_clues))
        return go_to_stage(maker, stage_judging);
    sd_carving carving = {request->evidence, maker->aim,
                          descends(request) ? maker->stride : INT_MAX};
    if (!descends(request) || sd_carver_has_tried_all(&maker->carver)) {
        int added = 1 + sd_random_below(&maker->random, MOST_ORBITS_SWAPPED);
        for (int i = 0; i < added; i++)
            add_random_orbit(maker, request->regions->cell_count);
        sd_carver_shuffle(&maker->carver, maker->best.clues, &maker->random, work);
        carving.quota = descends(request) ? added : INT_MAX;
    }
    sd_carver_start(&maker->carver, carving, work);
    return go_to_stage(maker, stage_recarving);
}

static sd_progress stage_recarving(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_carver_run(&maker->carver, work, error);
    if (progress != SD_DONE)
        return progress;
    bool is_new = !sd_draft_has_same_clues(&maker->draft, &maker->best);
    return go_to_stage(maker, is_new && !has_too_many_clues(maker) ? stage_judging : stage_varying);
}

/* Effort only ever grows, so whether it lasts to the end does not depend on the slices. */
sd_progress sd_maker_run(sd_maker *maker, int64_t *work, sd_error *error)
{
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0 && maker->effort_left > 0) {
        sd_share share = sd_share_begin(*work, maker->effort_left);
        progress = maker->stage(maker, &share.left, error);
        maker->effort_left -= sd_share_end(share, work) - maker->counter.rebate;
        maker->counter.rebate = 0;
    }
    if (maker->effort_left > 0 || (progress == SD_FAILED && error->code == SD_ERROR_MEMORY))
        return progress;
    sd_set_error(error, SD_ERROR_LIMIT,
                 maker->has_filled
                     ? "gave up looking for such a puzzle: there may be none, or it may take "
                       "another seed, a looser request or more effort"
                     : "gave up looking for a full grid: the layout may have none");
    return SD_FAILED;
}
