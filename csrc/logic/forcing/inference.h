/* What follows from supposing one candidate true or false, with the reason for each consequence.
 *
 * A candidate is on (true), off (false), or still open. Two rules are applied in turn, breadth
 * first:
 *
 *     A candidate that is on turns its rivals off.
 *     A constraint that has only one member left turns that member on.
 *
 * A candidate keeps the first reason that is found for it. The inference ends in a contradiction as
 * soon as some candidate is both on and off. If neither rule has anything more to give, it has
 * stalled, and a lemma from outside may get it going again. In a variant, the propagators of its
 * rules give lemmas all along the way: see rule_lemmas.h. */
#ifndef SD_LOGIC_FORCING_INFERENCE_H
#define SD_LOGIC_FORCING_INFERENCE_H

#include "../patterns/propagator_index.h"
#include "graph.h"

/* A candidate's state. Off and on are one bit each, which cases.c relies on. */
enum { SD_OPEN, SD_OFF, SD_ON };

/* Stands for no candidate, no constraint or no lemma. */
enum { SD_NOTHING = UINT16_MAX };

/* The statement that a candidate is on, or that it is off. */
typedef struct {
    uint16_t candidate;
    uint8_t state;
} sd_claim;

static inline sd_claim sd_claim_that(int candidate, int state)
{
    return (sd_claim){.candidate = (uint16_t)candidate, .state = (uint8_t)state};
}

static inline sd_claim sd_opposite_claim(sd_claim claim)
{
    return sd_claim_that(claim.candidate, claim.state == SD_ON ? SD_OFF : SD_ON);
}

/* A claim that has been proved, and how. Each supposition that the proof makes is one branch. */
typedef struct {
    sd_claim claim;
    enum {
        SD_EITHER_WAY,   /* it follows whether the candidate `source` is on or off */
        SD_CELL_CASES,   /* it follows from each candidate of a cell, the constraint `source` */
        SD_UNIT_CASES,   /* it follows from each place of a value, the constraint `source` */
        SD_CONTRADICTION /* supposing the opposite of the claim leads to a contradiction */
    } kind;              /* of two proofs of equal size, the earlier kind is preferred */
    uint16_t source;
    uint16_t turn; /* how soon the first branch reached the claim, which breaks ties */
    uint32_t size; /* the number of candidates that each branch turns on or off, added up */
} sd_conclusion;

/* A reason from outside the two rules for turning some candidates off: a pattern such as a naked
 * pair, a forcing chain nested within this one, or a rule of the variant. */
typedef struct {
    int pattern; /* which pattern, in the order that pattern_lemmas.h gives */
    const struct sd_forcing_style *style; /* of the nested chain, or NULL for a pattern */
    sd_conclusion conclusion;             /* of the nested chain */
    int off_count;                        /* how many candidates were off when it was found */

    const sd_propagator *propagator; /* of the variant's rule, or NULL */
    int position;                    /* among its cells, of the one that it narrows; or -1 */
    int required;                    /* the value that it must hold, or 0 */

    /* Places in the inference's `lists`. From `constraints` to `needs` are the constraints that it
     * argues from, and from `needs` to `end` the candidates that must be off for it to hold. In a
     * variant it may also need some that are on. */
    size_t constraints, needs, end;
} sd_lemma;

static inline bool sd_is_broken_rule(const sd_lemma *lemma)
{
    return lemma->propagator && lemma->position < 0 && !lemma->required;
}

/* One step of an inference. Fields that do not apply are SD_NOTHING.
 *
 *     candidate                 The supposition, which is step 0, that it is on.
 *     no field                  The supposition, when that is that a candidate is off.
 *     candidate, constraint     It is on, because it is the constraint's last member.
 *     lemma                     A lemma turns some candidates off.
 *     candidate, lemma          It is on, because a rule of the variant leaves its cell no other.
 */
typedef struct {
    uint16_t candidate, constraint, lemma;
} sd_inferred;

/* That a candidate is off, and the step that turned it off. */
typedef struct {
    uint16_t candidate, step;
} sd_turned_off;

/* A position, told as the states of the graph's candidates. */
typedef struct {
    uint8_t *states;   /* by candidate */
    sd_tally *tallies; /* by constraint */
} sd_situation;

