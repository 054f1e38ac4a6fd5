"""Keys and pasted text on the editor's board."""

import pytest
from playwright.sync_api import expect

import stepdoku as sd

from editing import Editor

EXAMPLES = sd.examples()


def test_a_pasted_puzzle_brings_its_layout(lab):
    editor = Editor(lab)
    for name in "jigsaw", "diagonal", "hard":
        editor.click(4, 4)
        editor.paste(EXAMPLES[name].to_text("solo"))
        assert editor.grid() == EXAMPLES[name]


def test_a_pasted_row_keeps_its_gaps(lab):
    editor = Editor(lab, "'9' + '.' * 7 + '8' + '.' * 72")
    editor.click(0, 0)
    editor.paste("5,3,,,7,,,,")
    editor.click(1, 0)
    editor.paste("\t\t1\t\t\t2\t\t\t\r\n")
    assert editor.line()[:19] == "53..7......1..2...."


def test_a_pasted_5x5_resizes_the_board(lab):
    editor = Editor(lab)
    editor.click(0, 0)
    editor.paste("1....\n.2...\n..3..\n...4.\n....5")
    assert editor.line() == "1.....2.....3.....4.....5"
    expect(editor.root.get_by_label("Size")).to_have_value("5")
    expect(editor.message).to_contain_text("Draw them under Edit regions")


@pytest.mark.parametrize("name", ["Clear", "4x4", "Step"])
def test_ctrl_z_takes_back_a_button(lab, name):
    editor = Editor(lab, "sd.examples()['hard']")
    editor.press(name)
    editor.type("", "ControlOrMeta+z")
    assert editor.grid() == EXAMPLES["hard"]


def test_backspace_goes_back_over_what_was_typed(lab):
    editor = Editor(lab)
    editor.click(0, 7)
    editor.type("123", "Backspace", "Backspace", "Backspace")
    assert editor.line() == "." * 81
    editor.type("456")
    editor.click(0, 8)
    editor.type("", "Backspace")
    assert editor.line()[7:10] == "4.6"

    editor.press("Entries")
    editor.click(5, 5)
    editor.type("7", "ArrowRight", "8", "Backspace", "Backspace")
    assert editor.line()[50:52] == "7."


def test_a_key_after_the_last_cell_is_refused(lab):
    editor = Editor(lab)
    editor.click(8, 7)
    editor.type("123")
    assert editor.line()[-2:] == "12"
    expect(editor.message).to_have_text("There is no cell after r9c9 for '3'.")
    editor.type("", "Backspace", "4")
    assert editor.line()[-2:] == "14"


def test_a_16x16_takes_numbers_or_a_character_a_cell(lab):
    editor = Editor(lab, "sd.Grid.empty(16)")
    editor.click(0, 0)
    for keys in "10 1 2 16 3", "12.10b", "4, 15,,0 . 11":
        editor.type(keys, "Enter")
    rows = [editor.line()[start : start + 7] for start in (0, 16, 32)]
    assert rows == ["A12G3..", "12.1.B.", "4F...B."]

    editor.click(0, 1)
    editor.type("14")
    editor.press("Entries")
    editor.click(0, 5)
    editor.type("13")
    assert editor.line()[:7] == "AE2G3D."


def test_enter_after_a_full_row_skips_none(lab):
    editor = Editor(lab, "sd.Grid.empty(4)")
    editor.click(0, 0)
    for keys in "123 ", "3,4,,2", "2":
        editor.type(keys, "Enter")
    editor.type("4")
    assert editor.line() == "123.34.22...4..."


def test_digits_are_taken_after_a_letter_puzzle(lab):
    editor = Editor(lab)
    editor.click(0, 0)
    editor.paste("..r. ..w. .w.. .d..")
    editor.press("Clear")
    editor.click(0, 0)
    editor.type("12")
    expect(editor.board.locator(".given")).to_have_text(["1", "2"])
    assert editor.grid() == sd.Grid("12" + "." * 14)
