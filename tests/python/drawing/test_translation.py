"""Pictures, the player and booklets take their words from a catalogue."""

import html
import io
import re
from xml.etree import ElementTree

import pypdfium2
import pytest

import stepdoku as sd

import puzzles
from catalogues import STARS
from paths import DATA

EXAMPLES = sd.examples()
POSITIONS = dict(map(str.split, (DATA / "technique_positions.txt").read_text().splitlines()))
MARKUP = dict.fromkeys(STARS, '<i>&"</script>')


def letters_in(text):
    return re.findall("[A-Za-z]+", text)


def words_of_picture(svg):
    nodes = ElementTree.fromstring(svg).iter()
    return " ".join(node.text or "" for node in nodes if node.tag.endswith(("text", "title")))


def words_of_html(markup):
    return html.unescape(re.sub("<[^>]*>", " ", markup))


@pytest.mark.parametrize(
    "thing",
    [
        *(
            sd.step(POSITIONS[technique], techniques=technique)
            for technique in ("pointing", "aic", "unique_rectangle", "nested_forcing_chain")
        ),
        sd.step(EXAMPLES["jigsaw"]),
        sd.step(EXAMPLES["windoku"]),
        sd.solve(puzzles.TWO_SOLUTIONS),
        sd.explain(puzzles.EASY),
        sd.explain(EXAMPLES["hard"], techniques="singles", guess=False),
    ],
    ids=lambda thing: getattr(thing, "technique", None) or thing.status,
)
def test_a_picture(thing):
    assert thing.svg(language=sd.catalogue("en")) == thing.svg()
    assert letters_in(words_of_picture(thing.svg(language=STARS))) == []
    assert "<i>" not in thing.svg(language=MARKUP)
    assert letters_in(words_of_picture(thing.svg(language=dict.fromkeys(STARS, "")))) == []


def test_the_labels_of_a_grid():
    svg = sd.Grid.empty(4).svg(labels=True, language={"row_label": "L{row}"})
    assert re.findall(r"\b[Lr]\d", words_of_picture(svg)) == ["L1", "L2", "L3", "L4"]


@pytest.mark.parametrize(
    "source",
    [
        lambda: sd.explain(puzzles.NEEDS_GUESSING, techniques="singles"),
        lambda: sd.watch(EXAMPLES["6x6"], "mrv"),
        lambda: [sd.Event("try", 0, 0, 1, puzzle=sd.Grid.empty(4)), sd.Event("solved")],
    ],
    ids=["a trace", "a search", "your own events"],
)
def test_the_player(source):
    player = sd.Player(source(), language=STARS)
    header = player._header
    texts = [frame["text"] for frame in player._page["frames"]] + list(header["words"].values())
    texts += [label for label, *_ in header["branches"]]
    texts += [entry["meaning"] for entry in header["key"].values()]
    texts += [words_of_html(header["board"]["svg"]), words_of_html(player._snapshot())]
    assert letters_in(" ".join(texts)) == list("ABCDE")  # the names of sets, in the key
    hostile = sd.Player(source(), language=MARKUP)
    assert "<i>" not in hostile.to_html() + hostile._snapshot() + hostile._header["board"]["svg"]


def test_an_exported_page():
    trace, french = sd.explain(puzzles.EASY), {"player_back": "Retour"}
    assert '<html lang="en">' in trace.to_html()
    assert "Retour" in trace.to_html(language=french)
    assert trace.to_html(language=french) == sd.Player(trace, language=french).to_html()


def test_a_booklet():
    file = io.BytesIO()
    sd.write([puzzles.EASY, EXAMPLES["hard"]], file, "pdf", title="", language=STARS)
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        text = " ".join(page.get_textpage().get_text_bounded() for page in document)
    assert "****** 2" in text
    assert letters_in(text) == []


def test_an_unknown_language_is_refused():
    trace = sd.explain(puzzles.EASY)
    for call in trace.svg, trace[0].svg, trace.puzzle.svg, trace.to_html:
        with pytest.raises(sd.ArgumentError, match="unknown language 'xx'"):
            call(language="xx")
    with pytest.raises(sd.ArgumentError, match="unknown language 'xx'"):
        sd.Player(trace, language="xx")
