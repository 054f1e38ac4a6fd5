/* Suppose each candidate and play singles. The hardest puzzles are those in which hardly any is
 * refuted that way, even in a second round without those that were. Ease is the share of the
 * wrong candidates that are gone after a round, on average. To tell apart the puzzles where none
 * is, it adds a little for each single that a supposition leads to. */
#include "ease.h"

enum { EASE_ROUNDS = 2, SINGLES_WORTH_A_REFUTATION = 10 };
enum { CANDIDATE_GONE, CANDIDATE_LEFT, CANDIDATE_REFUTED /* in this round */ };

void sd_ease_open(sd_ease_estimate *ease, const sd_plain_layout *layout, sd_arena *arena)
{
    const sd_regions *regions = layout->regions;
    size_t size = (size_t)regions->size, candidates = size * (size_t)regions->cell_count;
    size_t premises = size * (size_t)regions->unit_count + (size_t)regions->cell_count;
    sd_singles_open(&ease->singles, layout, arena);
    ease->standings = sd_arena_take(arena, candidates, 1);
    ease->possible = sd_arena_take(arena, candidates, sizeof(uint64_t));
    ease->forced = sd_arena_take(arena, candidates, sizeof(uint64_t));
    ease->premises = sd_arena_take(arena, premises * (size + 1), sizeof(uint16_t));
}

/* A premise is a cell's candidates, or a value's in a unit: exactly one of them is true. */
static void list_ease_premises(sd_ease_estimate *ease, int64_t *work)
{
    const sd_regions *regions = ease->singles.regions;
    int size = regions->size, by_units = regions->unit_count * size;
    uint16_t *list = ease->premises;
    for (int i = 0; i < by_units + regions->cell_count; i++) {
        int count = 0;
        for (int k = 0; k < size; k++) {
            int candidate = i < by_units ? sd_unit_cells(regions, i / size)[k] * size + i % size
                                         : (i - by_units) * size + k;
            list[count + 1] = (uint16_t)candidate;
            count += ease->standings[candidate] == CANDIDATE_LEFT;
        }
        *list = (uint16_t)count;
        list += count > 0 ? count + 1 : 0;
    }
    ease->premises_length = (int)(list - ease->premises);
    *work -= 2 * (int64_t)(by_units + regions->cell_count) * size;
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
            ease->standings[cell * size + i] = left >> i & 1 ? CANDIDATE_LEFT : CANDIDATE_GONE;
    }
    ease->tolerated = tolerated;
    ease->next = 0;
    ease->value = wrong ? 0 : 2 * SD_ALL_REFUTED;
    ease->rounds_left = wrong ? EASE_ROUNDS : 0;
    if (wrong) {
        ease->share = SD_ALL_REFUTED / EASE_ROUNDS / wrong;
        list_ease_premises(ease, work);
    }
}

/* Plays the singles of one visit to each premise, and returns whether any supposition that has not
 * failed got further. */
static bool sweep_suppositions(sd_ease_estimate *ease, uint64_t *failed)
{
    uint64_t *possible = ease->possible, *forced = ease->forced;
    uint64_t advanced = 0, broken = *failed;
    const uint16_t *end = ease->premises + ease->premises_length;
    for (const uint16_t *list = ease->premises; list < end; list += *list + 1) {
        uint64_t any = 0, several = 0, settled = 0;
        for (int i = 1; i <= *list; i++) {
            several |= any & possible[list[i]];
            any |= possible[list[i]];
            broken |= settled & forced[list[i]];
            settled |= forced[list[i]];
        }
        broken |= ~any;
        advanced |= (settled & several) | (~settled & ~several);
        for (int i = 1; i <= *list; i++) {
            forced[list[i]] |= possible[list[i]] & ~several;
            possible[list[i]] &= forced[list[i]] | ~settled;
        }
    }
    *failed = broken;
    return (advanced & ~broken) != 0;
}

static void suppose_next_candidates(sd_ease_estimate *ease, int total, int64_t *work)
{
    int supposed[64], count = 0;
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
    int weight = ease->rounds_left * ease->share;
    uint64_t failed = 0;
    do
        *work -= 3 * (int64_t)ease->premises_length;
    while (sweep_suppositions(ease, &failed) &&
           ease->value + weight * sd_count_bits(failed) <= ease->tolerated);
    ease->value += weight * sd_count_bits(failed);
    if (ease->rounds_left == EASE_ROUNDS && ease->value <= ease->tolerated) {
        int singles = 0;
        for (int candidate = 0; candidate < total; candidate++)
            singles += sd_count_bits(ease->forced[candidate] & ~failed);
        ease->value += singles * ease->share / SINGLES_WORTH_A_REFUTATION;
    }
    for (int i = 0; i < count; i++)
        ease->standings[supposed[i]] = failed >> i & 1 ? CANDIDATE_REFUTED : CANDIDATE_LEFT;
    *work -= total;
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
        for (int candidate = 0; candidate < total; candidate++)
            if (ease->standings[candidate] == CANDIDATE_REFUTED)
                ease->standings[candidate] = CANDIDATE_GONE;
        ease->rounds_left--;
        ease->next = 0;
    }
    return true;
}
