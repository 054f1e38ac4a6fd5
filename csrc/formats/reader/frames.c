/* What a drawn grid says by where things stand: spaces for empty cells, and walls for regions. */
#include "../../model/layout_constructors.h"
#include "reader.h"

/* The column of a terminal in which `at` stands. */
static size_t column_of(sd_string line, const char *at)
{
    return (size_t)sd_display_width((sd_string){line.chars, (size_t)(at - line.chars)});
}

/* ---- Spaces for empty cells ---- */

size_t sd_trim_outer_bars(sd_block *block)
{
    bool has_left = false, has_right = false;
    for (const sd_row *row = block->rows; row < block->rows + block->count; row++) {
        sd_string rest = sd_string_trim(row->line), field = sd_take_field(&rest, SD_BY_BAR);
        has_left |= field.length > 0;
        while (rest.length > 0)
            field = sd_take_field(&rest, SD_BY_BAR);
        has_right |= field.chars + field.length == rest.chars;
    }
    for (sd_row *row = block->rows; row < block->rows + block->count; row++) {
        row->cells = row->line;
        if (!has_left)
            sd_take_field(&row->cells, SD_BY_BAR);
        row->width = row->bars + has_left + has_right - 1;
    }
    return block->typical.bars + has_left + has_right - 1;
}

/* Columns of the terminal. All the boxes must be as wide, and all the values must line up. */
typedef struct {
    size_t box_width, first_end;                 /* between two bars; of the first box */
    size_t start[SD_MAX_SIZE], end[SD_MAX_SIZE]; /* of the first value in each column of cells */
} frame_columns;

static size_t indent_of(sd_string line)
{
    return column_of(line, sd_string_trim(line).chars);
}

/* With no bar on its left, the first box may lack its margin, so the second is a better guide. */
static void measure_frame(const sd_block *block, frame_columns *frame)
{
    const sd_row *row = block->rows;
    sd_string rest = row->cells, box = sd_take_field(&rest, SD_BY_BAR);
    frame->first_end = column_of(row->line, box.chars + box.length);
    if (row->bars > 1) {
        box = box.chars > row->line.chars ? box : sd_take_field(&rest, SD_BY_BAR);
        frame->box_width = (size_t)sd_display_width(box);
        return;
    }
    size_t indent = frame->first_end;
    for (; row < block->rows + block->count; row++) {
        sd_string line = row->rule_above.length > 0 ? row->rule_above : row->line;
        indent = indent_of(line) < indent ? indent_of(line) : indent;
    }
    frame->box_width = frame->first_end - indent;
}

/* Each of a box's `count` cells has an equal share of its width. */
static bool place_values(const sd_row *row, size_t count, frame_columns *frame, sd_string *values)
{
    size_t width = frame->box_width, box_end = frame->first_end;
    char split = width + 1 < 2 * count ? SD_BY_CHARACTER : SD_BY_WORD;
    sd_string boxes = row->cells;
    for (size_t box = 0; box < row->width; box++, box_end += width + 1) {
        sd_string rest = sd_take_field(&boxes, SD_BY_BAR);
        if (box + 1 < row->width && column_of(row->line, rest.chars + rest.length) != box_end)
            return false;
        for (sd_string value; (value = sd_take_field(&rest, split)).length > 0;) {
            size_t start = column_of(row->line, value.chars);
            size_t end = start + (size_t)sd_display_width(value);
            if (end > box_end || end + width <= box_end)
                return false;
            size_t col = box * count + (end + width - box_end - 1) * count / width;
            if (values[col].length > 0 ||
                (frame->end[col] && frame->start[col] != start && frame->end[col] != end))
                return false;
            frame->start[col] = start;
            frame->end[col] = end;
            values[col] = value;
        }
    }
    return true;
}

static void map_boxes(sd_cell_texts *map, size_t size, size_t width)
{
    size_t height = size / width;
    sd_cell_texts_start(map, (int)size);
    for (size_t cell = 0; cell < size * size; cell++) {
        size_t box = cell / size / height * height + cell % size / width;
        sd_cell_texts_add(map, sd_string_of(sd_number_symbol((int)box + 1)));
    }
}

bool sd_frame_cells(sd_reading *reading, const sd_block *block, sd_cell_texts *cells,
                    sd_cell_texts *map)
{
    /* Lines of bars alone are empty rows, unless they are so many that they only space the rows. */
    bool has_spacers = block->count > 6 && 2 * (block->count - block->sure) > block->sure + 1;
    size_t size = has_spacers ? block->sure : block->count, boxes = block->typical.width;
    if (boxes < 2 || size == 0 || size % boxes != 0 || size > SD_MAX_SIZE ||
        (reading->regions && size != (size_t)reading->regions->size))
        return sd_refuse_reading(reading, "the frame has %zu rows of %zu boxes, which make no grid",
                                 size, boxes);
    frame_columns frame = {0};
    measure_frame(block, &frame);
    sd_cell_texts_start(cells, (int)size);
    for (const sd_row *row = block->rows; row < block->rows + block->count; row++) {
        sd_string values[SD_MAX_SIZE] = {{0}};
        if (row->width != boxes || frame.box_width < size / boxes ||
            !place_values(row, size / boxes, &frame, values))
            return sd_refuse_reading(reading,
                                     "line %zu does not line up with the other rows, as it must "
                                     "where spaces are the empty cells",
                                     row->number);
        for (size_t col = 0; col < size && !(has_spacers && row->is_optional); col++)
            sd_cell_texts_add(cells, values[col]);
    }
    map_boxes(map, size, size / boxes);
    return true;
}

