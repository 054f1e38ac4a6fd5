/* Working out a grid's size from how its cells were laid out in rows. */
#ifndef SD_MODEL_SHAPE_H
#define SD_MODEL_SHAPE_H

#include "../include/stepdoku.h"

typedef struct {
    sd_shape shape;
    const size_t *lines; /* each row's line number if the rows came from text, or NULL */
    int size;            /* the size that the rows must have, or 0 */
    const char *items;   /* what the rows hold, such as "cells" */
    sd_code code;        /* of the error, if they make no square */
} sd_input_rows;

/* Accepts N rows of N, or a single row of N * N. Text may also be a long line that was wrapped. */
bool sd_size_of_rows(const sd_input_rows *input, int *size, sd_error *error);

/* The whole square root, or 0 if there is none. */
size_t sd_square_root(size_t number);

#endif
