"""The designs of a set of pieces, from their rows and templates."""

from generator.components.budget import OverBudget
from generator.components.cards.deck_style import COUNTERS, NO_BACK, Look, chosen_template
from generator.components.cards.painter import Painter, Painting
from generator.components.cards.rows import Cards
from generator.components.cards.template import CardTemplate
from generator.components.context import DrawingContext
from generator.components.templates import load_template
from generator.definitions.base import CardStyle
from generator.definitions.fields import Phrase, Row
from generator.drawing.shapes import Group, Symbol
from generator.files.tree import Text, place_of
from generator.layout import cuts
from generator.layout.pieces import Always, Design
from generator.problems import InputError, Place, Problem
from generator.problems.wording import quoted, suggest

_BLANK = Painting(Group(()), "")


def card_designs(
    context: DrawingContext, style: CardStyle, cards: Cards, back: Row, place: Place
) -> tuple[Design, ...]:
    """For a game's own cards. `back` fills the back's template."""
    return piece_designs(context, Look(cuts.rectangle(*style.size), style.template, style.back, place), cards, back)


def piece_designs(context: DrawingContext, look: Look, cards: Cards, shared: Row) -> tuple[Design, ...]:
    """`shared` fills the backs; with `back_per_card`, only where the rows have no such column."""
    if not cards:
        return ()
    sides = _Sides(context, look, cards, shared)
    stored_backs: dict[str, Symbol] = {}
    designs: list[Design] = []
    is_drawing = True
    for number, (name, (count, row, place)) in enumerate(cards.items(), 1):
        subject = f"card {quoted(name)}"
        try:
            front, back = sides.faces(subject, row, number, place) if is_drawing else (_BLANK, None)
        except OverBudget as error:
            context.problems.append(Problem(f"{subject} {error}", place_of(look.template, look.place), error.hint))
            front, back, is_drawing = _BLANK, None, False
        if back and back.fingerprint not in stored_backs:
            stored_backs[back.fingerprint] = Symbol((back.drawing,))
        designs.append(
            Design(
                name,
                count,
                look.cut,
                Always(Symbol((front.drawing,)) if count > 1 else front.drawing),
                stored_backs[back.fingerprint] if back else None,
                front_fingerprint=front.fingerprint,
                back_fingerprint=back.fingerprint if back else "",
            )
        )
    context.problems += sides.doubts()
    return tuple(designs)


class _Sides:
    """Paints the fronts and backs of one deck."""

    def __init__(self, context: DrawingContext, look: Look, cards: Cards, shared: Row) -> None:
        self.look, self.total = look, len(cards)
        self.rows = [row for _, row, _ in cards.values()]
        self.headings = {field for row in self.rows for field in row}
        self.shared = {**shared, "total": str(self.total)}
        on_fronts = {*self.headings, *COUNTERS}
        on_backs = {*on_fronts, *shared} if look.back_per_card else set(self.shared)
        self.fronts = _Painters(context, look, is_back=False, headings=self.headings, fields=on_fronts)
        self.backs = _Painters(context, look, is_back=True, headings=self.headings, fields=on_backs)
        self.shared_backs: dict[Painter, Painting] = {}

    def faces(self, subject: str, row: Row, number: int, place: Place) -> tuple[Painting, Painting | None]:
        painter = self.fronts.chosen_by(subject, row, place)
        if painter and number == 1 and not self.fronts.name.fields:
            painter.context.budget.foresee(painter.fewest_marks(self.rows))
        front = painter.paint(subject, self._numbered(painter, row, number), place) if painter else _BLANK
        if not (painter := self.backs.chosen_by(subject, row, place)):
            return front, None
        if self.look.back_per_card:
            supplied = {*self.headings, *painter.defaults}
            row = {field: value for field, value in self.shared.items() if field not in supplied} | dict(row)
            return front, painter.paint(f"the back of {subject}", self._numbered(painter, row, number), place)
        if painter not in self.shared_backs:
            self.shared_backs[painter] = painter.paint("the cards' back", self.shared, self.look.place)
        return front, self.shared_backs[painter]

    def doubts(self) -> list[Problem]:
        backs = self.backs.made.values() if self.look.back_per_card else ()
        painters = filter(None, (*self.fronts.made.values(), *backs))
        return [doubt for painter in painters for doubt in painter.doubts(self.rows)]

    def _numbered(self, painter: Painter, row: Row, number: int) -> Row:
        if not painter.counters:
            return row
        counts = {"number": str(number), "total": str(self.total)}
        return {**row, **{field: counts[field] for field in painter.counters - self.headings}}


class _Painters:
    """A painter for each template that the rows pick for one side. `fields` are what that side is filled from."""

    def __init__(
        self, context: DrawingContext, look: Look, is_back: bool, headings: set[str], fields: set[str]
    ) -> None:
        self.context, self.look, self.is_back, self.fields = context, look, is_back, fields
        self.withheld = headings - fields
        name = look.back if is_back else look.template
        self.name = Phrase(name, headings)
        self.made: dict[tuple[str, ...], Painter | None] = {}
        self.lacking = [field for field in self.name.fields if field not in headings]
        for field in self.lacking:
            hint = f"add that column; {suggest(field, sorted(headings))}"
            context.problems.append(Problem(f"no card has the field {quoted(field)}", place_of(name, look.place), hint))

    def chosen_by(self, subject: str, row: Row, place: Place) -> Painter | None:
        """None if there is a fault, or no back."""
        values = tuple([row.get(field, "") for field in self.name.fields]) if self.name.fields else ()
        if values not in self.made and not self.lacking:
            # A template that is faulty is reported once, but every empty cell is to be filled in.
            if all(values):
                self.made[values] = None
            try:
                self.made[values] = self._painter(chosen_template(self.name, row, place))
            except InputError as error:
                self._report(error, subject, row, place)
        return self.made.get(values)

    def _painter(self, name: Text) -> Painter | None:
        if self.is_back and name.lower() == NO_BACK:
            return None
        made = None if self.is_back else self.look.made
        template = made or load_template(CardTemplate, "card", name, self.context.problems)
        return Painter(self.context, template, self.look, self.fields, self.withheld)

    def _report(self, error: InputError, subject: str, row: Row, place: Place) -> None:
        """A template that is not there is a fault of the row that named it. A fault inside it is its own."""
        cell = place_of(row.get(self.name.fields[0]), place) if self.name.fields else None
        for problem in error.problems:
            if cell and problem.place in (cell, place_of(self.name.written)):
                problem = Problem(f"{subject}: {problem.message}", cell, problem.hint, problem.level)
            self.context.problems.append(problem)
