"""Positions."""

from __future__ import annotations

import contextlib
import itertools
import math
import numbers
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from . import _core
from ._convert import Cell, SymbolsLike, rows_of, symbols_of, text_of, tuple_of
from ._display import Drawable
from ._errors import Error, ParseError
from ._regions import Regions, RegionsLike, regions_of

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from ._step import Step


def _value_of(item: Any, row: int, col: int) -> int:
    if item is None:
        return 0
    is_number = isinstance(item, numbers.Real) and not isinstance(item, bool)
    if is_number and abs(item) != math.inf and item % 1 == 0:
        return int(item)
    raise ParseError(f"item {col + 1} of row {row + 1} is {item!r:.40}, which is not a value")


def _word_of(item: object, row: int, col: int) -> str:
    if isinstance(item, str):
        return item.strip() or "."
    return str(_value_of(item, row, col) or ".")


def _may_be_a_file(text: str) -> bool:
    """Whether it may be JSON, XML or a table, which the core does not read."""
    text = text.lstrip("\ufeff").strip()
    is_table = "\n" in text and any(delimiter in text for delimiter in ",;\t")
    return is_table or text.startswith(("{", "[", "<", "ipuz(", "`", "//"))


def _read(source: Any, regions: _core.Regions | None, symbols: _core.Symbols | None) -> _core.Grid:
    if isinstance(source, Grid):
        grid = source._handle if regions is None else source._handle.with_regions(regions)
        return grid if symbols is None else grid.with_symbols(symbols)
    if type(source) is int or hasattr(type(source), "columns"):
        from ._files.containers import only_grid_in

        return only_grid_in(source, regions, symbols)._handle
    rows = source if isinstance(source, str | bytes) else rows_of(source, "a grid")
    if isinstance(rows, str) and (len(rows) == 81 or not _may_be_a_file(rows)):
        return _core.grid_parse(text_of(rows), regions, symbols)
    if isinstance(rows, str | bytes):
        from ._files import reading

        data = rows.encode(errors="surrogatepass") if isinstance(rows, str) else rows
        return reading.only_grid_in(data, regions, symbols)._handle
    if any(isinstance(item, str) for row in rows for item in row):
        words = ([_word_of(item, r, c) for c, item in enumerate(row)] for r, row in enumerate(rows))
        return _read("\n".join(map(" ".join, words)), regions, symbols)
    values = tuple(
        tuple(item if type(item) is int else _value_of(item, r, c) for c, item in enumerate(row))
        for r, row in enumerate(rows)
    )
    return _core.grid_from_rows(values, regions, symbols)


