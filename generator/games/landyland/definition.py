"""The sections of a Landyland definition."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from generator.definitions.base import CardStyle, Definition
from generator.definitions.values import Count, Model, Several, Words, choice, length, whole
from generator.files.bundled import DATA
from generator.files.tree import Text, is_from, locate
from generator.games.dice import PrintedDie
from generator.games.landyland.house_rules import STANDARD_DIE, HouseRules
from generator.games.sections import Die, Emblem, PlayerColour

STANDARD = DATA / "landyland.yaml"
ColourName = Literal["white", "blue", "black", "red", "green"]
LandName = Literal["plains", "island", "swamp", "mountain", "forest"]
COLOURS: tuple[ColourName, ...] = get_args(ColourName)
LANDS: tuple[LandName, ...] = get_args(LandName)
LAND_OF = dict(zip(COLOURS, LANDS, strict=True))
_WIDEST_STONE = 0.85  # Of a space's width.

SpaceColour = Annotated[ColourName, choice("colour", COLOURS)]


class Land(Emblem):
    """A land card, and the look of its spaces on the board."""

    text: Words = Field(Text(), description="A line of the card's own.")
    image: Words | None = Field(None, description="Your own PNG, JPEG or SVG, in place of the landscape.")


class BoardSection(Model):
    """The board's size and wording."""

    size: Annotated[float, length(100)] = Field(380.0, description="Its side. It grows if the paths need more room.")
    space: Annotated[float, length(18, 100)] = Field(26.0, description="The width of a space.")
    start: Words = Field(Text("Start"), description="The word on each Start.")
    finish: Words = Field(Text("Finish"), description="The word in the centre.")
    duel_values: Words = Field(Text("Duel values"), description="The heading of the table beside each Start.")
    image: Words | None = Field(None, description="Your own PNG, JPEG or SVG, in place of the countryside.")


class Bank(Model):
    """The mat with a place for each pile."""

    count: Count = Field(1, description="Copies.")
    name: Words = Field(Text("The Bank"), description="Its heading.")
    text: Words = Field(Text(), description="The summary of a turn.")
    zapping: Words = Field(Text(), description="Added to the summary when the house rules allow zapping.")


class LandylandDefinition(Definition):
    """A dice race with a bank of land cards."""

    fewest_players: ClassVar[int] = 3
    settings: ClassVar[tuple[str, ...]] = ("board", "land_cards", "bank")

    players: Annotated[int, whole(3, 6)] = Field(6, description="The most players that the components serve.")
    paths: dict[SpaceColour, Several[SpaceColour]] = Field(
        {},
        description="The five paths, each as its spaces' colours from the Start to the last before the Finish. "
        "An empty list drops a path.",
    )
    board: BoardSection = Field(BoardSection.model_construct(), description="The board's size and wording.")
    lands: dict[Annotated[LandName, choice("land", LANDS)], Land] = Field(
        {}, description="The five lands: plains, island, swamp, mountain and forest."
    )
    land_cards: CardStyle = Field(CardStyle.model_construct(), description="The look of the land cards.")
    bank: Bank = Field(Bank.model_construct(), description="The bank mat.")
    stones: dict[str, PlayerColour] = Field({}, description="The players' stones, in seat order.")
    stone_size: Annotated[float, length(10, 60)] = Field(
        19.0, description="The width of a stone. Left out, it shrinks to fit on a small space."
    )
    dice: dict[str, Die] = Field({}, description="The dice to print, by id. The house rule `die` gives their faces.")
    rules: HouseRules = Field(HouseRules.model_construct(), description="House rules.")

    @property
    def seats(self) -> dict[str, PlayerColour]:
        """The players' colours, seat 1's first."""
        return {name: stone for name, stone in self.stones.items() if stone.count}

    @property
    def paths_in_play(self) -> dict[ColourName, tuple[ColourName, ...]]:
        """Without those that an empty list drops (Y18), in the order of the colours."""
        return {colour: path for colour in COLOURS if (path := self.paths.get(colour))}

    @property
    def stone_width(self) -> float:
        """Unless the user has given a size, a stone is small enough to lie on a space."""
        is_standard = is_from(str(STANDARD), self._tree, ("stone_size",))
        return min(self.stone_size, round(self.board.space * _WIDEST_STONE, 1)) if is_standard else self.stone_size

    @property
    def player_marks(self) -> list[tuple[str, str]]:
        return [(each.colour, each.icon) for each in self.seats.values()]

    @property
    def length_factors(self) -> object:
        lengths = [len(path) for path in self.paths_in_play.values()]
        return dict(self.rules), len(lengths), round(sum(lengths) / 15)

    def has_standard_colour(self, colour: ColourName) -> bool:
        """Whether the spaces that the file calls `colour` are printed in it."""
        return is_from(str(STANDARD), self._tree, ("lands", LAND_OF[colour], "colour"))

    @property
    def printed_dice(self) -> dict[str, PrintedDie]:
        """The dice with their faces (Y17). Unless the user has given a count, there are as many as the rules roll."""
        rules, printed = self.rules, {}
        has_other_faces = sorted(rules.die) != list(STANDARD_DIE)
        for name, die in self.dice.items():
            is_standard_count = is_from(str(STANDARD), self._tree, ("dice", name, "count"))
            copies = rules.dice if is_standard_count else die.count
            # The standard id, d4, would misname a die that the house rules have changed.
            is_standard_id = Path(locate(self._tree, ("dice", name)).file) == STANDARD
            is_misnamed = has_other_faces and is_standard_id and "die" not in self.dice
            printed["die" if is_misnamed else name] = PrintedDie(copies, die.colour, die.size, rules.die)
        return printed
