/* A trade that makes the walls longer is less likely to stand, so regions stay compact. */
#include "partition.h"

#include "../../base/bits.h"

#include <string.h>

enum { NO_OWNER = UINT8_MAX };

/* Above this size the search can fill a jigsaw only if its regions keep to straight bands. */
enum { LARGEST_FREE_JIGSAW = 30 };

/* Clockwise from the top, so the even ones share a side. */
static const int RING_OF_PLACE[8] = {
    -SD_PARTITION_STRIDE, 1 - SD_PARTITION_STRIDE, 1,  1 + SD_PARTITION_STRIDE,
    SD_PARTITION_STRIDE,  SD_PARTITION_STRIDE - 1, -1, -1 - SD_PARTITION_STRIDE,
};

static int place_of(int row, int col)
{
    return (row + 1) * SD_PARTITION_STRIDE + col + 1;
}

/* A path snakes through each band of rows, and every `size` cells along it are a region. */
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
            int place = transposed ? place_of(col, row) : place_of(row, col);
            partition->owners[place] = (uint8_t)(laid / size);
            partition->places[laid / size][laid % size] = (uint16_t)place;
        }
        memset(partition->bands + top, band, (size_t)height);
        top += height;
    }
}

static int sides_touching(const sd_partition *partition, int place, int region)
{
    int count = 0;
    for (int i = 0; i < 8; i += 2)
        count += partition->owners[place + RING_OF_PLACE[i]] == region;
    return count;
}

/* The region stays connected if the cell's neighbours in it are joined around its corners. */
static bool can_leave_region(const sd_partition *partition, int place)
{
    int region = partition->owners[place], arcs = 0;
    for (int i = 0; i < 8; i += 2) {
        bool joins_next = partition->owners[place + RING_OF_PLACE[i + 1]] == region &&
                          partition->owners[place + RING_OF_PLACE[(i + 2) % 8]] == region;
        arcs += partition->owners[place + RING_OF_PLACE[i]] == region && !joins_next;
    }
    return arcs == 1;
}

/* Returns how much longer the walls get. */
static int hand_over_place(sd_partition *partition, int place, int region)
{
    int growth = sides_touching(partition, place, partition->owners[place]) -
                 sides_touching(partition, place, region);
    partition->owners[place] = (uint8_t)region;
    return growth;
}

void sd_partition_trade(sd_partition *partition, sd_random *random, int64_t *work)
{
    int size = partition->size, giver = sd_random_below(random, size);
    uint16_t *given = &partition->places[giver][sd_random_below(random, size)];
    int taker = partition->owners[*given + RING_OF_PLACE[2 * sd_random_below(random, 4)]];
    *work -= 20;
    if (taker == giver || taker == NO_OWNER ||
        (size > LARGEST_FREE_JIGSAW && partition->bands[taker] != partition->bands[giver]) ||
        !can_leave_region(partition, *given))
        return;
    int growth = hand_over_place(partition, *given, taker);
    uint64_t offers = 0;
    for (int i = 0; i < size; i++) {
        int place = partition->places[taker][i];
        if (sides_touching(partition, place, giver) > 0 && can_leave_region(partition, place))
            offers |= sd_bit(i);
    }
    *work -= 50 + 8 * size;
    if (offers) {
        int offer = sd_nth_bit(offers, sd_random_below(random, sd_count_bits(offers)));
        uint16_t *returned = &partition->places[taker][offer];
        growth += hand_over_place(partition, *returned, giver);
        if (growth <= 0 || sd_random_below(random, 1 << growth) == 0) {
            uint16_t place = *given;
            *given = *returned;
            *returned = place;
            return;
        }
        partition->owners[*returned] = (uint8_t)taker;
    }
    partition->owners[*given] = (uint8_t)giver;
}

void sd_partition_read(const sd_partition *partition, uint8_t *region_of)
{
    uint8_t numbers[SD_MAX_SIZE];
    memset(numbers, NO_OWNER, sizeof numbers);
    for (int cell = 0, seen = 0; cell < partition->size * partition->size; cell++) {
        int owner = partition->owners[place_of(cell / partition->size, cell % partition->size)];
        if (numbers[owner] == NO_OWNER)
            numbers[owner] = (uint8_t)seen++;
        region_of[cell] = numbers[owner];
    }
}
