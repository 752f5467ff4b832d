"""Writing a template's elements. Boxes are worked out in mm and written as percentages, to suit other sizes too."""

from typing import Any

from generator.components.cards.auto.roles import Column
from generator.definitions.editing.yaml_writing import as_read, pair, scalar
from generator.drawing.shapes import Box
from generator.layout.cuts import Cut

_WIDEST = 110
CENTRED = {"align": "centre", "valign": "middle"}


def field(column: Column) -> str:
    return f"{{{column.heading}}}"


class Elements:
    """`lines` are their YAML. `unit` is what a millimetre of a poker card becomes on this piece."""

    def __init__(self, cut: Cut) -> None:
        self.cut, self.unit, self.is_mirrored = cut, 1.0, False
        self.lines: list[str] = []
        self.names: set[str] = set()

    def mm(self, length: float) -> str:
        return f"{length * self.unit:.2g}mm"

    def sized(self, size: float, least: float = 6) -> dict[str, Any]:
        points = min(max(round(size * self.unit * 2) / 2, least), 400)
        return {"size": f"{points:g}pt", "min_size": f"{least:g}pt"}

    def section(self, comment: str) -> None:
        self.lines += ["", f"  # {comment}"]

    def add(self, name: str, box: Box | None, **keys: Any) -> None:
        while name in self.names:
            name += "-2"
        self.names.add(name)
        lines: list[list[str]] = [[]]
        for entry in (pair(*item) for item in as_read(keys).items()):
            if lines[-1] and len(name) + len(", ".join([*lines[-1], entry])) > _WIDEST:
                lines.append([])
            lines[-1].append(entry)
        if box:
            width, height = self.cut.size
            edges = {
                "right" if self.is_mirrored else "left": box.x / width,
                "top": box.y / height,
                "width": max(box.width, 0) / width,
                "height": max(box.height, 0) / height,
            }
            lines.append([f"{edge}: {round(share * 100, 1):g}%" for edge, share in edges.items()])
        start = f"  {scalar(name, in_flow=False)}: {{"
        self.lines.append(start + (",\n" + " " * len(start)).join(map(", ".join, lines)) + "}")
