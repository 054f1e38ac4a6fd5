from playwright.sync_api import expect

import stepdoku as sd

from editing import Editor

SEEDING = "sd._widgets.controller.generate = lambda **options: sd.generate(**options, seed=1)"


def test_a_jigsaw_is_typed_solved_played_broken_and_mended(lab):
    labels, clues = "aaa++aa?++7???+77?##77###", ".....1..2.3...4.5..2....."
    grid = sd.Grid(clues, regions=labels)
    trace, editor = sd.explain(grid), Editor(lab)
    assert editor.root.get_by_label("Size").input_value() == "9"
    assert editor.line() == "." * 81

    editor.root.get_by_label("Size").select_option("5")
    editor.press("Edit regions")
    editor.press("Clear")
    editor.click(0, 0)
    editor.type(labels[:-1] + "a")
    expect(editor.root.locator(".chip.error")).to_have_text(["# 4 of 5", "a 6 of 5"])
    expect(editor.message).to_contain_text("region 'a' (from r1c1) has 6")
    editor.type("", "Backspace", "#")
    expect(editor.root.locator(".chip.error")).to_have_count(0)
    expect(editor.board.locator(".tints > path")).to_have_count(5)

    editor.press("Edit cells")
    editor.click(0, 0)
    editor.type(clues)
    assert editor.line() == clues
    editor.press("Solve")
    expect(editor.message).to_contain_text("exactly one solution")
    answer = editor.root.locator(".answers .board")
    assert "".join(answer.locator(".slots > g").all_text_contents()) == trace.solution.line()
    for view, visible in (
        ("Puzzle", [True, False]),
        ("Solution", [False, True]),
        ("Both", [True] * 2),
    ):
        editor.press(view)
        assert [editor.board.is_visible(), answer.is_visible()] == visible

    for step in trace:
        expect(editor.root.locator(".player .sentence")).to_have_text(step.text)
        editor.press("Forward")
    expect(editor.root.locator(".counter")).to_have_text("The end")

    editor.click(0, 0)
    editor.type("3")
    expect(editor.message).to_have_text("r1c1 and r3c1 clash: both hold 3 in column 1.")
    expect(editor.board.locator(".clash")).to_have_count(2)
    assert editor.line() == "3" + clues[1:]
    expect(answer).to_have_count(0)
    editor.type("", "Backspace")
    expect(editor.board.locator(".clash")).to_have_count(0)
    assert lab.value_of("editor.grid.dumps()") == grid.dumps()


def test_keys_paste_and_drag(lab):
    editor, small = Editor(lab), sd.examples()["4x4"]
    editor.click(0, 0)
    editor.paste(str(small))
    expect(editor.board.locator(".slots > g")).to_have_count(16)
    assert editor.line() == small.line()

    editor.type("", "ArrowDown", "ArrowLeft", "4", "Enter", "3", "End", "ArrowUp", "Delete")
    assert editor.line() == "..2...1.31...4.."
    editor.type("", "ControlOrMeta+z")
    assert editor.line() == "..2...1431...4.."

    # In a notebook, these keys would otherwise add and delete cells.
    editor.click(0, 0)
    cells = lab.page.locator(".jp-CodeCell").count()
    editor.type("dd")
    expect(editor.message).to_have_text("'d' at r1c1 is not one of 1 2 3 4.")
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(cells)

    editor.press("Edit regions")
    editor.point_at(0, 1)
    editor.mouse.down()
    for col in 2, 3:
        editor.point_at(0, col)
        editor.settle()
    editor.mouse.up()
    assert editor.line() == "AAAAAABBCCDDCCDD"

    lab.run("editor.grid = sd.Grid.empty(36)")
    editor.press("Edit cells")
    editor.click(0, 0)
    editor.type("123 7.10")
    assert editor.cells()[:6] == ["12", "3", "7", "", "10", ""]


def test_buttons_and_options(lab):
    editor, hard = Editor(lab), sd.examples()["hard"]
    editor.press("hard")
    editor.press("Hint")
    expect(editor.message).to_have_text(sd.step(hard).text)
    editor.press("Step")
    expect(editor.board.locator(".placed")).to_have_count(1)
    assert sd.Grid(lab.value_of("editor.grid.dumps()")) == hard.apply(sd.step(hard))
    editor.press("Undo")
    assert editor.line() == hard.line()

    editor.root.locator(".options > summary").click()
    editor.press("None")
    editor.root.get_by_label("Singles", exact=True).click()
    editor.root.locator(".family summary", has_text="Locked").first.click()
    editor.root.get_by_label("Pointing", exact=True).click()
    editor.root.get_by_label("Guess when stuck").click()
    editor.press("Solve")
    expect(editor.message).to_contain_text("Stuck")
    editor.root.get_by_label("Guess when stuck").click()
    editor.root.get_by_label("Verify").click()
    editor.root.get_by_label("Guess order").select_option("descending")
    editor.root.get_by_label("Guess limit").fill("50")
    editor.press("Solve")
    options = "editor.techniques, editor.order, editor.max_guesses, editor.trace.status"
    expected = "['hidden_single', 'naked_single', 'pointing'] descending 50 unverified"
    assert lab.value_of(options) == expected

    lab.run(SEEDING)
    editor.root.get_by_role("combobox", name="Template").select_option("windoku")
    editor.root.get_by_label("Difficulty").select_option("medium")
    editor.press("Generate")
    made = sd.generate(regions="windoku", difficulty="medium", symmetry="rotational", seed=1)
    assert editor.line() == made.line()

    lab.run("editor.guess = False; editor.grid = sd.examples()['4x4'].with_symbols('<b>&')")
    expect(editor.root.get_by_label("Guess when stuck")).not_to_be_checked()
    expect(editor.board.locator(".given")).to_have_text(["b", "<", "<", "&"])


def test_a_key_redraws_only_its_cell(lab):
    editor = Editor(lab, "sd.Grid.empty(25).place(3, 3, 1)")
    editor.click(0, 0)
    editor.board.evaluate(
        """board => new MutationObserver(records => window.touched = (window.touched ?? 0) +
        records.length).observe(board, {childList: true, subtree: true})"""
    )
    editor.type("p")
    assert editor.cells()[0] == "P"
    assert lab.page.evaluate("window.touched") == 1
