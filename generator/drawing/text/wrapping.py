"""Measured words to lines."""

from dataclasses import replace

from generator.drawing.shapes import immutable
from generator.drawing.text.measuring import SHIFTED_SIZE, Paragraph, Piece

_ROUNDING = 1e-9
_BULLETS = frozenset("•◦‣▪")
# These also begin ordinary sentences, so it takes two of them to make a list.
_MARKERS = frozenset([*_BULLETS, *"-–*·", *(f"{number}{sign}" for number in range(1, 100) for sign in ".)")])


@immutable
class Line:
    """Its pieces in reading order, and its width and its largest text's size, both at size 1."""

    pieces: list[Piece]
    width: float
    scale: float
    paragraph: Paragraph
    is_last: bool


def with_hanging_markers(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The same list if none of them is a list item."""
    if len(paragraphs) == 1 and _marker(paragraphs[0]) not in _BULLETS:
        return paragraphs
    markers = [_marker(paragraph) for paragraph in paragraphs]
    if markers.count("") >= len(markers) - 1 and _BULLETS.isdisjoint(markers):
        return paragraphs
    return [_list_item(each) if marker else each for each, marker in zip(paragraphs, markers, strict=True)]


def _marker(paragraph: Paragraph) -> str:
    if len(paragraph.words) < 2 or len(pieces := paragraph.words[0].pieces) != 1:
        return ""
    content = pieces[0].content
    return content.text if not isinstance(content, str) and content.text in _MARKERS else ""


def _list_item(paragraph: Paragraph) -> Paragraph:
    marker, first, *others = paragraph.words
    pieces = marker.pieces + first.spaced_pieces[: len(first.spaced_pieces) - len(first.pieces)]
    return replace(paragraph, words=[first, *others], marker=pieces, indent=sum(piece.width for piece in pieces))


def wrap(paragraphs: list[Paragraph], width: float) -> list[Line] | None:
    """As many words to a line as fit in `width`, which is at size 1. None if one word is wider than that."""
    lines = []
    for paragraph in paragraphs:
        pieces: list[Piece] = []
        room, used = width - paragraph.indent + _ROUNDING, 0.0
        for word in paragraph.words:
            if pieces and used + word.spaced_width <= room:
                pieces += word.spaced_pieces
                used += word.spaced_width
                continue
            while word.halves and (pieces or word.width > room):
                fitting = [
                    pair for pair in word.halves() if (used + pair[0].spaced_width if pieces else pair[0].width) <= room
                ]
                if fitting:
                    first, word = fitting[-1]
                    used += first.spaced_width if pieces else first.width
                    pieces += first.spaced_pieces if pieces else first.pieces
                elif not pieces:
                    return None
                lines.append(Line(pieces, used, _largest(pieces), paragraph, False))
                pieces, used = [], 0.0
            if word.width > room:
                return None
            if pieces:
                lines.append(Line(pieces, used, 1 if paragraph.plain else _largest(pieces), paragraph, False))
            pieces, used = list(word.pieces), word.width
        lines.append(Line(pieces, used, 1 if paragraph.plain else _largest(pieces), paragraph, True))
    return lines


def _largest(pieces: list[Piece]) -> float:
    return max((piece.look.scale / (SHIFTED_SIZE if piece.look.shift else 1) for piece in pieces), default=1)
