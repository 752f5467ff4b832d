"""Variants played side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.loading import Loaded
from generator.lab.comparison import Difference, differences
from generator.referee.insights import Bar, Chart
from generator.referee.match import Result, Table
from generator.referee.simulation import Keeper, run
from generator.referee.tally import Tally
from generator.referee.workers import Workers


@dataclass(frozen=True)
class Variant:
    """`differences` are from the first variant, which has none."""

    name: str
    tally: Tally
    differences: list[Difference]

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, **self.tally.as_json(), "differences": [each.as_json() for each in self.differences]}


def distinct_names(games: Sequence[Loaded]) -> list[str]:
    """Fit for folders too, where case may not count."""
    names: list[str] = []
    for loaded in games:
        name, copy = loaded.name, 1
        while name.casefold() in map(str.casefold, names):
            name = f"{loaded.name}-{(copy := copy + 1)}"
        names.append(name)
    return names


def compare(
    entries: Sequence[tuple[str, Table, Keeper | None]], numbers: range, workers: Workers, advance: Callable[[], object]
) -> list[Variant]:
    variants: list[Variant] = []
    played: list[list[Result]] = []

    def watch(result: Result) -> None:
        played[-1].append(result)
        advance()

    for name, table, keep in entries:
        played[1:] = []
        played.append([])
        tally = run(table, numbers, workers, keep=keep, watch=watch)
        variants.append(Variant(name, tally, differences(played[0], played[-1], table.players) if variants else []))
    return variants


def comparison_page(variants: Sequence[Variant]) -> str:
    from generator.lab.pages import page
    from generator.lab.report import length_chart, wins_chart

    measures: dict[str, list[Bar]] = {}
    for variant in variants:
        for each in variant.differences:
            bar = Bar(variant.name, each.value, f"{each.value:+.1f} {each.unit}", each.interval)
            measures.setdefault(each.title, []).append(bar)
    note = f"The change from {variants[0].name}, with its 95% interval."
    charts = [Chart(title, note, bars, mark=0) for title, bars in measures.items()]
    details = [wins_chart(variant.tally, [], f"Wins by seat: {variant.name}") for variant in variants]
    for variant in variants:
        others = [other.tally for other in variants if other is not variant]
        details.append(length_chart(variant.tally, f"Game length: {variant.name}", others))
    return page("compare.html", variants=variants, tally=variants[0].tally, charts=charts, details=details)
