"""Questions about a hand that is drawn from a shuffled deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.definitions.composition import Want
from generator.definitions.ranges import Range
from generator.files import limits
from generator.makeup.chances import chances
from generator.makeup.deck_rows import DeckRow, DeckRows
from generator.problems import InputError, Problem, fault

# How far the chance by number drawn goes: to the first of these that can be answered.
_LONGEST_DRAWS = (60, 20, 10)


@dataclass(frozen=True)
class Odds:
    """The `chance` that `draw` cards meet every want. With no `draw`, `by_draw` has it for each number drawn.

    `wants` has each want in words, with the number of the deck's `cards` that match it.
    """

    deck: str
    cards: int
    wants: dict[str, int]
    draw: int | None
    by_draw: dict[int, float]
    problems: tuple[Problem, ...] = ()

    @property
    def chance(self) -> float | None:
        return None if self.draw is None else self.by_draw[self.draw]

    def as_json(self) -> dict[str, object]:
        return {
            "ok": True,
            "deck": self.deck,
            "cards": self.cards,
            "wants": self.wants,
            "draw": self.draw,
            "chance": self.chance,
            "by_draw": {str(draw): chance for draw, chance in self.by_draw.items()},
            "problems": [problem.as_json() for problem in self.problems],
        }


def deck_odds(deck: DeckRows, wants: Sequence[Want], draw: int | None = None, ever: DeckRows | None = None) -> Odds:
    """It is a fault if a want names a field or a value that is in none of the rows that the deck `ever` has."""
    if not 0 < len(wants) <= limits.WANTS:
        hint = f"give from 1 to {limits.WANTS}, as in --want type=land:2..4"
        raise fault(f"the question has {len(wants) or 'no'} wants", hint=hint)
    for want in wants:
        (ever or deck).check(want.where)
    matched = [(deck.matching(want.where), want.hits) for want in wants]
    sizes = {str(want): sum(row.copies for row in rows) for want, (rows, _) in zip(wants, matched, strict=True)}
    tries = (
        [range(1, min(most, deck.copies) + 1) for most in _LONGEST_DRAWS] if draw is None else [range(draw, draw + 1)]
    )
    while True:
        draws = tries.pop(0)
        try:
            found = hand_chances(deck, matched, draws)
        except InputError:
            if not tries:
                raise
        else:
            return Odds(deck.name, deck.copies, sizes, draw, dict(zip(draws, map(float, found), strict=True)))


def hand_chances(
    deck: DeckRows, wants: Sequence[tuple[Sequence[DeckRow], Range]], draws: Sequence[int]
) -> list[Fraction]:
    """Each want is the rows that are its hits, and how many hits will do."""
    if not draws or not 0 < max(draws) <= deck.copies:
        message = f"cannot draw {max(draws, default=1):,} from the {deck.copies:,} of {deck.name}"
        raise fault(message, hint=f"draw from 1 to {deck.copies:,}")
    hits = [{row.id for row in rows} for rows, _ in wants]
    groups: Counter[frozenset[int]] = Counter()
    # Only the hits are gone through, as a rule with `each` may ask once for every row of a large deck.
    for row in {row.id: row for rows, _ in wants for row in rows}.values():
        groups[frozenset(want for want, ids in enumerate(hits) if row.id in ids)] += row.copies
    groups[frozenset()] = deck.copies - groups.total()
    return chances(groups, [wanted for _, wanted in wants], draws)


def percent(chance: float, places: int = 1) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    least = 10 ** -(places + 2)
    if chance < least:
        return f"{100 * chance:.2g}%" if chance >= 1e-6 else "under 0.0001%"
    return f"over {1 - least:.{places}%}" if chance > 1 - least else f"{chance:.{places}%}"
