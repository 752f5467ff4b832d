"""Text as a shape in a drawing: glyphs that are already chosen and placed, which every writer draws alike."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.drawing.fonts.font import EM, Font, GlyphContour, StyledFont


@dataclass(frozen=True, eq=False)
class Cluster:
    """The glyphs that stand for some characters together: a letter, a ligature, a syllable with its marks.

    Writers draw a cluster as one glyph, so its text stays whole and in order however its glyphs were rearranged.
    `glyphs` has each one's number, x and y. Lengths are in `EM` to the size.
    """

    font: Font
    text: str
    glyphs: tuple[tuple[int, int, int], ...]
    width: int

    @cached_property
    def contours(self) -> tuple[GlyphContour, ...]:
        return tuple(
            _moved(contour, x, y) if x or y else contour
            for glyph, x, y in self.glyphs
            for contour in self.font.contours(glyph)
        )


@dataclass(eq=False, slots=True)
class Shaped:
    """A word, or the part of one that is in one face. Its clusters run from left to right; `text` is as typed.

    A cluster's advance differs from its width by its kerning. `width` is at size 1.
    """

    face: StyledFont
    text: str
    clusters: Sequence[Cluster]
    advances: Sequence[int]
    width: float
    right_to_left: bool

    @property
    def stretches(self) -> bool:
        """Whether justifying widens the gap after it: it is a space, or Chinese or Japanese, which have none."""
        return self.text == " " or "\u2e80" <= self.text[-1:] <= "\u9fff"


class TextRun(NamedTuple):
    """Words in one face and one direction, from left to right, beginning at their baseline's left end.

    `size` is in mm. `word_spacing` widens the gaps of justified text, at size 1.
    """

    x: float
    y: float
    words: tuple[Shaped, ...]
    size: float
    fill: str
    word_spacing: float = 0

    @property
    def face(self) -> StyledFont:
        return self.words[0].face

    @property
    def text(self) -> str:
        """In reading order."""
        return "".join(word.text for word in (self.words[::-1] if self.words[0].right_to_left else self.words))

    @property
    def width(self) -> float:
        return self.size * sum(word.width + (self.word_spacing if word.stretches else 0) for word in self.words)

    def placed(self) -> Iterator[tuple[Cluster, float]]:
        """Each cluster with its distance from the start, in `EM` to the size."""
        x = 0.0
        for word in self.words:
            for cluster, advance in zip(word.clusters, word.advances, strict=True):
                yield cluster, x
                x += advance
            if word.stretches:
                x += self.word_spacing * EM

    def recoloured(self, change: Callable[[str], str]) -> "TextRun":
        """With `change` applied to each of its colours."""
        return self._replace(fill=change(self.fill))


def _moved(contour: GlyphContour, x: float, y: float) -> GlyphContour:
    return tuple(tuple(a + b for a, b in zip(segment, (x, y) * 3, strict=False)) for segment in contour)
