"""Rating against skfr, and explaining against skfr and HoDoKu. See docs/performance.rst."""

import math
import resource
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import stepdoku as sd

from .harness import Contestant, Spread, print_table, ratio, take_turns

# A band of scores, and which of its puzzles are timed: every so many.
RATING_BANDS = [(0, 3.9, 1), (4, 6.9, 1), (7, 9.3, 8), (9.4, 12, 6)]
EXPLAINING_BANDS = [(0, 3.9, 1), (4, 6.9, 2), (7, 9.2, 16)]


def rated(data: Path, low: float, high: float, stride: int) -> tuple[list[str], list[float]]:
    paths = sorted((data / "rated").glob("*.txt"))
    rows = [line.split() for path in paths for line in path.read_text().splitlines()]
    chosen = [row for row in rows if low <= float(row[1]) <= high][::stride]
    return [puzzle for puzzle, _ in chosen], [float(score) for _, score in chosen]


def cpu_time() -> float:
    """Of this process and its finished children."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def stopwatch(run: Callable[[], object], clock: Callable[[], float] = cpu_time) -> Contestant:
    def contestant() -> float:
        start = clock()
        run()
        return clock() - start

    return contestant


def run_peer(command: Sequence[str], puzzles: Sequence[str], output: str) -> list[str]:
    """Runs it in a folder that has puzzles.txt, and returns the lines of its output file."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "puzzles.txt").write_text("".join(f"{puzzle}\n" for puzzle in puzzles))
        subprocess.run(command, cwd=folder, check=False, capture_output=True)
        return Path(folder, output).read_text().splitlines()


def skfr_scores(skfr: Path, puzzles: Sequence[str]) -> list[float]:
    lines = run_peer([str(skfr.resolve()), "-ipuzzles"], puzzles, "puzzles_rat.txt")
    scores = {line[:81]: float(line.split("ED=")[1].split("/")[0]) for line in lines}
    return [scores.get(puzzle.replace("0", "."), 0.0) for puzzle in puzzles]


def agreement(scores: Sequence[float], expected: Sequence[float]) -> str:
    errors = [abs(score - other) for score, other in zip(scores, expected, strict=True)]
    exact, close = (sum(error < most for error in errors) / len(errors) for most in (0.05, 0.25))
    return f"{exact:.1%}, {close:.1%}"


def rating_row(
    data: Path, skfr: Path | None, rounds: int, band: tuple[float, float, int]
) -> list[object]:
    puzzles, expected = rated(data, *band)
    scores: dict[str, list[float]] = {}
    raters = {"stepdoku": lambda: scores.update(stepdoku=sd.rate_many(puzzles, threads=1).tolist())}
    if skfr:
        raters["skfr"] = lambda: scores.update(skfr=skfr_scores(skfr, puzzles))
    times = take_turns({name: stopwatch(run) for name, run in raters.items()}, rounds)
    row: list[object] = [
        f"{band[0]} to {band[1]}",
        len(puzzles),
        agreement(scores["stepdoku"], expected),
    ]
    row.append(f"{Spread.of(times['stepdoku']).median / len(puzzles) * 1000:.3g}")
    if skfr:
        row += [agreement(scores["skfr"], expected), ratio(times["skfr"], times["stepdoku"])]
    return row


def rating(data: Path, skfr: Path | None, rounds: int) -> None:
    heading = ["Scores", "Puzzles", "Exact, within 0.2", "ms each"]
    heading += ["skfr's agreement", "Speed against skfr"] if skfr else []
    rows = [rating_row(data, skfr, rounds, band) for band in RATING_BANDS]
    print_table("rate_many on one thread", heading, rows)


def explain_all(puzzles: Sequence[str]) -> None:
    for puzzle in puzzles:
        trace = sd.explain(puzzle, path="plain")  # the peers too take the simplest step
        if trace.status != "unique" or trace.guesses:
            raise SystemExit(f"{puzzle} was not explained without a guess")


def explaining_row(
    data: Path, hodoku: str, rounds: int, band: tuple[float, float, int]
) -> list[object]:
    puzzles, _ = rated(data, *band)

    def batch(some: Sequence[str]) -> None:
        command = [*shlex.split(hodoku), "/bs", "puzzles.txt", "/o", "solved.txt"]
        if len(run_peer(command, some, "solved.txt")) < len(some):
            raise SystemExit("HoDoKu did not solve every puzzle")

    runs = {
        "stepdoku": lambda: explain_all(puzzles),
        "HoDoKu": lambda: batch(puzzles),
        "start-up": lambda: batch(puzzles[:1]),
    }
    # By the wall clock, since CPU time would charge HoDoKu for Java's compiler threads.
    times = take_turns(
        {name: stopwatch(run, time.perf_counter) for name, run in runs.items()}, rounds
    )
    theirs = [
        whole - start for whole, start in zip(times["HoDoKu"], times["start-up"], strict=True)
    ]
    each = Spread.of(times["stepdoku"]).median / len(puzzles) * 1000
    return [
        f"{band[0]} to {band[1]}",
        len(puzzles),
        f"{each:.3g}",
        ratio(theirs, times["stepdoku"]),
    ]


def explaining(data: Path, hodoku: str, rounds: int) -> None:
    rows = [explaining_row(data, hodoku, rounds, band) for band in EXPLAINING_BANDS]
    print_table("explain", ["Scores", "Puzzles", "ms each", "Speed against HoDoKu"], rows)


def hardest(data: Path, skfr: Path | None) -> None:
    """One round. skfr gets as much CPU time as explaining took, since it may need far more."""
    puzzles = (data / "speed" / "forum_hardest_1106.txt").read_text().split()
    seconds = math.ceil(stopwatch(lambda: explain_all(puzzles))())
    print(
        f"\nforum_hardest_1106: {len(puzzles)} explained without a guess in {seconds} s.",
        flush=True,
    )
    if skfr:
        command = ["prlimit", f"--cpu={seconds}", str(skfr.resolve()), "-ipuzzles"]
        print(f"In that time skfr rates {len(run_peer(command, puzzles, 'puzzles_rat.txt'))}.")
