"""An expansion as an add-on: pieces that mix with a printed copy of the game that it extends."""

from collections.abc import Sequence
from dataclasses import replace

from generator.games.registry import base_file
from generator.layout.pieces import Component
from generator.printing.checked_game import CheckedGame, check_game, examine_game
from generator.printing.options import JobOptions
from generator.problems import fault
from generator.problems.wording import quoted


def base_game(expansion: CheckedGame, options: JobOptions) -> CheckedGame:
    """The game that `expansion` extends, as its owner would have printed it."""
    definition = expansion.loaded.definition
    if not (path := base_file(definition)):
        message = f"{quoted(definition.name)} extends no game, so it cannot be printed as an add-on"
        raise fault(message, definition.place("game"), "name the base game under `extends`, or leave out --add-on")
    players = min(expansion.players, examine_game(path, JobOptions(allow=options.allow), None).players)
    return check_game(path, replace(options, players=players, only=(), extras=(), overrides=()))


def matching_pieces(expansion: CheckedGame, base: CheckedGame, options: JobOptions) -> list[Component]:
    """The expansion's components. Those that join the base game's bear that game's name and its backs."""
    renamed = replace(
        options, only=(), extras=(), overrides=(*options.overrides, f"name={base.loaded.definition.name}")
    )
    disguised = check_game(expansion.loaded.path, renamed).components
    under_base_name = {component.name: component for component in disguised}
    of_base = {component.name: component for component in base.components}
    return [
        _with_back_of(of_base[own.name], under_base_name[own.name]) if own.name in of_base else own
        for own in expansion.components
    ]


def _with_back_of(base: Component, component: Component) -> Component:
    """A pile that is drawn blind must not give the new pieces away, even if the expansion restyles its back."""
    if not _has_one_back([base, component]) or base.designs[0].outline != component.designs[0].outline:
        return component
    first = base.designs[0]
    designs = (replace(each, back=first.back, back_fingerprint=first.back_fingerprint) for each in component.designs)
    return replace(component, designs=tuple(designs))


def _has_one_back(components: Sequence[Component]) -> bool:
    return all(len({design.back_fingerprint for design in each.designs}) == 1 for each in components)
