import itertools
import pickle

import pytest

import stepdoku as sd

import puzzles
import reference
from puzzles import EASY, LAYOUTS

STATUS_OF_COUNT = ["none", "unique", "multiple"]


@pytest.mark.parametrize(
    ("puzzle", "count"),
    [
        (puzzles.TWO_SOLUTIONS, 2),
        (puzzles.CLUE_LOST, 26),
        (puzzles.CLUE_KEPT, 1),
        (puzzles.NEARLY_FULL, 0),
        (puzzles.NORVIG_IMPOSSIBLE, 0),
        (puzzles.BLANK, 100),
    ],
)
def test_inputs_that_broke_other_programs(puzzle, count):
    status = STATUS_OF_COUNT[min(count, 2)]
    assert sd.count(puzzle, limit=100, timeout=5) == count
    assert len(set(itertools.islice(sd.solutions(puzzle, timeout=5), 100))) == count
    assert sd.solve(puzzle, timeout=5).status == status
    assert sd.explain(puzzle, timeout=5).status == status
    assert sd.explain(puzzle, techniques="singles", timeout=5).status == status
    assert sd.solve_many([puzzle] * 70, timeout=20).counts.tolist() == [min(count, 2)] * 70


@pytest.mark.parametrize(
    "call", [sd.solve, sd.count, sd.solutions, sd.step, sd.steps, sd.explain, sd.hint]
)
def test_a_clash_is_refused_with_its_cells(call):
    with pytest.raises(
        sd.ConflictError, match="r1c1 and r1c2 clash: both hold 1 in row 1"
    ) as caught:
        call(puzzles.CLASH)
    assert caught.value.cells == ((0, 0), (0, 1))


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_clash_in_any_unit_is_found(name):
    blank = sd.Grid.empty(regions=LAYOUTS[name])
    for unit in blank.regions.units:
        with pytest.raises(sd.ConflictError):
            sd.solve(blank.place(*unit.cells[0], 2).place(*unit.cells[-1], 2), timeout=5)


@pytest.mark.parametrize("name", LAYOUTS)
def test_statuses_and_solutions_agree_with_a_sat_solver(name):
    seen = set()
    for grid in puzzles.random_grids(LAYOUTS[name], 24):
        count, result = reference.sat_count(grid), sd.solve(grid)
        assert result.status == STATUS_OF_COUNT[count]
        assert len(set(result.solutions)) == count
        assert all(reference.solves(grid, solution) for solution in result.solutions)
        assert sd.solve(grid, verify=False).status == ("unverified" if count else "none")
        seen.add(count)
    assert seen == {0, 1, 2}


@pytest.mark.parametrize("name", ["4x4", "jigsaw_5x5", "6x6", "tall_6x6", "9x9"])
def test_all_solutions_agree_with_a_plain_solver(name):
    for grid in puzzles.random_grids(LAYOUTS[name], 8, seed=1):
        plain = reference.plain_solutions(reference.units_of(grid), reference.allowed_in(grid))
        expected = sorted(itertools.islice(plain, 300))
        assert sd.count(grid, limit=300) == len(expected)
        if len(expected) < 300:
            assert sorted(solution.tolist() for solution in sd.solutions(grid)) == expected


@pytest.mark.parametrize(
    ("regions", "count"),
    [
        ("4x4", 288),
        *((sd.Regions.latin(n), c) for n, c in [(1, 1), (2, 2), (3, 12), (4, 576), (5, 161280)]),
    ],
)
def test_blank_grids_have_their_known_counts(regions, count):
    assert sd.count(sd.Grid.empty(regions=regions)) == count


def test_entries_and_eliminations_are_honoured():
    grid = sd.Grid(puzzles.TWO_SOLUTIONS)
    assert sd.solve(grid.place(1, 6, 6)).solution[1, 6] == 6
    assert sd.count(grid.eliminate(1, 6, 6)) == 1
    assert sd.solve(grid.with_candidates(1, 6, [])).status == "none"
    assert sd.count(grid.eliminate(1, 6, 6).place(1, 6, 6)) == 1


def test_a_solution_keeps_its_puzzles_givens_and_symbols():
    grid = sd.Grid(EASY).with_symbols("abcdefghi")
    solution = sd.solve(grid).solution
    assert (solution.is_solved, solution.puzzle(), solution.symbols) == (True, grid, grid.symbols)
    assert sd.solve(solution).status == "unique"


def test_limits():
    assert [sd.count(puzzles.CLUE_LOST, limit=n) for n in (0, 1, 25, 27, 2**70)] == [
        0,
        1,
        25,
        26,
        26,
    ]
    with pytest.raises(sd.ArgumentError, match="limit must be at least 0"):
        sd.count(EASY, limit=-1)


def test_results_print_compare_and_pickle():
    several = sd.solve(puzzles.TWO_SOLUTIONS)
    text = str(several)
    assert all(str(grid) in text for grid in [several.puzzle, *several.solutions])
    assert "They differ in r2c7, r2c8, r2c9, r4c7, r4c8 and r4c9." in text
    assert text.endswith("This is not a proper puzzle: it has more than one solution.")
    assert str(sd.solve(puzzles.NEARLY_FULL)).endswith("it has no solution.")
    assert "not verified" in str(sd.solve(EASY, verify=False))
    assert pickle.loads(pickle.dumps(several)) == several != sd.solve(EASY)
    assert repr(sd.solve(puzzles.NEARLY_FULL)) == "<Result none>"


@pytest.mark.parametrize("call", [sd.solve, sd.explain])
def test_a_verdict_does_not_blame_or_praise_the_puzzle_for_a_players_moves(call):
    grid = sd.Grid("..2. ..1. .1.. .4..")
    for spoilt in grid.place(0, 0, 4), grid.eliminate(0, 0, 1):
        assert str(call(spoilt)).endswith("no solution: an entry or an elimination may be wrong.")
    settled = sd.Grid(puzzles.TWO_SOLUTIONS).place(1, 6, 4)
    assert str(call(settled)).endswith("This position has exactly one solution.")
    assert str(call(grid.eliminate(0, 0, 2))).endswith("The puzzle has exactly one solution.")
