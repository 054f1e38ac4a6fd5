"""A step's links as arrows, bent to miss the candidates that they pass."""

import itertools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from .._base.convert import Candidate
from .._model.step import Link
from .geometry import CELL, MarkPositions, Point, xy
from .markup import element

MOST_ARROWS = 36


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: Point
    first: Point
    second: Point
    end: Point

    @classmethod
    def between(cls, start: Point, end: Point, bend: float = 0, lead: float = math.inf) -> Self:
        """A curve whose control points are `bend` to one side, at most `lead` from each end."""
        heading = _direction(end - start)
        along, aside = min(abs(end - start) / 3, lead) * heading, 1j * bend * heading
        return cls(start, start + along + aside, end - along + aside, end)

    def at(self, share: float) -> Point:
        rest = 1 - share
        middle = 3 * share * rest * (rest * self.first + share * self.second)
        return rest**3 * self.start + middle + share**3 * self.end


def nearest_links(links: Sequence[Link], conclusions: Collection[Candidate]) -> list[Link]:
    """All the links if a reader can follow that many, and otherwise those nearest the result."""
    left = list(dict.fromkeys(links))
    if len(left) <= MOST_ARROWS:
        return left
    kept: list[Link] = []
    reached = set(conclusions)
    while len(kept) < MOST_ARROWS // 2:
        leading_in = [link for link in left if not reached.isdisjoint(link.target)] or left[-1:]
        kept += leading_in
        left = [link for link in left if link not in leading_in]
        reached.update(candidate for link in leading_in for candidate in link.source)
    return kept[: MOST_ARROWS // 2]


def draw_links(
    links: Sequence[Link], positions: MarkPositions, obstacles: Collection[Candidate], size: int
) -> str:
    avoided = [positions.place(candidate) for candidate in obstacles]
    nodes = dict.fromkeys(node for link in links for node in (link.source, link.target))
    drawn = [_band(node, positions) for node in nodes if len(node) > 1]
    for link in links:
        pairs = itertools.product(
            map(positions.place, link.source), map(positions.place, link.target)
        )
        start, end = min(pairs, key=lambda pair: abs(pair[0] - pair[1]), default=(0, 0))
        if start != end:
            curve = _clearest_curve(start, end, positions.radius, avoided, size)
            drawn.append(arrow(curve, link.strong, positions.radius))
            avoided.append(curve.at(0.5))
    return "".join(drawn)


def arrow(curve: Curve, strong: bool, gap: float) -> str:
    """An arrow along the curve. It stops `gap` short of both ends, to clear their badges."""
    start = curve.start + gap * _direction(curve.first - curve.start)
    heading = _direction(curve.end - curve.second)
    tip = curve.end - gap * heading
    length = min(8.5, 0.4 * abs(tip - start))
    neck, wing = tip - length * heading, 0.45j * length * heading
    # A control point within the gap or the head would fold the shaft back on itself.
    first = curve.first if abs(curve.first - curve.start) > gap else start
    second = curve.second if abs(curve.second - curve.end) > gap + length else neck
    shaft = f"M{xy(start)}C{xy(first)} {xy(second)} {xy(neck)}"
    head = f"M{xy(tip)} {xy(neck + wing)} {xy(neck - wing)}Z"
    css_class = "strong-link" if strong else "weak-link"
    return element("path", css_class, d=shaft) + element("path", "arrowhead", d=head)


def _band(node: Sequence[Candidate], positions: MarkPositions) -> str:
    """A band that joins a group's candidates, with the shortest lines that reach them all."""
    tied, loose = [positions.place(node[0])], [positions.place(member) for member in node[1:]]
    path = ""
    while loose:
        start, end = min(itertools.product(tied, loose), key=lambda pair: abs(pair[0] - pair[1]))
        path += f"M{xy(start)} {xy(end)}"
        loose.remove(end)
        tied.append(end)
    return element("path", "group", d=path, stroke_width=2 * positions.radius + 4)


def _clearest_curve(
    start: Point, end: Point, radius: float, avoided: Sequence[Point], size: int
) -> Curve:
    middle, distance = (start + end) / 2, abs(end - start)
    near = [at for at in avoided if abs(at - middle) < distance / 2 + 30 and at not in (start, end)]
    count = min(int(distance / 10) + 4, 40)

    def cost(shape: tuple[float, float]) -> float:
        curve = Curve.between(start, end, *shape)
        path = [curve.at(step / count) for step in range(1, count)]
        clearances = (min(abs(at - sample) for sample in path) for at in near)
        crowding = sum(max(radius + 4 - clearance, 0) for clearance in clearances)
        apex = curve.at(0.5)
        is_off_board = not (0 < apex.real < size * CELL and 0 < apex.imag < size * CELL)
        return abs(shape[0]) / 7 + crowding + 100 * is_off_board

    # Each shape is (bend, lead). The last turns sharply, to get round a mark beside an end.
    shapes = [(9, math.inf), (17, math.inf), (27, math.inf), (3.3 * radius, 1.5 * radius)]
    if distance < 3.2 * radius:  # marks that touch leave no room between them
        shapes = [(2.7 * radius, 0)]
    both_ways = [(side * bend, lead) for bend, lead in shapes for side in (1, -1)]
    return Curve.between(start, end, *min(both_ways, key=cost))


def _direction(vector: Point) -> Point:
    return vector / abs(vector)