/* ---- Walls for regions ---- */

typedef struct {
    size_t size;
    uint64_t before[SD_MAX_SIZE], above[SD_MAX_SIZE]; /* by row: a bit for each cell with a wall */
} wall_set;

static int heaviest_bar(const char *from, const char *to)
{
    int heaviest = 0;
    for (sd_string rest = {from, (size_t)(to - from)}; rest.length > 0;
         rest = sd_string_after(rest, 1)) {
        uint32_t code;
        int weight = sd_decode(rest, &code) > 0 ? sd_bar_weight(code) : 0;
        heaviest = weight > heaviest ? weight : heaviest;
    }
    return heaviest;
}

/* A rule with a hole in it is a wall only above some cells. Others need not line up with them. */
static bool is_wall_at(sd_string rule, size_t column)
{
    if (!sd_string_has_any_case(sd_string_trim(rule), "   "))
        return rule.length > 0;
    for (; column > 0 && rule.length > 0; column--)
        rule = sd_string_after(rule, sd_character_length(rule));
    return rule.length > 0 && *rule.chars != ' ';
}

static void find_walls(const sd_block *block, wall_set *walls)
{
    /* Where thin bars part all cells, the thick ones are the walls. */
    uint64_t thick[SD_MAX_SIZE] = {0}, any_thick = 0;
    for (size_t row = 0; row < walls->size; row++) {
        sd_string line = block->rows[row].cells, rest = line, rule = block->rows[row].rule_above;
        for (int col = 0; col < (int)walls->size; col++) {
            const char *last = rest.chars;
            sd_string cell = sd_take_field(&rest, block->typical.split);
            int weight = col > 0 ? heaviest_bar(last, cell.chars) : 0;
            walls->before[row] |= weight > 0 ? sd_bit(col) : 0;
            any_thick |= thick[row] |= weight > 1 ? sd_bit(col) : 0;
            if (row > 0 && rule.length > 0 && is_wall_at(rule, column_of(line, cell.chars)))
                walls->above[row] |= sd_bit(col);
        }
    }
    if (any_thick)
        memcpy(walls->before, thick, sizeof thick);
}

/* The distance between walls that part the line evenly, or 0. With no walls it is the size. */
static size_t period_of(uint64_t walls, size_t size)
{
    size_t period = walls ? (size_t)sd_lowest_bit(walls) : size;
    for (size_t i = 1; i < size; i++)
        if (sd_has_bit(walls, (int)i) != (i % period == 0))
            return 0;
    return size % period == 0 ? period : 0;
}

static int region_root(const uint16_t *parent, int cell)
{
    while (parent[cell] != cell)
        cell = parent[cell];
    return cell;
}

static bool fill_regions(sd_reading *reading, const wall_set *walls, sd_cell_texts *map)
{
    int size = (int)walls->size, regions = 0;
    uint16_t parent[SD_MAX_CELLS];
    uint8_t number[SD_MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size, col = cell % size;
        parent[cell] = (uint16_t)cell;
        if (col > 0 && !sd_has_bit(walls->before[row], col))
            parent[cell] = (uint16_t)region_root(parent, cell - 1);
        if (row > 0 && !sd_has_bit(walls->above[row], col))
            parent[region_root(parent, cell)] = (uint16_t)region_root(parent, cell - size);
    }
    sd_cell_texts_start(map, size);
    for (int cell = 0; cell < size * size; cell++) {
        int root = region_root(parent, cell);
        if (!number[root] && regions == size)
            return sd_refuse(reading->error, SD_ERROR_REGION,
                             "the walls part the grid into more than %d areas: give the regions",
                             size);
        number[root] = number[root] ? number[root] : (uint8_t)++regions;
        sd_cell_texts_add(map, sd_string_of(sd_number_symbol(number[root])));
    }
    return true;
}

bool sd_walls_map(sd_reading *reading, const sd_block *block, sd_cell_texts *map)
{
    wall_set walls = {.size = block->count};
    size_t size = walls.size, width = 0, uneven_rows = 0;
    if (sd_is_delimiter(block->typical.split) || block->rows[0].width != size ||
        block->typical.is_list)
        return true;
    find_walls(block, &walls);
    uint64_t rules = 0;
    bool has_partial_rule = false;
    for (size_t row = 0; row < size; row++) {
        size_t period = period_of(walls.before[row], size);
        width = width ? width : period;
        uneven_rows += period == 0 || period != width;
        rules |= walls.above[row] ? sd_bit((int)row) : 0;
        has_partial_rule |= walls.above[row] && (size_t)sd_count_bits(walls.above[row]) < size;
    }
    /* A bar out of place in a row or two is a slip, and no jigsaw. */
    if (has_partial_rule || (3 * uneven_rows > size && rules))
        return fill_regions(reading, &walls, map);
    /* Walls around every cell, or none, do not show the boxes. One direction is enough. */
    size_t height = period_of(rules, size);
    bool has_width = width > 1 && width < size, has_height = height > 1 && height < size;
    if (has_width == has_height && (!has_width || width * height != size))
        return true;
    map_boxes(map, size, has_width ? width : size / height);
    return true;
}
