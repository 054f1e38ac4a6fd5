/* Where a unit shares two or more cells with another. */
#ifndef SD_LOGIC_CROSSINGS_H
#define SD_LOGIC_CROSSINGS_H

#include "../finder.h"

typedef struct sd_crossing {
    int other;
    sd_mask here, there; /* the shared cells, as positions in this unit and in the other */
} sd_crossing;

/* The unit's crossings, ending with one that has no cells. They last as long as the finder. */
const sd_crossing *sd_crossings_of(sd_finder *finder, int unit);

#endif
