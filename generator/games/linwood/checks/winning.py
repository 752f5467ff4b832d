"""Whether a sound definition can be won at all, however luckily its tiles are drawn and laid."""

from collections.abc import Iterator
from typing import Literal

from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.tiles import WATER, Tile
from generator.problems import Problem, setting
from generator.problems.wording import counted, quoted


def check_winning(definition: LinwoodDefinition) -> Iterator[Problem]:
    tiles: dict[str, str] = {tile.stone: name for name, tile in definition.deck.items() if tile.stone}
    locks = {stone: _locks(definition, definition.tiles[name]) for stone, name in tiles.items()}
    within_reach = _within_reach(definition, locks)
    too_few = len(within_reach) < definition.stones_to_win
    locked = {stone: locks[stone] for stone in tiles if stone not in within_reach}
    # The first release only warned of the river stone behind water, and the files that it opened must still open.
    only_water = "river" in locked and all(closed == [WATER] for closed in locked.values())
    level: Literal["error", "warning"] = "warning" if only_water else "error"
    for stone, closed in locked.items():
        message = f"tile {quoted(tiles[stone])} has the {stone} stone behind {' and '.join(closed)}"
        message += f", {_why_locked(definition, stone, closed)}"
        if too_few:
            reach = counted(len(within_reach), "stone")
            message += f"; nobody can win, with {reach} within reach and {definition.stones_to_win} needed"
        hint = "give it a path from an edge space that is not closed"
        yield Problem(message, definition.place("tiles", tiles[stone], "stone"), hint, level if too_few else "warning")
    if definition.rules.home == "centre" and not too_few and within_reach.isdisjoint(definition.stones_with("bandit")):
        bandit = definition.bandit.name
        message = f"nobody can win: home is the centre, where the {bandit} starts, and no stone within reach moves it"
        hint = "give a stone `powers: [bandit]`, or write `home: tile`"
        fix = setting("Make the whole starting tile home", "rules", "home", to="tile")
        yield Problem(message, definition.place("rules", "home"), hint, fixes=(fix,))


def _locks(definition: LinwoodDefinition, tile: Tile) -> list[str]:
    """The closed terrains on the spaces next to a tile's centre; none if one of those spaces is open."""
    doors = [a if b == "c" else b for a, b in tile.links if "c" in (a, b)]
    terrains = [tile.terrain_at.get(door) for door in doors]
    closed = [name for name in terrains if name and definition.terrains[name].closed]
    return list(dict.fromkeys(closed)) if len(closed) == len(doors) else []


def _within_reach(definition: LinwoodDefinition, locks: dict[str, list[str]]) -> set[str]:
    reached: set[str] = set()
    while True:
        opened = {name for name, terrain in definition.terrains.items() if terrain.unless in reached}
        now = {stone for stone, closed in locks.items() if not closed or opened.intersection(closed)}
        if now == reached:
            return reached
        reached = now


def _why_locked(definition: LinwoodDefinition, stone: str, closed: list[str]) -> str:
    keys = [key for key in definition.stones_in_play if any(definition.terrains[name].unless == key for name in closed)]
    if keys == [stone]:
        return "so only its own ability could reach it"
    if others := [key for key in keys if key != stone]:
        return f"which needs the {' or '.join(others)} stone, and that is out of reach too"
    return "which no stone opens"
