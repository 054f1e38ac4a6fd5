/* Templates, also called pattern overlay.
 *
 * A template is one way to place a value in every unit that lacks it. The solution uses one of
 * them. So a candidate is false if it is in no template, and true if it is in all of them.
 *
 * A cell that is true for one value is taken, and the templates of other values cannot use it. That
 * may settle more candidates, so when all steps are wanted the search goes on in rounds. */
#include "../../patterns/template_search.h"
#include "../methods.h"

#include <string.h>

/* A candidate that templates have shown to be true or false. */
typedef struct {
    int cell, value;
    bool is_true;
    int unit_count;
    uint16_t *units;   /* those that the proof needs */
    uint64_t *grounds; /* the taken cells that it rests on, directly or through others */
} overlay_fact;

typedef struct sd_overlay {
    overlay_fact *taken; /* the true facts, in the order found */
    int taken_count;
    int usable_count; /* those from earlier rounds, which this round may build on */
    sd_mask *settled; /* by cell: the values that already have a fact */
} overlay;

/* The search has found that no template has the cell, or that none lacks it. To shorten the proof,
 * this drops every unit without which that is still so. */
static void drop_needless_units(sd_template_search *search, int cell, bool with)
{
    for (int i = search->unit_count - 1; i >= 0; i--) {
        uint16_t *unit = search->units + i, dropped = *unit;
        size_t later_bytes = (size_t)(--search->unit_count - i) * sizeof *unit;
        memmove(unit, unit + 1, later_bytes);
        if (sd_find_template(search, cell, with) == SD_NO_TEMPLATE)
            continue;
        /* It is needed, so it goes back. */
        memmove(unit + 1, unit, later_bytes);
        *unit = dropped;
        search->unit_count++;
    }
}

/* Whether the taken cell is one that the fact's value could otherwise have used. */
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

static void gather_grounds(sd_finder *finder, const overlay_fact *fact)
{
    const overlay *self = finder->workings.overlay;
    sd_charge(finder, 20 * self->usable_count);
    for (int i = 0; i < self->usable_count; i++) {
        if (rests_on(finder->board, fact, &self->taken[i])) {
            sd_cells_join(finder->board->regions, fact->grounds, self->taken[i].grounds);
            sd_cells_add(fact->grounds, self->taken[i].cell);
        }
    }
}

/* One line of the proof. A fact that needs no unit is false just because its cell is taken. */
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

/* Fewer grounds come first, then fewer units, and then placements before eliminations. */
static uint32_t cost_of_fact(const sd_regions *regions, const overlay_fact *fact)
{
    int size = SD_MAX_UNITS * sd_cells_count(regions, fact->grounds) + fact->unit_count;
    return (uint32_t)(2 * size + !fact->is_true);
}

static void note_overlay(sd_finder *finder, const overlay_fact *fact)
{
    const overlay *self = finder->workings.overlay;
    sd_note(finder, fact->is_true ? SD_PLACEMENT : SD_ELIMINATION, fact->cell, fact->value);
    if (!sd_is_worth_proving(finder, cost_of_fact(finder->board->regions, fact)))
        return;
    sd_note_message(finder, SD_SAY(template));
    for (int i = 0; i < self->usable_count; i++)
        if (sd_cells_has(fact->grounds, self->taken[i].cell))
            note_overlay_fact(finder, &self->taken[i]);
    note_overlay_fact(finder, fact);
    sd_found(finder, 0);
}

/* Makes a fact of what the search has found, and notes it as a step. */
static void settle_by_templates(sd_template_search *search, int cell, bool is_true)
{
    sd_finder *finder = search->finder;
    const sd_regions *regions = finder->board->regions;
    overlay *self = finder->workings.overlay;
    drop_needless_units(search, cell, !is_true);
    overlay_fact fact = {
        .cell = cell, .value = search->value, .is_true = is_true, .unit_count = search->unit_count};
    fact.grounds = sd_arena_zeros(&finder->arena, (size_t)regions->peer_words, sizeof(uint64_t));
    if (!SD_TAKE(&finder->arena, fact.units, fact.unit_count + 1) || !fact.grounds)
        return;
    memcpy(fact.units, search->units, (size_t)fact.unit_count * sizeof *fact.units);
    gather_grounds(finder, &fact);
    note_overlay(finder, &fact);

    self->settled[cell] |= sd_value_bit(fact.value);
    if (is_true && self->taken_count < regions->cell_count)
        self->taken[self->taken_count++] = fact;
}

/* Begins a search for the value's templates, without the cells that other values have taken. */
static void begin_overlay_search(sd_template_search *search, sd_finder *finder, int value)
{
    const overlay *self = finder->workings.overlay;
    sd_template_search_begin(search, finder, value);
    sd_charge(finder, self->usable_count);
    for (int i = 0; i < self->usable_count; i++)
        if (self->taken[i].value != value)
            sd_cells_remove(search->places, self->taken[i].cell);
}

static void try_templates(sd_finder *finder, int cell, int value)
{
    /* A shortcut for the first round. If every place of the value is in some template, none is
     * false, and one can be true only if it is alone in its row. */
    int row = sd_memberships_begin(finder->board->regions, cell)[SD_ROW].unit;
    if (finder->workings.overlay->usable_count == 0 && !sd_removable_cells(finder, value) &&
        sd_has_several(sd_places_of(finder->board, row, value)))
        return;

    sd_template_search search;
    begin_overlay_search(&search, finder, value);
    if (sd_find_template(&search, cell, true) == SD_NO_TEMPLATE)
        settle_by_templates(&search, cell, false); /* no template has it */
    else if (sd_find_template(&search, cell, false) == SD_NO_TEMPLATE)
        settle_by_templates(&search, cell, true); /* no template lacks it */
}

/* The cursor gives the cell, and then the value. */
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
    /* The cursor skips to the cell's next candidate, or else to the next cell. */
    sd_mask later = finder->board->candidates[cell] & ~sd_bits_below(value);
    finder->cursor = cell * size + (later ? sd_lowest_bit(later) : size);

    /* If this round has taken more cells, start another. */
    bool round_is_over = finder->cursor == finder->cursor_count;
    if (round_is_over && self->taken_count > self->usable_count && !finder->first_only) {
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
