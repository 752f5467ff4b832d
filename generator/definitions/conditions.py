"""Conditions on a row, as `when`, `unless` and `where` state them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from generator.definitions.fields import BRACES, Phrase, Row, Values, values_in
from generator.definitions.ranges import COMPARISON, ORDERS, check_order, comparisons, ends, number_in
from generator.definitions.values import parse_text
from generator.files.tree import Text, place_of
from generator.problems import Place, Problem, refusal, warning
from generator.problems.wording import is_slip, quoted
from generator.spreadsheets.cells import unraised, value_of
from generator.spreadsheets.headers import field_name

Test = Callable[[Row], bool]

_FLAGS = {"true": ("true", "yes"), "false": ("false", "no", "")}
# Shorter words that differ by a letter, such as the tiers I and II, are most likely not typos.
_SHORTEST_MISSPELT = 4


@dataclass(frozen=True)
class Condition:
    """`names` are fields that must be filled in. `values` pairs each field with the values that it may have."""

    names: tuple[Text, ...] = ()
    values: tuple[tuple[Text, tuple[Text, ...]], ...] = ()
    # Whether `names` was written as one string. That is one heading if the table has it, and otherwise several.
    is_loose: bool = False

    def __bool__(self) -> bool:
        return bool(self.names or self.values)

    def __str__(self) -> str:
        """As in `type land or beast and cost <= 2`."""
        tests = [
            f"{name} {' or '.join({'!=': 'filled in', '': 'empty'}.get(each.strip(), each) for each in allowed)}"
            for name, allowed in self.values
        ]
        return " and ".join([*self.names, *tests])

    @property
    def place(self) -> Place:
        return place_of(self.names[0] if self.names else self.values[0][0])

    @property
    def tests_players(self) -> bool:
        return self.for_players(1, ()) != self

    def fields(self, headings: Container[str] | None = None) -> list[str]:
        """The fields that it tests. Without `headings`, every field that it might mean."""
        compared = [field for _, allowed in self.values for each in allowed for field in Phrase(each, headings).fields]
        return [*self.named_fields(headings), *(field_name(name) for name, _ in self.values), *compared]

    def test(self, headings: Container[str], any_name: bool = False) -> Test:
        """Whether all of it holds for a row. With `any_name`, one of the `names` is enough."""
        if not self.values:
            named, enough = self.named_fields(headings), any if any_name else all
            return lambda row: enough(map(row.get, named))
        pairs = [(field_name(name), [Phrase(each, headings) for each in allowed]) for name, allowed in self.values]
        return lambda row: all(
            any(_matches(row.get(field, ""), each.fill(row)) for each in allowed) for field, allowed in pairs
        )

    def for_players(self, players: int, headings: Container[str]) -> "Condition":
        """With `{players}` as this number. A column of that name comes first, unless it is compared with itself."""

        def is_seats(field: str, tested: str) -> bool:
            return field == "players" and (field not in headings or tested == field)

        def filled(value: Text, tested: str) -> Text:
            text = BRACES.sub(lambda found: str(players) if is_seats(field_name(found[1]), tested) else found[0], value)
            return value if text == value else Text(text, value.place)

        values: list[tuple[Text, tuple[Text, ...]]] = []
        for name, allowed in self.values:
            field = field_name(name)
            if field == "{players}" or (field == "players" and field not in headings):
                # It holds for every row or for none.
                values += [] if any(_matches(str(players), each) for each in allowed) else [(name, ())]
            else:
                known = tuple(filled(each, field) for each in allowed)
                # A row that does not say when it joins is always there.
                values.append((name, known if known == allowed else (*known, Text(""))))
        return replace(self, values=tuple(values))

    def named_fields(self, headings: Container[str] | None) -> list[str]:
        whole = [field_name(name.strip().removeprefix("{").removesuffix("}")) for name in self.names]
        if not self.is_loose or (headings is not None and whole[0] in headings):
            return whole
        items = [item.strip("{} ") for item in re.split(r"[,;|\[\]]", re.sub(r"\s*[-–]\s*", "-", self.names[0]))]
        named = list(whole) if headings is None else []
        for item in filter(None, items):
            if headings is None:
                named += map(field_name, [item, *item.split()])
            elif field_name(item) not in headings and any(field_name(word) in headings for word in item.split()):
                named += map(field_name, item.split())
            else:
                named.append(field_name(item))
        return list(dict.fromkeys(named))


def parse_condition(written: object) -> Condition:
    if isinstance(written, list | tuple):
        return Condition(names=tuple(map(parse_text, written)))
    if not isinstance(written, dict):
        name = parse_text(written)
        return Condition(names=(name,), is_loose=True) if name.strip() else Condition()
    values = []
    for name, allowed in written.items():
        # A field that stands alone, as in `{cost}`, is to be filled in.
        allowed = Text("!=", place_of(name)) if allowed is None else allowed
        choices = tuple(map(parse_text, allowed if isinstance(allowed, list) else [allowed]))
        for choice in choices:
            check_order(choice)
            for sign, value in comparisons(choice):
                if sign in ORDERS and "{" not in value and number_in(value) is None:
                    hint = 'compare with a number, as in "> 2"; to match such text as it is, write "= " before it'
                    raise refusal(f"{quoted(choice)} does not compare {quoted(name)} with a number", hint)
        values.append((parse_text(name), choices))
    return Condition(values=tuple(values))


def check_conditions(conditions: Collection[Condition], rows: Collection[Row]) -> Iterator[Problem]:
    """Where a template's conditions are unlikely to do what was meant for these rows."""
    headings = {field for row in rows for field in row} if conditions else set()
    for condition in dict.fromkeys(conditions):
        for field in condition.named_fields(headings):
            cells = {_plain(cell) for cell in {row.get(field, "") for row in rows}}
            if "false" in cells and cells <= {"true", "false", ""}:
                message = f'{quoted(field)} is named with no value, so "FALSE" would count as filled in'
                hint = f'write {{{field}: true}} to test for a ticked box, or {{{field}: "!="}} for any value'
                yield Problem(message, condition.place, hint)
    for typo in misspelt_cells(conditions, rows):
        field, cell, word, matching = typo
        hint = "if they mean the same, spell them alike"
        if matching:
            message = f"{quoted(cell)} is not quite {quoted(word)}, so a condition on the {field} misses this row"
            yield typo.problem(message)
        else:
            yield warning(f"no row's {field} is {quoted(word)}, but one is {quoted(cell)}", word.place, hint)


