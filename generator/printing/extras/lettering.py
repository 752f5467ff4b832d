"""Titles, labels and borders for boxes and player aids."""

from collections.abc import Sequence
from contextlib import suppress

from generator.components.context import DrawingContext
from generator.definitions.base import Definition
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import PT, Box, Path, Point, Shape, at, group
from generator.drawing.text.fitting import Style, fitted, printable, width_of
from generator.problems import InputError

_SHORTEST_CUT_TEXT = 4
_TALLEST_SPINE_TITLE = 19.0


class Lettering:
    def __init__(self, definition: Definition, context: DrawingContext) -> None:
        self.definition, self.context, self.say = definition, context, context.say
        self.name = definition.title

    def ink_on(self, colour: str) -> str:
        return self.context.on(self.context.wash(colour))

    def border(self, box: Box, radius: float = 0, width: float = 0.4) -> Shape:
        return Path(rectangle(box, radius), stroke=self.context.colours["trim"], width=width)

    def words(self, text: str, box: Box, style: Style) -> list[Shape]:
        """A box is never refused for its lettering: what cannot shrink to fit is cut short, or else left out."""
        if not text or min(box[2:]) <= 0:
            return []
        text = printable(text, style)
        with self.context.drawing("the words on the box", self.definition.place("boxes")):
            while True:
                with suppress(InputError):
                    return fitted(text, box, style, self.context.known_icon, self.context.colour)
                if len(text) <= _SHORTEST_CUT_TEXT:
                    break
                text = text[: len(text) * 3 // 4].rstrip() + "…"
        return []

    def title(self, text: str, box: Box, colour: str) -> list[Shape]:
        """As large as the box lets it be."""
        return self.words(text, box, self.context.heading(max(7, box.height * 0.8 / PT), colour=colour))

    def plate(self, text: str, box: Box) -> Shape:
        """A title on a label, which reads on any art."""
        radius, edge = box.height / 6, min(1.4, box.height / 12)
        label = Path(rectangle(box, radius), self.context.colours["paper"], self.context.colours["trim"], edge / 2)
        inside = box.inset(2 * edge)
        inner_line = self.border(box.inset(edge), max(0, radius - edge), 0.2)
        return group([label, inner_line, *self.title(text, inside, self.context.colours["text"])])

    def labels(self, texts: Sequence[str], row: Box) -> list[Shape]:
        """Short facts side by side, in the middle of a row."""
        style = self.context.style(max(7, row.height * 0.55 / PT), bold=True, align="centre", valign="middle")
        gap = row.height / 3
        shapes: list[Shape] = []
        with self.context.drawing("the playing time", self.definition.place("playing_time")):
            widths = [width_of(printable(text, style), style) + row.height * 1.2 for text in texts]
            squeeze = min(1, (row.width - gap * (len(texts) - 1)) / max(1, sum(widths)))
            x = row.centre[0] - (sum(widths) * squeeze + gap * (len(texts) - 1)) / 2
            for text, width in zip(texts, widths, strict=True):
                label_box = row._replace(x=x, width=width * squeeze)
                paper, trim = self.context.colours["paper"], self.context.colours["trim"]
                shapes += [Path(rectangle(label_box, row.height / 2), paper, trim, 0.35)]
                shapes += self.words(text, label_box.inset(0.3), style)
                x = label_box.right + gap
        return shapes

    def spine(self, size: Point, title: str, note: str, colour: str) -> Shape:
        """A narrow side, with a title and, if there is room, a note below it."""
        whole, ink = Box(0, 0, *size), self.ink_on(colour)
        margin = min(3, min(size) / 8)
        inside = whole.inset(margin * 1.7)
        shapes = [self.border(whole.inset(margin), 1, 0.3)] if min(size) >= 10 else []
        note_height = min(6, inside.height * 0.36) if note and inside.height >= 9 else 0
        height = min(inside.height - note_height, inside.width / 5, _TALLEST_SPINE_TITLE)
        top = whole.centre[1] - (height + note_height) / 2
        shapes += self.title(title, Box(inside.x, top, inside.width, height), ink)
        if note_height:
            style = self.context.style(11, colour=ink, align="centre", valign="middle")
            shapes += self.words(note, Box(inside.x, top + height, inside.width, note_height), style)
        return group(shapes)


def turned(face: Shape, size: Point, quarters: int) -> Shape:
    """Art for a face of this size, which was drawn so many quarter turns anticlockwise."""
    return at(face, *Box(0, 0, *size).corners[quarters], turn=90 * quarters)
