/* Reading steps and traces from JSON. Members may come in any order, and unknown ones are ignored.
 * A step keeps the text that it was saved with. */
#include "../base/string_view.h"
#include "../formats/saved_grid.h"
#include "../base/json.h"
#include "../model/grid.h"
#include "json_names.h"
#include "trace.h"

typedef struct {
    const sd_context *context;
    const char *noun; /* "step" or "trace" */
    size_t step;      /* which of a trace's steps is being read, from 1, or 0 */
    const sd_grid *grid;
    sd_parts parts;
    sd_writer strings;
    sd_error *error;
} loader;

static bool refuse_member(loader *self, const char *key)
{
    if (self->parts.failed || self->strings.failed)
        return sd_fail_memory(self->error);
    if (self->step > 0)
        return sd_refuse(self->error, SD_ERROR_PARSE,
                         "the saved trace is damaged: step %zu has no sound \"%s\"", self->step,
                         key);
    return sd_refuse(self->error, SD_ERROR_PARSE, "the saved %s is damaged: it has no sound \"%s\"",
                     self->noun, key);
}

/* Borrowed until the next string is loaded. */
static bool load_string(loader *self, sd_string object, const char *key, sd_string *text)
{
    self->strings.length = 0;
    *text = sd_string_of("");
    if (!sd_json_string(sd_json_member(object, key), &self->strings) || self->strings.failed)
        return refuse_member(self, key);
    *text = sd_writer_string(&self->strings);
    return true;
}

static bool load_numbers(sd_string array, int *numbers, int count)
{
    sd_string items = sd_json_items(array), item;
    for (int i = 0; i < count; i++)
        if (!sd_json_next(&items, &item) || !sd_string_number(item, &numbers[i]))
            return false;
    return !sd_json_next(&items, &item);
}

static bool load_part(const loader *self, sd_string item, sd_role role, sd_part *part)
{
    int numbers[3] = {0, 0, 1};
    if (role == SD_UNIT) {
        if (!self->grid || !sd_string_number(item, numbers) || numbers[0] >= SD_MAX_UNITS)
            return false;
        *part = sd_unit_part(numbers[0]);
    } else if (!load_numbers(item, numbers, role == SD_CELL ? 2 : 3) ||
               !sd_part_make(role, (sd_coordinates){numbers[0], numbers[1]}, numbers[2], part,
                             self->error)) {
        return false;
    }
    if (role == SD_CELL)
        part->value = 0;
    return !self->grid || sd_part_fits(part, self->grid->regions);
}

static bool load_run(loader *self, sd_string array, sd_role role)
{
    sd_part part;
    for (sd_string items = sd_json_items(array), item; sd_json_next(&items, &item);) {
        if (!load_part(self, item, role, &part))
            return false;
        sd_parts_add(&self->parts, part);
    }
    return sd_json_is_array(array);
}

static bool load_link(loader *self, sd_string link)
{
    bool strong;
    if (!sd_json_boolean(sd_json_member(link, "strong"), &strong))
        return false;
    sd_parts_add(&self->parts, (sd_part){.role = strong ? SD_STRONG_LINK : SD_WEAK_LINK});
    return load_run(self, sd_json_member(link, "source"), SD_SOURCE) &&
           load_run(self, sd_json_member(link, "target"), SD_TARGET);
}

static bool load_section(loader *self, sd_string array, sd_section section)
{
    if (section != SD_PREMISES && section != SD_LINKS)
        return load_run(self, array, sd_saved_sections[section].role);
    for (sd_string items = sd_json_items(array), item; sd_json_next(&items, &item);) {
        if (section == SD_PREMISES)
            sd_parts_add(&self->parts, (sd_part){.role = SD_PREMISE});
        if (!(section == SD_LINKS ? load_link(self, item) : load_run(self, item, SD_OPTION)))
            return false;
    }
    return sd_json_is_array(array);
}

/* The record is borrowed until the next one is loaded. */
static bool load_record(loader *self, sd_string object, sd_record *record)
{
    self->parts.count = 0;
    for (sd_section section = 0; section < SD_SECTION_COUNT; section++) {
        const char *key = sd_saved_sections[section].key;
        if (!load_section(self, sd_json_member(object, key), section) || self->parts.failed)
            return refuse_member(self, key);
    }
    record->parts = self->parts.items;
    record->part_count = self->parts.count;
    if (!sd_json_tenths(sd_json_member(object, "rating"), &record->rating))
        return refuse_member(self, "rating");
    if (!sd_json_boolean(sd_json_member(object, "assumes_unique"), &record->assumes_unique))
        return refuse_member(self, "assumes_unique");
    if (!load_string(self, object, "technique", &record->technique))
        return false;
    if (!sd_json_string(sd_json_member(object, "text"), &self->strings) || self->strings.failed)
        return refuse_member(self, "text");
    sd_string both = sd_writer_string(&self->strings);
    record->technique.chars = both.chars;
    record->text = sd_string_after(both, record->technique.length);
    return true;
}

