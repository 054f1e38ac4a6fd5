/* Just enough JSON for steps and traces. It builds no tree: a value is the piece of the document's
 * text that spells it. */
#ifndef SD_BASE_JSON_H
#define SD_BASE_JSON_H

#include "text.h"

void sd_json_write_string(sd_writer *out, sd_string text);

/* Checks the syntax of a whole document and gives its value. The functions below take only values
 * that came from it, or the empty text that stands for a missing one. */
bool sd_json_parse(sd_string text, sd_string *value, sd_error *error);

/* Empty if `object` is no object or has no such member. */
sd_string sd_json_member(sd_string object, const char *key);

/* To walk an array: `items = sd_json_items(array); while (sd_json_next(&items, &item)) ...`. */
bool sd_json_is_array(sd_string value);
sd_string sd_json_items(sd_string array);
bool sd_json_next(sd_string *items, sd_string *item);

/* Each returns false for a value of another type. Whole numbers are read with sd_string_number. */
bool sd_json_string(sd_string value, sd_writer *out);
bool sd_json_boolean(sd_string value, bool *boolean);
bool sd_json_tenths(sd_string value, int *tenths);

#endif
