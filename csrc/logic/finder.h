/* The finder runs one technique on one board, and collects the steps that it finds.
 *
 * A technique builds a step by noting its parts: first what it concludes, then its premises, the
 * cells and links of its picture, and its messages. That is the "step in hand". Calling sd_found
 * ends it and starts the next. docs/contributing.rst walks through an example.
 *
 * The search is divided into numbered pieces, so that a job can pause between them. The number of
 * the next piece is the cursor. */
#ifndef SD_LOGIC_FINDER_H
#define SD_LOGIC_FINDER_H

#include "../base/arena.h"
#include "../model/rule.h"
#include "board.h"
#include "../steps/parts.h"
#include "../wording/message.h"
#include "registry.h"

/* A step that has been found. */
typedef struct {
    size_t start, end; /* where its parts lie in the finder's list */
    int rating;        /* in tenths */
    uint32_t cost;     /* if the method is ranked: see sd_is_worth_proving */
} sd_finding;

/* Facts about the position that several techniques need. Each is NULL until one of them asks for
 * it, and is then kept until the board changes. */
typedef struct {
    uint64_t *narrow_cells[3];
    struct sd_als_list *als_list;
    struct sd_als_index *als_index;
    uint64_t *blossom_victims;
    struct sd_graph *graph;
    struct sd_link_graph *link_graphs[3];
    struct sd_rival_chain *rival_chains;
    struct sd_overlay *overlay;
    struct sd_forcing_search *forcing_search;
    struct sd_nesting *nesting;
    struct sd_combined_list *combined;
    struct sd_cage_list *cages;
} sd_workings;

struct sd_finder {
    const sd_board *board;
    /* For arguments from uniqueness: a grid that is known to have exactly one solution, and that
     * the board has been reached from. It is NULL until one is known. */
    const sd_grid *origin;
    sd_technique_set techniques; /* all that are switched on */
    bool first_only;             /* whether only the simplest step is wanted */
    bool conclusions_only; /* no one will read the steps, so words and proofs may be skipped */
    bool premises_only;    /* likewise, but the premises are needed */
    /* Conclusions that a step must have, as far as they are still open on the board. A ranked
     * method gives no other steps. For the rest, ask sd_concludes_wanted. */
    const sd_part *wanted;
    size_t wanted_count;
    /* The first premise of an earlier step with those conclusions, or NULL. A forcing chain tries
     * that argument first, and looks for no other if it is rated `good_enough` or lower. */
    const sd_part *earlier_premise;
    int good_enough;
    /* NULL, or by unit: locked candidates, a subset or a fish must have one of these values in one
     * of its units, so the rest need not be searched. */
    const sd_mask *suspects;

    sd_workings workings;
    sd_arena arena;   /* holds the workings; its `failed` records any want of memory */
    sd_arena lasting; /* holds what outlasts a position, such as the next fields */
    const struct sd_intersection **intersections;
    const sd_mask *mates; /* see patterns/intersections.h */
    const struct sd_propagator_index *propagator_index;
    const struct sd_area_list *areas;
    struct sd_pair_index *pairs;
    struct sd_removable *removable;       /* see patterns/template_search.h */
    uint64_t *barren;                     /* see techniques/rules/narrowed_cells.h */
    struct sd_vain_search *vain_searches; /* see changes.h */
    struct sd_als_memory *als_memory;     /* see chains/als.c */
    sd_arena als_arena;                   /* holds the sets that it keeps */
    bool expects_no_chain;                /* see chains/chain.h */
    sd_finder *spare;                     /* see sd_finder_spare */

    /* The technique that is running. */
    const sd_technique_row *technique;
    int64_t work;                           /* spent on the current piece: see sd_charge */
    int64_t spent;                          /* on all its earlier pieces */
    int cursor, cursor_count;               /* the next piece, and how many there are */
    const uint64_t *changed, *near_changes; /* NULL unless it has asked: see changes.h */
    bool is_in_vain; /* whether every piece so far was finished, and had no step */

    /* What it has found. */
    sd_parts parts; /* those of the findings, and then those of the step in hand */
    size_t start;   /* where the step in hand begins among the parts */
    uint32_t cost;  /* of the step in hand, if the method is ranked */
    sd_finding *findings;
    size_t count, capacity;
    /* For each candidate, the lowest cost of any step so far that places or eliminates it. */
    uint32_t *least_costs;
};

/* ---- For those who run techniques ------------------------------------------------------------ */

void sd_finder_open(sd_finder *finder, const sd_board *board, bool first_only);
void sd_finder_close(sd_finder *finder); /* a zeroed finder is fine */

/* Call this after changing the board. */
void sd_finder_forget(sd_finder *finder);

/* Starts a technique from its first piece. */
void sd_finder_begin(sd_finder *finder, const sd_technique_row *technique);

/* Searches further. It yields when it has `count` findings to read, simplest first, and is done
 * when there are no more. It fails only for want of memory. */
sd_progress sd_finder_run(sd_finder *finder, int64_t *work);

/* Whether a step with these parts has all the wanted conclusions. */
bool sd_concludes_wanted(const sd_finder *finder, const sd_part *parts, size_t count);

/* One of the findings, borrowed until the finder next runs. */
sd_record sd_finder_record(const sd_finder *finder, size_t index);

