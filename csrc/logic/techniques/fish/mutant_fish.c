/* Franken and mutant fish, with or without fins.
 *
 * A Franken fish has rows and regions as its bases, and columns and regions as its covers, or the
 * other way round. A mutant fish mixes the units in any other way.
 *
 * As for finned fish, the search supposes that a candidate is true, and drops the places that it
 * sees. It then looks for N bases that share no remaining place, and whose remaining places lie in
 * N - 1 covers. The bases would need the value N times where it fits only N - 1 times, so the
 * candidate is false. One of the candidate's own units is the last cover, and patterns/fins.c notes
 * the step. */
#include "../../patterns/fins.h"
#include "../../patterns/template_search.h"
#include "../methods.h"

/* Sets of kinds of unit. Extra units count as regions. */
enum {
    ROW_KIND = 1 << SD_ROW,
    COLUMN_KIND = 1 << SD_COLUMN,
    REGION_KIND = 1 << SD_REGION,
    LINE_KINDS = ROW_KIND | COLUMN_KIND,
};

/* The remaining places are numbered, so that any set of them fits in one word. */
enum { MOST_REMAINING_PLACES = 64 };

typedef struct {
    sd_finder *finder;
    int victim;
    unsigned banned_bases, banned_covers;  /* kinds of unit; both are empty for a mutant */
    uint16_t cells[MOST_REMAINING_PLACES]; /* by remaining place */
    sd_mask in_unit[SD_MAX_UNITS];         /* by unit: its remaining places */
    sd_fish fish;
    bool found; /* one fish for each victim is enough */
} mutant_search;

static unsigned kind_of_unit(const sd_regions *regions, int unit)
{
    return unit < regions->size ? ROW_KIND : unit < 2 * regions->size ? COLUMN_KIND : REGION_KIND;
}

static unsigned kinds_among(const sd_regions *regions, const int *units, int count)
{
    unsigned kinds = 0;
    for (int i = 0; i < count; i++)
        kinds |= kind_of_unit(regions, units[i]);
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
                               sd_places_of(board, self->fish.bases[i], self->fish.value));
    int best = 0, most = -1;
    SD_EACH_MEMBERSHIP (in, board->regions, self->victim) {
        int count = sd_count_bits(
            sd_positions_among(board->regions, in->unit, board->empty[in->unit], body));
        if (count > most && !(kind_of_unit(board->regions, in->unit) & self->banned_covers)) {
            best = in->unit;
            most = count;
        }
    }
    return best;
}

/* Notes the fish, unless it is of a simpler kind than the one that is wanted. */
static void try_mutant_fish(mutant_search *self)
{
    const sd_regions *regions = self->finder->board->regions;
    sd_fish *fish = &self->fish;
    fish->covers[fish->size - 1] = last_cover(self);
    unsigned bases = kinds_among(regions, fish->bases, fish->size);
    unsigned covers = kinds_among(regions, fish->covers, fish->size);
    bool has_region = (bases | covers) & REGION_KIND;
    bool mixes_lines = (bases & covers & LINE_KINDS) || (bases & LINE_KINDS) == LINE_KINDS ||
                       (covers & LINE_KINDS) == LINE_KINDS;
    bool wants_franken = self->banned_bases != 0;
    self->found = true;
    if (wants_franken ? has_region : mixes_lines)
        sd_note_fish(self->finder, fish);
}

/* A fish that is being built. Its units so far are at the front of the search's `fish`. */
typedef struct {
    int base_count, cover_count;
    sd_mask body, covered; /* the remaining places of the bases, and of the covers */
} partial_fish;

static void grow_mutant_fish(mutant_search *self, const partial_fish *part);

/* Some place of the bases has no cover yet. One of its units must be a cover, so try each. */
static void add_fish_cover(mutant_search *self, const partial_fish *part)
{
    const sd_regions *regions = self->finder->board->regions;
    int cell = self->cells[sd_lowest_bit(part->body & ~part->covered)];
    SD_EACH_MEMBERSHIP (in, regions, cell) {
        bool usable = !(kind_of_unit(regions, in->unit) & self->banned_covers);
        for (int i = 0; i < part->base_count; i++)
            usable &= self->fish.bases[i] != in->unit;
        if (!usable)
            continue;
        partial_fish grown = *part;
        self->fish.covers[grown.cover_count++] = in->unit;
        grown.covered |= self->in_unit[in->unit];
        grow_mutant_fish(self, &grown);
    }
}

