"""The charts that every game has. Those that are made together share a scale, so the eye can compare them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.lab.compare.differences import Difference
from generator.lab.skill import Skill
from generator.problems.wording import counted
from generator.simulation.charts import Bar, Chart, columns_up_to, histogram
from generator.simulation.statistics import median, percentile, wilson
from generator.simulation.summary import ENDINGS, Summary

_MOST_COLUMNS, _LAST_LEAD_COLUMN = 24, 7


def on_one_scale(charts: Sequence[Chart]) -> list[Chart]:
    spans = [chart.span for chart in charts]
    return [
        replace(chart, floor=min(low for low, _ in spans), reach=max(high for _, high in spans)) for chart in charts
    ]


def _share(label: str, hits: int, total: int, colour: str = "") -> Bar:
    return Bar(label, hits / total, f"{hits / total:.1%}", wilson(hits, total), colour)


def wins_charts(runs: Mapping[str, Summary], names: Sequence[str] = (), colours: Sequence[str] = ()) -> list[Chart]:
    """One for each run, under its title."""
    charts = []
    for title, summary in runs.items():
        won, labels = summary.outcomes["won"], summary.seat_labels(names)
        bars = [
            _share(labels[seat], wins, won, colours[seat] if colours else "")
            for seat, wins in enumerate(summary.wins)
            if won
        ]
        note = f"Shares of {counted(won, 'win')}, with 95% intervals. The dashed line is an equal share."
        charts.append(Chart(title, note, bars, mark=1 / len(summary.wins)))
    return on_one_scale(charts)


def length_charts(runs: Mapping[str, Summary]) -> list[Chart]:
    """One for each run. The last column takes the longest hundredth, which would otherwise squeeze all the rest."""
    together = sum((summary.rounds for summary in runs.values()), Counter[int]())
    first, last = percentile(together, 0) or 0, percentile(together, 99) or 0
    width = (last - first) // _MOST_COLUMNS + 1
    starts = range(first, last + 1, width)
    labels = [str(start) for start in starts]
    if max(together, default=0) >= starts[-1] + width:
        labels[-1] += "+"
    note = f"Won games, by rounds, in groups of {width}." if width > 1 else "Won games, by rounds."
    charts = []
    for title, summary in runs.items():
        if (middle := median(summary.rounds)) is None:
            charts.append(Chart(title, note, [], "columns"))
            continue
        shares = [0.0 for _ in starts]
        for rounds, games in sorted(summary.rounds.items()):
            shares[(min(rounds, last) - first) // width] += games / summary.rounds.total()
        bars = [Bar(label, share, f"{share:.0%}") for label, share in zip(labels, shares, strict=True)]
        column = (min(middle, last) - first + 0.5) / width
        charts.append(Chart(title, f"{note} The dashed line is the median, {middle}.", bars, "columns", mark=column))
    return on_one_scale(charts)


def endings_chart(summary: Summary) -> Chart:
    bars = [_share(label, summary.outcomes[outcome], summary.games) for outcome, label in ENDINGS.items()]
    limit = counted(summary.seating.max_rounds, "round")
    note = f"A stalemate is proven: nobody could still win. The turn limit is {limit}."
    return Chart("How games end", note, bars)


def skill_chart(skills: Sequence[Skill]) -> Chart:
    bars = [_share(f"Against {skill.rivals}", skill.wins, skill.won) for skill in skills if skill.won]
    note = (
        "The share of the wins that goes to one expert, a bot that looks ahead, over all the seats. "
        "The dashed line is what luck alone would give it."
    )
    equal = 1 / skills[0].players
    return Chart("Skill and luck", note, bars, mark=equal, reach=min(1, 2 * equal))


def swing_charts(summary: Summary) -> Iterator[Chart]:
    changes, ahead = (histogram(summary.metrics, key) for key in ("lead changes", "ahead of the winner"))
    if not (total := sum(changes.values())):
        return
    mean = sum(number * games for number, games in changes.items()) / total
    note = "Won games, by how often one round's sole leader lost the lead to another player."
    finding = f"The lead changes hands {mean:.1f} times in an average game."
    yield Chart("Lead changes", note, columns_up_to(changes, _LAST_LEAD_COLUMN), "columns", finding=finding)
    places = ["Leading or level", *(f"{number} ahead" for number in range(1, summary.seating.players))]
    bars = [_share(place, ahead.get(index, 0), total) for index, place in enumerate(places)]
    finding = f"{1 - bars[0].value:.0%} of wins are comebacks, by a player who was behind at halfway."
    yield Chart("Comebacks", "Winners, by how many rivals were ahead of them at halfway.", bars, finding=finding)


def difference_charts(changes: Mapping[str, Sequence[Difference]]) -> list[Chart]:
    """One for each measure, with a bar for each variant. Measures in the same unit share a scale."""
    by_unit: dict[str, dict[str, list[Bar]]] = {}
    for name, differences in changes.items():
        for each in differences:
            bar = Bar(name, each.value, each.change, each.interval)
            by_unit.setdefault(each.unit, {}).setdefault(each.title, []).append(bar)
    charts = []
    for measures in by_unit.values():
        charts += on_one_scale([Chart(title, "", bars, mark=0) for title, bars in measures.items()])
    return charts
