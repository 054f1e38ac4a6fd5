/* The pieces of a printed result that a printed trace has too. None ends its last line. */
#ifndef SD_STEPS_RESULT_TEXT_H
#define SD_STEPS_RESULT_TEXT_H

#include "../wording/render.h"

/* A heading, and the grid on the lines below it. */
void sd_render_grid(const sd_renderer *renderer, sd_entry heading, const sd_grid *grid);

/* Each solution after an empty line, and where two of them differ. */
void sd_render_solutions(const sd_renderer *renderer, const sd_result *result);

/* What the status means. */
void sd_render_verdict(const sd_renderer *renderer, const sd_result *result);

#endif
