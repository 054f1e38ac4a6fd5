/* The position at which an inference has stalled, as a board that techniques can read.
 *
 * An inference turns off only a few candidates, and a pattern can arise only where it has. So each
 * kind of pattern has its suspects: the values in each unit that are worth another look. */
#ifndef SD_LOGIC_FORCING_STALL_H
#define SD_LOGIC_FORCING_STALL_H

#include "inference.h"

enum {
    SD_LOCKED_SUSPECTS,
    SD_HIDDEN_SUSPECTS,
    SD_NAKED_SUSPECTS,
    SD_FISH_SUSPECTS,
    SD_SUSPECT_KINDS
};

typedef struct {
    sd_board *board;
    sd_mask *suspects;    /* by kind, and then by unit */
    int off_count;        /* how many of the inference's eliminations the board has */
    const sd_mask *mates; /* see sd_intersection_mates */
} sd_stall;

/* Returns false for want of memory. */
bool sd_stall_open(sd_stall *self, const sd_inference *inference, sd_finder *finder);

/* Sets it to the position before any supposition, with no suspects. */
void sd_stall_load_base(sd_stall *self, const sd_inference *inference, int64_t *work);

void sd_stall_copy(sd_stall *self, const sd_stall *other, int64_t *work);

/* Carries out the inference's latest eliminations, and adds the suspects that they give. */
void sd_stall_catch_up(sd_stall *self, const sd_inference *inference, int64_t *work);

static inline sd_mask *sd_stall_suspects(const sd_stall *self, int kind)
{
    return self->suspects + kind * self->board->regions->unit_count;
}

/* Makes the values suspects in all the units of the cell. */
void sd_suspect_around(const sd_stall *self, int kind, int cell, sd_mask values);

#endif
