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

static bool is_single_at(const sd_trace *trace, size_t index)
{
    const sd_trace_entry *entry = &trace->entries[index];
    sd_string technique = sd_text_string(trace->tallies[entry->tally].technique);
    return !entry->has_text &&
           (sd_string_is(technique, "hidden_single") || sd_string_is(technique, "naked_single"));
}

/* The number of singles in a row, from this step on. */
static size_t singles_from(const sd_trace *trace, size_t first)
{
    size_t end = first;
    while (end < trace->length && is_single_at(trace, end))
        end++;
    return end - first;
}

static void render_singles(const sd_renderer *renderer, const sd_trace *trace, size_t first,
                           size_t count)
{
    sd_parts placements = {.context = trace->object.context};
    size_t start = first > 0 ? trace->entries[first - 1].parts_end : 0;
    for (size_t i = start; i < trace->entries[first + count - 1].parts_end; i++)
        if (trace->parts.items[i].role == SD_PLACEMENT)
            sd_parts_add(&placements, trace->parts.items[i]);
    renderer->out->failed |= placements.failed;
    if (!placements.failed)
        SD_RENDER(renderer, SD_SAY(run_of_singles), sd_number_argument(SD_ARG(count), count),
                  sd_items_argument(SD_ARG(on), placements.items, placements.count));
    sd_free(placements.context, placements.items);
}

static bool render_step(const sd_renderer *renderer, const sd_trace *trace, size_t index,
                        int indent, sd_error *error)
{
    const sd_step *step = sd_trace_step(trace, (int64_t)index, error);
    const sd_text *text = step ? sd_step_text_in(step, renderer->catalogue, error) : NULL;
    sd_release(step);
    if (!text)
        return false;
    write_indented(renderer->out, sd_text_string(text), indent);
    sd_release(text);
    return true;
}

/* A run of singles takes one line, unless the trace has nothing else to explain.
 * Steps that rest on a guess are indented, up to a depth that still leaves room to read. */
static bool render_steps(const sd_renderer *renderer, const sd_trace *trace, sd_error *error)
{
    enum { DEEPEST_INDENT = 8 };
    sd_writer *out = renderer->out;
    int open_guesses = 0, width = digit_count(trace->length);
    if (trace->length > 0) {
        sd_write(out, "\n\n");
        sd_render(renderer, SD_SAY(steps_heading));
    }
    bool folds = singles_from(trace, 0) < trace->length;
    for (size_t i = 0; i < trace->length; i++) {
        size_t singles = folds ? singles_from(trace, i) : 0;
        int indent = 2 * (open_guesses < DEEPEST_INDENT ? open_guesses : DEEPEST_INDENT);
        sd_write_char(out, '\n');
        sd_write_repeated(out, ' ', width - digit_count(i + 1));
        sd_write_number(out, i + 1);
        if (singles > 1) {
            sd_write_char(out, '-');
            sd_write_number(out, i + singles);
        }
        sd_write(out, ". ");
        int overhang = singles > 1 ? 1 + digit_count(i + singles) : 0;
        sd_write_repeated(out, ' ', indent > overhang ? indent - overhang : 0);
        if (singles > 1) {
            render_singles(renderer, trace, i, singles);
            i += singles - 1;
        } else if (!render_step(renderer, trace, i, width + 2 + indent, error)) {
            return false;
        }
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
