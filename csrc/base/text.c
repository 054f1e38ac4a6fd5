#include "text.h"

#include "string_view.h"

struct sd_text {
    sd_object object;
    size_t length;
    char chars[];
};

const sd_text *sd_text_new(const sd_context *context, sd_string string, sd_error *error)
{
    sd_text *text = sd_object_new(context, sizeof *text, string.length + 1, NULL, error);
    if (!text)
        return NULL;
    text->length = string.length;
    if (string.length > 0)
        memcpy(text->chars, string.chars, string.length);
    text->chars[string.length] = '\0';
    return text;
}

sd_string sd_text_string(const sd_text *text)
{
    return (sd_string){text->chars, text->length};
}

static bool make_room(sd_writer *writer, size_t more)
{
    sd_error ignored;
    char *chars = writer->failed ? NULL
                                 : sd_reserve(writer->context, writer->chars, &writer->capacity,
                                              writer->length + more + 128, 1, &ignored);
    if (chars)
        writer->chars = chars;
    writer->failed = !chars;
    return !writer->failed;
}

void sd_write_string(sd_writer *writer, sd_string text)
{
    if (text.length == 0)
        return;
    if (text.length <= writer->capacity - writer->length || make_room(writer, text.length)) {
        memcpy(writer->chars + writer->length, text.chars, text.length);
        writer->length += text.length;
    }
}

void sd_write(sd_writer *writer, const char *chars)
{
    sd_write_string(writer, sd_string_of(chars));
}

void sd_write_char(sd_writer *writer, char character)
{
    if (writer->length < writer->capacity || make_room(writer, 1))
        writer->chars[writer->length++] = character;
}

void sd_write_repeated(sd_writer *writer, char character, int times)
{
    while (times-- > 0)
        sd_write_char(writer, character);
}

void sd_write_number(sd_writer *writer, uint64_t number)
{
    char digits[20];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    sd_write_string(writer, (sd_string){digits + start, sizeof digits - start});
}

void sd_write_count(sd_writer *writer, uint64_t count, const char *singular, const char *plural)
{
    sd_write_number(writer, count);
    sd_write_char(writer, ' ');
    sd_write(writer, count == 1 ? singular : plural);
}

sd_string sd_writer_string(const sd_writer *writer)
{
    return (sd_string){writer->chars ? writer->chars : "", writer->length};
}

void sd_writer_discard(sd_writer *writer)
{
    sd_free(writer->context, writer->chars);
    *writer = (sd_writer){.context = writer->context};
}

const sd_text *sd_writer_finish(sd_writer *writer, sd_error *error)
{
    const sd_text *text = writer->failed
                              ? sd_fail_memory(error)
                              : sd_text_new(writer->context, sd_writer_string(writer), error);
    sd_writer_discard(writer);
    return text;
}
