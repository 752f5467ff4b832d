"""Text as a shape in a drawing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.drawing.fonts import StyledFont


@dataclass(frozen=True, slots=True)
class TextRun:
    """One run of one face, from its baseline's left end. `size` is in mm."""

    x: float
    y: float
    text: str
    face: StyledFont
    size: float
    fill: str

    def recoloured(self, change: Callable[[str], str]) -> "TextRun":
        """With `change` applied to each of its colours."""
        return replace(self, fill=change(self.fill))
