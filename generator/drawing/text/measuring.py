"""Marked-up text to measured words, ready to be set at any width and size."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from generator.drawing.fonts.families import Family
from generator.drawing.fonts.font import EM, StyledFont
from generator.drawing.fonts.runs import Shaped
from generator.drawing.shapes import immutable
from generator.drawing.text.breaks import ICON, SOFT_HYPHEN, split_at_plain_spaces, unbreakable_parts
from generator.drawing.text.directions import embedding_levels, has_right_to_left
from generator.drawing.text.markup import Span, spans, tidy
from generator.drawing.text.shaping import Excerpt, kerning, shape

ICON_WIDTH = 1.1
# The size of raised and lowered text, as a share of the text round it.
SHIFTED_SIZE = 0.65
# One paragraph with no sign that could be markup, as most texts are.
_PLAIN_ASCII = re.compile(r"[ -%')+-;=-\[\]-}]*")
_MOST_WORDS_KEPT = 20_000
_LONGEST_HYPHENATED_WORD = 200


class TextLook(NamedTuple):
    """What neighbouring pieces must share to be drawn as one run. An icon has no face, and plain text no colour."""

    face: StyledFont | None
    colour: str = ""
    scale: float = 1
    level: int = 0
    struck: bool = False
    underlined: bool = False
    shift: int = 0


@immutable
class Piece:
    """Shaped text, or the name of an icon. Widths are at size 1."""

    look: TextLook
    content: Shaped | str
    width: float


@immutable
class Word:
    """What stays on one line unless it is hyphenated, with the space that separates it from the word before."""

    pieces: tuple[Piece, ...]
    width: float
    spaced_pieces: tuple[Piece, ...]
    spaced_width: float
    # With a space before it and after it, in `EM` to the size; None if there is none with either.
    kerning: tuple[int, int] | None = None
    # Gives the two halves at each of its soft hyphens, the shortest first half first.
    halves: "_Halves | None" = None


_Halves = Callable[[], list[tuple[Word, Word]]]
# Shapes some text, which stands at the given index of its paragraph.
_Shaper = Callable[[str, int], tuple[Piece, ...]]


@immutable
class Paragraph:
    """It is `plain` if it has one size and runs from left to right, and `is_one_run` if it has one look as well.

    A list item's `marker` is its bullet or number with the space after it, and hangs beside all its lines.
    """

    words: list[Word]
    plain: bool = True
    right_to_left: bool = False
    is_one_run: bool = False
    marker: tuple[Piece, ...] = ()
    indent: float = 0


class _WordCache(dict[str, list[Word]]):
    """The shaped words between two plain spaces, in one style. A deck repeats most of its words."""

    def __init__(self, family: Family, bold: bool, italic: bool, spacing: float) -> None:
        self.faces, self.spacing = family.faces(bold, italic), spacing
        self.looks = cache(TextLook)
        self.pieces = lru_cache(maxsize=4096)(self._pieces)
        self.space = self._pieces(Excerpt(" ", 0, 1), TextLook(None))
        # Until one of its words needs them, no paragraph is searched for these.
        self.kerns_spaces = self.uses_fallbacks = False

    def paragraph(self, text: str) -> Paragraph:
        """Of text that has no markup and runs from left to right."""
        words = list(chain.from_iterable(map(self.__getitem__, split_at_plain_spaces(text))))
        if self.kerns_spaces:
            words = _with_kerned_spaces(words)
        return Paragraph(words, is_one_run=not self.uses_fallbacks)

    def __missing__(self, text: str) -> list[Word]:
        if len(self) > _MOST_WORDS_KEPT:
            self.clear()
        if text.isascii() and text.rstrip(".,").isalnum():
            words = [_word(self._plain_pieces(text, 0), self.space)]
        else:
            words = _words(text, 0, self._plain_pieces)
        for word in words:
            self.kerns_spaces |= bool(word.kerning)
        self[text] = words
        return words

    def _plain_pieces(self, text: str, _: int) -> tuple[Piece, ...]:
        if text == " ":
            return self.space
        pieces: tuple[Piece, ...] = ()
        for shaped in shape(Excerpt(text, 0, len(text)), self.faces, self.spacing):
            pieces += (Piece(self.looks(shaped.face), shaped, shaped.width),)
            self.uses_fallbacks |= shaped.face is not self.space[0].look.face
        return pieces

    def _pieces(self, excerpt: Excerpt, look: TextLook) -> tuple[Piece, ...]:
        shaped = shape(excerpt, self.faces, self.spacing)
        return tuple(Piece(look._replace(face=each.face), each, each.width * look.scale) for each in shaped)


_word_cache = lru_cache(maxsize=64)(_WordCache)


def measure(
    text: str,
    family: Family,
    bold: bool,
    italic: bool,
    spacing: float,
    scale_of: Callable[[str], float],
    add_breaks: Callable[[str], str] | None = None,
) -> list[Paragraph]:
    """`spacing` goes between letters, at size 1. `scale_of` gives a size that the markup names, likewise.

    `add_breaks` marks more places where a line may break, in text whose markup has been read.
    """
    if not add_breaks and _PLAIN_ASCII.fullmatch(text):
        return [_word_cache(family, bold, italic, spacing).paragraph(text)]
    paragraphs = []
    for parts in _split_at_newlines(spans(tidy(text), bold, italic)):
        if add_breaks:
            parts = [span if span.is_icon else span._replace(text=add_breaks(span.text)) for span in parts]
        if len(parts) == 1 and _is_unmarked(span := parts[0]) and not has_right_to_left(span.text):
            paragraphs.append(_word_cache(family, span.bold, span.italic, spacing).paragraph(span.text))
        else:
            paragraphs.append(_MixedParagraph(parts, family, spacing, scale_of).measured())
    return paragraphs


def _is_unmarked(span: Span) -> bool:
    return not (span.is_icon or span.colour or span.size or span.struck or span.underlined or span.shift)


def _split_at_newlines(parts: list[Span]) -> list[list[Span]]:
    paragraphs: list[list[Span]] = [[]]
    for span in parts:
        if "\n" not in span.text:
            paragraphs[-1].append(span)
            continue
        first, *others = ([span._replace(text=text)] if text else [] for text in span.text.split("\n"))
        paragraphs[-1] += first
        paragraphs += others
    # Markup round nothing leaves blank lines at the ends, which plain text would not have.
    filled = [index for index, spans in enumerate(paragraphs) if any(span.text.strip() for span in spans)] or [0]
    return paragraphs[filled[0] : filled[-1] + 1]


def _words(text: str, index: int, shaper: _Shaper) -> list[Word]:
    """Of a text that follows a space, at `index` of its paragraph."""
    words = []
    for start, end in unbreakable_parts(text):
        space = shaper(" ", index + start - 1) if not start or text[start - 1] == " " else ()
        words.append(_shaped_word(text[start:end], index + start, space, shaper))
    return words


def _shaped_word(text: str, index: int, space: tuple[Piece, ...], shaper: _Shaper) -> Word:
    if " " in text:
        # A space within it, as before a French "!", is a piece of its own so that justifying widens it.
        parts = re.finditer("( ) *|([^ ]+)", text)
        pieces = tuple(piece for part in parts for piece in shaper(part[1] or part[2], index + part.start()))
    else:
        pieces = shaper(text, index)
    if SOFT_HYPHEN in text and len(text) <= _LONGEST_HYPHENATED_WORD:
        return _word(pieces, space, cache(partial(_halves, text, index, space, shaper)))
    return _word(pieces, space)


def _halves(text: str, index: int, space: tuple[Piece, ...], shaper: _Shaper) -> list[tuple[Word, Word]]:
    breaks = (found.start() for found in re.finditer(rf"(?<=[^\s{SOFT_HYPHEN}-]){SOFT_HYPHEN}(?=\w)", text))
    return [
        (_shaped_word(f"{text[:at]}-", index, space, shaper), _shaped_word(text[at + 1 :], index + at + 1, (), shaper))
        for at in breaks
    ]


def _word(pieces: tuple[Piece, ...], space: tuple[Piece, ...], halves: _Halves | None = None) -> Word:
    width = pieces[0].width if len(pieces) == 1 else sum(piece.width for piece in pieces)
    before, after = (_space_kerning(pieces[0], 0), _space_kerning(pieces[-1], -1)) if pieces else (0, 0)
    spaced_width = width + space[0].width if space else width
    return Word(pieces, width, space + pieces, spaced_width, (before, after) if before or after else None, halves)


def _space_kerning(piece: Piece, end: int) -> int:
    shaped = piece.content
    if isinstance(shaped, str) or shaped.right_to_left or not (letter := shaped.clusters[end].text):
        return 0
    return kerning(shaped.face.font, letter, " ") if end else kerning(shaped.face.font, " ", letter)


def _with_kerned_spaces(words: list[Word]) -> list[Word]:
    """Words are shaped one by one, so a font's kerning of a letter with a space is added here."""
    kerned = words[:1]
    for before, word in pairwise(words):
        change = (before.kerning or (0, 0))[1] + (word.kerning or (0, 0))[0]
        if change and len(word.spaced_pieces) > len(word.pieces):
            word = _word(word.pieces, (_wider(word.spaced_pieces[0], change),), word.halves)
        kerned.append(word)
    return kerned


