"""Everything in Landyland's box."""

from dataclasses import replace
from functools import cache, partial

from generator.components.art.scenes import VARIATIONS
from generator.components.cards.designs import card_designs
from generator.components.context import DrawingContext
from generator.components.dice.nets import dice_component
from generator.drawing.geometry import circle
from generator.drawing.shapes import Path, Shape, at, group
from generator.games.landyland.art.bank import bank_mat
from generator.games.landyland.art.board import BoardArt
from generator.games.landyland.art.stones import rim_colour, stone
from generator.games.landyland.definition import LandylandDefinition
from generator.games.sections import Emblem
from generator.layout import cuts
from generator.layout.pieces import ART_OVERRUN, Always, Component, Design, Kind


def components(definition: LandylandDefinition, context: DrawingContext, players: int) -> list[Component]:
    say, seats = context.say, list(definition.seats.items())[:players]
    stones = tuple(_stones(definition, context, name, player) for name, player in seats)
    return [
        Component("board", say("component.board"), Kind.BOARD, (_board(definition, context),)),
        Component("lands", say("component.lands"), Kind.CARD, land_cards(definition, context, players), shuffled=False),
        Component("bank", say("component.bank"), Kind.BOARD, (bank_mat(definition, context),)),
        Component("stones", say("component.stones"), Kind.TOKEN, stones),
        dice_component(context, definition.printed_dice),
    ]


def land_cards(definition: LandylandDefinition, context: DrawingContext, players: int) -> tuple[Design, ...]:
    """A design for each land, whose copies take its landscape's variations in turn."""
    count = definition.rules.lands_per_player * players
    back = {"title": definition.name, "colour": context.colours["land_back"], "icon": "crown", "art": "faraway"}

    @cache
    def drawn(variations: range) -> dict[str, Design]:
        cards = {}
        for number, (name, land) in enumerate(definition.lands.items(), 1):
            fields = {"title": land.name, "text": land.text, "colour": land.colour, "icon": land.icon, "art": name}
            fields |= {"image": land.image or "", "number": str(number), "total": str(len(definition.lands))}
            for look in variations:
                cards[_id(name, look)] = 1, {**fields, "look": str(look)}, land.name.place
        designs = card_designs(context, definition.land_cards, cards, back, definition.place("name"))
        return {design.id: design for design in designs}

    def front(name: str, copy: int) -> Shape:
        look, reported = (copy - 1) % VARIATIONS + 1, len(context.problems)
        design = drawn(range(1, 2) if look == 1 else range(2, VARIATIONS + 1))[_id(name, look)]
        del context.problems[reported:]  # The first look has reported all that the others could.
        return design.front(1)

    return tuple(
        replace(design, count=count, front=partial(front, name)) for name, design in drawn(range(1, 2)).items()
    )


def _id(land: str, look: int) -> str:
    return str(land) if look == 1 else f"{land} {look}"


def _board(definition: LandylandDefinition, context: DrawingContext) -> Design:
    art = BoardArt(definition, context)
    lands = [(land.colour, land.icon) for land in definition.lands.values()]
    picture = context.assets.fingerprint(definition.board.image)
    return Design(
        "board",
        1,
        cuts.rectangle(art.size, art.size),
        Always(art.drawing()),
        keep_clear=tuple(art.markings()),
        front_fingerprint=context.fingerprint(definition.name, definition.board, picture, definition.paths, lands),
    )


def _stones(definition: LandylandDefinition, context: DrawingContext, name: str, player: Emblem) -> Design:
    radius = definition.stone_width / 2
    bleed = Path(circle((0, 0), radius + ART_OVERRUN), rim_colour(context, player))
    return Design(
        name,
        definition.rules.stones,
        cuts.circle(definition.stone_width),
        Always(at(group([bleed, stone(context, player, radius)]), radius, radius)),
        colour=player.colour,
        front_fingerprint=context.fingerprint(player.colour, player.icon, radius, fonts=()),
    )
