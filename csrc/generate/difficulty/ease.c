/* Suppose each candidate in turn, and play singles. If that ends in a contradiction, the candidate
 * is refuted. The hardest puzzles are those in which hardly any candidate can be refuted so simply,
 * even in a second round without those that the first one refuted.
 *
 * The ease is the fraction of the wrong candidates that are gone after a round, averaged over the
 * rounds. Many very hard puzzles lose none at all. To tell those apart, the ease also gains a
 * little for each single that a supposition leads to.
 *
 * For speed, 64 suppositions are played at once, one in each bit of a word. */
#include "ease.h"

enum { EASE_ROUNDS = 2, SINGLES_WORTH_A_REFUTATION = 10 };
enum { CANDIDATE_GONE, CANDIDATE_LEFT, CANDIDATE_REFUTED /* in this round */ };

void sd_ease_open(sd_ease_estimate *ease, const sd_plain_layout *layout, sd_arena *arena)
{
    const sd_regions *regions = layout->regions;
    size_t size = (size_t)regions->size, candidates = size * (size_t)regions->cell_count;
    size_t constraints = size * (size_t)regions->unit_count + (size_t)regions->cell_count;
    sd_singles_open(&ease->singles, layout, arena);
    ease->standings = sd_arena_take(arena, candidates, 1);
    ease->possible = sd_arena_take(arena, candidates, sizeof(uint64_t));
    ease->forced = sd_arena_take(arena, candidates, sizeof(uint64_t));
    ease->constraints = sd_arena_take(arena, constraints * (size + 1), sizeof(uint16_t));
}

/* Ends a list, and returns where the next one starts. An empty list is dropped. */
static uint16_t *close_ease_constraint(uint16_t *list, int count)
{
    *list = (uint16_t)count;
    return count > 0 ? list + 1 + count : list;
}

static int add_if_left(const sd_ease_estimate *ease, uint16_t *list, int count, int candidate)
{
    list[1 + count] = (uint16_t)candidate;
    return count + (ease->standings[candidate] == CANDIDATE_LEFT);
}

/* There is a constraint for each value in each unit, and one for each cell. */
static void list_ease_constraints(sd_ease_estimate *ease, int64_t *work)
{
    const sd_regions *regions = ease->singles.regions;
    int size = regions->size;
    uint16_t *list = ease->constraints;
    *work -= 2 * (int64_t)(regions->unit_count * size + regions->cell_count) * size;
    for (int unit = 0; unit < regions->unit_count; unit++) {
        for (int index = 0; index < size; index++) {
            int count = 0;
            for (int i = 0; i < size; i++)
                count =
                    add_if_left(ease, list, count, sd_unit_cells(regions, unit)[i] * size + index);
            list = close_ease_constraint(list, count);
        }
    }
    for (int cell = 0; cell < regions->cell_count; cell++) {
        int count = 0;
        for (int index = 0; index < size; index++)
            count = add_if_left(ease, list, count, cell * size + index);
        list = close_ease_constraint(list, count);
    }
    ease->constraints_length = (int)(list - ease->constraints);
}

void sd_ease_start(sd_ease_estimate *ease, const uint8_t *clues, int tolerated, int64_t *work)
{
    sd_singles_board *singles = &ease->singles;
    int size = singles->regions->size, wrong = 0;
    sd_singles_load(singles, clues, work);
    while (sd_singles_sweep(singles, SD_BY_SINGLES, work))
        continue;
    for (int cell = 0; cell < singles->regions->cell_count; cell++) {
        sd_mask left = singles->values[cell] ? 0 : sd_singles_candidates(singles, cell);
        wrong += left ? sd_count_bits(left) - 1 : 0;
        for (int i = 0; i < size; i++)
            ease->standings[cell * size + i] =
                sd_has_bit(left, i) ? CANDIDATE_LEFT : CANDIDATE_GONE;
    }
    ease->tolerated = tolerated;
    ease->next = 0;
    /* A puzzle that singles solve is easier than any other. */
    ease->value = wrong ? 0 : 2 * SD_ALL_REFUTED;
    ease->rounds_left = wrong ? EASE_ROUNDS : 0;
    if (wrong) {
        ease->share = SD_ALL_REFUTED / EASE_ROUNDS / wrong;
        list_ease_constraints(ease, work);
    }
}

