"""The tags that name regions and extra units on a board, as the steps' sentences do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .._base.convert import Cell
from .geometry import CELL, Point, corner
from .markup import centred_text, element, text_width

_HEIGHT = 14
_LETTERING = 13


class Tag(NamedTuple):
    name: str
    cells: Sequence[Cell]
    look: str = "region-tag"


def draw_tags(tags: Iterable[Tag]) -> Iterator[str]:
    """Each lies on a line between two rows, where it hides no value and no pencil mark."""
    taken: list[Point] = []
    for name, cells, look in tags:
        places = _places_within(cells)
        if not places:
            # No cell lies over another, so the tag goes on an edge, and says which side it means.
            places = [corner(cell) + CELL / 2 for cell in cells[1:] or cells]
            name += " ↓" if look == "region-tag" else ""
        at = next((at for at in places if all(abs(at - t) >= CELL for t in taken)), places[0])
        taken.append(at)
        width = min(_LETTERING * text_width(name) + 4, 1.25 * CELL)
        x, y = at.real - width / 2, at.imag - _HEIGHT / 2
        yield element("rect", "tag", x=x, y=y, width=width, height=_HEIGHT, rx=4)
        yield centred_text(name, look, at.real, at.imag - 0.7, _LETTERING, width - 4)


def _places_within(cells: Sequence[Cell]) -> list[Point]:
    """Best first: amid four of the cells, and then between two."""
    inside = set(cells)
    over = [(row, col) for row, col in cells if (row + 1, col) in inside]
    amid = [(row, col) for row, col in over if (row, col + 1) in over]
    return [
        *(corner(cell) + (1 + 1j) * CELL for cell in amid),
        *(corner(cell) + (0.5 + 1j) * CELL for cell in over),
    ]
