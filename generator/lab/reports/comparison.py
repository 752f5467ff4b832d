"""A comparison of variants as a page."""

from collections.abc import Sequence

from generator.lab.compare.variants import Variant, not_played_notes
from generator.lab.reports.general_charts import difference_charts, length_charts, wins_charts
from generator.lab.reports.pages import page


def comparison_page(variants: Sequence[Variant]) -> str:
    summaries = {variant.name: variant.summary for variant in variants}
    by_style = {
        f"{style}, {variant.name}": variant.panel[style].summary for style in variants[0].panel for variant in variants
    }
    changes = {variant.name: variant.differences for variant in variants[1:]}
    return page(
        "compare.html",
        variants=variants,
        summary=variants[0].summary,
        not_played=not_played_notes(variants),
        runs=summaries,
        differences=difference_charts(changes),
        wins=wins_charts(summaries),
        lengths=length_charts(summaries),
        by_style=by_style,
    )