/* Visits each constraint once and plays its singles, under all the suppositions at once. Adds to
 * `failed` those that meet a contradiction, and returns whether any of the others got further. */
static bool sweep_suppositions(sd_ease_estimate *ease, uint64_t *failed, int64_t *work)
{
    uint64_t *possible = ease->possible, *forced = ease->forced;
    uint64_t advanced = 0, broken = *failed;
    const uint16_t *end = ease->constraints + ease->constraints_length;
    *work -= 3 * (int64_t)ease->constraints_length;
    for (const uint16_t *list = ease->constraints; list < end; list += *list + 1) {
        /* The suppositions under which some member is possible, several are, and one is true. */
        uint64_t any = 0, several = 0, settled = 0;
        for (int i = 1; i <= *list; i++) {
            several |= any & possible[list[i]];
            any |= possible[list[i]];
            broken |= settled & forced[list[i]]; /* two members are true */
            settled |= forced[list[i]];
        }
        broken |= ~any; /* no member can be true */

        /* The only possible member is true, and a true member rules out the others. */
        advanced |= (settled & several) | (~settled & ~several);
        for (int i = 1; i <= *list; i++) {
            forced[list[i]] |= possible[list[i]] & ~several;
            possible[list[i]] &= forced[list[i]] | ~settled;
        }
    }
    *failed = broken;
    return (advanced & ~broken) != 0;
}

/* Supposes the round's next 64 candidates, or as many as are left. Lists them, and returns their
 * number. */
static int start_suppositions(sd_ease_estimate *ease, int total, int *supposed, int64_t *work)
{
    int count = 0;
    *work -= total;
    for (int candidate = 0; candidate < total; candidate++) {
        ease->possible[candidate] = ease->standings[candidate] == CANDIDATE_GONE ? 0 : UINT64_MAX;
        ease->forced[candidate] = 0;
    }
    for (; ease->next < total && count < 64; ease->next++) {
        if (ease->standings[ease->next] == CANDIDATE_LEFT) {
            ease->forced[ease->next] = sd_bit(count);
            supposed[count++] = ease->next;
        }
    }
    return count;
}

static void suppose_next_candidates(sd_ease_estimate *ease, int total, int64_t *work)
{
    int supposed[64], count = start_suppositions(ease, total, supposed, work);
    int weight = ease->rounds_left * ease->share;
    uint64_t failed = 0;
    while (sweep_suppositions(ease, &failed, work) &&
           ease->value + weight * sd_count_bits(failed) <= ease->tolerated)
        continue;
    ease->value += weight * sd_count_bits(failed);
    for (int i = 0; i < count; i++)
        ease->standings[supposed[i]] = sd_has_bit(failed, i) ? CANDIDATE_REFUTED : CANDIDATE_LEFT;

    /* In the first round, the suppositions that survive add a little for their singles. */
    if (ease->rounds_left == EASE_ROUNDS && ease->value <= ease->tolerated) {
        int singles = 0;
        for (int candidate = 0; candidate < total; candidate++)
            singles += sd_count_bits(ease->forced[candidate] & ~failed);
        ease->value += singles * ease->share / SINGLES_WORTH_A_REFUTATION;
    }
}

bool sd_ease_run(sd_ease_estimate *ease, int64_t *work)
{
    int total = ease->singles.regions->cell_count * ease->singles.regions->size;
    while (ease->rounds_left > 0 && ease->value <= ease->tolerated) {
        if (*work <= 0)
            return false;
        suppose_next_candidates(ease, total, work);
        if (ease->next < total)
            continue;
        /* Refuted candidates go only when the round ends, so its order does not matter. */
        for (int candidate = 0; candidate < total; candidate++)
            if (ease->standings[candidate] == CANDIDATE_REFUTED)
                ease->standings[candidate] = CANDIDATE_GONE;
        ease->rounds_left--;
        ease->next = 0;
    }
    return true;
}
