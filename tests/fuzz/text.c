/* Every parser of text that people and other programs write.
 *
 * The choices are the entry point, the layout, the symbols, the format and a spare one. */
#include "fuzzing.h"

#include <stdlib.h>

typedef struct {
    const sd_regions *regions; /* or NULL */
    const sd_symbols *symbols; /* or NULL */
    sd_string format;          /* or empty */
    size_t spare;
    sd_string text;
} request;

static bool same_values(const sd_grid *grid, const sd_grid *other)
{
    size_t size = (size_t)sd_regions_size(sd_grid_regions(grid));
    return sd_regions_equal(sd_grid_regions(grid), sd_grid_regions(other)) &&
           memcmp(sd_grid_values(grid), sd_grid_values(other), size * size) == 0;
}

static const sd_symbols *symbols_of(const sd_grid *grid)
{
    sd_string symbols[SD_MAX_SIZE];
    int size = sd_regions_size(sd_grid_regions(grid));
    for (int i = 0; i < size; i++)
        symbols[i] = TEXT(sd_grid_symbol(grid, i + 1));
    return sd_symbols_new(contexts[0], symbols, (size_t)size, &error);
}

static bool writes_symbols(const char *format)
{
    return strcmp(format, "line") == 0 || strcmp(format, "block") == 0;
}

/* A writer either refuses a grid, or writes what reads back as that grid. Two formats write the
 * grid's own symbols, whose order the reader must be told. */
static void write_and_read_back(const sd_grid *grid, sd_string format)
{
    const sd_text *text = sd_grid_write(grid, format, 0, &error);
    if (!text) {
        REQUIRE(error.code == SD_ERROR_FORMAT && format.length > 0);
        return;
    }
    sd_reader reader = {contexts[0], .format = format, .text = sd_text_string(text)};
    if (writes_symbols(format.chars))
        REQUIRE(reader.symbols = symbols_of(grid));
    sd_file_record record, none;
    REQUIRE(sd_read_next(&reader, &record, &error) == SD_YIELDED);
    REQUIRE(sd_read_next(&reader, &none, &error) == SD_DONE);
    REQUIRE(same_values(grid, record.grid) && sd_grid_equal(grid, record.grid));
    sd_release(record.grid);
    sd_release(reader.symbols);
    check_text(text);
}

static void use_grid(const sd_grid *grid, sd_string format)
{
    if (!grid) {
        check_refusal();
        return;
    }
    check_grid(grid);
    write_and_read_back(grid, format);
    sd_release(grid);
}

static void parse_grid(const request *asked)
{
    use_grid(sd_grid_parse(contexts[0], asked->text, asked->regions, asked->symbols, &error),
             asked->format);
}

static uint64_t fold(uint64_t digest, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        digest = 31 * digest + bytes[i];
    return digest;
}

/* Reads on until the reader needs more or is done. */
static uint64_t fold_records(uint64_t digest, sd_reader *reader, bool in_runs)
{
    for (size_t turns = reader->text.length + 2;; turns--) {
        REQUIRE(turns > 0);
        uint8_t rows[2][81];
        size_t run = in_runs ? sd_read_plain_lines(reader, rows[0], LENGTH(rows)) : 0;
        for (size_t i = 0; i < run; i++)
            digest = fold(digest + reader->lines_read - run + i + 1, rows[i], 81);
        sd_file_record record;
        sd_progress progress = sd_read_next(reader, &record, &error);
        if (progress == SD_PAUSED || progress == SD_DONE)
            return digest;
        digest += record.line;
        if (progress == SD_FAILED) {
            check_refusal();
            REQUIRE(!record.grid && strncmp(error.message, "line ", 5) == 0);
            digest *= 31;
            continue;
        }
        size_t size = (size_t)sd_regions_size(sd_grid_regions(record.grid));
        digest = fold(digest, sd_grid_values(record.grid), size * size);
        free(exact_copy(record.title.length ? record.title : TEXT("")));
        free(exact_copy(record.comment.length ? record.comment : TEXT("")));
        sd_release(record.grid);
    }
}

static uint64_t read_in_pieces(const request *asked, size_t piece, bool in_runs)
{
    sd_reader reader = {contexts[0], asked->regions, asked->symbols, asked->format, .more = true};
    uint64_t digest = 0;
    for (size_t end = 0; reader.more;) {
        size_t start = end - reader.text.length;
        end = end + piece < asked->text.length ? end + piece : asked->text.length;
        char *block = exact_copy((sd_string){asked->text.chars + start, end - start});
        reader.text = (sd_string){block, end - start};
        reader.more = end < asked->text.length;
        digest = fold_records(digest, &reader, in_runs);
        free(block);
    }
    return digest;
}

static void read_table_rows(const request *asked)
{
    for (sd_string text = asked->text; text.length > 0;) {
        uint8_t rows[2][81];
        size_t before = text.length;
        size_t run =
            sd_read_plain_rows(&text, (sd_table){',', asked->spare % 3, 3}, rows[0], LENGTH(rows));
        REQUIRE(run <= LENGTH(rows) && before - text.length >= 82 * run);
        for (size_t cell = 0; cell < 81 * run; cell++)
            REQUIRE(rows[cell / 81][cell % 81] <= 9);
        if (run == 0)
            text = (sd_string){text.chars + 1, text.length - 1};
    }
}

