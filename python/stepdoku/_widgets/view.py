"""How the editor's desk looks, as the traits that the browser shows."""

import re

from .._base.errors import Error, RegionError
from .._drawing.board import Board
from .._drawing.cells import CLASH, Face, cells_of, faces_of, glyphs_of, large_text
from .._drawing.geometry import square
from .._drawing.live import Json, live_board, live_overlay
from .._drawing.overlay import Overlay, marked_cells, step_overlay
from .._drawing.pictures import answers_of, differences
from .._drawing.wording import summary_of
from .._model.grid import Grid
from .._model.regions import Regions
from .._model.step import Step
from .controller import Desk
from .menus import SIZES, templates_of
from .state import Draft, own_symbols
from .trace_animation import TraceReel


class View:
    """Keeps the boards that it last drew, since most actions leave those as they are."""

    def __init__(self) -> None:
        self._boards: dict[bool, tuple[object, Json]] = {}

    def traits(self, desk: Desk, *, on_regions: bool, candidates: bool) -> Json:
        draft, fault = desk.draft, desk.draft.fault()
        report = desk.report or fault or ""
        faces, overlay = _cells(draft, report, fault, candidates)
        shown: Json = {
            "_board": self._board_of(draft, on_regions=False),
            "_faces": faces,
            "_overlay": live_overlay(overlay),
            "_behind": None,
        }
        if on_regions:
            # The cells go along too, since they are what a saved notebook must show.
            shown = {
                "_board": self._board_of(draft, on_regions=True),
                "_faces": _label_faces(draft),
                "_overlay": {},
                "_behind": shown,
            }
        status = _status(desk, report, fault, on_regions)
        return shown | {"_status": status, "_saved": draft.grid.dumps()}

    def _board_of(self, draft: Draft, *, on_regions: bool) -> Json:
        symbols = draft.grid.symbols
        subject = draft.labels, draft.grid.regions, symbols
        if on_regions not in self._boards or self._boards[on_regions][0] != subject:
            board = Board(draft.size, draft.regions(), draft.extras(), labelled=True)
            glyphs = _label_glyphs(draft) if on_regions else glyphs_of(symbols)
            drawn = live_board(board, glyphs, always_tinted=on_regions)
            typing = {"symbols": symbols, "takesNumbers": own_symbols(draft.grid) is None}
            self._boards[on_regions] = subject, drawn | typing
        return self._boards[on_regions][1]


def outcome_of(reel: TraceReel) -> Json:
    trace = reel.trace
    return {
        "header": reel.header(),
        "verdict": summary_of(trace),
        "isSolved": bool(trace.solutions),
        "answers": [[heading, faces_of(grid, True)] for heading, grid in answers_of(trace).items()],
        "overlay": live_overlay(differences(trace)),
    }


def _label_glyphs(draft: Draft) -> list[str]:
    """Each region's label. That of a region of the wrong size looks wrong."""
    return [
        large_text(label, "label" if len(cells) == draft.size else "wrong")
        for label, cells in draft.regions().items()
    ]


def _label_faces(draft: Draft) -> list[Face]:
    glyph_of = {label: glyph for glyph, label in enumerate(draft.regions())}
    return [(glyph_of[label],) if label else () for label in draft.labels]


def _cells(
    draft: Draft, report: Step | Error | str, fault: Error | None, candidates: bool
) -> tuple[list[Face], Overlay]:
    if isinstance(report, Step) and report.grid is not None:
        marked = marked_cells(report, report.grid.size, everywhere=True)
        return faces_of(report.grid, marked), step_overlay(report, report.grid)
    grid = draft.grid
    if isinstance(fault, RegionError):  # clashes in the last sound regions would only puzzle
        grid = Grid(grid, regions=Regions.latin(grid.size))
    faces = dict(zip(cells_of(grid.size), faces_of(grid, candidates), strict=True))
    faces |= dict.fromkeys(draft.strays, (CLASH,))
    strays = "".join(large_text(text, "wrong", cell) for cell, text in draft.strays.items())
    blamed = report.cells if isinstance(report, Error) else ()
    marks = (
        square(cell, "clash", 5, rx=5) for cell in blamed if CLASH not in faces.get(cell, (CLASH,))
    )
    return list(faces.values()), Overlay(over="".join(marks) + strays)


def _status(desk: Desk, report: Step | Error | str, fault: Error | None, on_regions: bool) -> Json:
    draft = desk.draft
    templates = templates_of(draft.size)
    layout = None if isinstance(fault, RegionError) else draft.grid.regions
    template = next((name for name in templates if templates[name] == layout), "custom")
    census = sorted(draft.regions().items()) if on_regions else []
    return {
        "message": _sentence(report) if isinstance(report, Error) else str(report),
        "isFault": isinstance(report, Error),
        "canUndo": bool(desk.history),
        "census": [[label, len(cells)] for label, cells in census],
        "sizes": sorted({*SIZES, draft.size}),
        "size": draft.size,
        "templates": list(dict.fromkeys([*templates, template])),
        "template": template,
    }


def _sentence(error: Error) -> str:
    """With a capital, unless it starts with a cell's name."""
    return re.sub(r"^[a-z](?!\d)", lambda first: first[0].upper(), f"{error}.")
