import math

import numpy as np
import pytest

import stepdoku as sd

import puzzles
from paths import DATA

# Puzzles from our own generator, with the three ratings that Sudoku Explainer 1.2.1 gave them.
LINES = (DATA / "rated_puzzles.txt").read_text().splitlines()
RATED = {line.split()[0]: tuple(map(float, line.split()[1:])) for line in LINES}
# The techniques to which Sudoku Explainer gives those puzzles' scores, by the lowest score.
SCALE = [
    (8.5, "cell_forcing_chain unit_forcing_chain dynamic_forcing_chain"),
    (8.0, "nishio cell_forcing_chain unit_forcing_chain"),
    (7.6, "nishio"),
    (7.5, "aligned_triplet_exclusion"),
    (6.5, "x_chain xy_chain aic nice_loop"),
    (6.2, "aligned_pair_exclusion"),
    (5.6, "bug"),
    (5.2, "jellyfish"),
    (5.0, "naked_quad"),
    (4.5, "unique_rectangle unique_loop"),
    (4.4, "xyz_wing"),
    (4.2, "xy_wing"),
    (4.0, "hidden_triple"),
    (3.8, "swordfish"),
    (3.6, "naked_triple"),
    (3.4, "hidden_pair"),
    (3.2, "x_wing"),
    (3.0, "naked_pair"),
    (2.8, "claiming"),
    (2.6, "pointing"),
    (2.5, "hidden_triple"),
    (2.3, "naked_single"),
    (2.0, "hidden_pair"),
    (1.7, "pointing"),
    (1.0, "hidden_single"),
]


@pytest.mark.parametrize("puzzle", RATED, ids=[str(score) for score, _, _ in RATED.values()])
def test_the_ratings_are_sudoku_explainers(puzzle):
    rating = sd.rate(puzzle)
    assert (rating.score, rating.first_placement, rating.first_step) == RATED[puzzle]
    levels = {8: "extreme", 5: "expert", 2.5: "hard", 1.5: "medium", 0: "easy"}
    assert rating.level == next(level for low, level in levels.items() if rating.score >= low)
    trace = sd.explain(puzzle, techniques="se", guess=False)
    assert trace.status == "unique"
    assert rating.hardest in next(ids for low, ids in SCALE if rating.score >= low).split()


@pytest.mark.parametrize("threads", [1, 3])
def test_rate_many_agrees_and_stops_at_its_limit(threads):
    scores = [score for score, _, _ in RATED.values()]
    assert sd.rate_many(RATED, threads=threads).tolist() == scores
    for limit in 1.2, 2.9, 4.5, 7.1:
        expected = [score if score <= limit else math.inf for score in scores]
        assert sd.rate_many(RATED, max_score=limit, threads=threads).tolist() == expected


def test_only_a_proper_puzzle_has_a_rating():
    improper = [puzzles.TWO_SOLUTIONS, puzzles.NORVIG_IMPOSSIBLE]
    for puzzle, reason in zip(improper, ["more than one solution", "no solution"], strict=True):
        with pytest.raises(sd.ImproperError, match=reason):
            sd.rate(puzzle)
    assert np.isnan(sd.rate_many([*improper, puzzles.CLASH])).all()


def test_a_puzzle_with_too_many_candidates_for_chains_gets_no_score():
    grid = sd.Grid((DATA / "too_open_to_rate.txt").read_text())
    with pytest.raises(sd.LimitError, match="over 4096 candidates"):
        sd.rate(grid)
    assert sd.rate_many([grid], max_score=6).tolist() == [math.inf]
    small = next(iter(RATED))
    for batch, order in ([grid, sd.Grid(small)], 1), ([sd.Grid(small), grid], -1):
        unrated, rated = sd.rate_many(batch)[::order]
        assert (math.isnan(unrated), rated) == (True, RATED[small][0])
    with pytest.raises(sd.ImproperError, match="of the kind asked for"):
        sd.generate(pattern=grid, solution=sd.solve(grid).solution, difficulty="extreme")


@pytest.mark.parametrize("name", puzzles.SMALL_LAYOUTS)
def test_other_layouts_are_rated_by_the_same_ladder(name):
    """What `explain` solves by singles rates no higher than those, and the rest rate higher."""
    for seed in range(8):
        grid = sd.generate(regions=puzzles.LAYOUTS[name], seed=seed)
        [score] = sd.rate_many([grid], max_score=4)
        for techniques, highest in ("hidden_single", 1.5), ("singles", 2.3):
            solved = sd.explain(grid, techniques=techniques, guess=False).status == "unique"
            assert score <= highest if solved else score > 1.5
