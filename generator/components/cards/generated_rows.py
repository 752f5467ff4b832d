"""Rows that are a pattern and not a list: one for each combination of some fields' values."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from generator.definitions.fields import Phrase
from generator.definitions.ranges import ends
from generator.definitions.values import parse_text
from generator.files import limits
from generator.files.tree import Map, Text, map_at, place_of
from generator.problems import InputError, Place, fault
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.headers import field_name

_WHOLE = re.compile(r"[-+]?\d{1,15}")
_LARGEST_SIZE_IN_FULL = 10**18


class Choice(NamedTuple):
    """One value of an axis: its `name` in an id, and the fields that it fills in."""

    name: str
    fields: dict[str, Text]


class Axis(NamedTuple):
    """Something that varies. Its `size` is known before its `choices` are listed."""

    size: int
    choices: Callable[[], Iterable[Choice]]


def generated_rows(
    pattern: object, place: Place, unordered: Sequence[Text] = (), first: Sequence[Axis] = ()
) -> list[Map]:
    """The last field changes fastest. `first` are axes made elsewhere, which come before the pattern's."""
    if not isinstance(pattern, dict) or not (pattern or first):
        raise fault("`generate` needs fields with their values", place, "write it as {suit: [red, blue], rank: 1..9}")
    axes: dict[str, Axis] = {}
    for key, values in pattern.items():
        if (field := Text(field_name(key), place_of(key, place))) in axes:
            raise fault(f"the field {quoted(field)} is repeated", field.place, "keep one of them")
        axes[field] = _axis(field, values)
    every = [*first, *_with_unordered(axes, unordered, place)]
    check_size(math.prod(axis.size for axis in every), place, len(axes))
    return [_row(choices, place) for choices in product(*(axis.choices() for axis in every))]


def spelt_out(items: Sequence[object], place: Place) -> Iterator[object]:
    """The items, with each range such as `2..10` replaced by its numbers."""
    check_size(_length(items), place)
    for item in items:
        if numbers := _numbers(item):
            # `01..12` keeps its zeros.
            digits = max((len(end) for end in ends(str(item)) or () if end.startswith("0")), default=1)
            yield from (Text(f"{number:0{digits}}", place_of(item, place)) for number in numbers)
        else:
            yield item


def filled_in(row: Map, fields: dict[str, Text]) -> Map:
    """The row with these `{fields}` filled in wherever its cells name them. Other braces stay as they are."""

    def filled(name: str, cell: object) -> object:
        if not isinstance(cell, str) or "{" not in cell or (name in fields and "{" not in fields[name]):
            return cell
        phrase = Phrase(cell, fields)
        kept = {field: f"{{{field}}}" for field in phrase.fields if field not in fields}
        return Text(phrase.fill(fields | kept), place_of(cell)) if len(kept) < len(set(phrase.fields)) else cell

    return map_at(row.place, ((name, filled(name, cell)) for name, cell in row.items()))


def _numbers(item: object) -> range | None:
    if not isinstance(item, str) or not (both := ends(item)):
        return None
    if not all(map(_WHOLE.fullmatch, both)):
        raise fault(f"the range {quoted(item)} cannot be listed", place_of(item), "give it two whole ends, as in 2..10")
    first, last = map(int, both)
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _length(items: Sequence[object]) -> int:
    return sum(len(_numbers(item) or [item]) for item in items)


def _axis(field: Text, values: object) -> Axis:
    """A lone value is the same in every row, and so is no part of an id."""
    items = values if isinstance(values, list) else [values]
    if values is None or not items:
        raise fault(f"{quoted(field)} has no values", field.place, "list them, as in [red, blue], or give a range")
    varies = isinstance(values, list) or bool(_numbers(values))

    def choice(item: object) -> Choice:
        fields: dict[str, Text] = {}
        for key, value in item.items() if isinstance(item, dict) and item else [(field, item)]:
            try:
                fields[Text(field_name(key), place_of(key))] = parse_text(value)
            except InputError as error:
                raise fault(f"a value of {quoted(key)} {error.message}", place_of(value), error.hint) from None
        return Choice(fields.get(field, next(iter(fields.values()))) if varies else "", fields)

    return Axis(_length(items), lambda: map(choice, spelt_out(items, field.place)))


