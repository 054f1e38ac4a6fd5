/* What each file in this folder offers to the table of techniques. */
#ifndef SD_LOGIC_TECHNIQUES_METHODS_H
#define SD_LOGIC_TECHNIQUES_METHODS_H

#include "../finder.h"

extern const sd_method sd_hidden_singles, sd_naked_singles;
extern const sd_method sd_pointing, sd_claiming;
extern const sd_method sd_naked_subsets, sd_hidden_subsets;
extern const sd_method sd_basic_fish, sd_finned_fish, sd_sashimi_fish;
extern const sd_method sd_franken_fish, sd_mutant_fish;
extern const sd_method sd_common_peers, sd_leftovers;
extern const sd_method sd_skyscrapers, sd_kites, sd_turbot_fish, sd_empty_rectangles;
extern const sd_method sd_simple_colouring, sd_multi_colouring, sd_templates;
extern const sd_method sd_xy_wings, sd_full_wings, sd_w_wings, sd_remote_pairs;
extern const sd_method sd_unique_rectangles, sd_hidden_rectangles, sd_avoidable_rectangles;
extern const sd_method sd_unique_loops, sd_bugs;
extern const sd_method sd_als_xz, sd_death_blossoms, sd_sue_de_coq, sd_aligned_exclusion;
extern const sd_method sd_x_chains, sd_xy_chains, sd_nice_loops, sd_aics;
extern const sd_method sd_grouped_nice_loops, sd_grouped_aics;
extern const sd_method sd_als_xy_wings, sd_als_chains, sd_als_aics;
extern const sd_method sd_nishio, sd_cell_forcing, sd_unit_forcing;
extern const sd_method sd_dynamic_forcing, sd_pattern_forcing, sd_nested_forcing;

#endif
