/* Templates, or pattern overlay: a candidate is false if no way to place its value everywhere uses
 * it, and true if all do. A cell that one value always uses is closed to the others, so the search
 * goes on in rounds. A proof keeps only the units that the search cannot do without. */
#include "../methods.h"
#include "../../patterns/template_search.h"

#include <string.h>

typedef struct {
    int cell, value;
    bool is_true;
    int unit_count;
    uint16_t *units;
    uint64_t *grounds; /* the taken cells that it rests on, however indirectly */
} overlay_fact;

typedef struct sd_overlay {
    int taken_count, usable_count; /* the facts of this round are not usable yet */
    overlay_fact *taken;
    sd_mask *settled; /* by cell */
} overlay;

static void drop_needless_units(sd_template_search *search, int cell, bool with)
{
    for (int i = search->unit_count - 1; i >= 0; i--) {
        uint16_t *unit = search->units + i, dropped = *unit;
        size_t bytes = (size_t)(--search->unit_count - i) * sizeof *unit;
        memmove(unit, unit + 1, bytes);
        if (sd_find_template(search, cell, with) == SD_NO_TEMPLATE)
            continue;
        memmove(unit + 1, unit, bytes);
        *unit = dropped;
        search->unit_count++;
    }
}

static bool rests_on(const sd_board *board, const overlay_fact *fact, const overlay_fact *taken)
{
    if (taken->value == fact->value ||
        !(board->candidates[taken->cell] & sd_value_bit(fact->value)))
        return false;
    for (int i = 0; i < fact->unit_count; i++)
        if (sd_position_in(board->regions, fact->units[i], taken->cell) >= 0)
            return true;
    return taken->cell == fact->cell;
}

static void note_overlay_fact(sd_finder *finder, const overlay_fact *fact)
{
    sd_entry message = fact->is_true ? SD_SAY(template_uses) : SD_SAY(template_avoids);
    sd_note_line(finder, fact->unit_count == 0 ? SD_SAY(template_taken) : message, 1);
    sd_note_pattern_cell(finder, fact->cell);
    sd_note(finder, SD_ARG(candidate), fact->cell, fact->value);
    for (int i = 0; i < fact->unit_count; i++) {
        sd_note_value_premise(finder, fact->units[i], fact->value);
        sd_note_unit(finder, SD_ARG(units), fact->units[i]);
    }
}

static void note_overlay(sd_finder *finder, const overlay_fact *fact)
{
    const overlay *self = finder->workings.overlay;
    int grounds = sd_cells_count(finder->board->regions, fact->grounds);
    sd_note(finder, fact->is_true ? SD_PLACEMENT : SD_ELIMINATION, fact->cell, fact->value);
    if (!sd_is_worth_proving(
            finder, (uint32_t)(2 * (SD_MAX_UNITS * grounds + fact->unit_count) + !fact->is_true)))
        return;
    sd_note_message(finder, SD_SAY(template));
    for (int i = 0; i < self->usable_count; i++)
        if (sd_cells_has(fact->grounds, self->taken[i].cell))
            note_overlay_fact(finder, &self->taken[i]);
    note_overlay_fact(finder, fact);
    sd_found(finder, 0);
}

static void settle_by_templates(sd_template_search *search, int cell, bool is_true)
{
    sd_finder *finder = search->finder;
    const sd_regions *regions = finder->board->regions;
    overlay *self = finder->workings.overlay;
    drop_needless_units(search, cell, !is_true);
    overlay_fact fact = {
        cell,    search->value,
        is_true, search->unit_count,
        NULL,    sd_arena_zeros(&finder->arena, (size_t)regions->peer_words, sizeof(uint64_t))};
    if (!SD_TAKE(&finder->arena, fact.units, fact.unit_count + 1) || !fact.grounds)
        return;
    memcpy(fact.units, search->units, (size_t)fact.unit_count * sizeof *fact.units);
    for (int i = 0; i < self->usable_count; i++, finder->work += 20) {
        if (rests_on(finder->board, &fact, &self->taken[i])) {
            sd_cells_join(regions, fact.grounds, self->taken[i].grounds);
            sd_cells_add(fact.grounds, self->taken[i].cell);
        }
    }
    self->settled[cell] |= sd_value_bit(fact.value);
    note_overlay(finder, &fact);
    if (is_true && self->taken_count < regions->cell_count)
        self->taken[self->taken_count++] = fact;
}

static void try_templates(sd_finder *finder, int cell, int value)
{
    const sd_board *board = finder->board;
    const overlay *self = finder->workings.overlay;
    const sd_membership *row = sd_memberships_begin(board->regions, cell);
    if (self->usable_count == 0 && !sd_removable_cells(finder, value) &&
        sd_has_several(sd_places(board, row->unit)[value - 1]))
        return;
    sd_template_search search;
    sd_template_search_begin(&search, finder, value);
    for (int i = 0; i < self->usable_count; i++, finder->work++)
        if (self->taken[i].value != value)
            sd_cells_remove(search.places, self->taken[i].cell);
    if (sd_find_template(&search, cell, true) == SD_NO_TEMPLATE)
        settle_by_templates(&search, cell, false);
    else if (sd_find_template(&search, cell, false) == SD_NO_TEMPLATE)
        settle_by_templates(&search, cell, true);
}

/* Each cell and value. The cursor goes round again while cells are being taken. */
static int prepare_templates(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    overlay *self = finder->workings.overlay = sd_arena_zeros(&finder->arena, 1, sizeof *self);
    if (self) {
        SD_TAKE(&finder->arena, self->taken, regions->cell_count);
        self->settled =
            sd_arena_zeros(&finder->arena, (size_t)regions->cell_count, sizeof(sd_mask));
    }
    return regions->cell_count * regions->size;
}

static void find_templates(sd_finder *finder, int cursor)
{
    overlay *self = finder->workings.overlay;
    int size = finder->board->regions->size, cell = cursor / size, value = cursor % size + 1;
    if (finder->board->candidates[cell] & ~self->settled[cell] & sd_value_bit(value))
        try_templates(finder, cell, value);
    if (finder->cursor == finder->cursor_count && self->taken_count > self->usable_count &&
        !finder->first_only) {
        self->usable_count = self->taken_count;
        finder->cursor = 0;
    }
}

const sd_method sd_templates = {
    .prepare = prepare_templates,
    .find = find_templates,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 50,
};
