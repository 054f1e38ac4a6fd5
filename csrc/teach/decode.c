/* Another solver's answer, turned back into a grid. It is refused unless it solves the puzzle. */
#include "../base/error.h"
#include "../base/string_view.h"
#include "exact_cover.h"

#include <inttypes.h>

typedef struct {
    const sd_grid *grid;
    uint8_t values[SD_MAX_CELLS];
} foreign_answer;

static bool blame_answer_cell(const foreign_answer *answer, int cell, sd_error *error)
{
    int size = answer->grid->regions->size;
    sd_error_mark(error, cell / size, cell % size);
    return false;
}

static bool enter_in_answer(foreign_answer *answer, sd_assignment entry, sd_error *error)
{
    const sd_grid *grid = answer->grid;
    int earlier = answer->values[entry.cell];
    sd_name place = sd_cell_name(grid->regions->size, entry.cell);
    const char *symbol = sd_grid_symbol(grid, entry.value);
    answer->values[entry.cell] = (uint8_t)entry.value;
    if (earlier && earlier != entry.value)
        sd_set_error(error, SD_ERROR_PARSE, "the answer puts both %s and %s in %s",
                     sd_grid_symbol(grid, earlier), symbol, place.chars);
    else if (!(sd_grid_options(grid, entry.cell) & sd_value_bit(entry.value)))
        sd_set_error(error, SD_ERROR_CONFLICT, "the answer puts %s in %s, which the grid rules out",
                     symbol, place.chars);
    else
        return true;
    return blame_answer_cell(answer, entry.cell, error);
}

static const sd_grid *finish_answer(const foreign_answer *answer, sd_error *error)
{
    const sd_regions *regions = answer->grid->regions;
    for (int cell = 0; cell < regions->cell_count; cell++)
        if (!answer->values[cell]) {
            sd_set_error(error, SD_ERROR_PARSE, "the answer puts no value in %s",
                         sd_cell_name(regions->size, cell).chars);
            blame_answer_cell(answer, cell, error);
            return NULL;
        }
    const sd_grid *solution = sd_grid_solved(answer->grid, answer->values, error);
    if (!solution || sd_grid_check_clashes(solution, error))
        return solution;
    sd_release(solution);
    return NULL;
}

static bool enter_literal(foreign_answer *answer, int64_t literal, sd_error *error)
{
    const sd_regions *regions = answer->grid->regions;
    return literal < 1 || literal > (int64_t)regions->cell_count * regions->size ||
           enter_in_answer(answer, sd_numbered_assignment(regions, (int)literal - 1), error);
}

const sd_grid *sd_from_dimacs(const sd_grid *grid, const int64_t *literals, size_t count,
                              sd_error *error)
{
    foreign_answer answer = {grid, {0}};
    for (size_t i = 0; i < count; i++)
        if (!enter_literal(&answer, literals[i], error))
            return NULL;
    return finish_answer(&answer, error);
}

static sd_string cut_solver_word(sd_string *line)
{
    *line = sd_string_trim(*line);
    sd_string word = {line->chars, 0};
    while (word.length < line->length && line->chars[word.length] != ' ' &&
           line->chars[word.length] != '\t')
        word.length++;
    *line = sd_string_after(*line, word.length);
    return word;
}

static bool enter_solver_line(foreign_answer *answer, sd_string line, size_t number,
                              sd_error *error)
{
    sd_string word = cut_solver_word(&line);
    if (sd_string_is(word, "c"))
        return true;
    if (sd_string_is(word, "s") || sd_string_is(word, "v"))
        word = cut_solver_word(&line);
    if (sd_string_is(word, "UNSAT") || sd_string_is(word, "UNSATISFIABLE"))
        return sd_refuse(error, SD_ERROR_IMPROPER, "the solver found that there is no solution");
    if (sd_string_is(word, "SAT") || sd_string_is(word, "SATISFIABLE"))
        word = cut_solver_word(&line);
    for (; word.length > 0; word = cut_solver_word(&line)) {
        sd_string digits = word;
        bool is_false = sd_string_skip(&digits, "-");
        int variable;
        if (!sd_string_number(digits, &variable))
            return sd_refuse(error, SD_ERROR_PARSE, "%s on line %zu of the model is not a literal",
                             sd_quote(word).chars, number);
        if (!is_false && !enter_literal(answer, variable, error))
            return false;
    }
    return true;
}

const sd_grid *sd_from_dimacs_text(const sd_grid *grid, sd_string output, sd_error *error)
{
    foreign_answer answer = {grid, {0}};
    for (size_t number = 1; output.length > 0; number++)
        if (!enter_solver_line(&answer, sd_string_cut(&output, '\n'), number, error))
            return NULL;
    return finish_answer(&answer, error);
}

/* The candidate of a row of the matrix. `ends` has the number of rows up to and with each cell. */
static sd_assignment candidate_of_row(const sd_grid *grid, const int *ends, int row)
{
    int low = 0, high = grid->regions->cell_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (ends[middle] > row)
            high = middle;
        else
            low = middle + 1;
    }
    int rank = row - (low > 0 ? ends[low - 1] : 0);
    return (sd_assignment){low, sd_nth_bit(sd_grid_options(grid, low), rank) + 1};
}

const sd_grid *sd_from_exact_cover(const sd_grid *grid, const int64_t *rows, size_t count,
                                   int first, sd_error *error)
{
    foreign_answer answer = {grid, {0}};
    if (!sd_check_exact_cover(grid->regions, error))
        return NULL;
    int ends[SD_MAX_CELLS] = {0}, total = 0;
    for (int cell = 0; cell < grid->regions->cell_count; cell++)
        ends[cell] = total += sd_count_bits(sd_grid_options(grid, cell));
    for (size_t i = 0; i < count; i++) {
        if (rows[i] < first || rows[i] - first >= total)
            return sd_fail(error, SD_ERROR_PARSE,
                           "the cover names row %" PRId64 ", but the matrix has rows %d to %d",
                           rows[i], first, first + total - 1);
        if (!enter_in_answer(&answer, candidate_of_row(grid, ends, (int)(rows[i] - first)), error))
            return NULL;
    }
    return finish_answer(&answer, error);
}
