#include "clauses.h"

#include <string.h>

enum { CLAUSE_RANKS = 256, CLAUSES_PER_REDUCTION_STEP = 256 };

bool sd_clauses_start(sd_clauses *clauses, uint32_t candidate_count, sd_arena *arena)
{
    sd_error error;
    size_t needed = 2 * (size_t)candidate_count;
    sd_watch_list *lists = sd_reserve(arena->context, clauses->lists, &clauses->list_capacity,
                                      needed, sizeof *lists, &error);
    if (!lists) {
        arena->failed = true;
        return false;
    }
    clauses->arena = arena;
    clauses->lists = lists;
    clauses->list_count = 0;
    clauses->word_count = clauses->count = 0;
    clauses->reduction.running = false;
    return true;
}

void sd_clauses_admit(sd_clauses *clauses, uint32_t count)
{
    for (uint32_t i = 0; i < 2 * count; i++) {
        if (clauses->list_count == clauses->lists_made)
            clauses->lists[clauses->lists_made++] = (sd_watch_list){0};
        clauses->lists[clauses->list_count++].count = 0;
    }
}

void sd_clauses_free(sd_clauses *clauses)
{
    if (!clauses->arena)
        return;
    const sd_context *context = clauses->arena->context;
    for (size_t literal = 0; literal < clauses->lists_made; literal++)
        sd_free(context, clauses->lists[literal].watches);
    sd_free(context, clauses->lists);
    sd_free(context, clauses->words);
}

bool sd_watch_list_grow(sd_watch_list *list, sd_arena *arena)
{
    sd_error error;
    sd_watch *watches = sd_reserve(arena->context, list->watches, &list->capacity, list->count + 1,
                                   sizeof *watches, &error);
    if (watches)
        list->watches = watches;
    else
        arena->failed = true;
    return watches != NULL;
}

static size_t clause_words(uint32_t length)
{
    return sizeof(sd_clause) / sizeof(uint32_t) + length;
}

static void watch_clause(sd_clauses *clauses, size_t offset)
{
    const sd_literal *literals = sd_clause_at(clauses, offset)->literals;
    sd_clauses_watch(clauses, literals[0], (sd_watch){literals[1], (uint32_t)offset});
    sd_clauses_watch(clauses, literals[1], (sd_watch){literals[0], (uint32_t)offset});
    clauses->count++;
}

bool sd_clauses_add(sd_clauses *clauses, const sd_literal *literals, uint32_t length, uint32_t glue,
                    uint32_t *offset)
{
    sd_error error;
    size_t end = clauses->word_count + clause_words(length);
    uint32_t *words = sd_reserve(clauses->arena->context, clauses->words, &clauses->word_capacity,
                                 end, sizeof *words, &error);
    if (!words) {
        clauses->arena->failed = true;
        return false;
    }
    *offset = (uint32_t)clauses->word_count;
    clauses->words = words;
    clauses->word_count = end;
    sd_clause *clause = sd_clause_at(clauses, *offset);
    *clause = (sd_clause){.length = length, .glue = glue, .used = false, .cursor = 2};
    memcpy(clause->literals, literals, length * sizeof *literals);
    watch_clause(clauses, *offset);
    return !clauses->arena->failed;
}

/* A clause with a lower rank is more worth keeping: it spans fewer levels, is shorter, or was
 * used. */
static uint32_t clause_rank(const sd_clause *clause)
{
    uint32_t rank = clause->glue * 2 + clause->length / 16;
    if (clause->used)
        rank = rank * 5 / 8;
    return rank < CLAUSE_RANKS ? rank : CLAUSE_RANKS - 1;
}

static void begin_reduction(sd_clauses *clauses)
{
    uint32_t tally[CLAUSE_RANKS] = {0};
    for (size_t at = 0; at < clauses->word_count;) {
        const sd_clause *clause = sd_clause_at(clauses, at);
        tally[clause_rank(clause)]++;
        at += clause_words(clause->length);
    }
    /* Clauses that tie with the median are dropped too, so that at least half always go. */
    uint32_t rank = 0;
    for (uint32_t better = tally[0]; better <= clauses->count / 2 && rank + 1 < CLAUSE_RANKS;)
        better += tally[++rank];
    clauses->reduction.running = true;
    clauses->reduction.first_dropped = rank;
    clauses->reduction.read = clauses->reduction.written = 0;
    clauses->count = 0;
    for (size_t literal = 0; literal < clauses->list_count; literal++)
        clauses->lists[literal].count = 0;
}

bool sd_clauses_reduce(sd_clauses *clauses, int64_t *work)
{
    if (!clauses->reduction.running) {
        *work -= (int64_t)(20 * (size_t)clauses->count + clauses->list_count);
        begin_reduction(clauses);
        return false;
    }
    size_t *read = &clauses->reduction.read, *written = &clauses->reduction.written;
    for (int i = 0; i < CLAUSES_PER_REDUCTION_STEP && *read < clauses->word_count; i++) {
        sd_clause *clause = sd_clause_at(clauses, *read);
        size_t words = clause_words(clause->length);
        *read += words;
        if (clause_rank(clause) >= clauses->reduction.first_dropped)
            continue;
        clause->used = false;
        memmove(clauses->words + *written, clause, words * sizeof(uint32_t));
        watch_clause(clauses, *written);
        *written += words;
        *work -= 60 + (int64_t)words / 2;
    }
    if (*read < clauses->word_count)
        return false;
    clauses->word_count = *written;
    clauses->reduction.running = false;
    return true;
}
