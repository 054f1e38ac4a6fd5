#include "deadly.h"

#include "almost_locked_sets.h"

static const sd_entry DEADLY_KIND_MESSAGES[] = {
    [SD_SWAPPABLE] = SD_SAY(deadly_pattern),
    [SD_AVOIDABLE] = SD_SAY(avoidable_pattern),
    [SD_BUG] = SD_SAY(bug),
};

static const sd_entry DEADLY_TYPE_MESSAGES[] = {
    [SD_TYPE_1] = SD_SAY(unique_type_1),
    [SD_TYPE_2] = SD_SAY(unique_type_2),
    [SD_TYPE_3_NAKED] = SD_SAY(unique_type_3_naked),
    [SD_TYPE_3_HIDDEN] = SD_SAY(unique_type_3_hidden),
    [SD_TYPE_4] = SD_SAY(unique_type_4),
    [SD_TYPE_5] = SD_SAY(unique_type_5),
    [SD_TYPE_6] = SD_SAY(unique_type_6),
    [SD_TYPE_HIDDEN] = SD_SAY(hidden_rectangle),
};

static sd_mask extras_at(const sd_deadly *self, int index)
{
    return self->finder->board->candidates[self->cells[index]] & ~self->values[index];
}

void sd_deadly_find_guardians(sd_deadly *self)
{
    sd_charge(self->finder, 60 + 5 * self->count);
    self->guardian_count = 0;
    self->extras = 0;
    for (int i = 0; i < self->count; i++) {
        self->extras |= extras_at(self, i);
        if (extras_at(self, i))
            self->guardians[self->guardian_count++] = (uint8_t)i;
    }
}

static int guardian_cell(const sd_deadly *self, int guardian)
{
    return self->cells[self->guardians[guardian]];
}

/* The pattern's values in a guardian's cell. */
static sd_mask guardian_values(const sd_deadly *self, int guardian)
{
    return self->values[self->guardians[guardian]];
}

/* Lower ratings come first, and then simpler types. The two forms of type 3 count alike. */
static uint32_t cost_of_deadly_step(sd_deadly_type type, int harder)
{
    uint32_t order = type == SD_TYPE_3_HIDDEN ? SD_TYPE_3_NAKED : type;
    return (uint32_t)SD_LENGTH(DEADLY_TYPE_MESSAGES) * (uint32_t)harder + order;
}

bool sd_deadly_begin_step(const sd_deadly *self, sd_deadly_type type, int harder)
{
    sd_finder *finder = self->finder;
    if (!sd_is_worth_proving(finder, cost_of_deadly_step(type, self->harder + harder)))
        return false;
    sd_note_message(finder, DEADLY_KIND_MESSAGES[self->kind]);
    for (int i = 0; i < self->count; i++) {
        sd_note(finder, SD_CELL, self->cells[i], 0);
        sd_note(finder, SD_ARG(pattern), self->cells[i], 0);
        sd_note_values(finder, SD_ARG(values), self->cells[i], self->values[i]);
        sd_note_values(finder, SD_ARG(extras), self->cells[i], extras_at(self, i));
        if (finder->board->candidates[self->cells[i]]) /* an avoidable pattern has filled cells */
            sd_note_cell_premise(finder, self->cells[i]);
    }
    sd_note_message(finder, DEADLY_TYPE_MESSAGES[type]);
    for (int i = 0; i < self->guardian_count; i++) {
        sd_note(finder, SD_ARG(guardians), guardian_cell(self, i), 0);
        sd_note_values(finder, SD_ARG(extras), guardian_cell(self, i),
                       extras_at(self, self->guardians[i]));
    }
    return true;
}

/* The only guardian must take an extra, so it loses the pattern's values. */
void sd_deadly_type_1(const sd_deadly *self)
{
    if (self->guardian_count != 1)
        return;
    sd_note_victims(self->finder, guardian_cell(self, 0), ~self->extras);
    if (sd_deadly_begin_step(self, SD_TYPE_1, 0))
        sd_found(self->finder, self->harder);
}

/* One of the guardians takes the only extra value, so it goes from the cells that see them all. */
void sd_deadly_type_2(const sd_deadly *self, sd_deadly_type name)
{
    const sd_board *board = self->finder->board;
    if (self->guardian_count < 2 || !sd_has_one(self->extras))
        return;
    int extra = sd_first_value(self->extras);
    sd_cells victims;
    sd_cells_copy(board->regions, victims, sd_holders(board, extra));
    for (int i = 0; i < self->guardian_count; i++)
        sd_cells_keep_peers(board->regions, victims, guardian_cell(self, i));
    sd_note_cells(self->finder, SD_ELIMINATION, victims, extra);
    if (sd_deadly_begin_step(self, name, 0))
        sd_found(self->finder, self->harder);
}

/* The guardians' positions in the unit, or none unless they all lie there. */
static sd_mask guardians_in(const sd_deadly *self, int unit)
{
    sd_mask positions = 0;
    for (int i = 0; i < self->guardian_count; i++) {
        int position = sd_position_in(self->finder->board->regions, unit, guardian_cell(self, i));
        if (position < 0)
            return 0;
        positions |= sd_bit(position);
    }
    return positions;
}

/* Type 3 is for several guardians with several extras. Types 1 and 2 deal with the rest. */
static bool suits_type_3(const sd_deadly *self, int size)
{
    return self->guardian_count >= 2 && sd_has_several(self->extras) &&
           sd_count_bits(self->extras) <= size;
}

