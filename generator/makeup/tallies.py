"""A deck's copies by the values of one field, and the sum of those that are numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from generator.definitions.conditions import number_of
from generator.makeup.deck_rows import DeckRow, DeckRows, GameRows, by_value
from generator.problems import fault
from generator.problems.wording import quoted

BLANK = "(blank)"
_MOST_WORDS_AMONG_AMOUNTS = 2


@dataclass(frozen=True)
class Breakdown:
    """`copies` by value, of a deck that has `size` in all. `sum` and `mean` are of the `numbered` copies.

    A row that has several values counts under each of them, and one that has none counts under "".
    """

    deck: str
    field: str
    copies: dict[str, int]
    size: int
    numbered: int = 0
    sum: float | None = None
    mean: float | None = None

    def summary(self) -> str:
        """The sum and the mean in words, if there are any."""
        if self.sum is None or self.mean is None:
            return ""
        which = "" if self.numbered == self.size else f", over the {self.numbered:,} that have a number"
        return f"Sum {shown(self.sum)}, mean {shown(round(self.mean, 2))}{which}."


def breakdown(deck: DeckRows, heading: str) -> Breakdown:
    field = deck.field(heading)
    copies = {value: sum(row.copies for row in rows) for value, rows in by_value(deck.rows, field).items()}
    numbered = [row for row in deck.rows if number_of(row.cells.get(field, "")) is not None]
    count = sum(row.copies for row in numbered)
    words = [size for value, size in copies.items() if value and number_of(value) is None]
    # A rank of A, 2, Q or K is not an amount, but a cost of 1, 2 or X is.
    if not count or count < 2 * sum(words) or len(words) > _MOST_WORDS_AMONG_AMOUNTS:
        return Breakdown(deck.name, field, copies, deck.copies)
    total = added_up(numbered, field)
    plain = int(total) if total.denominator == 1 else float(total)
    return Breakdown(deck.name, field, copies, deck.copies, count, plain, float(total / count))


def asked_breakdown(game: GameRows, asked: str) -> Breakdown:
    """For `DECK.FIELD`, either of which may have dots of its own. A game of one deck needs only the field."""
    names = game.names
    for name in sorted(names, key=len, reverse=True):
        if asked[: len(name) + 1].casefold() == f"{name}.".casefold():
            return breakdown(game.of(name), asked[len(name) + 1 :])
    name, dot, field = asked.partition(".")
    if len(names) == 1 and (not dot or not field.strip()):
        return breakdown(game.of(names[0]), asked)
    if not dot:
        hint = f"write DECK.FIELD, as in {names[0]}.{asked if asked not in names else 'title'}"
        raise fault(f"--by cannot read {quoted(asked)}", hint=hint)
    return breakdown(game.of(name), field)


def added_up(rows: Iterable[DeckRow], field: str) -> Fraction:
    """Exactly, so that 0.1 and 0.2 make 0.3. A cell with no number adds nothing."""
    return sum((Fraction(str(number_of(row.cells.get(field, "")) or 0)) * row.copies for row in rows), Fraction())


def shown(number: float) -> str:
    return f"{number:,.12g}"