/* The same records come out however the text is cut, and with or without runs. */
static void read_records(const request *asked)
{
    size_t whole = asked->text.length + 1, piece = 1 + asked->spare + whole / 16;
    read_table_rows(asked);
    sd_overlay_in(contexts[0], asked->text);
    sd_rule_named(asked->text);
    REQUIRE(read_in_pieces(asked, whole, false) == read_in_pieces(asked, piece, asked->spare % 2));
}

static void parse_regions(const request *asked)
{
    const sd_regions *regions = sd_regions_parse(contexts[0], asked->text, &error);
    const sd_text *drawing = regions ? sd_regions_format(regions, &error) : NULL;
    if (drawing) {
        const sd_regions *back = sd_regions_parse(contexts[0], sd_text_string(drawing), &error);
        REQUIRE(back && sd_regions_equal(regions, back));
        check_text(drawing);
        check_text(sd_regions_summary(regions, &error));
        sd_release(back);
    }
    use_grid(regions ? sd_grid_empty(regions, &error) : NULL, asked->format);
    sd_release(regions);
}

/* The first line is the symbols, and the rest a grid in them. */
static void parse_symbols(const request *asked)
{
    request rest = *asked;
    rest.symbols = sd_symbols_parse(contexts[0], take_line(&rest.text), &error);
    if (rest.symbols)
        parse_grid(&rest);
    else
        check_refusal();
    sd_release(rest.symbols);
}

static void parse_pattern_and_row(const request *asked)
{
    use_grid(sd_pattern_parse(contexts[0], asked->text, asked->regions, &error), TEXT(""));
    sd_format_of_file(asked->text);
    sd_check_file_name(asked->text, &error);
    if (!asked->regions)
        return;
    size_t size = (size_t)sd_regions_size(asked->regions);
    uint8_t *row = malloc(size * size);
    bool plain;
    REQUIRE(row && sd_batch_read_row(asked->regions, asked->text, row, &plain, &error));
    free(row);
}

static void check_answer(const sd_grid *answer)
{
    if (answer)
        REQUIRE(sd_grid_is_solved(answer) && sd_grid_values(answer)[2] == 2);
    else
        check_refusal();
    sd_release(answer);
}

/* What another solver said, as text and then as numbers: bytes, or else 64-bit words. */
static void decode_answer(const request *asked)
{
    const sd_grid *grid = sd_grid_parse(contexts[0], TEXT("..2...1..1...4.."), NULL, NULL, &error);
    check_answer(sd_from_dimacs_text(grid, asked->text, &error));
    int64_t numbers[256];
    size_t width = asked->spare % 2 ? sizeof *numbers : 1, count = 0;
    for (; count < LENGTH(numbers) && (count + 1) * width <= asked->text.length; count++) {
        numbers[count] = (uint8_t)asked->text.chars[count] - '0';
        if (width > 1)
            memcpy(&numbers[count], asked->text.chars + count * width, width);
    }
    check_answer(sd_from_dimacs(grid, numbers, count, &error));
    check_answer(sd_from_exact_cover(grid, numbers, count, (int)(asked->spare / 2 % 2), &error));
    sd_release(grid);
}

static const sd_regions *take_regions(sd_string *input)
{
    size_t choice = take_choice(input, 32);
    static const char *const templates[] = {"9x9", "4x4", "6x6", "16x16", "diagonal", "jigsaw_9x9"};
    if (choice == 0 || choice > LENGTH(templates) + 5)
        return NULL;
    const sd_regions *regions =
        choice <= LENGTH(templates)
            ? sd_regions_template(contexts[0], TEXT(templates[choice - 1]), &error)
            : sd_regions_latin(contexts[0], (int64_t)(choice - LENGTH(templates)), &error);
    REQUIRE(regions);
    return regions;
}

static const sd_symbols *take_symbols(sd_string *input)
{
    static const char *const alphabets[] = {"abcd", "one two three four", "ABCDEFGHI",
                                            "0123456789ABCDEF", "\u03b1\u03b2x0"};
    size_t choice = take_choice(input, 32);
    if (choice == 0 || choice > LENGTH(alphabets))
        return NULL;
    const sd_symbols *symbols = sd_symbols_parse(contexts[0], TEXT(alphabets[choice - 1]), &error);
    REQUIRE(symbols);
    return symbols;
}

static sd_string take_format(sd_string *input)
{
    size_t choice = take_choice(input, 32);
    const char *name = choice > 0 ? sd_format_name(choice - 1) : NULL;
    return name ? TEXT(name) : TEXT("");
}

void try_input(sd_string input)
{
    static void (*const entries[])(const request *) = {
        parse_grid,    read_records,          parse_regions,
        parse_symbols, parse_pattern_and_row, decode_answer};
    size_t entry = take_choice(&input, LENGTH(entries));
    request asked;
    asked.regions = take_regions(&input);
    asked.symbols = take_symbols(&input);
    asked.format = take_format(&input);
    asked.spare = take_choice(&input, 256);
    asked.text = input;
    entries[entry](&asked);
    sd_release(asked.regions);
    sd_release(asked.symbols);
}
