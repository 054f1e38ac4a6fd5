/* The core's own random numbers and hashing, so that a seed means the same everywhere. */
#ifndef SD_BASE_RANDOM_H
#define SD_BASE_RANDOM_H

#include "../include/stepdoku.h"

/* SplitMix64, by Steele, Lea and Flood, with David Stafford's mixing constants. */
typedef struct {
    uint64_t state;
} sd_random;

sd_random sd_random_from_seed(sd_string seed);

/* Generator number `index` of an endless list of unrelated ones. Number 0 is `random` itself. */
sd_random sd_random_fork(sd_random random, uint64_t index);

uint64_t sd_random_next(sd_random *random);

/* From 0 to bound - 1. */
int sd_random_below(sd_random *random, int bound);

/* From 0 to 20, each half as likely as the one before. */
int sd_random_halvings(sd_random *random);

/* Fills `items` with 0 to count - 1 in random order. */
void sd_random_permutation(sd_random *random, uint16_t *items, int count);

/* Each folds more data into a hash. */
uint64_t sd_hash_word(uint64_t hash, uint64_t word);
uint64_t sd_hash_bytes(uint64_t hash, const void *bytes, size_t length);

#endif
