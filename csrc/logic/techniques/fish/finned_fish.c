/* Finned and sashimi fish, in rows and columns.
 *
 *     . x . | . x f      An X-Wing but for the fin (f). A victim (-) would rule out the fin and one
 *     . . . | . - .      column, and leave both rows only the other. It is sashimi if, without the
 *     . x . | . x .      fins, some row has only one place.
 *
 * So the search supposes each removable candidate true, and looks for lines that have too few
 * places left. */
#include "../../patterns/fins.h"
#include "../methods.h"
#include "../../patterns/template_search.h"

typedef struct {
    sd_finder *finder;
    bool sashimi;
    int first_base, crossing;  /* the victim's line among the covers */
    sd_mask left[SD_MAX_SIZE]; /* by line: the places that the victim does not see */
    sd_fish fish;
} finned_search;

static bool has_smaller_fish(const finned_search *self)
{
    for (sd_mask part = 1; part + 1 < sd_bit(self->fish.size); part++) {
        sd_mask covers = 0;
        for (sd_mask rest = part; rest;)
            covers |= self->left[self->fish.bases[sd_take_bit(&rest)] - self->first_base];
        if (sd_count_bits(covers) < sd_count_bits(part))
            return true;
    }
    return false;
}

static void try_finned_fish(finned_search *self, sd_mask covers)
{
    const sd_board *board = self->finder->board;
    sd_mask all = 0;
    bool sashimi = false;
    covers |= sd_bit(self->crossing);
    for (int i = 0; i < self->fish.size; i++) {
        sd_mask places = sd_places(board, self->fish.bases[i])[self->fish.value - 1];
        all |= places;
        sashimi |= !sd_has_several(places & covers);
    }
    self->finder->work += 50;
    if (!(all & ~covers) || sashimi != self->sashimi || has_smaller_fish(self))
        return;
    for (int i = 0; i < self->fish.size; i++)
        self->fish.covers[i] = board->regions->size - self->first_base + sd_take_bit(&covers);
    sd_note_fish(self->finder, &self->fish);
}

static void grow_finned_fish(finned_search *self, int count, sd_mask covers, sd_mask later)
{
    if (count == self->fish.size || count == SD_LARGEST_FISH) {
        if (sd_count_bits(covers) == count - 1)
            try_finned_fish(self, covers);
        return;
    }
    while (later && !sd_is_overworked(self->finder)) {
        int line = sd_take_bit(&later);
        self->fish.bases[count] = self->first_base + line;
        self->finder->work += 5;
        if (sd_count_bits(covers | self->left[line]) < self->fish.size)
            grow_finned_fish(self, count + 1, covers | self->left[line], later);
    }
}

/* By value, and then by rows and by columns. */
static void find_with_fins(sd_finder *finder, int cursor, bool sashimi)
{
    enum { MOST_FINS = 8 };
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    int value = cursor / 2 + 1, size = finder->technique->size;
    const uint64_t *removable = sd_removable_cells(finder, value);
    finned_search self = {finder, sashimi, cursor % 2 * regions->size,
                          .fish = {.value = value, .size = size}};
    sd_mask lines = 0;
    for (int line = 0; removable && line < regions->size; line++, finder->work += 3) {
        int count = sd_count_bits(sd_places(board, self.first_base + line)[value - 1]);
        lines |= count > 0 && count <= size + MOST_FINS ? sd_bit(line) : 0;
    }
    if (!removable || sd_count_bits(lines) < size)
        return;
    SD_EACH_CELL (victim, regions, removable) {
        const sd_membership *in = sd_memberships_begin(regions, victim) + cursor % 2;
        sd_mask others = lines & ~sd_bit(in->unit - self.first_base);
        for (sd_mask rest = others; rest; finder->work += 15) {
            int line = sd_take_bit(&rest), unit = self.first_base + line;
            sd_mask places = sd_places(board, unit)[value - 1];
            self.left[line] =
                places & ~sd_positions_among(regions, unit, places, sd_peers_of(regions, victim));
        }
        self.crossing = in->position;
        grow_finned_fish(&self, 0, 0, others);
        if (sd_is_overworked(finder))
            return;
    }
}

static void find_finned_fish(sd_finder *finder, int cursor)
{
    find_with_fins(finder, cursor, false);
}

static void find_sashimi_fish(sd_finder *finder, int cursor)
{
    find_with_fins(finder, cursor, true);
}

const sd_method sd_finned_fish = {
    .prepare = sd_each_line,
    .find = find_finned_fish,
    .traits = SD_RANKED | SD_SLOW,
    .allowance_ms = 20,
};

const sd_method sd_sashimi_fish = {
    .prepare = sd_each_line,
    .find = find_sashimi_fish,
    .traits = SD_RANKED | SD_SLOW,
    .allowance_ms = 20,
};
