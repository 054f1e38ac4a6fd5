/* Deciding which value each of a grid's spellings stands for. */
#include "../../base/error.h"
#include "cells.h"

enum { NO_VALUE = -1, NO_MARK = -1 };

/* Marks for an empty cell, likeliest first. One may be repeated to fill a column, as in "..". */
static const char *const BLANK_MARKS[] = {".", "\xc2\xb7", "_", "-", "0", "*", "x", "X"};
enum { DOT_MARK = 0, ZERO_MARK = 4 };

/* An sd_spelling, with what it may mean. */
typedef struct {
    sd_string text;
    int first_cell, uses;
    int blank_mark; /* an index into BLANK_MARKS, or NO_MARK */
    int value;      /* in the alphabet tried last */
} token_kind;

typedef struct {
    int size, count;
    token_kind kinds[SD_MAX_SPELLINGS]; /* in order of appearance */
} token_census;

typedef struct {
    sd_string symbols[SD_MAX_SIZE];
    int count;
} alphabet;

static const char DIGITS_THEN_LETTERS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* East Asian keyboards type digits of full width, from U+FF10. */
static sd_string narrowed(sd_string token)
{
    uint32_t code = 0;
    bool is_wide = sd_decode(token, &code) == token.length && code >= 0xff10 && code <= 0xff19;
    return is_wide ? (sd_string){DIGITS_THEN_LETTERS + (code - 0xff10), 1} : token;
}

static int blank_mark_of(sd_string token)
{
    for (int mark = 0; mark < (int)SD_LENGTH(BLANK_MARKS); mark++) {
        sd_string rest = narrowed(token);
        while (sd_string_skip(&rest, BLANK_MARKS[mark]))
            continue;
        if (rest.length == 0)
            return mark;
    }
    return NO_MARK;
}

static bool refuse_token(const token_census *census, const token_kind *kind, const char *reason,
                         sd_error *error)
{
    int size = census->size, cell = kind->first_cell;
    sd_set_error(error, SD_ERROR_PARSE, "%s at %s %s a %dx%d grid", sd_quote(kind->text).chars,
                 sd_cell_name(size, cell).chars, reason, size, size);
    sd_error_mark(error, cell / size, cell % size);
    return false;
}

/* The likeliest stray among too many symbols is the rarest. */
static bool refuse_rarest(const token_census *census, sd_error *error)
{
    const token_kind *rarest = census->kinds;
    for (const token_kind *kind = rarest; kind < census->kinds + census->count; kind++)
        if (kind->blank_mark == NO_MARK &&
            (kind->uses <= rarest->uses || rarest->blank_mark != NO_MARK))
            rarest = kind;
    return refuse_token(census, rarest, "is one symbol too many for", error);
}

/* Where no usual mark is in sight, the empty cells may have another: "-1", "?" among digits, or any
 * sign that fills more cells than a value can. Beside a usual mark, each of those is a slip. */
static void find_unusual_blank(token_census *census)
{
    token_kind *found = NULL;
    bool has_digits = false;
    for (token_kind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        if (kind->blank_mark != NO_MARK && sd_lower_case(*kind->text.chars) != 'x')
            return;
        has_digits |= sd_is_digit(*kind->text.chars);
    }
    for (token_kind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        char first = *kind->text.chars;
        bool is_sign = !sd_is_digit(first) && !sd_is_letter(first) && kind->uses > census->size &&
                       !sd_symbol_fault(kind->text);
        if ((is_sign || sd_string_is(kind->text, "-1") || (first == '?' && has_digits)) &&
            (!found || kind->uses > found->uses))
            found = kind;
    }
    if (found)
        found->blank_mark = DOT_MARK;
}

/* Whether the texts differ only in the case of a letter, or in leading zeros. */
static bool reads_alike(sd_string token, sd_string symbol)
{
    int number, other;
    if (sd_string_number(token, &number) && sd_string_number(symbol, &other))
        return number == other;
    int lower = token.chars[0] | 0x20;
    return token.length == 1 && symbol.length == 1 && lower >= 'a' && lower <= 'z' &&
           lower == (symbol.chars[0] | 0x20);
}

