"""What makes a Linwood deck unplayable (errors), or play badly (warnings)."""

from collections.abc import Iterator

from generator.definitions.problems import Problem, counted, nearest, quoted, warning
from generator.games.linwood.definition import EDGES, SPACES, LinwoodDefinition, Tile
from generator.games.sections import look_alikes


def check(definition: LinwoodDefinition) -> Iterator[Problem]:
    drawn = [name for name, tile in definition.tiles.items() if tile.paths]
    for name, tile in definition.tiles.items():
        if not tile.paths and (meant := nearest(name, drawn)):
            message = f"tile {quoted(name)} is not in the deck, and has no paths of its own"
            yield Problem(message, definition.place("tiles", name), f'did you mean "{meant}"?')
        elif tile.count:
            yield from _start_tile(definition, name, tile) if tile.start else _tile(definition, name, tile)
    starts = [name for name, tile in definition.deck.items() if tile.start]
    yield from _exactly_one(definition, starts, "starting tile", "start", "true")
    for stone in definition.stones_in_play:
        holders = [name for name, tile in definition.deck.items() if tile.stone == stone]
        yield from _exactly_one(definition, holders, f"{stone} stone tile", "stone", stone)
    yield from _supplies(definition)


def _exactly_one(definition: LinwoodDefinition, names: list[str], what: str, key: str, value: str) -> Iterator[Problem]:
    copies = sum(definition.tiles[name].count for name in names)
    if not copies:
        hint = f"give one tile `{key}: {value}` and a count of 1"
        yield Problem(f"the deck has no {what}", definition.place("tiles"), hint)
    elif copies > 1:
        place = definition.place("tiles", names[-1], key if len(names) > 1 else "count")
        message = f"the deck has {copies} {what}s ({', '.join(map(quoted, names))}), but must have one"
        yield Problem(message, place, f"keep `{key}: {value}` on one tile, with a count of 1")


def _start_tile(definition: LinwoodDefinition, name: str, tile: Tile) -> Iterator[Problem]:
    if missing := [space for space in SPACES if space not in tile.spaces]:
        message = f"the starting tile {quoted(name)} needs all seven spaces, but lacks {', '.join(missing)}"
        yield Problem(message, definition.place("tiles", name, "paths"), "add paths that name them")
    for key in ("water", "stone", "tunnel"):
        if getattr(tile, key):
            message = f"the starting tile {quoted(name)} cannot have {'water' if key == 'water' else 'a ' + key}"
            yield Problem(message, definition.place("tiles", name, key), f"take `{key}` off it")


def _tile(definition: LinwoodDefinition, name: str, tile: Tile) -> Iterator[Problem]:
    def problem(message: str, hint: str, *path: str | int) -> Problem:
        return Problem(f"tile {quoted(name)} {message}", definition.place("tiles", name, *path), hint)

    def doubt(message: str, hint: str, *path: str | int) -> Problem:
        found = problem(message, hint, *path)
        return warning(found.message, found.place, hint)

    def path_to(space: str) -> str:
        return f'add a path such as "{"n-c" if space == "c" else "c-" + space}"'

    edges = [space for space in tile.spaces if space in EDGES]
    if not edges:
        yield problem("has no edge space, so no pawn could enter it", 'add a path such as "n-c-s"', "paths")
    elif all(edge in tile.water for edge in edges):
        message = "cannot always be laid: every edge space is water, which takes the river stone"
        yield doubt(message, "leave one edge space dry", "water")
    for index, space in enumerate(tile.water):
        if space not in tile.spaces:
            hint = f'{path_to(space)}, or take "{space}" out of water'
            yield problem(f'has water on "{space}", but no path reaches that space', hint, "water", index)
    for key, spot in (("stone", "c" if tile.stone else None), ("tunnel", tile.tunnel)):
        if spot is None:
            continue
        if spot in tile.water:
            yield problem(f'has its {key} on "{spot}", which is water', f'take "{spot}" out of water', key)
        elif spot not in _reached(tile, wading=True):
            yield problem(f'has its {key} on "{spot}", but no path reaches that space', path_to(spot), key)
        elif key == "stone" and tile.stone == "river" and spot not in _reached(tile, wading=False):
            message = "has the river stone behind water, so only its own ability could reach it"
            yield doubt(message, "give it a dry path from an edge", key)
    if tile.stone and tile.tunnel == "c":
        yield problem('has both a stone and a tunnel on "c"', "move the tunnel to an edge space", "tunnel")


def _reached(tile: Tile, wading: bool) -> set[str]:
    """The spaces that a pawn can walk to from the tile's edges."""
    passable = {space for space in tile.spaces if wading or space not in tile.water}
    reached: set[str] = set(passable.intersection(EDGES))
    # Every space but the centre is an edge, so one step is as far as there is to go.
    return reached | {b for link in tile.links for a, b in (link, link[::-1]) if a in reached and b in passable}


def _supplies(definition: LinwoodDefinition) -> Iterator[Problem]:
    players = definition.players
    for stone in definition.stones_in_play:
        cards = definition.cards_of(stone, players)
        if cards < players:
            message = f"there are too few {stone} stone cards: {cards} for {players} players"
            hint = f"give stones.{stone} a count of {players}, or lower `players`"
            yield Problem(message, definition.place("stones", stone, "count"), hint)
    if len(definition.seats) < players:
        message = f"there are too few pawns: {counted(len(definition.seats), 'colour')} for {players} players"
        yield Problem(message, definition.place("pawns"), "add pawns, or lower `players`")
    elif len(definition.seats) > len(EDGES):
        extra = list(definition.seats)[len(EDGES)]
        hint = "give another pawn `count: 0` to make room for it"
        yield warning(
            f"the pawn {quoted(extra)} is a seventh, and is not printed", definition.place("pawns", extra), hint
        )
    if len({die.colour for die in definition.dice.values() if die.count}) == 1:
        message = "the dice are all of one colour, so the Bandit's cannot be told from the others"
        yield warning(message, definition.place("dice"), "give one die a colour of its own")
    yield from look_alikes(definition, "pawns", definition.seats.items())
    yield from look_alikes(definition, "stones", definition.stones.items())
