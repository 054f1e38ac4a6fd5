"""Random mixtures of the generator's options, checked by a SAT solver, the rater and the logic."""

import bisect
import random

import pytest

import stepdoku as sd

import reference
from puzzles import LAYOUTS, MOTIONS, cells_of, orbit

TEACHING_ORDER = [technique.id for technique in sd.techniques()]
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]


def clue_cells(grid):
    return {cell for cell in cells_of(grid) if grid[cell]}


def hardest_technique(grid):
    return max(sd.explain(grid).counts, key=TEACHING_ORDER.index)


def level_of_steps(grid):
    return LEVELS[bisect.bisect([1.5, 2.5, 5, 8], max(step.rating for step in sd.explain(grid)))]


def random_options(regions, rng):
    """Options that some puzzle is known to fit, so that calling them impossible is a fault."""
    options = {"regions": regions, "symmetry": rng.choice([*MOTIONS, "none"])}
    witness = sd.generate(**options, seed=rng.getrandbits(32))
    count = len(clue_cells(witness))
    rating = sd.rate(witness)
    extras = {
        "difficulty": rating.level if rating.level == level_of_steps(witness) else rating.score,
        "requires": hardest_technique(witness),
        "clues": (count, count + rng.choice([0, 3])),
        "pattern": clue_cells(witness),
        "solution": sd.solve(witness).solution,
    }
    return options | dict(rng.sample(list(extras.items()), rng.randint(1, 3)))


@pytest.mark.parametrize("name", [*LAYOUTS, "16x16"])
def test_a_puzzle_fits_every_option(name):
    regions, rng, made = LAYOUTS.get(name) or sd.Regions.template(name), random.Random(name), 0
    for seed in range(40):
        options = random_options(regions, rng)
        try:
            grid = sd.generate(**options, seed=seed, effort=0.005)
        except sd.LimitError:  # giving up is allowed, with so little effort
            continue
        made += 1
        cells = clue_cells(grid)
        (solution,) = reference.sat_solutions(reference.units_of(grid), reference.allowed_in(grid))
        assert grid.regions == regions
        assert all(orbit(cell, options["symmetry"], grid.size) <= cells for cell in cells)
        if options.get("difficulty") in LEVELS:
            assert sd.rate(grid).level == level_of_steps(grid) == options["difficulty"]
        elif "difficulty" in options:
            assert sd.rate(grid).score == options["difficulty"]
        if "requires" in options:
            assert hardest_technique(grid) == options["requires"]
        if grid.size > 12 and not options.keys() & {"difficulty", "requires"}:
            assert sd.explain(grid, without="forcing", guess=False).status == "unique"
        if "clues" in options:
            assert options["clues"][0] <= len(cells) <= options["clues"][1]
        if "pattern" in options:
            assert cells == options["pattern"]
        if "solution" in options:
            assert solution == options["solution"].tolist()
    assert made >= 15
