"""Widgets in a notebook that is saved, or whose kernel goes."""

import base64
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import stepdoku as sd

from editing import Editor

LONG_TRACE = "sd.explain(sd.examples()['needs_guessing'], techniques=[], max_guesses=300)"
GONE = "The kernel has ended"


def written_on(image, css_class):
    svg = ElementTree.fromstring(base64.b64decode(image.get_attribute("src").partition(",")[2]))
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 200
    return "".join(node.text for node in svg.iter() if node.get("class") == css_class)


def test_a_reopened_notebook_shows_the_last_positions(new_lab):
    lab = new_lab
    trace = sd.explain(sd.examples()["needs_guessing"], techniques=[], max_guesses=300)
    editor = Editor(lab)
    player = lab.run(f"sd.Player({LONG_TRACE})")
    player.get_by_role("slider").fill("250")
    expect(player.locator(".sentence")).to_have_text(trace[250].text)
    editor.click(0, 0)
    editor.type("123")
    editor.press("Edit regions")
    lab.save()
    lab.end_kernel()

    lab.open_file(lab.path)
    assert lab.is_trusted()
    expect(lab.page.locator(".notice")).to_contain_text([GONE, GONE])
    assert editor.line() == "123" + "." * 78
    expect(player.locator(".sentence")).to_have_text(trace[250].text)
    player.get_by_role("button", name="Forward").click()
    expect(player.locator(".sentence")).to_have_text(trace[251].text)
    lab.save()
    lab.end_kernel()

    lab.open_untrusted_copy()
    assert not lab.is_trusted()
    assert written_on(editor.root.locator("img"), "given") == "123"
    saved = editor.root.inner_text().split('"')[1]
    assert sd.Grid(saved) == sd.Grid("123" + "." * 78)
    expect(player).to_contain_text(f"Step 252 of {len(trace)}")
    position = trace.grid_at(251)
    entries = zip(position.line(), trace.puzzle.line(), strict=True)
    assert written_on(player.locator("img"), "entry") == "".join(a for a, b in entries if a != b)


@pytest.mark.parametrize("ending", ["end_kernel", "restart_kernel"])
def test_a_widget_says_that_its_kernel_is_gone(new_lab, ending):
    editor = Editor(new_lab, "sd.examples()['4x4']")
    player = new_lab.run(f"sd.Player({LONG_TRACE})")
    expect(player.locator(".counter")).to_contain_text("Step 1 of")
    getattr(new_lab, ending)()
    expect(editor.root.get_by_role("alert")).to_contain_text(GONE)
    editor.click(0, 0)
    editor.type("1")
    editor.press("Solve")
    assert editor.line() == sd.examples()["4x4"].line()

    expect(player.get_by_role("alert")).to_contain_text("Only steps 1 to 200 can be shown.")
    player.get_by_role("slider").fill("400")
    expect(player.locator(".counter")).to_contain_text("Step 200 of")
    expect(player.locator(".player")).to_have_attribute("aria-busy", "false")


def test_a_kernel_that_dies_in_mid_action_leaves_no_busy_board(new_lab):
    editor = Editor(new_lab)
    new_lab.run("import os; sd._widgets.controller.explain = lambda *_, **__: os._exit(1)")
    editor.press("Solve")
    expect(editor.root.locator(".notice")).to_contain_text(GONE)


def test_a_reloaded_page_finds_its_widgets_alive(new_lab):
    editor = Editor(new_lab, "sd.examples()['needs_guessing'], techniques=[], max_guesses=300")
    editor.press("Solve")
    editor.root.get_by_role("slider").fill("250")
    expect(editor.root.locator(".frames [aria-current] .number")).to_have_text("251")
    new_lab.save()
    new_lab.open_file(new_lab.path)
    expect(editor.root.locator(".frames [aria-current] .number")).to_have_text("251")
    editor.press("Clear")
    assert editor.line() == "." * 81
    expect(editor.root.locator(".notice")).to_be_hidden()


def test_ctrl_s_saves_the_keys_before_it_and_keeps_the_cursor(lab):
    editor = Editor(lab)
    lab.save()
    editor.click(0, 0)
    editor.type("1")
    assert lab.is_dirty()
    editor.type("23", "ControlOrMeta+s")
    lab.wait_until_saved(":123...")
    editor.type("4")
    assert editor.line()[:5] == "1234."


def test_clearing_the_outputs_leaves_no_puzzle_in_the_file(lab):
    Editor(lab, "sd.examples()['hard']")
    lab.save()
    assert sd.examples()["hard"].line() in str(lab.saved()["metadata"])
    lab.page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    lab.save()
    assert "widgets" not in lab.saved()["metadata"]
