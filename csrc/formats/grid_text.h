/* Text out, for people to read. */
#ifndef SD_FORMATS_DRAW_H
#define SD_FORMATS_DRAW_H

#include "../base/text.h"

/* It does not end its last line. */
void sd_draw_grid(sd_writer *out, const sd_grid *grid);

#endif
