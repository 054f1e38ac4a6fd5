/* Simple and multi colouring.
 *
 * A value's conjugate pairs join its cells into clusters. Colour a cluster's cells in turn with two
 * colours: one colour is then all true, and the other all false. So a colour that sees itself is
 * false, and so is a cell that sees both. Where colours of two clusters see each other, one of
 * their opposites is true. */
#include "../methods.h"
#include "../../patterns/template_search.h"

enum { MOST_COLOURED = 256, MOST_COLOURS = 32, UNCOLOURED = -1 };

/* Colours 2k and 2k + 1 are one cluster's. */
typedef struct {
    sd_finder *finder;
    int value, colour_count;
    uint64_t *cells[MOST_COLOURS], *seen_by[MOST_COLOURS];
} palette;

static int colour_of(const palette *self, int cell)
{
    for (int colour = 0; colour < self->colour_count; colour++)
        if (sd_cells_has(self->cells[colour], cell))
            return colour;
    return UNCOLOURED;
}

static int paint(palette *self, int cell, int colour, int painted)
{
    const sd_board *board = self->finder->board;
    sd_cells_add(self->cells[colour], cell);
    sd_cells_join(board->regions, self->seen_by[colour], sd_peers_of(board->regions, cell));
    self->finder->work += 40;
    painted++;
    SD_EACH_MEMBERSHIP (in, board->regions, cell) {
        int other = sd_conjugate_at(board, self->value, in);
        if (other >= 0 && painted < MOST_COLOURED && colour_of(self, other) == UNCOLOURED)
            painted = paint(self, other, colour ^ 1, painted);
    }
    return painted;
}

static bool has_conjugate(const sd_board *board, int value, int cell)
{
    SD_EACH_MEMBERSHIP (in, board->regions, cell)
        if (sd_conjugate_at(board, value, in) >= 0)
            return true;
    return false;
}

static bool paint_clusters(palette *self)
{
    const sd_regions *regions = self->finder->board->regions;
    size_t words = (size_t)regions->peer_words;
    SD_EACH_CELL (cell, regions, sd_holders(self->finder->board, self->value)) {
        self->finder->work += 15;
        if (self->colour_count == MOST_COLOURS ||
            !has_conjugate(self->finder->board, self->value, cell) ||
            colour_of(self, cell) != UNCOLOURED)
            continue;
        uint64_t *sets = sd_arena_zeros(&self->finder->arena, 4 * words, sizeof *sets);
        if (!sets)
            return false;
        for (int i = 0; i < 2; i++, sets += 2 * words) {
            self->cells[self->colour_count] = sets;
            self->seen_by[self->colour_count++] = sets + words;
        }
        paint(self, cell, self->colour_count - 2, 0);
    }
    return true;
}

/* A cell that is true if the victim is, and the conjugate pair that says so. */
typedef struct {
    int cell, unit, cause;
} painted_step;

static void note_painted_path(const palette *self, const painted_step *steps, int last)
{
    for (; last > 0; last = steps[last].cause)
        sd_note_value_premise(self->finder, steps[last].unit, self->value);
}

/* Every link leads from a cluster's first colour to its second, so a picture can tell them apart.
 */
static void note_cluster_links(const palette *self, int colour)
{
    const sd_board *board = self->finder->board;
    SD_EACH_CELL (cell, board->regions, self->cells[colour]) {
        SD_EACH_MEMBERSHIP (in, board->regions, cell) {
            int other = sd_conjugate_at(board, self->value, in);
            if (other >= 0 && sd_cells_has(self->cells[colour ^ 1], other) &&
                sd_conjugate_unit(board, self->value, cell, other) == in->unit)
                sd_note_link(self->finder, SD_STRONG_LINK, cell, self->value, other, self->value);
        }
    }
}

/* Notes the pairs among the `painted` cells that lead from the victim to two true cells in a unit.
 */
static void prove_by_pairs(const palette *self, int victim, const uint64_t *painted)
{
    const sd_board *board = self->finder->board;
    painted_step steps[2 * MOST_COLOURED + 2] = {{.cell = victim}};
    sd_cells unused, off;
    sd_cells_copy(board->regions, unused, painted);
    for (int next = 0, count = 1; next < count; next++) {
        sd_cells_meet(board->regions, off, unused, sd_peers_of(board->regions, steps[next].cell));
        sd_cells_less(board->regions, unused, unused, off);
        SD_EACH_CELL (cell, board->regions, off) {
            SD_EACH_MEMBERSHIP (in, board->regions, cell) {
                int on = sd_conjugate_at(board, self->value, in), earlier = 0;
                while (on >= 0 && earlier < count && steps[earlier].cell != on &&
                       !sd_regions_are_peers(board->regions, steps[earlier].cell, on))
                    earlier++;
                self->finder->work += 10 + 4 * earlier;
                if (on < 0 || !sd_cells_has(painted, on) ||
                    (earlier < count && steps[earlier].cell == on))
                    continue;
                steps[count++] = (painted_step){on, in->unit, next};
                if (earlier < count - 1) {
                    note_painted_path(self, steps, earlier);
                    note_painted_path(self, steps, count - 1);
                    return;
                }
            }
        }
    }
}

