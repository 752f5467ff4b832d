"""What Landyland adds to a report."""

from collections.abc import Iterator

from generator.games.landyland.definition import COLOURS, LAND_OF, LANDS, LandylandDefinition
from generator.games.landyland.house_rules import STANDARD_DICE, STANDARD_DIE
from generator.games.landyland.play.spaces import label
from generator.problems.wording import listed
from generator.simulation.charts import Bar, Chart, HeatMap, Metrics, histogram
from generator.simulation.statistics import wilson

_DECIDERS = {
    "finished": "Stones on the Finish",
    "spaces": "Other stones' spaces",
    "cards": "Cards",
    "seat": "Later seat",
}


def charts(definition: LandylandDefinition, metrics: Metrics, games: int) -> Iterator[Chart | HeatMap]:
    yield _fights("duel", metrics, games)
    yield _fights("zap", metrics, games)
    yield _paths(definition, metrics)
    yield _dry_piles(definition, metrics, games)
    if definition.rules.die != STANDARD_DIE or definition.rules.dice != STANDARD_DICE:
        yield _lost_dice(definition, metrics, games)
    if definition.rules.finish_round:
        yield _last_round(metrics)


def _share(name: str, hits: int, games: int, colour: str = "") -> Bar:
    return Bar(name, hits / games, f"{hits / games:.1%}", wilson(hits, games), colour)


def _fights(kind: str, metrics: Metrics, games: int) -> HeatMap:
    counts = {label(space): count for space, count in sorted(histogram(metrics, kind).items())}
    finding = f"There were no {kind}s."
    if counts:
        most = max(counts.values())
        busiest = listed([space for space, count in counts.items() if count == most])
        finding = f"An average game has {sum(counts.values()) / games:.1f} {kind}s, most often on {busiest}."
    return HeatMap(f"Where {kind}s happen", f"Each space's share of all {kind}s, in percent.", counts, finding)


def _paths(definition: LandylandDefinition, metrics: Metrics) -> Chart:
    finished, bars = histogram(metrics, "finish"), []
    for path in definition.paths_in_play:
        share = finished.get(COLOURS.index(path), 0) / (sum(finished.values()) or 1)
        colour = definition.lands[LAND_OF[path]].colour
        bars.append(Bar(f"{path.capitalize()} path", share, f"{share:.1%}", colour=colour))
    note = "The stones that reached the Finish, by the path that they took."
    return Chart("Each path's use", note, bars, mark=1 / len(bars))


def _dry_piles(definition: LandylandDefinition, metrics: Metrics, games: int) -> Chart:
    lands = [definition.lands[land] for land in LANDS]
    bars = [_share(land.name, metrics.get(("ran dry", at), 0), games, land.colour) for at, land in enumerate(lands)]
    dry = metrics.get("ran dry", 0)
    finding = f"The bank runs dry of some land in {dry / games:.1%} of games." if dry else "The bank never ran dry."
    note = "Games in which a player was owed a card from an empty pile, with 95% intervals."
    bars.append(_share("Any pile", dry, games))
    return Chart("How often the bank runs dry", note, bars, reach=0.1, finding=finding)


def _lost_dice(definition: LandylandDefinition, metrics: Metrics, games: int) -> Chart:
    lost = histogram(metrics, "lost")
    each = {face: lost.get(face, 0) / games for face in sorted(set(definition.rules.die))}
    bars = [Bar(str(face), dice, f"{dice:.1f}") for face, dice in each.items()]
    note = "The dice in an average game that no stone could take, by the number that they showed."
    finding = f"An average game has {sum(each.values()):.1f} dice that no stone can take."
    return Chart("Dice that go unused", note, bars, "columns", reach=1, finding=finding)


def _last_round(metrics: Metrics) -> Chart:
    decided = {name: metrics.get(("decided by", field), 0) for field, name in _DECIDERS.items()}
    won = sum(decided.values()) or 1
    overtaken = metrics.get("overtaken", 0) / won
    return Chart(
        "What decides the last round",
        "Won games, by the first count in which the winner beats the runner-up, with 95% intervals.",
        [_share(name, hits, won) for name, hits in decided.items()],
        finding=f"The first player to bring enough stones to the Finish is overtaken in {overtaken:.1%} of won games.",
    )
