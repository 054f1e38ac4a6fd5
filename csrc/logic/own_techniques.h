/* A user's own techniques. The core cannot call them, so a job asks its binding to. */
#ifndef SD_LOGIC_OWN_TECHNIQUES_H
#define SD_LOGIC_OWN_TECHNIQUES_H

#include "../base/job.h"

/* Call this once the built-in techniques have found nothing more in the position. It asks each of
 * the user's in turn, and yields a sound answer as the outcome's step. After the last it is done,
 * until `own.asked` is set back to 0. */
sd_progress sd_own_next(sd_job *job, const sd_grid *position, sd_error *error);

/* Whether an answer had no proof to check, so that it was taken on trust. */
bool sd_own_is_trusted(const sd_step *step);

#endif
