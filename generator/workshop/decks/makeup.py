"""The Make-up view of a component: its charts, the odds of a hand, and the rules that it is held to."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from generator.definitions.composition import Want, parse_want
from generator.definitions.conditions import parse_condition
from generator.definitions.ranges import comparisons, parse_range
from generator.definitions.yaml_reader import read_mapping
from generator.files import limits
from generator.files.tree import find_key, fold, lookup, place_of
from generator.games.editor import Change
from generator.lab.reports.makeup_page import deck_section
from generator.makeup.charts import odds_chart
from generator.makeup.deck_rows import DeckRows, by_value
from generator.makeup.matching import count_edges
from generator.makeup.odds import deck_odds, percent
from generator.makeup.rules import in_words
from generator.makeup.tile_decks import tile_decks
from generator.problems import InputError, fault
from generator.problems.wording import listed, quoted
from generator.workshop.decks.report_charts import chart_elements
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.tabs.design import Json
from generator.workshop.web.routes import Ask, notices
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Edit

_MOST_VALUES = 300
_SECTION = "composition"
_Count = Annotated[int, Field(ge=0, le=limits.PIECES)]


def makeup_view(draft: Draft, name: str, page: int) -> Json:
    checked = draft.checked
    tiles = tile_decks(draft.definition, checked.rows)
    counts = replace(checked.counts, edges={name: count_edges(tiles[name])} if name in tiles else {})
    section = deck_section(checked.makeup, name, counts)
    return {
        "copies": section.deck.copies,
        "charts": chart_elements(section.charts),
        "on_missing": section.on_missing,
        "missing": section.missing,
        "fields": _fields(section.deck),
        "rules": _rules(draft, name),
    }


def _fields(deck: DeckRows) -> list[Json]:
    """Those that tell the rows apart, each with its values. The ones that sort them into a few kinds come first."""
    values = {field: list(by_value(deck.rows, field)) for field in deck.fields if field != "count"}
    telling = [field for field in values if values[field][1:] or field == "id"]
    telling.sort(key=lambda field: (len(values[field]) >= len(deck.rows), field == "id", "" in values[field]))
    return [{"name": field, "values": values[field][:_MOST_VALUES]} for field in telling]


def written_rules(draft: Draft) -> list[object]:
    """With the faulty ones, which the definition has dropped."""
    own = read_mapping(draft.loaded.path, [])
    rules = lookup(own, _SECTION) if find_key(own, _SECTION) else draft.written(_SECTION)
    return list(rules) if isinstance(rules, list) else [rules] if rules else []


def _rules(draft: Draft, name: str) -> list[Json]:
    """Also those that are about no component, which could be removed nowhere else."""
    definition, others = draft.definition, set(map(fold, draft.checked.makeup.names)) - {fold(name)}
    words = {definition.place(_SECTION, index): in_words(rule) for index, rule in enumerate(definition.composition)}
    verdicts = {each.place: each for each in draft.checked.counts.rules}
    shown: list[Json] = []
    for index, rule in enumerate(written_rules(draft)):
        if isinstance(rule, dict) and fold(str(lookup(rule, "of"))) in others:
            continue
        place = place_of(rule)
        verdict = verdicts.get(place)
        shown.append(
            {
                "index": index,
                "words": words.get(place, f"the rule on line {place.line}"),
                "outcome": verdict.outcome if verdict else "not tested",
                "found": verdict.found if verdict else "",
                "problems": notices(verdict.problems if verdict else draft.problems_in([rule])),
            }
        )
    return shown


class Test(Ask):
    field: str
    sign: Literal["=", "!=", ">=", "<="] = "="
    value: str

    @property
    def wanted(self) -> str:
        """As a condition states it. A value such as `2..4` needs its sign, to be taken as it is."""
        is_plain = self.sign == "=" and comparisons(self.value) == [("=", self.value)]
        return self.value if is_plain else f"{self.sign} {self.value}".strip()


class AskedWant(Ask):
    tests: Annotated[list[Test], Field(min_length=1)]
    least: _Count = 1
    most: _Count | None = None

    @property
    def where(self) -> dict[str, str]:
        where: dict[str, str] = {}
        for test in self.tests:
            if test.field in where and "=" in (test.sign, comparisons(where[test.field])[0][0]):
                raise fault(f"a card cannot have two values of {quoted(test.field)}", hint="choose another field")
            where[test.field] = " and ".join([*filter(None, [where.get(test.field)]), test.wanted])
        return where

    @property
    def hits(self) -> str:
        if self.most is not None and self.most < self.least:
            raise fault(f"no number is from {self.least} to {self.most}", hint="put the smaller one first")
        return str(self.least) if self.least == self.most else f"{self.least}..{'' if self.most is None else self.most}"

    def want(self) -> Want:
        return Want(parse_condition(self.where), parse_range(self.hits))

    def as_one_line(self, deck: DeckRows) -> str | None:
        """As a rule's `wants` has it. None if a sign within a value would make that mean other rows."""
        line = ",".join(f"{test.field}{test.sign}{test.value}" for test in self.tests) + f":{self.hits}"
        with suppress(InputError):
            if deck.matching(parse_want(line).where) == deck.matching(self.want().where):
                return line
        return None