@lru_cache(maxsize=1024)
def _wider(space: Piece, change: int) -> Piece:
    assert isinstance(space.content, Shaped)
    advance = space.content.advances[0] + change
    shaped = replace(space.content, advances=[advance], width=advance / EM)
    return Piece(space.look, shaped, shaped.width * space.look.scale)


class _MixedParagraph:
    """A paragraph of several styles or directions. Its breaks and directions are found across them all."""

    def __init__(self, spans: list[Span], family: Family, spacing: float, scale_of: Callable[[str], float]) -> None:
        self.spans = spans
        self.word_caches = [_word_cache(family, span.bold, span.italic, spacing) for span in spans]
        self.scales = [
            (scale_of(span.size) if span.size else 1) * (SHIFTED_SIZE if span.shift else 1) for span in spans
        ]
        texts = [ICON if span.is_icon else span.text for span in spans]
        self.text = "".join(texts)
        self.base_level, self.levels = embedding_levels(self.text)
        self.plain = set(self.scales) <= {1} and not any(self.levels)
        self.span_numbers = [number for number, text in enumerate(texts) for _ in text]

    def measured(self) -> Paragraph:
        words, start = [], 0
        for text in split_at_plain_spaces(self.text) if self.text else ():
            end = start + len(text)
            number = self.span_numbers[max(start - 1, 0)]
            if self.plain and number == self.span_numbers[end - 1] and _is_unmarked(self.spans[number]):
                words += self.word_caches[number][text]
            else:
                words += _words(text, start, lambda part, index: tuple(self._pieces(part, index)))
            start = end + 1
        return Paragraph(_with_kerned_spaces(words), self.plain, right_to_left=self.base_level == 1)

    def _pieces(self, word: str, start: int) -> Iterator[Piece]:
        end, done = start + len(word), 0
        for (number, level), same in groupby(zip(self.span_numbers[start:end], self.levels[start:end], strict=True)):
            span, scale = self.spans[number], self.scales[number]
            excerpt = Excerpt(word, done, done + len(list(same)), right_to_left=level % 2 == 1)
            done = excerpt.end
            look = TextLook(None, span.colour, scale, level, span.struck, span.underlined, span.shift)
            if span.is_icon:
                yield Piece(look, span.text, ICON_WIDTH * scale)
            else:
                yield from self.word_caches[number].pieces(excerpt, look)