static bool load_heading(loader *self, sd_string json, const char *grid_key, sd_string *root)
{
    sd_string format, dump;
    int version;
    if (!sd_json_parse(json, root, self->error) || !load_string(self, *root, "format", &format))
        return false;
    if (!sd_string_skip(&format, "stepdoku-") || !sd_string_is(format, self->noun))
        return sd_refuse(self->error, SD_ERROR_PARSE, "the JSON is not a saved %s", self->noun);
    if (!sd_string_number(sd_json_member(*root, "version"), &version))
        return refuse_member(self, "version");
    if (version != SD_JSON_VERSION)
        return sd_refuse(self->error, SD_ERROR_PARSE,
                         "the %s was saved in format %d, but this release reads up to format %d",
                         self->noun, version, SD_JSON_VERSION);
    if (sd_string_is(sd_json_member(*root, grid_key), "null"))
        return true;
    if (!load_string(self, *root, grid_key, &dump))
        return false;
    if (!sd_is_dump(dump))
        return refuse_member(self, grid_key);
    self->grid = sd_dump_read(self->context, dump, self->error);
    return self->grid != NULL;
}

static loader open_loader(const sd_context *context, const char *noun, sd_error *error)
{
    return (loader){.context = context,
                    .noun = noun,
                    .parts.context = context,
                    .strings.context = context,
                    .error = error};
}

static void close_loader(loader *self)
{
    sd_release(self->grid);
    sd_free(self->context, self->parts.items);
    sd_writer_discard(&self->strings);
}

const sd_step *sd_step_from_json(const sd_context *context, sd_string json, sd_error *error)
{
    loader self = open_loader(context, "step", error);
    sd_string root;
    sd_record record;
    const sd_step *step =
        load_heading(&self, json, "grid", &root) && load_record(&self, root, &record)
            ? sd_step_make(context, &record, self.grid, error)
            : NULL;
    close_loader(&self);
    return step;
}

static bool load_solution(loader *self, sd_string array, const sd_grid **solution)
{
    const sd_grid *puzzle = self->grid;
    uint8_t values[SD_MAX_CELLS];
    sd_string items = sd_json_items(array), item;
    for (int cell = 0, value; cell < puzzle->regions->cell_count; cell++) {
        if (!sd_json_next(&items, &item) || !sd_string_number(item, &value) || value < 1 ||
            value > puzzle->regions->size ||
            (puzzle->values[cell] && puzzle->values[cell] != value))
            return refuse_member(self, "solutions");
        values[cell] = (uint8_t)value;
    }
    if (sd_json_next(&items, &item) || sd_values_clash(puzzle->regions, values))
        return refuse_member(self, "solutions");
    *solution = sd_grid_solved(puzzle, values, self->error);
    return *solution != NULL;
}

static bool load_result(loader *self, sd_string root, sd_result *result)
{
    static const int solution_counts[] = {
        [SD_UNIQUE] = 1, [SD_MULTIPLE] = 2, [SD_UNVERIFIED] = 1, [SD_STUCK] = 0};
    sd_string status, item, items = sd_json_items(sd_json_member(root, "solutions"));
    if (!load_string(self, root, "status", &status))
        return false;
    while (!sd_string_is(status, sd_status_name(result->status)))
        if (result->status++ == SD_STUCK)
            return refuse_member(self, "status");
    int count = 0;
    for (; count < 2 && sd_json_next(&items, &item); count++)
        if (!load_solution(self, item, &result->solutions[count]))
            return false;
    bool agrees = result->status == SD_LIMIT ? count < 2 : count == solution_counts[result->status];
    return (agrees && !sd_json_next(&items, &item)) || refuse_member(self, "solutions");
}

static bool load_steps(loader *self, sd_string array, sd_trace *trace)
{
    if (!sd_json_is_array(array))
        return refuse_member(self, "steps");
    for (sd_string items = sd_json_items(array), item; sd_json_next(&items, &item);) {
        sd_record record;
        self->step++;
        if (!load_record(self, item, &record))
            return false;
        const sd_table_row *row = sd_table_find(record.technique);
        if (row == &sd_guess_row && (record.part_count == 0 || record.parts->role != SD_PLACEMENT))
            return refuse_member(self, "placements");
        if (row == &sd_backtrack_row && !sd_trace_open_guess(trace))
            return sd_refuse(self->error, SD_ERROR_PARSE,
                             "the saved trace is damaged: step %zu takes back no guess",
                             self->step);
        if (!sd_trace_add(trace, &record, self->error))
            return false;
        /* Each step that stands has used up a candidate. Building a position replays them all. */
        const sd_regions *regions = self->grid->regions;
        if (trace->entries[trace->length - 1].depth >
            (uint32_t)(regions->cell_count * regions->size))
            return sd_refuse(self->error, SD_ERROR_PARSE,
                             "the saved trace is damaged: by step %zu it has more steps than its "
                             "grid has candidates",
                             self->step);
    }
    return true;
}

const sd_trace *sd_trace_from_json(const sd_context *context, sd_string json, sd_error *error)
{
    loader self = open_loader(context, "trace", error);
    sd_string root;
    bool sound =
        load_heading(&self, json, "puzzle", &root) && (self.grid || refuse_member(&self, "puzzle"));
    sd_trace *trace = sound ? sd_trace_new(self.grid, error) : NULL;
    if (trace && !(load_result(&self, root, &trace->result) &&
                   load_steps(&self, sd_json_member(root, "steps"), trace))) {
        sd_release(trace);
        trace = NULL;
    }
    close_loader(&self);
    return trace;
}
