"""The format of a card template."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PlainValidator, model_validator

from generator.components.templates import Template
from generator.definitions.spreadsheets import field_name
from generator.definitions.tree import Text
from generator.definitions.values import BadValue, Length, Model, Several, Words, choice, length, parse_length
from generator.drawing.shapes import PT, Box

# Doubled braces are not a field, so `{{ x }}` prints as it is.
FIELD = re.compile(r"(?<!\{)\{(\w[\w -]*)\}(?!\})")
KINDS = ("text", "shape", "picture", "icon", "art")


class Extent(NamedTuple):
    """A length, or a share of the card's width or height."""

    mm: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


def _parse_extent(value: object) -> Extent:
    if percent := re.fullmatch(r"(-?\d{1,3}(?:\.\d+)?) ?%", str(value).strip()):
        return Extent(share=float(percent[1]) / 100)
    return Extent(parse_length(value, least=-2000))


Distance = Annotated[Extent, PlainValidator(_parse_extent, json_schema_input_type=float | str)]
FontSize = Annotated[float, length(3 * PT, 400 * PT, "pt")]


class Element(Model):
    """One thing on a card: a `text`, `shape`, `picture`, `icon` or `art`. `{field}` is filled in from the row."""

    text: Words | None = Field(None, description="Words, with **bold**, *italic* and (icon:name).")
    shape: Annotated[Literal["rectangle", "ellipse"], choice("shape", ("rectangle", "ellipse"))] | None = Field(
        None, description="A shape that fills the box."
    )
    picture: Words | None = Field(None, description="A PNG, JPEG or SVG file.")
    icon: Words | None = Field(None, description="An icon's name.")
    art: Words | None = Field(None, description="A bundled scene, such as island; or gem, in `colour`.")

    left: Distance | None = Field(None, description="From the card's left edge, as a length or a percentage.")
    right: Distance | None = Field(None, description="From the right edge. A box with no edges given fills the card.")
    top: Distance | None = Field(None, description="From the top edge.")
    bottom: Distance | None = Field(None, description="From the bottom edge.")
    width: Distance | None = Field(None, description="With neither `left` nor `right`, the box is centred.")
    height: Distance | None = Field(None, description="With neither `top` nor `bottom`, the box is centred.")
    turn: Annotated[float, Field(ge=-360, le=360)] = Field(0, description="Degrees clockwise, about the box's centre.")

    colour: Words | None = Field(None, description="Of text or an icon; a shape's fill. A theme's colour names work.")
    lighten: Annotated[float, Field(ge=-100, le=100)] = Field(
        0, description="Percent toward white; negative for black."
    )
    over: Words | None = Field(None, description="In place of `colour`: dark or white, whichever shows on this colour.")
    wash: bool = Field(False, description="true lets an ink-saving theme pale this element's colour, or its `over`.")
    outline: Words | None = Field(None, description="The colour of a line around a shape, picture or art.")
    line: Length = Field(0.3, description="That line's width.")
    radius: Length = Field(0, description="The rounding of the box's corners.")
    fit: Annotated[Literal["cover", "contain"], choice("fit", ("cover", "contain"))] = Field(
        "cover", description="Whether a picture fills its box and is cropped, or is shown whole."
    )
    repeat: Annotated[float, length(4)] | None = Field(
        None, description="Fills the box with an icon, about this far apart."
    )

    font: Words = Field(Text("sans"), description="sans, serif, or a family from the definition's `fonts`.")
    size: FontSize = Field(10 * PT, description="The size of text. A bare number is in points.")
    min_size: FontSize = Field(7 * PT, description="How far text may shrink before it is an error.")
    bold: bool = Field(False, description="All of the text is bold.")
    italic: bool = Field(False, description="All of the text is italic.")
    align: Annotated[Literal["left", "centre", "right"], choice("align", ("left", "centre", "right"))] = Field(
        "left", description="Text across its box."
    )
    valign: Annotated[Literal["top", "middle", "bottom"], choice("valign", ("top", "middle", "bottom"))] = Field(
        "top", description="Text down its box."
    )

    when: Several[Words] = Field((), description="Drawn only if this field, or each of these, is filled in.")
    unless: Several[Words] = Field((), description="Drawn only if this field, or each of these, is empty.")
    hide: bool = Field(False, description="true drops an element of the template that is extended.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1 and not self.hide:
            raise BadValue(f"needs exactly one of {', '.join(KINDS)}", "make an element for each thing to show")
        return self

    def box(self, size: tuple[float, float]) -> Box:
        x, width = _stretch(self.left, self.right, self.width, size[0])
        y, height = _stretch(self.top, self.bottom, self.height, size[1])
        return Box(x, y, width, height)

    def is_shown(self, row: Mapping[str, str]) -> bool:
        filled = all(row.get(field_name(name)) for name in self.when)
        return filled and not any(row.get(field_name(name)) for name in self.unless)

    def fields(self) -> set[str]:
        written = (self.text, self.picture, self.icon, self.art, self.colour, self.over, self.outline)
        names = [name for words in written if words for name in FIELD.findall(words)]
        return {field_name(name) for name in (*names, *self.when, *self.unless)}


def _stretch(before: Extent | None, after: Extent | None, extent: Extent | None, whole: float) -> tuple[float, float]:
    start, end = before.of(whole) if before else 0, whole - after.of(whole) if after else whole
    if extent is None:
        return start, end - start
    length = extent.of(whole)
    return start if before else end - length if after else (whole - length) / 2, length


class CardTemplate(Template):
    """The look of a card."""

    fields: dict[str, Words] = Field({}, description="The fields that rows may leave out, each with its default.")
    elements: dict[str, Element] = Field(description="What is drawn, by name, each over the ones before it.")

    def shown(self) -> dict[str, Element]:
        return {name: element for name, element in self.elements.items() if not element.hide}

    def used_fields(self) -> set[str]:
        return {field for element in self.shown().values() for field in element.fields()}
