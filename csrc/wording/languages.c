/* The languages that ship with the core.
 *
 * To add one, write a file such as french.h, with a line for each id of the English catalogue:
 *
 *     ENTRY("place", "Placez {placement}.")
 *
 * Include it below, between the braces of `static const sd_catalogue_entry FRENCH[] = {...};`, and
 * add the row {"fr", FRENCH, SD_LENGTH(FRENCH)}. */
#include "../base/bits.h"
#include "../base/error.h"
#include "catalogue.h"

#define ENTRY(id, pattern) {{id, sizeof(id) - 1}, {pattern, sizeof(pattern) - 1}},

static const struct {
    const char *code;
    const sd_catalogue_entry *entries;
    size_t count;
} LANGUAGES[] = {
    {"en", NULL, 0}, /* English needs no entries, because every catalogue falls back on it. */
};

#undef ENTRY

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
    return sd_catalogue_new(context, LANGUAGES[index].entries, LANGUAGES[index].count, error);
}
