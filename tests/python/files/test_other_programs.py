"""What sudokuwiki, Sudoku Exchange, OpenSudoku and ipuz define, spelt without the product."""

import io
import itertools
import json
import re
import string
from xml.etree import ElementTree

import numpy as np
import pytest

import stepdoku as sd

import puzzles
import samples
from samples import CELLS, GAME, JIGSAW, MAP, PUZZLE, SOLVED, ZEROS, bits, read


def digits(number, base, width):
    return np.base_repr(number, base).zfill(width).lower()


def played_on(puzzle):
    """With an entry, and an elimination."""
    cells = itertools.product(range(puzzle.size), repeat=2)
    open_cells = [cell for cell in cells if len(puzzle.candidates(*cell)) > 1]
    grid = puzzle.eliminate(*open_cells[-1], puzzle.candidates(*open_cells[-1])[0])
    return grid.place(*open_cells[0], grid.candidates(*open_cells[0])[0])


def packed(header, grid, width, region_shift):
    def number_of(cell):
        content = grid[cell] + grid.size * (not grid.is_given(*cell))
        if not grid[cell]:
            content = 2 * grid.size + bits(grid.candidates(*cell))
        return content + (region_shift and grid.regions.region_of(*cell) << region_shift)

    cells = itertools.product(range(grid.size), repeat=2)
    return header + "".join(digits(number_of(cell), 36, width) for cell in cells)


def with_diagonals(regions):
    steps = range(regions.size)
    return regions.with_units([[(i, i) for i in steps], [(i, steps[-1 - i]) for i in steps]])


@pytest.mark.parametrize(
    ("header", "regions", "width", "region_shift"),
    [
        ("S6B", sd.Regions.boxes(2, 3), 2, 0),
        ("S8B", sd.Regions.boxes(2, 4), 2, 0),
        ("SGB", sd.Regions.boxes(4, 4), 4, 0),
        ("SPB", sd.Regions.boxes(5, 5), 5, 0),
        ("X6B", with_diagonals(sd.Regions.boxes(2, 3)), 2, 0),
        ("X9B", "diagonal", 2, 0),
        ("W9B", "windoku", 2, 0),
        ("J6B", sd.Regions.boxes(3, 2), 2, 7),
        ("J9B", JIGSAW.regions, 3, 10),
        ("JGB", sd.Regions.boxes(2, 8), 5, 17),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_sudokuwiki_packs_each_kind_and_size(header, regions, width, region_shift):
    blank = sd.Grid.empty(regions=regions)
    clues = np.diag([blank.size] + [0] * (blank.size - 1))
    grid = played_on(sd.Grid(clues, regions=regions))
    text = packed(header, grid, width, region_shift)
    for form in text, text.upper(), f"https://www.sudokuwiki.org/solver?bd={text.lower()}":
        assert (sd.Grid(form), sd.Grid(form).puzzle()) == (grid, grid.puzzle())
    if grid.size == 9:
        assert grid.to_text("sudokuwiki").endswith(f"?bd={text}")


@pytest.mark.parametrize(
    ("link", "grid"),
    [
        ("sudoku.htm?bd={}", GAME),
        ("SudokuX.aspx?bd={}", played_on(sd.generate(regions="diagonal", seed=1))),
        ("jigsaw.aspx?shape=33&bd={}&jigmap=" + MAP, played_on(JIGSAW)),
    ],
    ids=range(3),
)
def test_sudokuwikis_older_packing_shows_a_last_candidate_as_an_entry(link, grid):
    choices = {cell: [grid[cell]] if grid[cell] else grid.candidates(*cell) for cell in CELLS}
    numbers = (2 * bits(choices[cell]) + grid.is_given(*cell) for cell in CELLS)
    back = sd.Grid(link.format("".join(digits(number, 32, 2) for number in numbers)))
    assert back.puzzle() == grid.puzzle()
    filled = {cell: values[0] for cell, values in choices.items() if len(values) == 1}
    for cell in CELLS:
        seen = {filled.get(peer) for peer in grid.regions.peers(*cell)}
        left = set() if cell in filled else set(choices[cell]) - seen
        assert (back[cell], set(back.candidates(*cell))) == (filled.get(cell, 0), left)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sudoku.htm?bd=0307" + "vu" * 79, "damaged at r1c2"),
        ("sudoku.htm?bd=" + "vu" * 80 + "w0", "damaged at r9c9"),
        ("sudoku.htm?bd=" + "vu" * 80, "cut short"),
        ("S9B" + "ep" * 80 + "eq", "damaged at r9c9"),
        ("J9B" + "zzz" * 81, "damaged at r1c1"),
        ("W6B" + "00" * 36, "unknown version"),
        *((f"{kind}9B" + "0a" * 81, "black cells") for kind in "TBUV"),
        (f"str8ts.htm?bd={ZEROS}{'0' * 81}", "Str8ts"),
        (samples.opensudoku(samples.opensudoku_cells(3, lambda _: 512)), "damaged at r1c1"),
    ],
    ids=lambda value: value[:16],
)
def test_what_breaks_a_programs_rules_is_named(text, message):
    with pytest.raises(sd.ParseError, match=message):
        read(text)


