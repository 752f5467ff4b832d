"""Which pieces a job prints, and what the user's box holds afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings
from generator.printing.checked_game import CheckedGame
from generator.printing.manifest import BoxEntry, JobKind, Manifest, box_entries
from generator.printing.options import EXTRAS, JobOptions
from generator.printing.reprints.add_on import BaseGame, base_game, matching_pieces
from generator.printing.reprints.changes import changes, merged, surprises
from generator.printing.reprints.selection import Selection, select
from generator.problems import Problem, fault, warning
from generator.problems.wording import quoted


class Choice(NamedTuple):
    """`base` is the game that an add-on joins, and `follows` is the build that pieces chosen with `--only` join."""

    kind: JobKind
    components: list[Component]
    box: list[BoxEntry]
    take_out: list[BoxEntry]
    base: BaseGame | None = None
    follows: Manifest | None = None
    warnings: Sequence[Problem] = ()


def choose(
    checked: CheckedGame,
    options: JobOptions,
    settings: PrintSettings,
    earlier: Manifest | None = None,
    last: Manifest | None = None,
) -> Choice:
    """`earlier` is the build that `--changed-since` names, and `last` is the one that is in the output folder."""
    definition, with_backs = checked.loaded.definition, settings.backs != "none"
    if earlier and earlier.game != checked.game:
        message = f"the earlier build is of another game, {quoted(earlier.name)}"
        raise fault(message, hint="give --changed-since a PDF or manifest of this game")
    selection = select(definition.name, checked.components, options.only)
    backs_of = earlier.backs_of or earlier.base or earlier.name if earlier else None
    base = base_game(checked, options, backs_of) if options.add_on else None
    everything = matching_pieces(checked, base, options) if base else checked.components
    if earlier:
        choice = _missing("reprint", everything, selection, earlier.box, with_backs)
        wanted = box_entries(selection.chosen(everything), with_backs)
        return choice._replace(base=base, warnings=list(surprises(definition.name, settings, wanted, earlier)))
    if base:
        choice = _missing("add-on", everything, selection, box_entries(base.components, with_backs), with_backs)
        if not choice.components and not choice.take_out and base.checked.wording == checked.wording:
            message = f"{quoted(definition.name)} adds nothing to {quoted(base.name)}"
            raise fault(message, definition.place("extends"), "add or change a piece, or leave out --add-on")
    else:
        if not (components := selection.counted(selection.chosen(everything))):
            raise fault("there is nothing to print", definition.place("game"), "give some piece a count above 0")
        choice = Choice("chosen" if selection else "whole", components, box_entries(components, with_backs), [])
    last = last if last and last.game == checked.game else None
    if selection.copies or (selection and last):
        choice = _joining(choice, everything, selection, last, with_backs)
    if selection.copies and choice.follows and choice.follows.backs != "none" and not with_backs:
        message = "the game was last built with backs, and these pieces have none"
        choice = choice._replace(warnings=[warning(message, hint=f"to match it, add --backs {choice.follows.backs}")])
    return choice._replace(base=base)


def _missing(
    kind: JobKind, everything: Sequence[Component], selection: Selection, owned: Sequence[BoxEntry], with_backs: bool
) -> Choice:
    """The selected pieces that are not among those `owned`."""
    components = selection.chosen(everything)
    # An extra that was printed once is not thrown away for being left out now.
    other_extras = set(EXTRAS) - {component.name for component in everything}
    compared, untouched = list[BoxEntry](), list[BoxEntry]()
    for held in owned:
        is_asked_for = selection.includes(held.component, held.id) and held.component not in other_extras
        (compared if is_asked_for else untouched).append(held)
    changed = changes(components, box_entries(components, with_backs), compared)
    to_print = selection.counted(changed.to_print, at_most=True)
    box = merged([*changed.kept, *box_entries(to_print, with_backs), *untouched])
    return Choice(kind, to_print, box, changed.take_out)


def _joining(
    choice: Choice, everything: Sequence[Component], selection: Selection, last: Manifest | None, with_backs: bool
) -> Choice:
    """Pieces chosen with `--only` join the box of the last build, where they replace lost ones or add to it.

    Whoever prints single designs is replacing pieces, so without a last build the box is taken to hold the whole game.
    """
    assumed = box_entries(everything, with_backs) if selection.copies else []
    follows = last.follows if last and (last.follows or last.kind == "chosen") else last
    # Chosen designs start from the build that is followed, so that trying one again and again leaves no trail.
    chosen = [held for held in (follows.box if follows else assumed) if selection.includes(held.component, held.id)]
    others = [held for held in (last.box if last else assumed) if not selection.includes(held.component, held.id)]
    added = _missing(choice.kind, everything, selection, chosen, with_backs).components
    box = merged([*others, *chosen, *box_entries(added, with_backs)])
    return choice._replace(box=box, follows=follows and follows.model_copy(update={"pieces": [], "take_out": []}))
