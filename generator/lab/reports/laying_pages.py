"""Trial layings as pages: how often tiles are set aside, and finished tables in the tiles' own art."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from generator.components.cards.decks import deck_component
from generator.components.context import DrawingContext
from generator.components.thumbnails import piece
from generator.drawing.shapes import at
from generator.files.fence import allowed_folders, reading_from
from generator.lab.laying.results import LaidDeck, LaidGame
from generator.lab.reports.general_charts import difference_charts, on_one_scale
from generator.lab.reports.pages import page, screen_svg
from generator.layout.pieces import Design
from generator.makeup.laid_tables import laid_table
from generator.makeup.odds import percent
from generator.problems import InputError, has_errors, in_order
from generator.problems.wording import counted, listed
from generator.simulation.charts import Bar, Chart, columns_up_to
from generator.simulation.statistics import percentile

if TYPE_CHECKING:
    from generator.lab.laying.comparing import LaidVariants

_MOST_DESIGNS, _LAST_COLUMN = 12, 8
_TABLE_BYTES, _TILE_BYTES = 600_000, 40_000


class ShownTable(NamedTuple):
    title: str
    note: str
    art: Markup


class Section(NamedTuple):
    title: str
    laid: LaidDeck
    charts: list[Chart]
    tables: list[ShownTable]


def laying_page(laid: LaidGame) -> str:
    loaded = laid.game.loaded
    return page("laying.html", name=loaded.definition.title, source=loaded.name, laid=laid, sections=sections(laid))


def sections(laid: LaidGame) -> list[Section]:
    return _sections({name: (laid, deck) for name, deck in laid.decks.items()})


def laying_comparison_page(variants: "LaidVariants") -> str:
    games = [game for game in variants.games.values() for _ in game.decks]
    decks = {label: (game, deck) for game, (label, deck) in zip(games, variants.decks.items(), strict=True)}
    changes = {each.variant: each.differences for each in variants.all_changes}
    return page(
        "laying_compare.html", variants=variants, differences=difference_charts(changes), sections=_sections(decks)
    )


def _sections(decks: Mapping[str, tuple[LaidGame, LaidDeck]]) -> list[Section]:
    """Their charts share scales."""
    prefixes = (f"t{number}" for number in count())
    designs = [_designs(game, laid) for game, laid in decks.values()]
    spreads = on_one_scale([_spread_chart(laid) for _, laid in decks.values()])
    hardest = on_one_scale(
        [_designs_chart(laid, its, prefixes) for (_, laid), its in zip(decks.values(), designs, strict=True)]
    )
    return [
        Section(
            title,
            laid,
            [hardest[index], spreads[index]] if laid.hardest else [],
            list(_tables(game, laid, designs[index], prefixes)),
        )
        for index, (title, (game, laid)) in enumerate(decks.items())
    ]


def _designs(game: LaidGame, laid: LaidDeck) -> dict[str, Design]:
    """As they are printed, in the game's theme."""
    loaded = game.game.loaded
    with reading_from(loaded.path.parent):
        context = DrawingContext(loaded.definition, [*loaded.folders, *allowed_folders()])
        component = context.finished(deck_component(loaded.definition, laid.deck.name, laid.deck.cards, context))
        context.assets.verify()
    if has_errors(context.problems):
        raise InputError(*in_order(context.problems))
    return {design.id: design for design in component.designs}


def _spread_chart(laid: LaidDeck) -> Chart:
    bars = columns_up_to(laid.histogram, min(_LAST_COLUMN, max(3, max(laid.histogram) + 1)))
    bars = [bar._replace(text=percent(bar.value, 0 if bar.value >= 0.1 else 1)) for bar in bars]
    return Chart("Tiles set aside in one laying", "The share of layings with each number.", bars, "columns")


def _designs_chart(laid: LaidDeck, designs: Mapping[str, Design], prefixes: Iterator[str]) -> Chart:
    bars = []
    for name in laid.hardest[:_MOST_DESIGNS]:
        mean, (width, height), copies = laid.designs[name], designs[name].size, laid.deck.copies[name]
        art = screen_svg(
            at(piece(designs[name], 1), width / 2, height / 2), (width, height), next(prefixes), _TILE_BYTES
        )
        label = Markup('<span class="tile">{}{}</span>').format(art, f"{name} ×{copies:,}" if copies > 1 else name)
        bars.append(Bar(label, mean.value, mean.text, mean.interval))
    note = f"Copies set aside in a laying, on average, with 95% intervals. {laid.on_others(_MOST_DESIGNS)}"
    return Chart("Designs that find no place", note, bars)


def _tables(
    game: LaidGame, laid: LaidDeck, designs: Mapping[str, Design], prefixes: Iterator[str]
) -> Iterator[ShownTable]:
    """A typical laying, and the worst of the others."""
    set_aside = laid.layings.set_aside
    examples = {set_aside.index(percentile(laid.histogram, 50) or 0): "typical"}
    if others := [index for index in range(len(set_aside)) if index not in examples]:
        worst = max(others, key=set_aside.__getitem__)
        examples[worst] = "the most set aside" if set_aside[worst] > set_aside[min(examples)] else "another"
    for index, title in examples.items():
        table = laid_table(laid.deck, designs.values(), game.seed, game.numbers[index], ring_first=True)
        aside = table.set_aside
        note = f"{counted(len(aside), 'tile')} set aside: {listed(aside, most=4)}." if aside else "Every tile is laid."
        note += f" Only the first {len(table.laid)} are shown." if table.left_out else ""
        art = screen_svg(table.drawing, table.size, next(prefixes), _TABLE_BYTES)
        yield ShownTable(f"Laying {game.numbers[index]}: {title}", note, art)
