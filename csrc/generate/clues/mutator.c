/* A random walk towards fewer solutions. Each move changes a copy of the puzzle, the trial, which
 * is accepted if it is no more ambiguous than the puzzle. Now and then a slightly worse one is
 * accepted too, or the walk would soon be stuck.
 *
 * A move gives a clue another value or, if there is no pattern, shifts an orbit to other cells.
 * With many clues, such moves hardly ever leave a solution. After a streak of those, all the clues
 * of a few values are filled in afresh by the search, which always leaves one.
 *
 * A puzzle's ambiguity is its number of solutions. If those are too many to count, or if singles
 * are to solve the puzzle, it is measured by the candidates that are left after singles instead. */
#include "mutator.h"

#include "../../base/job.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_COUNTED = 500,              /* solutions */
    MUTATOR_PATIENCE_PER_CELL = 200, /* moves that bring it no closer */
    STREAK_BEFORE_REFILL = 30,
    TRIES_FOR_AN_ISOLATED_CELL = 32,
};

void sd_mutator_open(sd_mutator *mutator, sd_working_puzzle *puzzle, sd_counter *counter,
                     sd_general *filler, sd_random *random, sd_arena *arena)
{
    const sd_regions *regions = puzzle->request->regions;
    *mutator =
        (sd_mutator){.puzzle = puzzle, .counter = counter, .filler = filler, .random = random};
    sd_puzzle_open(&mutator->trial, puzzle->request, arena);
    sd_singles_open(&mutator->singles, puzzle->request->plain, arena);
    SD_TAKE(arena, mutator->allowed, regions->cell_count);
}

static bool counts_solutions(const sd_mutator *mutator)
{
    return mutator->puzzle->request->evidence == SD_BY_SEARCH;
}

static void renew_mutator_patience(sd_mutator *mutator)
{
    const sd_request *request = mutator->puzzle->request;
    bool can_move = !sd_request_leaves_one_puzzle(request);
    mutator->moves_left = can_move ? MUTATOR_PATIENCE_PER_CELL * request->regions->cell_count : 0;
    mutator->least_ambiguity = mutator->ambiguity;
}

void sd_mutator_start(sd_mutator *mutator, sd_mutation_goal goal, int64_t *work)
{
    bool proper = goal != SD_TO_MAKE_PROPER;
    mutator->goal = goal;
    mutator->ambiguity = proper ? 1 : INT_MAX;
    mutator->tolerated = sd_request_leaves_one_puzzle(mutator->puzzle->request) ? 1 : INT_MAX;
    mutator->unsolvable_streak = 0;
    renew_mutator_patience(mutator);
    mutator->stage = proper ? SD_MUTATOR_MOVING : SD_MUTATOR_SWEEPING;
    sd_puzzle_copy(&mutator->trial, mutator->puzzle);
    sd_singles_load(&mutator->singles, mutator->trial.clues, work);
}

/* ---- Moves ------------------------------------------------------------------------------------
 *
 * Those that return a bool return false if the move could not be made. */

/* Gives an empty cell of the trial a random candidate other than `unwanted`, which may be 0. */
static bool give_random_clue(sd_mutator *mutator, int cell, int unwanted)
{
    const sd_grid *solution = mutator->puzzle->request->solution;
    sd_mask choices = solution ? sd_value_bit(solution->values[cell])
                               : sd_singles_candidates(&mutator->singles, cell);
    choices &= ~(unwanted ? sd_value_bit(unwanted) : 0);
    if (!choices)
        return false;
    int value = sd_nth_bit(choices, sd_random_below(mutator->random, sd_count_bits(choices))) + 1;
    sd_singles_toggle(&mutator->singles, cell, value);
    mutator->trial.clues[cell] = (uint8_t)value;
    mutator->trial.clue_count++;
    return true;
}

static int take_trial_clue(sd_mutator *mutator, int cell)
{
    int value = mutator->trial.clues[cell];
    sd_singles_toggle(&mutator->singles, cell, value);
    mutator->trial.clues[cell] = 0;
    mutator->trial.clue_count--;
    return value;
}

