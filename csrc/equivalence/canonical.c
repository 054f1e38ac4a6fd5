/* The canonical form of a classic grid: of all equivalent grids, the one whose line sorts first.
 *
 * A grid has 3,359,232 arrangements. It may be transposed, and its bands, its stacks and the lines
 * within each may come in any order. For each arrangement, the best way to rename the values is to
 * label them 1, 2, 3 in order of first appearance. The search builds arrangements cell by cell, and
 * abandons one as soon as it sorts after the best so far.
 *
 * The search stays small because it puts off choices that make no difference yet. Call a column
 * open if it is empty in every row placed so far. Open columns of one stack can trade places
 * without changing those rows, and so can stacks that are wholly open. An empty cell sorts first,
 * so the open columns that are also empty in the next row go first, and stay open. The search
 * branches only when it has to choose between filled cells. */
#include "../base/error.h"
#include "../model/grid.h"
#include "../model/plain.h"

#include <string.h>

enum { NO_LABEL_YET = UINT8_MAX, ALL_NINE = 0x1ff };

typedef struct {
    uint8_t cells[9][9];
    unsigned empty[9];                        /* by row: its empty columns */
    unsigned equal_rows[9], equal_columns[9]; /* the equal lines in the same band or stack */
} oriented_grid;

typedef struct {
    uint8_t column_at[9];
    uint8_t label_of[10], labels; /* by value, or 0 if it has not appeared */
    uint8_t last_row;
    uint16_t rows_left, open_columns;
} arrangement;

typedef struct {
    const oriented_grid *grid;
    uint8_t best[81 + 1]; /* the cells after the first NO_LABEL_YET mean nothing */
} minlex_search;

/* The set of the three lines in the same band or stack as this one. */
static unsigned third_of(int line)
{
    return 7U << line / 3 * 3;
}

/* Returns whether the label is no worse than the best in that cell, and keeps it if so. */
static bool offer_label(minlex_search *search, int cell, int label)
{
    if (label >= search->best[cell])
        return label == search->best[cell];
    search->best[cell] = (uint8_t)label;
    search->best[cell + 1] = NO_LABEL_YET;
    return true;
}

static void swap_places(arrangement *order, int place, int other, int count)
{
    for (int i = 0; i < count; i++) {
        uint8_t column = order->column_at[place + i];
        order->column_at[place + i] = order->column_at[other + i];
        order->column_at[other + i] = column;
    }
}

static void choose_next_row(minlex_search *search, const arrangement *order, int depth);
static void extend_row(minlex_search *search, arrangement order, int cell, bool stack_chosen);

static bool label_cell(minlex_search *search, arrangement *order, int cell)
{
    int value = search->grid->cells[order->last_row][order->column_at[cell % 9]];
    if (value && !order->label_of[value])
        order->label_of[value] = ++order->labels;
    return offer_label(search, cell, order->label_of[value]);
}

/* The first place from `place` on whose column, or whole stack, is among the `wanted` columns. */
static int find_place(const arrangement *order, int place, int end, unsigned wanted, bool stacks)
{
    for (; place < end; place += stacks ? 3 : 1) {
        int column = order->column_at[place];
        unsigned needed = stacks ? third_of(column) : 1U << column;
        if ((wanted & needed) == needed)
            break;
    }
    return place;
}

/* These two choose the stack, or the column, for the cell's place in its row. If there is a clear
 * best, they move it there and return true. Otherwise they search on from each choice in turn, and
 * return false. */
static bool settle_stack(minlex_search *search, arrangement *order, int cell)
{
    int place = cell % 9;
    unsigned open = order->open_columns;
    if (find_place(order, place, place + 1, open, true) > place)
        return true;
    int empty = find_place(order, place, 9, open & search->grid->empty[order->last_row], true);
    if (empty < 9) {
        swap_places(order, place, empty, 3);
        return true;
    }
    for (int choice = place; (choice = find_place(order, choice, 9, open, true)) < 9; choice += 3) {
        arrangement branch = *order;
        swap_places(&branch, place, choice, 3);
        extend_row(search, branch, cell, true);
    }
    return false;
}

