/* A game id of Solo, from Simon Tatham's Portable Puzzle Collection.
 *
 *     3x3:8a7d5c5_2...        the boxes' height and width, and then the clues
 *     9jx:p9_2...,ceb_ba...   "j" is a jigsaw, whose walls follow; "x" adds the diagonals
 *
 * Among the clues a letter is a run of empty cells, and "_" parts two numbers. Walls are listed
 * along each row and then down each column: a letter counts the open edges before the next wall,
 * "_" is none, and "z" is 25 with no wall. One more wall ends the list. */
#include "../../model/layout_constructors.h"
#include "../formats.h"

enum { LARGEST_SOLO = 31 };

typedef struct {
    int height, width;
    bool jigsaw, diagonals, killer;
} solo_parameters;

/* Solo in a browser gives its id as a link. */
static void skip_solo_address(sd_string *text)
{
    sd_string rest = *text;
    if (sd_string_skip_any_case(&rest, "http") &&
        sd_string_has_any_case(sd_string_cut(&rest, '#'), "/solo.html"))
        *text = rest;
}

static bool take_solo_parameters(sd_string *text, solo_parameters *found)
{
    *found = (solo_parameters){0};
    skip_solo_address(text);
    if (!sd_string_number(sd_string_take_digits(text), &found->height))
        return false;
    bool has_boxes = text->length > 1 && sd_is_digit(text->chars[1]) &&
                     sd_string_skip_any_case(text, "x") &&
                     sd_string_number(sd_string_take_digits(text), &found->width);
    for (; text->length > 0 && (sd_is_letter(*text->chars) || sd_is_digit(*text->chars));
         *text = sd_string_after(*text, 1)) {
        char flag = sd_lower_case(*text->chars);
        found->jigsaw |= flag == 'j';
        found->diagonals |= flag == 'x';
        found->killer |= flag == 'k';
    }
    found->width = has_boxes ? found->width : 1;
    return has_boxes || found->jigsaw;
}

bool sd_is_solo(sd_string line)
{
    solo_parameters parameters;
    return take_solo_parameters(&line, &parameters) && line.length > 1 &&
           sd_is_one_of(line.chars[0], ":#") && line.chars[1] != ' ' &&
           !memchr(line.chars, '.', line.length < 16 ? line.length : 16);
}

/* The cells on either side of an edge, in the order of the list of walls. */
static void cells_beside_edge(int size, int edge, int *cell, int *other)
{
    int line = edge / (size - 1), along = edge % (size - 1);
    *cell = line < size ? line * size + along : along * size + line - size;
    *other = *cell + (line < size ? 1 : size);
}

static int solo_region_root(const uint16_t *parent, int cell)
{
    while (parent[cell] != cell)
        cell = parent[cell];
    return cell;
}

/* Joins the cells at each open edge. Returns whether the walls are exactly those of the grid. */
static bool join_open_edges(sd_string walls, int size, uint16_t *parent)
{
    int edges = 2 * size * (size - 1), edge = 0;
    for (int cell = 0; cell < size * size; cell++)
        parent[cell] = (uint16_t)cell;
    for (size_t i = 0; i < walls.length; i++) {
        char next = sd_lower_case(walls.chars[i]);
        int open = next == '_' ? 0 : next == 'z' ? 25 : next - 'a' + 1;
        if ((next != '_' && !sd_is_letter(next)) || edge + open > edges)
            return false;
        for (int cell, other; open > 0; open--) {
            cells_beside_edge(size, edge++, &cell, &other);
            parent[solo_region_root(parent, other)] = (uint16_t)solo_region_root(parent, cell);
        }
        edge += next != 'z';
    }
    return edge == edges + 1;
}

static const sd_regions *read_solo_walls(sd_reading *reading, sd_string walls, int size)
{
    uint16_t parent[LARGEST_SOLO * LARGEST_SOLO];
    char labels[LARGEST_SOLO * LARGEST_SOLO] = {0};
    if (size < 2 || !join_open_edges(walls, size, parent))
        return sd_fail_reading(reading, "the Solo id's walls do not fit a %dx%d jigsaw", size,
                               size);
    int regions = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int root = solo_region_root(parent, cell);
        if (!labels[root] && regions == size)
            return sd_fail_reading(reading, "the Solo id's walls make more than %d regions", size);
        if (!labels[root])
            labels[root] = *sd_symbol(NULL, size, ++regions);
        labels[cell] = labels[root];
    }
    return sd_regions_from_characters(reading->context, labels, size, reading->error);
}

