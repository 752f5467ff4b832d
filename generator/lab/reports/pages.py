"""The lab's HTML: one file each, with its style, script and art inside."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator import __version__
from generator.files.bundled import TEMPLATES
from generator.lab.saving import SIGNATURE
from generator.simulation.charts import Chart


def page(template: str, **content: Any) -> str:
    loader = FileSystemLoader(TEMPLATES / "lab")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.globals |= {"signature": SIGNATURE, "version": __version__, "Scale": Scale}
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return jinja.get_template(template).render(content)


class Scale:
    """Turns a chart's values into percentages of its length."""

    def __init__(self, chart: Chart) -> None:
        self.low, self.high = chart.span

    def __call__(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low or 1), 2)
