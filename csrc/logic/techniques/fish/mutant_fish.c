/* Franken and mutant fish, with or without fins.
 *
 * A Franken fish has rows and regions against columns and regions, or the other way round. A mutant
 * has any units. The search supposes a removable candidate true. It then looks for bases that share
 * no place and that fewer covers hold, by covering all that it has and then adding a base that the
 * covers meet.
 */
#include "../../patterns/fins.h"
#include "../methods.h"
#include "../../patterns/template_search.h"

enum { NO_ROWS = 1 << SD_ROW, NO_COLUMNS = 1 << SD_COLUMN, LINE_KINDS = NO_ROWS | NO_COLUMNS };

/* The places that the victim does not see are numbered, and there may be 64. */
typedef struct {
    sd_finder *finder;
    int victim;
    unsigned banned_bases, banned_covers; /* by kind of unit */
    uint16_t cells[64];
    sd_mask in_unit[SD_MAX_UNITS];
    sd_fish fish;
    bool found;
} mutant_search;

static unsigned kind_bit(const sd_regions *regions, int unit)
{
    return unit < regions->size ? NO_ROWS : unit < 2 * regions->size ? NO_COLUMNS : 1U << SD_REGION;
}

static unsigned kinds_among(const sd_regions *regions, const int *units, int count)
{
    unsigned kinds = 0;
    for (int i = 0; i < count; i++)
        kinds |= kind_bit(regions, units[i]);
    return kinds;
}

/* Of the victim's own units, the one that holds most of the bases' places, and so leaves fewest
 * fins. */
static int last_cover(const mutant_search *self)
{
    const sd_board *board = self->finder->board;
    sd_cells body;
    sd_cells_clear(board->regions, body);
    for (int i = 0; i < self->fish.size; i++)
        sd_cells_add_positions(board->regions, body, self->fish.bases[i],
                               sd_places(board, self->fish.bases[i])[self->fish.value - 1]);
    int best = 0, most = -1;
    SD_EACH_MEMBERSHIP (in, board->regions, self->victim) {
        int count = sd_count_bits(
            sd_positions_among(board->regions, in->unit, board->empty[in->unit], body));
        if (count > most && !(kind_bit(board->regions, in->unit) & self->banned_covers)) {
            best = in->unit;
            most = count;
        }
    }
    return best;
}

static void try_mutant_fish(mutant_search *self)
{
    const sd_regions *regions = self->finder->board->regions;
    sd_fish *fish = &self->fish;
    fish->covers[fish->size - 1] = last_cover(self);
    unsigned bases = kinds_among(regions, fish->bases, fish->size),
             covers = kinds_among(regions, fish->covers, fish->size);
    bool mutant = (bases & covers & LINE_KINDS) || (bases & LINE_KINDS) == LINE_KINDS ||
                  (covers & LINE_KINDS) == LINE_KINDS;
    self->found = true;
    if (self->banned_bases ? (bases | covers) & ~(unsigned)LINE_KINDS : mutant)
        sd_note_fish(self->finder, fish);
}

static void grow_mutant_fish(mutant_search *self, int base_count, int cover_count, sd_mask body,
                             sd_mask covered)
{
    const sd_regions *regions = self->finder->board->regions;
    sd_fish *fish = &self->fish;
    self->finder->work += 10;
    if (self->found || sd_is_overworked(self->finder))
        return;
    if (body & ~covered) {
        if (cover_count == fish->size - 1)
            return;
        SD_EACH_MEMBERSHIP (in, regions, self->cells[sd_lowest_bit(body & ~covered)]) {
            bool usable = !(kind_bit(regions, in->unit) & self->banned_covers);
            for (int i = 0; i < base_count; i++)
                usable &= fish->bases[i] != in->unit;
            fish->covers[cover_count] = in->unit;
            if (usable)
                grow_mutant_fish(self, base_count, cover_count + 1, body,
                                 covered | self->in_unit[in->unit]);
        }
    } else if (base_count == fish->size && cover_count == fish->size - 1) {
        try_mutant_fish(self);
    } else if (base_count <= cover_count) {
        for (int unit = fish->bases[0] + 1; unit < regions->unit_count;
             unit++, self->finder->work++) {
            sd_mask places = self->in_unit[unit];
            if (!(places & covered) || (places & body) ||
                (kind_bit(regions, unit) & self->banned_bases))
                continue;
            fish->bases[base_count] = unit;
            grow_mutant_fish(self, base_count + 1, cover_count, body | places, covered);
        }
    }
}

static bool number_unseen_places(mutant_search *self)
{
    const sd_board *board = self->finder->board;
    const sd_regions *regions = board->regions;
    sd_cells unseen = {0};
    sd_cells_less(regions, unseen, sd_holders(board, self->fish.value),
                  sd_peers_of(regions, self->victim));
    sd_cells_remove(unseen, self->victim);
    self->finder->work += 300;
    if (sd_cells_count(regions, unseen) > 64)
        return false;
    int count = 0;
    SD_EACH_CELL (cell, regions, unseen) {
        SD_EACH_MEMBERSHIP (in, regions, cell)
            self->in_unit[in->unit] |= sd_bit(count);
        self->cells[count++] = (uint16_t)cell;
    }
    return true;
}

/* By size, then by value, then by cell. */
static int mutant_cursors(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return (SD_LARGEST_FISH - 1) * regions->size * regions->cell_count;
}

static void find_fish_in_any_units(sd_finder *finder, int cursor, unsigned banned_bases,
                                   unsigned banned_covers)
{
    const sd_regions *regions = finder->board->regions;
    int cell = cursor % regions->cell_count,
        value = cursor / regions->cell_count % regions->size + 1;
    int size = cursor / regions->cell_count / regions->size + 2;
    const uint64_t *removable = sd_removable_cells(finder, value);
    int next = removable ? sd_cells_next(regions, removable, cell + 1) : -1;
    finder->cursor = cursor - cell + (next >= 0 ? next : regions->cell_count);
    if (!removable || !sd_cells_has(removable, cell) ||
        (uint32_t)(SD_MAX_CELLS * size) >= sd_cost_bound(finder))
        return;
    mutant_search self = {finder, cell, banned_bases, banned_covers,
                          .fish = {.value = value, .size = size}};
    if (!number_unseen_places(&self))
        return;
    for (int unit = 0; unit < regions->unit_count; unit++) {
        self.fish.bases[0] = unit;
        if (self.in_unit[unit] && !(kind_bit(regions, unit) & banned_bases))
            grow_mutant_fish(&self, 1, 0, self.in_unit[unit], 0);
    }
}

static void find_franken_fish(sd_finder *finder, int cursor)
{
    find_fish_in_any_units(finder, cursor, NO_COLUMNS, NO_ROWS);
    find_fish_in_any_units(finder, cursor, NO_ROWS, NO_COLUMNS);
}

static void find_mutant_fish(sd_finder *finder, int cursor)
{
    find_fish_in_any_units(finder, cursor, 0, 0);
}

const sd_method sd_franken_fish = {
    .prepare = mutant_cursors,
    .find = find_franken_fish,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 20,
};

const sd_method sd_mutant_fish = {
    .prepare = mutant_cursors,
    .find = find_mutant_fish,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 20,
};
