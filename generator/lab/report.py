"""A run of games as a page: findings, charts and replays."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.definitions.problems import counted
from generator.games.loading import Loaded
from generator.lab.pages import page
from generator.lab.replay import Reel
from generator.referee.insights import Bar, Chart, HeatMap, columns_up_to, histogram
from generator.referee.match import play
from generator.referee.statistics import median, percentile, wilson
from generator.referee.tally import ENDINGS, Tally

_MOST_COLUMNS = 24
_MOST_TURNS = 1200  # Of one replay, which keeps the page small whatever the turn limit.


def report_page(loaded: Loaded, tally: Tally) -> str:
    table = tally.table
    reel = Reel(loaded, table.rules)
    for title, number in _examples(tally):
        match = play(table, number)
        rounds, winner = counted(match.result.rounds, "round"), match.result.winner
        unwon = "Stalemate: nobody can win" if match.result.outcome == "stalemate" else "The turn limit stops the game"
        ending = f"{unwon if winner is None else f'Seat {winner + 1} wins'} after {rounds}. This is game {number}."
        reel.add(f"{title} · {rounds}", table.players, match.history, ending, _MOST_TURNS)
    colours = [seat.colour for seat in reel.stage.seats(table.rules.start(table.players))] if reel.stage else []
    general = [wins_chart(tally, colours), length_chart(tally), _endings(tally), *_swings(tally)]
    own = list(table.rules.charts(tally.figures, tally.games))
    why = table.rules.advice(tally.figures)
    findings = [
        tally.on_seats(),
        tally.on_length(),
        tally.on_endings() + (f" Most often, {why.message}." if why else ""),
    ]
    return page(
        "report.html",
        name=loaded.definition.name,
        source=loaded.name,
        tally=tally,
        median=median(tally.rounds),
        findings=findings + [chart.finding for chart in general + own if chart.finding],
        general=general,
        own=[chart for chart in own if isinstance(chart, Chart)],
        maps=[(chart, reel.heat(chart, table.players)) for chart in own if isinstance(chart, HeatMap)],
        reels=[reel],
    )


def _examples(tally: Tally) -> Iterator[tuple[str, int]]:
    if tally.rounds:
        lengths = {"Shortest": 0, "Typical": 50, "Longest": 100}
        for title, percent in lengths.items():
            yield title, tally.examples["won", percentile(tally.rounds, percent) or 0]
    for outcome in ("stalemate", "turn_limit"):
        if found := sorted(key for key in tally.examples if key[0] == outcome):
            yield ENDINGS[found[0][0]], tally.examples[found[len(found) // 2]]


def _share(label: str, hits: int, total: int, colour: str = "") -> Bar:
    return Bar(label, hits / total, f"{hits / total:.1%}", wilson(hits, total), colour)


def wins_chart(tally: Tally, colours: list[str], title: str = "Wins by seat") -> Chart:
    seats = enumerate(zip(tally.wins, colours or [""] * len(tally.wins), strict=True), 1)
    bars = [_share(f"Seat {seat}", wins, tally.games, colour) for seat, (wins, colour) in seats]
    note = "Shares of all games, with 95% intervals. The dashed line is an equal share."
    return Chart(title, note, bars, mark=sum(tally.wins) / tally.games / len(bars))


def length_chart(tally: Tally, title: str = "Game length", beside: Sequence[Tally] = ()) -> Chart:
    """The last column takes the longest hundredth, which would otherwise squeeze all the rest.

    The columns suit the runs `beside` it too, so that their charts can be compared.
    """
    together = sum((other.rounds for other in beside), tally.rounds)
    first, last = percentile(together, 0) or 0, percentile(together, 99) or 0
    width = (last - first) // _MOST_COLUMNS + 1
    columns = Counter[int]()
    for rounds, games in tally.rounds.items():
        columns[(min(rounds, last) - first) // width] += games
    bars = []
    for index in range((last - first) // width + 1 if columns else 0):
        start, share = first + index * width, columns[index] / tally.rounds.total()
        more = "+" * (start + width > last and max(together) >= start + width)
        bars.append(Bar(f"{start}{more}", share, f"{share:.0%}"))
    return Chart(title, "Won games, by rounds" + f", in groups of {width}" * (width > 1) + ".", bars, "columns")


def _endings(tally: Tally) -> Chart:
    bars = [_share(label, tally.outcomes[outcome], tally.games) for outcome, label in ENDINGS.items()]
    note = (
        f"A stalemate is proven: nobody could still win. The turn limit is {counted(tally.table.max_rounds, 'round')}."
    )
    return Chart("How games end", note, bars)


def _swings(tally: Tally) -> Iterator[Chart]:
    changes, ahead = (histogram(tally.figures, key) for key in ("lead changes", "ahead of the winner"))
    if not (total := sum(changes.values())):
        return
    mean = sum(number * games for number, games in changes.items()) / total
    note = "Won games, by how often one round's sole leader lost the lead to another player."
    finding = f"The lead changes hands {mean:.1f} times in an average game."
    yield Chart("Lead changes", note, columns_up_to(changes, 7), "columns", finding=finding)
    places = ["Leading or level", *(f"{number} ahead" for number in range(1, tally.table.players))]
    bars = [_share(place, ahead.get(index, 0), total) for index, place in enumerate(places)]
    finding = f"{1 - bars[0].value:.0%} of wins are comebacks, by a player who was behind at halfway."
    yield Chart("Comebacks", "Winners, by how many rivals were ahead of them at halfway.", bars, finding=finding)
