"""The first page, set at one width and with more or fewer pictures."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from generator.components.booklets.diagrams import badge
from generator.components.booklets.figures import DIAGRAM_WIDTH
from generator.components.thumbnails import spread
from generator.drawing.colours import BLACK
from generator.drawing.geometry import line, lines, rectangle
from generator.drawing.shapes import Box, Path, Shape, at, group
from generator.drawing.text.fitting import Paragraphs, Style, printable
from generator.drawing.text.markup import escape
from generator.printing.first_page import advice, pictures
from generator.printing.first_page.facts import JobFacts, MadeAlike, Printed
from generator.printing.first_page.paper_tips import Tip
from generator.printing.first_page.piece_lists import piece_lists

T = TypeVar("T")

_BODY = 9.0
_GUTTER = 5.0
_NARROWEST_COLUMN = 48.0
_THREE_STEPS_FROM = 110.0
_LONGEST_ON_PLATE = 40  # A longer name takes the whole width, in place of the art.
_NARROWEST_TALLY = 28.0


class Detail(NamedTuple):
    """`most_tallied` bounds the checklist, for a game with more components than any page can list."""

    assembly_pictures: bool = True
    thumbnail_height: float = 17
    most_tallied: int = 120
    is_brief: bool = False


class FirstPage:
    """`shapes` is the page from the top, and `y` its height."""

    def __init__(self, job: JobFacts, tip: Tip | None, width: float, detail: Detail, air: float = 0) -> None:
        """`air` is extra space above each part."""
        self.job, self.context, self.colours, self.say = job, job.context, job.context.colours, job.say
        self.width, self.detail, self.air = width, detail, air
        self.body = self.context.style(_BODY, floor=4)
        self._step_columns = 3 if width >= _THREE_STEPS_FROM else 1
        self.shapes: list[Shape] = []
        self.y = 0.0
        self._title()
        if credit := job.checked.loaded.definition.credit:
            self.y += 1.5 + self._write(credit, 0, self.y + 1.5, width, replace(self.body, italic=True, align="centre"))
        for note in piece_lists(job):
            self._note(note)
        if detail.is_brief:
            self.y += 6 + self._write(advice.in_brief(job), 0, self.y + 3, width, self.body)
            self._checklist()
            return
        if tip:
            self._tip(tip)
        if steps := advice.steps(job):
            self.y += 5 + air
            self._steps(steps)
            self._legend()
            self._heading(len(steps) + 1, self.say("first.make"))
            self._grid(job.batches, self._across(len(job.batches), _NARROWEST_COLUMN, fewest=2), self._batch)
            self._heading(len(steps) + 2, self.say("first.count"))
            self._checklist()

    def _left(self, x: float, width: float = 0) -> float:
        """The left edge of something that begins `x` from the side on which reading starts."""
        return self.width - x - width if self.say.is_right_to_left else x

    def _write(self, text: str, x: float, y: float, width: float, style: Style) -> float:
        """Its height. A character that the fonts lack, in an id, is spelt out and does not stop the job."""
        with self.context.drawing("the first page's text"):
            paragraphs = Paragraphs(printable(text, style), style, self.context.known_icon, self.context.colour)
            shapes, height = paragraphs.fit(Box(self._left(x, width), y, width, 2000))
            self.shapes += shapes
            return height
        return 0

    def _across(self, count: int, narrowest: float, fewest: int) -> int:
        """Columns for so many cells, with the rows as even as may be."""
        most = max(1, int((self.width + _GUTTER) // (narrowest + _GUTTER)))
        rows = max(1, math.ceil(count / most))
        return max(math.ceil(count / rows), min(fewest, most))

    def _grid(self, cells: Sequence[T], across: int, draw: Callable[[T, float, float], float], gap: float = 3) -> None:
        """`draw` puts a cell at an x and `self.y`, in a width, and gives its height."""
        width = (self.width + _GUTTER) / across - _GUTTER
        for first in range(0, len(cells), across):
            self.y += gap if first else 0
            row = enumerate(cells[first : first + across])
            self.y += max(draw(cell, index * (width + _GUTTER), width) for index, cell in row)

    def _title(self) -> None:
        """On a plate over the game's cover art, if it has any."""
        context, name = self.context, self.job.checked.loaded.definition.title
        has_room = self.detail.assembly_pictures and self.width >= _THREE_STEPS_FROM and len(name) <= _LONGEST_ON_PLATE
        banner = self.job.banner if has_room else None
        plate, fill = Box(0, 0, self.width, 28), context.wash(self.colours["heading"])
        self.y = plate.height
        if banner:
            scale = self.width / DIAGRAM_WIDTH
            self.y = banner.height * scale
            self.shapes.append(at(banner.drawing, 0, 0, scale))
            # To the left, as the middle of a picture is its subject.
            plate = Box(self.y * 0.12, self.y * 0.12, self.width * 0.35, self.y * 0.76)
        ink, inside = context.on(fill), plate.inset(2.2)
        title = Box(inside.x + 2, inside.y, inside.width - 4, inside.height * 0.62)
        small = context.style(9.5 if banner else 11, colour=ink, leading=1.12, align="centre", valign="middle", floor=4)
        below = title._replace(y=title.bottom, height=inside.height * 0.36)
        self.shapes += [
            Path(rectangle(plate, 3), fill),
            Path(rectangle(plate.inset(1.2), 2), stroke=self.colours["trim"], width=0.4),
            *context.text(name, title, context.heading(40, colour=ink, floor=5)),
            *context.text(printable(advice.subtitle(self.job, two_lines=banner is not None), small), below, small),
        ]

    def _numbered(self, number: int, text: str, x: float, width: float) -> list[Shape]:
        style = self.context.heading(14, align="start", colour=self.colours["heading"], floor=4)
        disc = badge(self.context, str(number), (self._left(x + 3), self.y + 3), 3, self.colours["heading"])
        return [
            disc,
            *self.context.text(text, Box(self._left(x + 7.5, width - 7.5), self.y - 0.2, width - 7.5, 6.4), style),
        ]

    def _steps(self, steps: Sequence[tuple[str, str]]) -> None:
        """Side by side where there is room, with more width for those that have more to say."""
        if self._step_columns == 1:
            self._grid(list(enumerate(steps, 1)), 1, self._step)
            return
        mean = sum(len(text) for _, text in steps) / len(steps)
        shares = [len(text) + mean / 2 for _, text in steps]
        room, x, heights = self.width - _GUTTER * (len(steps) - 1), 0.0, []
        for step, share in zip(enumerate(steps, 1), shares, strict=True):
            width = room * share / sum(shares)
            heights.append(self._step(step, x, width))
            x += width + _GUTTER
        self.y += max(heights)

    def _step(self, step: tuple[int, tuple[str, str]], x: float, width: float) -> float:
        number, (heading, text) = step
        self.shapes += self._numbered(number, heading, x, width)
        return 7.5 + self._write(text, x, self.y + 7.5, width, self.body)

    def _legend(self) -> None:
        def entry(kind: str, x: float, width: float) -> float:
            self.shapes.append(at(_sample(kind), self._left(x, 11), self.y + 2))
            return self._write(self.say(f"first.line.{kind}"), x + 13, self.y, width - 13, self.body)

        self.y += 2.5
        self._grid(advice.lines_used(self.job), self._step_columns, entry, gap=1)

    def _heading(self, number: int, text: str) -> None:
        self.y += 3.5 + self.air / 2
        self.shapes.append(Path(line((0, self.y), (self.width, self.y)), stroke=self.colours["trim"], width=0.3))
        self.y += 3 + self.air / 2
        self.shapes += self._numbered(number, text, 0, self.width)
        self.y += 8

    def _batch(self, batch: MadeAlike, x: float, width: float) -> float:
        top = self.y
        if self.detail.assembly_pictures:
            picture, picture_width = pictures.assembly_picture(self.job, batch)
            largest = min(1.45, width / 58)
            panel = Box(self._left(x, width), top, width, pictures.HEIGHT * largest + 3.5)
            self.shapes.append(Path(rectangle(panel, 2), self.context.wash(self.colours["panel"])))
            self.shapes.append(at(picture, *panel.centre, min(largest, (width - 3) / picture_width)))
            top = panel.bottom + 1.2
        title = self.context.heading(10.5, align="start", valign="top", floor=4)
        top += self._write(advice.batch_title(self.job, batch), x, top, width, title) + 0.3
        return top + self._write(advice.making(self.job, batch), x, top, width, self.body) - self.y

    def _checklist(self) -> None:
        printed = self.job.printed[: self.detail.most_tallied]
        self._grid(printed, self._across(len(printed), _NARROWEST_TALLY, fewest=4), self._tally, gap=1.8)
        if left_out := len(self.job.printed) - len(printed):
            self.y += 2 + self._write(self.say("first.more", count=left_out), 0, self.y + 2, self.width, self.body)

    def _tally(self, printed: Printed, x: float, width: float) -> float:
        top = self.y
        if height := self.detail.thumbnail_height:
            self.shapes.append(
                spread(
                    printed.component,
                    Box(self._left(x, width), top, width, height),
                    align=1 if self.say.is_right_to_left else 0,
                )
            )
            top += height + 1.5
        self.shapes.append(
            Path(rectangle(Box(self._left(x + 0.15, 3.2), top + 0.35, 3.2, 3.2), 0.5), None, self.colours["text"], 0.3)
        )
        title, details = advice.tally(self.job, printed)
        top += self._write(title, x + 4.8, top, width - 3, self.body)
        small = self.context.style(8.5, colour=self.colours["note"], floor=4, leading=1.15)
        return top + self._write(details, x + 4.8, top, width - 3, small) - self.y

    def _panel(self, first_shape: int, top: float) -> None:
        """Behind all that has been drawn since."""
        self.y += 2.2
        panel = Path(rectangle(Box(0, top, self.width, self.y - top), 2), None, self.colours["trim"], 0.4)
        self.shapes.insert(first_shape, panel)

    def _note(self, text: str) -> None:
        first, top = len(self.shapes), self.y + 3
        self.y = top + 2.2 + self._write(text, 4, top + 2.2, self.width - 8, self.context.style(10, floor=4))
        self._panel(first, top)

    def _tip(self, tip: Tip) -> None:
        first, top = len(self.shapes), self.y + 3
        self.y = top + 2.8 + self._write(tip.text, 4, top + 2.2, self.width - 8, self.body)
        left = min(62.0, self.width * 0.36)
        command = self.context.style(_BODY, bold=True, colour=self.colours["heading"], floor=4)
        for way, typed in tip.ways:
            said = self._write(way, 4, self.y, left - 6, self.body)
            self.y += max(said, self._write(escape(typed), left, self.y, self.width - left - 3, command)) + 0.3
        self._panel(first, top)

    def drawing(self) -> Shape:
        return group(self.shapes)


def _sample(kind: str) -> Shape:
    """A short stretch of a kind of line, as the sheets have it."""
    if kind == "flap":
        strip = rectangle(Box(0, -1.6, 11, 3.2))
        strokes = lines(((x, 1.6), (x + 3.2, -1.6)) for x in range(-2, 12, 2))
        return group([group([Path(strokes, stroke=BLACK, width=0.2)], strip), Path(strip, stroke=BLACK, width=0.2)])
    return Path(line((0, 0), (11, 0)), stroke=BLACK, width=0.25, dash=(1.5, 1) if kind == "fold" else ())
