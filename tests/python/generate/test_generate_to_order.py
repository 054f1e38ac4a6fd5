"""Each option of `generate` is honoured, or the request is refused."""

import itertools

import numpy as np
import pytest

import stepdoku as sd

import reference
from puzzles import EASY, MOTIONS, cells_of, orbit

TEACHING_ORDER = [technique.id for technique in sd.techniques()]
SOLVED = sd.solve(EASY).solution
DIAGONALS = (
    "1....2..3.4..5..6...78..9.." + "..12..3...5..6..7.8....9..4" + "..3..4..1.6.....5.9..1....."
)
HEART = """
    .xx...xx.  x..x.x..x  x...x...x
    x.......x  x...x...x  .x.....x.
    ..x...x..  ...x.x...  ....x....
"""


def clue_cells(grid):
    return {cell for cell in cells_of(grid) if grid[cell]}


def proper(**options):
    grid = sd.generate(**{"seed": 1} | options)
    assert reference.sat_count(grid) == 1
    cells, symmetry = clue_cells(grid), options.get("symmetry", "none")
    assert all(orbit(cell, symmetry, grid.size) <= cells for cell in cells)
    return grid


def last_technique(grid):
    return max(sd.explain(grid).counts, key=TEACHING_ORDER.index)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize("regions", ["6x6", "9x9", "jigsaw_7x7", "windoku", "12x12", "16x16"])
def test_levels(regions, level):
    assert sd.rate(proper(regions=regions, difficulty=level)).level == level


@pytest.mark.parametrize(
    "scores", [(1.0, 1.0), (1.5, 1.5), (1.7, 2.0), (2.3, 2.3), (3.0, 3.4), (4.2, 4.4), (6.5, 7.0)]
)
def test_ranges_include_both_ends(scores):
    assert scores[0] <= sd.rate(proper(difficulty=scores)).score <= scores[1]


@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": (9.3, 9.5)},
        {"symmetry": "rotational"},
        {"clues": 26},
        {"solution": SOLVED},
        {"pattern": DIAGONALS},
        {"regions": "diagonal"},
    ],
    ids=lambda options: next(iter(options)),
)
def test_scores_from_nine_up_go_with_the_other_options(options):
    options = {"difficulty": (9.0, 9.5)} | options
    grid = proper(**options)
    assert options["difficulty"][0] <= sd.rate(grid).score <= 9.5
    assert "clues" not in options or len(clue_cells(grid)) == 26
    assert "solution" not in options or sd.solve(grid).solution == SOLVED
    assert "pattern" not in options or clue_cells(grid) == clue_cells(sd.Grid(DIAGONALS))


def test_a_puzzle_may_require_more_than_dynamic_chains():
    technique = "dynamic_forcing_chain_plus"
    assert last_technique(proper(requires=technique, seed=6)) == technique


@pytest.mark.parametrize(
    ("regions", "technique"),
    [
        *(("9x9", id) for id in ["hidden_single", "naked_single", "pointing", "claiming"]),
        *(("9x9", id) for id in ["naked_pair", "x_wing", "hidden_pair", "swordfish"]),
        *(("9x9", id) for id in ["xy_wing", "unique_rectangle", "avoidable_rectangle", "aic"]),
        ("jigsaw_7x7", "law_of_leftovers"),
        ("6x6", "x_wing"),
        ("jigsaw_7x7", "naked_pair"),
        ("16x16", "naked_pair"),
    ],
)
def test_a_required_technique_is_the_last_one_used(regions, technique):
    assert last_technique(proper(regions=regions, requires=technique)) == technique


@pytest.mark.parametrize("count", [20, 21, 25, 40, 80, 81])
def test_counts_of_clues(count):
    assert len(clue_cells(proper(clues=count))) == count


@pytest.mark.parametrize("symmetry", MOTIONS)
@pytest.mark.parametrize("count", [24, 25, 33, 60])
def test_counts_of_clues_under_a_symmetry(symmetry, count):
    assert len(clue_cells(proper(clues=count, symmetry=symmetry))) == count


@pytest.mark.parametrize("clues", [(28, 31), [28, 31], range(28, 32)])
def test_a_range_of_clues_is_used_in_full(clues):
    grids = sd.generate_many(40, clues=clues, seed=1)
    assert {len(clue_cells(grid)) for grid in grids} == {28, 29, 30, 31}


