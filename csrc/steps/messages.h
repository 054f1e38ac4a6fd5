/* A step's messages: gathering their arguments, and laying them out as text. */
#ifndef SD_STEPS_MESSAGES_H
#define SD_STEPS_MESSAGES_H

#include "../wording/render.h"
#include "parts.h"
#include "step.h"

/* Adds the record's messages to `messages` in their finished form: each SD_MESSAGE is followed by
 * all its arguments, and each of those is an SD_OPENS_ARGUMENT and then its items.
 *
 * A technique's notes are looser than that. An item belongs to the latest message, or to the first
 * if none has been noted yet. The arguments that the step itself supplies are left out, and so is
 * the message that says what to place or remove. */
void sd_finish_messages(sd_parts *messages, const sd_record *record);

/* Writes the technique's name and the finished messages. */
void sd_render_step(const sd_renderer *renderer, sd_string technique, const sd_part *messages,
                    size_t count);

#endif
