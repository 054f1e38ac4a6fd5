/* Deadly patterns: cells that could be filled in a second way if they held only certain values.
 *
 * The puzzle has one solution, so some cell of the pattern takes one of its other candidates, its
 * extras. What follows from that is the same for rectangles, loops and BUGs, and is found here. */
#ifndef SD_LOGIC_TECHNIQUES_DEADLY_H
#define SD_LOGIC_TECHNIQUES_DEADLY_H

#include "../finder.h"

enum { SD_MAX_DEADLY = 2 * SD_MAX_SIZE };

/* The kinds of deadly pattern, and then the types of way out of one. Each has its message. */
typedef enum {
    SD_SWAPPABLE,
    SD_AVOIDABLE,
    SD_BUG,
    SD_TYPE_1, /* one cell has extras */
    SD_TYPE_2, /* the extras are all one value */
    SD_TYPE_3_NAKED,
    SD_TYPE_3_HIDDEN,
    SD_TYPE_4, /* a value of the pattern has no other places in a unit */
    SD_TYPE_5, /* as type 2, in a rectangle's opposite corners */
    SD_TYPE_6,
    SD_TYPE_HIDDEN,
} sd_deadly_type;

typedef struct {
    sd_finder *finder;
    sd_deadly_type kind;
    int harder; /* tenths above the technique's rating */
    int count;
    uint16_t cells[SD_MAX_DEADLY];
    sd_mask values[SD_MAX_DEADLY]; /* by cell of the pattern: all but its extras */

    /* These are set by sd_deadly_settle. */
    int guardian_count;
    uint8_t guardians[SD_MAX_DEADLY]; /* the indexes of the cells that have extras */
    sd_mask extras;
} sd_deadly;

void sd_deadly_settle(sd_deadly *self);

/* Each notes the steps of one type. */
void sd_deadly_type_1(const sd_deadly *self);
void sd_deadly_type_2(const sd_deadly *self, sd_deadly_type name);
void sd_deadly_type_4(const sd_deadly *self);

/* A naked set of this many cells, or a hidden one of this many values. The guardians count as one
 * cell. */
void sd_deadly_type_3(const sd_deadly *self, int unit, int size, sd_deadly_type form);

/* The guardians' positions in the unit, or nothing unless they all lie there. */
sd_mask sd_deadly_guardians_in(const sd_deadly *self, int unit);

/* For other types: call this after noting the eliminations. If it returns true, note the message's
 * own arguments and call sd_found. */
bool sd_deadly_begin_step(const sd_deadly *self, sd_deadly_type type, int harder);

#endif
