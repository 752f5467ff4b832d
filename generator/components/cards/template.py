"""The format of a card template."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
    field_validator,
    model_validator,
)

from generator.components.cards.elements import KINDS
from generator.components.cards.elements.element import Element
from generator.components.templates import Template
from generator.definitions.conditions import Condition
from generator.definitions.fields import BRACES, Phrase
from generator.definitions.values import Model, Words
from generator.files.tree import Text, find_key, fold, lookup, place_of
from generator.problems import refusal
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.headers import field_name

# The keys whose fields an element fills in as it draws. A field in any other key makes a `Variable`.
PHRASES = ("text", "picture", "icon", "art", "edges", "paths", "colour", "over", "outline")
# An element of either kind reads both fields, as scenery keeps clear of paths and a path has the kind of its edge.
_OF_TILES = ("edges", "paths")
_CONDITIONS = ("when", "unless", "part_of")


@dataclass(frozen=True)
class Variable:
    """A value that has fields in it, and so can be read only once a row has filled them in."""

    written: Any


class _Written(Model):
    """What does not depend on the keys themselves, which come from the kinds."""

    if TYPE_CHECKING:
        when: Condition
        unless: Condition
        hide: bool | Variable
        part_of: tuple[Text, ...]

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self.model_fields_set & set(KINDS)) != 1 and self.hide is not True:
            raise refusal(f"needs exactly one of {', '.join(KINDS)}", "make an element for each thing to show")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if kind in self.model_fields_set)

    def given(self) -> dict[str, Any]:
        """The keys that were written and that its kind takes, but for the conditions."""
        keys = [key for key in KINDS[self.kind].model_fields if key in self.model_fields_set]
        return {key: getattr(self, key) for key in keys if key not in _CONDITIONS}

    def fields(self, headings: Container[str] | None = None) -> set[str]:
        """All that it names. Without `headings`, all that it might."""
        keys = {key: getattr(self, key) for key in self.model_fields_set}
        return {*fields_of(keys, headings), *self.when.fields(headings), *self.unless.fields(headings)}


def fields_of(keys: dict[str, Any], headings: Container[str] | None) -> list[str]:
    """The fields in an element's values, each once."""
    values = [
        value.written if isinstance(value, Variable) else value
        for key, value in keys.items()
        if key in PHRASES or isinstance(value, Variable)
    ]
    if any(kind in keys for kind in _OF_TILES):
        values += [
            f"{{{field}}}" for field in _OF_TILES if field not in keys and (headings is None or field in headings)
        ]
    return list(dict.fromkeys(field for text in _texts(values) for field in Phrase(text, headings).fields))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value


def _refuse_mapping(value: object) -> object:
    """YAML takes a field without quotes for a mapping."""
    if isinstance(value, dict):
        raise refusal("looks like a field without quotes", 'put them round it, as in "{cost}"', repair="{deck}")
    return value


def _read_later_if_variable(value: object, read: ValidatorFunctionWrapHandler) -> object:
    return Variable(value) if any(map(BRACES.search, _texts(value))) else read(value)


class _OrAField(WrapValidator):
    """Has the JSON Schema allow a `{field}` too. `json_schema_input_type` would do that work on every start."""

    def __get_pydantic_json_schema__(self, schema: Any, describe: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [describe(schema), {"pattern": r"\{.+\}", "type": "string"}]}


def _all_keys() -> dict[str, Any]:
    """Every kind's keys. A kind ignores those of the others, so that elements can share a box through an alias."""
    keys: dict[str, Any] = {}
    for key in dict.fromkeys(
        [*KINDS, *Element.model_fields, *(key for each in KINDS.values() for key in each.model_fields)]
    ):
        kinds = [kind for kind, each in KINDS.items() if key in each.model_fields]
        field = KINDS[kinds[0]].model_fields[key]
        annotation: Any = field.rebuild_annotation()
        if key not in (*PHRASES, *_CONDITIONS):
            annotation = Annotated[annotation, _OrAField(_read_later_if_variable)]
        if key not in (*_CONDITIONS, "cells"):
            annotation = Annotated[annotation, BeforeValidator(_refuse_mapping)]
        takers = "" if key in KINDS or len(kinds) == len(KINDS) else f" For {', '.join(kinds)}."
        default = None if field.is_required() else field.default
        keys[key] = (annotation | None, Field(default, description=f"{field.description}{takers}"))
    return keys


