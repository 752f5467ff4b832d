"""Which cut and which templates a set of pieces has."""

from typing import TYPE_CHECKING, NamedTuple

from generator.components.picture_folders import is_folder
from generator.definitions.base import Definition
from generator.definitions.decks import Deck
from generator.definitions.fields import Phrase, Row
from generator.files.tree import Text, place_of
from generator.layout import cuts
from generator.problems import Place, fault
from generator.problems.wording import quoted

if TYPE_CHECKING:
    from generator.components.cards.template import CardTemplate

NO_BACK = "none"
PICTURE = "picture"
AUTO = "auto"
TILE = "tile"
# The bundled templates that are laid out for rectangles, and those that show the same fields on any shape.
TWINS = {"basic": "token", "back": "tile-back"}
# The fields that a deck supplies, unless its rows or its template do.
COUNTERS = frozenset({"number", "total"})
# The shorter side, in mm, below which `basic` and `back` have no room, and from which a shaped back has its title.
_SMALLEST_CARD = 20.0
_SMALLEST_TITLED_BACK = 45.0
# A piece whose shorter side is longer than an A3 sheet's is a mat, whose back nobody sees.
_LARGEST_WITH_A_BACK = 297.0


class Look(NamedTuple):
    """`template` and `back` may have fields in them. `place` is where the size was chosen."""

    cut: cuts.Cut
    template: str
    back: str
    place: Place
    back_per_card: bool = False
    picture_bleed: float = 0
    made: "CardTemplate | None" = None  # The template that `auto` stands for, once it has been made from the rows.
    ports: int = 1
    turn_to_fit: int = 0  # The quarter turn, in degrees, of a picture that fits the piece only on its side.


def deck_look(definition: Definition, name: str, are_tiles: bool = False) -> Look:
    deck = definition.decks[name]
    cut = cuts.flat(deck.shape, deck.piece_size, point_up=deck.point == "up", rounding=deck.corners)
    is_card = deck.shape == "rectangle" and min(cut.size) >= _SMALLEST_CARD
    template: str = deck.template
    if "template" not in deck.model_fields_set:
        template = TILE if are_tiles else PICTURE if is_folder(deck.cards) else "basic" if is_card else "token"
    template = _suited(template, cut)
    is_token = template.strip().lower() == "token"
    is_card = is_card and not is_token and template.strip().lower() != TILE
    back = _suited(deck.back, cut) if deck.back else _usual_back(deck, cut, is_card, is_token)
    place = definition.place("decks", name, "size")
    return Look(cut, template, back, place, deck.back_per_card, deck.picture_bleed, ports=deck.ports)


def _usual_back(deck: Deck, cut: cuts.Cut, is_card: bool, is_token: bool) -> str:
    if deck.shape == "standee" or min(cut.size) > _LARGEST_WITH_A_BACK:
        return NO_BACK
    if is_card:
        return "back"
    if is_token and deck.back_per_card:
        return "token"
    return _shaped_back(cut)


def _shaped_back(cut: cuts.Cut) -> str:
    return "tile-back" if 2 * cut.radius >= _SMALLEST_TITLED_BACK else "token-back"


def _suited(template: str, cut: cuts.Cut) -> str:
    name = template.strip().lower()
    if cut.shape == "rectangle" or name not in TWINS:
        return template
    return _shaped_back(cut) if name == "back" else TWINS[name]


def chosen_template(name: Phrase, row: Row, place: Place) -> Text:
    """The bundled name or the path of the template that a row picks."""
    if empty := [field for field in name.fields if not row.get(field)]:
        cell = place_of(row.get(empty[0]), place)
        raise fault(f"it names no template, as its {quoted(empty[0])} is empty", cell, "fill that in")
    return name.file(row)
