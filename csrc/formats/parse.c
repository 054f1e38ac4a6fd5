/* Reading a text that is one grid. */
#include "saved_grid.h"
#include "formats.h"

const sd_grid *sd_grid_parse(const sd_context *context, sd_string text, const sd_regions *regions,
                             const sd_symbols *symbols, sd_error *error)
{
    uint8_t values[81];
    sd_string trimmed = sd_string_trim(text), rest = trimmed;
    if (!symbols && (!regions || regions->size == 9) && sd_read_plain_line(trimmed, values))
        return sd_grid_new(regions ? regions : context->common[9], NULL, values, error);
    if (!sd_check_length(text, SD_ERROR_PARSE, error))
        return NULL;
    sd_reader reader = {context, regions, symbols, .text = text};
    sd_reading first = {.wants_one = true, .error = error};
    sd_progress progress = sd_read_record(&reader, &first);
    /* In a file, a tiny grid or one in odd symbols might be a title, a rule or a comment. */
    bool is_tiny = trimmed.length < SD_FEWEST_CELLS && sd_count_strangers(trimmed) == 0;
    if (progress == SD_DONE || (progress == SD_FAILED && is_tiny && error->code == SD_ERROR_PARSE))
        return sd_read_characters(
            &first, sd_cut_line(&rest).length == trimmed.length ? trimmed : sd_string_of(""));
    sd_file_record second = {0};
    sd_progress later = progress == SD_YIELDED ? sd_read_next(&reader, &second, error) : SD_DONE;
    if (later == SD_DONE)
        return first.record.grid;
    sd_release(first.record.grid);
    sd_release(second.grid);
    if (later == SD_FAILED)
        return NULL;
    return sd_fail_reading(&first, "a second puzzle starts on line %zu: use read for several",
                           second.line);
}

bool sd_batch_read_row(const sd_regions *regions, sd_string text, uint8_t *row, bool *plain,
                       sd_error *error)
{
    sd_string trimmed = text.length == 81 ? text : sd_string_trim(text);
    *plain = true;
    if (regions->size == 9 && sd_read_plain_line(trimmed, row))
        return true;
    memset(row, UINT8_MAX, (size_t)regions->cell_count);
    const sd_context *context = regions->object.context;
    const sd_grid *grid = sd_grid_parse(context, text, NULL, NULL, error);
    if (!grid && error->code == SD_ERROR_REGION)
        grid = sd_grid_parse(context, text, regions, NULL, error);
    if (!grid)
        return error->code != SD_ERROR_MEMORY;
    *plain = !grid->eliminated && !sd_is_dump(sd_string_trim(text)) &&
             (sd_regions_are_default(grid->regions) || sd_regions_equal(grid->regions, regions));
    if (*plain && grid->regions->size == regions->size)
        memcpy(row, grid->values, (size_t)regions->cell_count);
    sd_release(grid);
    return true;
}
