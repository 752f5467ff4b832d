"""The format of a booklet's text."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from generator.components.templates import Template
from generator.definitions.tree import Text
from generator.definitions.values import BadValue, Model, Words
from generator.drawing.shapes import Shape, at, group

# Diagrams are drawn this wide, and scaled to the column.
DIAGRAM_WIDTH = 88.0


class Diagram(NamedTuple):
    drawing: Shape
    height: float


# Each diagram by name, as rows between which a column may break. `banner` heads the first page.
Diagrams = Mapping[str, Callable[[], list[Diagram]]]


def in_rows(cells: list[Shape], height: float) -> list[Diagram]:
    """Cells a third of a figure wide, three to a row."""
    rows = (cells[first : first + 3] for first in range(0, len(cells), 3))
    return [
        Diagram(group(at(cell, index * DIAGRAM_WIDTH / 3, 0) for index, cell in enumerate(row)), height) for row in rows
    ]


class Block(Model):
    """One of `text`, `item`, `ruling` and `figure`. `{name}` is filled in from the definition."""

    text: Words | None = Field(None, description="A paragraph.")
    item: Words | None = Field(None, description="A point in a list.")
    ruling: Words | None = Field(None, description="What the original rules leave open, marked as a ruling.")
    figure: Words | None = Field(None, description="`contents`, or the name of one of the game's diagrams.")
    caption: Words | None = Field(None, description="The line under a figure.")
    when: dict[str, Words] = Field({}, description="Shown only if these house rules have these values.")
    unless: dict[str, Words] = Field({}, description="Left out if these house rules have these values.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(part is not None for part in (self.text, self.item, self.ruling, self.figure)) != 1:
            raise BadValue("needs exactly one of text, item, ruling, figure", "make a block for each")
        return self


class Section(Model):
    """A heading and what follows it. A section with no block to show is left out."""

    title: Words = Field(description="The heading.")
    blocks: tuple[Block, ...] = Field((), description="Paragraphs and figures, in order.")


class Booklet(Template):
    """The text of a rules booklet."""

    subtitle: Words = Field(Text(), description="The line under the game's name.")
    ruling: Words = Field(Text("Ruling"), description="The word that marks a ruling.")
    footer: Words = Field(Text(), description="The line at the foot of each page.")
    sections: dict[str, Section] = Field(description="The sections by name, in order.")
