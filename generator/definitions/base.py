"""What every game's definition has."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, PlainValidator, PrivateAttr

from generator.definitions.composition import Expected, Rule
from generator.definitions.decks import Deck
from generator.definitions.ranges import Range
from generator.definitions.tiles import EdgeKind, TileFormat
from generator.definitions.values import CARD_SIZES, Colour, Model, Size, Words, length, parse_text, whole
from generator.files.bundled import DATA
from generator.files.tree import Text, locate, lookup
from generator.phrases import Phrases
from generator.problems import Place, fault, refusal


class CardStyle(Model):
    """How a set of cards looks."""

    template: Words = Field(Text("basic"), description="A bundled card template's name, or the path of your own.")
    back: Words = Field(Text("back"), description="The template of the back that all these cards share.")
    size: Size = Field(CARD_SIZES["poker"], description="poker, mini, bridge, tarot, or a size such as 70x70mm.")


class Boxes(Model):
    """The box and tuck boxes that `build --extras` adds."""

    card_thickness: Annotated[float, length(0.05, 3)] | None = Field(
        default=None,
        description="Of one finished card, without its sleeve. If left out 0.32mm, or 0.45mm with `--backs fold`.",
    )
    sleeves: bool = Field(default=False, description="true leaves room for a sleeve on every card.")
    board_thickness: Annotated[float, length(0, 10)] = Field(
        default=1.5,
        description="Of the stiff board that tiles, tokens, mats and boards are glued to; 0 if they are not.",
    )
    picture: Words | None = Field(default=None, description="Your own cover. The game's name is set over it.")
    titled: bool = Field(
        default=True, description="false leaves the name off the cover, for a `picture` that has it already."
    )
    colour: Colour | None = Field(default=None, description="Of the sides, and of the frame round the cover.")
    text: Words | None = Field(
        default=None, description="A few sentences about the game, for the underside of the box."
    )


def _one_or_more(value: object) -> object:
    """A lone name is not cut at its spaces, as a file's name may have some."""
    return [value] if isinstance(value, str) else value


def _one_or_more_rules(value: object) -> object:
    return [value] if isinstance(value, dict) else value


class FontFiles(Model):
    """A family of TTF, OTF, WOFF or WOFF2 fonts. A style that is left out is made from the others."""

    regular: Words | None = Field(
        None,
        description="The regular style's file, or the bundled font if left out. "
        "FILE#NAME picks from a collection or a variable font, as does FILE#wght=650.",
    )
    bold: Words | None = Field(None, description="The bold style.")
    italic: Words | None = Field(None, description="The italic style.")
    bold_italic: Words | None = Field(None, description="The bold italic style.")
    fallbacks: Annotated[tuple[Words, ...], BeforeValidator(_one_or_more, json_schema_input_type=str | list[str])] = (
        Field((), description="Font files, other families or `installed`, to try for what this family lacks.")
    )


def _parse_icons(written: object) -> Text | dict[Text, Text]:
    if isinstance(written, dict):
        return {parse_text(name): parse_text(file) for name, file in written.items() if file is not None}
    if isinstance(written, list):
        raise refusal("must be a folder, or names with their files", "write it as {coin: art/coin.svg}")
    return parse_text(written)


IconFiles = Annotated[
    Text | dict[Text, Text], PlainValidator(_parse_icons, json_schema_input_type=str | dict[str, str])
]


