/* Short patterns of one value, made of conjugate pairs: a unit's only two places for it.
 *
 *     a . . . b .      Two pairs, a-b and d-c, where b and c see each other. Those cannot both be
 *     . . - . . d      true, so a or d is, and the value goes from cells that see both. It is a
 *     . . . . c .      skyscraper or a two-string kite if it has their shape, or else a turbot
 * fish.
 *
 * In an empty rectangle, the second pair is a region whose places lie in one row and one column. */
#include "../methods.h"
#include "../../patterns/template_search.h"

typedef enum { SKYSCRAPER, KITE, TURBOT_FISH } turbot_shape;

typedef struct {
    int value, unit, far, near; /* `near` is the end that sees the other pair */
} conjugate_pair;

static turbot_shape shape_of_turbot(const sd_regions *regions, conjugate_pair a, conjugate_pair b)
{
    int size = regions->size, kinds[] = {a.unit / size, b.unit / size};
    bool in_row = a.near / size == b.near / size, in_column = a.near % size == b.near % size;
    if (kinds[0] > SD_COLUMN || kinds[1] > SD_COLUMN)
        return TURBOT_FISH;
    if (kinds[0] != kinds[1])
        return KITE;
    return (kinds[0] == SD_ROW ? in_column : in_row) ? SKYSCRAPER : TURBOT_FISH;
}

static bool forms_x_wing(int size, conjugate_pair a, conjugate_pair b)
{
    return a.far / size == b.far / size || a.far % size == b.far % size;
}

/* The arguments under which a message names a pair. */
typedef struct {
    int far, near, unit;
} pair_arguments;

static const pair_arguments FIRST_PAIR = {SD_ARG(far), SD_ARG(near), SD_ARG(unit)};
static const pair_arguments SECOND_PAIR = {SD_ARG(other_far), SD_ARG(other_near),
                                           SD_ARG(other_unit)};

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

/* This and the other `try` functions return whether more steps are wanted. */
static bool try_turbots(sd_finder *finder, conjugate_pair a, turbot_shape wanted)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    sd_cells seen, victims;
    sd_cells_meet(regions, seen, sd_holders(board, a.value), sd_peers_of(regions, a.near));
    SD_EACH_CELL (near, regions, seen) {
        SD_EACH_MEMBERSHIP (in, regions, near) {
            conjugate_pair b = {a.value, in->unit, sd_conjugate_at(board, a.value, in), near};
            finder->work += 8;
            if (b.unit <= a.unit || b.far < 0 || near == a.far || b.far == a.far ||
                b.far == a.near || sd_conjugate_unit(board, a.value, b.far, near) != b.unit ||
                shape_of_turbot(regions, a, b) != wanted ||
                (wanted == SKYSCRAPER && forms_x_wing(regions->size, a, b)))
                continue;
            sd_holders_seeing(board, victims, a.value, a.far, b.far);
            sd_cells_remove(victims, a.near);
            sd_cells_remove(victims, b.near);
            sd_note_cells(finder, SD_ELIMINATION, victims, a.value);
            if (!sd_has_noted(finder))
                continue;
            note_conjugate_pair(finder, a, FIRST_PAIR);
            sd_note_link(finder, SD_STRONG_LINK, a.far, a.value, a.near, a.value);
            sd_note_link(finder, SD_WEAK_LINK, a.near, a.value, b.near, a.value);
            sd_note_link(finder, SD_STRONG_LINK, b.near, a.value, b.far, a.value);
            note_conjugate_pair(finder, b, SECOND_PAIR);
            sd_note_message(finder, SD_SAY(turbot_fish));
            if (!sd_found(finder, 0))
                return false;
        }
    }
    return true;
}

static bool try_skyscrapers(sd_finder *finder, conjugate_pair pair)
{
    return try_turbots(finder, pair, SKYSCRAPER);
}

static bool try_kites(sd_finder *finder, conjugate_pair pair)
{
    return try_turbots(finder, pair, KITE);
}

static bool try_turbot_fish(sd_finder *finder, conjugate_pair pair)
{
    return try_turbots(finder, pair, TURBOT_FISH);
}

