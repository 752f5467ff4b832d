"""Tiles that match: the kinds of their edges, and the paths between their ports. Nothing here draws."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from generator.definitions.values import Colour, Model, Words, choice
from generator.files.tree import fold, place_of
from generator.problems import InputError, Place, Problem, fault
from generator.problems.wording import counted, quoted, suggest

# The fields of a row that make it a tile.
TILE_FIELDS = ("edges", "paths", "start")
# The port that is written `c`. The others count from 1.
CENTRE = 0
SHAPE_NAMES = {3: "triangle", 4: "square", 6: "hex"}
Scenery = Literal["plain", "meadow", "town", "forest", "water", "road", "rail"]
_YES, _NO = ("true", "yes", "y", "x", "1", "start", "✓", "✔"), ("", "false", "no", "n", "0", "-")
_DATE = re.compile(r"\d{1,4}([/.-])\d\d?\1\d{4}|\d{4}-\d\d-\d\d.*|\d+[- ][a-z]{3,}.*|[a-z]{3,}[- ]\d+|\d+/\d+(/\d+)?")


class EdgeKind(Model):
    """What an edge of a tile may be."""

    colour: Colour | None = Field(None, description="It lies along the edge. If left out, one that suits the kind.")
    icon: Words | None = Field(None, description="An icon that stands on each of its areas.")
    path: bool = Field(False, description="true makes it a line from each port of the edge, and not an area.")
    meets: Words | None = Field(None, description="The kind that it must lie against, both ways. Itself if left out.")
    scenery: Annotated[Scenery, choice("scenery", get_args(Scenery))] | None = Field(
        None,
        description="How it is drawn: plain, meadow, town, forest or water; for a path plain, road, rail or water. "
        "If left out, it follows from a name such as `city` or `river`, and is otherwise plain.",
    )


class Tile(NamedTuple):
    """A kind for each edge, clockwise, or "" for each; and the pairs of ports that are joined, in order.

    `ports` is how many each edge has.
    """

    edges: tuple[str, ...]
    paths: tuple[tuple[int, int], ...] = ()
    ports: int = 1

    def turned(self, steps: int) -> "Tile":
        """Turned clockwise by so many edges."""
        sides = len(self.edges)
        steps %= sides
        shift, count = steps * self.ports, sides * self.ports
        moved = [CENTRE, *range(shift + 1, count + 1), *range(1, shift + 1)]
        paths = in_order([(moved[a], moved[b]) for a, b in self.paths])
        return Tile(self.edges[sides - steps :] + self.edges[: sides - steps], paths, self.ports)

    def turnings(self) -> list["Tile"]:
        """One for each number of steps, even if some are alike."""
        return [self.turned(steps) for steps in range(len(self.edges))]

    def edge_of(self, port: int) -> int:
        """The index of the edge that a port is on."""
        return (port - 1) // self.ports

    def cells(self) -> dict[str, str]:
        """Its `edges` and `paths` as a row has them, without one that would be empty."""
        paths = " ".join(f"{b}-c" if a == CENTRE else f"{a}-{b}" for a, b in self.paths)
        edges = (", " if any(" " in kind for kind in self.edges) else " ").join(filter(None, self.edges))
        return {field: text for field, text in (("edges", edges), ("paths", paths)) if text}


def in_order(paths: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted({(a, b) if a < b else (b, a) for a, b in paths}))


@dataclass(frozen=True)
class TileFormat:
    """What the tiles of one deck share: their number of sides, the ports on each, and the game's kinds of edge."""

    sides: int
    ports: int
    kinds: Mapping[str, EdgeKind]

    @cached_property
    def _by_folded_name(self) -> dict[str, str]:
        return {fold(name): str(name) for name in self.kinds}

    @cached_property
    def partners(self) -> dict[str, frozenset[str]]:
        """The kinds that each may lie against. An edge with no kind meets another such."""
        pairs = [
            (str(name), self._by_folded_name.get(fold(kind.meets), ""))
            for name, kind in self.kinds.items()
            if kind.meets
        ]
        pairs += [(b, a) for a, b in pairs]
        names = ("", *self._by_folded_name.values())
        return {name: frozenset([b for a, b in pairs if a == name and b and a] or [name]) for name in names}

    def kind_named(self, word: str, place: Place) -> str:
        """The kind's name as the definition spells it."""
        if (name := self._by_folded_name.get(fold(word))) is None:
            hint = suggest(word, self.kinds) or f"add it to the definition, as in `edges: {{{word}: {{colour: teal}}}}`"
            raise fault(f"{quoted(word)} is not a known kind of edge", place, hint)
        return name

    def read(self, row: Mapping[str, object], place: Place) -> Tile:
        """A row's tile. The faults of both its cells are raised together."""
        problems: list[Problem] = []
        edges, paths = ("",) * self.sides, in_order([])
        try:
            edges = self.read_edges(row.get("edges") or "", place)
        except InputError as error:
            problems += error.problems
        try:
            paths = self.read_paths(row.get("paths") or "", place)
        except InputError as error:
            problems += error.problems
        if problems:
            raise InputError(*problems)
        return Tile(edges, paths, self.ports)

    def read_edges(self, cell: object, otherwise: Place) -> tuple[str, ...]:
        place, typed = place_of(cell, otherwise), as_one_cell(cell)
        if len(words := typed.split()) == self.sides and all(word in self.kinds for word in words):
            return tuple(words)
        # Spaces and hyphens separate too, unless they are part of a kind's name.
        words = [word.strip() for word in re.split(r"[,;|/\n]", typed) if word.strip()]
        for separator in (r"\s+", "[-–]"):
            known = self._by_folded_name
            words = [part for word in words for part in ([word] if fold(word) in known else re.split(separator, word))]
        edges = tuple([self.kind_named(word, place) for word in words if word])
        if edges and len(edges) != self.sides:
            message = f"{counted(len(edges), 'edge')} given, but a {SHAPE_NAMES[self.sides]} has {self.sides}"
            example = " ".join((edges * self.sides)[: self.sides])
            raise fault(message, place, f"give a kind for each, clockwise from the top, as in `{example}`")
        return edges or ("",) * self.sides

    def read_paths(self, cell: object, otherwise: Place) -> tuple[tuple[int, int], ...]:
        place, typed = place_of(cell, otherwise), as_one_cell(cell).strip().lower()
        if _DATE.fullmatch(typed) and "centre" not in typed and "center" not in typed:
            hint = "a spreadsheet takes 2-4 for a date: format the column as text, and type it again"
            raise fault(f"the paths {quoted(typed)} look like a date", place, hint)
        pairs: list[tuple[int, int]] = []
        for chain in re.findall(r"[^\s,;|]+", re.sub(r"\s*[-‐‑–—−]\s*", "-", typed)):
            ports = [self._port(word, chain, place) for word in chain.split("-")]
            if len(ports) < 2 or any(a == b for a, b in pairwise(ports)):
                hint = "join two ports, as in 1-3; or end it at the centre, as in 1-c"
                raise fault(f"the path {quoted(chain)} leads nowhere", place, hint)
            pairs += pairwise(ports)
        return in_order(pairs)

    def _port(self, word: str, chain: str, place: Place) -> int:
        count = self.sides * self.ports
        if word in ("c", "centre", "center"):
            return CENTRE
        hint = f"use 1 to {count}, clockwise from the top, or c for the centre"
        if not re.fullmatch("[0-9]{1,6}", word):
            raise fault(f"{quoted(chain)} is not a path", place, f"write paths as `1-3 2-c`: {hint}")
        if not 1 <= int(word) <= count:
            shape = f"a {SHAPE_NAMES[self.sides]} with {counted(self.ports, 'port')} on each edge"
            more = f"; or give the deck `ports: {-(-int(word) // self.sides)}`" if int(word) else ""
            raise fault(f"{shape} has no port {word}", place, hint + more)
        return int(word)


def as_one_cell(value: object) -> str:
    """YAML may list what a sheet has in one cell."""
    if isinstance(value, list):
        return ", ".join("-".join(map(str, item)) if isinstance(item, list) else str(item) for item in value)
    return value if isinstance(value, str) else str(value)


def is_start(row: Mapping[str, object], place: Place) -> bool:
    """Whether one copy of the row's tile is laid first."""
    cell = row.get("start") or ""
    if (typed := str(cell).strip().lower()) not in (*_YES, *_NO):
        hint = "write true for the tile that is laid first, and leave the others empty"
        raise fault(f"start must be true or false, not {quoted(cell)}", place_of(cell, place), hint)
    return typed in _YES


def kind_problems(kinds: Mapping[str, EdgeKind]) -> list[Problem]:
    """Each `meets` that names no kind."""
    known = set(map(fold, kinds))
    return [
        Problem(f"{quoted(name)} meets {quoted(kind.meets)}, which is not a known kind of edge", place, hint)
        for name, kind in kinds.items()
        if kind.meets and fold(kind.meets) not in known
        for place, hint in [(kind.meets.place, suggest(kind.meets, kinds) or "add it under `edges`")]
    ]
