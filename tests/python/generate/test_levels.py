"""Levels, their counts of clues, and chosen techniques, checked by `explain` and `rate`."""

import bisect
import itertools
import random
import statistics

import pytest

import stepdoku as sd

TEACHING_ORDER = [technique.id for technique in sd.techniques()]
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]


def level_of_steps(trace):
    return LEVELS[bisect.bisect([1.5, 2.5, 5, 8], max(step.rating for step in trace))]


def last_technique(trace):
    return max(trace.counts, key=TEACHING_ORDER.index)


def clue_count(grid):
    return sum(value != 0 for row in grid.tolist() for value in row)


def as_the_only_choice(grid):
    return {"pattern": grid, "solution": sd.solve(grid).solution}


@pytest.mark.parametrize("level", LEVELS[:4])
@pytest.mark.parametrize(
    ("regions", "count"),
    [
        ("9x9", 100),
        ("6x6", 15),
        ("jigsaw_7x7", 10),
        ("windoku", 10),
        (sd.Regions.latin(7), 15),
        ("12x12", 5),
        ("16x16", 2),
    ],
    ids=lambda value: value if isinstance(value, str | int) else "latin",
)
def test_a_level_holds_for_the_score_and_for_the_hardest_step(regions, count, level):
    for grid in sd.generate_many(count, regions=regions, difficulty=level, seed=1):
        assert (sd.rate(grid).level, level_of_steps(sd.explain(grid))) == (level, level)


@pytest.mark.parametrize(("regions", "count"), [("9x9", 6), ("diagonal", 1), ("10x10", 1)])
def test_an_extreme_puzzle_needs_an_extreme_step(regions, count):
    grids = sd.generate_many(count, regions=regions, difficulty="extreme", seed=1)
    assert (sd.rate_many(grids, max_score=7.95) >= 8).all()
    assert {level_of_steps(sd.explain(grid)) for grid in grids} == {"extreme"}


@pytest.mark.parametrize(
    ("level", "scores", "technique"),
    [("expert", (5, 7.9), "skyscraper"), ("medium", (1.5, 2.4), "pointing")],
)
def test_a_range_of_scores_says_nothing_about_the_steps(level, scores, technique):
    grid = sd.generate(difficulty=scores, requires=technique, seed=1)
    assert (sd.rate(grid).level, level_of_steps(sd.explain(grid))) == (level, "hard")
    assert sd.generate(**as_the_only_choice(grid), difficulty=scores) == grid
    for named in level, "hard":
        with pytest.raises(sd.ImproperError, match="of the kind asked for"):
            sd.generate(**as_the_only_choice(grid), difficulty=named)


@pytest.mark.parametrize(
    ("level", "counts"),
    [("easy", range(36, 41)), ("medium", range(30, 35)), ("hard", range(26, 30))],
)
def test_each_lower_level_has_its_counts_of_clues(level, counts):
    grids = sd.generate_many(60, difficulty=level, seed=1)
    assert {clue_count(grid) for grid in grids} == set(counts)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 6},
        {"size": 8},
        {"symmetry": "rotational"},
        {"regions": "windoku"},
        {"size": 12},
        {"size": 16},
        {"size": 25},
    ],
    ids=str,
)
def test_clues_fall_gradually_from_easy_to_hard(options):
    count = 2 if options.get("size", 9) > 12 else 12
    means = [
        statistics.mean(
            map(clue_count, sd.generate_many(count, difficulty=level, seed=1, **options))
        )
        for level in LEVELS[:3]
    ]
    for more, fewer in itertools.pairwise(means):
        assert 0.75 * more < fewer < 0.99 * more


def test_a_count_of_clues_overrides_that_of_the_level():
    for level, clues in itertools.product(LEVELS[:3], [24, 42]):
        grid = sd.generate(difficulty=level, clues=clues, seed=1)
        assert (clue_count(grid), level_of_steps(sd.explain(grid))) == (clues, level)


@pytest.mark.parametrize(
    "chosen",
    [
        {"techniques": "hidden_single"},
        {"techniques": "naked_single"},
        {"techniques": "singles"},
        {"techniques": ["naked_single", "naked_pair"]},
        {"techniques": ["hidden_single", "locked"]},
        {"techniques": "classic", "without": "fish"},
        {"without": ["uniqueness", "forcing", "als"]},
    ],
    ids=str,
)
@pytest.mark.parametrize(("regions", "count"), [("9x9", 20), ("jigsaw_7x7", 5), ("16x16", 1)])
def test_the_chosen_techniques_finish_the_puzzle(chosen, regions, count):
    for grid in sd.generate_many(count, regions=regions, seed=1, **chosen):
        assert sd.explain(grid, guess=False, **chosen).status == "unique"
        assert clue_count(grid) < 0.55 * grid.size**2


