/* The general search tries its methods in this order, cheapest first:
 *
 *     1. singles.c   naked and hidden singles, which are all that many puzzles need
 *     2. cover.c     what is left is written as an exact cover problem
 *     3. tree.c      depth-first search, and then clause learning
 *     4. walk.c      local search, which takes turns with the tree until there is a solution
 *
 * An empty grid of boxes needs none of these, because bands.c can build a solution.
 *
 * On a small grid with rules, all this takes turns with another search: see turns.h.
 *
 * Only the tree can tell that no solution is left. So if another method finds the first solution,
 * the tree is steered to that same one, does not report it, and goes on from there.
 *
 * Each method advances in short steps. A step subtracts its work from the budget but never reads
 * the budget, so the way in which the work is sliced cannot change the result. */
#include "../general.h"

#include "../../base/error.h"
#include "bands.h"
#include "rule_reasons.h"
#include "singles.h"
#include "tree.h"
#include "turns.h"
#include "walk.h"

#include <string.h>

enum { TREE_TURN_WORK = 1000000, LONGEST_WALK_TURN_WORK = 8000000 };

typedef enum {
    GENERAL_BUILDING,
    GENERAL_SWEEPING,
    GENERAL_ENCODING,
    GENERAL_SEARCHING,
    GENERAL_FINISHED,
} general_stage;

struct sd_general {
    const sd_regions *regions;
    const sd_plain_layout *plain; /* or NULL */
    sd_arena arena;
    sd_tree tree;
    sd_walk walk;
    sd_random random;
    general_stage stage;
    int bands_built;
    bool shuffled;         /* the caller wants a random solution */
    bool was_empty;        /* the grid had no clues; `allowed` may hold a fixed first row */
    bool found_any;        /* once there is a solution, the walk is of no more use */
    bool tree_will_repeat; /* the tree's first solution will be `first` again */
    bool walk_started;
    bool walks_next;
    int64_t turn_left;
    uint8_t *first;
    sd_turns turns;
    sd_mask allowed[];
};

sd_general *sd_general_new(const sd_regions *regions, sd_error *error)
{
    const sd_context *context = regions->object.context;
    size_t cells = (size_t)regions->cell_count;
    sd_general *search =
        sd_allocate(context, 1, sizeof *search + cells * (sizeof(sd_mask) + 1), error);
    if (!search)
        return NULL;
    memset(search, 0, sizeof *search);
    search->regions = sd_retain(regions);
    search->plain = sd_plain_layout_of(regions);
    search->arena.context = context;
    search->stage = GENERAL_FINISHED;
    search->first = (uint8_t *)(search->allowed + cells);
    if (!search->plain && sd_is_small(regions) &&
        (search->turns.variant = sd_variant_new(regions, error)) == NULL) {
        sd_general_free(search);
        return NULL;
    }
    return search;
}

void sd_general_free(sd_general *search)
{
    if (!search)
        return;
    const sd_regions *regions = search->regions;
    sd_variant_free(search->turns.variant);
    sd_clauses_free(&search->tree.learner.clauses);
    sd_arena_free(&search->arena);
    sd_free(regions->object.context, search);
    sd_release(regions);
}

/* In an empty grid, renaming the values turns one solution into another. So if there is any
 * solution, there is one with this first row. For a layout with none, that cuts the search by a
 * factor of size factorial. */
static void fix_first_row(const sd_plain_layout *layout, sd_mask *allowed, sd_random *random)
{
    uint16_t values[SD_MAX_SIZE];
    sd_random_permutation(random, values, layout->regions->size);
    for (int col = 0; col < layout->regions->size; col++)
        allowed[col] = sd_bit(values[col]);
}

void sd_general_start(sd_general *search, const sd_mask *allowed, sd_random *random)
{
    const sd_regions *regions = search->regions;
    if (search->turns.variant)
        sd_turns_start(&search->turns, allowed, random);
    sd_mask everywhere = regions->all;
    for (int cell = 0; cell < regions->cell_count; cell++) {
        search->allowed[cell] = allowed[cell] & regions->all;
        everywhere &= allowed[cell];
    }
    sd_arena_reset(&search->arena);
    search->random.state = random ? sd_random_next(random) : 0;
    search->shuffled = random != NULL;
    search->was_empty = search->plain && everywhere == regions->all && regions->size > 1;
    search->found_any = search->tree_will_repeat = search->walk_started = false;
    search->bands_built = 0;
    search->stage = GENERAL_SWEEPING;
    if (search->was_empty && sd_band_count(search->plain) > 0)
        search->stage = GENERAL_BUILDING;
    else if (search->was_empty)
        fix_first_row(search->plain, search->allowed, &search->random);
}

/* Yields `first`, and leaves it to the tree to find the other solutions. */
static sd_progress yield_first_solution(sd_general *search, uint8_t *values)
{
    const sd_regions *regions = search->regions;
    memcpy(values, search->first, (size_t)regions->cell_count);
    search->found_any = search->tree_will_repeat = true;
    if (search->was_empty) {
        for (int cell = 0; cell < regions->cell_count; cell++)
            search->allowed[cell] = regions->all;
        sd_arena_reset(&search->arena);
        search->was_empty = false;
        search->stage = GENERAL_SWEEPING;
    }
    return SD_YIELDED;
}

static sd_progress step_building(sd_general *search, uint8_t *values, int64_t *work)
{
    sd_band_fill(search->plain, search->bands_built++, search->first, &search->random, work);
    if (search->bands_built < sd_band_count(search->plain))
        return SD_PAUSED;
    return yield_first_solution(search, values);
}

