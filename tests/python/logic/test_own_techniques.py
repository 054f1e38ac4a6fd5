"""Techniques that a user writes."""

import time

import pytest

import stepdoku as sd

import reference
from puzzles import EASY, LAYOUTS, NEARLY_FULL, TWO_SOLUTIONS, cells_of, random_grids

SMALL = sd.Grid("..2. ..1. .1.. .4..")


def lone_value(grid):
    for cell in cells_of(grid):
        if len(values := grid.candidates(*cell)) == 1:
            return sd.Step(premises=[[(*cell, *values)]], placements=[(*cell, *values)])
    return None


def giving(**fields):
    return lambda grid: sd.Step(**{"technique": "mine"} | fields)


def test_an_own_step_gets_its_position_a_name_and_a_sentence():
    step = sd.step(SMALL, techniques=lone_value)
    assert (step.technique, step.text) == ("lone_value", "lone_value: Place 3 in r1c2.")
    assert step.grid == SMALL
    assert sd.check(SMALL, step)
    assert "Place 3 in r1c2." in step.svg()
    assert sd.step(SMALL, techniques=[lambda grid: lone_value(grid)]).technique == "own"


def test_own_techniques_come_last_and_in_order():
    found = sd.steps(SMALL, techniques=[giving(eliminations=[(0, 0, 3)]), lone_value, "singles"])
    *built_in, first, second = (step.technique for step in found)
    assert built_in == [step.technique for step in sd.steps(SMALL, techniques="singles")]
    assert (first, second) == ("mine", "lone_value")
    assert sd.explain(EASY, techniques=[pytest.fail, "all"]) == sd.explain(EASY)
    assert sd.step(sd.solve(EASY).solution, techniques=pytest.fail) is None


@pytest.mark.parametrize("layout", ["4x4", "6x6", "jigsaw_5x5", "latin_7"])
def test_a_trace_with_own_steps_is_as_good_as_any(layout):
    for grid in random_grids(LAYOUTS[layout], 8):
        trace = sd.explain(grid, techniques=[lambda grid: None, lone_value])
        assert trace.status == ["none", "unique", "multiple"][reference.sat_count(grid)]
        assert all(step.grid.apply(step) == trace.grid_at(i + 1) for i, step in enumerate(trace))
        assert all(lone_value(step.grid) is None for step in trace if step.technique == "guess")
        assert sd.Trace.from_json(trace.to_json()) == trace


def test_a_function_may_pass_on_a_built_in_step():
    def pointing(grid):
        return sd.step(grid, techniques="locked")

    grid = sd.examples()["jigsaw"]
    own, built_in = (
        sd.explain(grid, path="plain", techniques=["singles", x]) for x in (pointing, "locked")
    )
    assert own == built_in
    assert "pointing" in own.counts


def test_a_step_without_premises_cannot_bend_the_status():
    def peek(grid):
        cell = next(cell for cell in cells_of(grid) if not grid[cell])
        return sd.Step(placements=[(*cell, sd.solve(grid).solution[cell])])

    def lowest(grid):
        cell = next(cell for cell in cells_of(grid) if not grid[cell])
        return sd.Step(placements=[(*cell, grid.candidates(*cell)[0])])

    assert sd.explain(EASY, techniques=peek).status == "unique"
    assert sd.explain(TWO_SOLUTIONS, techniques=peek).status == "multiple"
    assert sd.explain(TWO_SOLUTIONS, techniques=peek, verify=False).status == "unverified"
    assert sd.explain(NEARLY_FULL, techniques=lowest).status == "none"
    assert sd.explain("12.....3......3.", techniques=lowest).status == "none"
    with pytest.raises(sd.MoveError, match="without premises was wrong"):
        sd.explain(EASY, techniques=lowest)


@pytest.mark.parametrize("call", [sd.step, sd.explain])
@pytest.mark.parametrize(
    ("technique", "error", "message"),
    [
        (giving(), sd.MoveError, "'mine' gave a step that changes nothing"),
        (giving(eliminations=[(0, 0, 2)]), sd.MoveError, "changes nothing"),
        (giving(placements=[(0, 0, 2)]), sd.MoveError, "places 2 in r1c1"),
        (giving(placements=[(0, 0, 3), (0, 1, 3)]), sd.MoveError, "places 3 in r1c2"),
        (giving(placements=[(9, 0, 1)]), sd.MoveError, "outside a 4x4 grid"),
        (giving(placements=[(0, 1, 3)], premises=[[(9, 9, 9)]]), sd.MoveError, "outside the grid"),
        (giving(placements=[(0, 0, 3)], premises=[[(0, 0, 3)]]), sd.MoveError, "does not hold"),
        (giving(technique="backtrack", placements=[(0, 1, 3)]), sd.MoveError, "not a deduction"),
        (lambda grid: [(0, 1, 3)], TypeError, "a Step or None, not list"),
        (lambda grid: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_faulty_technique_is_reported(call, technique, error, message):
    with pytest.raises(error, match=message):
        call(SMALL, techniques=[technique])


def test_time_in_a_technique_counts_towards_the_timeout():
    def slow(grid):
        time.sleep(0.02)
        return lone_value(grid)

    assert sd.explain(EASY, techniques=slow, timeout=0.01).status == "limit"
