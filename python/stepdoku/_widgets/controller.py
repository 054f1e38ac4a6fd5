"""What the editor's buttons and keys do. Each public method of `Desk` is one action."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Protocol

from .._base.errors import Error
from .._drawing.wording import summary_of
from .._generating.generate import examples, generate
from .._model.grid import Grid
from .._model.regions import Regions
from .._model.step import Step
from .._solving.logic import explain, hint, step
from .._solving.trace import Trace
from .menus import templates_of
from .pasting import with_pasted_cells, with_pasted_labels
from .state import Draft, own_symbols


class Settings(Protocol):
    techniques: Any
    guess: Any
    order: Any
    max_guesses: Any
    verify: Any
    timeout: Any


class Desk:
    """A draft, its history, and what the last action had to say about it."""

    def __init__(self, grid: Grid, settings: Settings) -> None:
        self.draft = Draft.of(grid)
        self.history: list[Draft] = []
        self.trace: Trace | None = None
        self.report: Step | Error | str = ""
        self._settings = settings

    def load(self, grid: Grid) -> None:
        self._change(Draft.of(grid))

    def example(self, name: str) -> None:
        self.load(examples()[name])

    def resize(self, size: int) -> None:
        self._change(self.draft.with_layout(next(iter(templates_of(size).values()))))

    def template(self, name: str) -> None:
        if layout := templates_of(self.draft.size).get(name):
            self._change(self.draft.with_layout(layout))

    def write(self, target: str, cell: int, text: str) -> None:
        """`target` is "clues", "entries" or "regions", and `cell` counts in reading order."""
        if target == "regions":
            self._change(self.draft.with_labels({cell: text}))
        else:
            self._change(self.draft.with_words({cell: text}, as_clues=target == "clues"))

    def paste(self, target: str, cell: int, text: str) -> None:
        if target == "regions":
            self._change(with_pasted_labels(self.draft, text, cell))
        else:
            draft, remark = with_pasted_cells(self.draft, text, cell, as_clues=target == "clues")
            self._change(draft)
            self.report = "" if draft.fault() else remark

    def spread(self, source: int, cell: int) -> None:
        self.write("regions", cell, self.draft.labels[source])

    def clear(self, target: str) -> None:
        draft, grid = self.draft, self.draft.grid
        if target == "regions":
            self._change(draft.with_layout(Regions.latin(grid.size).with_units(draft.extras())))
        elif target == "entries":
            self._change(Draft(grid.puzzle(), draft.labels))
        else:
            self._change(Draft(Grid.empty(regions=grid.regions), draft.labels))

    def undo(self) -> None:
        if self.history:
            self.draft, self.trace, self.report = self.history.pop(), None, ""

    def generate(self, difficulty: str = "any") -> None:
        puzzle = generate(
            regions=self.draft.layout(),
            symbols=own_symbols(self.draft.grid),
            difficulty=None if difficulty == "any" else difficulty,
            symmetry="rotational",
            timeout=self._settings.timeout,
        )
        self._change(Draft(puzzle, self.draft.labels))

    def solve(self) -> None:
        settings = self._settings
        self.trace = explain(
            self._sound_grid(),
            techniques=settings.techniques,
            guess=settings.guess,
            order=settings.order,
            verify=settings.verify,
            max_guesses=settings.max_guesses,
            timeout=settings.timeout,
        )
        self.report = summary_of(self.trace)

    def step(self) -> None:
        found = self._next_step()
        if isinstance(found, Step):
            self._change(replace(self.draft, grid=self.draft.grid.apply(found)))
        self.report = found

    def hint(self) -> None:
        grid, found = self.draft.grid, None
        # Only a player's own moves can be mistakes, and a clash among them is one.
        if grid != grid.puzzle() and not self.draft.strays:
            self.draft.layout()
            found = hint(grid, timeout=self._settings.timeout)
        self.report = found if found and found.technique == "mistake" else self._next_step()

    def _next_step(self) -> Step | str:
        grid, settings = self._sound_grid(), self._settings
        if grid.is_solved:
            return "The grid is solved."
        found = step(grid, techniques=settings.techniques, timeout=settings.timeout)
        return found or "The chosen techniques find nothing more. Solve can guess."

    def _sound_grid(self) -> Grid:
        if fault := self.draft.fault():
            raise fault
        return self.draft.grid

    def _change(self, draft: Draft) -> None:
        self.report = ""
        if draft != self.draft or draft.grid.dumps() != self.draft.grid.dumps():
            self.history.append(self.draft)
            self.draft, self.trace = draft, None
