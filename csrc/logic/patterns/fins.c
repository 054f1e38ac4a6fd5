#include "fins.h"

/* Adds the value's places in the unit to a set of cells. */
static void add_places(const sd_board *board, uint64_t *cells, int unit, int value)
{
    sd_cells_add_positions(board->regions, cells, unit, sd_places_of(board, unit, value));
}

/* Works out the bases' places, which are the fish's body, and then its fins and its victims. The
 * first two sets must start empty. */
static void lay_out_fish(sd_finder *finder, const sd_fish *fish, uint64_t *body, uint64_t *fins,
                         uint64_t *victims)
{
    const sd_regions *regions = finder->board->regions;
    sd_cells covered = {0}, base, more_fins;
    sd_charge(finder, 300);
    for (int i = 0; i < fish->size; i++) {
        sd_cells_clear(regions, base);
        add_places(finder->board, base, fish->bases[i], fish->value);
        sd_cells_meet(regions, more_fins, base, body); /* places that an earlier base has too */
        sd_cells_join(regions, fins, more_fins);
        sd_cells_join(regions, body, base);
        add_places(finder->board, covered, fish->covers[i], fish->value);
    }
    sd_cells_less(regions, more_fins, body, covered); /* places that no cover holds */
    sd_cells_join(regions, fins, more_fins);

    sd_cells_less(regions, victims, covered, body);
    SD_EACH_CELL (fin, regions, fins)
        sd_cells_keep_peers(regions, victims, fin);
}

void sd_note_fish(sd_finder *finder, const sd_fish *fish)
{
    sd_cells body = {0}, fins = {0}, victims;
    lay_out_fish(finder, fish, body, fins, victims);
    int fin_count = sd_cells_count(finder->board->regions, fins);
    sd_note_cells(finder, SD_ELIMINATION, victims, fish->value);
    if (!sd_is_worth_proving(finder, sd_fish_cost(fish->size, fin_count)))
        return;
    sd_note_cells(finder, SD_CELL, body, 0);
    sd_note_cells(finder, SD_ARG(fins), fins, 0);
    for (int i = 0; i < fish->size; i++) {
        sd_note_value_premise(finder, fish->bases[i], fish->value);
        sd_note_unit(finder, SD_UNIT, fish->bases[i]);
    }
    for (int i = 0; i < fish->size; i++)
        sd_note_unit(finder, SD_UNIT, fish->covers[i]);
    sd_note_message(finder, fin_count > 0 ? SD_SAY(finned_fish) : SD_SAY(finless_fish));
    sd_found(finder, 0);
}
