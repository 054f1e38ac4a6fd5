/* SadMan's .sdk: a [Puzzle] section, and perhaps the [State] and [PencilMarks] of a game. SudoCue's
 * .sdk has no sections, so it is an ordinary block under comments. */
#include "../formats.h"

static bool read_state_section(sd_reading *reading, sd_grid *draft)
{
    const sd_grid *state = sd_read_grid_alone(reading);
    bool follows = state && sd_draft_advance(draft, state);
    if (state && !follows)
        (void)sd_fail_reading(reading, "the [State] section lacks some of the [Puzzle]'s givens");
    sd_release(state);
    return follows;
}

/* Marks in only some of the empty cells are a player's jottings, which rule nothing out. */
static bool read_marks_section(sd_reading *reading, sd_grid *draft)
{
    int size = draft->regions->size;
    bool are_complete = true;
    for (int row = 0; row < size; row++) {
        sd_line line;
        do {
            if (!sd_take_line(&reading->lines, &line))
                return sd_refuse(reading->error, SD_ERROR_PARSE,
                                 "the [PencilMarks] section has %d rows of its %d", row, size);
        } while (line.text.length == 0);
        int commas = 0;
        bool sound = true;
        sd_mask marks[SD_MAX_SIZE] = {0};
        for (size_t i = 0; sound && i < line.text.length; i++) {
            char next = line.text.chars[i];
            if (next == ',' || next == ';')
                sound = ++commas < size;
            else if (next >= '1' && next <= '9' && next <= '0' + size)
                marks[commas] |= sd_value_bit(next - '0');
            else
                sound = next == ' ';
        }
        if (!sound || commas != size - 1)
            return sd_refuse(reading->error, SD_ERROR_PARSE,
                             "line %zu should be %d lists of pencil marks, with commas between",
                             line.number, size);
        for (int col = 0; col < size; col++) {
            are_complete &= marks[col] || !sd_grid_candidates(draft, row * size + col);
            sd_draft_mark(draft, row * size + col, marks[col]);
        }
    }
    if (!are_complete) {
        memset(draft->eliminated, 0, (size_t)draft->regions->cell_count * sizeof(sd_mask));
        reading->drops_text = true;
    }
    return true;
}

/* Up to the next section, comment or whole puzzle. */
static void skip_section(sd_reading *reading)
{
    sd_line line;
    reading->drops_text = true;
    for (sd_lines ahead = reading->lines;
         sd_take_filled_line(&ahead, &line) && !sd_is_section(&line, NULL) &&
         line.kind != SD_LINE_COMMENT && !sd_is_puzzle_line(reading, &line);)
        reading->lines = ahead;
}

/* After a fault the other sections are only skipped, so that they are not taken for puzzles. */
const sd_grid *sd_read_sdk(sd_reading *reading)
{
    sd_grid *draft = sd_draft_from(reading, sd_read_grid_alone(reading));
    bool sound = draft != NULL;
    for (;;) {
        if (!sound)
            skip_section(reading);
        sd_lines ahead = reading->lines;
        sd_line line;
        if (!sd_take_filled_line(&ahead, &line) || !sd_is_section(&line, NULL) ||
            sd_is_section(&line, "puzzle"))
            return sound ? sd_draft_finish(reading, draft) : sd_draft_abandon(draft);
        reading->lines = ahead;
        if (sound && sd_is_section(&line, "state"))
            sound = read_state_section(reading, draft);
        else if (sound && sd_is_section(&line, "pencilmarks"))
            sound = read_marks_section(reading, draft);
        else
            skip_section(reading);
    }
}

static void write_section(sd_writer *out, const char *heading, const uint8_t *values)
{
    sd_write(out, heading);
    for (int row = 0; row < 9; row++) {
        sd_write_digits(out, values + 9 * row, 9, '.');
        sd_write_char(out, '\n');
    }
}

/* A bare puzzle has no sections, so that both programs read it. */
void sd_write_sdk(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    bool has_marks = sd_grid_has_eliminations(grid), in_play = has_marks || sd_has_entries(grid);
    sd_write(out, index > 0 ? "\n" : "");
    write_section(out, in_play ? "[Puzzle]\n" : "", grid->givens);
    if (in_play)
        write_section(out, "[State]\n", grid->values);
    for (int cell = 0; has_marks && cell < 81; cell++) {
        sd_write(out, cell == 0 ? "[PencilMarks]\n" : "");
        sd_write_candidates(out, sd_grid_candidates(grid, cell));
        sd_write_char(out, cell % 9 == 8 ? '\n' : ',');
    }
}
