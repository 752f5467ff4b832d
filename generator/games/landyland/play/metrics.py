"""What Landyland adds to a report."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator.games.landyland.definition import COLOURS, LANDS, LandylandDefinition
from generator.games.landyland.play.notation import label
from generator.games.landyland.play.state import LandylandState
from generator.simulation.charts import Bar, Chart, HeatMap, Metrics
from generator.simulation.statistics import wilson


def count(state: LandylandState) -> Metrics:
    metrics: Counter[Any] = Counter(state.events)
    dry = [land for land in range(5) if ("dry", land) in metrics]
    metrics.update([*(("ran dry", land) for land in dry), *["ran dry"] * bool(dry)])
    return metrics


def charts(definition: LandylandDefinition, metrics: Metrics, games: int) -> Iterator[Chart | HeatMap]:
    for kind in ("duel", "zap"):
        counts = {label(key[1]): count for key, count in sorted(metrics.items(), key=str) if key[0] == kind}
        finding = f"There were no {kind}s."
        if counts:
            busiest = max(counts, key=counts.__getitem__)
            finding = f"An average game has {sum(counts.values()) / games:.1f} {kind}s, most often on {busiest}."
        yield HeatMap(f"Where {kind}s happen", f"Each space's share of all {kind}s, in percent.", counts, finding)
    lands = [definition.lands[land] for land in LANDS]
    finished = [metrics.get(("finish", path), 0) for path in range(5)]
    shares = [stones / (sum(finished) or 1) for stones in finished]
    bars = [
        Bar(f"{path.capitalize()} path", share, f"{share:.1%}", colour=land.colour)
        for path, share, land in zip(COLOURS, shares, lands, strict=True)
    ]
    yield Chart("Each path's use", "The stones that reached the Finish, by the path that they took.", bars, mark=0.2)
    piles = [(land.name, metrics.get(("ran dry", index), 0), land.colour) for index, land in enumerate(lands)]
    dry = metrics.get("ran dry", 0)
    bars = [
        Bar(name, hits / games, f"{hits / games:.1%}", wilson(hits, games), colour)
        for name, hits, colour in [*piles, ("Any pile", dry, "")]
    ]
    finding = f"The bank runs dry of some land in {dry / games:.1%} of games." if dry else "The bank never ran dry."
    note = "Games in which a player was owed a card from an empty pile, with 95% intervals."
    yield Chart("How often the bank runs dry", note, bars, reach=0.1, finding=finding)
