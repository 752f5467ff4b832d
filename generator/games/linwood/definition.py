"""The sections of a Linwood definition."""

from itertools import pairwise
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field

from generator.definitions.base import CardStyle, Definition
from generator.definitions.tree import Text, lookup
from generator.definitions.values import BadValue, Count, Model, Several, Words, choice, length, parse_choice, whole
from generator.games.sections import Die, Emblem, PlayerColour

SpaceName = Literal["n", "ne", "se", "s", "sw", "nw", "c"]
StoneName = Literal["forest", "river", "wind", "fire"]
SPACES: tuple[SpaceName, ...] = get_args(SpaceName)
EDGES = SPACES[:6]
STONES: tuple[StoneName, ...] = get_args(StoneName)

Space = Annotated[SpaceName, choice("space", SPACES)]
Stone = Annotated[StoneName, choice("stone", STONES)]


def _parse_chain(value: object) -> list[str]:
    if isinstance(value, list | dict):
        raise BadValue("a path is one chain of spaces", "join them with dashes, as in n-c-s")
    names = str(value).replace("–", "-").split("-")
    chain: list[str] = []
    for index, name in enumerate(names):
        try:
            chain.append(parse_choice(name, SPACES, "space"))
        except BadValue as error:
            error.repair = "-".join([*chain, *([str(error.repair)] if error.repair else []), *names[index + 1 :]])
            raise
    if any(a == b for a, b in pairwise(chain)):
        raise BadValue(f'the path "{value}" joins a space to itself', "name each space once in a row, as in n-c-s")
    return chain


Chain = Annotated[tuple[SpaceName, ...], BeforeValidator(_parse_chain, json_schema_input_type=str)]


class Tile(Model):
    """A tile design. Its spaces are `c` in the centre and `n`, `ne`, `se`, `s`, `sw`, `nw` at the edges."""

    paths: Several[Chain] = Field((), description="Chains of joined spaces, such as n-c-s. They make the spaces exist.")
    count: Count = Field(1, description="Copies of the tile; 0 drops it.")
    water: Several[Space] = Field((), description="The spaces that are water.")
    stone: Stone | None = Field(None, description="The stone that lies on the centre.")
    tunnel: Space | None = Field(None, description="The one space that is a tunnel.")
    start: bool = Field(False, description="true on the starting tile, which has all seven spaces and nothing on them.")
    image: Words | None = Field(None, description="Your own PNG, JPEG or SVG, in place of the trees.")

    @property
    def spaces(self) -> tuple[SpaceName, ...]:
        return tuple(space for space in SPACES if any(space in chain for chain in self.paths))

    @property
    def links(self) -> tuple[tuple[SpaceName, SpaceName], ...]:
        """Each pair of joined spaces, once."""
        pairs = {frozenset(pair): pair for chain in self.paths for pair in pairwise(chain)}
        return tuple(pairs.values())


class StoneCard(Emblem):
    """An element stone and its cards."""

    ability: Words = Field(description="What its holder may do.")
    count: Count | None = Field(None, description="Cards for a full table; one for each player if left out.")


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


class LinwoodDefinition(Definition):
    """A hex-tile race for four element stones."""

    fewest_players: ClassVar[int] = 2
    settings: ClassVar[tuple[str, ...]] = ("stone_cards", "reminder_cards", "bandit")
    tabular: ClassVar[dict[str, type[Model]]] = {"tiles": Tile}

    players: Annotated[int, whole(2, 6)] = Field(6, description="The most players that the components serve.")
    tiles: dict[str, Tile] = Field({}, description="The tile designs by id, or the path of a spreadsheet of them.")
    tile_size: Annotated[float, length(30, 400)] = Field(60.0, description="A tile's width across the flats.")
    stones: dict[Stone, StoneCard] = Field({}, description="The four element stones: forest, river, wind and fire.")
    stone_cards: CardStyle = Field(CardStyle.model_construct(), description="The look of the stone cards.")
    reminder_cards: ReminderCards = Field(ReminderCards.model_construct(), description="The reminder cards.")
    pawns: dict[str, PlayerColour] = Field({}, description="The players' pawns, in seat order.")
    bandit: Emblem = Field(description="The Forest Bandit's pawn.")
    pawn_size: Annotated[float, length(10, 60)] = Field(16.0, description="The width of a standee.")
    dice: dict[str, Die] = Field({}, description="The six-sided dice by id.")
    rules: HouseRules = Field(HouseRules.model_construct(), description="House rules.")

    @property
    def deck(self) -> dict[str, Tile]:
        """The designs of which there is at least one copy."""
        return {name: tile for name, tile in self.tiles.items() if tile.count}

    @property
    def seats(self) -> dict[str, PlayerColour]:
        """The players' pawns: seat 1's first, which starts on `n`."""
        return {name: pawn for name, pawn in self.pawns.items() if pawn.count}

    def cards_of(self, stone: StoneName, players: int) -> int:
        """Each empty seat takes one card off a full table's."""
        stated = self.stones[stone].count if stone in self.stones else 0
        return players if stated is None else max(stated - (self.players - players), 0)

    def reminders(self) -> list[str]:
        """The reminder cards' wording for the house rules in force."""
        notes = ((lookup(self.reminder_cards.notes, rule) or {}, value) for rule, value in self.rules)
        return [note for wordings, value in notes if (note := lookup(wordings, str(value)))]
