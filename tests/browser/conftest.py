import contextlib
import re

import pytest

from tools.notebook_driver import Lab, chromium, jupyterlab


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    with jupyterlab() as server:
        yield server


@contextlib.contextmanager
def tab(browser, server):
    """On a small laptop's screen, with the list of what our scripts throw."""
    screen, permissions = {"width": 1366, "height": 680}, ["clipboard-read", "clipboard-write"]
    with browser.new_context(viewport=screen, permissions=permissions) as context:
        lab, errors = Lab(context.new_page(), server), []

        def note(thrown):
            if re.search("blob:|file:", thrown.error.stack or ""):
                errors.append(thrown.error.stack)

        context.on("weberror", note)
        yield lab, errors
        lab.end_kernel()


@pytest.fixture(scope="module")
def shared_tab(browser, server):
    with tab(browser, server) as opened:
        yield opened


@pytest.fixture
def lab(shared_tab):
    """A notebook that a file's tests share, since opening one takes longer than most tests."""
    lab, errors = shared_tab
    errors.clear()
    yield lab
    assert errors == []


@pytest.fixture
def new_lab(browser, server):
    """For a test that ends the kernel, or changes the page."""
    with tab(browser, server) as (lab, errors):
        yield lab
    assert errors == []
