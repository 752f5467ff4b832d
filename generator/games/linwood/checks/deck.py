"""Each tile against rules L2 and L21, and the tiles that a deck must have."""

from collections.abc import Iterator

from generator.games.linwood.definition import STANDARD_POWERS, LinwoodDefinition
from generator.games.linwood.tiles import EDGES, SPACES, WATER, SpaceName, Tile
from generator.problems import Fix, Problem, setting, warning
from generator.problems.wording import nearest, quoted, suggest


def check_deck(definition: LinwoodDefinition) -> Iterator[Problem]:
    drawn = [name for name, tile in definition.tiles.items() if tile.paths]
    for name, tile in definition.tiles.items():
        if not tile.paths and (meant := nearest(name, drawn)):
            message = f"tile {quoted(name)} is not in the deck, and has no paths of its own"
            yield Problem(message, definition.place("tiles", name), f'did you mean "{meant}"?')
        elif tile.count and tile.start:
            yield from _start_tile(definition, name, tile)
        elif tile.count:
            yield from _TileCheck(definition, name, tile).problems()
    starts = [name for name, tile in definition.deck.items() if tile.start]
    yield from _exactly_one(definition, starts, "starting tile", "start", "true")
    # A misspelt stone is reported at its tile, and counts here as the one that was meant.
    stones = {
        name: tile.stone if tile.stone in definition.stones else nearest(tile.stone, definition.stones)
        for name, tile in definition.deck.items()
        if tile.stone
    }
    for stone in definition.stones_in_play:
        holders = [name for name in stones if stones[name] == stone]
        yield from _exactly_one(definition, holders, f"{stone.removesuffix('-stone')} stone tile", "stone", stone)


def _exactly_one(definition: LinwoodDefinition, names: list[str], what: str, key: str, value: str) -> Iterator[Problem]:
    copies = sum(definition.tiles[name].count for name in names)
    if not copies:
        hint = f"give one tile `{key}: {value}` and a count of 1"
        dropped = [name for name, tile in definition.tiles.items() if getattr(tile, key) in (True, value)]
        fixes = [setting(f"Bring back the tile {quoted(name)}", "tiles", name, "count", to=1) for name in dropped]
        if key == "stone":
            stone = definition.stones[value].name
            fixes.append(Fix(f"Put the {stone} on a tile", leads_to=("tiles",), tool=f"stone:{value}"))
            fixes.append(setting(f"Play without the {stone}", "stones", value, "count", to=0))
            hint += f", or drop the stone with `stones: {{{value}: {{count: 0}}}}`"
        is_new_stone = key == "stone" and value not in STANDARD_POWERS
        place = definition.place("stones", value) if is_new_stone else definition.place("tiles")
        yield Problem(f"the deck has no {what}", place, hint, fixes=tuple(fixes))
    elif copies > 1:
        place = definition.place("tiles", names[-1], key if len(names) > 1 else "count")
        message = f"the deck has {copies} {what}s ({', '.join(map(quoted, names))}), but must have one"
        fixes = [setting(f"Keep one {quoted(names[0])}", "tiles", names[0], "count", to=1)]
        if names[1:]:
            nothing = None if key == "stone" else False
            fixes = [setting(f"Make {quoted(name)} a plain tile", "tiles", name, key, to=nothing) for name in names]
        yield Problem(message, place, f"keep `{key}: {value}` on one tile, with a count of 1", fixes=tuple(fixes))


def _start_tile(definition: LinwoodDefinition, name: str, tile: Tile) -> Iterator[Problem]:
    if missing := [space for space in SPACES if space not in tile.spaces]:
        message = f"the starting tile {quoted(name)} needs all seven spaces, but lacks {', '.join(missing)}"
        yield Problem(message, definition.place("tiles", name, "paths"), "add paths that name them")
    for key, thing in {"water": "water", "terrain": "a terrain", "stone": "a stone", "tunnel": "a tunnel"}.items():
        if getattr(tile, key):
            message = f"the starting tile {quoted(name)} cannot have {thing}"
            cleared = [(key, space) for space in tile.terrain] if key == "terrain" else [(key,)]
            fix = Fix(
                "Take it off", tuple((("tiles", name, *path), [] if key == "water" else None) for path in cleared)
            )
            yield Problem(message, definition.place("tiles", name, key), f"remove `{key}` from it", fixes=(fix,))


