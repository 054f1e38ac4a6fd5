/* Turning a batch's row of values into a board of candidate sets, and back, sixteen cells at a
 * time. The last sixteen cells may overlap those before them, so a row needs at least sixteen. */

#define load_row SD_ON_PATH(load_row)
#define store_row SD_ON_PATH(store_row)

SD_KERNEL static void load_row(const sd_regions *regions, const uint8_t *values, uint16_t *board)
{
    int last = regions->cell_count - SD_LANES;
    vec all = v_all((int)regions->all);
    for (int cell = 0; cell < last; cell += SD_LANES)
        v_store(board + cell, v_and(v_load_values(values + cell), all));
    v_store(board + last, v_and(v_load_values(values + last), all));
}

SD_KERNEL static void store_row(const sd_regions *regions, const uint16_t *board, uint8_t *values)
{
    int last = regions->cell_count - SD_LANES;
    for (int cell = 0; cell < last; cell += SD_LANES)
        v_store_values(values + cell, v_load(board + cell));
    v_store_values(values + last, v_load(board + last));
}
