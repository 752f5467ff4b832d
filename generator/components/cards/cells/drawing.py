"""Drawing an element's cells, each as a small piece."""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from generator.components.cards.cells.arrangements import Arrangement, Spot
from generator.components.cards.cells.cell_rows import PLACING, cell_rows
from generator.components.cards.deck_style import Look
from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.cells import CellsElement
from generator.components.cards.template import CardTemplate
from generator.components.context import DrawingContext
from generator.components.templates import load_template
from generator.definitions.fields import Row
from generator.drawing import geometry
from generator.drawing.colours import lighter
from generator.drawing.shapes import Box, Group, Outline, Path, Shape, Symbol, placement
from generator.files.fingerprints import fingerprint, is_bundled
from generator.files.tree import Map, Text, place_of
from generator.layout.cuts import Cut
from generator.problems import Place, Problem
from generator.problems.wording import quoted
from generator.spreadsheets.rows import NOTES, unused_columns

_TRACK_WIDTH = 0.4  # Of a cell's shorter side.
_SHORTEST_COUNTED = 15
_PALE = 0.62
_CONTENT = ("title", "text", "icon", "image")
_SUPPLIED = ("colour", "column", "row", "number", "total", "stripe", "arrange")


class CellPainter(Protocol):
    def paint(self, subject: str, row: Row, place: Place) -> tuple[Shape, str]: ...

    def doubts(self, rows: Collection[Row]) -> list[Problem]: ...


NewPainter = Callable[[DrawingContext, CardTemplate, Look, Collection[str]], CellPainter]


def cells_drawer(new_painter: NewPainter, element: CellsElement, canvas: Canvas, slot: Slot) -> Draw:
    """Nothing is read until the cells are drawn, by when the budget knows how deep they lie."""

    def draw(row: Row) -> list[Shape]:
        with canvas.context.budget.within_cells():
            colour = canvas.phrase(element.colour).fill(row) or "trim"
            return [Symbol(tuple(_Cells(new_painter, element, canvas).shapes(slot.box, colour)))]

    return draw


class _Cells:
    def __init__(self, new_painter: NewPainter, element: CellsElement, canvas: Canvas) -> None:
        self.new_painter, self.element, self.canvas, self.context = new_painter, element, canvas, canvas.context
        self.place = place_of(element.cells)
        self.templates: dict[str, CardTemplate] = {}
        self.painters: dict[tuple[str, Cut], CellPainter] = {}
        template = self._template(element.cell)
        is_table = element.cell.strip().lower() == "table" or template.builds_on("table")
        self.rows = cell_rows(element.cells, template.used_fields(), self.place, self.context.problems, is_table)
        self.context.budget.spend(len(self.rows))
        self.headings = {*_SUPPLIED, *(field for row in self.rows for field in row)}
        chosen = {self._chosen(row) for row in self.rows}
        self.shown = {field for name in chosen for field in self._template(name).used_fields()}
        self.label = self._label()

    def shapes(self, box: Box, colour: str) -> list[Shape]:
        element = self.element
        gap = self.canvas.measure(element.gap) if "gap" in element.model_fields_set else None
        spots = Arrangement(element.arrange, box, element.columns, gap, element.point == "up").spots(self.rows)
        shapes, defined_by = self._track([spot for spot in spots if spot.on_track], box), []
        stored: dict[str, Symbol] = {}
        for number, (row, spot) in enumerate(zip(self.rows, spots, strict=True), 1):
            fields = self._fields(row, spot, number, colour)
            name = row.get("id") or fields.get("title")
            painter = self._painter(self._chosen(row), spot.cut)
            drawing, face = painter.paint(f"cell {quoted(name) if name else number}", fields, row.place)
            symbol = stored.setdefault(face, Symbol((drawing,)))
            shapes.append(Group((symbol,), placement(spot.box.x, spot.box.y), self._clip(spot)))
            defined_by.append((face, spot.square))
        self.canvas.files.append(fingerprint(defined_by))
        self.context.problems += [doubt for painter in self.painters.values() for doubt in painter.doubts(self.rows)]
        return shapes

    def _label(self) -> str | None:
        """The field that stands for the title, where a bundled template would show nothing else, as of `{n: 1..9}`."""
        known = {*self.shown, *PLACING, *NOTES}
        unused = [field for field in dict.fromkeys(field for row in self.rows for field in row) if field not in known]
        is_ours = all(is_bundled(each.place().file) for each in self.templates.values())
        label = unused[0] if unused and is_ours and self.headings.isdisjoint(_CONTENT) else None
        if not isinstance(self.element.cells, dict):
            names = ", ".join(sorted(self.shown - {"arrange", "title_size"}))
            hint = f"rename it to one of {names}, or to `notes` if it is not to be printed"
            message, problems = "the cells' template does not show {}", self.context.problems
            problems += unused_columns(self.rows, [*known, *filter(None, [label])], message, hint, problems)
        return label

    def _fields(self, row: Map, spot: Spot, number: int, colour: str) -> Row:
        column, line = spot.square
        counts = {"column": column, "row": line, "number": number, "total": len(self.rows)}
        fields = {field: str(count) for field, count in counts.items()}
        fields |= {"colour": colour, "stripe": "yes" if line % 2 else "", "arrange": self.element.arrange}
        if self.label:
            fields["title"] = str(label) if isinstance(label := row.get(self.label, ""), list | dict) else label
        fields |= {field: value for field, value in row.items() if value and isinstance(value, str)}
        # On a numbered track, every fifth space stands out, which makes it quick to count along.
        title = fields.get("title", "")
        is_track = (
            self.element.arrange != "hexes" and len(self.rows) >= _SHORTEST_COUNTED and self._chosen(row) == "cell"
        )
        if is_track and not row.get("colour") and title.isdecimal() and title[-1] not in "05":
            fields["colour"] = lighter(self.context.colour(colour), _PALE)
        return fields

    def _chosen(self, row: Map) -> Text:
        name: Text = row.get("cell") or self.element.cell
        return name

    def _template(self, name: Text) -> CardTemplate:
        if name not in self.templates:
            self.templates[name] = load_template(CardTemplate, "card", name, self.context.problems)
        return self.templates[name]

    def _painter(self, name: Text, cut: Cut) -> CellPainter:
        if (painter := self.painters.get((name, cut))) is None:
            look = Look(cut, name, "", self.place)
            painter = self.painters[name, cut] = self.new_painter(
                self.context, self._template(name), look, self.headings
            )
        return painter

    def _clip(self, spot: Spot) -> Outline:
        """A cell's art runs past its cut. That is kept only where the cell lies along the piece's own edge."""
        if spot.cut.shape != "rectangle" or self.element.turn or self.element.times:
            return spot.cut.path()
        x, y, width, height = self.canvas.bled(spot.box.inset(-1e-4), 0)
        return geometry.rectangle(Box(x - spot.box.x, y - spot.box.y, width, height))

    def _track(self, spots: Sequence[Spot], box: Box) -> list[Shape]:
        """A band under the cells, which shows in the gaps which follows which."""
        if self.element.arrange not in ("snake", "loop", "ring") or len(spots) < 2:
            return []
        centres = [spot.box.centre for spot in spots]
        outline = geometry.line(*centres) if self.element.arrange == "snake" else geometry.polygon(centres)
        if self.element.arrange == "ring":
            outline = geometry.circle(box.centre, box.centre[1] - centres[0][1])
        width = _TRACK_WIDTH * min(spots[0].cut.size)
        return [Path(outline, stroke=self.context.colours["trim"], width=width)]
