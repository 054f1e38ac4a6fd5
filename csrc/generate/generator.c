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
#include "generator.h"

#include "../base/error.h"
#include "../base/job.h"

#include <limits.h>
#include <string.h>

enum { LARGEST_SIZE_REDUCED_AT_ONCE = 9, MOST_ORBITS_SWAPPED = 4, PATIENCE_WHEN_CLOSE = 100 };
enum { DRAWS_BEFORE_MUTATING = 50 };

static sd_generator_stage stage_drawing, stage_filling, stage_first_removal, stage_deeper_removal,
    stage_thinning, stage_mutating, stage_hardening, stage_varying, stage_removing_again,
    stage_judging;

bool sd_generator_open(sd_generator *generator, const sd_request *request, sd_arena *arena,
                       sd_error *error)
{
    generator->request = request;
    generator->filler = sd_general_new(request->regions, error);
    if (!generator->filler || !sd_counter_open(&generator->counter, request->regions, error))
        return false;
    sd_puzzle_open(&generator->puzzle, request, arena);
    sd_puzzle_open(&generator->best, request, arena);
    sd_judge_open(&generator->judge, &generator->puzzle, arena);
    sd_remover_open(&generator->remover, &generator->puzzle, &generator->counter, arena);
    sd_mutator_open(&generator->mutator, &generator->puzzle, &generator->counter, generator->filler,
                    &generator->random, arena);
    if (sd_hardener_is_needed(request))
        sd_hardener_open(&generator->hardener, &generator->mutator, &generator->remover, arena);
    return !arena->failed || sd_refuse(error, SD_ERROR_MEMORY, "out of memory");
}

void sd_generator_close(sd_generator *generator)
{
    sd_general_free(generator->filler);
    sd_counter_close(&generator->counter);
    sd_judge_close(&generator->judge);
}

void sd_generator_start(sd_generator *generator, sd_random random)
{
    generator->stage = stage_drawing;
    generator->random = random;
    generator->effort_left = generator->request->effort;
    generator->draws = 0;
    generator->has_filled = false;
}

static sd_progress go_to_stage(sd_generator *generator, sd_generator_stage *stage)
{
    generator->stage = stage;
    return SD_PAUSED;
}

