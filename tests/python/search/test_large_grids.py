"""The general search: large grids, clause learning, local search and refutations."""

import itertools
import random

import pytest

import stepdoku as sd

from reference import allowed_in, sat_count, sat_solutions, solves, units_of

PATIENCE = 120  # seconds; everything here takes far less


def full_rows(regions, rng):
    """A full grid that depends on the seed. Its first row and one more clue steer the search."""
    size = regions.size
    rows = [rng.sample(range(1, size + 1), size)] + [[0] * size for _ in range(size - 1)]
    grid = sd.Grid(rows, regions=regions)
    row, col = rng.randrange(1, size), rng.randrange(size)
    grid = grid.place(row, col, rng.choice(grid.candidates(row, col)))
    return sd.solve(grid, verify=False, timeout=PATIENCE).solution.tolist()


def partly_filled(regions, percent, seed):
    rng = random.Random(seed)
    rows = [[v if rng.randrange(100) < percent else 0 for v in r] for r in full_rows(regions, rng)]
    return sd.Grid(rows, regions=regions)


def with_diagonals(regions):
    span = range(regions.size)
    return regions.with_units([[(i, i) for i in span], [(i, regions.size - 1 - i) for i in span]])


def disjoint_groups(side):
    span = range(side)
    groups = [
        [(band * side + row, stack * side + col) for band in span for stack in span]
        for row, col in itertools.product(span, span)
    ]
    return sd.Regions.boxes(side, side).with_units(groups)


