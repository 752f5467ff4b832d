"""A booklet's content on pages of one size."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from generator.components.booklets.column import Column, Item, flow, loosened, stacked
from generator.components.booklets.content import Content, FilledBlock
from generator.components.booklets.figures import BANNER_HEIGHT, DIAGRAM_WIDTH, Diagram
from generator.drawing.geometry import line, rectangle
from generator.drawing.shapes import Box, Page, Path, Point, Shape, at, group
from generator.drawing.text.fitting import Paragraphs, label, width_of
from generator.files.tree import Text

_GUTTER, _FOOT = 8.0, 9.0
_SMALLEST_PAGE = (100.0, 140.0)
_WIDEST_PAGE = 216.0
_TWO_COLUMNS_FROM = 150.0
# Setting a little smaller beats a last page with a few lines on it.
_TYPE_SIZES = (10, 9.5, 9)
# A stapled booklet has its pages anyway, so it may as well fill them.
_ROOMY_TYPE_SIZES = (11, 10.5)
_PAGES_TO_A_SHEET = 4


class _Leaf(NamedTuple):
    """One page, before it has a number."""

    columns: Sequence[Sequence[Item]] = ()
    head: Diagram | None = None


class Typesetter:
    def __init__(self, content: Content, paper: Point, margin: float) -> None:
        self.content, self.context, self.paper = content, content.context, paper
        # A page too small to set is set larger and then reduced, and a poster-sized one the other way round.
        self.zoom = min(paper[0] / _SMALLEST_PAGE[0], paper[1] / _SMALLEST_PAGE[1], max(1.0, paper[0] / _WIDEST_PAGE))
        width, height = (side / self.zoom for side in paper)
        edge = min(max(min(13.0, width / 13), margin / self.zoom), width / 5)
        self.area = Box(edge, edge, width - 2 * edge, height - 2 * edge - _FOOT)
        self.columns = 2 if self.area.width >= _TWO_COLUMNS_FROM else 1
        self.width = (self.area.width - _GUTTER * (self.columns - 1)) / self.columns
        self._rules = cache(lambda size: self._items(content.rules, size))

    def pages(self) -> list[Page]:
        """Loose pages, as few as possible."""
        head = self._head()
        strict = [self._rules(size) for size in _TYPE_SIZES]
        return self._numbered(min((self._leaves(items, head) for items in [*strict, *map(loosened, strict)]), key=len))

    def stapled_pages(self) -> list[Page]:
        """Pages in fours, on as few sheets as possible. Spare ones become a cover, and a summary on the back."""
        head, cover = self._head(), [_Leaf(head=self._cover())]
        fewest = min(len(self._leaves(self._rules(size), head)) for size in _TYPE_SIZES)
        total = math.ceil(fewest / _PAGES_TO_A_SHEET) * _PAGES_TO_A_SHEET
        summaries = (self._leaves(self._items(self.content.summary, size), self._back()) for size in _TYPE_SIZES)
        summary = min(summaries, key=len) if self.content.summary else []
        choices = (
            ([*front, *self._leaves(self._rules(size), None if front else head)], back)
            for front, back in ((cover, summary), (cover, []), ([], []))
            for size in (*_ROOMY_TYPE_SIZES, *_TYPE_SIZES)
        )
        leaves, back = next(each for each in choices if len(each[0]) + len(each[1]) <= total)
        return self._numbered([*leaves, *(_Leaf() for _ in range(total - len(leaves) - len(back))), *back])

    def _items(self, passages: Sequence[FilledBlock], size: float) -> list[Item]:
        return Column(self.context, self.width, self.area.height, size).items(passages)

    def _leaves(self, items: Sequence[Item], head: Diagram | None) -> list[_Leaf]:
        height, across = self.area.height, self.columns
        first = height - (head.height if head else 0)
        columns = flow(items, [*[first] * across, height])
        pages = [columns[start : start + across] for start in range(0, len(columns), across)]
        # The last page's columns are levelled.
        last = [item for column in pages[-1] for item in column]
        least = int(sum(item.height for item in last) / across)
        levelled = (flow(last, [room]) for room in range(least, int(height if len(pages) > 1 else first), 2))
        pages[-1] = next((each for each in levelled if len(each) <= across), pages[-1])
        return [_Leaf(page, None if index else head) for index, page in enumerate(pages)]

    def _numbered(self, leaves: Sequence[_Leaf]) -> list[Page]:
        return [self._page(leaf, f"{number} / {len(leaves)}") for number, leaf in enumerate(leaves, 1)]

    def _page(self, leaf: _Leaf, number: str) -> Page:
        context, area = self.context, self.area
        body = [leaf.head.drawing] if leaf.head else []
        for index, column in enumerate(leaf.columns):
            place = self.columns - 1 - index if context.say.is_right_to_left else index
            body.append(at(stacked(column), place * (self.width + _GUTTER), leaf.head.height if leaf.head else 0))
        shapes: list[Shape] = [at(group(body), area.x, area.y)]
        items = [item for column in leaf.columns for item in column]
        small = context.style(7.5, colour=context.colours["note"], valign="middle", floor=4)
        if any(item.has_footnote for item in items):
            shapes += context.text(self.content.footnote, Box(area.x, area.bottom + 0.5, area.width, 4), small)
        foot = Box(area.x, area.bottom + 5.5, area.width - 12, 4)
        shapes.append(Path(line((area.x, foot.y - 0.4), (area.right, foot.y - 0.4)), stroke=small.colour, width=0.1))
        shapes += context.text(self.content.footer, foot, small)
        shapes += label(number, area.right, foot.centre[1], context.style(8, colour=small.colour, align="right"))
        bookmarks = tuple(item.bookmark for item in items if item.bookmark)
        return Page(self.paper, context.finish(at(group(shapes), 0, 0, self.zoom)), bookmarks)

    def _head(self) -> Diagram:
        titles = self._titles()
        if banner := self._picture("banner", self.area.width * BANNER_HEIGHT):
            return Diagram(group([titles.drawing, at(banner.drawing, 0, titles.height)]), titles.height + banner.height)
        return titles

    def _cover(self) -> Diagram:
        titles = self._titles()
        picture = self._picture("cover", self.area.height - titles.height - 10)
        top = (self.area.height - titles.height - (picture.height + 4 if picture else 0)) * 0.4
        below = [at(picture.drawing, 0, top + titles.height + 4)] if picture else []
        return Diagram(group([at(titles.drawing, 0, top), *below]), self.area.height)

    def _back(self) -> Diagram:
        style = self.context.heading(24, colour=self.context.colours["heading"])
        title = self.context.text(self.context.say("booklet.summary"), Box(0, 0, self.area.width, 12), style)
        return Diagram(group(title), 14)

    def _titles(self) -> Diagram:
        """The name, the subtitle, and the players and playing time."""
        context, content, width = self.context, self.content, self.area.width
        name = context.heading(42, colour=context.colours["heading"])
        shapes = context.text(content.definition.title, Box(0, 0, width, 16.5), name)
        height = 17.0
        if content.subtitle:
            italic = context.heading(12, bold=False, italic=True)
            shapes += context.text(content.subtitle, Box(0, height - 0.5, width, 7.5), italic)
            height += 8
        if credit := content.definition.credit:
            with context.drawing("the credit", credit.place):
                paragraphs = Paragraphs(credit, context.style(9.5, align="centre"), context.known_icon, context.colour)
                words, tall = paragraphs.fit(Box(0, height, width, self.area.height / 8))
                shapes += words
                height += tall + 2.5
        style = context.style(10, bold=True, colour=context.colours["heading"], align="centre", valign="middle")
        with context.drawing("the playing time", content.definition.place("playing_time")):
            widths = [min(width_of(fact, style) + 8, width / len(content.facts) - 3) for fact in content.facts]
            x = (width - sum(widths) - 3 * (len(widths) - 1)) / 2
            for fact, wide in zip(content.facts, widths, strict=True):
                tablet = Box(x, height, wide, 6.6)
                shapes.append(Path(rectangle(tablet, 3.3), context.colours["panel"], context.colours["trim"], 0.25))
                shapes += context.text(fact, tablet.inset(0.2), style)
                x += wide + 3
        return Diagram(group(shapes), height + (10 if content.facts else 2))

    def _picture(self, figure: str, height: float) -> Diagram | None:
        """The user's banner, about `height` high, or else the game's figure for this place."""
        context, content, width = self.context, self.content, self.area.width
        if own := content.booklet.banner:
            with context.drawing("the booklet's banner", own.place):
                # It may be taller than the game's own would be, so that little of it is cropped.
                box = Box(0, 0, width, min(width / context.assets.aspect(own), max(height, width / 3)))
                return Diagram(group([context.assets.picture(own, box)], rectangle(box, 3)), box.height + 2)
        name = next((name for name in (figure, "banner") if name in content.diagrams), None)
        for part in content.figure(Text(name)) if name and not own else ():
            if isinstance(part, Diagram):
                scale = min(width / DIAGRAM_WIDTH, max(height, width / 3) / part.height)
                return Diagram(at(part.drawing, (width - DIAGRAM_WIDTH * scale) / 2, 0, scale), part.height * scale + 2)
        return None
