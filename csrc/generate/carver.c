/* Clues are tried once each, a whole orbit at a time. One pass is enough to make the puzzle
 * minimal, because a clue that was needed is needed with fewer others.
 *
 * An orbit can go if each of its cells in turn follows from the other clues and the cells before
 * it. So its cells come back one by one as they are shown to, and at the end all go again. */
#include "carver.h"

#include <string.h>

/* Above SD_LARGEST_MINIMAL_SIZE a clue stays if its test runs out, and once the tests have used
 * this allowance, a clue goes only if one single gives it back. */
#define CARVING_ALLOWANCE (1000 * SD_WORK_PER_MS)

void sd_carver_open(sd_carver *carver, sd_draft *draft, sd_counter *counter, sd_pool *pool)
{
    const sd_regions *regions = draft->request->regions;
    size_t cells = (size_t)regions->cell_count;
    carver->draft = draft;
    carver->counter = counter;
    carver->order = sd_pool_take(pool, cells, sizeof *carver->order);
    carver->eliminated = sd_pool_take(pool, cells, sizeof *carver->eliminated);
    sd_closure_open(&carver->kept, regions, pool);
    sd_closure_open(&carver->closure, regions, pool);
    if (!pool->failed)
        memset(carver->eliminated, 0, cells * sizeof *carver->eliminated);
}

static void queue_orbits(sd_carver *carver, const uint8_t *older, bool among_older,
                         sd_random *random)
{
    const sd_orbits *orbits = &carver->draft->request->orbits;
    int first = carver->to_try;
    for (int orbit = 0; orbit < orbits->count; orbit++) {
        if (!sd_orbit_is_filled(orbits, orbit, carver->draft->clues) ||
            sd_orbit_is_filled(orbits, orbit, older) != among_older)
            continue;
        int last = carver->to_try++, place = first + sd_random_below(random, last - first + 1);
        carver->order[last] = place < last ? carver->order[place] : 0;
        carver->order[place] = (uint16_t)orbit;
    }
}

void sd_carver_shuffle(sd_carver *carver, const uint8_t *older, sd_random *random, int64_t *work)
{
    carver->tried = carver->to_try = 0;
    queue_orbits(carver, older, true, random);
    queue_orbits(carver, older, false, random);
    *work -= 8 * (int64_t)carver->draft->request->orbits.count;
}

void sd_carver_start(sd_carver *carver, sd_carving carving, int64_t *work)
{
    const sd_orbits *orbits = &carver->draft->request->orbits;
    carver->carving = carving;
    carver->spent = 0;
    carver->stage = SD_CARVER_BETWEEN_ORBITS;
    carver->tally = (sd_orbit_tally){{0}};
    for (int orbit = 0; orbit < orbits->count; orbit++)
        carver->tally.of_size[sd_orbit_size(orbits, orbit)] +=
            sd_orbit_is_filled(orbits, orbit, carver->draft->clues);
    sd_closure_load(&carver->kept, carver->draft->clues, work);
}

static void toggle_orbit_from(sd_carver *carver, int first)
{
    const sd_orbits *orbits = &carver->draft->request->orbits;
    const uint16_t *cells = sd_orbit_cells(orbits, carver->orbit);
    for (int i = first; i < sd_orbit_size(orbits, carver->orbit); i++)
        sd_closure_toggle(&carver->kept, cells[i], carver->draft->solution[cells[i]]);
}

static void begin_orbit(sd_carver *carver, int64_t *work)
{
    carver->orbit = carver->order[carver->tried++];
    int size = sd_orbit_size(&carver->draft->request->orbits, carver->orbit);
    carver->tally.of_size[size]--;
    bool spare = sd_orbits_can_total(&carver->tally, carver->carving.aim);
    carver->tally.of_size[size]++;
    *work -= 20;
    if (!spare)
        return;
    toggle_orbit_from(carver, 0);
    carver->restored = 0;
    carver->stage = SD_CARVER_AT_CELL;
}

static void settle_carved_cell(sd_carver *carver, int cell, bool follows)
{
    int size = sd_orbit_size(&carver->draft->request->orbits, carver->orbit);
    carver->eliminated[cell] = 0;
    carver->stage = SD_CARVER_BETWEEN_ORBITS;
    if (!follows) {
        toggle_orbit_from(carver, carver->restored);
        return;
    }
    sd_closure_toggle(&carver->kept, cell, carver->draft->solution[cell]);
    if (++carver->restored < size) {
        carver->stage = SD_CARVER_AT_CELL;
        return;
    }
    toggle_orbit_from(carver, 0);
    sd_draft_set_orbit(carver->draft, carver->orbit, false);
    carver->tally.of_size[size]--;
    carver->carving.quota--;
}

/* Most clues of a full grid come back at once. By search, a cell follows if there is no solution
 * with another value in it. */
static void begin_cell_test(sd_carver *carver, int cell, int64_t *work)
{
    const sd_regions *regions = carver->kept.regions;
    sd_evidence evidence = carver->carving.evidence;
    int value = carver->draft->solution[cell];
    bool bounded = regions->size > SD_LARGEST_MINIMAL_SIZE;
    carver->stage = SD_CARVER_TESTING;
    if (evidence == SD_ON_TRUST ||
        sd_closure_gives_at_once(&carver->kept, cell, value, evidence, work)) {
        settle_carved_cell(carver, cell, true);
    } else if (bounded && carver->spent >= CARVING_ALLOWANCE) {
        settle_carved_cell(carver, cell, false);
    } else if (evidence == SD_BY_SEARCH) {
        carver->eliminated[cell] = sd_value_bit(value);
        sd_counter_start(carver->counter, carver->kept.values, carver->eliminated, 1,
                         bounded ? sd_counter_usual_allowance(regions) : INT64_MAX);
    } else {
        sd_closure_copy(&carver->closure, &carver->kept, work);
    }
}

static sd_progress continue_cell_test(sd_carver *carver, int cell, int64_t *work, sd_error *error)
{
    if (carver->carving.evidence != SD_BY_SEARCH) {
        if (!sd_closure_sweep(&carver->closure, carver->carving.evidence, work) ||
            carver->closure.values[cell])
            settle_carved_cell(carver, cell, carver->closure.values[cell] != 0);
        return SD_PAUSED;
    }
    sd_counter *counter = carver->counter;
    sd_progress progress = sd_counter_run(counter, work, error);
    if (progress != SD_DONE)
        return progress;
    settle_carved_cell(carver, cell, counter->decided && sd_search_found(counter->search) == 0);
    return SD_PAUSED;
}

sd_progress sd_carver_run(sd_carver *carver, int64_t *work, sd_error *error)
{
    const sd_orbits *orbits = &carver->draft->request->orbits;
    sd_progress progress = SD_PAUSED;
    while (progress == SD_PAUSED && *work > 0) {
        if (carver->stage == SD_CARVER_BETWEEN_ORBITS) {
            if (sd_carver_has_tried_all(carver) || carver->carving.quota == 0)
                return SD_DONE;
            begin_orbit(carver, work);
            continue;
        }
        int cell = sd_orbit_cells(orbits, carver->orbit)[carver->restored];
        int64_t before = *work;
        if (carver->stage == SD_CARVER_AT_CELL)
            begin_cell_test(carver, cell, work);
        else
            progress = continue_cell_test(carver, cell, work, error);
        carver->spent += before - *work;
    }
    return progress;
}
