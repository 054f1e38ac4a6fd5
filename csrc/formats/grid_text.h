/* Text out, for people to read. */
#ifndef SD_FORMATS_DRAW_H
#define SD_FORMATS_DRAW_H

#include "../base/text.h"

/* None of these ends its last line. */
void sd_draw_grid(sd_writer *out, const sd_grid *grid);

/* What the status means, as a sentence. */
const char *sd_verdict_sentence(const sd_result *result);

/* Each solution under its heading, after an empty line, and where two of them differ. */
void sd_draw_solutions(sd_writer *out, const sd_result *result);

#endif
