/* Taking clues from a proper puzzle for as long as it stays proper. */
#ifndef SD_GENERATE_CARVER_H
#define SD_GENERATE_CARVER_H

#include "closure.h"
#include "counter.h"
#include "draft.h"

typedef struct {
    sd_evidence evidence;
    int aim;   /* it takes no orbit that would put this count of clues out of reach */
    int quota; /* the most orbits to take */
} sd_carving;

typedef struct {
    sd_draft *draft;
    sd_counter *counter;
    sd_carving carving;
    int64_t spent; /* on this carving */

    uint16_t *order; /* of the orbits to try */
    int tried, to_try;

    sd_closure kept, closure; /* the clues; and what follows from them */
    sd_orbit_tally tally;     /* of the filled orbits */
    sd_mask *eliminated;
    enum { SD_CARVER_BETWEEN_ORBITS, SD_CARVER_AT_CELL, SD_CARVER_TESTING } stage;
    int orbit, restored; /* how many of the orbit's cells have been shown to follow from the rest */
} sd_carver;

/* The pool fails for want of memory. */
void sd_carver_open(sd_carver *carver, sd_draft *draft, sd_counter *counter, sd_pool *pool);

/* Puts the draft's clues in a new order. Those that are not among the `older` go last. */
void sd_carver_shuffle(sd_carver *carver, const uint8_t *older, sd_random *random, int64_t *work);

/* Goes on along the order from where the last carving stopped. */
void sd_carver_start(sd_carver *carver, sd_carving carving, int64_t *work);
sd_progress sd_carver_run(sd_carver *carver, int64_t *work, sd_error *error);

static inline bool sd_carver_has_tried_all(const sd_carver *carver)
{
    return carver->tried == carver->to_try;
}

#endif