static bool descends(const sd_request *request)
{
    return request->regions->size > LARGEST_SIZE_REDUCED_AT_ONCE &&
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
static int choose_clue_aim(sd_generator *generator)
{
    const sd_request *request = generator->request;
    if (generator->draws % 2 == 1 && request->evidence == SD_BY_SEARCH &&
        sd_request_has_target(request))
        return 0;
    int choices = request->highest_aim - request->fewest_clues + 1;
    return nearest_possible_count(request, request->fewest_clues +
                                               sd_random_below(&generator->random, choices));
}

static sd_progress begin_removal(sd_generator *generator, sd_removal removal,
                                 sd_generator_stage *stage, int64_t *work)
{
    sd_remover_shuffle(&generator->remover, generator->puzzle.clues, &generator->random, work);
    sd_remover_start(&generator->remover, removal, work);
    return go_to_stage(generator, stage);
}

static sd_progress begin_mutating(sd_generator *generator, sd_mutation_goal purpose, int64_t *work)
{
    generator->mutated = true;
    sd_mutator_start(&generator->mutator, purpose, work);
    return go_to_stage(generator, stage_mutating);
}

/* The judge first sees what the hardener offers, for as long as that is too easy. */
static bool is_hardening(const sd_generator *generator)
{
    return !generator->has_best && sd_hardener_is_needed(generator->request);
}

static sd_progress begin_on_proper_puzzle(sd_generator *generator, int64_t *work)
{
    if (!is_hardening(generator))
        return go_to_stage(generator, stage_judging);
    sd_hardener_start(&generator->hardener, generator->aim, work);
    return go_to_stage(generator, stage_hardening);
}

static sd_progress begin_on_full_grid(sd_generator *generator, int64_t *work)
{
    const sd_request *request = generator->request;
    generator->has_filled = true;
    sd_puzzle_reveal(&generator->puzzle);
    if (request->pattern)
        return begin_mutating(generator, SD_TO_MAKE_PROPER, work);
    sd_evidence evidence = descends(request) ? request->safe_evidence : request->evidence;
    return begin_removal(generator, (sd_removal){evidence, generator->aim, INT_MAX},
                         stage_first_removal, work);
}

static sd_progress stage_drawing(sd_generator *generator, int64_t *work, sd_error *error)
{
    const sd_request *request = generator->request;
    const sd_regions *regions = request->regions;
    if (generator->draws > 0 && sd_request_leaves_one_puzzle(request)) {
        sd_set_error(
            error, SD_ERROR_IMPROPER, "the pattern and the solution leave one puzzle, and it %s",
            sd_request_has_target(request) ? "is not a proper one of the kind asked for"
            : generator->has_best ? "needs a forcing chain or a guess: to allow that on so "
                                    "large a grid, ask for a difficulty"
                                  : "is not a proper one");
        return SD_FAILED;
    }
    generator->draws += generator->draws < INT_MAX / 8;
    generator->aim = choose_clue_aim(generator);
    generator->mutated = generator->has_best = false;
    generator->stride = 1;
    *work -= 100 + 2 * regions->cell_count;
    if (request->solution) {
        memcpy(generator->puzzle.solution, request->solution->values, (size_t)regions->cell_count);
        return begin_on_full_grid(generator, work);
    }
    sd_mask *allowed = generator->mutator.allowed;
    for (int cell = 0; cell < regions->cell_count; cell++)
        allowed[cell] = regions->all;
    sd_general_start(generator->filler, allowed, &generator->random);
    return go_to_stage(generator, stage_filling);
}

static sd_progress stage_filling(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress =
        sd_general_next(generator->filler, generator->puzzle.solution, work, error);
    if (progress == SD_DONE) {
        sd_set_error(error, SD_ERROR_IMPROPER, "the layout has no solution, so it has no puzzles");
        return SD_FAILED;
    }
    return progress == SD_YIELDED ? begin_on_full_grid(generator, work) : progress;
}

static bool has_too_many_clues(const sd_generator *generator)
{
    return generator->puzzle.clue_count > generator->request->most_clues;
}

static sd_progress stage_first_removal(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_remover_run(&generator->remover, work, error);
    if (progress != SD_DONE)
        return progress;
    const sd_request *request = generator->request;
    if (!descends(request))
        return go_to_stage(generator, stage_deeper_removal);
    sd_removal removal = {SD_BY_SEARCH, generator->aim, 0};
    if (has_too_many_clues(generator))
        removal = (sd_removal){SD_BY_SEARCH, nearest_possible_count(request, request->most_clues),
                               INT_MAX};
    return begin_removal(generator, removal, stage_deeper_removal, work);
}

static sd_progress stage_deeper_removal(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_remover_run(&generator->remover, work, error);
    if (progress != SD_DONE || !has_too_many_clues(generator))
        return progress == SD_DONE ? begin_on_proper_puzzle(generator, work) : progress;
    /* On a large grid, a lucky draw sheds a few more clues far sooner than the mutator does. */
    if (generator->request->avoids_forcing && generator->draws < DRAWS_BEFORE_MUTATING)
        return go_to_stage(generator, stage_drawing);
    int aim = nearest_possible_count(generator->request, generator->request->most_clues);
    return begin_removal(generator, (sd_removal){SD_ON_TRUST, aim, INT_MAX}, stage_thinning, work);
}

static sd_progress stage_thinning(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_remover_run(&generator->remover, work, error);
    if (progress != SD_DONE)
        return progress;
    return has_too_many_clues(generator) ? go_to_stage(generator, stage_drawing)
                                         : begin_mutating(generator, SD_TO_MAKE_PROPER, work);
}

static sd_progress stage_mutating(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_mutator_run(&generator->mutator, work, error);
    if (progress == SD_YIELDED)
        return begin_on_proper_puzzle(generator, work);
    return progress == SD_DONE ? go_to_stage(generator, stage_drawing) : progress;
}

static sd_progress stage_hardening(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_hardener_run(&generator->hardener, work, error);
    if (progress == SD_PAUSED || progress == SD_FAILED)
        return progress;
    return go_to_stage(generator, progress == SD_YIELDED ? stage_judging : stage_drawing);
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

static sd_progress stage_judging(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_verdict verdict;
    sd_progress progress = sd_judge_run(&generator->judge, &verdict, work, error);
    if (progress != SD_DONE || verdict.fit == SD_FITS)
        return progress;
    if (verdict.fit == SD_TOO_EASY && is_hardening(generator))
        return go_to_stage(generator, stage_hardening);
    int gain = generator->has_best ? distance_of_verdict(generator->request, generator->verdict) -
                                         distance_of_verdict(generator->request, verdict)
                                   : 1;
    if (gain >= 0) {
        sd_puzzle_copy(&generator->best, &generator->puzzle);
        generator->verdict = verdict;
        generator->has_best = true;
    }
    if (gain > 0)
        generator->idle_moves = 0;
    generator->stride =
        verdict.fit == SD_TOO_EASY && generator->stride < SD_MAX_SIZE ? 2 * generator->stride : 1;
    return go_to_stage(generator, stage_varying);
}

static int steering_patience(const sd_generator *generator)
{
    const sd_request *request = generator->request;
    if (sd_request_leaves_one_puzzle(request))
        return 0;
    if (descends(request))
        return 2 * request->regions->cell_count;
    int patience = request->technique ? 25 + 5 * generator->draws : generator->draws - 1;
    return generator->mutated || generator->verdict.fit <= SD_NEARLY
               ? patience + PATIENCE_WHEN_CLOSE
               : patience;
}

static bool add_random_orbit(sd_generator *generator, int most_clues)
{
    int room = most_clues - generator->puzzle.clue_count;
    int orbit = sd_puzzle_pick_orbit(&generator->puzzle, false, 1, room, &generator->random);
    if (orbit >= 0)
        sd_puzzle_set_orbit(&generator->puzzle, orbit, true);
    return orbit >= 0;
}

/* A variation adds an orbit, or else carves further, after adding a few if there is no other way.
 */
static sd_progress stage_varying(sd_generator *generator, int64_t *work, sd_error *error)
{
    (void)error;
    const sd_request *request = generator->request;
    static const int percent_adding[] = {
        [SD_SHORT_OF_CLUES] = 100, [SD_NEARLY] = 70, [SD_TOO_HARD] = 30};
    *work -= 100;
    if (generator->idle_moves++ >= steering_patience(generator))
        return go_to_stage(generator, stage_drawing);
    sd_puzzle_copy(&generator->puzzle, &generator->best);
    if (generator->mutated)
        return begin_mutating(generator, SD_TO_WANDER, work);
    if (sd_random_below(&generator->random, 100) < percent_adding[generator->verdict.fit] &&
        add_random_orbit(generator, request->most_clues))
        return go_to_stage(generator, stage_judging);
    sd_removal removal = {request->evidence, generator->aim,
                          descends(request) ? generator->stride : INT_MAX};
    if (!descends(request) || sd_remover_has_tried_all(&generator->remover)) {
        int added = 1 + sd_random_below(&generator->random, MOST_ORBITS_SWAPPED);
        for (int i = 0; i < added; i++)
            add_random_orbit(generator, request->regions->cell_count);
        sd_remover_shuffle(&generator->remover, generator->best.clues, &generator->random, work);
        removal.quota = descends(request) ? added : INT_MAX;
    }
    sd_remover_start(&generator->remover, removal, work);
    return go_to_stage(generator, stage_removing_again);
}

static sd_progress stage_removing_again(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_remover_run(&generator->remover, work, error);
    if (progress != SD_DONE)
        return progress;
    bool is_new = !sd_puzzle_has_same_clues(&generator->puzzle, &generator->best);
    return go_to_stage(generator,
                       is_new && !has_too_many_clues(generator) ? stage_judging : stage_varying);
}

/* Effort only ever grows, so whether it lasts to the end does not depend on the slices. */
sd_progress sd_generator_run(sd_generator *generator, int64_t *work, sd_error *error)
{
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0 && generator->effort_left > 0) {
        sd_share share = sd_share_begin(*work, generator->effort_left);
        progress = generator->stage(generator, &share.left, error);
        generator->effort_left -= sd_share_end(share, work) - generator->counter.overcharge;
        generator->counter.overcharge = 0;
    }
    if (generator->effort_left > 0 || (progress == SD_FAILED && error->code == SD_ERROR_MEMORY))
        return progress;
    sd_set_error(error, SD_ERROR_LIMIT,
                 generator->has_filled
                     ? "gave up looking for such a puzzle: there may be none, or it may take "
                       "another seed, a looser request or more effort"
                     : "gave up looking for a full grid: the layout may have none");
    return SD_FAILED;
}
