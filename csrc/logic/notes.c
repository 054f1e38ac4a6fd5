/* Noting the parts of the step in hand. */
#include "finder.h"

#include <string.h>

void sd_note(sd_finder *finder, int role, int cell, int value)
{
    const sd_regions *regions = finder->board->regions;
    const sd_membership *row = sd_memberships_begin(regions, cell); /* which saves a division */
    finder->work += 5;
    sd_parts_add(&finder->parts, (sd_part){(uint8_t)role, (uint8_t)row->unit,
                                           (uint8_t)row->position, (uint8_t)value, 0});
}

void sd_note_values(sd_finder *finder, int role, int cell, sd_mask values)
{
    while (values)
        sd_note(finder, role, cell, sd_take_bit(&values) + 1);
}

void sd_note_positions(sd_finder *finder, int role, int unit, sd_mask positions, int value)
{
    const uint16_t *cells = sd_unit_cells(finder->board->regions, unit);
    while (positions)
        sd_note(finder, role, cells[sd_take_bit(&positions)], value);
}

void sd_note_cells(sd_finder *finder, int role, const uint64_t *cells, int value)
{
    SD_EACH_CELL (cell, finder->board->regions, cells)
        sd_note(finder, role, cell, value);
}

void sd_note_unit(sd_finder *finder, int role, int unit)
{
    sd_parts_add(&finder->parts, (sd_part){.role = (uint8_t)role, .unit = (uint16_t)unit});
}

void sd_open_link(sd_finder *finder, sd_role kind)
{
    sd_parts_add(&finder->parts, (sd_part){.role = (uint8_t)kind});
}

void sd_note_link(sd_finder *finder, sd_role kind, int cell, int value, int other, int other_value)
{
    sd_open_link(finder, kind);
    sd_note(finder, SD_SOURCE, cell, value);
    sd_note(finder, SD_TARGET, other, other_value);
}

/* Takes back the parts from `first` on, if the step in hand has the same run earlier. */
static void drop_if_repeated(sd_finder *finder, size_t first)
{
    const sd_part *parts = finder->parts.items;
    size_t length = finder->parts.count - first;
    if (finder->parts.failed)
        return;
    finder->work += (int64_t)(first - finder->start);
    for (size_t i = finder->start; i + length <= first; i++) {
        if (parts[i].role == parts[first].role && parts[i + length].role != SD_OPTION &&
            memcmp(parts + i, parts + first, length * sizeof *parts) == 0) {
            finder->parts.count = first;
            return;
        }
    }
}

void sd_note_cell_premise(sd_finder *finder, int cell)
{
    size_t first = finder->parts.count;
    sd_parts_add(&finder->parts, (sd_part){.role = SD_PREMISE});
    sd_note_values(finder, SD_OPTION, cell, finder->board->candidates[cell]);
    drop_if_repeated(finder, first);
}

void sd_note_value_premise(sd_finder *finder, int unit, int value)
{
    size_t first = finder->parts.count;
    sd_parts_add(&finder->parts, (sd_part){.role = SD_PREMISE});
    sd_note_positions(finder, SD_OPTION, unit, sd_places(finder->board, unit)[value - 1], value);
    drop_if_repeated(finder, first);
}

void sd_note_pattern_cell(sd_finder *finder, int cell)
{
    size_t first = finder->parts.count;
    sd_note(finder, SD_CELL, cell, 0);
    drop_if_repeated(finder, first);
}

void sd_note_victims(sd_finder *finder, int cell, sd_mask values)
{
    for (values &= finder->board->candidates[cell]; values;) {
        size_t first = finder->parts.count;
        sd_note(finder, SD_ELIMINATION, cell, sd_take_bit(&values) + 1);
        drop_if_repeated(finder, first);
    }
}

void sd_note_victim_cells(sd_finder *finder, const uint64_t *cells, int value)
{
    SD_EACH_CELL (cell, finder->board->regions, cells)
        sd_note_victims(finder, cell, sd_value_bit(value));
}

void sd_note_passage(sd_finder *finder, int pattern, int indent)
{
    sd_parts_add(&finder->parts,
                 (sd_part){.role = SD_PASSAGE, .col = (uint8_t)indent, .unit = (uint16_t)pattern});
}
