#include "sentence.h"

#include "../base/string_view.h"
#include "../steps/parts.h"

const sd_part *sd_first_part(const sd_record *record, int role)
{
    for (size_t i = 0; i < record->part_count; i++)
        if (record->parts[i].role == role)
            return &record->parts[i];
    return NULL;
}

/* The parts of a range that have one role, and one value unless that is 0. */
typedef struct {
    const sd_part *begin, *end;
    int role, value;
} selection;

static selection select_in_step(const sd_sentence *sentence, sd_role role, int value)
{
    const sd_record *record = sentence->record;
    return (selection){record->parts, record->parts + record->part_count, (int)role, value};
}

/* Removes and returns the first, or NULL. */
static const sd_part *take_selected(selection *parts)
{
    while (parts->begin < parts->end) {
        const sd_part *part = parts->begin++;
        if (part->role == parts->role && (parts->value == 0 || part->value == parts->value))
            return part;
    }
    return NULL;
}

static size_t count_selected(selection parts)
{
    size_t count = 0;
    while (take_selected(&parts))
        count++;
    return count;
}

static sd_mask selected_values(selection parts)
{
    sd_mask values = 0;
    for (const sd_part *part; (part = take_selected(&parts));)
        values |= sd_value_bit(part->value);
    return values;
}

static void say_cell(sd_sentence *sentence, const sd_part *part)
{
    int size = sentence->grid->regions->size;
    sd_write(sentence->out, sd_cell_name(size, sd_part_cell(part, size)).chars);
}

static void say_cells(sd_sentence *sentence, selection parts, const char *last, bool with_values)
{
    for (size_t said = 0, count = count_selected(parts); said < count; said++) {
        const sd_part *part = take_selected(&parts);
        sd_write_separator(sentence->out, said, count, last);
        say_cell(sentence, part);
        if (with_values) {
            sd_write_char(sentence->out, '=');
            sd_write(sentence->out, sd_grid_symbol(sentence->grid, part->value));
        }
    }
}

/* "r1c23" or "r12c3". Other cells, and numbers of two digits, need commas. */
static void say_cells_in_short(sd_sentence *sentence, selection parts)
{
    sd_mask lines[2] = {0, 0};
    selection rest = parts;
    for (const sd_part *part; (part = take_selected(&rest));) {
        lines[0] |= sd_bit(part->row);
        lines[1] |= sd_bit(part->col);
    }
    if (sentence->grid->regions->size <= 9 && (sd_has_one(lines[0]) || sd_has_one(lines[1]))) {
        for (int i = 0; i < 2; i++) {
            sd_write_char(sentence->out, "rc"[i]);
            while (lines[i])
                sd_write_number(sentence->out, (uint64_t)sd_take_bit(&lines[i]) + 1);
        }
        return;
    }
    for (size_t said = 0, count = count_selected(parts); said < count; said++) {
        sd_write(sentence->out, said > 0 ? "," : "");
        say_cell(sentence, take_selected(&parts));
    }
}

void sd_say_values(sd_sentence *sentence, sd_mask values, const char *last)
{
    for (size_t said = 0, count = (size_t)sd_count_bits(values); values; said++) {
        sd_write_separator(sentence->out, said, count, last);
        sd_write(sentence->out, sd_grid_symbol(sentence->grid, sd_take_bit(&values) + 1));
    }
}

static void say_values_packed(sd_sentence *sentence, sd_mask values)
{
    while (values) {
        sd_write(sentence->out, sd_grid_symbol(sentence->grid, sd_take_bit(&values) + 1));
        sd_write(sentence->out, values && sentence->grid->regions->size > 9 ? "," : "");
    }
}

void sd_say_candidate(sd_sentence *sentence, const sd_part *part)
{
    sd_write(sentence->out, sd_grid_symbol(sentence->grid, part->value));
    sd_write(sentence->out, " in ");
    say_cell(sentence, part);
}

