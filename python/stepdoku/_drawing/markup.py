"""Writing SVG and HTML. Whatever a user wrote passes through `escape`."""

import html
import re
import unicodedata

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

# Chinese and Japanese have no spaces, so a line may break on either side of one of their letters.
# It may not start with a closing mark or a small kana, nor end with an opening mark.
_IDEOGRAPHIC = "[\u3000-\u9fff\uff00-\uff60]"
_OPENING = "(\uff08「『"
_CLOSING = " ,.:;!?)\uff09\uff1a\uff01\uff1f、。・」』ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_LINE_BREAK = re.compile(
    f"(?<= )|(?:(?<={_IDEOGRAPHIC})|(?={_IDEOGRAPHIC}))(?<![{_OPENING}])(?![{_CLOSING}])"
)


def quoted(words: str) -> str:
    """Escapes text for XML. Characters that XML cannot hold become U+FFFD."""
    return html.escape(_NOT_IN_XML.sub("\ufffd", words))


def escape(words: str) -> str:
    """Like `quoted`, but in ASCII, so that the file is right in any encoding."""
    return quoted(words).encode("ascii", "xmlcharrefreplace").decode()


def number(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")


def element(tag: str, css_class: str = "", content: str = "", /, **attributes: float | str) -> str:
    """An element around `content`, which is markup. In attribute names, _ stands for -."""
    start = f'<{tag} class="{css_class}"' if css_class else f"<{tag}"
    for name, value in attributes.items():
        written = escape(value) if isinstance(value, str) else number(value)
        start += f' {name.replace("_", "-")}="{written}"'
    return f"{start}>{content}</{tag}>" if content else f"{start}/>"


def moved(content: str, x: float, y: float, css_class: str = "") -> str:
    return element("g", css_class, content, transform=f"translate({number(x)} {number(y)})")


def centred_text(words: str, css_class: str, x: float, y: float, height: float, room: float) -> str:
    """Text centred on x, y, and shrunk if it is wider than `room`.

    The baseline is worked out here, since some renderers ignore dominant-baseline.
    """
    height = min(height, room / max(text_width(words), 0.1))
    return element("text", css_class, escape(words), x=x, y=y + 0.355 * height, font_size=height)


def text_width(words: str) -> float:
    """The width in ems. It is a generous guess, since the reader's font is unknown."""
    return sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if letter in " \xa0.,:;'!|()ijlft":
        return 0.32
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.15
    return 0.92 if letter in "mwMW=<>" else 0.7 if letter.isupper() else 0.59


def indent_of(line: str) -> float:
    """The width of the line's leading spaces, in ems."""
    return 0.5 * (len(line) - len(line.lstrip(" ")))


def wrap(line: str, room: float) -> list[str]:
    """Breaks a line to fit `room` ems: between words, or inside a word that is too long."""
    piece_of_word = re.compile(f"[^ ]{{1,{max(int(room / 1.15), 1)}}} ?")
    pieces = [piece for word in _LINE_BREAK.split(line) for piece in piece_of_word.findall(word)]
    lines, used = [""], 0.0
    for piece in pieces:
        if lines[-1] and used + text_width(piece.rstrip()) > room:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += text_width(piece)
    return [line.rstrip() for line in lines]
