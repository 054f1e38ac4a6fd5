"""The C sources are laid out as docs/architecture.rst says, and their calls point one way."""

import graphlib
import re
import subprocess

import pytest

from paths import ROOT

PAGE = (ROOT / "docs/architecture.rst").read_text(encoding="utf-8")


def folders_in_the_tree():
    """In the page's order. Each level is indented by two more spaces."""
    parents = []
    for indent, name in re.findall(r"^   ( *)(\w+)/(?:$| {2,}(?!\w+/ ))", PAGE, re.MULTILINE):
        parents[len(indent) // 2 :] = [name]
        yield "/".join(parents)


def test_the_page_lists_the_folders_that_there_are():
    listed = set(folders_in_the_tree())
    sources = [*ROOT.glob("csrc/**/*.[ch]"), *ROOT.glob("lua/src/**/*.c")]
    sources += ROOT.glob("python/stepdoku/**/*.py")
    present = {"/".join(path.relative_to(ROOT).parent.parts[:3]) for path in sources}
    assert present <= listed
    assert all((ROOT / folder).is_dir() for folder in listed)


def test_the_files_that_the_page_names_exist():
    paths = [path.as_posix() for top in ("csrc", "python") for path in (ROOT / top).rglob("*.*")]
    names = re.findall(r"``([\w/]+\.(?:[ch]|py|js))``", PAGE)
    assert len(names) > 10
    assert [name for name in names if not any(p.endswith(f"/{name}") for p in paths)] == []


def test_a_folder_of_the_core_includes_only_from_those_above_it():
    core = ROOT / "csrc"
    order = [f.split("/")[1] for f in folders_in_the_tree() if f.startswith("csrc/")]
    for path in core.glob("*/**/*.[ch]"):
        for name in re.findall(r'#include "(.+)"', path.read_text(encoding="utf-8")):
            ends = path, (path.parent / name).resolve()
            own, other = (end.relative_to(core).parts[0] for end in ends)
            assert order.index(other) <= order.index(own), f"{path} includes {name}"


@pytest.mark.parametrize(("folder", "objects"), [("csrc/formats", ""), ("lua/src", "lua/5.4")])
def test_no_calls_between_files_go_round_in_a_circle(folder, objects):
    """From the symbols in the objects that `make test` builds."""
    defined_in, used_by = {}, {}
    # The module's module.c is only the list of its files, so it has no object.
    for path in set((ROOT / folder).rglob("*.c")) - {ROOT / "lua/src/module.c"}:
        built = ROOT / "build/dev" / objects / path.relative_to(ROOT).with_suffix(".o")
        listing = subprocess.check_output(["nm", "-gP", built], text=True)
        symbols = [line.split()[:2] for line in listing.splitlines()]
        used_by[path] = {name for name, kind in symbols if kind == "U"}
        defined_in |= {name: path for name, kind in symbols if kind != "U"}
    calls = {p: {defined_in[n] for n in names & defined_in.keys()} for p, names in used_by.items()}
    assert sum(map(len, calls.values())) > len(calls)
    graphlib.TopologicalSorter(calls).prepare()  # it raises CycleError, naming the files
