"""How long pictures take to draw, and widgets to answer a key in real JupyterLab."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

import stepdoku as sd

from .harness import Spread, print_table

if TYPE_CHECKING:
    from playwright.sync_api import Locator

SIZES = (9, 16, 25)
KEYS = 40

# From the next key until the widget is no longer busy and the browser has painted it.
STOPWATCH = """widget => {
    window.lap = new Promise(resolve => addEventListener("keydown", async ({timeStamp}) => {
        do await new Promise(requestAnimationFrame); while (widget.ariaBusy === "true");
        setTimeout(() => resolve(performance.now() - timeStamp));
    }, {capture: true, once: true}));
}"""


def redraw() -> None:
    """Prints the times, with pencil marks on. They include waiting for the screen's next frame."""
    from tools.notebook_driver import Lab, chromium, jupyterlab

    rows = []
    with jupyterlab() as server, chromium() as browser:
        for size in SIZES:
            puzzle = sd.generate(size, seed=1)
            lab = Lab(browser.new_page(viewport={"width": 1700, "height": 1600}), server)
            lab.run(f"import stepdoku as sd; grid = sd.Grid({puzzle.dumps()!r})")
            editor = lab.run("sd.Editor(grid, candidates=True)").locator(".editor")
            editor.locator(".board").click()
            typing = _key_times(editor, ["1", "Backspace"] * (KEYS // 2))
            player = lab.run("sd.Player(sd.explain(grid, techniques='smart', max_guesses=50))")
            player.locator(".board").click()
            stepping = _key_times(player.locator(".player"), ["ArrowRight"] * KEYS)
            rows.append(
                [f"{size}x{size}", _picture_times(puzzle), _edit_times(puzzle), typing, stepping]
            )
            lab.end_kernel()
            lab.page.close()
    heading = ["Size", "Picture, CPU", "Edit, CPU", "Key in the editor", "Key in the player"]
    print_table(f"Milliseconds to redraw, over {KEYS} keys or steps", heading, rows)


def _key_times(widget: Locator, keys: Iterable[str]) -> Spread:
    times = []
    for key in keys:
        widget.evaluate(STOPWATCH)
        widget.page.keyboard.press(key)
        times.append(widget.page.evaluate("window.lap"))
    return Spread.of(times)


def _picture_times(puzzle: sd.Grid) -> Spread:
    steps, times = sd.explain(puzzle, techniques="smart", max_guesses=50)[:KEYS], []
    steps[0].svg()  # imports the drawing code
    for step in steps:
        start = time.process_time()
        step.svg()
        times.append(1000 * (time.process_time() - start))
    return Spread.of(times)


def _edit_times(puzzle: sd.Grid) -> Spread:
    """The kernel's share of a key, which a busy machine does not stretch."""
    editor, times = sd.Editor(puzzle, candidates=True), []
    for index in range(KEYS):
        details = {"target": "clues", "cell": puzzle.size**2 // 2, "text": "" if index % 2 else "1"}
        start = time.process_time()
        editor._handle({"action": "write", "details": details, "id": index})
        times.append(1000 * (time.process_time() - start))
    return Spread.of(times)


if __name__ == "__main__":
    redraw()