@pytest.mark.parametrize("line", [ZEROS, "0" * 80 + "9", "9" + "0" * 79 + "1"])
def test_sudoku_exchange_shortens_a_digit_with_the_zeros_after_it(line):
    base_62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
    short = "".join(base_62[10 * len(z) + int(d)] for d, z in re.findall("(.)(0{,5})", line))
    assert read(f"https://sudokuexchange.com/play/?s={short}&d=2") == [sd.Grid(line)]


def test_opensudoku_keeps_folders_notes_and_times():
    note = 'a <b> & "c"\n\td'
    first = {"folder": "Hard & harder", "note": note + "\0", "time": 61_000, "created": "May"}
    records = [sd.Record(GAME, first), sd.Record(PUZZLE)]
    sd.write(records, file := io.StringIO(), "opensudoku")
    folders = ElementTree.fromstring(file.getvalue())
    assert [folder.get("name") for folder in folders] == ["Hard & harder", "stepdoku"]
    noted = samples.opensudoku_cells(1, lambda values: "".join(f"{v}," for v in values) or "-")
    assert folders[0][0].attrib == {
        **{"created": "0", "time": "61000", "last_played": "0", "state": "0"},
        **{"data": noted.replace("&#10;", "\n"), "note": note + "\ufffd"},
    }
    later = f'<opensudoku2><folder folder_name="Easy"><game cells_data="{ZEROS}"/></folder>'
    assert read(f"{later}</opensudoku2>", columns=True)[0].columns == {"folder": "Easy"}


def ipuz_of(grid, **columns):
    sd.write([sd.Record(grid, columns)], file := io.StringIO(), "ipuz")
    return json.loads(file.getvalue())


@pytest.mark.parametrize(
    ("regions", "kinds"),
    [
        ("9x9", []),
        ("disjoint", []),
        ("diagonal", ["diagonalsudoku"]),
        ("windoku", ["hypersudoku"]),
        (sd.Regions.latin(5), ["latinsquare"]),
        (with_diagonals(JIGSAW.regions), ["jigsawsudoku", "diagonalsudoku"]),
    ],
    ids=range(6),
)
def test_an_ipuz_names_its_kinds(regions, kinds):
    base = "http://ipuz.org/sudoku"
    expected = [f"{base}#1", *(f"{base}/{kind}#1" for kind in kinds)]
    assert ipuz_of(sd.Grid.empty(regions=regions))["kind"] == expected


def test_an_ipuz_kind_adds_the_units_that_its_zones_leave_out():
    windoku = sd.Grid.empty(regions="windoku")
    document = ipuz_of(windoku)
    document["kind"].append("http://ipuz.org/sudoku/diagonalsudoku#1")
    assert sd.Grid(json.dumps(document)).regions == with_diagonals(windoku.regions)


@pytest.mark.parametrize("symbols", ["123456789ABCDEFG", "0123456789ABCDEF"])
def test_an_ipuz_spells_its_cells_in_its_charset(symbols):
    grid = puzzles.patterned_grid(4, 4, 0.6).with_symbols(symbols)
    document = ipuz_of(grid)
    assert document["charset"] == symbols
    spelling = [str(document.get("empty", 0)), *symbols]
    values = [[spelling.index(str(cell)) for cell in row] for row in document["puzzle"]]
    assert values == grid.tolist()


def test_an_ipuz_has_only_valid_dates_and_solutions():
    for date in "2026-03-04", "2026-03-04 00:00:00", "3/4/2026":
        assert ipuz_of(PUZZLE, date=date)["date"] == "03/04/2026"
    assert ipuz_of(PUZZLE, solution=SOLVED)["solution"] == sd.Grid(SOLVED).tolist()
    for odd in "page 7", None, 7.5, ZEROS:
        assert ipuz_of(PUZZLE, date=odd, solution=odd) == ipuz_of(PUZZLE)
