"""What the editor shows after Solve, on a small screen."""

import pytest
from playwright.sync_api import expect

import stepdoku as sd

from editing import Editor

TWO_SOLUTIONS = "sd.examples()['hard'].line().replace('7', '.', 1)"


@pytest.mark.parametrize("name", ["Hint", "Edit regions", "Edit cells"])
def test_a_button_that_needs_the_board_brings_it_back(lab, name):
    editor = Editor(lab, "sd.examples()['hard']")
    editor.press("Solve")
    editor.press("Solution")
    expect(editor.board).to_be_hidden()
    editor.press(name)
    assert editor.board.is_visible()


def test_a_step_that_finds_nothing_says_so_in_the_solution_view(lab):
    editor = Editor(lab, "sd.examples()['hard'], techniques=[]")
    editor.press("Solve")
    editor.press("Solution")
    editor.press("Step")
    expect(editor.message).to_contain_text("find nothing more")


def test_a_hidden_puzzle_takes_no_keys(lab):
    editor = Editor(lab, "sd.examples()['hard']")
    editor.press("Solve")
    editor.press("Hint")
    editor.press("Solution")
    expect(editor.message).to_contain_text("exactly one solution")
    editor.type("5", "Tab", "Tab", "5")
    assert editor.grid() == sd.examples()["hard"]


@pytest.mark.parametrize("grid", ["sd.examples()['hard']", "sd.examples()['16x16']", TWO_SOLUTIONS])
def test_the_verdict_is_on_the_screen(lab, grid):
    editor = Editor(lab, grid)
    editor.root.locator(".card").evaluate("card => card.scrollIntoView()")
    editor.press("Solve")
    expect(editor.message).to_contain_text("solution")
    expect(editor.message).to_be_in_viewport(ratio=0.99)
    expect(editor.root.get_by_role("button", name="Solve")).to_be_in_viewport()


def test_two_solutions_have_captions_a_key_and_one_size(lab):
    editor = Editor(lab, TWO_SOLUTIONS)
    editor.press("Solve")
    panes = editor.root.locator(".editor > .panes")
    expect(panes.locator(".caption")).to_have_text(["Puzzle", "One solution", "Another solution"])
    expect(panes.locator(".key")).to_have_text("the solutions differ")
    widths = [board.bounding_box()["width"] for board in panes.locator(".board").all()]
    assert max(widths) - min(widths) < 1


def test_a_stuck_position_is_not_called_a_solution(lab):
    editor = Editor(lab, "sd.examples()['hard'], techniques='singles', guess=False")
    editor.press("Solve")
    expect(editor.root.locator(".answers .caption")).to_have_text("Reached")
    expect(editor.root.get_by_label("Show").locator("button").nth(1)).to_have_text("Reached")
    expect(editor.root.get_by_role("heading")).to_have_text("How far it got")


def test_solving_again_starts_the_player_again(lab):
    editor = Editor(lab, "sd.examples()['needs_guessing'], techniques=[], max_guesses=300")
    editor.press("Solve")
    editor.root.get_by_role("slider").fill("250")
    expect(editor.root.locator(".frames [aria-current] .number")).to_have_text("251")
    editor.press("Solve")
    expect(editor.root.locator(".frames [aria-current] .number")).to_have_text("1")


def test_the_boards_name_their_regions(lab):
    editor = Editor(lab, "sd.examples()['jigsaw']")
    editor.press("Solve")
    for board in editor.board, editor.root.locator(".player .board"):
        expect(board.locator(".region-tag")).to_have_text([f"region {n}" for n in range(1, 10)])


def test_the_guessing_example_needs_a_guess(lab):
    editor = Editor(lab)
    tally = editor.root.locator(".options > summary .tally")
    everything = tally.inner_text()
    editor.press("needs guessing")
    editor.press("Solve")
    expect(editor.message).to_contain_text("Guess (")
    editor.press("hard")
    expect(tally).to_have_text(everything)
