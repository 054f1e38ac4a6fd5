/* From a score of 9 up, the rater is too slow to steer by, and any one full grid holds too few such
 * puzzles. So this walk jumps between puzzles of different grids, and steers by the quick estimate
 * in ease.h. Now and then it accepts an easier puzzle, or it would soon be stuck.
 *
 *     jump -> remove clues -> estimate -> yield, if it is about the hardest so far
 *      ^                         |
 *      +-------------------------+ */
#include "hardener.h"

#include <limits.h>

enum { LARGEST_SIZE_HARDENED = 9, LOWEST_RATING_HARDENED = 90 };

/* A puzzle may be a random number of TOLERANCE_STEPs easier than the last and still be accepted. It
 * is shown to the judge if it is within NEAR_THE_LEAST of the hardest so far. */
enum { TOLERANCE_STEP = 6 * SD_ALL_REFUTED / 100, NEAR_THE_LEAST = 3 * SD_ALL_REFUTED / 100 };

bool sd_hardener_is_needed(const sd_request *request)
{
    return request->regions->size <= LARGEST_SIZE_HARDENED &&
           !sd_request_leaves_one_puzzle(request) &&
           (request->lowest_score >= LOWEST_RATING_HARDENED ||
            (request->technique && sd_lowest_rating(request->technique) >= LOWEST_RATING_HARDENED));
}

void sd_hardener_open(sd_hardener *hardener, sd_mutator *mutator, sd_remover *remover,
                      sd_arena *arena)
{
    const sd_request *request = mutator->puzzle->request;
    hardener->mutator = mutator;
    hardener->remover = remover;
    sd_ease_open(&hardener->ease, request->plain, arena);
    sd_puzzle_open(&hardener->current, request, arena);
}

static void begin_estimating(sd_hardener *hardener, int64_t *work)
{
    int steps = sd_random_halvings(hardener->mutator->random);
    sd_ease_start(&hardener->ease, hardener->mutator->puzzle->clues,
                  hardener->current_ease + TOLERANCE_STEP * steps, work);
    hardener->stage = SD_HARDENER_ESTIMATING;
}

void sd_hardener_start(sd_hardener *hardener, int aim, int64_t *work)
{
    hardener->aim = aim;
    hardener->current_ease = hardener->least_ease = INT_MAX / 2; /* so the first is accepted */
    begin_estimating(hardener, work);
}

static sd_progress continue_jumping(sd_hardener *hardener, int64_t *work, sd_error *error)
{
    sd_progress progress = sd_mutator_run(hardener->mutator, work, error);
    if (progress != SD_YIELDED)
        return progress;
    /* The new clues may have made old ones needless, but a pattern must keep them all. */
    sd_removal removal = {.evidence = SD_BY_SEARCH,
                          .aim = hardener->aim,
                          .quota = hardener->current.request->pattern ? 0 : INT_MAX};
    sd_remover_shuffle(hardener->remover, hardener->current.clues, hardener->mutator->random, work);
    sd_remover_start(hardener->remover, removal, work);
    hardener->stage = SD_HARDENER_REMOVING;
    return SD_PAUSED;
}

static sd_progress continue_hardeners_removal(sd_hardener *hardener, int64_t *work, sd_error *error)
{
    const sd_working_puzzle *puzzle = hardener->mutator->puzzle;
    sd_progress progress = sd_remover_run(hardener->remover, work, error);
    if (progress != SD_DONE)
        return progress;
    hardener->stage = SD_HARDENER_AT_REST;
    if (puzzle->clue_count <= puzzle->request->most_clues &&
        !sd_puzzle_has_same_clues(puzzle, &hardener->current))
        begin_estimating(hardener, work);
    return SD_PAUSED;
}

static sd_progress continue_estimating(sd_hardener *hardener, int64_t *work)
{
    if (!sd_ease_run(&hardener->ease, work))
        return SD_PAUSED;
    int ease = hardener->ease.value;
    hardener->stage = SD_HARDENER_AT_REST;
    if (ease > hardener->ease.tolerated)
        return SD_PAUSED;
    sd_puzzle_copy(&hardener->current, hardener->mutator->puzzle);
    hardener->current_ease = ease;
    if (ease < hardener->least_ease)
        hardener->least_ease = ease;
    return ease <= hardener->least_ease + NEAR_THE_LEAST ? SD_YIELDED : SD_PAUSED;
}

sd_progress sd_hardener_run(sd_hardener *hardener, int64_t *work, sd_error *error)
{
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0) {
        if (hardener->stage == SD_HARDENER_AT_REST) {
            sd_puzzle_copy(hardener->mutator->puzzle, &hardener->current);
            sd_mutator_start(hardener->mutator, SD_TO_JUMP, work);
            hardener->stage = SD_HARDENER_JUMPING;
        } else if (hardener->stage == SD_HARDENER_JUMPING) {
            progress = continue_jumping(hardener, work, error);
        } else if (hardener->stage == SD_HARDENER_REMOVING) {
            progress = continue_hardeners_removal(hardener, work, error);
        } else {
            progress = continue_estimating(hardener, work);
        }
    }
    return progress;
}
