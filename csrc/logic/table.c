#include "table.h"

#include "../base/bits.h"
#include "../base/error.h"
#include "../base/string_view.h"
#include "techniques/methods.h"

/* Each preset holds those before it, except that "se" has no large patterns. */
static const char *const PRESETS[] = {"smart", "classic", "se", "all"};
enum { IN_SMART = 1, IN_CLASSIC = 2, IN_SE = 4, IN_ALL = 8 };
enum { RATED = IN_SE | IN_ALL };
enum { BASIC = IN_CLASSIC | RATED, SMART = IN_SMART | BASIC, LARGE = IN_CLASSIC | IN_ALL };

/* clang-format off */
static const sd_table_row DEDUCTIONS[] = {
    {{"hidden_single", "Hidden single", "singles",
      "A value has one place left in a unit.", "B", 1.0},
     &sd_hidden_singles, 1, SMART},
    {{"naked_single", "Naked single", "singles",
      "A cell has one candidate left.", "A", 2.3},
     &sd_naked_singles, 1, SMART},
    {{"pointing", "Pointing", "locked",
      "A value's places in a region or extra unit all lie within another unit.", "D", 2.6},
     &sd_pointing, 1, BASIC},
    {{"claiming", "Claiming", "locked",
      "A value's places in a row or column all lie within another unit.", "E", 2.8},
     &sd_claiming, 1, BASIC},
    {{"common_peers", "Common peers", "overlaps",
      "A cell sees all of a value's places in a unit, by way of several other units.", NULL, 2.9},
     &sd_common_peers, 0, IN_ALL},
    {{"naked_pair", "Naked pair", "subsets",
      "Two cells of a unit have only two candidates between them.", "G", 3.0},
     &sd_naked_subsets, 2, SMART},
    {{"x_wing", "X-Wing", "fish",
      "A value's places in two rows lie in two columns, or the other way round.", "H", 3.2},
     &sd_basic_fish, 2, BASIC},
    {{"hidden_pair", "Hidden pair", "subsets",
      "Two values have only two places between them in a unit.", "F", 3.4},
     &sd_hidden_subsets, 2, BASIC},
    {{"naked_triple", "Naked triple", "subsets",
      "Three cells of a unit have only three candidates between them.", "G", 3.6},
     &sd_naked_subsets, 3, SMART},
    {{"swordfish", "Swordfish", "fish",
      "A value's places in three rows lie in three columns, or the other way round.", "H", 3.8},
     &sd_basic_fish, 3, BASIC},
    {{"law_of_leftovers", "Law of leftovers", "overlaps",
      "What some lines and as many jigsaw regions do not share holds the same values on both sides.", NULL, 3.9},
     &sd_leftovers, 0, IN_ALL},
    {{"hidden_triple", "Hidden triple", "subsets",
      "Three values have only three places between them in a unit.", "F", 4.0},
     &sd_hidden_subsets, 3, BASIC},
    {{"remote_pair", "Remote pair", "chains",
      "The ends of a path of cells with the same two candidates hold one each.", NULL, 4.0},
     &sd_remote_pairs, 0, IN_ALL},
    {{"skyscraper", "Skyscraper", "single_digit",
      "Two parallel lines have two places each for a value, and one of each lines up.", NULL, 4.0},
     &sd_skyscrapers, 0, IN_ALL},
    {{"two_string_kite", "Two-string kite", "single_digit",
      "A row and a column have two places each for a value, and one of each see each other.", NULL, 4.1},
     &sd_kites, 0, IN_ALL},
    {{"turbot_fish", "Turbot fish", "single_digit",
      "Any two units have two places each for a value, and one of each see each other.", NULL, 4.1},
     &sd_turbot_fish, 0, IN_ALL},
    {{"xy_wing", "XY-Wing", "wings",
      "A cell of xy sees a cell of xz and a cell of yz, so one of those is z.", NULL, 4.2},
     &sd_xy_wings, 3, RATED},
    {{"empty_rectangle", "Empty rectangle", "single_digit",
      "A region's places for a value lie in one row and one column, and a line with two places meets one.", NULL, 4.3},
     &sd_empty_rectangles, 0, IN_ALL},
    {{"finned_x_wing", "Finned X-Wing", "finned_fish",
      "An X-Wing but for some fins, which every cell that it clears must see.", NULL, 4.3},
     &sd_finned_fish, 2, IN_ALL},
    {{"sashimi_x_wing", "Sashimi X-Wing", "finned_fish",
      "A finned X-Wing that lacks a corner.", NULL, 4.3},
     &sd_sashimi_fish, 2, IN_ALL},
    {{"xyz_wing", "XYZ-Wing", "wings",
      "A cell of xyz sees a cell of xz and a cell of yz, so one of the three is z.", NULL, 4.4},
     &sd_full_wings, 3, RATED},
    {{"w_wing", "W-Wing", "wings",
      "Two cells of xz cannot both be x, or a unit would have no place for it.", NULL, 4.4},
     &sd_w_wings, 0, IN_ALL},
    {{"unique_rectangle", "Unique rectangle", "uniqueness",
      "Four corners cannot hold just two values that could be swapped.", NULL, 4.5},
     &sd_unique_rectangles, 4, RATED},
    {{"hidden_rectangle", "Hidden rectangle", "uniqueness",
      "A corner's candidate would force such a rectangle, by way of two sides.", NULL, 4.6},
     &sd_hidden_rectangles, 4, IN_ALL},
    {{"avoidable_rectangle", "Avoidable rectangle", "uniqueness",
      "Such a rectangle has some corners filled, but none given.", NULL, 4.6},
     &sd_avoidable_rectangles, 4, IN_ALL},
    {{"unique_loop", "Unique loop", "uniqueness",
      "Six or more cells cannot hold just two values that could be swapped.", NULL, 4.6},
     &sd_unique_loops, 6, RATED},
    {{"finned_swordfish", "Finned swordfish", "finned_fish",
      "A swordfish but for some fins.", NULL, 4.7},
     &sd_finned_fish, 3, IN_ALL},
    {{"sashimi_swordfish", "Sashimi swordfish", "finned_fish",
      "A finned swordfish in which some line has only one place besides the fins.", NULL, 4.7},
     &sd_sashimi_fish, 3, IN_ALL},
    {{"simple_colouring", "Simple colouring", "colouring",
      "Units with two places for a value split cells into two colours, of which one is true.", NULL, 4.8},
     &sd_simple_colouring, 0, IN_ALL},
    {{"multi_colouring", "Multi colouring", "colouring",
      "Colours of two such clusters see each other.", NULL, 4.9},
     &sd_multi_colouring, 0, IN_ALL},
    {{"naked_quad", "Naked quad", "subsets",
      "Four cells of a unit have only four candidates between them.", "G", 5.0},
     &sd_naked_subsets, 4, BASIC},
    {{"jellyfish", "Jellyfish", "fish",
      "A value's places in four rows lie in four columns, or the other way round.", "H", 5.2},
     &sd_basic_fish, 4, BASIC},
    {{"hidden_quad", "Hidden quad", "subsets",
      "Four values have only four places between them in a unit.", "F", 5.4},
     &sd_hidden_subsets, 4, BASIC},
    {{"finned_jellyfish", "Finned jellyfish", "finned_fish",
      "A jellyfish but for some fins.", NULL, 5.4},
     &sd_finned_fish, 4, IN_ALL},
    {{"sashimi_jellyfish", "Sashimi jellyfish", "finned_fish",
      "A finned jellyfish in which some line has only one place besides the fins.", NULL, 5.4},
     &sd_sashimi_fish, 4, IN_ALL},
    {{"naked_subset", "Naked subset", "subsets",
      "Five or more cells of a unit have only as many candidates between them.", "G", 5.5},
     &sd_naked_subsets, SD_LARGE_PATTERN, LARGE},
    {{"n_wing", "N-Wing", "fish",
      "A value's places in five or more rows lie in as many columns, or the other way round.", "H", 5.5},
     &sd_basic_fish, SD_LARGE_PATTERN, LARGE},
    {{"hidden_subset", "Hidden subset", "subsets",
      "Five or more values have only as many places between them in a unit.", "F", 5.5},
     &sd_hidden_subsets, SD_LARGE_PATTERN, LARGE},
    {{"wxyz_wing", "WXYZ-Wing", "wings",
      "Four cells have four values, and only z could fill two of them, so one is z.", NULL, 5.5},
     &sd_full_wings, 4, IN_ALL},
    {{"bug", "BUG", "uniqueness",
      "But for a few candidates, every cell has two and every value two places in each unit.", NULL, 5.6},
     &sd_bugs, 0, RATED},
    {{"sue_de_coq", "Sue de Coq", "als",
      "Cells in and around the crossing of two units have only just enough values.", NULL, 5.9},
     &sd_sue_de_coq, 0, IN_ALL},
    {{"aligned_pair_exclusion", "Aligned pair exclusion", "exclusion",
      "Every way to fill two cells with a certain candidate empties a third.", NULL, 6.2},
     &sd_aligned_exclusion, 2, RATED},
    {{"als_xz", "ALS-XZ", "als",
      "Two almost locked sets cannot both have x, so one has z.", NULL, 6.4},
     &sd_als_xz, 0, IN_ALL},
    {{"x_chain", "X-Chain", "chains",
      "A chain of units with two places for one value shows that one of its ends is true.", NULL, 6.5},
     &sd_x_chains, 0, RATED},
    {{"xy_chain", "XY-Chain", "chains",
      "A chain of cells with two candidates shows that one of its ends is true.", NULL, 6.6},
     &sd_xy_chains, 0, RATED},
    {{"nice_loop", "Nice loop", "chains",
      "A chain of both kinds of link comes back to where it began.", NULL, 7.0},
     &sd_nice_loops, 0, RATED},
    {{"aic", "Alternating inference chain", "chains",
      "A chain of both kinds of link shows that one of its ends is true.", NULL, 7.0},
     &sd_aics, 0, RATED},
    {{"grouped_nice_loop", "Grouped nice loop", "chains",
      "A nice loop in which several places where two units cross count as one.", NULL, 7.2},
     &sd_grouped_nice_loops, 0, IN_ALL},
    {{"grouped_aic", "Grouped inference chain", "chains",
      "An alternating inference chain with such groups.", NULL, 7.2},
     &sd_grouped_aics, 0, IN_ALL},
    {{"franken_fish", "Franken fish", "complex_fish",
      "A fish, finned or not, with regions among its rows or its columns.", NULL, 7.3},
     &sd_franken_fish, 0, IN_ALL},
    {{"als_xy_wing", "ALS-XY-Wing", "als",
      "An XY-Wing of three almost locked sets.", NULL, 7.3},
     &sd_als_xy_wings, 0, IN_ALL},
    {{"als_chain", "ALS chain", "als",
      "An XY-Chain of four or more almost locked sets.", NULL, 7.3},
     &sd_als_chains, 0, IN_ALL},
    {{"death_blossom", "Death blossom", "als",
      "Each candidate of a cell puts the same value in some almost locked set.", NULL, 7.4},
     &sd_death_blossoms, 0, IN_ALL},
    {{"als_aic", "Inference chain with sets", "chains",
      "An alternating inference chain or loop that passes through almost locked sets.", NULL, 7.4},
     &sd_als_aics, 0, IN_ALL},
    {{"mutant_fish", "Mutant fish", "complex_fish",
      "A fish, finned or not, in any units.", NULL, 7.4},
     &sd_mutant_fish, 0, IN_ALL},
    {{"aligned_triplet_exclusion", "Aligned triplet exclusion", "exclusion",
      "Every way to fill three cells with a certain candidate empties a fourth.", NULL, 7.5},
     &sd_aligned_exclusion, 3, RATED},
    {{"nishio", "Nishio", "forcing",
      "Supposing a candidate leaves some unit no place for the same value.", NULL, 7.5},
     &sd_nishio, 0, RATED},
    {{"template", "Template", "templates",
      "No way to place one value in every unit uses a certain cell, or all do.", NULL, 7.9},
     &sd_templates, 0, IN_ALL},
    {{"cell_forcing_chain", "Cell forcing chain", "forcing",
      "Each candidate of a cell leads by a chain to the same end.", NULL, 8.0},
     &sd_cell_forcing, 0, RATED},
    {{"unit_forcing_chain", "Unit forcing chain", "forcing",
      "Each place for a value in a unit leads by a chain to the same end.", NULL, 8.0},
     &sd_unit_forcing, 0, RATED},
    {{"dynamic_forcing_chain", "Dynamic forcing chain", "forcing",
      "A forcing chain whose links may rest on what it has ruled out on the way.", NULL, 8.5},
     &sd_dynamic_forcing, 0, RATED},
    {{"dynamic_forcing_chain_plus", "Dynamic forcing chain plus", "forcing",
      "A dynamic chain that also uses locked candidates, pairs and X-Wings.", NULL, 9.0},
     &sd_pattern_forcing, 0, RATED},
    {{"nested_forcing_chain", "Nested forcing chain", "forcing",
      "A dynamic chain that also uses chains of its own.", NULL, 9.5},
     &sd_nested_forcing, 0, RATED},
};

