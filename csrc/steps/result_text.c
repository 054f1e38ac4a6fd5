/* A result as people read it: the puzzle, the solutions and the verdict. */
#include "result_text.h"

#include "../formats/formats.h"
#include "../formats/grid_text.h"
#include "parts.h"

void sd_render_grid(const sd_renderer *renderer, sd_entry heading, const sd_grid *grid)
{
    sd_render(renderer, heading);
    sd_write_char(renderer->out, '\n');
    sd_draw_grid(renderer->out, grid);
}

static void render_differences(const sd_renderer *renderer, const sd_grid *first,
                               const sd_grid *second)
{
    enum { MOST_NAMED = 8 };
    sd_part named[MOST_NAMED];
    size_t count = 0, unnamed = 0;
    for (int cell = 0; cell < first->regions->cell_count; cell++) {
        if (first->values[cell] == second->values[cell])
            continue;
        if (count < MOST_NAMED)
            named[count++] = sd_cell_part(SD_CELL, first->regions->size, cell, 0);
        else
            unnamed++;
    }
    /* The cells are the solutions', which a caller may have paired with any puzzle. */
    sd_renderer in_solution = {renderer->out, renderer->catalogue, first};
    SD_RENDER(
        &in_solution, unnamed > 0 ? SD_SAY(solutions_differ_widely) : SD_SAY(solutions_differ),
        sd_items_argument(SD_ARG(cells), named, count), sd_number_argument(SD_ARG(count), unnamed));
}

void sd_render_solutions(const sd_renderer *renderer, const sd_result *result)
{
    if (!result->solutions[0])
        return;
    sd_write(renderer->out, "\n\n");
    sd_render_grid(renderer,
                   result->status == SD_UNIQUE ? SD_SAY(only_solution_heading)
                                               : SD_SAY(first_solution_heading),
                   result->solutions[0]);
    if (!result->solutions[1])
        return;
    sd_write(renderer->out, "\n\n");
    sd_render_grid(renderer, SD_SAY(second_solution_heading), result->solutions[1]);
    sd_write(renderer->out, "\n\n");
    render_differences(renderer, result->solutions[0], result->solutions[1]);
}

void sd_render_verdict(const sd_renderer *renderer, const sd_result *result)
{
    static const sd_entry verdicts[] = {
        [SD_LIMIT] = SD_SAY(verdict_limit),           [SD_NONE] = SD_SAY(verdict_none),
        [SD_UNIQUE] = SD_SAY(verdict_unique),         [SD_MULTIPLE] = SD_SAY(verdict_multiple),
        [SD_UNVERIFIED] = SD_SAY(verdict_unverified), [SD_STUCK] = SD_SAY(verdict_stuck),
    };
    /* What holds after a player's moves need not hold for the givens. */
    bool in_play = sd_has_entries(result->puzzle) || sd_grid_has_eliminations(result->puzzle);
    if (in_play && result->status == SD_NONE)
        sd_render(renderer, SD_SAY(verdict_position_none));
    else if (in_play && result->status == SD_UNIQUE)
        sd_render(renderer, SD_SAY(verdict_position_unique));
    else
        sd_render(renderer, verdicts[result->status]);
}

const sd_text *sd_result_verdict_in(const sd_result *result, const sd_catalogue *catalogue,
                                    sd_error *error)
{
    sd_writer out = {.context = result->puzzle->object.context};
    sd_render_verdict(&(sd_renderer){&out, catalogue, result->puzzle}, result);
    return sd_writer_finish(&out, error);
}

const sd_text *sd_result_text_in(const sd_result *result, const sd_catalogue *catalogue,
                                 sd_error *error)
{
    sd_writer out = {.context = result->puzzle->object.context};
    sd_renderer renderer = {&out, catalogue, result->puzzle};
    sd_render_grid(&renderer, SD_SAY(puzzle_heading), result->puzzle);
    sd_render_solutions(&renderer, result);
    sd_write(&out, "\n\n");
    sd_render_verdict(&renderer, result);
    return sd_writer_finish(&out, error);
}

const sd_text *sd_result_format(const sd_result *result, sd_error *error)
{
    return sd_result_text_in(result, NULL, error);
}
