"""The kinds of value that definitions and templates are made of, read as people write them."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, WithJsonSchema, model_validator

from generator.files import limits
from generator.files.tree import Text, fold, place_of
from generator.problems import refusal
from generator.problems.wording import nearest, quoted, suggest

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
CARD_SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 68.0), "bridge": (57.0, 89.0), "tarot": (70.0, 120.0)}
_LENGTH = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+))(?:/([1-9]\d*))?\s*(mm|cm|in|pt)?")
_HEX_COLOUR = re.compile("#?[0-9a-f]{6}")
T = TypeVar("T")


def _described(value: object) -> str:
    return "a list" if isinstance(value, list) else "a mapping" if isinstance(value, dict) else quoted(value)


def parse_text(value: object) -> Text:
    if isinstance(value, list | dict):
        raise refusal(f"must be text, not {_described(value)}", "put text that begins with [ or { in quotes")
    if len(str(value)) > limits.FIELD_CHARACTERS:
        raise refusal(f"is longer than the limit of {limits.FIELD_CHARACTERS:,} characters", "shorten it")
    return value if isinstance(value, Text) else Text("" if value is None else str(value))


def parse_whole(value: object, least: int = 0, most: int = limits.PIECES) -> int:
    """`3`, `"3"`, `3.0` or `3,0`."""
    typed = str(value).strip()
    hint = f"write a whole number from {least} to {most}"
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", typed):
        raise refusal(f"{typed} could be a decimal or a number of thousands", f"{hint}, with no separator")
    found = re.fullmatch(r"([-+]?\d{1,30})(?:[.,]0*)?", typed)
    if not found:
        raise refusal(f"must be a whole number, not {_described(value)}", hint)
    number = int(found[1])
    if number < 0 <= least:
        raise refusal(f"cannot be negative, but is {number}", hint)
    if not least <= number <= most:
        raise refusal(f"is {number}, outside the limits of {least} to {most:,}", hint)
    return number


def parse_length(value: object, unit: str = "mm", least: float = 0, most: float = limits.LENGTH_MM) -> float:
    """A length in mm, from `63`, `6.3cm`, `1/8in` or `9 pt`. A bare number is in `unit`."""
    found = _LENGTH.fullmatch(str(value).strip().lower()[:40])
    if not found:
        raise refusal(f"must be a length, not {_described(value)}", "write a number with mm, cm, in or pt, as in 3mm")
    mm = float(found[1].replace(",", ".")) / int(found[2] or 1) * MM_PER_UNIT[found[3] or unit]
    if not least - 1e-9 <= mm <= most:
        low, high = least / MM_PER_UNIT[unit], most / MM_PER_UNIT[unit]
        raise refusal(f"{quoted(value)} is out of range", f"write a length from {low:.4g}{unit} to {high:.4g}{unit}")
    return mm


def parse_size(
    value: object, named: dict[str, tuple[float, float]] = CARD_SIZES, least: float = 10
) -> tuple[float, float]:
    """Width and height in mm, from a name, `63x88mm`, `2.5in x 3.5in` or a list of two lengths."""
    typed = str(value).strip().lower()
    if typed in named:
        return named[typed]
    sides = [str(side) for side in value] if isinstance(value, list | tuple) else re.split("[x×]", typed)
    if len(sides) != 2 or not all(_LENGTH.fullmatch(side.strip().lower()) for side in sides):
        hint = f"{suggest(typed, named)}; or give width and height, as in 100x150mm"
        raise refusal(f"{_described(value)} is not a known size", hint, nearest(typed, named))
    unit = sides[1].strip().lower()[-2:]
    if unit not in MM_PER_UNIT and min(parse_length(side) for side in sides) < least:
        raise refusal(f"{_described(value)} is in mm, and too small", f"give its unit, as in {'x'.join(sides)}in")
    width, height = (parse_length(side, unit if unit in MM_PER_UNIT else "mm", least) for side in sides)
    return width, height


def parse_colour(value: object) -> str:
    """`#rrggbb`, from a hex code or a CSS colour name."""
    typed = str(value).strip().lower()
    if _HEX_COLOUR.fullmatch(typed):
        return "#" + typed[-6:]
    if re.fullmatch("#[0-9a-f]{3}", typed):
        return "#" + "".join(digit * 2 for digit in typed[1:])
    from PIL.ImageColor import colormap, getrgb

    if (name := typed.replace(" ", "")) in colormap:
        return "#" + bytes(getrgb(name)).hex()
    hint = f'{suggest(name, colormap)} Write a colour name, or a code in quotes such as "#c0392b"'.strip()
    raise refusal(f"{_described(value)} is not a known colour", hint, nearest(name, colormap) or "grey")


def parse_choice(value: object, choices: Iterable[str], noun: str) -> str:
    by_folded = {fold(choice): choice for choice in choices}
    if (choice := by_folded.get(fold(str(value)))) is None:
        names = by_folded.values()
        raise refusal(
            f"{_described(value)} is not a known {noun}", suggest(str(value), names), nearest(str(value), names)
        )
    return choice


def _as_list(value: object) -> object:
    """One value where a list is expected, or several in one spreadsheet cell."""
    if isinstance(value, str):
        joined = re.sub(r"\s*[-–]\s*", "-", value)
        return [Text(item, place_of(value)) for item in re.findall(r"[^\s,;|\[\]]+", joined)]
    return value


def parse_pairs(cell: str) -> list[tuple[Text, Text]]:
    """A mapping in one spreadsheet cell, as `c: bog, n: cliff`. Keys may share a value, as in `n, s: cliff`."""
    place = place_of(cell)
    pairs: list[tuple[Text, Text]] = []
    waiting: list[str] = []  # Keys whose value is still to come.
    for part in re.split(r"[,;|\n]", cell.strip().strip("{}")):
        keys, *value = re.split(r"[:=]", part, maxsplit=1)
        waiting += keys.split()
        if value and not (waiting and value[0].strip()):
            raise refusal(f"{quoted(part)} is half of a pair", "write pairs with commas, as in `a: one, b: two`")
        if value:
            pairs += [(Text(key, place), Text(value[0].strip(), place)) for key in waiting]
            waiting = []
    if waiting:
        raise refusal(f"{quoted(waiting[-1])} has no value", f"write it as `{waiting[-1]}: value`")
    return pairs


def choice(noun: str, choices: Iterable[str]) -> BeforeValidator:
    """Annotates a `Literal`, so that case is ignored and a typo gets the nearest name."""
    return BeforeValidator(lambda value: parse_choice(value, choices, noun))


def whole(least: int, most: int) -> BeforeValidator:
    schema = Annotated[int, WithJsonSchema({"type": "integer", "minimum": least, "maximum": most})]
    return BeforeValidator(lambda value: parse_whole(value, least, most), json_schema_input_type=schema)


def length(least: float, most: float = limits.LENGTH_MM, unit: str = "mm") -> BeforeValidator:
    bounds = f"From {least / MM_PER_UNIT[unit]:g} to {most / MM_PER_UNIT[unit]:,g} {unit}."
    schema = Annotated[str, WithJsonSchema({"type": ["number", "string"], "$comment": bounds})]
    return BeforeValidator(lambda value: parse_length(value, unit, least, most), json_schema_input_type=schema)


_ANY_SCALAR = WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "number"}, {"type": "boolean"}]})
Words = Annotated[Text, PlainValidator(parse_text), _ANY_SCALAR]
Count = Annotated[int, whole(0, limits.PIECES)]
Colour = Annotated[str, BeforeValidator(parse_colour)]
Size = Annotated[
    tuple[float, float],
    BeforeValidator(lambda value: parse_size(value)),
    WithJsonSchema({"type": ["string", "array"], "examples": [*CARD_SIZES, "63x88mm"]}),
]
Several = Annotated[tuple[T, ...], BeforeValidator(_as_list)]


class Model(BaseModel):
    """A frozen section of a file, whose keys may be in any case. A key with no value counts as left out."""

    # For the rows of a spreadsheet: the fields in which an empty cell means none, and not what is inherited.
    cleared_by_empty_cell: ClassVar[tuple[str, ...]] = ()

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, content: Any) -> Any:
        if not isinstance(content, dict):
            return {} if content is None else content
        folded: dict[str, Any] = {}
        for key, value in content.items():
            name = fold(key)
            if name not in cls.model_fields:
                folded[str(key)] = value
            elif name in folded:
                folded[f"{key} "] = value  # Reported as a repeat, because it is unknown and yet folds to a field.
            elif value is not None:
                folded[name] = value
        return folded
