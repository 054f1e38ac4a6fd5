"""`.. technique:: <id>` draws a step of that technique, in the position that its test uses."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import stepdoku as sd

POSITIONS = Path(__file__).parents[2] / "tests/data/technique_positions.txt"


def position_of(technique: str) -> str | None:
    lines = (line.split(maxsplit=1) for line in POSITIONS.read_text(encoding="utf-8").splitlines())
    return next((line[1] for line in lines if line[:1] == [technique]), None)


class TechniquePicture(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        [technique] = self.arguments
        position = position_of(technique)
        step = position and sd.step(position, techniques=[technique])
        if not step:
            raise self.error(f"{POSITIONS.name} has no position in which {technique} fires")
        width = 52 * sd.Grid(position).size
        picture = nodes.raw("", step.svg(size=width, caption="", theme="light"), format="html")
        sentence = nodes.caption("", step.text)
        return [nodes.figure("", picture, sentence, classes=["technique"])]


def setup(app: Sphinx) -> None:
    app.add_directive("technique", TechniquePicture)
