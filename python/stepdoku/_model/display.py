"""How objects show themselves. The drawing code is imported only when they do."""

from __future__ import annotations

import dataclasses
import numbers
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from .._base.errors import ArgumentError

if TYPE_CHECKING:
    from .._base.convert import Candidate, Cell
    from .._drawing.figure import Figure
    from .languages import Language
    from .regions import Unit

Highlight: TypeAlias = "Iterable[Cell | Candidate | Unit] | Mapping[Any, str]"
Theme: TypeAlias = Literal["auto", "light", "dark"]

_WIDEST = 1_000_000


class Svg(str):
    """The text of an SVG file, which a notebook shows as the picture."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Pickles as a plain str, since this class is private."""
        return str, (str(self),)

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        from .._drawing.figure import image_tag

        return image_tag(self, "A Sudoku picture")

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(f"<SVG of {len(self):,} characters>")


class Drawable:
    """An object with a picture."""

    __slots__ = ()

    def svg(
        self,
        *,
        size: float | None = None,
        candidates: bool | None = None,
        labels: bool | None = None,
        highlight: Highlight = (),
        caption: str | None = None,
        theme: Theme = "auto",
        language: Language = "en",
    ) -> str:
        """Returns the picture as the text of an SVG file. A notebook shows it as a picture.

        Args:
            size: The width in pixels.
            candidates: Whether to draw pencil marks. By default a step has them, and so does a
                grid with eliminations.
            labels: Whether to name the rows, columns, irregular regions and extra units. By
                default a step and a trace do.
            highlight: A list of cells, candidates and units, or a dict from those to CSS colours.
            caption: The words below the board, or "" for none.
            theme: "light", "dark", or "auto", which follows the page and prints light.
            language: A code from `languages()` or a catalogue, for the caption, key and labels.
        """
        from .._drawing.pictures import Options, figure_of
        from .._drawing.wording import Wording

        options = Options(candidates, labels, highlight, Wording(language))
        return svg_of(figure_of(self, options), size, caption, theme)

    def _has_picture(self) -> bool:
        return True

    def _repr_svg_(self) -> str | None:
        return str(self.svg()) if self._has_picture() else None

    def _repr_html_(self) -> str | None:
        from .._drawing.notebook import html_of

        return html_of(self) if self._has_picture() else None


def checked_width(size: float | None) -> float | None:
    if size is not None and (isinstance(size, bool) or not isinstance(size, numbers.Real)):
        raise TypeError(f"size must be a width in pixels, not {type(size).__name__}")
    if size is not None and not 1 <= size <= _WIDEST:
        raise ArgumentError(f"size must be a width of 1 to {_WIDEST:,} pixels, not {size}")
    return size


def svg_of(figure: Figure, size: float | None, caption: str | None, theme: Theme) -> Svg:
    if caption is not None:
        if not isinstance(caption, str):
            raise TypeError(f'caption must be text, or "" for none, not {type(caption).__name__}')
        figure = dataclasses.replace(figure, caption=caption)
    return Svg(figure.svg(theme, checked_width(size)))
