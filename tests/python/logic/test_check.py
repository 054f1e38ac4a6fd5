"""The checker, steps built by hand, and applying steps."""

import pickle
import random
from pathlib import Path

import pytest

import stepdoku as sd

import reference
from puzzles import EASY, LAYOUTS, NEEDS_GUESSING, cells_of


def cell_premise(grid, row, col):
    return [(row, col, value) for value in grid.candidates(row, col)]


def test_it_verifies_a_technique_that_it_does_not_know():
    grid, wing = sd.Grid.empty(), {(0, 0): [1, 2], (0, 5): [1, 3], (5, 0): [2, 3]}
    for cell, values in wing.items():
        grid = grid.with_candidates(*cell, values)
    premises = [cell_premise(grid, *cell) for cell in wing]
    step = sd.Step(technique="my_wing", premises=premises, eliminations=[(5, 5, 3)], text="Mine.")
    assert sd.check(grid, step)
    assert (step.technique, str(step), step.grid, step.cells) == (
        "my_wing",
        "Mine.",
        None,
        tuple(wing),
    )
    assert 3 not in grid.apply(step).candidates(5, 5)
    assert not sd.check(grid, sd.Step(premises=premises, eliminations=[(5, 5, 3), (5, 4, 3)]))
    assert not sd.check(sd.Grid.empty(), step)


@pytest.mark.parametrize("name", ["4x4", "jigsaw_5x5", "6x6", "diagonal"])
def test_it_agrees_with_the_definition_on_random_proofs(name):
    rng, verdicts = random.Random(name), []
    for seed in range(30):
        grid = sd.generate(regions=LAYOUTS[name], seed=seed)
        live = reference.open_candidates(grid)
        pool = [cell_premise(grid, *cell) for cell in cells_of(grid)]
        for unit in grid.regions.units:
            pool += [
                sorted({(*cell, v + 1) for cell in unit.cells} & live) for v in range(grid.size)
            ]
        pool = [premise for premise in pool if 1 < len(premise) <= 4]
        for _ in range(100):
            premises = rng.sample(pool, rng.randint(1, min(14, len(pool))))
            # A candidate that shares a value and a row with a premise is likelier to follow.
            row, _, value = rng.choice(rng.choice(premises))
            near = sorted(candidate for candidate in live if candidate[::2] == (row, value))
            conclusion = {rng.choice(["placements", "eliminations"]): [rng.choice(near)]}
            step = sd.Step(premises=premises, **conclusion)
            verdicts.append(reference.proof_holds(grid, step))
            assert sd.check(grid, step) == verdicts[-1]
    assert set(verdicts) == {True, False}


def test_it_rejects_tampering():
    step = next(step for step in sd.explain(sd.examples()["hard"]) if step.technique == "x_wing")
    grid, premises, gone = step.grid, step.premises, step.eliminations
    assert sd.check(grid, sd.Step(premises=premises, eliminations=gone))
    for tampered in [
        {"premises": [premises[0][:1], premises[1]], "eliminations": gone},
        {"premises": [premises[0] + premises[1]], "eliminations": gone},
        {"premises": [*premises, []], "eliminations": gone},
        {"premises": premises, "eliminations": [*gone, premises[0][0]]},
        {"premises": premises, "placements": [premises[0][0]]},
        {"premises": premises, "eliminations": [*gone, (9, 0, 4)]},
        {"premises": [*premises, [(63, 63, 64)]], "eliminations": gone},
        {"premises": premises},
        {"eliminations": gone},
    ]:
        assert not sd.check(grid, sd.Step(**tampered))


def test_guesses_backtracks_and_mistakes_prove_nothing():
    outside = [
        step
        for step in sd.explain(NEEDS_GUESSING, techniques="classic")
        if step.technique in ("guess", "backtrack")
    ]
    outside.append(sd.hint(sd.Grid(EASY).place(0, 0, 9)))
    assert {step.technique for step in outside} == {"guess", "backtrack", "mistake"}
    assert not any(sd.check(step.grid, step) for step in outside)


