"""Whether ten times the input costs about ten times the time, for sound input and for rubbish."""

import functools
import gzip
import io
import json
import time
from collections.abc import Callable

import stepdoku as sd

from .harness import print_table, ratio, take_turns

PUZZLE = sd.Grid(
    ".28..7.9.41.2...67....4...11..4.9.5...9...1...6.1.8..38...5....95...4.82.4.9..67."
)
LINE = PUZZLE.line()

# Given how many items to make, it returns the call to time.
Case = Callable[[int], Callable[[], object]]


def read(data: bytes) -> int:
    return sum(1 for _ in sd.read(io.BytesIO(data), on_error=id))


def repeated(item: str, before: str = "", after: str = "") -> Case:
    return lambda count: functools.partial(read, (before + item * count + after).encode())


def written(format: str) -> Case:
    def case(count: int) -> Callable[[], object]:
        file = io.BytesIO()
        sd.write([PUZZLE] * count, file, format=format)
        return functools.partial(read, file.getvalue())

    return case


def zipped(count: int) -> Callable[[], object]:
    return functools.partial(read, gzip.compress(f"{LINE}\n".encode() * count))


def padded_grid(count: int) -> Callable[[], object]:
    return functools.partial(sd.Grid, " \n" * count + str(PUZZLE))


@functools.cache
def trace_json(count: int) -> str:
    """The first steps of a solve that guesses for long."""
    grid = sd.generate(16, difficulty="extreme", seed=1)
    trace = sd.explain(grid, techniques=["naked_single"], max_guesses=2000)
    document = json.loads(trace.to_json())
    if len(trace) < count:
        raise RuntimeError(f"the trace has only {len(trace)} steps")
    return json.dumps(document | {"steps": document["steps"][:count]})


def load_trace(count: int) -> Callable[[], object]:
    return functools.partial(sd.Trace.from_json, trace_json(count))


def walk_trace(count: int) -> Callable[[], object]:
    trace = sd.Trace.from_json(trace_json(count))
    return lambda: [step.text for step in trace]


def save_trace(count: int) -> Callable[[], object]:
    return sd.Trace.from_json(trace_json(count)).to_json


def play(count: int) -> sd.Game:
    game = sd.Game(PUZZLE)
    for move in range(count):
        game.place(0, 0, 1 + move % 9)
    return sd.Game.loads(game.dumps())


CASES: dict[str, tuple[int, Case]] = {
    **{f"``{name}`` files": (300, written(name)) for name in ("block", "sdk", "ss", "sdx", "solo")},
    "``spreadsheet`` files": (200, written("spreadsheet")),
    "``opensudoku`` files": (50, written("opensudoku")),
    "``jsonl`` files": (1000, written("jsonl")),
    "``csv`` files": (10_000, written("csv")),
    "``line`` files": (10_000, written("line")),
    "``line`` files in gzip": (10_000, zipped),
    "Empty lines": (50_000, repeated("\n", f"{LINE}\n", LINE)),
    "Comments": (20_000, repeated("# note\n", f"{LINE}\n", LINE)),
    "Prose": (500, repeated("This is no puzzle.\n")),
    "Short rows": (500, repeated("123\n")),
    "Ragged rows": (200, repeated("12345\n1234567\n")),
    "Short and long rows in turn": (2000, repeated("1\n123456789\n")),
    "Rules": (500, repeated("+---+---+\n")),
    "Titles over gaps": (5000, repeated("\n", "1\n" * 10)),
    "Rows of empty fields": (500, repeated(",,,,,,,,\n")),
    "Unclosed quotes": (300, repeated('"a,b\n', f"id,puzzle\n1,{LINE}\n")),
    "One line of digits": (50_000, repeated("1")),
    "One line of words": (5000, repeated("a1 ")),
    "One line of fields": (5000, repeated("1,")),
    "One line of accents": (10_000, repeated("\u0301", "a")),
    "One XML attribute": (50_000, repeated("1", '<opensudoku><game data="', '"/></opensudoku>')),
    "A grid among spaces": (30_000, padded_grid),
    "Loading a trace": (500, load_trace),
    "Saving a trace": (500, save_trace),
    "Walking a trace": (500, walk_trace),
    "Playing, saving and loading a game": (5000, lambda count: functools.partial(play, count)),
}


def cpu_seconds(run: Callable[[], object]) -> float:
    start = time.process_time()
    run()
    return time.process_time() - start


def scaling(rounds: int) -> None:
    rows = []
    for name, (count, case) in CASES.items():
        runs = {
            size: functools.partial(cpu_seconds, case(count * int(size))) for size in ("1", "10")
        }
        times = take_turns(runs, rounds)
        milliseconds = f"{1000 * min(times['10']):.1f}"
        rows.append([name, f"{10 * count:,}", milliseconds, ratio(times["10"], times["1"])])
    print_table(
        "CPU time for an input, and its ratio to that for a tenth of it",
        ["Input", "Items", "ms", "Ratio"],
        rows,
    )
