"""`convert --canonical` and `--shuffle`: a record changed into an equivalent one, as a whole."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from .._base.convert import symbols_of
from .._base.errors import FormatError
from .._files.columns import cell_columns
from .._files.fields import content_of, grid_in, with_leading_zeros
from .._files.records import ReadOptions, Record
from .._model.grid import Grid, has_eliminations


def _moved_field(value: Any, grid: Grid, move: Callable[[Grid], Grid]) -> Any:
    """A grid of the puzzle's size, such as its solution, moves wherever in a field it stands."""
    options = ReadOptions(regions=grid.regions, symbols=symbols_of(grid.symbols))
    if isinstance(value, list) and any(content_of(item, options) for item in value):
        return [_moved_field(item, grid, move) for item in value]
    words = re.split(rf"([\w.]{{{grid.size**2},}})", value) if isinstance(value, str) else []
    if len(words) > 1 and words[1] != value:
        words[1::2] = (_moved_field(word, grid, move) for word in words[1::2])
        return "".join(words)
    content = content_of(value, options)
    if content in ("map", "mask"):
        raise FormatError(f"its {content} would no longer fit it: leave that out with --no-columns")
    if content not in ("puzzle", "full"):
        return value
    moved = move(grid_in(with_leading_zeros([value], options)[0], options.layout, options))
    if isinstance(value, list):
        return moved.tolist() if isinstance(value[0], list) else list(moved._handle.values())
    return moved.line() if "." in str(value) or grid.size > 9 else moved.line().replace(".", "0")


def moved_record(record: Record, move: Callable[[Grid], Grid]) -> Record:
    """`move` changes any grid of the puzzle's size in the way that it does the puzzle."""
    grid = record.grid
    if has_eliminations(grid):
        raise FormatError("its eliminations would be lost")
    if cell_columns(list(record.columns)) or "version:" in str(record.columns.get("data")):
        raise FormatError(
            "its notes or cells would no longer fit it: leave those out with --no-columns"
        )

    def move_in_symbols(other: Grid) -> Grid:
        moved = move(other)
        return moved if moved.symbols == other.symbols else moved.with_symbols(other.symbols)

    moved = move_in_symbols(grid.puzzle())
    if grid != grid.puzzle():
        for row, values in enumerate(move(grid).tolist()):
            for col, value in enumerate(values):
                moved = moved.place(row, col, value) if value != moved[row, col] else moved
    columns = {name: _moved_field(v, grid, move_in_symbols) for name, v in record.columns.items()}
    return Record(moved, columns, record.line)
