import pytest

import stepdoku as sd

import reference
from puzzles import LAYOUTS, MOTIONS, cells_of, orbit


@pytest.mark.parametrize("symmetry", MOTIONS)
@pytest.mark.parametrize("name", LAYOUTS)
def test_puzzles_are_proper_symmetric_and_minimal(name, symmetry):
    grid = sd.generate(regions=LAYOUTS[name], symmetry=symmetry, seed=7)
    assert grid.regions == LAYOUTS[name]
    assert reference.sat_count(grid) == 1
    for cell in (cell for cell in cells_of(grid) if grid[cell]):
        rows = grid.tolist()
        for r, c in orbit(cell, symmetry, grid.size):
            assert grid.is_given(r, c)
            rows[r][c] = 0
        assert sd.solve(sd.Grid(rows, regions=grid.regions)).status == "multiple"


@pytest.mark.parametrize("size", [1, 16, 25])
def test_other_sizes_are_proper(size):
    grid = sd.generate(size, seed=1)
    assert sum(not grid[cell] for cell in cells_of(grid)) > 0.45 * size**2
    assert reference.sat_count(grid) == 1


def test_the_largest_size_is_proper():
    grid = sd.generate(64, symmetry="rotational", seed=1)
    assert sum(not grid[cell] for cell in cells_of(grid)) > 1000
    assert reference.sat_count(grid) == 1


def test_seeds():
    seeds = [0, 1, 2**32 + 1, 2**64 + 1, "", "2026-01-01", "2026-01-02", "é"]
    assert [sd.generate(seed=s) for s in seeds] == [sd.generate(seed=s) for s in seeds]
    assert len({sd.generate(seed=seed) for seed in [*seeds, None, None]}) == len(seeds) + 2


def test_every_small_solution_turns_up():
    assert len({sd.solve(sd.generate(4, seed=seed)).solution for seed in range(6000)}) == 288


def test_symbols():
    grid = sd.generate(4, symbols="WORD", seed=1)
    assert set(sd.solve(grid).solution.line()) == set("WORD")
    assert grid == sd.generate(4, seed=1)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"symmetry": "round"}, sd.ArgumentError, "unknown symmetry 'round': use none, rotational"),
        ({"seed": -1}, sd.ArgumentError, "seed must be at least 0"),
        ({"seed": 1.5}, TypeError, "seed must be an integer"),
        ({"size": 7}, sd.RegionError, "prime"),
        ({"size": 65}, sd.RegionError, "too large"),
        ({"symbols": "AB"}, sd.ParseError, "found 2 symbols"),
        ({"regions": sd.Regions("ab ba")}, sd.ImproperError, "the layout has no solution"),
    ],
)
def test_a_bad_request_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        sd.generate(**options)


def test_the_examples_are_what_their_names_say():
    examples = sd.examples()
    assert all(reference.sat_count(grid) == 1 for grid in examples.values())

    def status(name, techniques):
        return sd.explain(examples[name], techniques=techniques, guess=False).status

    assert status("easy", "hidden_single") == status("medium", "singles") == "unique"
    assert (status("hard", "smart"), status("hard", "classic")) == ("stuck", "unique")
    assert status("needs_guessing", "classic") == "stuck"
    assert examples["jigsaw"].regions == sd.Regions.template("jigsaw_9x9")
    assert examples["16x16"].size == 16
