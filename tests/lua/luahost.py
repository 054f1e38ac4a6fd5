"""Running Lua from pytest, with the module that `make dev-lua` built."""

import functools
import os
import re
import subprocess
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = os.environ.get("STEPDOKU_LUA", "5.4")  # as in `make lua LUA_VERSION=...`
LARGEST_EXACT_INTEGER = {"5.1": 2**53 - 1, "jit": 2**53 - 1, "5.4-32bit": 2**31 - 1}.get(
    VERSION, 2**63 - 1
)
MODULE = Path(os.environ.get("STEPDOKU_LUA_MODULE", ROOT / f"build/dev/lua/{VERSION}/stepdoku.so"))
LUA_BLOCK = re.compile(r"^( *)\.\. code-block:: lua\n((?:\n|\1 +.*\n)+)", re.MULTILINE)


def examples_in(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return [textwrap.dedent(match[2]) for match in LUA_BLOCK.finditer(text)]


def output_of(command, *, stdin="", timeout=300, **options):
    """What a command prints. If it fails, so does the test, with all that it said."""
    done = subprocess.run(
        [str(word) for word in command],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        **options,
    )
    assert done.returncode == 0, f"exit status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


@functools.cache
def find(what):
    """The path of Lua's "interpreter" or "headers"."""
    return output_of([ROOT / "tools" / "find-lua", VERSION, what]).strip()


def environment(*, cpu=None, module_folder=MODULE.parent):
    """One in which Lua finds only this module and the suite's files. `cpu` may be "portable"."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("LUA_")}
    paths = {"LUA_CPATH": f"{module_folder}/?.so", "LUA_PATH": f"{ROOT}/tests/lua/?.lua"}
    # glibc then spoils all freed memory, so that a use of it shows.
    spoiling = {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    return kept | paths | spoiling | ({"STEPDOKU_CPU": cpu} if cpu else {})


def run_file(path, *arguments, cpu=None, timeout=300):
    assert MODULE.exists(), "run `make lua` first"
    return output_of(
        [find("interpreter"), path, *arguments], env=environment(cpu=cpu), timeout=timeout
    )


def run_script(script, *arguments, cpu=None):
    assert MODULE.exists(), "run `make lua` first"
    command = [find("interpreter"), "-", *arguments]
    return output_of(command, stdin=script, env=environment(cpu=cpu))


def run(body, *, cpu=None):
    """Runs code that has the module as `sd`, and returns what it prints."""
    return run_script('local sd = require "stepdoku"\n' + body, cpu=cpu)


def literal(value):
    """Lua source for None, a bool, a number, a string, or a list or dict of those."""
    if value is None:
        return "nil"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return repr(value)
    if isinstance(value, str):
        return '"' + "".join(f"\\{byte:03}" for byte in value.encode()) + '"'
    if isinstance(value, dict):
        return "{" + ", ".join(f"[{literal(k)}] = {literal(v)}" for k, v in value.items()) + "}"
    return "{" + ", ".join(map(literal, value)) + "}"
