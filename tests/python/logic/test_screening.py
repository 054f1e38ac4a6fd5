"""Chains are sought only where screening says so. A naive search must find no more victims."""

import itertools

import pytest

import stepdoku as sd


def constraints_of(grid):
    """Each is a set of candidates of which exactly one is true."""
    cells = list(itertools.product(range(grid.size), repeat=2))
    candidates = {(r, c, v) for r, c in cells if not grid[r, c] for v in grid.candidates(r, c)}
    groups = [[(r, c, v) for v in range(1, grid.size + 1)] for r, c in cells]
    for unit, value in itertools.product(grid.regions.units, range(1, grid.size + 1)):
        groups.append([(r, c, value) for r, c in unit.cells])
    return [members for group in groups if (members := candidates.intersection(group))]


def turned_off_by_each(constraints):
    """For each candidate, all that it turns off by way of the links that the grid has now."""
    rivals, partners = {}, {}
    for members in constraints:
        for one, other in itertools.permutations(members, 2):
            rivals.setdefault(one, set()).add(other)
            if len(members) == 2:
                partners.setdefault(one, set()).add(other)
    offs = {}
    for start in rivals:
        off, fresh = set(), rivals[start]
        while fresh:
            off |= fresh
            on = {partner for each in fresh for partner in partners.get(each, ())}
            fresh = {rival for each in on for rival in rivals[each]} - off
        offs[start] = off
    return offs


def victims(grid, techniques):
    return {each for step in sd.steps(grid, techniques=techniques) for each in step.eliminations}


# A 16x16 grid has more candidates than are screened at once.
LAYOUTS = pytest.mark.parametrize(
    "request_", [{}, {"regions": "diagonal"}, {"regions": "jigsaw_9x9"}, {"size": 16}], ids=str
)


@LAYOUTS
@pytest.mark.parametrize("seed", range(3))
def test_chains_refute_each_candidate_that_turns_itself_off(request_, seed):
    puzzle = sd.generate(requires="aic", seed=seed, **request_)
    grid = next(s.grid for s in sd.explain(puzzle, path="plain") if s.technique == "aic")
    offs = turned_off_by_each(constraints_of(grid))
    assert victims(grid, "aic") == {start for start, off in offs.items() if start in off} != set()


@LAYOUTS
@pytest.mark.parametrize("seed", range(3))
def test_forcing_chains_remove_all_that_every_case_turns_off(request_, seed):
    puzzle = sd.generate(requires="cell_forcing_chain", seed=seed, **request_)
    grids = [s.grid for s in sd.explain(puzzle, path="plain") if "forcing" in s.technique]
    assert grids
    for grid in grids[:10]:
        constraints = constraints_of(grid)
        offs = turned_off_by_each(constraints)
        shared = [set.intersection(*(offs[case] for case in cases)) for cases in constraints]
        assert victims(grid, ["cell_forcing_chain", "unit_forcing_chain"]) == set().union(*shared)
