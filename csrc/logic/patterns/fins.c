#include "fins.h"

void sd_note_fish(sd_finder *finder, const sd_fish *fish)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    sd_cells body = {0}, fins = {0}, covered = {0}, victims, cells;
    for (int i = 0; i < fish->size; i++) {
        sd_cells_clear(regions, cells);
        sd_cells_add_positions(regions, cells, fish->bases[i],
                               sd_places(board, fish->bases[i])[fish->value - 1]);
        sd_cells_meet(regions, victims, cells, body);
        sd_cells_join(regions, fins, victims);
        sd_cells_join(regions, body, cells);
        sd_cells_add_positions(regions, covered, fish->covers[i],
                               sd_places(board, fish->covers[i])[fish->value - 1]);
    }
    sd_cells_less(regions, cells, body, covered);
    sd_cells_join(regions, fins, cells);
    sd_cells_less(regions, victims, covered, body);
    SD_EACH_CELL (fin, regions, fins)
        sd_cells_keep_peers(regions, victims, fin);
    sd_note_cells(finder, SD_ELIMINATION, victims, fish->value);
    finder->work += 300;
    if (!sd_is_worth_proving(finder,
                             (uint32_t)(SD_MAX_CELLS * fish->size + sd_cells_count(regions, fins))))
        return;
    sd_note_cells(finder, SD_CELL, body, 0);
    sd_note_cells(finder, SD_ARG(fins), fins, 0);
    for (int i = 0; i < fish->size; i++) {
        sd_note_value_premise(finder, fish->bases[i], fish->value);
        sd_note_unit(finder, SD_UNIT, fish->bases[i]);
    }
    for (int i = 0; i < fish->size; i++)
        sd_note_unit(finder, SD_UNIT, fish->covers[i]);
    bool has_fins = sd_cells_next(regions, fins, 0) >= 0;
    sd_note_message(finder, has_fins ? SD_SAY(finned_fish) : SD_SAY(finless_fish));
    sd_found(finder, 0);
}
