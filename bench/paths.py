"""The three paths of explain: how many steps each has, and how long it takes."""

import statistics
import time
from pathlib import Path

import stepdoku as sd

from .harness import print_table
from .logic import rated

PATHS = ["plain", "needed", "short"]
# A band of scores, and about how many of its puzzles are measured.
BANDS = [(2.6, 5.9, 200), (6, 7.5, 100), (6, 9, 100), (9.1, 12, 5)]
HARDEST = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"


def beyond_singles(trace: sd.Trace) -> list[sd.Step]:
    return [step for step in trace if not step.technique.endswith("_single")]


def after_singles(grid: sd.Grid) -> sd.Grid:
    trace = sd.explain(grid, techniques="singles", guess=False)
    return trace.grid_at(len(trace))


def replayed(grid: sd.Grid, step: sd.Step) -> sd.Grid | None:
    """The grid after the step and any singles, or None if the step cannot be made there."""
    wanted = {(r, c, v) for r, c, v in step.eliminations if v in grid.candidates(r, c)}
    placed = {(r, c, v) for r, c, v in step.placements if not grid[r, c]}
    if not wanted and not placed:
        return grid
    if sd.check(grid, step):
        return after_singles(grid.apply(sd.Step(placements=placed, eliminations=wanted)))
    # Nested chains are too slow to list.
    for found in sd.steps(grid, techniques=step.technique) if step.rating < 9 else ():
        if wanted <= set(found.eliminations) and placed <= set(found.placements):
            return after_singles(grid.apply(found))
    return None


def droppable(trace: sd.Trace) -> int:
    """How many steps can go, from the last to the first, with the rest still solving it."""
    steps = beyond_singles(trace)
    kept: list[sd.Step] = []
    for step in reversed(steps):
        grid: sd.Grid | None = step.grid
        for later in kept:
            grid = replayed(grid, later) if grid is not None else None
        if grid is None or not grid.is_solved:
            kept.insert(0, step)
    return len(steps) - len(kept)


def explained(grid: sd.Grid, path: str, rounds: int) -> tuple[sd.Trace, float]:
    """The trace, and the least CPU time that it took."""
    seconds = []
    for _ in range(rounds):
        start = time.process_time()
        trace = sd.explain(grid, path=path)
        seconds.append(time.process_time() - start)
    return trace, min(seconds)


def band_rows(data: Path, rounds: int, band: tuple[float, float, int]) -> list[list[object]]:
    low, high, count = band
    puzzles, _ = rated(data, low, high, 1)
    grids = [sd.Grid(puzzle) for puzzle in puzzles[:: max(1, len(puzzles) // count)]]
    rows: list[list[object]] = []
    for path in PATHS:
        traces, seconds = zip(*(explained(grid, path, rounds) for grid in grids), strict=True)
        steps = sum(len(beyond_singles(trace)) for trace in traces)
        hardest = [max(step.rating for step in trace) for trace in traces]
        if path == "plain":
            plain_steps, plain_seconds, plain_hardest = steps, sum(seconds), hardest
        if any(ours > plain for ours, plain in zip(hardest, plain_hardest, strict=True)):
            raise SystemExit(f"a {path} path has a harder step than the plain one")
        rows.append(
            [
                f"{low} to {high}",
                len(grids),
                path,
                f"{steps / len(grids):.1f}",
                f"{steps / plain_steps:.0%}",
                f"{sum(map(droppable, traces)) / steps:.1%}",
                f"{statistics.median(seconds) * 1000:.3g}",
                f"{sum(seconds) / plain_seconds:.1f}",
            ]
        )
    return rows


def hardest_row(path: str) -> list[object]:
    trace, seconds = explained(sd.Grid(HARDEST), path, 1)
    return [path, len(beyond_singles(trace)), f"{len(str(trace)):,}", f"{seconds:.2f}"]


def paths(data: Path, rounds: int) -> None:
    heading = ["Scores", "Puzzles", "Path", "Steps", "Of plain", "Droppable", "Median ms"]
    rows = [row for band in BANDS for row in band_rows(data, rounds, band)]
    print_table("Steps beyond singles, and CPU time", [*heading, "Time against plain"], rows)
    print_table(HARDEST, ["Path", "Steps", "Characters", "Seconds"], map(hardest_row, PATHS))