class Definition(Model):
    """A game's components and house rules."""

    fewest_players: ClassVar[int] = 1
    # Sections of settings, not of pieces. A key that one leaves out is the standard game's, even without `extends`.
    settings: ClassVar[tuple[str, ...]] = ()
    # Sections that may name a spreadsheet, each with the model of its rows.
    tabular: ClassVar[dict[str, type[Model]]] = {}

    format: Annotated[int, whole(1, 1)] = Field(1, description="The version of this file format.")
    game: Words = Field(description="Whose rules apply: linwood, landyland, or custom (components only).")
    extends: Words | None = Field(None, description="A bundled name, or a path from this file, to build on.")
    name: Words = Field(Text("My game"), description="The game's name, which is also printed on its backs and board.")
    variant: Words | None = Field(
        None, description="A word such as `Quick`, which follows the name on sheets, rules and box, but not on pieces."
    )
    players: Annotated[int, whole(1, 100)] = Field(
        6, description="The most players that the components serve. A game may allow fewer than this range."
    )
    playing_time: Words | None = Field(None, description="How long a game takes, as in `30 to 45 minutes`.")
    credit: Words | None = Field(None, description="Who made it. Page one and the booklet print this under the title.")
    expect: dict[str, Expected] = Field(
        {},
        description="The intended count or range of a component, such as `tiles`, or a design, such as `tiles/fork`.",
    )
    composition: Annotated[tuple[Rule, ...], BeforeValidator(_one_or_more_rules)] = Field(
        (), description="Rules about the make-up of your decks, which `check` and `count` test."
    )
    decks: dict[str, Deck] = Field({}, description="Decks of your own, each under its name.")
    edges: dict[str, EdgeKind] = Field({}, description="The kinds of edge that your tiles have, each under its name.")
    icons: IconFiles = Field(
        {}, description="Your own icons: a folder of pictures, or each name with its file, as in {coin: art/coin.svg}."
    )
    theme: Words = Field(Text("colour"), description="colour, low-ink, mono, or the path of your own theme.")
    booklet: Words | None = Field(None, description="A bundled booklet's name, or the path of your own text.")
    boxes: Boxes = Field(default_factory=Boxes, description="What the boxes of `--extras` hold, and their look.")
    words: Words | None = Field(None, description="A words file, which replaces the wording that Tilepress prints.")
    fonts: dict[str, FontFiles] = Field(
        {}, description="Font families for templates to name. `sans` and `serif` replace the bundled ones."
    )

    _tree: Any = PrivateAttr(None)
    _say: Phrases = PrivateAttr(default_factory=Phrases)

    @property
    def say(self) -> Phrases:
        """The phrases to print, as `words` has them."""
        return self._say

    @property
    def title(self) -> Text:
        return Text(f"{self.name.strip()} {self.variant.strip()}", self.name.place) if self.variant else self.name

    @property
    def player_marks(self) -> list[tuple[str, str]]:
        """Each seat's colour and icon, in a game that has its own."""
        return []

    @property
    def length_factors(self) -> object:
        """All that has a large effect on how long a game takes."""
        return None

    def expected(self, name: str, found: int, otherwise: int | None = None) -> int | None:
        """How many of something `expect` calls for. Of a range, that is the number nearest to the one `found`."""
        stated: int | Range | None = lookup(self.expect, name)
        return otherwise if stated is None else stated if isinstance(stated, int) else stated.nearest(found)

    def tile_format(self, name: str) -> TileFormat:
        """For reading the rows of a deck as tiles. It is a fault if the deck's shape cannot be one."""
        deck = self.decks[name]
        if deck.sides is None:
            message = "its rows have edges or paths, but it is not of squares, hexes or triangles"
            hint = "give it one length, as in `size: 45mm`, or `shape: hex` or `shape: triangle`"
            raise fault(message, self.place("decks", name, "size" if deck.shape == "rectangle" else "shape"), hint)
        return TileFormat(deck.sides, deck.ports, self.edges)

    def in_first_wording(self) -> Self:
        """For the fingerprint of a piece that shows phrases."""
        copy = self.model_copy()
        copy._say = replace(self._say, first_wording=True)
        return copy

    def place(self, *path: str | int) -> Place:
        """Where a part was written, as in `place("tiles", "ford", "water", 1)`.

        A part that comes from a bundled game is not the user's to fix, so it is placed at the nearest part they wrote.
        """
        places = [locate(self._tree, path[:depth]) for depth in range(len(path), -1, -1)]
        return next((place for place in places if Path(place.file).parent != DATA), places[0])
