/* The formats that are only cells: on a line, beside a region map, in rows, or between tabs. */
#include "../formats.h"

void sd_write_cells(sd_writer *out, const sd_grid *grid, int first, int count)
{
    bool spaced = sd_symbols_are_words(grid->symbols, grid->regions->size);
    for (int cell = first; cell < first + count; cell++) {
        if (spaced && cell > first)
            sd_write_char(out, ' ');
        sd_write(out, sd_grid_symbol(grid, grid->values[cell]));
    }
}

void sd_write_digits(sd_writer *out, const uint8_t *values, int count, char blank)
{
    for (int i = 0; i < count; i++)
        sd_write_char(out, (char)(values[i] ? '0' + values[i] : blank));
}

void sd_write_line(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    sd_write_cells(out, grid, 0, grid->regions->cell_count);
    sd_write_char(out, '\n');
}

void sd_write_sdm(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    sd_write_digits(out, grid->values, 81, '0');
    sd_write_char(out, '\n');
}

void sd_write_jigsaw(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    static const char labels[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@$";
    (void)index;
    const sd_regions *regions = grid->regions;
    for (int cell = 0; cell < regions->cell_count; cell++)
        sd_write(out, sd_symbol(NULL, regions->size, grid->values[cell]));
    sd_write_char(out, ' ');
    for (int cell = 0; cell < regions->cell_count; cell++)
        sd_write_char(out, labels[sd_regions_region_of(regions, cell)]);
    sd_write_char(out, '\n');
}

void sd_write_block(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    int size = grid->regions->size;
    sd_write(out, index > 0 ? "\n" : "");
    for (int row = 0; row < size; row++) {
        sd_write_cells(out, grid, row * size, size);
        sd_write_char(out, '\n');
    }
}

void sd_write_qqwing(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    for (int cell = 0; cell < 81; cell++) {
        sd_write(out, cell == 27 || cell == 54 ? "-------|-------|-------\n" : "");
        sd_write(out, cell % 9 == 3 || cell % 9 == 6 ? " | " : " ");
        sd_write_digits(out, grid->values + cell, 1, '.');
        sd_write(out, cell % 9 == 8 ? "\n" : "");
    }
    sd_write_char(out, '\n');
}

void sd_write_euler(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    sd_write(out, index < 9 ? "Grid 0" : "Grid ");
    sd_write_number(out, index + 1);
    sd_write_char(out, '\n');
    for (int row = 0; row < 9; row++) {
        sd_write_digits(out, grid->values + 9 * row, 9, '0');
        sd_write_char(out, '\n');
    }
}

void sd_write_sheet(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    int size = grid->regions->size;
    sd_write(out, index > 0 ? "\n" : "");
    for (int cell = 0; cell < size * size; cell++) {
        sd_write(out, grid->values[cell] ? sd_number_symbol(grid->values[cell]) : "");
        sd_write_char(out, cell % size == size - 1 ? '\n' : '\t');
    }
}

static char character_of_value(uint8_t value, uint8_t size)
{
    return (char)(value > size ? '?' : value == 0 ? '.' : value + (value > 9 ? 'A' - 10 : '0'));
}

static void write_plain_line(const uint8_t *values, char *line)
{
    uint8_t cells[80];
    memcpy(cells, values, sizeof cells);
    for (int cell = 0; cell < 80; cell++)
        cells[cell] = (uint8_t)(cells[cell] > 9 ? '?' : cells[cell] == 0 ? '.' : cells[cell] + '0');
    memcpy(line, cells, sizeof cells);
    line[80] = character_of_value(values[80], 9);
}

void sd_batch_write_lines(int size, const uint8_t *rows, size_t length, char *lines)
{
    size_t cells = (size_t)size * (size_t)size;
    for (size_t row = 0; row < length; row++, rows += cells, lines += cells + 1) {
        if (size == 9)
            write_plain_line(rows, lines);
        for (size_t cell = 0; size != 9 && cell < cells; cell++)
            lines[cell] = character_of_value(rows[cell], (uint8_t)size);
        lines[cells] = '\n';
    }
}