def test_options_combine():
    grid = proper(difficulty="hard", clues=40, symmetry="rotational", solution=SOLVED)
    assert (sd.rate(grid).level, len(clue_cells(grid))) == ("hard", 40)
    assert sd.solve(grid).solution == SOLVED
    grid = proper(difficulty="easy", clues=24)
    assert (sd.rate(grid).level, len(clue_cells(grid))) == ("easy", 24)
    grid = proper(requires="pointing", difficulty=(1.5, 2.4), pattern=HEART, symmetry="vertical")
    assert (sd.rate(grid).level, last_technique(grid)) == ("medium", "pointing")
    assert len(clue_cells(proper(solution=SOLVED, clues=21))) == 21


def test_a_pattern_may_be_marks_rows_cells_or_a_grid():
    grid = proper(pattern=HEART)
    mask = np.array([[mark == "x" for mark in row] for row in HEART.split()])
    assert ((np.asarray(grid) > 0) == mask).all()
    cells = clue_cells(grid)
    forms = [mask, mask.ravel(), mask.astype(int).tolist(), HEART.split(), cells, sorted(cells)]
    for pattern in [*forms, np.argwhere(mask), grid, grid.line(), str(grid), grid.tolist()]:
        assert sd.generate(pattern=pattern, seed=1) == grid


@pytest.mark.parametrize(("regions", "count"), [("jigsaw_9x9", 22), ("6x6", 9), ("16x16", 115)])
def test_patterns_on_other_layouts(regions, count):
    model = sd.generate(regions=regions, clues=count, seed=5)
    grid = proper(pattern=model)
    assert (clue_cells(grid), grid.regions) == (clue_cells(model), model.regions)
    assert grid != model


def test_the_one_puzzle_of_a_pattern_and_a_solution_is_judged_as_it_is():
    grid = sd.generate(difficulty=(1.7, 2.0), requires="pointing", seed=1)
    solution = sd.solve(grid).solution
    assert sd.generate(pattern=grid, solution=solution, difficulty=(1.5, 2.4)) == grid
    with pytest.raises(sd.ImproperError, match="of the kind asked for"):
        sd.generate(pattern=grid, solution=solution, difficulty="hard")


def test_a_single_may_be_required_where_the_rater_needs_none():
    grid = proper(requires="naked_single", difficulty=(1.7, 2.0))
    assert (last_technique(grid), sd.rate(grid).score <= 2) == ("naked_single", True)


def test_a_solution_brings_its_layout_and_symbols():
    solution = sd.solve(sd.examples()["jigsaw"]).solution.with_symbols("abcdefghi")
    assert sd.solve(proper(solution=solution)).solution.line() == solution.line()
    assert sd.generate(solution=SOLVED.line(), pattern=EASY) == sd.Grid(EASY)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"clues": 16}, "16 clues are too few: .* needs at least 17"),
        ({"clues": 82}, "only 81 cells"),
        ({"size": 4, "clues": 3}, "at least 4"),
        ({"clues": 30, "symmetry": "quarter"}, "with this symmetry has 30 clues"),
        ({"clues": (30, 31), "symmetry": "quarter"}, "with this symmetry has 30 to 31 clues"),
        ({"size": 4, "requires": "jellyfish"}, "no 4x4 puzzle requires jellyfish"),
        ({"regions": sd.Regions.latin(6), "requires": "pointing"}, "Latin square has none"),
        ({"requires": "law_of_leftovers"}, "needs a jigsaw or extra units"),
        ({"requires": "x_wing", "difficulty": "easy"}, "always harder"),
        ({"requires": "naked_single", "difficulty": "hard"}, "always easier"),
        ({"difficulty": (1.3, 1.4)}, "no step has a rating in that range"),
        ({"difficulty": (21, 30)}, "no step has a rating in that range"),
        ({"pattern": []}, "0 clues are too few"),
        ({"pattern": "." * 18 + "x" * 63}, "no clue in row 1 or row 2"),
        ({"pattern": HEART, "symmetry": "rotational"}, "lacks the symmetry: .* r1c2 and r9c8"),
        ({"pattern": HEART, "clues": 30}, "has 23 cells"),
        ({"pattern": HEART, "solution": SOLVED}, "leave one puzzle"),
        ({"solution": EASY}, "full grid, but r1c1 is empty"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(options, message):
    with pytest.raises(sd.ImproperError, match=message):
        sd.generate(**options)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"difficulty": "tough"}, sd.ArgumentError, "unknown difficulty 'tough': use easy, medium"),
        ({"difficulty": (5, 3)}, sd.ArgumentError, "from low to high"),
        ({"difficulty": (1, float("nan"))}, sd.ArgumentError, "not nan"),
        ({"difficulty": ("easy", "hard")}, TypeError, "a level, a score or two"),
        ({"requires": "fish"}, sd.ArgumentError, "unknown technique 'fish'"),
        ({"requires": "guess"}, sd.ArgumentError, "not a deduction"),
        ({"clues": (30, 20)}, sd.ArgumentError, "from low to high"),
        ({"clues": (1, 2, 3)}, sd.ArgumentError, "low, high"),
        ({"clues": range(20, 30, 2)}, sd.ArgumentError, "in ones"),
        ({"clues": 25.5}, TypeError, "clues must be an integer"),
        ({"effort": 0}, sd.ArgumentError, "effort must be above 0"),
        ({"pattern": "x" * 80}, sd.ParseError, "80 marks"),
        ({"pattern": b"\xff" * 81}, sd.ParseError, "UTF-8"),
        ({"pattern": [(0, 9)]}, IndexError, "past the end"),
        ({"pattern": SOLVED, "regions": "4x4"}, sd.ArgumentError, "the pattern is 9x9"),
        ({"solution": SOLVED, "regions": "diagonal"}, sd.ConflictError, "clash"),
    ],
)
def test_a_senseless_request_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        sd.generate(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 4, "difficulty": "extreme"},
        {"clues": 80, "difficulty": "hard", "effort": 0.002},
        {"clues": 17, "symmetry": "dihedral", "effort": 0.002},
    ],
)
def test_a_hopeless_request_runs_out_of_effort(options):
    with pytest.raises(sd.LimitError, match="gave up"):
        sd.generate(**options)