typedef struct {
    const sd_graph *graph;
    sd_arena *arena;

    /* Whether to ignore the cells' constraints, so that all consequences have the same value. */
    bool one_value;
    /* Whether constraints shrink as their members are turned off. If not, the inference is static:
     * only a constraint that had two members from the start can turn one on. */
    bool dynamic;
    int most_steps;                 /* it stalls once it has this many */
    struct sd_rule_follower *rules; /* NULL unless it follows the rules of a variant */

    sd_situation base, now; /* before the supposition, and with all that has followed from it */
    sd_claim supposed;

    /* Two queues. The items from `..._done` on have yet to have their consequences drawn. */
    sd_inferred *steps;
    int step_count, steps_done;
    sd_turned_off *offs;
    int off_count, offs_done;

    struct {
        uint16_t candidate;         /* that is both on and off, or SD_NOTHING */
        uint16_t on_step, off_step; /* that made it so; known after sd_inference_measure */
    } contradiction;

    sd_lemma *lemmas;
    int lemma_count;
    uint16_t *lists; /* what each lemma rests on: see sd_lemma */
    size_t list_length, list_capacity;

    /* These are set by sd_inference_measure. */
    uint16_t *step_of;   /* by candidate: the step that turned it on or off */
    uint32_t *sizes;     /* by step: the size of its proof */
    uint64_t *ancestors; /* by step: the set of the candidates and lemmas in its proof */
    int words;           /* the length of one such set */
} sd_inference;

/* Leaves `base` for the caller to fill in. Returns false for want of memory. */
bool sd_inference_open(sd_inference *self, const sd_graph *graph, sd_arena *arena);

/* Starts again from the base, with a claim about one of its open candidates. */
void sd_inference_suppose(sd_inference *self, sd_claim claim, int64_t *work);

/* The most work that the variant's rules get in one run, or in trimming one proof, since neither
 * can pause. Only a large grid or a large table comes near it. */
#define SD_RULE_ALLOWANCE SD_WORK_PER_MS

/* Applies the two rules until it stalls or meets a contradiction. */
void sd_inference_run(sd_inference *self, int64_t *work);

static inline bool sd_inference_is_contradictory(const sd_inference *self)
{
    return self->contradiction.candidate != SD_NOTHING;
}

/* ---- Lemmas ---------------------------------------------------------------------------------- */

/* To give a stalled inference a lemma, call these three in order:
 *
 * 1. sd_inference_list, for each constraint that the lemma argues from.
 * 2. sd_inference_add_lemma. It records that the lemma needs those members of the constraints to be
 *    off that are off now. Members in the unit `spared` are left out; SD_NO_UNIT spares none.
 * 3. sd_inference_apply_lemma, for each candidate that it rules out. At least one must be open. */
void sd_inference_list(sd_inference *self, int number);
void sd_inference_add_lemma(sd_inference *self, sd_lemma lemma, int spared);
void sd_inference_apply_lemma(sd_inference *self, int candidate);

/* In place of the second, for a lemma whose needs are listed. It may turn a candidate `on`. */
void sd_inference_add_listed_lemma(sd_inference *self, sd_lemma lemma, int on);

/* Whether a lemma has turned a candidate off since the inference stalled. */
static inline bool sd_inference_can_go_on(const sd_inference *self)
{
    return self->offs_done < self->off_count;
}

/* Writes the position as it was at the stall at which `off_count` candidates were off. */
void sd_inference_situation(const sd_inference *self, int off_count, sd_situation *situation);

/* ---- Proofs, in ancestry.c ------------------------------------------------------------------- */

/* The candidates from which a step was inferred, by their being off. The span may also hold the
 * step's own candidate, and candidates that were not open in the base: callers skip those. */
sd_span sd_inference_grounds(const sd_inference *self, int step);

/* Works out which steps each step rests on. The functions below need this to have been done. */
void sd_inference_measure(sd_inference *self, int64_t *work);

/* The size of the proof of the contradiction. */
uint32_t sd_contradiction_size(const sd_inference *self);

/* The size of the proof of a candidate's state. One that is off is not counted in the step that
 * turned it off, so it adds one. */
static inline uint32_t sd_claim_size(const sd_inference *self, int candidate)
{
    return self->sizes[self->step_of[candidate]] + (self->now.states[candidate] == SD_OFF);
}

/* Whether the proof of the candidate's state uses the step. For SD_NOTHING, whether the proof of
 * the contradiction does. */
bool sd_inference_needs(const sd_inference *self, int candidate, int step);

#endif