def unmet_values(condition: Condition, rows: Collection[Row]) -> Iterator[tuple[str, Text]]:
    """The fields and values that a condition names, but that no row has. `> 9` needs only some number."""
    for name, allowed in condition.values:
        cells = {each for row in rows for each in values_in(row.get(field_name(name), ""))}
        for wanted in allowed:
            for sign, value in [] if "{" in wanted or wanted in cells else comparisons(wanted):
                if sign in ORDERS:
                    if all(number_of(cell) is None for cell in cells):
                        yield field_name(name), wanted
                elif value and not any(_holds(cell, "=", value) for cell in cells):
                    yield field_name(name), Text(value, wanted.place)


def number_of(cell: str) -> float | None:
    """The number that a cell shows or, failing that, the one that a workbook has stored in it."""
    shown = number_in(cell)
    return number_in(value_of(cell)) if shown is None else shown


def meaning(cell: str) -> float | str:
    """The same for cells that no condition can tell apart, such as `Land` and `land`, or `2` and `2.0`."""
    number = number_of(cell)
    return _plain(cell) if number is None else number


class Typo(NamedTuple):
    """A cell that is nearly a condition's word. `matching` rows have that word."""

    field: str
    cell: str
    word: Text
    matching: int

    def problem(self, message: str) -> Problem:
        """An error where it can hardly be another word, as its card would print wrong."""
        place, hint = place_of(self.cell, self.word.place), "if they mean the same, spell them alike"
        if self.matching and is_slip(_letters(self.cell), _letters(self.word)):
            return Problem(message, place, f'{hint}; if not, write the condition as "= {self.word}"')
        return warning(message, place, hint)


def misspelt_cells(conditions: Collection[Condition], rows: Collection[Row]) -> Iterator[Typo]:
    """Cells that match no word of the conditions, but look like a typo of one."""
    wanted: dict[str, dict[Text, None]] = defaultdict(dict)
    for condition in conditions:
        for name, allowed in condition.values:
            wanted[field_name(name)].update(dict.fromkeys(filter(_is_a_word, allowed)))
    for field, words in wanted.items():
        cells = Counter(row[field] for row in rows if words and isinstance(row.get(field), str))
        others = [cell for cell in cells if _is_a_word(cell) and not any(_matches(cell, word) for word in words)]
        for word in words:
            matching = sum(times for cell, times in cells.items() if _matches(cell, word))
            for cell in others:
                # A word that as many rows have is a value of its own, as "lands" may be beside "land".
                is_rare = cells[cell] == 1 or cells[cell] < matching
                if _is_typo(_letters(cell), _letters(word), is_rare or not matching, cells[cell] == 1 < matching):
                    yield Typo(field, cell, word, matching)


def _matches(cell: str, wanted: str) -> bool:
    if all(_holds(cell, sign, value) for sign, value in comparisons(wanted)):
        return True
    # A cell may itself read `2..4`, as a weapon's damage might.
    return ".." in cell and ends(wanted) is not None and _plain(cell) == _plain(wanted)


def _holds(cell: str, sign: str, value: str) -> bool:
    """A cell that is not a number is neither more nor less than anything."""
    if isinstance(cell, Values) and cell.each:
        return (any if sign in ORDERS or sign in ("=", "==") else all)(_holds(each, sign, value) for each in cell.each)
    found, wanted = number_of(cell), number_in(value)
    if sign in ORDERS:
        return found is not None and wanted is not None and ORDERS[sign](found, wanted)
    words = _plain(value)
    same = found == wanted if wanted is not None else _plain(cell) in _FLAGS.get(words, (words,))
    return same if sign in ("=", "==") else not same


def _is_a_word(value: str) -> bool:
    return "{" not in value and not COMPARISON.match(value.strip()) and any(map(str.isalpha, value))


def _is_typo(typed: str, word: str, is_likely: bool, is_very_likely: bool) -> bool:
    """Whether the letters are the same; or, if likely, one is added, dropped or moved; or, if very likely, replaced."""
    shorter, longer = sorted((typed, word), key=len)
    if shorter == longer:
        return True
    if not is_likely or len(longer) < _SHORTEST_MISSPELT or len(longer) > len(shorter) + 1 or not longer.isalpha():
        return False
    at = next((index for index, letter in enumerate(shorter) if letter != longer[index]), len(shorter))
    if len(shorter) < len(longer):
        return shorter[at:] == longer[at + 1 :]
    is_swap = shorter[at : at + 2] == longer[at : at + 2][::-1] and shorter[at + 2 :] == longer[at + 2 :]
    # Another first letter, as in "light" and "night", makes another word.
    return is_swap or (is_very_likely and at > 0 and shorter[at + 1 :] == longer[at + 1 :])


def _plain(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", unraised(words)).casefold().split())


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words).casefold()))


_Value = str | float | bool | None
When = Annotated[
    Condition,
    PlainValidator(parse_condition, json_schema_input_type=str | list[str] | dict[str, _Value | list[_Value]]),
]
