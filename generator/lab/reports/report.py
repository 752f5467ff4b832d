"""A run of games as a page: findings, charts and replays."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.games.loading import LoadedGame
from generator.lab.findings import Finding, main_findings, say_the_same, tried_on
from generator.lab.laying.results import LaidGame
from generator.lab.reports import general_charts
from generator.lab.reports.laying_pages import sections
from generator.lab.reports.pages import page
from generator.lab.reports.replay import Replay
from generator.lab.skill import Skill
from generator.problems.wording import counted
from generator.simulation.charts import Chart, HeatMap
from generator.simulation.match import play
from generator.simulation.statistics import percentile
from generator.simulation.summary import ENDINGS, Summary

_MOST_TURNS = 1200  # Of one replay, which keeps the page small whatever the turn limit.
_EXAMPLES = {"Shortest": 0, "Typical": 50, "Longest": 100}  # Each is a percentile of the won games' lengths.


def report_page(
    loaded: LoadedGame,
    summary: Summary,
    panel: Mapping[str, Summary] | None = None,
    skill: Mapping[str, Skill] | None = None,
    laid: LaidGame | None = None,
) -> str:
    """`panel`, `skill` and `laid` are as in a `Study`."""
    seating, panel, skill = summary.seating, panel or {}, skill or {}
    replay = _replay(loaded, summary)
    seats = replay.seats(seating.players)
    names, colours = [seat.name for seat in seats], [seat.colour for seat in seats]
    general = [
        *general_charts.wins_charts({"Wins by seat": summary}, names, colours),
        *general_charts.length_charts({"Game length": summary}),
        general_charts.endings_chart(summary),
        *general_charts.swing_charts(summary),
    ]
    if skill:
        general.append(general_charts.skill_chart(list(skill.values())))
    own = list(seating.reporting.charts(summary.metrics, summary.games))
    return page(
        "report.html",
        name=loaded.definition.title,
        source=loaded.name,
        summary=summary,
        panel=panel,
        seat_labels=summary.seat_labels(names),
        findings=_findings(summary, panel, skill, names),
        general=general,
        styles=general_charts.wins_charts(panel, names, colours),
        own=[chart for chart in own if isinstance(chart, Chart)],
        maps=[(chart, replay.heat(chart, seating.players)) for chart in own if isinstance(chart, HeatMap)],
        replays=[replay],
        layings=sections(laid) if laid else [],
    )


def _findings(
    summary: Summary, panel: Mapping[str, Summary], skill: Mapping[str, Skill], names: Sequence[str]
) -> list[Finding]:
    seats, length, endings = main_findings(summary, panel, names)
    if why := summary.seating.reporting.advice(summary.metrics):
        endings = replace(endings, text=f"{endings.text} Most often, {why.message}.")
    findings = [seats, length, endings]
    if skill:
        usual, by_style = next(iter(skill.values())), skill if panel else {}
        findings.append(tried_on("skill", usual, by_style, Skill.in_words, lambda a, b: a.verdict == b.verdict))
    said = {style: _said_by_charts(its) for style, its in panel.items()}
    for title, text in _said_by_charts(summary).items():
        theirs = {style: texts.get(title, "Nothing stands out.") for style, texts in said.items()}
        findings.append(tried_on(title, text, theirs, str, say_the_same))
    return findings


def _said_by_charts(summary: Summary) -> dict[str, str]:
    charts = [*general_charts.swing_charts(summary), *summary.seating.reporting.charts(summary.metrics, summary.games)]
    return {chart.title: chart.finding for chart in charts if chart.finding}


def _replay(loaded: LoadedGame, summary: Summary) -> Replay:
    seating = summary.seating
    replay = Replay(loaded, seating.rules)
    for title, number in _examples(summary):
        game = play(seating, number)
        rounds, winner = counted(game.result.rounds, "round"), game.result.winner
        if winner is not None:
            ending = f"{replay.seat_label(seating.players, winner)} wins"
        else:
            ending = "Stalemate: nobody can win" if game.result.outcome == "stalemate" else "The turn limit stops play"
        ending += f" after {rounds}. This is game {number}."
        replay.add(f"{title} · {rounds}", seating.players, game.history, ending, _MOST_TURNS)
    return replay


def _examples(summary: Summary) -> Iterator[tuple[str, int]]:
    if summary.rounds:
        for title, percent in _EXAMPLES.items():
            yield title, summary.examples["won", percentile(summary.rounds, percent) or 0]
    for outcome in ("stalemate", "turn_limit"):
        if found := sorted(key for key in summary.examples if key[0] == outcome):
            yield ENDINGS[found[0][0]], summary.examples[found[len(found) // 2]]
