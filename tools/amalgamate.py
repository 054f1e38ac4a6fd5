"""Writes the core and the Lua module as one stepdoku.c and one stepdoku.h.

It follows the includes of csrc/stepdoku.c and of lua/src/module.c, so it keeps no list itself.
"""

import argparse
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PUBLIC_HEADER = ROOT / "csrc" / "include" / "stepdoku.h"

INCLUDE = re.compile(r'#\s*include\s*[<"]([^">]+)[">]')
GUARD = re.compile(r"^#ifndef (\w+)\n#define \1$", re.MULTILINE)
COMMENT_OR_TEXT = r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""

SOURCE_OPENING = """\
/* The core and its Lua module. Compile this as C11, with Lua's headers on the include path or
 * beside it. Define STEPDOKU_NO_LUA for the core alone. */
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif
#define SDLUA_LINKED_IN

#include "stepdoku.h"
"""

LUA_DECLARATION = """
#ifdef __cplusplus
extern "C" {
#endif

/* Pushes the Lua module's table. Put it in package.preload, or give it to luaL_requiref. */
struct lua_State;
int luaopen_stepdoku(struct lua_State *L);

#ifdef __cplusplus
}
#endif
"""


class Inliner:
    """Replaces the includes of the project's own files with their text."""

    def __init__(self) -> None:
        self._settled = {PUBLIC_HEADER}  # whose guard is certain to be defined by now

    def expand(self, path: Path, text: str, conditional: bool = False) -> str:
        guarded = path.suffix == ".h" and GUARD.search(text) is not None
        if guarded and not conditional:
            self._settled.add(path)
        depth = -1 if guarded else 0
        lines = [f"\n/* ==== {path.relative_to(ROOT).as_posix()} ==== */\n"]
        for line in text.splitlines(keepends=True):
            depth += line.startswith("#if") - line.startswith("#endif")
            included = self._own_file(path, line)
            if included is None:
                lines.append(line)
            elif included not in self._settled:
                lines.append(self.expand(included, read(included), conditional or depth > 0))
        return "".join(lines)

    @staticmethod
    def _own_file(includer: Path, line: str) -> Path | None:
        match = INCLUDE.match(line)
        if not match:
            return None
        if match[1] == PUBLIC_HEADER.name:
            return PUBLIC_HEADER
        path = (includer.parent / match[1]).resolve()
        return path if '"' in line and path.is_file() else None


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def private_names(source: str) -> set[str]:
    """What a file declares for itself. It relies on clang-format to start those at the margin."""
    code = re.sub(COMMENT_OR_TEXT, " ", source, flags=re.DOTALL)
    patterns = [
        r"^static [^=;(\[]*?(\w+) ?[=;(\[]",
        r"^typedef [^{\n(]*?(\w+)[;(]",
        r"^(?:}|typedef .*}) (\w+);",
        r"^#define ([A-Z]\w*)",
    ]
    names = {name for pattern in patterns for name in re.findall(pattern, code, re.MULTILINE)}
    for members in re.findall(r"^(?:typedef )?enum[^{;]*{([^}]*)}", code, re.MULTILINE):
        names.update(re.findall(r"(?:^|,)\s*(\w+)", members))
    return names


def with_suffix(source: str, names: set[str], suffix: str) -> str:
    def rename(match: re.Match[str]) -> str:
        return match[0] + suffix if match[0] in names else match[0]

    return re.sub(rf"{COMMENT_OR_TEXT}|(?:\.|->)?\w+", rename, source, flags=re.DOTALL)


def amalgamate() -> str:
    """The Lua module is compiled apart from the core, so its private names may need a suffix."""
    inliner, units = Inliner(), (ROOT / "csrc" / "stepdoku.c", ROOT / "lua" / "src" / "module.c")
    core, module = (inliner.expand(path, read(path)) for path in units)
    module = with_suffix(module, private_names(module) & private_names(core), "_in_lua")
    return f"{SOURCE_OPENING}{core}\n#ifndef STEPDOKU_NO_LUA\n{module}\n#endif\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    notice = f"/* Made by `make amalgamation`: do not edit.\n\n{read(ROOT / 'LICENSE')}*/\n\n"
    folder.mkdir(parents=True, exist_ok=True)
    header = notice + read(PUBLIC_HEADER) + LUA_DECLARATION
    (folder / "stepdoku.h").write_text(header, encoding="utf-8")
    (folder / "stepdoku.c").write_text(notice + amalgamate(), encoding="utf-8")


if __name__ == "__main__":
    main()
