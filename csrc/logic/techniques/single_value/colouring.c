/* Simple and multi colouring.
 *
 * A conjugate pair is a unit's only two places for a value, so exactly one of them is true. Such
 * pairs join the value's cells into clusters. Paint a cluster with two colours, so that the cells
 * of each pair differ. One colour is then all true, and the other is all false.
 *
 *     Trap: a cell that sees both colours is false.
 *     Wrap: if two cells of one colour see each other, that whole colour is false.
 *
 * Multi colouring takes two clusters, A-B and C-D, in which A sees C. Those cannot both be true, so
 * B or D is, and a cell that sees both of those is false. If A sees D as well, then A is false. */
#include "../../patterns/template_search.h"
#include "../methods.h"

enum { MOST_COLOURED = 256 /* cells in one cluster */, MOST_COLOURS = 32, UNCOLOURED = -1 };

/* The painted clusters of one value. Colours 0 and 1 belong to the first, 2 and 3 to the next. */
typedef struct {
    sd_finder *finder;
    int value, colour_count;
    uint64_t *cells[MOST_COLOURS];   /* by colour */
    uint64_t *seen_by[MOST_COLOURS]; /* by colour: the cells that see at least one of its cells */
} colouring;

static int opposite_of(int colour)
{
    return colour ^ 1;
}

static int cluster_of(int colour)
{
    return colour / 2;
}

/* Each cluster comes up once for each of its colours. This picks out one of the two times. */
static bool is_first_colour(int colour)
{
    return colour % 2 == 0;
}

/* ---- Painting -------------------------------------------------------------------------------- */

static int colour_of(const colouring *self, int cell)
{
    for (int colour = 0; colour < self->colour_count; colour++)
        if (sd_cells_has(self->cells[colour], cell))
            return colour;
    return UNCOLOURED;
}

/* Paints the cell, its conjugates in the opposite colour, and so on. `painted` counts the cluster's
 * cells so far, and the new count is returned. */