const sd_table_row sd_guess_row = {
    {"guess", "Guess", "guess",
     "When logic is stuck, try a value in a cell with fewest candidates.", "C", 20.0},
    &sd_guesses, 0, 0};
const sd_table_row sd_backtrack_row = {
    {"backtrack", "Backtrack", "guess", "Take back a guess that failed.", NULL, 20.0},
    &sd_backtracks, 0, 0};
const sd_table_row sd_mistake_row = {
    {"mistake", "Mistake", "mistake", "Take back a player's error.", NULL, 0.0},
    &sd_mistakes, 0, 0};
/* clang-format on */

_Static_assert(SD_LENGTH(DEDUCTIONS) <= 8 * sizeof(sd_technique_set), "the set is too small");

const sd_table_row *sd_table_deduction(size_t index)
{
    return index < SD_LENGTH(DEDUCTIONS) ? &DEDUCTIONS[index] : NULL;
}

const sd_technique *sd_technique_at(size_t index)
{
    if (index < SD_LENGTH(DEDUCTIONS))
        return &DEDUCTIONS[index].about;
    return index == SD_LENGTH(DEDUCTIONS) ? &sd_guess_row.about : NULL;
}

const sd_table_row *sd_table_find(sd_string id)
{
    const sd_table_row *others[] = {&sd_guess_row, &sd_backtrack_row, &sd_mistake_row};
    for (size_t i = 0; i < SD_LENGTH(DEDUCTIONS) + SD_LENGTH(others); i++) {
        const sd_table_row *row =
            i < SD_LENGTH(DEDUCTIONS) ? &DEDUCTIONS[i] : others[i - SD_LENGTH(DEDUCTIONS)];
        if (sd_string_is(id, row->about.id))
            return row;
    }
    return NULL;
}

