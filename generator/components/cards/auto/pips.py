"""The faces that are mostly pips: playing cards and dominoes."""

from typing import Any

from generator.components.cards.auto.colouring import Colouring
from generator.components.cards.auto.elements import CENTRED, Elements, field
from generator.components.cards.auto.roles import Roles
from generator.drawing.shapes import PT, Box
from generator.layout.cuts import Cut

# Each place of a pip, from -1 to 1 across and down, with the numbers that have one there.
_CARD_PIPS: dict[tuple[float, float], tuple[int, ...]] = {
    (0, 0): (3, 5, 9),
    **{(0, y): (2, 3) for y in (-1, 1)},
    **{(x, y): (4, 5, 6, 7, 8, 9, 10) for x in (-1, 1) for y in (-1, 1)},
    **{(x, 0): (6, 7, 8) for x in (-1, 1)},
    (0, -1 / 2): (7, 8),
    (0, 1 / 2): (8,),
    **{(x, y / 3): (9, 10) for x in (-1, 1) for y in (-1, 1)},
    **{(0, y * 2 / 3): (10,) for y in (-1, 1)},
}
_DOMINO_PIPS = {
    (0, 0): (1, 3, 5, 7, 9),
    **{(x, -x): (2, 3, 4, 5, 6, 7, 8, 9) for x in (-1, 1)},
    **{(x, x): (4, 5, 6, 7, 8, 9) for x in (-1, 1)},
    **{(x, 0): (6, 7, 8, 9) for x in (-1, 1)},
    **{(0, y): (8, 9) for y in (-1, 1)},
}


def _around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def _words(face: Elements, name: str, box: Box, text: str, height: float, **more: Any) -> None:
    face.add(name, box, text=text, **face.sized(height / PT, 3), line_spacing=1, **CENTRED, **more)


def _framed(cut: Cut, colour: str) -> tuple[Elements, Box]:
    """A coloured border, and the room inside it."""
    face, border = Elements(cut), min(3.0, cut.radius * 0.1)
    face.add("border", None, shape="cut", colour=colour, wash=True)
    edge = {"radius": face.mm(border), "outline": colour, "line": "0.4mm"}
    face.add("face", None, shape="cut", inset=face.mm(border), colour="paper", **edge)
    return face, cut.box.inset(border * 1.3) if cut.shape == "rectangle" else cut.safe.inset(border * 0.3)


def playing_card(roles: Roles, colouring: Colouring, cut: Cut) -> Elements:
    """The rank and suit in two corners, round pips from 2 to 10, or else round the rank or title itself."""
    column, ink = roles["rank"][0], {"colour": colouring.colour, "lighten": -12}
    face, area = _framed(cut, colouring.colour)
    (x, y), unit = area.centre, min(area.width / 55, area.height / 72)
    rank, ranked = field(column), {"when": [column.heading]}
    suit = colouring.emblem if colouring.by_value else " ".join(map(field, roles.get("kind", ())))
    face.section("The corners")
    for name, side, turn in (("top", -1, {}), ("bottom", 1, {"turn": 180})):
        across, down = x + side * (area.width / 2 - 5.5 * unit), y + side * (area.height / 2 - 5 * unit)
        box = _around(across, down, 10.5 * unit, 9 * unit)
        _words(face, f"{name}-rank", box, rank, 8.5 * unit, font="serif", bold=True, **ink, **turn)
        box = _around(across, down - side * 7.5 * unit, 10.5 * unit, 7 * unit)
        _words(face, f"{name}-suit", box, suit, 6 * unit, **ink, **turn)
    is_standard = {sign for _, _, sign in colouring.by_value} <= set("♠♥♦♣")
    for kind in () if is_standard else roles.get("kind", ()):
        strip = _around(x, area.y + 3.5 * unit, 32 * unit, 6 * unit)
        _words(face, f"{kind.field}-name", strip, field(kind), 3.6 * unit, bold=True, **ink)
    # "+2" is not two of anything.
    has_pips = not any(value.startswith("+") for value in column.values)
    face.section("The pips")
    for number, ((across, down), ranks) in enumerate(_CARD_PIPS.items() if has_pips else (), 1):
        box = _around(x + across * 10.5 * unit, y + down * (area.height / 2 - 14 * unit), 14 * unit, 13 * unit)
        turn = {"turn": 180} if down > 0 else {}
        size = (12 if is_standard else 9.5) * unit
        _words(face, f"pip-{number}", box, suit, size, **ink, **turn, when={column.heading: ranks})
    face.section("Any other card")
    others = {"unless": {column.heading: list(range(2, 11))}} if has_pips else {}
    middle = _around(x, y, 31 * unit, 48 * unit)
    edge = {"radius": face.mm(3 * unit), "outline": colouring.colour, "line": "0.5mm"}
    face.add("court", middle, shape="rectangle", colour="panel", **edge, **others)
    box = _around(x, y - 9 * unit, 28 * unit, 24 * unit)
    _words(face, "rank", box, rank, 22 * unit, font="serif", bold=True, **ink, **ranked, **others)
    _words(face, "suit", _around(x, y + 11 * unit, 28 * unit, 19 * unit), suit, 16 * unit, **ink, **others)
    for title in roles.get("title", ()):
        style = {"font": "serif", "bold": True, **ink}
        _words(face, "title", box, field(title), 10 * unit, **style, unless=[column.heading])
        strip = _around(x, area.bottom - 3.5 * unit, 32 * unit, 6 * unit)
        _words(face, "name", strip, field(title), 4 * unit, **style, **ranked)
    return face


def domino(roles: Roles, colouring: Colouring, cut: Cut) -> Elements:
    """Two halves, each with its pips or, from 10, its number."""
    face, area = _framed(cut, colouring.colour)
    (x, y), is_upright = area.centre, area.height >= area.width
    long, short = max(area[2:]), min(area[2:])
    side, bar = min(short, long / 2), (short * 0.86, long * 0.012)
    face.add("bar", _around(x, y, *(bar if is_upright else bar[::-1])), shape="rectangle", colour=colouring.colour)
    for column, shift in zip(roles["pips"], (-long / 4, long / 4), strict=True):
        face.section(f"The pips of {column.heading}")
        middle = (x, y + shift) if is_upright else (x + shift, y)
        for number, (spot, values) in enumerate(_DOMINO_PIPS.items(), 1):
            across, down = (step * side * 0.28 for step in (spot if is_upright else spot[::-1]))
            box = _around(middle[0] + across, middle[1] + down, side * 0.2, side * 0.2)
            face.add(f"{column.field}-{number}", box, shape="circle", colour="text", when={column.heading: values})
        box, others = _around(*middle, side * 0.9, side * 0.9), {column.heading: list(range(10))}
        _words(face, f"{column.field}-number", box, field(column), side * 0.6, bold=True, unless=others)
    return face
