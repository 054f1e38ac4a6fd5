"""Real JupyterLab on loopback, driven in Chromium, for the browser tests and the benchmark."""

import contextlib
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

PATIENCE = 180  # seconds, which only a failure uses up: a busy machine can be very slow

_NOTEBOOK = "jupyterapp.shell.currentWidget"
_OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
    "--LabApp.extension_manager=readonly",
]
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
}


class Server(NamedTuple):
    folder: Path
    url: str
    token: str


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    """The one on the PATH, or the program that CHROMIUM names."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not program:
        raise FileNotFoundError("no Chromium: run `tools/need chromium`, or name it in CHROMIUM")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def _whole_json(path: Path) -> Any:
    """None until all of it has been written."""
    try:
        return json.loads(path.read_text())
    except (FileNotFoundError, ValueError):
        return None


@contextlib.contextmanager
def jupyterlab() -> Iterator[Server]:
    """In a folder of its own, so that it neither reads nor changes the user's settings."""
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        folder, log = home / "notebooks", home / "log"
        folder.mkdir()
        for plugin, settings in _SETTINGS.items():
            path = home / "lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(settings))
        places = "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"
        environment = dict.fromkeys(places, name) | {"JUPYTER_TOKEN": secrets.token_hex()}
        command = [sys.executable, "-m", "jupyterlab", *_OPTIONS]
        with log.open("w") as output:
            process = subprocess.Popen(
                command, cwd=folder, env=os.environ | environment, stdout=output, stderr=output
            )
        try:
            deadline, record = time.monotonic() + PATIENCE, home / f"jpserver-{process.pid}.json"
            while "is running at" not in log.read_text() or not (about := _whole_json(record)):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
                time.sleep(0.1)
            yield Server(folder, about["url"], about["token"])
        finally:
            process.terminate()
            process.wait()


class Lab:
    """One notebook, open in a tab."""

    path: Path

    def __init__(self, page: Page, server: Server) -> None:
        self.page = page
        self.folder, self._url, self._token = server
        self._cells = page.locator(".jp-Notebook .jp-CodeCell")
        page.context.set_default_timeout(1000 * PATIENCE)

    def open(self, *outputs: dict[str, Any]) -> None:
        """A notebook that nobody has trusted, with a cell for each saved output, or a blank one."""
        saved = [
            [{"output_type": "display_data", "data": data, "metadata": {}}] for data in outputs
        ]
        cell: dict[str, Any] = {"cell_type": "code", "source": "", "metadata": {}}
        cell["execution_count"] = None
        notebook = {
            "nbformat": 4,
            "nbformat_minor": 4,
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
            "cells": [cell | {"outputs": each} for each in saved or [[]]],
        }
        self.open_file(self._new_file(notebook))
        expect(self._cells).to_have_count(len(saved) or 1)

    def open_untrusted_copy(self) -> None:
        """Of the saved notebook, as if it came from someone else: no signature fits the copy."""
        notebook = self.saved()
        notebook["metadata"]["title"] = "A copy"
        self.open_file(self._new_file(notebook))

    def _new_file(self, notebook: dict[str, Any]) -> Path:
        path = self.folder / f"{secrets.token_hex(4)}.ipynb"
        path.write_text(json.dumps(notebook))
        return path

    def open_file(self, path: Path) -> None:
        self.path, workspace = path, secrets.token_hex(4)
        self.page.goto(
            f"{self._url}lab/workspaces/{workspace}/tree/{path.name}?token={self._token}"
        )
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
        )
        # Until then the layout may move, or be covered.
        self.page.evaluate("jupyterapp.restored.then(() => null)")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def run(self, code: str) -> Locator:
        """Runs the code in the last cell, which adds another, and returns its output area."""
        if self.page.url == "about:blank":
            self.open()
        count = self._cells.count()
        cell = self._cells.nth(count - 1)
        cell.locator(".cm-content").fill(code)
        cell.locator(".cm-content").press("Shift+Enter")
        expect(cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\[\d+\]"))
        # The new cell takes the focus in its own time, and must not take it from a widget.
        expect(self._cells.nth(count).locator(".cm-content")).to_be_focused()
        return cell.locator(".jp-OutputArea")

    def value_of(self, expression: str) -> str:
        printed = self.run(f"print({expression}, end='<end>')").locator("pre")
        expect(printed).to_contain_text("<end>")
        return printed.inner_text().partition("<end>")[0]

    def wait_until(self, condition: str) -> None:
        """For what a widget tells the kernel, which a cell may overtake."""
        deadline = time.monotonic() + PATIENCE
        while self.value_of(condition) != "True":
            if time.monotonic() > deadline:
                raise TimeoutError(f"it never held that {condition}")

    def save(self) -> None:
        self.page.evaluate(f"{_NOTEBOOK}.context.save()")

    def saved(self) -> Any:
        """The notebook as it is on disk."""
        return json.loads(self.path.read_text(encoding="utf-8"))

    def wait_until_saved(self, text: str) -> None:
        """For a save that a key began."""
        deadline = time.monotonic() + PATIENCE
        while text not in json.dumps(_whole_json(self.path)) or self.is_dirty():
            if time.monotonic() > deadline:
                raise TimeoutError(f"the notebook was never saved with {text!r}")
            time.sleep(0.1)

    def is_dirty(self) -> bool:
        return bool(self.page.evaluate(f"{_NOTEBOOK}.context.model.dirty"))

    def is_trusted(self) -> bool:
        return bool(self.page.evaluate(f"{_NOTEBOOK}.content.widgets[0].model.trusted"))

    def restart_kernel(self) -> None:
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.restartKernel()")

    def end_kernel(self) -> None:
        self.page.evaluate("window.jupyterapp?.shell.currentWidget?.sessionContext?.shutdown()")
