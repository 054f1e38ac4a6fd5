"""The plain, needed and short paths of explain, and how traces fold their singles."""

import itertools
import re

import pytest
import soundness

import stepdoku as sd
from stepdoku._widgets.trace_animation import TraceAnimation

HARD = sd.examples()["hard"]
ONE_OF_SIX = "..5.3..8....28.73.2...7...99.3......14.....58......3.44...5...3.69.18....5..4.9.."
SHORTENED = pytest.mark.parametrize("path", ["needed", "short"])


def beyond_singles(trace):
    return [step for step in trace if not step.technique.endswith("_single")]


def after_singles(grid):
    trace = sd.explain(grid, techniques="singles", guess=False)
    return trace.grid_at(len(trace))


def solves(grid, steps):
    """Whether singles and those of the steps whose proofs hold in their turn fill the grid."""
    for step in steps:
        if sd.check(grid, step):
            removals = [(r, c, v) for r, c, v in step.eliminations if v in grid.candidates(r, c)]
            grid = after_singles(grid.apply(sd.Step(eliminations=removals)))
    return grid.is_solved


@pytest.fixture(scope="module")
def puzzles():
    return list(sd.generate_many(12, difficulty=(3, 7.2), seed="paths"))


@pytest.fixture(scope="module")
def hard_puzzles():
    return list(sd.generate_many(30, difficulty=(7, 8.9), seed="changes"))


def test_the_default_path_has_only_the_step_that_matters():
    assert len(beyond_singles(sd.explain(ONE_OF_SIX, path="plain"))) == 6
    (step,) = beyond_singles(sd.explain(ONE_OF_SIX))
    assert step.technique == "claiming"
    assert sd.explain(ONE_OF_SIX) == sd.explain(ONE_OF_SIX, path="needed")


def test_each_step_of_the_plain_path_is_the_simplest(puzzles):
    for puzzle in puzzles:
        assert all(step == sd.step(step.grid) for step in sd.explain(puzzle, path="plain"))


def test_passing_over_what_is_unchanged_misses_no_step_of_a_large_grid():
    puzzle = sd.generate(16, requires="dynamic_forcing_chain", seed=0)
    steps = beyond_singles(sd.explain(puzzle, path="plain"))
    assert all(step == sd.step(step.grid) for step in steps)
    assert sum(step.technique.startswith("dynamic") for step in steps) > 3


@pytest.mark.parametrize(
    "technique",
    [
        *["naked_triple", "hidden_triple", "hidden_quad", "naked_subset", "swordfish"],
        *["xyz_wing", "wxyz_wing", "sue_de_coq", "aligned_pair_exclusion"],
        *["aligned_triplet_exclusion", "als_xz", "als_aic", "death_blossom", "nishio", "template"],
    ],
)
def test_passing_over_what_is_unchanged_misses_no_step(technique, hard_puzzles):
    """`step` starts afresh, while `explain` remembers what a technique has seen."""
    chosen, uses = ["singles", technique, "dynamic_forcing_chain"], 0
    for puzzle in hard_puzzles:
        trace = sd.explain(puzzle, path="plain", techniques=chosen)
        assert all(step == sd.step(step.grid, techniques=chosen) for step in beyond_singles(trace))
        uses += trace.counts.get(technique, 0)
    assert uses > 2


def test_no_step_of_the_needed_path_can_be_dropped(puzzles):
    for puzzle in puzzles:
        steps = beyond_singles(sd.explain(puzzle, without="uniqueness"))
        assert solves(steps[0].grid, steps)
        assert not any(solves(step.grid, steps[i + 1 :]) for i, step in enumerate(steps))


def test_each_path_is_shorter_than_the_one_before(puzzles):
    lengths = [
        [len(beyond_singles(sd.explain(puzzle, path=path))) for path in soundness.PATHS]
        for puzzle in puzzles
    ]
    assert all(plain >= needed >= short for plain, needed, short in lengths)
    plain, needed, short = map(sum, zip(*lengths, strict=True))
    assert plain > needed > short


