"""The kinds of value that only elements have."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from generator.definitions.values import parse_length
from generator.drawing.shapes import PT, Point
from generator.files import limits
from generator.files.tree import fold
from generator.problems import refusal
from generator.problems.wording import quoted

_PERCENT = re.compile(r"(-?\d{1,3}(?:[.,]\d+)?) ?%")
_FRACTION = re.compile(r"\d{1,3}(?:[.,]\d*)?|[.,]\d+")
_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}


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


def parse_focus(value: object) -> Point:
    """`30% 20%`, across and down; or words such as `top left`."""
    typed = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    shares = [float(number.replace(",", ".")) / 100 for number in _PERCENT.findall(typed)]
    words = [fold(word) for word in re.split(r"[\s,;-]+", _PERCENT.sub(" ", typed)) if word]
    if len(shares) == 2 and not words and all(0 <= share <= 1 for share in shares):
        return shares[0], shares[1]
    across, down = ([sides[word] for word in words if word in sides] for sides in (_ACROSS, _DOWN))
    if shares or not words or across[1:] or down[1:] or set(words) - {*_ACROSS, *_DOWN, "centre", "middle"}:
        hint = "write how far across and down it is, as in 30% 20%; or a side, such as top or bottom left"
        raise refusal(f"{quoted(typed)} is not a point of a picture", hint)
    return next(iter(across), 0.5), next(iter(down), 0.5)


def extent(unit: str, least: float, most: float = limits.LENGTH_MM) -> PlainValidator:
    return PlainValidator(lambda value: parse_extent(value, unit, least, most), json_schema_input_type=float | str)


Distance = Annotated[Extent, extent("mm", -limits.LENGTH_MM)]
Thickness = Annotated[Extent, extent("mm", 0)]
FontSize = Annotated[Extent, extent("pt", 3 * PT, 400 * PT)]
Opacity = Annotated[float, PlainValidator(_parse_opacity, json_schema_input_type=float | str)]
Focus = Annotated[Point, PlainValidator(parse_focus, json_schema_input_type=str | list[str])]
Points = Annotated[
    tuple[tuple[Extent, Extent], ...],
    PlainValidator(_parse_points, json_schema_input_type=str | list[str | list[float | str]]),
]
