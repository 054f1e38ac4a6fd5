"""Layouts."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from .. import _core
from .._base.convert import Cell, Copier, Seed, rows_of, seed_of, text_of
from .._base.errors import RegionError
from .._base.jobs import Deadline, finish
from .display import Drawable


@dataclass(frozen=True)
class Unit:
    """A set of cells that must hold each value once.

    Attributes:
        kind: "row", "column", "region" or "extra".
        index: Its number among the units of that kind.
        cells: A tuple of its cells.
    """

    kind: str  # "row", "column", "region" or "extra"
    index: int
    cells: tuple[Cell, ...]


def unit_of(regions: _core.Regions, number: int) -> Unit:
    kind, index, cells = regions.unit(number)
    return Unit(kind, index, tuple(cells))


class Regions(Drawable):
    """A grid's layout: its rows, columns, regions and any extra units.

    Args:
        labels: One label for each cell, as text or as rows. Cells with the same label form a
            region, which need not be connected. Regions are numbered in order of appearance.

    Raises:
        RegionError: The labels do not divide a square grid into regions of the right size.
    """

    __slots__ = ("_handle", "_units")
    _handle: _core.Regions
    _units: tuple[Unit, ...]

    def __new__(cls, labels: RegionsLike) -> Self:
        if isinstance(labels, Regions):
            return cls._wrap(labels._handle)
        rows = rows_of(labels, "region labels", RegionError)
        if isinstance(rows, str):
            return cls._wrap(_core.regions_parse(text_of(rows)))
        texts = tuple(tuple(text_of(str(label)) for label in row) for row in rows)
        return cls._wrap(_core.regions_from_rows(texts))

    @classmethod
    def _wrap(cls, handle: _core.Regions) -> Self:
        self = object.__new__(cls)
        self._handle = handle
        self._units = ()
        return self

    @classmethod
    def boxes(cls, height: int, width: int) -> Self:
        """Returns the layout whose boxes have `height` rows and `width` columns."""
        return cls._wrap(_core.regions_boxes(height, width))

    @classmethod
    def latin(cls, size: int) -> Self:
        """Returns the layout of a Latin square, which has only rows and columns."""
        return cls._wrap(_core.regions_latin(size))

    @classmethod
    def jigsaw(cls, size: int, *, seed: Seed = None, timeout: float | None = None) -> Self:
        """Returns a random layout of connected regions that has a solution.

        The same `seed` gives the same layout. Above 30x30 the regions keep to straight bands,
        because the search could not fill the grid otherwise.
        """
        job = finish(_core.jigsaw(size, seed_of(seed)), Deadline(timeout))
        return cls._wrap(job.grid().regions())

    @classmethod
    def template(cls, name: str) -> Self:
        """Returns the ready-made layout with this name, such as "6x6" or "windoku"."""
        return cls._wrap(_core.regions_template(text_of(name)))

    @staticmethod
    def templates() -> list[str]:
        """Returns the names of the ready-made layouts."""
        return list(_core.TEMPLATES)

    def with_units(self, units: Iterable[Iterable[Cell]]) -> Self:
        """Returns the layout with extra units. Each is a list of as many cells as the size."""
        copy = Copier("extra units", RegionError)
        try:
            cells = tuple(tuple(tuple(copy(cell)) for cell in copy(unit)) for unit in copy(units))
        except TypeError as error:
            raise TypeError("expected a list of units, each a list of (row, col)") from error
        return self._wrap(self._handle.with_units(cells))

    @property
    def size(self) -> int:
        """The number of rows, which is also the number of columns and of values."""
        return self._handle.size()

    @property
    def units(self) -> tuple[Unit, ...]:
        """A tuple of every `Unit`: the rows, the columns, the regions, then the extra units."""
        if not self._units:
            numbers = range(self._handle.unit_count())
            self._units = tuple(unit_of(self._handle, number) for number in numbers)
        return self._units

    def region_of(self, row: int, col: int) -> int | None:
        """Returns the index of the cell's region, or None in a Latin square."""
        return self._handle.region_of((row, col))

    def peers(self, row: int, col: int) -> tuple[Cell, ...]:
        """Returns the other cells that share a unit with this one, in reading order."""
        return tuple(self._handle.peers((row, col)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Regions):
            return NotImplemented
        return self._handle.equals(other._handle)

    def __hash__(self) -> int:
        return self._handle.hash()

    def __reduce__(self) -> tuple[Any, ...]:
        """As the public calls that build it."""
        indexes = range(self.size)
        labels = [[self.region_of(row, col) for col in indexes] for row in indexes]
        make: Any
        make, argument = (Regions.latin, self.size) if labels[0][0] is None else (Regions, labels)
        if extras := [unit.cells for unit in self.units if unit.kind == "extra"]:
            return operator.methodcaller("with_units", extras), (make(argument),)
        return make, (argument,)

    def __str__(self) -> str:
        return self._handle.format()

    def __repr__(self) -> str:
        return f"<Regions: {self._handle.summary()}>"


RegionsLike: TypeAlias = Regions | str | Iterable[Any]


def regions_of(regions: RegionsLike | None) -> _core.Regions | None:
    """From a layout, a template's name, or labels."""
    if isinstance(regions, str):
        return _core.regions_from_text(text_of(regions))
    if regions is None:
        return None
    return (regions if isinstance(regions, Regions) else Regions(regions))._handle
