/* The search for forcing chains of every kind. It supposes each candidate in turn, follows the
 * consequences as inference.h describes, and draws three kinds of conclusion:
 *
 *     Contradiction     If A is on, some candidate is both on and off. So A is off.
 *     Cases             One of A, B and C is on, and each of them leads to X. So X holds.
 *     Either way        X follows both if A is on and if A is off. So X holds.
 *
 * When an inference stalls, a nested chain may help: a second, deeper search runs on the position
 * that the inference has reached. The searches form a stack of objects rather than of calls, so
 * that the whole can pause between any two suppositions. */
#ifndef SD_LOGIC_FORCING_FORCING_SEARCH_H
#define SD_LOGIC_FORCING_FORCING_SEARCH_H

#include "pattern_lemmas.h"

/* Which forcing chains a search looks for. */
typedef struct sd_forcing_style {
    bool one_value, dynamic; /* see sd_inference */
    int most_steps;          /* likewise, or 0 for no limit */

    /* The conclusions to draw. */
    bool refutes_on, refutes_off; /* a contradiction, from supposing a candidate on or off */
    bool cell_cases, unit_cases, either_way;

    /* What a stalled inference tries, in this order, until something helps. */
    bool patterns;
    const struct sd_forcing_style
        *inner[3]; /* of nested chains; ends with NULL; needs `patterns` */
} sd_forcing_style;

typedef struct sd_forcing_search sd_forcing_search;

struct sd_forcing_search {
    const sd_forcing_style *style;
    sd_inference inference;
    uint32_t bound;             /* larger proofs are dropped; the caller may lower it at any time */
    sd_claim wanted;            /* the only conclusion that is of use, unless its state is open */
    sd_conclusion *conclusions; /* that the latest sd_forcing_step drew */
    int conclusion_count;
    sd_conclusion shortest; /* for a caller that keeps only one; each search starts it at size 0 */

    /* The cursor first runs over the suppositions, two for each candidate. It then runs over the
     * graph's list `constraints`, to compare cases. */
    int cursor;
    bool pursuing;                /* the inference is not finished */
    bool measured;                /* it is finished, and sd_inference_measure has been called */
    uint8_t *harmless;            /* by candidate: supposing it is known to be of no use */
    struct sd_outcomes *outcomes; /* what followed from each supposition, for comparing cases */
    uint8_t *hopeless;            /* by constraint: its cases are not worth comparing */
    bool is_narrow;               /* see sd_forcing_keep_to */
    uint8_t *is_premise;          /* by constraint: see sd_forcing_mark_premises */

    /* NULL if the layout has no propagators. Only a dynamic chain of several values uses it. */
    struct sd_rule_follower *rule_follower;

    /* For helping a stalled inference. */
    sd_pattern_search patterns;
    sd_forcing_search *deeper; /* the search for nested chains */
    int inner_begun;           /* how many of the inner styles it has begun at this stall */
    sd_conclusion *best_inner; /* by candidate: its smallest conclusion that turns that one off */
};

/* The one search of the finder's board, which each user begins anew. NULL as for sd_graph_of. */
sd_forcing_search *sd_forcing_search_of(sd_finder *finder);

/* Starts again from the first candidate. Returns false for want of memory. */
bool sd_forcing_begin(sd_forcing_search *self, const sd_forcing_style *style);

/* Call this after beginning a search for a wanted conclusion. It will then compare the cases of no
 * constraint but the one that this premise stands for. */
void sd_forcing_keep_to(sd_forcing_search *self, const sd_part *premise);

static inline bool sd_forcing_wants_one(const sd_forcing_search *self)
{
    return self->wanted.state != SD_OPEN;
}

static inline bool sd_forcing_wants(const sd_forcing_search *self, sd_claim claim)
{
    return !sd_forcing_wants_one(self) ||
           (self->wanted.candidate == claim.candidate && self->wanted.state == claim.state);
}

/* Goes a little further, and leaves anything that it proved in `conclusions`. Returns false if
 * there was nothing left to do, or if memory ran out. */
bool sd_forcing_step(sd_forcing_search *self, int64_t *work);

/* ---- Recovering a proof -------------------------------------------------------------------------
 *
 * A conclusion does not keep its proof. Whoever wants that makes its suppositions again. */

/* Lists what each branch supposes, and returns their number, which is at most SD_MAX_SIZE. */
int sd_forcing_branches(const sd_forcing_search *self, const sd_conclusion *conclusion,
                        sd_claim *claims);

/* The candidate whose state every branch arrives at, or SD_NOTHING for a contradiction. */
static inline int sd_conclusion_goal(const sd_conclusion *conclusion)
{
    return conclusion->kind == SD_CONTRADICTION ? SD_NOTHING : conclusion->claim.candidate;
}

/* Leaves in `inference` all that follows from the claim, measured. Do not call it while `pursuing`.
 * It cannot pause, so in a style with nested chains use it only for the latest supposition, which
 * it does not have to follow again. */
void sd_forcing_replay(sd_forcing_search *self, sd_claim claim, int64_t *work);

/* The same, but its lemmas from rules then rest only on what this goal needs. */
void sd_forcing_replay_to(sd_forcing_search *self, sd_claim claim, int goal, int64_t *work);

/* Returns the deeper search, set up as it was when it found the lemma, so that the lemma's own
 * branches can be replayed. NULL for want of memory. */
sd_forcing_search *sd_forcing_reopen(sd_forcing_search *self, const sd_lemma *lemma);

/* ---- Within this folder ---------------------------------------------------------------------- */

/* NULL for want of memory. */
sd_forcing_search *sd_forcing_new(const sd_graph *graph, const sd_propagator_index *propagators,
                                  sd_arena *arena, sd_finder *pattern_finder);

/* Sets `is_premise` for just those constraints that the conclusion's proof argues from. */
void sd_forcing_mark_premises(sd_forcing_search *self, const sd_conclusion *conclusion,
                              int64_t *work);

/* In cases.c: remembering what each supposition led to, and finding what several have in common. */
bool sd_outcomes_begin(sd_forcing_search *self);
void sd_outcomes_record(sd_forcing_search *self, int64_t *work);
void sd_conclude_either_way(sd_forcing_search *self, int64_t *work);
void sd_conclude_cases(sd_forcing_search *self, int constraint, int64_t *work);

/* In nesting.c: works a little on a stalled inference. Returns false once nothing can help it. */
bool sd_forcing_unstall(sd_forcing_search *self, int64_t *work);

#endif
