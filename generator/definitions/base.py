"""What every game's definition has."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field, PlainValidator, PrivateAttr

from generator.definitions.boxes import Boxes
from generator.definitions.decks import Deck
from generator.definitions.font_family import FontFiles as FontFiles
from generator.definitions.values import CARD_SIZES, Count, Model, Size, Words, parse_text, whole
from generator.files.bundled import DATA
from generator.files.tree import Text, locate
from generator.phrases import Phrases
from generator.problems import Place, refusal


class CardStyle(Model):
    """How a set of cards looks."""

    template: Words = Field(Text("basic"), description="A bundled card template's name, or the path of your own.")
    back: Words = Field(Text("back"), description="The template of the back that all these cards share.")
    size: Size = Field(CARD_SIZES["poker"], description="poker, mini, bridge, tarot, or a size such as 70x70mm.")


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
    name: Words = Field(Text("My game"), description="The title on every sheet.")
    players: Annotated[int, whole(1, 100)] = Field(
        6, description="The most players that the components serve. A game may allow fewer than this range."
    )
    playing_time: Words | None = Field(None, description="How long a game takes, as in `30 to 45 minutes`.")
    credit: Words | None = Field(None, description="Who made it. Page one and the booklet print this under the title.")
    expect: dict[str, Count] = Field({}, description="Your intended counts, where they depart from the rulebook.")
    decks: dict[str, Deck] = Field({}, description="Decks of your own, each under its name.")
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

    def place(self, *path: str | int) -> Place:
        """Where a part was written, as in `place("tiles", "ford", "water", 1)`.

        A part that comes from a bundled game is not the user's to mend, so it is placed at what they wrote round it.
        """
        places = [locate(self._tree, path[:depth]) for depth in range(len(path), -1, -1)]
        return next((place for place in places if Path(place.file).parent != DATA), places[0])
