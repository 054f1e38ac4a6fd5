/* A random walk towards fewer solutions, which now and then accepts a few more.
 *
 * A move gives a clue another value or, where there is no pattern, shifts an orbit. Among many
 * clues neither leaves a solution, so then all the clues of a few values are filled in afresh.
 *
 * Ambiguity is the number of solutions. Where there are too many to count, or where singles are to
 * solve the puzzle, it goes by the candidates that singles leave. */
#include "mutator.h"

#include "../../base/job.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_COUNTED = 500,
    MUTATOR_PATIENCE_PER_CELL = 200, /* moves that bring it no closer */
    STREAK_BEFORE_REFILL = 30,
    DARTS_FOR_A_LONELY_CELL = 32,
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

void sd_mutator_start(sd_mutator *mutator, sd_mutation_goal purpose, int64_t *work)
{
    bool proper = purpose != SD_TO_MAKE_PROPER;
    mutator->purpose = purpose;
    mutator->ambiguity = proper ? 1 : INT_MAX;
    mutator->tolerated = sd_request_leaves_one_puzzle(mutator->puzzle->request) ? 1 : INT_MAX;
    mutator->unsolvable_streak = 0;
    renew_mutator_patience(mutator);
    mutator->stage = proper ? SD_MUTATOR_MOVING : SD_MUTATOR_SWEEPING;
    sd_puzzle_copy(&mutator->trial, mutator->puzzle);
    sd_singles_load(&mutator->singles, mutator->trial.clues, work);
}

/* Gives an empty cell of the trial a random candidate other than `unwanted`. */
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

static bool shift_orbit(sd_mutator *mutator)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    int from = sd_puzzle_pick_orbit(&mutator->trial, true, 1, SD_MAX_ORBIT, mutator->random);
    int size = sd_orbit_size(orbits, from);
    int to = sd_puzzle_pick_orbit(&mutator->trial, false, size, size, mutator->random);
    take_trial_orbit(mutator, from);
    return to >= 0 && give_random_orbit(mutator, to);
}

static bool has_clue_beside(const sd_working_puzzle *puzzle, int cell)
{
    const sd_regions *regions = puzzle->request->regions;
    if (!sd_has_regions(regions))
        return false;
    int size = regions->size, row = cell / size * size, column = cell % size;
    const uint16_t *cells =
        sd_unit_cells(regions, sd_memberships_begin(regions, cell)[SD_REGION].unit);
    for (int i = 0; i < size; i++)
        if (puzzle->clues[cells[i]] &&
            ((cells[i] >= row && cells[i] < row + size) || cells[i] % size == column))
            return true;
    return false;
}

/* The hardest puzzles seldom have two clues that share both a region and a line. */
static bool give_lonely_orbit(sd_mutator *mutator)
{
    const sd_orbits *orbits = &mutator->puzzle->request->orbits;
    int orbit = sd_puzzle_pick_orbit(&mutator->trial, false, 1, SD_MAX_ORBIT, mutator->random);
    for (int darts = 1; orbit >= 0 && darts < DARTS_FOR_A_LONELY_CELL &&
                        has_clue_beside(&mutator->trial, *sd_orbit_cells(orbits, orbit));
         darts++)
        orbit = sd_puzzle_pick_orbit(&mutator->trial, false, 1, SD_MAX_ORBIT, mutator->random);
    return orbit >= 0 && give_random_orbit(mutator, orbit);
}

/* Replaces an orbit by one other, or now and then by two. */
static bool scatter_orbit(sd_mutator *mutator)
{
    int orbit = sd_puzzle_pick_orbit(&mutator->trial, true, 1, SD_MAX_ORBIT, mutator->random);
    take_trial_orbit(mutator, orbit);
    return give_lonely_orbit(mutator) &&
           (sd_random_below(mutator->random, 4) > 0 || give_lonely_orbit(mutator)) &&
           !sd_puzzle_has_same_clues(&mutator->trial, mutator->puzzle);
}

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

static int draw_tolerance(sd_mutator *mutator)
{
    int steps = mutator->purpose == SD_TO_HOP ? 0 : sd_random_halvings(mutator->random);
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
    mutator->tolerated = draw_tolerance(mutator);
    sd_puzzle_copy(&mutator->trial, mutator->puzzle);
    sd_singles_load(&mutator->singles, mutator->trial.clues, work);
    *work -= 150;
    if (mutator->purpose == SD_TO_HOP) {
        if (request->pattern ? revalue_clues(mutator) : scatter_orbit(mutator))
            mutator->stage = SD_MUTATOR_SWEEPING;
        return;
    }
    if (!request->solution && ++mutator->unsolvable_streak > STREAK_BEFORE_REFILL) {
        begin_refill(mutator);
        return;
    }
    bool shifts = !request->pattern && (request->solution || sd_random_below(mutator->random, 2));
    if (shifts ? shift_orbit(mutator) : revalue_clues(mutator))
        mutator->stage = SD_MUTATOR_SWEEPING;
}

static int ambiguity_by_candidates(const sd_mutator *mutator)
{
    return (counts_solutions(mutator) ? MOST_COUNTED : 1) + mutator->trial_candidates;
}

/* Singles are skipped where only the count can matter. */
static void sweep_trial(sd_mutator *mutator, int64_t *work)
{
    const sd_request *request = mutator->puzzle->request;
    uint64_t limit = (uint64_t)mutator->tolerated + 1;
    mutator->trial_candidates = MOST_COUNTED;
    if (!counts_solutions(mutator) || mutator->tolerated >= MOST_COUNTED) {
        if (sd_singles_sweep(&mutator->singles, request->evidence, work))
            return;
        mutator->trial_candidates = sd_singles_count_candidates(&mutator->singles, work);
        mutator->stage = SD_MUTATOR_MOVING;
        if (mutator->trial_candidates < 0)
            return;
        if (ambiguity_by_candidates(mutator) > mutator->tolerated) {
            mutator->unsolvable_streak = 0;
            return;
        }
        limit = counts_solutions(mutator) ? MOST_COUNTED : 1;
    }
    sd_counter_start(mutator->counter, mutator->trial.clues, NULL, limit,
                     sd_request_leaves_one_puzzle(request)
                         ? INT64_MAX
                         : sd_counter_usual_allowance(request->regions));
    mutator->stage = SD_MUTATOR_COUNTING;
}

static sd_progress count_trial(sd_mutator *mutator, int64_t *work, sd_error *error)
{
    sd_counter *counter = mutator->counter;
    sd_progress progress = sd_counter_run(counter, work, error);
    if (progress != SD_DONE)
        return progress;
    mutator->stage = SD_MUTATOR_MOVING;
    int found = (int)sd_search_found(counter->search);
    if (found == 0 && mutator->ambiguity < INT_MAX)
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
