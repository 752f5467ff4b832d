"""What `build --extras` adds to a game: a box, tuck boxes and player aids."""

from collections.abc import Iterable, Sequence

from generator.components.context import DrawingContext
from generator.files.tree import fold
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings
from generator.printing.booklets import RulesBooklet
from generator.printing.extras.box import box_component
from generator.printing.extras.branding import Branding
from generator.printing.extras.contents import Materials, contents
from generator.printing.extras.player_aids import player_aids
from generator.printing.extras.tuck_boxes import tuck_box_component, tuck_boxes
from generator.printing.options import EXTRAS
from generator.problems import fault
from generator.problems.wording import quoted, suggest


def extra_components(
    names: Iterable[str],
    loaded: LoadedGame,
    context: DrawingContext,
    players: int,
    components: Sequence[Component],
    booklet: RulesBooklet | None,
    settings: PrintSettings,
) -> list[Component]:
    """The box holds the other extras too. What cannot be made is among the context's problems."""
    wanted, definition = _wanted(names), loaded.definition
    for deck in definition.decks:
        if fold(deck) in map(fold, wanted):
            message = f"the deck {quoted(deck)} has the name of a component that --extras adds"
            raise fault(message, definition.place("decks", deck), "give the deck another name")
    if not components:
        return []
    branding, materials = Branding(loaded, context, players, components, booklet), Materials(definition.boxes, settings)
    aids = [player_aids(branding, players)] if "player-aids" in wanted else []
    tucked = tuck_boxes(branding, materials) if "tuck-boxes" in wanted else []
    extras = [*aids, tuck_box_component(branding, tucked)]
    if "box" in wanted:
        pages = len(booklet.pages(settings)) if booklet else 0
        extras.append(box_component(branding, contents(components, aids, tucked, pages, materials), materials))
    return [each for each in extras if each.count]


def _wanted(names: Iterable[str]) -> set[str]:
    known = {fold(name): {name} for name in EXTRAS} | {"all": set(EXTRAS)}
    wanted: set[str] = set()
    for name in (part.strip() for typed in names for part in typed.split(",")):
        if fold(name) not in known:
            raise fault(f"unknown extra {quoted(name)}", hint=suggest(name, [*EXTRAS, "all"]))
        wanted |= known[fold(name)]
    return wanted
