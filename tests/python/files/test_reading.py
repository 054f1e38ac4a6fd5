import random

import numpy as np
import pytest

import stepdoku as sd

from puzzles import EASY, LAYOUTS

ROWS = [EASY[i : i + 9] for i in range(0, 81, 9)]
VALUES = [[int(digit.replace(".", "0")) for digit in row] for row in ROWS]
SIXTEEN = sd.examples()["16x16"]


def framed(rows, wall, rule, outer=""):
    lines = [outer + wall.join([row[:3], row[3:6], row[6:]]) + outer for row in rows]
    lines = [*lines[:3], rule, *lines[3:6], rule, *lines[6:]]
    return "\n".join([rule, *lines, rule] if outer else lines)


def spelled(grid, symbols, blank=".", gap=""):
    return "\n".join(gap.join([blank, *symbols][v] for v in row) for row in grid.tolist())


@pytest.mark.parametrize(
    "source",
    [
        *(EASY.replace(".", blank) for blank in ".0*_-xX·"),
        *("\n".join(ROWS).replace(".", blank) for blank in ".0*_-x"),
        EASY.replace(".", "0", 20),
        f"\ufeff {EASY}\r\n",
        EASY.encode(),
        "\r\n".join(ROWS),
        "\r".join(ROWS),
        "\n\n".join(ROWS),
        " ".join(ROWS),
        " ".join(EASY),
        ",".join(EASY),
        "\n".join(EASY),
        "\n".join("\u00a0".join(row) for row in ROWS),
        f"{EASY[:60]}\n{EASY[60:]}",
        f"{EASY[:27]}\n{EASY[27:54]}\n{EASY[54:]}",
        framed(ROWS, " ", ""),
        framed(ROWS, "|", "---|---|---"),
        framed(ROWS, "|", "*-----------*", "|"),
        framed(ROWS, " | ", "====+=====+===="),
        framed(ROWS, "│", "├───┼───┼───┤", "│"),
        framed(ROWS, "|", ".---.---.---.", "|"),
        framed([row.replace(".", "-") for row in ROWS], "|", "+---+---+---+", "|"),
        str(VALUES),
        str(np.array(VALUES)),
        ROWS,
        VALUES,
        list(EASY),
        [list(row) for row in ROWS],
        [[value or None for value in row] for row in VALUES],
        [[str(value or "") for value in row] for row in VALUES],
        tuple(map(tuple, VALUES)),
        *(np.array(VALUES, dtype) for dtype in ["u1", "i8", ">i2", "f4"]),
        np.array(VALUES).ravel(),
        np.array(VALUES).T.copy().T,
    ],
)
def test_the_same_puzzle_in_any_dress(source):
    grid = sd.Grid(source)
    assert grid.tolist() == VALUES
    assert grid.line() == EASY


def test_a_row_of_dashes_is_empty_where_dashes_are_blanks():
    rows = [row.replace(".", "-") for row in [*ROWS[:4], "." * 9, *ROWS[5:]]]
    expected = [*VALUES[:4], [0] * 9, *VALUES[5:]]
    assert sd.Grid("\n".join(rows)).tolist() == expected
    assert sd.Grid(framed(rows, "|", "+---+---+---+", "|")).tolist() == expected


@pytest.mark.parametrize(
    ("symbols", "blank", "gap"),
    [
        ("123456789ABCDEFG", ".", ""),
        ("123456789ABCDEFG", "0", " "),
        ("0123456789ABCDEF", ".", ""),
        ("ABCDEFGHIJKLMNOP", "-", ""),
        ("ABCDEFGHIJKLMNOP", ".", " "),
        ([str(n) for n in range(1, 17)], "0", " "),
        ([str(n) for n in range(1, 17)], "..", "\t"),
    ],
)
@pytest.mark.parametrize("grid", [SIXTEEN, sd.solve(SIXTEEN).solution], ids=["puzzle", "solution"])
def test_the_known_alphabets_of_sixteen(grid, symbols, blank, gap):
    text = spelled(grid, symbols, blank, gap)
    for read in sd.Grid(text), sd.Grid(text.lower()), sd.Grid(text.replace("\n", gap)):
        assert read == grid
        assert read.symbols == tuple(symbols)
        assert sd.Grid(read.line()) == sd.Grid(str(read)) == grid


