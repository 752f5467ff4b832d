"""The report's own charts, as elements that the page can build without reading any text as HTML."""

from collections.abc import Sequence
from html.parser import HTMLParser
from typing import Any

from generator.lab.reports.pages import page
from generator.simulation.charts import Chart


def chart_elements(charts: Sequence[Chart]) -> list[Any]:
    """Each is text, or a list of a tag, its attributes and its children."""
    parser = _Elements()
    parser.feed(page("chart_grid.html", charts=charts))
    return parser.open[0]


class _Elements(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[list[Any]] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open[-1].append(element := [tag, dict(attrs)])
        self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()

    def handle_data(self, data: str) -> None:
        if data.strip():
            self.open[-1].append(data)
