"""A run of games as a page: findings, charts and replays."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.definitions.problems import counted
from generator.games.loading import LoadedGame
from generator.lab.pages import page
from generator.lab.replay import Replay
from generator.simulation.charts import Bar, Chart, HeatMap, columns_up_to, histogram
from generator.simulation.match import play
from generator.simulation.statistics import median, percentile, wilson
from generator.simulation.summary import ENDINGS, Summary

_MOST_COLUMNS = 24
_MOST_TURNS = 1200  # Of one replay, which keeps the page small whatever the turn limit.


def report_page(loaded: LoadedGame, summary: Summary) -> str:
    seating = summary.seating
    replay = Replay(loaded, seating.rules)
    for title, number in _examples(summary):
        match = play(seating, number)
        rounds, winner = counted(match.result.rounds, "round"), match.result.winner
        unwon = "Stalemate: nobody can win" if match.result.outcome == "stalemate" else "The turn limit stops the game"
        ending = f"{unwon if winner is None else f'Seat {winner + 1} wins'} after {rounds}. This is game {number}."
        replay.add(f"{title} · {rounds}", seating.players, match.history, ending, _MOST_TURNS)
    colours = (
        [seat.colour for seat in replay.table_view.seats(seating.rules.start(seating.players))]
        if replay.table_view
        else []
    )
    general = [wins_chart(summary, colours), length_chart(summary), _endings(summary), *_swings(summary)]
    own = list(seating.reporting.charts(summary.metrics, summary.games))
    why = seating.reporting.advice(summary.metrics)
    findings = [
        summary.on_seats(),
        summary.on_length(),
        summary.on_endings() + (f" Most often, {why.message}." if why else ""),
    ]
    return page(
        "report.html",
        name=loaded.definition.name,
        source=loaded.name,
        summary=summary,
        median=median(summary.rounds),
        findings=findings + [chart.finding for chart in general + own if chart.finding],
        general=general,
        own=[chart for chart in own if isinstance(chart, Chart)],
        maps=[(chart, replay.heat(chart, seating.players)) for chart in own if isinstance(chart, HeatMap)],
        replays=[replay],
    )


def _examples(summary: Summary) -> Iterator[tuple[str, int]]:
    if summary.rounds:
        lengths = {"Shortest": 0, "Typical": 50, "Longest": 100}
        for title, percent in lengths.items():
            yield title, summary.examples["won", percentile(summary.rounds, percent) or 0]
    for outcome in ("stalemate", "turn_limit"):
        if found := sorted(key for key in summary.examples if key[0] == outcome):
            yield ENDINGS[found[0][0]], summary.examples[found[len(found) // 2]]


def _share(label: str, hits: int, total: int, colour: str = "") -> Bar:
    return Bar(label, hits / total, f"{hits / total:.1%}", wilson(hits, total), colour)


def wins_chart(summary: Summary, colours: list[str], title: str = "Wins by seat") -> Chart:
    seats = enumerate(zip(summary.wins, colours or [""] * len(summary.wins), strict=True), 1)
    bars = [_share(f"Seat {seat}", wins, summary.games, colour) for seat, (wins, colour) in seats]
    note = "Shares of all games, with 95% intervals. The dashed line is an equal share."
    return Chart(title, note, bars, mark=sum(summary.wins) / summary.games / len(bars))


def length_chart(summary: Summary, title: str = "Game length", beside: Sequence[Summary] = ()) -> Chart:
    """The last column takes the longest hundredth, which would otherwise squeeze all the rest.

    The columns suit the runs `beside` it too, so that their charts can be compared.
    """
    together = sum((other.rounds for other in beside), summary.rounds)
    first, last = percentile(together, 0) or 0, percentile(together, 99) or 0
    width = (last - first) // _MOST_COLUMNS + 1
    columns = Counter[int]()
    for rounds, games in summary.rounds.items():
        columns[(min(rounds, last) - first) // width] += games
    bars = []
    for index in range((last - first) // width + 1 if columns else 0):
        start, share = first + index * width, columns[index] / summary.rounds.total()
        more = "+" if last < start + width <= max(together) else ""
        bars.append(Bar(f"{start}{more}", share, f"{share:.0%}"))
    note = f"Won games, by rounds, in groups of {width}." if width > 1 else "Won games, by rounds."
    return Chart(title, note, bars, "columns")


def _endings(summary: Summary) -> Chart:
    bars = [_share(label, summary.outcomes[outcome], summary.games) for outcome, label in ENDINGS.items()]
    limit = counted(summary.seating.max_rounds, "round")
    note = f"A stalemate is proven: nobody could still win. The turn limit is {limit}."
    return Chart("How games end", note, bars)


def _swings(summary: Summary) -> Iterator[Chart]:
    changes, ahead = (histogram(summary.metrics, key) for key in ("lead changes", "ahead of the winner"))
    if not (total := sum(changes.values())):
        return
    mean = sum(number * games for number, games in changes.items()) / total
    note = "Won games, by how often one round's sole leader lost the lead to another player."
    finding = f"The lead changes hands {mean:.1f} times in an average game."
    yield Chart("Lead changes", note, columns_up_to(changes, 7), "columns", finding=finding)
    places = ["Leading or level", *(f"{number} ahead" for number in range(1, summary.seating.players))]
    bars = [_share(place, ahead.get(index, 0), total) for index, place in enumerate(places)]
    finding = f"{1 - bars[0].value:.0%} of wins are comebacks, by a player who was behind at halfway."
    yield Chart("Comebacks", "Winners, by how many rivals were ahead of them at halfway.", bars, finding=finding)
