/* Remote pairs.
 *
 *     ab - ab - ab - ab     A path of cells that all have the same two candidates, each seeing the
 *     a    b    a    b      next. The values must alternate along it, in one of two ways. With an
 *     b    a    b    a      even number of cells, one end is a and the other is b either way.
 *
 * So both values go from every cell that sees both ends. */
#include "../methods.h"

enum { LONGEST_REMOTE_PAIR = 2 * SD_MAX_SIZE };

/* A cell that the search has reached, and the path that led there. */
typedef struct {
    int cell;
    int previous; /* an index in the same list, or -1 for the first cell */
    int length;   /* of the path, in cells */
} path_cell;

/* The path runs from reached[0] to reached[last]. */
static void try_remote_pair(sd_finder *finder, const path_cell *reached, int last)
{
    int start = reached[0].cell, end = reached[last].cell;
    sd_mask pair = finder->board->candidates[start];
    SD_EACH_VALUE (value, pair) {
        sd_cells victims;
        sd_holders_seeing(finder->board, victims, value, start, end);
        sd_note_cells(finder, SD_ELIMINATION, victims, value);
    }
    if (!sd_is_worth_proving(finder, (uint32_t)reached[last].length))
        return;
    sd_note_message(finder, SD_SAY(remote_pair));
    sd_note(finder, SD_ARG(ends), end, 0);
    sd_note(finder, SD_ARG(ends), start, 0);

    /* The proof shows one of the two ways as a chain, from the end back to the start. */
    for (int i = last; i >= 0; i = reached[i].previous) {
        int cell = reached[i].cell;
        int on = reached[i].length % 2 == 0 ? sd_first_value(pair) : sd_second_value(pair);
        sd_note_line(finder, i == last ? SD_SAY(eureka_first_cell) : SD_SAY(eureka_next_cell), 1);
        sd_note_values(finder, SD_ARG(off), cell, pair & ~sd_value_bit(on));
        sd_note(finder, SD_ARG(on), cell, on);
        sd_note(finder, SD_CELL, cell, 0);
        sd_note_cell_premise(finder, cell);
        if (i > 0)
            sd_note_link(finder, SD_WEAK_LINK, cell, on, reached[reached[i].previous].cell, on);
    }
    sd_found(finder, 0);
}

/* Searches breadth first from one cell, so that each path is as short as it can be. */
static void find_remote_pairs(sd_finder *finder, int start)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    sd_mask pair = board->candidates[start];
    const uint64_t *bivalue = sd_has_two(pair) ? sd_narrow_cells(finder, 2) : NULL;
    if (!bivalue)
        return;
    sd_cells unvisited, next; /* cells that have just this pair */
    sd_cells_meet(regions, unvisited, sd_holders(board, sd_first_value(pair)),
                  sd_holders(board, sd_second_value(pair)));
    sd_cells_meet(regions, unvisited, unvisited, bivalue);
    sd_cells_remove(unvisited, start);

    path_cell reached[LONGEST_REMOTE_PAIR];
    reached[0] = (path_cell){.cell = start, .previous = -1, .length = 1};
    int count = 1;
    for (int i = 0; i < count; i++) {
        path_cell end = reached[i];
        /* A path of two is a naked pair. Each path is found from both ends, and counts from one. */
        if (end.length >= 4 && end.length % 2 == 0 && end.cell < start)
            try_remote_pair(finder, reached, i);
        sd_cells_meet(regions, next, unvisited, sd_peers_of(regions, end.cell));
        sd_cells_less(regions, unvisited, unvisited, next);
        SD_EACH_CELL (cell, regions, next)
            if (count < LONGEST_REMOTE_PAIR)
                reached[count++] =
                    (path_cell){.cell = cell, .previous = i, .length = end.length + 1};
    }
    sd_charge(finder, 30 * count);
}

const sd_method sd_remote_pairs = {
    .prepare = sd_each_cell,
    .find = find_remote_pairs,
    .traits = SD_RANKED | SD_SLOW,
};
