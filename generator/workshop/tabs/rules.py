"""The Rules tab: forms for a definition's settings, made from its JSON Schema."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from generator.components.templates import FOLDERS
from generator.definitions.values import parse_colour
from generator.files.bundled import bundled_files
from generator.files.tree import fold
from generator.games.editor import KeyPath
from generator.games.schema import model_schema
from generator.problems import InputError
from generator.workshop.web.page_words import page_help
from generator.workshop.web.routes import Notice, notices
from generator.workshop.workspace.draft import Draft, value_in

# What a form would only make harder: keys about the file itself, and what has an editor of its own.
_LEFT_OUT = {"format", "game", "extends", "expect", "composition", "fonts", "icons", "cards", "notes", "where"}
_FIRST_FORMS = ("rules", "dice")
_LONG_TEXTS = ("text", "ability")
NEW_DECK_ROWS = [{"title": "First card"}]
# What a new entry starts with, by a key that only entries of its kind have.
_STARTERS: dict[str, dict[str, object]] = {
    "icon": {"colour": "", "icon": ""},  # Each is given a look of its own.
    "cards": {"cards": NEW_DECK_ROWS},
    "faces": {"count": 1, "faces": list("123456")},
    "count": {"count": 1},
}
_Schema = dict[str, Any]
_schema_of = cache(model_schema)
# A `nested` value has parts that a field cannot hold, and is only shown.
Kind = Literal["text", "lines", "number", "switch", "choice", "icon", "colour", "nested"]


class Field(NamedTuple):
    """An empty `value` leaves it to the `usual`."""

    path: KeyPath
    label: str
    kind: Kind
    value: str
    usual: str
    help: str
    choices: Sequence[str]
    is_list: bool
    problems: list[Notice]


class FieldGroup(NamedTuple):
    title: str
    fields: list[Field]
    is_own: bool = False  # Whether it is an entry that the game's own file has.
    problems: Sequence[Notice] = ()  # Of an entry as a whole, such as a stone that is on no tile.


class Form(NamedTuple):
    """`new_entry` is what a section of named entries gives to one that is added; None if none can be."""

    key: str
    title: str
    help: str
    groups: list[FieldGroup]
    new_entry: dict[str, object] | None = None


def forms(draft: Draft) -> list[Form]:
    return _Forms(draft).all()


def has_form(key: str) -> bool:
    return key not in _LEFT_OUT


class _Forms:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.schema = draft, _schema_of(type(draft.definition))

    def all(self) -> list[Form]:
        general, sections = [], []
        left_out = _LEFT_OUT | {*self.draft.definition.tabular, self.draft.editor.section if self.draft.editor else ""}
        for key, written in self.schema["properties"].items():
            if key in left_out:
                continue
            schema = self._resolved(written)
            entry = self._resolved(schema.get("additionalProperties") or {})
            if "properties" in schema:
                groups = [FieldGroup("", list(self._fields((key,), schema)))]
                sections.append(Form(key, _title(key), _help(schema), groups))
            elif "properties" in entry:
                sections.append(self._entries(key, schema, entry))
            elif schema.get("type") != "object":
                general.append(self._field((key,), schema))
        first = [form for key in _FIRST_FORMS for form in sections if form.key == key]
        rest = [form for form in sections if form.key not in _FIRST_FORMS]
        return [Form("", "The game", "", [FieldGroup("", general)]), *first, *rest]

    def _resolved(self, schema: _Schema) -> _Schema:
        """Without references, and without the choice of leaving the value out."""
        if "anyOf" in schema:
            first = next(each for each in schema["anyOf"] if each.get("type") != "null")
            schema = first | {key: value for key, value in schema.items() if key != "anyOf"}
        if "$ref" in schema:
            schema = self.schema["$defs"][schema["$ref"].rpartition("/")[2]] | schema
        return schema

    def _entries(self, key: str, schema: _Schema, entry: _Schema) -> Form:
        written = self.draft.written(key)
        names = map(str, written) if isinstance(written, dict) else ()
        groups = [self._entry(key, name, entry) for name in names]
        starter = next((values for sign, values in _STARTERS.items() if sign in entry["properties"]), {})
        has_fixed_ids = "propertyNames" in schema
        return Form(key, _title(key), _help(schema), groups, None if has_fixed_ids else starter)

    def _entry(self, key: str, name: str, schema: _Schema) -> FieldGroup:
        fields = list(self._fields((key, name), schema))
        shown = {problem.id for field in fields for problem in field.problems}
        problems = [each for each in notices(self.draft.problems_at(key, name)) if each.id not in shown]
        return FieldGroup(name, fields, self.draft.is_own(key, name), problems)

    def _fields(self, path: KeyPath, schema: _Schema) -> Iterator[Field]:
        for key, written in schema["properties"].items():
            field = self._resolved(written)
            if key not in _LEFT_OUT and field.get("type") != "object":
                yield self._field((*path, key), field)

    def _field(self, path: KeyPath, schema: _Schema) -> Field:
        key, written, usual = path[-1], self.draft.written(*path), str(schema.get("default", ""))
        choices, value = self._choices(key, schema), _as_typed(written)
        kind = _kind(key, schema, written, choices)
        if kind == "switch":
            value = "true" if value_in(self.draft.definition, path) is True else "false"
        elif kind == "colour":
            value = _colour_code(value or usual)
        elif choices:
            value = next((each for each in choices if fold(each) == fold(value or usual)), value)
            choices = list(dict.fromkeys([*choices, value] if usual else [*choices, value, ""]))
        is_list = "array" in schema.get("type", "") and "examples" not in schema
        if is_list and written is None:  # A list's default may depend on its entry, as a stone's powers do.
            checked = value_in(self.draft.definition, path)
            usual = ", ".join(map(str, checked)) if isinstance(checked, tuple) else usual
        about = "" if kind == "colour" else _help(schema)
        problems = notices(self.draft.problems_at(*path))
        return Field(path, _title(key), kind, value, usual, about, choices, is_list, problems)

    def _choices(self, key: str, schema: _Schema) -> list[str]:
        if key == "theme":
            return list(bundled_files(FOLDERS["theme"]))
        if key == "icon":
            return sorted(self.draft.context.icons)
        return [str(each) for each in schema.get("enum", ())]


def _kind(key: str, schema: _Schema, written: object, choices: Sequence[str]) -> Kind:
    if _is_nested(written):
        return "nested"
    if schema.get("type") == "boolean":
        return "switch"
    if choices:
        return "icon" if key == "icon" else "choice"
    if key == "colour":
        return "colour"
    if schema.get("type") == "integer":
        return "number"
    return "lines" if key in _LONG_TEXTS or "\n" in _as_typed(written) else "text"


def _is_nested(written: object) -> bool:
    """A field holds one value, or several with commas between them."""
    if isinstance(written, list):
        return any(not isinstance(each, str) or "," in each or not each for each in written)
    return isinstance(written, dict)


def _as_typed(written: object) -> str:
    if isinstance(written, list):
        return ", ".join(map(str, written))
    return "" if written is None else str(written)


def _help(schema: _Schema) -> str:
    """A switch is on or off, where a file says true or false."""
    return re.sub(r"^true:?", "On:", re.sub(r"^false:?", "Off:", page_help(schema.get("description", ""))))


def _colour_code(written: str) -> str:
    with suppress(InputError):
        return parse_colour(written)
    return written


def _title(key: str) -> str:
    return "House rules" if key == "rules" else key.replace("_", " ").capitalize()
