/* How a grid's values are written. NULL stands for the default symbols. */
#ifndef SD_MODEL_SYMBOLS_H
#define SD_MODEL_SYMBOLS_H

#include "../base/context.h"

enum {
    SD_MAX_SYMBOL_BYTES = 31,
    SD_MAX_LETTERED_SIZE = 35, /* 1 to 9, then A to Z */
};

struct sd_symbols {
    sd_object object;
    int count;
    char text[][SD_MAX_SYMBOL_BYTES + 1];
};

/* "." for 0. */
const char *sd_symbol(const sd_symbols *symbols, int size, int value);

/* "1" to "64", whatever the size. */
const char *sd_number_symbol(int value);

/* Whether the character only ever stands between cells: a space, a comma, a wall and the like. */
bool sd_is_separator(uint32_t code);

/* The reason why the text cannot be a symbol, or NULL if it can be one. */
const char *sd_symbol_fault(sd_string symbol);

/* Whether a symbol has several characters, so that cells need spaces between them. */
bool sd_symbols_are_words(const sd_symbols *symbols, int size);

bool sd_symbols_fit(const sd_symbols *symbols, int size, sd_error *error);

#endif
