/* The named formats, and the check that writing a grid in one loses nothing. */
#include "saved_grid.h"
#include "formats.h"

static const sd_grid *read_saved(sd_reading *reading, sd_string line)
{
    const sd_grid *grid = sd_dump_read(reading->context, line, reading->error), *before = grid;
    if (grid && reading->regions) {
        grid = sd_grid_with_regions(grid, reading->regions, reading->error);
        sd_release(before);
    }
    if (grid && reading->symbols) {
        before = grid;
        grid = sd_grid_with_symbols(grid, reading->symbols, reading->error);
        sd_release(before);
    }
    return grid;
}

static void write_saved(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    (void)index;
    sd_dump_write(out, grid);
    sd_write_char(out, '\n');
}

enum {
    ANY_SIZE = SD_HOLDS_SMALL_SIZES | SD_HOLDS_LARGE_SIZES,
    ANY_LAYOUT = SD_HOLDS_REGIONS | SD_HOLDS_EXTRA_UNITS,
    ANY_PLAY = SD_HOLDS_ENTRIES | SD_HOLDS_ELIMINATIONS,
};

enum { LINE_FORMAT, JIGSAW_FORMAT, SAVED_FORMAT };

/* clang-format off */
static const sd_format FORMATS[] = {
    {"line", NULL, SD_AS_LINE, ANY_SIZE, sd_write_line, NULL, NULL},
    {"jigsaw", NULL, SD_AS_MAPPED_LINE, ANY_SIZE | SD_HOLDS_REGIONS, sd_write_jigsaw, NULL, NULL},
    {"saved", NULL, SD_AS_LINE, ANY_SIZE | ANY_LAYOUT | ANY_PLAY, write_saved, sd_is_dump, read_saved},
    {"sdm", "sdm", SD_AS_LINE, 0, sd_write_sdm, NULL, NULL},
    {"sukaku", "sukaku", SD_AS_LINE, SD_HOLDS_ELIMINATIONS, sd_write_sukaku, sd_is_sukaku, sd_read_sukaku},
    {"hodoku", NULL, SD_AS_LINE, ANY_PLAY, sd_write_hodoku, sd_is_hodoku, sd_read_hodoku},
    {"solo", NULL, SD_AS_LINE, ANY_SIZE | ANY_LAYOUT, sd_write_solo, sd_is_solo, sd_read_solo},
    {"sudokuwiki", NULL, SD_AS_LINE, ANY_LAYOUT | ANY_PLAY, sd_write_sudokuwiki, sd_is_url, sd_read_url},
    {"sudokuexchange", NULL, SD_AS_LINE, 0, sd_write_exchange, sd_is_url, sd_read_url},
    {"block", NULL, SD_AS_BLOCK, ANY_SIZE, sd_write_block, NULL, NULL},
    {"qqwing", NULL, SD_AS_BLOCK, 0, sd_write_qqwing, NULL, NULL},
    {"euler", NULL, SD_AS_BLOCK, 0, sd_write_euler, NULL, NULL},
    {"sdk", "sdk", SD_AS_BLOCK, ANY_PLAY, sd_write_sdk, NULL, NULL},
    {"ss", "ss", SD_AS_BLOCK, ANY_PLAY, sd_write_ss, NULL, NULL},
    {"sdx", "sdx", SD_AS_MARKS, ANY_PLAY, sd_write_sdx, NULL, NULL},
    {"pencilmarks", NULL, SD_AS_MARKS, SD_HOLDS_SMALL_SIZES | SD_HOLDS_ELIMINATIONS, sd_write_marks, NULL, NULL},
    {"spreadsheet", NULL, SD_AS_BLOCK, ANY_SIZE, sd_write_sheet, NULL, NULL},
};
/* clang-format on */

const char *sd_format_name(size_t index)
{
    return index < SD_LENGTH(FORMATS) ? FORMATS[index].name : NULL;
}

bool sd_format_named(sd_string name, const sd_format **format, sd_error *error)
{
    *format = NULL;
    if (name.length == 0)
        return true;
    const char *names[SD_LENGTH(FORMATS) + 1];
    for (size_t i = 0; i < SD_LENGTH(names); i++)
        names[i] = sd_format_name(i);
    int index;
    if (sd_choose(name, names, "format", &index, error))
        *format = &FORMATS[index];
    return *format != NULL;
}

