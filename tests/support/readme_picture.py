"""The README's picture. Run this to redraw it."""

from pathlib import Path

import stepdoku as sd

PATH = Path(__file__).parents[2] / "docs/images/step.svg"


def draw():
    trace = sd.explain(sd.examples()["hard"], techniques="classic")
    return next(step for step in trace if step.technique == "x_wing").svg(size=440) + "\n"


if __name__ == "__main__":
    PATH.write_text(draw())