static bool settle_column(minlex_search *search, arrangement *order, int cell)
{
    int place = cell % 9, end = place / 3 * 3 + 3;
    unsigned open = order->open_columns, tried = 0;
    if (!sd_has_bit(open, order->column_at[place]))
        return true;
    int empty = find_place(order, place, end, open & search->grid->empty[order->last_row], false);
    if (empty < end) {
        swap_places(order, place, empty, 1);
        return true;
    }
    for (int choice = place; (choice = find_place(order, choice, end, open, false)) < end;
         choice++) {
        int column = order->column_at[choice];
        arrangement branch = *order;
        swap_places(&branch, place, choice, 1);
        branch.open_columns &= (uint16_t)~(1U << column);
        if (!(search->grid->equal_columns[column] & tried))
            extend_row(search, branch, cell, true);
        tried |= 1U << column;
    }
    return false;
}

static void extend_row(minlex_search *search, arrangement order, int cell, bool stack_chosen)
{
    for (int end = cell / 9 * 9 + 9; cell < end; cell++, stack_chosen = false) {
        if (order.open_columns &&
            ((cell % 3 == 0 && !stack_chosen && !settle_stack(search, &order, cell)) ||
             !settle_column(search, &order, cell)))
            return;
        if (!label_cell(search, &order, cell))
            return;
    }
    if (cell < 81)
        choose_next_row(search, &order, cell / 9);
}

static void try_rows(minlex_search *search, const arrangement *order, int depth, uint64_t rows)
{
    while (rows) {
        int row = sd_take_bit(&rows);
        rows &= ~(uint64_t)search->grid->equal_rows[row];
        arrangement branch = *order;
        branch.last_row = (uint8_t)row;
        branch.rows_left &= (uint16_t)~(1U << row);
        extend_row(search, branch, 9 * depth, false);
    }
}

static void choose_next_row(minlex_search *search, const arrangement *order, int depth)
{
    try_rows(search, order, depth,
             order->rows_left & (depth % 3 == 0 ? ALL_NINE : third_of(order->last_row)));
}

/* ---- Full grids ----
 *
 * With no empty cells, the first row is labelled 1 to 9 whatever the order of the columns, so the
 * search above would have to try every order. But a value's label is then the place of its column
 * in the first row. So each cell of the second row points to a column: the one that has its value
 * in the first row. The second row sorts first if each column that is pointed to takes the earliest
 * place still free for it. That decides most of the order. */

typedef struct {
    uint8_t column_at[9];
    uint8_t place_of[9];   /* by column: from 1, or 0 if it has none yet */
    uint8_t next_place[3]; /* by stack: likewise */
    uint8_t stacks;
    uint16_t placed, taken; /* columns, and places */
} column_order;

typedef struct {
    minlex_search *search;
    int first, second;    /* rows */
    uint8_t points_to[9]; /* by column */
} row_pair;

static int place_column(column_order *order, int column)
{
    uint8_t *next = &order->next_place[column / 3];
    if (!order->place_of[column]) {
        if (!*next)
            *next = (uint8_t)(3 * order->stacks++ + 1);
        order->column_at[*next - 1] = (uint8_t)column;
        order->placed |= (uint16_t)(1U << column);
        order->taken |= (uint16_t)(1U << (*next - 1));
        order->place_of[column] = (*next)++;
    }
    return order->place_of[column];
}

static void finish_full_grid(const row_pair *pair, const column_order *columns)
{
    arrangement order = {.labels = 9, .last_row = (uint8_t)pair->second};
    order.rows_left = (uint16_t)(ALL_NINE & ~(1U << pair->first | 1U << pair->second));
    memcpy(order.column_at, columns->column_at, 9);
    for (int column = 0; column < 9; column++)
        order.label_of[pair->search->grid->cells[pair->first][column]] = columns->place_of[column];
    choose_next_row(pair->search, &order, 2);
}

static void extend_second_row(const row_pair *pair, column_order *order, int place)
{
    for (; place < 9 && sd_has_bit(order->taken, place); place++)
        if (!offer_label(pair->search, 9 + place,
                         place_column(order, pair->points_to[order->column_at[place]])))
            return;
    if (place == 9) {
        finish_full_grid(pair, order);
        return;
    }
    uint64_t choices = place % 3 > 0 ? third_of(order->column_at[place - 1]) : ALL_NINE;
    for (choices &= ~(uint64_t)order->placed; choices;) {
        int column = sd_take_bit(&choices);
        if (place % 3 == 0 && order->next_place[column / 3])
            continue;
        column_order branch = *order;
        place_column(&branch, column);
        extend_second_row(pair, &branch, place);
    }
}

