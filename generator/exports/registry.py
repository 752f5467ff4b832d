"""The destinations that `export` knows. To add one, write its module and list it here.

A destination's module has one function, `files(export: Export) -> Iterator[File]`. It is imported only when it is used.
"""

from typing import NamedTuple


class Destination(NamedTuple):
    """`options` are those that it takes, besides the ones that all destinations take."""

    module: str
    presets: tuple[str, ...] = ()
    options: tuple[str, ...] = ()


DESTINATIONS = {
    "png": Destination("generator.exports.png", ("tgc", "mpc"), ("bleed",)),
    "cutter": Destination(
        "generator.exports.cutter",
        ("silhouette", "cricut"),
        ("bleed", "printer", "paper", "margin", "flip", "back_offset", "backs", "gap", "grid", "marks"),
    ),
    "tts": Destination("generator.exports.tts", options=("url",)),
}
# Other ways to write a preset, without spaces or hyphens.
PRESET_NAMES = {"thegamecrafter": "tgc", "gamecrafter": "tgc", "makeplayingcards": "mpc"}
