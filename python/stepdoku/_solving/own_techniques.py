"""A user's own techniques. The core makes no callbacks, so a job pauses and asks for them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from .. import _core
from .._base.jobs import Reply
from .._model.grid import Grid
from .._model.step import Step

OwnTechnique: TypeAlias = Callable[[Grid], Step | None]


def reply_with(techniques: Sequence[OwnTechnique], job: _core.Job) -> Reply:
    """Tells the job of the techniques, and returns what answers it."""
    if not techniques:
        return None
    _core.add_own_techniques(job, len(techniques))

    def reply(job: _core.Job) -> None:
        technique = techniques[job.count()]
        found = technique(Grid._wrap(job.grid()))
        if found is not None:
            _core.answer(job, _named(found, getattr(technique, "__name__", ""))._handle)

    return reply


def _named(step: object, name: str) -> Step:
    """A step that has no name takes its function's."""
    if not isinstance(step, Step):
        raise TypeError(
            f"the technique {name!r} must return a Step or None, not {type(step).__name__}"
        )
    if step.technique or not name.isidentifier():
        return step
    return Step(
        technique=name,
        premises=step.premises,
        eliminations=step.eliminations,
        placements=step.placements,
        text=step.text,
    )
