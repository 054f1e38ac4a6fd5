"""A search's events as frames. They may come from a user's own search, so each is checked."""

from __future__ import annotations

import itertools
import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .._base.convert import Candidate, Cell
from .._base.errors import ArgumentError, ConflictError
from .._drawing.cells import CellContent, contents_of, entry_content
from .._drawing.events import event_overlay
from .._drawing.markup import counted
from .._drawing.notebook import figure_html
from .._drawing.overlay import Overlay
from .._drawing.pictures import contents_figure
from .._model.grid import Grid
from .._solving.logic import step
from .._teaching.watch import Event, Search
from .animation import Animation, Branch, Frame, guess_label

MOST_EVENTS = 50_000

_PLAIN_TEXTS = {"try": "Try {} in {}.", "prune": "Prune {} from {}.", "undo": "Undo {} in {}."}


class _Move(NamedTuple):
    kind: str
    candidate: Candidate
    cause: Cell | None
    text: str


class EventAnimation(Animation):
    noun = "Event"

    def __init__(self, events: Iterable[Event], puzzle: Grid | None) -> None:
        taken = _up_to_solved(itertools.islice(events, MOST_EVENTS + 1))
        if puzzle is None and isinstance(events, Search):
            puzzle = events.puzzle
        elif puzzle is None and taken:
            puzzle = taken[0].puzzle
        if puzzle is None:
            error = "these events do not say" if taken else "there are no events to say"
            raise ArgumentError(f"{error} which puzzle they are about: pass grid=")
        claim = taken.pop() if taken and taken[-1].kind == "solved" else None
        self._moves, self._end = _checked_moves(taken[:MOST_EVENTS], puzzle)
        if len(taken) > MOST_EVENTS:
            self._ending = f"The search goes on, but the player stops at {MOST_EVENTS:,} events."
        else:
            self._ending = _ending(self._end, claim, is_whole_search=isinstance(events, Search))
        self._prunes = any(move.kind == "prune" for move in self._moves)
        super().__init__(puzzle, len(self._moves), _branches_of(self._moves, puzzle))

    def frames(self, span: range) -> Iterator[Frame]:
        board = _Replay(self.puzzle, marked=self._prunes)
        for move in self._moves[: span.start]:
            board.make(move)
        for move in self._moves[span.start : span.stop]:
            overlay = event_overlay(
                move.kind, move.candidate, move.cause, board.filled, self.puzzle
            )
            yield Frame(move.text, list(board.contents), overlay)
            board.make(move)
        if self.last in span:
            # The filled cells come from the real position, which marks any that clash.
            ends = zip(contents_of(self._end, False), board.contents, strict=True)
            contents = [filled or marks for filled, marks in ends]
            yield Frame(self._ending, contents, Overlay())

    def snapshot(self) -> str:
        [end] = self.frames(range(self.last, self.last + 1))
        caption = f"{counted(self.last, 'event')}. {end.text}"
        return figure_html(contents_figure(self.puzzle, end.contents, caption))


class _Replay:
    """What the cells show as the moves are made."""

    def __init__(self, puzzle: Grid, *, marked: bool) -> None:
        self._size = puzzle.size
        self.contents = contents_of(puzzle, marked)
        self.filled = {divmod(i, self._size) for i, v in enumerate(puzzle._handle.values()) if v}
        # For each open try, the contents that it and its prunes replaced.
        self._earlier: list[list[tuple[int, CellContent]]] = [[]]

    def make(self, move: _Move) -> None:
        row, col, value = move.candidate
        slot = row * self._size + col
        if move.kind == "undo":
            self.filled.remove((row, col))
            for changed, content in reversed(self._earlier.pop()):
                self.contents[changed] = content
        elif move.kind == "try":
            self.filled.add((row, col))
            self._earlier.append([(slot, self.contents[slot])])
            self.contents[slot] = entry_content(value, self._size)
        else:
            self._earlier[-1].append((slot, self.contents[slot]))
            self.contents[slot] = tuple(mark for mark in self.contents[slot] if mark != value)


