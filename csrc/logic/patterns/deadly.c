#include "deadly.h"

#include "almost_locked_sets.h"

static const sd_entry DEADLY_MESSAGES[] = {
    [SD_SWAPPABLE] = SD_SAY(deadly_pattern),
    [SD_AVOIDABLE] = SD_SAY(avoidable_pattern),
    [SD_BUG] = SD_SAY(bug),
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

void sd_deadly_settle(sd_deadly *self)
{
    self->guardian_count = 0;
    self->extras = 0;
    for (int i = 0; i < self->count; i++) {
        self->guardians[self->guardian_count] = (uint8_t)i;
        self->guardian_count += extras_at(self, i) != 0;
        self->extras |= extras_at(self, i);
    }
    self->finder->work += 60 + 5 * self->count;
}

static int guardian_cell(const sd_deadly *self, int guardian)
{
    return self->cells[self->guardians[guardian]];
}

bool sd_deadly_begin_step(const sd_deadly *self, sd_deadly_type type, int harder)
{
    sd_finder *finder = self->finder;
    unsigned rank = type == SD_TYPE_3_HIDDEN ? SD_TYPE_3_NAKED : type;
    if (!sd_is_worth_proving(finder, 16 * (unsigned)(self->harder + harder) + rank))
        return false;
    sd_note_message(finder, DEADLY_MESSAGES[self->kind]);
    for (int i = 0; i < self->count; i++) {
        sd_note(finder, SD_CELL, self->cells[i], 0);
        sd_note(finder, SD_ARG(pattern), self->cells[i], 0);
        sd_note_values(finder, SD_ARG(values), self->cells[i], self->values[i]);
        sd_note_values(finder, SD_ARG(extras), self->cells[i], extras_at(self, i));
        if (finder->board->candidates[self->cells[i]])
            sd_note_cell_premise(finder, self->cells[i]);
    }
    sd_note_message(finder, DEADLY_MESSAGES[type]);
    for (int i = 0; i < self->guardian_count; i++) {
        sd_note(finder, SD_ARG(guardians), guardian_cell(self, i), 0);
        sd_note_values(finder, SD_ARG(extras), guardian_cell(self, i),
                       extras_at(self, self->guardians[i]));
    }
    return true;
}

void sd_deadly_type_1(const sd_deadly *self)
{
    if (self->guardian_count != 1)
        return;
    sd_note_victims(self->finder, guardian_cell(self, 0), ~self->extras);
    if (sd_deadly_begin_step(self, SD_TYPE_1, 0))
        sd_found(self->finder, self->harder);
}

void sd_deadly_type_2(const sd_deadly *self, sd_deadly_type name)
{
    const sd_board *board = self->finder->board;
    if (self->guardian_count < 2 || !sd_has_one(self->extras))
        return;
    int value = sd_lowest_bit(self->extras) + 1;
    sd_cells victims;
    sd_cells_copy(board->regions, victims, sd_holders(board, value));
    for (int i = 0; i < self->guardian_count; i++)
        sd_cells_keep_peers(board->regions, victims, guardian_cell(self, i));
    sd_note_cells(self->finder, SD_ELIMINATION, victims, value);
    if (sd_deadly_begin_step(self, name, 0))
        sd_found(self->finder, self->harder);
}

sd_mask sd_deadly_guardians_in(const sd_deadly *self, int unit)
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

static void end_type_3(const sd_almost_locked_search *search, sd_deadly_type form,
                       sd_mask positions, sd_mask values)
{
    const sd_deadly *self = search->subject;
    sd_finder *finder = search->finder;
    const uint16_t *cells = sd_unit_cells(finder->board->regions, search->unit);
    bool naked = form == SD_TYPE_3_NAKED;
    sd_mask others = finder->board->empty[search->unit] & ~positions &
                     ~sd_deadly_guardians_in(self, search->unit);
    for (sd_mask rest = naked ? others : positions; rest;)
        sd_note_victims(finder, cells[sd_take_bit(&rest)], naked ? values : ~values);
    if (!sd_deadly_begin_step(self, form, search->size))
        return;
    sd_note_positions(finder, SD_ARG(set), search->unit, positions, 0);
    sd_note_positions(finder, SD_CELL, search->unit, positions, 0);
    sd_note_values(finder, SD_ARG(set_values), cells[0], values);
    sd_note_unit(finder, SD_ARG(unit), search->unit);
    sd_note_unit(finder, SD_UNIT, search->unit);
    while (naked && positions)
        sd_note_cell_premise(finder, cells[sd_take_bit(&positions)]);
    while (!naked && values)
        sd_note_value_premise(finder, search->unit, sd_take_bit(&values) + 1);
    sd_found(finder, self->harder + search->size);
}

static void visit_naked_type_3(const sd_almost_locked_search *search, sd_mask positions,
                               sd_mask values)
{
    end_type_3(search, SD_TYPE_3_NAKED, positions, values);
}

static void visit_hidden_type_3(const sd_almost_locked_search *search, sd_mask values,
                                sd_mask positions)
{
    const sd_deadly *self = search->subject;
    end_type_3(search, SD_TYPE_3_HIDDEN, positions, values | self->values[0]);
}

void sd_deadly_type_3(const sd_deadly *self, int unit, int size, sd_deadly_type form)
{
    const sd_board *board = self->finder->board;
    sd_mask guardians = sd_deadly_guardians_in(self, unit), options[SD_MAX_SIZE];
    sd_almost_locked_search search = {self->finder, options, size - 1,
                                      (void *)self, unit,    visit_naked_type_3};
    if (self->guardian_count < 2 || !guardians || !sd_has_several(self->extras) ||
        sd_count_bits(self->extras) > size)
        return;
    if (form == SD_TYPE_3_NAKED) {
        sd_candidates_in_unit(board, unit, options);
        sd_find_almost_locked_sets(&search, board->empty[unit] & ~guardians, self->extras);
        return;
    }
    sd_mask pair = self->values[0];
    for (int i = 0; i < board->regions->size; i++)
        options[i] = sd_places(board, unit)[i] & ~guardians;
    search.size = size - 2;
    search.visit = visit_hidden_type_3;
    sd_find_almost_locked_sets(&search, board->missing[unit] & ~pair & ~self->extras,
                               options[sd_nth_bit(pair, 0)] | options[sd_nth_bit(pair, 1)]);
}

void sd_deadly_type_4(const sd_deadly *self)
{
    if (self->guardian_count != 2)
        return;
    sd_finder *finder = self->finder;
    int cell = guardian_cell(self, 0), other = guardian_cell(self, 1);
    for (sd_mask shared = self->values[self->guardians[0]] & self->values[self->guardians[1]];
         shared;) {
        int value = sd_take_bit(&shared) + 1,
            unit = sd_conjugate_unit(finder->board, value, cell, other);
        for (int i = 0; unit >= 0 && i < 2; i++)
            sd_note_victims(finder, guardian_cell(self, i),
                            self->values[self->guardians[i]] & ~sd_value_bit(value));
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