/* ---- For techniques -------------------------------------------------------------------------- */

/* Each of these can be a method's `prepare`, to give it one piece for each row and so on. There are
 * as many values as rows, so the first also gives one piece for each value, and the second two. */
int sd_each_row(sd_finder *finder);
int sd_each_line(sd_finder *finder);
int sd_each_unit(sd_finder *finder);
int sd_each_cell(sd_finder *finder);

/* The set of cells that have from two to `most` candidates, where `most` is 2, 3 or 4. Returns NULL
 * for want of memory. */
const uint64_t *sd_narrow_cells(sd_finder *finder, int most);

static inline sd_mask sd_suspects_in(const sd_finder *finder, int unit)
{
    return finder->suspects ? finder->suspects[unit] : finder->board->regions->all;
}

/* Whether a search should set out to eliminate the candidate. Where only some conclusions are
 * wanted, it need start from no others. */
bool sd_is_wanted_victim(const sd_finder *finder, int cell, int value);

/* A second finder, for a technique that runs other techniques. Returns NULL for want of memory. */
sd_finder *sd_finder_spare(sd_finder *finder);

/* Counts work done, in units of about a nanosecond: see base/job.h. Jobs pause and searches give up
 * by this count, so the helpers that loop call it. It has no part in any argument. */
static inline void sd_charge(sd_finder *finder, int64_t work)
{
    finder->work += work;
}

/* Whether the current piece has used up its time. A search that could take long then gives it up.
 */
static inline bool sd_is_overworked(const sd_finder *finder)
{
    return finder->work > SD_WORK_PER_MS;
}

/* The most work that the technique may do on one position. */
static inline int64_t sd_allowance_of(const sd_finder *finder)
{
    int allowance_ms = finder->technique->method->allowance_ms;
    return allowance_ms > 0 ? allowance_ms * SD_WORK_PER_MS : INT64_MAX;
}

/* Whether it has used that up, so that this piece is its last. */
static inline bool sd_is_out_of_allowance(const sd_finder *finder)
{
    return finder->spent + finder->work >= sd_allowance_of(finder);
}

/* Each of these adds parts to the step in hand, one for each cell or value that it is given. The
 * role is an sd_role, such as SD_ELIMINATION, or else SD_ARG of an argument of the latest message.
 * Where the role needs no value or no cell, pass 0. `positions` are cells of the unit, as bits. */
void sd_note(sd_finder *finder, int role, int cell, int value);
void sd_note_values(sd_finder *finder, int role, int cell, sd_mask values);
void sd_note_positions(sd_finder *finder, int role, int unit, sd_mask positions, int value);
void sd_note_cells(sd_finder *finder, int role, const uint64_t *cells, int value);
void sd_note_unit(sd_finder *finder, int role, int unit);

/* With SD_RULE, this cites the rule, unless the step already does. A rule that only makes two cells
 * peers needs no citing: that is added when the step is made. A proof may count on the values of
 * filled cells, but needs a premise for each open cell whose candidates it counts on. */
void sd_note_rule(sd_finder *finder, int role, const sd_placed_rule *rule);

/* These two take SD_ARG of a number, and of a list of combinations. */
void sd_note_number(sd_finder *finder, int role, int64_t number);
void sd_note_tuple(sd_finder *finder, int role, const uint8_t *values, int count);

/* These note eliminations too, but skip any that the step already has, and any value that is not a
 * candidate of its cell. */
void sd_note_victims(sd_finder *finder, int cell, sd_mask values);
void sd_note_victim_cells(sd_finder *finder, const uint64_t *cells, int value);

/* Starts a link, whose kind is SD_STRONG_LINK or SD_WEAK_LINK. Note its SD_SOURCE and SD_TARGET
 * candidates next. */
void sd_open_link(sd_finder *finder, sd_role kind);

/* A whole link, from one candidate to another. */
void sd_note_link(sd_finder *finder, sd_role kind, int cell, int value, int other, int other_value);

/* The two kinds of premise: the cell must take one of its candidates, and the value must take one
 * of its places in the unit. A premise that the step already has is not noted again. */
void sd_note_cell_premise(sd_finder *finder, int cell);
void sd_note_value_premise(sd_finder *finder, int unit, int value);

/* Notes a cell that the step's picture shows, unless the step already has it. */
void sd_note_pattern_cell(sd_finder *finder, int cell);

/* Starts the step's next message, given as SD_SAY of an id in wording/english.h. Its arguments are
 * noted after it, except that those of the first message may also come before. A line is a message
 * that stands below the opening paragraph, indented by its depth. */
void sd_note_line(sd_finder *finder, sd_entry message, int depth);

static inline void sd_note_message(sd_finder *finder, sd_entry message)
{
    sd_note_line(finder, message, 0);
}

/* Whether anything has been noted since the last step ended. */
static inline bool sd_has_noted(const sd_finder *finder)
{
    return finder->parts.count > finder->start;
}

/* A ranked method gives each step a cost, such as its length, and the cheapest steps come first.
 * Such a method notes only the conclusions, and then asks this. If there are none, or if they add
 * nothing to the steps that cost no more, it drops them and returns false. That saves building a
 * proof that nobody will see. */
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

/* The reverse: the most nodes that a chain can have without adding more than this. */
uint32_t sd_longest_within(int tenths);

#endif
