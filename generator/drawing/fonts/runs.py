"""Text as a shape in a drawing: glyphs that are already chosen and placed, which every writer draws alike."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.drawing.fonts.families import EM, StyledFont
from generator.drawing.fonts.shaping import Cluster, Shaped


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
