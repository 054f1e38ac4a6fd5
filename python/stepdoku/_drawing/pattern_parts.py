"""The parts of a pattern that a step's messages name: its sets, its fins and its pivot.

Each has a line of its own as well as a colour, and each set has a letter.
"""

import string
from collections.abc import Iterator, Sequence
from typing import cast

from .._base.convert import Cell
from .._model.step import Step
from .geometry import CELL, Point, loops, outline
from .markup import centred_text, element

# A longer chain of sets uses these styles again, though each set still has its own letter.
SET_ROLES = ("set-a", "set-b", "set-c", "set-d", "set-e")
_SET_MESSAGES = ("als_xz_sets", "chain_suppose_set", "chain_then_set", "death_blossom_petal")
_INSETS = (3, 5.5)  # Sets may overlap, so neighbours in the list run at different distances.
_TAG_SIDE = 16


def draw_pattern_parts(step: Step) -> tuple[str, str, set[str]]:
    """The markup to go under the board and over it, and the roles for the key."""
    sets = list(dict.fromkeys(_sets(step)))
    parts = [
        (SET_ROLES[index % len(SET_ROLES)], cells, _INSETS[index % len(_INSETS)])
        for index, cells in enumerate(sets)
    ]
    for message in step.messages[:1]:
        if "fins" in message.args:
            parts.append(("fin", cast("tuple[Cell, ...]", message.args["fins"]), 4.5))
        if "pivot" in message.args:
            parts.append(("pivot", (cast("Cell", message.args["pivot"]),), 3))
    areas = (element("path", f"{role}-area", d=outline(cells)) for role, cells, _ in parts)
    edges = (element("path", f"{role}-edge", d=outline(cells, by)) for role, cells, by in parts)
    return "".join([*areas, *edges]), "".join(_letters(sets)), {role for role, *_ in parts}


def _sets(step: Step) -> Iterator[tuple[Cell, ...]]:
    for message in step.messages:
        for name in ("set", "other_set") if message.id in _SET_MESSAGES else ():
            if name in message.args:
                yield cast("tuple[Cell, ...]", message.args[name])


def _letters(sets: Sequence[Sequence[Cell]]) -> Iterator[str]:
    """Puts a set's letter on a corner of each of its pieces, where it hides no pencil mark."""
    taken: set[Point] = set()
    for index, (cells, letter) in enumerate(zip(sets, string.ascii_uppercase, strict=False)):
        css_class = f"{SET_ROLES[index % len(SET_ROLES)]}-tag"
        for loop in loops(cells):
            corners = sorted((at * CELL for at, _ in loop), key=lambda at: (at.imag, at.real))
            at = next((at for at in corners if at not in taken), corners[0])
            taken.add(at)
            x, y = at.real - _TAG_SIDE / 2, at.imag - _TAG_SIDE / 2
            yield element("rect", css_class, x=x, y=y, width=_TAG_SIDE, height=_TAG_SIDE, rx=3)
            yield centred_text(letter, "set-letter", at.real, at.imag, 13, 13)
