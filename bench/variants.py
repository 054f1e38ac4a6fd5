"""Solving variants against the Interactive Sudoku Solver (ISS), on one thread and by CPU time."""

import json
import shlex
import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import stepdoku as sd

from .harness import Spread, print_table

Record = dict[str, Any]

QUICK_SECONDS = 0.1
NAMED_SETS = {
    "tarek": "tarek's killers",
    "Wecoc": "Wecoc's killers",
    "Mathemagic": "Mathemagic's killers",
}
QUICK, SLOW = "9x9 that ISS solves in under 100 ms", "The other slow ones"


def records_of(data: Path) -> list[Record]:
    text = (data / "variants" / "public.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def grid_of(record: Record) -> sd.Grid:
    """The file writes an extra unit as a rule."""
    units = [rule["cells"] for rule in record["rules"] if rule["kind"] == "unit"]
    rules = [rule for rule in record["rules"] if rule["kind"] != "unit"]
    regions = record["regions"]
    if units:
        regions = sd.Grid.empty(record["size"], regions=regions).regions.with_units(units)
    return sd.Grid(record["givens"], regions=regions, rules=rules)


def time_ours(record: Record) -> float:
    """From plain lists to a verdict. As for ISS, a quick one takes the best of three runs."""
    times: list[float] = []
    while len(times) < 3 and sum(times[:1]) < QUICK_SECONDS:
        start = time.process_time()
        count = len(sd.solve(grid_of(record)).solutions)
        times.append(time.process_time() - start)
        if count != record["count"]:
            raise AssertionError(f"{record['name']} has {record['count']} solutions, not {count}")
    return min(times)


def time_iss(command: str, data: Path) -> list[float]:
    """The command prints each record's name, milliseconds and number of solutions, between tabs."""
    arguments = [*shlex.split(command), str(data / "variants" / "public.jsonl")]
    printed = subprocess.run(arguments, check=True, capture_output=True, text=True).stdout
    rows = [line.split("\t") for line in printed.splitlines()]
    for record, (name, _, count, *_) in zip(records_of(data), rows, strict=True):
        if count != str(record["count"]):
            raise SystemExit(f"ISS did not count the solutions of {name}: it gave {count}")
    return [float(row[1]) / 1000 for row in rows]


def sets_of(record: Record, iss_seconds: float) -> list[str]:
    named = [title for start, title in NAMED_SETS.items() if record["name"].startswith(start)]
    if iss_seconds >= QUICK_SECONDS:
        return named or [SLOW]
    return [*named, QUICK] if record["size"] == 9 else named


def speed_up(title: str, theirs: Sequence[float], ours: Sequence[float]) -> float:
    if title == QUICK:
        return statistics.median(a / b for a, b in zip(theirs, ours, strict=True))
    return sum(theirs) / sum(ours)


def against_iss(data: Path, command: str, rounds: int) -> None:
    """ISS takes two minutes for all the puzzles, so it runs once, between our rounds."""
    records = records_of(data)
    ours = [list(map(time_ours, records)) for _ in range(rounds // 2)]
    theirs = time_iss(command, data)
    ours += [list(map(time_ours, records)) for _ in range(rounds - rounds // 2)]
    sets = [sets_of(record, seconds) for record, seconds in zip(records, theirs, strict=True)]
    rows = []
    for title in [QUICK, *NAMED_SETS.values(), SLOW]:
        members = [index for index, titles in enumerate(sets) if title in titles]
        iss = [theirs[index] for index in members]
        runs = [[times[index] for index in members] for times in ours]
        summary = statistics.median if title == QUICK else sum
        milliseconds = [1000 * summary(iss), 1000 * statistics.median(map(summary, runs))]
        ratio = Spread.of(speed_up(title, iss, run) for run in runs)
        slower = sum(mine > other for mine, other in zip(runs[0], iss, strict=True))
        rows.append([title, len(members), *(f"{ms:.2f}" for ms in milliseconds), ratio, slower])
    heading = ["Set", "Puzzles", "ISS, ms", "Ours, ms", "Speed-up", "Slower than ISS"]
    print_table("Variants: the median for the first set, and totals for the rest", heading, rows)
