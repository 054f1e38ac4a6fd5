/* What a user asked the generator for, checked and put in the generator's terms. */
#ifndef SD_GENERATE_REQUEST_H
#define SD_GENERATE_REQUEST_H

#include "../../logic/table.h"
#include "../../model/grid.h"
#include "../../model/plain.h"
#include "orbits.h"

enum { SD_TOP_SCORE = 200 }; /* in tenths: that of a puzzle that no technique solves */

/* On a larger grid a minimal puzzle is slow to make, and too hard for any person. So there, unless
 * a difficulty or a technique is asked for, `explain` must need no forcing chain and no guess. Such
 * puzzles are made with singles alone, which costs only a few more clues. The judge has to go
 * further only where a pattern and a solution leave one puzzle. */
enum { SD_LARGEST_MINIMAL_SIZE = 12 };

/* What shows that a puzzle has one solution. Each includes those before it. */
typedef enum {
    SD_BY_LAST_CELLS,
    SD_BY_REGION_SINGLES,
    SD_BY_HIDDEN_SINGLES,
    SD_BY_SINGLES,
    SD_BY_SEARCH,
    SD_ON_TRUST,
} sd_evidence;

typedef struct {
    /* The search works on `regions`, whose extra units are sorted, so that equal layouts give the
     * same puzzles. A puzzle is judged and returned on the layout as the user gave it. */
    const sd_regions *regions, *users_regions;
    const sd_plain_layout *plain; /* of `regions` */
    const sd_symbols *symbols;
    const sd_grid *pattern, *solution; /* or NULL */
    sd_orbits orbits;

    int fewest_clues, most_clues;
    int highest_aim; /* each draw aims at a count of clues from the fewest up to this */

    bool rated;
    int lowest_score, highest_score; /* in tenths */
    const sd_table_row *technique;   /* or NULL */
    bool avoids_forcing;             /* see SD_LARGEST_MINIMAL_SIZE */
    size_t technique_index;          /* of the last that `explain` may use, with either of those */

    sd_evidence evidence;      /* that the puzzles are to be made with */
    sd_evidence safe_evidence; /* the strongest that cannot make a puzzle too hard */
    int64_t effort;            /* in work, for each puzzle */
} sd_request;

/* Takes a zeroed request, which sd_request_close then frees whether or not this succeeded. */
bool sd_request_open(sd_request *request, const sd_generate_options *options, sd_arena *arena,
                     sd_error *error);
void sd_request_close(sd_request *request);

/* Folds into a hash all that shapes the request's puzzles, and nothing else. */
uint64_t sd_request_hash(uint64_t hash, const sd_request *request);

/* Refuses a request that is known to have no puzzle, with the reason. */
bool sd_request_check_possible(const sd_request *request, sd_error *error);

static inline bool sd_request_leaves_one_puzzle(const sd_request *request)
{
    return request->pattern && request->solution;
}

static inline bool sd_request_has_target(const sd_request *request)
{
    return request->rated || request->technique;
}

#endif
