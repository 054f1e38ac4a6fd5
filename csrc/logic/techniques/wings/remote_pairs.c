/* Remote pairs: a path of cells that all have the same two candidates, each seeing the next. The
 * values alternate along it, so with an even number of cells its ends hold one each. */
#include "../methods.h"

enum { LONGEST_REMOTE_PAIR = 2 * SD_MAX_SIZE };

typedef struct {
    int cell, previous, length;
} remote_stop;

static void note_remote_pair(sd_finder *finder, const remote_stop *stops, int last)
{
    const sd_board *board = finder->board;
    sd_mask pair = board->candidates[stops->cell];
    for (sd_mask rest = pair; rest;) {
        int value = sd_take_bit(&rest) + 1;
        sd_cells victims;
        sd_holders_seeing(board, victims, value, stops->cell, stops[last].cell);
        sd_note_cells(finder, SD_ELIMINATION, victims, value);
    }
    if (!sd_is_worth_proving(finder, (uint32_t)stops[last].length))
        return;
    sd_note_message(finder, SD_SAY(remote_pair));
    sd_note(finder, SD_ARG(ends), stops[last].cell, 0);
    sd_note(finder, SD_ARG(ends), stops->cell, 0);
    for (int i = last; i >= 0; i = stops[i].previous) {
        int cell = stops[i].cell, on = sd_nth_bit(pair, stops[i].length % 2) + 1;
        sd_note_line(finder, i == last ? SD_SAY(eureka_first_cell) : SD_SAY(eureka_next_cell), 1);
        sd_note_values(finder, SD_ARG(off), cell, pair & ~sd_value_bit(on));
        sd_note(finder, SD_ARG(on), cell, on);
        sd_note(finder, SD_CELL, cell, 0);
        sd_note_cell_premise(finder, cell);
        if (i > 0)
            sd_note_link(finder, SD_WEAK_LINK, cell, on, stops[stops[i].previous].cell, on);
    }
    sd_found(finder, 0);
}

static void find_remote_pairs(sd_finder *finder, int first)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    sd_mask pair = board->candidates[first];
    const uint64_t *narrow = sd_count_bits(pair) == 2 ? sd_narrow_cells(finder, 2) : NULL;
    if (!narrow)
        return;
    sd_cells unvisited, next;
    sd_cells_meet(regions, unvisited, sd_holders(board, sd_nth_bit(pair, 0) + 1),
                  sd_holders(board, sd_nth_bit(pair, 1) + 1));
    sd_cells_meet(regions, unvisited, unvisited, narrow);
    sd_cells_remove(unvisited, first);
    remote_stop stops[LONGEST_REMOTE_PAIR];
    stops[0] = (remote_stop){first, -1, 1};
    for (int i = 0, count = 1; i < count; i++, finder->work += 30) {
        if (stops[i].length >= 4 && stops[i].length % 2 == 0 && stops[i].cell < first)
            note_remote_pair(finder, stops, i);
        sd_cells_meet(regions, next, unvisited, sd_peers_of(regions, stops[i].cell));
        sd_cells_less(regions, unvisited, unvisited, next);
        SD_EACH_CELL (cell, regions, next)
            if (count < LONGEST_REMOTE_PAIR)
                stops[count++] = (remote_stop){cell, i, stops[i].length + 1};
    }
}

const sd_method sd_remote_pairs = {
    .prepare = sd_each_cell,
    .find = find_remote_pairs,
    .traits = SD_RANKED | SD_SLOW,
};
