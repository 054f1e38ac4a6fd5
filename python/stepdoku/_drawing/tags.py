"""The tags that name regions and extra units on a board, as the steps' sentences do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .._base.convert import Cell
from .geometry import CELL, Point, corner
from .markup import centred_text, element, text_width

_HEIGHT = 14
_FONT_SIZE = 13


class Tag(NamedTuple):
    name: str
    cells: Sequence[Cell]
    css_class: str = "region-tag"


def draw_tags(tags: Iterable[Tag]) -> Iterator[str]:
    """Draws each tag on a line between two rows, where it hides no value or pencil mark."""
    taken: list[Point] = []
    for name, cells, css_class in tags:
        places = _places_within(cells)
        if not places:
            # The unit has no line between rows inside it, so the tag goes on a cell's top edge. An
            # arrow then shows that it means the region below.
            places = [corner(cell) + CELL / 2 for cell in cells[1:] or cells]
            name += " ↓" if css_class == "region-tag" else ""
        at = next((at for at in places if all(abs(at - t) >= CELL for t in taken)), places[0])
        taken.append(at)
        width = min(_FONT_SIZE * text_width(name) + 4, 1.25 * CELL)
        x, y = at.real - width / 2, at.imag - _HEIGHT / 2
        yield element("rect", "tag", x=x, y=y, width=width, height=_HEIGHT, rx=4)
        yield centred_text(name, css_class, at.real, at.imag - 0.7, _FONT_SIZE, width - 4)


def _places_within(cells: Sequence[Cell]) -> list[Point]:
    """Places for a tag: first corners shared by four of the cells, then lines between two."""
    inside = set(cells)
    over = [(row, col) for row, col in cells if (row + 1, col) in inside]
    amid = [(row, col) for row, col in over if (row, col + 1) in over]
    return [
        *(corner(cell) + (1 + 1j) * CELL for cell in amid),
        *(corner(cell) + (0.5 + 1j) * CELL for cell in over),
    ]
