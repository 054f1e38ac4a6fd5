#include "step.h"

#include "../base/utf8.h"
#include "../model/grid.h"
#include "parts.h"
#include "../wording/sentence.h"

sd_section sd_section_of(const sd_part *part)
{
    static const uint8_t sections[] = {
        [SD_PLACEMENT] = SD_PLACEMENTS,
        [SD_ELIMINATION] = SD_ELIMINATIONS,
        [SD_RETRACTION] = SD_RETRACTIONS,
        [SD_RESTORATION] = SD_RESTORATIONS,
        [SD_PREMISE] = SD_PREMISES,
        [SD_OPTION] = SD_PREMISES,
        [SD_STRONG_LINK] = SD_LINKS,
        [SD_WEAK_LINK] = SD_LINKS,
        [SD_SOURCE] = SD_LINKS,
        [SD_TARGET] = SD_LINKS,
        [SD_CELL] = SD_CELLS,
        [SD_UNIT] = SD_UNITS,
    };
    return part->role < SD_PASSAGE ? (sd_section)sections[part->role] : SD_SECTION_COUNT;
}

sd_record sd_record_of(const sd_table_row *technique, const sd_part *parts, size_t count)
{
    return (sd_record){.technique = sd_string_of(technique->about.id),
                       .rating = sd_table_rating(technique),
                       .assumes_unique = technique->method->traits & SD_ASSUMES_UNIQUE,
                       .parts = parts,
                       .part_count = count};
}

static void destroy_step(void *object)
{
    sd_release(((sd_step *)object)->grid);
}

static sd_string copy_string(char **space, sd_string text)
{
    sd_string copy = {*space, text.length};
    if (text.length > 0)
        memcpy(*space, text.chars, text.length);
    (*space)[text.length] = '\0';
    *space += text.length + 1;
    return copy;
}

static const sd_step *copy_record(const sd_context *context, const sd_record *record,
                                  sd_string text, const sd_grid *grid, sd_error *error)
{
    size_t extra =
        record->part_count * sizeof(sd_part) + record->technique.length + text.length + 2;
    sd_step *step = sd_object_new(context, sizeof *step, extra, destroy_step, error);
    if (!step)
        return NULL;
    sd_part *sorted = (sd_part *)(step + 1);
    step->grid = sd_retain(grid);
    step->record = *record;
    step->record.parts = sorted;
    for (sd_section section = 0; section < SD_SECTION_COUNT; section++)
        for (size_t i = 0; i < record->part_count; i++)
            if (sd_section_of(&record->parts[i]) == section)
                *sorted++ = record->parts[i];
    step->record.part_count = (size_t)(sorted - step->record.parts);
    char *space = (char *)sorted;
    step->record.technique = copy_string(&space, record->technique);
    step->record.text = copy_string(&space, text);
    return step;
}

const sd_step *sd_step_make(const sd_context *context, const sd_record *record, const sd_grid *grid,
                            sd_error *error)
{
    if (record->text.chars)
        return copy_record(context, record, record->text, grid, error);
    sd_writer out = {.context = context};
    sd_describe(&out, record, grid);
    const sd_step *step = out.failed
                              ? sd_fail_memory(error)
                              : copy_record(context, record, sd_writer_string(&out), grid, error);
    sd_writer_discard(&out);
    return step;
}

static bool check_made_by_hand(const sd_part *parts, size_t count, sd_error *error)
{
    bool in_premise = false;
    for (size_t i = 0; i < count; i++) {
        sd_part part = parts[i];
        in_premise |= part.role == SD_PREMISE;
        bool allowed = part.role == SD_PLACEMENT || part.role == SD_ELIMINATION ||
                       (part.role == SD_OPTION && in_premise);
        if (part.role != SD_PREMISE && !allowed)
            return sd_refuse(error, SD_ERROR_ARGUMENT, "part %zu has no place in such a step",
                             i + 1);
        if (allowed && !sd_part_make(part.role, (sd_coordinates){part.row, part.col}, part.value,
                                     &part, error))
            return false;
    }
    return true;
}

/* Copies the parts without what their roles do not use, and adds the cells of the premises. */
static void complete_parts(sd_parts *complete, const sd_part *parts, size_t count)
{
    sd_mask columns[SD_MAX_SIZE] = {0};
    for (const sd_part *part = parts; part < parts + count; part++) {
        sd_parts_add(complete, part->role == SD_PREMISE
                                   ? (sd_part){.role = SD_PREMISE}
                                   : (sd_part){part->role, part->row, part->col, part->value, 0});
        if (part->role == SD_OPTION && !sd_has_bit(columns[part->row], part->col)) {
            columns[part->row] |= sd_bit(part->col);
            sd_parts_add(complete, (sd_part){SD_CELL, part->row, part->col, 0, 0});
        }
    }
}

const sd_step *sd_step_new(const sd_context *context, sd_string technique, sd_string text,
                           const sd_part *parts, size_t count, sd_error *error)
{
    if (sd_valid_length(technique) < technique.length || sd_valid_length(text) < text.length)
        return sd_fail(error, SD_ERROR_ARGUMENT, "a step's technique and text must be UTF-8");
    if (!check_made_by_hand(parts, count, error))
        return NULL;
    sd_parts complete = {.context = context};
    complete_parts(&complete, parts, count);
    const sd_table_row *known = sd_table_find(technique);
    sd_record record = {.technique = technique,
                        .rating = known ? sd_table_rating(known) : 0,
                        .parts = complete.items,
                        .part_count = complete.count};
    const sd_step *step =
        complete.failed ? sd_fail_memory(error) : copy_record(context, &record, text, NULL, error);
    sd_free(context, complete.items);
    return step;
}

sd_string sd_step_technique(const sd_step *step)
{
    return step->record.technique;
}

sd_string sd_step_text(const sd_step *step)
{
    return step->record.text;
}

const sd_part *sd_step_parts(const sd_step *step, size_t *count)
{
    *count = step->record.part_count;
    return step->record.parts;
}

const sd_grid *sd_step_grid(const sd_step *step)
{
    return step->grid;
}

double sd_step_rating(const sd_step *step)
{
    return step->record.rating / 10.0;
}

bool sd_step_assumes_unique(const sd_step *step)
{
    return step->record.assumes_unique;
}

bool sd_step_equal(const sd_step *step, const sd_step *other)
{
    const sd_record *a = &step->record, *b = &other->record;
    return sd_string_equal(a->technique, b->technique) && sd_string_equal(a->text, b->text) &&
           a->part_count == b->part_count &&
           memcmp(a->parts, b->parts, a->part_count * sizeof(sd_part)) == 0 &&
           (step->grid && other->grid ? sd_grid_equal(step->grid, other->grid)
                                      : step->grid == other->grid);
}
