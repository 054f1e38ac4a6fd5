/* A trade that makes the walls between regions longer is less likely to be kept. That keeps the
 * regions compact. */
#include "partition.h"

#include "../../base/bits.h"

#include <string.h>

enum { NO_OWNER = UINT8_MAX };

/* Above this size, the search can fill a jigsaw only if no region leaves the band that it started
 * in. */
enum { LARGEST_FREE_JIGSAW = 30 };

/* The steps to a spot's eight neighbours, clockwise from the top. The even ones share a side with
 * it. */
static const int RING_OF_SPOT[8] = {
    -SD_PARTITION_STRIDE, 1 - SD_PARTITION_STRIDE, 1,  1 + SD_PARTITION_STRIDE,
    SD_PARTITION_STRIDE,  SD_PARTITION_STRIDE - 1, -1, -1 - SD_PARTITION_STRIDE,
};

static int spot_of(int row, int col)
{
    return (row + 1) * SD_PARTITION_STRIDE + col + 1;
}

/* The rows are split into bands. A path snakes up and down the columns of each band, and every
 * `size` cells along it make a region. */
void sd_partition_start(sd_partition *partition, int size, sd_random *random)
{
    int bands = 1, laid = 0;
    while (bands * (bands + 1) < size)
        bands++;
    bool transposed = sd_random_below(random, 2);
    int offset = sd_random_below(random, bands);
    partition->size = size;
    memset(partition->owners, NO_OWNER, (size_t)(size + 2) * SD_PARTITION_STRIDE);
    for (int band = 0, top = 0; band < bands; band++) {
        int height = (size * (band + 1) + offset) / bands - top, flip = sd_random_below(random, 2);
        for (int i = 0; i < height * size; i++, laid++) {
            int col = i / height;
            int row = top + (col % 2 == flip ? i % height : height - 1 - i % height);
            int spot = transposed ? spot_of(col, row) : spot_of(row, col);
            partition->owners[spot] = (uint8_t)(laid / size);
            partition->spots[laid / size][laid % size] = (uint16_t)spot;
        }
        memset(partition->bands + top, band, (size_t)height);
        top += height;
    }
}

static int sides_touching(const sd_partition *partition, int spot, int region)
{
    int count = 0;
    for (int i = 0; i < 8; i += 2)
        count += partition->owners[spot + RING_OF_SPOT[i]] == region;
    return count;
}

/* Whether its region stays connected without this cell. It does if the cell's neighbours in the
 * region form one unbroken arc around it:
 *
 *     a a .      . a .
 *     a X .      . X .      X can leave on the left, but not on the right.
 *     . . .      . a . */
static bool can_leave_region(const sd_partition *partition, int spot)
{
    int region = partition->owners[spot], arcs = 0;
    for (int i = 0; i < 8; i += 2) {
        bool joins_next = partition->owners[spot + RING_OF_SPOT[i + 1]] == region &&
                          partition->owners[spot + RING_OF_SPOT[(i + 2) % 8]] == region;
        arcs += partition->owners[spot + RING_OF_SPOT[i]] == region && !joins_next;
    }
    return arcs == 1;
}

/* Moves the cell to the region, and returns how much longer the walls get. */
static int hand_over_spot(sd_partition *partition, int spot, int region)
{
    int growth = sides_touching(partition, spot, partition->owners[spot]) -
                 sides_touching(partition, spot, region);
    partition->owners[spot] = (uint8_t)region;
    return growth;
}

/* The cells that the taker could give back, as indexes in its list of spots. */
static uint64_t offers_in_return(const sd_partition *partition, int taker, int giver, int64_t *work)
{
    uint64_t offers = 0;
    *work -= 50 + 8 * partition->size;
    for (int i = 0; i < partition->size; i++) {
        int spot = partition->spots[taker][i];
        if (sides_touching(partition, spot, giver) > 0 && can_leave_region(partition, spot))
            offers |= sd_bit(i);
    }
    return offers;
}

void sd_partition_trade(sd_partition *partition, sd_random *random, int64_t *work)
{
    /* A random cell is to go to the region across a random one of its sides. */
    int size = partition->size, giver = sd_random_below(random, size);
    uint16_t *given = &partition->spots[giver][sd_random_below(random, size)];
    int taker = partition->owners[*given + RING_OF_SPOT[2 * sd_random_below(random, 4)]];
    *work -= 20;
    if (taker == giver || taker == NO_OWNER ||
        (size > LARGEST_FREE_JIGSAW && partition->bands[taker] != partition->bands[giver]) ||
        !can_leave_region(partition, *given))
        return;
    int growth = hand_over_spot(partition, *given, taker);

    uint64_t offers = offers_in_return(partition, taker, giver, work);
    if (offers) {
        int offer = sd_nth_bit(offers, sd_random_below(random, sd_count_bits(offers)));
        uint16_t *returned = &partition->spots[taker][offer];
        growth += hand_over_spot(partition, *returned, giver);
        /* Each step by which the walls grow halves the chance that the trade is kept. */
        if (growth <= 0 || sd_random_below(random, 1 << growth) == 0) {
            uint16_t spot = *given;
            *given = *returned;
            *returned = spot;
            return;
        }
        partition->owners[*returned] = (uint8_t)taker;
    }
    partition->owners[*given] = (uint8_t)giver; /* the trade is off */
}

void sd_partition_read(const sd_partition *partition, uint8_t *region_of)
{
    uint8_t numbers[SD_MAX_SIZE];
    memset(numbers, NO_OWNER, sizeof numbers);
    for (int cell = 0, seen = 0; cell < partition->size * partition->size; cell++) {
        int owner = partition->owners[spot_of(cell / partition->size, cell % partition->size)];
        if (numbers[owner] == NO_OWNER)
            numbers[owner] = (uint8_t)seen++;
        region_of[cell] = numbers[owner];
    }
}
