/* Deadly patterns: cells that could be filled in two ways if they held only certain values.
 *
 *     12  .  | 12      If these four cells held only 1 and 2, the two values could be swapped, and
 *     12  .  | 125     the puzzle would have two solutions. It has only one, so the last cell is 5.
 *
 * A candidate that is not part of the pattern, like the 5, is an extra. A cell that has extras is a
 * guardian. At least one guardian must take one of its extras. What follows from that is the same
 * for rectangles, loops and BUGs, so it is worked out here. */
#ifndef SD_LOGIC_PATTERNS_DEADLY_H
#define SD_LOGIC_PATTERNS_DEADLY_H

#include "../finder.h"

enum { SD_MAX_DEADLY = 2 * SD_MAX_SIZE };

/* Why a pattern is deadly. */
typedef enum {
    SD_SWAPPABLE, /* two values could be swapped in its empty cells */
    SD_AVOIDABLE, /* the same, but some of the cells have been filled */
    SD_BUG,       /* it is a bivalue universal grave */
} sd_deadly_kind;

/* The conclusions, under the numbers that solvers know them by, and from the simplest on. */
typedef enum {
    SD_TYPE_1,        /* there is only one guardian */
    SD_TYPE_2,        /* the extras are all one value */
    SD_TYPE_3_NAKED,  /* the guardians act as one cell of a naked subset */
    SD_TYPE_3_HIDDEN, /* or of a hidden one */
    SD_TYPE_4,        /* two guardians are a unit's only places for a value of the pattern */
    SD_TYPE_5,        /* as type 2, with guardians in opposite corners of a rectangle */
    SD_TYPE_6,        /* this and the next are in rectangles.c */
    SD_TYPE_HIDDEN,
} sd_deadly_type;

typedef struct {
    sd_finder *finder;
    sd_deadly_kind kind;
    int harder; /* tenths above the technique's rating */
    int count;
    uint16_t cells[SD_MAX_DEADLY];
    sd_mask values[SD_MAX_DEADLY]; /* for each of `cells`: the pattern's values there */

    /* These are set by sd_deadly_find_guardians. */
    int guardian_count;
    uint8_t guardians[SD_MAX_DEADLY]; /* indexes in `cells` */
    sd_mask extras;                   /* of all the guardians together */
} sd_deadly;

/* Call this first, once the cells and their values are filled in. */
void sd_deadly_find_guardians(sd_deadly *self);

/* Each notes the pattern's steps of one type, if it has any. `name` is type 2 or type 5. */
void sd_deadly_type_1(const sd_deadly *self);
void sd_deadly_type_2(const sd_deadly *self, sd_deadly_type name);
void sd_deadly_type_4(const sd_deadly *self);

/* These look in one unit for a subset of `size` values. */
void sd_deadly_type_3_naked(const sd_deadly *self, int unit, int size);
void sd_deadly_type_3_hidden(const sd_deadly *self, int unit, int size);

/* For other types: note the eliminations, and then call this. If the step is worth proving, it
 * notes the pattern, starts the type's message and returns true. Note that message's own arguments
 * next, and then call sd_found. */
bool sd_deadly_begin_step(const sd_deadly *self, sd_deadly_type type, int harder);

#endif
