"""Frames, dicts and lists mean what a table in a file does."""

import io

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import stepdoku as sd

from puzzles import EASY
from samples import JIGSAW, MAP, OTHER, PUZZLE, read

CONTAINERS = {
    "pandas": pd.DataFrame,
    "polars": pl.DataFrame,
    "lazy polars": pl.LazyFrame,
    "Arrow": pa.table,
    "record batch": pa.record_batch,
    "dict of columns": dict,
    "list of dicts": lambda columns: pd.DataFrame(columns).to_dict("records"),
}
each_container = pytest.mark.parametrize("make", CONTAINERS.values(), ids=CONTAINERS)


def written(puzzles, format="csv", **options):
    out = io.StringIO()
    sd.write(puzzles, out, format, **options)
    return out.getvalue()


def solutions_of(*grids):
    return [sd.solve(grid).solution.tolist() for grid in grids]


@each_container
def test_the_puzzles_are_found_among_other_columns(make):
    solved = sd.to_lines(solutions_of(EASY, OTHER))
    batch = make({"id": [1, 2], "grid": solved, "cells": [EASY, OTHER]})
    assert sd.solve_many(batch).solutions.tolist() == solutions_of(EASY, OTHER)
    assert sd.to_lines(batch) == [EASY, OTHER]
    assert list(sd.rate_many(batch)) == [sd.rate(line).score for line in (EASY, OTHER)]
    assert written(batch) == f"puzzle,id,grid\n{EASY},1,{solved[0]}\n{OTHER},2,{solved[1]}\n"


@each_container
def test_a_column_of_regions_is_honoured(make):
    batch = make({"puzzle": [JIGSAW.line(), EASY], "regions": [MAP, None]})
    assert sd.solve_many(batch).solutions.tolist() == solutions_of(JIGSAW, EASY)
    assert list(sd.rate_many(batch)) == [sd.rate(grid).score for grid in (JIGSAW, EASY)]
    assert read(written(batch)) == [JIGSAW, PUZZLE]


@each_container
def test_a_missing_value_is_missing(make):
    batch = make({"puzzle": [EASY, None], "rating": [None, 2.5]})
    assert sd.solve_many(batch).counts.tolist() == [1, -1]
    with pytest.raises(sd.ParseError, match="puzzle 2: "):
        written(batch)
    batch = make({"puzzle": [EASY, OTHER], "rating": [None, 2.5], "note": ["a", None]})
    assert written(batch) == f"puzzle,rating,note\n{EASY},,a\n{OTHER},2.5,\n"
    assert "NaN" not in written(batch, "jsonl")


@each_container
def test_a_column_of_cages_is_not_dropped(make):
    batch = make({"puzzle": [EASY, OTHER], "cages": ["10: r1c1 r1c2", None]})
    assert sd.solve_many(batch).counts.tolist() == [-1, 1]
    with pytest.raises(sd.ParseError, match="killer cages"):
        written(batch)


@each_container
def test_a_column_for_each_cell(make):
    cells = np.array([sd.Grid(line).tolist() for line in (EASY, OTHER)]).reshape(2, 81)
    batch = make({f"c{i}": [int(v) or None for v in cells[:, i]] for i in range(81)})
    assert sd.to_lines(batch) == [EASY, OTHER]


@pytest.mark.parametrize("size", [4, 6, 9])
def test_puzzles_that_pandas_read_as_integers_keep_their_size(size):
    grids = sd.generate_many(20, size=size, seed=1)
    text = "puzzle\n" + "".join(grid.line().replace(".", "0") + "\n" for grid in grids)
    frame = pd.read_csv(io.StringIO(text), converters={"puzzle": int})
    for batch in frame, frame["puzzle"], list(frame["puzzle"]):
        assert sd.solve_many(batch).solutions.tolist() == solutions_of(*grids)
        assert read(written(batch, "line")) == grids


def test_text_never_takes_the_layout_of_a_neighbour():
    diagonal = sd.examples()["diagonal"]
    for batch in [diagonal, EASY], [EASY, diagonal], [JIGSAW.to_text(), EASY, PUZZLE.tolist()]:
        assert sd.solve_many(batch).solutions.tolist() == solutions_of(*batch)
        assert list(sd.rate_many(batch)) == [sd.rate(item).score for item in batch]


def test_a_mask_hides_its_cells():
    solved = np.array(solutions_of(EASY))
    masked = np.ma.array(solved, mask=[np.array(PUZZLE) == 0])
    for format in None, "line", "csv", "jsonl", "block":
        assert read(written(masked, format)) == [PUZZLE]
    assert sd.Grid(masked[0]) == PUZZLE
    assert sd.to_lines(masked) == [EASY]


@pytest.mark.parametrize("call", [sd.solve_many, sd.rate_many, sd.to_array, written])
@pytest.mark.parametrize(
    "batch",
    [
        pd.DataFrame({"id": [1, 2], "name": ["a", "b"]}),
        pl.DataFrame({"id": [1, 2]}),
        {"id": [1, 2], "name": ["a", "b"]},
        [{"id": 1}, {"id": 2}],
        [object(), object()],
        [1.5, 2.5],
        object(),
    ],
    ids=lambda batch: type(batch).__name__,
)
def test_a_container_that_is_not_understood_raises(call, batch):
    with pytest.raises((sd.ParseError, TypeError)):
        call(batch)
