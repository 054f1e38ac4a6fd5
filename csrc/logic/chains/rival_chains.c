#include "rival_chains.h"

#include "../../base/string_view.h"

#include <string.h>

/* This search cannot pause, so it gives up early. It needs far less on a 9x9 grid. */
#define RIVAL_ALLOWANCE SD_WORK_PER_MS

/* A list of the position's chains. It starts with an empty one, so that it is never NULL. */
typedef struct sd_rival_chain {
    const struct sd_rival_chain *next;
    int cell_count;
    size_t victim_count;
    sd_part *victims;
} rival_chain;

static void add_rival_chain(sd_finder *finder, rival_chain *list, sd_record record)
{
    rival_chain *chain = sd_arena_zeros(&finder->arena, 1, sizeof *chain);
    if (!chain)
        return;
    for (size_t i = 0; i < record.part_count; i++) {
        chain->cell_count += record.parts[i].role == SD_CELL;
        chain->victim_count += record.parts[i].role == SD_ELIMINATION;
    }
    if (!SD_TAKE(&finder->arena, chain->victims, chain->victim_count))
        return;
    /* A step's conclusions are its first parts. */
    memcpy(chain->victims, record.parts, chain->victim_count * sizeof(sd_part));
    chain->next = list->next;
    list->next = chain;
}

/* NULL for want of memory. */
static const rival_chain *rival_chains_of(sd_finder *finder)
{
    static const char *const ids[] = {"x_chain", "xy_chain", "nice_loop", "aic"};
    if (finder->workings.rival_chains)
        return finder->workings.rival_chains;
    sd_finder *spare = sd_finder_spare(finder);
    rival_chain *list = sd_arena_zeros(&finder->arena, 1, sizeof *list);
    if (!spare || !list)
        return NULL;
    spare->board = finder->board;
    sd_finder_forget(spare);
    int64_t budget = RIVAL_ALLOWANCE;
    for (size_t i = 0; i < SD_LENGTH(ids) && !finder->arena.failed; i++) {
        if (!sd_technique_set_includes(finder->techniques, ids[i]))
            continue;
        sd_finder_begin(spare, sd_technique_named(sd_string_of(ids[i])));
        sd_progress progress = sd_finder_run(spare, &budget);
        finder->arena.failed |= progress == SD_FAILED;
        for (size_t found = 0; progress == SD_YIELDED && found < spare->count; found++)
            add_rival_chain(finder, list, sd_finder_record(spare, found));
    }
    sd_charge(finder, RIVAL_ALLOWANCE - budget);
    finder->workings.rival_chains = list;
    return list;
}

static bool is_victim_of_chain(const rival_chain *chain, const sd_part *victim)
{
    for (size_t i = 0; i < chain->victim_count; i++)
        if (memcmp(&chain->victims[i], victim, sizeof *victim) == 0)
            return true;
    return false;
}

bool sd_give_way_to_chain(sd_finder *finder, int cell_count)
{
    if (!sd_has_noted(finder))
        return false;
    for (const rival_chain *chain = rival_chains_of(finder); chain; chain = chain->next) {
        size_t at = finder->start;
        while (at < finder->parts.count && is_victim_of_chain(chain, &finder->parts.items[at]))
            at++;
        sd_charge(finder, 10);
        if (at == finder->parts.count && chain->cell_count < cell_count) {
            finder->parts.count = finder->start;
            return true;
        }
    }
    return false;
}
