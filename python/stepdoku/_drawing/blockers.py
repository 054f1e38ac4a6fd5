"""Cross-hatching: the placed values that keep a hidden single out of its unit's other cells."""

from collections.abc import Sequence

from .._base.convert import Cell
from .._model.step import Link
from .geometry import CELL, Point, centre, xy
from .markup import element

_RING_RADIUS = 0.39 * CELL


def draw_blockers(links: Sequence[Link]) -> str:
    """Rings the value at the start of each link, and crosses out the cells at its end."""
    lines = rings = crosses = ""
    for link in links:
        source, targets = link.source[0][:2], [target[:2] for target in link.target]
        lines += "".join(_line(source, target) for target in targets)
        rings += ring(centre(source), _RING_RADIUS)
        crosses += "".join(cross(centre(target), 0.28 * CELL) for target in targets)
    return (element("path", "sight-line", d=lines) if lines else "") + rings + crosses


def ring(at: Point, radius: float) -> str:
    return element("circle", "blocker", cx=at.real, cy=at.imag, r=radius)


def cross(at: Point, reach: float) -> str:
    arms = (reach * (1 + 1j), reach * (1 - 1j))
    return element("path", "blocked", d="".join(f"M{xy(at - arm)} {xy(at + arm)}" for arm in arms))


def _line(source: Cell, target: Cell) -> str:
    return f"M{xy(centre(source))} {xy(centre(target))}"