@pytest.mark.parametrize(
    ("technique", "options"),
    [
        ("naked_single", {"techniques": "naked_single", "difficulty": (1, 1.2)}),
        ("hidden_pair", {"techniques": ["singles", "hidden_pair"]}),
        ("x_chain", {"techniques": "se"}),
        ("xy_chain", {"without": "uniqueness", "difficulty": "expert"}),
    ],
)
def test_a_required_technique_is_judged_among_the_chosen_ones(technique, options):
    chosen = {key: value for key, value in options.items() if key != "difficulty"}
    grids = sd.generate_many(6, requires=technique, seed=1, **options)
    assert {last_technique(sd.explain(grid, **chosen)) for grid in grids} == {technique}
    assert {last_technique(sd.explain(grid)) for grid in grids} != {technique}


@pytest.mark.parametrize(
    ("level", "chosen"),
    [
        ("easy", {"techniques": "hidden_single"}),
        ("medium", {"techniques": "hidden_single"}),
        ("medium", {"techniques": "naked_single"}),
        ("hard", {"techniques": "smart"}),
        ("hard", {"without": "uniqueness"}),
        ("expert", {"techniques": "se"}),
    ],
    ids=str,
)
def test_a_level_holds_with_the_chosen_techniques_and_with_all(level, chosen):
    for grid in sd.generate_many(15, difficulty=level, seed=1, **chosen):
        assert level_of_steps(sd.explain(grid, **chosen)) == level
        assert (sd.rate(grid).level, level_of_steps(sd.explain(grid))) == (level, level)


@pytest.mark.parametrize("regions", ["6x6", "9x9", "jigsaw_7x7"])
def test_the_generator_accepts_exactly_the_puzzles_that_explain_finishes(regions):
    rng, outcomes = random.Random(regions), set()
    for grid in sd.generate_many(60, regions=regions, seed=1):
        names = [rng.choice(["singles", *TEACHING_ORDER[:2]]), *rng.sample(TEACHING_ORDER[2:20], 6)]
        trace = sd.explain(grid, techniques=names, guess=False)
        request = {**as_the_only_choice(grid), "techniques": names}
        outcomes.add(trace.status)
        if trace.status == "unique":
            score = sd.rate(grid).score
            assert sd.generate(**request) == grid
            assert sd.generate(**request, requires=last_technique(trace), difficulty=score) == grid
        else:
            with pytest.raises(sd.ImproperError, match="of the kind asked for"):
                sd.generate(**request)
    assert outcomes == {"unique", "stuck"}


def test_the_set_of_techniques_is_mixed_into_the_seed_however_it_is_spelt():
    def solution(**chosen):
        return sd.solve(sd.generate(seed=1, **chosen)).solution

    assert solution() == solution(techniques=TEACHING_ORDER) == solution(without="guess")
    assert solution(techniques="singles") == solution(techniques=["A", "B", "fish"], without="H")
    assert len({solution(), solution(without="bug"), solution(without="nested_forcing_chain")}) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"requires": "x_wing", "without": "fish"}, "x_wing, because that technique is left out"),
        ({"requires": "x_wing", "techniques": "smart"}, "left out"),
        ({"techniques": "x_wing"}, "must include hidden_single or naked_single"),
        ({"techniques": []}, "must include hidden_single or naked_single"),
        ({"difficulty": "easy", "techniques": "naked_single"}, "easy needs a step rated"),
        (
            {"difficulty": "hard", "techniques": "singles"},
            "hard needs a step rated from 2.5 to 4.9",
        ),
        ({"difficulty": "hard", "techniques": ["singles", "overlaps"]}, "hard needs a step"),
        ({"difficulty": "expert", "techniques": ["smart", "single_digit"]}, "expert needs a step"),
        ({"difficulty": "extreme", "without": "forcing"}, "extreme needs a step rated 8.0 or more"),
        ({"difficulty": (4, 5), "techniques": "smart"}, "scores at most 3.6"),
        ({"difficulty": "expert", "requires": "skyscraper"}, "rated 4.0, is always easier"),
        ({"difficulty": "medium", "requires": "pointing"}, "rated 2.6, is always harder"),
        ({"difficulty": "hard", "requires": "als_xz"}, "always harder"),
    ],
)
def test_a_request_beyond_the_techniques_is_refused_with_the_cause(options, message):
    with pytest.raises(sd.ImproperError, match=message):
        sd.generate_many(0, **options)


def test_techniques_must_be_known_names():
    with pytest.raises(sd.ArgumentError, match="unknown technique 'wing'"):
        sd.generate(without="wing")
    with pytest.raises(TypeError, match="techniques takes names"):
        sd.generate(techniques=["singles", lambda _grid: None])
