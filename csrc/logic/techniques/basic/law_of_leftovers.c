/* The law of leftovers, for jigsaws.
 *
 *     A A A A     The top two rows hold every value twice, and so do the regions A and B. They have
 *     B B B c     all their cells in common but two: c is only in the rows, and b is only in the
 *     b C C C     regions. Those leftovers must therefore hold the same value.
 *
 * In general each side has several leftover cells, and the two sides hold the same values. So a
 * value that one side's leftovers cannot hold goes from the other side's too. */
#include "../../../model/leftovers.h"
#include "../methods.h"

/* One side of the law: the lines, or the regions. */
typedef struct {
    int first_unit;
    sd_mask units; /* counted from `first_unit` */
    const uint16_t *leftovers;
    int leftover_count;
    sd_mask candidates, placed; /* the values that the leftovers could take, and that they hold */
} leftover_side;

static leftover_side side_of_leftovers(const sd_board *board, int first_unit, sd_mask units,
                                       const uint16_t *leftovers, int count)
{
    leftover_side side = {
        .first_unit = first_unit, .units = units, .leftovers = leftovers, .leftover_count = count};
    for (int i = 0; i < count; i++) {
        side.candidates |= board->candidates[leftovers[i]];
        if (board->values[leftovers[i]])
            side.placed |= sd_value_bit(board->values[leftovers[i]]);
    }
    return side;
}

static sd_mask units_missing(const sd_board *board, const leftover_side *side, int value)
{
    sd_mask missing = 0;
    SD_EACH_BIT (i, side->units)
        if (board->missing[side->first_unit + i] & sd_value_bit(value))
            missing |= sd_bit(i);
    return missing;
}

static void note_side_units(sd_finder *finder, int argument, const leftover_side *side)
{
    SD_EACH_BIT (i, side->units) {
        sd_note_unit(finder, argument, side->first_unit + i);
        sd_note_unit(finder, SD_UNIT, side->first_unit + i);
    }
}

/* Removes from the other side the values that this side's leftovers cannot have. Returns whether
 * more steps are wanted. */
static bool try_leftovers(sd_finder *finder, const leftover_side *side, const leftover_side *other)
{
    SD_EACH_VALUE (value, other->candidates & ~side->candidates & ~side->placed) {
        /* If only one of the side's units still needs the value, a simpler technique will do. */
        sd_mask needing = units_missing(finder->board, side, value);
        if (!sd_has_several(needing))
            continue;
        for (int i = 0; i < other->leftover_count; i++)
            sd_note_victims(finder, other->leftovers[i], sd_value_bit(value));
        SD_EACH_BIT (i, needing)
            sd_note_value_premise(finder, side->first_unit + i, value);
        for (int i = 0; i < side->leftover_count; i++) {
            sd_note(finder, SD_ARG(leftovers), side->leftovers[i], 0);
            sd_note(finder, SD_ARG(other_leftovers), other->leftovers[i], 0);
            sd_note(finder, SD_CELL, side->leftovers[i], 0);
        }
        note_side_units(finder, SD_ARG(units), side);
        note_side_units(finder, SD_ARG(other_units), other);
        sd_note_message(finder, SD_SAY(law_of_leftovers));
        if (!sd_found(finder, 0))
            return false;
    }
    return true;
}

/* The cursor gives the number of adjacent lines, from two up, and then the first of them. */
static int leftover_cursors(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    bool is_jigsaw = sd_has_regions(regions) && regions->box_height == 0;
    return is_jigsaw ? 2 * regions->size * regions->size : 0;
}

static void find_leftovers(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    int size = board->regions->size, count = cursor / (2 * size) + 2, first = cursor % (2 * size);
    /* The lines must fit in the grid, and leave at least two others. */
    if (first % size + count > size || count > size - 2)
        return;
    sd_charge(finder, 10 * board->regions->cell_count);
    sd_leftover_sets sets;
    sd_mask nearest_regions = sd_leftovers_of_lines(board->regions, first, count, &sets);
    leftover_side lines =
        side_of_leftovers(board, first, sd_bits_below(count), sets.cells[0], sets.count);
    leftover_side regions =
        side_of_leftovers(board, 2 * size, nearest_regions, sets.cells[1], sets.count);
    if (try_leftovers(finder, &lines, &regions))
        try_leftovers(finder, &regions, &lines);
}

const sd_method sd_leftovers = {
    .prepare = leftover_cursors,
    .find = find_leftovers,
    .traits = SD_SLOW,
    .allowance_ms = 50,
};
