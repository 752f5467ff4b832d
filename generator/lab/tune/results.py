"""What `tune` found, for which styles of play it holds, and the definition that says so."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from generator.files.versions import FORMAT
from generator.games.loading import LoadedGame
from generator.lab.findings import scope
from generator.lab.saving import reference
from generator.lab.tune.targets import Check
from generator.lab.tune.trials import Confirmed
from generator.problems import Place, Problem, warning
from generator.problems.wording import listed, plain_text
from generator.simulation.summary import not_played_note

_COMMENT_WIDTH = 100


class Verdict(NamedTuple):
    """One target with one number of players: for the bots that were asked for, and for each style."""

    check: Check
    by_style: Mapping[str, Check]

    @property
    def holds_for(self) -> list[str]:
        return [style for style, check in self.by_style.items() if check.met]

    @property
    def fails_for(self) -> list[str]:
        return [style for style, check in self.by_style.items() if not check.met and check.is_clear]

    @property
    def unsure_for(self) -> list[str]:
        """The styles that miss it by no more than chance may explain."""
        return [style for style, check in self.by_style.items() if not check.met and not check.is_clear]

    @property
    def scope(self) -> str:
        if not self.unsure_for:
            return scope(self.holds_for, self.fails_for)
        groups = {"holds": self.holds_for, "too close to call": self.unsure_for, "fails": self.fails_for}
        said = "; ".join(f"{words} for {listed(styles)}" for words, styles in groups.items() if styles)
        return said[0].upper() + said[1:]

    def as_json(self) -> dict[str, Any]:
        styles = {"holds_for": self.holds_for, "fails_for": self.fails_for, "unsure_for": self.unsure_for}
        return self.check.as_json() | {"holds_for_every_style": len(self.holds_for) == len(self.by_style), **styles}


class Effort(NamedTuple):
    """Of the `trials`, some were `dropped` before all their `games`, and some were `reused` whole from the log.

    `searched` and `confirmed` count all the games of each, whether they were played or found in the log.
    """

    trials: int
    games: int
    dropped: int
    reused: int
    searched: int
    confirmed: int = 0


@dataclass(frozen=True)
class Tuned:
    """The best setting, confirmed on fresh games of `seed`: by the bots that were asked for, and by the `panel`."""

    changes: dict[str, Any]
    effort: Effort
    seed: int
    own: Confirmed
    panel: Mapping[str, Confirmed]
    is_for_every_style: bool
    not_played: Sequence[str]

    @property
    def met(self) -> bool:
        return self.own.met and (not self.is_for_every_style or all(each.met for each in self.panel.values()))

    @property
    def verdicts(self) -> Sequence[Verdict]:
        return [
            Verdict(check, {style: its.checks[index] for style, its in self.panel.items()})
            for index, check in enumerate(self.own.checks)
        ]

    def warnings(self, output: Path) -> Iterator[Problem]:
        """For each target that the bots of the search meet, and that another style clearly does not."""
        hint = "widen the bounds of --vary" if self.is_for_every_style else "--panel tunes for the worst style"
        for verdict in self.verdicts:
            if (check := verdict.check).met and verdict.fails_for:
                found = "; ".join(f"{style}: {verdict.by_style[style].found}" for style in verdict.fails_for)
                aim = f"{check.target} {check.wanted}, with {check.players} players,"
                yield warning(f"{aim} does not hold for every style of play ({found})", Place(str(output)), hint)

    def as_json(self, output: Path) -> dict[str, Any]:
        panel = {
            style: {"games": its.games, "met": its.met, "targets": [check.as_json() for check in its.checks]}
            for style, its in self.panel.items()
        }
        effort, targets = self.effort, [verdict.as_json() for verdict in self.verdicts]
        return {
            "met": self.met,
            "changes": self.changes,
            "trials": effort.trials,
            "dropped": effort.dropped,
            "games": {"trial": effort.games, "search": effort.searched, "confirmation": effort.confirmed},
            "confirmed": {"games": self.own.games, "seed": self.seed, "targets": targets},
            "panel": panel,
            "warnings": [problem.message for problem in self.warnings(output)],
            "not_played": list(self.not_played),
            "file": str(output),
        }

    def definition(self, base: LoadedGame, folder: Path) -> str:
        notes = [f"Found by `tilepress tune`. In {self.own.games:,} fresh games by bots, on seed {self.seed}:"]
        for verdict in self.verdicts:
            check, outcome = verdict.check, "met" if verdict.check.met else "NOT MET"
            notes.append(f"  {check.players} players, {check.target}: {check.found}; {check.wanted}: {outcome}")
            notes.append(f"    {verdict.scope}.")
        if self.own.met and not self.met:
            notes.append("The targets were NOT MET for every style.")
        notes += textwrap.wrap(plain_text(not_played_note(self.not_played)), _COMMENT_WIDTH)
        head = {"format": FORMAT, "game": str(base.definition.game), "extends": reference(base, folder)}
        body = yaml.safe_dump(head, sort_keys=False, allow_unicode=True, width=inf)
        if self.changes:
            if base.definition.playing_time:
                body += "playing_time: null  # The changes may alter it, so time a game and put that here.\n"
            body += yaml.safe_dump(self.changes, sort_keys=False, allow_unicode=True, default_flow_style=None)
        return "".join(f"# {note}\n" for note in notes) + body
