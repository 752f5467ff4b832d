"""An element as one deck draws it: read from each row where it must be, and drawn once where it can be."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from generator.components.cards.elements import KINDS
from generator.components.cards.elements.canvas import Canvas, Draw
from generator.components.cards.elements.text import with_cells_filled
from generator.components.cards.template import Variable, WrittenElement, fields_of
from generator.definitions.fields import Row
from generator.definitions.validation import validate
from generator.drawing.shapes import Shape
from generator.files.tree import map_at, place_of
from generator.problems import InputError, Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.cells import value_of

# How many different drawings of one element are kept for the pieces that follow.
REMEMBERED = 512
# What it costs, in marks, to draw an element anew, and to read one of its values from a row.
MARKS_TO_DRAW = 4
_MARKS_TO_READ_A_VARIABLE = 5


class Drawn(NamedTuple):
    """`defined_by` is all that the user wrote or brought on which the shapes depend."""

    shapes: list[Shape]
    defined_by: list[str | None]
    marks: int


class Part:
    """One element on one canvas. Pieces whose rows agree on its fields share its shapes."""

    def __init__(self, canvas: Canvas, name: str, written: WrittenElement, keys: dict[str, Any], source: str) -> None:
        self.canvas, self.name, self.kind, self.keys, self.source = canvas, name, written.kind, keys, source
        self.is_bottom = not canvas.elements
        canvas.elements += 1
        self.when = written.when.test(canvas.headings) if written.when else None
        self.unless = written.unless.test(canvas.headings, any_name=True) if written.unless else None
        conditions = (written.when, written.unless)
        self.named = [field for each in conditions if not each.values for field in each.fields(canvas.headings)]
        self.compared = [field for each in conditions if each.values for field in each.fields(canvas.headings)]
        self.fields = fields_of(keys, canvas.headings)
        self._values = _reader(self.fields)
        self.variables = {key: value for key, value in keys.items() if isinstance(value, Variable)}
        self.variable_fields = fields_of(self.variables, canvas.headings)
        self.prepared: dict[tuple[str, ...], tuple[Draw, str]] = {}
        self.drawn: dict[tuple[str, ...], Drawn] = {}
        self._written_in: list[str] = []
        if not self.variables:
            self.prepare({})

    def is_shown(self, row: Row) -> bool:
        return (not self.when or self.when(row)) and not (self.unless and self.unless(row))

    def draw(self, row: Row) -> Drawn:
        if self.kind == "text":
            row = with_cells_filled(row, self.fields, self.canvas.headings)
        values, budget = self._values(row), self.canvas.context.budget
        if self.kind == "cells" and (sources := [place_of(value).file for value in values]) != self._written_in:
            # A table's name means another file in another folder.
            self._written_in, self.prepared, self.drawn = sources, {}, {}
        if drawn := self.drawn.get(values):
            if drawn.marks:
                budget.reuse(drawn.marks)
            return drawn
        budget.spend(MARKS_TO_DRAW)
        draw, source = self.prepare(row)
        files = self.canvas.files = []
        before = budget.on_piece
        shapes = draw(row)
        drawn = Drawn(shapes, [source, *values, *files], budget.on_piece - before)
        # A picture's name means another file in another folder, and `Assets` keeps pictures anyway.
        if self.kind != "picture" and len(self.drawn) < REMEMBERED:
            self.drawn[values] = drawn
        return drawn

    def prepare(self, row: Row) -> tuple[Draw, str]:
        """What draws it with this row's variables, and the fingerprint of all but its fields and files."""
        values = tuple([row.get(field, "") for field in self.variable_fields]) if self.variables else ()
        if values not in self.prepared:
            if len(self.prepared) >= REMEMBERED:
                self.prepared.clear()
            if self.variables:
                self.canvas.context.budget.spend(_MARKS_TO_READ_A_VARIABLE * len(self.variables))
            constants = {key: value for key, value in self.keys.items() if key not in self.variables}
            keys = constants | self.read_variables(row)
            fonts = [keys.get("font", "sans")] if self.kind == "text" else []
            source = self.canvas.context.fingerprint(self.source, fonts=fonts)
            self.canvas.is_bottom = self.is_bottom
            draw = KINDS[self.kind].model_construct(**keys).prepare(self.canvas) if self.kind in keys else _nothing
            self.prepared[values] = draw, source
        return self.prepared[values]

    def read_variables(self, row: Row) -> dict[str, Any]:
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


def _reader(fields: list[str]) -> Callable[[Row], tuple[str, ...]]:
    """What gives a row's values of these fields. Most elements have one field or none, and this runs for each."""
    if not fields:
        return lambda row: ()
    if len(fields) == 1:
        return lambda row: (row.get(fields[0], ""),)
    return lambda row: tuple([row.get(field, "") for field in fields])


def _nothing(row: Row) -> list[Shape]:
    return []
