/* Dividing a square into connected regions of equal size, at random. */
#ifndef SD_GENERATE_PARTITION_H
#define SD_GENERATE_PARTITION_H

#include "../../base/random.h"

enum { SD_PARTITION_STRIDE = SD_MAX_SIZE + 2 };

/* Places count along rows of SD_PARTITION_STRIDE, with a border that belongs to no region. */
typedef struct {
    int size;
    uint8_t owners[SD_PARTITION_STRIDE * SD_PARTITION_STRIDE]; /* by place */
    uint16_t places[SD_MAX_SIZE][SD_MAX_SIZE];                 /* by region */
    uint8_t bands[SD_MAX_SIZE]; /* by region: the one that it started in */
} sd_partition;

/* Starts as near to boxes as the size allows. */
void sd_partition_start(sd_partition *partition, int size, sd_random *random);

/* Tries to trade a cell each between two neighbours. */
void sd_partition_trade(sd_partition *partition, sd_random *random, int64_t *work);

/* Writes each cell's region, numbered in order of appearance. */
void sd_partition_read(const sd_partition *partition, uint8_t *region_of);

#endif
