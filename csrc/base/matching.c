#include "matching.h"

#include "bits.h"

#include <string.h>

/* Matches the row with a free column. If it accepts none, it takes a column from a row that can be
 * matched again in the same way. The recursion is at most 64 deep. */
static bool match_row(const uint64_t *accepts, int row, uint64_t *visited, sd_matching *matching)
{
    uint64_t vacant = accepts[row] & ~matching->columns;
    int column = vacant ? sd_lowest_bit(vacant) : -1;
    while (column < 0) {
        uint64_t untried = accepts[row] & ~*visited;
        if (!untried)
            return false;
        int wanted = sd_lowest_bit(untried);
        *visited |= sd_bit(wanted);
        if (match_row(accepts, matching->row_of[wanted], visited, matching))
            column = wanted;
    }
    matching->column_of[row] = (int8_t)column;
    matching->row_of[column] = (int8_t)row;
    matching->rows |= sd_bit(row);
    matching->columns |= sd_bit(column);
    return true;
}

void sd_match(const uint64_t *accepts, uint64_t rows, sd_matching *matching)
{
    memset(matching, -1, sizeof *matching);
    matching->rows = matching->columns = 0;
    while (rows) {
        uint64_t visited = 0;
        match_row(accepts, sd_take_bit(&rows), &visited, matching);
    }
}
