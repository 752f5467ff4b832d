"""Drawing the face of a piece from a template and a row of fields."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from generator.components.cards.cells.drawing import cells_drawer
from generator.components.cards.deck_style import COUNTERS, TWINS, Look
from generator.components.cards.elements.canvas import Canvas
from generator.components.cards.elements.element import Misplaced
from generator.components.cards.prepared_elements import MARKS_TO_DRAW, REMEMBERED, Part
from generator.components.cards.template import CardTemplate
from generator.components.context import DrawingContext
from generator.definitions.conditions import check_conditions
from generator.definitions.fields import Row
from generator.drawing.shapes import Group, Shape
from generator.files.fingerprints import fingerprint, is_bundled
from generator.files.tree import fold, place_of
from generator.problems import InputError, Place, Problem, Unplaced, fault, warning
from generator.problems.wording import quoted, suggest

_CRAMPED = "shorten it, or use a larger `size`; or extend the template, and give it a larger box or a lower min_size"


class Painting(NamedTuple):
    drawing: Shape
    fingerprint: str


class Painter:
    """One template on a look's cut, for rows that have these `headings`.

    `withheld` are the deck's columns that this side is not filled from.
    """

    def __init__(
        self,
        context: DrawingContext,
        template: CardTemplate,
        look: Look,
        headings: Collection[str],
        withheld: Collection[str] = (),
    ) -> None:
        self.context, self.cut, self.defaults = context, look.cut, template.defaults()
        rounding = [self.cut.rounding] if self.cut.rounding else []  # Square corners keep their fingerprint.
        self.fingerprint = context.fingerprint(fingerprint(self.cut.shape, self.cut.size, *rounding), fonts=())
        canvas = Canvas(context, self.cut, {*headings, *self.defaults}, look.picture_bleed, look.ports)
        canvas.draw_cells, canvas.turn_to_fit = partial(cells_drawer, Painter), look.turn_to_fit
        self.counters = template.used_fields(canvas.headings) & (COUNTERS - set(self.defaults))
        borrowed = template.borrowed_outlines()
        self.parts: list[Part] = []
        self.template, self.by_value = template, template.defaults_by_value()
        for column in self.by_value.keys() - set(canvas.headings):
            hint = f"add that column; {suggest(column, sorted(headings))}"
            raise fault(f"no card has the field {quoted(column)}", template.place("by_value", column), hint)
        for name, written in template.shown().items():
            for field in sorted(written.fields(canvas.headings).difference(canvas.headings)):
                # It would leave a blank on every card.
                if field in withheld:
                    message = f"the deck has one back for all its cards, so that cannot show their {quoted(field)}"
                    raise fault(message, template.place("elements", name), "give the deck `back_per_card: true`")
                hint = f"add that column, or give it a default under `fields`; {suggest(field, sorted(headings))}"
                raise fault(f"no card has the field {quoted(field)}", template.place("elements", name), hint)
            keys = {key: value for key, value in written.given().items() if key != "outline" or name not in borrowed}
            if written.kind == "cells" and "colour" in canvas.headings:
                keys.setdefault("colour", "{colour}")
            try:
                self.parts.append(Part(canvas, name, written, keys, template.fingerprint("elements", name)))
            except Misplaced as error:
                place = template.place("elements", name)
                if is_bundled(place.file):
                    hint = "use a larger size, or `template: token`, which suits small pieces"
                    raise fault(self._misplaced(f"the template's {quoted(name)}", error), look.place, hint) from None
                raise fault(self._misplaced(f"the element {quoted(name)}", error), place, error.hint) from None
        if self.cut.shape != "rectangle" and (base := next(filter(template.builds_on, TWINS), None)):
            message = f"{quoted(base)} is laid out for rectangles, so parts of it are cut off a {self.cut.shape}"
            context.problems.append(warning(message, template.place("extends"), f"extend {TWINS[base]} in its place"))
        self.named = list({field for part in self.parts for field in part.named})
        self.compared = list({field for part in self.parts for field in part.compared})
        self.shown: dict[tuple[object, ...], list[Part]] = {}

    def paint(self, subject: str, row: Row, place: Place) -> Painting:
        """Its faults are kept in the context as those of `subject`. Only `OverBudget` is raised."""
        fields = self.with_defaults(row)
        self.context.budget.begin_piece()
        self.context.budget.spend(len(self.parts))
        shapes: list[Shape] = []
        defined_by: list[str | None] = [self.fingerprint]
        for part in self._shown(fields):
            try:
                drawn = part.draw(fields)
            except InputError as error:
                self._report(part, error, subject, fields, place)
                continue
            shapes += drawn.shapes
            defined_by += drawn.defined_by
        return Painting(Group(tuple(shapes)), fingerprint(*defined_by))

    def with_defaults(self, row: Row) -> dict[str, str]:
        fields = self.defaults
        for column, defaults in self.by_value.items():
            fields = fields | defaults.get(fold(row.get(column, "")), {})
        return fields | {name: value for name, value in row.items() if value}

    def fewest_marks(self, rows: Collection[Row]) -> int:
        """What these rows are sure to cost: a mark for each element, and more whenever one has to be drawn anew."""
        always_shown = Counter(tuple(part.fields) for part in self.parts if not (part.when or part.unless))
        drawings = sum(
            parts * len({tuple([row.get(field) or self.defaults.get(field, "") for field in fields]) for row in rows})
            for fields, parts in always_shown.items()
        )
        return len(self.parts) * len(rows) + MARKS_TO_DRAW * drawings

    def doubts(self, rows: Collection[Row]) -> list[Problem]:
        """Warnings of what the user's template is unlikely to draw as it was meant to, for these rows."""
        conditions = [
            condition
            for element in self.template.shown().values()
            for condition in (element.when, element.unless)
            if condition and not is_bundled(condition.place.file)
        ]
        return list(check_conditions(conditions, rows))

    def _shown(self, row: Row) -> list[Part]:
        """Most rows of a deck agree on all that the conditions ask."""
        answers = (*[not row.get(field) for field in self.named], *map(row.get, self.compared))
        if (shown := self.shown.get(answers)) is None:
            shown = [part for part in self.parts if part.is_shown(row)]
            if len(self.shown) < REMEMBERED:
                self.shown[answers] = shown
        return shown

    def _report(self, part: Part, error: InputError, subject: str, row: Row, place: Place) -> None:
        """At the first cell that the element shows, or at the element if it shows none and is the user's."""
        written = self.template.place("elements", part.name)
        is_users = not is_bundled(written.file)
        if isinstance(error, Misplaced):
            error = fault(self._misplaced(f"its {part.name}", error), hint=error.hint)
        elif isinstance(error.problems[0], Unplaced):
            is_cramped = "min_size" in error.hint and not is_users
            error = fault(f"its {part.name} {error.message}", hint=_CRAMPED if is_cramped else error.hint)
        cells = (place_of(row.get(field)) for field in part.fields)
        otherwise = written if is_users and not part.fields else place
        self.context.report(error, subject, next((cell for cell in cells if cell.file == place.file), otherwise))

    def _misplaced(self, element: str, error: Misplaced) -> str:
        width, height = self.cut.size
        return f"{element} {error.message}, on a piece of {width:.4g} x {height:.4g} mm"
