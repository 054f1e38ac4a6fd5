#include "utf8.h"

enum { ZERO_WIDTH_JOINER = 0x200d, BYTE_ORDER_MARK = 0xfeff };

static bool within(uint32_t code, uint32_t first, uint32_t last)
{
    return code >= first && code <= last;
}

size_t sd_decode(sd_string text, uint32_t *code)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text.chars;
    *code = text.length > 0 ? bytes[0] : 0;
    if (*code < 0x80)
        return text.length > 0;
    size_t width = *code >= 0xf0 ? 4 : *code >= 0xe0 ? 3 : 2;
    if (!within(*code, 0xc2, 0xf4) || width > text.length)
        return 0;
    *code &= 0x7fU >> width;
    for (size_t i = 1; i < width; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    return within(*code, smallest[width], 0x10ffff) && !within(*code, 0xd800, 0xdfff) ? width : 0;
}

size_t sd_encode(uint32_t code, char bytes[4])
{
    static const uint8_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t width = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = width - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(leads[width] | code);
    return width;
}

size_t sd_valid_length(sd_string text)
{
    size_t length = 0, width;
    uint32_t code;
    while ((width = sd_decode(sd_string_after(text, length), &code)) > 0)
        length += width;
    return length;
}

/* Accents, kana voicing marks, variation selectors, skin tones and tags. */
static bool modifies_previous(uint32_t code)
{
    return within(code, 0x300, 0x36f) || within(code, 0x20d0, 0x20ff) ||
           within(code, 0x3099, 0x309a) || within(code, 0xfe00, 0xfe0f) ||
           within(code, 0x1f3fb, 0x1f3ff) || within(code, 0xe0020, 0xe007f) ||
           code == ZERO_WIDTH_JOINER;
}

static bool is_half_flag(uint32_t code)
{
    return within(code, 0x1f1e6, 0x1f1ff);
}

size_t sd_character_length(sd_string text)
{
    if (text.length >= 2 && (uint8_t)(text.chars[0] | text.chars[1]) < 0x80)
        return 1; /* ASCII, with no accent after it */
    uint32_t previous, code;
    size_t length = sd_decode(text, &previous), width;
    if (length == 0)
        return text.length > 0;
    while ((width = sd_decode(sd_string_after(text, length), &code)) > 1) {
        bool ends_flag = length == 4 && is_half_flag(previous) && is_half_flag(code);
        if (!modifies_previous(code) && previous != ZERO_WIDTH_JOINER && !ends_flag)
            break;
        length += width;
        previous = code;
    }
    return length;
}

size_t sd_character_count(sd_string text)
{
    size_t count = 0;
    while (count + 1 < text.length && (uint8_t)(text.chars[count] | text.chars[count + 1]) < 0x80)
        count++;
    for (text = sd_string_after(text, count); text.length > 0; count++)
        text = sd_string_after(text, sd_character_length(text));
    return count;
}

/* East Asian scripts, full-width forms and emoji. */
static bool is_wide(uint32_t code)
{
    return within(code, 0x1100, 0x115f) || within(code, 0x2e80, 0xd7a3) ||
           within(code, 0xf900, 0xfaff) || within(code, 0xff00, 0xff60) ||
           within(code, 0x1f1e6, 0x3ffff);
}

int sd_display_width(sd_string text)
{
    int width = 0;
    for (; text.length > 0; text = sd_string_after(text, sd_character_length(text))) {
        uint32_t code;
        sd_decode(text, &code);
        width += is_wide(code) ? 2 : 1;
    }
    return width;
}

bool sd_is_space(uint32_t code)
{
    return code == ' ' || within(code, '\t', '\r') || code == 0xa0 ||
           within(code, 0x2000, 0x200b) || code == 0x202f || code == 0x3000 ||
           code == BYTE_ORDER_MARK;
}
