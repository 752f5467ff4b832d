"""A booklet's text and diagrams, set in columns."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from generator.components.booklet_text import DIAGRAM_WIDTH, Block, Booklet, Diagram, Diagrams, in_rows
from generator.components.card_template import FIELD
from generator.components.context import DrawingContext
from generator.components.thumbnails import spread
from generator.definitions.problems import fault, quoted, suggest
from generator.definitions.tree import Text, fold, place_of
from generator.drawing.geometry import circle, line, rectangle
from generator.drawing.markup import escape
from generator.drawing.shapes import Box, Page, Path, Point, Shape, at, group
from generator.drawing.text import Paragraphs, Style, label, printable
from generator.layout.pieces import Component

_GUTTER, _FOOT, _SPACING = 8.0, 8.0, 2.2
_SMALLEST_PAGE = (130.0, 180.0)


class _Item(NamedTuple):
    drawing: Shape
    height: float
    keep_with_next: bool = False
    heading: str = ""


class Typesetter:
    """`fields` fills the text's braces, and holds the house rules that blocks depend on."""

    def __init__(
        self,
        context: DrawingContext,
        booklet: Booklet,
        fields: Mapping[str, str],
        diagrams: Diagrams,
        paper: Point,
        margin: Point,
    ) -> None:
        self.context, self.booklet, self.fields, self.diagrams = context, booklet, fields, diagrams
        self.paper = min(paper), max(paper)
        # A page too small to set is set larger and then reduced, and a poster-sized one the other way about.
        self.zoom = min(
            self.paper[0] / _SMALLEST_PAGE[0], self.paper[1] / _SMALLEST_PAGE[1], max(1.0, self.paper[0] / 216)
        )
        width, height = (side / self.zoom for side in self.paper)
        edge = min(max(13.0, max(margin) / self.zoom), width / 5)
        self.area = Box(edge, edge, width - 2 * edge, height - 2 * edge - _FOOT)
        self.columns = 2 if self.area.width >= 150 else 1
        self.width = (self.area.width - _GUTTER * (self.columns - 1)) / self.columns

    def pages(self, name: str) -> list[Page]:
        head, top = self._head(name)
        items = list(self._items())
        # Setting a little smaller beats a last page with a few lines on it.
        settings = [(squeeze, self._flow(items, top, self.area.height / squeeze)) for squeeze in (1, 0.97, 0.94, 0.91)]
        squeeze, spreads = min(settings, key=lambda setting: len(setting[1]))
        last, last_top = [item for column in spreads[-1] for item in column], top if len(spreads) == 1 else 0
        for height in range(int(last_top), int(self.area.height), 4):
            if len(level := self._flow(last, last_top, height)) == 1:
                spreads[-1] = level[0]
                break
        return [
            self._page(
                columns, [head] if number == 1 else [], top if number == 1 else 0, squeeze, f"{number} / {len(spreads)}"
            )
            for number, columns in enumerate(spreads, 1)
        ]

    def _flow(self, items: list[_Item], top: float, height: float) -> list[list[list[_Item]]]:
        """Items in columns, and columns on pages. The first page's begin `top` further down."""
        columns: list[list[_Item]] = [[]]
        used = top
        for index, item in enumerate(items):
            together = next((n for n in range(index, len(items)) if not items[n].keep_with_next), index)
            while (
                used and used + fsum(each.height + _SPACING for each in items[index : together + 1]) > height + _SPACING
            ):
                columns.append([])
                used = top if len(columns) <= self.columns else 0
            columns[-1].append(item)
            used += item.height + _SPACING
        return [columns[first : first + self.columns] for first in range(0, len(columns), self.columns)]

    def _page(self, columns: list[list[_Item]], body: list[Shape], top: float, squeeze: float, number: str) -> Page:
        area, note = self.area, self.context.colours["note"]
        for index, column in enumerate(columns):
            y = area.y + top
            for item in column:
                body.append(at(item.drawing, area.x + index * (self.width + _GUTTER), y))
                y += item.height + _SPACING
        shapes: list[Shape] = [at(group(body), area.centre[0] * (1 - squeeze), area.y * (1 - squeeze), squeeze)]
        foot = Box(area.x, area.bottom + 2, area.width - 14, _FOOT - 2)
        shapes += self.context.text(
            self._filled(self.booklet.footer), foot, self.context.style(8, colour=note, valign="middle", floor=5)
        )
        shapes += label(number, area.right, foot.centre[1], self.context.style(8, colour=note, align="right"))
        headings = tuple(item.heading for column in columns for item in column if item.heading)
        return Page(self.paper, self.context.finish(at(group(shapes), 0, 0, self.zoom)), headings)

    def _head(self, name: str) -> tuple[Shape, float]:
        context, area = self.context, self.area
        shapes = context.text(name, area._replace(height=17), context.heading(42, colour=context.colours["heading"]))
        subtitle = context.heading(12, bold=False, italic=True)
        shapes += context.text(self._filled(self.booklet.subtitle), Box(area.x, area.y + 17, area.width, 8), subtitle)
        height = 28.0
        for banner in self.diagrams["banner"]() if "banner" in self.diagrams else ():
            shapes.append(at(banner.drawing, area.x, area.y + height, area.width / DIAGRAM_WIDTH))
            height += banner.height * area.width / DIAGRAM_WIDTH + 3
        return group(shapes), height

    def _items(self) -> Iterator[_Item]:
        for name, section in self.booklet.sections.items():
            items: list[_Item] = []
            for index, block in enumerate(section.blocks):
                with self.context.drawing("the booklet's text", self.booklet.place("sections", name, "blocks", index)):
                    if self._holds(block.when) and not (block.unless and self._holds(block.unless)):
                        items += self._block(block)
            if items:
                with self.context.drawing("the booklet's heading", section.title.place):
                    title = self._filled(section.title)
                    style = self.context.heading(15, align="left", valign="top", colour=self.context.colours["heading"])
                    shapes, height = self._set(title, style, top=2.5)
                    rule = Path(
                        line((0, height + 0.5), (self.width, height + 0.5)),
                        stroke=self.context.colours["trim"],
                        width=0.35,
                    )
                    yield _Item(group([*shapes, rule]), height + 0.5, keep_with_next=True, heading=title)
                yield from items

    def _block(self, block: Block) -> Iterator[_Item]:
        context, colours = self.context, self.context.colours
        if block.figure:
            if block.figure not in self.diagrams:
                raise fault(
                    f"unknown figure {quoted(block.figure)}", block.figure.place, suggest(block.figure, self.diagrams)
                )
            rows, scale = self.diagrams[block.figure](), min(self.width / DIAGRAM_WIDTH, 1.15)
            for row in rows:
                drawing = at(row.drawing, (self.width - DIAGRAM_WIDTH * scale) / 2, 0, scale)
                yield _Item(drawing, row.height * scale, keep_with_next=bool(block.caption) and row is rows[-1])
            if block.caption:
                shapes, height = self._set(
                    self._filled(block.caption), context.style(8.5, italic=True, align="centre", colour=colours["note"])
                )
                yield _Item(group(shapes), height + 0.5)
        elif block.ruling:
            shapes, height = self._set(
                f"**{self.booklet.ruling}.** {self._filled(block.ruling)}", context.style(9), left=3.2, top=1.2
            )
            panel = Box(0, 0, self.width, height + 1.2)
            bar = Path(rectangle(panel._replace(width=0.9)), colours["trim"])
            yield _Item(group([Path(rectangle(panel), colours["panel"]), bar, *shapes]), panel.height)
        else:
            shapes, height = self._set(
                self._filled(block.text or block.item or Text()), context.style(10), left=4 if block.item else 0
            )
            bullet = [Path(circle((1.2, 2.3), 0.7), colours["trim"])] if block.item else []
            yield _Item(group([*bullet, *shapes]), height - (0.8 if block.item else 0))

    def _set(self, text: str, style: Style, left: float = 0, top: float = 0) -> tuple[list[Shape], float]:
        box = Box(left, top, self.width - left * 1.4, self.area.height - 25)
        shapes, height = Paragraphs(text, style, self.context.known_icon).fit(box)
        return shapes, top + height

    def _field(self, name: str, written: str) -> str:
        if fold(name) not in self.fields:
            raise fault(f"unknown name {quoted(name)}", place_of(written), suggest(name, self.fields))
        return self.fields[fold(name)]

    def _holds(self, conditions: Mapping[str, Text]) -> bool:
        return all(fold(self._field(rule, value)) == fold(value) for rule, value in conditions.items())

    def _filled(self, text: Text) -> Text:
        with self.context.drawing("the booklet's text"):
            return Text(FIELD.sub(lambda found: self._field(found[1], text), text), text.place)
        return Text()


def contents(context: DrawingContext, components: Sequence[Component]) -> list[Diagram]:
    """What is in the box."""
    width, style = DIAGRAM_WIDTH / 3, context.style(9, align="centre", floor=3)
    captions = (printable(f"{escape(each.title)}: **{each.count}**", style) for each in components)
    cells: list[Shape] = [
        group([spread(each, Box(0.5, 0, width - 2, 18)), *context.text(caption, Box(0, 18.5, width - 1, 4.5), style)])
        for each, caption in zip(components, captions, strict=True)
    ]
    return in_rows(cells, 23)
