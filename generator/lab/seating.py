"""From a loaded definition to a bot in each seat."""

from collections.abc import Sequence
from typing import Any

from generator.definitions.problems import counted, fault, quoted
from generator.engine.rules import Rules
from generator.games.loading import LoadedGame
from generator.simulation.bots import Bot, seated_bot
from generator.simulation.match import MAX_ROUNDS, Seating

USUAL_PLAYERS = 4


def rules_of(loaded: LoadedGame) -> Rules[Any]:
    rules = loaded.game.rules(loaded.definition)
    if rules is None:
        message = f"{quoted(loaded.definition.name)} has components only, and no rules to play by"
        raise fault(message, loaded.definition.place("game"), "it can be built and counted, but not played by bots")
    return rules


def usual_players(loaded: LoadedGame) -> int:
    return max(loaded.definition.fewest_players, min(USUAL_PLAYERS, loaded.definition.players))


def seat_bots(
    loaded: LoadedGame,
    players: int | None = None,
    bots: Sequence[str | Bot | type] = ("default",),
    seed: int = 1,
    max_rounds: int = MAX_ROUNDS,
) -> Seating:
    """`bots` has one for all the seats, or one for each."""
    rules = rules_of(loaded)
    seats = loaded.players(players if players is not None else len(bots) if bots[1:] else usual_players(loaded))
    if len(bots) not in (1, seats):
        raise fault(
            f"there are {counted(len(bots), 'bot')} for {seats} seats", hint="name one bot, or one for each seat"
        )
    game, definition = loaded.game, loaded.definition
    seated = tuple(seated_bot(game.bots(definition), bot) for bot in bots) * (seats // len(bots))
    return Seating(rules, game.reporting(definition), seated, seed, max_rounds)
