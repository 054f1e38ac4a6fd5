"""The formats that the core reads."""

import itertools
from collections.abc import Iterator

from .. import _core
from .._base.errors import Error, ParseError
from .._model.grid import Grid
from .records import ENCODING_ADVICE, Finding, ReadOptions, Record, Run
from .source import Source


def read(source: Source, options: ReadOptions) -> Iterator[Finding]:
    unread, state = b"", b""
    settings = options.layout, options.symbols, options.format or "", options.columns
    for piece in itertools.chain(source, [None]):
        unread += piece or b""
        while True:
            found, used, state, drops_text = _core.read_records(
                unread, piece is not None, state, *settings
            )
            unread, source.drops_text = unread[used:], drops_text
            if not found:
                break
            for line, content, title, comment in found:
                if isinstance(content, bytes):
                    yield Run(line, content, options.layout_of_runs)
                elif isinstance(content, Error):
                    if " is not UTF-8" in str(content):
                        content = ParseError(f"{content}: {ENCODING_ADVICE}")
                    content.line = line
                    yield content
                else:
                    words = {"title": title, "comment": comment} if options.columns else {}
                    yield Record(Grid._wrap(content), {k: v for k, v in words.items() if v}, line)
