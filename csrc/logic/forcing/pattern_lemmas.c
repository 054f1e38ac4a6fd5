#include "pattern_lemmas.h"

#include "../techniques/methods.h"

/* The techniques' own finders. */
static const sd_table_row LEMMA_PATTERNS[SD_LEMMA_PATTERN_COUNT] = {
    {{.id = "pointing"}, &sd_pointing, 1, 0},
    {{.id = "claiming"}, &sd_claiming, 1, 0},
    {{.id = "hidden_pair"}, &sd_hidden_subsets, 2, 0},
    {{.id = "naked_pair"}, &sd_naked_subsets, 2, 0},
    {{.id = "x_wing"}, &sd_basic_fish, 2, 0},
};

static int candidate_of_part(const sd_graph *graph, const sd_part *part)
{
    return sd_graph_candidate(graph, sd_part_cell(part, graph->board->regions->size), part->value);
}

/* A premise about a value is in the first of the pattern's units that holds its first two options.
 */
static int constraint_of_premise(const sd_graph *graph, const sd_record *record,
                                 const sd_part *options)
{
    const sd_regions *regions = graph->board->regions;
    int first = sd_part_cell(options, regions->size),
        second = sd_part_cell(options + 1, regions->size);
    const sd_part *unit = record->parts;
    while (first != second &&
           (unit->role != SD_UNIT || sd_position_in(regions, unit->unit, first) < 0 ||
            sd_position_in(regions, unit->unit, second) < 0))
        unit++;
    return sd_constraint_in(graph, candidate_of_part(graph, options),
                            first == second ? SD_NO_UNIT : unit->unit);
}

static void add_pattern_lemma(sd_inference *inference, const sd_table_row *pattern,
                              const sd_record *record)
{
    const sd_graph *graph = inference->graph;
    const sd_part *end = record->parts + record->part_count;
    bool is_new = false;
    for (const sd_part *part = record->parts; part < end; part++)
        is_new |= part->role == SD_ELIMINATION &&
                  inference->now.states[candidate_of_part(graph, part)] == SD_OPEN;
    if (!is_new)
        return;
    for (const sd_part *part = record->parts; part < end; part++)
        if (part->role == SD_PREMISE)
            sd_inference_list(inference, constraint_of_premise(graph, record, part + 1));
    /* Locked candidates end with the unit that they clear, and hold whatever is off within it. */
    sd_inference_add_lemma(inference, (sd_lemma){.pattern = (int)(pattern - LEMMA_PATTERNS)},
                           pattern->size == 1 ? end[-1].unit : SD_NO_UNIT);
    for (const sd_part *part = record->parts; part < end; part++)
        if (part->role == SD_ELIMINATION)
            sd_inference_apply_lemma(inference, candidate_of_part(graph, part));
}

void sd_add_pattern_lemmas(sd_inference *inference, void *room, sd_finder *finder, int64_t *work)
{
    const sd_graph *graph = inference->graph;
    sd_board *board = sd_board_copy(room, graph->board);
    for (int candidate = 0; candidate < graph->count; candidate++)
        if (inference->now.states[candidate] == SD_OFF)
            sd_board_eliminate(board, graph->cells[candidate], graph->values[candidate]);
    finder->board = board;
    int64_t spare = INT64_MAX;
    for (size_t i = 0; i < SD_LENGTH(LEMMA_PATTERNS); i++) {
        if (inference->offs_done < inference->off_count && LEMMA_PATTERNS[i].size > 1)
            break;
        sd_progress progress;
        sd_finder_begin(finder, &LEMMA_PATTERNS[i]);
        while ((progress = sd_finder_run(finder, &spare)) == SD_YIELDED) {
            for (size_t index = 0; index < finder->count; index++) {
                sd_record record = sd_finder_record(finder, index);
                add_pattern_lemma(inference, &LEMMA_PATTERNS[i], &record);
            }
        }
        inference->arena->failed |= progress == SD_FAILED;
    }
    *work -= INT64_MAX - spare + 5 * (int64_t)graph->count;
}
