/* A band is a row of boxes, or one row of a Latin square. It takes two rounds of matchings:
 *
 * 1. Each box deals its values to its cells, so that no column gets a value twice.
 * 2. Each row takes one value from what every column was dealt, so that it has them all.
 *
 * In both, every cell has as many values open to it as every value has cells. Such a graph always
 * has a perfect matching, so there are no dead ends, and any full grid can come out. */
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
static void deal_at_random(const sd_mask *accepts, int size, sd_random *random, uint8_t *dealt)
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
        dealt[cells[i]] = (uint8_t)values[matching.column_of[i]];
}

void sd_band_fill(const sd_plain_layout *layout, int band, uint8_t *values, sd_random *random,
                  int64_t *work)
{
    const sd_regions *regions = layout->regions;
    int size = regions->size, height = band_height(regions), width = size / height;
    int top = band * height;
    sd_mask above[SD_MAX_SIZE] = {0}, hands[SD_MAX_SIZE] = {0}, accepts[SD_MAX_SIZE] = {0};
    uint8_t dealt[SD_MAX_SIZE] = {0};
    for (int row = 0; row < top; row++)
        for (int col = 0; col < size; col++)
            above[col] |= sd_bit(values[row * size + col] - 1);

    for (int left = 0; left < size; left += width) {
        for (int i = 0; i < size; i++)
            accepts[i] = regions->all & ~above[left + i % width];
        deal_at_random(accepts, size, random, dealt);
        for (int i = 0; i < size; i++)
            hands[left + i % width] |= sd_bit(dealt[i]);
    }
    for (int row = top; row < top + height; row++) {
        deal_at_random(hands, size, random, dealt);
        for (int col = 0; col < size; col++) {
            values[row * size + col] = (uint8_t)(dealt[col] + 1);
            hands[col] &= ~sd_bit(dealt[col]);
        }
    }
    *work -= (int64_t)2 * height * size * (size + 20);
}
