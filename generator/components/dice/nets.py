"""Dice as nets, with glue tabs and fold lines."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from generator.components.context import DrawingContext
from generator.components.creases import creases, glue_mark
from generator.components.dice.faces import FacePainter, corner_areas, is_number, panel_in
from generator.drawing.geometry import polygon
from generator.drawing.shapes import Path, Shape, Symbol
from generator.files.tree import Text, place_of
from generator.layout.folding.nets import Net, unfold
from generator.layout.folding.solids import SIDES as SIDES
from generator.layout.folding.solids import ranks, solid
from generator.layout.pieces import Always, Component, Design, Kind


class DieLook(Protocol):
    """`size` is an edge's length. A face is a number, text that may hold icons, or the name of a picture."""

    @property
    def copies(self) -> int: ...
    @property
    def colour(self) -> str: ...
    @property
    def size(self) -> float: ...
    @property
    def faces(self) -> Sequence[int | str]: ...


def dice_component(context: DrawingContext, dice: Mapping[str, DieLook]) -> Component:
    designs = tuple(_design(context, name, die) for name, die in dice.items() if die.copies)
    return Component("dice", context.say("component.dice"), Kind.DIE, designs)


def _design(context: DrawingContext, name: str, die: DieLook) -> Design:
    faces: list[str] = [Text(str(face).strip(), place_of(face)) for face in die.faces]
    if all(map(is_number, faces)):
        faces.sort(key=int)
    net, painter = unfold(solid(len(faces)), die.size), FacePainter(context, faces, die.colour)
    drawing = (
        *(Path(polygon(tab), context.colours["tab"]) for tab in net.tabs),
        *(shape for tab in net.tabs for shape in glue_mark(context, tab)),
        Path(tuple(contour for face in net.faces for contour in polygon(face)), die.colour),
        *_painted(net, painter, faces),
        creases(context, net.cut.folds),
    )
    face_art = [painter.fingerprint(face) for face in faces]
    return Design(
        name,
        die.copies,
        net.cut,
        Always(Symbol(drawing)),
        colour=die.colour,
        faces=len(faces),
        values=tuple(faces),
        net=net,
        front_fingerprint=context.fingerprint(face_art, die.size, die.colour, context.say.changed("net.glue")),
    )


def _painted(net: Net, painter: FacePainter, faces: Sequence[str]) -> Iterator[Shape]:
    sides = len(faces)
    for index, outline in enumerate(net.faces):
        whole = panel_in(outline, is_square=sides == 6)
        yield whole.put(painter.border(whole))
        if sides == 4:
            # A d4 lands with a corner on top, so each corner has a value, upright on the three faces that meet there.
            for corner, area in zip(solid(sides).faces[index], corner_areas(outline), strict=True):
                yield area.put(painter.paint(faces[corner], area))
        else:
            yield whole.put(painter.paint(faces[ranks(sides)[index]], whole))
