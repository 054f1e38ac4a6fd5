/* A symmetry's orbits. An orbit is a cell together with its images under the symmetry, such as two
 * opposite corners under a half turn. In a symmetric puzzle, all its cells hold clues or
 * none do. */
#ifndef SD_GENERATE_REQUEST_ORBITS_H
#define SD_GENERATE_REQUEST_ORBITS_H

#include "../../model/symmetry.h"
#include "../../base/arena.h"

/* How many orbits there are of each size, which is 1, 2, 4 or 8. */
typedef struct {
    int of_size[SD_MAX_ORBIT + 1];
} sd_orbit_tally;

typedef struct {
    int count;
    sd_orbit_tally tally;
    uint16_t *first; /* by orbit, with one more at the end: where it starts in `cells` */
    uint16_t *cells;
} sd_orbits;

/* Returns false for want of memory. */
bool sd_orbits_list(sd_orbits *orbits, sd_symmetry symmetry, int size, sd_arena *arena);

/* Whether some of the tallied orbits have exactly this many cells between them. */
bool sd_orbits_can_total(const sd_orbit_tally *tally, int total);

static inline const uint16_t *sd_orbit_cells(const sd_orbits *orbits, int orbit)
{
    return orbits->cells + orbits->first[orbit];
}

static inline int sd_orbit_size(const sd_orbits *orbits, int orbit)
{
    return orbits->first[orbit + 1] - orbits->first[orbit];
}

static inline bool sd_orbit_is_filled(const sd_orbits *orbits, int orbit, const uint8_t *values)
{
    return values[*sd_orbit_cells(orbits, orbit)] != 0;
}

#endif
