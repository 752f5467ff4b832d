"""A game's cover art, for its boxes and player aids."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from generator.drawing.shapes import Box, Shape


@dataclass(frozen=True)
class Cover:
    """`art` fills a box of any shape, and bears the game's name if its second argument is true.

    `colour` goes round the art, and `pile_colours` take its place on the tuck boxes of single designs, by id.
    For fingerprints, `shows` is all of the definition that the art depends on besides the name, and `key_shows` all
    that the pictures in the booklet's summary do.
    """

    art: Callable[[Box, bool], Shape]
    colour: str
    shows: object = ()
    key_shows: object = ()
    pile_colours: Mapping[str, str] = field(default_factory=dict)
