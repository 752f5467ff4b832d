"""The rules that `composition` states about a deck, and the wants of a question about its odds."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from generator.definitions.conditions import Condition, When, parse_condition
from generator.definitions.ranges import COMPARISON, Numbers, Range, ends, number_in, parse_range
from generator.definitions.values import Model, Words, parse_text, parse_whole, whole
from generator.files import limits
from generator.files.tree import Text
from generator.problems import refusal
from generator.problems.wording import listed, quoted
from generator.spreadsheets.headers import field_name

AT_LEAST_ONE = parse_range("1..")
_SIGNS = "=<>≥≤≠"
# A comma starts another test only where a field and a sign follow it, so `title=Fire, Ice` is one.
_NEXT_TEST = re.compile(rf",(?=[^,{_SIGNS}]+[{_SIGNS}])")
_TEST = re.compile(rf"(.*?)\s*(!?[{_SIGNS}].*)?", re.DOTALL)
# Each kind of rule: the key that states its number, and the keys that go with it.
_KINDS = {"count": (), "total": ("sum",), "chance": ("draw", "hits", "wants")}


@dataclass(frozen=True)
class Want:
    """So many `hits` among the cards that match."""

    where: Condition
    hits: Range = AT_LEAST_ONE

    def __str__(self) -> str:
        return f"{self.hits.in_words()} with {self.where}" if self.where else self.hits.in_words()


def parse_want(value: object) -> Want:
    """From `type=land:2..4`, `type=beast|bird,cost<=2` or `flying`."""
    written = parse_text(value)
    tests, colon, hits = written.rpartition(":")
    if not colon or not (_is_range(hits) or number_in(hits) is not None):
        tests, hits = written, "1.."
    values: list[tuple[Text, tuple[Text, ...]]] = []
    for test in _NEXT_TEST.split(tests):
        found = _TEST.fullmatch(test.strip())
        if not found or not found[1]:
            raise refusal(f"{quoted(written)} names no field", "write FIELD=VALUE, as in type=land or type=land:2..4")
        name, wanted = Text(found[1], written.place), found[2]
        if wanted is None and test == tests:
            return Want(parse_condition([name]), _hits(hits))
        is_plain = wanted and wanted.startswith("=") and wanted[1:2] not in ("<", ">")
        choices = wanted.lstrip("=").split("|") if is_plain else [wanted or "!="]
        values += parse_condition({name: [Text(choice.strip(), written.place) for choice in choices]}).values
    return Want(Condition(values=tuple(values)), _hits(hits))


def _is_range(written: str) -> bool:
    return bool(ends(written) or COMPARISON.match(written.strip()))


def _parse_expected(value: object) -> int | Range:
    return _hits(value) if isinstance(value, str) and _is_range(value) else parse_whole(value)


def _hits(value: object) -> Range:
    hits = parse_range(value)
    if "%" in hits.written or hits.nearest(0) is None or any(limit < 0 or limit % 1 for _, limit in hits.tests):
        raise refusal(f"{quoted(hits)} is not a number of pieces", "write whole numbers, as in 2 or 2..4")
    return hits


def _parse_chance(value: object) -> Range:
    """In percent. Without a `%`, numbers up to 1 are shares, as `odds --json` gives them."""
    chance = parse_range(value)
    if "%" not in chance.written and all(limit <= 1 for _, limit in chance.tests):
        chance = parse_range(re.sub(r"\d*[.,]?\d+", _as_percent, chance.written.replace("..", " .. ")))
    elif "%" not in chance.written:
        chance = parse_range(f"{chance}%" if chance.written.strip()[-1].isdigit() else str(chance))
    if not all(0 <= limit <= 100 for _, limit in chance.tests):
        raise refusal(f"{quoted(value)} is not a chance", 'write it from 0% to 100%, as in ">= 75%"')
    return chance


def _as_percent(share: re.Match[str]) -> str:
    return f"{100 * float(share[0].replace(',', '.')):.10g}%"


Expected = Annotated[int | Range, PlainValidator(_parse_expected, json_schema_input_type=int | str)]
_Chance = Annotated[Range, PlainValidator(_parse_chance, json_schema_input_type=float | str)]
_Hits = Annotated[Range, PlainValidator(_hits, json_schema_input_type=int | str)]
_Wants = Annotated[
    tuple[Annotated[Want, PlainValidator(parse_want, json_schema_input_type=str)], ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value, json_schema_input_type=str | list[str]),
]


class Rule(Model):
    """A rule about a component's make-up. It states one of `count`, `total` and `chance`. Every copy counts."""

    of: Words = Field(description="A deck, or another component such as Linwood's `tiles`.")
    where: When = Field(Condition(), description="Only the rows that match, written as a template's `when`.")
    each: Words | None = Field(None, description="A field. The rule must hold for each of its values separately.")
    players: Numbers | None = Field(None, description="The numbers of players that it is for; all, if left out.")
    count: _Hits | None = Field(None, description='How many copies there should be, as in 7, 22..26 or "<= 4".')
    sum: Words | None = Field(None, description="The field whose numbers are added up for `total`.")
    total: Numbers | None = Field(None, description="What they should add up to.")
    draw: Annotated[int, whole(1, limits.PIECES)] | None = Field(
        None, description="For `chance`: how many are drawn from the whole deck."
    )
    hits: _Hits | None = Field(None, description="How many of those must match `where`; 1 or more, if left out.")
    wants: _Wants = Field((), description="What else the hand must have, each written as for `odds --want`.")
    chance: _Chance | None = Field(None, description='How likely such a hand should be, as in ">= 75%".')

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = self.model_fields_set
        kinds = [kind for kind, keys in _KINDS.items() if given.intersection((kind, *keys))]
        if len(kinds) > 1:
            mixed = [f"`{key}`" for kind in kinds for key in (*_KINDS[kind], kind) if key in given]
            raise refusal(
                f"a rule cannot have {listed(mixed)} together",
                "write a rule for each: `count` alone, `sum` with `total`, or `draw` and `hits` with `chance`",
            )
        kind = kinds[0] if kinds else "count"
        if lacking := [key for key in (kind, *_KINDS[kind][:1]) if key not in given]:
            examples = {"count": "count: 22..26", "total": "sum: points, total: 120"}
            example = examples.get(kind, 'draw: 7, hits: 2..4, chance: ">= 75%"')
            raise refusal(f"this rule needs `{lacking[0]}`", f"write it as in `{example}`")
        if kind == "chance" and not (self.where or self.each) and (self.hits or not self.wants):
            raise refusal("this rule does not say which cards are hits", "add `where`, as in `where: {type: land}`")
        return self

    def fields(self) -> set[str]:
        """Every field that it might mean."""
        conditions = [self.where, *(want.where for want in self.wants)]
        named = {field_name(name) for name in (self.each, self.sum) if name}
        return named.union(*(condition.fields() for condition in conditions))
