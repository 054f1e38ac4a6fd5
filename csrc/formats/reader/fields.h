/* Splitting one line into fields, and reading each field as a whole. */
#ifndef SD_FORMATS_READER_FIELDS_H
#define SD_FORMATS_READER_FIELDS_H

#include "../../base/utf8.h"

/* The cells of a 4x4, the smallest grid that is looked for unless the user names its regions. */
enum { SD_FEWEST_CELLS = 16 };

/* How a line splits into cells: in one of these ways, or at a tab, a comma or a semicolon. */
enum {
    SD_BY_CHARACTER = 0, /* 53. .7. ...   */
    SD_BY_WORD = ' ',    /* 12 0 -1 7.0   */
    SD_BY_BAR = '|',     /* | 5 |   | 7 | */
};

/* Removes and returns a line, which ends in LF, CR or CRLF. */
sd_string sd_cut_line(sd_string *text);

/* Removes and returns the next word, which is empty at the end of the text. Only spaces separate
 * labels; walls, commas and the like also separate cells. */
sd_string sd_take_word(sd_string *text, bool labels);

/* Removes and returns the next field as it stands, and the same without its dress. */
sd_string sd_take_field(sd_string *text, char split);
sd_string sd_take_cell(sd_string *text, char split);

/* A field without its spaces and quotes. A whole float becomes its digits, a truth value 1 or 0,
 * and a word such as NaN becomes empty. */
sd_string sd_bare_cell(sd_string field);
bool sd_fits_a_cell(sd_string bare);

/* 0 unless the character is an upright wall. A double or thick one weighs 2. */
int sd_bar_weight(uint32_t code);

static inline bool sd_is_blank_mark(char character)
{
    return character == '.' || character == '0' || character == '_' || character == '-' ||
           character == '*' || sd_lower_case(character) == 'x';
}

/* How many of the text's bytes are neither digits nor blank marks. */
size_t sd_count_strangers(sd_string text);

/* The variant rule that the words spell out, as "cage 10: r1c1 r1c2" does, or NULL. Only one
 * such rule can be given as regions instead. */
const char *sd_rule_stated(sd_string text);
#define SD_EXTRA_UNITS "units of its own"

#endif
