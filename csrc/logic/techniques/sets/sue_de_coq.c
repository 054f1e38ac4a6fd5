/* Sue de Coq.
 *
 *     3459 3459 . | 45 . .     Take some cells where a line meets a box (3459), the core. Add an
 *     39   .    . |            arm in the rest of the line (45), and an arm in the rest of the box
 *     .    .    . |            (39). No value of the core may be in both arms.
 *
 * Count how often each value can appear in these cells. A value of the core can appear only once,
 * because all its cells lie in one of the two units. Any other value can appear once in each arm
 * that has it. If the total equals the number of cells, every value must appear that often, or some
 * cell would stay empty.
 *
 * So the line has its arm's values within the pattern, and also those values of the core that the
 * other arm lacks. They go from the rest of the line, and likewise for the box. Here the line loses
 * 4 and 5, and the box loses 3 and 9. Any two units that overlap will do. */
#include "../../changes.h"
#include "../../patterns/almost_locked_sets.h"
#include "../../patterns/intersections.h"
#include "../methods.h"

enum { MOST_ARMS = 64, LONGEST_ARM = 5, LARGEST_CORE = 4 };

typedef struct {
    sd_mask positions, values;
    int gain; /* the cells that it adds to the core, less the values that it adds */
} arm;

/* One of the two units. */
typedef struct {
    int unit;
    sd_mask core;                    /* as positions in this unit */
    sd_mask candidates[SD_MAX_SIZE]; /* by position */
    int arm_count;
    arm arms[MOST_ARMS]; /* those that are worth trying with this core */
} coq_side;

typedef struct {
    sd_finder *finder;
    sd_mask values; /* of the core */
    int surplus;    /* the core's values less its cells, which the two arms' gains must make up */
    int least_gain; /* of an arm that is worth listing */
    coq_side sides[2];
} coq_search;

/* Lists the arms that can be made by adding some of the `later` positions to `so_far`. */
static void list_arms(coq_search *self, coq_side *side, arm so_far, sd_mask later)
{
    while (later && side->arm_count < MOST_ARMS && !sd_is_overworked(self->finder)) {
        int position = sd_take_bit(&later);
        arm next = {.positions = so_far.positions | sd_bit(position),
                    .values = so_far.values | side->candidates[position]};
        int length = sd_count_bits(next.positions);
        int added = sd_count_bits(next.values & ~self->values);
        sd_charge(self->finder, 12);
        /* An arm must leave two of the core's values for the other arm, and must be able to gain
         * enough, even if every later cell came with no new value. */
        int longest = length + sd_count_bits(later);
        if (!sd_has_several(self->values & ~next.values) ||
            (longest < LONGEST_ARM ? longest : LONGEST_ARM) - added < self->least_gain)
            continue;
        next.gain = length - added;
        /* Both arms must do some of the work. */
        if (next.gain >= self->least_gain && next.gain < self->surplus)
            side->arms[side->arm_count++] = next;
        if (length < LONGEST_ARM)
            list_arms(self, side, next, later);
    }
}

/* A cell of the intersection that is not in the core could be in either arm, but not in both. */
static bool arms_overlap(const coq_search *self, const arm *arms[2])
{
    const sd_regions *regions = self->finder->board->regions;
    sd_cells cells;
    sd_cells_clear(regions, cells);
    sd_cells_add_positions(regions, cells, self->sides[0].unit, arms[0]->positions);
    return sd_positions_among(regions, self->sides[1].unit, arms[1]->positions, cells) != 0;
}

static void note_victims_outside(sd_finder *finder, int unit, const uint64_t *pattern,
                                 sd_mask values)
{
    const sd_regions *regions = finder->board->regions;
    const uint16_t *cells = sd_unit_cells(regions, unit);
    sd_charge(finder, 3 * regions->size);
    for (int position = 0; position < regions->size; position++)
        if (!sd_cells_has(pattern, cells[position]))
            sd_note_victims(finder, cells[position], values);
}

static void note_sue_de_coq(const coq_search *self, const arm *arms[2])
{
    sd_finder *finder = self->finder;
    const sd_regions *regions = finder->board->regions;
    const coq_side *sides = self->sides;
    sd_cells pattern;
    sd_mask locked[2]; /* by side: the values that its unit must have within the pattern */
    sd_cells_clear(regions, pattern);
    for (int i = 0; i < 2; i++) {
        sd_cells_add_positions(regions, pattern, sides[i].unit, arms[i]->positions | sides[i].core);
        locked[i] = arms[i]->values | (self->values & ~arms[1 - i]->values);
    }
    for (int i = 0; i < 2; i++)
        note_victims_outside(finder, sides[i].unit, pattern, locked[i]);
    if (!sd_is_worth_proving(finder, (uint32_t)sd_cells_count(regions, pattern)))
        return;
    sd_note_cells(finder, SD_CELL, pattern, 0);
    SD_EACH_CELL (cell, regions, pattern)
        sd_note_cell_premise(finder, cell);
    sd_note_positions(finder, SD_ARG(intersection), sides[0].unit, sides[0].core, 0);
    for (int i = 0; i < 2; i++) {
        sd_note_unit(finder, SD_UNIT, sides[i].unit);
        sd_note_positions(finder, i == 0 ? SD_ARG(set) : SD_ARG(other_set), sides[i].unit,
                          arms[i]->positions, 0);
        sd_note_values(finder, i == 0 ? SD_ARG(set_values) : SD_ARG(other_set_values), 0,
                       locked[i]);
    }
    sd_note_message(finder, SD_SAY(sue_de_coq));
    sd_found(finder, 0);
}

