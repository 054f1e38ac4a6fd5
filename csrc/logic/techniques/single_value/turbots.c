/* Turbot fish and their relatives: short chains in one value.
 *
 * A conjugate pair is a unit's only two places for the value, so one of them is true.
 *
 *     a . . | . b .      Two such pairs, a-b and d-c. Their near ends b and c see each other, so
 *     . . . | . . .      they cannot both be true. One of the far ends a and d is therefore true,
 *     . . - | . . .      and the value goes from the cells (-) that see both of those.
 *     ------+------
 *     . . d | . c .
 *
 * It is a skyscraper if the pairs lie in parallel lines and the near ends in one line across, as
 * here. It is a two-string kite if one pair is in a row and the other in a column. Any other shape
 * is called a turbot fish. The empty rectangle, further down, has a whole region in place of the
 * second pair. */
#include "../../patterns/template_search.h"
#include "../methods.h"

typedef enum { SKYSCRAPER, KITE, TURBOT_FISH } turbot_shape;

typedef struct {
    int value, unit;
    int far, near; /* cells */
} conjugate_pair;

/* The arguments under which a message names a pair. */
typedef struct {
    int far, near, unit;
} pair_arguments;

static const pair_arguments FIRST_PAIR = {
    .far = SD_ARG(far), .near = SD_ARG(near), .unit = SD_ARG(unit)};
static const pair_arguments SECOND_PAIR = {
    .far = SD_ARG(other_far), .near = SD_ARG(other_near), .unit = SD_ARG(other_unit)};

static void note_conjugate_pair(sd_finder *finder, conjugate_pair pair, pair_arguments arguments)
{
    sd_note_value_premise(finder, pair.unit, pair.value);
    sd_note(finder, SD_CELL, pair.far, 0);
    sd_note(finder, SD_CELL, pair.near, 0);
    sd_note_unit(finder, SD_UNIT, pair.unit);
    sd_note(finder, arguments.far, pair.far, 0);
    sd_note(finder, arguments.near, pair.near, 0);
    sd_note_unit(finder, arguments.unit, pair.unit);
}

/* ---- Two pairs ----------------------------------------------------------------------------------
 *
 * The `try` functions in this file return whether more steps are wanted. */

static turbot_shape shape_of_turbot(int size, conjugate_pair a, conjugate_pair b)
{
    int kind = a.unit / size, other_kind = b.unit / size;
    if (kind > SD_COLUMN || other_kind > SD_COLUMN)
        return TURBOT_FISH;
    if (kind != other_kind)
        return KITE;
    bool near_ends_line_up =
        kind == SD_ROW ? a.near % size == b.near % size : a.near / size == b.near / size;
    return near_ends_line_up ? SKYSCRAPER : TURBOT_FISH;
}

/* A skyscraper whose far ends line up too is an X-Wing. */
static bool forms_x_wing(int size, conjugate_pair a, conjugate_pair b)
{
    return a.far / size == b.far / size || a.far % size == b.far % size;
}

/* The near ends see each other. `b.far` is -1 if `b` is no conjugate pair. */
static bool is_wanted_turbot(sd_finder *finder, conjugate_pair a, conjugate_pair b)
{
    const turbot_shape *wanted = finder->technique->method->variety;
    int size = finder->board->regions->size;
    sd_charge(finder, 8);
    if (b.far < 0 || b.near == a.far || b.far == a.far || b.far == a.near)
        return false; /* it takes four different cells */
    /* So that it is found only once, the pairs go in the order of their units, and a pair that lies
     * in two units counts in only one. */
    if (b.unit <= a.unit || sd_conjugate_unit(finder->board, b.value, b.far, b.near) != b.unit)
        return false;
    return shape_of_turbot(size, a, b) == *wanted &&
           !(*wanted == SKYSCRAPER && forms_x_wing(size, a, b));
}

