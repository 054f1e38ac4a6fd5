/* A trace as people read it: the puzzle, the steps, the solutions and the verdict. */
#include "../base/string_view.h"
#include "../formats/grid_text.h"
#include "../wording/sentence.h"
#include "trace.h"

static int digit_count(size_t number)
{
    return number < 10 ? 1 : 1 + digit_count(number / 10);
}

static void write_indented(sd_writer *out, sd_string text, int indent)
{
    sd_write_string(out, sd_string_cut(&text, '\n'));
    while (text.length > 0) {
        sd_write_char(out, '\n');
        sd_write_repeated(out, ' ', indent);
        sd_write_string(out, sd_string_cut(&text, '\n'));
    }
}

/* Steps that rest on a guess are indented, up to a depth that still leaves room to read. */
static bool write_steps(sd_writer *out, const sd_trace *trace, sd_error *error)
{
    enum { DEEPEST_INDENT = 8 };
    int depth = 0;
    if (trace->length > 0)
        sd_write(out, "\n\nSteps:");
    for (size_t i = 0; i < trace->length; i++) {
        const sd_step *step = sd_trace_step(trace, (int64_t)i, error);
        if (!step)
            return false;
        sd_write_char(out, '\n');
        sd_write_repeated(out, ' ', digit_count(trace->length) - digit_count(i + 1));
        sd_write_number(out, i + 1);
        sd_write(out, ". ");
        int indent = 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT);
        sd_write_repeated(out, ' ', indent);
        write_indented(out, step->record.text, digit_count(trace->length) + 2 + indent);
        const sd_table_row *row = sd_table_find(step->record.technique);
        depth += (row == &sd_guess_row) - (row == &sd_backtrack_row);
        sd_release(step);
    }
    return true;
}

static bool write_contradiction(sd_writer *out, const sd_trace *trace, const sd_grid *end,
                                sd_error *error)
{
    sd_board *board = sd_board_new(end, error);
    if (!board)
        return false;
    if (board->dead && !sd_trace_open_guess(trace)) {
        sd_write(out, "\n\nContradiction: ");
        sd_write_dead_end(out, end, sd_board_dead_end(board));
        sd_write_char(out, '.');
    } else {
        sd_write(out,
                 "\n\nThe steps stop here. A full search shows that every other guess fails too.");
    }
    sd_free(trace->object.context, board);
    return true;
}

/* Where the steps got to, if that is not a solution. */
static bool write_ending(sd_writer *out, const sd_trace *trace, sd_error *error)
{
    if (trace->result.solutions[0])
        return true;
    const sd_grid *end = sd_trace_grid_at(trace, (int64_t)trace->length, error);
    if (!end)
        return false;
    if (trace->length > 0) {
        sd_write(out, "\n\nReached:\n");
        sd_draw_grid(out, end);
    }
    bool written = trace->result.status != SD_NONE || write_contradiction(out, trace, end, error);
    sd_release(end);
    return written;
}

static void write_tallies(sd_writer *out, const sd_trace *trace)
{
    sd_write_count(out, trace->length, "step", "steps");
    for (size_t i = 0; i < trace->tally_count; i++) {
        const sd_trace_tally_row *tally = &trace->tallies[i];
        sd_write(out, i == 0 ? ": " : ", ");
        sd_write(out, tally->row ? tally->row->about.name : sd_text_string(tally->technique).chars);
        sd_write(out, " (");
        sd_write_number(out, tally->uses);
        sd_write_char(out, ')');
    }
    sd_write_char(out, '.');
}

const sd_text *sd_trace_format(const sd_trace *trace, sd_error *error)
{
    sd_writer out = {.context = trace->object.context};
    sd_write(&out, "Puzzle:\n");
    sd_draw_grid(&out, trace->result.puzzle);
    if (!write_steps(&out, trace, error) || !write_ending(&out, trace, error)) {
        sd_writer_discard(&out);
        return NULL;
    }
    sd_draw_solutions(&out, &trace->result);
    sd_write(&out, "\n\n");
    write_tallies(&out, trace);
    sd_write_char(&out, '\n');
    sd_write(&out, sd_verdict_sentence(&trace->result));
    return sd_writer_finish(&out, error);
}
