"""Runs the C tests, which `make test` builds first, on every CPU path."""

import os
import re
import subprocess
from pathlib import Path

import pytest

PROGRAM = Path(__file__).parents[2] / "build" / "c" / "tests"


def run(argument, cpu=""):
    done = subprocess.run(
        [PROGRAM, argument],
        cwd=PROGRAM.parents[2],
        env=os.environ | {"STEPDOKU_CPU": cpu},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("cpu", ["fastest", "avx2", "portable"])
@pytest.mark.parametrize("name", run("--list").split())
def test_c(name, cpu):
    assert run(name, cpu) == "1 passed, 0 failed\n"


def test_all_cpu_paths_give_the_same_traces_and_puzzles():
    assert run("--digest") == run("--digest", "avx2") == run("--digest", "portable")


def test_the_list_of_sources_has_every_file_of_the_core():
    """The tests link every file, but the product compiles only those on the list."""
    core = PROGRAM.parents[2] / "csrc"
    listed = re.findall(r'#include "(.+)"', (core / "stepdoku.c").read_text())
    present = [path.relative_to(core).as_posix() for path in core.glob("*/**/*.c")]
    assert sorted(listed) == sorted(present)
