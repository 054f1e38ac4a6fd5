/* What a hint says. Its three grades follow from its steps alone: see sd_hint_text_in. */
#ifndef SD_PLAY_HINT_TEXT_H
#define SD_PLAY_HINT_TEXT_H

#include "../include/stepdoku.h"

/* The unit that a hint points to, given its first step and its move. */
int sd_hint_unit(const sd_step *first, const sd_part *move);

#endif
