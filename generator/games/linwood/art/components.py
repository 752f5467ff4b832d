"""Everything in Linwood's box."""

from dataclasses import replace
from functools import partial

from generator.components.art.artwork import scene_names
from generator.components.cards.designs import card_designs
from generator.components.context import DrawingContext
from generator.components.dice.nets import dice_component
from generator.drawing.shapes import Shape, at
from generator.games.linwood import wording
from generator.games.linwood.art import pawns
from generator.games.linwood.art.reminders import Reminders
from generator.games.linwood.art.routes import TILE_WIDTH
from generator.games.linwood.art.tiles import TileArt
from generator.games.linwood.definition import LinwoodDefinition, Tile
from generator.games.sections import Emblem
from generator.layout import cuts
from generator.layout.pieces import Component, Design, Kind


def components(definition: LinwoodDefinition, context: DrawingContext, players: int) -> list[Component]:
    back = {"title": definition.name, "colour": context.colours["heading"], "icon": "leaf", "art": "twilight"}
    size, seats, say = definition.pawn_width, list(definition.seats.items())[:players], context.say
    standees = [pawns.standee(context, name, pawn, size, seat) for seat, (name, pawn) in enumerate(seats)]
    standees.append(pawns.standee(context, "bandit", definition.bandit, size, seat=None))
    stone_cards = _stone_cards(definition, context, players, back)
    reminder_cards = _reminder_cards(definition, context, back)
    return [
        Component("tiles", say("component.tiles"), Kind.TILE, _tiles(definition, context), drawn_blind=True),
        Component("stone-cards", say("component.stone-cards"), Kind.CARD, stone_cards, shuffled=False),
        Component("reminder-cards", say("component.reminder-cards"), Kind.CARD, reminder_cards, shuffled=False),
        Component("pawns", say("component.pawns"), Kind.PAWN, tuple(standees)),
        dice_component(context, definition.printed_dice),
    ]


def _tiles(definition: LinwoodDefinition, context: DrawingContext) -> tuple[Design, ...]:
    art, scale = TileArt(definition, context), definition.tile_size / TILE_WIDTH
    cut = cuts.hexagon(definition.tile_size)
    x, y = cut.centre
    back = at(art.back(), x, y, scale)

    def front(name: str, copy: int) -> Shape:
        return at(art.face(name, copy), x, y, scale)

    deck = definition.deck.items()
    return tuple(
        Design(
            name,
            tile.count,
            cut,
            partial(front, name),
            back,
            set_apart=tile.start,
            category="stone" if tile.stone else "tunnel" if tile.tunnel else "",
            front_fingerprint=_tile_fingerprint(definition, context, tile),
            back_fingerprint=context.fingerprint(definition.name, definition.tile_size),
        )
        for name, tile in deck
    )


def _tile_fingerprint(definition: LinwoodDefinition, context: DrawingContext, tile: Tile) -> str:
    emblems: list[Emblem] = [*definition.seats.values(), definition.bandit] if tile.start else []
    if tile.stone:
        emblems.append(definition.stones[tile.stone])
    terrains = [(space, definition.terrains[name]) for space, name in sorted(tile.terrain_at.items())]
    terrain_art = [
        (space, each.colour, each.icon, each.closed, each.cost, each.safe, context.assets.fingerprint(each.image))
        + ((each.effect,) if each.effect else ())
        for space, each in terrains
    ]
    has_numbers = any(terrain.cost not in (1, "all") for _, terrain in terrains)
    return context.fingerprint(
        (tile.paths, sorted(tile.terrain_at.items()), tile.stone, tile.tunnel, tile.start),
        context.assets.fingerprint(tile.image),
        [(emblem.colour, emblem.icon) for emblem in emblems],
        terrain_art,
        definition.tile_size,
        fonts=("serif",) if has_numbers else (),
    )


def _stone_cards(
    definition: LinwoodDefinition, context: DrawingContext, players: int, back: dict[str, str]
) -> tuple[Design, ...]:
    cards = {}
    for name, stone in definition.stones_in_play.items():
        ability = wording.ability(definition, name)
        scene = f"{name}-stone" if f"{name}-stone" in scene_names() else "standing-stone"
        fields = {"title": stone.name, "text": ability, "colour": stone.colour, "icon": stone.icon, "art": scene}
        cards[str(name)] = definition.cards_of(name, players), fields, ability.place
    return card_designs(context, definition.stone_cards, cards, back, definition.place("name"))


def _reminder_cards(definition: LinwoodDefinition, context: DrawingContext, back: dict[str, str]) -> tuple[Design, ...]:
    reminder = definition.reminder_cards

    def drawn(worded: LinwoodDefinition) -> tuple[Design, ...]:
        place = definition.place("reminder_cards")
        cards = {
            "abilities" if number == 1 else f"abilities-{number}": (reminder.count, fields, place)
            for number, fields in enumerate(Reminders(worded, context).cards(), 1)
        }
        return card_designs(context, reminder, cards, back, definition.place("name"))

    if not reminder.count:
        return ()
    designs, reported = drawn(definition), len(context.problems)
    first = drawn(definition.in_first_wording())
    del context.problems[reported:]
    if len(first) != len(designs):
        return designs
    return tuple(replace(new, front_fingerprint=old.front_fingerprint) for new, old in zip(designs, first, strict=True))
