/* Intersections: where a unit shares two or more cells with another, as a box does with a row. */
#ifndef SD_LOGIC_PATTERNS_INTERSECTIONS_H
#define SD_LOGIC_PATTERNS_INTERSECTIONS_H

#include "../finder.h"

typedef struct sd_intersection {
    int other;           /* the other unit */
    sd_mask here, there; /* the shared cells, as positions in this unit and in the other */
} sd_intersection;

/* The unit's intersections. The list ends with one that has no cells, and is empty for want of
 * memory. It depends on the layout alone, so the finder keeps it from one position to the next. */
const sd_intersection *sd_intersections_of(sd_finder *finder, int unit);

/* For each unit, and each position in it: the positions that lie in some intersection with that
 * one. The finder keeps this too. NULL for want of memory. */
const sd_mask *sd_intersection_mates(sd_finder *finder);

#endif
