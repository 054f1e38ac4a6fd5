/* What messages call cells and units. */
#include "layout.h"

#include <stdio.h>

const char *sd_unit_kind_name(sd_unit_kind kind)
{
    static const char *const names[] = {"row", "column", "region", "extra"};
    return names[kind];
}

const char *sd_unit_noun(const sd_regions *regions, int unit)
{
    sd_unit_kind kind = sd_regions_unit(regions, unit).kind;
    if (kind == SD_REGION && regions->box_height > 0)
        return "box";
    return kind == SD_EXTRA ? "extra unit" : sd_unit_kind_name(kind);
}

sd_name sd_unit_name(const sd_regions *regions, int unit)
{
    sd_name name;
    snprintf(name.chars, sizeof name.chars, "%s %d", sd_unit_noun(regions, unit),
             sd_regions_unit(regions, unit).index + 1);
    return name;
}

sd_name sd_cell_name(int size, int cell)
{
    sd_name name;
    snprintf(name.chars, sizeof name.chars, "r%dc%d", cell / size + 1, cell % size + 1);
    return name;
}
