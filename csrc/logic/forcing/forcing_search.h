/* Supposing each candidate in turn, and drawing the conclusions: forcing chains of every kind.
 *
 * A nested chain is an inference that stalls and has a deeper search made of where it has got to.
 * The searches are thus an explicit stack, and can pause between any two suppositions. */
#ifndef SD_LOGIC_FORCING_FORCING_SEARCH_H
#define SD_LOGIC_FORCING_FORCING_SEARCH_H

#include "inference.h"

/* What a search supposes, and how far it follows each supposition. */
typedef struct sd_forcing_style {
    bool one_value, dynamic; /* as in an inference */
    bool refutes_on, refutes_off;
    bool cell_cases, unit_cases, either_way;
    /* What a stalled inference tries, until something helps. */
    bool patterns;
    const struct sd_forcing_style *inner[3]; /* ends with NULL */
} sd_forcing_style;

typedef struct sd_forcing_search sd_forcing_search;

struct sd_forcing_search {
    const sd_forcing_style *style;
    sd_inference inference;
    uint32_t bound;             /* larger conclusions are of no interest; the caller may lower it */
    sd_conclusion *conclusions; /* of the last step */
    int conclusion_count;

    int cursor;     /* each candidate on and off, and then each candidate's constraints */
    bool pursuing;  /* the inference is unfinished */
    bool measured;  /* it is finished, and has its sizes */
    int inner_next; /* which of the inner rules the deeper search has, plus one; or 0 */
    struct sd_outcomes *outcomes;

    sd_forcing_search *deeper;
    sd_conclusion *best_inner; /* by candidate: the deeper search's smallest that turns it off */
    sd_finder *pattern_finder;
    void *board_room;
    uint8_t
        *harmless;   /* by candidate: it follows from a supposition that led to no contradiction */
    uint8_t *listed; /* by constraint */
};

/* These two return NULL or false for want of memory. `pattern_finder` is for sd_add_pattern_lemmas.
 */
sd_forcing_search *sd_forcing_new(const sd_graph *graph, sd_arena *arena,
                                  sd_finder *pattern_finder);
bool sd_forcing_begin(sd_forcing_search *self, const sd_forcing_style *style);

/* The one search of the finder's board, to be begun anew by each user. NULL as for sd_graph_of. */
sd_forcing_search *sd_forcing_search_of(sd_finder *finder);

/* Goes a little further, and returns false if it had finished or the arena has failed. */
bool sd_forcing_step(sd_forcing_search *self, int64_t *work);

/* Lists the suppositions of a conclusion's branches, of which there are at most SD_MAX_SIZE. */
int sd_forcing_branches(const sd_forcing_search *self, const sd_conclusion *conclusion,
                        sd_claim *claims);

/* Makes the inference that of this supposition, measured. It may be called between steps, but not
 * while `pursuing`. It does not pause, so it suits nested rules only for the latest supposition. */
void sd_forcing_replay(sd_forcing_search *self, sd_claim claim, int64_t *work);

/* Readies the deeper search to replay the branches of one of the inference's lemmas. */
sd_forcing_search *sd_forcing_reopen(sd_forcing_search *self, const sd_lemma *lemma);

/* The candidate whose state a branch arrives at, or SD_NOTHING if it ends in a contradiction. */
static inline int sd_conclusion_goal(const sd_conclusion *conclusion)
{
    return conclusion->kind == SD_CONTRADICTION ? SD_NOTHING : conclusion->claim.candidate;
}

/* Sets `listed` for each constraint that is a premise of the conclusion, by replaying it. */
void sd_forcing_mark_premises(sd_forcing_search *self, const sd_conclusion *conclusion,
                              int64_t *work);

/* In cases.c: what the suppositions of one constraint, or one candidate's two, have in common. */
bool sd_outcomes_begin(sd_forcing_search *self);
void sd_outcomes_record(sd_forcing_search *self, int64_t *work);
void sd_conclude_either_way(sd_forcing_search *self, int64_t *work);
void sd_conclude_cases(sd_forcing_search *self, int constraint, int64_t *work);

/* In nesting.c: helps a stalled inference a little. Returns false if nothing more can. */
bool sd_forcing_unstall(sd_forcing_search *self, int64_t *work);

#endif
