"""What each print service makes, and which of those a piece is nearest to."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from generator.exports.export import is_sideways
from generator.layout.cuts import Cut, CutShape
from generator.layout.pieces import ART_OVERRUN, Kind

DPI = 300
PIXEL = 25.4 / DPI
Pixels = tuple[int, int]

# Past these, a product is not the same piece any more: its text would be too small, or its art lost in the middle.
_SCALES = (0.6, 1.7)
_MOST_STRETCH = 1.35
# Other proportions spoil a design more than another size does.
_STRETCH_WEIGHT = 2


class Product(NamedTuple):
    """`file` is the size of picture that the service wants. Cutting takes `bleed` pixels off its width and height."""

    name: str
    shape: CutShape
    is_card: bool
    file: Pixels
    bleed: int

    @property
    def size(self) -> tuple[float, float]:
        """The size once it is cut, in mm. For a hex, only the height is exact."""
        flats = _FLATS.get(self.file) if self.shape == "hex" else None
        return (self.file[0] - self.bleed) * PIXEL, (flats or self.file[1] - self.bleed) * PIXEL


class Service(NamedTuple):
    name: str
    products: tuple[Product, ...]


class Fit(NamedTuple):
    """`spare` is how much larger than the scaled art the product is, in mm. The art's bleed fills that."""

    product: Product
    scale: float
    is_turned: bool
    spare: float


def _products(bleed: int, is_card: bool, shape: CutShape, files: Mapping[str, Pixels]) -> tuple[Product, ...]:
    return tuple(Product(name, shape, is_card, file, bleed) for name, file in files.items())


_TGC_CARDS = {
    "Poker Deck": (825, 1125),
    "Bridge Deck": (750, 1125),
    "Tarot Deck": (900, 1500),
    "Mini Deck": (600, 825),
    "Micro Deck": (450, 600),
    "Business Deck": (675, 1125),
    "Domino Deck": (600, 1125),
    "Jumbo Deck": (1125, 1725),
    "Small Square Deck": (825, 825),
    "Euro Square Deck": (900, 900),
    "Square Deck": (1125, 1125),
}
_TGC_BOARD = {
    "Small Square Chit": (225, 225),
    "Medium Square Chit": (300, 300),
    "Large Square Chit": (375, 375),
    "Mini Square Tile": (450, 450),
    "Small Square Tile": (675, 675),
    "Medium Square Tile": (825, 825),
    "Large Square Tile": (1125, 1125),
    "Domino Chit": (375, 675),
    "Strip Chit": (375, 975),
    "Domino Tile": (675, 1275),
    "US Game Mat": (1050, 1425),
    # The same sizes are made on card and on board.
    **{
        f"{name} {stock}": file
        for name, file in {
            "Small Square": (1275, 1275),
            "Quarter": (1575, 1575),
            "Square": (2475, 2475),
            "Large Square": (3075, 3075),
            "Sliver": (675, 2475),
            "Strip": (675, 3075),
            "Domino": (1275, 2475),
            "Skinny": (1275, 3075),
            "Half": (1575, 3075),
        }.items()
        for stock in ("Mat", "Board")
    },
    "Small Quad Fold Mat": (2175, 3375),
    "Accordion Board": (2475, 4875),
    "Big Mat": (3075, 4875),
    "Bi Fold Board": (2775, 5475),
    "Quad Fold Mat": (3375, 5175),
    "Medium Six Fold Board": (4875, 4875),
    "Quad Fold Board": (5475, 5475),
    "Large Quad Fold Board": (6075, 6075),
}
_TGC_CIRCLES = {
    "Small Circle Chit": (225, 225),
    "Medium Circle Chit": (300, 300),
    "Large Circle Chit": (375, 375),
    "Mini Circle Tile": (450, 450),
}
_TGC_HEXES = {
    "Hex Shard": (300, 300),
    "Mini Hex Tile": (450, 450),
    "Small Hex Tile": (675, 600),
    "Medium Hex Tile": (825, 750),
    "Large Hex Tile": (1200, 1050),
    "Hex Mat": (1650, 1425),
    "Large Hex Mat": (2925, 2550),
}
# These hexes have more than the usual bleed above and below. By file size, the pixels across their flats.
_FLATS = {(300, 300): 195, (450, 450): 324, (825, 750): 660}
_MPC_CARDS = {
    "Poker Size": (822, 1122),
    "Bridge Size": (747, 1122),
    "Tarot Size": (897, 1497),
    "Mini Size": (597, 822),
    "Mini Euro Size": (591, 864),
    "2.5 in Square": (822, 822),
    "70 mm Square": (897, 897),
    "3.5 in Square": (1122, 1122),
}
_MPC_HEXES = {"Small Hex": (846, 732), "Medium Hex": (972, 840), "Large Hex": (1182, 1047)}

SERVICES = {
    "tgc": Service(
        "The Game Crafter",
        _products(75, True, "rectangle", _TGC_CARDS)
        + _products(75, True, "circle", {"Circle Deck": (1125, 1125)})
        + _products(75, True, "hex", {"Hex Deck": (1200, 1050)})
        + _products(75, False, "rectangle", _TGC_BOARD)
        + _products(75, False, "circle", _TGC_CIRCLES)
        + _products(75, False, "hex", _TGC_HEXES),
    ),
    "mpc": Service(
        "MakePlayingCards",
        _products(72, True, "rectangle", _MPC_CARDS)
        + _products(72, True, "hex", _MPC_HEXES)
        + _products(72, True, "circle", {"3.5 in Circle": (1122, 1122)}),
    ),
}


def nearest(service: Service, cut: Cut, kind: Kind) -> Fit | None:
    """The whole design always lies within the product's cut. Among products of one size, a card gets the card."""
    width, height = cut.size[::-1] if is_sideways(cut) else cut.size
    fits = []
    for product in (each for each in service.products if each.shape == cut.shape):
        down = product.size[1] / height
        across = product.size[0] / width if cut.shape == "rectangle" else down
        scale, stretch = min(across, down), max(across, down) / min(across, down)
        spare = max(across - scale, 0) * width + max(down - scale, 0) * height
        is_covered = (spare + product.bleed * PIXEL) / 2 <= ART_OVERRUN * scale
        if _SCALES[0] <= scale <= _SCALES[1] and stretch <= _MOST_STRETCH and is_covered:
            distance = abs(math.log(scale)) + _STRETCH_WEIGHT * math.log(stretch)
            is_other_board = product.name.endswith("Board") != (kind is Kind.BOARD)
            order = round(distance, 6), product.is_card != (kind is Kind.CARD), is_other_board
            is_turned = is_sideways(cut) and (cut.shape == "hex" or product.file[0] < product.file[1])
            fits.append((order, Fit(product, scale, is_turned, spare)))
    return min(fits)[1] if fits else None
