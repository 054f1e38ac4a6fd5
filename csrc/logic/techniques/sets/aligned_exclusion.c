/* Aligned pair and triplet exclusion.
 *
 * Take two or three cells, and list all the ways to fill them. Strike out a way if it gives one
 * value to two cells that see each other. Also strike it out if it uses up all the candidates of an
 * excluder, which is another cell that sees them all. A candidate that is left in no way is false.
 *
 *     cells       123   45     1 with 4 would empty the first excluder, and 1 with 5 the second.
 *     excluders   14    15     No way is left that uses the 1, so it goes.
 *
 * An excluder can be emptied only if it has no more candidates than there are aligned cells. Such a
 * cell is called narrow here. */
#include "../../changes.h"
#include "../methods.h"

enum { MOST_EXCLUDERS = 32 };

typedef struct {
    sd_finder *finder;
    int size, cells[3];
    int excluder_count, excluders[MOST_EXCLUDERS];
    sd_mask ignored; /* the indexes of the excluders that the proof does without */
} alignment;

/* The values that the last cell can take, if the cells before it take the values `taken`. `seen`
 * has those of them that are in cells which it sees. */
static sd_mask values_left_for_last(const alignment *self, sd_mask taken, sd_mask seen)
{
    const sd_mask *candidates = self->finder->board->candidates;
    sd_mask left = candidates[self->cells[self->size - 1]] & ~seen;
    sd_charge(self->finder, 4 + 2 * self->excluder_count);
    for (int i = 0; i < self->excluder_count; i++) {
        sd_mask rest = candidates[self->excluders[i]] & ~taken;
        /* An excluder with one candidate left needs that one. With none left, no way will do. */
        if (!sd_has_several(rest) && !sd_has_bit(self->ignored, i))
            left &= rest ? ~rest : 0;
    }
    return left;
}

static bool aligned_cells_see(const alignment *self, int i, int j)
{
    return sd_regions_are_peers(self->finder->board->regions, self->cells[i], self->cells[j]);
}

/* Sets `unused` to each cell's candidates that are in no way, and returns whether there are any. It
 * goes through the values of a first and a middle cell, and finds those of the last cell all at
 * once. In a pair, the first cell stands in for the middle one too. */
static bool find_unused(const alignment *self, sd_mask unused[3])
{
    const sd_mask *candidates = self->finder->board->candidates;
    int middle = self->size == 3 ? 1 : 0, last = middle + 1;
    bool first_sees_middle = middle > 0 && aligned_cells_see(self, 0, middle);
    bool first_sees_last = aligned_cells_see(self, 0, last);
    bool middle_sees_last = aligned_cells_see(self, middle, last);
    for (int i = 0; i < 3; i++)
        unused[i] = i < self->size ? candidates[self->cells[i]] : 0;

    SD_EACH_BIT (i, candidates[self->cells[0]]) {
        sd_mask in_first = sd_bit(i), choices = in_first;
        if (middle > 0)
            choices = candidates[self->cells[middle]] & ~(first_sees_middle ? in_first : 0);
        SD_EACH_BIT (j, choices) {
            sd_mask in_middle = sd_bit(j);
            sd_mask seen = (first_sees_last ? in_first : 0) | (middle_sees_last ? in_middle : 0);
            sd_mask in_last = values_left_for_last(self, in_first | in_middle, seen);
            if (!in_last)
                continue;
            unused[0] &= ~in_first;
            unused[middle] &= ~in_middle;
            unused[last] &= ~in_last;
            if (!(unused[0] | unused[1] | unused[2]))
                return false;
        }
    }
    return true;
}

/* Leaves the excluder out from now on, if the same candidates are unused without it. */
static bool can_ignore_excluder(alignment *self, int index, const sd_mask unused[3])
{
    sd_mask without[3];
    self->ignored |= sd_bit(index);
    find_unused(self, without);
    if (without[0] == unused[0] && without[1] == unused[1] && without[2] == unused[2])
        return true;
    self->ignored &= ~sd_bit(index);
    return false;
}

static void note_alignment(alignment *self, const sd_mask unused[3])
{
    sd_finder *finder = self->finder;
    for (int i = 0; i < self->size; i++)
        sd_note_values(finder, SD_ELIMINATION, self->cells[i], unused[i]);
    for (int i = 0; i < self->size; i++) {
        sd_note(finder, SD_CELL, self->cells[i], 0);
        sd_note(finder, SD_ARG(aligned), self->cells[i], 0);
        /* A cell's list of candidates is needed only to prove the other cells' eliminations. */
        if (unused[(i + 1) % 3] | unused[(i + 2) % 3])
            sd_note_cell_premise(finder, self->cells[i]);
    }
    sd_entry message = SD_SAY(aligned_exclusion_by_repeats);
    for (int i = 0; i < self->excluder_count; i++) {
        if (can_ignore_excluder(self, i, unused))
            continue;
        sd_note(finder, SD_CELL, self->excluders[i], 0);
        sd_note(finder, SD_ARG(excluders), self->excluders[i], 0);
        sd_note_cell_premise(finder, self->excluders[i]);
        message = SD_SAY(aligned_exclusion);
    }
    sd_note_message(finder, message);
}

/* Keeps as excluders those of the `seeing` cells that have only values of the aligned cells.
 * Returns whether there are any. Like Sudoku Explainer, it also wants at least two cells to choose
 * from. */
static bool list_excluders(alignment *self, const uint64_t *seeing)
{
    const sd_board *board = self->finder->board;
    sd_mask values = 0;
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
    sd_charge(self->finder, 10 + 4 * count);
    return count >= 2 && self->excluder_count > 0;
}

