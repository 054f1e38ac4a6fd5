import pickle

import numpy as np
import pytest

import stepdoku as sd

import puzzles
import reference
from puzzles import EASY, LAYOUTS

SOLUTION = sd.solve(EASY).solution.tolist()
ARRAY = np.array(
    [sd.Grid(line) for line in [EASY, puzzles.TWO_SOLUTIONS, puzzles.NEARLY_FULL, puzzles.CLASH]]
)


@pytest.mark.parametrize("name", [*LAYOUTS, "16x16"])
def test_lanes_agree_with_single_solves(name):
    regions = LAYOUTS.get(name) or sd.Regions.template(name)
    made = puzzles.random_grids(regions, 80 if regions.size <= 9 else 6, seed=2)
    grids = [sd.Grid(grid.tolist(), regions=regions) for grid in made] + [
        sd.Grid.empty(regions=regions)
    ]
    for verify in True, False:
        batch = sd.solve_many(np.array(grids), regions=regions, verify=verify, threads=1)
        assert batch.counts.tolist() == [sd.count(grid, limit=1 + verify) for grid in grids]
        for grid, count, rows in zip(grids, batch.counts, batch.solutions, strict=True):
            assert reference.solves(grid, rows) if count else not rows.any()


@pytest.mark.parametrize("copies", [1, 50], ids=["singly", "in_lanes"])
@pytest.mark.parametrize(
    "dress",
    [
        lambda array: array,
        lambda array: array.reshape(-1, 81),
        lambda array: array.astype(">i4"),
        lambda array: array.astype(np.int8),
        lambda array: array.astype(float),
        lambda array: np.asfortranarray(array),
        lambda array: np.repeat(array, 2, axis=0)[::2],
        lambda array: array.tolist(),
        lambda array: list(array),
        lambda array: (sd.Grid(rows) for rows in array),
        lambda array: [sd.Grid(rows).line() + "\n" for rows in array],
        lambda array: [str(sd.Grid(rows)) for rows in array],
        lambda array: [sd.Grid(rows).dumps() for rows in array],
        lambda array: np.array([sd.Grid(rows).line() for rows in array]),
    ],
)
def test_any_form_of_batch(dress, copies):
    array = np.tile(ARRAY, (copies, 1, 1))
    batch = sd.solve_many(dress(array))
    assert (batch.solutions.dtype, batch.solutions.shape) == (np.uint8, (4 * copies, 9, 9))
    assert (batch.counts.dtype, batch.counts.tolist()) == (np.int8, [1, 2, 0, -1] * copies)
    assert batch.solutions[-4].tolist() == SOLUTION
    assert not batch.solutions[-2:].any()
    assert np.array_equal(array[:4], ARRAY)


@pytest.mark.parametrize("regions", ["9x9", "diagonal"])
@pytest.mark.parametrize("length", [1, 100])
@pytest.mark.parametrize(
    "value", [np.uint8(10), np.uint8(255), 256, 2**40 + 3, -1, 2.5, np.nan, np.inf]
)
def test_a_value_out_of_range_marks_only_its_row(value, length, regions):
    array = np.zeros((length + 1, 81), np.asarray(value).dtype)
    array[0, 40] = value
    assert sd.solve_many(array, regions=regions).counts.tolist() == [-1] + [2] * length


def test_items_that_are_no_puzzle_count_minus_one():
    items = ["junk", EASY, EASY[1:], "." * 16, sd.Grid.empty(4), None, "\ud800", [1, 2], EASY]
    assert sd.solve_many(items).counts.tolist() == [-1, 1, -1, -1, -1, -1, -1, -1, 1]


def test_grids_keep_their_eliminations_and_layouts():
    jigsaw, narrowed = sd.examples()["jigsaw"], sd.Grid(puzzles.TWO_SOLUTIONS).eliminate(1, 6, 6)
    clashing = sd.Grid(puzzles.CLASH, regions="diagonal")
    batch = sd.solve_many([EASY, narrowed, jigsaw, jigsaw.dumps(), clashing])
    assert batch.counts.tolist() == [1, 1, 1, 1, -1]
    assert batch.solutions[1].tolist() == sd.solve(narrowed).solution.tolist()
    assert batch.solutions[2].tolist() == sd.solve(jigsaw).solution.tolist()
    assert sd.solve_many(
        [jigsaw.line(), jigsaw.tolist()], regions="jigsaw_9x9"
    ).counts.tolist() == [1, 1]


def test_an_empty_batch():
    assert sd.solve_many([]).solutions.shape == (0, 9, 9)
    assert sd.solve_many(np.zeros((0, 16), int)).solutions.shape == (0, 4, 4)


def test_threads_and_a_progress_bar_change_nothing(capsys):
    array = np.tile(ARRAY[[0, 2, 3]], (3000, 1, 1))
    alone = sd.solve_many(array, threads=1)
    assert (
        sd.solve_many(array, threads=3, progress=True) == alone == pickle.loads(pickle.dumps(alone))
    )
    assert "9000/9000" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "options", "error"),
    [
        (EASY, {}, TypeError),
        (np.zeros((2, 81), bool), {}, TypeError),
        (np.zeros((2, 80), int), {}, sd.ParseError),
        (np.zeros(81, int), {}, sd.ParseError),
        (np.zeros((1, 65, 65), int), {}, sd.RegionError),
        (ARRAY, {"regions": "6x6"}, sd.RegionError),
        (ARRAY, {"threads": 0}, sd.ArgumentError),
    ],
)
def test_misuse(source, options, error):
    with pytest.raises(error):
        sd.solve_many(source, **options)