def scattered_layout(size, swaps, rng):
    """Rows as regions, with some cells traded between them. Many such layouts have no solution."""
    labels = [chr(ord("a") + cell // size) for cell in range(size * size)]
    for _ in range(swaps):
        a, b = rng.sample(range(size * size), 2)
        labels[a], labels[b] = labels[b], labels[a]
    return sd.Regions("".join(labels))


def assert_has_two_solutions(grid):
    result = sd.solve(grid, timeout=PATIENCE)
    assert result.status == "multiple"
    first, second = result.solutions
    assert first != second
    assert solves(grid, first)
    assert solves(grid, second)


LAYOUTS = {
    "2x2 Latin": lambda: sd.Regions.latin(2),
    "61x61 Latin": lambda: sd.Regions.latin(61),
    "2x13 boxes": lambda: sd.Regions.boxes(2, 13),
    "7x5 boxes": lambda: sd.Regions.boxes(7, 5),
    "8x8 boxes": lambda: sd.Regions.boxes(8, 8),
    "36x36 diagonal": lambda: with_diagonals(sd.Regions.boxes(6, 6)),
    "16x16 disjoint": lambda: disjoint_groups(4),
    "windoku": lambda: sd.Regions.template("windoku"),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_an_empty_grid_fills_twice(name):
    assert_has_two_solutions(sd.Grid.empty(regions=LAYOUTS[name]()))


@pytest.mark.parametrize(("side", "percent"), [(5, 40), (6, 5), (6, 40), (7, 30), (8, 20)])
def test_a_sparse_grid_fills_twice(side, percent):
    assert_has_two_solutions(partly_filled(sd.Regions.boxes(side, side), percent, seed=percent))


@pytest.mark.parametrize(
    ("regions", "percent", "grids"),
    [
        (sd.Regions.boxes(3, 4), 36, 30),
        (sd.Regions.boxes(4, 4), 42, 30),
        (sd.Regions.latin(17), 58, 15),
        (with_diagonals(sd.Regions.boxes(4, 4)), 40, 10),
        (sd.Regions.boxes(5, 5), 52, 6),
    ],
    ids=["12x12", "16x16", "Latin", "diagonal", "25x25"],
)
def test_verdicts_agree_with_a_sat_solver(regions, percent, grids):
    """Wrong entries that clash with nothing make some of the grids unsolvable."""
    rng, verdicts = random.Random(percent), set()
    for seed in range(grids):
        grid = partly_filled(regions, percent, seed)
        for _ in range(seed % 3 * 4):
            cell = rng.randrange(grid.size), rng.randrange(grid.size)
            if grid.candidates(*cell):
                grid = grid.place(*cell, rng.choice(grid.candidates(*cell)))
        result = sd.solve(grid, timeout=PATIENCE)
        assert len(result.solutions) == sat_count(grid)
        assert all(solves(grid, solution) for solution in result.solutions)
        verdicts.add(result.status)
    assert {"none", "multiple"} <= verdicts


@pytest.mark.parametrize("seed", range(6))
def test_each_solution_comes_once_across_hand_overs(seed):
    """A nearly minimal 16x16 puzzle needs learning. Less a clue or two it has several solutions,
    which lie far enough apart that the search changes its method between them."""
    rows = sd.generate(16, difficulty="extreme", seed=seed).tolist()
    clues = [(r, c) for r, c in itertools.product(range(16), repeat=2) if rows[r][c]]
    random.Random(seed).shuffle(clues)
    for row, col in clues:
        clue, rows[row][col] = rows[row][col], 0
        count = sd.count(rows, limit=300, timeout=PATIENCE)
        if count == 300:
            rows[row][col] = clue
        elif count >= 20:
            break
    grid = sd.Grid(rows)
    found = [solution.tolist() for solution in sd.solutions(grid)]
    assert len(found) >= 20
    assert sorted(found) == sorted(sat_solutions(units_of(grid), allowed_in(grid), limit=300))


def test_a_solution_from_local_search_is_not_repeated():
    grid = partly_filled(sd.Regions.boxes(6, 6), 30, seed=1)
    found = list(itertools.islice(sd.solutions(grid), 200))
    assert len(set(found)) == 200
    assert all(solves(grid, solution) for solution in found[::40])


@pytest.mark.parametrize(
    ("regions", "count"),
    [
        (sd.Regions.latin(1), 1),
        (sd.Regions.latin(4), 576),
        (sd.Regions.latin(5), 161_280),
        (sd.Regions.boxes(2, 2), 288),
        (with_diagonals(sd.Regions.boxes(2, 2)), 48),
        (with_diagonals(sd.Regions.latin(5)), 960),
        (with_diagonals(sd.Regions.latin(3)), 0),
    ],
)
def test_empty_grids_have_their_known_counts(regions, count):
    assert sd.count(sd.Grid.empty(regions=regions), timeout=PATIENCE) == count


def test_a_grid_with_one_row_has_its_share_of_all_grids():
    rows = [[1, 2, 3, 4, 5, 6]] + [[0] * 6] * 5
    assert sd.count(rows, timeout=PATIENCE) == 28_200_960 // 720


def test_norvigs_impossible_grid_is_refuted():
    text = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
    assert sd.solve(text, timeout=PATIENCE).status == "none"


@pytest.mark.parametrize("size", [25, 49])
def test_more_cells_than_values_is_refuted(size):
    grid = sd.Grid.empty(size)
    for row in range(20):
        grid = grid.with_candidates(row, 3, range(1, 20))
    assert sd.solve(grid, timeout=PATIENCE).status == "none"


def test_more_rows_than_columns_for_a_value_is_refuted():
    grid = sd.Grid.empty(regions=sd.Regions.latin(30))
    for row, col in itertools.product(range(20), range(19, 30)):
        grid = grid.eliminate(row, col, 7)
    assert sd.solve(grid, timeout=PATIENCE).status == "none"


@pytest.mark.parametrize("size", [5, 6, 7])
def test_layouts_with_no_solution_are_refuted(size):
    rng, verdicts = random.Random(size), set()
    for swaps in [1, 2, 3, 4, 6, 20] * 3:
        empty = sd.Grid.empty(regions=scattered_layout(size, swaps, rng))
        # The first row is fixed only for the oracle's sake.
        named = allowed_in(empty) | {(0, col): {col + 1} for col in range(size)}
        solvable = bool(sat_solutions(units_of(empty), named, limit=1))
        assert sd.solve(empty, timeout=PATIENCE).status == ("multiple" if solvable else "none")
        verdicts.add(solvable)
    assert verdicts == {False, True}


def test_a_large_search_ends_at_its_timeout(monkeypatch):
    """No speed-up can spoil this: the count never ends, and the solve gets the shortest slice."""
    grid = partly_filled(sd.Regions.boxes(7, 7), 10, seed=1)
    with pytest.raises(sd.LimitError, match="timeout"):
        sd.count(grid, timeout=0.2)
    assert sd.solve(grid, timeout=PATIENCE).status == "multiple"
    monkeypatch.setattr("stepdoku._base.jobs.SLICE", 1)
    assert sd.solve(grid, timeout=0).status == "limit"
