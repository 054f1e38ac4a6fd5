/* Where a unit shares two or more cells with another. */
#ifndef SD_LOGIC_PATTERNS_INTERSECTIONS_H
#define SD_LOGIC_PATTERNS_INTERSECTIONS_H

#include "../finder.h"

typedef struct sd_intersection {
    int other;
    sd_mask here, there; /* the shared cells, as positions in this unit and in the other */
} sd_intersection;

/* The unit's intersections, ending with one that has no cells. They last as long as the finder. */
const sd_intersection *sd_intersections_of(sd_finder *finder, int unit);

#endif
