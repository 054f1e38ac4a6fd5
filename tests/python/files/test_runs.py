"""Without `columns`, the readers take plain puzzles in runs. That must change nothing."""

import csv
import io
import random

import pytest

import stepdoku as sd
from stepdoku._files import reading, records, source

from puzzles import EASY
from samples import MAP, OTHER, PUZZLE, SOLVED, ZEROS, Trickle, lines, read

PUZZLES = sd.to_lines(sd.shuffle([EASY] * 50, seed=1))
ODD_CELLS = [
    *(EASY[1:], EASY + "1", EASY.replace(".", "-"), "x_*-0" + EASY[5:], SOLVED, MAP, OTHER, ""),
    *("." * 81, "-" * 81, "-_" * 40 + "-", SOLVED[:17] + "0" * 64, "1" + "0" * 80, "8.07E+80"),
    *(MAP.translate(str.maketrans("ABCDEFGHI", "123456789")), "..2...1..1...4..", "#NUM!"),
]
ODD_PIECES = [*'",;\t :|#\r\n\0é\ufeff\x1c', '""', ' "', '" ', "\n\n", " # ", "?s=1", MAP, OTHER]

# A head, and the pattern of a line.
FILES = [
    ("", "{cells}"),
    ("\ufeff", "{cells} ED=2.6/1.2/1.2"),
    ("", "12ab {cells}  2.6"),
    ("", "{i}: {cells}"),
    ("", "{i}:{cells}:1:{solution}"),
    ("", "{cells} {solution} # a"),
    ("", "{cells} # " + "from a long list of puzzles " * 4),
    ("puzzle\n", '"{cells}"'),
    ("", "{cells}\t2.6"),
    ("quizzes,solutions\n", "{cells},{solution}"),
    ("Week 52\n\nid,puzzle,solution,clues,difficulty\n", "{i},{cells},{solution},26,0.5"),
    ('\ufeff"id","note","puzzle","solution"\n', '"{i}","a, ""b""","{cells}","{solution}"'),
    ("id ; puzzle ; note\n", ' {i} ; {cells} ; 5" wide'),
]


def findings_in(file, columns=False):
    return list(reading.scan(source.Source(file, None), records.ReadOptions(columns=columns)))


def outcomes_of(findings):
    for found in findings:
        if isinstance(found, records.Run):
            yield from enumerate(map(sd.Grid.dumps, found.grids()), found.line)
        else:
            yield found.line, str(found) if isinstance(found, sd.Error) else found.grid.dumps()


def clean_lines(pattern, count):
    return [pattern.format(i=i, cells=PUZZLES[i % 50], solution=SOLVED) for i in range(count)]


def messy_line(rng, pattern):
    cells, solution = (
        rng.choice(ODD_CELLS) if rng.random() < 0.1 else usual
        for usual in (rng.choice(PUZZLES), SOLVED)
    )
    line = pattern.format(i=rng.randrange(10**4), cells=cells, solution=solution)
    while rng.random() < 0.25:
        edges = [i for i, character in enumerate(line) if not character.isalnum()]
        at = rng.choice([0, len(line), *edges[:4], *(i + 1 for i in edges[-8:])])
        line = line[:at] + rng.choice(ODD_PIECES) + line[at + rng.randrange(2) :]
    return line


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("head", "pattern"), FILES, ids=range(len(FILES)))
def test_an_ordinary_file_comes_in_runs(head, pattern, end):
    data = (head + lines(*clean_lines(pattern, 1000))).replace("\n", end).encode()
    findings = findings_in(io.BytesIO(data))
    assert len(findings) <= 5
    expected = [sd.Grid(line).dumps() for line in PUZZLES] * 20
    assert list(outcomes_of(findings)) == list(enumerate(expected, head.count("\n") + 1))


@pytest.mark.parametrize(("head", "pattern"), FILES, ids=range(len(FILES)))
def test_a_messy_file_reads_as_it_does_record_by_record(head, pattern):
    rng = random.Random(pattern)
    rows = clean_lines(pattern, 50) + [messy_line(rng, pattern) for _ in range(1500)]
    data = (head + "".join(row + rng.choice(["\n", "\n", "\r\n"]) for row in rows)).encode()
    expected = list(outcomes_of(findings_in(io.BytesIO(data), columns=True)))
    assert sum(text.startswith("line ") for _, text in expected) > 50
    for step in len(data), 997:
        findings = findings_in(Trickle(data, step))
        assert list(outcomes_of(findings)) == expected
        assert sum(found.length for found in findings if isinstance(found, records.Run)) > 200


def test_a_table_has_the_rows_that_the_csv_module_finds():
    rng, text = random.Random(1), io.StringIO()
    notes = ["", "a", "a, b", '"', f"\n1,{OTHER},\n", f'",{OTHER},"', "a\rb"]
    rows = [[rng.choice(notes), rng.choice(PUZZLES), rng.choice(notes)] for _ in range(1000)]
    csv.writer(text).writerows([["before", "puzzle", "after"], ["", EASY, ""], *rows])
    assert [grid.line() for grid in read(text.getvalue())] == [EASY, *(row[1] for row in rows)]


def test_a_label_or_a_comment_is_not_taken_for_a_format():
    texts = [f"9:{ZEROS}", f"{EASY}\thttps://example.org/?s=5"]
    assert [sd.Grid(text) for text in texts] == [PUZZLE] * 2
