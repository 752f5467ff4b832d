"""What the edits to a deck share."""

from generator.definitions.decks import Deck
from generator.games.editor import Change, KeyPath
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.tabs.rules import NEW_DECK_ROWS
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.workspace import Edit


class DeckEdit(Edit):
    deck: str
    row: int | None = None

    @property
    def subject(self) -> str:
        return self.deck if self.row is None else f"row {self.row + 1} of {self.deck}"

    def deck_in(self, draft: Draft) -> Deck:
        if self.deck not in draft.definition.decks:
            raise fault(f"there is no deck {quoted(self.deck)}", hint="choose one of those that are listed")
        return draft.definition.decks[self.deck]

    def table(self, draft: Draft) -> DeckTable:
        self.deck_in(draft)
        return DeckTable(draft, self.deck)

    def key(self, *path: str) -> KeyPath:
        return "decks", self.deck, *path

    def changes(self, **values: object) -> list[Change]:
        return [Change(self.key(key), value) for key, value in values.items()]


def is_untouched(deck: Deck) -> bool:
    """Whether it has only the row that a new deck is given, which can go when real ones come."""
    return deck.cards == NEW_DECK_ROWS and deck.generate is None