static bool read_solo_clues(sd_string clues, sd_grid *draft, sd_error *error)
{
    int size = draft->regions->size, value;
    size_t count = 0;
    while (clues.length > 0) {
        sd_string token = sd_string_take_digits(&clues);
        if (token.length == 0) {
            token.length = 1;
            clues = sd_string_after(clues, 1);
        }
        if (sd_is_letter(*token.chars)) {
            count += (size_t)(sd_lower_case(*token.chars) - 'a' + 1);
        } else if (sd_string_number(token, &value) && value >= 1 && value <= size) {
            if (count < (size_t)size * (size_t)size)
                draft->values[count] = draft->givens[count] = (uint8_t)value;
            count++;
        } else if (*token.chars != '_') {
            return sd_refuse(error, SD_ERROR_PARSE, "%s is not a clue of a %dx%d Solo id",
                             sd_quote(token).chars, size, size);
        }
    }
    if (count != (size_t)size * (size_t)size)
        return sd_refuse(error, SD_ERROR_PARSE, "the Solo id has %zu cells, but should have %d",
                         count, size * size);
    return true;
}

const sd_grid *sd_read_solo(sd_reading *reading, sd_string line)
{
    solo_parameters game;
    take_solo_parameters(&line, &game);
    /* Solo itself leaves the "k" out of an id, whose clues are then followed by cages and sums. */
    sd_string after_walls = line;
    for (int part = 0; part < 2; part++)
        sd_string_cut(&after_walls, ',');
    if (game.killer || after_walls.length > 0)
        return sd_fail_reading(reading, "this is a killer puzzle, and cages are not supported");
    if (!sd_string_skip(&line, ":"))
        return sd_fail_reading(reading, "this is one of Solo's random seeds, which has no clues: "
                                        "copy the game id from its Specific dialogue instead");
    int64_t size = (int64_t)game.height * game.width;
    if (size < 1 || size > LARGEST_SOLO)
        return sd_fail_reading(reading, "Solo's sizes run from 1 to %d", LARGEST_SOLO);
    sd_string clues = sd_string_cut(&line, ',');
    bool has_walls = game.jigsaw || game.width == 1;
    if (!has_walls && line.length > 0)
        return sd_fail_reading(reading, "the Solo id has walls, but is not marked as a jigsaw");
    const sd_regions *regions =
        has_walls ? read_solo_walls(reading, line, (int)size)
                  : sd_regions_boxes(reading->context, game.height, game.width, reading->error);
    if (game.diagonals)
        regions = sd_add_diagonals(regions, reading->error);
    sd_grid *draft = regions ? sd_draft_new(reading, (int)size, regions) : NULL;
    sd_release(regions);
    if (!draft || !read_solo_clues(clues, draft, reading->error))
        return sd_draft_abandon(draft);
    return sd_draft_finish(reading, draft);
}

static void write_solo_clues(sd_writer *out, const sd_grid *grid)
{
    for (int cell = 0, run = 0; cell < grid->regions->cell_count; cell++) {
        int value = grid->values[cell];
        if (value) {
            sd_write(out, cell > 0 && grid->values[cell - 1] ? "_" : "");
            sd_write_number(out, (uint64_t)value);
        } else if (++run == 26 || cell + 1 == grid->regions->cell_count || grid->values[cell + 1]) {
            sd_write_char(out, (char)('a' + run - 1));
            run = 0;
        }
    }
}

static void write_solo_walls(sd_writer *out, const sd_regions *regions)
{
    int size = regions->size, edges = 2 * size * (size - 1);
    for (int edge = 0, open = 0, cell = 0, other = 0; edge <= edges; edge++) {
        if (edge < edges)
            cells_beside_edge(size, edge, &cell, &other);
        if (edge < edges &&
            sd_regions_region_of(regions, cell) == sd_regions_region_of(regions, other)) {
            open++;
            continue;
        }
        for (; open > 25; open -= 25)
            sd_write_char(out, 'z');
        sd_write_char(out, (char)(open > 0 ? 'a' + open - 1 : '_'));
        open = 0;
    }
}

void sd_write_solo(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    const sd_regions *regions = grid->regions;
    bool has_boxes = regions->box_height > 1 && regions->box_width > 1;
    sd_write_number(out, (uint64_t)(has_boxes ? regions->box_height : regions->size));
    sd_write_char(out, has_boxes ? 'x' : 'j');
    if (has_boxes)
        sd_write_number(out, (uint64_t)regions->box_width);
    sd_write(out, sd_extra_unit_count(regions) > 0 ? "x:" : ":");
    write_solo_clues(out, grid);
    if (!has_boxes) {
        sd_write_char(out, ',');
        write_solo_walls(out, regions);
    }
    sd_write_char(out, '\n');
}
