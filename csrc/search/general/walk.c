/* The walk keeps a partly filled grid that has no clashes. A hole is a group with no placed member.
 * Each move picks a hole at random and places one of its members, which evicts any placed
 * candidates that clash with it. The move takes the member that evicts the fewest:
 *
 *     none   the grid gains a cell
 *     one    the grid is as full as before, but its holes are elsewhere and may be easier to fill
 *     two    the grid loses a cell; this is allowed now and then, to get out of a dead end
 *
 * A candidate that was just evicted may not come back for a few moves, or the walk would go in
 * circles. */
#include "walk.h"

#include <string.h>

enum { WALK_MOVES_PER_STEP = 64, WALK_TABU_MOVES = 10 };

/* The noise is how many moves in 1,024 may lose a cell. The best noise depends on the layout and
 * the clues, so the walk tries these in turn, and stays longer with each in every round. */
static const uint8_t WALK_NOISE_LEVELS[] = {16, 64, 96, 48, 24, 6};

bool sd_walk_start(sd_walk *walk, const sd_plain_layout *layout, const sd_cover *cover,
                   sd_random random, sd_arena *arena, int64_t *work)
{
    uint32_t groups = cover->group_count;
    *walk = (sd_walk){.layout = layout,
                      .cover = cover,
                      .random = random,
                      .hole_count = groups,
                      .moves = WALK_TABU_MOVES};
    SD_TAKE(arena, walk->owners, groups);
    SD_TAKE(arena, walk->holes, groups);
    SD_TAKE(arena, walk->hole_places, groups);
    SD_TAKE(arena, walk->evictions, cover->candidate_count);
    if (arena->failed)
        return false;
    for (uint32_t group = 0; group < groups; group++) {
        walk->owners[group] = SD_NO_CANDIDATE;
        walk->holes[group] = walk->hole_places[group] = group;
    }
    memset(walk->evictions, 0, cover->candidate_count * sizeof *walk->evictions);
    *work -= 3 * (int64_t)groups + cover->candidate_count;
    return true;
}

static void evict_from_walk(sd_walk *walk, uint32_t candidate)
{
    const sd_group_membership *end = sd_group_memberships_end(walk->cover, candidate);
    for (const sd_group_membership *in = sd_group_memberships_begin(walk->cover, candidate);
         in < end; in++) {
        uint32_t group = sd_group_of(*in);
        walk->owners[group] = SD_NO_CANDIDATE;
        walk->hole_places[group] = walk->hole_count;
        walk->holes[walk->hole_count++] = group;
    }
    walk->evictions[candidate] = walk->moves;
}

static void place_in_walk(sd_walk *walk, uint32_t candidate)
{
    const sd_group_membership *end = sd_group_memberships_end(walk->cover, candidate);
    for (const sd_group_membership *in = sd_group_memberships_begin(walk->cover, candidate);
         in < end; in++) {
        uint32_t group = sd_group_of(*in);
        if (walk->owners[group] != SD_NO_CANDIDATE)
            evict_from_walk(walk, walk->owners[group]);
        walk->owners[group] = candidate;
        uint32_t last = walk->holes[--walk->hole_count], place = walk->hole_places[group];
        walk->holes[place] = last;
        walk->hole_places[last] = place;
    }
}

/* How many candidates placing this one would evict, or 2 if more. There are two or more if the
 * least and the greatest owner of its groups differ. SD_NO_CANDIDATE is the largest number, so it
 * is never the least of real owners. Adding 1 wraps it to 0, so it is never the greatest either. */
static int count_evictions_to_two(const sd_walk *walk, uint32_t candidate)
{
    uint32_t least = SD_NO_CANDIDATE, beyond = 0;
    const sd_group_membership *end = sd_group_memberships_end(walk->cover, candidate);
    for (const sd_group_membership *in = sd_group_memberships_begin(walk->cover, candidate);
         in < end; in++) {
        uint32_t owner = walk->owners[sd_group_of(*in)];
        least = owner < least ? owner : least;
        beyond = owner + 1 > beyond ? owner + 1 : beyond;
    }
    return (beyond > 0) + (beyond > least + 1);
}

static int count_evictions(const sd_walk *walk, uint32_t candidate)
{
    const sd_group_membership *begin = sd_group_memberships_begin(walk->cover, candidate);
    const sd_group_membership *end = sd_group_memberships_end(walk->cover, candidate);
    int count = 0;
    for (const sd_group_membership *in = begin; in < end; in++) {
        uint32_t owner = walk->owners[sd_group_of(*in)];
        bool fresh = owner != SD_NO_CANDIDATE;
        for (const sd_group_membership *before = begin; before < in; before++)
            fresh &= walk->owners[sd_group_of(*before)] != owner;
        count += fresh;
    }
    return count;
}

/* Different bits of one random number choose the hole, the member to look at first, and whether the
 * move may lose a cell. */
static void make_walk_move(sd_walk *walk, uint32_t noise, int64_t *work)
{
    uint64_t bits = sd_random_next(&walk->random);
    uint32_t group = walk->holes[(bits & 0xffffffff) * walk->hole_count >> 32];
    const uint32_t *members = sd_members(walk->cover, group);
    int count = sd_member_count(walk->cover, group);
    int at = (int)((bits >> 32 & 0xffff) * (uint64_t)count >> 16);
    bool may_lose = bits >> 54 < noise;

    uint32_t best = SD_NO_CANDIDATE;
    int fewest = may_lose ? 3 : 2, seen = 0;
    walk->moves++;
    for (; seen < count && fewest > 0; seen++) {
        uint32_t candidate = members[at];
        at = at + 1 < count ? at + 1 : 0;
        if (walk->moves - walk->evictions[candidate] < WALK_TABU_MOVES)
            continue;
        int evicted =
            may_lose ? count_evictions(walk, candidate) : count_evictions_to_two(walk, candidate);
        if (evicted < fewest) {
            fewest = evicted;
            best = candidate;
        }
    }
    if (best != SD_NO_CANDIDATE)
        place_in_walk(walk, best);
    *work -= 50 + (12 + count / 8) * seen;
}

static uint32_t next_walk_noise(sd_walk *walk)
{
    if (walk->moves_at_level < WALK_MOVES_PER_STEP) {
        uint64_t round = 1 + walk->noise_levels_tried++ / SD_LENGTH(WALK_NOISE_LEVELS);
        walk->moves_at_level = WALK_MOVES_PER_STEP + 8 * round * round * walk->cover->group_count;
    }
    walk->moves_at_level -= WALK_MOVES_PER_STEP;
    return WALK_NOISE_LEVELS[(walk->noise_levels_tried - 1) % SD_LENGTH(WALK_NOISE_LEVELS)];
}

bool sd_walk_step(sd_walk *walk, uint8_t *values, int64_t *work)
{
    uint32_t noise = next_walk_noise(walk);
    for (int i = 0; i < WALK_MOVES_PER_STEP && walk->hole_count > 0; i++)
        make_walk_move(walk, noise, work);
    if (walk->hole_count > 0)
        return false;
    const sd_cover *cover = walk->cover;
    for (int cell = 0; cell < walk->layout->regions->cell_count; cell++)
        values[cell] = (uint8_t)(sd_lowest_bit(cover->allowed[cell]) + 1);
    for (uint32_t group = 0; group < cover->open_count; group++) {
        sd_cover_candidate placed = cover->candidates[walk->owners[group]];
        values[placed.cell] = placed.value;
    }
    return true;
}
