/* Aligned pair and triplet exclusion.
 *
 * Take two or three cells, and list the ways to fill them. Strike out those that repeat a value in
 * a unit, and those that leave nothing for an excluder: a cell with few candidates that sees them
 * all. A candidate that is left in no way is false. */
#include "../methods.h"

enum { MOST_EXCLUDERS = 32 };

typedef struct {
    sd_finder *finder;
    int size, cells[3];
    int excluder_count, excluders[MOST_EXCLUDERS];
    uint32_t ignored; /* excluders that the proof does without */
} alignment;

/* The values left for the last cell when the others take `first` and `second`. In a pair, the
 * second is the first again. */
static sd_mask last_values(const alignment *self, sd_mask first, sd_mask second, const bool sees[2])
{
    const sd_mask *candidates = self->finder->board->candidates;
    sd_mask left =
        candidates[self->cells[self->size - 1]] & ~(sees[0] ? first : 0) & ~(sees[1] ? second : 0);
    for (int i = 0; i < self->excluder_count; i++) {
        sd_mask rest = candidates[self->excluders[i]] & ~first & ~second;
        if (!(self->ignored >> i & 1) && !sd_has_several(rest))
            left &= rest ? ~rest : 0;
    }
    self->finder->work += 4 + 2 * self->excluder_count;
    return left;
}

/* Sets `unused` to each cell's candidates that are in no way, and returns whether there are any. */
static bool find_unused(const alignment *self, sd_mask unused[3])
{
    const sd_board *board = self->finder->board;
    const int *cells = self->cells, last = self->size - 1;
    bool apart = last == 2 && sd_regions_are_peers(board->regions, cells[0], cells[1]);
    bool sees[] = {sd_regions_are_peers(board->regions, cells[0], cells[last]),
                   sd_regions_are_peers(board->regions, cells[last - 1], cells[last])};
    for (int i = 0; i < 3; i++)
        unused[i] = i < self->size ? board->candidates[cells[i]] : 0;
    for (sd_mask firsts = unused[0]; firsts;) {
        sd_mask first = sd_bit(sd_take_bit(&firsts));
        for (sd_mask seconds = last == 1 ? first
                                         : board->candidates[cells[1]] & ~(apart ? first : 0);
             seconds;) {
            sd_mask second = sd_bit(sd_take_bit(&seconds)),
                    left = last_values(self, first, second, sees);
            unused[0] &= left ? ~first : UINT64_MAX;
            unused[last - 1] &= left ? ~second : UINT64_MAX;
            unused[last] &= ~left;
            if (!(unused[0] | unused[1] | unused[2]))
                return false;
        }
    }
    return true;
}

static void note_alignment(alignment *self, const sd_mask unused[3])
{
    sd_finder *finder = self->finder;
    for (int i = 0; i < self->size; i++)
        sd_note_values(finder, SD_ELIMINATION, self->cells[i], unused[i]);
    for (int i = 0; i < self->size; i++) {
        sd_note(finder, SD_CELL, self->cells[i], 0);
        sd_note(finder, SD_ARG(aligned), self->cells[i], 0);
        if (unused[(i + 1) % 3] | unused[(i + 2) % 3])
            sd_note_cell_premise(finder, self->cells[i]);
    }
    sd_entry message = SD_SAY(aligned_exclusion_by_repeats);
    for (int i = 0; i < self->excluder_count; i++) {
        sd_mask without[3];
        self->ignored |= UINT32_C(1) << i;
        find_unused(self, without);
        if (without[0] == unused[0] && without[1] == unused[1] && without[2] == unused[2])
            continue;
        self->ignored &= ~(UINT32_C(1) << i);
        sd_note(finder, SD_CELL, self->excluders[i], 0);
        sd_note(finder, SD_ARG(excluders), self->excluders[i], 0);
        sd_note_cell_premise(finder, self->excluders[i]);
        message = SD_SAY(aligned_exclusion);
    }
    sd_note_message(finder, message);
}

/* `seeing` are the narrow cells that see all the cells. Returns whether more steps are wanted. */
static bool try_alignment(alignment *self, const uint64_t *seeing)
{
    const sd_board *board = self->finder->board;
    sd_mask values = 0, unused[3];
    for (int i = 0; i < self->size; i++)
        values |= board->candidates[self->cells[i]];
    int count = 0;
    self->excluder_count = 0;
    self->ignored = 0;
    SD_EACH_CELL (cell, board->regions, seeing) {
        count++;
        if (!(board->candidates[cell] & ~values) && self->excluder_count < MOST_EXCLUDERS)
            self->excluders[self->excluder_count++] = cell;
    }
    self->finder->work += 10 + 4 * count;
    if (count < 2 || self->excluder_count == 0 || !find_unused(self, unused))
        return true;
    note_alignment(self, unused);
    return sd_found(self->finder, 0);
}

/* The third cell is narrow, and sees one of the others. */
static bool try_third_cells(alignment *self, const uint64_t *narrow, const uint64_t *seeing)
{
    const sd_board *board = self->finder->board;
    const sd_regions *regions = board->regions;
    sd_cells untried = {0}, seeing_all;
    sd_cells_copy(regions, untried, narrow);
    sd_cells_remove(untried, self->cells[0]);
    sd_cells_remove(untried, self->cells[1]);
    for (int i = 0; i < 2; i++) {
        const sd_membership *memberships = sd_memberships_begin(regions, self->cells[i]);
        for (int turn = 0; memberships + turn < sd_memberships_end(regions, self->cells[i]);
             turn++) {
            int unit =
                memberships[turn < 3 && sd_has_regions(regions) ? (turn + 2) % 3 : turn].unit;
            for (sd_mask rest = sd_positions_among(regions, unit, board->empty[unit], untried);
                 rest;) {
                int third = self->cells[2] = sd_unit_cells(regions, unit)[sd_take_bit(&rest)];
                sd_cells_remove(untried, third);
                self->finder->work += 10;
                if (sd_cells_meet(regions, seeing_all, seeing, sd_peers_of(regions, third)) &&
                    !try_alignment(self, seeing_all))
                    return false;
            }
        }
    }
    return true;
}

static void find_aligned_exclusions(sd_finder *finder, int second)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    alignment self = {finder, finder->technique->size, .cells = {0, second}};
    const uint64_t *narrow =
        sd_has_several(board->candidates[second]) ? sd_narrow_cells(finder, self.size) : NULL;
    sd_cells near, seeing;
    if (!narrow || !sd_cells_meet(regions, near, narrow, sd_peers_of(regions, second)))
        return;
    for (int first = 0; first < second && !sd_is_overworked(finder);
         first++, finder->work += 3 * (int64_t)regions->peer_words) {
        self.cells[0] = first;
        if (sd_has_several(board->candidates[first]) &&
            sd_cells_meet(regions, seeing, near, sd_peers_of(regions, first)) &&
            sd_cells_count(regions, seeing) >= 2 &&
            !(self.size == 2 ? try_alignment(&self, seeing)
                             : try_third_cells(&self, narrow, seeing)))
            return;
    }
}

const sd_method sd_aligned_exclusion = {
    .prepare = sd_each_cell,
    .find = find_aligned_exclusions,
    .traits = SD_COSTLY,
    .allowance_ms = 100,
};
