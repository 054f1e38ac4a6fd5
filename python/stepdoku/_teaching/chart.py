"""The chart of a comparison: a bar for each algorithm's median, and a dot for each puzzle."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from .._drawing.figure import framed
from .._drawing.markup import centred_text, element, escape, moved, text_width

if TYPE_CHECKING:
    from .compare import Effort

CHART_TITLE = "The nodes, backtracks and time of each algorithm"

_ROW = 30
_TOP = 34
_BARS = 170
_PANEL = _BARS + 80
_MOST_TICKS = 4
_MOST_DOTS = 100  # for each algorithm


class _Axis(NamedTuple):
    """A logarithmic axis between two powers of ten. Smaller amounts are drawn at its start."""

    low: int
    high: int

    @classmethod
    def over(cls, amounts: Sequence[float]) -> _Axis:
        powers = [math.log10(amount) for amount in amounts if amount > 0] or [0]
        low = math.floor(min(powers) - 0.1)
        if all(isinstance(amount, int) for amount in amounts):
            low = 0
        return cls(low, max(math.ceil(max(powers)), low + 1))

    def place(self, amount: float) -> float:
        power = max(math.log10(amount), self.low) if amount > 0 else self.low
        return _BARS * (power - self.low) / (self.high - self.low)

    def ticks(self) -> list[float]:
        stride = math.ceil((self.high - self.low) / _MOST_TICKS)
        return [10.0**power for power in range(self.low, self.high + 1, stride)]


def chart_of(efforts: Sequence[Effort], theme: str, size: float | None) -> str:
    groups: dict[str, list[Effort]] = {}
    for effort in efforts:
        groups.setdefault(effort.algorithm, []).append(effort)
    left = 13 * max(map(text_width, groups), default=0) + 4
    bottom = _TOP + _ROW * len(groups)
    parts = [_words(name, "words", 2, _middle(row), 13) for row, name in enumerate(groups)]
    for index, heading in enumerate(("Nodes", "Backtracks", "Milliseconds")):
        panel = "".join(_panel(heading, list(groups.values()), bottom))
        parts.append(moved(panel, left + index * _PANEL, 0))
    parts.append(_words(_legend(list(groups.values())), "note", 2, bottom + 38, 12))
    return framed("".join(parts), left + 3 * _PANEL, bottom + 48, CHART_TITLE, theme, size)


def _amount(effort: Effort, heading: str) -> float:
    amounts = {"Nodes": effort.nodes, "Backtracks": effort.backtracks}
    return amounts.get(heading, 1000 * effort.seconds)


def _panel(heading: str, groups: Sequence[Sequence[Effort]], bottom: float) -> Iterator[str]:
    axis = _Axis.over([_amount(effort, heading) for group in groups for effort in group])
    yield centred_text(heading, "heading", _BARS / 2, 14, 14, _BARS)
    for tick in axis.ticks():
        x = axis.place(tick)
        yield element("path", "grid-line", d=f"M{x:.1f} {_TOP - 2}V{bottom + 2}")
        yield centred_text(_brief(tick), "label", x, bottom + 13, 11, 40)
    for row, group in enumerate(groups):
        y = _middle(row)
        median = statistics.median(_amount(effort, heading) for effort in group)
        yield element("rect", "chart-bar", y=y - 9, width=axis.place(median), height=18)
        for effort in group[:: math.ceil(len(group) / _MOST_DOTS)]:
            css_class = "denied" if effort.status == "limit" else "reason"
            yield element("circle", css_class, cx=axis.place(_amount(effort, heading)), cy=y, r=3.2)
        bounded = any(e.status == "limit" and _amount(e, heading) <= 2 * median for e in group)
        yield _words(_brief(median) + "+" * bounded, "words", _BARS + 10, y, 12)


def _legend(groups: Sequence[Sequence[Effort]]) -> str:
    sentences = ["The scales are logarithmic."]
    if any(len(group) > 1 for group in groups):
        sentences.append("A dot is a puzzle, and a bar and its figure are the median.")
    if any(effort.status == "limit" for group in groups for effort in group):
        sentences.append("A ring stopped at the limit.")
    return " ".join(sentences)


def _middle(row: int) -> float:
    return _TOP + (row + 0.5) * _ROW


def _words(words: str, css_class: str, x: float, y: float, height: float) -> str:
    return element("text", css_class, escape(words), x=x, y=y + 0.355 * height, font_size=height)


def _brief(amount: float) -> str:
    """To three figures: 0.0123, 456, 78.9k, 1M."""
    amount = float(f"{amount:.3g}")
    for unit, suffix in (1e9, "G"), (1e6, "M"), (1e3, "k"):
        if amount >= unit:
            return f"{amount / unit:g}{suffix}"
    return f"{amount:g}"
