"""The lab's HTML: one file each, with its style, script and art inside."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from generator import __version__
from generator.drawing.shapes import Point, Shape
from generator.files.bundled import TEMPLATES
from generator.lab.saving import SIGNATURE
from generator.makeup.odds import percent
from generator.simulation.charts import Chart
from generator.writers.svg import svg_text
from generator.writers.svg_pictures import SvgPictures

SCREEN_DPIS = (150, 96, 60, 36)


def page(template: str, **content: Any) -> str:
    loader = FileSystemLoader(TEMPLATES / "lab")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.globals |= {"signature": SIGNATURE, "version": __version__, "Scale": Scale, "percent": percent}
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return jinja.get_template(template).render(content)


def screen_svg(drawing: Shape, size: Point, id_prefix: str, most_bytes: int) -> Markup:
    """Users' pictures are made coarser until it is small enough to send. The writer escapes what users wrote."""
    for dpi in SCREEN_DPIS:
        svg = svg_text(drawing, *size, id_prefix=id_prefix, pictures=SvgPictures(dpi))
        if len(svg) <= most_bytes:
            break
    return Markup(svg)


class Scale:
    """Turns a chart's values into percentages of its length."""

    def __init__(self, chart: Chart) -> None:
        self.low, self.high = chart.span

    def __call__(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low or 1), 2)
