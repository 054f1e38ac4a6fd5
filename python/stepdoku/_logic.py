"""Finding, explaining and checking deductions.

`techniques` and `without` each take a name or a list of names. A name is a preset ("smart",
"classic", "se" or "all"), or an id, family or letter from `techniques()`. `techniques` also
takes functions of your own, from a Grid to a Step or None, which are tried after the others.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from . import _core
from ._convert import Seed, limit_of, name_of, seed_of
from ._grid import GridLike, grid_of
from ._jobs import Deadline, advance, finish, iterate
from ._own import OwnTechnique, reply_with
from ._step import Step, handle_of_step
from ._trace import Trace

Names: TypeAlias = str | Iterable[str]
Techniques: TypeAlias = str | OwnTechnique | Iterable[str | OwnTechnique]


@dataclass(frozen=True)
class Technique:
    """A row of the table of techniques. `rating` is that of its easiest steps."""

    id: str
    name: str
    family: str
    letter: str | None
    description: str
    rating: float


def techniques() -> list[Technique]:
    """The techniques in teaching order, simplest first."""
    return [Technique(*row) for row in _core.TECHNIQUES]


def names_in(names: Any, option: str) -> tuple[str, ...]:
    listed = tuple(names) if _is_list(names) else (names,)
    for name in listed:
        if not isinstance(name, str):
            raise TypeError(f"{option} takes names such as 'x_wing', not {type(name).__name__}")
    return listed


def _is_list(names: object) -> bool:
    return isinstance(names, Iterable) and not isinstance(names, str)


def _split(techniques: Any) -> tuple[tuple[str, ...], list[OwnTechnique]]:
    if isinstance(techniques, str):
        return (techniques,), []
    items = list(techniques) if _is_list(techniques) else [techniques]
    names = names_in([item for item in items if not callable(item)], "techniques")
    return names, [item for item in items if callable(item)]


def _step_of(job: _core.Job) -> Step | None:
    found = job.step()
    return None if found is None else Step._wrap(found)


def step(
    grid: GridLike,
    *,
    techniques: Techniques = "all",
    without: Names = (),
    timeout: float | None = None,
) -> Step | None:
    """The simplest deduction, or None when the grid is solved or logic is stuck.

    It never guesses. Raises ConflictError for a clash, or a cell or value with no place left.
    """
    names, own = _split(techniques)
    job = _core.steps(grid_of(grid), (names, names_in(without, "without")))
    return _step_of(finish(job, Deadline(timeout), reply_with(own, job)))


def steps(
    grid: GridLike,
    *,
    techniques: Techniques = "all",
    without: Names = (),
    timeout: float | None = None,
) -> Iterator[Step]:
    """Every deduction available now, simplest first, found when asked for."""
    names, own = _split(techniques)
    job = _core.steps(grid_of(grid), (names, names_in(without, "without")))
    return filter(None, iterate(job, Deadline(timeout), _step_of, reply_with(own, job)))


def explain(
    grid: GridLike,
    *,
    techniques: Techniques = "all",
    without: Names = (),
    guess: bool = True,
    order: str = "ascending",
    verify: bool = True,
    max_guesses: int | None = None,
    seed: Seed = None,
    timeout: float | None = None,
) -> Trace:
    """Solves the grid step by step, as a person would.

    When logic is stuck it guesses in a cell with fewest candidates, trying its values in `order`:
    "ascending", "descending" or "random" (from `seed`). With `guess=False` it stops there with the
    status "stuck". When `max_guesses` or the timeout runs out, the status is "limit".
    """
    names, own = _split(techniques)
    chosen, limit = (names, names_in(without, "without")), limit_of(max_guesses, "max_guesses")
    job = _core.explain(
        grid_of(grid), chosen, guess, verify, name_of(order, "order"), limit, seed_of(seed)
    )
    advance(job, Deadline(timeout), reply_with(own, job))
    return Trace._wrap(job.trace())


def hint(grid: GridLike, *, timeout: float | None = None) -> Step | None:
    """A player's next step: a "mistake" if there is one, and otherwise `step(grid)`.

    Raises ImproperError unless the givens have exactly one solution.
    """
    return _step_of(finish(_core.hint(grid_of(grid)), Deadline(timeout)))


def check(grid: GridLike, step: Step) -> bool:
    """Whether the step's premises are true of the grid, and its conclusions follow from them.

    Raises LimitError if the proof is too large to decide.
    """
    return handle_of_step(step).holds_in(grid_of(grid))
