/* The kinds of forcing chain: suppose something, and follow where it leads.
 * logic/forcing/forcing_search.h has the search.
 *
 *     Short           In a variant, follows the rules for a few moves, to a contradiction.
 *     Nishio          Follows one value only, to a contradiction.
 *     Cell, unit      Try each way to fill a cell or to place a value, and keep what all lead to.
 *                     Every link must hold on the board as it stands.
 *     Dynamic         May also use links that appear as the chain rules candidates out.
 *     Dynamic plus    Where that stalls, goes on with locked candidates, pairs and X-Wings.
 *     Nested          Where even that stalls, goes on with a whole forcing chain. */
#include "../../chains/screening.h"
#include "../../forcing/narration.h"
#include "../../patterns/template_search.h"
#include "../methods.h"

/* clang-format off */
static const sd_forcing_style
    SHORT_CHAIN  = {.dynamic = true, .most_steps = 24, .refutes_on = true},
    NISHIO       = {.one_value = true, .dynamic = true, .refutes_on = true},
    CELL_CASES   = {.cell_cases = true},
    UNIT_CASES   = {.unit_cases = true},
    DYNAMIC      = {.dynamic = true, .refutes_on = true, .cell_cases = true, .unit_cases = true},
    DYNAMIC_PLUS = {.dynamic = true, .refutes_on = true, .cell_cases = true, .unit_cases = true,
                    .patterns = true},

    INNER_STATIC  = {.refutes_on = true},
    INNER_DYNAMIC = {.dynamic = true, .refutes_on = true},
    INNER_PLUS    = {.dynamic = true, .refutes_on = true, .patterns = true},
    /* The levels of nesting. Each is tried only if those before it find nothing. */
    NESTED[] = {
        {.dynamic = true, .refutes_on = true, .patterns = true, .inner = {&INNER_STATIC}},
        {.dynamic = true, .refutes_on = true, .patterns = true, .inner = {&INNER_DYNAMIC}},
        {.dynamic = true, .refutes_on = true, .patterns = true,
         .inner = {&INNER_DYNAMIC, &INNER_PLUS}},
    };
/* clang-format on */

enum {
    NESTING_TENTHS = 5,            /* each level of nesting rates this much above the last */
    MOST_NESTED_CANDIDATES = 1024, /* with more, the search would take too long */
};

/* Once there is a nested chain, this much more work goes into finding a shorter one. */
#define NESTED_PATIENCE (10 * SD_WORK_PER_MS)

typedef struct sd_nesting {
    int level;        /* an index in NESTED */
    int64_t patience; /* what is left of NESTED_PATIENCE */
} nesting_state;

/* The search cannot tell how many pieces it will take. So this claims as many as can be, and the
 * `find` functions cut the count short when the search ends. */
static int begin_forcing_search(sd_finder *finder, const sd_forcing_style *style)
{
    sd_forcing_search *search = sd_forcing_search_of(finder);
    return search && sd_forcing_begin(search, style) ? INT32_MAX : 0;
}

static int prepare_forcing(sd_finder *finder)
{
    int pieces = begin_forcing_search(finder, finder->technique->method->variety);
    if (pieces > 0 && finder->earlier_premise)
        sd_forcing_keep_to(finder->workings.forcing_search, finder->earlier_premise);
    return pieces;
}

/* A candidate that is in some template cannot be refuted by following its value alone. */
static int prepare_nishio(sd_finder *finder)
{
    int pieces = prepare_forcing(finder);
    sd_forcing_search *search = finder->workings.forcing_search;
    int size = finder->board->regions->size;
    for (int value = 1; pieces > 0 && value <= size && !sd_is_overworked(finder); value++) {
        const uint64_t *removable = sd_removable_cells(finder, value);
        SD_EACH_CELL (cell, finder->board->regions, sd_holders(finder->board, value))
            search->harmless[sd_graph_candidate(search->inference.graph, cell, value)] =
                !removable || !sd_cells_has(removable, cell);
    }
    return pieces;
}

/* Static chains keep to the plain links, so screening tells which cases are worth comparing. */
static int prepare_static_forcing(sd_finder *finder)
{
    if (finder->earlier_premise)
        return prepare_forcing(finder);
    int pieces = sd_screened_graph_prepare(finder, SD_PLAIN_TIER);
    if (pieces > 0)
        pieces = prepare_forcing(finder);
    if (pieces <= 0)
        return pieces;
    const sd_link_graph *graph = finder->workings.link_graphs[SD_PLAIN_TIER];
    for (int constraint = 0; constraint < graph->candidates->constraint_count; constraint++)
        finder->workings.forcing_search->hopeless[constraint] = !graph->forcing[constraint];
    return pieces;
}

