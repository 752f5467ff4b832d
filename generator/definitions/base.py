"""What every game's definition has."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field, PrivateAttr, WithJsonSchema

from generator.definitions.bundled import DATA
from generator.definitions.problems import Place
from generator.definitions.tree import Text, locate
from generator.definitions.values import CARD_SIZES, Colour, Count, Model, Size, Words, whole
from generator.phrases import Phrases


class CardStyle(Model):
    """How a set of cards looks."""

    template: Words = Field(Text("basic"), description="A bundled card template's name, or the path of your own.")
    back: Words = Field(Text("back"), description="The template of the back that all these cards share.")
    size: Size = Field(CARD_SIZES["poker"], description="poker, mini, bridge, tarot, or a size such as 70x70mm.")


class Deck(CardStyle):
    """A deck of your own."""

    cards: Annotated[Any, WithJsonSchema({"type": ["string", "array", "object"]})] = Field(
        description="A CSV, TSV, xlsx, ods or YAML file; or the rows themselves, as a list or by id."
    )
    sheet: Words | None = Field(None, description="Which sheet of a workbook holds the cards.")
    encoding: Words | None = Field(
        None, description="Of a CSV file that is neither Unicode nor Windows-1252, as in windows-1250."
    )
    name: Words | None = Field(None, description="The name on the backs; the deck's key if left out.")
    colour: Colour = Field("#3d5a80", description="The colour of the backs, and of cards that name none.")


class FontFiles(Model):
    """A TrueType family. A style that is left out is made from the others."""

    regular: Words = Field(description="The .ttf file of the regular style.")
    bold: Words | None = Field(None, description="The bold style.")
    italic: Words | None = Field(None, description="The italic style.")
    bold_italic: Words | None = Field(None, description="The bold italic style.")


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
    expect: dict[str, Count] = Field({}, description="Your intended counts, where they depart from the rulebook.")
    decks: dict[str, Deck] = Field({}, description="Decks of your own, each under its name.")
    theme: Words = Field(Text("colour"), description="colour, low-ink, mono, or the path of your own theme.")
    booklet: Words | None = Field(None, description="A bundled booklet's name, or the path of your own text.")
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
