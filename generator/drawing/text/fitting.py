"""Text that wraps and shrinks to fit its box, and says so when it cannot."""

import math
import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import chain, groupby
from operator import attrgetter
from typing import Literal

from generator.drawing.fonts.families import Family, bundled_family
from generator.drawing.fonts.runs import Shaped, TextRun
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import PT, Box, Path, Shape, at, immutable
from generator.drawing.text.breaks import breaking_at_any_space, hyphenator
from generator.drawing.text.directions import left_to_right
from generator.drawing.text.markup import tidy
from generator.drawing.text.measuring import Paragraph, Piece, measure
from generator.drawing.text.outlines import outline_of
from generator.drawing.text.shaping import Excerpt, shape
from generator.drawing.text.wrapping import Line, with_hanging_markers, wrap
from generator.problems import InputError, refusal

# `start` is the left, or the right in a paragraph of Arabic or Hebrew. The last line of justified text stands there.
Align = Literal["start", "left", "centre", "right", "justify"]
VerticalAlign = Literal["top", "middle", "bottom"]
# An icon by name and colour: any drawing that is one unit wide, around the origin.
Icons = Callable[[str, str], Shape]
# A colour that the markup names, as #rrggbb.
Colours = Callable[[str], str]

_SHARE = {"start": 0, "justify": 0, "left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_BY_SCRIPT = ("start", "justify")
_CONTENT = attrgetter("content")
_HALF_CAPITAL = 0.33
# As shares of the letters' own size: how far above the baseline they stand, by their shift; how far above it a line
# through them or under them runs; and that line's thickness.
_RISE = {0: 0, 1: 0.5, -1: -0.2}
_STRIKE_HEIGHT, _UNDERLINE_HEIGHT, _RULE = 0.27, -0.13, 0.06
_POINTS_IN = {"": 1, "pt": 1, "mm": 1 / PT, "cm": 10 / PT, "in": 72}
_SMALLEST_SIZE, _LARGEST_SIZE = 1, 1000
_ROUNDING = 1e-9


@immutable
class Style:
    """Sizes and `letter_spacing` are in points. `floor` is the smallest size to shrink to, if any.

    `leading` is a line's height as a multiple of the size. `outline_width` is in mm, and lies outside the letters.
    `hyphenate` is the code of a language, by whose rules words may break.
    """

    family: Family
    size: float
    colour: str = "#000000"
    bold: bool = False
    italic: bool = False
    align: Align = "start"
    valign: VerticalAlign = "top"
    floor: float | None = None
    leading: float = 1.22
    letter_spacing: float = 0
    outline: str | None = None
    outline_width: float = 0.25
    hyphenate: str | None = None


class Paragraphs:
    """Marked-up text, measured once and then set at any width and size."""

    def __init__(self, text: str, style: Style, icons: Icons | None = None, colours: Colours | None = None) -> None:
        self.text, self.style, self.icons, self.colours = text, style, icons, colours or _hex_colour
        self.spacing = style.letter_spacing / style.size
        self.paragraphs = self._measured(hyphenator(style.hyphenate) if style.hyphenate else None)

    def _measured(self, add_breaks: Callable[[str], str] | None) -> list[Paragraph]:
        style = self.style
        return measure(self.text, style.family, style.bold, style.italic, self.spacing, self._scale, add_breaks)

    def _scale(self, written: str) -> float:
        """A size that the markup names, as a multiple of the style's, so that it shrinks with the rest."""
        if found := re.fullmatch(r"(\d*[.,]?\d+) *(%|pt|mm|cm|in|)", written.lower()):
            unit = self.style.size / 100 if found[2] == "%" else _POINTS_IN[found[2]]
            if _SMALLEST_SIZE <= (points := float(found[1].replace(",", ".")) * unit) <= _LARGEST_SIZE:
                return points / self.style.size
        hint = f"give one from {_SMALLEST_SIZE} to {_LARGEST_SIZE} pt, as in (size:14pt) or (size:150%)"
        raise refusal(f'names a size that cannot be used, "{written}"', hint)

    def fit(self, box: Box) -> tuple[list[Shape], float]:
        """The shapes at the largest size that fits, and the height that they take."""
        style = self.style
        floor = min(style.floor or style.size, style.size)
        # Lines that are centred have no edge for a bullet to hang from.
        paragraphs = self.paragraphs if style.align in ("centre", "right") else with_hanging_markers(self.paragraphs)
        lines, size, height = self._largest_fit(paragraphs, box, floor)
        if (lines is None or height > box.height + _ROUNDING) and paragraphs is not self.paragraphs:
            lines, size, height = self._largest_fit(self.paragraphs, box, floor)
        if lines is None:
            # Text that is pasted from a web page may have nothing but no-break spaces.
            lines, size, height = self._largest_fit(self._measured(breaking_at_any_space), box, floor)
        if lines is None or height > box.height + _ROUNDING:
            why = "a word is wider than the box" if lines is None else f"it needs {height:.0f} mm of height"
            message = f"does not fit its {box.width:.0f} x {box.height:.0f} mm box, even at {floor:g} pt: {why}"
            raise refusal(message, "shorten it, or give it a larger box or a lower min_size")
        return self._set(lines, box, box.y + (box.height - height) * _SHARE[style.valign], size * PT), height

    def _largest_fit(
        self, paragraphs: list[Paragraph], box: Box, floor: float
    ) -> tuple[list[Line] | None, float, float]:
        """The lines, their size and their height. At `floor` they may still be too high, or None if too wide."""
        size = self.style.size
        while True:
            lines = wrap(paragraphs, box.width / (size * PT))
            height = sum([line.scale for line in lines or ()]) * size * PT * self.style.leading
            if size <= floor or (lines is not None and height <= box.height + _ROUNDING):
                return lines, size, height
            size = max(floor, size - max(0.5, size // 20))

    @property
    def width(self) -> float:
        """Without wrapping."""
        return max(line.width for line in wrap(self.paragraphs, math.inf) or ()) * self.style.size * PT

    def at(self, x: float, y: float) -> list[Shape]:
        """Without wrapping, with its middle at `y`, and its left, middle or right at `x` as the style aligns it."""
        style, lines = self.style, wrap(self.paragraphs, math.inf) or []
        size = style.size * PT
        width = (max(line.width for line in lines) - self.spacing) * size
        height = sum(line.scale for line in lines) * size * style.leading
        box = Box(x - width * _SHARE[style.align], y - height / 2, width, height)
        return self._set(lines, box, box.y, size)

    def _set(self, lines: list[Line], box: Box, top: float, size: float) -> list[Shape]:
        style = self.style
        share, justifies, follows_script = _SHARE[style.align], style.align == "justify", style.align in _BY_SCRIPT
        # The spacing after the last letter is not part of the line.
        left, room = box.x, box.width + self.spacing * size
        shapes: list[Shape] = []
        is_first = True
        for line in lines:
            pieces, scale, paragraph = line.pieces, line.scale, line.paragraph
            baseline = top + (style.leading / 2 + _HALF_CAPITAL) * scale * size
            top += style.leading * scale * size
            indent = paragraph.indent * size
            spare, widening = room - indent - line.width * size, 0.0
            if justifies and not line.is_last and (gaps := _gaps(pieces)):
                spare, widening = 0, spare / size / gaps
            from_right = follows_script and paragraph.right_to_left
            x = left + (spare if from_right else indent + spare * share)
            if indent and is_first:
                marker_x = left + room - indent if from_right else left
                shapes += self._mixed_line(list(paragraph.marker), marker_x, baseline, size, 0)
            is_first = line.is_last
            if pieces and paragraph.is_one_run:
                shapes.append(TextRun(x, baseline, tuple(map(_CONTENT, pieces)), size, style.colour, widening))
            else:
                shapes += self._mixed_line(pieces, x, baseline, size, widening)
        if not style.outline:
            return shapes
        # All outlines go under all letters, so that none covers its neighbour.
        runs = (each for each in shapes if isinstance(each, TextRun))
        return [*(outline_of(run, style.outline, style.outline_width) for run in runs), *shapes]

    def _mixed_line(self, pieces: list[Piece], x: float, baseline: float, size: float, widening: float) -> list[Shape]:
        """Its shapes in reading order, as some programs copy text in the order in which it is drawn."""
        runs = [(look, list(same)) for look, same in groupby(pieces, attrgetter("look"))]
        drawn: list[list[Shape]] = [[] for _ in runs]
        for index in left_to_right([look.level for look, _ in runs]):
            look, same = runs[index]
            contents, widths = tuple(map(_CONTENT, same)), [piece.width for piece in same]
            colour = self.colours(look.colour) if look.colour else self.style.colour
            start, own_size = x, size * look.scale
            y = baseline - _RISE[look.shift] * own_size
            if look.level % 2:
                contents = contents[::-1]
            if look.face:
                drawn[index].append(run := TextRun(x, y, contents, own_size, colour, widening / look.scale))
                x += run.width if widening else sum(widths) * size
            else:
                step = widths[0] * size
                for name in contents:
                    drawn[index].append(
                        at(self._icon(name, colour), x + step / 2, y - _HALF_CAPITAL * own_size, own_size)
                    )
                    x += step
            for is_ruled, height in ((look.struck, _STRIKE_HEIGHT), (look.underlined, _UNDERLINE_HEIGHT)):
                if is_ruled:
                    rule = Box(start, y - (height + _RULE / 2) * own_size, x - start, _RULE * own_size)
                    drawn[index].append(Path(rectangle(rule), colour))
        return list(chain.from_iterable(drawn))

    def _icon(self, name: str, colour: str) -> Shape:
        if not self.icons:
            raise refusal(f'cannot show the icon "{name}" here', "take it out")
        return self.icons(name, colour)


def _gaps(pieces: list[Piece]) -> int:
    """How many places justifying may widen. The last piece has none, as the line must end at the margin."""
    return sum(isinstance(piece.content, Shaped) and piece.content.stretches for piece in pieces[:-1])


def _hex_colour(name: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", name):
        raise refusal(f'cannot show the colour "{name}" here', "write it as #rrggbb")
    return name.lower()


def fitted(
    text: str, box: Box, style: Style, icons: Icons | None = None, colours: Colours | None = None
) -> list[Shape]:
    return Paragraphs(text, style, icons, colours).fit(box)[0]


def plain(size: float, colour: str = "#000000", bold: bool = False, align: Align = "left") -> Style:
    """The style of notes on a sheet."""
    return Style(bundled_family("sans"), size, colour, bold, align=align)


def label(text: str, x: float, y: float, style: Style) -> list[Shape]:
    """One line whose middle is at `y`, and whose left, middle or right is at `x` as the style aligns it."""
    return _recently_measured(text.replace("\n", " "), style).at(x, y)


def width_of(text: str, style: Style) -> float:
    return _recently_measured(text, style).width


# A label is often measured just before it is set.
_recently_measured = lru_cache(maxsize=8)(Paragraphs)


def printable(text: str, style: Style) -> str:
    """For an id in a note: any character that cannot be printed is given by its code, and does not stop the job."""
    text = tidy(text)
    if text.isascii() and text.isprintable():
        return text
    can_print = partial(_can_print, style.family)

    def spelt_out(word: re.Match[str]) -> str:
        if can_print(word[0]):
            return word[0]
        singly = "".join(each if can_print(each) else _code(each) for each in word[0])
        # A letter and its mark may each be in a font, and yet be in none together.
        return singly if can_print(singly) else "".join(map(_code, word[0]))

    return re.sub("[^ \n]+", spelt_out, text)


@lru_cache(maxsize=1024)
def _can_print(family: Family, characters: str) -> bool:
    try:
        shape(Excerpt(characters, 0, len(characters)), family.faces(bold=False, italic=False))
    except InputError:
        return False
    return True


def _code(character: str) -> str:
    return f"[U+{ord(character):04X}]"