static int value_in(const alphabet *known, const token_kind *kind)
{
    int alike = kind->blank_mark == NO_MARK ? NO_VALUE : 0;
    for (int i = 0; i < known->count; i++) {
        if (sd_string_equal(known->symbols[i], kind->text))
            return i + 1;
        if (alike == NO_VALUE && reads_alike(narrowed(kind->text), known->symbols[i]))
            alike = i + 1;
    }
    return alike;
}

/* Gives every kind its value, and counts those that have none. */
static int try_alphabet(token_census *census, const alphabet *known)
{
    int strays = 0;
    for (token_kind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        kind->value = value_in(known, kind);
        strays += kind->value == NO_VALUE;
    }
    return strays;
}

static bool refuse_first_stray(const token_census *census, const char *reason, sd_error *error)
{
    const token_kind *kind = census->kinds;
    while (kind < census->kinds + census->count - 1 && kind->value != NO_VALUE)
        kind++;
    return refuse_token(census, kind, reason, error);
}

static void spell_run(alphabet *known, const char *first, int size)
{
    for (known->count = 0; known->count < size; known->count++)
        known->symbols[known->count] = (sd_string){first + known->count, 1};
}

static void spell_symbols(alphabet *known, const sd_symbols *symbols, int size)
{
    for (known->count = 0; known->count < size; known->count++)
        known->symbols[known->count] = sd_string_of(sd_symbol(symbols, size, known->count + 1));
}

static void spell_numbers(alphabet *known, int size)
{
    for (known->count = 0; known->count < size; known->count++)
        known->symbols[known->count] = sd_string_of(sd_number_symbol(known->count + 1));
}

/* In 0-F and its like, "0" is a symbol: something else marks the empty cells, or none is empty. */
static bool zero_may_be_symbol(const token_census *census)
{
    int size = census->size, zeros = 0;
    bool other_blank = false;
    for (const token_kind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        zeros += kind->blank_mark == ZERO_MARK ? kind->uses : 0;
        other_blank |= kind->blank_mark != ZERO_MARK && kind->blank_mark != NO_MARK;
    }
    return size > 9 && size <= SD_MAX_LETTERED_SIZE + 1 && zeros > 0 &&
           (other_blank ? zeros <= size : zeros == size);
}

/* Leaves the known alphabet that fits best, or else the nearer of those with digits. */
static int try_known_alphabets(token_census *census, alphabet *known, bool *is_default)
{
    int size = census->size;
    *is_default = false;
    if (zero_may_be_symbol(census)) {
        spell_run(known, DIGITS_THEN_LETTERS, size);
        if (try_alphabet(census, known) == 0)
            return 0;
    }
    spell_symbols(known, NULL, size);
    int default_strays = try_alphabet(census, known);
    if (default_strays > 0 && size == 16) {
        spell_run(known, DIGITS_THEN_LETTERS + 10, size);
        if (try_alphabet(census, known) == 0)
            return 0;
    }
    if (default_strays > 0) {
        spell_numbers(known, size);
        int number_strays = try_alphabet(census, known);
        if (number_strays < default_strays)
            return number_strays;
    }
    *is_default = true;
    spell_symbols(known, NULL, size);
    return try_alphabet(census, known);
}

/* Whether the unknown spellings are slips among digits, rather than symbols in their own right. */
static bool is_mostly_digits(const token_census *census)
{
    int numbers = 0, fitting = 0, others = 0, number;
    for (const token_kind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        bool is_number = sd_string_number(kind->text, &number) && number > 0;
        numbers += is_number;
        fitting += is_number || kind->value > 0;
        others += !is_number && kind->value == NO_VALUE;
    }
    return numbers > 0 && fitting >= others;
}

