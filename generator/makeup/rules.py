"""Holding a game's components to the rules of its `composition`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.definitions.composition import AT_LEAST_ONE, Rule, Want
from generator.definitions.conditions import misspelt_cells, number_of
from generator.definitions.ranges import Range
from generator.makeup.deck_rows import DeckRow, DeckRows, GameRows, by_value
from generator.makeup.odds import hand_chances, percent
from generator.makeup.tallies import added_up, shown
from generator.problems import InputError, Place, Problem, fault, warning
from generator.problems.wording import counted, listed, quoted


@dataclass(frozen=True)
class Verdict:
    """A rule in words, what was `found` for it, and the `problems` if it is broken or cannot be tested."""

    rule: str
    found: str
    place: Place
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def outcome(self) -> str:
        return "holds" if self.ok else "broken" if self.found else "not tested"

    def as_json(self) -> dict[str, object]:
        return {"rule": self.rule, "found": self.found, "ok": self.ok, "file": self.place.file, "line": self.place.line}


def verdicts(game: GameRows, tables: Sequence[int]) -> Iterator[Verdict]:
    """For each rule that applies to any of these numbers of players."""
    definition = game.loaded.definition
    for index, rule in enumerate(definition.composition):
        place = definition.place("composition", index)
        try:
            game.named(rule.of)
        except InputError as error:
            yield Verdict(in_words(rule), "", place, error.problems)
            continue
        possible = game.tables
        try:
            if rule.players and not any(players in rule.players for players in possible):
                message = f"it is for {rule.players.in_words()} players, and the game is for {_players(possible)}"
                raise fault(message, hint="change its `players`")
            if own := [players for players in tables if not rule.players or players in rule.players]:
                yield _verdict(game, rule, own, place)
        except InputError as error:
            first = next(each for each in error.problems if each.level == "error")
            where = f" ({first.place})" if first.place.file not in ("", place.file) else ""
            untested = warning(f"this rule cannot be tested: {first.message}{where}", place, first.hint)
            yield Verdict(in_words(rule), "", place, (untested,))


def in_words(rule: Rule) -> str:
    """As in `spells with type land: 22 to 26`."""
    each = f", for each {rule.each}" if rule.each else ""
    table = f", with {rule.players.in_words()} players" if rule.players else ""
    return f"{_subject(rule)}{each}{table}: {_stated(rule).in_words()}"


def rule_wants(rule: Rule) -> list[Want]:
    """All that a rule about a chance asks of a hand."""
    return [*([Want(rule.where, rule.hits or AT_LEAST_ONE)] if rule.where or rule.each else []), *rule.wants]


def _stated(rule: Rule) -> Range:
    return rule.count or rule.total or rule.chance or AT_LEAST_ONE


def _subject(rule: Rule) -> str:
    if rule.chance:
        return f"the chance that {rule.draw} {rule.of} drawn have {listed(list(map(str, rule_wants(rule))))}"
    rows = f"{rule.of} with {rule.where}" if rule.where else rule.of
    return f"the sum of {rule.sum} in {rows}" if rule.sum else f"the number of {rows}"


def _verdict(game: GameRows, rule: Rule, tables: Sequence[int], place: Place) -> Verdict:
    ever = game.ever(rule.of)
    conditions = [rule.where, *(want.where for want in rule.wants)]
    for condition in conditions:
        ever.check(condition)
    fields = [ever.field(name) for name in (rule.each, rule.sum) if name]
    about = ever.rows if rule.where.tests_players else ever.matching(rule.where)
    for field in fields:
        if not any(row.cells.get(field) for row in about):
            raise fault(f"no row that it is about has its {field} filled in", hint="fill in that column")
    each, summed = (fields[0] if rule.each else None), (fields[-1] if rule.sum else None)
    problems: list[Problem] = []
    numbers: list[float] = []
    versions = game.versions(rule.of)
    if any(condition.tests_players for condition in conditions):
        versions = [(replace(deck, players=each), [each]) for deck, players in versions for each in players]
    for deck, its_tables in versions:
        if not (players := [number for number in its_tables if number in tables]):
            continue
        rows = deck.matching(rule.where)
        groups = {value: alike for value, alike in by_value(rows, each).items() if value} if each else {"": rows}
        found = {value: _measure(rule, deck, alike, summed) for value, alike in groups.items()}
        numbers += found.values()
        if broken := {value: number for value, number in found.items() if not _holds(rule, number)}:
            table = f"with {_players(players)}, " if versions[1:] else ""
            problem = _broken(rule, deck, broken, groups, summed, place)
            problems.append(replace(problem, message=table + problem.message))
    ends = dict.fromkeys(_number(rule, end(numbers, default=0)) for end in (min, max))
    return Verdict(in_words(rule), " to ".join(ends), place, tuple(problems))


def _measure(rule: Rule, deck: DeckRows, rows: list[DeckRow], summed: str | None) -> float:
    """The number that the rule is about, for these rows. A chance is in percent."""
    if rule.draw:
        wants = [(rows, rule.hits or AT_LEAST_ONE)] if rule.where or rule.each else []
        wants += [(deck.matching(want.where), want.hits) for want in rule.wants]
        return float(100 * hand_chances(deck, wants, [rule.draw])[0])
    if not summed:
        return sum(row.copies for row in rows)
    if words := [row for row in rows if (cell := row.cells.get(summed)) and number_of(cell) is None]:
        which = listed([f"{_row_name(row)} has {quoted(row.cells[summed])}" for row in words], most=4)
        hint = f'fix those cells, or leave such rows out with `where: {{{summed}: ">= 0"}}`'
        raise fault(f"the {summed} must be a number, but {which}", hint=hint)
    return float(added_up(rows, summed))


def _holds(rule: Rule, number: float) -> bool:
    """An exact chance, such as 41.2%, is held to the digits that were written."""
    stated = _stated(rule)
    if rule.chance and [sign for sign, _ in stated.tests] == ["="] and stated.tests[0][1] not in (0, 100):
        return round(number, len(f"{stated.tests[0][1]:.10g}".partition(".")[2])) in stated
    return number in stated


def _number(rule: Rule, number: float) -> str:
    if not rule.chance:
        return shown(number)
    # With enough digits that 74.96% does not read as the 75% that it falls short of.
    places = next((n for n in range(1, 6) if _holds(rule, round(number, n)) == _holds(rule, number)), 6)
    return percent(number / 100, places)


def _broken(
    rule: Rule,
    deck: DeckRows,
    broken: dict[str, float],
    groups: dict[str, list[DeckRow]],
    summed: str | None,
    place: Place,
) -> Problem:
    numbers = [
        _number(rule, number) + (f" for {rule.each} {quoted(value)}" if rule.each else "")
        for value, number in broken.items()
    ]
    message = f"{_subject(rule)} is {listed(numbers)}, where the rule has {_stated(rule)}"
    # With no `where` or `each`, every row is as much to blame as any other.
    rows = [row for value in broken for row in groups[value]] if rule.where or rule.each else []
    if rows := [row for row in rows if not summed or number_of(row.cells.get(summed, ""))]:
        message += f"; the rows are {listed([f'{row.copies} x {_row_name(row)}' for row in rows], most=12)}"
    hint = "change the rows, or the rule"
    for typo in misspelt_cells([rule.where], [row.cells for row in deck.rows]):
        row = next(row for row in deck.rows if row.cells.get(typo.field) == typo.cell)
        hint = f"{_row_name(row)} is not counted, as {quoted(typo.cell)} is not quite {quoted(typo.word)}"
    return warning(message, place, hint)


def _row_name(row: DeckRow) -> str:
    return quoted(row.id) + (f" ({Path(row.place.file).name}:{row.place.line})" if row.place.line else "")


def _players(tables: Sequence[int]) -> str:
    if len(tables) > 2 and tables[-1] - tables[0] == len(tables) - 1:
        return f"{tables[0]} to {tables[-1]} players"
    return f"{listed(list(map(str, tables)), 'or')} players" if tables[1:] else counted(tables[0], "player")