def test_a_batch_is_the_same_for_any_threads_and_split():
    options = {"seed": "batch", "difficulty": "medium", "symmetry": "rotational"}
    grids = sd.generate_many(300, threads=1, **options)
    assert sd.generate_many(300, threads=3, **options) == grids
    assert sd.generate_many(7, start=120, **options) == grids[120:127]
    assert sd.generate(**options) == grids[0]
    assert sd.generate_many(2) != sd.generate_many(2)


def test_a_batch_as_arrays():
    grids = sd.generate_many(250, size=6, seed=1)
    puzzles, solutions = sd.generate_many(250, size=6, seed=1, arrays=True, threads=1)
    assert (puzzles.dtype, puzzles.tolist()) == (np.uint8, [grid.tolist() for grid in grids])
    assert (solutions == sd.solve_many(grids).solutions).all()
    assert sd.generate_many(0, arrays=True).solutions.shape == (0, 9, 9)


def test_a_batch_shows_progress_and_has_a_timeout(capsys):
    sd.generate_many(30, progress=True)
    assert "30/30" in capsys.readouterr().err
    with pytest.raises(sd.LimitError, match="timeout"):
        sd.generate_many(10**7, timeout=0.02)
    with pytest.raises(sd.ImproperError):
        sd.generate_many(0, clues=16)


def cycle_lengths(mapping):
    lengths = []
    for start in mapping:
        length, at = 1, mapping[start]
        while at != start:
            length, at = length + 1, mapping[at]
        lengths.append(length)
    return tuple(sorted(lengths))


def test_solutions_are_not_shuffles_of_a_few():
    """No shuffle changes how the pairs of lines in a grid map onto each other."""

    def signature(rows):
        pairs = (pair for lines in (rows, rows.T) for pair in itertools.combinations(lines, 2))
        return tuple(sorted(cycle_lengths(dict(zip(*pair, strict=True))) for pair in pairs))

    solutions = sd.generate_many(100, seed=1, arrays=True).solutions
    assert len({signature(rows) for rows in solutions}) == 100


def is_connected(cells):
    reached, frontier = set(), [cells[0]]
    while frontier:
        row, col = cell = frontier.pop()
        if cell in cells and cell not in reached:
            reached.add(cell)
            frontier += [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return len(reached) == len(cells)


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 16, 23, 37])
def test_jigsaws_are_connected_and_have_puzzles(size):
    layouts = [sd.Regions.jigsaw(size, seed=seed) for seed in range(10 if size < 14 else 1)]
    assert layouts[0] == sd.Regions.jigsaw(size, seed=0)
    assert size < 6 or len(set(layouts)) == len(layouts)
    for layout in layouts:
        assert all(is_connected(unit.cells) for unit in layout.units if unit.kind == "region")
    grid = proper(regions=layouts[0], difficulty="easy")
    assert sd.rate(grid).level == "easy"


def solution_of(**options):
    return sd.solve(sd.generate(**{"seed": "2026-01-01"} | options)).solution.line()


