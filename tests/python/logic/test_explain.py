import collections
import json
import pickle

import pytest

import stepdoku as sd

import puzzles
import reference
from puzzles import EASY, LAYOUTS, NEEDS_GUESSING, cells_of


def replay(trace, order=min):
    """Checks every step of a trace against the contract."""
    grid, open_guesses = trace.puzzle, []
    for index, step in enumerate(trace):
        assert step.grid == grid == trace.grid_at(index)
        after = grid.apply(step)
        if step.technique == "guess":
            [(row, col, value)] = step.placements
            counts = [len(grid.candidates(*cell)) for cell in cells_of(grid) if not grid[cell]]
            assert len(grid.candidates(row, col)) == min(counts)
            assert value == order(grid.candidates(row, col))
            open_guesses.append(grid.eliminate(row, col, value))
        elif step.technique == "backtrack":
            assert after == open_guesses.pop()
            with pytest.raises(sd.ConflictError) as caught:
                sd.step(grid)
            assert str(caught.value) in step.text
        else:
            assert sd.check(grid, step) != step.assumes_unique
        grid = after
    assert grid == trace.grid_at(len(trace))
    assert trace.counts == collections.Counter(step.technique for step in trace)
    assert trace.guesses == trace.counts.get("guess", 0)
    return grid


@pytest.mark.parametrize("name", LAYOUTS)
def test_traces_replay_and_agree_with_the_search(name):
    for index, grid in enumerate(puzzles.random_grids(LAYOUTS[name], 4, seed=4)):
        order, pick = [("ascending", min), ("descending", max)][index % 2]
        trace = sd.explain(grid, order=order)
        end = replay(trace, pick)
        assert trace.status == sd.solve(grid).status
        assert len(set(trace.solutions)) == sd.count(grid, limit=2)
        assert all(reference.solves(grid, solution) for solution in trace.solutions)
        assert trace.status == "none" or end == trace.solution


@pytest.mark.parametrize("letter", "ABDEFGH")
def test_each_letter_can_be_switched_off(letter):
    ids = {technique.id for technique in sd.techniques() if technique.letter == letter}
    trace = sd.explain(sd.examples()["hard"], without=letter)
    assert trace.status == "unique"
    assert ids.isdisjoint(trace.counts)


def test_guessing_alone_solves():
    trace = sd.explain(sd.examples()["6x6"], techniques=[])
    assert replay(trace).is_solved
    assert set(trace.counts) <= {"guess", "backtrack"}


def test_only_guess_decides_about_guessing():
    assert sd.explain(NEEDS_GUESSING, techniques="classic", without="C").guesses > 0
    stuck = sd.explain(NEEDS_GUESSING, techniques=["classic", "guess"], guess=False)
    assert (stuck.status, stuck.guesses, stuck.solution) == ("stuck", 0, None)
    assert sd.step(replay(stuck), techniques="classic") is None
    assert f"Reached:\n{stuck.grid_at(len(stuck))}" in str(stuck)


def test_max_guesses():
    needed = sd.explain(NEEDS_GUESSING, techniques="classic").guesses
    for limit in range(needed + 1):
        trace = sd.explain(NEEDS_GUESSING, techniques="classic", max_guesses=limit)
        assert (trace.status, trace.guesses) == ("unique" if limit == needed else "limit", limit)


def test_without_verifying_only_a_guess_leaves_doubt():
    assert sd.explain(EASY, verify=False).status == "unique"
    trace = sd.explain(puzzles.TWO_SOLUTIONS, verify=False)
    assert (trace.status, len(trace.solutions)) == ("unverified", 1)


def test_a_long_refutation_is_cut_short_but_still_none():
    trace = sd.explain(puzzles.NORVIG_IMPOSSIBLE, techniques="A", verify=False)
    assert (trace.status, trace.guesses) == ("none", 1000)
    assert "A full search shows that every other guess fails too." in str(trace)
    assert sd.explain(puzzles.NORVIG_IMPOSSIBLE, techniques="A", max_guesses=2).status == "none"


