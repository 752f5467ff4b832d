"""One side of one card, taken apart into its elements."""

from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import Any, Literal, NamedTuple

from generator.components.budget import Budget, OverBudget
from generator.components.cards.deck_style import NO_BACK, PICTURE, chosen_template, deck_look
from generator.components.cards.elements import KINDS
from generator.components.cards.elements.canvas import Canvas
from generator.components.cards.elements.element import Element
from generator.components.cards.finished_art import suited_cut
from generator.components.cards.painter import Painter
from generator.components.cards.prepared_elements import Drawn, Part
from generator.components.cards.rows import DeckCards, deck_fields
from generator.components.cards.template import CardTemplate, Variable
from generator.components.picture_folders import BACK_IMAGE, is_folder
from generator.components.templates import load_template
from generator.definitions.fields import Phrase
from generator.drawing.shapes import Box, Shape
from generator.files.fingerprints import fingerprint
from generator.files.tree import lookup
from generator.problems import InputError, Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.workspace.draft import Draft

Side = Literal["front", "back"]


class Layer(NamedTuple):
    """An element on this card. `is_shown` is whether the card meets its conditions."""

    element: Element
    box: Box
    is_shown: bool
    shapes: list[Shape]
    fingerprint: str
    problem: Problem | None


class Face:
    """`number` counts the deck's printed cards from 0. Raises `InputError` if it has none."""

    def __init__(self, draft: Draft, deck: str, side: Side, number: int) -> None:
        self.draft, self.deck, self.side = draft, deck, side
        cards = draft.checked.rows.get(deck)
        if not cards or not isinstance(cards, DeckCards):
            raise fault("this deck has no card to show", hint="add a row to its table, or fix its problems")
        self.cards, self.number = cards, min(number, len(cards) - 1)
        _, self.row, self.place = list(cards.values())[self.number]
        if side == "back" and all(row.get(BACK_IMAGE) for _, row, _ in cards.values()):
            raise fault("the backs are pictures in the deck's folder", hint="replace those to change them")
        # Drawing here must not add to the game's problems, or use up its budget.
        self.context = copy(draft.context)
        self.context.problems, self.context.budget = [], Budget()
        self.look = deck_look(draft.definition, deck, bool(cards.tiles))
        if is_folder(draft.definition.decks[deck].cards) and self.look.template == PICTURE:
            cut = suited_cut(self.context.assets, draft.definition.decks[deck], self.look, cards)
            self.look = self.look._replace(cut=cut)
        self.cut = self.look.cut
        self.columns = list(dict.fromkeys(field for _, row, _ in cards.values() for field in row))
        self.choice = Phrase(self.look.back if side == "back" else self.look.template, self.columns)
        self.template_name = chosen_template(self.choice, self.row, self.place)
        self.is_shared = side == "back" and not self.look.back_per_card
        self.auto = cards.layout if side == "front" else None

    @property
    def is_blank(self) -> bool:
        return self.side == "back" and self.template_name.lower() == NO_BACK

    @cached_property
    def template(self) -> CardTemplate:
        return self.auto.template if self.auto else load_template(CardTemplate, "card", self.template_name, [])

    @cached_property
    def table(self) -> DeckTable:
        return DeckTable(self.draft, self.deck)

    @cached_property
    def table_row(self) -> int | None:
        """Where the card is in the deck's table, unless it is in no row that can be edited."""
        if self.table.why_read_only:
            return None
        return next((index for index, row in enumerate(self.table.rows) if row.place == self.place), None)

    def column_of(self, field: str) -> str:
        """The table's own name for a field, which the deck's `columns` may have renamed."""
        stated: Any = self.draft.definition.decks[self.deck].columns
        names = lookup(stated, field) if isinstance(stated, dict) and not self.cards.layout else None
        return field_name(names[0]) if names and field_name(names[0]) in self.columns else field

    def written(self, name: str) -> dict[str, Any]:
        """An element's keys as they were typed, those that it inherits included."""
        if name not in self.template.elements:
            raise _no_element(name)
        return lookup(lookup(self.template._tree, "elements"), name) or {}

    def drawn(self, name: str) -> dict[str, Any]:
        """The keys of an element that has not been removed."""
        if name not in self.layers:
            raise _no_element(name)
        return self.written(name)

    @cached_property
    def _given(self) -> dict[str, str]:
        """What the deck and the row give this side."""
        supplied = deck_fields(self.draft.definition, self.deck)
        given = {**supplied, "title": supplied["deck"]} if self.side == "back" else {}
        given["total"] = str(len(self.cards))
        if self.is_shared:
            return given
        given["number"] = str(self.number + 1)
        cells = {field: cell if isinstance(cell := self.row.get(field), str) else "" for field in self.columns}
        taken = {*cells, *self.template.defaults()}
        return cells | {field: value for field, value in given.items() if field not in taken}

    @cached_property
    def fields(self) -> dict[str, str]:
        """All that this side can show, with this card's values."""
        return dict.fromkeys(self._given, "") | self._painter(self.template, []).with_defaults(self._given)

    @cached_property
    def canvas(self) -> Canvas:
        return Canvas(self.context, self.cut, self.fields, self.look.picture_bleed, self.look.ports)

    def _painter(self, template: CardTemplate, names: list[str]) -> Painter:
        some = template.model_copy(update={"elements": {name: template.elements[name] for name in names}, "order": ()})
        return Painter(self.context, some, self.look, self._given)

    def fault_in(self, template: CardTemplate, name: str) -> Problem | None:
        """What would keep the element from being drawn on any card."""
        try:
            self._painter(template, [name])
        except InputError as error:
            return error.problems[0]
        return None

    @cached_property
    def layers(self) -> dict[str, Layer]:
        """From the bottom up. An element that cannot be drawn still has its box, so that it can be fixed."""
        faults = {name: self.fault_in(self.template, name) for name in self.template.shown()}
        painter = self._painter(self.template, [name for name, found in faults.items() if not found])
        parts = {part.name: part for part in painter.parts}
        return {name: self._layer(name, painter, parts.get(name), found) for name, found in faults.items()}

    def _layer(self, name: str, painter: Painter, part: Part | None, problem: Problem | None) -> Layer:
        written, is_shown = self.template.elements[name], not part or part.is_shown(self.fields)
        keys: dict[str, Any] = {written.kind: ""}
        keys |= {key: value for key, value in written.given().items() if not isinstance(value, Variable)}
        drawn = Drawn([], [], 0)
        try:
            with suppress(InputError):  # Drawing it says why, if it is shown.
                keys |= part.read_variables(self.fields) if part else {}
            drawn = part.draw(self.fields) if part and is_shown else drawn
        except InputError as error:
            problem = error.problems[0]
        except OverBudget as error:
            problem = Problem(f"the card {error}", hint=error.hint)
        element = KINDS[written.kind].model_construct(**keys)
        look = fingerprint(painter.fingerprint, *drawn.defined_by)
        return Layer(element, element.box(self.canvas), is_shown and not element.hide, drawn.shapes, look, problem)


def _no_element(name: str) -> InputError:
    return fault(f"there is no element {quoted(name)}", hint="choose one of those that are listed")
