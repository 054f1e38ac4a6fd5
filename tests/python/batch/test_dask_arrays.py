import dask
import dask.array as da
import dask.dataframe
import numpy as np
import pandas as pd
import pytest

import stepdoku as sd

import puzzles
from puzzles import EASY
from samples import JIGSAW, MAP

LINES = [EASY, puzzles.CLASH, puzzles.NEARLY_FULL, puzzles.CLUE_KEPT, EASY[::-1]]
ARRAY = sd.to_array(LINES)


@pytest.mark.parametrize(
    "lazy",
    [
        da.from_array(ARRAY, (2, 4, 9)),
        da.from_array(ARRAY.reshape(5, 81).astype(int), ((3, 0, 2), 40)),
        da.from_array(np.array(LINES, object), 2),
        da.from_array(ARRAY, 2)[da.ones(5, dtype=bool, chunks=2)],
    ],
    ids=["grids", "rows", "lines", "unknown lengths"],
)
def test_lazy_results_equal_the_local_ones(lazy):
    result, scores = sd.solve_many(lazy), sd.rate_many(lazy, max_score=2)
    assert (result.solutions.dtype, result.solutions.shape[1:]) == (np.uint8, (9, 9))
    assert (result.counts.dtype, scores.dtype) == (np.int8, np.float64)
    solutions, counts, scores = dask.compute(result.solutions, result.counts, scores)
    assert sd.BatchResult(solutions, counts) == sd.solve_many(ARRAY)
    np.testing.assert_array_equal(scores, sd.rate_many(ARRAY, max_score=2))


def test_nothing_runs_until_it_is_asked_for_and_then_only_once():
    loads = []
    load = dask.delayed(lambda: loads.append(1) or sd.to_array([puzzle]))
    puzzle = sd.generate(regions="jigsaw_6x6", seed=1)
    result = sd.solve_many(da.from_delayed(load(), (1, 6, 6), np.uint8), regions="jigsaw_6x6")
    assert loads == []
    solutions, counts = dask.compute(result.solutions, result.counts)
    assert (loads, list(counts)) == ([1], [1])
    assert solutions.tolist() == [sd.solve(puzzle).solution.tolist()]


def test_a_wrong_shape_is_refused_at_once():
    with pytest.raises(sd.ParseError, match="shape"):
        sd.solve_many(da.zeros((3, 80)))


def test_a_lazy_frame_means_what_a_frame_does():
    frame = pd.DataFrame({"puzzle": [JIGSAW.line(), puzzles.EASY] * 3, "regions": [MAP, None] * 3})
    cells = pd.DataFrame(sd.to_array([puzzles.EASY] * 4).reshape(4, 81)).replace(0, np.nan)
    for eager in frame, frame["puzzle"][1::2], cells:
        lazy = dask.dataframe.from_pandas(eager, npartitions=2)
        solved = sd.solve_many(lazy)
        found = sd.BatchResult(*dask.compute(solved.solutions, solved.counts))
        assert found == sd.solve_many(eager)
        assert found.counts.tolist() == [1] * len(eager)
        np.testing.assert_array_equal(sd.rate_many(lazy).compute(), sd.rate_many(eager))


def test_lines_of_another_size_ask_for_their_regions():
    lazy = dask.array.from_array(np.array(sd.to_lines(sd.generate_many(4, size=6, seed=1))), 2)
    with pytest.raises(sd.ParseError, match="one is 6x6, so give its regions"):
        sd.solve_many(lazy).counts.compute()
    assert sd.solve_many(lazy, regions="6x6").counts.compute().tolist() == [1] * 4
