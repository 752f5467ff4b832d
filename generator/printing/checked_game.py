"""Everything in a game's box, drawn and checked: the step that `check`, `count`, `build` and the rest share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from generator.components.cards.decks import deck_component
from generator.components.cards.rows import Cards, read_deck
from generator.components.context import DrawingContext
from generator.drawing.shapes import Page
from generator.files import limits
from generator.files.fence import allowing, reading_from
from generator.files.fingerprints import is_bundled
from generator.files.tree import Map, Text, fold, map_at, merge
from generator.games.loading import LoadedGame, inspect, load
from generator.games.registry import definition_file
from generator.layout.pieces import Component
from generator.layout.refusals import check_sheets
from generator.layout.sheets import PrintSettings
from generator.makeup.counts import Counts, count_components, departures
from generator.makeup.deck_rows import GameRows
from generator.printing.options import EXTRAS, JobOptions, PathName
from generator.problems import InputError, Place, Problem, fault, has_errors, in_order
from generator.problems.wording import quoted

if TYPE_CHECKING:
    from generator.printing.booklets import RulesBooklet

_NO_OPTIONS = JobOptions()


@dataclass(frozen=True)
class CheckedGame:
    loaded: LoadedGame
    context: DrawingContext
    players: int
    components: tuple[Component, ...]
    rows: Mapping[str, Cards]  # Of each of the user's decks.
    booklet: "RulesBooklet | None"
    booklet_pages: tuple[Page, ...]
    counts: Counts
    makeup: GameRows  # Every component as rows, for tallies and odds.
    problems: tuple[Problem, ...]

    @property
    def game(self) -> str:
        """Which game this is a definition of, such as `linwood` or `custom`."""
        return self.loaded.definition.game.strip().lower()

    @property
    def wording(self) -> str | None:
        """A fingerprint of what the booklet says, whatever its paper."""
        return self.booklet.wording if self.booklet else None

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.level == "warning")


def check_game(game: PathName, options: JobOptions = _NO_OPTIONS, settings: PrintSettings | None = None) -> CheckedGame:
    """Raises `InputError` with every problem that can be found, if any is an error. `settings` sizes the booklet."""
    checked = examine_game(game, options, settings or PrintSettings())
    if has_errors(checked.problems):
        raise InputError(*checked.problems)
    return checked


def examine_game(game: PathName, options: JobOptions, settings: PrintSettings | None) -> CheckedGame:
    """As much of the game as its errors leave. Without `settings`, the booklet is left out."""
    with allowing(options.allow), reading_from(definition_file(game).parent):
        return _examine(game, options, settings)


def game_rows(game: PathName, options: JobOptions) -> GameRows:
    """A game's rows alone, which is quicker than checking it, as no deck is drawn."""
    with allowing(options.allow), reading_from(definition_file(game).parent):
        loaded = load(game, _changes(game, options.overrides))
        context = DrawingContext(loaded.definition, [*loaded.folders, *map(Path, options.allow)], options.theme)
        return GameRows(loaded, context, loaded.players(options.players))


def _examine(game: PathName, options: JobOptions, settings: PrintSettings | None) -> CheckedGame:
    loaded = inspect(game, _changes(game, options.overrides))
    definition, problems = loaded.definition, list(loaded.problems)
    try:
        seats = loaded.players(options.players)
        context = DrawingContext(definition, [*loaded.folders, *map(Path, options.allow)], options.theme)
    except InputError as error:
        raise InputError(*in_order([*problems, *error.problems])) from None
    # A faulty definition is not drawn, as its art may not exist. Its decks and its counts can still be checked.
    sound = not has_errors(problems)
    components = loaded.game.components(definition, context, seats) if sound else []
    rows = _deck_rows(loaded, context, components, seats)
    makeup = GameRows(loaded, context, seats)
    makeup.remember(list(components), rows)
    components += [deck_component(definition, name, cards, context) for name, cards in rows.items()]
    if not (options.only or options.add_on or options.changed_since):  # A part is checked once it has been chosen.
        try:
            check_sheets(components, settings or PrintSettings(), definition.place("game"))
        except InputError as error:
            raise InputError(*in_order([*problems, *error.problems])) from None
    counts = count_components(makeup, components, [seats] if options.players else makeup.tables)
    problems += departures(loaded, counts, context.problems)
    finished = tuple(context.finished(each) for each in components if each.count)
    booklet = None
    if sound and settings and definition.booklet:
        from generator.printing.booklets import rules_booklet

        booklet = rules_booklet(loaded, context, finished, counts, seats)
    pages = booklet.pages(settings) if booklet and settings else []
    if (wanted := _wanted_extras(options, finished)) and settings and not has_errors([*problems, *context.problems]):
        from generator.printing.extras import extra_components

        extras = extra_components(wanted, loaded, context, seats, finished, booklet, settings)
        finished += tuple(context.finished(each) for each in extras)
    context.assets.verify()
    problems = in_order([*problems, *context.problems])
    # A fault of the user's, such as a name that cannot be printed, also trips the bundled templates that show it.
    own = [each for each in problems if not is_bundled(each.place.file)]
    problems = own if has_errors(own) else problems
    return CheckedGame(loaded, context, seats, finished, rows, booklet, tuple(pages), counts, makeup, tuple(problems))


def _wanted_extras(options: JobOptions, components: Iterable[Component]) -> tuple[str, ...]:
    """`--only box` needs no `--extras box` beside it."""
    named = {fold(name.partition("/")[0]) for name in options.only} - {fold(each.name) for each in components}
    return (*options.extras, *(name for name in EXTRAS if fold(name) in named))


def _changes(game: PathName, overrides: Iterable[str]) -> Map:
    """Each value counts as written in the game's own file, so that paths start there and keep to its limits."""
    changes = Map()
    for override in overrides:
        path, _, value = override.partition("=")
        if not value.strip() or not all(keys := [key.strip() for key in path.split(".")]):
            raise fault(f"--set cannot read {quoted(override)}", hint="write KEY=VALUE, as in land_cards.size=mini")
        place = Place(str(definition_file(game)))
        tree: object = Text(value.strip(), place)
        for key in reversed(keys):
            tree = map_at(place, [(Text(key, place), tree)])
        changes = merge(changes, tree)
    return changes


def _deck_rows(
    loaded: LoadedGame, context: DrawingContext, standard: list[Component], players: int
) -> dict[str, Cards]:
    definition = loaded.definition
    rows: dict[str, Cards] = {}
    for name in definition.decks:
        place = definition.place("decks", name)
        with context.drawing(f"deck {quoted(name)}", place):
            if any(fold(name) == fold(component.name) for component in standard):
                raise fault("the game has a component of this name", place, "give the deck another name")
            rows[name] = read_deck(definition, name, context.problems, players)
    total = sum(each.count for each in standard) + sum(card[0] for cards in rows.values() for card in cards.values())
    if total > limits.PIECES:
        message = f"the game has {total:,} pieces, past the limit of {limits.PIECES:,}"
        raise InputError(
            *loaded.problems, Problem(message, definition.place("game"), "lower the counts, or split the game")
        )
    return rows
