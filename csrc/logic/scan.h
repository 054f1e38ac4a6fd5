/* A scan goes down the registry, and runs each technique that is switched on. So it gives the steps
 * of a position simplest first, and it can pause anywhere along the way. */
#ifndef SD_LOGIC_SCAN_H
#define SD_LOGIC_SCAN_H

#include "finder.h"
#include "uniqueness_test.h"

typedef struct {
    sd_board *board;
    size_t row;           /* the index of the technique in hand */
    size_t end_row;       /* the scan stops before this one */
    size_t next_finding;  /* the next of that technique's findings to give */
    bool guessing;        /* whether the board rests on a guess; the scan's owner sets this */
    int64_t costly_spent; /* work done by SD_COSTLY techniques since the scan was opened */
    sd_uniqueness_test uniqueness;
    sd_finder finder;
} sd_scan;

/* Takes a zeroed scan, which sd_scan_close then frees whether or not this succeeded. The grid must
 * outlive it. A scan that wants only the first step does less work, but must be restarted after it.
 */
bool sd_scan_open(sd_scan *scan, const sd_grid *grid, sd_technique_set techniques, bool first_only,
                  sd_error *error);
void sd_scan_close(sd_scan *scan, const sd_context *context);

/* Call this after changing the board. */
void sd_scan_restart(sd_scan *scan);

/* Yields each step as a record that is borrowed until the next call. */
sd_progress sd_scan_next(sd_scan *scan, sd_record *record, int64_t *work, sd_error *error);

/* The charge for recording a step and carrying it out. */
static inline int64_t sd_work_of_a_step(const sd_board *board)
{
    return 100 + 20 * (int64_t)board->regions->size;
}

#endif
