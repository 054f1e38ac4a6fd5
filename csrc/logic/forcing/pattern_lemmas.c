#include "pattern_lemmas.h"

#include "../techniques/methods.h"

#include <string.h>

/* The patterns are found by the techniques themselves, and their steps are read back as lemmas. */
static const sd_technique_row LEMMA_PATTERNS[SD_LEMMA_PATTERN_COUNT] = {
    {.about.id = "pointing", .method = &sd_pointing, .size = 1},
    {.about.id = "claiming", .method = &sd_claiming, .size = 1},
    {.about.id = "hidden_pair", .method = &sd_hidden_subsets, .size = 2},
    {.about.id = "naked_pair", .method = &sd_naked_subsets, .size = 2},
    {.about.id = "x_wing", .method = &sd_basic_fish, .size = 2},
};

static const int SUSPECTS_OF_PATTERN[SD_LEMMA_PATTERN_COUNT] = {
    SD_LOCKED_SUSPECTS, SD_LOCKED_SUSPECTS, SD_HIDDEN_SUSPECTS, SD_NAKED_SUSPECTS, SD_FISH_SUSPECTS,
};

static bool is_locked_candidates(const sd_technique_row *pattern)
{
    return pattern->size == 1;
}

static int candidate_of_part(const sd_graph *graph, const sd_part *part)
{
    return sd_graph_candidate(graph, sd_part_cell(part, graph->board->regions->size), part->value);
}

static int last_unit_of_step(const sd_record *record)
{
    const sd_part *part = &record->parts[record->part_count - 1];
    while (part->role != SD_UNIT)
        part--;
    return part->unit;
}

static bool eliminates_open_candidate(const sd_inference *inference, const sd_record *record)
{
    for (const sd_part *part = record->parts; part < record->parts + record->part_count; part++)
        if (part->role == SD_ELIMINATION &&
            inference->now.states[candidate_of_part(inference->graph, part)] == SD_OPEN)
            return true;
    return false;
}

static void add_pattern_lemma(sd_inference *inference, const sd_technique_row *pattern,
                              const sd_record *record)
{
    const sd_graph *graph = inference->graph;
    const sd_part *end = record->parts + record->part_count;
    if (!eliminates_open_candidate(inference, record)) /* other lemmas got there first */
        return;
    for (const sd_part *part = record->parts; part < end; part++)
        if (part->role == SD_PREMISE)
            sd_inference_list(inference, sd_constraint_of_premise(graph, part));

    /* Locked candidates need only the places outside the unit that they clear to be off. Which of
     * the places inside it are off makes no difference. That unit is the step's last. */
    int spared = is_locked_candidates(pattern) ? last_unit_of_step(record) : SD_NO_UNIT;
    sd_inference_add_lemma(inference, (sd_lemma){.pattern = (int)(pattern - LEMMA_PATTERNS)},
                           spared);

    for (const sd_part *part = record->parts; part < end; part++)
        if (part->role == SD_ELIMINATION)
            sd_inference_apply_lemma(inference, candidate_of_part(graph, part));
}

/* A pattern that is there before any supposition must be a suspect in all of them. */
static void suspect_standing_patterns(const sd_inference *inference, sd_pattern_search *search,
                                      int pattern, int64_t *work)
{
    sd_finder *finder = search->finder;
    int kind = SUSPECTS_OF_PATTERN[pattern], size = finder->board->regions->size;
    int64_t budget = INT64_MAX;
    sd_progress progress;
    sd_finder_begin(finder, &LEMMA_PATTERNS[pattern]);
    while ((progress = sd_finder_run(finder, &budget)) == SD_YIELDED) {
        const sd_part *parts = finder->parts.items;
        for (const sd_part *part = parts; part < parts + finder->parts.count; part++)
            if (part->role == SD_OPTION)
                sd_suspect_around(&search->base, kind, sd_part_cell(part, size),
                                  sd_value_bit(part->value));
    }
    inference->arena->failed |= progress == SD_FAILED;
    *work -= INT64_MAX - budget;
}

static void load_pattern_base(const sd_inference *inference, sd_pattern_search *search,
                              int64_t *work)
{
    search->finder->board = inference->graph->board;
    if (!search->base.board && !(sd_stall_open(&search->base, inference, search->finder) &&
                                 sd_stall_open(&search->now, inference, search->finder)))
        return;
    sd_stall_load_base(&search->base, inference, work);
    search->finder->board = search->base.board;
    for (int pattern = 0; pattern < SD_LEMMA_PATTERN_COUNT; pattern++)
        suspect_standing_patterns(inference, search, pattern, work);
    search->has_base = true;
}

static void add_lemmas_of_pattern(sd_inference *inference, sd_finder *finder,
                                  const sd_technique_row *pattern, const sd_mask *suspects,
                                  int64_t *work)
{
    int64_t budget = INT64_MAX; /* these patterns are quick, so the finder need never pause */
    sd_progress progress;
    sd_finder_begin(finder, pattern);
    finder->suspects = suspects;
    while ((progress = sd_finder_run(finder, &budget)) == SD_YIELDED) {
        for (size_t i = 0; i < finder->count; i++) {
            sd_record record = sd_finder_record(finder, i);
            add_pattern_lemma(inference, pattern, &record);
        }
    }
    inference->arena->failed |= progress == SD_FAILED;
    *work -= INT64_MAX - budget;
}

static bool has_any_suspect(const sd_mask *suspects, size_t units)
{
    sd_mask any = 0;
    for (size_t unit = 0; unit < units; unit++)
        any |= suspects[unit];
    return any != 0;
}

void sd_add_pattern_lemmas(sd_inference *inference, sd_pattern_search *search, int64_t *work)
{
    if (!search->has_base)
        load_pattern_base(inference, search, work);
    if (inference->arena->failed)
        return;
    if (!search->has_stalled)
        sd_stall_copy(&search->now, &search->base, work);
    search->has_stalled = true;
    sd_stall_catch_up(&search->now, inference, work);

    sd_finder *finder = search->finder;
    size_t units = (size_t)search->now.board->regions->unit_count;
    finder->board = search->now.board;
    for (int kind = 0; kind < SD_SUSPECT_KINDS && !sd_inference_can_go_on(inference); kind++) {
        sd_mask *suspects = sd_stall_suspects(&search->now, kind);
        if (!has_any_suspect(suspects, units))
            continue;
        for (int i = 0; i < SD_LEMMA_PATTERN_COUNT; i++)
            if (SUSPECTS_OF_PATTERN[i] == kind)
                add_lemmas_of_pattern(inference, finder, &LEMMA_PATTERNS[i], suspects, work);
        memset(suspects, 0, units * sizeof *suspects);
    }
}