def _up_to_solved(events: Iterable[Event]) -> list[Event]:
    taken = []
    for index, event in enumerate(events):
        if not isinstance(event, Event):
            raise TypeError(f"item {index} is a {type(event).__name__}, not an Event")
        taken.append(event)
        if event.kind == "solved":
            break
    return taken


def _checked_moves(events: Sequence[Event], puzzle: Grid) -> tuple[list[_Move], Grid]:
    """The moves, and the position that they leave."""
    moves, size, symbols = [], puzzle.size, puzzle.symbols
    open_tries: dict[Cell, int] = {}
    for index, event in enumerate(events):
        try:
            row, col, value = candidate = _candidate_of(event, size)
            if event.kind == "undo" and (
                not open_tries or open_tries.popitem() != ((row, col), value)
            ):
                raise ValueError("undoes what is not the latest try that stands")
            if event.kind == "try" and (puzzle[row, col] or (row, col) in open_tries):
                raise ValueError("tries a cell that is filled")
        except ValueError as error:
            raise ArgumentError(f"event {index} {error}: {event!r:.200}") from None
        if event.kind == "try":
            open_tries[row, col] = value
        plain = _PLAIN_TEXTS[event.kind].format(symbols[value - 1], f"r{row + 1}c{col + 1}")
        cause = None if event.cause is None else (event.cause[0], event.cause[1])
        moves.append(_Move(event.kind, candidate, cause, str(event.text or plain)))
    for cell, value in open_tries.items():
        puzzle = puzzle.place(*cell, value)
    return moves, puzzle


def _ending(end: Grid, claim: Event | None, *, is_whole_search: bool) -> str:
    """What the last frame says. A "solved" event is believed only if the position bears it out."""
    if end.is_solved:
        return str(claim.text) if claim and claim.text else "Solved."
    problems = []
    try:
        step(end, techniques=[])  # which refuses a clash or a dead end, and says where it is
    except ConflictError as error:
        problems.append(str(error))
    if empty := sum(row.count(0) for row in end.tolist()):
        problems.append(f"{counted(empty, 'cell is', 'cells are')} empty")
    if claim:
        opening = "The search claims a solution, but"
    elif is_whole_search:
        opening = "The search ends with no solution:"
    else:  # these may be only the first events of a search that goes on to succeed
        opening = "The events end here:"
    return f"{opening} {', and '.join(problems)}."


def _candidate_of(event: Event, size: int) -> Candidate:
    if event.kind not in _PLAIN_TEXTS:
        raise ValueError('is not a "try", "prune", "undo" or "solved"')
    try:
        numbers: list[Any] = [event.row, event.col, event.value, *(event.cause or (0, 0))]
        row, col, value, cause_row, cause_col = map(operator.index, numbers)
    except (TypeError, ValueError):
        raise ValueError("needs integers for its row, col, value and cause") from None
    if not all(0 <= number < size for number in (row, col, value - 1, cause_row, cause_col)):
        raise ValueError(f"is outside a {size}x{size} grid")
    return row, col, value


def _branches_of(moves: Sequence[_Move], puzzle: Grid) -> list[Branch]:
    """The tries for the tree of guesses: those at a point where several values were tried.

    With every try, the tree would be as deep as the grid has empty cells.
    """
    parents: dict[int, int | None] = {}
    ends: dict[int | None, int] = {}
    open_tries: list[int | None] = [None]
    for index, move in enumerate(moves):
        if move.kind == "try":
            parents[index] = open_tries[-1]
            open_tries.append(index)
        elif move.kind == "undo":
            ends[open_tries.pop()] = index
    children = Counter(parents.values())
    depths: dict[int | None, int] = {None: 0}  # the depth of each try's children
    branches = []
    for index, parent in parents.items():
        depths[index] = depths[parent] + (children[parent] > 1)
        if children[parent] > 1:
            label = guess_label(puzzle, *moves[index].candidate)
            branches.append(Branch(label, depths[parent], index, ends.get(index)))
    return branches
