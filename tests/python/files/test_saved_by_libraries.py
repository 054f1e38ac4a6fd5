"""Random grids, written as pandas, NumPy, csv and json write them, and then perhaps damaged."""

import csv
import io
import json
import random
import re

import numpy as np
import pandas as pd
import pytest

import stepdoku as sd

from samples import read_skipping

ROUNDS = 40


def random_grid(rng, size):
    """Any share of a full grid's cells, so that whole rows and columns are sometimes empty."""
    full = sd.solve(sd.generate(size, seed=rng.randrange(1000))).solution
    share = rng.choice([0.2, 0.3, 0.5, 0.8])
    rows = [[value * (rng.random() < share) for value in row] for row in full.tolist()]
    return rows if sum(map(any, rows)) > size // 2 else random_grid(rng, size)


def blanked(rows, blank):
    return [[value or blank for value in row] for row in rows]


def line_of(rows, blank="0"):
    return sd.Grid(rows).line().replace(".", blank)


# ---- One grid, with a field for each cell ----


def pandas_sheet(rng, rows):
    frame = pd.DataFrame(blanked(rows, rng.choice([0, np.nan, -1])))
    flags = {"header": rng.random() < 0.5, "index": rng.random() < 0.5}
    return frame.to_csv(sep=rng.choice(",;\t"), **flags)


def pandas_printed(rng, rows):
    return pd.DataFrame(blanked(rows, rng.choice([0, np.nan]))).to_string()


def pandas_json_sheet(rng, rows):
    return pd.DataFrame(blanked(rows, rng.choice([0, np.nan]))).to_json(orient="values")


def numpy_saved(rng, rows):
    out = io.StringIO()
    format = rng.choice(["%d", "%2d", "%.1f", "%.18e"])
    np.savetxt(out, np.array(rows), fmt=format, delimiter=rng.choice(" ,\t"))
    return out.getvalue()


def numpy_printed(rng, rows):
    return rng.choice([str, repr])(np.array(rows, rng.choice([int, float, np.uint8])))


def csv_sheet(rng, rows):
    out = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(out, delimiter=rng.choice(",;\t"), quoting=quoting)
    writer.writerows(blanked(rows, rng.choice(["", 0, ".", "?", -1])))
    return out.getvalue()


def json_grid(rng, rows):
    value = blanked(rows, rng.choice([0, None, -1, "."]))
    value = rng.choice([value, [cell for row in value for cell in row]])
    value = rng.choice([value, {"board": value}, {"game": {"id": 7, "puzzle": value}}])
    return json.dumps(value, indent=rng.choice([None, 0, 2, "\t"]))


# ---- Several grids ----


def frame_of(rng, grids):
    blank = rng.choice(".0")
    columns = {
        rng.choice(["puzzle", "quizzes", "cells"]): [line_of(rows, blank) for rows in grids],
        "id": range(100, 100 + len(grids)),
        "rating": [round(rng.uniform(1, 9), 1) for _ in grids],
        "note": [rng.choice(["", "easy, really", 'the "best"', "#1"]) for _ in grids],
    }
    return pd.DataFrame(columns)[rng.sample(list(columns), len(columns))]


def pandas_table(rng, grids):
    return frame_of(rng, grids).to_csv(sep=rng.choice(",;\t"), index=rng.random() < 0.5)


def pandas_json_table(rng, grids):
    orient = rng.choice(["records", "columns", "index", "split", "table", "lines"])
    if orient == "lines":
        return frame_of(rng, grids).to_json(orient="records", lines=True)
    return frame_of(rng, grids).to_json(orient=orient, indent=rng.choice([0, 2]))


def numpy_rows(rng, grids):
    out = io.StringIO()
    flat = np.array(grids).reshape(len(grids), -1)
    np.savetxt(out, flat, fmt=rng.choice(["%d", "%.1f"]), delimiter=rng.choice(" ,"))
    return out.getvalue()


def json_grids(rng, grids):
    items = rng.choice([grids, list(map(line_of, grids)), [{"grid": rows} for rows in grids]])
    return json.dumps(rng.choice([items, {"puzzles": items}]), indent=rng.choice([None, 2]))


SHEETS = [pandas_sheet, pandas_printed, pandas_json_sheet, numpy_saved, numpy_printed]
SHEETS += [csv_sheet, json_grid]
SETS = [pandas_table, pandas_json_table, numpy_rows, json_grids]


def saved(writer, seed):
    rng = random.Random(f"{writer.__name__} {seed}")
    size = rng.choice([4, 6, 9, 9, 9, 16] if writer in SHEETS else [6, 9, 9])
    grids = [random_grid(rng, size) for _ in range(1 if writer in SHEETS else 3)]
    return writer(rng, grids[0] if writer in SHEETS else grids), list(map(sd.Grid, grids)), rng


def damaged(rng, text):
    """Each kind of damage changes the count of cells or rows, which a reader can notice."""
    lines = text.splitlines(keepends=True)
    at, cell = rng.randrange(len(lines)), rng.choice(list(re.finditer(r"[1-9]", text)))
    field = rng.choice(list(re.finditer(r"[^\s,;[\]]+[ ,;\t]+", text)) or [cell])
    return rng.choice(
        [
            text[: field.start()] + text[field.end() :],
            text[: field.end()] + text[field.start() :],
            text[: cell.start()] + "oops" + text[cell.end() :],
            "".join(lines[:at] + lines[at + 1 :]),
            text[: rng.randrange(len(text) // 5, len(text) * 4 // 5)],
        ]
    )


@pytest.mark.parametrize("writer", SHEETS + SETS)
def test_a_whole_file_gives_its_grids(writer):
    doubts = 0
    for seed in range(ROUNDS):
        text, grids, _ = saved(writer, seed)
        found, errors = read_skipping(text)
        if found == [] and re.search("are either|is either|in doubt", str(errors)):
            doubts += 1
        else:
            assert (found, errors) == (grids, []), text
    assert doubts <= ROUNDS // 20


@pytest.mark.parametrize("writer", SHEETS + SETS)
def test_a_damaged_file_never_gives_another_grid_without_an_error(writer):
    noticed = 0
    for seed in range(ROUNDS):
        text, grids, rng = saved(writer, seed)
        for _ in range(5):
            found, errors = read_skipping(broken := damaged(rng, text))
            # A grid with clashes is an error too: every call on it raises ConflictError.
            assert errors or all(grid in grids or grid.conflicts() for grid in found), broken
            noticed += bool(errors)
    assert noticed > ROUNDS
