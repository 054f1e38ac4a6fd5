/* The kinds of alternating inference chain, which differ only in the links that they may use.
 * ../links has the search and the argument. */
#include "../../chains/chain.h"
#include "../methods.h"

enum {
    PLAIN_LINKS = SD_CELL_LINK | SD_UNIT_LINK,
    GROUPED_LINKS = PLAIN_LINKS | SD_GROUP_LINK,
    SET_LINKS = SD_CELL_LINK | SD_ALS_LINK,
    ALL_LINKS = GROUPED_LINKS | SD_ALS_LINK,
    ANY_LENGTH = SD_LONGEST_CHAIN,
};

static const sd_chain_style *style_in_hand(const sd_finder *finder)
{
    return finder->technique->method->variety;
}

static int prepare_chains(sd_finder *finder)
{
    return sd_link_graph_prepare(finder, style_in_hand(finder)->tier);
}

static void find_chains(sd_finder *finder, int candidate)
{
    sd_find_chain(finder, style_in_hand(finder), candidate);
}

/* clang-format off */
#define CHAINS(...) {.prepare = prepare_chains, .find = find_chains, .traits = SD_RANKED | SD_COSTLY, \
                     .allowance_ms = 100, .variety = &(const sd_chain_style){__VA_ARGS__}}

const sd_method
    /*                             graph             links          needed         same value, loops, length */
    sd_x_chains           = CHAINS(SD_PLAIN_TIER,   SD_UNIT_LINK,  0,             true,  false, 2, ANY_LENGTH),
    sd_xy_chains          = CHAINS(SD_PLAIN_TIER,   SD_CELL_LINK,  0,             true,  false, 3, ANY_LENGTH),
    sd_nice_loops         = CHAINS(SD_PLAIN_TIER,   PLAIN_LINKS,   0,             false, true,  2, ANY_LENGTH),
    sd_aics               = CHAINS(SD_PLAIN_TIER,   PLAIN_LINKS,   0,             false, false, 2, ANY_LENGTH),
    sd_grouped_nice_loops = CHAINS(SD_GROUPED_TIER, GROUPED_LINKS, SD_GROUP_LINK, false, true,  2, ANY_LENGTH),
    sd_grouped_aics       = CHAINS(SD_GROUPED_TIER, GROUPED_LINKS, SD_GROUP_LINK, false, false, 2, ANY_LENGTH),
    sd_als_xy_wings       = CHAINS(SD_ALS_TIER,     SET_LINKS,     SD_ALS_LINK,   true,  false, 3, 3),
    sd_als_chains         = CHAINS(SD_ALS_TIER,     SET_LINKS,     SD_ALS_LINK,   true,  false, 4, ANY_LENGTH),
    sd_als_aics           = CHAINS(SD_ALS_TIER,     ALL_LINKS,     SD_ALS_LINK,   false, false, 2, ANY_LENGTH);
/* clang-format on */
