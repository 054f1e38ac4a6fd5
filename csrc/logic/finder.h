/* What a technique works with: the board, and a place to note the steps that it finds. */
#ifndef SD_LOGIC_FINDER_H
#define SD_LOGIC_FINDER_H

#include "../base/arena.h"
#include "board.h"
#include "../steps/parts.h"
#include "../wording/message.h"
#include "registry.h"

typedef struct {
    size_t start, end; /* of its parts */
    int rating;
    uint32_t cost;
} sd_finding;

/* What several techniques need, worked out once for a position. Each is NULL until then. */
typedef struct {
    uint64_t *narrow_cells[3];
    struct sd_als_list *als_list;
    struct sd_graph *graph;
    struct sd_link_graph *link_graphs[3];
    struct sd_removable *removable;
    struct sd_overlay *overlay;
    struct sd_forcing_search *forcing_search;
    struct sd_nesting *nesting;
} sd_workings;

struct sd_finder {
    const sd_board *board;
    const sd_grid *origin;       /* has one solution, which the board agrees with; or NULL */
    sd_technique_set techniques; /* all that are switched on */
    bool first_only;             /* no step but the simplest is wanted */
    sd_arena arena;              /* for the workings; it also remembers running out of memory */
    sd_workings workings;
    sd_arena lasting; /* for what depends on the layout alone */
    const struct sd_intersection **intersections;
    sd_finder *spare; /* for a technique that runs others; made when first needed */

    const sd_technique_row *technique;
    int64_t work;  /* a technique adds what it spends */
    int64_t spent; /* on this technique so far */
    int cursor, cursor_count;

    sd_parts parts;
    size_t start;    /* of the step in hand */
    int64_t clauses; /* in its messages: see sd_charge_clauses */
    sd_finding *findings;
    size_t count, capacity;
    uint32_t cost;         /* of the step in hand, if the method is ranked */
    uint32_t *least_costs; /* by cell and value: of a step that settles that candidate */
};

/* ---- For those who run techniques ------------------------------------------------------------ */

void sd_finder_open(sd_finder *finder, const sd_board *board, bool first_only);
void sd_finder_close(sd_finder *finder); /* a zeroed finder is fine */

/* Call this after changing the board. */
void sd_finder_forget(sd_finder *finder);

void sd_finder_begin(sd_finder *finder, const sd_technique_row *technique);

/* Yields when it has some findings, simplest first. It fails only for want of memory. */
sd_progress sd_finder_run(sd_finder *finder, int64_t *work);

/* Borrowed until the finder next runs. */
sd_record sd_finder_record(const sd_finder *finder, size_t index);

/* ---- For techniques -------------------------------------------------------------------------- */

/* For a method's `prepare`. */
int sd_each_row(sd_finder *finder);  /* which is also each value */
int sd_each_line(sd_finder *finder); /* or each value twice */
int sd_each_unit(sd_finder *finder);
int sd_each_cell(sd_finder *finder);

/* The cells that have from two to `most` candidates, which is at most four. These two return NULL
 * for want of memory. */
const uint64_t *sd_narrow_cells(sd_finder *finder, int most);
sd_finder *sd_finder_spare(sd_finder *finder);

/* Counts work done, in units of about a nanosecond: see base/job.h. Jobs pause and searches give up
 * by this count, so the helpers that loop call it. It has no part in any argument. */
static inline void sd_charge(sd_finder *finder, int64_t work)
{
    finder->work += work;
}

/* A search that could take long gives up the piece in hand once this is true. */
static inline bool sd_is_overworked(const sd_finder *finder)
{
    return finder->work > SD_WORK_PER_MS;
}

/* Each adds to the step in hand. A role is an sd_role, or SD_ARG of an argument of the step's
 * latest message. A `positions` is a set of places in the unit. */
void sd_note(sd_finder *finder, int role, int cell, int value);
void sd_note_values(sd_finder *finder, int role, int cell, sd_mask values);
void sd_note_positions(sd_finder *finder, int role, int unit, sd_mask positions, int value);
void sd_note_cells(sd_finder *finder, int role, const uint64_t *cells, int value);
void sd_note_unit(sd_finder *finder, int role, int unit);

/* Eliminations, without those that the step has already or the board lacks. */
void sd_note_victims(sd_finder *finder, int cell, sd_mask values);
void sd_note_victim_cells(sd_finder *finder, const uint64_t *cells, int value);

/* A link whose sources and targets are noted next, and one between two candidates. */
void sd_open_link(sd_finder *finder, sd_role kind);
void sd_note_link(sd_finder *finder, sd_role kind, int cell, int value, int other, int other_value);

/* The two kinds of premise: all that remains in a cell, and all that remains for a value. One that
 * the step has already is not noted again, and nor is such a cell of the pattern. */
void sd_note_cell_premise(sd_finder *finder, int cell);
void sd_note_value_premise(sd_finder *finder, int unit, int value);
void sd_note_pattern_cell(sd_finder *finder, int cell);

/* Starts the step's next message, given as SD_SAY of an id in wording/english.h. Its arguments are
 * noted after it, except that those of the first message may also come before. A line is a message
 * that stands below the opening paragraph, indented by its depth. */
void sd_note_line(sd_finder *finder, sd_entry message, int depth);

static inline void sd_note_message(sd_finder *finder, sd_entry message)
{
    sd_note_line(finder, message, 0);
}

/* Looking through a step for repeats is charged by the step's length. This adds to that length, for
 * a message that is long because it has further clauses. */
static inline void sd_charge_clauses(sd_finder *finder, int clauses)
{
    finder->clauses += clauses;
}

/* Whether anything has been noted since the last step ended. */
static inline bool sd_has_noted(const sd_finder *finder)
{
    return finder->parts.count > finder->start;
}

/* A ranked method gives each step a cost, and the cheapest come first. It notes the conclusions and
 * then asks this. If a cheaper step has them all, they are dropped, and so is the step. */
bool sd_is_worth_proving(sd_finder *finder, uint32_t cost);

/* No step that costs this much or more will be worth proving. */
static inline uint32_t sd_cost_bound(const sd_finder *finder)
{
    return finder->first_only && finder->count > 0 ? finder->findings[0].cost : UINT32_MAX;
}

/* Ends the step in hand, which is rated `harder` tenths above its technique. Returns whether more
 * steps are wanted. */
bool sd_found(sd_finder *finder, int harder);

/* What a chain of this many nodes adds to a rating, in tenths. */
int sd_length_rating(uint32_t nodes);

/* The most nodes that add no more than this. */
uint32_t sd_longest_within(int tenths);

#endif