def test_random_order_follows_its_seed():
    def trace(seed):
        return sd.explain(puzzles.BLANK, order="random", seed=seed)

    assert trace(1) == trace(1) != trace(2)
    assert trace(None) != trace(None)
    with pytest.raises(sd.ArgumentError, match="use ascending, descending or random"):
        sd.explain(EASY, order="up")


def test_a_trace_is_a_sequence():
    trace = sd.explain(EASY)
    assert len(trace) == EASY.count(".")
    assert trace[-1] == list(trace)[-1]
    assert trace[2:6:2] == [trace[2], trace[4]]
    assert trace.index(trace[3]) == 3
    for bad in (
        lambda: trace[len(trace)],
        lambda: trace[-len(trace) - 1],
        lambda: trace.grid_at(len(trace) + 1),
    ):
        with pytest.raises(IndexError):
            bad()
    assert len(sd.explain(trace.solution)) == 0


def test_a_printed_trace_shows_the_puzzle_the_steps_and_the_verdict():
    trace = sd.explain(puzzles.TWO_SOLUTIONS)
    text = str(trace)
    unfolded = [step for step in trace if not step.technique.endswith("_single")]
    assert all(str(part) in text for part in [trace.puzzle, *unfolded, *trace.solutions])
    assert text.endswith("This is not a proper puzzle: it has more than one solution.")
    text = str(sd.explain(puzzles.NEARLY_FULL))
    assert "Contradiction: r1c6 has no candidate left." in text
    assert text.endswith("This is not a proper puzzle: it has no solution.")


TRACES = [
    sd.explain(NEEDS_GUESSING),
    sd.explain(NEEDS_GUESSING, guess=False, techniques="singles"),
    sd.explain(puzzles.TWO_SOLUTIONS),
    sd.explain(puzzles.NEARLY_FULL),
    sd.explain(sd.examples()["jigsaw"].with_symbols('"\\é🍎<&>ab')),
]


@pytest.mark.parametrize("trace", TRACES, ids=repr)
def test_traces_survive_saving(trace):
    document = json.loads(trace.to_json())
    assert [step["text"] for step in document["steps"]] == [step.text for step in trace]
    rewritten = json.dumps(document | {"note": [1e3, None]}, indent=1, sort_keys=True)
    for loaded in sd.Trace.from_json(rewritten), pickle.loads(pickle.dumps(trace)):
        assert (loaded, list(loaded), str(loaded)) == (trace, list(trace), str(trace))
        assert (loaded.solutions, loaded.counts) == (trace.solutions, trace.counts)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda d: d.update(version=3), "saved in format 3"),
        (lambda d: d.update(format="stepdoku-step"), "not a saved trace"),
        (lambda d: d.update(puzzle=None), '"puzzle"'),
        (lambda d: d.update(status="fine"), '"status"'),
        (lambda d: d.update(solutions=[]), '"solutions"'),
        (lambda d: d["solutions"][0].reverse(), '"solutions"'),
        (lambda d: d.pop("steps"), '"steps"'),
        (
            lambda d: d["steps"][1].update(placements=[[9, 0, 1]]),
            'step 2 has no sound "placements"',
        ),
        (lambda d: d["steps"][0].update(units=[27]), 'step 1 has no sound "units"'),
        (lambda d: d["steps"][0].update(text=1), '"text"'),
        (lambda d: d["steps"][0].update(technique="backtrack"), "step 1 takes back no guess"),
    ],
)
def test_a_damaged_trace_is_refused(damage, message):
    document = json.loads(TRACES[0].to_json())
    damage(document)
    with pytest.raises(sd.ParseError, match=message):
        sd.Trace.from_json(json.dumps(document))


@pytest.mark.parametrize(
    "text", ["", "{", "[" * 32, '"\\ud800"', TRACES[3].to_json()[:-1], "{} x"], ids=range(6)
)
def test_what_is_not_json_is_refused(text):
    with pytest.raises(sd.ParseError, match="not JSON"):
        sd.Trace.from_json(text)
