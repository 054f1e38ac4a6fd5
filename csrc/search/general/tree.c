/* Plain depth-first search is fastest while solutions come easily, and clause learning is fastest
 * when they do not. The tree switches between the two as often as it needs to.
 *
 * It must never find a solution twice. After a solution, it undoes the last decision and eliminates
 * that candidate one level down. This elimination is the only record that the branch has been
 * searched, so it must not be undone too soon. We call its level the floor. A restart or a backjump
 * stops at the floor. Only a conflict on the floor itself, which shows that no solution is left
 * there, lowers it.
 *
 * The scheme is from Gebser, Kaufmann, Neumann and Schaub, "Conflict-driven answer set
 * enumeration". */
#include "tree.h"

#include <string.h>

enum { DEPTH_FIRST_WORK = 30000 };

bool sd_tree_start(sd_tree *tree, sd_random *random, sd_arena *arena, int64_t *work)
{
    tree->arena = arena;
    tree->random = random;
    tree->floor = 0;
    tree->depth_first_work = DEPTH_FIRST_WORK;
    tree->learner_started = tree->learning = tree->at_solution = false;
    tree->first_open = sd_arena_take(arena, tree->trail.cover.open_count + 1, sizeof(uint32_t));
    if (!sd_trail_start(&tree->trail, arena, work))
        return false;
    tree->first_open[0] = 0;
    return true;
}

static void retreat_to_level(sd_tree *tree, uint32_t level, int64_t *work)
{
    if (tree->trail.clauses)
        sd_learner_backtrack(&tree->learner, level, work);
    else
        sd_trail_backtrack(&tree->trail, level, work);
}

/* No solution is left under the last decision, so this undoes it and eliminates its candidate. */
static sd_progress reverse_last_decision(sd_tree *tree, int64_t *work)
{
    sd_trail *trail = &tree->trail;
    if (trail->level == 0)
        return SD_DONE;
    sd_literal decision = trail->literals[trail->level_ends[trail->level - 1]];
    retreat_to_level(tree, trail->level - 1, work);
    sd_trail_assert(trail, sd_opposite(decision), SD_NO_REASON);
    if (tree->floor > trail->level)
        tree->floor = trail->level;
    return SD_PAUSED;
}

static sd_progress leave_solution(sd_tree *tree, int64_t *work)
{
    if (tree->learning) {
        /* The next solution is probably near this one. */
        sd_learner_aim(&tree->learner, tree->trail.values, work);
        memset(tree->first_open, 0, (tree->trail.level + 1) * sizeof *tree->first_open);
    }
    tree->floor = tree->trail.level;
    tree->depth_first_work = DEPTH_FIRST_WORK;
    tree->learning = tree->at_solution = false;
    return reverse_last_decision(tree, work);
}

/* The open group with the fewest live members. */
static uint32_t tightest_group(const sd_trail *trail, uint32_t first, int64_t *work)
{
    uint32_t best = first, group = first;
    int fewest = SD_MAX_SIZE + 1;
    for (; group < trail->cover.group_count && fewest > 2; group++) {
        if (!sd_has_several(trail->live[group]))
            continue;
        int count = sd_count_bits(trail->live[group]);
        if (count < fewest) {
            fewest = count;
            best = group;
        }
    }
    *work -= 2 * (int64_t)(group - first);
    return best;
}

static void branch_depth_first(sd_tree *tree, int64_t *work)
{
    sd_trail *trail = &tree->trail;
    uint32_t first = tree->first_open[trail->level];
    while (!sd_has_several(trail->live[first]))
        first++;
    tree->first_open[trail->level] = tree->first_open[trail->level + 1] = first;
    uint32_t group = tightest_group(trail, first, work);
    uint64_t live = trail->live[group];
    int rank = tree->random ? sd_random_below(tree->random, sd_count_bits(live)) : 0;
    sd_trail_decide(trail, sd_members(&trail->cover, group)[sd_nth_bit(live, rank)]);
}

/* Learning needs a reason for every elimination above the floor, and depth-first search records
 * none. So it first goes back to the floor. */
static void hand_over_to_learning(sd_tree *tree, int64_t *work)
{
    if (tree->trail.level > tree->floor)
        retreat_to_level(tree, tree->floor, work);
    if (!tree->learner_started)
        sd_learner_start(&tree->learner, &tree->trail, tree->arena, work);
    tree->learner_started = tree->learning = true;
}

void sd_tree_aim(sd_tree *tree, const uint8_t *values, int64_t *work)
{
    hand_over_to_learning(tree, work);
    if (!tree->arena->failed)
        sd_learner_aim(&tree->learner, values, work);
}

static sd_progress advance_tree(sd_tree *tree, int64_t *work)
{
    sd_trail *trail = &tree->trail;
    sd_reason conflict = sd_trail_propagate(trail, work);
    if (conflict && (!tree->learning || trail->level == tree->floor))
        return reverse_last_decision(tree, work);
    if (conflict) {
        sd_learner_learn(&tree->learner, conflict, tree->floor, work);
        return SD_PAUSED;
    }
    if (!sd_trail_is_propagated(trail))
        return SD_PAUSED;
    if (trail->length == trail->cover.candidate_count) {
        tree->at_solution = true;
        return SD_YIELDED;
    }
    if (tree->learning) {
        if (!sd_learner_advance(&tree->learner, tree->floor, work))
            return reverse_last_decision(tree, work);
    } else if (tree->depth_first_work > 0) {
        branch_depth_first(tree, work);
    } else {
        hand_over_to_learning(tree, work);
    }
    return SD_PAUSED;
}

sd_progress sd_tree_step(sd_tree *tree, int64_t *work)
{
    int64_t charged = -60;
    sd_progress progress =
        tree->at_solution ? leave_solution(tree, &charged) : advance_tree(tree, &charged);
    tree->depth_first_work += charged;
    *work += charged;
    return progress;
}
