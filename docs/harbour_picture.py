"""The picture of the example game: its pieces as they might lie on a table."""

from pathlib import Path

from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Group, Shape, at, group
from generator.drawing.shapes import Path as Outlined
from generator.layout.pieces import Design
from generator.printing.checked_game import check_game

SIZE = (620.0, 350.0)
_TABLE = "#e9dcc3"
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
pennants/red 228 192 8
pennants/violet 342 192 -10
goods/fish 53 60 -8
goods/timber 70 63 10
goods/spice 60 78 4
cards/Lookout 470 70 -11
cards/Bosun 570 70 11
cards/Navigator 520 62 0
cards/New Pier 468 178 -4
cards/Hot Pot 522 172 2
cards/~Feast Day 578 182 7
tides/gale 458 258 -5
ships/Fern 448 313 -4
ships/Amber 476 315 5
coins/5 510 244 0
coins/1 527 238 -15
coins/1 503 264 12
dice/weather 560 296 -6
"""


def _on_table(design: Design, face_down: bool) -> Shape:
    """Round the origin, with a shadow."""
    design = design.upright or design
    outline, (width, height) = design.cut.path(), design.size
    face = design.back if face_down and design.back else design.front(1)
    shadow = at(Group((Outlined(outline, "#1b1206"),), opacity=0.3), 0.7, 1.1)
    return at(group([shadow, Outlined(outline, "#ffffff"), group([face], outline)]), -width / 2, -height / 2)


def harbour() -> list[Shape]:
    components = check_game(Path(__file__).parent / "harbour").components
    designs = {f"{each.name}/{design.id}": design for each in components for design in each.designs}
    shapes: list[Shape] = [Outlined(rectangle(Box(0, 0, *SIZE)), _TABLE)]
    for line in _LAID_OUT.strip().splitlines():
        name, x, y, turn = line.rsplit(" ", 3)
        piece = _on_table(designs[name.replace("~", "")], face_down="~" in name)
        shapes.append(at(piece, float(x), float(y), turn=float(turn)))
    return shapes
