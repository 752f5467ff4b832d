"""The text element of a template."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field, PlainValidator

from generator.components.cards.deck_style import COUNTERS
from generator.components.cards.elements.canvas import Canvas, Draw, Slot, covers, turned_bounds
from generator.components.cards.elements.element import Inked, Misplaced, Outlined
from generator.components.cards.elements.safe_boxes import boxes_within, lies_within
from generator.components.cards.elements.values import Extent, FontSize
from generator.definitions.fields import Row
from generator.definitions.values import Words, choice, length, parse_text
from generator.drawing.shapes import PT, Box, Point, Shape, compose, placement, transformed
from generator.drawing.text.breaks import hyphenator
from generator.drawing.text.fitting import Style, fitted
from generator.drawing.text.markup import emphasis_as_tags
from generator.files.tree import Text, place_of
from generator.problems import InputError
from generator.spreadsheets.headers import field_name

_CHARACTERS_TO_A_MARK = 10
# How far a box may pass the piece's edge through rounding, in mm.
_SLACK = 0.01
# An icon in text is kept fine enough for this many times the text's size, as a few words may be larger.
_LARGEST_INLINE_ICON = 2
# In a cell, one character in braces is a symbol such as `{T}`, and a backslash keeps the braces.
_FIELD_IN_A_CELL = re.compile(r"(?<![{\\])\{([^{}\n]{2,})\}(?!\})")
_PARAGRAPH_GAP = "\n(size:45%)\u00a0(/size)\n"
_ICON_FROM_FIELD = re.compile(r"\( *icon *: *\{", re.IGNORECASE)
_EMPTY_ICON = re.compile(r"\( *icon *: *\)", re.IGNORECASE)


class _Parts(Text):
    """A text that was written as a list."""

    parts: tuple[Text, ...]


def _parse_parts(written: object) -> Text:
    if not isinstance(written, list) or not written:
        return parse_text(written)
    parts = tuple(map(parse_text, written))
    text = _Parts("\n".join(parts), parts[0].place)
    text.parts = parts
    return text


def with_cells_filled(row: Row, fields: Collection[str], headings: Collection[str]) -> Row:
    """The row with `{fields}` filled in within those of its cells that a text shows."""
    for field in fields:
        if "{" in row.get(field, ""):
            known = set(headings) - COUNTERS.difference(row)
            return {**row, **{name: _filled(row[name], row, known - {name}) for name in fields if name in row}}
    return row


def _filled(cell: str, row: Row, headings: set[str]) -> str:
    """A cell that names no heading is returned as it is, so that it keeps its fingerprint."""

    def value(found: re.Match[str]) -> str:
        return row.get(name, "") if (name := field_name(found[1])) in headings else found[0]

    marked = emphasis_as_tags(cell)
    filled = _FIELD_IN_A_CELL.sub(value, marked)
    return cell if filled == marked else Text(_EMPTY_ICON.sub("", filled), place_of(cell))


def _hyphenated_language(code: Text) -> Text:
    hyphenator(code.strip())
    return code


class TextElement(Inked, Outlined):
    has_square_copies: ClassVar[bool] = False

    text: Annotated[Text, PlainValidator(_parse_parts, json_schema_input_type=str | float | list[str])] = Field(
        description="Words, with **bold**, *italic*, (icon:name), (colour:red)...(/colour) and (size:14pt)...(/size). "
        "Of a list of such parts, one is left out if its fields are all empty."
    )
    separator: Words | None = Field(None, description="Between those parts. If left out, each is a paragraph.")
    font: Words = Field(Text("sans"), description="sans, serif, or a family from the definition's `fonts`.")
    size: FontSize = Field(
        Extent(10 * PT),
        description="From 3 to 400 points, 10 if left out; or a percentage of the piece's shorter side.",
    )
    min_size: FontSize = Field(
        Extent(7 * PT), description="How far it may shrink before that is an error, 7 points if left out."
    )
    bold: bool = Field(False, description="All of it is bold.")
    italic: bool = Field(False, description="All of it is italic.")
    valign: Annotated[Literal["top", "middle", "bottom"], choice("valign", ("top", "middle", "bottom"))] = Field(
        "top", description="Down its box: top, middle or bottom."
    )
    letter_spacing: Annotated[float, length(-20 * PT, 200 * PT, "pt")] = Field(
        0, description="More space between letters, or less. A bare number is in points."
    )
    line_spacing: Annotated[float, Field(ge=0.5, le=5)] = Field(
        1.22, description="From one line to the next, as a multiple of the size; 1.22 if left out."
    )
    hyphenate: Annotated[Words, AfterValidator(_hyphenated_language)] | None = Field(
        None, description="A language's code, such as de or en-US, by whose rules long words break at a line's end."
    )

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        context, ink, edge = canvas.context, self.ink(canvas), self.edge(canvas)
        parts = self.text.parts if isinstance(self.text, _Parts) else (self.text,)
        phrases = [canvas.phrase(Text(emphasis_as_tags(part), part.place)) for part in parts]

        def joined(row: Row) -> Text:
            kept = [each.fill(row) for each in phrases if not each.fields or any(map(row.get, each.fields))]
            return Text((self.separator or _PARAGRAPH_GAP).join(kept), kept[0].place if kept else self.text.place)

        fill = joined if isinstance(self.text, _Parts) else phrases[0].fill
        has_icon_from_field = _ICON_FROM_FIELD.search(self.text)
        box, *other_boxes = self._safe_boxes(canvas, slot.box)
        size = canvas.measure(self.size)

        def icons(name: str, colour: str) -> Shape:
            # An icon that the template names is the template's to fix.
            placed = Text(name, self.text.place) if f":{name})" in self.text else name
            return canvas.icon(placed, colour, size * _LARGEST_INLINE_ICON)

        @lru_cache(maxsize=64)
        def style_in(colour: str | None, outline: str | None) -> Style:
            return Style(
                context.family(self.font),
                size / PT,
                colour or context.colours["text"],
                self.bold,
                self.italic,
                # Unless told otherwise, lines begin on the side that their script begins on.
                self.align if "align" in self.model_fields_set else "start",
                self.valign,
                floor=canvas.measure(self.min_size) / PT,
                leading=self.line_spacing,
                letter_spacing=self.letter_spacing / PT,
                outline=outline,
                outline_width=canvas.measure(self.line),
                hyphenate=self.hyphenate.strip() if self.hyphenate else None,
            )

        def draw(row: Row) -> list[Shape]:
            if not (words := fill(row)):
                return []
            if has_icon_from_field:
                words = Text(_EMPTY_ICON.sub("", words), words.place)
            context.budget.spend(len(words) // _CHARACTERS_TO_A_MARK)
            style = style_in(ink(row), edge(row) if self.outline else None)
            try:
                return fitted(words, box, style, icons, context.colour)
            except InputError:
                for other in other_boxes:
                    with suppress(InputError):
                        return fitted(words, other, style, icons, context.colour)
                raise

        return draw

    def _safe_boxes(self, canvas: Canvas, box: Box) -> list[Box]:
        """The box itself; or, where the cut would take a corner off it, the best parts of it to try in turn."""
        cut, whole = canvas.cut, self.box(canvas)
        if not covers(cut.box, turned_bounds(whole, self.turn), but_for=_SLACK):
            raise Misplaced("is text that runs off the card", "move its box, or make it smaller")
        if cut.shape == "rectangle" and not cut.rounding:
            return [box]
        x, y = whole.centre
        unturn = compose(placement(-x, -y), placement(x, y, turn=-self.turn))

        def cut_line(inset: float) -> tuple[Point, ...]:
            return transformed(cut.trimmed if cut.rounding else cut.inset(inset), unturn)

        if lies_within(whole.inset(_SLACK), cut_line(0)):
            return [box]
        if self.times or not (parts := boxes_within(box, cut_line(cut.safe_margin))):
            raise Misplaced(f"is text that runs off the {cut.shape}", "move it inwards, or give it `within: safe`")
        return parts
