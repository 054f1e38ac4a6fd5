/* Learned clauses, and the lists of those that watch each literal. */
#ifndef SD_SEARCH_GENERAL_CLAUSES_H
#define SD_SEARCH_GENERAL_CLAUSES_H

#include "../../base/arena.h"

/* A claim that a candidate is placed, or that it is eliminated. */
typedef uint32_t sd_literal;

static inline sd_literal sd_placed(uint32_t candidate)
{
    return 2 * candidate;
}

static inline sd_literal sd_eliminated(uint32_t candidate)
{
    return 2 * candidate + 1;
}

static inline sd_literal sd_opposite(sd_literal literal)
{
    return literal ^ 1;
}

static inline bool sd_is_placement(sd_literal literal)
{
    return literal % 2 == 0;
}

static inline uint32_t sd_candidate_of(sd_literal literal)
{
    return literal / 2;
}

/* At least one of the literals holds. The first two are watched: the clause needs no attention
 * until one of them turns false. */
typedef struct {
    uint32_t length;
    uint32_t glue;   /* how many levels it spanned when it was learned; fewer is better */
    uint32_t used;   /* whether it has explained a conflict since the last reduction */
    uint32_t cursor; /* where the last search for a literal to watch ended */
    sd_literal literals[];
} sd_clause;

typedef struct {
    sd_literal blocker; /* another of the clause's literals: while it holds, so does the clause */
    uint32_t clause;
} sd_watch;

typedef struct {
    sd_watch *watches;
    size_t count, capacity;
} sd_watch_list;

/* Start with all zeros. A clause is known by its offset in `words`. */
typedef struct {
    sd_arena *arena; /* told when memory runs out */
    uint32_t *words;
    size_t word_count, word_capacity;
    sd_watch_list *lists; /* by literal */
    size_t list_count, list_capacity;
    size_t lists_made; /* their memory is kept from one puzzle to the next */
    uint32_t count;
    struct {
        bool running;
        uint32_t first_dropped; /* clauses of this rank or worse are dropped */
        size_t read, written;
    } reduction;
} sd_clauses;

/* Forgets all clauses. Returns false for want of memory. */
bool sd_clauses_start(sd_clauses *clauses, uint32_t candidate_count, sd_arena *arena);
void sd_clauses_free(sd_clauses *clauses);

/* Readies the watch lists of the next few candidates. All must be ready before the first clause. */
void sd_clauses_admit(sd_clauses *clauses, uint32_t count);

/* Adds a clause of two or more literals, unless memory runs out. */
bool sd_clauses_add(sd_clauses *clauses, const sd_literal *literals, uint32_t length, uint32_t glue,
                    uint32_t *offset);

/* Does a little more of dropping the worse half of the clauses, and returns whether it has
 * finished. The clauses cannot be used until then, and afterwards their offsets have changed. */
bool sd_clauses_reduce(sd_clauses *clauses, int64_t *work);

bool sd_watch_list_grow(sd_watch_list *list, sd_arena *arena);

static inline sd_clause *sd_clause_at(const sd_clauses *clauses, size_t offset)
{
    return (sd_clause *)(clauses->words + offset);
}

static inline void sd_clauses_watch(sd_clauses *clauses, sd_literal literal, sd_watch watch)
{
    sd_watch_list *list = &clauses->lists[literal];
    if (list->count < list->capacity || sd_watch_list_grow(list, clauses->arena))
        list->watches[list->count++] = watch;
}

#endif
