"""All that is not a card: boards, tokens, pawns, standees and dice."""

import math
from collections.abc import Iterator, Sequence

from generator.drawing.colours import WHITE, channels
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Page, Path, Point, Shape, group
from generator.exports.export import centred
from generator.exports.tts import models
from generator.exports.tts.assets import SaveFiles
from generator.exports.tts.things import SIDEWAYS, UNIT, Thing, Unplaced, moved, shuffled, shuffling, thing, tint
from generator.files.names import file_names
from generator.layout.pieces import Component, Design, Kind

_TILE_TYPES = {"rectangle": 0, "hex": 1, "circle": 2}
_ROUNDED_TILE = 3
_THICKNESS = 2.54
# At a scale of 1, in mm: a tile's depth, and the height of a figurine's picture and of a pawn.
_TILE_DEPTH = _FIGURINE_HEIGHT = _PAWN_HEIGHT = 2 * UNIT
_DIE_ROOM, _BAG_ROOM = 1.2 * UNIT, 3 * UNIT
# More than so many copies of a design, or pieces of a component, go in a bag.
_MOST_COPIES, _MOST_LOOSE = 8, 60
# The game's pawns, in the order of their MaterialIndex.
_PAWN_COLOURS = (WHITE, "#da1917", "#f4641d", "#e7e52c", "#31b32b", "#1e87ff", "#a020f0", "#f570ce", "#404040")


def loose_pieces(assets: SaveFiles, name: str, component: Component) -> list[Unplaced]:
    files = file_names(design.id for design in component.designs)
    materials = dict(_pawn_materials(component.designs))
    made = {
        design: _piece(assets, f"{name}-{files[design.id]}", component, design, materials.get(design))
        for design in component.designs
    }
    items = []
    for design, item in made.items():
        copies = [item] * design.count
        is_bagged = design.count > _MOST_COPIES and item.zone != "middle"
        items += [_bag(design.id, copies)] if is_bagged else copies
    if component.drawn_blind or len(items) > _MOST_LOOSE:
        every = [item for design, item in made.items() for _ in range(design.count - design.set_apart)]
        apart = [item._replace(zone="middle") for design, item in made.items() if design.set_apart]
        return [*apart, _bag(component.title, every, is_blind=component.drawn_blind)]
    return items


def _bag(name: str, items: Sequence[Unplaced], is_blind: bool = False) -> Unplaced:
    things = [item.thing | {"Locked": False} for item in items]
    bag = thing("Bag", name, ContainedObjects=shuffled(things) if is_blind else things, ColorDiffuse=tint("#b45d00"))
    return Unplaced(shuffling(bag) if is_blind else bag, (_BAG_ROOM, _BAG_ROOM), "left" if is_blind else "right")


def _piece(assets: SaveFiles, name: str, component: Component, design: Design, material: int | None) -> Unplaced:
    if design.net:
        if design.values == tuple(str(number + 1) for number in range(design.faces)):
            die = thing(f"Die_{design.faces}", design.id, ColorDiffuse=tint(design.colour))
            return Unplaced(die, (_DIE_ROOM, _DIE_ROOM), "right")
        # No die is more than three of its edges across.
        room = 3 * math.dist(*design.net.faces[0][:2])
        return Unplaced(models.die(assets, name, design, design.net), (room, room), "right")
    if upright := design.upright:
        width, height = upright.size
        if material is None:
            image = _image(assets, name, _faces(upright, component, upright.size))
            standing = thing("Figurine_Custom", design.id, height / _FIGURINE_HEIGHT, CustomImage=image)
        else:
            colour = {"MaterialIndex": material, "ColorDiffuse": tint(design.colour)}
            standing = thing("PlayerPawn", design.id, height / _PAWN_HEIGHT) | colour
        return Unplaced(standing, (width, width), "right")
    flat = _flat(assets, name, component, design)
    if component.kind is not Kind.BOARD:
        return Unplaced(flat, design.size, "right")
    return Unplaced(moved(flat, posY=1.0) | {"Locked": True}, design.size, "middle")


def _flat(assets: SaveFiles, name: str, component: Component, design: Design) -> Thing:
    """Boards are tiles too, because a tile's size is known."""
    shape, (width, height) = design.cut.shape, design.size
    if shape not in _TILE_TYPES:
        return models.slab(assets, name, design, _faces(design, component, design.size), _THICKNESS)
    # The game keeps a tile's depth and stretches its width, so no picture is taller than wide. A hex's is square.
    is_turned = height > width
    page = (max(design.size), (max if shape == "hex" else min)(design.size))
    image = _image(assets, name, _faces(design, component, page, 90 if is_turned else 0))
    image["CustomTile"] = {
        "Type": _ROUNDED_TILE if design.cut.rounding else _TILE_TYPES[shape],
        "Thickness": _THICKNESS / UNIT,
        "Stackable": False,
        "Stretch": True,
    }
    tile = thing("Custom_Tile", design.id, page[1] / _TILE_DEPTH, height=1, CustomImage=image)
    return moved(tile, rotY=SIDEWAYS) if is_turned else tile


def _faces(design: Design, component: Component, page: Point, turn: float = 0) -> list[Page]:
    """Front and back. With no back, both show the front, unless that would give away a piece that is drawn blind."""

    def face(art: Shape) -> Page:
        backing = Path(rectangle(Box(0, 0, *design.size).inset(-max(page))), design.colour)
        return centred(group([backing, art]), design.size, page, turn=turn)

    front = face(design.front(1))
    if design.back or component.drawn_blind:
        return [front, face(design.back or group([]))]
    return [front, front]


def _image(assets: SaveFiles, name: str, faces: Sequence[Page]) -> Thing:
    front = assets.picture(name, faces[:1])
    back = front if faces[1] is faces[0] else assets.picture(f"{name}-back", faces[1:])
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0, "WidthScale": 0.0}


def _pawn_materials(designs: Sequence[Design]) -> Iterator[tuple[Design, int]]:
    """For the standees that stand for a colour: the nearest of the game's pawns, each used once while any is left."""

    def difference(pair: tuple[Design, int]) -> float:
        return math.dist(channels(pair[0].colour), channels(_PAWN_COLOURS[pair[1]]))

    waiting = [design for design in designs if design.upright and design.colour != WHITE]
    free: list[int] = []
    while waiting:
        free = free or list(range(len(_PAWN_COLOURS)))
        design, material = min(((each, index) for each in waiting for index in free), key=difference)
        waiting.remove(design)
        free.remove(material)
        yield design, material