static int random_clue_cell(sd_mutator *mutator)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    int orbit = sd_puzzle_pick_orbit(&mutator->trial, true, 1, SD_MAX_ORBIT, mutator->random);
    int member = sd_random_below(mutator->random, sd_orbit_size(orbits, orbit));
    return sd_orbit_cells(orbits, orbit)[member];
}

/* Gives one clue another value. One time in three, a second clue gets a random value as well. */
static bool revalue_clues(sd_mutator *mutator)
{
    int cell = random_clue_cell(mutator);
    int other = sd_random_below(mutator->random, 3) == 0 ? random_clue_cell(mutator) : cell;
    int old = take_trial_clue(mutator, cell);
    if (other != cell)
        take_trial_clue(mutator, other);
    return give_random_clue(mutator, cell, old) &&
           (other == cell || give_random_clue(mutator, other, 0));
}

static void take_trial_orbit(sd_mutator *mutator, int orbit)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    for (int i = 0; i < sd_orbit_size(orbits, orbit); i++)
        take_trial_clue(mutator, sd_orbit_cells(orbits, orbit)[i]);
}

static bool give_random_orbit(sd_mutator *mutator, int orbit)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    for (int i = 0; i < sd_orbit_size(orbits, orbit); i++)
        if (!give_random_clue(mutator, sd_orbit_cells(orbits, orbit)[i], 0))
            return false;
    return true;
}

/* Empties one orbit, and fills another of the same size. */
static bool shift_orbit(sd_mutator *mutator)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    int from = sd_puzzle_pick_orbit(&mutator->trial, true, 1, SD_MAX_ORBIT, mutator->random);
    int size = sd_orbit_size(orbits, from);
    int to = sd_puzzle_pick_orbit(&mutator->trial, false, size, size, mutator->random);
    take_trial_orbit(mutator, from);
    return to >= 0 && give_random_orbit(mutator, to);
}

/* Whether some clue shares both a region and a line with the cell. */
static bool has_clue_beside(const sd_working_puzzle *puzzle, int cell)
{
    const sd_regions *regions = puzzle->request->regions;
    if (!sd_has_regions(regions))
        return false;
    int size = regions->size, row_start = cell / size * size, column = cell % size;
    const uint16_t *cells =
        sd_unit_cells(regions, sd_memberships_begin(regions, cell)[SD_REGION].unit);
    for (int i = 0; i < size; i++)
        if (puzzle->clues[cells[i]] &&
            ((cells[i] >= row_start && cells[i] < row_start + size) || cells[i] % size == column))
            return true;
    return false;
}

/* Fills an empty orbit, with no clue beside it if it can. The hardest puzzles are mostly
 * like that. */
static bool give_isolated_orbit(sd_mutator *mutator)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    int orbit = sd_puzzle_pick_orbit(&mutator->trial, false, 1, SD_MAX_ORBIT, mutator->random);
    for (int tries = 1; orbit >= 0 && tries < TRIES_FOR_AN_ISOLATED_CELL &&
                        has_clue_beside(&mutator->trial, *sd_orbit_cells(orbits, orbit));
         tries++)
        orbit = sd_puzzle_pick_orbit(&mutator->trial, false, 1, SD_MAX_ORBIT, mutator->random);
    return orbit >= 0 && give_random_orbit(mutator, orbit);
}

/* Replaces an orbit by one other, or now and then by two. */
static bool scatter_orbit(sd_mutator *mutator)
{
    int orbit = sd_puzzle_pick_orbit(&mutator->trial, true, 1, SD_MAX_ORBIT, mutator->random);
    take_trial_orbit(mutator, orbit);
    return give_isolated_orbit(mutator) &&
           (sd_random_below(mutator->random, 4) > 0 || give_isolated_orbit(mutator)) &&
           !sd_puzzle_has_same_clues(&mutator->trial, mutator->puzzle);
}