/* The near end clears the region's places in `line`. The rest must lie in a line across it. */
static bool try_empty_rectangle(sd_finder *finder, conjugate_pair pair, int region, int line)
{
    const sd_board *board = finder->board;
    const sd_regions *regions = board->regions;
    const uint16_t *cells = sd_unit_cells(regions, region);
    int along = line / regions->size;
    sd_mask places = sd_places(board, region)[pair.value - 1], rest = 0, crossings = 0;
    for (sd_mask each = places; each; finder->work += 4) {
        int position = sd_take_bit(&each);
        const sd_membership *in = sd_memberships_begin(regions, cells[position]) + along;
        rest |= in->unit != line ? sd_bit(position) : 0;
        crossings |= in->unit != line ? sd_bit(in->position) : 0;
    }
    sd_cells victims;
    if (rest == places || !sd_has_one(crossings) ||
        sd_position_in(regions, region, pair.near) >= 0 ||
        sd_position_in(regions, region, pair.far) >= 0 ||
        !sd_holders_seeing(board, victims, pair.value, pair.far, pair.far) ||
        !sd_cells_keep_peers_of_all(regions, victims, region, rest))
        return true;
    int across = !along * regions->size + sd_lowest_bit(crossings);
    SD_EACH_CELL (cell, regions, victims)
        if (sd_position_in(regions, across, cell) >= 0 && sd_position_in(regions, region, cell) < 0)
            sd_note(finder, SD_ELIMINATION, cell, pair.value);
    if (!sd_has_noted(finder))
        return true;
    note_conjugate_pair(finder, pair, FIRST_PAIR);
    sd_note_link(finder, SD_STRONG_LINK, pair.far, pair.value, pair.near, pair.value);
    sd_note_value_premise(finder, region, pair.value);
    sd_note_positions(finder, SD_CELL, region, places, 0);
    sd_note_unit(finder, SD_UNIT, region);
    sd_note_unit(finder, SD_ARG(region), region);
    sd_note_unit(finder, SD_ARG(line), line);
    sd_note_unit(finder, SD_ARG(other_line), across);
    sd_open_link(finder, SD_WEAK_LINK);
    sd_note(finder, SD_SOURCE, pair.near, pair.value);
    sd_note_positions(finder, SD_TARGET, region, places & ~rest, pair.value);
    sd_open_link(finder, SD_STRONG_LINK);
    sd_note_positions(finder, SD_SOURCE, region, places & ~rest, pair.value);
    sd_note_positions(finder, SD_TARGET, region, rest, pair.value);
    sd_note_message(finder, SD_SAY(empty_rectangle));
    return sd_found(finder, 0);
}

static bool try_empty_rectangles(sd_finder *finder, conjugate_pair pair)
{
    const sd_regions *regions = finder->board->regions;
    if (pair.unit >= 2 * regions->size)
        return true;
    int line = sd_memberships_begin(regions, pair.near)[pair.unit < regions->size].unit;
    for (int region = 2 * regions->size; region < regions->unit_count; region++)
        if (!try_empty_rectangle(finder, pair, region, line))
            return false;
    return true;
}

/* By value, and then by unit. */
static int each_value_and_unit(sd_finder *finder)
{
    return finder->board->regions->size * finder->board->regions->unit_count;
}

static void find_from_pair(sd_finder *finder, int cursor,
                           bool (*try_pair)(sd_finder *, conjugate_pair))
{
    const sd_board *board = finder->board;
    int value = cursor / board->regions->unit_count + 1, unit = cursor % board->regions->unit_count;
    sd_mask places = sd_places(board, unit)[value - 1];
    if (!sd_removable_cells(finder, value)) {
        finder->cursor = value * board->regions->unit_count;
        return;
    }
    if (sd_count_bits(places) != 2)
        return;
    const uint16_t *cells = sd_unit_cells(board->regions, unit);
    int a = cells[sd_nth_bit(places, 0)], b = cells[sd_nth_bit(places, 1)];
    if (sd_conjugate_unit(board, value, a, b) == unit &&
        try_pair(finder, (conjugate_pair){value, unit, a, b}))
        try_pair(finder, (conjugate_pair){value, unit, b, a});
}

static void find_skyscrapers(sd_finder *finder, int cursor)
{
    find_from_pair(finder, cursor, try_skyscrapers);
}

static void find_kites(sd_finder *finder, int cursor)
{
    find_from_pair(finder, cursor, try_kites);
}

static void find_turbot_fish(sd_finder *finder, int cursor)
{
    find_from_pair(finder, cursor, try_turbot_fish);
}

static void find_empty_rectangles(sd_finder *finder, int cursor)
{
    find_from_pair(finder, cursor, try_empty_rectangles);
}

const sd_method sd_skyscrapers = {
    .prepare = each_value_and_unit,
    .find = find_skyscrapers,
    .traits = SD_SLOW,
};

const sd_method sd_kites = {
    .prepare = each_value_and_unit,
    .find = find_kites,
    .traits = SD_SLOW,
};

const sd_method sd_turbot_fish = {
    .prepare = each_value_and_unit,
    .find = find_turbot_fish,
    .traits = SD_SLOW,
};

const sd_method sd_empty_rectangles = {
    .prepare = each_value_and_unit,
    .find = find_empty_rectangles,
    .traits = SD_SLOW,
};
