"""What is saved, and what it should say when opened. Run this file once for each release.

That writes a file into saves/, which is never changed again.
"""

import base64
import dataclasses
import itertools
import json
import pickle
from pathlib import Path

import numpy as np

import stepdoku as sd

FOLDER = Path(__file__).with_name("saves")
OPENERS = {
    "Game": sd.Game.loads,
    "Grid": sd.Grid,
    "Step": sd.Step.from_json,
    "Trace": sd.Trace.from_json,
}


def _cells(grid):
    return list(itertools.product(range(grid.size), repeat=2))


def _history(game):
    """Every position, from the last that can be redone back to the first."""
    game, positions = sd.Game.loads(game.dumps()), []
    while game.redo():
        pass
    while True:
        positions.append([game.grid.line(), [game.notes(*cell) for cell in _cells(game)]])
        if not game.undo():
            return positions


def _fields(value):
    match value:
        case sd.Grid():
            cells = _cells(value)
            return {
                "line": value.line(),
                "givens": value.puzzle().line(),
                "candidates": " ".join(",".join(map(str, value.candidates(*c))) for c in cells),
                "symbols": " ".join(value.symbols),
                "regions": value.regions,
            }
        case sd.Regions():
            extra = [unit.cells for unit in value.units if unit.kind == "extra"]
            return {
                "labels": " ".join(str(value.region_of(*c)) for c in _cells(value)),
                "extra": extra,
            }
        case sd.Game():
            return {
                "grid": value.grid,
                "solution": value.solution.line(),
                "note_mode": value.note_mode,
                "history": _history(value),
            }
        case sd.Step():
            names = ["technique", "placements", "eliminations", "premises", "links", "cells"]
            return {name: getattr(value, name) for name in [*names, "assumes_unique", "grid"]}
        case sd.Trace():
            steps = [[step.technique, step.placements, step.eliminations] for step in value]
            return {"status": value.status, "steps": steps, "end": value.grid_at(len(value))}
        case sd.Result():
            return {"status": value.status, "solutions": [grid.line() for grid in value.solutions]}
        case sd.Error():
            return {"message": str(value), "cells": value.cells, "line": value.line}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return value.tolist() if isinstance(value, np.ndarray) else list(value)


def facts_of(value):
    """As plain data, read through public names alone."""
    return json.loads(json.dumps(value, default=_fields))


def _game(grid, note_mode):
    game = sd.Game(grid, note_mode=note_mode)
    first, second, third = [cell for cell in _cells(grid) if not grid[cell]][:3]
    game.set_notes(*third, [1, 3])
    game.place(*first, game.solution[first])
    game.place(*second, game.solution[second] % grid.size + 1)
    game.fill_notes()
    game.clear(*second)
    game.undo()
    return game


def _error(call, *arguments):
    try:
        call(*arguments)
    except sd.Error as error:
        return error


def samples():
    """One or more of each thing that can be saved or pickled."""
    small, hard = sd.generate(4, seed=1), sd.generate(requires="xy_chain", seed=1)
    row, col = next(cell for cell in _cells(hard) if len(hard.candidates(*cell)) > 2)
    value = hard.candidates(row, col)[0]
    jigsaw = sd.generate(regions=sd.Regions.jigsaw(6, seed=1), symbols="αβγδεζ", seed=1)
    extra = sd.Regions.boxes(2, 2).with_units([[(i, i) for i in range(4)]])
    chained = sd.explain(hard)
    guessed = sd.explain(hard, techniques="singles", order="descending")
    wrong = next(v for v in hard.candidates(row, col) if v != chained.solution[row, col])
    return {
        "a puzzle": hard,
        "an entry": hard.place(row, col, value),
        "an elimination": hard.eliminate(row, col, value),
        "a jigsaw in Greek": jigsaw,
        "an extra unit": sd.generate(regions=extra, symbols=["do", "re", "mi", "fa"], seed=1),
        "a Latin square": sd.generate(regions=sd.Regions.latin(5), seed=1),
        "numbers for symbols": sd.solve(sd.Grid.empty(36), verify=False).solution,
        "a game with manual notes": _game(hard, "manual"),
        "a game with tidy notes": _game(small, "tidy"),
        "a game with automatic notes": _game(jigsaw, "auto"),
        "a single": sd.step(jigsaw),
        "a chain": next(step for step in chained if step.technique == "xy_chain"),
        "a backtrack": next(step for step in guessed if step.technique == "backtrack"),
        "a mistake": sd.hint(hard.place(row, col, wrong)),
        "a step by hand": sd.Step(technique="mine", eliminations=[(0, 1, 2)], text='"é"\n'),
        "a trace by logic": chained,
        "a trace of guesses": sd.explain(sd.Grid.empty(4)),
        "a trace that is stuck": sd.explain(sd.Grid.empty(4), guess=False),
        "a layout": extra,
        "a unit": extra.units[-1],
        "a link": next(link for step in chained for link in step.links),
        "a message": chained[0].messages[0],
        "a result": sd.solve(sd.Grid.empty(4)),
        "a batch": sd.solve_many([small, "x"]),
        "arrays": sd.generate_many(2, size=4, seed=1, arrays=True),
        "a rating": sd.rate(hard),
        "a technique": sd.techniques()[0],
        "a hint": sd.Game(small).hint(),
        "a record": sd.Record(small, {"rating": "1.2"}, 3),
        "an event": next(sd.watch(small)),
        "an effort": sd.compare(small, "dlx")[0],
        "a comparison": sd.compare(small),
        "an exact cover": sd.to_exact_cover(small),
        "an error": _error(sd.solve, "11" + "." * 14),
    }


def _row(name, value):
    kind = type(value).__name__
    row = {"name": name, "kind": kind}
    if kind in OPENERS:
        row["text"] = value.dumps() if kind in ("Game", "Grid") else value.to_json()
    pickled = base64.b64encode(pickle.dumps(value, protocol=4)).decode()
    return row | {"pickle": pickled, "facts": facts_of(value)}


if __name__ == "__main__":
    with (FOLDER / f"{sd.__version__}.jsonl").open("x", encoding="ascii") as file:
        for row in itertools.starmap(_row, samples().items()):
            print(json.dumps(row, separators=(",", ":")), file=file)
