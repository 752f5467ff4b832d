"""The picture of the tile-laying example: one trial laying, with the other pieces beside it."""

from pathlib import Path

from harbour_picture import TABLE, on_table

from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Shape, at
from generator.drawing.shapes import Path as Outlined
from generator.makeup.laid_tables import laid_table
from generator.makeup.tile_decks import tile_decks
from generator.printing.checked_game import check_game

GAME = Path(__file__).parent / "carters" / "river.yaml"
SIZE = (800.0, 500.0)
# Most trial layings sprawl. This one is compact.
_LAYING = 1307
# Each piece's component and number, the place of its middle, and its turn. A `~` shows its back.
_LAID_OUT = """
track 0 694 126 0
markers 0 647 50 0
markers 1 709 50 0
markers 2 770 95 0
tiles ~0 646 296 4
tiles ~0 643 293 -3
goods 0 710 278 -8
goods 0 727 286 6
goods 1 750 274 10
goods 2 764 296 -5
goods 2 742 302 8
carts 0 634 378 -5
carts 1 658 380 3
carts 2 682 377 -2
stalls 0 718 370 10
stalls 1 742 382 -12
stalls 2 766 368 5
"""


def carters() -> list[Shape]:
    checked = check_game(GAME)
    designs = {each.name: each.designs for each in checked.components}
    table = laid_table(tile_decks(checked.loaded.definition, checked.rows)["tiles"], designs["tiles"], number=_LAYING)
    shapes: list[Shape] = [Outlined(rectangle(Box(0, 0, *SIZE)), TABLE), at(table.drawing, 5, 5)]
    for line in _LAID_OUT.strip().splitlines():
        name, number, x, y, turn = line.split()
        piece = on_table(designs[name][int(number.lstrip("~"))], face_down="~" in number)
        shapes.append(at(piece, float(x), float(y), turn=float(turn)))
    return shapes