static sd_progress step_sweeping(sd_general *search, uint8_t *values, int64_t *work)
{
    const sd_regions *regions = search->regions;
    sd_sweep result = sd_sweep_singles(regions, search->allowed, work);
    if (result == SD_SWEEP_NARROWED)
        return SD_PAUSED;
    if (result == SD_SWEEP_STALLED) {
        sd_cover_start(&search->tree.trail.cover, regions, search->allowed, &search->arena, work);
        search->stage = GENERAL_ENCODING;
        return SD_PAUSED;
    }
    search->stage = GENERAL_FINISHED;
    if (result == SD_SWEEP_REFUTED)
        return SD_DONE;
    for (int cell = 0; cell < regions->cell_count; cell++)
        search->first[cell] = (uint8_t)(sd_lowest_bit(search->allowed[cell]) + 1);
    if (!search->plain && sd_values_clash(regions, search->first))
        return SD_DONE;
    return yield_first_solution(search, values);
}

static sd_progress step_encoding(sd_general *search, int64_t *work)
{
    sd_tree *tree = &search->tree;
    if (!sd_cover_step(&tree->trail.cover, work) ||
        !sd_tree_start(tree, search->shuffled ? &search->random : NULL, &search->arena, work))
        return SD_PAUSED;
    sd_trail_add_rules(&tree->trail, &search->arena, work);
    if (search->tree_will_repeat)
        sd_tree_aim(tree, search->first, work);
    search->stage = GENERAL_SEARCHING;
    search->walks_next = false;
    search->turn_left = TREE_TURN_WORK;
    return SD_PAUSED;
}

static sd_progress step_tree(sd_general *search, uint8_t *values, int64_t *work)
{
    sd_progress progress = sd_tree_step(&search->tree, work);
    if (progress == SD_DONE)
        search->stage = GENERAL_FINISHED;
    if (progress != SD_YIELDED || search->arena.failed)
        return progress;
    size_t cells = (size_t)search->regions->cell_count;
    if (search->tree_will_repeat) {
        search->tree_will_repeat = false;
        return SD_PAUSED;
    }
    if (search->was_empty) {
        memcpy(search->first, search->tree.trail.values, cells);
        return yield_first_solution(search, values);
    }
    search->found_any = true;
    memcpy(values, search->tree.trail.values, cells);
    return SD_YIELDED;
}

static sd_progress step_walk(sd_general *search, uint8_t *values, int64_t *work)
{
    if (!search->walk_started) {
        search->walk_started = true;
        sd_walk_start(&search->walk, search->plain, &search->tree.trail.cover, search->random,
                      &search->arena, work);
        return SD_PAUSED;
    }
    if (!sd_walk_step(&search->walk, search->first, work))
        return SD_PAUSED;
    if (!search->was_empty)
        sd_tree_aim(&search->tree, search->first, work);
    return search->arena.failed ? SD_FAILED : yield_first_solution(search, values);
}

/* The more candidates are open, the likelier the walk is to finish before the tree, so its turns
 * grow longer. At about 4,500 candidates the two get equal turns. */
static int64_t walk_turn_work(const sd_general *search)
{
    int64_t candidates = search->tree.trail.cover.candidate_count;
    int64_t turn = candidates * candidates / 20;
    return turn < LONGEST_WALK_TURN_WORK ? turn : LONGEST_WALK_TURN_WORK;
}

static sd_progress step_searching(sd_general *search, uint8_t *values, int64_t *work)
{
    if (search->found_any || !search->plain)
        return step_tree(search, values, work);
    if (search->turn_left <= 0) {
        search->walks_next = !search->walks_next;
        search->turn_left = search->walks_next ? walk_turn_work(search) : TREE_TURN_WORK;
    }
    int64_t charged = 0;
    sd_progress progress = search->walks_next ? step_walk(search, values, &charged)
                                              : step_tree(search, values, &charged);
    search->turn_left += charged;
    *work += charged;
    return progress;
}

static sd_progress step_general(sd_general *search, uint8_t *values, int64_t *work)
{
    switch (search->stage) {
    case GENERAL_BUILDING:
        return step_building(search, values, work);
    case GENERAL_SWEEPING:
        return step_sweeping(search, values, work);
    case GENERAL_ENCODING:
        return step_encoding(search, work);
    case GENERAL_SEARCHING:
        return step_searching(search, values, work);
    default:
        return SD_DONE;
    }
}

static sd_progress step_in_turns(sd_general *search, uint8_t *values, int64_t *work)
{
    sd_turns *turns = &search->turns;
    size_t cells = (size_t)search->regions->cell_count;
    uint8_t found[SD_SMALL_CELLS];
    int64_t charged = 0;
    sd_progress progress =
        sd_is_turn_of_variant(turns)
            ? sd_variant_step(turns->variant, turns->yielded < 2, found, &charged)
            : step_general(search, found, &charged);
    turns->work_left += charged;
    *work += charged;
    if (progress != SD_YIELDED)
        return progress;
    if (!sd_turns_accept(turns, found, cells))
        return SD_PAUSED;
    memcpy(values, found, cells);
    return SD_YIELDED;
}

sd_progress sd_general_next(sd_general *search, uint8_t *values, int64_t *work, sd_error *error)
{
    sd_progress progress = search->stage == GENERAL_FINISHED ? SD_DONE : SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0 && !search->arena.failed)
        progress = search->turns.variant ? step_in_turns(search, values, work)
                                         : step_general(search, values, work);
    if (progress == SD_DONE)
        search->stage = GENERAL_FINISHED;
    if (progress != SD_FAILED && !search->arena.failed)
        return progress;
    sd_set_error(error, SD_ERROR_MEMORY, "out of memory");
    return SD_FAILED;
}
