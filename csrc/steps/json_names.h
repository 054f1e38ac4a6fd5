/* What the JSON of steps and traces shares between writing and reading. docs/formats.rst has the
 * format. */
#ifndef SD_LOGIC_SAVED_H
#define SD_LOGIC_SAVED_H

#include "step.h"

enum { SD_JSON_VERSION = 1 };

/* A section's key, and the role of its candidates, cells or units. */
typedef struct {
    const char *key;
    sd_role role;
} sd_saved_section;

extern const sd_saved_section sd_saved_sections[SD_SECTION_COUNT];

#endif
