"""Everything in Landyland's box."""

from generator.components.cards import ASSEMBLY, card_designs
from generator.components.context import DrawingContext
from generator.components.dice import dice_component
from generator.definitions.tree import Text
from generator.drawing.colours import darker, on_white
from generator.drawing.geometry import circle, rectangle, regular
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.games.landyland.art.board import BoardArt
from generator.games.landyland.definition import LandylandDefinition
from generator.games.sections import Emblem
from generator.layout.pieces import Component, Design, Kind, always

_STONE_ASSEMBLY = "Glue to stiff board, or to coins, and cut out."


def components(definition: LandylandDefinition, context: DrawingContext, players: int) -> list[Component]:
    art = BoardArt(definition, context)
    markings = tuple(((x + art.size / 2, y + art.size / 2), radius) for (x, y), radius in art.markings())
    board = Design(
        "board",
        1,
        Box(0, 0, art.size, art.size).corners,
        always(art.drawing()),
        keep_clear=markings,
        front_fingerprint=_board_fingerprint(definition, context),
    )
    radius = definition.stone_size / 2
    outline = regular(72, radius, (radius, radius))
    stones = tuple(
        Design(
            name,
            definition.rules.stones,
            outline,
            always(at(stone(context, player, radius), radius, radius)),
            colour=player.colour,
            front_fingerprint=context.fingerprint(player.colour, player.icon, radius, fonts=()),
        )
        for name, player in list(definition.seats.items())[:players]
    )
    return [
        Component("board", "Board", Kind.BOARD, (board,), "Cut out, and glue to stiff board if you can."),
        Component("lands", "Lands", Kind.CARD, land_cards(definition, context, players), ASSEMBLY, shuffled=False),
        Component(
            "bank", "Bank mat", Kind.BOARD, (_bank(definition, context),), "Cut out. It holds the five piles of lands."
        ),
        Component("stones", "Stones", Kind.TOKEN, stones, _STONE_ASSEMBLY),
        dice_component(context, definition.dice, faces=4),
    ]


def _board_fingerprint(definition: LandylandDefinition, context: DrawingContext) -> str:
    lands = [(land.name, land.colour, land.icon) for land in definition.lands.values()]
    picture = context.assets.fingerprint(definition.board.image)
    return context.fingerprint(definition.name, definition.board, picture, definition.paths, lands)


def stone(context: DrawingContext, player: Emblem, radius: float) -> Symbol:
    """A player's stone, around the origin."""
    ink = context.on(player.colour)
    disc = Path(circle((0, 0), radius), player.colour, darker(player.colour, 0.4), radius * 0.04)
    ring = Path(circle((0, 0), radius * 0.84), stroke=ink, width=radius * 0.045)
    return Symbol((disc, ring, at(context.icon(player.icon, ink), 0, 0, radius * 1.02)))


def land_cards(definition: LandylandDefinition, context: DrawingContext, players: int) -> tuple[Design, ...]:
    cards = {
        str(name): (
            definition.rules.lands_per_player * players,
            {
                "title": land.name,
                "text": land.text,
                "colour": land.colour,
                "icon": land.icon,
                "art": name,
                "image": land.image or "",
            },
            land.name.place,
        )
        for name, land in definition.lands.items()
    }
    back = {"title": definition.name, "colour": context.colours["land_back"], "icon": "crown", "art": "faraway"}
    return card_designs(context, definition.land_cards, cards, back, definition.place("name"))


def _bank(definition: LandylandDefinition, context: DrawingContext) -> Design:
    """Three places by two: one for each pile, and one for the summary of a turn."""
    colours, bank = context.colours, definition.bank
    width, height = (max(side + 3, least) for side, least in zip(definition.land_cards.size, (60, 85), strict=True))
    whole = Box(0, 0, 3 * width + 20, 2 * height + 15)
    places = [
        Box(5 + column * (width + 5), 5 + row * (height + 5), width, height) for row in (0, 1) for column in (0, 1, 2)
    ]
    summary = places.pop(4)
    shapes: list[Shape] = [
        Path(rectangle(whole), context.wash(colours["panel"])),
        Path(rectangle(whole.inset(2), 2), stroke=colours["trim"], width=0.6),
    ]
    for place, land in zip(places, definition.lands.values(), strict=False):
        x, y = place.centre
        shapes += [
            Path(rectangle(place, 3.5), context.wash(land.colour), colours["text"], 0.35),
            Path(rectangle(place.inset(3), 2), colours["paper"], on_white(land.colour), 0.35),
            Path(circle((x, y - 9), 20), context.wash(land.colour), on_white(land.colour), 0.5),
            at(context.icon(land.icon, context.emblem_ink(land.colour)), x, y - 9, 26),
            *context.text(land.name, Box(place.x + 5, y + 15, width - 10, 16), context.heading(22)),
        ]
    steps = "\n".join([bank.text.strip(), *[bank.zapping] * definition.rules.zapping]).replace("\n", "\n\n")
    shapes += context.text(bank.name, Box(summary.x, summary.y + 1, width, 14), context.heading(26))
    words = Text(steps, bank.text.place)
    shapes += context.text(
        words,
        Box(summary.x + 2, summary.y + 16, width - 4, height - 17),
        context.style(11, valign="middle", leading=1.12),
    )
    lands = [(land.name, land.colour, land.icon) for land in definition.lands.values()]
    fingerprint = context.fingerprint(bank.name, steps, lands, whole)
    return Design("bank", bank.count, whole.corners, always(group(shapes)), front_fingerprint=fingerprint)