def test_numbers_may_have_leading_zeros():
    assert sd.Grid(spelled(SIXTEEN, [f"{n:02}" for n in range(1, 17)], "00", " ")) == SIXTEEN


@pytest.mark.parametrize(
    "symbols",
    [
        "EXPLOSIVZ",
        "explosivz",
        "αβγδεζηθι",
        "一二三四五六七八九",
        "!@#$%^&*+",
        ["e\u0301", "❤️", "👍🏽", "🇯🇵", "🇫🇷", "👩‍🚀", "a", "b", "e"],
    ],
)
def test_own_symbols_are_kept_and_valued_in_order_of_appearance(symbols):
    text = spelled(sd.Grid(EASY), symbols).replace("\n", "")
    grid = sd.Grid(text)
    assert grid.line() == text
    assert list(grid.symbols) == list(
        dict.fromkeys(symbols[v - 1] for row in VALUES for v in row if v)
    )
    solved = spelled(sd.solve(EASY).solution, symbols).replace("\n", "")
    assert sd.solve(grid).solution.line() == solved
    assert sd.Grid(solved).line() == solved
    assert sd.Grid(str(grid)) == grid


def test_x_is_a_blank_among_letters_only_if_nothing_else_is():
    assert sd.Grid("wxxoxxrxxdxxxxxx").tolist()[0] == [1, 0, 0, 2]
    assert sd.Grid("wx.o............").tolist()[0] == [1, 2, 0, 3]


def test_a_symbol_that_no_clue_shows_gets_a_stand_in():
    assert sd.Grid("CAT.............").symbols == ("C", "A", "T", "B")


def test_given_symbols_settle_doubt():
    assert sd.Grid("0..3" + "." * 12, symbols="0123").tolist()[0] == [1, 0, 0, 4]
    assert sd.Grid("d..a" + "." * 12, symbols="ABCD").line().startswith("D..A")
    words = sd.Grid("two . . one" + " ." * 12, symbols=["one", "two", "three", "four"])
    assert words.tolist()[0] == [2, 0, 0, 1]
    assert words.line() == "two . . one" + " ." * 12
    assert words.symbols == sd.Grid.empty(4).with_symbols("one two three four").symbols


@pytest.mark.parametrize("size", [1, 4, 10, 25, 33, 35, 36, 64])
def test_every_size_reads_back_what_it_writes(size):
    rng = random.Random(size)
    grid = sd.Grid([[rng.randint(0, size) for _ in range(size)] for _ in range(size)])
    assert grid.symbols[-1] == (
        str(size) if size > 35 else "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[size]
    )
    assert sd.Grid(grid.line()) == sd.Grid(str(grid)) == sd.Grid(grid.tolist()) == grid


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_reads_back_its_drawing(name):
    grid = sd.generate(regions=LAYOUTS[name], seed=1)
    assert sd.Grid(str(grid), regions=grid.regions) == grid


