"""Forms for a definition's settings, made from its JSON Schema."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from generator.components.templates import FOLDERS
from generator.definitions.bundled import bundled_files
from generator.definitions.tree import fold
from generator.definitions.values import BadValue, parse_colour
from generator.games.editor import KeyPath
from generator.games.schema import model_schema
from generator.workshop.draft import Draft
from generator.workshop.notices import Notice, notices

# What a form would only make harder: the file's own plumbing, and what has an editor of its own.
_LEFT_OUT = {"format", "game", "extends", "expect", "fonts", "icons", "cards", "notes", "where"}
_FIRST_FORMS = ("rules", "dice")
_Schema = dict[str, Any]
_schema_of = cache(model_schema)


class Field(NamedTuple):
    """`kind` is text, lines, number, switch, choice or colour. An empty `value` leaves it to the `usual`."""

    path: KeyPath
    label: str
    kind: str
    value: str
    usual: str
    help: str
    choices: Sequence[str]
    is_list: bool
    problems: list[Notice]


class Group(NamedTuple):
    title: str
    fields: list[Field]
    is_own: bool = False  # Whether it is an entry that the game's own file has.


class Form(NamedTuple):
    """`new_entry` is what a section of named entries gives to one that is added; None if none can be."""

    key: str
    title: str
    help: str
    groups: list[Group]
    new_entry: dict[str, object] | None = None


def forms(draft: Draft) -> list[Form]:
    return _Forms(draft).all()


class _Forms:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.schema = draft, _schema_of(type(draft.definition))

    def all(self) -> list[Form]:
        general, sections = [], []
        left_out = _LEFT_OUT | {*self.draft.definition.tabular, self.draft.editor.section if self.draft.editor else ""}
        for key, written in self.schema["properties"].items():
            schema = self._resolved(written)
            if key in left_out:
                continue
            if "properties" in schema:
                groups = [Group("", list(self._fields((key,), schema)))]
                sections.append(Form(key, _title(key), schema.get("description", ""), groups))
            elif "properties" in (entry := self._resolved(schema.get("additionalProperties") or {})):
                sections.append(self._entries(key, schema, entry))
            elif schema.get("type") != "object":
                general.append(self._field((key,), schema))
        sections.sort(key=lambda form: _FIRST_FORMS.index(form.key) if form.key in _FIRST_FORMS else len(_FIRST_FORMS))
        return [Form("", "The game", "", [Group("", general)]), *sections]

    def _resolved(self, schema: _Schema) -> _Schema:
        """Without references, and without the choice of leaving the value out."""
        if "anyOf" in schema:
            first = next(each for each in schema["anyOf"] if each.get("type") != "null")
            schema = first | {key: value for key, value in schema.items() if key != "anyOf"}
        return self.schema["$defs"][schema["$ref"].rpartition("/")[2]] | schema if "$ref" in schema else schema

    def _entries(self, key: str, schema: _Schema, entry: _Schema) -> Form:
        written = self.draft.written(key)
        names = list(written) if isinstance(written, dict) else []
        groups = [
            Group(str(name), list(self._fields((key, str(name)), entry)), self.draft.is_own(key, name))
            for name in names
        ]
        keys = entry["properties"]
        starters = {"colour": "#8a6d3b", "icon": "star"} if "icon" in keys else {}
        starters_of_decks = {"cards": [{"title": "First card"}]} if "cards" in keys else {}
        starters_of_dice = {"faces": list("123456")} if "faces" in keys else {}
        new_entry: dict[str, object] = {"count": 1} if not starters and "count" in keys else {}
        new_entry |= starters | starters_of_decks | starters_of_dice
        has_fixed_ids = "propertyNames" in schema
        return Form(key, _title(key), schema.get("description", ""), groups, None if has_fixed_ids else new_entry)

    def _fields(self, path: KeyPath, schema: _Schema) -> Iterator[Field]:
        for key, written in schema["properties"].items():
            field = self._resolved(written)
            if key not in _LEFT_OUT and field.get("type") != "object":
                yield self._field((*path, key), field)

    def _field(self, path: KeyPath, schema: _Schema) -> Field:
        written, types = self.draft.written(*path), schema.get("type", "string")
        value = ", ".join(map(str, written)) if isinstance(written, list) else "" if written is None else str(written)
        usual = str(schema.get("default", ""))
        choices = self._choices(path[-1], schema)
        if types == "boolean":
            kind, value = "switch", "true" if self._validated(path) is True else "false"
        elif choices:
            kind, value = "choice", next((each for each in choices if fold(each) == fold(value or usual)), value)
            choices = list(dict.fromkeys([*choices, value, *([] if usual else [""])]))
        elif path[-1] == "colour":
            kind, value = "colour", _colour_code(value or usual)
        else:
            kind = (
                "number"
                if types == "integer"
                else "lines"
                if "\n" in value or path[-1] in ("text", "ability")
                else "text"
            )
        is_list = "array" in types and "examples" not in schema
        problems = notices(self.draft.problems_at(*path))
        about = re.sub(r"^true:?", "On:", re.sub(r"^false:?", "Off:", schema.get("description", "")))
        return Field(
            path, _title(path[-1]), kind, value, usual, "" if kind == "colour" else about, choices, is_list, problems
        )

    def _choices(self, key: str, schema: _Schema) -> list[str]:
        if key == "theme":
            return list(bundled_files(FOLDERS["theme"]))
        if key == "icon":
            return sorted(self.draft.context.icons)
        return [str(each) for each in schema.get("enum", ())]

    def _validated(self, path: KeyPath) -> object:
        return value_in(self.draft.definition, path)


def value_in(model: object, path: KeyPath) -> object:
    """A value of a checked definition, by the keys under which it is written; None if there is none."""
    for step in path:
        if isinstance(model, dict):
            model = next((value for key, value in model.items() if fold(key) == fold(step)), None)
        else:
            model = getattr(model, step, None)
    return model


def _colour_code(written: str) -> str:
    with suppress(BadValue):
        return parse_colour(written)
    return written


def _title(key: str) -> str:
    return "House rules" if key == "rules" else key.replace("_", " ").capitalize()
