"""The answers of a booklet. Unlike its neighbours, this module needs no extra."""

from .._base.errors import ImproperError
from .._model.grid import Grid
from .._solving.search import solve


def answer_of(grid: Grid) -> Grid:
    result = solve(grid.puzzle())
    if result.status != "unique" or result.solution is None:
        found = "no solution" if result.status == "none" else "several solutions"
        raise ImproperError(f"it has {found}, so print it with no answers and no levels")
    return result.solution
