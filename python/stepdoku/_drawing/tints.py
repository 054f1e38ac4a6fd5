"""Choosing the regions' colours so that neighbours differ."""

from collections import Counter
from collections.abc import Mapping, Sequence

from .._base.convert import Cell
from .style import TINT_COUNT


def choose_tints(regions: Mapping[str, Sequence[Cell]]) -> dict[str, int]:
    """A tint for each region. If there are too few, neighbours still get different ones."""
    if len(regions) <= TINT_COUNT:
        return {name: tint for tint, name in enumerate(sorted(regions))}
    neighbours = _neighbours(regions)
    tints: dict[str, int] = {}
    uses: Counter[int] = Counter()
    for name in _crowded_first(neighbours):
        beside = Counter(tints[other] for other in neighbours[name] if other in tints)
        tints[name] = min((beside[tint], uses[tint], tint) for tint in range(TINT_COUNT))[-1]
        uses[tints[name]] += 1
    return tints


def _neighbours(regions: Mapping[str, Sequence[Cell]]) -> dict[str, set[str]]:
    owner = {cell: name for name, cells in regions.items() for cell in cells}
    neighbours: dict[str, set[str]] = {name: set() for name in regions}
    for (row, col), name in owner.items():
        for cell in (row + 1, col), (row, col + 1):
            if (other := owner.get(cell, name)) != name:
                neighbours[name].add(other)
                neighbours[other].add(name)
    return neighbours


def _crowded_first(neighbours: Mapping[str, set[str]]) -> list[str]:
    """An order in which to colour the regions: the fewer neighbours one has, the later.

    If regions are connected, each then comes after at most five of its neighbours, so a tint is
    always free.
    """
    left = {name: len(others) for name, others in neighbours.items()}
    order = []
    while left:
        order.append(min(left, key=left.__getitem__))
        del left[order[-1]]
        for other in neighbours[order[-1]] & left.keys():
            left[other] -= 1
    return order[::-1]