/* The covers are enough for the bases so far. Try each further base that competes for those covers.
 * The first base is the lowest unit, so that a fish is not found again from each of its others. */
static void add_fish_base(mutant_search *self, const partial_fish *part)
{
    const sd_regions *regions = self->finder->board->regions;
    sd_mask body = part->body, covered = part->covered;
    for (int unit = self->fish.bases[0] + 1; unit < regions->unit_count; unit++) {
        sd_mask places = self->in_unit[unit];
        if ((places & covered) && !(places & body) &&
            !(kind_of_unit(regions, unit) & self->banned_bases)) {
            partial_fish grown = *part;
            self->fish.bases[grown.base_count++] = unit;
            grown.body |= places;
            grow_mutant_fish(self, &grown);
        }
        sd_charge(self->finder, 1);
    }
}

static void grow_mutant_fish(mutant_search *self, const partial_fish *part)
{
    bool has_all_covers = part->cover_count == self->fish.size - 1;
    sd_charge(self->finder, 10);
    if (self->found || sd_is_overworked(self->finder))
        return;
    if (part->body & ~part->covered) {
        if (!has_all_covers)
            add_fish_cover(self, part);
    } else if (part->base_count == self->fish.size && has_all_covers) {
        try_mutant_fish(self);
    } else if (part->base_count <= part->cover_count) { /* or else it is a smaller fish already */
        add_fish_base(self, part);
    }
}

/* Numbers the places that the victim does not see. Returns false if they are too many. */
static bool number_remaining_places(mutant_search *self)
{
    const sd_board *board = self->finder->board;
    const sd_regions *regions = board->regions;
    sd_cells remaining = {0};
    sd_charge(self->finder, 300);
    sd_cells_less(regions, remaining, sd_holders(board, self->fish.value),
                  sd_peers_of(regions, self->victim));
    sd_cells_remove(remaining, self->victim);
    if (sd_cells_count(regions, remaining) > MOST_REMAINING_PLACES)
        return false;
    int count = 0;
    SD_EACH_CELL (cell, regions, remaining) {
        SD_EACH_MEMBERSHIP (in, regions, cell)
            self->in_unit[in->unit] |= sd_bit(count);
        self->cells[count++] = (uint16_t)cell;
    }
    return true;
}

/* The cursor gives the size of the fish, from two up, then the value, and then the
 * victim's cell. */
static int mutant_cursors(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    return (SD_LARGEST_FISH - 1) * regions->size * regions->cell_count;
}

static void find_fish_in_any_units(sd_finder *finder, int cursor, unsigned banned_bases,
                                   unsigned banned_covers)
{
    const sd_regions *regions = finder->board->regions;
    int victim = cursor % regions->cell_count;
    int value = cursor / regions->cell_count % regions->size + 1;
    int size = cursor / regions->cell_count / regions->size + 2;

    /* Few cells can be victims, so the cursor skips straight to the next that can. */
    const uint64_t *removable = sd_removable_cells(finder, value);
    int next = removable ? sd_cells_next(regions, removable, victim + 1) : -1;
    finder->cursor = cursor - victim + (next >= 0 ? next : regions->cell_count);
    if (!removable || !sd_cells_has(removable, victim) ||
        !sd_is_wanted_victim(finder, victim, value) ||
        sd_fish_cost(size, 0) >= sd_cost_bound(finder))
        return;

    mutant_search self = {.finder = finder,
                          .victim = victim,
                          .banned_bases = banned_bases,
                          .banned_covers = banned_covers,
                          .fish = {.value = value, .size = size}};
    if (!number_remaining_places(&self))
        return;
    for (int unit = 0; unit < regions->unit_count; unit++) {
        self.fish.bases[0] = unit;
        if (self.in_unit[unit] && !(kind_of_unit(regions, unit) & banned_bases))
            grow_mutant_fish(&self, &(partial_fish){.base_count = 1, .body = self.in_unit[unit]});
    }
}

/* First with no columns among the bases and no rows among the covers, and then the other
 * way round. */
static void find_franken_fish(sd_finder *finder, int cursor)
{
    find_fish_in_any_units(finder, cursor, COLUMN_KIND, ROW_KIND);
    find_fish_in_any_units(finder, cursor, ROW_KIND, COLUMN_KIND);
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