def test_drawings():
    assert str(sd.Grid("12..............")).splitlines()[:4] == [
        "+-----+-----+",
        "| 1 2 | . . |",
        "| . . | . . |",
        "+-----+-----+",
    ]
    assert str(sd.Grid("1........", regions="AAB ACB CCB")).splitlines() == [
        "+-------+---+",
        "| 1   . | . |",
        "|   +---+   |",
        "| . | . | . |",
        "+---+   |   |",
        "| .   . | . |",
        "+-------+---+",
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (EASY[:-1], "found 80 cells, which make no square grid: a 9x9 grid has 81"),
        (EASY + "1", "found 82 cells"),
        ("", "found no cells"),
        ([], "found no cells"),
        ("\n".join([*ROWS[:4], ROWS[4][1:], *ROWS[5:]]), "line 5 has 8 cells, but should have 9"),
        ("\n".join([ROWS[0] + "1", ROWS[1][1:], *ROWS[2:]]), "line 1 has 10 cells"),
        ("\n".join(ROWS[:4]), "found 4 rows of 9 cells"),
        ("\n".join([EASY] * 9), "a second puzzle starts on line 2"),
        (framed(ROWS[:3] + ROWS[5:] + ["", ""], "|", "---|---|---"), "found 7 rows of 9 cells"),
        (EASY[:13] + "?" + EASY[14:], r"'\?' at r2c5 is not a value of a 9x9 grid"),
        (EASY[:13] + "A" + EASY[14:], "'A' at r2c5"),
        (EASY[:80] + "é", "'é' at r9c9"),
        (EASY[:13] + "\0" + EASY[14:], r"'\\x00' at r2c5"),
        ("12.5" + "." * 12, "'5' at r1c4 is not a value of a 4x4 grid"),
        ("10 " + " ".join(EASY[1:]), "'10' at r1c1"),
        ("17" + spelled(SIXTEEN, [str(n) for n in range(1, 17)], "0", " ")[2:], "'17' at r1c1"),
        ("Z" + SIXTEEN.line()[1:], "'Z' at r1c1"),
        ("abcdabcdabcdabq.", "'q' at r4c3 is one symbol too many"),
        (b"\n" + b"\xff" * 16, "line 2 is not UTF-8"),
        ("\ud800" + EASY[1:], "line 1 is not UTF-8"),
        ("." * 65**2, "size 65 is too large: the largest grid is 64x64"),
        ("." * 2**21, "the largest is 64x64"),
        (np.zeros((81, 81), int), "size 81 is too large"),
        ([*VALUES[:8], [1, 2]], "row 9 has 2 cells, but should have 9"),
        ([[1, 2, 3, 5], *[[0] * 4] * 3], "r1c4 holds 5, but values run from 1 to 4"),
        ([[-1] * 4] * 4, "r1c1 holds -1"),
        ([[257] * 4] * 4, "r1c1 holds 257"),
        ([[2**64 + 1] * 4] * 4, "r1c1 holds"),
        ([[0, 1.5, 0, 0]] * 4, "item 2 of row 1 is 1.5"),
        ([[float("nan")] * 4] * 4, "item 1 of row 1 is nan"),
        (np.zeros((4, 4, 4), int), "item 1 of row 1 is"),
    ],
    ids=lambda value: f"{value!a:.30}",
)
def test_bad_input_is_refused_with_its_cause_and_place(source, message):
    with pytest.raises(sd.ParseError, match=message):
        sd.Grid(source)


def test_an_error_gives_its_cell():
    with pytest.raises(sd.ParseError) as caught:
        sd.Grid(EASY[:13] + "?" + EASY[14:])
    assert caught.value.cells == ((1, 4),)


def test_the_text_must_fit_the_regions():
    with pytest.raises(sd.ParseError, match="found 81 cells, but a 6x6 grid has 36"):
        sd.Grid(EASY, regions="6x6")


@pytest.mark.parametrize(
    ("symbols", "message"),
    [
        ("ABC", "found 3 symbols, but a 4x4 grid has 4"),
        ("ABCA", "symbol 4, 'A', is there twice"),
        ("AB.D", "is the mark of an empty cell"),
        (["A", "B", "C", "D|"], "separates cells"),
        (["A", "B", "C", ""], "is empty"),
        (["A", "B", "C", "D" * 32], "longer than 31 bytes"),
        ("WXYZ", "'A' at r1c1 is not among the symbols"),
    ],
)
def test_bad_symbols_are_refused(symbols, message):
    with pytest.raises(sd.ParseError, match=message):
        sd.Grid("A" + "." * 15, symbols=symbols)


@pytest.mark.parametrize("source", [None, 5, 1.5, {"a": 1}, {1, 2}, object()])
def test_what_is_no_kind_of_grid_is_a_type_error(source):
    with pytest.raises(TypeError, match="expected a grid"):
        sd.Grid(source)


def test_damaged_text_is_read_whole_or_refused():
    rng = random.Random(1)
    originals = [EASY, str(sd.Grid(EASY)), str(SIXTEEN), "wxyz" * 4]
    outcomes = set()
    for _ in range(3000):
        text = list(rng.choice(originals))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 2)] = rng.choice("\n .-+|019AxZ\0é\u200d")
        try:
            grid = sd.Grid("".join(text))
        except sd.Error:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert sd.Grid(grid.dumps()).dumps() == grid.dumps()
    assert outcomes == {"read", "refused"}
