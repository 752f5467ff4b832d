"""A tile design (L2), and the kinds of space that it may have (L21, L24)."""

from itertools import pairwise
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from generator.definitions.values import (
    Count,
    Model,
    Several,
    Words,
    choice,
    parse_choice,
    parse_pairs,
    parse_whole,
)
from generator.files.tree import Text, fold, map_at, place_of
from generator.games.dice import HIGHEST_FACE
from generator.games.sections import Emblem
from generator.problems import InputError, refusal

SpaceName = Literal["n", "ne", "se", "s", "sw", "nw", "c"]
SPACES: tuple[SpaceName, ...] = get_args(SpaceName)
EDGES = SPACES[:6]
WATER = "water"  # The terrain that every definition has.
HIGHEST_ROLL = 2 * HIGHEST_FACE
EffectName = Literal["roll-again", "lose-turn", "lose-stone", "go-home", "portal"]  # `effects.py` has their classes.

Space = Annotated[SpaceName, choice("space", SPACES)]


def _parse_chain(value: object) -> list[str]:
    if isinstance(value, list | dict):
        raise refusal("a path is one chain of spaces", "join them with dashes, as in n-c-s")
    names = str(value).replace("–", "-").split("-")
    chain: list[str] = []
    for index, name in enumerate(names):
        try:
            chain.append(parse_choice(name, SPACES, "space"))
        except InputError as error:
            repaired = [*chain, *([str(error.repair)] if error.repair else []), *names[index + 1 :]]
            raise refusal(error.message, error.hint, "-".join(repaired)) from None
    if any(a == b for a, b in pairwise(chain)):
        raise refusal(f'the path "{value}" joins a space to itself', "name each space once in a row, as in n-c-s")
    return chain


def _parse_terrain_by_space(value: object) -> object:
    """A mapping, in which a space with no value has no terrain; or one cell's text, as `c: bog; n, s: cliff`."""
    hint = "name each space and its terrain, as in {c: bramble, n: bog}"
    if isinstance(value, dict):
        pairs = [(space, terrain) for space, terrain in value.items() if terrain is not None]
    elif isinstance(value, str):
        pairs = list(parse_pairs(value))
    else:
        raise refusal("must say which space has which terrain", hint)
    spaces = [fold(space) for space, _ in pairs]
    if twice := next((space for space in spaces if spaces.count(space) > 1), None):
        raise refusal(f'gives "{twice}" two terrains, but a space has at most one', "keep one of them")
    return map_at(place_of(value), pairs)


def _parse_cost(value: object) -> int | Literal["all"]:
    if fold(str(value)) == "all":
        return "all"
    try:
        return parse_whole(value, 1, HIGHEST_ROLL)
    except InputError as error:
        raise refusal(error.message, f"{error.hint}, or `all`") from None


Chain = Annotated[tuple[SpaceName, ...], BeforeValidator(_parse_chain, json_schema_input_type=str)]
TerrainBySpace = Annotated[
    dict[Space, Words], BeforeValidator(_parse_terrain_by_space, json_schema_input_type=dict[Space, Words] | str)
]
Cost = Annotated[
    int | Literal["all"],
    PlainValidator(_parse_cost),
    WithJsonSchema({"type": ["integer", "string"], "minimum": 1, "maximum": HIGHEST_ROLL, "pattern": "^all$"}),
]
EffectOrNone = Annotated[
    Annotated[EffectName, choice("effect", get_args(EffectName))] | None,
    BeforeValidator(lambda written: None if fold(str(written)) == "none" else written),
    WithJsonSchema({"type": "string", "enum": ["none", *get_args(EffectName)]}),
]


class Terrain(Emblem):
    """A kind of space. With none of `closed`, `cost`, `safe` and `effect` it is scenery."""

    image: Words | None = Field(None, description="Your own picture for its spaces, in place of the drawn one.")
    closed: bool = Field(False, description="true: no pawn may enter it, and the Bandit never does.")
    cost: Cost = Field(1, description="The pips that entering takes, or `all`. A pawn with fewer spends what it has.")
    safe: bool = Field(False, description="true: the Bandit never enters it.")
    effect: EffectOrNone = Field(
        "none", validate_default=True, description="What happens to a pawn whose walk ends there, or none."
    )
    unless: Words | None = Field(
        None, description="The stone for whose holder `closed`, `cost` and `effect` do not apply."
    )
    text: Words = Field(Text(), description="A rule of your own for it, which the booklet prints and the bots ignore.")


class Tile(Model):
    """A tile design. Its spaces are `c` in the centre and `n`, `ne`, `se`, `s`, `sw`, `nw` at the edges."""

    cleared_by_empty_cell: ClassVar[tuple[str, ...]] = ("water", "terrain", "tunnel", "image")

    paths: Several[Chain] = Field((), description="Chains of joined spaces, such as n-c-s. They make the spaces exist.")
    count: Count = Field(1, description="Copies of the tile; 0 drops it.")
    water: Several[Space] = Field((), description="The spaces that are water: short for the terrain `water`.")
    terrain: TerrainBySpace = Field({}, description="The terrain of each space that has one, as in {c: bramble}.")
    stone: Words | None = Field(None, description="The stone that lies on the centre.")
    tunnel: Space | None = Field(None, description="The one space that is a tunnel.")
    start: bool = Field(False, description="true on the starting tile, which has all seven spaces and nothing on them.")
    image: Words | None = Field(None, description="Your own PNG, JPEG or SVG, in place of the trees.")
    title: Words | None = Field(None, description="What the booklet calls it; its id, with a capital, if left out.")

    def __hash__(self) -> int:
        return hash((self.paths, self.stone, self.tunnel, frozenset(self.terrain_at.items())))

    def fields(self) -> dict[str, object]:
        """What it can be tallied by: its keys, with water among its terrains, and its number of edge spaces."""
        terrains = self.terrain_at
        return {
            "terrain": list(terrains.values()),
            "stone": self.stone,
            "exits": sum(space in EDGES for space in self.spaces),
            "water": [space for space, terrain in terrains.items() if terrain == WATER],
            "tunnel": self.tunnel,
            "start": self.start,
            "paths": ["-".join(chain) for chain in self.paths],
            "image": self.image,
        }

    @property
    def spaces(self) -> tuple[SpaceName, ...]:
        return tuple(space for space in SPACES if any(space in chain for chain in self.paths))

    @property
    def links(self) -> tuple[tuple[SpaceName, SpaceName], ...]:
        """Each pair of joined spaces, once."""
        pairs = {frozenset(pair): pair for chain in self.paths for pair in pairwise(chain)}
        return tuple(pairs.values())

    @property
    def terrain_at(self) -> dict[SpaceName, str]:
        """The terrain's id for each space that has one, whether it was written under `water` or `terrain`."""
        return {**dict.fromkeys(self.water, WATER), **self.terrain}