static bool try_turbot(sd_finder *finder, conjugate_pair a, conjugate_pair b)
{
    int value = a.value;
    sd_cells victims;
    sd_holders_seeing(finder->board, victims, value, a.far, b.far);
    sd_cells_remove(victims, a.near);
    sd_cells_remove(victims, b.near);
    sd_note_cells(finder, SD_ELIMINATION, victims, value);
    if (!sd_has_noted(finder))
        return true;
    note_conjugate_pair(finder, a, FIRST_PAIR);
    sd_note_link(finder, SD_STRONG_LINK, a.far, value, a.near, value);
    sd_note_link(finder, SD_WEAK_LINK, a.near, value, b.near, value);
    sd_note_link(finder, SD_STRONG_LINK, b.near, value, b.far, value);
    note_conjugate_pair(finder, b, SECOND_PAIR);
    sd_note_message(finder, SD_SAY(turbot_fish));
    return sd_found(finder, 0);
}

/* Tries each second pair that starts at a cell which the first one's near end sees. */
static bool try_second_pairs(sd_finder *finder, conjugate_pair a)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    sd_cells seen;
    sd_cells_meet(regions, seen, sd_holders(board, a.value), sd_peers_of(regions, a.near));
    SD_EACH_CELL (near, regions, seen) {
        SD_EACH_MEMBERSHIP (in, regions, near) {
            conjugate_pair b = {.value = a.value,
                                .unit = in->unit,
                                .far = sd_conjugate_at(board, a.value, in),
                                .near = near};
            if (is_wanted_turbot(finder, a, b) && !try_turbot(finder, a, b))
                return false;
        }
    }
    return true;
}

/* ---- The empty rectangle ------------------------------------------------------------------------
 *
 *     x x x | . b .      All the region's places (x) lie in one row and one column, and a-b is a
 *     x . . | . . .      conjugate pair. If b is true, it clears the row, and the region has its
 *     x . . | . . .      value in the column. Otherwise a is true. Either way, the value goes from
 *     ------+------      the cell (-) of that column which sees a.
 *     - . . | . a . */

typedef struct {
    int region;
    int line, across;         /* the line through the near end, and the one that crosses it */
    sd_mask places, off_line; /* the region's places, and those of them that are not in `line` */
} empty_rectangle;

/* Fills in the rest from `region` and `line`. Returns whether the region has places both in the
 * line and off it, with all of the latter in one line across. */
static bool has_empty_rectangle(sd_finder *finder, empty_rectangle *shape, int value)
{
    const sd_regions *regions = finder->board->regions;
    const uint16_t *cells = sd_unit_cells(regions, shape->region);
    int kind = shape->line < regions->size ? SD_ROW : SD_COLUMN;
    sd_mask lines_across = 0;
    shape->places = sd_places_of(finder->board, shape->region, value);
    SD_EACH_BIT (place, shape->places) {
        const sd_membership *in = &sd_memberships_begin(regions, cells[place])[kind];
        shape->off_line |= sd_bit_if(in->unit != shape->line, place);
        lines_across |= sd_bit_if(in->unit != shape->line, in->position);
        sd_charge(finder, 4);
    }
    if (shape->off_line == shape->places || !sd_has_one(lines_across))
        return false;
    shape->across = (kind == SD_ROW ? regions->size : 0) + sd_lowest_bit(lines_across);
    return true;
}

static void note_empty_rectangle(sd_finder *finder, conjugate_pair pair,
                                 const empty_rectangle *shape)
{
    int region = shape->region, value = pair.value;
    sd_mask in_line = shape->places & ~shape->off_line;
    note_conjugate_pair(finder, pair, FIRST_PAIR);
    sd_note_link(finder, SD_STRONG_LINK, pair.far, value, pair.near, value);
    sd_note_value_premise(finder, region, value);
    sd_note_positions(finder, SD_CELL, region, shape->places, 0);
    sd_note_unit(finder, SD_UNIT, region);
    sd_note_unit(finder, SD_ARG(region), region);
    sd_note_unit(finder, SD_ARG(line), shape->line);
    sd_note_unit(finder, SD_ARG(other_line), shape->across);
    sd_open_link(finder, SD_WEAK_LINK);
    sd_note(finder, SD_SOURCE, pair.near, value);
    sd_note_positions(finder, SD_TARGET, region, in_line, value);
    sd_open_link(finder, SD_STRONG_LINK);
    sd_note_positions(finder, SD_SOURCE, region, in_line, value);
    sd_note_positions(finder, SD_TARGET, region, shape->off_line, value);
    sd_note_message(finder, SD_SAY(empty_rectangle));
}

