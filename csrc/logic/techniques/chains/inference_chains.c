/* The kinds of alternating inference chain. They differ only in the links that they may use.
 * logic/chains/chain.h has the argument, and chain.c beside it has the search. */
#include "../../chains/chain.h"
#include "../methods.h"

enum {
    PLAIN_LINKS = SD_CELL_LINK | SD_UNIT_LINK | SD_RULE_LINK,
    GROUPED_LINKS = PLAIN_LINKS | SD_GROUP_LINK,
    SET_LINKS = SD_CELL_LINK | SD_ALS_LINK,
    ALL_LINKS = GROUPED_LINKS | SD_ALS_LINK,
};

static const sd_chain_style *style_in_hand(const sd_finder *finder)
{
    return finder->technique->method->variety;
}

static int prepare_chains(sd_finder *finder)
{
    return sd_chain_prepare(finder, style_in_hand(finder));
}

/* The cursor gives the candidate that the chain is to rule out. */
static void find_chains(sd_finder *finder, int candidate)
{
    sd_find_chain(finder, style_in_hand(finder), candidate);
}

/* clang-format off */
#define CHAINS(...) \
    {.prepare = prepare_chains, .find = find_chains, .traits = SD_RANKED | SD_COSTLY, \
     .allowance_ms = 100, .variety = &(const sd_chain_style){__VA_ARGS__}}

/* One value throughout, from one conjugate pair to the next. */
const sd_method sd_x_chains = CHAINS(
    .tier = SD_PLAIN_TIER, .links = SD_UNIT_LINK, .same_value = true,
    .fewest = 2, .most = SD_LONGEST_CHAIN);

/* Bivalue cells, each of which shares a value with the next. */
const sd_method sd_xy_chains = CHAINS(
    .tier = SD_PLAIN_TIER, .links = SD_CELL_LINK, .same_value = true,
    .fewest = 3, .most = SD_LONGEST_CHAIN);

/* Both kinds of link, in a chain whose ends meet. */
const sd_method sd_nice_loops = CHAINS(
    .tier = SD_PLAIN_TIER, .links = PLAIN_LINKS, .loops_only = true,
    .fewest = 2, .most = SD_LONGEST_CHAIN);

/* Both kinds of link, in any chain. */
const sd_method sd_aics = CHAINS(
    .tier = SD_PLAIN_TIER, .links = PLAIN_LINKS,
    .fewest = 2, .most = SD_LONGEST_CHAIN);

/* A nice loop in which some node is a group of cells. */
const sd_method sd_grouped_nice_loops = CHAINS(
    .tier = SD_GROUPED_TIER, .links = GROUPED_LINKS, .needed = SD_GROUP_LINK, .loops_only = true,
    .fewest = 2, .most = SD_LONGEST_CHAIN);

/* Any chain in which some node is a group of cells. */
const sd_method sd_grouped_aics = CHAINS(
    .tier = SD_GROUPED_TIER, .links = GROUPED_LINKS, .needed = SD_GROUP_LINK,
    .fewest = 2, .most = SD_LONGEST_CHAIN);

/* An XY-Wing whose three cells may be almost locked sets. */
const sd_method sd_als_xy_wings = CHAINS(
    .tier = SD_ALS_TIER, .links = SET_LINKS, .needed = SD_ALS_LINK, .same_value = true,
    .fewest = 3, .most = 3);

/* A longer XY-Chain whose cells may be almost locked sets. */
const sd_method sd_als_chains = CHAINS(
    .tier = SD_ALS_TIER, .links = SET_LINKS, .needed = SD_ALS_LINK, .same_value = true,
    .fewest = 4, .most = SD_LONGEST_CHAIN);

/* Any chain that passes through an almost locked set. */
const sd_method sd_als_aics = CHAINS(
    .tier = SD_ALS_TIER, .links = ALL_LINKS, .needed = SD_ALS_LINK,
    .fewest = 2, .most = SD_LONGEST_CHAIN);
/* clang-format on */
