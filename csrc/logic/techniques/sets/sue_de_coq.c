/* Sue de Coq.
 *
 *     3459 3459 . | 45 . .      Take some cells where two units cross, and some more from each
 *     39   .    . |             unit. If the two arms share no value that the intersection has,
 * each .    .    . |             value can fill only one of these cells, or one in each arm.
 *
 * With as many such chances as cells, every chance is taken. So each unit has its arm's values, and
 * those of the intersection that the other arm lacks, and they go from its other cells. */
#include "../../patterns/almost_locked_sets.h"
#include "../methods.h"

enum { MOST_ARMS = 64, LONGEST_ARM = 5, WIDEST_INTERSECTION = 4 };

typedef struct {
    sd_mask positions, values;
    int gain; /* its cells, less the values that it adds to the intersection's */
} arm;

typedef struct {
    int unit, count;
    sd_mask intersection; /* its positions in this unit */
    sd_mask candidates[SD_MAX_SIZE];
    arm arms[MOST_ARMS];
} arm_list;

typedef struct {
    sd_finder *finder;
    sd_mask values; /* of the intersection */
    int surplus;    /* of those over its cells */
    arm_list sides[2];
} coq_search;

static void list_arms(coq_search *self, arm_list *side, arm grown, sd_mask later)
{
    while (later && side->count < MOST_ARMS && !sd_is_overworked(self->finder)) {
        int position = sd_take_bit(&later);
        arm next = {grown.positions | sd_bit(position), grown.values | side->candidates[position],
                    0};
        int length = sd_count_bits(next.positions),
            added = sd_count_bits(next.values & ~self->values);
        self->finder->work += 12;
        /* The other arm needs two of the intersection's values. */
        if (!sd_has_several(self->values & ~next.values) || added >= LONGEST_ARM)
            continue;
        next.gain = length - added;
        if (next.gain > 0 && next.gain < self->surplus)
            side->arms[side->count++] = next;
        if (length < LONGEST_ARM)
            list_arms(self, side, next, later);
    }
}

static bool arms_overlap(const coq_search *self, const arm *arms[2])
{
    const sd_regions *regions = self->finder->board->regions;
    sd_cells cells;
    sd_cells_clear(regions, cells);
    sd_cells_add_positions(regions, cells, self->sides[0].unit, arms[0]->positions);
    return sd_positions_among(regions, self->sides[1].unit, arms[1]->positions, cells) != 0;
}

static void note_sue_de_coq(const coq_search *self, const arm *arms[2])
{
    sd_finder *finder = self->finder;
    const sd_regions *regions = finder->board->regions;
    sd_cells pattern;
    sd_mask locked[2];
    sd_cells_clear(regions, pattern);
    for (int i = 0; i < 2; i++)
        sd_cells_add_positions(regions, pattern, self->sides[i].unit,
                               arms[i]->positions | self->sides[i].intersection);
    for (int i = 0; i < 2; i++) {
        const uint16_t *cells = sd_unit_cells(regions, self->sides[i].unit);
        locked[i] = arms[i]->values | (self->values & ~arms[!i]->values);
        for (int position = 0; position < regions->size; position++, finder->work += 3)
            if (!sd_cells_has(pattern, cells[position]))
                sd_note_victims(finder, cells[position], locked[i]);
    }
    if (!sd_is_worth_proving(finder, (uint32_t)sd_cells_count(regions, pattern)))
        return;
    sd_note_cells(finder, SD_CELL, pattern, 0);
    SD_EACH_CELL (cell, regions, pattern)
        sd_note_cell_premise(finder, cell);
    sd_note_positions(finder, SD_ARG(intersection), self->sides[0].unit,
                      self->sides[0].intersection, 0);
    for (int i = 0; i < 2; i++) {
        sd_note_unit(finder, SD_UNIT, self->sides[i].unit);
        sd_note_positions(finder, i == 0 ? SD_ARG(set) : SD_ARG(other_set), self->sides[i].unit,
                          arms[i]->positions, 0);
        sd_note_values(finder, i == 0 ? SD_ARG(set_values) : SD_ARG(other_set_values), 0,
                       locked[i]);
    }
    sd_note_message(finder, SD_SAY(sue_de_coq));
    sd_found(finder, 0);
}

static void try_intersection(coq_search *self, sd_mask intersection)
{
    const sd_board *board = self->finder->board;
    arm_list *sides = self->sides;
    sides[0].intersection = intersection;
    sides[1].intersection = self->values = 0;
    for (sd_mask rest = intersection; rest; self->finder->work += 10) {
        int cell = sd_unit_cells(board->regions, sides[0].unit)[sd_take_bit(&rest)];
        self->values |= board->candidates[cell];
        sides[1].intersection |= sd_bit(sd_position_in(board->regions, sides[1].unit, cell));
    }
    self->surplus = sd_count_bits(self->values) - sd_count_bits(intersection);
    for (int i = 0; i < 2; i++) {
        sides[i].count = 0;
        if (self->surplus >= 2 && (i == 0 || sides[0].count > 0))
            list_arms(self, &sides[i], (arm){0},
                      board->empty[sides[i].unit] & ~sides[i].intersection);
    }
    for (int pair = 0; pair < sides[0].count * sides[1].count; pair++, self->finder->work += 4) {
        const arm *arms[] = {&sides[0].arms[pair / sides[1].count],
                             &sides[1].arms[pair % sides[1].count]};
        if (arms[0]->gain + arms[1]->gain == self->surplus &&
            !(arms[0]->values & arms[1]->values & self->values) && !arms_overlap(self, arms))
            note_sue_de_coq(self, arms);
    }
}

static void grow_intersection(coq_search *self, sd_mask intersection, sd_mask later)
{
    if (sd_has_several(intersection))
        try_intersection(self, intersection);
    while (later && sd_count_bits(intersection) < WIDEST_INTERSECTION &&
           !sd_is_overworked(self->finder)) {
        sd_mask grown = intersection | sd_bit(sd_take_bit(&later));
        grow_intersection(self, grown, later);
    }
}

/* Each unit against each region and extra unit. */
static int coq_cursors(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return regions->unit_count * (regions->unit_count - 2 * regions->size);
}

static void find_sue_de_coq(sd_finder *finder, int cursor)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    int unit = cursor % regions->unit_count,
        other = 2 * regions->size + cursor / regions->unit_count;
    sd_mask shared = 0;
    for (sd_mask rest = unit < other ? board->empty[unit] : 0; rest; finder->work += 5) {
        int position = sd_take_bit(&rest);
        shared |= sd_position_in(regions, other, sd_unit_cells(regions, unit)[position]) >= 0
                      ? sd_bit(position)
                      : 0;
    }
    if (!sd_has_several(shared))
        return;
    coq_search self;
    self.finder = finder;
    for (int i = 0; i < 2; i++) {
        self.sides[i].unit = i ? other : unit;
        sd_candidates_in_unit(board, self.sides[i].unit, self.sides[i].candidates);
    }
    grow_intersection(&self, 0, shared);
}

const sd_method sd_sue_de_coq = {
    .prepare = coq_cursors,
    .find = find_sue_de_coq,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
