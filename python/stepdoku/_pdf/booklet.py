"""A booklet of puzzles as PDF, with the answers at the back."""

from __future__ import annotations

import io
import os
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .. import _core
from .._base.convert import whole_number
from .._base.errors import ArgumentError, FormatError
from .._base.jobs import Deadline, finish
from .._drawing.wording import Wording
from .._model.grid import Grid
from .._model.languages import Language
from .answers import answer_of

try:
    from reportlab.lib import pagesizes
    from reportlab.pdfgen.canvas import Canvas

    from .fonts import Fonts, draw_text
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("a PDF needs the pdf extra: pip install 'stepdoku[pdf]'") from error

from .grids import draw_grid

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 3: (2, 2), 4: (2, 2), 5: (2, 3), 6: (2, 3), 12: (3, 4)}
_MARGIN, _HEADING, _CAPTION, _GAP = 48, 34, 18, 22  # points
_LARGEST_CELL = 64
_HIGHEST_LEVEL_FROM = 8.0

# All booklets share a font, and ReportLab can copy glyphs from it for only one at a time.
_EMBEDDING = threading.Lock()


@dataclass(frozen=True)
class _Puzzle:
    grid: Grid
    name: str
    level: str = ""


class _Pages:
    def __init__(self, paper: str, title: str, font: str | os.PathLike[str] | None) -> None:
        if (size := _PAPERS.get(str(paper).lower())) is None:
            raise ArgumentError(f'paper must be "a4" or "letter", not {paper!r:.40}')
        self._width, self._height = size
        self._fonts = Fonts(font)
        self._fonts.font_for(title)
        self._file = io.BytesIO()
        # Each page would otherwise start in Helvetica, which is never embedded.
        first_font: Any = self._fonts.font_for("")  # ReportLab's stubs take it for a number
        self._canvas = Canvas(
            self._file, size, pageCompression=1, invariant=True, initialFontName=first_font
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("stepdoku")

    def check(self, text: str) -> None:
        self._fonts.font_for(text)

    def _text(
        self, text: str, at: complex, align: float, size: float, room: float, bold: bool = False
    ) -> float:
        """Draws text, shrunk and then cut to fit `room`, and returns its width.

        `align` is 0 for left, 0.5 for centred and 1 for right.
        """
        font = self._fonts.font_for(text, bold)
        ems = self._canvas.stringWidth(text, font, 1)
        size = max(min(size, room / max(ems, 1)), 0.5 * size)
        while (width := self._canvas.stringWidth(text, font, size)) > room + 0.01:
            text = text[: min(len(text) - 4, 400)] + "..."
        self._canvas.setFont(font, size)
        draw_text(self._canvas, text, at.real - align * width, at.imag)
        return width

    def _page(self, heading: str, puzzles: Sequence[_Puzzle], per_page: int, marks: bool) -> None:
        columns, rows = _COLUMNS_AND_ROWS[per_page]
        top, width = self._height - _MARGIN, self._width - 2 * _MARGIN
        self._text(heading, complex(self._width / 2, top - 14), 0.5, 20, width, bold=True)
        self._text(str(self._canvas.getPageNumber()), complex(self._width / 2, 28), 0.5, 9, width)
        pitch = complex((width + _GAP) / columns, (top - _HEADING - _MARGIN + _GAP) / rows)
        room = min(pitch.real - _GAP, pitch.imag - _GAP - _CAPTION)
        for index, puzzle in enumerate(puzzles):
            row, column = divmod(index, columns)
            side = min(room, puzzle.grid.size * _LARGEST_CELL)
            left = _MARGIN + column * pitch.real + (pitch.real - _GAP - side) / 2
            slack = min((pitch.imag - _GAP - _CAPTION - side) / 2, 40)
            corner = complex(left, top - _HEADING - row * pitch.imag - _CAPTION - slack)
            size = 12 if per_page <= 4 else 10
            used = self._text(puzzle.level, corner + side + 6j, 1, size, side / 2)
            self._text(puzzle.name, corner + 6j, 0, size, side - used - 8, bold=True)
            draw_grid(self._canvas, self._fonts, puzzle.grid, corner, side, marks)
        self._canvas.showPage()

    def add(self, heading: str, puzzles: Sequence[_Puzzle], per_page: int, marks: bool) -> None:
        for start in range(0, len(puzzles), per_page):
            self._page(heading, puzzles[start : start + per_page], per_page, marks)

    def finish(self) -> bytes:
        with _EMBEDDING:
            self._canvas.save()
        return self._file.getvalue()


def _one_line(text: object) -> str:
    composed = unicodedata.normalize("NFC", str(text))  # e and an accent become the one letter é
    return " ".join("".join(c if c.isprintable() else " " for c in composed).split())


def _level_of(grid: Grid) -> str:
    """The puzzle's level. Rating stops once that is the highest, which saves its slowest work."""
    job = finish(_core.rate(grid.puzzle()._handle, _HIGHEST_LEVEL_FROM), Deadline(None))
    return job.rating()[1]


def booklet_of(
    titled_grids: Iterable[tuple[object, Grid]],
    *,
    paper: str = "a4",
    per_page: int = 4,
    title: str = "Sudoku",
    levels: bool = True,
    candidates: bool = False,
    answers: bool = True,
    font: str | os.PathLike[str] | None = None,
    language: Language = "en",
) -> bytes:
    if whole_number(per_page, "per_page", least=1) > 6:
        raise ArgumentError(f"per_page must be from 1 to 6, not {per_page}")
    if not isinstance(title, str):
        raise TypeError(f"title must be text, not {type(title).__name__}")
    title = _one_line(title)
    pages, wording = _Pages(paper, title, font), Wording(language)
    answers_heading = _one_line(wording.say("booklet_answers"))
    if answers:
        pages.check(answers_heading)
    puzzles, solutions = [], []
    for number, (own_title, grid) in enumerate(titled_grids, 1):
        words = _one_line(own_title or "")
        name = (
            f"{number}. {words}" if words else _one_line(wording.say("booklet_puzzle", rank=number))
        )
        for text in name, *grid.symbols:
            pages.check(text)
        solutions.append(_Puzzle(answer_of(grid) if answers or levels else grid, name))
        level = _one_line(wording.say(f"level_{_level_of(grid)}")) if levels else ""
        pages.check(level)
        puzzles.append(_Puzzle(grid, name, level))
    if not puzzles:
        raise FormatError("a booklet needs at least one puzzle")
    pages.add(title, puzzles, per_page, candidates)
    if answers:
        largest = max(puzzle.grid.size for puzzle in solutions)
        per_page = 12 if largest <= 9 else 6 if largest <= 16 else 2 if largest <= 36 else 1
        pages.add(answers_heading, solutions, per_page, marks=False)
    return pages.finish()
