/* Turning a message into text, by filling in a catalogue's pattern. */
#ifndef SD_WORDING_RENDER_H
#define SD_WORDING_RENDER_H

#include "../base/text.h"
#include "catalogue.h"

typedef struct {
    sd_writer *out;
    const sd_catalogue *catalogue;
    const sd_grid *grid; /* lends its symbols and its units to the arguments, which must fit it */
} sd_renderer;

void sd_render_arguments(const sd_renderer *renderer, sd_entry entry, const sd_argument *arguments,
                         size_t count);

/* The same with the arguments listed in the call. */
#define SD_RENDER(renderer, entry, ...)                                \
    sd_render_arguments(renderer, entry, (sd_argument[]){__VA_ARGS__}, \
                        sizeof((sd_argument[]){__VA_ARGS__}) / sizeof(sd_argument))

/* For an entry that has no arguments. */
static inline void sd_render(const sd_renderer *renderer, sd_entry entry)
{
    sd_render_arguments(renderer, entry, NULL, 0);
}

/* Renders an entry whose arguments are a technique's name, and perhaps its description or a count.
 * The name of a user's own technique is its id. */
void sd_render_about_technique(const sd_renderer *renderer, sd_entry entry, sd_string technique,
                               uint64_t count);

#endif
