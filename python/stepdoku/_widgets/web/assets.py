"""The scripts and styles beside this file, each joined into the one text that a host takes."""

import re
from importlib import resources

from ..._drawing.style import widget_css

_IMPORT = re.compile(r'^import [^;]* from "\./([\w-]+\.js)";\n', re.MULTILINE)


def read(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def script(entry: str) -> str:
    """A module with its imports written out in place. So top-level names must not repeat."""
    seen = set()

    def written_out(name: str) -> str:
        if name in seen:
            return ""
        seen.add(name)
        return _IMPORT.sub(lambda found: written_out(found[1]), read(name))

    return written_out(entry)


def styles(*names: str) -> str:
    return widget_css() + "".join(map(read, ("controls.css", "player.css", *names)))
