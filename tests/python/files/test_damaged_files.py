"""Seeded damage to the files that Python reads: nothing but the library's own errors comes out."""

import gzip
import io
import json
import os
import random

import pytest

import stepdoku as sd

import samples

ROUNDS = int(os.environ.get("STEPDOKU_FUZZ_ROUNDS", 300))
PIECES = [
    *(bytes([byte]) for byte in b"\n\r\t\0 ,;|\"'#<>&=[]{}:.-+019x\\\xff\xc3"),
    *(b"null", b"true", b"NaN", b"1e999", b"[]", b"{}", b"-1", b"9" * 30, b"9" * 5000),
    *(b"\\ud800", b"\\u0000", b"&#0;", b"&#x1F642;", b"<!DOCTYPE x>", b"<![CDATA["),
    *(b' encoding="x"', b"version: 2&#10;", *(text.encode() for text in "²٣\ufeff\x85")),
]
ODD_VALUES = [None, True, -1, 0, 1.5, 2**70, float("inf"), "", "x", "\ud800", "²", [], {}, [[]]]
ODD_VALUES += [[1, 2], [[1, 2]], [None] * 4, [1.0, 1.0, 3.0, 3.0], {"given": []}, "1" * 5000]
MEMBERS = ["kind", "puzzle", "saved", "solution", "zones", "rect", "cells", "charset", "empty"]
MEMBERS += ["boxes", "regions", "title", "given", "dimensions", "block"]


def written(format, *grids):
    file = io.BytesIO()
    sd.write(grids, file, format=format)
    return file.getvalue()


def sound_files(kind):
    texts = samples.PUZZLES | samples.MARKUP | {f"{k} game": v for k, v in samples.GAMES.items()}
    if kind in ("csv", "gzip"):
        files = [(text * 2).encode() for text in samples.PUZZLES.values() if "," in text]
        return [*files, written("csv", samples.GAME, samples.JIGSAW), written("tsv", samples.GAME)]
    files = [text.encode() for name, text in texts.items() if name.startswith(kind)]
    grid = samples.GAME if kind == "opensudoku" else samples.JIGSAW
    rows = {"puzzle": samples.JIGSAW.tolist(), "regions": samples.MAP}
    return [*files, written(kind, grid), *[json.dumps(rows).encode()] * (kind == "jsonl")]


def with_damaged_bytes(data, rng):
    for _ in range(rng.randint(1, 4)):
        at, source = rng.randint(0, len(data)), rng.randint(0, len(data))
        piece = rng.choice([b"", rng.choice(PIECES), data[source : source + rng.randint(1, 90)]])
        data = data[:at] + piece + data[at + rng.choice([0, 0, 1, 1, 3, 40, len(data)]) :]
    return data


def with_damaged_value(value, rng):
    """JSON that is well formed, but has a value of the wrong kind somewhere."""
    if isinstance(value, dict) and rng.random() < 0.95:
        key = rng.choice([*value, *value, rng.choice(MEMBERS)])
        return value | {key: with_damaged_value(value.get(key), rng)}
    if isinstance(value, list) and value and rng.random() < 0.8:
        at = rng.randrange(len(value))
        return [*value[:at], with_damaged_value(value[at], rng), *value[at + 1 :]]
    return rng.choice(ODD_VALUES)


def damaged(kind, data, rng):
    if kind == "gzip":
        data = data.decode().encode(rng.choice(["utf-8", "utf-16"]))
        return with_damaged_bytes(gzip.compress(data, rng.choice([0, 6]), mtime=0), rng)
    if data.startswith(b"{") and rng.random() < 0.6:
        return json.dumps(with_damaged_value(json.loads(data), rng)).encode()
    return with_damaged_bytes(data, rng)


@pytest.mark.parametrize("kind", ["csv", "ipuz", "jsonl", "opensudoku", "gzip"])
def test_a_damaged_file_gives_grids_and_errors_that_name_a_line(kind):
    files, rng, grids, errors = sound_files(kind), random.Random(kind), [], []
    for _ in range(ROUNDS):
        data = damaged(kind, rng.choice(files), rng)
        options = {
            "format": rng.choice([None, None, kind if kind != "gzip" else "line"]),
            "regions": rng.choice([None] * 6 + ["4x4", "diagonal"]),
            "symbols": rng.choice([None] * 7 + ["ABCDEFGHI"]),
            "columns": rng.random() < 0.5,
        }
        grids += sd.read(io.BytesIO(data), on_error=errors.append, **options)
        try:
            sd.Grid(data)
        except sd.Error as error:
            assert str(error).encode()  # noqa: PT017
    assert grids
    assert errors
    for error in errors:
        assert error.line >= 1
        assert str(error).encode().startswith(b"line ")
        assert len(str(error)) < 400
