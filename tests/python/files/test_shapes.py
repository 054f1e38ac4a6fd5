"""The shapes in which people type, print and nest puzzles: each is read whole, or refused."""

import itertools
import json

import pandas as pd
import pytest

import stepdoku as sd

from puzzles import EASY
from samples import JIGSAW, MAP, OTHER, PUZZLE, ROWS, SOLVED, ZEROS, lines, read, read_skipping

SECOND = sd.Grid(OTHER)
LISTS = PUZZLE.tolist()
SPACED = [row.replace(".", " ") for row in ROWS]
FIELDS = [[cell.strip() for cell in row] for row in SPACED]


def markdown(rows):
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return lines(head, "|:-:" * len(rows[0]) + "|", *body)


def braces(spell):
    return ",\n".join(f"  {{{', '.join(map(spell, row))}}}" for row in LISTS)


ONE = {
    "Markdown": markdown(SPACED),
    "Markdown, empty header": markdown([" " * 9, *SPACED]),
    "Markdown, labels": markdown([" ABCDEFGHI", *(f"{i}{r}" for i, r in enumerate(SPACED, 1))]),
    "Markdown, bold": markdown([[f"**{c}**" if c else "" for c in row] for row in FIELDS]),
    "Java": f"int[][] board = new int[][] {{\n{braces(str)}\n}};\n",
    "C": f"int grid[9][9] = {{{braces(str)}}};\n",
    "characters": f"[][]byte{{\n{braces(lambda value: repr(str(value or '.')))},\n}}\n",
    "flat braces": f"{{{','.join(ZEROS)}}}",
    "question marks": EASY.replace(".", "?"),
    "-1 on a line": ",".join(ZEROS).replace("0", "-1"),
    "from B1": lines(*(",".join(["", *row]) for row in FIELDS)),
    "from C3": lines("," * 10, "," * 10, *(",".join(["", "", *row]) for row in FIELDS)),
    "title in A1": lines("Mine" + "\t" * 9, *("\t".join(["", *row]) for row in FIELDS)),
    **{
        f"header {labels}{end} under {above!r}": above
        + lines(*(",".join(row) + end for row in [labels, *FIELDS]))
        for labels in ("012345678", "123456789", "ABCDEFGHI")
        for end in ("", ",")
        for above in ("", "Mine,,,,,,,,\n", "Mine,,,,,,,,\n,,,,,,,,\n")
        if labels[0] != "1" or above.count("\n") < 2
    },
    "decimal commas": lines(*(";".join(c and f"{c},0" for c in row) for row in FIELDS)),
    "solution first": f"solution,puzzle\n{SOLVED},{ZEROS}\n",
    "rules that are off": json.dumps({"puzzle": EASY, "diagonals": False, "cages": []}),
    "rows as texts": json.dumps({"rows": ROWS}, indent=1),
    "deep": json.dumps({"new": {"grids": [{"solution": SOLVED, "value": LISTS}], "results": 1}}),
}
TWO = {
    "rules of dashes": lines(EASY, "-" * 20, OTHER, "-" * 81),
    "blocks between dashes": lines(*ROWS, "-" * 9, *(row[::-1] for row in ROWS[::-1])),
    "titles": lines("Easy #1", EASY, "", "Hard (2026-01-02)", OTHER),
    "numbers for titles": lines(1, EASY, 2, OTHER),
    "an inch mark": f'name,puzzle\n5" grid,{EASY}\nb,{OTHER}\n',
    "hashes": f"tag,puzzle\n#easy,{EASY}\n#2,{OTHER}\n",
    "by level": json.dumps({"easy": [EASY], "hard": [OTHER]}, indent=4),
    "by id": json.dumps({"a": {"puzzle": EASY}, "b": {"puzzle": OTHER}}),
    "rows of a table": json.dumps([[1, EASY, SOLVED], [2, OTHER, SOLVED[::-1]]]),
}
REFUSED = {
    f"12 {EASY[2:]}": "79 cells",
    f"{ZEROS[:78]} 1.2": "78 cells",
    f"{ZEROS[:79]} -1": "79 cells",
    lines(MAP, JIGSAW.line()): "map comes before",
    json.dumps({"cages": [[1, 2]], "data": {"grid": LISTS}}, indent=1): "killer cages",
    json.dumps({"puzzle": EASY, "variant": "killer"}): "killer cages",
    json.dumps({"puzzle": EASY, "antiKnight": True}): "knight's moves",
    json.dumps({"puzzle": EASY, "rules": {"magic": True}}): "rules of its own",
    json.dumps({"puzzle": EASY, "type": "x"}): "give the regions",
    pd.DataFrame(LISTS).to_json(): "rows or its columns",
}


@pytest.mark.parametrize("text", ONE.values(), ids=ONE)
def test_one_puzzle(text):
    assert read(text) == [sd.Grid(text)] == [PUZZLE]


@pytest.mark.parametrize("text", TWO.values(), ids=TWO)
def test_two_puzzles(text):
    assert read(text) == [PUZZLE, SECOND]


@pytest.mark.parametrize("text", REFUSED, ids=REFUSED.values())
def test_what_is_left_over_makes_the_record_bad(text):
    grids, (error,) = read_skipping(text)
    assert grids == []
    assert REFUSED[text] in str(error)


def test_a_hodoku_line_with_a_long_code_keeps_its_eliminations():
    assert read(f":03121:9:{EASY}:311:917::") == [PUZZLE.eliminate(0, 0, 3)]


def test_a_map_before_the_cells_on_their_line_is_still_the_map():
    for header, joint in ("", " "), ("", ","), ("regions,puzzle\n", ","):
        assert read(f"{header}{MAP}{joint}{JIGSAW.line()}\n") == [JIGSAW]


def framed(grid, height, width, blank, gap, edge):
    size, out = grid.size, []
    for row in range(size):
        cells = [blank if cell == "." else cell for cell in grid.line()[row * size :][:size]]
        boxes = [gap + gap.join(cells[i : i + width]) + gap for i in range(0, size, width)]
        rule = edge.replace("|", "+").join(["", "+".join("-" * len(box) for box in boxes), ""])
        out += [rule] * (row % height == 0 and bool(row or edge)) + [edge + "|".join(boxes) + edge]
    return lines(*out, *[rule] * bool(edge))


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 4)])
def test_frames_with_any_blank(shape):
    styles = itertools.product(" .0?_", ["", " "], ["|", ""])
    for grid, style in itertools.product(
        sd.generate_many(6, regions=sd.Regions.boxes(*shape), seed=1), styles
    ):
        text = framed(grid, *shape, *style)
        assert read_skipping(text) == ([grid], []), text
        assert read_skipping(f"{text}\n{text}") == ([grid, grid], []), text
