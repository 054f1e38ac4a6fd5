"""Timeouts, Ctrl-C and threads."""

import _thread
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import stepdoku as sd

import puzzles

TOO_HARD = puzzles.patterned_grid(8, 8, 0.52)
# Arto Inkala's puzzle of 2012.
NEEDS_NESTED_CHAINS = (
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
)

ENDLESS = {
    "count": lambda **options: sd.count(puzzles.BLANK, **options),
    "solutions": lambda **options: sum(1 for _ in sd.solutions(puzzles.BLANK, **options)),
    "hint": lambda **options: sd.hint(TOO_HARD, **options),
    "solve_many": lambda **options: sd.solve_many([TOO_HARD] * 4, threads=2, **options),
    "rate": lambda **options: sd.rate(TOO_HARD, **options),
    "rate_many": lambda **options: sd.rate_many([NEEDS_NESTED_CHAINS] * 999, threads=2, **options),
    "generate": lambda **options: sd.generate(difficulty=(11.8, 12), effort=1000, **options),
    "generate_many": lambda **options: sd.generate_many(10**9, threads=2, **options),
    "watch": lambda **options: sum(1 for _ in sd.watch(TOO_HARD, **options)),
    "compare": lambda **options: sd.compare(TOO_HARD, max_nodes=None, **options),
    "Game": lambda **options: sd.Game(TOO_HARD, **options),
}
# These end by themselves, but only after many slices.
LONG = {
    "Game.hint": lambda **options: sd.Game(NEEDS_NESTED_CHAINS).hint(**options),
    "jigsaw": lambda **options: sd.Regions.jigsaw(64, seed=1, **options),
    "rate": lambda **options: sd.rate(NEEDS_NESTED_CHAINS, **options),
    "shuffle": lambda **options: sd.shuffle([puzzles.EASY] * 100_000, **options),
    "steps": lambda **options: list(sd.steps(NEEDS_NESTED_CHAINS, **options)),
    "to_dimacs": lambda **options: sd.to_dimacs(sd.Grid.empty(64), **options),
}
PARTIAL = {
    "solve": lambda **options: sd.solve(TOO_HARD, **options),
    "explain": lambda **options: sd.explain(TOO_HARD, **options),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_timeout_raises(name):
    with pytest.raises(sd.LimitError, match=r"timeout of 0\.05 seconds"):
        ENDLESS[name](timeout=0.05)


@pytest.mark.parametrize("name", LONG)
def test_a_timeout_of_zero_allows_one_slice(name):
    with pytest.raises(sd.LimitError, match="timeout of 0 seconds"):
        LONG[name](timeout=0)


def test_explain_stops_among_its_chains():
    assert sd.explain(NEEDS_NESTED_CHAINS, timeout=0).status == "limit"


def test_a_game_is_unchanged_by_a_hint_that_was_stopped():
    game = sd.Game(NEEDS_NESTED_CHAINS)
    with pytest.raises(sd.LimitError):
        game.hint(timeout=0)
    assert game == sd.Game(NEEDS_NESTED_CHAINS)


@pytest.mark.parametrize("name", PARTIAL)
def test_a_timeout_returns_what_there_is(name):
    outcome = PARTIAL[name](timeout=0.05)
    assert (outcome.status, outcome.puzzle, outcome.solutions) == ("limit", TOO_HARD, ())
    assert "Undecided" in str(outcome)


@pytest.mark.parametrize("name", ENDLESS | PARTIAL)
def test_ctrl_c_stops_a_call_and_the_library_still_works(name):
    """The timer can fire only if the call releases the GIL."""
    threads, timer = set(threading.enumerate()), threading.Timer(0.05, _thread.interrupt_main)

    def call_until_interrupted():
        timer.start()  # within `raises`, or on a busy machine it could interrupt pytest itself
        (ENDLESS | PARTIAL)[name](timeout=60)

    with pytest.raises(KeyboardInterrupt):
        call_until_interrupted()
    timer.join()
    assert set(threading.enumerate()) <= threads
    assert sd.solve(puzzles.EASY).status == "unique"


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_senseless_timeout_is_refused(timeout):
    with pytest.raises(sd.ArgumentError, match="timeout"):
        sd.solve(puzzles.EASY, timeout=timeout)


def test_threads_may_share_grids():
    grid = sd.examples()["jigsaw"]
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: sd.explain(grid).to_json(), range(100))) == {
            sd.explain(grid).to_json()
        }