def test_each_option_that_shapes_the_puzzle_gives_a_seed_another_solution():
    corner = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]
    requests = [
        {},
        *({"difficulty": each} for each in ["easy", "medium", "hard", (2.5, 4), (3, 4), (1, 20)]),
        *({"requires": technique} for technique in ["hidden_single", "naked_single", "pointing"]),
        *({"symmetry": symmetry} for symmetry in MOTIONS if symmetry != "none"),
        *({"clues": clues} for clues in [40, 41, (40, 41), (0, 81)]),
        *({"pattern": set(cells_of(SOLVED)) - {cell}} for cell in corner),
        {"regions": sd.Regions.boxes(3, 3).with_units([corner])},
    ]
    assert len({solution_of(**options) for options in requests}) == len(requests)


def test_levels_made_from_one_seed_share_no_solution():
    solutions = [
        sd.solve(puzzle).solution
        for level in ("easy", "medium", "hard")
        for puzzle in sd.generate_many(30, difficulty=level, seed=1)
    ]
    assert len(set(solutions)) == len(solutions)


def test_one_seed_takes_other_clues_from_another_solution():
    relabelled = SOLVED.line().translate(str.maketrans("12", "21"))
    first, second = (sd.generate(solution=each, seed=1) for each in (SOLVED, relabelled))
    assert clue_cells(first) != clue_cells(second)


def with_diagonals(*order):
    diagonals = [[(i, i) for i in range(9)], [(i, 8 - i) for i in range(9)]]
    return sd.Regions.boxes(3, 3).with_units([diagonals[index] for index in order])


@pytest.mark.parametrize(
    "spellings",
    [
        [{}, {"size": 9}, {"regions": "9x9"}, {"symbols": "abcdefghi"}, {"effort": 3}],
        [{"difficulty": each} for each in [(2.5, 4.9), [2.45, 4.99]]],
        [{"difficulty": each} for each in ["easy", (1, 1.4), (0, 1.49)]],
        [{"difficulty": each} for each in [(8, 20), (8, 99)]],
        [{"clues": each} for each in [30, (30, 30), range(30, 31)]],
        [{"clues": each} for each in [(30, 81), (30, 99)]],
        [{"pattern": EASY}, {"pattern": clue_cells(sd.Grid(EASY)), "clues": (20, 50)}],
        [{"solution": SOLVED}, {"solution": SOLVED.line()}],
        [{"regions": each} for each in ["diagonal", with_diagonals(1, 0), with_diagonals(0, 1)]],
    ],
)
def test_spellings_of_one_request_agree(spellings):
    for seed in range(4):
        assert len({sd.generate(**options, seed=seed) for options in spellings}) == 1


def test_a_puzzle_keeps_the_order_of_its_extra_units():
    for regions in with_diagonals(0, 1), with_diagonals(1, 0):
        assert sd.generate(regions=regions, seed=1).regions.units == regions.units


def a_person_can_finish(grid):
    trace = sd.explain(grid, without="forcing", guess=False)
    return trace.status == "unique" and sd.explain(grid).counts == trace.counts


@pytest.mark.parametrize(
    "options",
    [
        {"size": 14},
        {"size": 16},
        {"size": 25},
        {"size": 20, "symmetry": "rotational"},
        {"regions": sd.Regions.latin(13)},
        {"regions": sd.Regions.jigsaw(13, seed=1)},
        {"size": 16, "clues": 93},
        {"pattern": sd.generate(16, clues=104, seed=1)},
        {"solution": sd.solve(sd.generate(16, seed=1)).solution},
    ],
    ids=lambda options: "-".join(options),
)
def test_a_large_puzzle_needs_no_guess_and_no_forcing_chain(options):
    assert all(a_person_can_finish(proper(**options, seed=seed)) for seed in (1, 2))


def test_the_one_large_puzzle_of_a_pattern_and_a_solution_may_need_more_than_singles():
    grid = sd.generate(16, requires="naked_pair", seed=1)
    assert sd.generate(pattern=grid, solution=sd.solve(grid).solution) == grid


def test_a_large_puzzle_is_as_hard_as_a_difficulty_allows():
    hard = sd.generate(16, difficulty=(8.5, 20), seed=1)
    assert not a_person_can_finish(hard)
    fixed = {"pattern": hard, "solution": sd.solve(hard).solution}
    with pytest.raises(sd.ImproperError, match=r"needs a forcing chain.*ask for a difficulty"):
        sd.generate(**fixed)
    assert sd.generate(**fixed, difficulty=(1, 20)) == hard