/* In every stack, at least two of the three columns point into the same other stack. With those two
 * first, the second row starts with 4 and 5, which no other start can beat. */
static void start_second_row(const row_pair *pair)
{
    for (int column = 0; column < 9; column++)
        for (uint64_t others = third_of(column) & ~(1U << column); others;) {
            int other = sd_take_bit(&others), third = column / 3 * 9 + 3 - column - other;
            if (pair->points_to[column] / 3 != pair->points_to[other] / 3)
                continue;
            column_order order = {0};
            place_column(&order, column);
            place_column(&order, other);
            place_column(&order, third);
            extend_second_row(pair, &order, 0);
        }
}

static void search_full_grid(minlex_search *search)
{
    for (int first = 0; first < 9; first++) {
        uint8_t column_of[10];
        for (int column = 0; column < 9; column++)
            column_of[search->grid->cells[first][column]] = (uint8_t)column;
        for (uint64_t rows = third_of(first) & ~(1U << first); rows;) {
            row_pair pair = {search, first, sd_take_bit(&rows), {0}};
            for (int column = 0; column < 9; column++)
                pair.points_to[column] = column_of[search->grid->cells[pair.second][column]];
            start_second_row(&pair);
        }
    }
}

/* ---- The whole search ---- */

static void orient_both_ways(const uint8_t *values, oriented_grid grids[2])
{
    memset(grids, 0, 2 * sizeof *grids);
    for (int row = 0; row < 9; row++)
        for (int col = 0; col < 9; col++) {
            uint8_t value = grids[0].cells[row][col] = grids[1].cells[col][row] = *values++;
            grids[0].empty[row] |= (unsigned)(value == 0) << col;
            grids[1].empty[col] |= (unsigned)(value == 0) << row;
        }
    for (int way = 0; way < 2; way++)
        for (int row = 0; row < 9; row++) {
            int other = row % 3 == 2 ? row - 2 : row + 1;
            if (memcmp(grids[way].cells[row], grids[way].cells[other], 9) != 0)
                continue;
            grids[!way].equal_columns[row] = grids[way].equal_rows[row] |= 1U << other;
            grids[!way].equal_columns[other] = grids[way].equal_rows[other] |= 1U << row;
        }
}

/* The most empty cells that the row can start with, if the columns are in the best order for it. */
static int longest_empty_start(unsigned empty)
{
    int whole = 0, most = 0;
    for (int stack = 0; stack < 3; stack++, empty >>= 3) {
        int count = (int)((empty & 1) + (empty >> 1 & 1) + (empty >> 2 & 1));
        whole += count == 3 ? 3 : 0;
        most = count < 3 && count > most ? count : most;
    }
    return whole + most;
}

static void search_any_grid(minlex_search *search, const oriented_grid grids[2])
{
    static const arrangement start = {
        .column_at = {0, 1, 2, 3, 4, 5, 6, 7, 8}, .rows_left = ALL_NINE, .open_columns = ALL_NINE};
    uint64_t rows_by_start[10][2] = {{0}};
    int longest = 0;
    for (int i = 0; i < 18; i++) {
        int length = longest_empty_start(grids[i / 9].empty[i % 9]);
        rows_by_start[length][i / 9] |= sd_bit(i % 9);
        longest = length > longest ? length : longest;
    }
    for (int way = 0; way < 2; way++) {
        search->grid = &grids[way];
        try_rows(search, &start, 0, rows_by_start[longest][way]);
    }
}

const sd_grid *sd_grid_canonical(const sd_grid *grid, sd_error *error)
{
    const sd_plain_layout *layout =
        sd_require_plain_layout(grid->regions, "the canonical form", error);
    if (!layout)
        return NULL;
    if (!layout->classic)
        return sd_fail(
            error, SD_ERROR_REGION,
            "only a classic 9x9 grid, with boxes and no extra units, has a canonical form");
    oriented_grid grids[2];
    orient_both_ways(grid->values, grids);
    minlex_search search = {.best = {NO_LABEL_YET}};
    if (sd_grid_is_solved(grid)) {
        for (int cell = 0; cell < 9; cell++)
            offer_label(&search, cell, cell + 1);
        for (search.grid = grids; search.grid < grids + 2; search.grid++)
            search_full_grid(&search);
    } else {
        search_any_grid(&search, grids);
    }
    return sd_grid_new(grid->regions, NULL, search.best, error);
}
