/* Running one technique piece by piece, and ranking what it finds. */
#include "finder.h"

#include "../model/plain.h"
#include "changes.h"

#include <stdlib.h>
#include <string.h>

enum {
    CURSOR_WORK = 5, /* the charge for starting a piece */
    /* Only a contradictory position has this many steps in one piece. The limit bounds the work. */
    MOST_FINDINGS_AT_A_CURSOR = 128,
};

void sd_finder_open(sd_finder *finder, const sd_board *board, bool first_only)
{
    const sd_context *context = board->regions->object.context;
    *finder = (sd_finder){.board = board,
                          .first_only = first_only,
                          .arena.context = context,
                          .lasting.context = context,
                          .als_arena.context = context,
                          .parts.context = context};
}

void sd_finder_close(sd_finder *finder)
{
    const sd_context *context = finder->parts.context;
    if (!context)
        return;
    if (finder->spare)
        sd_finder_close(finder->spare);
    sd_free(context, finder->spare);
    sd_arena_free(&finder->arena);
    sd_arena_free(&finder->lasting);
    sd_arena_free(&finder->als_arena);
    sd_free(context, finder->parts.items);
    sd_free(context, finder->findings);
    sd_free(context, finder->least_costs);
}

sd_finder *sd_finder_spare(sd_finder *finder)
{
    sd_error ignored;
    if (finder->spare)
        return finder->spare;
    finder->spare = sd_allocate(finder->parts.context, 1, sizeof *finder, &ignored);
    if (finder->spare)
        sd_finder_open(finder->spare, finder->board, false);
    finder->arena.failed |= !finder->spare;
    return finder->spare;
}

void sd_finder_forget(sd_finder *finder)
{
    sd_arena_reset(&finder->arena);
    finder->workings = (sd_workings){0};
    finder->technique = NULL;
    finder->count = 0;
}

void sd_finder_begin(sd_finder *finder, const sd_technique_row *technique)
{
    finder->technique = technique;
    finder->spent = finder->cursor = 0;
    finder->changed = finder->suspects = NULL;
    finder->is_in_vain = true;
    /* A uniqueness argument swaps values so that every unit stays valid, which another rule could
     * forbid. So on a layout that is not plain, these techniques have nowhere to look. */
    bool is_sound = !(technique->method->traits & SD_ASSUMES_UNIQUE) ||
                    sd_plain_layout_of(finder->board->regions);
    finder->cursor_count = is_sound ? SD_NOT_READY : 0;
    finder->parts.count = finder->start = finder->count = 0;
}

int sd_each_row(sd_finder *finder)
{
    return finder->board->regions->size;
}

int sd_each_line(sd_finder *finder)
{
    return 2 * finder->board->regions->size;
}

int sd_each_unit(sd_finder *finder)
{
    return finder->board->regions->unit_count;
}

int sd_each_cell(sd_finder *finder)
{
    return finder->board->regions->cell_count;
}

const uint64_t *sd_narrow_cells(sd_finder *finder, int most)
{
    const sd_board *board = finder->board;
    uint64_t **set = &finder->workings.narrow_cells[most - 2];
    if (*set)
        return *set;
    *set = sd_arena_zeros(&finder->arena, (size_t)board->regions->peer_words, sizeof **set);
    if (!*set)
        return NULL;
    sd_charge(finder, 2 * (int64_t)board->regions->cell_count);
    for (int cell = 0; cell < board->regions->cell_count; cell++)
        if (sd_has_several(board->candidates[cell]) &&
            sd_count_bits(board->candidates[cell]) <= most)
            sd_cells_add(*set, cell);
    return *set;
}

static uint32_t *least_cost_of(const sd_finder *finder, const sd_part *conclusion)
{
    int size = finder->board->regions->size;
    return &finder->least_costs[sd_part_cell(conclusion, size) * size + conclusion->value - 1];
}

/* Sets each candidate's least cost to the highest number, since no step has reached it yet. */
static bool start_least_costs(sd_finder *finder)
{
    const sd_regions *regions = finder->board->regions;
    size_t count = (size_t)regions->cell_count * (size_t)regions->size;
    sd_error ignored;
    if (!finder->least_costs)
        finder->least_costs = sd_allocate(finder->parts.context, count, sizeof(uint32_t), &ignored);
    if (finder->least_costs)
        memset(finder->least_costs, 0xff, count * sizeof(uint32_t));
    finder->arena.failed |= !finder->least_costs;
    sd_charge(finder, (int64_t)count / 4);
    return finder->least_costs != NULL;
}

bool sd_concludes_wanted(const sd_finder *finder, const sd_part *parts, size_t count)
{
    for (size_t i = 0; i < finder->wanted_count; i++) {
        const sd_part *wanted = &finder->wanted[i];
        bool met = !sd_board_has(finder->board, wanted);
        for (size_t at = 0; !met && at < count; at++)
            met = memcmp(&parts[at], wanted, offsetof(sd_part, unit)) == 0;
        if (!met)
            return false;
    }
    return true;
}

bool sd_is_wanted_victim(const sd_finder *finder, int cell, int value)
{
    for (size_t i = 0; i < finder->wanted_count; i++)
        if (finder->wanted[i].value == value &&
            sd_part_cell(&finder->wanted[i], finder->board->regions->size) == cell)
            return true;
    return finder->wanted_count == 0;
}

