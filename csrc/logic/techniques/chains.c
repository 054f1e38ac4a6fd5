/* The kinds of alternating inference chain, which differ only in the links that they may use.
 * ../links has the search and the argument. */
#include "../chains/chain.h"
#include "methods.h"

enum {
    PLAIN_BONDS = SD_CELL_BOND | SD_UNIT_BOND,
    GROUPED_BONDS = PLAIN_BONDS | SD_GROUP_BOND,
    SET_BONDS = SD_CELL_BOND | SD_ALS_BOND,
    ALL_BONDS = GROUPED_BONDS | SD_ALS_BOND,
    ANY_LENGTH = SD_LONGEST_CHAIN,
};

static const sd_chain_style *style_in_hand(const sd_finder *finder)
{
    return finder->technique->method->variety;
}

static int prepare_chains(sd_finder *finder)
{
    return sd_web_prepare(finder, style_in_hand(finder)->tier);
}

static void find_chains(sd_finder *finder, int candidate)
{
    sd_find_chain(finder, style_in_hand(finder), candidate);
}

/* clang-format off */
#define CHAINS(...) {prepare_chains, find_chains, sd_describe_chain, SD_RANKED | SD_COSTLY, 100, \
                     &(const sd_chain_style){__VA_ARGS__}}

const sd_method
    /*                             web             bonds          needed         same value, loops, length */
    sd_x_chains           = CHAINS(SD_PLAIN_WEB,   SD_UNIT_BOND,  0,             true,  false, 2, ANY_LENGTH),
    sd_xy_chains          = CHAINS(SD_PLAIN_WEB,   SD_CELL_BOND,  0,             true,  false, 3, ANY_LENGTH),
    sd_nice_loops         = CHAINS(SD_PLAIN_WEB,   PLAIN_BONDS,   0,             false, true,  2, ANY_LENGTH),
    sd_aics               = CHAINS(SD_PLAIN_WEB,   PLAIN_BONDS,   0,             false, false, 2, ANY_LENGTH),
    sd_grouped_nice_loops = CHAINS(SD_GROUPED_WEB, GROUPED_BONDS, SD_GROUP_BOND, false, true,  2, ANY_LENGTH),
    sd_grouped_aics       = CHAINS(SD_GROUPED_WEB, GROUPED_BONDS, SD_GROUP_BOND, false, false, 2, ANY_LENGTH),
    sd_als_xy_wings       = CHAINS(SD_ALS_WEB,     SET_BONDS,     SD_ALS_BOND,   true,  false, 3, 3),
    sd_als_chains         = CHAINS(SD_ALS_WEB,     SET_BONDS,     SD_ALS_BOND,   true,  false, 4, ANY_LENGTH),
    sd_als_aics           = CHAINS(SD_ALS_WEB,     ALL_BONDS,     SD_ALS_BOND,   false, false, 2, ANY_LENGTH);
/* clang-format on */
