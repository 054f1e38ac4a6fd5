#include "stall.h"

#include "../patterns/intersections.h"

#include <string.h>

static size_t suspect_bytes(const sd_regions *regions)
{
    return SD_SUSPECT_KINDS * (size_t)regions->unit_count * sizeof(sd_mask);
}

bool sd_stall_open(sd_stall *self, const sd_inference *inference, sd_finder *finder)
{
    const sd_regions *regions = inference->graph->board->regions;
    self->board = sd_arena_take(inference->arena, 1, sd_board_bytes(regions));
    self->suspects = sd_arena_take(inference->arena, 1, suspect_bytes(regions));
    self->mates = sd_intersection_mates(finder);
    inference->arena->failed |= !self->mates;
    return !inference->arena->failed;
}

void sd_stall_load_base(sd_stall *self, const sd_inference *inference, int64_t *work)
{
    const sd_graph *graph = inference->graph;
    sd_board_copy(self->board, graph->board);
    memset(self->suspects, 0, suspect_bytes(graph->board->regions));
    self->off_count = 0;
    *work -= 3 * (int64_t)graph->count;
    for (int candidate = 0; candidate < graph->count; candidate++)
        if (inference->base.states[candidate] == SD_OFF)
            sd_board_eliminate(self->board, graph->cells[candidate], graph->values[candidate]);
}

void sd_stall_copy(sd_stall *self, const sd_stall *other, int64_t *work)
{
    const sd_regions *regions = other->board->regions;
    sd_board_copy(self->board, other->board);
    memcpy(self->suspects, other->suspects, suspect_bytes(regions));
    self->off_count = other->off_count;
    *work -= (int64_t)sd_board_bytes(regions) / 32;
}

void sd_suspect_around(const sd_stall *self, int kind, int cell, sd_mask values)
{
    SD_EACH_MEMBERSHIP (in, self->board->regions, cell)
        sd_stall_suspects(self, kind)[in->unit] |= values;
}

/* The cell has lost a candidate. It can be in a new naked pair if it has two left, and a cell that
 * it sees has the same two. */
static void suspect_naked_pair(const sd_stall *self, int cell)
{
    const sd_board *board = self->board;
    sd_mask pair = board->candidates[cell];
    if (!sd_has_two(pair))
        return;
    sd_cells others;
    sd_cells_meet(board->regions, others, sd_holders(board, sd_first_value(pair)),
                  sd_holders(board, sd_second_value(pair)));
    sd_cells_keep_peers(board->regions, others, cell);
    SD_EACH_CELL (other, board->regions, others)
        if (board->candidates[other] == pair)
            sd_suspect_around(self, SD_NAKED_SUSPECTS, cell, pair);
}

/* The value has only two places left in the unit. That is half of a hidden pair if another value
 * has the same two, and half of an X-Wing if a parallel line has. */
static void suspect_two_places(const sd_stall *self, int unit, int value)
{
    const sd_board *board = self->board;
    const uint16_t *cells = sd_unit_cells(board->regions, unit);
    sd_mask places = sd_places_of(board, unit, value), bit = sd_value_bit(value);
    int size = board->regions->size;
    int first = cells[sd_lowest_bit(places)], second = cells[sd_highest_bit(places)];
    SD_EACH_VALUE (other, board->candidates[first] & board->candidates[second] & ~bit)
        if (sd_places_of(board, unit, other) == places)
            sd_stall_suspects(self, SD_HIDDEN_SUSPECTS)[unit] |= bit;
    if (unit >= 2 * size)
        return;
    int parallel = unit < size ? 0 : size, across = size - parallel;
    SD_EACH_BIT (line, sd_places_of(board, across + sd_lowest_bit(places), value) &
                           sd_places_of(board, across + sd_highest_bit(places), value))
        if (parallel + line != unit && sd_places_of(board, parallel + line, value) == places)
            sd_stall_suspects(self, SD_FISH_SUSPECTS)[unit] |= bit;
}

/* A value is locked only if it has several places, all in one intersection. */
static bool may_be_locked(const sd_stall *self, int unit, sd_mask places)
{
    int last = sd_highest_bit(places | 1);
    return sd_has_several(places) &
           !(places & ~self->mates[unit * self->board->regions->size + last]);
}

void sd_stall_catch_up(sd_stall *self, const sd_inference *inference, int64_t *work)
{
    const sd_graph *graph = inference->graph;
    const sd_turned_off *begin = inference->offs + self->off_count;
    const sd_turned_off *end = inference->offs + inference->off_count;
    self->off_count = inference->off_count;
    *work -= 30 * (end - begin);
    for (const sd_turned_off *off = begin; off < end; off++)
        sd_board_eliminate(self->board, graph->cells[off->candidate],
                           graph->values[off->candidate]);
    for (const sd_turned_off *off = begin; off < end; off++) {
        int cell = graph->cells[off->candidate], value = graph->values[off->candidate];
        suspect_naked_pair(self, cell);
        SD_EACH_MEMBERSHIP (in, self->board->regions, cell) {
            sd_mask places = sd_places_of(self->board, in->unit, value);
            sd_stall_suspects(self, SD_LOCKED_SUSPECTS)[in->unit] |=
                sd_bit_if(may_be_locked(self, in->unit, places), value - 1);
            if (sd_has_two(places))
                suspect_two_places(self, in->unit, value);
        }
    }
}