static void try_pairs_of_arms(const coq_search *self)
{
    const coq_side *sides = self->sides;
    sd_charge(self->finder, 4 * sides[0].arm_count * sides[1].arm_count);
    for (int i = 0; i < sides[0].arm_count; i++) {
        for (int j = 0; j < sides[1].arm_count; j++) {
            const arm *arms[] = {&sides[0].arms[i], &sides[1].arms[j]};
            bool count_is_exact = arms[0]->gain + arms[1]->gain == self->surplus;
            bool share_core_value = (arms[0]->values & arms[1]->values & self->values) != 0;
            if (count_is_exact && !share_core_value && !arms_overlap(self, arms))
                note_sue_de_coq(self, arms);
        }
    }
}

/* `core` is given as positions in the first unit. */
static void set_core(coq_search *self, sd_mask core)
{
    const sd_board *board = self->finder->board;
    coq_side *sides = self->sides;
    sides[0].core = core;
    sides[1].core = self->values = 0;
    SD_EACH_BIT (position, core) {
        int cell = sd_unit_cells(board->regions, sides[0].unit)[position];
        self->values |= board->candidates[cell];
        sides[1].core |= sd_bit(sd_position_in(board->regions, sides[1].unit, cell));
        sd_charge(self->finder, 10);
    }
    self->surplus = sd_count_bits(self->values) - sd_count_bits(core);
}

static void try_core(coq_search *self, sd_mask core)
{
    set_core(self, core);
    if (self->surplus < 2) /* each arm gains at least one */
        return;
    self->least_gain = 1;
    for (coq_side *side = self->sides; side < self->sides + 2; side++) {
        side->arm_count = 0;
        list_arms(self, side, (arm){0}, self->finder->board->empty[side->unit] & ~side->core);
        if (side->arm_count == 0)
            return;
        /* The second arm must make up what the best of the first ones leaves. */
        int most = 0;
        for (int i = 0; i < side->arm_count; i++)
            most = side->arms[i].gain > most ? side->arms[i].gain : most;
        self->least_gain = self->surplus - most;
    }
    try_pairs_of_arms(self);
}

/* Tries each core of two or more cells that can be made by adding some of the `later` positions. */
static void grow_core(coq_search *self, sd_mask core, sd_mask later)
{
    if (sd_has_several(core))
        try_core(self, core);
    while (later && sd_count_bits(core) < LARGEST_CORE && !sd_is_overworked(self->finder)) {
        sd_mask grown = core | sd_bit(sd_take_bit(&later));
        grow_core(self, grown, later);
    }
}

/* The cursor gives a region or an extra unit, and then which of its intersections to try. */
static int coq_cursors(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    int pairs = regions->unit_count * (regions->unit_count - 2 * regions->size);
    return sd_list_changed_cells(finder) ? pairs : 0;
}

static bool has_unit_changed(sd_finder *finder, int unit)
{
    const sd_board *board = finder->board;
    sd_charge(finder, board->regions->size);
    return sd_positions_among(board->regions, unit, board->empty[unit], finder->changed) != 0;
}

static void find_sue_de_coq(sd_finder *finder, int cursor)
{
    const sd_regions *regions = finder->board->regions;
    int region = 2 * regions->size + cursor / regions->unit_count;
    int index = cursor % regions->unit_count;
    const sd_intersection *meeting = sd_intersections_of(finder, region) + index;
    if (!meeting->here || meeting->other > region) { /* each two units are taken once */
        finder->cursor = cursor - index + regions->unit_count;
        return;
    }
    int units[] = {meeting->other, region};
    sd_mask shared = meeting->there & finder->board->empty[units[0]];
    if (!sd_has_several(shared) ||
        !(has_unit_changed(finder, units[0]) || has_unit_changed(finder, units[1])))
        return;
    coq_search self; /* set field by field, since clearing its lists would be slow */
    self.finder = finder;
    for (int i = 0; i < 2; i++) {
        self.sides[i].unit = units[i];
        sd_candidates_in_unit(finder->board, units[i], self.sides[i].candidates);
    }
    grow_core(&self, 0, shared);
}

const sd_method sd_sue_de_coq = {
    .prepare = coq_cursors,
    .find = find_sue_de_coq,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
