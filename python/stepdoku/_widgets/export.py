"""An animation as one self-contained page."""

import json
from string import Template

from .._drawing.markup import escape
from .._drawing.wording import ENGLISH
from .animation import Animation
from .web import assets


def page_of(animation: Animation, title: str) -> str:
    if not isinstance(title, str):
        raise TypeError(f"title must be text, not {type(title).__name__}")
    data = {"styles": assets.styles(), "header": animation.header(), "pages": animation.pages()}
    # A script element ends at the first "</script", even inside a string.
    inert = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    if title == ENGLISH.say("page_title"):  # the default
        title = animation.wording.say("page_title")
    page = Template(assets.read("page.html"))
    return page.substitute(
        code=animation.wording.code,
        title=escape(title),
        data=inert,
        script=assets.script("page.js"),
    )
