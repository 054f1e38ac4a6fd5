/* Carrying out a step on a grid. */
#include "../base/error.h"
#include "../model/grid.h"
#include "parts.h"
#include "step.h"

void sd_grid_change(sd_grid *grid, const sd_part *part)
{
    int cell = sd_part_cell(part, grid->regions->size);
    if (grid->givens[cell])
        return;
    if (part->role == SD_PLACEMENT)
        grid->values[cell] = part->value;
    else if (part->role == SD_RETRACTION)
        grid->values[cell] = 0;
    else if (part->role == SD_ELIMINATION)
        grid->eliminated[cell] |= sd_value_bit(part->value);
    else if (part->role == SD_RESTORATION)
        grid->eliminated[cell] &= ~sd_value_bit(part->value);
}

/* A step may be applied to any position of the puzzle that it was found in, but to no other puzzle.
 */
static bool check_same_puzzle(const sd_grid *grid, const sd_grid *found_in, sd_error *error)
{
    if (!sd_regions_equal(grid->regions, found_in->regions))
        return sd_refuse(error, SD_ERROR_MOVE, "the step was found on another layout");
    for (int cell = 0; cell < grid->regions->cell_count; cell++)
        if (found_in->givens[cell] && found_in->givens[cell] != grid->values[cell])
            return sd_refuse(error, SD_ERROR_MOVE,
                             "the step was found in another puzzle, where %s is %s",
                             sd_cell_name(grid->regions->size, cell).chars,
                             sd_grid_symbol(found_in, found_in->givens[cell]));
    return true;
}

static bool change_checked(sd_grid *grid, const sd_part *part, sd_error *error)
{
    int size = grid->regions->size, cell = sd_part_cell(part, size);
    if (!sd_part_fits(part, grid->regions))
        return sd_refuse(error, SD_ERROR_MOVE,
                         "the step names value %d in r%dc%d, outside a %dx%d grid", part->value,
                         part->row + 1, part->col + 1, size, size);
    bool holds_it = grid->values[cell] == part->value;
    const char *fault = NULL;
    if (part->role == SD_PLACEMENT && !holds_it &&
        !(sd_grid_candidates(grid, cell) & sd_value_bit(part->value)))
        fault = "places";
    else if (part->role == SD_ELIMINATION && holds_it)
        fault = "eliminates";
    else if (part->role == SD_RETRACTION &&
             (grid->givens[cell] || (grid->values[cell] && !holds_it)))
        fault = "takes back";
    if (fault) {
        sd_set_error(error, SD_ERROR_MOVE, "the step %s %s in %s, which this grid does not allow",
                     fault, sd_grid_symbol(grid, part->value), sd_cell_name(size, cell).chars);
        sd_error_mark(error, part->row, part->col);
        return false;
    }
    sd_grid_change(grid, part);
    return true;
}

const sd_grid *sd_grid_apply(const sd_grid *grid, const sd_step *step, sd_error *error)
{
    /* A backtrack undoes before it eliminates. */
    static const sd_role order[] = {SD_RETRACTION, SD_RESTORATION, SD_ELIMINATION, SD_PLACEMENT};
    const sd_record *record = &step->record;
    if (step->grid && !check_same_puzzle(grid, step->grid, error))
        return NULL;
    sd_grid *changed = sd_grid_copy(grid, true, error);
    for (size_t turn = 0; changed && turn < SD_LENGTH(order); turn++) {
        for (size_t i = 0; i < record->part_count; i++) {
            if (record->parts[i].role == order[turn] &&
                !change_checked(changed, &record->parts[i], error)) {
                sd_release(changed);
                return NULL;
            }
        }
    }
    if (changed)
        sd_grid_trim_eliminations(changed);
    return changed;
}
