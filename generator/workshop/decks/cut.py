"""A deck's shape and size."""

from typing import Literal

from generator.definitions.decks import Deck
from generator.definitions.values import CARD_SIZES
from generator.workshop.edits.deck_edit import DeckEdit
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.web.routes import notices
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit

# In a file, a square is a rectangle with one length.
Shape = Literal["rectangle", "square", "hex", "triangle", "circle", "standee"]
_KEYS = ("shape", "size", "corners", "point")
_USUAL_SQUARE = "45mm"
_MEASURES = {"square": "Side", "triangle": "Side", "hex": "Across the flats", "circle": "Diameter"}


def shape_of(deck: Deck) -> Shape:
    return "square" if deck.sides == 4 else deck.shape


def cut_view(draft: Draft, name: str) -> dict[str, object]:
    deck = draft.definition.decks[name]
    shape, (width, height) = shape_of(deck), deck.piece_size
    size = draft.written("decks", name, "size")
    return {
        "shape": shape,
        "measure": _MEASURES.get(shape, "Size"),
        "size": "x".join(map(str, size)) if isinstance(size, list) else str(size or ""),
        "usual_size": f"{width:g}mm" if width == height else f"{width:g}x{height:g}mm",
        "sizes": list(CARD_SIZES) if shape == "rectangle" else [],
        "corners": str(draft.written("decks", name, "corners") or ""),
        "point": deck.point or "flat",
        "problems": notices(each for key in _KEYS for each in draft.problems_at("decks", name, key)),
    }


class SetShape(DeckEdit):
    shape: Shape

    @property
    def subject(self) -> str:
        return f"the shape of {self.deck}"

    def plan(self, draft: Draft) -> FileEdit:
        return edit_definition(draft, self.changes(**shape_values(self.deck_in(draft), self.shape)))


def shape_values(deck: Deck, shape: Shape) -> dict[str, object]:
    """The size stays if it suits the new shape, and what only the old shape could have goes."""
    is_rectangle, has_one_length = shape in ("rectangle", "square"), len(set(deck.piece_size)) == 1
    values: dict[str, object] = {}
    if not is_rectangle or deck.shape != "rectangle":
        values["shape"] = "rectangle" if is_rectangle else shape
    if shape == "square" and not (deck.size and has_one_length):
        values["size"] = _USUAL_SQUARE
    elif deck.size and has_one_length != (shape in _MEASURES):
        values["size"] = None
    if deck.corners and not is_rectangle:
        values["corners"] = None
    if deck.point and shape != "hex":
        values["point"] = None
    return values
