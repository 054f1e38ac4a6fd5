"""A puzzle being played."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self, TypeAlias

from . import _core
from ._convert import Candidate, Cell, text_of, tuple_of
from ._grid import Grid, GridLike, grid_of
from ._jobs import Deadline, finish
from ._regions import Unit, unit_of
from ._step import Step, handle_of_step

NoteMode: TypeAlias = Literal["manual", "tidy", "auto"]


@dataclass(frozen=True)
class Hint:
    """A way to the next digit, or else a mistake to take back.

    `where`, `how` and `text` are its three grades, and each gives more away. `unit` is the one that
    `where` names. `steps` are the eliminations that the digit rests on, and last the step that
    places it. `technique` is the hardest one's id, "mistake" or "reveal". Exactly one of
    `placement` and `mistake` is set.
    """

    where: str
    how: str
    text: str
    technique: str
    unit: Unit
    placement: Candidate | None
    mistake: Cell | None
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return self.text


class Game:
    """A puzzle with a player's entries, notes and history. Unlike the other objects, it changes.

    With `note_mode="tidy"` an entry takes its value from its peers' notes. With "auto" the notes
    also start filled in, and lose what applied hints eliminate. An entry that goes gives back the
    notes that it took. Raises ImproperError unless the givens have exactly one solution.
    """

    __slots__ = ("_handle",)
    _handle: _core.Game

    def __new__(
        cls, puzzle: GridLike, *, note_mode: NoteMode = "manual", timeout: float | None = None
    ) -> Self:
        job = finish(_core.game_start(grid_of(puzzle), note_mode), Deadline(timeout))
        return cls._wrap(_core.game_of(job))

    @classmethod
    def _wrap(cls, handle: _core.Game) -> Self:
        self = object.__new__(cls)
        self._handle = handle
        return self

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        """The game that `dumps` saved, in Python or in Lua. Raises ParseError if it is damaged."""
        return cls._wrap(_core.game_loads(text_of(text)))

    def dumps(self) -> str:
        """The whole game, history included, as one line of ASCII."""
        return self._handle.dumps()

    @property
    def puzzle(self) -> Grid:
        """The givens alone."""
        return Grid._wrap(self._handle.puzzle())

    @property
    def solution(self) -> Grid:
        return Grid._wrap(self._handle.solution())

    @property
    def grid(self) -> Grid:
        """The givens, the entries and what applied hints have eliminated, as they are now."""
        return Grid._wrap(self._handle.grid())

    @property
    def size(self) -> int:
        return self.puzzle.size

    @property
    def is_solved(self) -> bool:
        return self._handle.is_solved()

    @property
    def note_mode(self) -> NoteMode:
        return self._handle.note_mode()

    @property
    def can_undo(self) -> bool:
        return self._handle.can_undo()

    @property
    def can_redo(self) -> bool:
        return self._handle.can_redo()

    def __getitem__(self, cell: Cell) -> int:
        """The value at `game[row, col]`, or 0."""
        return self._handle.get(cell)

    __iter__ = None  # or Python would try game[0], game[1]...

    def is_given(self, row: int, col: int) -> bool:
        return self.puzzle.is_given(row, col)

    def notes(self, row: int, col: int) -> tuple[int, ...]:
        """The player's notes, in order. No check and no hint reads them."""
        return tuple(self._handle.notes((row, col)))

    def conflicts(self) -> list[tuple[Cell, Cell]]:
        """The pairs of clashing cells, in reading order."""
        return self.grid.conflicts()

    def mistakes(self) -> list[Cell]:
        """The cells whose entries differ from the solution, in reading order."""
        return self._handle.mistakes()

    def remaining(self) -> dict[int, int]:
        """How many more of each value the grid needs, whether or not those in it are right."""
        return dict(enumerate(self._handle.remaining(), start=1))

    def place(self, row: int, col: int, value: int) -> None:
        """Writes an entry, which may be wrong, in place of the cell's entry or notes."""
        self._handle.place((row, col), value)

    def clear(self, row: int, col: int) -> None:
        """Erases the cell's entry, which gives back the notes that it took; or else its notes."""
        self._handle.clear((row, col))

    def toggle_note(self, row: int, col: int, value: int) -> None:
        self._handle.toggle_note((row, col), value)

    def set_notes(self, row: int, col: int, values: Iterable[int]) -> None:
        self._handle.set_notes((row, col), tuple_of(values, "values"))

    def fill_notes(self) -> None:
        """Makes each empty cell's notes its candidates, in one move."""
        self._handle.fill_notes()

    def set_note_mode(self, note_mode: NoteMode) -> None:
        """Changes what later moves do to the notes. This is not a move."""
        self._handle.set_note_mode(note_mode)

    def undo(self) -> bool:
        """Takes back a move and all it did to the notes. Returns whether there was one."""
        return self._handle.undo()

    def redo(self) -> bool:
        return self._handle.redo()

    def rewind(self) -> int:
        """Undoes moves until no entry is a mistake, and returns how many."""
        return self._handle.rewind()

    def hint(self, *, timeout: float | None = None) -> Hint | None:
        """A mistake if there is one, or else a way to the next digit. None once it is solved."""
        found = _core.hint_of(finish(self._handle.find_hint(), Deadline(timeout)))
        if found is None:
            return None
        texts, unit, role, move, steps = found
        places = role == _core.PLACEMENT
        return Hint(
            *texts,
            unit=unit_of(self._handle.puzzle().regions(), unit),
            placement=move if places else None,
            mistake=None if places else move[:2],
            steps=tuple(map(Step._wrap, steps)),
        )

    def apply(self, hint: Hint) -> None:
        """Writes the hint's digit and keeps its eliminations, or clears its mistake, in one move.

        Raises MoveError if the hint is another puzzle's, or if its cell or an entry that it rests
        on has changed since.
        """
        if not isinstance(hint, Hint):
            raise TypeError(f"expected a Hint, not {type(hint).__name__}")
        self._handle.apply_hint(tuple(map(handle_of_step, hint.steps)))

    def __eq__(self, other: object) -> bool:
        """Games are equal when their saves are."""
        if not isinstance(other, Game):
            return NotImplemented
        return self.dumps() == other.dumps()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).loads, (self.dumps(),)

    def __str__(self) -> str:
        return str(self.grid)

    def __repr__(self) -> str:
        empty = self._handle.grid().values().count(0)
        return f"<Game {self.size}x{self.size}: empty={empty}, mistakes={len(self.mistakes())}>"