bool sd_technique_set_includes(sd_technique_set set, const char *deduction_id)
{
    return sd_technique_set_has(set,
                                (size_t)(sd_table_find(sd_string_of(deduction_id)) - DEDUCTIONS));
}

static bool answers_to(const sd_table_row *row, sd_string name)
{
    for (size_t preset = 0; preset < SD_LENGTH(PRESETS); preset++)
        if (sd_string_is(name, PRESETS[preset]))
            return (row->presets >> preset & 1) != 0;
    return sd_string_is(name, row->about.id) || sd_string_is(name, row->about.family) ||
           (row->about.letter && sd_string_is(name, row->about.letter));
}

bool sd_technique_set_switch(sd_technique_set *set, sd_string name, bool on, sd_error *error)
{
    bool known = answers_to(&sd_guess_row, name);
    for (size_t i = 0; i < SD_LENGTH(DEDUCTIONS); i++) {
        if (answers_to(&DEDUCTIONS[i], name)) {
            uint64_t bit = sd_bit((int)(i % 64));
            set->bits[i / 64] = on ? set->bits[i / 64] | bit : set->bits[i / 64] & ~bit;
            known = true;
        }
    }
    return known ||
           sd_refuse(error, SD_ERROR_ARGUMENT,
                     "unknown technique %s: use a preset (smart, classic, se or all), or an "
                     "id, family or letter from techniques()",
                     sd_quote(name).chars);
}
