/* The languages that ship with the core.
 *
 * To add one, copy french.h and translate it. Then give it a table and a row below. */
#include "../base/bits.h"
#include "../base/error.h"
#include "catalogue.h"

#define ENTRY(id, pattern) [SD_ENTRY_##id] = {pattern, sizeof(pattern) - 1},
#define TECHNIQUE(id, name, description) \
    ENTRY(name_of_##id, name) ENTRY(description_of_##id, description)

static const sd_string FRENCH[SD_ENTRY_COUNT] = {
#include "french.h"
};

static const sd_string JAPANESE[SD_ENTRY_COUNT] = {
#include "japanese.h"
};

#undef ENTRY
#undef TECHNIQUE

static const struct {
    const char *code;
    const sd_string *patterns;
} LANGUAGES[] = {
    {"en", NULL}, /* English needs no table, because every catalogue falls back on it. */
    {"fr", FRENCH},
    {"ja", JAPANESE},
};

const char *sd_language_code(size_t index)
{
    return index < SD_LENGTH(LANGUAGES) ? LANGUAGES[index].code : NULL;
}

const sd_catalogue *sd_catalogue_of_language(const sd_context *context, sd_string code,
                                             sd_error *error)
{
    const char *codes[SD_LENGTH(LANGUAGES) + 1];
    for (size_t i = 0; i < SD_LENGTH(codes); i++)
        codes[i] = sd_language_code(i);
    int index;
    if (!sd_choose(code, codes, "language", &index, error))
        return NULL;
    return sd_catalogue_borrowing(context, LANGUAGES[index].patterns, error);
}
