#include "turns.h"

#include <string.h>

enum { VARIANT_TURN_WORK = 4000000 };

void sd_turns_start(sd_turns *turns, const sd_mask *allowed, sd_random *random)
{
    sd_variant_start(turns->variant, allowed, random);
    turns->on_variant = true;
    turns->work_left = VARIANT_TURN_WORK;
    turns->yielded = 0;
}

/* Learning pays on thermometers and other rules of pairs, whose reasons are short. On sums it is
 * many times slower, and serves only as a safety net. */
static int64_t learning_turn_work(const sd_turns *turns)
{
    return VARIANT_TURN_WORK / (sd_variant_has_only_pairs(turns->variant) ? 1 : 8);
}

bool sd_is_turn_of_variant(sd_turns *turns)
{
    if (turns->work_left <= 0 && turns->yielded < 2) {
        turns->on_variant = !turns->on_variant;
        turns->work_left = turns->on_variant ? VARIANT_TURN_WORK : learning_turn_work(turns);
    }
    return turns->on_variant;
}

bool sd_turns_accept(sd_turns *turns, const uint8_t *solution, size_t cells)
{
    if (turns->yielded == 0)
        memcpy(turns->first_yielded, solution, cells);
    else if (memcmp(turns->first_yielded, solution, cells) == 0)
        return false;
    turns->yielded += turns->yielded < 2;
    return true;
}
