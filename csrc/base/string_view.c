#include "string_view.h"

#include "utf8.h"

bool sd_string_skip(sd_string *text, const char *prefix)
{
    size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->chars, prefix, length) != 0)
        return false;
    *text = sd_string_after(*text, length);
    return true;
}

bool sd_string_skip_any_case(sd_string *text, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length]; length++)
        if (length == text->length || sd_lower_case(text->chars[length]) != prefix[length])
            return false;
    *text = sd_string_after(*text, length);
    return true;
}

bool sd_string_has_any_case(sd_string text, const char *part)
{
    for (; text.length > 0; text = sd_string_after(text, 1))
        if (sd_string_skip_any_case(&text, part))
            return true;
    return false;
}

sd_string sd_string_take_digits(sd_string *text)
{
    sd_string digits = {text->chars, 0};
    while (digits.length < text->length && sd_is_digit(digits.chars[digits.length]))
        digits.length++;
    *text = sd_string_after(*text, digits.length);
    return digits;
}

sd_string sd_string_cut(sd_string *text, char separator)
{
    sd_string head = {text->chars, 0};
    while (head.length < text->length && head.chars[head.length] != separator)
        head.length++;
    *text = sd_string_after(*text, head.length + (head.length < text->length));
    return head;
}

sd_string sd_string_trim(sd_string text)
{
    uint32_t code;
    size_t width;
    while ((width = sd_decode(text, &code)) > 0 && sd_is_space(code))
        text = sd_string_after(text, width);
    while (text.length > 0 && (uint8_t)text.chars[text.length - 1] < 0x80 &&
           sd_is_space((uint8_t)text.chars[text.length - 1]))
        text.length--;
    return text;
}

bool sd_string_number(sd_string text, int *number)
{
    *number = 0;
    if (text.length == 0 || text.length > 9)
        return false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.chars[i] < '0' || text.chars[i] > '9')
            return false;
        *number = *number * 10 + (text.chars[i] - '0');
    }
    return true;
}