def test_a_hopeless_proof_ends_within_the_allowance():
    grid = sd.Grid.empty(25)
    premises = [cell_premise(grid, *cell) for cell in cells_of(grid)]
    with pytest.raises(sd.LimitError, match="625 premises"):
        sd.check(grid, sd.Step(premises=premises, eliminations=[(0, 0, 1)]))


def test_a_sound_proof_that_is_too_large_is_not_called_false():
    step = sd.step(EASY)
    padded = sd.Step(premises=step.premises * 4097, placements=step.placements)
    with pytest.raises(sd.LimitError, match="may or may not hold"):
        sd.check(EASY, padded)
    with pytest.raises(sd.LimitError, match="may or may not hold"):
        sd.step(EASY, techniques=[lambda grid: padded])


@pytest.mark.parametrize(
    ("candidate", "error"),
    [
        ((0, 0), TypeError),
        (5, TypeError),
        (("a", 0, 1), TypeError),
        ((-1, 0, 1), IndexError),
        ((256, 0, 1), IndexError),
        ((0, 0, 0), sd.ArgumentError),
        ((0, 0, 257), sd.ArgumentError),
    ],
)
def test_a_malformed_candidate_is_refused(candidate, error):
    with pytest.raises(error):
        sd.Step(eliminations=[candidate])


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (sd.step(sd.examples()["hard"]), "found in another puzzle"),
        (sd.step(sd.examples()["jigsaw"]), "found on another layout"),
        (sd.Step(placements=[(0, 1, 3)]), "places 3 in r1c2"),
        (sd.Step(placements=[(0, 0, 2)]), "places 2 in r1c1"),
        (sd.Step(eliminations=[(0, 1, 2)]), "eliminates 2 in r1c2"),
        (sd.Step(eliminations=[(9, 0, 1)]), "outside a 9x9 grid"),
    ],
)
def test_a_step_that_does_not_fit_is_not_applied(step, message):
    with pytest.raises(sd.MoveError, match=message):
        sd.Grid(EASY).apply(step)


def test_steps_found_together_can_be_applied_in_turn():
    grid = sd.Grid(EASY)
    solution = sd.solve(grid).solution
    for step in sd.steps(grid):
        grid = grid.apply(step)
    assert grid != sd.Grid(EASY)
    assert sd.solve(grid).solution == solution


def test_steps_survive_saving():
    by_hand = sd.Step(
        technique="é\0", text='"\n\\🍎', premises=[[(0, 0, 1)], []], placements=[(63, 0, 64)]
    )
    for step in [by_hand, *sd.explain(NEEDS_GUESSING), *sd.explain(sd.examples()["hard"])]:
        loaded = pickle.loads(pickle.dumps(step))
        assert (loaded, hash(loaded), loaded.rating, loaded.links) == (
            step,
            hash(step),
            step.rating,
            step.links,
        )
    assert by_hand != sd.step(EASY)


def test_a_nested_chain_with_more_lemmas_than_one_word_holds():
    grid = sd.Grid(
        "5...1..94..74.6.1.....586........1....31...4..5....2.9..8.743..4....1967.7..294.."
    )
    gone = "209 219 309 319 333 335 336 337 349 507 508 536 543 548 602 612 801 838"
    for candidate in gone.split():
        grid = grid.eliminate(*map(int, candidate))
    assert sd.check(grid, sd.step(grid, techniques="nested_forcing_chain"))


def test_a_chain_of_many_large_sets_is_decided():
    """A search that tries each arrangement of each set in turn would give up on it."""
    saved = Path(__file__).parents[2] / "data" / "long_als_chain.json"
    step = sd.Step.from_json(saved.read_bytes())
    assert len(step.premises) == 45
    assert sd.check(step.grid, step)
