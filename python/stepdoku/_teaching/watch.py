"""Watching a textbook search, or a student's own."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeAlias

from .. import _core
from .._base.convert import name_of
from .._base.jobs import Deadline, iterate
from .._base.sharing import shareable
from .._model.display import FilePath
from .._model.grid import Grid, GridLike
from .._model.languages import Language
from .events import Event
from .own_search import checked_events
from .standing import Standing

OwnSearch: TypeAlias = Callable[[Grid], Iterable[Event]]


def _with_standing(events: Iterator[Event]) -> Generator[Event, None, None]:
    """Gives each event the moves that stand before it, which its picture shows."""
    standing = Standing()
    for event in events:
        vars(event)["_standing"] = standing
        candidate: Any = event.row, event.col, event.value
        standing = standing.after(event.kind, candidate)
        yield event


class Search(Iterator[Event]):
    """The events of `watch`, with their puzzle, since a grid that is dead at once has no events."""

    def __init__(self, puzzle: Grid, events: Iterator[Event]) -> None:
        self.puzzle, self._events = puzzle, shareable(_with_standing(events))

    def __next__(self) -> Event:
        return next(self._events)

    def save(self, path: FilePath, *, language: Language = "en", **options: Any) -> None:
        """Uses up the events to save a ".gif" or an ".html" player, as `Trace.save` does."""
        from .._widgets.event_animation import EventAnimation
        from .._widgets.movie import save_animation

        save_animation(EventAnimation(self, None, language), path, **options)


def algorithms() -> list[str]:
    """Returns the names of the textbook searches, simplest first."""
    return list(_core.ALGORITHMS)


def _own_events(
    puzzle: Grid, events: Iterable[Event], deadline: Deadline
) -> Generator[Event, None, None]:
    job = _core.follow(puzzle._handle, None)

    def completed(event: Event) -> Event:
        solution = Grid._wrap(job.grid()) if event.kind == "solved" else None
        whole = replace(event, depth=_core.event_of(job)[4], puzzle=puzzle, solution=solution)
        vars(whole)["_source"] = event._source  # for one that was passed on from a textbook search
        return whole

    yield from map(completed, checked_events(job, events, deadline))


def watch(
    grid: GridLike, algorithm: str | OwnSearch = "backtracking", *, timeout: float | None = None
) -> Search:
    """Returns an iterator with an `Event` for each thing that a search does.

    `algorithm` is a name from `algorithms()`. The last event is "solved", at the first solution.
    If the grid has no solution, the events end without it. The iterator's `save(path)` writes the
    whole search as a ".gif" or an ".html" player, with the options of `Trace.save`.

    `algorithm` may also be your own function, which takes a `Grid` and yields events. Each is
    checked, and gets its `depth` and `puzzle`.

    Raises:
        MoveError: An event of your own is false. The message numbers it from 0, and says why.
    """
    puzzle = Grid(grid)
    if callable(algorithm):
        return Search(puzzle, _own_events(puzzle, algorithm(puzzle), Deadline(timeout)))
    size = puzzle.size

    def event_of(job: _core.Job) -> Event:
        kind, row, col, value, depth, cause, text, wording = _core.event_of(job)
        if kind == "solved":
            solution = Grid._wrap(job.grid())
            event = Event(kind, depth=depth, text=text, puzzle=puzzle, solution=solution)
        else:
            cell = None if cause < 0 else divmod(cause, size)
            event = Event(kind, row, col, value, depth=depth, cause=cell, text=text, puzzle=puzzle)
        object.__setattr__(event, "_source", (row, col, value, cause, *wording))
        return event

    job = _core.watch(puzzle._handle, name_of(algorithm, "algorithm"))
    return Search(puzzle, iterate(job, Deadline(timeout), event_of))
