#include "orbits.h"

bool sd_orbits_list(sd_orbits *orbits, sd_symmetry symmetry, int size, sd_arena *arena)
{
    size_t cell_count = (size_t)size * (size_t)size;
    *orbits = (sd_orbits){0};
    SD_TAKE(arena, orbits->first, cell_count + 1);
    SD_TAKE(arena, orbits->cells, cell_count);
    if (arena->failed)
        return false;
    int listed = orbits->first[0] = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int images[SD_MAX_ORBIT], count = sd_symmetry_orbit(symmetry, size, cell, images);
        /* An orbit is listed only when its lowest cell comes up. */
        bool leads = true;
        for (int i = 1; i < count; i++)
            leads &= images[i] > cell;
        if (!leads)
            continue;
        for (int i = 0; i < count; i++)
            orbits->cells[listed++] = (uint16_t)images[i];
        orbits->first[++orbits->count] = (uint16_t)listed;
        orbits->tally.of_size[count]++;
    }
    return true;
}

/* This is making change with coins of 8, 4, 2 and 1. Each size divides the larger ones, so it is
 * always right to take as many of the largest as will fit. */
bool sd_orbits_can_total(const sd_orbit_tally *tally, int total)
{
    for (int shift = 3; shift >= 0; shift--) {
        /* For orbits of 1 << shift cells. Shifts are much quicker than division. */
        int wanted = total >> shift, there = tally->of_size[1 << shift];
        total -= (wanted < there ? wanted : there) << shift;
    }
    return total == 0;
}