class Grid(Drawable):
    """A position: givens, entries and eliminations on a layout. It never changes.

    `source` is text, nested lists (0 or None is empty), an array or another grid. `regions`
    default to the squarest boxes. `symbols` says how the values 1, 2, 3... are written, where the
    text leaves doubt. Grids are equal when their regions, values and candidates are.
    """

    __slots__ = ("_handle",)
    _handle: _core.Grid

    def __new__(
        cls,
        source: GridLike,
        *,
        regions: RegionsLike | None = None,
        symbols: SymbolsLike | None = None,
    ) -> Self:
        return cls._wrap(_read(source, regions_of(regions), symbols_of(symbols)))

    @classmethod
    def _wrap(cls, handle: _core.Grid) -> Self:
        self = object.__new__(cls)
        self._handle = handle
        return self

    @classmethod
    def empty(cls, size: int | None = None, *, regions: RegionsLike | None = None) -> Self:
        """A blank grid. The size is that of the regions, or else 9."""
        return cls._wrap(_core.grid_empty(_core.regions_choose(size, regions_of(regions))))

    @property
    def size(self) -> int:
        return self._handle.regions().size()

    @property
    def regions(self) -> Regions:
        return Regions._wrap(self._handle.regions())

    @property
    def symbols(self) -> tuple[str, ...]:
        """How the values 1, 2, 3... are written."""
        return tuple(self._handle.symbols())

    @property
    def is_solved(self) -> bool:
        """Whether the grid is full and free of clashes."""
        return self._handle.is_solved()

    def __getitem__(self, cell: Cell) -> int:
        """The value at `grid[row, col]`, or 0."""
        return self._handle.get(cell)

    __iter__ = None  # or Python would try grid[0], grid[1]...

    def is_given(self, row: int, col: int) -> bool:
        return self._handle.is_given((row, col))

    def candidates(self, row: int, col: int) -> tuple[int, ...]:
        """The values that no peer holds and nobody eliminated; none for a filled cell."""
        return tuple(self._handle.candidates((row, col)))

    def conflicts(self) -> list[tuple[Cell, Cell]]:
        """The pairs of clashing cells, in reading order."""
        return self._handle.conflicts()

    def place(self, row: int, col: int, value: int) -> Self:
        """This grid with an entry, which may clash or replace another entry."""
        return self._wrap(self._handle.place((row, col), value))

    def clear(self, row: int, col: int) -> Self:
        """This grid without an entry. Explicit eliminations stay."""
        return self._wrap(self._handle.clear((row, col)))

    def eliminate(self, row: int, col: int, value: int) -> Self:
        """This grid without a candidate."""
        return self._wrap(self._handle.eliminate((row, col), value))

    def with_candidates(self, row: int, col: int, values: Iterable[int]) -> Self:
        """This grid with all but `values` eliminated from a cell, and those restored."""
        return self._wrap(self._handle.with_candidates((row, col), tuple_of(values, "values")))

    def with_given(self, row: int, col: int, value: int) -> Self:
        """This grid with a given, in place of whatever the cell had. It may clash."""
        return self._wrap(self._handle.with_given((row, col), value))

    def without_given(self, row: int, col: int) -> Self:
        """This grid without a given. Raises MoveError if the cell holds an entry."""
        return self._wrap(self._handle.without_given((row, col)))

    def with_symbols(self, symbols: SymbolsLike | None) -> Self:
        """This grid written in other symbols, or in the default ones for None."""
        return self._wrap(self._handle.with_symbols(symbols_of(symbols)))

    def apply(self, step: Step) -> Self:
        """The position after the step."""
        from ._step import handle_of_step

        return self._wrap(self._handle.apply(handle_of_step(step)))

    def puzzle(self) -> Self:
        """The givens alone."""
        return self._wrap(self._handle.puzzle())

    def line(self) -> str:
        """The values on one line, with "." for empty."""
        return self._handle.line()

    def tolist(self) -> list[list[int]]:
        """The values as rows, with 0 for empty."""
        values, size = self._handle.values(), self.size
        return [list(values[start : start + size]) for start in range(0, size * size, size)]

    def dumps(self) -> str:
        """One line that loses nothing. `Grid` reads it back, in Python or in Lua."""
        return self._handle.dumps()

    def to_text(self, format: str | None = None) -> str:
        """The grid as `write` would put it in a file, less the last line end."""
        from ._files.writing import text_of_grid

        return text_of_grid(self, format).rstrip("\n")

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy as np

        if copy is False:
            raise ValueError("a grid cannot become an array without a copy")
        values = np.frombuffer(self._handle.values(), np.uint8).reshape(self.size, self.size)
        return np.array(values, dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._handle.equals(other._handle)

    def __hash__(self) -> int:
        return self._handle.hash()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.dumps(),)

    def __str__(self) -> str:
        return self._handle.format()

    def __repr__(self) -> str:
        """A call that makes an equal grid in the same symbols: from its values, if they suffice."""
        if not self.is_solved and self != self.puzzle():  # plain values would all be read as givens
            return f"Grid({self.dumps()!r})"
        line, layout, joined = self.line(), self.regions, "".join(self.symbols)
        named = (name for name in Regions.templates() if Regions.template(name) == layout)
        for regions in itertools.chain([None], named):
            for symbols in None, joined if len(joined) == self.size else self.symbols:
                with contextlib.suppress(Error):
                    read = Grid(line, regions=regions, symbols=symbols)
                    if read == self and read.symbols == self.symbols:
                        options = {"regions": regions, "symbols": symbols}.items()
                        given = "".join(f", {key}={value!r}" for key, value in options if value)
                        return f"Grid({line!r}{given})"
        return f"Grid({self.dumps()!r})"


GridLike: TypeAlias = "Grid | str | bytes | Iterable[Any] | ArrayLike"


def grid_of(source: GridLike) -> _core.Grid:
    return _read(source, None, None)


def has_eliminations(grid: Grid) -> bool:
    return grid._handle.has_eliminations()
