#include "working_puzzle.h"

#include <string.h>

void sd_puzzle_open(sd_working_puzzle *puzzle, const sd_request *request, sd_arena *arena)
{
    size_t cells = (size_t)request->regions->cell_count;
    puzzle->request = request;
    puzzle->clues = sd_arena_take(arena, cells, 1);
    puzzle->solution = sd_arena_take(arena, cells, 1);
}

void sd_puzzle_copy(sd_working_puzzle *puzzle, const sd_working_puzzle *source)
{
    size_t cells = (size_t)puzzle->request->regions->cell_count;
    puzzle->clue_count = source->clue_count;
    memcpy(puzzle->clues, source->clues, cells);
    memcpy(puzzle->solution, source->solution, cells);
}

bool sd_puzzle_has_same_clues(const sd_working_puzzle *puzzle, const sd_working_puzzle *other)
{
    return memcmp(puzzle->clues, other->clues, (size_t)puzzle->request->regions->cell_count) == 0;
}

void sd_puzzle_reveal(sd_working_puzzle *puzzle)
{
    const sd_grid *pattern = puzzle->request->pattern;
    puzzle->clue_count = 0;
    for (int cell = 0; cell < puzzle->request->regions->cell_count; cell++) {
        puzzle->clues[cell] = !pattern || pattern->values[cell] ? puzzle->solution[cell] : 0;
        puzzle->clue_count += puzzle->clues[cell] != 0;
    }
}

void sd_puzzle_set_orbit(sd_working_puzzle *puzzle, int orbit, bool filled)
{
    const sd_orbits *orbits = &puzzle->request->orbits;
    const uint16_t *cells = sd_orbit_cells(orbits, orbit);
    for (int i = 0; i < sd_orbit_size(orbits, orbit); i++) {
        puzzle->clue_count += (int)filled - (puzzle->clues[cells[i]] != 0);
        puzzle->clues[cells[i]] = filled ? puzzle->solution[cells[i]] : 0;
    }
}

/* A few random tries nearly always find one. If they do not, it goes through all the orbits in
 * turn. */
int sd_puzzle_pick_orbit(const sd_working_puzzle *puzzle, bool filled, int smallest, int largest,
                         sd_random *random)
{
    enum { RANDOM_TRIES = 32 };
    const sd_orbits *orbits = &puzzle->request->orbits;
    for (int tries = 0, orbit = 0; tries < RANDOM_TRIES + orbits->count; tries++) {
        orbit = tries < RANDOM_TRIES ? sd_random_below(random, orbits->count)
                                     : (orbit + 1) % orbits->count;
        int size = sd_orbit_size(orbits, orbit);
        if (sd_orbit_is_filled(orbits, orbit, puzzle->clues) == filled && size >= smallest &&
            size <= largest)
            return orbit;
    }
    return -1;
}
