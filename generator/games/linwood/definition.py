"""The sections of a Linwood definition."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from generator.definitions.base import CardStyle, Definition
from generator.definitions.values import Count, Model, Several, Words, choice, length, whole
from generator.files import limits
from generator.files.bundled import DATA
from generator.files.tree import Text, find_key, fold, is_from, place_of
from generator.games.dice import Faces, PrintedDie, numbered
from generator.games.linwood.tiles import EDGES as EDGES
from generator.games.linwood.tiles import SPACES as SPACES
from generator.games.linwood.tiles import SpaceName as SpaceName
from generator.games.linwood.tiles import Terrain
from generator.games.linwood.tiles import Tile as Tile
from generator.games.sections import Die, Emblem, PlayerColour

STANDARD = DATA / "linwood.yaml"
_WIDEST_PAWN = 16 / 60  # Of a tile's width: its base then just fits on a space.
Power = Literal["bandit", "two-dice", "tunnels"]
POWERS: tuple[Power, ...] = get_args(Power)
STANDARD_POWERS: dict[str, tuple[Power, ...]] = {
    "forest": ("bandit",),
    "river": (),
    "wind": ("two-dice",),
    "fire": ("tunnels",),
}
DieKind = Literal["white", "black"]
Powers = Annotated[
    Several[Annotated[Power, choice("power", POWERS)]],
    BeforeValidator(lambda written: [] if fold(str(written)) == "none" else written),
]


class StoneCard(Emblem):
    """An element stone and its cards."""

    powers: Powers = Field(
        (),
        description="Any of bandit, two-dice and tunnels, or none. Left out: the standard stone's of this id.",
    )
    ability: Words = Field(
        Text(""), description="Your own words for what its holder may do. Left out, they are made from the rules."
    )
    count: Count | None = Field(
        None, description="Cards for a full table; one for each player if left out. 0, here and on its tile, drops it."
    )


def with_standard_powers(name: str, stone: StoneCard) -> StoneCard:
    """Powers that are left out are those of the standard stone of that id (L22)."""
    powers = stone.powers if "powers" in stone.model_fields_set else STANDARD_POWERS.get(fold(name), ())
    return stone.model_copy(update={"powers": tuple(dict.fromkeys(powers))})


class ReminderCards(CardStyle):
    """The cards that sum up the abilities and the house rules."""

    template: Words = Field(Text("reminder"), description="A bundled card template's name, or the path of your own.")
    count: Count = Field(2, description="Copies.")
    title: Words = Field(Text("Abilities"), description="The heading.")
    notes: dict[str, dict[str, Words]] = Field({}, description="For each house rule, the wording for each value.")


class HouseRules(Model):
    """Linwood's house rules."""

    stone_landing: Annotated[Literal["exact", "early"], choice("stone_landing", ("exact", "early"))] = Field(
        "exact", description="early: a pawn may stop on a stone that it lacks, with pips left."
    )
    home: Annotated[Literal["tile", "centre"], choice("home", ("tile", "centre"))] = Field(
        "tile", description="centre: the winner must enter the starting tile's centre."
    )
    bandit_robs_mover: bool = Field(True, description="false: the Bandit spares the pawn of the player who moves it.")
    stones_to_win: Annotated[int, whole(1, limits.LINWOOD_STONES)] | None = Field(
        None, description="How many stones the winner brings home; all of them if left out."
    )
    white_die: Faces = Field(
        numbered(6), description="The faces of the dice that pawns walk by: a list, or such as d8."
    )
    black_die: Faces = Field(numbered(6), description="The faces of the Bandit's die: a list, or such as d4.")


