"""Builds on autodoc: warns of each public name or option that the Python reference leaves out."""

import inspect
import re
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.inspect import stringify_signature

# A test keeps this list complete.
PUBLIC_NAMES = Path(__file__).parents[2] / "tests/compatibility/public_names.txt"
DESCRIBED_ONCE = {"timeout"}  # at the top of the page

logger = logging.getLogger(__name__)
first_names: dict[int, str] = {}


def check_docstring(
    app: Sphinx, what: str, name: str, thing: object, options: object, lines: list[str]
) -> None:
    if not any(lines) and what != "attribute":
        logger.warning("%s has no docstring", name)
    if inspect.isfunction(thing) and what == "function":
        words = set(re.findall(r"\w+", " ".join(lines))) | DESCRIBED_ONCE
        if "all the options of" not in " ".join(lines):
            for option in inspect.signature(thing).parameters.values():
                if option.kind == option.KEYWORD_ONLY and option.name not in words:
                    logger.warning("the docstring of %s does not mention %s", name, option.name)


def refer_to_first(
    app: Sphinx, what: str, name: str, thing: object, options: object, lines: list[str]
) -> None:
    """Several classes inherit the same long docstring, which is worth showing only once."""
    if what in ("method", "property") and len(lines) > 3 and not inspect.ismethod(thing):
        first = first_names.setdefault(id(thing), name)
        if first != name:
            lines[:] = [f"See :py:obj:`{first.removeprefix('stepdoku.')}`.", ""]


def skip_tuple_fields(
    app: Sphinx, what: str, name: str, thing: object, skip: bool, options: object
) -> bool | None:
    """A named tuple's fields are described under "Attributes" in its own docstring."""
    return (thing.__doc__ or "").startswith("Alias for field number") or None


def sign_widgets(
    app: Sphinx, what: str, name: str, thing: type, options: object, signature: str, result: str
) -> tuple[str, None] | None:
    """A widget inherits a __new__ that takes anything, which autodoc would show."""
    if what == "class" and signature == "(*args, **kwargs)":
        return stringify_signature(inspect.signature(thing), show_annotation=False), None
    return None


def check_names(app: Sphinx, environment: BuildEnvironment) -> None:
    documented = environment.domains.python_domain.objects
    for line in PUBLIC_NAMES.read_text(encoding="utf-8").splitlines():
        language, name, *_ = line.split()
        if language == "python" and "__" not in name and f"stepdoku.{name}" not in documented:
            logger.warning("%s has no docstring, or is missing from python.rst", name)


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-docstring", check_docstring)
    app.connect("autodoc-process-docstring", refer_to_first)
    app.connect("autodoc-process-signature", sign_widgets)
    app.connect("autodoc-skip-member", skip_tuple_fields)
    app.connect("env-check-consistency", check_names)
