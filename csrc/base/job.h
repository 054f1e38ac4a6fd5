/* What all jobs share. Each kind embeds an sd_job as its first member. */
#ifndef SD_BASE_JOB_H
#define SD_BASE_JOB_H

#include "context.h"

/* Code pays for its work by subtracting from an int64_t budget, one unit for about a nanosecond. It
 * may pause only at fixed stopping points, and does so if the budget is used up. It must do the
 * same afterwards whether it paused or not. */

/* A budget for one part of a job that has its own limit on work. The part gets what is left of the
 * slice or of its limit, whichever is less. It stops only at fixed points, so whether it reaches
 * its limit does not depend on the slices. */
typedef struct {
    int64_t given, left;
} sd_share;

static inline sd_share sd_share_begin(int64_t work, int64_t allowance)
{
    int64_t given = allowance < work ? allowance : work;
    return (sd_share){given, given};
}

/* Charges the slice with what was spent, and returns that. */
static inline int64_t sd_share_end(sd_share share, int64_t *work)
{
    *work -= share.given - share.left;
    return share.given - share.left;
}

typedef struct {
    sd_progress (*advance)(sd_job *job, int64_t *work, sd_error *error);
    void (*destroy)(sd_job *job); /* releases what the kind holds besides the outcome, or NULL */
} sd_job_kind;

struct sd_job {
    sd_object object;
    const sd_job_kind *kind;
    sd_progress progress;
    sd_outcome outcome; /* the job owns its objects */
    sd_error *failure;  /* repeated on every later run; NULL if memory ran out */
    struct {
        size_t count, asked;
        const sd_step *answer;
    } own; /* the caller's techniques */
};

/* A job of `size` zeroed bytes. */
void *sd_job_new(const sd_context *context, const sd_job_kind *kind, size_t size, sd_error *error);

/* For `return sd_job_abandon(job)` when starting a job has failed half way. */
sd_job *sd_job_abandon(sd_job *job);

#endif
