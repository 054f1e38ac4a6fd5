/* Decoding UTF-8, and telling characters apart as a reader does. */
#ifndef SD_BASE_UTF8_H
#define SD_BASE_UTF8_H

#include "string_view.h"

/* The first code point and its length in bytes, which is 0 for empty or invalid text. */
size_t sd_decode(sd_string text, uint32_t *code);

/* Writes a code point and returns its length. */
size_t sd_encode(uint32_t code, char bytes[4]);

/* The length of the longest valid prefix. */
size_t sd_valid_length(sd_string text);

/* The bytes in the first character as a reader sees it, with its accents and emoji modifiers. An
 * invalid byte counts as one character. */
size_t sd_character_length(sd_string text);
size_t sd_character_count(sd_string text);

/* About how many columns of a terminal the text takes. */
int sd_display_width(sd_string text);

bool sd_is_space(uint32_t code);

static inline bool sd_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

#endif
