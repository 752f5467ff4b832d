"""Variants played side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.loading import LoadedGame
from generator.lab.comparison import Difference, differences
from generator.simulation.batches import Keeper, run
from generator.simulation.charts import Bar, Chart
from generator.simulation.match import Result, Seating
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers


@dataclass(frozen=True)
class Variant:
    """`differences` are from the first variant, which has none."""

    name: str
    summary: Summary
    differences: list[Difference]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.summary.as_json(),
            "differences": [each.as_json() for each in self.differences],
        }


def distinct_names(games: Sequence[LoadedGame]) -> list[str]:
    """Fit for folders too, where case may not count."""
    names: list[str] = []
    for loaded in games:
        name, copy = loaded.name, 1
        while name.casefold() in map(str.casefold, names):
            name = f"{loaded.name}-{(copy := copy + 1)}"
        names.append(name)
    return names


def compare(
    entries: Sequence[tuple[str, Seating, Keeper | None]],
    numbers: range,
    workers: Workers,
    advance: Callable[[], object],
    metrics: bool = False,
) -> list[Variant]:
    variants: list[Variant] = []
    played: list[list[Result]] = []

    def watch(result: Result) -> None:
        played[-1].append(result)
        advance()

    for name, seating, keep in entries:
        played[1:] = []
        played.append([])
        summary = run(seating, numbers, workers, metrics=metrics, keep=keep, watch=watch)
        variants.append(Variant(name, summary, differences(played[0], played[-1], seating.players) if variants else []))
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
    details = [wins_chart(variant.summary, [], f"Wins by seat: {variant.name}") for variant in variants]
    for variant in variants:
        others = [other.summary for other in variants if other is not variant]
        details.append(length_chart(variant.summary, f"Game length: {variant.name}", others))
    return page("compare.html", variants=variants, summary=variants[0].summary, charts=charts, details=details)
