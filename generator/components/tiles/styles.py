"""How each kind of edge looks, with all that its definition leaves out filled in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from generator.definitions.tiles import EdgeKind, Scenery
from generator.definitions.values import parse_colour
from generator.drawing.colours import lighter
from generator.files.fingerprints import fingerprint
from generator.files.tree import fold
from generator.problems import InputError

# The names, of a kind or else of its icon, that choose its scenery.
_AREA_NAMES: dict[Scenery, str] = {
    "meadow": "field meadow grass grassland pasture farm farmland land plains wheat",
    "town": "city town castle village wall tower house",
    "forest": "forest wood woodland jungle tree",
    "water": "water sea lake ocean river pond waves drop",
}
_PATH_NAMES: dict[Scenery, str] = {
    "road": "road lane street trail highway",
    "rail": "rail railway railroad track train tram",
    "water": "river stream brook canal water",
}
_COLOURS = {
    "meadow": "#9cc561",
    "town": "#d2a566",
    "forest": "#41783f",
    "water": "#58a8dd",
    "road": "#f1e6c8",
    "rail": "#cfc5b2",
}
# A kind that is named after one of these has it. Others take them in turn.
_PLAIN_COLOURS = {
    "red": "#d4553f",
    "blue": "#3f7fbf",
    "yellow": "#eebc3c",
    "green": "#4c9d5f",
    "purple": "#8a5fb0",
    "orange": "#e58a3a",
    "teal": "#3fb0ab",
    "pink": "#d9749f",
    "brown": "#8a6a4c",
}
_EMBLEMS = ("circle", "triangle", "star", "square", "heart", "moon", "cross", "diamond", "bolt", "leaf", "drop", "sun")
# The least of its ink, in percent, that an area keeps, so that edges can still be matched by their tint.
_LEAST_INK = 22


class Style(NamedTuple):
    """`rank` counts the earlier kinds that only their colour would tell from this one."""

    colour: str
    scenery: Scenery = "plain"
    icon: str = ""
    is_path: bool = False
    rank: int = 0
    name: str = ""
    fingerprint: str = ""


def styles_of(kinds: Mapping[str, EdgeKind], scenery: Scenery | None = None) -> dict[str, Style]:
    """`scenery` takes the place of every kind's own."""
    styles: dict[str, Style] = {}
    for name, kind in kinds.items():
        own = scenery or kind.scenery or _named_scenery(name, kind)
        if own not in (_PATH_NAMES if kind.path else _AREA_NAMES):
            own = "plain"
        rank = sum((each.scenery, each.is_path) == (own, kind.path) for each in styles.values())
        needs_emblem = not kind.path and (own == "plain" or rank > 0)
        icon = kind.icon or (_EMBLEMS[rank % len(_EMBLEMS)] if needs_emblem else "")
        colour = kind.colour or _usual_colour(name, own, rank)
        shows_rank = kind.path or not (kind.icon and kind.colour)
        source = fingerprint(kind.colour, kind.icon, kind.path, own, rank if shows_rank else 0)
        styles[str(name)] = Style(colour, own, icon, kind.path, rank, str(name), source)
    return styles


def ground_of(styles: Mapping[str, Style]) -> Style | None:
    """What lies beside paths and between other areas. It is the same for all tiles, so that they join."""
    areas = [style for style in styles.values() if not style.is_path and style.scenery != "town"]
    if areas:
        return next((style for style in areas if style.scenery == "meadow"), areas[0])
    is_scenic = any(style.scenery != "plain" for style in styles.values())
    return Style(_COLOURS["meadow"], "meadow", fingerprint="meadow") if is_scenic else None


def areas_along(edges: Iterable[str], styles: Mapping[str, Style], ground: Style) -> list[Style]:
    return [ground if not kind or styles[kind].is_path else styles[kind] for kind in edges]


def tint(colour: str, ink: float) -> str:
    return lighter(colour, 1 - max(ink, _LEAST_INK) / 100)


def is_named_as_a_path(name: str) -> bool:
    """Water alone is an area."""
    return fold(name) != "water" and _named_scenery(name, EdgeKind.model_construct(path=True)) != "plain"


def _named_scenery(name: str, kind: EdgeKind) -> Scenery:
    words = [word for text in (name, kind.icon or "") for word in reversed(fold(text).split("_"))]
    for word in words:
        for scenery, names in (_PATH_NAMES if kind.path else _AREA_NAMES).items():
            if {word, word.removesuffix("s")} & set(names.split()):
                return scenery
    return "plain"


def _usual_colour(name: str, scenery: Scenery, rank: int) -> str:
    if scenery in _COLOURS and not rank:
        return _COLOURS[scenery]
    with suppress(InputError):
        return _PLAIN_COLOURS.get(fold(name)) or parse_colour(name)
    return list(_PLAIN_COLOURS.values())[rank % len(_PLAIN_COLOURS)]
