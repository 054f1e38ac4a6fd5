/* Singles.
 *
 * A unit holds every value, so a value with one place left in a unit goes there: a hidden single.
 * A cell holds some value, so a cell with one candidate left takes it: a naked single.
 *
 * People find hidden singles easier to see than naked ones. The easiest of all is a unit's last
 * empty cell, and the next easiest is a hidden single in a region. */
#include "../methods.h"

#include <string.h>

/* How much harder than a last empty cell the other hidden singles are rated, in tenths. */
enum { IN_REGION = 2, IN_OTHER_UNIT = 5 };

/* The positions among `open` whose cells see this one. */
static sd_mask positions_blocked_by(const sd_regions *regions, int cell, int unit, sd_mask open)
{
    return sd_positions_among(regions, unit, open, sd_peers_of(regions, cell));
}

/* People find a hidden single by seeing which cells the value's earlier placements block. This
 * links each placement to those cells, and takes first the one that blocks most, so that few are
 * needed. A cell that lost the value in some other way gets no link. */
static void note_blockers(sd_finder *finder, int unit, int value, sd_mask open)
{
    const sd_regions *regions = finder->board->regions;
    int placed[SD_MAX_SIZE], count = 0;
    for (int row = 0; open && row < regions->size; row++) {
        const uint8_t *values = finder->board->values + (ptrdiff_t)row * regions->size;
        const uint8_t *found = memchr(values, value, (size_t)regions->size);
        if (found)
            placed[count++] = (int)(found - finder->board->values);
    }
    while (open) {
        int blocker = 0;
        sd_mask most = 0;
        sd_charge(finder, (int64_t)count * (5 + sd_count_bits(open)));
        for (int i = 0; i < count; i++) {
            sd_mask blocked = positions_blocked_by(regions, placed[i], unit, open);
            if (sd_count_bits(blocked) > sd_count_bits(most)) {
                most = blocked;
                blocker = placed[i];
            }
        }
        if (!most)
            return;
        sd_open_link(finder, SD_WEAK_LINK);
        sd_note(finder, SD_SOURCE, blocker, value);
        sd_note_positions(finder, SD_TARGET, unit, most, value);
        open &= ~most;
    }
}

/* Returns whether more steps are wanted. */
static bool note_hidden_single(sd_finder *finder, int unit, int value, bool is_last_cell)
{
    sd_mask place = sd_places_of(finder->board, unit, value);
    sd_note_positions(finder, SD_PLACEMENT, unit, place, value);
    sd_note_positions(finder, SD_CELL, unit, place, 0);
    sd_note_value_premise(finder, unit, value);
    sd_note_unit(finder, SD_UNIT, unit);
    note_blockers(finder, unit, value, finder->board->empty[unit] & ~place);
    sd_note_message(finder, is_last_cell ? SD_SAY(last_empty_cell) : SD_SAY(hidden_single));
    if (is_last_cell)
        return sd_found(finder, 0);
    bool in_region = sd_regions_unit(finder->board->regions, unit).kind == SD_REGION;
    return sd_found(finder, in_region ? IN_REGION : IN_OTHER_UNIT);
}

/* The cursor goes over the units twice, so that all the last empty cells come first. */
static int hidden_single_cursors(sd_finder *finder)
{
    return 2 * finder->board->regions->unit_count;
}

static void find_hidden_singles(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    bool last_cells = cursor < regions->unit_count;
    int unit = sd_unit_at_cursor(regions, last_cells ? cursor : cursor - regions->unit_count);
    if (sd_has_one(board->empty[unit]) != last_cells)
        return;
    /* The board keeps track of the scarce values, which have fewer than two places. */
    SD_EACH_VALUE (value, board->missing[unit] & board->scarce[unit]) {
        if (sd_has_one(sd_places_of(board, unit, value)) &&
            !note_hidden_single(finder, unit, value, last_cells))
            return;
        sd_charge(finder, 1);
    }
}

/* Returns whether more steps are wanted. */
static bool note_naked_single(sd_finder *finder, int cell)
{
    sd_note_values(finder, SD_PLACEMENT, cell, finder->board->candidates[cell]);
    sd_note(finder, SD_CELL, cell, 0);
    sd_note_cell_premise(finder, cell);
    sd_note_message(finder, SD_SAY(naked_single));
    return sd_found(finder, 0);
}

static void find_naked_singles(sd_finder *finder, int row)
{
    const sd_board *board = finder->board;
    SD_EACH_BIT (column, board->empty[row]) {
        int cell = sd_unit_cells(board->regions, row)[column];
        if (sd_has_one(board->candidates[cell]) && !note_naked_single(finder, cell))
            return;
        sd_charge(finder, 1);
    }
}

const sd_method sd_hidden_singles = {.prepare = hidden_single_cursors, .find = find_hidden_singles};

const sd_method sd_naked_singles = {.prepare = sd_each_row, .find = find_naked_singles};
