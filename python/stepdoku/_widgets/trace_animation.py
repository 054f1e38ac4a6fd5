"""A trace's steps as frames."""

from collections.abc import Iterator

from .._drawing.cells import contents_of
from .._drawing.notebook import html_of
from .._drawing.overlay import marked_cells, step_overlay
from .._drawing.pictures import differences
from .._drawing.wording import summary_of
from .._solving.trace import Trace
from .animation import Animation, Branch, Frame, guess_label


class TraceAnimation(Animation):
    noun = "Step"

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace.puzzle, len(trace), _branches_of(trace))
        self.trace = trace

    def frames(self, span: range) -> Iterator[Frame]:
        for index in span:
            grid = self.trace.grid_at(index)
            if index < self.last:
                step = self.trace[index]
                contents = contents_of(grid, marked_cells(step, grid.size, everywhere=True))
                yield Frame(step.text, contents, step_overlay(step, grid))
            else:
                yield Frame(
                    summary_of(self.trace), contents_of(grid, True), differences(self.trace)
                )

    def snapshot(self) -> str:
        return html_of(self.trace)


def _branches_of(trace: Trace) -> list[Branch]:
    branches: list[Branch] = []
    open_guesses: list[Branch] = []
    for index, step in enumerate(trace if trace.guesses else ()):
        if step.technique == "guess":
            label = ", ".join(guess_label(trace.puzzle, *placed) for placed in step.placements)
            open_guesses.append(Branch(label, len(open_guesses), index))
            branches.append(open_guesses[-1])
        elif step.technique == "backtrack" and open_guesses:
            open_guesses.pop().end = index
    return branches
