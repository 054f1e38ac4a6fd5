"""Data frames, and whatever else has named columns of one length."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .._base.errors import Error, ParseError
from .columns import Columns, choose_columns, record_of
from .fields import with_leading_zeros
from .records import ReadOptions, Record

SAMPLE = 20  # rows that are enough to tell what a column holds


def list_of(column: Any) -> Any:
    """A column of pandas, polars or Arrow as a list. Anything else stays as it is."""
    for method in "to_list", "to_pylist":
        if hasattr(column, method):
            return getattr(column, method)()
    return column


class Table:
    """Named columns of one length. One that is not understood raises when it is asked for rows."""

    def __init__(self, columns: Mapping[Any, Any], options: ReadOptions) -> None:
        self._names, self._values, self._options = list(columns), list(columns.values()), options

    @classmethod
    def of_row(cls, row: Mapping[Any, Any], options: ReadOptions) -> Table:
        return cls({name: [value] for name, value in row.items()}, options)

    @functools.cached_property
    def _columns(self) -> Columns:
        starts = (list_of(column[:SAMPLE]) for column in self._values)
        sample = list(zip(*(with_leading_zeros(s, self._options) for s in starts), strict=True))
        return choose_columns(self._names, sample, self._options)

    def _cells(self) -> Sequence[Any]:
        return with_leading_zeros(list_of(self._values[self._columns.cells[0]]), self._options)

    def records(self) -> Iterator[Record | Error]:
        columns, values = self._columns, list(map(list_of, self._values))
        if len(columns.cells) == 1:
            values[columns.cells[0]] = self._cells()
        for row in zip(*values, strict=True):
            try:
                yield record_of(row, columns, self._options)
            except Error as error:
                yield error
            except TypeError as error:
                yield ParseError(str(error))

    def puzzles(self) -> Any:
        """As a batch takes them: where the cells are all, it needs no record for each."""
        import numpy as np

        columns = self._columns
        if columns.is_plain and len(columns.cells) == 1:
            cells = self._cells()
            if all(isinstance(item, str) for item in cells):
                return cells
        elif columns.is_plain:
            array = np.column_stack([np.asarray(self._values[i]) for i in columns.cells])
            if array.dtype.kind in "iuf" and not (array < 0).any():
                return np.nan_to_num(array, copy=False, posinf=np.inf)
        return list(self.records())


def frame_table(frame: Any, options: ReadOptions) -> Table | None:
    """For a data frame of any library, or NumPy's array with named fields."""
    if names := getattr(getattr(frame, "dtype", None), "names", None):
        return Table({name: frame[name] for name in names}, options)
    if not hasattr(type(frame), "columns"):
        return None
    import narwhals

    if hasattr(frame, "to_pydict") and not hasattr(frame, "to_batches"):  # Arrow's record batch
        return Table(frame.to_pydict(), options)
    frame = narwhals.from_native(frame)
    frame = frame.collect() if isinstance(frame, narwhals.LazyFrame) else frame
    columns = list(frame.iter_columns())
    # With no names to go by, the columns of a square frame of numbers are its cells.
    is_cells = len(columns) in (16, 36, 81, 256) and all(c.dtype.is_numeric() for c in columns)
    return Table({i if is_cells else c.name: c for i, c in enumerate(columns)}, options)
