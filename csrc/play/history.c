/* Recording a game's changes, and walking back and forth through them. */
#include "game.h"

bool sd_history_open_move(sd_game *game, sd_error *error)
{
    size_t needed =
        game->done + SD_MOST_CHANGES_PER_CELL * (size_t)game->puzzle->regions->cell_count;
    sd_change *changes = sd_reserve(game->object.context, game->changes, &game->capacity, needed,
                                    sizeof *changes, error);
    if (changes)
        game->changes = changes;
    game->in_move = false;
    return changes != NULL;
}

static void apply_change(sd_game *game, const sd_change *change, uint8_t value)
{
    game->board->values[change->cell] = value;
    game->notes[change->cell] ^= change->notes;
    game->taken[change->cell] ^= change->taken;
    game->board->eliminated[change->cell] ^= change->proved;
}

void sd_history_change(sd_game *game, int cell, sd_cell_state state)
{
    sd_cell_state old = sd_game_cell(game, cell);
    sd_change change = {
        .notes = old.notes ^ state.notes,
        .taken = old.taken ^ state.taken,
        .proved = old.proved ^ state.proved,
        .cell = (uint16_t)cell,
        .before = (uint8_t)old.value,
        .after = (uint8_t)state.value,
        .opens_move = !game->in_move,
    };
    if (!(change.notes | change.taken | change.proved) && change.before == change.after)
        return;
    apply_change(game, &change, change.after);
    game->changes[game->done++] = change;
    game->count = game->done;
    game->in_move = true;
}

void sd_history_end_setup(sd_game *game)
{
    game->setup = game->done;
}

bool sd_game_can_undo(const sd_game *game)
{
    return game->done > game->setup;
}

bool sd_game_can_redo(const sd_game *game)
{
    return game->done < game->count;
}

bool sd_game_undo(sd_game *game)
{
    if (!sd_game_can_undo(game))
        return false;
    const sd_change *change;
    do {
        change = &game->changes[--game->done];
        apply_change(game, change, change->before);
    } while (!change->opens_move);
    return true;
}

bool sd_game_redo(sd_game *game)
{
    if (!sd_game_can_redo(game))
        return false;
    do {
        const sd_change *change = &game->changes[game->done++];
        apply_change(game, change, change->after);
    } while (sd_game_can_redo(game) && !game->changes[game->done].opens_move);
    return true;
}

size_t sd_game_rewind(sd_game *game)
{
    size_t undone = 0;
    while (sd_game_first_mistake(game) >= 0 && sd_game_undo(game))
        undone++;
    return undone;
}
