"""Text that wraps and shrinks to fit its box, and says so when it cannot."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import fsum
from typing import Literal, NamedTuple

from generator.drawing.fonts import Family, MissingGlyph, StyledFont, bundled_family
from generator.drawing.impossible import Impossible
from generator.drawing.markup import spans, tidy
from generator.drawing.shapes import PT, Box, Shape, TextRun, at

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
# An icon by name and colour: one unit wide, around the origin.
Icons = Callable[[str, str], Shape]

_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_IDEOGRAPHS = "\u2e80-\u9fff"
_WORD = re.compile(rf"\n| +|[{_IDEOGRAPHS}]|[^ \n{_IDEOGRAPHS}]+?(?:(?<=[^\W\d]-)(?=\w)|(?=[ \n{_IDEOGRAPHS}]|$))")
_ICON_WIDTH = 1.1
_HALF_CAPITAL = 0.33


@dataclass(frozen=True)
class Style:
    """Sizes are in points. `floor` is the size down to which the text may shrink; none, if left out."""

    family: Family
    size: float
    colour: str = "#000000"
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    valign: VerticalAlign = "top"
    floor: float | None = None
    leading: float = 1.22


class _Run(NamedTuple):
    """Text in one face, or with no face the name of an icon. Widths are at size 1."""

    text: str
    face: StyledFont | None
    width: float


class _Word(NamedTuple):
    runs: tuple[_Run, ...]
    width: float
    space_before: _Run | None


class Paragraphs:
    """Marked-up text, measured once and then set at any width and size."""

    def __init__(self, text: str, style: Style, icons: Icons | None = None) -> None:
        self.style, self.icons = style, icons
        self.paragraphs: list[list[_Word]] = [[]]
        space, joined = None, False
        for span in spans(tidy(text), style.bold, style.italic):
            measure = _measurer(style.family, span.bold, span.italic)
            for index, token in enumerate([""] if span.is_icon else _WORD.findall(span.text)):
                if token == "\n":
                    self.paragraphs.append([])
                    space, joined = None, False
                elif token[:1] == " ":
                    space, joined = measure(" ")[0][0], False
                else:
                    runs, width = measure(token) if token else ((_Run(span.text, None, _ICON_WIDTH),), _ICON_WIDTH)
                    words = self.paragraphs[-1]
                    if joined and not index:
                        words[-1] = _Word(words[-1].runs + runs, words[-1].width + width, words[-1].space_before)
                    else:
                        words.append(_Word(runs, width, space))
                    space, joined = None, True

    def wrap(self, width: float, size: float) -> list[tuple[list[_Run], float]] | None:
        """Each line's runs and width at size 1; None if one word is wider than `width`."""
        room = width / (size * PT) + 1e-9
        lines = []
        for words in self.paragraphs:
            runs: list[_Run] = []
            used = 0.0
            for word_runs, word_width, space in words:
                if word_width > room:
                    return None
                if runs and used + (space.width if space else 0) + word_width > room:
                    lines.append((runs, used))
                    runs, used = [], 0.0
                if runs and space:
                    runs.append(space)
                    used += space.width
                runs += word_runs
                used += word_width
            lines.append((runs, used))
        return lines

    def fit(self, box: Box) -> tuple[list[Shape], float]:
        """The shapes at the largest size that fits, and the height that they take."""
        style = self.style
        size, floor = style.size, min(style.floor or style.size, style.size)
        while True:
            lines = self.wrap(box.width, size)
            height = len(lines or ()) * size * PT * style.leading
            if lines is not None and height <= box.height + 1e-9:
                top = box.y + (box.height - height) * _SHARE[style.valign]
                return list(self._set(lines, box, top, size * PT)), height
            if size <= floor:
                why = "a word is wider than the box" if lines is None else f"it needs {height:.0f} mm of height"
                message = f"does not fit its {box.width:.0f} x {box.height:.0f} mm box, even at {floor:g} pt: {why}"
                raise Impossible(message, "shorten it, or give it a larger box or a lower min_size")
            size = max(floor, size - max(0.5, size // 20))

    def _set(self, lines: list[tuple[list[_Run], float]], box: Box, top: float, size: float) -> Iterator[Shape]:
        style = self.style
        for number, (runs, width) in enumerate(lines):
            middle = top + (number + 0.5) * size * style.leading
            x = box.x + (box.width - width * size) * _SHARE[style.align]
            for face, same in groupby(runs, key=lambda run: run.face):
                if face:
                    texts, _, widths = zip(*same, strict=True)
                    yield TextRun(x, middle + _HALF_CAPITAL * size, "".join(texts), face, size, style.colour)
                    x += fsum(widths) * size
                    continue
                for icon in same:
                    if not self.icons:
                        raise Impossible(f'cannot show the icon "{icon.text}" here', "take it out")
                    yield at(self.icons(icon.text, style.colour), x + icon.width * size / 2, middle, size)
                    x += icon.width * size


@lru_cache(maxsize=64)
def _measurer(family: Family, bold: bool, italic: bool) -> Callable[[str], tuple[tuple[_Run, ...], float]]:
    faces = family.faces(bold, italic)

    def face_with(characters: str) -> StyledFont | None:
        return next((face for face in faces if all(each in face.font.advances for each in characters)), None)

    @lru_cache(maxsize=4096)
    def measure(word: str) -> tuple[tuple[_Run, ...], float]:
        if not word.isascii() and any(unicodedata.bidirectional(each) in ("R", "AL") for each in word):
            raise Impossible(
                f'has right-to-left writing ("{word}"), which would print in the wrong order', "use a picture of it"
            )
        whole = face_with(word)
        parts = [(whole, word)] if whole else [(face, "".join(same)) for face, same in groupby(word, face_with)]
        try:
            runs = tuple(_Run(text, face, (face or faces[0]).width(text)) for face, text in parts)
        except MissingGlyph as missing:
            raise Impossible(
                f"cannot be printed: {missing}",
                "replace it, or name a font that has it under `fonts`: serif for titles, sans for text",
            ) from None
        return runs, fsum(run.width for run in runs)

    return measure


def fitted(text: str, box: Box, style: Style, icons: Icons | None = None) -> list[Shape]:
    return Paragraphs(text, style, icons).fit(box)[0]


def plain(size: float, colour: str = "#000000", bold: bool = False, align: Align = "left") -> Style:
    """The style of notes on a sheet."""
    return Style(bundled_family("sans"), size, colour, bold, align=align)


def label(text: str, x: float, y: float, style: Style) -> list[Shape]:
    """One line whose middle is at `y`, and which begins, centres or ends at `x` as the style aligns it."""
    room, height = 10_000, style.size * PT * style.leading
    return fitted(text.replace("\n", " "), Box(x - room * _SHARE[style.align], y - height / 2, room, height), style)


def width_of(text: str, style: Style) -> float:
    lines = Paragraphs(text, style).wrap(10_000, style.size) or []
    return max((width for _, width in lines), default=0) * style.size * PT


def printable(text: str, style: Style) -> str:
    """For an id in a note: any character that cannot be printed is given by its code, and does not stop the job."""
    faces = style.family.faces(bold=False, italic=False)

    def known(character: str) -> bool:
        return unicodedata.bidirectional(character) not in ("R", "AL") and any(
            character in face.font.advances for face in faces
        )

    return "".join(each if each == "\n" or known(each) else f"[U+{ord(each):04X}]" for each in tidy(text))
