"""What a drawing knows of a user's picture: only whom to ask for it."""

from typing import Literal, NamedTuple, Protocol

VectorKind = Literal["pdf", "svg"]


class Encoded(NamedTuple):
    """A picture as it goes into the output: in sRGB, and with no metadata."""

    kind: Literal["jpeg", "png", "pdf", "svg"]
    data: bytes


class PictureSource(Protocol):
    def encoded(self, vector_kind: VectorKind, grey: bool, dpi: float | None = None) -> Encoded:
        """As `vector_kind` where that is faithful, or else as pixels: enough to print, unless `dpi` asks for fewer."""
