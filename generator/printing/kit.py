"""Everything in a game's box, drawn and checked: the step that `check`, `count`, `build` and the rest share."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.definitions import limits
from generator.definitions.problems import InputError, Problem, fault, has_errors, in_order, quoted, suggest, warning
from generator.definitions.tree import fold, lookup
from generator.drawing.shapes import Page, Shape
from generator.games.loading import Loaded, inspect
from generator.layout.pieces import Component, Design
from generator.layout.sheets import Press
from generator.printing.counts import Counts, Tally
from generator.studio import Studio
from generator.studio.booklet import Typesetter, contents
from generator.studio.booklet_text import Booklet
from generator.studio.decks import deck_component, read_deck
from generator.studio.templates import load_template

GameName = str | os.PathLike[str]


@dataclass(frozen=True)
class Kit:
    loaded: Loaded
    studio: Studio
    players: int
    theme: str | None
    components: tuple[Component, ...]
    booklet: tuple[Page, ...]
    counts: Counts
    warnings: tuple[Problem, ...]

    def only(self, names: Sequence[str] | None) -> tuple[Component, ...]:
        """The components that `--only` names; all for None."""
        known = {fold(component.name): component.name for component in self.components}
        for name in names or ():
            if fold(name) not in known:
                raise fault(
                    f"{self.loaded.definition.name} has no component {quoted(name)}", hint=suggest(name, known.values())
                )
        return tuple(each for each in self.components if not names or fold(each.name) in map(fold, names))


def assemble(
    game: GameName,
    players: int | None = None,
    theme: str | None = None,
    allow: Iterable[GameName] = (),
    press: Press | None = None,
) -> Kit:
    """Raises `InputError` with every problem that can be found, if any is an error. `press` sizes the booklet."""
    loaded = inspect(game)
    definition, problems = loaded.definition, list(loaded.problems)
    try:
        seats = loaded.players(players)
        studio = Studio(definition, [*loaded.folders, *map(Path, allow)], theme)
    except InputError as error:
        raise InputError(*in_order([*problems, *error.problems])) from None
    # A faulty definition is not drawn, as its art may not exist. Its decks and its counts can still be checked.
    sound = not has_errors(problems)
    components = loaded.game.components(definition, studio, seats) if sound else []
    components += _decks(loaded, studio, components)
    counts = Counts(dict(_tallies(loaded, studio, seats, components)))
    problems += _departures(loaded, counts, sound)
    finished = tuple(_finished(each, studio) for each in components if each.count)
    booklet = _booklet(loaded, studio, finished, counts, press or Press()) if sound and definition.booklet else []
    problems = in_order([*problems, *studio.problems])
    if has_errors(problems):
        raise InputError(*problems)
    return Kit(loaded, studio, seats, theme, finished, tuple(booklet), counts, tuple(problems))


def _decks(loaded: Loaded, studio: Studio, standard: list[Component]) -> list[Component]:
    definition, rows = loaded.definition, {}
    for name in definition.decks:
        place = definition.place("decks", name)
        with studio.drawing(f"deck {quoted(name)}", place):
            if any(fold(name) == fold(component.name) for component in standard):
                raise fault("the game has a component of this name", place, "give the deck another name")
            rows[name] = read_deck(definition, name, studio.problems)
    total = sum(each.count for each in standard) + sum(card[0] for cards in rows.values() for card in cards.values())
    if total > limits.PIECES:
        message = f"the game has {total:,} pieces, past the limit of {limits.PIECES:,}"
        raise InputError(
            *loaded.problems, Problem(message, definition.place("game"), "lower the counts, or split the game")
        )
    return [deck_component(definition, name, cards, studio) for name, cards in rows.items()]


def _finished(component: Component, studio: Studio) -> Component:
    """The component in the theme's inks. Each design is drawn once now, so that its faults are found now."""

    def finished(design: Design) -> Design:
        first = studio.finish(design.front(1))

        def front(copy: int) -> Shape:
            return first if copy == 1 else studio.finish(design.front(copy))

        return replace(design, front=front, back=design.back and studio.finish(design.back))

    return replace(component, designs=tuple(finished(design) for design in component.designs if design.count))


def _tallies(loaded: Loaded, studio: Studio, players: int, components: list[Component]) -> Iterator[tuple[str, Tally]]:
    game, definition = loaded.game, loaded.definition
    rulebook = game.rulebook(definition, players)
    # `expect` is for a full table. With fewer players it falls by as much as the pieces do.
    spare: dict[str, int] = {}
    if definition.expect and players < definition.players and not has_errors(loaded.problems):
        spare = {each.name: each.count for each in game.components(definition, studio, definition.players)}
    for component in components:
        stated = lookup(definition.expect, component.name)
        fewer = spare.get(component.name, component.count) - component.count
        expected = rulebook.get(component.name) if stated is None else stated - fewer
        designs = {design.id: Tally(None, design.count) for design in component.designs if design.count}
        yield component.name, Tally(expected, component.count, designs)


def _departures(loaded: Loaded, counts: Counts, sound: bool) -> Iterator[Problem]:
    definition = loaded.definition
    rulebook = loaded.game.rulebook(definition, definition.players)
    numbers = {name: (tally.expected, tally.found) for name, tally in counts.components.items()}
    for name, found in loaded.game.tallies(definition).items():
        stated = lookup(definition.expect, name)
        numbers.setdefault(name, (rulebook.get(name) if stated is None else stated, found))
    for name in definition.expect:
        if sound and fold(name) not in map(fold, [*numbers, *definition.decks]):
            yield Problem(
                f"`expect` names {quoted(name)}, which is not a component",
                definition.place("expect", name),
                suggest(name, numbers),
            )
    for name, (expected, found) in numbers.items():
        if expected is not None and expected != found:
            source = "the rulebook" if lookup(definition.expect, name) is None else "`expect`"
            place = (
                loaded.game.counted_at(definition, name)
                if source == "the rulebook"
                else definition.place("expect", name)
            )
            hint = f"if you mean it, write `expect: {{{name}: {found}}}`"
            yield warning(f"the game has {found} {name}, where {source} has {expected}", place, hint)


def _booklet(
    loaded: Loaded, studio: Studio, components: Sequence[Component], counts: Counts, press: Press
) -> list[Page]:
    game, definition = loaded.game, loaded.definition
    assert definition.booklet
    try:
        text = load_template(Booklet, "booklet", definition.booklet, studio.problems)
    except InputError as error:
        studio.problems += error.problems
        return []
    fields: dict[str, object] = {f"{fold(name)}_count": tally.found for name, tally in counts.components.items()}
    fields |= dict(getattr(definition, "rules", {})) | game.booklet_fields(definition)
    fields |= {"name": definition.name, "players": definition.players, "fewest_players": definition.fewest_players}
    figures = {"contents": lambda: contents(studio, components), **game.figures(definition, studio, list(components))}
    words = {name: str(value) for name, value in fields.items()}
    return Typesetter(studio, text, words, figures, press.paper, press.margin).pages(definition.name)
