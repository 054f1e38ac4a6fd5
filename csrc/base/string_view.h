/* Comparing and cutting an sd_string, which is a view of text that someone else owns. */
#ifndef SD_BASE_STRING_VIEW_H
#define SD_BASE_STRING_VIEW_H

#include "../include/stepdoku.h"

#include <string.h>

static inline sd_string sd_string_of(const char *chars)
{
    return (sd_string){chars, strlen(chars)};
}

static inline sd_string sd_string_after(sd_string text, size_t skipped)
{
    return (sd_string){text.chars + skipped, text.length - skipped};
}

static inline bool sd_string_equal(sd_string text, sd_string other)
{
    return text.length == other.length &&
           (text.length == 0 || memcmp(text.chars, other.chars, text.length) == 0);
}

static inline bool sd_string_is(sd_string text, const char *chars)
{
    return sd_string_equal(text, sd_string_of(chars));
}

/* If the text starts with `prefix`, moves past it. */
bool sd_string_skip(sd_string *text, const char *prefix);

/* These two ignore the case of the text's ASCII letters. The other argument is in lower case. */
bool sd_string_skip_any_case(sd_string *text, const char *prefix);
bool sd_string_has_any_case(sd_string text, const char *part);

/* Removes and returns the text up to the first `separator`, which is dropped, or else all of it. */
sd_string sd_string_cut(sd_string *text, char separator);

/* Without spaces at either end, or a byte-order mark. */
sd_string sd_string_trim(sd_string text);

/* Removes and returns the digits that the text starts with. */
sd_string sd_string_take_digits(sd_string *text);

/* Reads one to nine decimal digits and nothing else. */
bool sd_string_number(sd_string text, int *number);

static inline bool sd_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline char sd_lower_case(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline bool sd_is_letter(char character)
{
    return sd_lower_case(character) >= 'a' && sd_lower_case(character) <= 'z';
}

/* Unlike strchr, it is false for NUL, and compilers turn it into a few comparisons. */
static inline bool sd_is_one_of(char character, const char *characters)
{
    for (; *characters; characters++)
        if (*characters == character)
            return true;
    return false;
}

#endif
