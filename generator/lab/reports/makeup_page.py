"""What a game is made of, as a page."""

from contextlib import suppress
from typing import NamedTuple

from generator.components.tiles.styles import styles_of
from generator.drawing.ports import TileShape
from generator.lab.reports.pages import page
from generator.makeup.charts import deck_charts, edges_chart, odds_chart
from generator.makeup.counts import Counts
from generator.makeup.deck_rows import DeckRows, GameRows
from generator.makeup.matching import written
from generator.makeup.odds import deck_odds
from generator.makeup.rules import rule_wants
from generator.problems import InputError
from generator.simulation.charts import Chart

_MOST_PATTERNS = 24
Wedge = tuple[str, str]  # Its points in an SVG, and its colour.


class Section(NamedTuple):
    """Tiles that match have a note on the patterns that they lack, and the likeliest of those as wedges."""

    deck: DeckRows
    charts: list[Chart]
    on_missing: str = ""
    missing: tuple[tuple[str, list[Wedge]], ...] = ()


def makeup_page(game: GameRows, counts: Counts) -> str:
    definition = game.loaded.definition
    return page(
        "makeup.html",
        name=definition.title,
        source=game.loaded.path.name,
        players=game.players if any(len(game.versions(name)) > 1 for name in game.names) else None,
        counts=counts,
        sections=[section for name in game.names if (section := deck_section(game, name, counts)).charts],
    )


def deck_section(game: GameRows, name: str, counts: Counts) -> Section:
    deck = game.of(name)
    rules = [rule for rule in game.loaded.definition.composition if game.named(rule.of) == name]
    asked = [each.field for each in counts.by.values() if each.deck == name]
    charts = deck_charts(deck, tuple(asked))
    for wants in dict.fromkeys(tuple(rule_wants(rule)) for rule in rules if rule.chance and not rule.each):
        with suppress(InputError):  # The rule's verdict says why it cannot be tested.
            charts.append(odds_chart(deck_odds(deck, wants)))
    if not (edges := counts.edges.get(name)) or not edges.kinds:
        return Section(deck, charts)
    styles = styles_of(game.loaded.definition.edges)
    colours = {kind: game.context.colour(styles[kind].colour) for kind in edges.kinds}
    missing = tuple(
        (written(each), _wedges([colours[kind] for kind in each])) for each in edges.likeliest(_MOST_PATTERNS)
    )
    return Section(deck, [edges_chart(edges, colours), *charts], edges.summary(_MOST_PATTERNS), missing)


def _wedges(colours: list[str]) -> list[Wedge]:
    shape = TileShape(3, 5.5, turn=60) if len(colours) == 3 else TileShape(len(colours), 9)
    return [
        (" ".join(f"{x:.1f},{y:.1f}" for x, y in ((0, 0), shape.corner(edge), shape.corner(edge + 1))), colour)
        for edge, colour in enumerate(colours)
    ]
