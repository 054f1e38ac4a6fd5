/* Wording a step. A technique gives a pattern, and this fills it in from the step's parts. */
#ifndef SD_LOGIC_SENTENCE_H
#define SD_LOGIC_SENTENCE_H

#include "../base/text.h"
#include "../logic/board.h"
#include "../steps/step.h"

struct sd_sentence {
    sd_writer *out;
    const sd_record *record;
    const sd_grid *grid;
    const sd_part *slots, *slots_end; /* the passage in hand, or else all the parts */
    int indent;
};

/* Writes the technique's name and then its sentence. */
void sd_describe(sd_writer *out, const sd_record *record, const sd_grid *grid);

/* Writes the pattern, with these filled in from the whole step:
 *
 *     {cells}         the pattern's cells                       r1c1, r1c2 and r1c3
 *     {values}        the values in the premises                1, 5 and 6
 *     {base}          the first half of the units, rounded up   rows 1 and 4
 *     {cover}         the other units                           column 2 and box 7
 *     {placement}     the first placement                       5 in r1c1
 *     {eliminations}  all of them, by value                     1 from r1c4, and 5 from r1c7
 *     {conclusion}    whichever it has, as a sentence           Place 5 in r1c1.
 *
 * A technique may also note parts just for the sentence, with a letter as their role:
 *
 *     {a}        their cells          r1c1 and r1c2      {a or}         r1c1 or r1c2
 *     {a values} their values         1 and 5            {a values or}  1 or 5
 *     {a units}  their units          row 1 and box 2
 *     {a is}     both                 r1c1=1 and r1c2=5
 *     {a short}  their cells, for Eureka notation        r1c12
 *     {a packed} their values, likewise                  15
 *
 * {break} starts a new line. {wrap} does so if the line is long, and is otherwise a space. */
void sd_say(sd_sentence *sentence, const char *pattern);

/* For a sentence that varies: says each passage that was noted, by its pattern, from the letters
 * noted after it. */
void sd_say_passages(sd_sentence *sentence, const char *const *patterns);

/* "1, 5 and 6", where `last` is " and ". */
void sd_say_values(sd_sentence *sentence, sd_mask values, const char *last);

/* "5 in r1c1". */
void sd_say_candidate(sd_sentence *sentence, const sd_part *part);

/* "r1c1 has no candidate left", or "5 has no place left in row 1". */
void sd_write_dead_end(sd_writer *out, const sd_grid *grid, sd_dead_end end);

/* The step's first part in a role, or NULL. */
const sd_part *sd_first_part(const sd_record *record, int role);

#endif
