"""What a game is made of, as a page."""

from contextlib import suppress
from typing import NamedTuple

from generator.lab.reports.pages import page
from generator.makeup.charts import deck_charts, odds_chart
from generator.makeup.counts import Counts
from generator.makeup.deck_rows import DeckRows, GameRows
from generator.makeup.odds import deck_odds
from generator.makeup.rules import rule_wants
from generator.problems import InputError
from generator.simulation.charts import Chart


class Section(NamedTuple):
    deck: DeckRows
    charts: list[Chart]


def makeup_page(game: GameRows, counts: Counts) -> str:
    definition = game.loaded.definition
    return page(
        "makeup.html",
        name=definition.title,
        source=game.loaded.path.name,
        players=game.players if any(len(game.versions(name)) > 1 for name in game.names) else None,
        counts=counts,
        sections=[section for name in game.names if (section := _section(game, name, counts)).charts],
    )


def _section(game: GameRows, name: str, counts: Counts) -> Section:
    deck = game.of(name)
    rules = [rule for rule in game.loaded.definition.composition if game.named(rule.of) == name]
    asked = [each.field for each in counts.by.values() if each.deck == name]
    charts = deck_charts(deck, tuple(asked))
    for wants in dict.fromkeys(tuple(rule_wants(rule)) for rule in rules if rule.chance and not rule.each):
        with suppress(InputError):  # The rule's verdict says why it cannot be tested.
            charts.append(odds_chart(deck_odds(deck, wants)))
    return Section(deck, charts)
