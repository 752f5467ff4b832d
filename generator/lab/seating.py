"""Sets up a table for a loaded game: its rules, and a bot in each seat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.engine.rules import Rules
from generator.files.tree import fold
from generator.games.loading import LoadedGame
from generator.problems import InputError, fault
from generator.problems.wording import counted, quoted
from generator.simulation.bots import Bot, seated_bot
from generator.simulation.match import MAX_ROUNDS, Seating

USUAL_PLAYERS = 4


def rules_of(loaded: LoadedGame) -> Rules[Any]:
    rules = loaded.game.rules(loaded.definition)
    if rules is None:
        raise without_rules(loaded)
    return rules


def has_rules(loaded: LoadedGame) -> bool:
    return loaded.game.rules(loaded.definition) is not None


def without_rules(loaded: LoadedGame) -> InputError:
    message = f"{quoted(loaded.definition.name)} has components only, and no rules to play by"
    hint = "it can be built and counted, but not played by bots; `simulate` and `compare` lay any tiles that match"
    return fault(message, loaded.definition.place("game"), hint)


def usual_players(loaded: LoadedGame) -> int:
    return max(loaded.definition.fewest_players, min(USUAL_PLAYERS, loaded.definition.players))


def not_played(loaded: LoadedGame) -> tuple[str, ...]:
    """The parts of a definition that players would use but the bots ignore. Every verdict must name them."""
    definition, booklet = loaded.definition, loaded.definition.booklet
    parts = [*loaded.game.reporting(definition).not_played()]
    parts += [f"the deck {quoted(name)}" for name in definition.decks]
    if booklet and fold(booklet) != fold(definition.game):
        parts.append(f"any new rules in the booklet {quoted(booklet)}")
    return tuple(parts)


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
    return Seating(rules, game.reporting(definition), seated, seed, max_rounds, not_played(loaded))


def panel_of(loaded: LoadedGame) -> list[str]:
    """The game's styles of play, the default first."""
    return list(loaded.game.bots(loaded.definition).panel())


def with_style(loaded: LoadedGame, seating: Seating, style: str) -> Seating:
    """The same table and seed, with one style in every seat."""
    bot = seated_bot(loaded.game.bots(loaded.definition), style)
    return replace(seating, bots=(bot,) * seating.players)


def style_of(seating: Seating) -> str | None:
    """The bundled bot that has every seat, if one has. A user's function may share its name, and is not it."""
    names = {bot.name if bot.strategy else None for bot in seating.bots}
    return names.pop() if len(names) == 1 else None