static sd_unit_kind kind_of_part(const sd_sentence *sentence, const sd_part *part)
{
    return sd_regions_unit(sentence->grid->regions, part->unit).kind;
}

/* Says the first `count`. Units of one kind share their noun, as in "rows 1 and 4, and box 3". */
static void say_units(sd_sentence *sentence, selection parts, size_t count)
{
    const sd_regions *regions = sentence->grid->regions;
    sd_mask indexes[SD_EXTRA + 1][SD_MAX_EXTRA_UNITS / 64] = {{0}};
    size_t totals[SD_EXTRA + 1] = {0}, kinds = 0, kinds_said = 0;
    int examples[SD_EXTRA + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        const sd_part *part = take_selected(&parts);
        sd_unit_kind kind = kind_of_part(sentence, part);
        int index = sd_regions_unit(regions, part->unit).index;
        indexes[kind][index / 64] |= sd_bit(index % 64);
        kinds += totals[kind]++ == 0;
        examples[kind] = part->unit;
    }
    for (int kind = 0; kind <= SD_EXTRA; kind++) {
        if (totals[kind] == 0)
            continue;
        const char *noun = sd_unit_noun(regions, examples[kind]);
        sd_write_separator(sentence->out, kinds_said++, kinds, count > kinds ? ", and " : " and ");
        sd_write(sentence->out, noun);
        sd_write(sentence->out, totals[kind] == 1 ? " " : strcmp(noun, "box") == 0 ? "es " : "s ");
        for (size_t said = 0, index = 0; said < totals[kind]; index++) {
            if (sd_has_bit(indexes[kind][index / 64], (int)(index % 64))) {
                sd_write_separator(sentence->out, said++, totals[kind], " and ");
                sd_write_number(sentence->out, index + 1);
            }
        }
    }
}

static void say_half_of_units(sd_sentence *sentence, bool base)
{
    selection units = select_in_step(sentence, SD_UNIT, 0);
    size_t total = count_selected(units), half = (total + 1) / 2;
    for (size_t i = 0; !base && i < half; i++)
        take_selected(&units);
    say_units(sentence, units, base ? half : total - half);
}

static bool have_same_cells(selection parts, selection others)
{
    for (;;) {
        const sd_part *part = take_selected(&parts), *other = take_selected(&others);
        if (!part || !other || part->row != other->row || part->col != other->col)
            return !part && !other;
    }
}

/* Values that go from the same cells share a clause. */
static void say_eliminations(sd_sentence *sentence)
{
    sd_mask clauses[SD_MAX_SIZE];
    int count = 0;
    for (sd_mask values = selected_values(select_in_step(sentence, SD_ELIMINATION, 0)); values;
         values &= ~clauses[count++]) {
        selection first = select_in_step(sentence, SD_ELIMINATION, sd_lowest_bit(values) + 1);
        clauses[count] = 0;
        for (sd_mask rest = values; rest;) {
            int index = sd_take_bit(&rest);
            if (have_same_cells(first, select_in_step(sentence, SD_ELIMINATION, index + 1)))
                clauses[count] |= sd_bit(index);
        }
    }
    for (int i = 0; i < count; i++) {
        if (i > 0)
            sd_write(sentence->out, count == 2 ? ", and " : i + 1 < count ? "; " : "; and ");
        sd_say_values(sentence, clauses[i], " and ");
        sd_write(sentence->out, " from ");
        say_cells(sentence, select_in_step(sentence, SD_ELIMINATION, sd_lowest_bit(clauses[i]) + 1),
                  " and ", false);
    }
}

static void say_break(sd_sentence *sentence, bool always)
{
    enum { LONG_LINE = 70 };
    sd_string text = sd_writer_string(sentence->out);
    size_t length = 0;
    while (length < text.length && text.chars[text.length - length - 1] != '\n')
        length++;
    bool breaks = always || length > LONG_LINE;
    sd_write_char(sentence->out, breaks ? '\n' : ' ');
    sd_write_repeated(sentence->out, ' ', breaks ? 2 * (sentence->indent + !always) : 0);
}

