"""The answers of a booklet. Unlike its neighbours, this module needs no extra."""

from .._base.errors import ImproperError
from .._model.grid import Grid
from .._solving.game import Game


def answer_of(grid: Grid) -> Grid:
    try:
        return Game(grid).solution
    except ImproperError as error:
        raise ImproperError(f"{error}. Or print it with no answers and no levels") from None