/* Whether the name ends in a dot and this suffix, in any case. */
static bool has_suffix(sd_string name, sd_string suffix)
{
    for (size_t i = 1; i <= suffix.length; i++)
        if (i >= name.length ||
            sd_lower_case(name.chars[name.length - i]) != suffix.chars[suffix.length - i])
            return false;
    return name.chars[name.length - suffix.length - 1] == '.';
}

const char *sd_format_of_file(sd_string file_name)
{
    for (const sd_format *format = FORMATS; format < FORMATS + SD_LENGTH(FORMATS); format++)
        if (format->suffix && has_suffix(file_name, sd_string_of(format->suffix)))
            return format->name;
    return NULL;
}

bool sd_check_file_name(sd_string file_name, sd_error *error)
{
    sd_string suffixes = sd_string_of(
        "avif bmp eps gif heic ico jpeg jpg pdf png ps psd svg tif tiff webp " /* pictures */
        "doc docx epub htm html latex markdown md numbers odp ods odt pages ppt pptx rst rtf tex "
        "typ xhtml xls xlsb xlsm xlsx " /* documents */
        "arrow avro cbor cnf db dimacs dzn feather h5 hdf5 ini ipynb json json5 jsonl mat msgpack "
        "ndjson npy npz orc parquet pickle pkl pt safetensors sql sqlite toml xml yaml yml " /* data
                                                                                              */
        "ipuz opensudoku puz "                          /* puzzles */
        "7z br bz2 gz lz4 lzma rar tar tgz xz zip zst " /* archives */
        "c cpp css exe java js lua mov mp3 mp4 py ts wav webm");
    while (suffixes.length > 0) {
        sd_string suffix = sd_string_cut(&suffixes, ' ');
        if (has_suffix(file_name, suffix))
            return sd_refuse(error, SD_ERROR_ARGUMENT,
                             "no format is written as .%.*s: give one, or use .txt",
                             (int)suffix.length, suffix.chars);
    }
    return true;
}

static const sd_format *format_starting(sd_string text)
{
    for (const sd_format *format = FORMATS; format < FORMATS + SD_LENGTH(FORMATS); format++)
        if (format->matches && format->matches(text))
            return format;
    return NULL;
}

/* The line from its first long word on, or else all of it. A quoted word ends with its quote. */
static sd_string after_labels(sd_string line)
{
    enum { LONGER_THAN_A_LABEL = 16 };
    size_t start = 0, end = 0;
    for (; end < line.length && end - start < LONGER_THAN_A_LABEL; end++)
        if (sd_is_one_of(line.chars[end], " \t,;\"'<("))
            start = end + 1;
    if (start == 0 || end - start < LONGER_THAN_A_LABEL)
        return line;
    sd_string rest = sd_string_after(line, start);
    char opening = line.chars[start - 1];
    if (!sd_is_one_of(opening, "\"'<("))
        return rest;
    return sd_string_cut(&rest, (char)(opening == '<' ? '>' : opening == '(' ? ')' : opening));
}

const sd_format *sd_format_of_line(sd_string line, sd_string *text)
{
    *text = line;
    /* A plain puzzle's label or comment may look like a format's. */
    uint8_t values[81];
    sd_string rest = line;
    if (sd_is_plain_record(line) || sd_read_plain_line(sd_take_word(&rest, true), values))
        return NULL;
    const sd_format *format = format_starting(*text = after_labels(line));
    return format || text->length == line.length ? format : format_starting(*text = line);
}

/* What the format has no way to say, or NULL. */
static const char *find_loss(const sd_format *format, const sd_grid *grid)
{
    const sd_regions *regions = grid->regions;
    unsigned lacks = ~format->holds;
    if (format == &FORMATS[SAVED_FORMAT])
        return NULL;
    if (regions->size != 9 &&
        (lacks & (regions->size < 9 ? SD_HOLDS_SMALL_SIZES : SD_HOLDS_LARGE_SIZES)))
        return "size";
    if (!sd_has_regions(regions))
        return "layout, which has no regions";
    if (!sd_has_default_boxes(regions) && (lacks & SD_HOLDS_REGIONS))
        return "regions";
    if (sd_extra_unit_count(regions) > 0 && (lacks & SD_HOLDS_EXTRA_UNITS))
        return "extra units";
    if ((lacks & SD_HOLDS_ENTRIES) && sd_has_entries(grid) &&
        memchr(grid->values, 0, (size_t)regions->cell_count))
        return "entries";
    return (lacks & SD_HOLDS_ELIMINATIONS) && sd_grid_has_eliminations(grid) ? "eliminations"
                                                                             : NULL;
}