static void say_letter(sd_sentence *sentence, char letter, sd_string form)
{
    selection parts = {sentence->slots, sentence->slots_end, letter, 0};
    if (sd_string_is(form, "values") || sd_string_is(form, "values or"))
        sd_say_values(sentence, selected_values(parts),
                      sd_string_is(form, "values") ? " and " : " or ");
    else if (sd_string_is(form, "packed"))
        say_values_packed(sentence, selected_values(parts));
    else if (sd_string_is(form, "units"))
        say_units(sentence, parts, count_selected(parts));
    else if (sd_string_is(form, "short"))
        say_cells_in_short(sentence, parts);
    else
        say_cells(sentence, parts, sd_string_is(form, "or") ? " or " : " and ",
                  sd_string_is(form, "is"));
}

static void say_slot(sd_sentence *sentence, sd_string slot)
{
    sd_string name = sd_string_cut(&slot, ' ');
    if (name.length == 1)
        say_letter(sentence, name.chars[0], slot);
    else if (sd_string_is(name, "break") || sd_string_is(name, "wrap"))
        say_break(sentence, sd_string_is(name, "break"));
    else if (sd_string_is(name, "cells"))
        say_cells(sentence, select_in_step(sentence, SD_CELL, 0), " and ", false);
    else if (sd_string_is(name, "values"))
        sd_say_values(sentence, selected_values(select_in_step(sentence, SD_OPTION, 0)), " and ");
    else if (sd_string_is(name, "base") || sd_string_is(name, "cover"))
        say_half_of_units(sentence, sd_string_is(name, "base"));
    else if (sd_string_is(name, "placement"))
        sd_say_candidate(sentence, sd_first_part(sentence->record, SD_PLACEMENT));
    else if (sd_string_is(name, "eliminations"))
        say_eliminations(sentence);
    else if (sd_string_is(name, "conclusion"))
        sd_say(sentence, sd_first_part(sentence->record, SD_PLACEMENT) ? "Place {placement}."
                                                                       : "Remove {eliminations}.");
}

void sd_say(sd_sentence *sentence, const char *pattern)
{
    for (sd_string rest = sd_string_of(pattern); rest.length > 0;) {
        sd_write_string(sentence->out, sd_string_cut(&rest, '{'));
        say_slot(sentence, sd_string_cut(&rest, '}'));
    }
}

void sd_say_passages(sd_sentence *sentence, const char *const *patterns)
{
    const sd_part *end = sentence->record->parts + sentence->record->part_count;
    selection passages = {sentence->record->parts, end, SD_PASSAGE, 0};
    for (const sd_part *passage = take_selected(&passages), *next; passage; passage = next) {
        next = take_selected(&passages);
        sd_sentence part = {sentence->out, sentence->record,  sentence->grid,
                            passage,       next ? next : end, passage->col};
        sd_say(&part, patterns[passage->unit]);
    }
}

void sd_describe(sd_writer *out, const sd_record *record, const sd_grid *grid)
{
    const sd_table_row *technique = sd_table_find(record->technique);
    sd_write(out, technique->about.name);
    sd_write(out, ": ");
    technique->method->describe(
        &(sd_sentence){out, record, grid, record->parts, record->parts + record->part_count, 0});
}

void sd_write_dead_end(sd_writer *out, const sd_grid *grid, sd_dead_end end)
{
    if (end.cell >= 0) {
        sd_write(out, sd_cell_name(grid->regions->size, end.cell).chars);
        sd_write(out, " has no candidate left");
    } else {
        sd_write(out, sd_grid_symbol(grid, end.value));
        sd_write(out, " has no place left in ");
        sd_write(out, sd_unit_name(grid->regions, end.unit).chars);
    }
}
