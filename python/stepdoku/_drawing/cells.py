"""What cells show. A face is a list of glyphs, each drawn once for a cell at 0, 0."""

import itertools
from collections.abc import Container, Iterable, Sequence
from typing import TypeAlias

from .._base.convert import Cell
from .._model.grid import Grid
from .geometry import CELL, Keypad, centre, corner, square
from .markup import centred_text, moved

Face: TypeAlias = tuple[int, ...]

CLASH = 0


def cells_of(size: int) -> list[Cell]:
    return list(itertools.product(range(size), range(size)))


def large_text(symbol: str, look: str, cell: Cell = (0, 0)) -> str:
    at = centre(cell)
    return centred_text(symbol, look, at.real, at.imag, 0.6 * CELL, 0.76 * CELL)


def glyphs_of(symbols: Sequence[str]) -> list[str]:
    """The clash, then each value as a pencil mark, as a given and as an entry."""
    keypad = Keypad(len(symbols))
    places = [keypad.place((0, 0, value)) for value in range(1, len(symbols) + 1)]
    marks = [
        centred_text(symbol, "mark", at.real, at.imag, keypad.text_height, 1.9 * keypad.radius)
        for symbol, at in zip(symbols, places, strict=True)
    ]
    values = [large_text(symbol, look) for look in ("given", "entry") for symbol in symbols]
    return [square((0, 0), "clash", 5, rx=5), *marks, *values]


def entry_face(value: int, size: int) -> Face:
    return (2 * size + value,)


def faces_of(grid: Grid, marked: Container[Cell] | bool) -> list[Face]:
    """In reading order. `marked` says which cells show their candidates."""
    size, handle = grid.size, grid._handle
    clashing = {cell for pair in grid.conflicts() for cell in pair}
    faces: list[Face] = []
    for cell, value in zip(cells_of(size), handle.values(), strict=True):
        if value:
            glyph = value + (size if handle.is_given(cell) else 2 * size)
            faces.append((CLASH, glyph) if cell in clashing else (glyph,))
        elif marked if isinstance(marked, bool) else cell in marked:
            faces.append(tuple(handle.candidates(cell)))
        else:
            faces.append(())
    return faces


def draw_faces(faces: Iterable[Face], glyphs: Sequence[str], size: int) -> str:
    return "".join(
        moved("".join(glyphs[glyph] for glyph in face), corner(cell).real, corner(cell).imag)
        for cell, face in zip(cells_of(size), faces, strict=True)
        if face
    )
