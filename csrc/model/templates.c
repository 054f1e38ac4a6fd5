/* Ready-made layouts. */
#include "layout_constructors.h"

#include "../base/error.h"
#include "../base/string_view.h"

static sd_coordinates diagonal_cell(int unit, int i)
{
    return (sd_coordinates){i, unit == 0 ? i : 8 - i};
}

static sd_coordinates window_cell(int unit, int i)
{
    return (sd_coordinates){1 + unit / 2 * 4 + i / 3, 1 + unit % 2 * 4 + i % 3};
}

/* The cells at the same place in each box. */
static sd_coordinates disjoint_cell(int unit, int i)
{
    return (sd_coordinates){i / 3 * 3 + unit / 3, i % 3 * 3 + unit % 3};
}

typedef struct {
    const char *name;
    const char *labels; /* a jigsaw's; otherwise it has the default boxes for `size` */
    sd_coordinates (*extra_cell)(int unit, int i); /* on 9x9 only */
    int size, extra_units;
} layout_template;

#define BOXES(n) {.name = #n "x" #n, .size = (n)}

/* clang-format off */
static const layout_template TEMPLATES[] = {
    BOXES(4), BOXES(6), BOXES(8), BOXES(9), BOXES(10), BOXES(12), BOXES(14), BOXES(15), BOXES(16),
    BOXES(18), BOXES(20), BOXES(21), BOXES(22), BOXES(24), BOXES(25), BOXES(26), BOXES(27),
    BOXES(28), BOXES(30), BOXES(32), BOXES(33), BOXES(34), BOXES(35), BOXES(36),
    {.name = "diagonal", .size = 9, .extra_units = 2, .extra_cell = diagonal_cell},
    {.name = "windoku", .size = 9, .extra_units = 4, .extra_cell = window_cell},
    {.name = "disjoint", .size = 9, .extra_units = 9, .extra_cell = disjoint_cell},
    {.name = "jigsaw_5x5", .size = 5, .labels =
        "AAABB"
        "AACBB"
        "DCCCB"
        "DDCEE"
        "DDEEE"},
    {.name = "jigsaw_6x6", .size = 6, .labels =
        "AABCCC"
        "AABCCC"
        "ADBBBE"
        "ADDDBE"
        "FFFDEE"
        "FFFDEE"},
    {.name = "jigsaw_7x7", .size = 7, .labels =
        "AAAABBB"
        "CCAABBB"
        "CCDADBE"
        "CCDDDEE"
        "CFDGDEE"
        "FFFGGEE"
        "FFFGGGG"},
    {.name = "jigsaw_8x8", .size = 8, .labels =
        "AAABBBBB"
        "ACAAABBB"
        "CCCADDDD"
        "CECCDFDD"
        "EECEFFDF"
        "EEEEGFFF"
        "HHHGGGFG"
        "HHHHHGGG"},
    {.name = "jigsaw_9x9", .size = 9, .labels =
        "AAAABBBCC"
        "AABBBBCCC"
        "AABBDECFC"
        "ADDDDECFC"
        "DDEEEEEFF"
        "GDGEFFFFH"
        "GDGEFIIHH"
        "GGGIIIIHH"
        "GGIIIHHHH"},
    {.name = "jigsaw_pinwheel", .size = 9, .labels =
        "AAAABBCCC"
        "AABBBBCCC"
        "AAABBBCDC"
        "EEEFFFDDC"
        "EEEFFFDDD"
        "GEEFFFDDD"
        "GEGHHHIII"
        "GGGHHHHII"
        "GGGHHIIII"},
    {.name = "jigsaw_12x12", .size = 12, .labels =
        "AAAABBBBCCCC"
        "DAAABBEBCCCC"
        "DAAABBEECCCC"
        "DAADBBEFFFFF"
        "DDDDGBEFEFFF"
        "DDHDGEEEEFIF"
        "HDHGGGGEIFII"
        "HHHGHGJEIIII"
        "HHHHHGJJIKKI"
        "LLLLGGJJKKKI"
        "LLLLJGJJKKKI"
        "LLLLJJJJKKKK"},
};
/* clang-format on */

const char *sd_template_name(size_t index)
{
    return index < SD_LENGTH(TEMPLATES) ? TEMPLATES[index].name : NULL;
}

static const sd_regions *build_template(const sd_context *context, const layout_template *layout,
                                        sd_error *error)
{
    if (layout->labels)
        return sd_regions_from_characters(context, layout->labels, layout->size, error);
    if (layout->extra_units == 0)
        return sd_regions_default(context, layout->size, error);
    sd_coordinates cells[9 * 9];
    size_t widths[9];
    for (int unit = 0; unit < layout->extra_units; unit++) {
        widths[unit] = 9;
        for (int i = 0; i < 9; i++)
            cells[unit * 9 + i] = layout->extra_cell(unit, i);
    }
    sd_shape shape = {widths, (size_t)layout->extra_units};
    return sd_regions_with_units(context->common[9], cells, shape, error);
}

const sd_regions *sd_regions_template(const sd_context *context, sd_string name, sd_error *error)
{
    for (size_t i = 0; i < SD_LENGTH(TEMPLATES); i++)
        if (sd_string_is(name, TEMPLATES[i].name))
            return build_template(context, &TEMPLATES[i], error);
    return sd_fail(error, SD_ERROR_REGION,
                   "there is no template %s: the names are like 9x9, diagonal and jigsaw_9x9",
                   sd_quote(name).chars);
}
