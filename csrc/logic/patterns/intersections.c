#include "intersections.h"

#include <string.h>

static const sd_intersection *list_intersections(sd_finder *finder, int unit)
{
    const sd_regions *regions = finder->board->regions;
    sd_intersection all[SD_MAX_UNITS + 1], *kept;
    memset(all, 0, (size_t)regions->unit_count * sizeof *all);
    for (int position = 0; position < regions->size; position++) {
        SD_EACH_MEMBERSHIP (in, regions, sd_unit_cells(regions, unit)[position]) {
            all[in->unit].here |= sd_bit(position);
            all[in->unit].there |= sd_bit(in->position);
        }
    }
    /* `all` is by unit so far. Move the real intersections to its front. */
    size_t count = 0;
    for (int other = 0; other < regions->unit_count; other++)
        if (other != unit && sd_has_several(all[other].here))
            all[count++] = (sd_intersection){
                .other = other, .here = all[other].here, .there = all[other].there};
    all[count++] = (sd_intersection){0};
    return SD_TAKE(&finder->lasting, kept, count) ? memcpy(kept, all, count * sizeof *all) : NULL;
}

const sd_intersection *sd_intersections_of(sd_finder *finder, int unit)
{
    static const sd_intersection none = {0};
    if (!finder->intersections)
        finder->intersections = sd_arena_zeros(
            &finder->lasting, (size_t)finder->board->regions->unit_count, sizeof(void *));
    if (finder->intersections && !finder->intersections[unit])
        finder->intersections[unit] = list_intersections(finder, unit);
    finder->arena.failed |= finder->lasting.failed;
    return !finder->intersections || finder->lasting.failed ? &none : finder->intersections[unit];
}

const sd_mask *sd_intersection_mates(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    if (finder->mates)
        return finder->mates;
    sd_mask *mates = sd_arena_zeros(&finder->lasting, (size_t)(regions->unit_count * regions->size),
                                    sizeof *mates);
    for (int unit = 0; mates && unit < regions->unit_count; unit++)
        for (const sd_intersection *shared = sd_intersections_of(finder, unit); shared->here;
             shared++)
            SD_EACH_BIT (position, shared->here)
                mates[unit * regions->size + position] |= shared->here;
    return finder->mates = finder->lasting.failed ? NULL : mates;
}
