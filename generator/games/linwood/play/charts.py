"""What Linwood adds to a report."""

from collections.abc import Iterator

from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.effects import EFFECTS
from generator.games.linwood.play.metrics import opening
from generator.games.linwood.wording import effects_spared_by
from generator.problems.wording import counted, listed
from generator.simulation.charts import Bar, Chart, Metrics, columns_up_to, histogram
from generator.simulation.statistics import critical, median, percentile, slope

_USES = {"bandit": "{bandit} walks", "two-dice": "two-dice rolls", "tunnels": "tunnel jumps"}
_MOST_DESIGNS_SHOWN, _MOST_DESIGNS_NAMED = 30, 40
_LAST_ROBBERY_COLUMN = 5


def charts(definition: LinwoodDefinition, metrics: Metrics, games: int) -> Iterator[Chart]:
    yield _finds(definition, metrics)
    yield _abilities(definition, metrics, games)
    if definition.stones_to_win < len(definition.stones_in_play):
        yield _stones_brought_home(definition, metrics)
    if any(not terrain.closed for terrain in definition.terrains_in_play.values()):
        yield _terrains(definition, metrics, games)
    if any(terrain.effect for terrain in definition.terrains_in_play.values()):
        yield _effects(definition, metrics, games)
    if definition.stones_with("bandit"):
        yield _robberies(definition.bandit.name, histogram(metrics, "robberies"), games)
    yield _designs(definition, metrics)


def _finds(definition: LinwoodDefinition, metrics: Metrics) -> Chart:
    bars = []
    for name, stone in definition.stones_in_play.items():
        rounds = histogram(metrics, "found", name)
        middle, span = median(rounds), (percentile(rounds, 10) or 0, percentile(rounds, 90) or 0)
        bars.append(Bar(stone.name, middle or 0, f"round {middle}" if middle else "never", span, stone.colour))
    note = "The median round in which each stone's tile is laid. The line spans eight games in ten."
    return Chart("When each stone is found", note, bars)


def _abilities(definition: LinwoodDefinition, metrics: Metrics, games: int) -> Chart:
    """A power that two stones give has one bar."""
    stones, bars = definition.stones_in_play, []
    for name, stone in stones.items():
        for power in stone.powers:
            givers = definition.stones_with(power)
            if name == givers[0]:
                each = metrics.get(("uses", power), 0) / games
                label = " or ".join(stones[giver].name for giver in givers)
                uses = _USES[power].format(bandit=definition.bandit.name)
                bars.append(Bar(label, each, f"{each:.1f} {uses}", colour=stone.colour))
        for terrain in (eased := definition.terrains_eased_by(name)):
            each = metrics.get(("eased", terrain), 0) / games
            bars.append(Bar(stone.name, each, f"{each:.1f} steps in {terrain}", colour=stone.colour))
        for terrain in (spared := effects_spared_by(definition, name)):
            each = metrics.get(("spared", terrain), 0) / games
            bars.append(Bar(stone.name, each, f"{each:.1f} times spared by {terrain}", colour=stone.colour))
        if not stone.powers and not eased and not spared:
            bars.append(Bar(stone.name, 0, "has none", colour=stone.colour))
    return Chart("How much each ability is used", "Uses in an average game, by all players together.", bars)


def _stones_brought_home(definition: LinwoodDefinition, metrics: Metrics) -> Chart:
    won, stones = metrics.get("won", 0), definition.stones_in_play if metrics.get("won") else {}
    shares = {name: metrics.get(("brought home", name), 0) / won for name in stones}
    bars = [Bar(stones[name].name, share, f"{share:.0%}", colour=stones[name].colour) for name, share in shares.items()]
    note = f"Any {definition.stones_to_win} will do. This is how often the winner held each."
    return Chart("Which stones win", note, bars, reach=1)


