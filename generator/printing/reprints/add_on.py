"""An expansion as an add-on: pieces that mix with a printed copy of the game that it extends."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.games.registry import base_file
from generator.layout.pieces import Component
from generator.printing.checked_game import CheckedGame, check_game, examine_game
from generator.printing.manifest import box_entries
from generator.printing.options import JobOptions
from generator.printing.reprints.changes import changes
from generator.problems import InputError, fault
from generator.problems.wording import quoted


class BaseGame(NamedTuple):
    """The game that an expansion extends, as its owner printed it.

    If that was as an add-on too, `backs_of` is the game that it joined. `names` has the game's name that each component
    shows.
    """

    checked: CheckedGame
    components: Sequence[Component]
    backs_of: str
    names: dict[str, str]

    @property
    def name(self) -> str:
        return str(self.checked.loaded.definition.name)


def base_game(expansion: CheckedGame, options: JobOptions, backs_of: str | None = None) -> BaseGame:
    """`backs_of` names the game whose backs the owner has, where an earlier build says so."""
    definition = expansion.loaded.definition
    if not (path := base_file(definition)):
        message = f"{quoted(definition.name)} extends no game, so it cannot be printed as an add-on"
        raise fault(message, definition.place("game"), "name the base game under `extends`, or leave out --add-on")
    players = min(expansion.players, examine_game(path, JobOptions(allow=options.allow), None).players)
    options = replace(options, players=players, only=(), extras=(), overrides=())
    checked = check_game(path, options)
    name = str(checked.loaded.definition.name)
    alone = BaseGame(checked, checked.components, name, {each.name: name for each in checked.components})
    with suppress(InputError):  # It extends nothing, or nothing that can be printed by itself.
        older = base_game(checked, options, backs_of)
        is_known = name != older.backs_of and backs_of in (name, older.backs_of)
        if backs_of == older.backs_of if is_known else _is_expansion(checked, older):
            names = {component: older.names.get(component, name) for component in alone.names}
            return BaseGame(checked, matching_pieces(checked, older, options), older.backs_of, names)
    return alone


def _is_expansion(game: CheckedGame, base: BaseGame) -> bool:
    """Whether a game adds pieces to its base and keeps most of the others, so that it is printed as an add-on."""
    owned = box_entries(base.checked.components, with_backs=False)
    changed = changes(game.components, box_entries(game.components, with_backs=False), owned)
    kept, added, removed = (
        sum(each.count for each in part) for part in (changed.kept, changed.to_print, changed.take_out)
    )
    return min(kept, added) > removed


def matching_pieces(expansion: CheckedGame, base: BaseGame, options: JobOptions) -> list[Component]:
    """The expansion's components. Those that join the base game's show the same name, and have the same backs."""
    renamed: dict[tuple[str, str], Component] = {}
    for name in set(base.names.values()):
        named = replace(options, only=(), extras=(), overrides=(*options.overrides, f"name={name}"))
        renamed |= {(name, each.name): each for each in check_game(expansion.loaded.path, named).components}
    of_base = {component.name: component for component in base.components}
    return [
        _with_back_of(of_base[own.name], renamed[base.names[own.name], own.name]) if own.name in of_base else own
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