/* Picks up to five values, and asks the search for a full grid in which those values' clues may
 * have any of them, while the other clues stay as they are. */
static void begin_refill(sd_mutator *mutator)
{
    const sd_regions *regions = mutator->singles.regions;
    sd_mask freed = 0;
    for (int count = 3 + sd_random_below(mutator->random, 3); count > 0; count--)
        freed |= sd_bit(sd_random_below(mutator->random, regions->size));
    for (int cell = 0; cell < regions->cell_count; cell++) {
        int value = mutator->trial.clues[cell];
        mutator->allowed[cell] = !value                        ? regions->all
                                 : freed & sd_value_bit(value) ? freed
                                                               : sd_value_bit(value);
    }
    sd_general_start(mutator->filler, mutator->allowed, mutator->random);
    mutator->refill_allowance = sd_counter_usual_allowance(regions);
    mutator->unsolvable_streak = 0;
    mutator->stage = SD_MUTATOR_REFILLING;
}

static sd_progress continue_refill(sd_mutator *mutator, int64_t *work, sd_error *error)
{
    sd_working_puzzle *trial = &mutator->trial;
    sd_share share = sd_share_begin(*work, mutator->refill_allowance);
    sd_progress progress = sd_general_next(mutator->filler, trial->solution, &share.left, error);
    mutator->refill_allowance -= sd_share_end(share, work);
    if (progress == SD_FAILED || (progress == SD_PAUSED && mutator->refill_allowance > 0))
        return progress;
    mutator->stage = SD_MUTATOR_MOVING;
    if (progress == SD_YIELDED) {
        for (int cell = 0; cell < mutator->singles.regions->cell_count; cell++)
            trial->clues[cell] = trial->clues[cell] ? trial->solution[cell] : 0;
        sd_singles_load(&mutator->singles, trial->clues, work);
        mutator->stage = SD_MUTATOR_SWEEPING;
    }
    return SD_PAUSED;
}

/* ---- The walk -------------------------------------------------------------------------------- */

/* The ambiguity that the next trial may have: half of the time that of the puzzle, and otherwise a
 * little more. A jump must land on a proper puzzle, so it gets no slack. */
static int choose_tolerance(sd_mutator *mutator)
{
    int steps = mutator->goal == SD_TO_JUMP ? 0 : sd_random_halvings(mutator->random);
    int ambiguity = mutator->ambiguity;
    if (ambiguity > MOST_COUNTED || !counts_solutions(mutator))
        return ambiguity + 2 * steps;
    while (steps-- > 0 && ambiguity < MOST_COUNTED)
        ambiguity += 1 + ambiguity / 8;
    return ambiguity;
}

static void begin_mutator_move(sd_mutator *mutator, int64_t *work)
{
    const sd_request *request = mutator->puzzle->request;
    mutator->moves_left--;
    mutator->tolerated = choose_tolerance(mutator);
    sd_puzzle_copy(&mutator->trial, mutator->puzzle);
    sd_singles_load(&mutator->singles, mutator->trial.clues, work);
    *work -= 150;
    if (mutator->goal == SD_TO_JUMP) {
        if (request->pattern ? revalue_clues(mutator) : scatter_orbit(mutator))
            mutator->stage = SD_MUTATOR_SWEEPING;
        return;
    }
    if (!request->solution && ++mutator->unsolvable_streak > STREAK_BEFORE_REFILL) {
        begin_refill(mutator);
        return;
    }
    /* A pattern fixes where the clues are, and a given solution fixes their values. */
    bool shifts = !request->pattern && (request->solution || sd_random_below(mutator->random, 2));
    if (shifts ? shift_orbit(mutator) : revalue_clues(mutator))
        mutator->stage = SD_MUTATOR_SWEEPING;
}

/* Where solutions are counted, this puts any puzzle that has too many above all that
 * were counted. */
