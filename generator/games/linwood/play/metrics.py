"""What Linwood adds to a report, and why its games go unwon."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator.definitions.problems import Problem, warning
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play.forest import CENTRE, FIRE, FOREST, OPEN, RIVER, STONE_NAMES, WIND
from generator.games.linwood.play.state import LinwoodState
from generator.simulation.charts import Bar, Chart, Metrics, columns_up_to, histogram
from generator.simulation.statistics import critical, median, percentile, slope

_USES = {FOREST: "Bandit walks", RIVER: "steps in water", WIND: "two-dice rolls", FIRE: "tunnel jumps"}
_MOST_DESIGNS_SHOWN = 30
_CAUSES = {
    "closed": (
        "the forest closes with a stone still in the pool",
        "add tiles with three or more edge spaces, or take out dead ends",
    ),
    "flooded": (
        "the forest closes with a stone still in the pool, its last open edges behind water or a break in the paths",
        "take out dead ends and tiles with water, or add tiles with three or more dry edge spaces",
    ),
    "cut off": (
        "every stone is laid, but one lies where no pawn can reach it",
        "give each stone, the river stone above all, a dry path from every edge of its tile",
    ),
    "unlayable": (
        "the river stone stays in the pool, as every edge space of its tile is water",
        "leave one of that tile's edge spaces dry",
    ),
    "slow": (
        "the turn limit comes first, as stones stay in the pool or far away",
        "use fewer tiles, or fewer that cannot be laid",
    ),
}


def _opening(pool: int) -> int:
    """How many tiles make a game's opening: few enough that nearly every game lays them."""
    return max(1, min(12, pool // 4))


def count(state: LinwoodState) -> Metrics:
    players, forest = len(state.pawns), state.forest
    metrics: Counter[Any] = Counter({("uses", stone): uses for stone, uses in state.uses.items()})
    for turn, kind, _, stone in state.events:
        if kind == "found":
            metrics["found", stone, turn // players + 1] += 1
    metrics["robberies", sum(event.kind == "robbed" for event in state.events)] = 1
    if state.winner is None:
        metrics["unwon", _cause(state)] = 1
        return metrics
    # A long game draws more of every design, so only the opening's tiles, which chance alone picks, show a cause.
    rounds, opening = -(-state.turns // players), _opening(len(state.pool) + len(forest.tiles) - 1)
    metrics.update({"won": 1, "rounds": rounds, "rounds²": rounds * rounds})
    for name, copies in Counter(tile.design.name for tile in forest.tiles[1 : 1 + opening]).items():
        metrics.update({("x", name): copies, ("x²", name): copies * copies, ("xy", name): copies * rounds})
    return metrics


def _cause(state: LinwoodState) -> str:
    waiting = (state.setup.designs[index] for index in set(state.pool))
    if any(design.faces[0].marks[CENTRE] & RIVER and not design.turnings[False][0] for design in waiting):
        return "unlayable"
    if not state.stalemate():
        return "slow"
    if len(state.forest.stones) == len(STONE_NAMES):
        return "cut off"
    return "flooded" if any(mark & OPEN for mark in state.forest.marks) else "closed"


def advice(definition: LinwoodDefinition, metrics: Metrics) -> Problem | None:
    cause = max(_CAUSES, key=lambda cause: metrics.get(("unwon", cause), 0))
    reason, hint = _CAUSES[cause]
    return warning(reason, definition.place("tiles"), hint) if metrics.get(("unwon", cause)) else None


def charts(definition: LinwoodDefinition, metrics: Metrics, games: int) -> Iterator[Chart]:
    found, uses = [], []
    for bit, stone in STONE_NAMES.items():
        card, rounds = definition.stones[stone], histogram(metrics, "found", bit)
        middle, span = median(rounds), (percentile(rounds, 10) or 0, percentile(rounds, 90) or 0)
        found.append(Bar(card.name, middle or 0, f"round {middle}" if middle else "never", span, card.colour))
        each = metrics.get(("uses", bit), 0) / games
        uses.append(Bar(card.name, each, f"{each:.1f} {_USES[bit]}", colour=card.colour))
    note = "The median round in which each stone's tile is laid. The line spans eight games in ten."
    yield Chart("When each stone is found", note, found)
    yield Chart("How much each ability is used", "Uses in an average game, by all players together.", uses)
    yield _robberies(histogram(metrics, "robberies"), games)
    yield _designs(definition, metrics)


def _robberies(counts: dict[int, int], games: int) -> Chart:
    bars = columns_up_to(counts, 5)
    mean = sum(number * count for number, count in counts.items()) / games
    finding = f"The Bandit catches a pawn in {1 - bars[0].value:.0%} of games, {mean:.1f} times a game on average."
    return Chart("Robberies", "Games by how often the Bandit caught a pawn.", bars, "columns", finding=finding)


def _designs(definition: LinwoodDefinition, metrics: Metrics) -> Chart:
    names = [str(name) for name, tile in definition.deck.items() if not tile.start]
    n, y, yy = (metrics.get(key, 0) for key in ("won", "rounds", "rounds²"))
    bars, clear = [], []
    for name in names:
        x, xx, xy = (metrics.get((key, name), 0) for key in ("x", "x²", "xy"))
        if effect := slope(n, x, y, xx, xy, yy):
            value, (low, high) = effect
            bars.append(Bar(name, value, f"{value:+.1f}", (low, high)))
            # One design is singled out from many, so it must clear a higher bar.
            if abs(value) > (high - value) * critical(len(names)) / critical() and not definition.deck[name].stone:
                clear.append(bars[-1])
    finding = ""
    if clear:
        most = max(clear, key=lambda bar: abs(bar.value))
        finding = (
            f"Of the tiles without a stone, “{most.label}” does most to the length: each one drawn early "
            f"{'adds' if most.value > 0 else 'saves'} {abs(most.value):.1f} rounds."
        )
    opening = _opening(sum(definition.deck[name].count for name in names))
    note = (
        f"Rounds added to a won game by each copy among the first {opening} tiles laid, in place of another tile, "
        "with 95% intervals. A line that crosses zero shows no clear effect."
    )
    strongest = sorted(bars, key=lambda bar: -abs(bar.value))[:_MOST_DESIGNS_SHOWN]
    shown = sorted(strongest, key=lambda bar: bar.value)
    return Chart("What each tile does to the length", note, shown, mark=0, finding=finding)
