"""The picture of the example game: its pieces as they might lie on a table."""

from pathlib import Path

from generator.components.dice.folded import folded_die
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Group, Shape, at, group
from generator.drawing.shapes import Path as Outlined
from generator.layout.pieces import Design
from generator.printing.checked_game import check_game

SIZE = (660.0, 350.0)
TABLE = "#e0cfb0"
_DIE = 36.0
# Each piece's component and id, the place of its middle, and its turn. A `~` shows its back.
_LAID_OUT = """
chart/The Sound 220 175 0
islands/Last Light 264 175 0
islands/Pinewood 264 109 0
islands/~Pinewood 321 142 0
islands/Ember Key 321 208 0
islands/Herring Quay 207 208 0
islands/~Pinewood 207 142 0
tides/~fair 62 277 -3
tides/fair 64 276 6
ships/Robin 150 146 0
ships/Dusk 265 242 0
pennants/red 230 190 8
pennants/violet 344 190 -10
goods/fish 49 68 -8
goods/timber 62 80 10
goods/spice 75 67 4
cards/Lookout 468 72 -3
cards/Navigator 538 68 0
cards/Bosun 608 72 3
cards/New Pier 468 171 -2
cards/Hot Pot 538 168 1
cards/~Feast Day 608 171 3
tides/gale 462 252 -5
ships/Fern 450 306 -4
ships/Amber 479 308 5
coins/5 514 240 0
coins/1 532 234 -15
coins/1 527 257 12
pennants/green 516 304 -8
pennants/amber 543 308 14
goods/fish 574 310 -6
goods/spice 592 305 12
goods/timber 611 312 -10
dice/weather 574 258 0
dice/catch 617 266 0
"""


def on_table(design: Design, face_down: bool) -> Shape:
    """Round the origin, with a shadow."""
    if design.faces:
        return folded_die(design, _DIE)
    design = design.upright or design
    outline, (width, height) = design.cut.path(), design.size
    face = design.back if face_down and design.back else design.front(1)
    shadow = at(Group((Outlined(outline, "#1b1206"),), opacity=0.3), 0.7, 1.1)
    return at(group([shadow, Outlined(outline, "#ffffff"), group([face], outline)]), -width / 2, -height / 2)


def harbour() -> list[Shape]:
    components = check_game(Path(__file__).parent / "harbour").components
    designs = {f"{each.name}/{design.id}": design for each in components for design in each.designs}
    shapes: list[Shape] = [Outlined(rectangle(Box(0, 0, *SIZE)), TABLE)]
    for line in _LAID_OUT.strip().splitlines():
        name, x, y, turn = line.rsplit(" ", 3)
        piece = on_table(designs[name.replace("~", "")], face_down="~" in name)
        shapes.append(at(piece, float(x), float(y), turn=float(turn)))
    return shapes
