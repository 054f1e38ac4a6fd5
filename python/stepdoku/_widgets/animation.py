"""What the player takes: frames, in pages, so that a long animation is drawn only as needed.

The player knows nothing of steps or events. A frame is some changed cells, an overlay, a text and a
depth, and a page starts from an empty board.
"""

from __future__ import annotations

import abc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .._drawing.board import Board
from .._drawing.cells import CellContent, glyphs_of
from .._drawing.live import Json, live_board, live_key, live_overlay
from .._drawing.overlay import Overlay
from .._model.grid import Grid

PAGE_LENGTH = 200


class Frame(NamedTuple):
    text: str
    contents: list[CellContent]
    overlay: Overlay


@dataclass
class Branch:
    """A guess that is made at frame `start`, and undone at frame `end` if it is wrong."""

    label: str
    depth: int
    start: int
    end: int | None = None

    def meets(self, frames: range) -> bool:
        return self.start < frames.stop and (self.end is None or self.end >= frames.start)


class Animation(abc.ABC):
    """Frame i shows move i on the position before it, and frame `last` shows the end."""

    noun: str  # "Step" or "Event"

    def __init__(self, puzzle: Grid, last: int, branches: Sequence[Branch]) -> None:
        self.puzzle, self.last, self._branches = puzzle, last, branches

    @abc.abstractmethod
    def frames(self, span: range) -> Iterator[Frame]: ...

    @abc.abstractmethod
    def snapshot(self) -> str:
        """A picture as HTML, for viewers that cannot run widgets."""

    def header(self) -> Json:
        board = Board.of(self.puzzle.regions, labelled=True)
        return {
            "board": live_board(board, glyphs_of(self.puzzle.symbols)),
            "branches": [[b.label, b.depth, b.start, b.end] for b in self._branches],
            "key": live_key(),
            "last": self.last,
            "noun": self.noun,
        }

    def pages(self) -> list[Json]:
        return [self.page_at(start) for start in range(0, self.last + 1, PAGE_LENGTH)]

    def page_at(self, index: int) -> Json:
        start = index - index % PAGE_LENGTH
        span = range(start, min(start + PAGE_LENGTH, self.last + 1))
        branches = [branch for branch in self._branches if branch.meets(span)]
        shown: list[CellContent] = [()] * self.puzzle.size**2
        frames = []
        for at, (text, contents, overlay) in zip(span, self.frames(span), strict=True):
            changes = [[i, *content] for i, content in enumerate(contents) if content != shown[i]]
            depth = sum(b.start < at and (b.end is None or at <= b.end) for b in branches)
            frames.append(
                {"text": text, "overlay": live_overlay(overlay), "changes": changes, "depth": depth}
            )
            shown = contents
        return {"start": start, "frames": frames}


def guess_label(grid: Grid, row: int, col: int, value: int) -> str:
    return f"r{row + 1}c{col + 1} = {grid.symbols[value - 1]}"
