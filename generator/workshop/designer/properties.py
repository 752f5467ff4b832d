"""An element's form, made from its kind's JSON Schema, so that a new key needs no code here."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from generator.components.art.artwork import scene_names
from generator.components.cards.elements import KINDS
from generator.definitions.conditions import Condition
from generator.definitions.fields import BRACES
from generator.files.tree import fold, lookup
from generator.games.schema import model_schema
from generator.problems import InputError
from generator.spreadsheets.headers import field_name
from generator.workshop.designer.face import Face
from generator.workshop.designer.placing import PLACE_KEYS
from generator.workshop.designer.wording import label

# A condition's values for a cell that is filled in, and for any cell at all.
FILLED_IN, ANYTHING = ["!="], ["!=", "="]
_LEFT_OUT = ("when", "unless", "hide", "part_of")
_PLACE = (*PLACE_KEYS, "turn", "within", "inset")
# What is shown at once, in this order. Every other key is under More.
_MAIN = ("fit", "focus", "font", "size", "bold", "italic", "colour", "align", "valign", "mask", "outline", "radius")
_LABELS = {"valign": "Vertically", "over": "Legible on", "line": "Line width", "radius": "Corners", "wash": "Saves ink"}
_USUAL = re.compile(r"([\d.]+ ?(?:mm|points)?) if left out")
_PLAIN_COLOURS = ("text", "paper", "panel", "trim", "note", "white", "black")
Control = Literal["words", "picture", "icon", "focus", "font", "colour", "switch", "choice", "short", "nested"]


class Property(NamedTuple):
    """`value` is as written, and `here` as this card fills it in. `column` is the one that is all of the value."""

    key: str
    label: str
    group: Literal["main", "place", "more"]
    control: Control
    help: str
    usual: str
    choices: list[str]
    value: str
    here: str
    column: str | None
    swatch: str | None


@cache
def _schemas(kind: str) -> dict[str, dict[str, Any]]:
    """Of each key, without the choice of leaving it out."""
    keys = model_schema(KINDS[kind])["properties"]
    schemas = {}
    for key in dict.fromkeys([kind, *(key for key in (*_MAIN, *_PLACE) if key in keys), *keys]):
        options = keys[key].get("anyOf", [keys[key]])
        choices = [value for each in options for value in each.get("enum", [each["const"]] if "const" in each else ())]
        schemas[key] = options[0] | keys[key] | {"enum": choices}
    return {key: schema for key, schema in schemas.items() if key not in _LEFT_OUT}


def properties(face: Face, name: str, row: Mapping[str, str]) -> list[Property]:
    kind, written = face.template.elements[name].kind, face.written(name)
    return [_property(face, kind, key, schema, lookup(written, key), row) for key, schema in _schemas(kind).items()]


def _property(
    face: Face, kind: str, key: str, schema: dict[str, Any], written: object, row: Mapping[str, str]
) -> Property:
    if key == "text" and isinstance(written, list):
        written = "\n".join(written)  # A part to a line.
    about, value = schema.get("description", ""), written if isinstance(written, str) else ""
    folder = face.table.picture_folder if key == "picture" and value.startswith(face.table.picture_folder) else ""
    column = field_name(found[1]) if (found := BRACES.fullmatch(value.removeprefix(folder).strip())) else None
    column = column if column in row else None
    here, swatch = (row[column] and folder + row[column]) if column else value, None
    choices = {"font": list(face.context.families), "art": [*scene_names(), "gem"]}.get(key, schema["enum"])
    control = "nested" if isinstance(written, dict | list) else _control(key, schema, choices)
    usual = schema.get("default", found[1].replace(" points", "pt") if (found := _USUAL.search(about)) else "")
    if control == "colour":
        choices = [*(["clear"] if "`clear`" in about else []), *_PLAIN_COLOURS]
        with suppress(InputError):
            swatch = face.context.colour(here) if here else None
    elif control == "switch":
        here = "true" if fold(here) in ("true", "yes", "on", "1") else "false"
    elif choices:
        here = next((each for each in choices if fold(each) == fold(here)), here)
    is_main = key == kind or (key in _MAIN and (key != "align" or kind == "text"))
    group: Any = "main" if is_main else "place" if key in _PLACE else "more"
    about = re.sub("^true", "On, it", about).replace("`", "")
    title = _LABELS.get(key, label(key))
    return Property(key, title, group, control, about, str(usual), choices, value, here, column, swatch)


def _control(key: str, schema: dict[str, Any], choices: list[str]) -> Control:
    own: dict[str, Control] = {"text": "words", "picture": "picture", "icon": "icon", "focus": "focus", "font": "font"}
    if key in own or choices:
        return own.get(key, "choice")
    if "anyOf" not in schema and schema.get("type") == "boolean":
        return "switch"
    # Text that is described as a colour. A number may be described with that word too.
    takes_words = schema.get("type") == "string" or any(
        each.get("type") == "string" for each in schema.get("anyOf", ())
    )
    is_colour = key == "colour" or (
        key not in KINDS and re.search(r"\bcolour\b(?![`:])", schema.get("description", ""))
    )
    return "colour" if takes_words and is_colour else "short"


def clauses(condition: Condition, row: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    """Each column that it tests, and the values that it may have."""
    named = [(field, FILLED_IN) for field in condition.named_fields(row)]
    compared = [(field_name(name), list(map(str, values))) for name, values in condition.values]
    return [*named, *(clause for clause in compared if clause[1] != ANYTHING)]
