/* The attempts that place values: singles, and Sudoku Explainer's "direct" steps.
 *
 * A direct step finds a pattern, such as a hidden pair, whose eliminations would leave a hidden
 * single. It places that single but does not keep the eliminations, like a person who solves
 * without pencil marks. */
#include "rater_table.h"

/* Places every hidden single in the units from `first` up to `end`, or with `last_cells` only those
 * in a unit's last empty cell. */
static sd_progress sweep_units(sd_board *board, int first, int end, bool last_cells, int64_t *work)
{
    int empty_count = board->empty_count;
    *work -= (int64_t)(end - first) * 3;
    for (int unit = first; unit < end; unit++) {
        if (!board->empty[unit] || (last_cells && sd_has_several(board->empty[unit])))
            continue;
        const uint16_t *cells = sd_unit_cells(board->regions, unit);
        SD_EACH_VALUE (value, board->scarce[unit] & board->missing[unit]) {
            sd_mask places = sd_places_of(board, unit, value);
            if (sd_has_one(places))
                sd_board_place(board, cells[sd_lowest_bit(places)], value);
        }
    }
    return board->empty_count < empty_count ? SD_YIELDED : SD_DONE;
}

sd_progress sd_rate_last_cells(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    (void)row;
    return sweep_units(rater->board, 0, rater->board->regions->unit_count, true, work);
}

sd_progress sd_rate_region_singles(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    const sd_regions *regions = rater->board->regions;
    (void)row;
    return sweep_units(rater->board, 2 * regions->size, regions->first_extra, false, work);
}

/* This row is meant for lines and extra units. It takes singles in regions too, which rate lower
 * and so cannot raise the score. */
sd_progress sd_rate_hidden_singles(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    (void)row;
    return sweep_units(rater->board, 0, rater->board->regions->unit_count, false, work);
}

sd_progress sd_rate_naked_singles(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_board *board = rater->board;
    int empty_count = board->empty_count;
    (void)row;
    *work -= board->regions->cell_count;
    for (int cell = 0; cell < board->regions->cell_count; cell++)
        if (sd_has_one(board->candidates[cell]))
            sd_board_place(board, cell, sd_lowest_bit(board->candidates[cell]) + 1);
    return board->empty_count < empty_count ? SD_YIELDED : SD_DONE;
}

/* The value's places in the unit that would be left after the step's eliminations. */
static sd_mask places_left_by(const sd_board *board, const sd_record *record, int unit, int value)
{
    sd_mask places = sd_places_of(board, unit, value);
    for (const sd_part *part = record->parts; part < record->parts + record->part_count; part++) {
        if (part->role != SD_ELIMINATION || part->value != value)
            continue;
        int position =
            sd_position_in(board->regions, unit, sd_part_cell(part, board->regions->size));
        if (position >= 0)
            places &= ~sd_bit(position);
    }
    return places;
}

/* Places a hidden single that the step's eliminations would leave, and returns whether there is
 * one. Sudoku Explainer looks only in units of the same kind as the one that the pattern
 * lies in. */
static bool place_exposed_single(sd_board *board, const sd_record *record)
{
    const sd_regions *regions = board->regions;
    const sd_part *first_unit = record->parts;
    while (first_unit->role != SD_UNIT)
        first_unit++;
    sd_unit_kind kind = sd_regions_unit(regions, first_unit->unit).kind;
    for (const sd_part *part = record->parts; part < first_unit; part++) {
        if (part->role != SD_ELIMINATION)
            continue;
        SD_EACH_MEMBERSHIP (in, regions, sd_part_cell(part, regions->size)) {
            if (sd_regions_unit(regions, in->unit).kind != kind)
                continue;
            sd_mask left = places_left_by(board, record, in->unit, part->value);
            if (sd_has_one(left)) {
                sd_board_place(board, sd_unit_cells(regions, in->unit)[sd_lowest_bit(left)],
                               part->value);
                return true;
            }
        }
    }
    return false;
}

sd_progress sd_rate_direct(sd_rater *rater, const sd_rater_row *row, int64_t *work)
{
    sd_progress progress;
    while ((progress = sd_rater_find(rater, row, false, work)) == SD_YIELDED) {
        for (size_t i = 0; i < rater->finder.count; i++) {
            sd_record record = sd_finder_record(&rater->finder, i);
            if (place_exposed_single(rater->board, &record))
                return SD_YIELDED;
            *work -= 50;
        }
    }
    return progress;
}