@SHORTENED
def test_each_step_has_all_the_removals_of_its_own_position(puzzles, path):
    for puzzle in puzzles:
        trace = sd.explain(puzzle, path=path, techniques="classic")
        for step in beyond_singles(trace) if not trace.guesses else ():
            offered = sd.steps(step.grid, techniques=step.technique)
            assert set(step.eliminations) in [set(each.eliminations) for each in offered]
        assert sd.Trace.from_json(trace.to_json()).counts == trace.counts


@SHORTENED
@pytest.mark.parametrize("left_out", ["hidden_single", "naked_single", "singles", "locked"])
def test_a_path_uses_only_the_chosen_techniques(path, left_out):
    trace = sd.explain(HARD, path=path, without=left_out)
    banned = {each.id for each in sd.techniques() if left_out in (each.id, each.family)}
    assert trace.status == "unique"
    assert not banned & trace.counts.keys()


@SHORTENED
def test_a_trace_that_is_stuck_shows_how_far_it_got(path):
    options = {"techniques": ["singles", "locked"], "guess": False}
    trace = sd.explain(HARD, path=path, **options)
    assert (trace.status, trace.counts["pointing"]) == ("stuck", 2)
    assert trace == sd.explain(HARD, path="plain", **options)


@SHORTENED
@pytest.mark.parametrize("order", ["ascending", "descending", "random"])
def test_the_paths_agree_up_to_the_last_guess_or_backtrack(path, order):
    options = {"techniques": "classic", "order": order, "seed": 1}
    plain, trace = (
        sd.explain(sd.examples()["needs_guessing"], path=each, **options)
        for each in ("plain", path)
    )
    last = max(i for i, step in enumerate(plain) if step.technique in ("guess", "backtrack"))
    assert trace[: last + 1] == plain[: last + 1]
    assert all(sd.check(step.grid, step) for step in trace[last + 1 :])
    assert trace.grid_at(len(trace)) == plain.grid_at(len(plain))


@SHORTENED
def test_steps_of_your_own_are_kept_and_the_rest_is_shortened(path):
    def x_wing(grid):
        return sd.step(grid, techniques="x_wing")

    options = {"techniques": ["singles", "locked", "naked_pair", x_wing]}
    plain, trace = (sd.explain(HARD, path=each, **options) for each in ("plain", path))
    last = max(i for i, step in enumerate(plain) if step.technique == "x_wing")
    assert trace[: last + 1] == plain[: last + 1]
    soundness.assert_leads_where_plain_does(trace, plain)


def test_an_unknown_path_is_refused():
    with pytest.raises(sd.ArgumentError, match=r"unknown path 'long': use plain, needed or short"):
        sd.explain(HARD, path="long")
    with pytest.raises(TypeError, match="path"):
        sd.explain(HARD, path=None)


def test_a_printed_trace_folds_each_run_of_singles():
    trace = sd.explain(HARD)
    lines = re.findall(r"^ *(\d+)-(\d+)\. (\d+) singles: (.*)\.$", str(trace), re.MULTILINE)
    assert [line[:3] for line in lines] == [
        ("1", "20", "20"),
        ("24", "27", "4"),
        ("29", "58", "30"),
    ]
    for first, last, _, listed in lines:
        placed = itertools.chain(*(step.placements for step in trace[int(first) - 1 : int(last)]))
        assert listed == ", ".join(f"r{r + 1}c{c + 1}={v}" for r, c, v in placed)
    assert all(f"{i + 1}. {trace[i].text}" in str(trace) for i in (20, 21, 22, 27))


def test_the_player_folds_the_same_runs():
    folds = TraceAnimation(sd.explain(HARD), "en").page_at(0)["folds"]
    assert folds == [[0, 19, "20 singles"], [23, 26, "4 singles"], [28, 57, "30 singles"]]


def test_a_trace_of_singles_alone_is_not_folded():
    trace = sd.explain(sd.examples()["easy"])
    assert all(step.text in str(trace) for step in trace)
    assert TraceAnimation(trace, "en").page_at(0)["folds"] == []
