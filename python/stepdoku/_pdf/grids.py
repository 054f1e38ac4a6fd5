"""A grid on a PDF page. It redraws the shapes of the SVG pictures, in greys that print well."""

from __future__ import annotations

import re
from xml.etree import ElementTree

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from .._drawing.board import Board
from .._drawing.cells import contents_of, draw_cells, glyphs_of
from .._drawing.geometry import CELL
from .._drawing.style import PALETTE
from .._model.grid import Grid
from .fonts import Fonts, draw_text


def _grey(level: float, opacity: float = 1) -> Color:
    return Color(level, level, level, opacity)


# By class: the fill, the stroke and its width.
_SHAPES: dict[str, tuple[Color | None, Color | None, float]] = {
    "grid-line": (None, _grey(0.45), 0.9),
    "border": (None, _grey(0), 3.6),
    "extra-area": (_grey(0, 0.13), _grey(0.5), 1),
    "extra-line": (None, _grey(0.78), 4),
    "clash": (None, _grey(0), 2),
    **{n: (HexColor(light), None, 0) for n, (light, _) in PALETTE.items() if n.startswith("tint")},
}
_TEXTS = {"given": _grey(0), "entry": _grey(0.3), "mark": _grey(0.25), "extra-tag": _grey(0.3)}
_WIDEST_SYMBOL = 0.76 * CELL
_RECTANGLE = "M0 0H{width}V{height}H0Z"


def _path_of(canvas: Canvas, data: str) -> PDFPathObject:
    path, x, y = canvas.beginPath(), 0.0, 0.0
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(number) for number in arguments.split()]
        if command == "M":
            path.moveTo(x := numbers[0], y := numbers[1])
            for x, y in zip(numbers[2::2], numbers[3::2], strict=True):
                path.lineTo(x, y)
        elif command == "Z":
            path.close()
        else:
            x, y = {"H": (numbers[0], y), "V": (x, numbers[0])}[command]
            path.lineTo(x, y)
    return path


def _replay(canvas: Canvas, fonts: Fonts, node: ElementTree.Element, at: complex) -> None:
    css_class, attributes = node.get("class", ""), node.attrib
    if node.tag == "g":
        shift = map(float, re.findall(r"[-\d.]+", node.get("transform", "")))
        at += complex(*shift)
        for child in node:
            _replay(canvas, fonts, child, at)
        return
    canvas.saveState()
    canvas.translate(at.real + float(node.get("x", 0)), at.imag + float(node.get("y", 0)))
    if node.tag == "text":
        text = node.text or ""
        canvas.scale(1, -1)
        canvas.setFillColor(_TEXTS[css_class])
        font = fonts.font_for(text, css_class == "given")
        ems = canvas.stringWidth(text, font, 1)
        size = min(float(attributes["font-size"]), _WIDEST_SYMBOL / max(ems, 1))
        canvas.setFont(font, size)
        draw_text(canvas, text, -ems * size / 2, 0)
    else:
        fill, stroke, width = _SHAPES[css_class]
        canvas.setFillColor(fill or _grey(1))
        canvas.setStrokeColor(stroke or _grey(1))
        canvas.setLineWidth(width)
        data = attributes["d"] if node.tag == "path" else _RECTANGLE.format_map(attributes)
        canvas.drawPath(_path_of(canvas, data), stroke=bool(stroke), fill=bool(fill))
    canvas.restoreState()


def draw_grid(
    canvas: Canvas, fonts: Fonts, grid: Grid, top_left: complex, side: float, marks: bool
) -> None:
    board = Board.of(grid.regions)
    cells = draw_cells(contents_of(grid, marks), glyphs_of(grid.symbols), grid.size)
    picture = ElementTree.fromstring(f"<g>{board.tints()}{board.lines()}{cells}</g>")
    scale = side / (grid.size * CELL)
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, top_left.real, top_left.imag)
    canvas.setLineJoin(1)
    _replay(canvas, fonts, picture, 0j)
    canvas.restoreState()
