"""One puzzle and one game in each format, spelt here without the product's writers."""

import io
import itertools
import json

import stepdoku as sd

from puzzles import EASY

CELLS = list(itertools.product(range(9), repeat=2))
PUZZLE = sd.Grid(EASY)
SOLVED = sd.solve(EASY).solution.line()
ZEROS = EASY.replace(".", "0")
ROWS = [EASY[i : i + 9] for i in range(0, 81, 9)]
OTHER = EASY[::-1]

# r1c1 is entered, and r1c7 has lost a candidate.
ENTRY, GONE = int(SOLVED[0]), 4
GAME = PUZZLE.place(0, 0, ENTRY).eliminate(0, 6, GONE)

JIGSAW = sd.generate(regions="jigsaw_9x9", seed=1)
MAP = "".join("ABCDEFGHI"[JIGSAW.regions.region_of(*cell)] for cell in CELLS)


class Trickle(io.RawIOBase):
    """A pipe that has only a few bytes at a time."""

    def __init__(self, data, step):
        self.pieces = (data[i : i + step] for i in range(0, len(data), step))

    def read(self, _):
        return next(self.pieces, b"")


def read(text, **options):
    data = text.encode() if isinstance(text, str) else text
    return list(sd.read(io.BytesIO(data), **options))


def read_skipping(text, **options):
    errors = []
    return read(text, on_error=errors.append, **options), errors


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def marks(grid, cell):
    return str(grid[cell] or "".join(map(str, grid.candidates(*cell))))


def by_row(spell, joint):
    return [joint.join(spell((r, c)) for c in range(9)) for r in range(9)]


def banded(rows, rule):
    return [*rows[:3], rule, *rows[3:6], rule, *rows[6:]]


def sheet(delimiter):
    return [delimiter.join(cell.strip(".") for cell in row) for row in ROWS]


def ipuz(**members):
    base = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"]}
    return json.dumps(base | {"boxes": True, "puzzle": PUZZLE.tolist()} | members, indent=1)


def opensudoku(*games):
    inner = [f'<game data="{data}"/>' for data in games]
    return lines(
        '<?xml version="1.0"?>', "<opensudoku>", "<name>No. 1</name>", *inner, "</opensudoku>"
    )


def opensudoku_cells(version, spell):
    cells = (f"{GAME[c]}|{spell(GAME.candidates(*c))}|{int(not GAME.is_given(*c))}|" for c in CELLS)
    return f"version: {version}&#10;" + "".join(cells)


def bits(values):
    return sum(1 << value - 1 for value in values)


def packed(cell):
    number = GAME[cell] + 9 * (not GAME.is_given(*cell))
    if not GAME[cell]:
        number = 18 + bits(GAME.candidates(*cell))
    return "".join("0123456789abcdefghijklmnopqrstuvwxyz"[digit] for digit in divmod(number, 36))


def solo_clues():
    runs = [(empty, list(run)) for empty, run in itertools.groupby(EASY, ".".__eq__)]
    return "".join(chr(96 + len(run)) if empty else "_".join(run) for empty, run in runs)


FRAME = " *-----------*"
SS = [FRAME, *banded([f" |{r[:3]}|{r[3:6]}|{r[6:]}|" for r in ROWS], " |---+---+---|"), FRAME]
READABLE = [" " + " | ".join(" ".join(r[i : i + 3]) for i in (0, 3, 6)) for r in ROWS]
CELL_NAMES = [f"r{r + 1}c{c + 1}" for r, c in CELLS]