def _terrains(definition: LinwoodDefinition, metrics: Metrics, games: int) -> Chart:
    bars = []
    for name, terrain in definition.terrains_in_play.items():
        entered, eased, lost, ended = (
            metrics.get((what, name), 0) / games for what in ("entered", "eased", "pips lost", "ended")
        )
        facts = [f"{entered + eased:.1f} steps"]
        if terrain.cost != 1 and not terrain.closed:
            facts.append(f"{lost:.1f} pips lost")
        if terrain.safe:
            facts.append(f"{ended:.1f} walks end there")
        bars.append(Bar(terrain.name, entered + eased, ", ".join(facts), colour=terrain.colour))
    return Chart("What each terrain does", "Steps onto it in an average game, by all players together.", bars)


def _effects(definition: LinwoodDefinition, metrics: Metrics, games: int) -> Chart:
    bars = []
    for name, terrain in definition.terrains_in_play.items():
        if terrain.effect:
            acted, met, spared = (metrics.get((what, name), 0) / games for what in ("effect", "met", "spared"))
            facts = f"{acted:.1f} {EFFECTS[terrain.effect].tally}, in {met + spared:.1f} landings"
            bars.append(Bar(terrain.name, acted, facts, colour=terrain.colour))
    note = "In an average game, for all players together. A landing is a walk that ends there, even to no effect."
    return Chart("What each effect does", note, bars)


def _robberies(bandit: str, counts: dict[int, int], games: int) -> Chart:
    bars = columns_up_to(counts, _LAST_ROBBERY_COLUMN)
    robbed = sum(count for number, count in counts.items() if number) / games
    mean = sum(number * count for number, count in counts.items()) / games
    finding = f"The {bandit} catches a pawn in {robbed:.0%} of games, {mean:.1f} times a game on average."
    return Chart("Robberies", f"Games by how often the {bandit} caught a pawn.", bars, "columns", finding=finding)


def _designs(definition: LinwoodDefinition, metrics: Metrics) -> Chart:
    deck = {str(name): tile for name, tile in definition.deck.items() if not tile.start}
    n, y, yy = (metrics.get(key, 0) for key in ("won", "rounds", "rounds²"))
    bars, clear, unmeasured = [], [], []
    for name, tile in deck.items():
        x, xx, xy = (metrics.get((key, name), 0) for key in ("x", "x²", "xy"))
        if effect := slope(n, x, y, xx, xy, yy):
            value, (low, high) = effect
            bars.append(Bar(name, value, f"{value:+.1f}", (low, high)))
            # One design is singled out from many, so it must clear a higher bar.
            if abs(value) > (high - value) * critical(len(deck)) / critical() and not tile.stone:
                clear.append(bars[-1])
        else:
            unmeasured.append(name)
    bars.sort(key=lambda bar: -abs(bar.value))
    shown, weakest = bars[:_MOST_DESIGNS_SHOWN], [bar.label for bar in bars[_MOST_DESIGNS_SHOWN:]]
    first_tiles = opening(sum(tile.count for tile in deck.values()))
    note = (
        f"Rounds added to a won game by each copy among the first {first_tiles} tiles laid, in place of another tile, "
        "with 95% intervals. A line that crosses zero shows no clear effect."
    )
    if unmeasured:
        note += f" Not shown, as {counted(n, 'won game')} cannot measure them: {_named(unmeasured)}."
    if weakest:
        note += f" Not shown, as they do least: {_named(weakest)}."
    return Chart(
        "What each tile does to the length",
        note,
        sorted(shown, key=lambda bar: bar.value),
        mark=0,
        finding=_strongest(clear),
    )


def _strongest(clear: list[Bar]) -> str:
    """All that tie, as their figures are shown."""
    if not clear:
        return ""
    most = max(round(abs(bar.value), 1) for bar in clear)
    strongest = [bar for bar in clear if round(abs(bar.value), 1) == most]
    verbs = " or ".join(dict.fromkeys("adds" if bar.value > 0 else "saves" for bar in strongest))
    return (
        f"Of the tiles without a stone, {_named([bar.label for bar in strongest])} "
        f"{'does' if len(strongest) == 1 else 'do'} most to the length: each one drawn early {verbs} {most:.1f} rounds."
    )


def _named(designs: list[str]) -> str:
    names = [f"“{name}”" for name in designs[:_MOST_DESIGNS_NAMED]]
    if more := len(designs) - len(names):
        names.append(f"{more:,} more")
    return listed(names, most=len(designs))
