"""Measured words to lines."""

from generator.drawing.immutable import immutable
from generator.drawing.text.measuring import SHIFTED_SIZE, Paragraph, Piece

_ROUNDING = 1e-9


@immutable
class Line:
    """Its pieces in reading order, and its width and its largest text's size, both at size 1."""

    pieces: list[Piece]
    width: float
    scale: float
    paragraph: Paragraph
    is_last: bool


def wrap(paragraphs: list[Paragraph], width: float) -> list[Line] | None:
    """As many words to a line as fit in `width`, which is at size 1. None if one word is wider than that."""
    room = width + _ROUNDING
    lines = []
    for paragraph in paragraphs:
        pieces: list[Piece] = []
        used = 0.0
        for word in paragraph.words:
            if pieces and used + word.spaced_width <= room:
                pieces += word.spaced_pieces
                used += word.spaced_width
                continue
            if word.width > room:
                return None
            if pieces:
                lines.append(Line(pieces, used, 1 if paragraph.plain else _largest(pieces), paragraph, False))
            pieces, used = list(word.pieces), word.width
        lines.append(Line(pieces, used, 1 if paragraph.plain else _largest(pieces), paragraph, True))
    return lines


def _largest(pieces: list[Piece]) -> float:
    return max((piece.look.scale / (SHIFTED_SIZE if piece.look.shift else 1) for piece in pieces), default=1)