class Question(Ask):
    deck: str
    draw: Annotated[int, Field(ge=1, le=limits.PIECES)]
    wants: Annotated[list[AskedWant], Field(min_length=1, max_length=limits.WANTS)]


def answer(draft: Draft, asked: Question) -> Json:
    rows, wants = draft.checked.makeup, [each.want() for each in asked.wants]
    deck, ever = rows.of(asked.deck), rows.ever(asked.deck)
    chance = deck_odds(deck, wants, asked.draw, ever).by_draw[asked.draw]
    charts = []
    with suppress(InputError):  # One size of hand can be within reach where all of them are not.
        charts.append(odds_chart(deck_odds(deck, wants, None, ever)))
    return {
        "chance": percent(chance),
        "words": f"of {listed(list(map(str, wants)))}, in {asked.draw:,} drawn from {deck.copies:,}",
        "floor": math.floor(100 * chance),
        "matching": [sum(row.copies for row in deck.matching(want.where)) for want in wants],
        "charts": chart_elements(charts),
    }


class _RuleEdit(Edit):
    @property
    def subject(self) -> str:
        return "the rules about make-up"

    def added(self, draft: Draft, rule: dict[str, object]) -> FileEdit:
        if rule in (rules := written_rules(draft)):
            raise fault("the game has that rule already")
        return edit_definition(draft, [Change((_SECTION,), [*rules, rule], at=len(rules))])


class KeepChance(_RuleEdit):
    question: Question
    sign: Literal[">=", "<="]
    percent: Annotated[float, Field(ge=0, le=100)]

    def plan(self, draft: Draft) -> FileEdit:
        answer(draft, asked := self.question)
        deck = draft.checked.makeup.of(asked.deck)
        first, *others = sorted(asked.wants, key=lambda want: want.as_one_line(deck) is not None)
        if None in (lines := [each.as_one_line(deck) for each in others]):
            raise fault("only one part of a rule can have a value with a sign such as < or | in it")
        rule: dict[str, object] = {"of": asked.deck, "where": first.where, "draw": str(asked.draw), "hits": first.hits}
        rule |= {"wants": lines} if lines else {}
        return self.added(draft, rule | {"chance": f"{self.sign} {self.percent:g}%"})


class KeepCount(_RuleEdit):
    deck: str
    want: AskedWant

    def plan(self, draft: Draft) -> FileEdit:
        rows = draft.checked.makeup.of(self.deck).matching(self.want.want().where)
        return self.added(draft, {"of": self.deck, "where": self.want.where, "count": str(sum(r.copies for r in rows))})


class RemoveRule(_RuleEdit):
    index: Annotated[int, Field(ge=0)]

    def plan(self, draft: Draft) -> FileEdit:
        if self.index >= len(rules := written_rules(draft)):
            raise fault("that rule has gone", hint="the page is up to date now")
        del rules[self.index]
        return edit_definition(draft, [Change((_SECTION,), rules, at=self.index)])
