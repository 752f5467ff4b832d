"""A colour and an icon for a new terrain, stone, pawn or kind of edge, unlike any that the game has."""

import math
from collections.abc import Iterator

from generator.components.tiles.styles import is_named_as_a_path, styles_of
from generator.definitions.tiles import EdgeKind
from generator.files.tree import fold
from generator.workshop.workspace.draft import Draft

_COLOURS = (
    "#8e44ad",
    "#e67e22",
    "#e84393",
    "#7f8c8d",
    "#16a085",
    "#8a6d3b",
    "#a3cb38",
    "#2c3e70",
    "#f3c9a0",
    "#7b1e2b",
)
_FIRST_ICONS = ("thorns", "reeds", "rocks", "toadstool", "peaks", "shrine", "acorn", "sun", "gem", "bolt", "wheat")
_TUNNELS_ICON = "star"


def new_look(draft: Draft, section: str, name: str) -> dict[str, object]:
    """An icon that the name mentions comes first, if it is free."""
    everywhere = list(_looks(draft.definition))
    taken = {_TUNNELS_ICON, *(fold(icon) for _, icon in everywhere)}
    icons = [*fold(name).split("_"), *_FIRST_ICONS, *draft.context.icons]
    icon = next((each for each in icons if each in draft.context.icons and each not in taken), _FIRST_ICONS[0])
    siblings = list(_looks(getattr(draft.definition, section)))

    def distance(colour: str, looks: list[tuple[str, str]]) -> float:
        others = (math.dist(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:7])) for other, _ in looks)
        return min(others, default=0)

    colour = max(_COLOURS, key=lambda each: (distance(each, everywhere) > 0, distance(each, siblings)))
    return {"colour": colour, "icon": icon}


def new_kind(draft: Draft, name: str) -> dict[str, object]:
    """A kind of edge. One that is named as a road or a river is a line, and none has another's colour."""
    kinds = draft.definition.edges
    is_line = is_named_as_a_path(name)
    styles = styles_of({**kinds, name: EdgeKind.model_validate({"path": is_line})})
    colours = [styles.pop(name).colour, *_COLOURS]
    colour = next((each for each in colours if all(each != other.colour for other in styles.values())), colours[0])
    return {"colour": colour, **({"path": True} if is_line else {})}


def _looks(part: object) -> Iterator[tuple[str, str]]:
    """The colour and icon of everything in a part of a definition that has both."""
    fields = part if isinstance(part, dict) else getattr(part, "__dict__", {})
    if isinstance(colour := fields.get("colour"), str) and isinstance(icon := fields.get("icon"), str):
        yield colour, icon
    else:
        for value in fields.values():
            yield from _looks(value)