/* Some limits are easier to meet than to state, such as which extra units Solo knows. So the text
 * is read back. Returns what changed, or NULL, and fails the writer if memory ran out. */
static const char *find_change(sd_writer *out, const sd_grid *grid)
{
    sd_error error;
    const sd_grid *back = sd_grid_parse(out->context, sd_writer_string(out), NULL, NULL, &error);
    out->failed |= !back && error.code == SD_ERROR_MEMORY;
    const char *change = !back || !sd_regions_equal(back->regions, grid->regions) ? "layout"
                         : sd_grid_equal(back, grid)                              ? NULL
                                                                                  : "candidates";
    sd_release(back);
    return out->failed ? NULL : change;
}

/* Some symbols make a row look like a comment, a rule or prose, even to a reader who knows them.
 * And a tiny grid may look like nothing at all. */
static bool is_misread(sd_writer *out, const sd_grid *grid, const sd_format *format,
                       const sd_symbols *symbols)
{
    sd_error error = {0};
    sd_reader reader = {out->context, NULL, symbols, sd_string_of(format->name),
                        .text = sd_writer_string(out)};
    sd_file_record back, more = {0};
    bool same = sd_read_next(&reader, &back, &error) == SD_YIELDED &&
                sd_grid_equal(back.grid, grid) && sd_read_next(&reader, &more, &error) == SD_DONE;
    out->failed |= error.code == SD_ERROR_MEMORY;
    sd_release(back.grid);
    sd_release(more.grid);
    return !same && !out->failed;
}

/* In a file, a line that starts with other symbols may be taken for a comment or for markup. */
static bool has_plain_symbols(const sd_grid *grid)
{
    for (int i = 0; grid->symbols && i < grid->symbols->count; i++) {
        char first = *grid->symbols->text[i];
        if (!sd_is_digit(first) && !sd_is_letter(first) && (uint8_t)first < 0x80)
            return false;
    }
    return true;
}

static void write_plainest_line(sd_writer *out, const sd_grid *grid)
{
    for (int i = LINE_FORMAT; i < SAVED_FORMAT && grid->regions->size >= 4; i++) {
        if (find_loss(&FORMATS[i], grid) ||
            (grid->symbols && (i == JIGSAW_FORMAT || !has_plain_symbols(grid))))
            continue;
        FORMATS[i].write(out, grid, 0);
        if ((i == LINE_FORMAT && !grid->symbols) || !find_change(out, grid))
            return;
        out->length = 0;
    }
    write_saved(out, grid, 0);
}

const sd_text *sd_grid_write(const sd_grid *grid, sd_string format, uint64_t index, sd_error *error)
{
    const sd_format *chosen;
    sd_writer out = {.context = grid->object.context};
    if (!sd_format_named(format, &chosen, error) ||
        !sd_require_plain_layout(grid->regions, "writing a file", error))
        return NULL;
    if (!chosen) {
        write_plainest_line(&out, grid);
        return sd_writer_finish(&out, error);
    }
    const char *loss = find_loss(chosen, grid);
    if (!loss)
        chosen->write(&out, grid, index);
    if (!loss && (chosen->holds & ~(unsigned)ANY_SIZE) && chosen != &FORMATS[SAVED_FORMAT])
        loss = find_change(&out, grid);
    bool writes_symbols = chosen->write == sd_write_line || chosen->write == sd_write_block;
    const sd_symbols *symbols = writes_symbols ? grid->symbols : NULL;
    if (!loss && (symbols || grid->regions->size < 4) && is_misread(&out, grid, chosen, symbols))
        loss = symbols ? "symbols" : "size";
    if (!loss)
        return sd_writer_finish(&out, error);
    sd_writer_discard(&out);
    return sd_fail(
        error, SD_ERROR_FORMAT,
        "the %s format cannot hold this %dx%d grid's %s: the saved format holds any grid",
        chosen->name, grid->regions->size, grid->regions->size, loss);
}
