/* On a small grid with rules, the general search takes turns with the faster search of variant/,
 * which learns nothing and so can get lost.
 *
 * Both are complete, so the first to end has the answer. Each skips the first solution if the other
 * has yielded it. The one that finds a second goes on alone, so none comes twice. */
#ifndef SD_SEARCH_GENERAL_TURNS_H
#define SD_SEARCH_GENERAL_TURNS_H

#include "../variant/variant.h"

typedef struct {
    sd_variant_search *variant; /* NULL if the general search works alone */
    bool on_variant;            /* whose turn it is */
    int64_t work_left;          /* in this turn */
    int yielded;                /* solutions so far, counting up to 2 */
    uint8_t first_yielded[SD_SMALL_CELLS];
} sd_turns;

/* As sd_general_start. */
void sd_turns_start(sd_turns *turns, const sd_mask *allowed, sd_random *random);

/* Call this before each step. It passes the turn on if that is due. */
bool sd_is_turn_of_variant(sd_turns *turns);

/* Call this with each solution that either search finds. Returns whether to yield it. */
bool sd_turns_accept(sd_turns *turns, const uint8_t *solution, size_t cells);

#endif
