/* What follows from supposing one candidate true or false, breadth first, with the reasons.
 *
 * A candidate that is on turns its rivals off. A constraint with one member left turns that on.
 * Each keeps its first reason, and it all stops at the first contradiction. */
#ifndef SD_LOGIC_IMPLICATIONS_INFERENCE_H
#define SD_LOGIC_IMPLICATIONS_INFERENCE_H

#include "graph.h"

/* A candidate's state. One that is gone from the position counts as off. */
enum { SD_OPEN, SD_OFF, SD_ON };

enum { SD_NOTHING = UINT16_MAX };

typedef struct {
    uint16_t candidate;
    uint8_t state;
} sd_claim;

/* A claim, and the kind of argument that proves it. The kinds are in order of preference. */
typedef struct {
    sd_claim claim;
    enum {
        SD_EITHER_WAY,   /* it follows whether the candidate `source` is on or off */
        SD_CELL_CASES,   /* it follows from each member of the constraint `source` */
        SD_UNIT_CASES,   /* the same */
        SD_CONTRADICTION /* its opposite is impossible */
    } kind;
    uint16_t source;
    uint16_t turn; /* when the first case reached the claim; all that are on come first */
    uint32_t size; /* the nodes of each branch, added up */
} sd_conclusion;

/* A reason from outside for turning some candidates off. */
typedef struct {
    int pattern; /* which, in the order that patterns.h gives, unless the next two say why */
    const struct sd_forcing_style *style;
    sd_conclusion conclusion;
    int off_count; /* how many were off when it was found */
    /* In the inference's `lists`: the constraints that are its premises, then the candidates that
     * it needs to be off. */
    size_t constraints, needs, end;
} sd_lemma;

/* One of these: a candidate that is supposed on; one that is the last of `constraint`; a lemma; or,
 * with none of them, the supposition that a candidate is off. */
typedef struct {
    uint16_t candidate, constraint, lemma;
} sd_inferred;

/* A position, as which candidates are open. */
typedef struct {
    uint8_t *states;   /* by candidate */
    sd_tally *tallies; /* by constraint */
} sd_situation;

typedef struct {
    const sd_graph *graph;
    sd_arena *arena;
    bool one_value; /* a cell's candidates are nothing to each other */
    bool dynamic; /* what is off leaves its constraints; otherwise only a constraint of two forces a
                     member */
    sd_situation base, now;

    sd_claim supposed;
    sd_inferred *steps;
    int step_count, steps_done;
    struct {
        uint16_t candidate, step;
    } *offs; /* in order, each with the step that turned it off */
    int off_count, offs_done;
    struct {
        uint16_t candidate; /* that is both on and off, or SD_NOTHING */
        uint16_t on_step, off_step;
    } contradiction;

    sd_lemma *lemmas;
    int lemma_count;
    uint16_t *lists;
    size_t list_length, list_capacity;

    /* These are set by sd_inference_measure. */
    uint16_t *step_of;   /* by candidate: that made it on or off */
    uint32_t *sizes;     /* by step: how many nodes it rests on, itself included */
    uint64_t *ancestors; /* by step: which, as a set of candidates and then of lemmas */
    int words;
} sd_inference;

/* Leaves `base` for the caller to fill in. Returns false for want of memory. */
bool sd_inference_open(sd_inference *self, const sd_graph *graph, sd_arena *arena);

/* Forgets the last supposition. The claim must be about an open candidate. */
void sd_inference_suppose(sd_inference *self, sd_claim claim, int64_t *work);

/* Draws all that follows, up to a contradiction. */
void sd_inference_run(sd_inference *self, int64_t *work);

static inline bool sd_inference_is_contradictory(const sd_inference *self)
{
    return self->contradiction.candidate != SD_NOTHING;
}

/* A stalled inference takes a lemma in three stages: its constraints, then the lemma itself, then
 * the candidates that it turns off, of which at least one must be open. The lemma needs those of
 * its constraints' members to be off that are off now, unless they lie in the unit `spared`. */
void sd_inference_list(sd_inference *self, int number);
void sd_inference_add_lemma(sd_inference *self, sd_lemma lemma, int spared);
void sd_inference_apply_lemma(sd_inference *self, int candidate);

/* The position as it was when `off_count` candidates were off and the inference had stalled. */
void sd_inference_situation(const sd_inference *self, int off_count, sd_situation *situation);

/* These are in ancestry.c. All but the first need the first. */
void sd_inference_measure(sd_inference *self, int64_t *work);
uint32_t sd_contradiction_size(const sd_inference *self);

static inline uint32_t sd_claim_size(const sd_inference *self, int candidate)
{
    return self->sizes[self->step_of[candidate]] + (self->now.states[candidate] == SD_OFF);
}

/* Whether the step is one that the candidate's state rests on, or the contradiction for SD_NOTHING.
 */
bool sd_inference_needs(const sd_inference *self, int candidate, int step);

/* The candidates that the step needs to be off are those in this span that are open in the base,
 * other than its own. */
sd_span sd_inference_grounds(const sd_inference *self, int step);

#endif
