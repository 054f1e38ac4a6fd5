#include "learner.h"

#include "hall.h"

#include <string.h>

/* Intervals, in conflicts. */
enum {
    RESTART_UNIT = 40,
    HALL_CHECK_INTERVAL = 500,
    FORGETTING_UNIT = 1000,
    FIRST_REDUCTION = 1000,
    REDUCTION_GROWTH = 100,
    LONGEST_REDUCTION_INTERVAL = 20000,
};

enum {
    MOST_CLAUSE_WORDS = 1 << 24, /* 64 MiB; more force a reduction */
    CELLS_ADMITTED_PER_STEP = 32,
};

void sd_learner_start(sd_learner *learner, sd_trail *trail, sd_arena *arena, int64_t *work)
{
    const sd_cover *cover = &trail->cover;
    *learner = (sd_learner){
        .trail = trail,
        .clauses = learner->clauses,
        .next_reduction = FIRST_REDUCTION,
        .next_forgetting = FORGETTING_UNIT,
    };
    SD_TAKE(arena, learner->targets, cover->group_count);
    if (!sd_activity_start(&learner->activity, cover, arena) ||
        !sd_analysis_start(&learner->analysis, cover, arena) ||
        !sd_clauses_start(&learner->clauses, cover->candidate_count, arena))
        return;
    for (uint32_t group = 0; group < cover->group_count; group++)
        learner->targets[group] = SD_NO_CANDIDATE;
    *work -= 500 + cover->group_count;
}

/* Setting up a large, empty grid would take too long for one step, so it is done a few cells at a
 * time. */
static void admit_more_cells(sd_learner *learner, int64_t *work)
{
    const sd_cover *cover = &learner->trail->cover;
    for (int i = 0; i < CELLS_ADMITTED_PER_STEP && !learner->trail->clauses; i++) {
        uint32_t count = (uint32_t)sd_member_count(cover, learner->cells_admitted++);
        sd_activity_admit(&learner->activity, count);
        sd_clauses_admit(&learner->clauses, count);
        *work -= 20 * (int64_t)count;
        if (learner->cells_admitted == cover->open_count)
            learner->trail->clauses = &learner->clauses;
    }
}

static void make_target(sd_learner *learner, uint32_t candidate)
{
    const sd_cover *cover = &learner->trail->cover;
    const sd_group_membership *end = sd_group_memberships_end(cover, candidate);
    for (const sd_group_membership *in = sd_group_memberships_begin(cover, candidate); in < end;
         in++)
        learner->targets[sd_group_of(*in)] = candidate;
}

void sd_learner_aim(sd_learner *learner, const uint8_t *values, int64_t *work)
{
    const sd_cover *cover = &learner->trail->cover;
    for (uint32_t candidate = 0; candidate < cover->candidate_count; candidate++)
        if (values[cover->candidates[candidate].cell] == cover->candidates[candidate].value)
            make_target(learner, candidate);
    learner->fullest = cover->candidate_count;
    learner->next_forgetting = learner->conflicts + FORGETTING_UNIT;
    *work -= 2 * (int64_t)cover->candidate_count;
}

/* Makes the placements below the current level the targets, if they fill more of the grid than the
 * old targets did. The current level is left out because it has a conflict. The record is forgotten
 * now and then, so that the search can move on. These are the target phases of Biere and Fleury. */
static void remember_fullest_grid(sd_learner *learner, int64_t *work)
{
    const sd_trail *trail = learner->trail;
    if (learner->conflicts >= learner->next_forgetting) {
        learner->next_forgetting = learner->conflicts + FORGETTING_UNIT * ++learner->forgettings;
        learner->fullest = 0;
    }
    uint32_t length = trail->level_ends[trail->level - 1];
    if (length <= learner->fullest)
        return;
    learner->fullest = length;
    for (uint32_t i = 0; i < length; i++)
        if (sd_is_placement(trail->literals[i]))
            make_target(learner, sd_candidate_of(trail->literals[i]));
    *work -= 3 * (int64_t)length;
}

void sd_learner_backtrack(sd_learner *learner, uint32_t level, int64_t *work)
{
    sd_trail *trail = learner->trail;
    uint32_t kept = trail->level_ends[level];
    sd_activity_restore(&learner->activity, trail->literals + kept, trail->length - kept, work);
    sd_trail_backtrack(trail, level, work);
}

