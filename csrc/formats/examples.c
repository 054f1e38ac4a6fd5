/* Example puzzles, all made by this library's generator. */
#include "../base/bits.h"
#include "../base/error.h"
#include "../base/string_view.h"

typedef struct {
    const char *name, *layout, *cells;
} example_puzzle;

/* clang-format off */
static const example_puzzle EXAMPLES[] = {
    {"easy", "9x9",
     ".28..7.9.41.2...67....4...11..4.9.5...9...1...6.1.8..38...5....95...4.82.4.9..67."},
    {"medium", "9x9",
     "..58.2..1....713....8..5.7.....2.63..43...81..21.3.....8.7..5....951....3..2.61.."},
    {"hard", "9x9",
     "..7..18..4.85........8.9.64.5...3.1...........8.9...7.63.7.5........43.5..21..7.."},
    {"needs_guessing", "9x9",
     "98.............5....1.92..8.6...14.2..94.38..3.45...9.1..74.9....2.............57"},
    {"4x4", "4x4",
     "..2...1..1...4.."},
    {"6x6", "6x6",
     "2.1.......25..5.4664.5..16.......6.3"},
    {"jigsaw", "jigsaw_9x9",
     "..1......8..5........29.....7......3.63...29.1......5.....72........9..7......1.."},
    {"diagonal", "diagonal",
     "45...6.............8...9..6...1.3..7.7.....4.3..9.8...2..6...8.............4...23"},
    {"windoku", "windoku",
     ".2.....9.4............5..181..9.........6.........2..789..3............1.7.....4."},
    {"16x16", "16x16",
     "B.9.A...G7...4.F.8.17G3..F.....5.4.75.1CD.8..B....A6....9.4.G.7C"
     "1729F85..G...E..6...2E....C...5.5.....63A..F72.G...4.1.....79..."
     "...DG.....6.A...7.C5D..123.....9.B...F....E8...7..1...C..A7GDFE4"
     "DG.3.7.8....41....5..B.278.E6.C.C.....4..BD1F.A.8.7...F6...C.3.B"},
};
/* clang-format on */

const char *sd_example_name(size_t index)
{
    return index < SD_LENGTH(EXAMPLES) ? EXAMPLES[index].name : NULL;
}

const sd_grid *sd_example(const sd_context *context, size_t index, sd_error *error)
{
    if (index >= SD_LENGTH(EXAMPLES))
        return sd_fail(error, SD_ERROR_INDEX, "there are only %zu examples", SD_LENGTH(EXAMPLES));
    const example_puzzle *example = &EXAMPLES[index];
    const sd_regions *regions = sd_regions_template(context, sd_string_of(example->layout), error);
    const sd_grid *grid =
        regions ? sd_grid_parse(context, sd_string_of(example->cells), regions, NULL, error) : NULL;
    sd_release(regions);
    return grid;
}
