"""A deck: any set of pieces of one shape and size that are made from rows."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, WithJsonSchema

from generator.definitions.conditions import Condition, When
from generator.definitions.values import (
    CARD_SIZES,
    Colour,
    Model,
    Several,
    Words,
    choice,
    length,
    parse_length,
    parse_size,
    parse_text,
    whole,
)
from generator.files import limits
from generator.files.tree import Text
from generator.problems import refusal
from generator.problems.wording import quoted

SMALLEST_PIECE = 8.0
_USUAL_SIZES = {
    "rectangle": CARD_SIZES["poker"],
    "hex": (60.0, 60.0),
    "circle": (25.0, 25.0),
    "triangle": (45.0, 45.0),
    "standee": (20.0, 30.0),
}
_ONE_LENGTH = {"hex": "its width across the flats", "circle": "its diameter", "triangle": "the length of its side"}


def _parse_piece_size(value: object, info: ValidationInfo) -> tuple[float, float]:
    if isinstance(value, str | int | float) and re.fullmatch(r"[-+\d.,][^x×]*", str(value).strip().lower()):
        side = parse_length(value, least=SMALLEST_PIECE)
        return side, side
    width, height = parse_size(value, least=SMALLEST_PIECE)
    if (shape := info.data.get("shape")) in _ONE_LENGTH and width != height:
        raise refusal(f"a {shape} has one length, not {quoted(value)}", f"give {_ONE_LENGTH[shape]}, as in {width:g}mm")
    return width, height


def _only_of_rectangles(radius: float, info: ValidationInfo) -> float:
    if radius and (shape := info.data.get("shape", "rectangle")) != "rectangle":
        raise refusal(f"only a rectangle's corners can be rounded, and this is a {shape}", "leave out `corners`")
    return radius


PieceSize = Annotated[
    tuple[float, float],
    PlainValidator(_parse_piece_size),
    WithJsonSchema({"type": ["string", "number", "array"], "examples": [*CARD_SIZES, "63x88mm", "20mm"]}),
]


def _parse_columns(value: object) -> tuple[Text, ...] | dict[Text, tuple[Text, ...]]:
    def names(written: object) -> tuple[Text, ...]:
        items = written if isinstance(written, list) else [written]
        return tuple(Text("") if item is None else parse_text(item) for item in items)

    if isinstance(value, dict):
        return {parse_text(field): names(headings) for field, headings in value.items() if headings is not None}
    if isinstance(value, list):
        return names(value)
    typed = parse_text(value)
    if ":" in typed or "=" in typed:
        raise refusal(f"cannot be {quoted(typed)}", "write {title: Name}, or --set decks.cards.columns.title=Name")
    return tuple(Text(name.strip(), typed.place) for name in typed.strip("[] ").split(","))


Columns = Annotated[
    tuple[Text, ...] | dict[Text, tuple[Text, ...]],
    PlainValidator(_parse_columns, json_schema_input_type=list[str | None] | dict[str, str | list[str]]),
]
PieceShape = Annotated[Literal["rectangle", "hex", "circle", "triangle", "standee"], choice("shape", _USUAL_SIZES)]
_Rows = Annotated[Any, WithJsonSchema({"type": ["string", "array", "object"]})]


class Deck(Model):
    """Cards, tiles, tokens, standees or mats of your own."""

    cards: _Rows = Field(
        None,
        description="A CSV, TSV, xlsx, ods, JSON or YAML file; the rows themselves, as a list or by id; or a folder "
        "of pictures, which makes one piece of each.",
    )
    generate: Annotated[Any, WithJsonSchema({"type": "object"})] = Field(
        None,
        description="A row for each combination of these fields' values, as in `{suit: [red, blue], rank: 1..9}`. The "
        "rows of `cards` follow them.",
    )
    unordered: Several[Words] = Field((), description="Generated rows that only swap these fields are made once.")
    add: _Rows = Field(
        None, description="In an expansion: more rows for a deck of the base game, written as `cards` is."
    )
    per_player: bool = Field(
        False, description="true makes each row for each player, with {player}, {player_colour} and {player_icon}."
    )
    sheet: Words | None = Field(None, description="Which sheet of a workbook holds the cards.")
    encoding: Words | None = Field(
        None, description="A CSV file's encoding, as in iso-8859-2. It is detected if left out."
    )
    columns: Columns = Field(
        (),
        description="Which heading is which field, as in `{title: Karte, count: Stapel}`; `count: none` says that none "
        "is the count. For `template: auto`, which heading has which role. A list names the columns, in order, of a "
        "table that has no header.",
    )
    where: When = Field(
        Condition(),
        description="Only the rows that match, as in a template's `when`. `{players}` is how many play.",
    )
    shape: PieceShape = Field("rectangle", description="How each piece is cut.")
    point: Annotated[Literal["flat", "up"], choice("point", ("flat", "up"))] | None = Field(
        None,
        description="`up` stands a hex on a corner. If left out it is `flat`, unless the deck is a folder of pictures "
        "of hexes with a point up.",
    )
    size: PieceSize | None = Field(
        None,
        description="poker (if left out), mini, bridge, tarot, or a size such as 70x70mm, from 8 mm. One length is a "
        "square's or a triangle's side, a hex's width across the flats, or a circle's diameter.",
    )
    corners: Annotated[float, length(0, limits.LENGTH_MM), AfterValidator(_only_of_rectangles)] = Field(
        0, description="The radius to which a rectangle's corners are cut, as in 3mm. At most, its ends are round."
    )
    ports: Annotated[int, whole(1, limits.PORTS)] = Field(
        1, description="For tiles with `paths`: how many places each edge has for a path to end, evenly spaced."
    )
    template: Words = Field(
        Text("basic"),
        description="A bundled template's name, or the path of your own, in which `{fields}` let each row choose. If "
        "left out, small and shaped pieces take `token`, and rows with `edges` or `paths` take `tile`. "
        "`auto` is a layout chosen from the columns, and is the default "
        "for rows that have none of the fields that `basic` shows.",
    )
    back: Words | None = Field(
        None, description="The same for the back, or `none`. If left out, a bundled one that suits the piece."
    )
    back_per_card: bool = Field(False, description="true fills in the back from each row, as the front is.")
    picture_bleed: Annotated[float, length(0, 25)] = Field(
        0, description="How much of each edge of a picture that fills a piece is bleed already."
    )
    drawn_blind: bool = Field(
        False,
        description="true spreads rare pieces over the sheets, so that one sheet's drift gives nothing away. "
        "Tiles that match have it if it is left out.",
    )
    name: Words | None = Field(None, description="The name on the backs; the deck's key if left out.")
    colour: Colour = Field("#3d5a80", description="The colour of the backs, and of cards that name none.")

    @property
    def piece_size(self) -> tuple[float, float]:
        return self.size or _USUAL_SIZES[self.shape]

    @property
    def sides(self) -> int | None:
        """Of a square, hex or triangle. No other shape can be a tile that matches."""
        width, height = self.piece_size
        return 4 if self.shape == "rectangle" and width == height else {"hex": 6, "triangle": 3}.get(self.shape)
