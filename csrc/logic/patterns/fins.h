/* Fish with fins, in any units.
 *
 * Some base units each need the value, and as many cover units hold all their places for it, but
 * for the fins. A place in two bases counts as a fin too. Either a fin is true, or the bases supply
 * all the covers. So the value goes from the covers' other cells that see every fin. */
#ifndef SD_LOGIC_TECHNIQUES_FINS_H
#define SD_LOGIC_TECHNIQUES_FINS_H

#include "../finder.h"

enum { SD_LARGEST_FISH = 7 };

typedef struct {
    int value, size;
    int bases[SD_LARGEST_FISH], covers[SD_LARGEST_FISH];
} sd_fish;

/* Notes and ends the step, if it is worth proving. Smaller fish come first, then fewer fins. */
void sd_note_fish(sd_finder *finder, const sd_fish *fish);

#endif
