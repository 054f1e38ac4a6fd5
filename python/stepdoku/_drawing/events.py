"""What is drawn on a position to show an event of a search."""

from collections.abc import Container

from .._base.convert import Candidate, Cell
from .._model.grid import Grid
from .arrows import Curve, arrow
from .badges import badge
from .geometry import CELL, MarkPositions, centre, square
from .overlay import LARGE_BADGE, Overlay, shade


def event_overlay(
    kind: str, candidate: Candidate, cause: Cell | None, filled: Container[Cell], puzzle: Grid
) -> Overlay:
    cell, symbol = candidate[:2], puzzle.symbols[candidate[2] - 1]
    if kind == "try":
        return Overlay(over=badge("placed", symbol, centre(cell), LARGE_BADGE), roles=("placed",))
    if kind == "undo":
        undone = badge("removed", symbol, centre(cell), LARGE_BADGE)
        if cause is None:
            return Overlay(over=undone, roles=("removed",))
        return Overlay(square(cause, "clash", 5, rx=5), undone, ("removed", "clash"))
    positions = MarkPositions(puzzle.size)
    end = positions.place(candidate)
    under, over = shade([cell], "cover-area"), badge("removed", symbol, end, positions.radius)
    if cause is None or cause == cell:
        return Overlay(under, over, ("removed",))
    start, radius = positions.place((*cause, candidate[2])), positions.radius
    if cause in filled:
        start, radius = centre(cause), 0.35 * CELL
    heading = (end - start) / abs(end - start)
    tail = start + (radius - positions.radius) * heading
    curve = Curve.between(tail, end, 0.08 * abs(end - tail))
    over += arrow(curve, True, positions.radius) + badge("reason", symbol, start, radius)
    return Overlay(under + shade([cause], "pattern"), over, ("removed",))
