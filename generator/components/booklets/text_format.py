"""The format of a booklet's text."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.components.templates import Template
from generator.definitions.values import Model, Words, length
from generator.files.tree import Text
from generator.problems import refusal

# Follows a sentence that the page's footnote is about.
FOOTNOTE_MARK = "†"
TEXT_KINDS = ("text", "item", "step", "heading", "ruling")


class Block(Model):
    """One of `text`, `item`, `step`, `heading`, `ruling`, `figure` and `picture`. `{name}` is filled in."""

    text: Words | None = Field(None, description="A paragraph.")
    item: Words | None = Field(None, description="A point in a list.")
    step: Words | None = Field(None, description="A point in a numbered list.")
    heading: Words | None = Field(None, description="A smaller heading within the section.")
    ruling: Words | None = Field(None, description="What the original rules leave open, in a box of its own.")
    figure: Words | None = Field(
        None, description="`contents`, `designs`, a component's NAME or `NAME-designs`, or one of the game's diagrams."
    )
    picture: Words | None = Field(None, description="Your own PNG, JPEG or SVG, by its path from this file.")
    height: Annotated[float, length(5, 200)] | None = Field(
        None, description="The most that a picture may take. Without it, the picture is as wide as the column."
    )
    caption: Words | None = Field(None, description="The line under a figure or picture.")
    when: dict[str, Words] = Field({}, description="Shown only if these house rules or fields have these values.")
    unless: dict[str, Words] = Field({}, description="Left out if these house rules or fields have these values.")
    id: Words | None = Field(None, description="The name by which a words file translates a bundled block.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = (*TEXT_KINDS, "figure", "picture")
        if sum(getattr(self, kind) is not None for kind in kinds) != 1:
            raise refusal(f"needs exactly one of {', '.join(kinds)}", "make a block for each")
        return self


class Section(Model):
    """A heading and what follows it. A section with no block to show is left out."""

    title: Words = Field(description="The heading.")
    blocks: tuple[Block, ...] = Field((), description="Paragraphs and figures, in order.")
    when: dict[str, Words] = Field({}, description="Shown only if these house rules or fields have these values.")


class Booklet(Template):
    """The text of a rules booklet."""

    subtitle: Words = Field(Text(), description="The line under the game's name.")
    banner: Words | None = Field(None, description="Your own picture for the top of the first page.")
    ruling: Words | None = Field(None, description="The word that opens a `ruling` block; Ruling if left out.")
    footer: Words = Field(Text(), description="The line at the foot of each page.")
    footnote: Words = Field(Text(), description="A line at the foot of each page whose text has a †.")
    sections: dict[str, Section] = Field(description="The sections by name, in order.")
    summary: dict[str, Section] = Field(
        {}, description="The game in brief, in sections of the same form, for player aids and a folded booklet's back."
    )
