"""Conditions on a row, as `when`, `unless` and `where` state them."""

import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import PlainValidator

from generator.definitions.fields import Phrase, Row
from generator.definitions.values import parse_text
from generator.files.tree import Text, place_of
from generator.problems import Place, Problem, refusal, warning
from generator.problems.wording import quoted
from generator.spreadsheets.cells import value_of
from generator.spreadsheets.headers import field_name

Test = Callable[[Row], bool]

_ORDERS = {
    ">": operator.gt,
    "<": operator.lt,
    **dict.fromkeys((">=", "=>", "≥"), operator.ge),
    **dict.fromkeys(("<=", "=<", "≤"), operator.le),
}
_COMPARISON = re.compile(r"(>=|=>|<=|=<|!=|==|<>|[≥≤≠><=])\s*(.*)", re.DOTALL)
_AND = re.compile(r"\s*(?:\band\b|,)\s*(?=[≥≤≠><]|!=|=[<>])")
# As a spreadsheet shows a number: 2, -1.5, +3, 2,5, 1,200, $4.00 or 50%.
_NUMBER = re.compile(r"([-+−]?)[$€£¥]?\s*(\d[\d.,]{0,30}|[.,]\d{1,30})\s*[$€£¥%]?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_FLAGS = {"true": ("true", "yes"), "false": ("false", "no", "")}
# Shorter words that differ by a letter, such as the tiers I and II, are most likely meant to.
_SHORTEST_MISSPELT = 4


@dataclass(frozen=True)
class Condition:
    """`names` are fields to be filled in. `values` pair a field with what it may be."""

    names: tuple[Text, ...] = ()
    values: tuple[tuple[Text, tuple[Text, ...]], ...] = ()
    # Whether `names` was one string, which is a heading with spaces if there is one, and otherwise several fields.
    is_loose: bool = False

    def __bool__(self) -> bool:
        return bool(self.names or self.values)

    @property
    def place(self) -> Place:
        return place_of(self.names[0] if self.names else self.values[0][0])

    def fields(self, headings: Container[str] | None = None) -> list[str]:
        """Without `headings`, all that it might mean."""
        compared = [field for _, allowed in self.values for each in allowed for field in Phrase(each, headings).fields]
        return [*self._named(headings), *(field_name(name) for name, _ in self.values), *compared]

    def test(self, headings: Container[str], any_name: bool = False) -> Test:
        """Whether all of it holds for a row. With `any_name`, one of the `names` is enough."""
        if not self.values:
            named, enough = self._named(headings), any if any_name else all
            return lambda row: enough(map(row.get, named))
        pairs = [(field_name(name), [Phrase(each, headings) for each in allowed]) for name, allowed in self.values]
        return lambda row: all(
            any(_matches(row.get(field, ""), each.fill(row)) for each in allowed) for field, allowed in pairs
        )

    def near_misses(self, row: Row) -> Iterator[tuple[str, str]]:
        """Cells that differ from a wanted word only by punctuation, spaces or accents, each with that word."""
        for name, allowed in self.values:
            cell = row.get(field_name(name), "")
            if _number(cell) is not None or not _letters(cell):
                continue
            alike = [word for word in allowed if _letters(word) == _letters(cell) and not _COMPARISON.match(word)]
            if alike and not any(_holds(cell, "=", word) for word in alike):
                yield cell, alike[0]

    def doubts(self, cells: Mapping[str, Collection[str]]) -> Iterator[Problem]:
        """Warnings where it is unlikely to do what was meant. `cells` are the different values of each column."""
        for field in self._named(cells):
            if unticked := next((cell for cell in cells.get(field, ()) if _plain(cell) == "false"), None):
                message = f"{quoted(unticked)} counts as filled in, as {quoted(field)} is named with no value"
                hint = f"to test for a ticked box, write {{{field}: true}}"
                yield warning(message, self.place, hint)
        for name, allowed in self.values:
            found = cells.get(field_name(name), ())
            words = [word for word in allowed if _is_a_word(word)]
            # A template may serve other decks too, so a word that no row has is doubted only if a cell is much like it.
            unmatched = [cell for cell in found if _is_a_word(cell) and not any(_matches(cell, each) for each in words)]
            for word in words:
                if not any(_matches(cell, word) for cell in found) and (cell := _misspelling(word, unmatched)):
                    message = f"no row's {name} is {quoted(word)}, but one is {quoted(cell)}"
                    yield warning(message, word.place, "spell them alike if they mean the same")

    def _named(self, headings: Container[str] | None) -> list[str]:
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
            for sign, value in _comparisons(choice):
                if sign in _ORDERS and "{" not in value and _number(value) is None:
                    hint = 'compare with a number, as in "> 2"; to match such text as it is, write "= " before it'
                    raise refusal(f"{quoted(choice)} does not compare {quoted(name)} with a number", hint)
        values.append((parse_text(name), choices))
    return Condition(values=tuple(values))


@lru_cache(maxsize=1024)
def _comparisons(wanted: str) -> list[tuple[str, str]]:
    """Signs and values: `rare` is one comparison, and `> 1 and < 4` two."""
    if not _COMPARISON.fullmatch(wanted.strip()):
        return [("=", wanted)]
    return [(found[1], found[2]) for part in _AND.split(wanted.strip()) if (found := _COMPARISON.fullmatch(part))]


def _matches(cell: str, wanted: str) -> bool:
    return all(_holds(cell, sign, value) for sign, value in _comparisons(wanted))


def _holds(cell: str, sign: str, value: str) -> bool:
    """A cell that is not a number is neither more nor less than anything."""
    found, wanted = _number(cell), _number(value)
    if found is None:
        found = _number(value_of(cell))
    if sign in _ORDERS:
        return found is not None and wanted is not None and _ORDERS[sign](found, wanted)
    words = _plain(value)
    same = found == wanted if wanted is not None else _plain(cell) in _FLAGS.get(words, (words,))
    return same if sign in ("=", "==") else not same


def _is_a_word(value: str) -> bool:
    return "{" not in value and not _COMPARISON.match(value.strip()) and any(map(str.isalpha, value))


def _misspelling(word: str, cells: list[str]) -> str | None:
    """The first cell with the same letters, or with one more, one less, or two in the other order."""
    letters = _letters(word)
    for cell in cells:
        shorter, longer = sorted((letters, _letters(cell)), key=len)
        slips = {longer}
        if len(longer) >= _SHORTEST_MISSPELT and longer.isalpha():
            slips |= {longer[:at] + longer[at + 1 :] for at in range(len(longer))}
            slips |= {longer[:at] + longer[at + 1] + longer[at] + longer[at + 2 :] for at in range(len(longer) - 1)}
        if shorter in slips:
            return cell
    return None


def _plain(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", words).casefold().split())


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words).casefold()))


def _number(text: str) -> float | None:
    if not (found := _NUMBER.fullmatch(text.strip())):
        return None
    digits = found[2].replace(",", "" if _THOUSANDS.fullmatch(found[2]) else ".")
    try:
        return -float(digits) if found[1] in ("-", "−") else float(digits)
    except ValueError:
        return None


_Value = str | float | bool | None
When = Annotated[
    Condition,
    PlainValidator(parse_condition, json_schema_input_type=str | list[str] | dict[str, _Value | list[_Value]]),
]
