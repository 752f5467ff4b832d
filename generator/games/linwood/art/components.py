"""Everything in Linwood's box."""

from functools import partial

from generator.components.cards import ASSEMBLY, card_designs
from generator.components.context import DrawingContext
from generator.components.dice import dice_component
from generator.drawing.geometry import bounds
from generator.drawing.shapes import Shape, at, placement, transformed
from generator.games.linwood.art import pawns
from generator.games.linwood.art.routes import CORNERS, TILE_WIDTH
from generator.games.linwood.art.tiles import TileArt
from generator.games.linwood.definition import LinwoodDefinition, Tile
from generator.games.sections import Emblem
from generator.layout.pieces import Component, Design, Kind

_TILE_ASSEMBLY = "Glue to stiff board if you can. Every cut is a straight line across the sheet, from mark to mark."


def components(definition: LinwoodDefinition, context: DrawingContext, players: int) -> list[Component]:
    back = {"title": definition.name, "colour": context.colours["heading"], "icon": "leaf", "art": "twilight"}
    size = definition.pawn_size
    standees = [pawns.standee(context, name, pawn, size) for name, pawn in list(definition.seats.items())[:players]]
    standees.append(pawns.standee(context, "bandit", definition.bandit, size, is_bandit=True))
    return [
        Component("tiles", "Tiles", Kind.TILE, _tiles(definition, context), _TILE_ASSEMBLY),
        Component(
            "stone-cards",
            "Stone cards",
            Kind.CARD,
            _stone_cards(definition, context, players, back),
            ASSEMBLY,
            shuffled=False,
        ),
        Component(
            "reminder-cards",
            "Reminder cards",
            Kind.CARD,
            _reminder_cards(definition, context, back),
            ASSEMBLY,
            shuffled=False,
        ),
        Component("pawns", "Pawns", Kind.PAWN, tuple(standees), pawns.ASSEMBLY),
        dice_component(context, definition.dice, faces=6),
    ]


def _tiles(definition: LinwoodDefinition, context: DrawingContext) -> tuple[Design, ...]:
    art, scale = TileArt(definition, context), definition.tile_size / TILE_WIDTH
    x, y = (side * scale / 2 for side in bounds(CORNERS)[2:])
    outline = transformed(CORNERS, placement(x, y, scale))
    back = at(art.back(), x, y, scale)

    def front(name: str, copy: int) -> Shape:
        return at(art.face(name, copy), x, y, scale)

    deck = definition.deck.items()
    return tuple(
        Design(
            name,
            tile.count,
            outline,
            partial(front, name),
            back,
            set_apart=tile.start,
            front_fingerprint=_tile_fingerprint(definition, context, tile),
            back_fingerprint=context.fingerprint(definition.name, definition.tile_size),
        )
        for name, tile in deck
    )


def _tile_fingerprint(definition: LinwoodDefinition, context: DrawingContext, tile: Tile) -> str:
    emblems: list[Emblem] = [*definition.seats.values(), definition.bandit] if tile.start else []
    if tile.stone:
        emblems.append(definition.stones[tile.stone])
    return context.fingerprint(
        tile.model_copy(update={"count": 1, "image": None}),
        context.assets.fingerprint(tile.image),
        [(emblem.colour, emblem.icon) for emblem in emblems],
        definition.tile_size,
        fonts=(),
    )


def _stone_cards(
    definition: LinwoodDefinition, context: DrawingContext, players: int, back: dict[str, str]
) -> tuple[Design, ...]:
    cards = {
        str(name): (
            definition.cards_of(name, players),
            {
                "title": stone.name,
                "text": stone.ability,
                "colour": stone.colour,
                "icon": stone.icon,
                "art": f"{name}-stone",
            },
            stone.ability.place,
        )
        for name, stone in definition.stones.items()
    }
    return card_designs(context, definition.stone_cards, cards, back, definition.place("name"))


def _reminder_cards(definition: LinwoodDefinition, context: DrawingContext, back: dict[str, str]) -> tuple[Design, ...]:
    reminder = definition.reminder_cards
    if not reminder.count:
        return ()
    fields = {"title": reminder.title, "colour": context.colours["heading"], "text": "\n".join(definition.reminders())}
    for name, stone in definition.stones.items():
        fields |= {f"{name}_text": stone.ability, f"{name}_colour": stone.colour, f"{name}_icon": stone.icon}
    cards = {"abilities": (reminder.count, fields, definition.place("reminder_cards"))}
    return card_designs(context, reminder, cards, back, definition.place("name"))
