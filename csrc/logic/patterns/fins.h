/* The conclusion of a fish that may have fins, in units of any kind.
 *
 * Each of N base units needs the value. N cover units hold all the bases' places for it, except for
 * some places called fins. If no fin is true, the bases put N copies of the value in the covers,
 * which is all that those can hold. So a cell of a cover that is in no base, and that sees every
 * fin, cannot take the value either way.
 *
 * A place that lies in two bases would serve both with one copy, so it counts as a fin too. */
#ifndef SD_LOGIC_PATTERNS_FINS_H
#define SD_LOGIC_PATTERNS_FINS_H

#include "../finder.h"

enum { SD_LARGEST_FISH = 7 };

typedef struct {
    int value, size;
    int bases[SD_LARGEST_FISH], covers[SD_LARGEST_FISH]; /* units */
} sd_fish;

/* Smaller fish come first, and then those with fewer fins. */
static inline uint32_t sd_fish_cost(int size, int fin_count)
{
    return (uint32_t)(SD_MAX_CELLS * size + fin_count);
}

/* Notes and ends the step, if it has victims and is worth proving. */
void sd_note_fish(sd_finder *finder, const sd_fish *fish);

#endif
