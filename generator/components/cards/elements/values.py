"""The kinds of value that only elements have."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from generator.definitions.values import parse_length
from generator.drawing.shapes import PT
from generator.files import limits
from generator.problems import refusal
from generator.problems.wording import quoted

_PERCENT = re.compile(r"(-?\d{1,3}(?:[.,]\d+)?) ?%")
_FRACTION = re.compile(r"\d{1,3}(?:[.,]\d*)?|[.,]\d+")


class Extent(NamedTuple):
    """A length, or a share of some whole."""

    mm: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


def parse_extent(
    value: object, unit: str = "mm", least: float = -limits.LENGTH_MM, most: float = limits.LENGTH_MM
) -> Extent:
    if not (percent := _PERCENT.fullmatch(str(value).strip())):
        return Extent(parse_length(value, unit, least, most))
    share = float(percent[1].replace(",", ".")) / 100
    if share < 0 <= least or share <= 0 < least:
        raise refusal(f"{quoted(value)} is out of range", "write a percentage above 0")
    return Extent(share=share)


def _parse_opacity(value: object) -> float:
    typed = str(value).strip()
    digits = typed.removesuffix("%").strip()
    if not _FRACTION.fullmatch(digits) or (number := float(digits.replace(",", "."))) > 100:
        raise refusal(f"{quoted(value)} is not from 0% to 100%", "write a percentage such as 40%")
    return number / 100 if typed.endswith("%") or number > 1 else number


def _parse_points(value: object) -> tuple[tuple[Extent, Extent], ...]:
    written = value.split(",") if isinstance(value, str) else value
    pairs = [each.split() if isinstance(each, str) else each for each in written] if isinstance(written, list) else []
    if not 2 <= len(pairs) <= limits.POINTS or not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        hint = "write each as across and down, as in [[50%, 0], [100%, 100%], [0, 100%]]"
        raise refusal(f"must be from 2 to {limits.POINTS} points", hint)
    return tuple((parse_extent(across), parse_extent(down)) for across, down in pairs)


def extent(unit: str, least: float, most: float = limits.LENGTH_MM) -> PlainValidator:
    return PlainValidator(lambda value: parse_extent(value, unit, least, most), json_schema_input_type=float | str)


Distance = Annotated[Extent, extent("mm", -limits.LENGTH_MM)]
Thickness = Annotated[Extent, extent("mm", 0)]
FontSize = Annotated[Extent, extent("pt", 3 * PT, 400 * PT)]
Opacity = Annotated[float, PlainValidator(_parse_opacity, json_schema_input_type=float | str)]
Points = Annotated[
    tuple[tuple[Extent, Extent], ...],
    PlainValidator(_parse_points, json_schema_input_type=str | list[str | list[float | str]]),
]
