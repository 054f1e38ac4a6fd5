"""From data frames, dicts and JSON, however nested, to tables of puzzles."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .. import _core
from .._base.errors import Error, ParseError
from .._model.grid import Grid
from .._model.regions import Regions
from .columns import (
    PUZZLE_NAMES,
    SURE_NAMES,
    Columns,
    cell_columns,
    choose_columns,
    find_column,
    record_of,
)
from .fields import Content, content_of, grid_in, is_missing, plain, with_leading_zeros
from .records import ReadOptions, Record

_SAMPLE = 20  # rows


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
        starts = (list_of(column[:_SAMPLE]) for column in self._values)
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


def _items_of(value: Any) -> Sequence[Any]:
    value = list_of(value)
    if isinstance(value, Mapping):
        return list(value.values())
    return value if isinstance(value, list | tuple) or getattr(value, "ndim", 0) else ()


def _first_content(value: Any, options: ReadOptions) -> tuple[int, Content]:
    """How deep the first grid lies in the value, and what kind it is."""
    content, items = content_of(value, options), _items_of(value)
    if content in (None, "damaged") and len(items) > 0:
        found = [_first_content(item, options) for item in items[:_SAMPLE]]
        for wanted in ("puzzle", "full") if content else ("puzzle", "damaged", "full"):
            if depths := [depth for depth, kind in found if kind == wanted]:
                return min(depths) + 1, wanted
    return 0, content


def _tables_in_mapping(
    members: Mapping[Any, Any], inherited: Mapping[Any, Any], options: ReadOptions
) -> Iterator[Table]:
    if {"columns", "data"} <= members.keys() and not content_of(
        members["data"], options
    ) == "puzzle":
        rows, names = members["data"], members["columns"]  # as pandas splits a frame
        if all(isinstance(row, list) and len(row) == len(names) != len(rows) for row in rows):
            members = dict(zip(map(str, names), zip(*rows, strict=True), strict=False))
    names = list(members)
    sure = find_column(names, SURE_NAMES)
    chosen = [] if sure is None else [names[sure]]
    found = {name: _first_content(members[name], options) for name in chosen}
    if not chosen or found[chosen[0]][1] is None:
        found = {name: _first_content(value, options) for name, value in members.items()}
        kinds = (
            [n for n in names if found[n][1] == kind] for kind in ("puzzle", "damaged", "full")
        )
        chosen = next(filter(None, kinds), [])
        if (named := find_column(chosen, PUZZLE_NAMES)) is not None:
            chosen = [chosen[named]]
        elif cell_columns(names) and not (chosen and found[chosen[0]] == (0, "puzzle")):
            chosen, found = names[:1], {names[0]: (1, "puzzle")}
        elif chosen and all(re.fullmatch(r"\D*\d+", str(name)) for name in names):
            chosen = names  # They are numbered, so each one is meant for a puzzle.
        else:
            chosen += [
                n for n in names if len(chosen) > 1 and found[n][1] == "damaged" and n not in chosen
            ]
            chosen.sort(key=names.index)
    rest = {**inherited, **{name: members[name] for name in names if name not in chosen}}
    items = _items_of(members[chosen[0]]) if len(chosen) == 1 else ()
    depth = found[chosen[0]][0] if len(chosen) == 1 else 0
    if len(chosen) <= 1 and (depth == 0 or len(items) == 0):
        yield Table.of_row({**inherited, **members}, options)
    elif (
        depth == 1
        and not any(isinstance(item, Mapping) for item in items[:_SAMPLE])
        and not (
            isinstance(members[chosen[0]], Mapping)
            and find_column(members[chosen[0]], (*PUZZLE_NAMES, "solution", "rows", "cells"))
            is not None
        )
    ):
        columns = {name: [value] * len(items) for name, value in rest.items()}
        columns |= {n: _items_of(v) for n, v in members.items() if len(_items_of(v)) == len(items)}
        yield Table(columns, options)
    else:
        for name in chosen:
            yield from tables_in(
                members[name], options, rest | ({"title": name} if chosen[1:] else {})
            )


def tables_in(
    value: Any, options: ReadOptions, inherited: Mapping[Any, Any] = {}
) -> Iterator[Table]:
    """Each puzzle has as columns what stands beside it, or beside the lists that it is in."""
    if isinstance(value, Mapping):
        yield from _tables_in_mapping(value, inherited, options)
        return
    value = plain(value)
    if isinstance(value, list) and all(
        isinstance(row, Mapping) and "0" in row and len(row) == len(value) for row in value
    ):
        value = [list(row.values()) for row in value]  # as pandas writes a grid's rows
    if isinstance(value, list) and (
        not value or _first_content(value, options)[0] > 0 or isinstance(value[0], Mapping)
    ):
        for item in value:
            yield from tables_in(item, options, inherited)
    else:
        yield Table.of_row({**inherited, "puzzle": value}, options)


def items_in(container: Any, options: ReadOptions) -> Any:
    """The puzzles of any batch: an array of them, or an iterable of what `record_of_item` takes."""
    tables = [table] if (table := frame_table(container, options)) else None
    if isinstance(container, Mapping) and not content_of(next(iter(container), None), options):
        tables = list(tables_in(container, options))
    if tables is None:
        items = list_of(container)
        is_column = isinstance(items, list | tuple) or getattr(items, "ndim", None) == 1
        return with_leading_zeros(items, options) if is_column else items
    if len(tables) == 1 and not options.columns:
        return tables[0].puzzles()
    return [item for table in tables for item in table.records()]


def record_of_item(item: Any, options: ReadOptions) -> Record:
    """From a grid in any form, a record or a dict. An error that stands for a bad row is raised."""
    if isinstance(item, Mapping):
        item = next(Table.of_row(item, options).records())
    if isinstance(item, Error):
        raise item
    if is_missing(item):
        raise ParseError("it is missing")
    record = item if isinstance(item, Record) else Record(item)
    return Record(Grid(record.grid, regions=options.regions), record.columns, record.line)


def only_grid_in(source: Any, regions: _core.Regions | None, symbols: _core.Symbols | None) -> Grid:
    """From a frame that is one grid's cells, or an integer that is its digits."""
    options = ReadOptions(None, regions and Regions._wrap(regions), symbols)
    if not isinstance(source, int):
        import narwhals

        return grid_in(narwhals.from_native(source, eager_only=True).rows(), regions, options)
    if (text := with_leading_zeros([source], options)[0]) is source:
        raise TypeError("expected a grid as text, rows or an array, not int")
    return grid_in(text, regions, options)
