"""DIMACS and exact cover, given to a real SAT solver."""

import itertools

import numpy as np
import pycosat
import pytest

import stepdoku as sd

from puzzles import CLASH, EASY, LAYOUTS, NEARLY_FULL, SMALL_LAYOUTS, random_grids

SMALL = sd.Grid("..2. ..1. .1.. .4..")


def clauses_of(formula):
    header, *lines = (line.split() for line in formula.splitlines() if line[0] != "c")
    assert {line[-1] for line in lines} == {"0"}
    clauses = [list(map(int, line[:-1])) for line in lines]
    variables = max(abs(literal) for clause in clauses for literal in clause)
    assert header == ["p", "cnf", str(variables), str(len(clauses))]
    return clauses


def covers_of(problem):
    columns = [[] for _ in problem.columns]
    for number, row in enumerate(problem.rows, 1):
        for column in row:
            columns[column].append(number)
    pairs = [[-a, -b] for column in columns for a, b in itertools.combinations(column, 2)]
    return ([n - 1 for n in model if n > 0] for model in pycosat.itersolve(columns + pairs))


@pytest.mark.parametrize("layout", SMALL_LAYOUTS)
def test_models_and_covers_are_the_solutions(layout):
    for grid in random_grids(LAYOUTS[layout], 4):
        count = sd.count(grid, limit=20)
        models = itertools.islice(pycosat.itersolve(clauses_of(sd.to_dimacs(grid))), 20)
        covers = itertools.islice(covers_of(sd.to_exact_cover(grid)), 20)
        for found in (
            {sd.from_dimacs(grid, model) for model in models},
            {sd.from_exact_cover(grid, cover) for cover in covers},
        ):
            assert len(found) == count
            assert count == 20 or found == set(sd.solutions(grid))


@pytest.mark.parametrize("grid", [CLASH, NEARLY_FULL])
def test_an_unsolvable_grid_has_no_model_and_no_cover(grid):
    assert pycosat.solve(clauses_of(sd.to_dimacs(grid))) == "UNSAT"
    assert list(covers_of(sd.to_exact_cover(grid))) == []


def test_the_sizes_are_the_textbook_s():
    assert "\np cnf 729 11988\n" in sd.to_dimacs(sd.Grid.empty())
    assert sd.to_dimacs(sd.Grid.empty().place(1, 2, 3)).endswith(f"\n{(1 * 9 + 2) * 9 + 3} 0\n")
    problem = sd.to_exact_cover(sd.Grid.empty())
    matrix = np.asarray(problem)
    assert (matrix.shape, set(matrix.sum(0)), set(matrix.sum(1))) == ((729, 324), {9}, {4})
    row = problem.rows[problem.candidates.index((1, 3, 5))]
    assert [problem.columns[i] for i in row] == [
        "r2c4",
        "5 in row 2",
        "5 in column 4",
        "5 in box 2",
    ]


@pytest.mark.parametrize(
    "form",
    ["{}", "SAT\n{} 0\n", "c a solver\r\ns SATISFIABLE\r\nv {}\r\nv\t730 0\r\nc 1.5 seconds"],
)
def test_what_solvers_print_is_read(form):
    model = pycosat.solve(clauses_of(sd.to_dimacs(EASY)))
    solution = sd.from_dimacs(EASY, form.format(" ".join(map(str, model))))
    assert solution.dumps() == sd.solve(EASY).solution.dumps()
    assert sd.from_dimacs(EASY, np.array(model)) == solution


@pytest.mark.parametrize(
    ("model", "error", "message"),
    [
        ("UNSAT", sd.ImproperError, "no solution"),
        ("s UNSATISFIABLE\n", sd.ImproperError, "no solution"),
        ("SAT\nv 1 x", sd.ParseError, "'x' on line 2"),
        (b"\xff", sd.ParseError, "line 1"),
        ([], sd.ParseError, "no value in r1c1"),
        ([1, 3, 10**30], sd.ParseError, "both 1 and 3 in r1c1"),
        ([2], sd.ConflictError, "2 in r1c1, which the grid rules out"),
        ([1.0], TypeError, "integer"),
    ],
)
def test_a_bad_model_is_refused(model, error, message):
    with pytest.raises(error, match=message):
        sd.from_dimacs(SMALL, model)


def test_a_bad_cover_is_refused():
    candidates = sd.to_exact_cover(SMALL).candidates
    for row in -1, len(candidates):
        with pytest.raises(sd.ParseError, match=f"names row {row}, but"):
            sd.from_exact_cover(SMALL, [row])
    last_of_each_cell = {candidate[:2]: row for row, candidate in enumerate(candidates)}
    with pytest.raises(sd.ConflictError, match="clash"):
        sd.from_exact_cover(SMALL, last_of_each_cell.values())


def test_a_huge_formula_obeys_the_timeout():
    with pytest.raises(sd.LimitError):
        sd.to_dimacs(sd.Grid.empty(64), timeout=0.01)