static void note_forcing_chain(sd_finder *finder, const sd_conclusion *conclusion, int harder)
{
    sd_forcing_search *search = finder->workings.forcing_search;
    const sd_graph *graph = search->inference.graph;
    sd_claim claim = conclusion->claim;
    sd_note(finder, claim.state == SD_ON ? SD_PLACEMENT : SD_ELIMINATION,
            graph->cells[claim.candidate], graph->values[claim.candidate]);
    if (!sd_is_worth_proving(finder, conclusion->size))
        return;
    sd_narrate(finder, search, conclusion);
    sd_found(finder, harder + sd_length_rating(conclusion->size));
}

/* Runs one piece of the search. Sets `spent` to its work, and returns false once it has ended. */
static bool search_further(sd_finder *finder, int64_t *spent)
{
    sd_forcing_search *search = finder->workings.forcing_search;
    int64_t budget = 0; /* the search counts down from this */
    if (sd_cost_bound(finder) <= search->bound)
        search->bound = sd_cost_bound(finder) - 1;
    bool more = sd_forcing_step(search, &budget);
    *spent = -budget;
    sd_charge(finder, *spent);
    return more;
}

static void note_forcing_chains(sd_finder *finder, int harder)
{
    const sd_forcing_search *search = finder->workings.forcing_search;
    for (int i = 0; i < search->conclusion_count; i++)
        note_forcing_chain(finder, &search->conclusions[i], harder);
}

/* Telling a chain is slow, so when only the shortest is wanted, that is told at the end. */
static void keep_shortest_chain(sd_finder *finder, bool is_last_piece)
{
    sd_forcing_search *search = finder->workings.forcing_search;
    sd_conclusion *shortest = &search->shortest;
    for (int i = 0; i < search->conclusion_count; i++) {
        const sd_conclusion *conclusion = &search->conclusions[i];
        if (conclusion->size > search->bound || !sd_forcing_wants(search, conclusion->claim))
            continue;
        *shortest = *conclusion;
        search->bound = conclusion->size - 1;
    }
    if (is_last_piece && shortest->size > 0)
        note_forcing_chain(finder, shortest, 0);
}

static void find_forcing(sd_finder *finder, int cursor)
{
    int64_t spent;
    bool more = search_further(finder, &spent);
    if (finder->arena.failed)
        return;
    if (finder->first_only)
        keep_shortest_chain(finder, !more || sd_is_out_of_allowance(finder));
    else
        note_forcing_chains(finder, 0);
    if (more)
        return;
    /* If the earlier argument no longer gives a good enough step, all the others are tried. */
    const sd_forcing_search *search = finder->workings.forcing_search;
    bool is_content = finder->count > 0 && finder->findings[0].rating <= finder->good_enough;
    if (!search->is_narrow || is_content || !begin_forcing_search(finder, search->style))
        finder->cursor_count = cursor;
}

static int prepare_nested(sd_finder *finder)
{
    const sd_graph *graph = sd_graph_of(finder);
    if (!graph || graph->count > MOST_NESTED_CANDIDATES ||
        !SD_TAKE(&finder->arena, finder->workings.nesting, 1))
        return 0;
    *finder->workings.nesting = (nesting_state){.level = 0, .patience = NESTED_PATIENCE};
    return begin_forcing_search(finder, NESTED);
}

static void find_nested(sd_finder *finder, int cursor)
{
    nesting_state *state = finder->workings.nesting;
    int64_t spent;
    bool more = search_further(finder, &spent);
    if (more)
        note_forcing_chains(finder, NESTING_TENTHS * state->level);
    if (finder->count > 0) {
        state->patience -= spent;
        more &= state->patience > 0;
    } else if (!more && ++state->level < (int)SD_LENGTH(NESTED)) {
        more = begin_forcing_search(finder, &NESTED[state->level]);
    }
    if (!more)
        finder->cursor_count = cursor;
}

#define FORCING(preparation, style, allowance) \
    {.prepare = (preparation),                 \
     .find = find_forcing,                     \
     .traits = SD_RANKED | SD_COSTLY,          \
     .allowance_ms = (allowance),              \
     .variety = &(style)}

const sd_method sd_short_contradictions = {
    .prepare = prepare_forcing,
    .find = find_forcing,
    .traits = SD_RANKED | SD_COSTLY | SD_NEEDS_RULES,
    .allowance_ms = 100,
    .variety = &SHORT_CHAIN,
};
const sd_method sd_nishio = FORCING(prepare_nishio, NISHIO, 100);
const sd_method sd_cell_forcing = FORCING(prepare_static_forcing, CELL_CASES, 100);
const sd_method sd_unit_forcing = FORCING(prepare_static_forcing, UNIT_CASES, 100);
const sd_method sd_dynamic_forcing = FORCING(prepare_forcing, DYNAMIC, 200);
const sd_method sd_pattern_forcing = FORCING(prepare_forcing, DYNAMIC_PLUS, 200);
const sd_method sd_nested_forcing = {
    .prepare = prepare_nested,
    .find = find_nested,
    .traits = SD_RANKED | SD_COSTLY,
    .allowance_ms = 2000,
};
