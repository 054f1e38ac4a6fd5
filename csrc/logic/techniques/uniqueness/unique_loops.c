/* Unique loops.
 *
 *     ab ab .  | .       Cells that all have the candidates a and b, in two colours, so that every
 *     .  ab .  | ab      unit has one of each colour or none. If they held only a and b, swapping
 *     ab .  .  | abc     the two would change no unit.
 *
 * A loop grows from a cell of just ab, by giving each unit that has one of its cells another. */
#include "../../patterns/deadly.h"
#include "../methods.h"

typedef struct {
    sd_deadly pattern;
    sd_mask pair;
    uint8_t colours[SD_MAX_DEADLY]; /* 1 or 2 */
    uint8_t in_unit[SD_MAX_UNITS];  /* the colours that each unit has */
} loop_search;

static int loop_rating(int cells)
{
    return cells >= 10 ? 5 : cells / 2 - 2;
}

static void conclude_loop(sd_deadly *pattern)
{
    const sd_board *board = pattern->finder->board;
    pattern->harder = loop_rating(pattern->count) - loop_rating(pattern->finder->technique->size);
    sd_deadly_settle(pattern);
    sd_deadly_type_1(pattern);
    sd_deadly_type_2(pattern, SD_TYPE_2);
    if (pattern->guardian_count != 2)
        return;
    for (int size = 2; 2 * size <= board->regions->size; size++) {
        SD_EACH_MEMBERSHIP (in, board->regions, pattern->cells[pattern->guardians[0]]) {
            int empty = sd_count_bits(board->empty[in->unit]);
            if (2 * size <= empty)
                sd_deadly_type_3(pattern, in->unit, size, SD_TYPE_3_NAKED);
            if (2 * size < empty)
                sd_deadly_type_3(pattern, in->unit, size, SD_TYPE_3_HIDDEN);
        }
    }
    sd_deadly_type_4(pattern);
}

static void join_loop(loop_search *self, int cell, int colour, int guardians, sd_mask extras);

static void extend_loop(loop_search *self, int guardians, sd_mask extras)
{
    sd_deadly *pattern = &self->pattern;
    const sd_board *board = pattern->finder->board;
    for (int i = 0; i < pattern->count; i++) {
        SD_EACH_MEMBERSHIP (in, board->regions, pattern->cells[i]) {
            pattern->finder->work += 2;
            if (self->in_unit[in->unit] == 3)
                continue;
            const sd_mask *places = sd_places(board, in->unit);
            sd_mask rest = places[sd_nth_bit(self->pair, 0)] & places[sd_nth_bit(self->pair, 1)];
            while (rest)
                join_loop(self, sd_unit_cells(board->regions, in->unit)[sd_take_bit(&rest)],
                          self->colours[i] ^ 3, guardians, extras);
            return;
        }
    }
    if (pattern->count >= pattern->finder->technique->size)
        conclude_loop(pattern);
}

static void join_loop(loop_search *self, int cell, int colour, int guardians, sd_mask extras)
{
    sd_deadly *pattern = &self->pattern;
    const sd_board *board = pattern->finder->board;
    sd_mask own = board->candidates[cell] & ~self->pair;
    pattern->finder->work += 12;
    /* A loop is found from its first cell of just the pair. Too many extras prove nothing. */
    if (own ? guardians >= 2 && sd_has_several(extras | own) : cell < pattern->cells[0])
        return;
    SD_EACH_MEMBERSHIP (in, board->regions, cell)
        if (self->in_unit[in->unit] & colour)
            return;
    for (int i = 0; i < pattern->count; i++)
        if (pattern->cells[i] == cell)
            return;
    if (sd_is_overworked(pattern->finder))
        return;
    SD_EACH_MEMBERSHIP (in, board->regions, cell)
        self->in_unit[in->unit] ^= (uint8_t)colour;
    pattern->cells[pattern->count] = (uint16_t)cell;
    pattern->values[pattern->count] = self->pair;
    self->colours[pattern->count++] = (uint8_t)colour;
    extend_loop(self, guardians + (own != 0), extras | own);
    pattern->count--;
    SD_EACH_MEMBERSHIP (in, board->regions, cell)
        self->in_unit[in->unit] ^= (uint8_t)colour;
}

static void find_unique_loops(sd_finder *finder, int cell)
{
    if (sd_count_bits(finder->board->candidates[cell]) != 2)
        return;
    loop_search self = {.pattern = {finder, SD_SWAPPABLE, .cells = {(uint16_t)cell}},
                        .pair = finder->board->candidates[cell]};
    finder->work += 50;
    join_loop(&self, cell, 1, 0, 0);
}

const sd_method sd_unique_loops = {
    .prepare = sd_each_cell,
    .find = find_unique_loops,
    .traits = SD_RANKED | SD_ASSUMES_UNIQUE,
    .allowance_ms = 50,
};