static void note_type_3_subset(sd_finder *finder, int unit, sd_mask positions, sd_mask values)
{
    sd_note_positions(finder, SD_ARG(set), unit, positions, 0);
    sd_note_positions(finder, SD_CELL, unit, positions, 0);
    sd_note_values(finder, SD_ARG(set_values), sd_unit_cells(finder->board->regions, unit)[0],
                   values);
    sd_note_unit(finder, SD_ARG(unit), unit);
    sd_note_unit(finder, SD_UNIT, unit);
}

static void note_naked_type_3(const sd_almost_locked_search *search, sd_mask positions,
                              sd_mask values)
{
    const sd_deadly *self = search->subject;
    sd_finder *finder = search->finder;
    int unit = search->unit;
    const uint16_t *cells = sd_unit_cells(finder->board->regions, unit);
    SD_EACH_BIT (other, finder->board->empty[unit] & ~positions & ~guardians_in(self, unit))
        sd_note_victims(finder, cells[other], values);
    if (!sd_deadly_begin_step(self, SD_TYPE_3_NAKED, search->size))
        return;
    note_type_3_subset(finder, unit, positions, values);
    SD_EACH_BIT (position, positions)
        sd_note_cell_premise(finder, cells[position]);
    sd_found(finder, self->harder + search->size);
}

/* Some guardian takes an extra, so together the guardians act as one cell whose candidates are the
 * extras. With `size` - 1 other cells of their unit, that cell may make a naked subset. */
void sd_deadly_type_3_naked(const sd_deadly *self, int unit, int size)
{
    const sd_board *board = self->finder->board;
    sd_mask guardians = suits_type_3(self, size) ? guardians_in(self, unit) : 0;
    if (!guardians)
        return;
    sd_mask candidates[SD_MAX_SIZE];
    sd_candidates_in_unit(board, unit, candidates);
    sd_almost_locked_search search = {.finder = self->finder,
                                      .options = candidates,
                                      .size = size - 1,
                                      .subject = (void *)self,
                                      .unit = unit,
                                      .visit = note_naked_type_3};
    sd_find_almost_locked_sets(&search, board->empty[unit] & ~guardians, self->extras);
}

static void note_hidden_type_3(const sd_almost_locked_search *search, sd_mask other_values,
                               sd_mask positions)
{
    const sd_deadly *self = search->subject;
    sd_finder *finder = search->finder;
    int unit = search->unit;
    sd_mask values = other_values | self->values[0];
    SD_EACH_BIT (position, positions)
        sd_note_victims(finder, sd_unit_cells(finder->board->regions, unit)[position], ~values);
    if (!sd_deadly_begin_step(self, SD_TYPE_3_HIDDEN, search->size))
        return;
    note_type_3_subset(finder, unit, positions, values);
    SD_EACH_VALUE (value, values)
        sd_note_value_premise(finder, unit, value);
    sd_found(finder, self->harder + search->size);
}

/* Two guardians cannot hold both of the pattern's two values, so for that pair they act as one
 * cell. If the pair and `size` - 2 other values have only `size` - 1 places besides, they fill all
 * those places, as in a hidden subset. */
void sd_deadly_type_3_hidden(const sd_deadly *self, int unit, int size)
{
    const sd_board *board = self->finder->board;
    sd_mask guardians = suits_type_3(self, size) ? guardians_in(self, unit) : 0;
    if (!guardians)
        return;
    sd_mask pair = self->values[0], places[SD_MAX_SIZE], places_of_pair = 0;
    for (int i = 0; i < board->regions->size; i++)
        places[i] = sd_places(board, unit)[i] & ~guardians;
    SD_EACH_VALUE (value, pair)
        places_of_pair |= sd_places_of(board, unit, value) & ~guardians;
    sd_almost_locked_search search = {.finder = self->finder,
                                      .options = places,
                                      .size = size - 2,
                                      .subject = (void *)self,
                                      .unit = unit,
                                      .visit = note_hidden_type_3};
    sd_find_almost_locked_sets(&search, board->missing[unit] & ~pair & ~self->extras,
                               places_of_pair);
}

/* If two guardians are a unit's only places for one of the pattern's values, one of them takes that
 * value. The other must then take an extra. So neither takes any other value of the pattern. */
void sd_deadly_type_4(const sd_deadly *self)
{
    if (self->guardian_count != 2)
        return;
    sd_finder *finder = self->finder;
    int cell = guardian_cell(self, 0), other = guardian_cell(self, 1);
    SD_EACH_VALUE (value, guardian_values(self, 0) & guardian_values(self, 1)) {
        int unit = sd_conjugate_unit(finder->board, value, cell, other);
        if (unit < 0)
            continue;
        sd_note_victims(finder, cell, guardian_values(self, 0) & ~sd_value_bit(value));
        sd_note_victims(finder, other, guardian_values(self, 1) & ~sd_value_bit(value));
        if (!sd_deadly_begin_step(self, SD_TYPE_4, 0))
            continue;
        sd_note(finder, SD_ARG(value), cell, value);
        sd_note_unit(finder, SD_ARG(unit), unit);
        sd_note_unit(finder, SD_UNIT, unit);
        sd_note_value_premise(finder, unit, value);
        sd_note_link(finder, SD_STRONG_LINK, cell, value, other, value);
        sd_found(finder, self->harder);
    }
}
