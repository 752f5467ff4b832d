"""The stones, terrains, pawns and dice: enough of each, and none that could be taken for another."""

from collections.abc import Iterator
from pathlib import Path

from generator.files import limits
from generator.games.dice import RolledDice, dice_warnings
from generator.games.linwood.definition import STANDARD, DieKind, LinwoodDefinition
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.tiles import EDGES
from generator.games.sections import look_alikes
from generator.problems import Problem, warning
from generator.problems.wording import counted, quoted, suggest

_MOST_OVERHANG = 1.3
_DICE_POWERS: dict[DieKind, str] = {"white": "two-dice", "black": "bandit"}


def check_supplies(definition: LinwoodDefinition) -> Iterator[Problem]:
    yield from _stones(definition)
    yield from _terrains(definition)
    yield from _effects(definition)
    yield from _pawns(definition)
    yield from _dice(definition)


def _stones(definition: LinwoodDefinition) -> Iterator[Problem]:
    stones, players = definition.stones_in_play, definition.players
    if not stones:
        yield Problem("the game has no stone", definition.place("stones"), f"give it from 1 to {limits.LINWOOD_STONES}")
    elif len(stones) > limits.LINWOOD_STONES:
        message = f"the game has {len(stones)} stones, but may have at most {limits.LINWOOD_STONES}"
        place = definition.place("stones", list(stones)[limits.LINWOOD_STONES])
        yield Problem(message, place, "drop one with `count: 0`, on the stone and on its tile")
    elif definition.stones_to_win > len(stones):
        message = f"stones_to_win is {definition.stones_to_win}, but the game has only {counted(len(stones), 'stone')}"
        hint = f"set stones_to_win from 1 to {len(stones)}, or add stones"
        yield Problem(message, definition.place("rules", "stones_to_win"), hint)
    for stone in stones:
        if (cards := definition.cards_of(stone, players)) < players:
            message = f"there are too few {stone} stone cards: {cards} for {players} players"
            hint = f"give stones.{stone} a count of {players}, or lower `players`"
            yield Problem(message, definition.place("stones", stone, "count"), hint)
    yield from look_alikes(definition, "stones", stones.items())


def _terrains(definition: LinwoodDefinition) -> Iterator[Problem]:
    for name, terrain in definition.terrains.items():
        # Water names the river stone even in a game without one, and is then closed to all.
        unless = terrain.unless if terrain.unless and Path(terrain.unless.place.file) != STANDARD else None
        place = definition.place("terrains", name, "unless")
        if unless and unless not in definition.stones:
            message = f"terrain {quoted(name)} is opened by {quoted(unless)}, which is not a known stone"
            yield Problem(message, place, f"{suggest(unless, definition.stones)}; or define it under `stones`")
        elif unless and not terrain.closed and terrain.cost == 1 and not terrain.effect:
            message = f"`unless` does nothing on terrain {quoted(name)}, which is not closed or slow, and has no effect"
            yield warning(message, place, "give it `closed: true`, a `cost` or an `effect`; `safe` holds for everyone")
        if terrain.closed and terrain.cost != 1:
            message = f"nobody ever pays the cost of terrain {quoted(name)}, as it is closed"
            yield warning(message, definition.place("terrains", name, "cost"), "write `closed: false` to make it slow")
    yield from look_alikes(definition, "terrains", definition.terrains_in_play.items())


def _effects(definition: LinwoodDefinition) -> Iterator[Problem]:
    for name, terrain in definition.terrains_in_play.items():
        if not terrain.effect:
            continue
        place, needed = definition.place("terrains", name, "effect"), EFFECTS[terrain.effect].fewest_spaces
        spaces = sum(tile.count * list(tile.terrain_at.values()).count(name) for tile in definition.deck.values())
        if terrain.closed:
            message = f"nobody ever meets the effect of terrain {quoted(name)}, as it is closed"
            yield warning(message, place, "open it with `closed: false`; a stone that opens it also lifts its effect")
        elif spaces < needed:
            message = f"the {terrain.effect} {quoted(name)} leads nowhere"
            message += f", as the deck has only {counted(spaces, 'space')} of it"
            yield warning(message, place, f"put it on at least {needed} spaces, or add a copy of its tile")


def _pawns(definition: LinwoodDefinition) -> Iterator[Problem]:
    seats, players = definition.seats, definition.players
    if len(seats) < players:
        message = f"there are too few pawns: {counted(len(seats), 'colour')} for {players} players"
        yield Problem(message, definition.place("pawns"), "add pawns, or lower `players`")
    elif len(seats) > len(EDGES):
        extra = list(seats)[len(EDGES)]
        message = f"the pawn {quoted(extra)} is not printed, as the starting tile has room for only six"
        yield warning(message, definition.place("pawns", extra), "give another pawn `count: 0` to make room for it")
    # A little overhang does no harm, but a pawn that covers its neighbours' spaces does.
    if definition.pawn_width > definition.widest_pawn * _MOST_OVERHANG:
        message = f"pawns {definition.pawn_width:g} mm wide are too large for a space on these tiles"
        hint = f"set pawn_size to {definition.widest_pawn:g}mm or less, or leave it out"
        yield warning(message, definition.place("pawn_size"), hint)
    yield from look_alikes(definition, "pawns", seats.items())


def _dice(definition: LinwoodDefinition) -> Iterator[Problem]:
    printed = definition.printed_dice
    colours = {die.colour for die in printed.values() if die.copies}
    look_alike = len(colours) == 1 and sum(die.copies for die in printed.values()) > definition.dice_rolled("white")
    if look_alike and definition.dice_rolled("black"):
        message = f"the dice are all of one colour, so players cannot tell which is the {definition.bandit.name}'s"
        yield warning(message, definition.place("dice"), "give one die a colour of its own")
    for kind, power in _DICE_POWERS.items():
        of_kind = {name: die for name, die in printed.items() if definition.kind_of_die(name) == kind}
        rule = f"the stones' `powers` (`{power}` rolls it); the house rule `{kind}_die` sets its faces"
        rolled = RolledDice(kind, definition.dice_rolled(kind), rule, f"{kind}_die")
        yield from dice_warnings(definition, of_kind, rolled, others_printed=bool(colours) and not look_alike)
