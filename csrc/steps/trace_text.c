/* A trace as people read it: the puzzle, the steps, the solutions and the verdict. */
#include "../base/string_view.h"
#include "../model/grid.h"
#include "dead_end.h"
#include "result_text.h"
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
static bool render_steps(const sd_renderer *renderer, const sd_trace *trace, sd_error *error)
{
    enum { DEEPEST_INDENT = 8 };
    sd_writer *out = renderer->out;
    int open_guesses = 0, width = digit_count(trace->length);
    if (trace->length > 0) {
        sd_write(out, "\n\n");
        sd_render(renderer, SD_SAY(steps_heading));
    }
    for (size_t i = 0; i < trace->length; i++) {
        const sd_step *step = sd_trace_step(trace, (int64_t)i, error);
        const sd_text *text = step ? sd_step_text_in(step, renderer->catalogue, error) : NULL;
        sd_release(step);
        if (!text)
            return false;
        int indent = 2 * (open_guesses < DEEPEST_INDENT ? open_guesses : DEEPEST_INDENT);
        sd_write_char(out, '\n');
        sd_write_repeated(out, ' ', width - digit_count(i + 1));
        sd_write_number(out, i + 1);
        sd_write(out, ". ");
        sd_write_repeated(out, ' ', indent);
        write_indented(out, sd_text_string(text), width + 2 + indent);
        sd_release(text);
        sd_step_kind kind = sd_trace_kind_at(trace, i);
        open_guesses += (kind == SD_GUESS) - (kind == SD_BACKTRACK);
    }
    return true;
}

/* Says why a puzzle has no solution, given the position that the steps ended in. */
static bool render_refutation(const sd_renderer *renderer, const sd_trace *trace,
                              const sd_grid *end, sd_error *error)
{
    const sd_context *context = trace->object.context;
    const sd_regions *regions = end->regions;
    sd_mask *candidates = sd_allocate(context, (size_t)regions->cell_count, sizeof(sd_mask), error);
    if (!candidates)
        return false;
    sd_grid_all_candidates(end, candidates);
    sd_dead_end dead_end = sd_find_dead_end(regions, end->values, candidates);
    sd_free(context, candidates);

    sd_write(renderer->out, "\n\n");
    if (!dead_end.found || sd_trace_open_guess(trace)) {
        sd_render(renderer, SD_SAY(other_guesses_fail));
    } else if (dead_end.cell >= 0) {
        sd_part cell = sd_cell_part(SD_CELL, regions->size, dead_end.cell, 0);
        SD_RENDER(renderer, SD_SAY(contradiction_in_cell),
                  sd_items_argument(SD_ARG(cell), &cell, 1));
    } else {
        sd_part both = {.value = (uint8_t)dead_end.value, .unit = (uint16_t)dead_end.unit};
        SD_RENDER(renderer, SD_SAY(contradiction_in_unit),
                  sd_items_argument(SD_ARG(value), &both, 1),
                  sd_items_argument(SD_ARG(unit), &both, 1));
    }
    return true;
}

/* Shows where the steps got to, if that is not a solution. */
static bool render_ending(const sd_renderer *renderer, const sd_trace *trace, sd_error *error)
{
    if (trace->result.solutions[0])
        return true;
    const sd_grid *end = sd_trace_grid_at(trace, (int64_t)trace->length, error);
    if (!end)
        return false;
    if (trace->length > 0) {
        sd_write(renderer->out, "\n\n");
        sd_render_grid(renderer, SD_SAY(reached_heading), end);
    }
    bool done = trace->result.status != SD_NONE || render_refutation(renderer, trace, end, error);
    sd_release(end);
    return done;
}

static void render_counts(const sd_renderer *renderer, const sd_trace *trace)
{
    sd_writer list = {.context = trace->object.context};
    sd_renderer aside = {&list, renderer->catalogue, renderer->grid};
    for (size_t i = 0; i < trace->tally_count; i++) {
        if (i > 0)
            sd_render(&aside, SD_SAY(list_comma));
        sd_render_about_technique(&aside, SD_SAY(step_count),
                                  sd_text_string(trace->tallies[i].technique),
                                  trace->tallies[i].uses);
    }
    renderer->out->failed |= list.failed;
    SD_RENDER(renderer, trace->length > 0 ? SD_SAY(step_counts) : SD_SAY(no_steps),
              sd_number_argument(SD_ARG(count), trace->length),
              sd_text_argument(SD_ARG(counts), sd_writer_string(&list)));
    sd_writer_discard(&list);
}

const sd_text *sd_trace_counts_in(const sd_trace *trace, const sd_catalogue *catalogue,
                                  sd_error *error)
{
    sd_writer out = {.context = trace->object.context};
    render_counts(&(sd_renderer){&out, catalogue, trace->result.puzzle}, trace);
    return sd_writer_finish(&out, error);
}

const sd_text *sd_trace_text_in(const sd_trace *trace, const sd_catalogue *catalogue,
                                sd_error *error)
{
    sd_writer out = {.context = trace->object.context};
    sd_renderer renderer = {&out, catalogue, trace->result.puzzle};
    sd_render_grid(&renderer, SD_SAY(puzzle_heading), trace->result.puzzle);
    if (!render_steps(&renderer, trace, error) || !render_ending(&renderer, trace, error)) {
        sd_writer_discard(&out);
        return NULL;
    }
    sd_render_solutions(&renderer, &trace->result);
    sd_write(&out, "\n\n");
    render_counts(&renderer, trace);
    sd_write_char(&out, '\n');
    sd_render_verdict(&renderer, &trace->result);
    return sd_writer_finish(&out, error);
}

const sd_text *sd_trace_format(const sd_trace *trace, sd_error *error)
{
    return sd_trace_text_in(trace, NULL, error);
}