if TYPE_CHECKING:
    WrittenElement = _Written
else:
    WrittenElement = create_model(
        "Element",
        __base__=_Written,
        __doc__="One thing on a piece: a `text`, `shape`, `picture`, `icon`, `art`, `edges`, `paths` or `cells`. "
        "Any value may have a `{field}` in it, "
        "which is filled in from the row; with that cell empty, a place, size or style is as if left out.",
        **_all_keys(),
    )


class CardTemplate(Template):
    """The look of a card, tile or token."""

    fields: dict[str, Words] = Field({}, description="The fields that rows may leave out, each with its default.")
    by_value: dict[str, dict[str, dict[str, Words]]] = Field(
        {},
        description="Defaults that depend on a column's value, as in `{type: {spell: {tint: purple, emblem: bolt}}}`. "
        "Each of those fields needs a default under `fields` too, for the other values.",
    )
    elements: dict[str, WrittenElement] = Field(description="What is drawn, by name, each over the ones before it.")
    order: tuple[Words, ...] = Field(
        (), description="Elements, from the bottom up, that trade places with each other. They may be inherited."
    )

    @field_validator("order")
    @classmethod
    def _of_elements(cls, order: tuple[Text, ...], info: ValidationInfo) -> tuple[Text, ...]:
        if (elements := info.data.get("elements")) is None:
            return ()
        for name in order:
            if not find_key(elements, name):
                raise refusal(f"there is no element {quoted(name)}", suggest(name, elements))
        return order

    def ordered(self) -> list[str]:
        """The elements' names, from the bottom up."""
        named = dict.fromkeys(str(find_key(self.elements, name)) for name in self.order)
        in_turn = iter(named)
        return [next(in_turn) if name in named else name for name in self.elements]

    def defaults(self) -> dict[str, str]:
        return {field_name(name): value for name, value in self.fields.items()}

    def defaults_by_value(self) -> dict[str, dict[str, dict[str, str]]]:
        """By column, and then by its folded value."""
        return {
            field_name(column): {
                fold(value): {field_name(name): default for name, default in fields.items()}
                for value, fields in values.items()
            }
            for column, values in self.by_value.items()
        }

    def shown(self) -> dict[str, WrittenElement]:
        def is_orphaned(element: WrittenElement) -> bool:
            written = (lookup(lookup(self._tree, "elements"), name) for name in element.part_of)
            return any(place_of(whole).file != element.part_of[0].place.file for whole in written)

        elements = ((name, self.elements[name]) for name in self.ordered())
        return {name: each for name, each in elements if each.hide is not True and not is_orphaned(each)}

    def used_fields(self, headings: Container[str] | None = None) -> set[str]:
        shown = {field for element in self.shown().values() for field in element.fields(headings)}
        return shown.union(map(field_name, self.by_value))

    def borrowed_outlines(self) -> set[str]:
        """The texts whose `outline` came with a shape's box, by an alias or `extends`, and is not meant for them."""
        outlined: dict[str, Any] = {name: each for name, each in self.elements.items() if dict(each)["outline"]}
        of_shapes = {place_of(each.outline) for each in outlined.values() if each.text is None}

        def was_a_shape(name: str) -> bool:
            keys = map(fold, lookup(lookup(self._tree, "elements"), name))
            return (
                len(set(keys) & set(KINDS)) > 1 and outlined[name].outline.place.file != outlined[name].text.place.file
            )

        texts = (name for name, each in outlined.items() if each.text is not None)
        return {name for name in texts if place_of(outlined[name].outline) in of_shapes or was_a_shape(name)}
