/* A band is a row of boxes, or one row of a Latin square. Filling it takes two rounds of matching:
 *
 * 1. Each box shares out its values among its columns, so that no column gets one that it has.
 * 2. Each row takes one of the values that every column got, so that it has each value once.
 *
 * In both rounds, every cell can take the same number of values, and every value fits that many
 * cells. By Hall's theorem such a graph always has a perfect matching, so there are no dead ends.
 * Any full grid can come out. */
#include "bands.h"

#include "../../base/matching.h"

static int band_height(const sd_regions *regions)
{
    return sd_has_regions(regions) ? regions->box_height : 1;
}

int sd_band_count(const sd_plain_layout *layout)
{
    return layout->regular ? layout->regions->size / band_height(layout->regions) : 0;
}

/* Gives each of `size` cells a different one of the values that it accepts, counted from 0. */
static void match_at_random(const sd_mask *accepts, int size, sd_random *random, uint8_t *chosen)
{
    uint16_t cells[SD_MAX_SIZE], values[SD_MAX_SIZE];
    sd_random_permutation(random, cells, size);
    sd_random_permutation(random, values, size);
    uint64_t shuffled[SD_MAX_SIZE] = {0};
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            shuffled[i] |= (accepts[cells[i]] >> values[j] & 1) << j;
    sd_matching matching;
    sd_match(shuffled, sd_bits_below(size), &matching);
    for (int i = 0; i < size; i++)
        chosen[cells[i]] = (uint8_t)values[matching.column_of[i]];
}

void sd_band_fill(const sd_plain_layout *layout, int band, uint8_t *values, sd_random *random,
                  int64_t *work)
{
    const sd_regions *regions = layout->regions;
    int size = regions->size, height = band_height(regions), width = size / height;
    int top = band * height;
    sd_mask above[SD_MAX_SIZE] = {0}, in_column[SD_MAX_SIZE] = {0}, accepts[SD_MAX_SIZE] = {0};
    uint8_t chosen[SD_MAX_SIZE] = {0};
    for (int row = 0; row < top; row++)
        for (int col = 0; col < size; col++)
            above[col] |= sd_bit(values[row * size + col] - 1);

    for (int left = 0; left < size; left += width) {
        for (int i = 0; i < size; i++)
            accepts[i] = regions->all & ~above[left + i % width];
        match_at_random(accepts, size, random, chosen);
        for (int i = 0; i < size; i++)
            in_column[left + i % width] |= sd_bit(chosen[i]);
    }
    for (int row = top; row < top + height; row++) {
        match_at_random(in_column, size, random, chosen);
        for (int col = 0; col < size; col++) {
            values[row * size + col] = (uint8_t)(chosen[col] + 1);
            in_column[col] &= ~sd_bit(chosen[col]);
        }
    }
    *work -= (int64_t)2 * height * size * (size + 20);
}