class _TileCheck:
    def __init__(self, definition: LinwoodDefinition, name: str, tile: Tile) -> None:
        self.definition, self.name, self.tile = definition, name, tile

    def problems(self) -> Iterator[Problem]:
        yield from self._edges()
        yield from self._terrains()
        tile = self.tile
        if tile.stone:
            yield from self._stone(tile.stone)
            yield from self._spot("stone", "c")
        if tile.tunnel:
            yield from self._spot("tunnel", tile.tunnel)
        if tile.stone and tile.tunnel == "c":
            yield self._error('has both a stone and a tunnel on "c"', "move the tunnel to an edge space", "tunnel")

    def _error(self, message: str, hint: str, *path: str | int, fixes: tuple[Fix, ...] = ()) -> Problem:
        place = self.definition.place("tiles", self.name, *path)
        return Problem(f"tile {quoted(self.name)} {message}", place, hint, fixes=fixes)

    def _taking_off(self, thing: str, *path: str, to: object = None) -> tuple[Fix, ...]:
        return (setting(f"Take {thing} off this tile", "tiles", self.name, *path, to=to),)

    def _key_of(self, space: SpaceName) -> str:
        """The key under which a space's terrain was written."""
        return "terrain" if space in self.tile.terrain else "water"

    def _edges(self) -> Iterator[Problem]:
        edges = [space for space in self.tile.spaces if space in EDGES]
        if not edges:
            yield self._error("has no edge space, so no pawn could enter it", 'add a path such as "n-c-s"', "paths")
            return
        names = dict.fromkeys(self.tile.terrain_at.get(edge, "") for edge in edges)
        terrains = [self.definition.terrains.get(name) for name in names]
        if all(terrain and terrain.closed for terrain in terrains):
            keys = [
                stone
                for stone in self.definition.stones_in_play
                if names.keys() & self.definition.terrains_eased_by(stone)
            ]
            why = f"needs the {' or '.join(keys)} stone" if keys else "no stone opens"
            message = f"{'cannot always' if keys else 'can never'} be laid: every edge space is {' or '.join(names)}"
            found = self._error(f"{message}, which {why}", "leave one edge space open", self._key_of(edges[0]))
            yield warning(found.message, found.place, found.hint)

    def _terrains(self) -> Iterator[Problem]:
        tile, known = self.tile, self.definition.terrains
        written: list[tuple[SpaceName, str, str, str | int]] = [
            *((space, WATER, "water", index) for index, space in enumerate(tile.water)),
            *((space, terrain, "terrain", space) for space, terrain in tile.terrain.items()),
        ]
        for space, terrain, key, item in written:
            dry = self._taking_off(f"that {WATER}", "water", to=[each for each in tile.water if each != space])
            bare = dry if key == "water" else self._taking_off(quoted(terrain), key, space)
            if terrain not in known:
                hint = f"{suggest(terrain, known)}; or define it under `terrains`"
                yield self._error(f"has the unknown terrain {quoted(terrain)}", hint, key, item, fixes=bare)
            elif space not in tile.spaces:
                hint = f'{_path_to(space)}, or take "{space}" out of {key}'
                yield self._error(
                    f'has {terrain} on "{space}", but no path reaches that space', hint, key, item, fixes=bare
                )
            elif terrain != WATER and space in tile.water:
                message = f'has both water and {terrain} on "{space}", but a space has at most one terrain'
                yield self._error(
                    message, f'take "{space}" out of water, as with `water: []`', key, item, fixes=dry + bare
                )

    def _stone(self, stone: str) -> Iterator[Problem]:
        if stone not in self.definition.stones:
            hint = f"{suggest(stone, self.definition.stones)}; or define it under `stones`"
            fixes = self._taking_off(quoted(stone), "stone")
            yield self._error(f"has {quoted(stone)}, which is not a known stone", hint, "stone", fixes=fixes)
        elif stone not in self.definition.stones_in_play:
            message = f"the {stone} stone has a count of 0, but its tile {quoted(self.name)} is still in the deck"
            hint = f"drop both, with `tiles: {{{self.name}: {{count: 0}}}}`, or give the stone a card for each player"
            fixes = (
                setting("Drop its tile too", "tiles", self.name, "count", to=0),
                setting("Bring the stone back", "stones", stone, "count", to=None),
            )
            yield Problem(message, self.definition.place("stones", stone, "count"), hint, fixes=fixes)

    def _spot(self, thing: str, space: SpaceName) -> Iterator[Problem]:
        """Every space but the centre is an edge, so the centre is reached if it is joined to anything."""
        tile = self.tile
        if terrain := tile.terrain_at.get(space):
            hint = f'take "{space}" out of {self._key_of(space)}'
            yield self._error(f'has its {thing} on "{space}", which is {terrain}', hint, thing)
        elif space not in tile.spaces or (space == "c" and not any("c" in link for link in tile.links)):
            yield self._error(f'has its {thing} on "{space}", but no path reaches that space', _path_to(space), thing)


def _path_to(space: str) -> str:
    return 'add a path such as "n-c"' if space == "c" else f'add a path such as "c-{space}"'