/* Returns whether more steps are wanted. */
static bool note_colouring(const palette *self, sd_entry message, const uint64_t *victims,
                           int first, int second)
{
    static const int arguments[] = {SD_ARG(colour), SD_ARG(opposite), SD_ARG(other_colour),
                                    SD_ARG(other_opposite)};
    sd_finder *finder = self->finder;
    const sd_regions *regions = finder->board->regions;
    sd_cells painted;
    sd_cells_clear(regions, painted);
    sd_note_cells(finder, SD_ELIMINATION, victims, self->value);
    sd_note_message(finder, message);
    for (int i = 0; i < (first / 2 == second / 2 ? 2 : 4); i++) {
        const uint64_t *cells = self->cells[(i < 2 ? first : second) ^ (i % 2)];
        sd_cells_join(regions, painted, cells);
        sd_note_cells(finder, arguments[i], cells, 0);
        if (i % 2 == 0)
            note_cluster_links(self, i < 2 ? first : second);
    }
    sd_note_cells(finder, SD_CELL, painted, 0);
    SD_EACH_CELL (victim, regions, victims)
        prove_by_pairs(self, victim, painted);
    return sd_found(finder, 0);
}

static bool colour_sees(const palette *self, int colour, int other)
{
    sd_cells both;
    self->finder->work += 5;
    return sd_cells_meet(self->finder->board->regions, both, self->seen_by[colour],
                         self->cells[other]);
}

/* The cells that see both colours, other than those of their clusters. */
static bool find_trapped(const palette *self, int colour, int other, uint64_t *victims)
{
    const sd_regions *regions = self->finder->board->regions;
    bool any =
        sd_cells_meet(regions, victims, self->seen_by[colour], self->seen_by[other]) &&
        sd_cells_meet(regions, victims, victims, sd_holders(self->finder->board, self->value));
    for (int i = 0; any && i < 4; i++)
        any = sd_cells_less(regions, victims, victims,
                            self->cells[(i < 2 ? colour : other) ^ (i % 2)]);
    return any;
}

static void find_simple_colouring(sd_finder *finder, int cursor)
{
    palette self = {finder, cursor + 1, .colour_count = 0};
    bool more = sd_removable_cells(finder, self.value) && paint_clusters(&self);
    for (int colour = 0; more && colour < self.colour_count; colour++) {
        sd_cells victims;
        if (colour_sees(&self, colour, colour))
            more = note_colouring(&self, SD_SAY(colour_wrap), self.cells[colour], colour, colour);
        if (more && colour % 2 && find_trapped(&self, colour, colour ^ 1, victims))
            more = note_colouring(&self, SD_SAY(colour_trap), victims, colour ^ 1, colour);
    }
}

static void find_multi_colouring(sd_finder *finder, int cursor)
{
    palette self = {finder, cursor + 1, .colour_count = 0};
    bool more = sd_removable_cells(finder, self.value) && paint_clusters(&self);
    for (int pair = 0; more && pair < self.colour_count * self.colour_count; pair++) {
        int colour = pair / self.colour_count, other = pair % self.colour_count;
        sd_cells victims;
        if (colour / 2 == other / 2 || !colour_sees(&self, colour, other))
            continue;
        if (other % 2 == 0 && colour_sees(&self, colour, other ^ 1))
            more =
                note_colouring(&self, SD_SAY(multi_colour_wrap), self.cells[colour], colour, other);
        if (more && colour < other && find_trapped(&self, colour ^ 1, other ^ 1, victims))
            more = note_colouring(&self, SD_SAY(multi_colour_trap), victims, colour, other);
    }
}

const sd_method sd_simple_colouring = {
    .prepare = sd_each_row,
    .find = find_simple_colouring,
    .traits = SD_SLOW,
};

const sd_method sd_multi_colouring = {
    .prepare = sd_each_row,
    .find = find_multi_colouring,
    .traits = SD_SLOW,
};
