"""The widget that plays a trace or a search."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any

from .._model.grid import Grid, GridLike
from .._solving.trace import Trace
from .._teaching.watch import Event
from .animation import PAGE_LENGTH, Reel
from .base import Widget, synced, traitlets
from .event_animation import EventReel
from .export import page_of
from .trace_animation import TraceReel
from .web import assets


class Player(Widget):
    """Plays a trace, or the events of a search, with buttons, a slider and the arrow keys.

    Args:
        trace: A `Trace`, or an iterable of `Event`.
        grid: The position that your own events start from.

    Attributes:
        index: The step or event on show. One past the last shows the end. You can set it or
            observe it.
    """

    __module__ = "stepdoku"

    _esm = assets.script("player-widget.js")
    _styles = synced(assets.styles())
    _header = synced()
    _page = synced()
    index = traitlets.CInt(0).tag(sync=True)

    def __init__(
        self, trace: Trace | Iterable[Event], *, grid: GridLike | None = None, index: int = 0
    ) -> None:
        self._reel = _reel_of(trace, grid)
        index = self._checked_index(operator.index(index))
        super().__init__(_header=self._reel.header(), _page=self._reel.page_at(index), index=index)

    @property
    def trace(self) -> Trace | None:
        """The `Trace` that is being played, or None for a search."""
        return self._reel.trace if isinstance(self._reel, TraceReel) else None

    def to_html(self, *, title: str = "Sudoku, step by step") -> str:
        """Returns a web page called `title` with this player. It needs no Python or network."""
        return page_of(self._reel, title)

    @traitlets.validate("index")
    def _validate_index(self, proposal: Any) -> int:
        return self._checked_index(proposal["value"])

    def _checked_index(self, index: int) -> int:
        last = self._reel.last
        if not -last <= index <= last:
            raise IndexError(f"index {index} is outside the {last} {self._reel.noun.lower()}s")
        return index + last if index < 0 else index

    @traitlets.observe("index")
    def _turn_page(self, _change: Any) -> None:
        if not 0 <= self.index - self._page["start"] < PAGE_LENGTH:
            self._page = self._reel.page_at(self.index)

    def _still(self) -> str:
        return self._reel.still()

    def __repr__(self) -> str:
        return f"<Player at {self.index} of {self._reel.last} {self._reel.noun.lower()}s>"


def _reel_of(source: Trace | Iterable[Event], grid: GridLike | None) -> Reel:
    if isinstance(source, Trace):
        if grid is not None:
            raise TypeError("grid= is for events: a trace knows its puzzle")
        return TraceReel(source)
    if not isinstance(source, Iterable) or isinstance(source, str | bytes):
        raise TypeError(
            f"expected a Trace from explain, or events from watch, not {type(source).__name__}"
        )
    return EventReel(source, None if grid is None else Grid(grid))