/* `seeing` has the narrow cells that see all the aligned cells so far. This and the next two return
 * whether more steps are wanted. */
static bool try_alignment(alignment *self, const uint64_t *seeing)
{
    sd_mask unused[3];
    if (!list_excluders(self, seeing) || !find_unused(self, unused))
        return true;
    note_alignment(self, unused);
    return sd_found(self->finder, 0);
}

/* Tries as the third cell each of the unit's cells that is still `untried`. */
static bool try_third_cells_in(alignment *self, int unit, uint64_t *untried, const uint64_t *seeing)
{
    const sd_board *board = self->finder->board;
    const sd_regions *regions = board->regions;
    SD_EACH_BIT (position, sd_positions_among(regions, unit, board->empty[unit], untried)) {
        int third = self->cells[2] = sd_unit_cells(regions, unit)[position];
        sd_cells seeing_all;
        sd_charge(self->finder, 10);
        sd_cells_remove(untried, third);
        if (sd_cells_meet(regions, seeing_all, seeing, sd_peers_of(regions, third)) &&
            !try_alignment(self, seeing_all))
            return false;
    }
    return true;
}

/* The third cell is one of these narrow cells, and shares a unit with one of the other two. */
static bool try_third_cells(alignment *self, const uint64_t *narrow, const uint64_t *seeing)
{
    /* A cell's region comes first, as in Sudoku Explainer, and any extra units last. */
    static const int order[] = {SD_REGION, SD_ROW, SD_COLUMN};
    const sd_regions *regions = self->finder->board->regions;
    sd_cells untried;
    sd_cells_copy(regions, untried, narrow);
    sd_cells_remove(untried, self->cells[0]);
    sd_cells_remove(untried, self->cells[1]);
    for (int i = 0; i < 2; i++) {
        const sd_membership *units = sd_memberships_begin(regions, self->cells[i]);
        for (int k = 0; units + k < sd_memberships_end(regions, self->cells[i]); k++) {
            int unit = units[k < 3 && sd_has_regions(regions) ? order[k] : k].unit;
            if (!try_third_cells_in(self, unit, untried, seeing))
                return false;
        }
    }
    return true;
}

static int prepare_alignments(sd_finder *finder)
{
    return sd_list_cells_near_changes(finder, finder->technique->size) ? sd_each_cell(finder) : 0;
}

/* Makes `set` the cells that see at least two of the `others`. */
static void list_cells_seeing_two(sd_finder *finder, uint64_t *set, const uint64_t *others)
{
    const sd_regions *regions = finder->board->regions;
    sd_cells seeing_one;
    sd_cells_clear(regions, seeing_one);
    sd_cells_clear(regions, set);
    SD_EACH_CELL (other, regions, others) {
        const uint64_t *peers = sd_peers_of(regions, other);
        for (int i = 0; i < regions->peer_words; i++) {
            set[i] |= seeing_one[i] & peers[i];
            seeing_one[i] |= peers[i];
        }
        sd_charge(finder, 2 * regions->peer_words);
    }
}

/* The first two cells are set, and `seeing` has the narrow cells that see both. */
static bool try_first_two_cells(alignment *self, const uint64_t *narrow, const uint64_t *seeing)
{
    const sd_regions *regions = self->finder->board->regions;
    const uint64_t *changed = self->finder->changed;
    sd_cells wanted, thirds;
    bool has_new_cell =
        sd_cells_has(changed, self->cells[0]) || sd_cells_has(changed, self->cells[1]);
    bool has_new_excluder = sd_cells_meet(regions, wanted, changed, seeing);
    if (self->size == 2)
        return !(has_new_cell || has_new_excluder) || try_alignment(self, seeing);
    /* Unless one of the two has changed, the third must have, or must see an excluder that has. */
    const uint64_t *near = has_new_excluder ? self->finder->near_changes : changed;
    if (!sd_cells_meet(regions, wanted, narrow, has_new_cell ? narrow : near))
        return true;
    list_cells_seeing_two(self->finder, thirds, seeing);
    return !sd_cells_meet(regions, thirds, thirds, wanted) || try_third_cells(self, thirds, seeing);
}

/* The cursor gives the second cell, and the first is any before it. */
static void find_aligned_exclusions(sd_finder *finder, int second)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    if (!sd_has_several(board->candidates[second]))
        return;
    alignment self = {.finder = finder, .size = finder->technique->size};
    const uint64_t *narrow = sd_narrow_cells(finder, self.size);
    sd_cells seeing_second, seeing_both, firsts = {0};
    if (!narrow || !sd_cells_meet(regions, seeing_second, narrow, sd_peers_of(regions, second)))
        return;
    self.cells[1] = second;
    list_cells_seeing_two(finder, firsts, seeing_second);
    /* An excluder sees both cells and a third cell sees one, so any change is near one of them. */
    if (!sd_cells_has(finder->near_changes, second))
        sd_cells_meet(regions, firsts, firsts, finder->near_changes);
    SD_EACH_CELL (first, regions, firsts) {
        if (first >= second || sd_is_overworked(finder))
            return;
        if (!sd_has_several(board->candidates[first]))
            continue;
        self.cells[0] = first;
        sd_cells_meet(regions, seeing_both, seeing_second, sd_peers_of(regions, first));
        sd_charge(finder, 5 * regions->peer_words);
        if (!try_first_two_cells(&self, narrow, seeing_both))
            return;
    }
}

const sd_method sd_aligned_exclusion = {
    .prepare = prepare_alignments,
    .find = find_aligned_exclusions,
    .traits = SD_COSTLY,
    .allowance_ms = 100,
};
