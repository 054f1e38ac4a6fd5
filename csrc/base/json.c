#include "json.h"

#include "utf8.h"

enum { MAX_JSON_DEPTH = 32 };

/* Each escape letter, followed by what it stands for. */
static const char JSON_ESCAPES[] = "\"\"\\\\//b\bf\fn\nr\rt\t";

void sd_json_write_string(sd_writer *out, sd_string text)
{
    sd_write_char(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        uint8_t byte = (uint8_t)text.chars[i];
        if (byte < 0x20) {
            sd_write(out, byte < 0x10 ? "\\u000" : "\\u001");
            sd_write_char(out, "0123456789abcdef"[byte & 15]);
            continue;
        }
        if (byte == '"' || byte == '\\')
            sd_write_char(out, '\\');
        sd_write_char(out, text.chars[i]);
    }
    sd_write_char(out, '"');
}

static bool skip_any_of(sd_string *text, const char *characters)
{
    size_t length = 0;
    while (length < text->length && text->chars[length] && strchr(characters, text->chars[length]))
        length++;
    *text = sd_string_after(*text, length);
    return length > 0;
}

static void skip_blanks(sd_string *text)
{
    skip_any_of(text, " \t\r\n");
}

static bool skip_token(sd_string *text, const char *token)
{
    skip_blanks(text);
    return sd_string_skip(text, token);
}

static bool take_hex4(sd_string *text, uint32_t *code)
{
    static const char digits[] = "0123456789abcdefABCDEF";
    *code = 0;
    for (int i = 0; i < 4; i++) {
        const char *digit = text->length ? memchr(digits, *text->chars, sizeof digits - 1) : NULL;
        if (!digit)
            return false;
        *code = *code << 4 | (uint32_t)(digit - digits - (digit - digits > 15 ? 6 : 0));
        *text = sd_string_after(*text, 1);
    }
    return true;
}

/* What follows a backslash. Half a surrogate pair is refused, as UTF-8 cannot hold it. */
static bool take_escape(sd_string *text, uint32_t *code)
{
    for (const char *escape = JSON_ESCAPES; *escape && text->length > 0; escape += 2) {
        if (*text->chars == escape[0]) {
            *code = (uint8_t)escape[1];
            *text = sd_string_after(*text, 1);
            return true;
        }
    }
    uint32_t low;
    if (!sd_string_skip(text, "u") || !take_hex4(text, code))
        return false;
    if (*code >> 11 != 0xd800 >> 11)
        return true;
    if (*code >= 0xdc00 || !sd_string_skip(text, "\\u") || !take_hex4(text, &low) ||
        low >> 10 != 0xdc00 >> 10)
        return false;
    *code = 0x10000 + ((*code & 0x3ff) << 10 | (low & 0x3ff));
    return true;
}

/* Writes the string's characters too, unless `out` is NULL. */
static bool take_string(sd_string *text, sd_writer *out)
{
    if (!skip_token(text, "\""))
        return false;
    for (;;) {
        uint32_t code;
        size_t width = sd_decode(*text, &code);
        if (width == 0 || code < 0x20)
            return false;
        *text = sd_string_after(*text, width);
        if (code == '"')
            return true;
        if (code == '\\' && !take_escape(text, &code))
            return false;
        char bytes[4];
        if (out)
            sd_write_string(out, (sd_string){bytes, sd_encode(code, bytes)});
    }
}

static bool skip_number(sd_string *text)
{
    static const char digits[] = "0123456789";
    sd_string_skip(text, "-");
    if (!skip_any_of(text, digits) || (sd_string_skip(text, ".") && !skip_any_of(text, digits)))
        return false;
    if (!sd_string_skip(text, "e") && !sd_string_skip(text, "E"))
        return true;
    if (!sd_string_skip(text, "+"))
        sd_string_skip(text, "-");
    return skip_any_of(text, digits);
}

static bool skip_value(sd_string *text, int depth)
{
    skip_blanks(text);
    char first = text->length > 0 ? *text->chars : ' ';
    if (first == '"')
        return take_string(text, NULL);
    if (first != '[' && first != '{')
        return skip_number(text) || sd_string_skip(text, "true") || sd_string_skip(text, "false") ||
               sd_string_skip(text, "null");
    const char *close = first == '[' ? "]" : "}";
    *text = sd_string_after(*text, 1);
    if (skip_token(text, close))
        return true;
    do {
        if (first == '{' && !(take_string(text, NULL) && skip_token(text, ":")))
            return false;
        if (depth == MAX_JSON_DEPTH || !skip_value(text, depth + 1))
            return false;
    } while (skip_token(text, ","));
    return skip_token(text, close);
}

static bool take_value(sd_string *text, sd_string *value)
{
    skip_blanks(text);
    value->chars = text->chars;
    bool sound = skip_value(text, 0);
    value->length = (size_t)(text->chars - value->chars);
    return sound;
}

/* Whether too many lists and objects are open where `rest` starts. */
static bool is_too_deep(sd_string text, sd_string rest)
{
    int depth = 0;
    while (text.chars < rest.chars) {
        if (*text.chars == '"') {
            take_string(&text, NULL);
            continue;
        }
        depth += sd_is_one_of(*text.chars, "[{") - sd_is_one_of(*text.chars, "]}");
        text = sd_string_after(text, 1);
    }
    return depth > MAX_JSON_DEPTH;
}

bool sd_json_parse(sd_string text, sd_string *value, sd_error *error)
{
    sd_string rest = sd_string_trim(text);
    if (take_value(&rest, value) && rest.length == 0)
        return true;
    if (rest.length > 0 && is_too_deep(sd_string_trim(text), rest))
        return sd_refuse(error, SD_ERROR_PARSE, "the JSON is nested more than %d deep, at byte %zu",
                         MAX_JSON_DEPTH, (size_t)(rest.chars - text.chars));
    return sd_refuse(error, SD_ERROR_PARSE, "the text is not JSON: it %s at byte %zu",
                     rest.length > 0 ? "goes wrong" : "ends too soon",
                     (size_t)(rest.chars - text.chars) + 1);
}

sd_string sd_json_member(sd_string object, const char *key)
{
    sd_string name, value;
    if (sd_string_skip(&object, "{"))
        while (take_value(&object, &name) && skip_token(&object, ":") &&
               sd_json_next(&object, &value))
            if (sd_string_is((sd_string){name.chars + 1, name.length - 2}, key))
                return value;
    return sd_string_of("");
}

bool sd_json_is_array(sd_string value)
{
    return sd_string_skip(&value, "[");
}

sd_string sd_json_items(sd_string array)
{
    return sd_string_skip(&array, "[") ? array : sd_string_of("");
}

bool sd_json_next(sd_string *items, sd_string *item)
{
    if (!take_value(items, item))
        return false;
    skip_token(items, ",");
    return true;
}

bool sd_json_string(sd_string value, sd_writer *out)
{
    return take_string(&value, out);
}

bool sd_json_boolean(sd_string value, bool *boolean)
{
    *boolean = sd_string_is(value, "true");
    return *boolean || sd_string_is(value, "false");
}

bool sd_json_tenths(sd_string value, int *tenths)
{
    int whole, tenth = 0;
    if (!sd_string_number(sd_string_cut(&value, '.'), &whole) || whole > 999 ||
        (value.length > 0 && (!sd_string_number(value, &tenth) || value.length > 1)))
        return false;
    *tenths = 10 * whole + tenth;
    return true;
}
