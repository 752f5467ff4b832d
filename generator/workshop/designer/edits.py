"""The edits that are made in the designer."""

import re
from abc import abstractmethod
from collections.abc import Container
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field

from generator.components.cards.elements import KINDS
from generator.definitions.editing.yaml_writing import as_read
from generator.drawing.shapes import PT, Box
from generator.files import limits
from generator.files.tree import find_key, fold, lookup
from generator.problems import fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.workshop.designer.columns import default_path
from generator.workshop.designer.face import Face, Side
from generator.workshop.designer.placing import placed, unit_of
from generator.workshop.designer.properties import ANYTHING, FILLED_IN
from generator.workshop.designer.template_file import TemplateFile
from generator.workshop.edits.rows import storing_picture
from generator.workshop.web.routes import Ask
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Edit, Name

_Millimetres = Annotated[float, Field(ge=-limits.LENGTH_MM, le=limits.LENGTH_MM)]
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)")


class _FaceEdit(Edit):
    deck: str
    side: Side
    card: Annotated[int, Field(ge=0)]

    @property
    def subject(self) -> str:
        return f"the {self.side} of {self.deck}"

    def plan(self, draft: Draft) -> list[FileEdit]:
        file = TemplateFile(Face(draft, self.deck, self.side, self.card))
        self.make(file, file.face)
        return file.edits()

    @abstractmethod
    def make(self, file: TemplateFile, face: Face) -> None: ...


class _Place(Ask):
    element: Name
    box: tuple[_Millimetres, _Millimetres, _Millimetres, _Millimetres]
    turn: Annotated[float, Field(ge=-360, le=360)]


class PlaceElements(_FaceEdit):
    places: list[_Place]

    @property
    def subject(self) -> str:
        return f"{', '.join(place.element for place in self.places)} on {super().subject}"

    def make(self, file: TemplateFile, face: Face) -> None:
        for place in self.places:
            written, element = face.drawn(place.element), face.layers[place.element].element
            keys: dict[str, object] = {**placed(element, written, face.canvas, Box(*place.box))}
            if place.turn != element.turn:
                if "{" in str(lookup(written, "turn")):
                    raise fault("its turn comes from a column", hint="change that under Place and size")
                keys["turn"] = round(place.turn, 1) or None
            file.change(place.element, keys)


class SetDefault(_FaceEdit):
    """The value that the template gives a column on this card."""

    field: Name
    value: str

    def make(self, file: TemplateFile, face: Face) -> None:
        _set_default(file, self.field, self.value)


def _set_default(file: TemplateFile, field: str, value: str) -> None:
    if not (path := default_path(file.face, field)):
        raise fault(f"this card's {quoted(field)} is in its table", hint="change it there")
    file.set(path, value)
    file.template()


class _ElementEdit(_FaceEdit):
    element: Name

    @property
    def subject(self) -> str:
        return f"{self.element} on {super().subject}"


class _KeyEdit(_ElementEdit):
    key: Name

    def old_value(self, face: Face) -> Any:
        written = face.drawn(self.element)
        if self.key not in type(face.layers[self.element].element).model_fields:
            raise fault(f"{quoted(self.element)} has no {quoted(self.key)}", hint="choose from its form")
        return lookup(written, self.key)

    def set(self, file: TemplateFile, value: str) -> None:
        keys: dict[str, object] = {self.key: value if self.key in KINDS else value or None}
        if self.key == "colour" and value:
            # The colour that was picked is the one to see.
            keys |= {"over": None} if "{" in value else {"over": None, "lighten": None}
        if self.key == "over" and value:
            keys["colour"] = None
        if self.key == "shape" and value == "polygon" and not lookup(file.face.written(self.element), "points"):
            keys["sides"] = lookup(file.face.written(self.element), "sides") or "5"
        file.change(self.element, keys)


class SetProperty(_KeyEdit):
    """An empty value leaves the key out. A bare number keeps the unit that the key had."""

    value: str

    def make(self, file: TemplateFile, face: Face) -> None:
        old, value = self.old_value(face), self.value if self.key == "text" else self.value.strip()
        is_length = self.key not in KINDS and _NUMBER.fullmatch(value) and _NUMBER.match(str(old))
        is_off = value == "false" and file.inherits("elements", self.element, self.key) is None
        if is_length and not (self.key == "opacity" and 0 < float(value.replace(",", ".")) < 1):
            value += unit_of(old) or ""
        if self.key == "text" and isinstance(old, list):
            file.change(self.element, {"text": [part for part in value.splitlines() if part.strip()] or ""})
        else:
            self.set(file, "" if is_off and self.key not in KINDS else value)


class TieToNewColumn(_KeyEdit):
    """Cards whose cell is empty look as they did, as the key's value becomes the column's default."""

    column: Name

    def make(self, file: TemplateFile, face: Face) -> None:
        old = self.old_value(face)
        if field_name(self.column) in face.fields:
            raise fault(f"there is a column {quoted(self.column)} already", hint="choose it from the list")
        is_kept = isinstance(old, str) and "{" not in old
        file.set(("fields", self.column), old if is_kept else "")
        file.change(self.element, {self.key: f"{{{self.column}}}"})