PUZZLES = {
    **{f"blank {mark}": lines(EASY.replace(".", mark)) for mark in ".0-*_x"},
    "comment": lines(f"{EASY} # 7 May, 26 clues"),
    "note": lines(f"{EASY}; no. 12"),
    "rating": lines(f"{EASY} ED=2.6/1.2/1.2"),
    "bank": lines(f"6ea4cb89a0e8 {ZEROS}  2.6"),
    "sdk": lines("#A Sample 1", "#B 25/12/2026", "[Puzzle]", *ROWS),
    "sudocue": lines("#ASample 1", "#B25-12-2026", *ROWS),
    "ss": lines(*SS),
    "qqwing": lines(*banded(READABLE, "-------|-------|-------"), ""),
    "euler": lines("Grid 01", *(row.replace(".", "0") for row in ROWS)),
    "hodoku": lines(f":0000:x:{EASY}:::"),
    "solo": lines(f"3x3:{solo_clues()}"),
    "sudokuwiki": lines(f"https://www.sudokuwiki.org/sudoku.htm?bd={ZEROS}"),
    "exchange": lines(f"https://sudokuexchange.com/play/?s={ZEROS}"),
    "tabs": lines(*sheet("\t")),
    "commas": lines(*sheet(",")),
    "semicolons": lines(*sheet(";")),
    "sheet with numbered columns": lines("1,2,3,4,5,6,7,8,9", *sheet(",")),
    "sheet with lettered columns": lines("A;B;C;D;E;F;G;H;I", *sheet(";")),
    "sheet from pandas": lines(
        ",0,1,2,3,4,5,6,7,8", *(f"{i},{row}" for i, row in enumerate(sheet(",")))
    ),
    "sheet of floats": lines(*(",".join("" if c == "." else f"{c}.0" for c in r) for r in ROWS)),
    "sheet of NaN": lines(*(",".join(c.replace(".", "NaN") for c in row) for row in ROWS)),
    "savetxt": lines(*by_row(lambda c: f"{PUZZLE[c]:.18e}", " ")),
    "savetxt with commas": lines(*by_row(lambda c: f"{PUZZLE[c]:.18e}", ",")),
    "savetxt of flat rows": lines(",".join(f"{PUZZLE[c]:.18e}" for c in CELLS)),
    "list of text": lines(json.dumps(list(map(list, ROWS)))),
    "list with None": lines(f"board = {[[value or None for value in r] for r in PUZZLE.tolist()]}"),
    "flat list of text": lines(list(EASY)),
    "solo link": lines(f"https://example.org/puzzles/js/solo.html#3x3:{solo_clues()}"),
    "wide digits": lines(ZEROS.translate({ord("0") + i: 0xFF10 + i for i in range(10)})),
    "fenced": lines("```", *ROWS, "```"),
    "block with a gap": lines(*ROWS[:2], " ", *ROWS[2:]),
    "block in bands": lines(*banded(ROWS, "")),
    "kaggle": lines("quizzes,solutions", f"{ZEROS},{SOLVED}"),
    "with id": lines("id,puzzle,solution,clues,difficulty", f"1,{EASY},{SOLVED},26,0.0"),
    "qqwing csv": lines("Puzzle,Solution,Givens", f"{EASY},{SOLVED},26,"),
    "solution first": lines("answer;question", f"{SOLVED};{EASY}"),
    "unknown names": lines("Nr\tLösung\tRätsel", f"1\t{SOLVED}\t{EASY}"),
    "numbered puzzle": lines("Puzzle,Cells", f"1,{EASY}"),
    "no header": lines(f"17,{SOLVED},{EASY},2.6"),
    "quoted": lines('"id","puzzle","note"', f'"1","{EASY}","easy, 26 clues"'),
    "spaced": lines(" id , puzzle ", f" 1 , {EASY} "),
    "one column": lines("puzzle", f'"{EASY}"'),
    "column for each cell": lines(",".join(["", *CELL_NAMES]), ",".join(["0", *ZEROS])),
    "numbered cells": lines(",".join(map(str, range(81))), ",".join(ZEROS)),
}
MARKUP = {
    "ipuz": ipuz(),
    "ipuz on one line": ipuz().replace("\n", ""),
    "ipuz in a call": f"ipuz({ipuz()})",
    "ipuz objects": ipuz(puzzle=[[{"given": c} if c != "." else "0" for c in r] for r in ROWS]),
    "opensudoku": opensudoku(ZEROS),
    "jsonl": lines(json.dumps({"id": 1, "puzzle": EASY})),
}

# These keep which values are givens.
GAMES = {
    "hodoku": lines(f":0000:x:+{ENTRY}{EASY[1:]}:{GONE}17::"),
    "ss": lines(*SS, "", f"I00{ENTRY}", f"E0600{GONE}"),
    "sdk": lines(
        *("[Puzzle]", *ROWS, "[State]", *by_row(lambda c: str(GAME[c] or "."), "")),
        *("[PencilMarks]", *by_row(lambda c: "" if GAME[c] else marks(GAME, c), ",")),
        *("[Colours]", *["123456789"] * 9),
    ),
    "sudokuwiki": lines("sudoku.htm?bd=S9B" + "".join(map(packed, CELLS))),
    "ipuz": ipuz(saved=[[GAME[r, c] or GAME.candidates(r, c) for c in range(9)] for r in range(9)]),
    "opensudoku 1": opensudoku(opensudoku_cells(1, lambda vs: "".join(f"{v}," for v in vs) or "-")),
    "opensudoku 2": opensudoku(opensudoku_cells(2, bits)),
    "opensudoku 2, two bars": opensudoku(opensudoku_cells(2, lambda vs: f"{bits(vs)}|")),
    "opensudoku 4": opensudoku(opensudoku_cells(4, lambda vs: f"{bits(vs)}|5")),
    "opensudoku 5": opensudoku(opensudoku_cells(5, lambda vs: f"{bits(vs)}|5|2"))
    .replace("opensudoku>", "opensudoku2>")
    .replace(" data=", " cells_data="),
}

# These show only what each cell may hold.
CANDIDATES = {
    "sdx": lines(*by_row(lambda c: marks(GAME, c), " ")),
    "pencil marks": lines(
        ".---.",
        *banded([f"| {r} |" for r in by_row(lambda c: marks(GAME, c), "  ")], ":-+-:"),
        "'---'",
    ),
    "sukaku": lines("".join(d if d in marks(GAME, c) else "." for c in CELLS for d in "123456789")),
}
