"""The Lua suite, the manual's examples, and what can be seen only from outside the interpreter."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import luahost

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.glob("test_*.lua")), ids=lambda path: path.name)
def test_suite(path):
    assert re.fullmatch(r"[1-9]\d* passed\n", luahost.run_file(path))


def test_solving_on_the_portable_path():
    assert luahost.run("print(sd.cpu_path())", cpu="portable") == "portable\n"
    assert luahost.run_file(HERE / "test_solve.lua", cpu="portable").endswith(" passed\n")


PAGES = ["README.rst", *sorted(f"docs/{page.name}" for page in luahost.ROOT.glob("docs/*.rst"))]


@pytest.mark.parametrize("page", [page for page in PAGES if luahost.examples_in(page)])
def test_examples(page):
    """A page's blocks are one program, and each `--> text` is a line that it prints."""
    program = "\n".join(block for block in luahost.examples_in(page) if "love." not in block)
    assert program, f"{page} has no Lua example that runs outside LÖVE"
    printed = iter(luahost.run_script(program).expandtabs(1).splitlines())
    for promised in re.findall(r"--> (.*)", program):
        assert " ".join(promised.split()) in printed


def test_processes_draw_different_seeds():
    assert len({luahost.run("print(sd.generate():line())") for _ in range(3)}) == 3


def test_ctrl_c_stops_an_endless_count():
    script = 'local sd = require "stepdoku"; print(); io.flush(); sd.count(sd.Grid.empty())'
    command = [luahost.find("interpreter"), "-e", script]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=luahost.environment(), text=True, **pipes) as lua:
        try:
            lua.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                lua.wait(0.1)
            lua.send_signal(signal.SIGINT)
            assert "interrupted" in lua.communicate(timeout=30)[1]
        finally:
            lua.kill()


def test_only_the_entry_point_is_exported():
    flags = "-gU" if sys.platform == "darwin" else "-gD"
    rows = [line.split() for line in luahost.output_of(["nm", flags, luahost.MODULE]).splitlines()]
    defined = {row[-1].lstrip("_") for row in rows if len(row) == 3}
    assert defined - {"init", "fini", "edata", "end", "bss_start"} == {"luaopen_stepdoku"}


def test_failed_allocations_leak_nothing(tmp_path):
    link = ["-bundle", "-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-shared"]
    compiler = [*os.environ.get("CC", "cc").split(), "-std=c11", "-fPIC", *link]
    probe = tmp_path / "probe.so"
    luahost.output_of([*compiler, "-I", luahost.find("headers"), "-o", probe, HERE / "probe.c"])
    assert luahost.run_file(HERE / "allocations.lua", probe, luahost.MODULE).endswith(" passed\n")