void sd_learner_learn(sd_learner *learner, sd_reason conflict, uint32_t floor, int64_t *work)
{
    sd_analysis *analysis = &learner->analysis;
    learner->conflicts++;
    remember_fullest_grid(learner, work);
    sd_analyse(analysis, learner->trail, conflict, work);
    sd_activity_reward(&learner->activity, analysis->involved, analysis->involved_count, work);
    sd_learner_backtrack(learner, analysis->jump_level > floor ? analysis->jump_level : floor,
                         work);
    sd_reason reason = SD_NO_REASON;
    uint32_t clause;
    if (analysis->length > 1 && sd_clauses_add(&learner->clauses, analysis->literals,
                                               analysis->length, analysis->glue, &clause))
        reason = sd_reason_by(SD_BY_CLAUSE, clause);
    sd_trail_assert(learner->trail, analysis->literals[0], reason);
}

/* The most active candidate shows where the conflicts are. A decision always places a candidate,
 * because eliminating one has few consequences. It places an unsettled target from one of the
 * active candidate's groups, or else the active candidate itself. */
static void decide_by_activity(sd_learner *learner, int64_t *work)
{
    sd_trail *trail = learner->trail;
    uint32_t active = sd_activity_best(&learner->activity, trail, work);
    if (active == SD_NO_CANDIDATE)
        return;
    const uint64_t *scores = learner->activity.scores;
    uint32_t best = SD_NO_CANDIDATE;
    const sd_group_membership *end = sd_group_memberships_end(&trail->cover, active);
    for (const sd_group_membership *in = sd_group_memberships_begin(&trail->cover, active);
         in < end; in++) {
        uint32_t target = learner->targets[sd_group_of(*in)];
        if (target != SD_NO_CANDIDATE && !sd_is_settled(trail, target) &&
            (best == SD_NO_CANDIDATE || scores[target] > scores[best]))
            best = target;
    }
    uint32_t length = trail->length;
    sd_trail_decide(trail, best != SD_NO_CANDIDATE ? best : active);
    *work -= 12 * (int64_t)(trail->length - length);
}

/* 1, 1, 2, 1, 1, 2, 4, ...: the sequence of Luby, Sinclair and Zuckerman, from term 1. */
static uint64_t luby_term(uint64_t index)
{
    while (sd_has_several(index + 1)) {
        uint64_t power = 1;
        while (2 * power <= index)
            power *= 2;
        index -= power - 1;
    }
    return (index + 1) / 2;
}

/* The trail is at the floor, and analysis never asks for the reasons there. So any clause may
 * go. */
static void reduce_learned_clauses(sd_learner *learner, int64_t *work)
{
    if (!sd_clauses_reduce(&learner->clauses, work))
        return;
    sd_trail *trail = learner->trail;
    for (uint32_t i = 0; i < trail->length; i++) {
        sd_origin *origin = &trail->origins[sd_candidate_of(trail->literals[i])];
        if (sd_reason_kind(origin->reason) == SD_BY_CLAUSE)
            origin->reason = SD_NO_REASON;
    }
    uint64_t interval = FIRST_REDUCTION + REDUCTION_GROWTH * ++learner->reductions;
    learner->next_reduction =
        learner->conflicts +
        (interval < LONGEST_REDUCTION_INTERVAL ? interval : LONGEST_REDUCTION_INTERVAL);
}

static bool check_next_pairing(sd_learner *learner, int64_t *work)
{
    bool possible = sd_hall_filter(learner->trail, learner->hall_pairing++, work);
    if (learner->hall_pairing == sd_hall_pairing_count(learner->trail->cover.regions)) {
        learner->hall_pairing = 0;
        learner->next_hall_check = learner->conflicts + HALL_CHECK_INTERVAL;
    }
    return possible;
}

/* Usually this makes a decision. When a restart is due, it first goes back to the floor, one level
 * in each call, and there drops clauses and runs the checks of hall.c. */
bool sd_learner_advance(sd_learner *learner, uint32_t floor, int64_t *work)
{
    uint32_t level = learner->trail->level;
    bool must_reduce = learner->conflicts >= learner->next_reduction ||
                       learner->clauses.word_count > MOST_CLAUSE_WORDS;
    if (!learner->trail->clauses)
        admit_more_cells(learner, work);
    else if (learner->conflicts < learner->next_restart && !must_reduce)
        decide_by_activity(learner, work);
    else if (level > floor)
        sd_learner_backtrack(learner, level - 1, work);
    else if (must_reduce)
        reduce_learned_clauses(learner, work);
    else if (learner->conflicts >= learner->next_hall_check)
        return check_next_pairing(learner, work);
    else
        learner->next_restart = learner->conflicts + RESTART_UNIT * luby_term(++learner->restarts);
    return true;
}
