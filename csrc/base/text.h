/* Building text. If memory runs out, a writer ignores later writes and sd_writer_finish fails. So
 * no other call needs checking. */
#ifndef SD_BASE_TEXT_H
#define SD_BASE_TEXT_H

#include "context.h"
#include "error.h"

/* Start one as {.context = context}, and end it with sd_writer_finish or sd_writer_discard. */
typedef struct {
    const sd_context *context;
    char *chars;
    size_t length, capacity;
    bool failed;
} sd_writer;

void sd_write(sd_writer *writer, const char *chars);
void sd_write_string(sd_writer *writer, sd_string text);
void sd_write_char(sd_writer *writer, char character);
void sd_write_repeated(sd_writer *writer, char character, int times);
void sd_write_number(sd_writer *writer, uint64_t number);

/* "1 guess", "2 guesses". */
void sd_write_count(sd_writer *writer, uint64_t count, const char *singular, const char *plural);

/* Borrowed until the next write. */
sd_string sd_writer_string(const sd_writer *writer);

const sd_text *sd_writer_finish(sd_writer *writer, sd_error *error);
void sd_writer_discard(sd_writer *writer);

const sd_text *sd_text_new(const sd_context *context, sd_string string, sd_error *error);

#endif