static int paint(colouring *self, int cell, int colour, int painted)
{
    const sd_board *board = self->finder->board;
    sd_charge(self->finder, 40);
    sd_cells_add(self->cells[colour], cell);
    sd_cells_join(board->regions, self->seen_by[colour], sd_peers_of(board->regions, cell));
    painted++;
    SD_EACH_MEMBERSHIP (in, board->regions, cell) {
        int other = sd_conjugate_at(board, self->value, in);
        if (other >= 0 && painted < MOST_COLOURED && colour_of(self, other) == UNCOLOURED)
            painted = paint(self, other, opposite_of(colour), painted);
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

static bool starts_new_cluster(const colouring *self, int cell)
{
    sd_charge(self->finder, 15);
    return self->colour_count < MOST_COLOURS &&
           has_conjugate(self->finder->board, self->value, cell) &&
           colour_of(self, cell) == UNCOLOURED;
}

/* Returns false for want of memory. */
static bool paint_clusters(colouring *self)
{
    const sd_regions *regions = self->finder->board->regions;
    size_t words = (size_t)regions->peer_words;
    SD_EACH_CELL (cell, regions, sd_holders(self->finder->board, self->value)) {
        if (!starts_new_cluster(self, cell))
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

/* ---- The proof ----------------------------------------------------------------------------------
 *
 * A proof cites only the pairs that it needs. To find those, suppose that the victim is true. The
 * painted cells that it sees are then false, their conjugates are true, and so on, until two true
 * cells see each other. */

typedef struct {
    int cell;  /* that is true if the victim is */
    int unit;  /* of the conjugate pair that says so */
    int cause; /* the index of the earlier true cell that sees the pair's other end */
} true_cell;

static void note_pairs_behind(const colouring *self, const true_cell *list, int index)
{
    for (; index > 0; index = list[index].cause)
        sd_note_value_premise(self->finder, list[index].unit, self->value);
}

/* The index of the first in the list that is the cell or sees it, or `count` if there is none. */
static int first_at_or_seeing(const colouring *self, const true_cell *list, int count, int cell)
{
    const sd_regions *regions = self->finder->board->regions;
    int i = 0;
    while (i < count && list[i].cell != cell && !sd_regions_are_peers(regions, list[i].cell, cell))
        i++;
    sd_charge(self->finder, 4 * i);
    return i;
}

static void prove_by_pairs(const colouring *self, int victim, const uint64_t *painted)
{
    const sd_board *board = self->finder->board;
    true_cell list[2 * MOST_COLOURED + 2] = {{.cell = victim}};
    sd_cells unused, made_false;
    sd_cells_copy(board->regions, unused, painted);
    for (int next = 0, count = 1; next < count; next++) {
        sd_cells_meet(board->regions, made_false, unused,
                      sd_peers_of(board->regions, list[next].cell));
        sd_cells_less(board->regions, unused, unused, made_false);
        SD_EACH_CELL (cell, board->regions, made_false) {
            SD_EACH_MEMBERSHIP (in, board->regions, cell) {
                int conjugate = sd_conjugate_at(board, self->value, in);
                sd_charge(self->finder, 10);
                if (conjugate < 0)
                    continue;
                int met = first_at_or_seeing(self, list, count, conjugate);
                bool is_listed = met < count && list[met].cell == conjugate;
                if (is_listed || !sd_cells_has(painted, conjugate))
                    continue;
                list[count] = (true_cell){.cell = conjugate, .unit = in->unit, .cause = next};
                if (met < count) { /* two true cells see each other */
                    note_pairs_behind(self, list, met);
                    note_pairs_behind(self, list, count);
                    return;
                }
                count++;
            }
        }
    }
}

/* Every link leads from `colour` to its opposite, so that a picture can tell the two apart. */
static void note_cluster_links(const colouring *self, int colour)
{
    const sd_board *board = self->finder->board;
    SD_EACH_CELL (cell, board->regions, self->cells[colour]) {
        SD_EACH_MEMBERSHIP (in, board->regions, cell) {
            int other = sd_conjugate_at(board, self->value, in);
            if (other >= 0 && sd_cells_has(self->cells[opposite_of(colour)], other) &&
                sd_conjugate_unit(board, self->value, cell, other) == in->unit)
                sd_note_link(self->finder, SD_STRONG_LINK, cell, self->value, other, self->value);
        }
    }
}

/* Notes the colour and its opposite as two arguments of the message, and adds both to `painted`. */
static void note_cluster(const colouring *self, int colour, int argument, int opposite_argument,
                         uint64_t *painted)
{
    const uint64_t *own = self->cells[colour], *opposite = self->cells[opposite_of(colour)];
    sd_note_cells(self->finder, argument, own, 0);
    note_cluster_links(self, colour);
    sd_note_cells(self->finder, opposite_argument, opposite, 0);
    sd_cells_join(self->finder->board->regions, painted, own);
    sd_cells_join(self->finder->board->regions, painted, opposite);
}

/* The message speaks of `colour`, and of `other` if that is in another cluster. Returns whether
 * more steps are wanted. */
static bool note_colouring(const colouring *self, sd_entry message, const uint64_t *victims,
                           int colour, int other)
{
    sd_finder *finder = self->finder;
    sd_cells painted;
    sd_cells_clear(finder->board->regions, painted);
    sd_note_cells(finder, SD_ELIMINATION, victims, self->value);
    sd_note_message(finder, message);
    note_cluster(self, colour, SD_ARG(colour), SD_ARG(opposite), painted);
    if (cluster_of(other) != cluster_of(colour))
        note_cluster(self, other, SD_ARG(other_colour), SD_ARG(other_opposite), painted);
    sd_note_cells(finder, SD_CELL, painted, 0);
    SD_EACH_CELL (victim, finder->board->regions, victims)
        prove_by_pairs(self, victim, painted);
    return sd_found(finder, 0);
}

/* ---- The rules ------------------------------------------------------------------------------- */

/* Whether some cell of the one colour sees some cell of the other. */
static bool colour_sees(const colouring *self, int colour, int other)
{
    sd_cells both;
    sd_charge(self->finder, 5);
    return sd_cells_meet(self->finder->board->regions, both, self->seen_by[colour],
                         self->cells[other]);
}

static bool drop_cluster(const colouring *self, uint64_t *cells, int colour)
{
    const sd_regions *regions = self->finder->board->regions;
    return sd_cells_less(regions, cells, cells, self->cells[colour]) &&
           sd_cells_less(regions, cells, cells, self->cells[opposite_of(colour)]);
}

/* Finds the value's cells that see both colours and are in neither's cluster, and returns whether
 * there are any. */
static bool find_trapped(const colouring *self, int colour, int other, uint64_t *victims)
{
    const sd_board *board = self->finder->board;
    return sd_cells_meet(board->regions, victims, self->seen_by[colour], self->seen_by[other]) &&
           sd_cells_meet(board->regions, victims, victims, sd_holders(board, self->value)) &&
           drop_cluster(self, victims, colour) && drop_cluster(self, victims, other);
}

/* These two return whether more steps are wanted. */
static bool try_one_colour(const colouring *self, int colour)
{
    if (colour_sees(self, colour, colour) &&
        !note_colouring(self, SD_SAY(colour_wrap), self->cells[colour], colour, colour))
        return false;
    sd_cells victims;
    if (!is_first_colour(colour) && find_trapped(self, colour, opposite_of(colour), victims))
        return note_colouring(self, SD_SAY(colour_trap), victims, opposite_of(colour), colour);
    return true;
}

static bool try_two_colours(const colouring *self, int colour, int other)
{
    if (cluster_of(colour) == cluster_of(other) || !colour_sees(self, colour, other))
        return true;
    /* One colour of the other cluster is true, so a colour that sees both of them is false. */
    if (is_first_colour(other) && colour_sees(self, colour, opposite_of(other)) &&
        !note_colouring(self, SD_SAY(multi_colour_wrap), self->cells[colour], colour, other))
        return false;
    /* The two colours cannot both be true, so at least one of their opposites is. */
    sd_cells victims;
    if (colour < other && find_trapped(self, opposite_of(colour), opposite_of(other), victims))
        return note_colouring(self, SD_SAY(multi_colour_trap), victims, colour, other);
    return true;
}

/* The cursor gives the value. */
static void find_simple_colouring(sd_finder *finder, int cursor)
{
    colouring self = {.finder = finder, .value = cursor + 1};
    if (!sd_removable_cells(finder, self.value) || !paint_clusters(&self))
        return;
    for (int colour = 0; colour < self.colour_count; colour++)
        if (!try_one_colour(&self, colour))
            return;
}

static void find_multi_colouring(sd_finder *finder, int cursor)
{
    colouring self = {.finder = finder, .value = cursor + 1};
    if (!sd_removable_cells(finder, self.value) || !paint_clusters(&self))
        return;
    for (int colour = 0; colour < self.colour_count; colour++)
        for (int other = 0; other < self.colour_count; other++)
            if (!try_two_colours(&self, colour, other))
                return;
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