static int ambiguity_by_candidates(const sd_mutator *mutator)
{
    return (counts_solutions(mutator) ? MOST_COUNTED : 1) + mutator->trial_candidates;
}

static void begin_counting_trial(sd_mutator *mutator, int limit)
{
    const sd_request *request = mutator->puzzle->request;
    int64_t allowance = sd_request_leaves_one_puzzle(request)
                            ? INT64_MAX
                            : sd_counter_usual_allowance(request->regions);
    sd_counter_start(mutator->counter, mutator->trial.clues, NULL, (uint64_t)limit, allowance);
    mutator->stage = SD_MUTATOR_COUNTING;
}

/* The first, cheap look at a trial: it plays singles, and counts the candidates that are left. */
static void sweep_trial(sd_mutator *mutator, int64_t *work)
{
    mutator->trial_candidates = MOST_COUNTED;
    /* If only a trial with a few solutions will do, its candidates do not matter. */
    if (counts_solutions(mutator) && mutator->tolerated < MOST_COUNTED) {
        begin_counting_trial(mutator, mutator->tolerated + 1);
        return;
    }
    if (sd_singles_sweep(&mutator->singles, mutator->puzzle->request->evidence, work))
        return; /* there may be more singles, so this stage goes on */
    mutator->trial_candidates = sd_singles_count_candidates(&mutator->singles, work);
    if (mutator->trial_candidates < 0) { /* it has no solution */
        mutator->stage = SD_MUTATOR_MOVING;
    } else if (ambiguity_by_candidates(mutator) > mutator->tolerated) {
        mutator->unsolvable_streak = 0;
        mutator->stage = SD_MUTATOR_MOVING;
    } else { /* even a trial that is measured by its candidates must have a solution */
        begin_counting_trial(mutator, counts_solutions(mutator) ? MOST_COUNTED : 1);
    }
}

/* Accepts or drops the trial once its solutions are counted, and yields if it is proper. */
static sd_progress count_trial(sd_mutator *mutator, int64_t *work, sd_error *error)
{
    sd_counter *counter = mutator->counter;
    sd_progress progress = sd_counter_run(counter, work, error);
    if (progress != SD_DONE)
        return progress;
    mutator->stage = SD_MUTATOR_MOVING;
    int found = (int)sd_search_found(counter->search);
    /* The puzzle that the walk starts from has a solution, even if the search gave up on it. */
    bool is_start = mutator->ambiguity == INT_MAX;
    if (found == 0 && !is_start)
        return SD_PAUSED;
    mutator->unsolvable_streak = 0;
    bool counted = counts_solutions(mutator) && counter->decided && found < MOST_COUNTED;
    int ambiguity = counted ? found : ambiguity_by_candidates(mutator);
    if (ambiguity > mutator->tolerated)
        return SD_PAUSED;

    sd_puzzle_copy(mutator->puzzle, &mutator->trial);
    mutator->ambiguity = ambiguity;
    if (ambiguity < mutator->least_ambiguity)
        renew_mutator_patience(mutator);
    if (ambiguity > 1)
        return SD_PAUSED;
    /* It is proper: either the search found just one solution, or singles filled the grid. */
    memcpy(mutator->puzzle->solution,
           counted ? sd_search_solution(counter->search, 0) : mutator->singles.values,
           (size_t)mutator->singles.regions->cell_count);
    return SD_YIELDED;
}

sd_progress sd_mutator_run(sd_mutator *mutator, int64_t *work, sd_error *error)
{
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0) {
        if (mutator->stage == SD_MUTATOR_REFILLING)
            progress = continue_refill(mutator, work, error);
        else if (mutator->stage == SD_MUTATOR_SWEEPING)
            sweep_trial(mutator, work);
        else if (mutator->stage == SD_MUTATOR_COUNTING)
            progress = count_trial(mutator, work, error);
        else if (mutator->moves_left > 0 && mutator->puzzle->clue_count > 0)
            begin_mutator_move(mutator, work);
        else
            progress = SD_DONE;
    }
    return progress;
}
