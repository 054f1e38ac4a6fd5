"""What the player takes: frames, in pages, so that a long reel is drawn only as needed.

The player knows nothing of steps or events. A frame is some changed cells, an overlay, a text and a
depth, and a page starts from an empty board.
"""

from __future__ import annotations

import abc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .._drawing.board import Board
from .._drawing.cells import Face, glyphs_of
from .._drawing.live import Json, live_board, live_key, live_overlay
from .._drawing.overlay import Overlay
from .._model.grid import Grid

PAGE_LENGTH = 200


class Frame(NamedTuple):
    text: str
    faces: list[Face]
    overlay: Overlay


@dataclass
class Branch:
    """A guess, which stands from frame `start` until it is undone at `end`, if it is."""

    label: str
    depth: int
    start: int
    end: int | None = None

    def meets(self, frames: range) -> bool:
        return self.start < frames.stop and (self.end is None or self.end >= frames.start)


class Reel(abc.ABC):
    """Frame i shows move i on the position before it, and frame `last` shows the end."""

    noun: str  # for a move

    def __init__(self, puzzle: Grid, last: int, branches: Sequence[Branch]) -> None:
        self.puzzle, self.last, self._branches = puzzle, last, branches

    @abc.abstractmethod
    def frames(self, span: range) -> Iterator[Frame]: ...

    @abc.abstractmethod
    def still(self) -> str:
        """HTML for where the player cannot run."""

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
        shown: list[Face] = [()] * self.puzzle.size**2
        frames = []
        for at, (text, faces, overlay) in zip(span, self.frames(span), strict=True):
            changes = [[i, *face] for i, face in enumerate(faces) if face != shown[i]]
            depth = sum(b.start < at and (b.end is None or at <= b.end) for b in branches)
            frames.append(
                {"text": text, "overlay": live_overlay(overlay), "changes": changes, "depth": depth}
            )
            shown = faces
        return {"start": start, "frames": frames}


def guess_label(grid: Grid, row: int, col: int, value: int) -> str:
    return f"r{row + 1}c{col + 1} = {grid.symbols[value - 1]}"
