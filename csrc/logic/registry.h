/* The one table of techniques. A new technique is a file in techniques/ and a row in table.c. */
#ifndef SD_LOGIC_REGISTRY_H
#define SD_LOGIC_REGISTRY_H

#include "../steps/step.h"

typedef struct sd_finder sd_finder;

/* How to find a kind of step. Several rows of the table may share one. */
typedef struct {
    /* Returns the number of pieces that the search has, each well under a millisecond. If its own
     * work takes longer than that, it does some and returns SD_NOT_READY. */
    int (*prepare)(sd_finder *finder);
    /* Notes the steps in one piece, simplest first, until sd_found says that it has enough. */
    void (*find)(sd_finder *finder, int cursor);
    unsigned traits;
    int allowance_ms;    /* of work on one position, or 0 for no limit */
    const void *variety; /* for methods that share their functions: what sets this one apart */
} sd_method;

enum { SD_NOT_READY = -1 };

enum {
    SD_RANKED = 1,         /* all pieces are searched, and the cheapest steps come first */
    SD_SLOW = 2,           /* skipped below a guess */
    SD_COSTLY = 4,         /* skipped there and on improper grids, where it cannot finish the job */
    SD_ASSUMES_UNIQUE = 8, /* needs the finder's origin */
};

/* The size of the subsets and fish that are found by matching: this or more. */
enum { SD_LARGE_PATTERN = 5 };

typedef struct {
    sd_technique about;
    const sd_method *method; /* NULL for the steps that are not deductions */
    int size;                /* of the pattern, where a method finds several sizes */
    unsigned presets;
} sd_technique_row;

/* The deductions in teaching order, and NULL past the last. */
const sd_technique_row *sd_deduction_at(size_t index);

/* Steps that are not deductions. */
extern const sd_technique_row sd_guess_row, sd_backtrack_row, sd_mistake_row;

/* Any of the above, or NULL. */
const sd_technique_row *sd_technique_named(sd_string id);

static inline bool sd_technique_set_has(sd_technique_set set, size_t index)
{
    return (set.bits[index / 64] >> index % 64 & 1) != 0;
}

bool sd_technique_set_includes(sd_technique_set set, const char *deduction_id);

/* In tenths, as all ratings are inside the core. */
static inline int sd_lowest_rating(const sd_technique_row *row)
{
    return (int)(row->about.rating * 10 + 0.5);
}

/* A step of the technique, at its lowest rating. */
sd_record sd_record_of(const sd_technique_row *technique, const sd_part *parts, size_t count);

#endif
