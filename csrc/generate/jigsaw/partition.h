/* Dividing a square into connected regions of equal size, at random. It starts from regular shapes,
 * and neighbouring regions then trade cells many times over. */
#ifndef SD_GENERATE_JIGSAW_PARTITION_H
#define SD_GENERATE_JIGSAW_PARTITION_H

#include "../../base/random.h"

enum { SD_PARTITION_STRIDE = SD_MAX_SIZE + 2 };

/* The square has a border that belongs to no region, so every cell has eight neighbours. A spot is
 * the index of a cell in that bordered square, whose rows are SD_PARTITION_STRIDE long. */
typedef struct {
    int size;
    uint8_t owners[SD_PARTITION_STRIDE * SD_PARTITION_STRIDE]; /* by spot: its region */
    uint16_t spots[SD_MAX_SIZE][SD_MAX_SIZE];                  /* by region: its cells */
    uint8_t bands[SD_MAX_SIZE]; /* by region: the band of rows or columns that it started in */
} sd_partition;

/* Starts with regions that are as much like boxes as the size allows. */
void sd_partition_start(sd_partition *partition, int size, sd_random *random);

/* Picks two neighbouring regions, and tries to have each give the other a cell. */
void sd_partition_trade(sd_partition *partition, sd_random *random, int64_t *work);

/* Writes each cell's region, numbered in order of appearance. */
void sd_partition_read(const sd_partition *partition, uint8_t *region_of);

#endif
