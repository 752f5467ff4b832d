"""A booklet's passages, set one below another at a column's width."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.components.booklets.content import FilledBlock
from generator.components.booklets.diagrams import badge
from generator.components.booklets.figures import CELL, DIAGRAM_WIDTH, Cell, Diagram, Entry
from generator.components.booklets.text_format import FOOTNOTE_MARK
from generator.components.context import DrawingContext
from generator.drawing.colours import darker
from generator.drawing.geometry import circle, line, rectangle
from generator.drawing.shapes import PT, Box, Path, Shape, at, group
from generator.drawing.text.fitting import Paragraphs, Style
from generator.files.tree import place_of

_LEADING = 1.26
_MOST_KEPT_TOGETHER = 0.6


class Item(NamedTuple):
    """A stretch of a column that is never split. `height` includes the space below it."""

    drawing: Shape
    height: float
    keep_with_next: bool = False
    bookmark: str = ""
    has_footnote: bool = False


class Column:
    """`size` is the body's, in points. No item is taller than `height`."""

    def __init__(self, context: DrawingContext, width: float, height: float, size: float = 10) -> None:
        self.context, self.colours = context, context.colours
        self.width, self.height, self.size = width, height, size
        self.em = size * PT
        self.gap = 0.55 * self.em
        self._mark_colour = darker(self.colours["trim"], 0.25)
        self.body = context.style(size, leading=_LEADING)

    def _across(self, x: float, width: float = 0) -> float:
        """The left edge of something that begins `x` from the side on which reading starts."""
        return self.width - x - width if self.context.say.is_right_to_left else x

    def items(self, passages: Sequence[FilledBlock]) -> list[Item]:
        items: list[Item] = []
        for kind, run in groupby(passages, key=lambda passage: passage.kind):
            alike = [item for number, passage in enumerate(run, 1) for item in self._checked(passage, number)]
            items += self._together(alike) if kind == "step" else alike
        return items

    def _checked(self, passage: FilledBlock, step: int) -> list[Item]:
        subject = "the booklet's heading" if passage.kind == "title" else "the booklet's text"
        with self.context.drawing(subject, place_of(passage.picture, passage.text.place)):
            return [item._replace(has_footnote=FOOTNOTE_MARK in passage.text) for item in self._passage(passage, step)]
        return []

    def _together(self, items: list[Item]) -> list[Item]:
        """Kept in one column, unless they would take most of it."""
        if sum(item.height for item in items) > self.height * _MOST_KEPT_TOGETHER:
            return items
        return [*(item._replace(keep_with_next=True) for item in items[:-1]), *items[-1:]]

    def _passage(self, passage: FilledBlock, step: int) -> Iterator[Item]:
        if passage.kind in ("title", "heading"):
            yield self._heading(passage.text, is_title=passage.kind == "title")
        elif passage.kind == "ruling":
            yield self._boxed(passage.text)
        elif passage.kind in ("figure", "picture"):
            items = self._picture(passage) if passage.picture else list(self._figure(passage))
            # A key is read as a whole, and a diagram with the lines that explain it. A gallery may run on.
            is_gallery = any(isinstance(part, Cell) for part in passage.parts)
            *most, last = items if is_gallery else self._together(items)
            yield from [*most, last._replace(keep_with_next=bool(passage.text))]
            if passage.text:
                style = self.context.style(self.size * 0.88, italic=True, align="centre", colour=self.colours["note"])
                shapes, height = self._set(passage.text, style)
                yield Item(group(shapes), height + 1.5 * self.gap)
        else:
            yield self._paragraph(passage, step)

    def _heading(self, text: str, is_title: bool) -> Item:
        size = self.size * (1.5 if is_title else 1.15)
        style = self.context.heading(size, align="start", valign="top", colour=self.colours["heading"])
        shapes, height = self._set(text, style, top=self.gap * (1.3 if is_title else 0.5))
        if not is_title:
            return Item(group(shapes), height + self.gap * 0.6, keep_with_next=True)
        rule = Path(line((0, height + 0.5), (self.width, height + 0.5)), stroke=self.colours["trim"], width=0.35)
        return Item(group([*shapes, rule]), height + 0.5 + self.gap, keep_with_next=True, bookmark=text)

    def _paragraph(self, passage: FilledBlock, step: int) -> Item:
        middle = self.em * _LEADING / 2
        markers: list[Shape] = []
        indent = 0.0
        if passage.kind == "item":
            markers, indent = (
                [Path(circle((self._across(0.35 * self.em), middle), 0.2 * self.em), self.colours["trim"])],
                1.15,
            )
        elif passage.kind == "step":
            radius = 0.62 * self.em
            markers, indent = (
                [badge(self.context, str(step), (self._across(radius), middle), radius, self.colours["heading"])],
                1.7,
            )
        shapes, height = self._set(passage.text, self.body, left=indent * self.em)
        return Item(group([*markers, *shapes]), height + self.gap * (0.7 if passage.kind == "item" else 1))

    def _boxed(self, text: str) -> Item:
        shapes, height = self._set(text, self.context.style(self.size * 0.9), left=3.2, top=1.2, right=1.3)
        panel = Box(0, 0, self.width, height + 1.2)
        bar = Path(rectangle(panel._replace(x=self._across(0, 0.9), width=0.9)), self.colours["trim"])
        return Item(group([Path(rectangle(panel), self.colours["panel"]), bar, *shapes]), panel.height + self.gap)

    def _picture(self, passage: FilledBlock) -> list[Item]:
        assert passage.picture
        assets = self.context.assets
        tallest = min(passage.height or self.height, self.height * 0.85)
        height = min(self.width / assets.aspect(passage.picture), tallest)
        return [Item(assets.picture(passage.picture, Box(0, 0, self.width, height), cover=False), height + self.gap)]

    def _figure(self, passage: FilledBlock) -> Iterator[Item]:
        for part in passage.parts:
            if isinstance(part, Diagram):
                scale = min(self.width / DIAGRAM_WIDTH, self.size / 10, self.height * 0.85 / part.height)
                drawing = at(part.drawing, (self.width - DIAGRAM_WIDTH * scale) / 2, self.gap / 2, scale)
                yield Item(drawing, part.height * scale + self.gap * 1.5)
            elif isinstance(part, Entry):
                yield self._entry(part, max(each.size for each in passage.parts if isinstance(each, Entry)))
        cells = [part for part in passage.parts if isinstance(part, Cell)]
        across = max(1, int(self.width // (CELL[0] + 1)))
        for first in range(0, len(cells), across):
            yield self._cells(cells[first : first + across], self.width / across)

    def _entry(self, entry: Entry, widest: float) -> Item:
        scale = min(self.size / 10, self.width * 0.16 / widest)
        shapes, height = self._set(entry.text, self.body, left=widest * scale + 0.7 * self.em)
        tallest = max(entry.size * scale, height)
        # A marker stands beside the first line, and a larger picture beside the middle of the text.
        middle = entry.size * scale / 2 if entry.size * scale < 1.5 * self.em else tallest / 2
        picture = at(entry.picture, self._across(widest * scale / 2), middle, scale)
        return Item(group([picture, at(group(shapes), 0, (tallest - height) / 2)]), tallest + self.gap * 0.8)

    def _cells(self, cells: Sequence[Cell], pitch: float) -> Item:
        style = self.context.style(self.size * 0.88, align="centre", leading=1.1, floor=3)
        shapes: list[Shape] = []
        tallest = 0.0
        for index, cell in enumerate(cells):
            caption = Box(self._across(index * pitch, pitch) + 0.5, CELL[1] + 0.8, pitch - 1, 3.5 * self.em)
            words, height = Paragraphs(cell.caption, style, self.context.known_icon, self.context.colour).fit(caption)
            shapes += [at(cell.picture, caption.centre[0], CELL[1] / 2), *words]
            tallest = max(tallest, height)
        return Item(group(shapes), CELL[1] + 0.8 + tallest + self.gap)

    def _set(
        self, text: str, style: Style, left: float = 0, top: float = 0, right: float = 0
    ) -> tuple[list[Shape], float]:
        width = self.width - left - right
        box = Box(self._across(left, width), top, width, self.height * 0.9)
        marked = text.replace(FOOTNOTE_MARK, f"(colour:{self._mark_colour}){FOOTNOTE_MARK}(/colour)")
        shapes, height = Paragraphs(marked, style, self.context.known_icon, self.context.colour).fit(box)
        return shapes, top + height


def flow(items: Sequence[Item], heights: Sequence[float]) -> list[list[Item]]:
    """The items in columns of these heights. The last height serves every further column."""
    columns: list[list[Item]] = [[]]
    used = 0.0
    for index, item in enumerate(items):
        last = next((later for later in range(index, len(items)) if not items[later].keep_with_next), index)
        needed = sum(each.height for each in items[index : last + 1])
        while used + needed > heights[min(len(columns), len(heights)) - 1] and (used or len(columns) < len(heights)):
            columns.append([])
            used = 0.0
        columns[-1].append(item)
        used += item.height
    return columns


def loosened(items: Sequence[Item]) -> list[Item]:
    """The same, but a long run that is best kept together, such as a key, may break anywhere except at its ends."""
    keeps = [False, False, *(item.keep_with_next for item in items), False]
    return [item._replace(keep_with_next=False) if all(keeps[n : n + 4]) else item for n, item in enumerate(items)]


def stacked(items: Sequence[Item]) -> Shape:
    shapes, y = [], 0.0
    for item in items:
        shapes.append(at(item.drawing, 0, y))
        y += item.height
    return group(shapes)