bool sd_is_worth_proving(sd_finder *finder, uint32_t cost)
{
    bool worth = false;
    if (finder->first_only) {
        worth = sd_has_noted(finder) && cost < sd_cost_bound(finder) &&
                sd_concludes_wanted(finder, finder->parts.items + finder->start,
                                    finder->parts.count - finder->start);
    } else if (sd_has_noted(finder) && (finder->count > 0 || start_least_costs(finder))) {
        /* The step is worth proving if it is the cheapest way yet to any of its conclusions. */
        for (size_t i = finder->start; i < finder->parts.count; i++) {
            uint32_t *least = least_cost_of(finder, &finder->parts.items[i]);
            worth |= cost < *least;
            *least = cost < *least ? cost : *least;
        }
    }
    if (!worth)
        finder->parts.count = finder->start;
    finder->cost = cost;
    return worth;
}

bool sd_found(sd_finder *finder, int harder)
{
    sd_error ignored;
    sd_finding *findings = finder->findings;
    if (finder->count == finder->capacity)
        findings = sd_reserve(finder->parts.context, findings, &finder->capacity,
                              finder->count + 16, sizeof *findings, &ignored);
    if (!findings) {
        finder->arena.failed = true;
        return false;
    }
    bool ranked = finder->technique->method->traits & SD_RANKED;
    /* When only the cheapest step is wanted, each new one has beaten the last, and replaces it. */
    if (ranked && finder->first_only)
        finder->count = 0;
    finder->is_in_vain = false;
    finder->findings = findings;
    findings[finder->count++] = (sd_finding){.start = finder->start,
                                             .end = finder->parts.count,
                                             .rating = sd_lowest_rating(finder->technique) + harder,
                                             .cost = finder->cost};
    finder->start = finder->parts.count;
    return ranked || (!finder->first_only && finder->count < MOST_FINDINGS_AT_A_CURSOR);
}

/* Cheaper steps come first, and steps of equal cost stay in the order that they were found. */
static int compare_findings(const void *first, const void *second)
{
    const sd_finding *a = first, *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return a->start < b->start ? -1 : a->start > b->start;
}

/* Whether no later step reached all of this one's conclusions more cheaply. A step's conclusions
 * are its first parts. */
static bool is_still_cheapest(const sd_finder *finder, const sd_finding *finding)
{
    const sd_part *parts = finder->parts.items;
    for (size_t i = finding->start; i < finding->end && parts[i].role <= SD_ELIMINATION; i++)
        if (*least_cost_of(finder, &parts[i]) == finding->cost)
            return true;
    return false;
}

static void rank_findings(sd_finder *finder)
{
    size_t kept = 0;
    for (size_t i = 0; i < finder->count; i++)
        if (is_still_cheapest(finder, &finder->findings[i]))
            finder->findings[kept++] = finder->findings[i];
    finder->count = kept;
    qsort(finder->findings, kept, sizeof *finder->findings, compare_findings);
}

/* SD_NOT_READY is negative, so as an unsigned count it leaves a piece to do: the preparation. */
static bool has_more_to_try(const sd_finder *finder, int64_t allowance)
{
    return (unsigned)finder->cursor < (unsigned)finder->cursor_count && finder->spent < allowance;
}

/* A search for wanted conclusions does not count, since it passes over other steps. */
static bool has_searched_in_vain(const sd_finder *finder)
{
    return finder->cursor == finder->cursor_count && finder->is_in_vain && !finder->wanted_count;
}

sd_progress sd_finder_run(sd_finder *finder, int64_t *work)
{
    const sd_method *method = finder->technique->method;
    bool ranked = method->traits & SD_RANKED;
    int64_t allowance = sd_allowance_of(finder);
    /* The findings that were yielded last time have been read. A ranked method yields only at its
     * end, so until then it keeps them. */
    if (!ranked || !has_more_to_try(finder, allowance))
        finder->parts.count = finder->start = finder->count = 0;
    while (has_more_to_try(finder, allowance) && (ranked || finder->count == 0)) {
        if (*work <= 0)
            return SD_PAUSED;
        finder->work = CURSOR_WORK;
        if (finder->cursor_count == SD_NOT_READY)
            finder->cursor_count = method->prepare(finder);
        else
            method->find(finder, finder->cursor++);
        finder->is_in_vain &= !sd_is_overworked(finder);
        if (finder->changed && has_searched_in_vain(finder))
            sd_remember_vain_search(finder);
        if (finder->arena.failed || finder->parts.failed)
            return SD_FAILED;
        finder->spent += finder->work;
        *work -= finder->work;
    }
    if (ranked && !finder->first_only && finder->count > 0)
        rank_findings(finder);
    return finder->count > 0 ? SD_YIELDED : SD_DONE;
}

sd_record sd_finder_record(const sd_finder *finder, size_t index)
{
    const sd_finding *finding = &finder->findings[index];
    sd_record record = sd_record_of(finder->technique, finder->parts.items + finding->start,
                                    finding->end - finding->start);
    record.rating = finding->rating;
    return record;
}

/* Sudoku Explainer counts the nodes between a chain's two ends. Up to 4 of them are free, and the
 * rating rises by a tenth past each of 4, 6, 8, 12, 16, 24 and so on. Those limits grow by a half
 * and by a third in turn. */
uint32_t sd_longest_within(int tenths)
{
    uint64_t ceiling = 4;
    for (int i = 0; i < tenths && ceiling < UINT32_MAX; i++)
        ceiling += ceiling / (i % 2 ? 3 : 2);
    return tenths < 0 ? 0 : ceiling + 2 < UINT32_MAX ? (uint32_t)ceiling + 2 : UINT32_MAX;
}

int sd_length_rating(uint32_t nodes)
{
    int tenths = 0;
    while (nodes > sd_longest_within(tenths))
        tenths++;
    return tenths;
}
