"""The game's box: a tray that holds everything, and a lid that slips over it."""

from collections.abc import Iterator, Mapping, Sequence

from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Path, Shape, group
from generator.layout.folding.cartons import WALLS, OpenBox, Size, open_box, tallest_wall
from generator.layout.folding.stowing import Pile, stow
from generator.layout.pieces import Component, Design, Kind
from generator.printing.extras.branding import Branding
from generator.printing.extras.contents import Materials
from generator.printing.extras.lettering import turned
from generator.printing.extras.nets import WallArt, face, folded_view, net_design
from generator.printing.extras.underside import underside
from generator.problems import Problem

# On each side: a wall's own thickness, with its hem and a tab; and between tray and lid, a little play as well.
_WALL = 1.0
_LID_CLEARANCE = 1.5
# So much of the tray shows below the lid, to hold it by.
_GRIP = 4.0
_DEEPEST_LID = 45.0


def box_component(branding: Branding, piles: Sequence[Pile], materials: Materials) -> Component:
    title, halves = branding.say("component.box"), tray_and_lid(piles, materials)
    if not halves:
        message = "no box that holds this game can be printed on this paper"
        hint = "use larger paper, or give --extras only tuck-boxes and player-aids"
        branding.context.problems.append(Problem(message, branding.definition.place("game"), hint))
        return Component("box", title, Kind.BOX, ())
    tray, lid = halves
    outside, below = _lid_faces(branding, lid), _tray_faces(branding, tray, tray.size.height - lid.size.height)
    closed = lid.size._replace(height=tray.size.height)
    walls = (_over_tray(branding, lid, outside[name], name) for name in WALLS[:2])
    folded = folded_view(branding, "box", closed, branding.colour, outside["base"].drawing, *walls)
    designs = (*_designs(branding, "lid", lid, outside, folded), *_designs(branding, "tray", tray, below, folded))
    return Component("box", title, Kind.BOX, designs, shuffled=False)


def tray_and_lid(piles: Sequence[Pile], materials: Materials) -> tuple[OpenBox, OpenBox] | None:
    room = materials.room
    stowage = stow(piles, Size(max(room), min(room), tallest_wall(room)))
    if not stowage:
        return None
    width, depth, height = stowage.size
    tray = Size(width + 2 * _WALL, depth + 2 * _WALL, height)
    lid = Size(tray.width + 2 * _LID_CLEARANCE, tray.depth + 2 * _LID_CLEARANCE, min(height - _GRIP, _DEEPEST_LID))
    lower, upper = open_box(tray, room), open_box(lid, room)
    return (lower, upper) if lower and upper else None


def _designs(
    branding: Branding, half: str, box: OpenBox, faces: Mapping[str, WallArt], folded: Design
) -> Iterator[Design]:
    for number, part in enumerate(box.parts):
        wall = branding.say("box.wall", half=branding.say(f"box.{half}"), number=number)
        label = branding.say("box.ledge", wall=wall, total=len(box.parts) - 1) if number else ""
        yield net_design(
            branding, f"{half}-{part.name}" if part.name else half, part, faces, branding.colour, folded, label
        )


def _lid_faces(branding: Branding, lid: OpenBox) -> dict[str, WallArt]:
    art, long_wall, row = lid.base, Box(0, 0, *lid.size.wall("front")), min(8, max(5, lid.base.height / 19))
    # The facts stand on a band of their own, so that they hide none of the art.
    art = art._replace(height=art.height - row * 1.5) if branding.facts else art
    labels = branding.labels(branding.facts, Box(art.x + 3, art.bottom + row * 0.4, art.width - 6, row))
    top = branding.art(art), branding.border(art.inset(0.4), width=0.8), *labels
    strip = long_wall.inset(min(3, long_wall.height / 10))
    banner = face(branding.art(strip), branding.border(strip, width=0.6), shows=branding.art_shows)
    if strip.width > strip.height * 8 or branding.definition.boxes.picture:
        # So little of a picture would show that it could not be made out.
        banner = _lettered(branding, lid.size, "front")
    end = _lettered(branding, lid.size, "right")
    base = face(*top, shows=(branding.art_shows, branding.facts))
    return {"base": base, "front": banner, "right": end, "back": banner, "left": end}


def _lettered(branding: Branding, size: Size, wall: str) -> WallArt:
    note = "   ·   ".join(branding.facts)
    return face(branding.spine(size.wall(wall), branding.name, note, branding.colour), shows=(branding.name, note))


def _over_tray(branding: Branding, lid: OpenBox, wall: WallArt, name: str) -> Shape:
    """A side of the closed box, on which the lid's edge shows."""
    edge = Box(0, 0, *lid.size.wall(name))
    return group([wall.drawing, Path(rectangle(edge), stroke=branding.context.colours["text"], width=0.5)])


def _tray_faces(branding: Branding, tray: OpenBox, showing: float) -> dict[str, WallArt]:
    """Ink is spent only on as much of the walls as is `showing` below the lid."""
    faces, paper = {"base": underside(branding, tray.base)}, branding.context.colours["paper"]
    for name in WALLS:
        length, height = size = tray.size.wall(name)
        hidden = length, height - showing - _GRIP / 2
        wall = group([Path(rectangle(Box(0, 0, *hidden)), paper), branding.spine(hidden, branding.name, "", paper)])
        # A tray stands the other way up from a lid.
        faces[name] = face(turned(wall, size, 2), shows=(branding.name, showing))
    return faces
