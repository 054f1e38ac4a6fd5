/* Simple Sudoku's .ss: a block in a frame with starred corners, and then the player's moves.
 *
 *     I012      enters 2 in cell 01, counted from 0
 *     E05001    eliminates 1 from cell 05
 *
 * A copy from its clipboard has no moves, but the entries and the candidates as further blocks. */
#include "../formats.h"

static bool is_ss_move(sd_string text, char *kind, int *number)
{
    *kind = text.length > 0 ? sd_lower_case(*text.chars) : 0;
    return ((*kind == 'i' && text.length == 4) || (*kind == 'e' && text.length == 6)) &&
           sd_string_number(sd_string_after(text, 1), number);
}

static bool play_ss_move(sd_reading *reading, sd_grid *draft, const sd_line *line, char kind,
                         int number)
{
    int scale = kind == 'i' ? 10 : 1000, cell = number / scale, value = number % scale;
    if (cell > 80 || value > 9 || (value == 0 && kind == 'e') || draft->givens[cell])
        return sd_refuse(reading->error, SD_ERROR_PARSE,
                         "line %zu has the move %s, which names no open cell and value",
                         line->number, sd_quote(line->text).chars);
    if (kind == 'i')
        draft->values[cell] = (uint8_t)value;
    else
        draft->eliminated[cell] |= sd_value_bit(value);
    return true;
}

/* The draft may be NULL, after a fault. Its moves are then only skipped. */
static bool read_ss_moves(sd_reading *reading, sd_grid *draft)
{
    bool sound = draft != NULL;
    sd_line line;
    char kind;
    int number;
    for (sd_lines ahead = reading->lines;
         sd_take_filled_line(&ahead, &line) && is_ss_move(line.text, &kind, &number);) {
        reading->lines = ahead;
        sound = sound && play_ss_move(reading, draft, &line, kind, number);
    }
    return sound;
}

bool sd_is_starred_rule(const sd_line *line)
{
    return line->kind == SD_LINE_RULE &&
           sd_string_skip(&(sd_string){line->text.chars, line->text.length}, "*-");
}

/* A block that is no later state of this puzzle is left to be the next record. */
static bool read_ss_states(sd_reading *reading, sd_grid *draft)
{
    for (int i = 0; i < 2; i++) {
        sd_error error;
        sd_reading trial = *reading;
        trial.error = &error;
        sd_lines ahead = reading->lines;
        sd_line line;
        if (!sd_take_filled_line(&ahead, &line) || !sd_is_starred_rule(&line))
            return true;
        const sd_grid *state = sd_read_grid_alone(&trial);
        if (!state && error.code == SD_ERROR_MEMORY)
            return sd_fail_memory(reading->error) != NULL;
        bool follows = state && sd_draft_advance(draft, state);
        sd_release(state);
        if (!follows)
            return true;
        reading->lines = trial.lines;
    }
    return true;
}

const sd_grid *sd_read_ss_progress(sd_reading *reading, bool is_starred, const sd_grid *grid)
{
    if (grid && (grid->regions->size != 9 || grid->symbols))
        return grid;
    sd_grid *draft = sd_draft_from(reading, grid);
    if (!read_ss_moves(reading, draft) || (is_starred && !read_ss_states(reading, draft)))
        return sd_draft_abandon(draft);
    return sd_draft_finish(reading, draft);
}

static void write_ss_move(sd_writer *out, char kind, int cell, const char *padding, int value)
{
    sd_write_char(out, kind);
    sd_write(out, cell < 10 ? "0" : "");
    sd_write_number(out, (uint64_t)cell);
    sd_write(out, padding);
    sd_write_number(out, (uint64_t)value);
    sd_write_char(out, '\n');
}

void sd_write_ss(sd_writer *out, const sd_grid *grid, uint64_t index)
{
    /* The title keeps a later puzzle from being read as a state of the one before. */
    if (index > 0) {
        sd_write(out, "\nPuzzle ");
        sd_write_number(out, index + 1);
        sd_write_char(out, '\n');
    }
    sd_write(out, " *-----------*\n");
    for (int cell = 0; cell < 81; cell += 3) {
        sd_write(out, cell == 27 || cell == 54 ? " |---+---+---|\n" : "");
        sd_write(out, cell % 9 == 0 ? " |" : "");
        sd_write_digits(out, grid->givens + cell, 3, '.');
        sd_write(out, cell % 9 == 6 ? "|\n" : "|");
    }
    sd_write(out, " *-----------*\n");
    sd_write(out, sd_has_entries(grid) || grid->eliminated ? "\n" : "");
    for (int cell = 0; cell < 81; cell++)
        if (grid->values[cell] != grid->givens[cell])
            write_ss_move(out, 'I', cell, "", grid->values[cell]);
    for (int cell = 0; cell < 81; cell++)
        for (sd_mask gone = sd_grid_eliminated(grid, cell); gone;)
            write_ss_move(out, 'E', cell, "00", sd_take_bit(&gone) + 1);
}
