/* A growing list of a step's parts. If it runs out of memory it sets `failed` and drops the part,
 * so a caller can add many parts and check only once. */
#ifndef SD_STEPS_PARTS_H
#define SD_STEPS_PARTS_H

#include "../base/context.h"

/* Start one as {.context = context}, and free its `items`. */
typedef struct {
    const sd_context *context;
    sd_part *items;
    size_t count, capacity;
    bool failed;
} sd_parts;

bool sd_parts_grow(sd_parts *parts);
void sd_parts_add_all(sd_parts *parts, const sd_part *items, size_t count);

static inline void sd_parts_add(sd_parts *parts, sd_part part)
{
    if (parts->count < parts->capacity || sd_parts_grow(parts))
        parts->items[parts->count++] = part;
}

static inline sd_part sd_cell_part(sd_role role, int size, int cell, int value)
{
    return (sd_part){(uint8_t)role, (uint8_t)(cell / size), (uint8_t)(cell % size), (uint8_t)value,
                     0};
}

static inline sd_part sd_unit_part(int unit)
{
    return (sd_part){.role = SD_UNIT, .unit = (uint16_t)unit};
}

static inline sd_part sd_premise_without_source(void)
{
    return (sd_part){.role = SD_PREMISE, .unit = SD_NO_SOURCE};
}

static inline int sd_part_cell(const sd_part *part, int size)
{
    return part->row * size + part->col;
}

/* Whether the part's numbers are within the layout. */
bool sd_part_fits(const sd_part *part, const sd_regions *regions);

#endif