class LinwoodDefinition(Definition):
    """A hex-tile race for element stones."""

    fewest_players: ClassVar[int] = 2
    settings: ClassVar[tuple[str, ...]] = ("stone_cards", "reminder_cards", "bandit", "terrains")
    tabular: ClassVar[dict[str, type[Model]]] = {"tiles": Tile}

    players: Annotated[int, whole(2, 6)] = Field(6, description="The most players that the components serve.")
    # Stones, terrains and tiles are read in this order, as each may name the ones before.
    stones: dict[str, StoneCard] = Field({}, description="One to eight element stones, by id.")
    terrains: dict[str, Terrain] = Field({}, description="Kinds of space, by id. Every game has `water`.")
    tiles: dict[str, Tile] = Field({}, description="The tile designs by id, or the path of a spreadsheet of them.")
    tile_size: Annotated[float, length(30, 400)] = Field(60.0, description="A tile's width across the flats.")
    stone_cards: CardStyle = Field(CardStyle.model_construct(), description="The look of the stone cards.")
    reminder_cards: ReminderCards = Field(ReminderCards.model_construct(), description="The reminder cards.")
    pawns: dict[str, PlayerColour] = Field({}, description="The players' pawns, in seat order.")
    bandit: Emblem = Field(description="The Forest Bandit's pawn.")
    pawn_size: Annotated[float, length(8, 60)] = Field(
        16.0, description="A standee's width. Left out, it shrinks with the tiles."
    )
    dice: dict[str, Die] = Field({}, description="The dice to print: `white` and `black`. Their faces are house rules.")
    rules: HouseRules = Field(HouseRules.model_construct(), description="House rules.")

    @field_validator("stones")
    @classmethod
    def _give_standard_powers(cls, stones: dict[str, StoneCard]) -> dict[str, StoneCard]:
        return {
            fold(name) if fold(name) in STANDARD_POWERS else name: with_standard_powers(name, stone)
            for name, stone in stones.items()
        }

    @field_validator("terrains")
    @classmethod
    def _spell_stones_as_defined(cls, terrains: dict[str, Terrain], read: ValidationInfo) -> dict[str, Terrain]:
        stones = read.data.get("stones", {})
        return {
            name: terrain.model_copy(update={"unless": _as_defined(terrain.unless, stones)})
            for name, terrain in terrains.items()
        }

    @field_validator("tiles")
    @classmethod
    def _spell_ids_as_defined(cls, tiles: dict[str, Tile], read: ValidationInfo) -> dict[str, Tile]:
        stones, terrains = read.data.get("stones", {}), read.data.get("terrains", {})
        respelt = {}
        for name, tile in tiles.items():
            terrain = {space: _as_defined(written, terrains) for space, written in tile.terrain.items()}
            respelt[name] = tile.model_copy(update={"stone": _as_defined(tile.stone, stones), "terrain": terrain})
        return respelt

    @property
    def deck(self) -> dict[str, Tile]:
        """The designs of which there is at least one copy."""
        return {name: tile for name, tile in self.tiles.items() if tile.count}

    @property
    def seats(self) -> dict[str, PlayerColour]:
        """The players' pawns: seat 1's first, which starts on `n`."""
        return {name: pawn for name, pawn in self.pawns.items() if pawn.count}

    @property
    def stones_in_play(self) -> dict[str, StoneCard]:
        """The stones that `count: 0` has not dropped."""
        return {name: stone for name, stone in self.stones.items() if stone.count != 0}

    @property
    def terrains_in_play(self) -> dict[str, Terrain]:
        """The terrains that some tile of the deck has."""
        used = {terrain for tile in self.deck.values() for terrain in tile.terrain_at.values()}
        return {name: terrain for name, terrain in self.terrains.items() if name in used}

    @property
    def stones_to_win(self) -> int:
        return self.rules.stones_to_win or len(self.stones_in_play)

    @property
    def widest_pawn(self) -> float:
        return round(self.tile_size * _WIDEST_PAWN, 2)

    @property
    def pawn_width(self) -> float:
        """Unless the user has given a size, a pawn is small enough to stand on a space."""
        is_standard = is_from(str(STANDARD), self._tree, ("pawn_size",))
        return min(self.pawn_size, self.widest_pawn) if is_standard else self.pawn_size

    @property
    def player_marks(self) -> list[tuple[str, str]]:
        return [(each.colour, each.icon) for each in self.seats.values()]

    @property
    def length_factors(self) -> object:
        rules = dict(self.rules) | {"stones_to_win": self.stones_to_win}
        return rules, len(self.stones_in_play), round(sum(tile.count for tile in self.deck.values()) / 10)

    def stones_with(self, power: Power) -> list[str]:
        """The stones in play that give a power."""
        return [name for name, stone in self.stones_in_play.items() if power in stone.powers]

    def terrains_eased_by(self, stone: str) -> dict[str, Terrain]:
        """The terrains in play that are closed or slow for all but the holder of a stone."""
        terrains = self.terrains_in_play.items()
        return {name: kind for name, kind in terrains if kind.unless == stone and (kind.closed or kind.cost != 1)}

    def dice_rolled(self, kind: DieKind) -> int:
        """The most dice of a kind that one turn can roll (L5)."""
        if kind == "white":
            return 2 if self.stones_with("two-dice") else 1
        return 1 if self.stones_with("bandit") else 0

    def kind_of_die(self, name: str) -> DieKind:
        """The Bandit's die is the one whose id says so or else, of several colours, the darkest."""
        printed = {other: die for other, die in self.dice.items() if die.count}
        black = [other for other in self.dice if "black" in fold(other) or "bandit" in fold(other)]
        if not black and len({die.colour for die in printed.values()}) > 1:
            black = [min(printed, key=lambda other: sum(bytes.fromhex(printed[other].colour[1:])))]
        return "black" if name in black else "white"

    @property
    def printed_dice(self) -> dict[str, PrintedDie]:
        """The dice with their faces (L23). Unless the user has given a count, there are as many as the rules roll."""
        printed = {}
        for name, die in self.dice.items():
            kind = self.kind_of_die(name)
            is_standard_count = is_from(str(STANDARD), self._tree, ("dice", name, "count"))
            copies = self.dice_rolled(kind) if is_standard_count else die.count
            faces = self.rules.black_die if kind == "black" else self.rules.white_die
            printed[name] = PrintedDie(copies, die.colour, die.size, faces)
        return printed

    def cards_of(self, stone: str, players: int) -> int:
        """Each empty seat takes one card off a full table's."""
        stated = self.stones[stone].count if stone in self.stones else 0
        return players if stated is None else max(stated - (self.players - players), 0)


def _as_defined(written: Text | None, section: Mapping[str, object]) -> Text | None:
    """An id as its section spells it. One that is not there stays as written, for the checks to report."""
    return Text(find_key(section, written) or written, place_of(written)) if written else None
