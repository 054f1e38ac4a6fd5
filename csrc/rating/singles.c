/* The rows that place values: singles, all at once, and the "direct" steps, which place a hidden
 * single that a pattern would lay bare and then forget the pattern's eliminations. */
#include "rater_table.h"

static sd_progress sweep_units(sd_board *board, int first, int end, bool last_cells, int64_t *work)
{
    int empty_count = board->empty_count;
    for (int unit = first; unit < end; unit++) {
        if (!board->empty[unit] || (last_cells && sd_has_several(board->empty[unit])))
            continue;
        const sd_mask *places = sd_places(board, unit);
        for (sd_mask singles = board->scarce[unit] & board->missing[unit]; singles;) {
            int index = sd_take_bit(&singles);
            if (sd_has_one(places[index]))
                sd_board_place(board,
                               sd_unit_cells(board->regions, unit)[sd_lowest_bit(places[index])],
                               index + 1);
        }
    }
    *work -= (int64_t)(end - first) * 3;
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

/* Lines and extra units rate alike, and above regions, so this may take them all. */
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
    for (int cell = 0; cell < board->regions->cell_count; cell++, --*work)
        if (sd_has_one(board->candidates[cell]))
            sd_board_place(board, cell, sd_lowest_bit(board->candidates[cell]) + 1);
    return board->empty_count < empty_count ? SD_YIELDED : SD_DONE;
}

static sd_mask places_spared(const sd_board *board, const sd_record *record, int unit, int value)
{
    sd_mask places = sd_places(board, unit)[value - 1];
    for (const sd_part *part = record->parts; part < record->parts + record->part_count; part++) {
        if (part->role != SD_ELIMINATION || part->value != value)
            continue;
        int position =
            sd_position_in(board->regions, unit, sd_part_cell(part, board->regions->size));
        places &= position >= 0 ? ~sd_bit(position) : UINT64_MAX;
    }
    return places;
}

/* The single must lie in a unit of the same kind as the pattern's first. */
static bool place_exposed_single(sd_board *board, const sd_record *record)
{
    const sd_regions *regions = board->regions;
    const sd_part *base = record->parts;
    while (base->role != SD_UNIT)
        base++;
    sd_unit_kind kind = sd_regions_unit(regions, base->unit).kind;
    for (const sd_part *part = record->parts; part < base; part++) {
        if (part->role != SD_ELIMINATION)
            continue;
        SD_EACH_MEMBERSHIP (in, regions, sd_part_cell(part, regions->size)) {
            sd_mask left = sd_regions_unit(regions, in->unit).kind == kind
                               ? places_spared(board, record, in->unit, part->value)
                               : 0;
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
        for (size_t i = 0; i < rater->finder.count; i++, *work -= 50) {
            sd_record record = sd_finder_record(&rater->finder, i);
            if (place_exposed_single(rater->board, &record))
                return SD_YIELDED;
        }
    }
    return progress;
}
