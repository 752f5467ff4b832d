"""A deck's make-up and odds as charts, for the report and the workshop."""

from collections.abc import Mapping

from generator.definitions.conditions import number_of
from generator.makeup.deck_rows import DeckRows
from generator.makeup.matching import Edges
from generator.makeup.odds import Odds, percent
from generator.makeup.tallies import BLANK, Breakdown, breakdown
from generator.problems import InputError
from generator.problems.wording import counted, listed
from generator.simulation.charts import Bar, Chart
from generator.spreadsheets.rows import NOTES

_MOST_BARS = 40
_MOST_COLUMNS = 13
_MOST_VALUES_UNASKED = 24
_LONGEST_VALUE_UNASKED = 30
_DRAWS_SHOWN = 20
# These name or picture a row, and do not sort the rows into kinds.
_NOT_KINDS = {"id", "count", "title", "name", "text", "image", "back_image", "art", "paths", "edges", *NOTES}


def breakdown_chart(found: Breakdown) -> Chart:
    """Columns for a short run of whole numbers, such as costs, with its gaps; otherwise a row for each value."""
    title, numbers = f"By {found.field.replace('_', ' ')}", [number_of(value) for value in found.copies]
    whole = [int(number) for number in numbers if number is not None and number.is_integer()]
    if len(whole) == len(numbers) > 2 and whole[-1] - whole[0] < _MOST_COLUMNS:
        copies = dict.fromkeys(range(whole[0], whole[-1] + 1), 0) | dict(zip(whole, found.copies.values(), strict=True))
        return Chart(title, found.summary(), [Bar(str(n), each, f"{each:,}") for n, each in copies.items()], "columns")
    bars = [
        Bar(value or BLANK, copies, f"{copies:,} · {percent(copies / found.size, 0)}")
        for value, copies in found.copies.items()
    ]
    note = found.summary()
    if len(bars) > _MOST_BARS:
        note += f" The {_MOST_BARS} commonest of {len(bars):,} values."
        kept = set(sorted(bars, key=lambda bar: -bar.value)[:_MOST_BARS])
        bars = [bar for bar in bars if bar in kept]
    if sum(found.copies.values()) > found.size:
        note += " Some have several, and count under each."
    return Chart(title, note.strip(), bars)


def deck_charts(deck: DeckRows, asked: tuple[str, ...] = ()) -> list[Chart]:
    """For each field that was `asked` for or that sorts the rows into a few kinds, and then for the designs."""
    charts = []
    for field in deck.fields:
        if field in _NOT_KINDS and field not in asked:
            continue
        try:
            found = breakdown(deck, field)
        except InputError:  # A column with a broken formula has no numbers to trust.
            continue
        values = found.copies
        is_few = 1 < len(values) <= _MOST_VALUES_UNASKED and max(map(len, values)) <= _LONGEST_VALUE_UNASKED
        if field in asked or (is_few and (len(values) < len(deck.rows) or found.numbered)):
            charts.append(breakdown_chart(found))
    if len(deck.rows) > 1 and (not charts or len({row.copies for row in deck.rows}) > 1):
        designs = breakdown_chart(
            Breakdown(deck.name, "design", {row.id: row.copies for row in deck.rows}, deck.copies)
        )
        charts.append(designs)
    return charts


def edges_chart(edges: Edges, colours: Mapping[str, str]) -> Chart:
    total = sum(edges.kinds.values())
    bars = [Bar(kind, n, f"{n:,} · {percent(n / total, 0)}", colour=colours[kind]) for kind, n in edges.kinds.items()]
    return Chart("Edges by kind", f"{counted(total, 'edge')} in all.", bars)


def odds_chart(odds: Odds) -> Chart:
    draws = list(odds.by_draw.items())[:_DRAWS_SHOWN]
    bars = [Bar(str(draw), chance, percent(chance, 0)) for draw, chance in draws]
    note = f"By the number drawn, from {counted(odds.cards, 'copy', 'copies')}."
    return Chart(f"The chance of {listed(list(odds.wants))}", note, bars, "columns", reach=1)
