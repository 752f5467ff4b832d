"""Decks of tiles laid on the same seeds, and how each differs from the first game's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.games.loading import LoadedGame
from generator.lab.compare.differences import Difference, laying_differences
from generator.lab.compare.run import distinct_names
from generator.lab.laying.results import LaidDeck, LaidGame, TileGame
from generator.lab.laying.run import lay_games, only_tiles
from generator.lab.options import Progress, RunOptions, no_progress
from generator.lab.saving import save
from generator.problems import fault
from generator.problems.wording import listed, quoted


class Change(NamedTuple):
    """From a deck of the first game to its like in another."""

    baseline: str
    variant: str
    deck: str
    differences: list[Difference]

    @property
    def verdict(self) -> str:
        if clear := [each.in_brief for each in self.differences if each.clear]:
            return f"Against {self.baseline}, {self.variant} {listed(clear)}."
        return f"These layings show no clear difference between {self.baseline} and {self.variant}."


@dataclass(frozen=True)
class LaidVariants:
    """Both are by the games' names. The first game has no `changes`."""

    games: Mapping[str, LaidGame]
    changes: Mapping[str, list[Change]]

    @property
    def first(self) -> LaidGame:
        return next(iter(self.games.values()))

    @property
    def decks(self) -> dict[str, LaidDeck]:
        return {
            _label(name, laid.game, deck): each
            for name, laid in self.games.items()
            for deck, each in laid.decks.items()
        }

    @property
    def all_changes(self) -> list[Change]:
        return [change for changes in self.changes.values() for change in changes]

    def as_json(self) -> dict[str, Any]:
        def differences(name: str) -> list[dict[str, Any]]:
            return [{"deck": one.deck, **each.as_json()} for one in self.changes[name] for each in one.differences]

        return self.first.run_json() | {
            "variants": [
                {"name": name, **laid.as_json(), "differences": differences(name)} for name, laid in self.games.items()
            ]
        }


def compare_tiles(games: Sequence[LoadedGame], options: RunOptions, progress: Progress = no_progress) -> LaidVariants:
    names, tiles = distinct_names(games), [only_tiles(loaded, options) for loaded in games]
    pairings = [_paired(tiles[0], game) for game in tiles[1:]]
    first, *others = laid = lay_games(tiles, options, progress)
    changes: dict[str, list[Change]] = {name: [] for name in names}
    for name, other, pairs in zip(names[1:], others, pairings, strict=True):
        for old, new in pairs:
            found = laying_differences(first.decks[old].layings.set_aside, other.decks[new].layings.set_aside)
            changes[name].append(Change(_label(names[0], first.game, old), _label(name, other.game, new), new, found))
    variants = LaidVariants(dict(zip(names, laid, strict=True)), changes)
    if options.report:
        from generator.lab.reports.laying_pages import laying_comparison_page

        save(options.report, laying_comparison_page(variants))
    return variants


def _paired(first: TileGame, other: TileGame) -> list[tuple[str, str]]:
    """Decks of the same name; or else, if either game has only one, each with each."""
    if pairs := [(name, name) for name in first.decks if name in other.decks]:
        return pairs
    if 1 in (len(first.decks), len(other.decks)):
        return [(old, new) for old in first.decks for new in other.decks]
    message = f"{quoted(first.loaded.name)} and {quoted(other.loaded.name)} have no deck of tiles in common"
    raise fault(message, other.loaded.definition.place("decks"), "give the decks to be compared the same name")


def _label(name: str, game: TileGame, deck: str) -> str:
    return f"{name}/{deck}" if len(game.decks) > 1 else name