class SetCondition(_KeyEdit):
    """Each clause is a column, and the values that it may have."""

    key: Literal["when", "unless"]
    clauses: list[tuple[Name, list[str]]]

    def make(self, file: TemplateFile, face: Face) -> None:
        face.drawn(self.element)
        value: object = [column for column, _ in self.clauses]
        # A bare name would take an unticked box for a filled cell, which `check` refuses.
        if any(
            values != FILLED_IN or any(fold(str(row.get(column))) == "false" for _, row, _ in face.cards.values())
            for column, values in self.clauses
        ):
            tests = {column: values[0] if len(values) == 1 else values for column, values in self.clauses}
            inherited = file.inherits("elements", self.element, self.key)
            # Mappings are merged, so an inherited test can only be made one that always holds.
            dropped = [each for each in inherited if not find_key(tests, each)] if isinstance(inherited, dict) else []
            value = tests | dict.fromkeys(dropped, ANYTHING)
        elif len(self.clauses) == 1 and self.clauses[0][0].isidentifier():
            value = self.clauses[0][0]
        file.change(self.element, {self.key: value or None})


class ChoosePicture(_ElementEdit):
    """For every card, or as this card's default for `field`. Undoing this keeps the file."""

    field: Name = ""
    name: Name
    content: bytes

    def make(self, file: TemplateFile, face: Face) -> None:
        face.drawn(self.element)
        with storing_picture(face.draft, file.path.parent, self.name, self.content) as written:
            if self.field:
                _set_default(file, self.field, written)
            else:
                file.change(self.element, {"picture": written})


class AddElement(_ElementEdit):
    """`element` is its kind, and its name too while that is free."""

    def make(self, file: TemplateFile, face: Face) -> None:
        area = face.cut.safe
        side = min(area.width, area.height)

        def box(width: float, height: float) -> dict[str, str]:
            return {"width": f"{max(2, round(width))}mm", "height": f"{max(2, round(height))}mm"}

        size = f"{max(4, min(14, round(side / 5 / PT)))}pt"
        starters: dict[str, dict[str, str]] = {
            "text": {"text": "Text", "size": size, "align": "centre", "valign": "middle"}
            | box(area.width * 0.7, max(side / 6, min(side / 2, 7))),
            "shape": {"shape": "rectangle", "colour": "trim"} | box(side * 0.4, side * 0.4),
            "picture": {"picture": ""} | box(side * 0.7, side * 0.55),
            "icon": {"icon": "star", "colour": "text"} | box(side * 0.25, side * 0.25),
        }
        if self.element not in starters:
            raise fault(f"{quoted(self.element)} cannot be added", hint=f"add one of {', '.join(starters)}")
        within = {} if face.cut.shape == "rectangle" else {"within": "safe"}
        name = free_name(self.element, {*map(fold, file.names())})
        file.set(("elements", name), starters[self.element] | within)
        file.require_drawable(name)


class CopyElement(_ElementEdit):
    def make(self, file: TemplateFile, face: Face) -> None:
        keys = {key: value for key, value in as_read(face.drawn(self.element)).items() if value is not None}
        keys.pop("part_of", None)
        file.set(("elements", free_name(self.element, {*map(fold, file.names())})), keys)


class RemoveElement(_ElementEdit):
    """One that is inherited is hidden, and can be restored."""

    def make(self, file: TemplateFile, face: Face) -> None:
        face.drawn(self.element)
        if file.inherits("elements", self.element) is not None:
            file.set(("elements", self.element, "hide"), True)
            return
        order = [name for name in face.template.ordered() if name != self.element]
        file.remove(("elements", self.element))
        if face.template.order:
            _set_order(file, order)


class RestoreElement(_ElementEdit):
    def make(self, file: TemplateFile, face: Face) -> None:
        is_adornment = bool(lookup(face.written(self.element), "part_of"))
        file.change(self.element, {"hide": None, **({"part_of": []} if is_adornment else {})})


class OrderElement(_ElementEdit):
    """It takes the place of `past`, and so goes over it from below or under it from above; or else to the top."""

    past: Name | None = None

    def make(self, file: TemplateFile, face: Face) -> None:
        face.drawn(self.element)
        order = face.template.ordered()
        face.written(past := self.past or order[-1])
        place = order.index(past)
        order.remove(self.element)
        order.insert(place, self.element)
        _set_order(file, order)


def _set_order(file: TemplateFile, order: list[str]) -> None:
    """Names only the elements that are not where they are written."""
    moved = [name for name, written in zip(order, file.names(), strict=True) if name != written]
    file.set(("order",), moved or None)


def free_name(wanted: str, taken: Container[str]) -> str:
    """`taken` are folded."""
    stem = re.sub(r"-\d+$", "", wanted)
    return next(name for number in count(1) if fold(name := f"{stem}-{number}" if number > 1 else stem) not in taken)


EDITS: dict[str, type[Edit]] = {
    "place-elements": PlaceElements,
    "default": SetDefault,
    "property": SetProperty,
    "new-column": TieToNewColumn,
    "condition": SetCondition,
    "add-element": AddElement,
    "copy-element": CopyElement,
    "remove-element": RemoveElement,
    "restore-element": RestoreElement,
    "order-element": OrderElement,
}