static bool try_empty_rectangle(sd_finder *finder, conjugate_pair pair, int region, int line)
{
    const sd_regions *regions = finder->board->regions;
    empty_rectangle shape = {.region = region, .line = line};
    if (!has_empty_rectangle(finder, &shape, pair.value) ||
        sd_position_in(regions, region, pair.near) >= 0 ||
        sd_position_in(regions, region, pair.far) >= 0)
        return true;

    /* The value is at the far end or in the line across, so a victim must see both. */
    sd_cells victims;
    if (!sd_holders_seeing(finder->board, victims, pair.value, pair.far, pair.far) ||
        !sd_cells_keep_peers_of_all(regions, victims, region, shape.off_line))
        return true;
    SD_EACH_CELL (cell, regions, victims)
        if (sd_position_in(regions, shape.across, cell) >= 0 &&
            sd_position_in(regions, region, cell) < 0)
            sd_note(finder, SD_ELIMINATION, cell, pair.value);
    if (!sd_has_noted(finder))
        return true;
    note_empty_rectangle(finder, pair, &shape);
    return sd_found(finder, 0);
}

/* The pair must lie in a line. Its near end looks along its other line, at each region in turn. */
static bool try_empty_rectangles(sd_finder *finder, conjugate_pair pair)
{
    const sd_regions *regions = finder->board->regions;
    int first_region = 2 * regions->size;
    if (pair.unit >= first_region)
        return true;
    int other_kind = pair.unit < regions->size ? SD_COLUMN : SD_ROW;
    int line = sd_memberships_begin(regions, pair.near)[other_kind].unit;
    for (int region = first_region; region < regions->unit_count; region++)
        if (!try_empty_rectangle(finder, pair, region, line))
            return false;
    return true;
}

/* ---- Going through the first pairs ----------------------------------------------------------- */

/* The cursor gives the value, and then the unit of the first pair. */
static int each_value_and_unit(sd_finder *finder)
{
    return finder->board->regions->size * finder->board->regions->unit_count;
}

static void find_from_pair(sd_finder *finder, int cursor,
                           bool (*try_pair)(sd_finder *, conjugate_pair))
{
    const sd_board *board = finder->board;
    int value = cursor / board->regions->unit_count + 1, unit = cursor % board->regions->unit_count;
    if (!sd_removable_cells(finder, value)) {
        finder->cursor = value * board->regions->unit_count; /* skip to the next value */
        return;
    }
    sd_mask places = sd_places_of(board, unit, value);
    if (!sd_has_two(places))
        return;
    const uint16_t *cells = sd_unit_cells(board->regions, unit);
    int a = cells[sd_nth_bit(places, 0)], b = cells[sd_nth_bit(places, 1)];
    if (sd_conjugate_unit(board, value, a, b) != unit) /* the pair counts in another of its units */
        return;
    /* Either cell may be the near end. */
    if (try_pair(finder, (conjugate_pair){.value = value, .unit = unit, .far = a, .near = b}))
        try_pair(finder, (conjugate_pair){.value = value, .unit = unit, .far = b, .near = a});
}

static void find_turbots(sd_finder *finder, int cursor)
{
    find_from_pair(finder, cursor, try_second_pairs);
}

static void find_empty_rectangles(sd_finder *finder, int cursor)
{
    find_from_pair(finder, cursor, try_empty_rectangles);
}

const sd_method sd_skyscrapers = {
    .prepare = each_value_and_unit,
    .find = find_turbots,
    .traits = SD_SLOW,
    .variety = &(const turbot_shape){SKYSCRAPER},
};

const sd_method sd_kites = {
    .prepare = each_value_and_unit,
    .find = find_turbots,
    .traits = SD_SLOW,
    .variety = &(const turbot_shape){KITE},
};

const sd_method sd_turbot_fish = {
    .prepare = each_value_and_unit,
    .find = find_turbots,
    .traits = SD_SLOW,
    .variety = &(const turbot_shape){TURBOT_FISH},
};

const sd_method sd_empty_rectangles = {
    .prepare = each_value_and_unit,
    .find = find_empty_rectangles,
    .traits = SD_SLOW,
};
