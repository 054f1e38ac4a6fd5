/* Finned and sashimi fish, in rows and columns.
 *
 *     . x . | . x f      This would be an X-Wing but for one more place, the fin (f). If the victim
 *     . . . | . - .      (-) were true, it would rule out the fin and the right-hand column. Both
 *     . . . | . . .      rows would then need the value in the left-hand column, which cannot be.
 *     ------+------
 *     . x . | . x .      It is called sashimi if, without the fins, some row has only one place.
 *
 * The search follows that argument. It supposes that a candidate is true, and looks for N lines
 * whose remaining places lie in only N - 1 lines across. patterns/fins.c then notes the step. */
#include "../../patterns/fins.h"
#include "../../patterns/template_search.h"
#include "../methods.h"

enum { MOST_FINS_IN_A_LINE = 8 };

/* Lines are numbered from 0 here, the bases among their kind and the covers among theirs. */
typedef struct {
    sd_finder *finder;
    bool sashimi;              /* which of the two techniques is wanted */
    int first_base;            /* the unit of the first row, or of the first column */
    int victim_cover;          /* the cover that runs through the victim */
    sd_mask left[SD_MAX_SIZE]; /* by base line: its places that the victim does not see */
    sd_fish fish;
} finned_search;

/* Whether only some of the bases are already short of covers, and so make a simpler fish. */
static bool has_smaller_fish(const finned_search *self)
{
    for (sd_mask part = 1; part < sd_bits_below(self->fish.size); part++) {
        sd_mask covers = 0;
        SD_EACH_BIT (i, part)
            covers |= self->left[self->fish.bases[i] - self->first_base];
        if (sd_count_bits(covers) < sd_count_bits(part))
            return true;
    }
    return false;
}

/* The bases have one cover too few. The victim's own line makes up the number. */
static void try_finned_fish(finned_search *self, sd_mask covers)
{
    const sd_board *board = self->finder->board;
    bool has_fins = false, is_sashimi = false;
    sd_charge(self->finder, 50);
    covers |= sd_bit(self->victim_cover);
    for (int i = 0; i < self->fish.size; i++) {
        sd_mask places = sd_places_of(board, self->fish.bases[i], self->fish.value);
        has_fins |= (places & ~covers) != 0;
        is_sashimi |= !sd_has_several(places & covers);
    }
    if (!has_fins || is_sashimi != self->sashimi || has_smaller_fish(self))
        return;
    int first_cover = board->regions->size - self->first_base;
    for (int i = 0; i < self->fish.size; i++)
        self->fish.covers[i] = first_cover + sd_take_bit(&covers);
    sd_note_fish(self->finder, &self->fish);
}

/* There are `count` bases so far, whose remaining places lie in `covers`. Tries each way to choose
 * the others from the `later` lines, while the covers stay fewer than the size of the fish. */
static void grow_finned_fish(finned_search *self, int count, sd_mask covers, sd_mask later)
{
    if (count == self->fish.size || count == SD_LARGEST_FISH) {
        if (sd_count_bits(covers) == count - 1)
            try_finned_fish(self, covers);
        return;
    }
    while (later && !sd_is_overworked(self->finder)) {
        int line = sd_take_bit(&later);
        sd_charge(self->finder, 5);
        self->fish.bases[count] = self->first_base + line;
        if (sd_count_bits(covers | self->left[line]) < self->fish.size)
            grow_finned_fish(self, count + 1, covers | self->left[line], later);
    }
}

/* The lines that need the value, and have few enough places to be a base. */
static sd_mask possible_bases(const finned_search *self)
{
    const sd_board *board = self->finder->board;
    sd_mask lines = 0;
    sd_charge(self->finder, 3 * board->regions->size);
    for (int line = 0; line < board->regions->size; line++) {
        int count = sd_count_bits(sd_places_of(board, self->first_base + line, self->fish.value));
        lines |= sd_bit_if(count > 0 && count <= self->fish.size + MOST_FINS_IN_A_LINE, line);
    }
    return lines;
}

/* Works out which places the lines would have left if the victim were true. */
static void suppose_fish_victim(finned_search *self, int victim, sd_mask lines)
{
    const sd_board *board = self->finder->board;
    const uint64_t *seen = sd_peers_of(board->regions, victim);
    SD_EACH_BIT (line, lines) {
        int unit = self->first_base + line;
        sd_mask places = sd_places_of(board, unit, self->fish.value);
        self->left[line] = places & ~sd_positions_among(board->regions, unit, places, seen);
        sd_charge(self->finder, 15);
    }
}

/* The cursor takes each value twice: with rows as the bases, and then with columns. */
static void find_with_fins(sd_finder *finder, int cursor, bool sashimi)
{
    const sd_regions *regions = finder->board->regions;
    int value = cursor / 2 + 1, base_kind = cursor % 2 ? SD_COLUMN : SD_ROW;
    const uint64_t *removable = sd_removable_cells(finder, value);
    if (!removable)
        return;
    finned_search self = {.finder = finder,
                          .sashimi = sashimi,
                          .first_base = base_kind * regions->size,
                          .fish = {.value = value, .size = finder->technique->size}};
    sd_mask lines = possible_bases(&self);
    if (sd_count_bits(lines) < self.fish.size)
        return;
    SD_EACH_CELL (victim, regions, removable) {
        /* The victim's own line would have the value, so it cannot be a base. */
        const sd_membership *own = &sd_memberships_begin(regions, victim)[base_kind];
        sd_mask other_lines = lines & ~sd_bit(own->unit - self.first_base);
        self.victim_cover = own->position;
        suppose_fish_victim(&self, victim, other_lines);
        grow_finned_fish(&self, 0, 0, other_lines);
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
