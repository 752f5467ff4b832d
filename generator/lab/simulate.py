"""`simulate`: one game played many times, with the panel of styles and the test of skill if they are wanted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from generator.games.loading import LoadedGame
from generator.lab.findings import main_findings
from generator.lab.options import Progress, RunOptions, no_progress
from generator.lab.record_files import record_keeper
from generator.lab.saving import claim, save
from generator.lab.seating import has_rules, panel_of, seat_bots, style_of, with_style
from generator.lab.skill import Skill, experts_rivals, measure_skill, skill_games
from generator.simulation.batches import run
from generator.simulation.processes import cores, start_workers
from generator.simulation.summary import Summary

if TYPE_CHECKING:
    from generator.lab.laying.results import LaidGame

_KEYS_OF_A_STYLE = ("seats", "rounds", "outcomes", "uneven_seats")


@dataclass(frozen=True)
class Study:
    """`panel` is by the style in every seat, and `skill` by the style of the expert's rivals, the default first.

    `laid` is of any decks of matching tiles, which the bots do not play.
    """

    summary: Summary
    panel: Mapping[str, Summary] = field(default_factory=dict)
    skill: Mapping[str, Skill] = field(default_factory=dict)
    laid: "LaidGame | None" = None

    def as_json(self) -> dict[str, Any]:
        whole = self.summary.as_json() | (self.laid.decks_json() if self.laid else {})
        if not self.panel:
            return whole
        panel = {style: _style_json(summary) for style, summary in self.panel.items()}
        findings = [finding.as_json() for finding in main_findings(self.summary, self.panel)]
        return whole | {"panel": panel, "findings": findings}


def _style_json(summary: Summary) -> dict[str, Any]:
    whole = summary.as_json()
    return {key: whole[key] for key in _KEYS_OF_A_STYLE}


def simulate_game(loaded: LoadedGame, options: RunOptions, progress: Progress = no_progress) -> "Study | LaidGame":
    """Plays the games or lays the tiles, and writes the records and the report that were asked for."""
    tiles, is_played = None, has_rules(loaded)
    if loaded.definition.edges or not is_played:
        from generator.lab.laying.run import lay_game, read_tiles, simulate_tiles

        if not is_played:
            return simulate_tiles(loaded, options, progress)
        tiles = read_tiles(loaded, options.players)
    seating = seat_bots(loaded, options.players, options.bots, options.seed, options.max_rounds)
    numbers, metrics = options.numbers, bool(options.report)
    if options.report:
        claim(options.report, options.force)
    keep = record_keeper(loaded, seating, numbers, options.records, options.force) if options.records else None
    styles = panel_of(loaded) if options.panel else []
    rivals = experts_rivals(loaded, styles)
    tests_of_skill = skill_games(loaded, seating.players, options.games) if options.report else 0
    runs = 1 + len([style for style in styles if style != style_of(seating)])
    total = (runs + (len(tiles.decks) if tiles else 0)) * options.games + len(rivals) * tests_of_skill
    jobs = min(options.jobs or cores(), options.games)
    with start_workers(jobs, options.cluster) as workers, progress(total) as advance:
        summary = run(seating, numbers, workers, metrics=metrics, keep=keep, watch=lambda result: advance(1))
        panel = dict.fromkeys(styles, summary)
        for style in styles:
            if style != style_of(seating):
                styled = with_style(loaded, seating, style)
                panel[style] = run(styled, numbers, workers, metrics=metrics, watch=lambda result: advance(1))
        skill = {}
        if tests_of_skill:
            skill = {style: measure_skill(loaded, seating, style, tests_of_skill, workers, advance) for style in rivals}
        laid = lay_game(tiles, options, workers, advance) if tiles and tiles.decks else None
    study = Study(summary, panel, skill, laid)
    if options.report:
        from generator.lab.reports.report import report_page

        save(options.report, report_page(loaded, summary, panel, skill, laid))
    return study