def _with_unordered(axes: dict[str, Axis], unordered: Sequence[Text], place: Place) -> list[Axis]:
    """The `unordered` fields become one axis, which stands where the first of them did."""
    for name in unordered:
        if field_name(name) not in axes:
            raise fault(f"`generate` has no field {quoted(name)}", name.place, suggest(name, axes))
    fields = [field for field in axes if field in map(field_name, unordered)]
    if len(fields) == 1:
        hint = "name the two or more that may swap, as in [left, right]"
        raise fault("`unordered` names only one field", unordered[0].place, hint)
    if fields:
        axes = axes | {fields[0]: _unordered([axes[field] for field in fields], place)}
    return [axis for field, axis in axes.items() if field not in fields[1:]]


def _unordered(axes: list[Axis], place: Place) -> Axis:
    # Each row of the result stands for at most so many of the orderings.
    fewest = math.prod(axis.size for axis in axes) // math.factorial(len(axes))
    if max(axis.size for axis in axes) * len(axes) > limits.CELLS:
        check_size(max(fewest, limits.PIECES + 1), place, is_exact=False)
    lists = [list({choice.name: choice for choice in axis.choices()}.values()) for axis in axes]

    def joined(choices: Sequence[Choice]) -> Choice:
        fields = {field: value for choice in choices for field, value in choice.fields.items()}
        return Choice("-".join(choice.name for choice in choices), fields)

    if len({tuple(choice.name for choice in each) for each in lists}) == 1:
        count = len(lists[0])

        def alike() -> Iterator[Choice]:
            for picks in combinations_with_replacement(range(count), len(lists)):
                yield joined([each[pick] for each, pick in zip(lists, picks, strict=True)])

        return Axis(math.comb(count + len(lists) - 1, len(lists)), alike)
    # Lists that differ have no formula, so they are listed a field at a time, for as long as they stay small.
    found: dict[tuple[str, ...], tuple[Choice, ...]] = {(): ()}
    for choices in lists:
        earlier, found = found.values(), {}
        for before, choice in product(earlier, choices):
            found.setdefault(tuple(sorted(each.name for each in (*before, choice))), (*before, choice))
            if len(found) > limits.PIECES:
                check_size(max(fewest, len(found)), place, is_exact=False)
    return Axis(len(found), lambda: map(joined, found.values()))


def check_size(size: int, place: Place, fields: int = 1, is_exact: bool = True) -> None:
    if size > limits.PIECES:
        shown = f"{size:,}" if size < _LARGEST_SIZE_IN_FULL else f"about 10^{math.log10(size):.0f}"
        message = f"this makes {'' if is_exact else 'at least '}{shown} rows, past the limit of {limits.PIECES:,}"
        raise fault(message, place, "use fewer values; the limit applies before `where` leaves any out")
    if size * fields > limits.CELLS:
        message = f"this makes {size:,} rows of {fields:,} fields, past the limit of {limits.CELLS:,} cells"
        raise fault(message, place, "use fewer values or fields")


def _row(choices: Sequence[Choice], place: Place) -> Map:
    fields = {field: value for choice in choices for field, value in choice.fields.items()}
    identifier = Text("-".join(choice.name for choice in choices if choice.name), place)
    # With a count of its own, no field such as `number` or `amount` is taken for the copies.
    row = map_at(place, [(Text("id", place), identifier), *fields.items()])
    row.setdefault(Text("count", place), Text("1", place))
    return filled_in(row, fields) if any("{" in value for value in fields.values()) else row
