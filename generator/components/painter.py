"""Drawing the face of a piece from a template and a row of fields."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from generator.components.card_template import CardTemplate, Variable, WrittenElement, fields_of
from generator.components.context import DrawingContext
from generator.components.elements import KINDS
from generator.components.elements.canvas import Canvas, Draw
from generator.components.elements.element import Misplaced
from generator.components.fingerprints import fingerprint, is_bundled
from generator.components.looks import COUNTERS, Look
from generator.definitions.cells import value_of
from generator.definitions.fields import Row
from generator.definitions.problems import InputError, Place, Problem, fault, quoted, suggest
from generator.definitions.tree import map_at, place_of
from generator.definitions.validation import validate
from generator.drawing.impossible import Impossible
from generator.drawing.shapes import Group, Shape

# How many different drawings of one element are kept for the pieces that follow.
_REMEMBERED = 512
# What it costs, in marks, to draw an element anew, and to read one of its values from a row.
_MARKS_TO_DRAW = 4
_MARKS_TO_READ_A_VARIABLE = 5
_CRAMPED = "shorten it, or use a larger `size`; or extend the template, and give it a larger box or a lower min_size"


class Face(NamedTuple):
    drawing: Shape
    fingerprint: str


class _Drawn(NamedTuple):
    """`defined_by` is all that the user wrote or brought on which the shapes depend."""

    shapes: list[Shape]
    defined_by: list[str | None]
    marks: int


class _Part:
    """One element on one canvas. Pieces whose rows agree on its fields share its shapes."""

    def __init__(self, canvas: Canvas, name: str, written: WrittenElement, keys: dict[str, Any], source: str) -> None:
        self.canvas, self.name, self.kind, self.keys, self.source = canvas, name, written.kind, keys, source
        self.when = written.when.test(canvas.headings) if written.when else None
        self.unless = written.unless.test(canvas.headings, any_name=True) if written.unless else None
        self.fields = fields_of(keys, canvas.headings)
        self.variables = {key: value for key, value in keys.items() if isinstance(value, Variable)}
        self.variable_fields = fields_of(self.variables, canvas.headings)
        self.prepared: dict[tuple[str, ...], tuple[Draw, str]] = {}
        self.drawn: dict[tuple[str, ...], _Drawn] = {}
        if not self.variables:
            self.prepare({})

    def draw(self, row: Row) -> _Drawn:
        values, budget = tuple([row.get(field, "") for field in self.fields]), self.canvas.context.budget
        if drawn := self.drawn.get(values):
            if drawn.marks:
                budget.reuse(drawn.marks)
            return drawn
        budget.spend(_MARKS_TO_DRAW)
        draw, source = self.prepare(row)
        files = self.canvas.files = []
        before = budget.on_piece
        shapes = draw(row)
        drawn = _Drawn(shapes, [source, *values, *files], budget.on_piece - before)
        # A picture's name means another file in another folder, and `Assets` keeps pictures anyway.
        if self.kind != "picture" and len(self.drawn) < _REMEMBERED:
            self.drawn[values] = drawn
        return drawn

    def prepare(self, row: Row) -> tuple[Draw, str]:
        """What draws it with this row's variables, and the fingerprint of all but its fields and files."""
        values = tuple([row.get(field, "") for field in self.variable_fields]) if self.variables else ()
        if values not in self.prepared:
            if len(self.prepared) >= _REMEMBERED:
                self.prepared.clear()
            if self.variables:
                self.canvas.context.budget.spend(_MARKS_TO_READ_A_VARIABLE * len(self.variables))
            constants = {key: value for key, value in self.keys.items() if key not in self.variables}
            keys = constants | self._read_variables(row)
            fonts = [keys.get("font", "sans")] if self.kind == "text" else []
            source = self.canvas.context.fingerprint(self.source, fonts=fonts)
            draw = KINDS[self.kind].model_construct(**keys).prepare(self.canvas) if self.kind in keys else _nothing
            self.prepared[values] = draw, source
        return self.prepared[values]

    def _read_variables(self, row: Row) -> dict[str, Any]:
        filled = {
            key: self._filled(variable.written, row)
            for key, variable in self.variables.items()
            if not (fields := fields_of({key: variable}, self.canvas.headings)) or any(map(row.get, fields))
        }
        read: dict[str, Any] = {"times": 0} if "times" in self.variables else {}
        for key, value in filled.items():
            try:
                read[key] = self._read(key, value)
            except InputError:
                # A workbook may show the 3 that is wanted as $3.00.
                if not isinstance(value, str) or value_of(value) is value:
                    raise
                read[key] = self._read(key, value_of(value))
        return read

    def _read(self, key: str, value: object) -> Any:
        problems: list[Problem] = []
        # One key is read by itself, in the least that makes an element.
        alone = map_at(place_of(value), ({key: value} if key in KINDS else {"text": "", key: value}).items())
        try:
            read = getattr(validate(WrittenElement, alone, problems), key)
        except InputError as error:
            problems += error.problems
        if problems:
            raise InputError(replace(problems[0], message=f"in its {self.name}, {problems[0].message}"))
        if isinstance(read, Variable):
            raise fault(f"in its {self.name}, {key} cannot be {quoted(value)}", place_of(value), "take out the braces")
        return read

    def _filled(self, written: object, row: Row) -> object:
        if isinstance(written, list):
            return [self._filled(item, row) for item in written]
        return self.canvas.phrase(written).fill(row) if isinstance(written, str) else written


