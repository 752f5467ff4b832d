"""How much room a game's pieces take, once they are made as this job prints them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.definitions.base import Boxes
from generator.drawing.geometry import sides
from generator.drawing.shapes import Point
from generator.layout import marks
from generator.layout.folding.cartons import Size
from generator.layout.folding.solids import solid
from generator.layout.folding.stowing import Pile
from generator.layout.pieces import Component, Design, Kind
from generator.layout.sheets import PrintSettings
from generator.layout.tilings import tiling_of

# Card of 250 g/m², and two layers of 160 g/m² with their glue.
CARD, _FOLDED_CARD = 0.32, 0.45
# What a sleeve adds to a card's width and height, and to its thickness.
_SLEEVE_EDGE, _SLEEVE = 4.0, 0.22
_HINGE = 0.4
_PAPER, _BOOKLET_FOLD = 0.11, 1.0


@dataclass(frozen=True)
class Materials:
    boxes: Boxes
    settings: PrintSettings

    @property
    def room(self) -> Point:
        """What a sheet has for a net, beside its ruler."""
        short, long = sorted(self.settings.printable[2:])
        return short, long - marks.STRIP

    def size(self, component: Component, design: Design) -> Point:
        """Of a flat piece, in its sleeve if it has one."""
        edge = _SLEEVE_EDGE if self._is_sleeved(component) else 0
        return design.size[0] + edge, design.size[1] + edge

    def thickness(self, component: Component) -> float:
        backs = self.settings.backs if component.has_backs else "none"
        card = self.boxes.card_thickness or (_FOLDED_CARD if backs == "fold" else CARD)
        if component.kind is Kind.CARD:
            return card + (_SLEEVE if self._is_sleeved(component) else 0)
        # Nothing can be glued to a piece that is printed on both sides.
        return card + (0 if backs == "duplex" else self.boxes.board_thickness)

    def _is_sleeved(self, component: Component) -> bool:
        return self.boxes.sleeves and component.kind is Kind.CARD


class TuckBox(NamedTuple):
    """A box for `cards`. It is box `number` of the `split` boxes that hold one pile."""

    id: str
    title: str
    cards: Component
    size: Size
    in_halves: bool
    number: int = 1
    split: int = 1


def contents(
    components: Sequence[Component],
    aids: Sequence[Component],
    tuck_boxes: Sequence[TuckBox],
    booklet_pages: int,
    materials: Materials,
) -> list[Pile]:
    boxed = {box.cards.name for box in tuck_boxes}
    piles = [pile for each in components if each.name not in boxed for pile in _piles(each, materials)]
    for box in tuck_boxes:
        width, depth, height = (side + 2 * CARD for side in box.size)
        piles.append(Pile(box.id, (width, height), depth))
    piles += [pile._replace(is_cover=True) for each in aids for pile in _piles(each, materials)]
    if booklet_pages:
        # Loose pages, printed on one side and folded in half. A stapled booklet is as large, and thinner.
        short, long = sorted(materials.settings.paper)
        thickness = 2 * _PAPER * booklet_pages + _BOOKLET_FOLD
        piles.append(Pile("booklet", (short, long / 2), thickness, is_cover=True))
    return piles


def _piles(component: Component, materials: Materials) -> Iterator[Pile]:
    alike: Counter[tuple[Point, float]] = Counter()
    for design in component.designs:
        alike[_bulk(component, design, materials)] += design.count
    for (size, thickness), count in alike.items():
        yield Pile(component.name, size, thickness, count, is_cover=component.kind is Kind.BOARD)


def _bulk(component: Component, design: Design, materials: Materials) -> tuple[Point, float]:
    """A finished piece's size as it lies, and its thickness."""
    if design.faces:
        side = _die_width(design) + 2 * CARD
        return (side, side), side
    if design.upright:
        (_, base_depth), _ = design.cut.folds[0]
        return design.upright.size, base_depth + 2 * CARD
    if component.kind is Kind.BOARD and (tiling := tiling_of(component, design, materials.settings)):
        return tiling.folded_size, tiling.count * (materials.thickness(component) + _HINGE)
    return materials.size(component, design), materials.thickness(component)


def _die_width(die: Design) -> float:
    """A cube lies on a face. Any other die gets room to lie any way up."""
    edge = max(math.dist(*fold) for fold in die.cut.folds)
    if die.faces == 6:
        return edge
    body = solid(die.faces)
    longest_edge = max(math.dist(body.corners[a], body.corners[b]) for a, b in sides(body.faces[0]))
    return edge / longest_edge * max(math.dist(a, b) for a in body.corners for b in body.corners)