/* Among a puzzle's own symbols only the likeliest mark means empty, so that a word keeps its x. A
 * full grid needs none. If that leaves too many symbols, every mark means empty. */
static bool is_own_symbol(const token_census *census, const token_kind *kind)
{
    if (kind->blank_mark == NO_MARK)
        return true;
    if (kind->blank_mark == DOT_MARK || census->count > census->size + 1)
        return false;
    bool full = census->count == census->size;
    for (const token_kind *other = census->kinds; other < census->kinds + census->count; other++) {
        if (other->blank_mark != NO_MARK && other->blank_mark < kind->blank_mark)
            return true;
        full &= other->uses == census->size;
    }
    return full;
}

static void add_stand_in(alphabet *own, const token_census *census, sd_string symbol)
{
    for (int i = 0; i < census->count; i++)
        if (sd_string_equal(census->kinds[i].text, symbol))
            return;
    if (own->count < census->size)
        own->symbols[own->count++] = symbol;
}

/* Values that no clue shows get the first unused letters, in the case of the first symbol. */
static void add_stand_ins(alphabet *own, const token_census *census)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool lower = own->count > 0 && *own->symbols[0].chars >= 'a' && *own->symbols[0].chars <= 'z';
    for (int i = 0; i < 52; i++)
        add_stand_in(own, census, (sd_string){letters + (lower ? i : (i + 26) % 52), 1});
    for (int value = 1; value <= SD_MAX_SIZE; value++)
        add_stand_in(own, census, sd_string_of(sd_number_symbol(value)));
}

static bool adopt_own_symbols(token_census *census, alphabet *own, sd_error *error)
{
    own->count = 0;
    for (token_kind *kind = census->kinds; kind < census->kinds + census->count; kind++) {
        kind->value = 0;
        if (!is_own_symbol(census, kind))
            continue;
        if (own->count == census->size)
            return refuse_rarest(census, error);
        if (sd_symbol_fault(kind->text))
            return refuse_token(census, kind, "cannot be a symbol of", error);
        own->symbols[own->count++] = kind->text;
        kind->value = own->count;
    }
    add_stand_ins(own, census);
    return true;
}

static bool settle_values(const sd_context *context, token_census *census, const sd_symbols *given,
                          const sd_symbols **used, sd_error *error)
{
    alphabet chosen;
    if (given) {
        spell_symbols(&chosen, given, census->size);
        if (try_alphabet(census, &chosen) > 0)
            return refuse_first_stray(census, "is not among the symbols given for", error);
        *used = sd_retain(given);
        return true;
    }
    bool is_default;
    if (try_known_alphabets(census, &chosen, &is_default) > 0) {
        if (is_mostly_digits(census))
            return refuse_first_stray(census, "is not a value of", error);
        if (!adopt_own_symbols(census, &chosen, error))
            return false;
    } else if (is_default) {
        return true;
    }
    *used = sd_symbols_new(context, chosen.symbols, (size_t)chosen.count, error);
    return *used != NULL;
}

bool sd_cell_texts_values(const sd_context *context, const sd_cell_texts *cells,
                          const sd_symbols *given, uint8_t *values, const sd_symbols **used,
                          sd_error *error)
{
    token_census census = {.size = cells->size, .count = cells->spelling_count};
    for (int i = 0; i < census.count; i++) {
        sd_spelling each = cells->spellings[i];
        census.kinds[i] =
            (token_kind){each.text, each.first_cell, each.uses, blank_mark_of(each.text), NO_VALUE};
    }
    find_unusual_blank(&census);
    *used = NULL;
    if (census.count == SD_MAX_SPELLINGS)
        return refuse_rarest(&census, error);
    if (!sd_symbols_fit(given, cells->size, error) ||
        !settle_values(context, &census, given, used, error))
        return false;
    for (int cell = 0; cell < cells->count; cell++)
        values[cell] = (uint8_t)census.kinds[cells->spelling_of[cell]].value;
    return true;
}