def _nothing(row: Row) -> list[Shape]:
    return []


class Painter:
    """One template on a look's cut, for rows that have these `headings`."""

    def __init__(self, context: DrawingContext, template: CardTemplate, look: Look, headings: Collection[str]) -> None:
        self.context, self.cut, self.defaults = context, look.cut, template.defaults()
        self.fingerprint = context.fingerprint(fingerprint(self.cut.shape, self.cut.size), fonts=())
        canvas = Canvas(context, self.cut, {*headings, *self.defaults}, look.picture_bleed)
        self.counters = template.used_fields(canvas.headings) & (COUNTERS - set(self.defaults))
        borrowed = template.borrowed_outlines()
        self.parts: list[_Part] = []
        self.template = template
        for name, written in template.shown().items():
            for field in sorted(written.fields(canvas.headings).difference(canvas.headings)):
                # It would leave a blank on every card.
                hint = f"add that column, or give it a default under `fields`; {suggest(field, sorted(headings))}"
                raise fault(f"no card has the field {quoted(field)}", template.place("elements", name), hint)
            keys = {key: value for key, value in written.given().items() if key != "outline" or name not in borrowed}
            try:
                self.parts.append(_Part(canvas, name, written, keys, template.fingerprint("elements", name)))
            except Misplaced as error:
                place = template.place("elements", name)
                if is_bundled(place.file):
                    hint = "use a larger size, or `template: token`, which suits small pieces"
                    raise fault(self._misplaced(f"the template's {quoted(name)}", error), look.place, hint) from None
                raise fault(self._misplaced(f"the element {quoted(name)}", error), place, error.hint) from None

    def paint(self, subject: str, row: Row, place: Place) -> Face:
        """Its faults are kept in the context as those of `subject`. Only `OverBudget` is raised."""
        fields = self.defaults | {name: value for name, value in row.items() if value}
        self.context.budget.begin_piece()
        self.context.budget.spend(len(self.parts))
        shapes: list[Shape] = []
        defined_by: list[str | None] = [self.fingerprint]
        for part in self.parts:
            try:
                if (part.when and not part.when(fields)) or (part.unless and part.unless(fields)):
                    continue
                drawn = part.draw(fields)
            except (Impossible, InputError) as error:
                self._report(part, error, subject, fields, place)
                continue
            shapes += drawn.shapes
            defined_by += drawn.defined_by
        return Face(Group(tuple(shapes)), fingerprint(*defined_by))

    def _report(self, part: _Part, error: Impossible | InputError, subject: str, row: Row, place: Place) -> None:
        """At the first cell that the element shows, or at the element if it shows none and is the user's."""
        written = self.template.place("elements", part.name)
        is_users = not is_bundled(written.file)
        if isinstance(error, Misplaced):
            error = fault(self._misplaced(f"its {part.name}", error), hint=error.hint)
        elif isinstance(error, Impossible):
            is_cramped = "min_size" in error.hint and not is_users
            error = fault(f"its {part.name} {error}", hint=_CRAMPED if is_cramped else error.hint)
        cells = (place_of(row.get(field)) for field in part.fields)
        otherwise = written if is_users and not part.fields else place
        self.context.report(error, subject, next((cell for cell in cells if cell.file == place.file), otherwise))

    def _misplaced(self, element: str, error: Misplaced) -> str:
        width, height = self.cut.size
        return f"{element} {error}, on a piece of {width:.4g} x {height:.4g} mm"
