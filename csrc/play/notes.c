/* What entries do to the notes.
 *
 * An entry removes all the notes of its own cell. Unless the mode is manual, it also removes its
 * value from its peers' notes. Each cell remembers which notes were taken from it in this way, and
 * gets them back when the entry is cleared. If another entry rules a note out by then, the note
 * stays taken until that entry is cleared too. */
#include "game.h"

#include <string.h>

/* The values of the entries in the cell's peers. Unless `among` is NULL, only the cells that it
 * marks count. */
static sd_mask entries_seen_from(const sd_game *game, int cell, const bool *among)
{
    const sd_grid *board = game->board;
    sd_mask seen = 0;
    for (int word = 0; word < board->regions->peer_words; word++)
        SD_EACH_BIT (bit, sd_peers_of(board->regions, cell)[word]) {
            int peer = 64 * word + bit;
            if (board->values[peer] != board->givens[peer] && (!among || among[peer]))
                seen |= sd_value_bit(board->values[peer]);
        }
    return seen;
}

/* The notes of `cell` that an entry of `value` in `entry_cell` can take. */
static sd_mask notes_in_reach(const sd_game *game, int entry_cell, int value, int cell)
{
    if (cell == entry_cell)
        return game->board->regions->all;
    return sd_regions_are_peers(game->board->regions, entry_cell, cell) ? sd_value_bit(value) : 0;
}

void sd_notes_write(sd_game *game, int cell, sd_mask notes)
{
    sd_cell_state state = sd_game_cell(game, cell);
    state.notes = notes;
    state.taken &= ~notes;
    sd_history_change(game, cell, state);
}

static void take_notes(sd_game *game, int cell, int value, sd_mask notes)
{
    sd_cell_state state = sd_game_cell(game, cell);
    state.value = value;
    state.taken |= state.notes & notes;
    state.notes &= ~notes;
    sd_history_change(game, cell, state);
}

void sd_notes_add_entry(sd_game *game, int cell, int value)
{
    take_notes(game, cell, value, game->board->regions->all);
    if (game->note_mode == SD_NOTES_MANUAL)
        return;
    for (int peer = 0; peer < game->board->regions->cell_count; peer++)
        if (game->notes[peer] & notes_in_reach(game, cell, value, peer))
            take_notes(game, peer, 0, sd_value_bit(value));
}

/* Gives back any of these notes that were taken from the cell, unless a peer's entry rules them
 * out. `among` is as in entries_seen_from. */
static void give_back_notes(sd_game *game, int cell, sd_mask notes, const bool *among)
{
    notes &= game->taken[cell];
    if (notes && !game->board->values[cell])
        sd_notes_write(game, cell,
                       game->notes[cell] | (notes & ~entries_seen_from(game, cell, among)));
}

/* Returns the index of the change that wrote the cell's entry. Unless the mode is manual, it marks
 * in `is_newer` the cells whose entries were written after that. */
static size_t find_entry_in_history(const sd_game *game, int cell, bool *is_newer)
{
    memset(is_newer, 0, (size_t)game->board->regions->cell_count * sizeof *is_newer);
    for (size_t index = game->done - 1;; index--) {
        const sd_change *change = &game->changes[index];
        if (change->before == change->after)
            continue;
        if (change->cell == cell)
            return index;
        is_newer[change->cell] = game->note_mode != SD_NOTES_MANUAL;
    }
}

void sd_notes_remove_entry(sd_game *game, int cell)
{
    bool is_newer[SD_MAX_CELLS];
    size_t first = find_entry_in_history(game, cell, is_newer), end = first + 1;
    while (end < game->done && !game->changes[end].opens_move)
        end++;
    int value = game->board->values[cell];
    take_notes(game, cell, 0, 0);
    /* Give back what this entry took. Older entries were already there while the player had those
     * notes, so only a newer entry is a reason to keep one hidden. */
    for (size_t index = first; index < end; index++) {
        int other = game->changes[index].cell;
        sd_mask took = game->changes[index].taken & notes_in_reach(game, cell, value, other);
        give_back_notes(game, other, took, is_newer);
    }
    /* Another entry may have taken a note and been cleared since, while this one kept the note
     * hidden. Such a note comes back now too. */
    for (int other = 0; other < game->board->regions->cell_count; other++)
        if (game->taken[other])
            give_back_notes(game, other, notes_in_reach(game, cell, value, other), NULL);
}

void sd_notes_count_missing_as_taken(sd_game *game)
{
    for (int cell = 0; cell < game->board->regions->cell_count; cell++) {
        sd_cell_state state = sd_game_cell(game, cell);
        state.taken = sd_grid_candidates(game->puzzle, cell) & ~state.proved & ~state.notes;
        sd_history_change(game, cell, state);
    }
}

void sd_notes_forget_taken(sd_game *game, int cell, int value)
{
    for (int other = 0; other < game->board->regions->cell_count; other++) {
        sd_cell_state state = sd_game_cell(game, other);
        sd_mask owed = state.value ? 0 : state.taken & notes_in_reach(game, cell, value, other);
        if (owed) {
            state.taken &= ~owed | entries_seen_from(game, other, NULL);
            sd_history_change(game, other, state);
        }
    }
}
