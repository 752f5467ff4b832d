"""Placing each role on a card or a token."""

import math
import re
from collections.abc import Sequence
from typing import Any

from generator.components.cards.auto.colouring import Colouring
from generator.components.cards.auto.elements import CENTRED, Elements, field
from generator.components.cards.auto.roles import TICKED, Column, Roles, width_of
from generator.drawing.shapes import PT, Box
from generator.drawing.text.directions import has_right_to_left
from generator.layout.cuts import Cut

_POKER_WIDTH, _POKER_HEIGHT = 63.0, 88.0
_SMALLEST_CARD = 35.0  # The shorter side, in mm, below which a rectangle is laid out as a token is.
_SMALLEST_TEXT, _SMALLEST_LABEL = 6.0, 4.0  # In points.
_LETTER = 0.48  # An average letter's width, as a share of its size.
_DEEP = -42  # How much darker than the card a band is.


def _label(column: Column) -> str:
    """The heading as plain text. Of JSON's `stats.max_life`, that is "Max life"."""
    words = re.sub(r"^\w+\.(?=\w\w)", "", column.heading).replace("_", " ")
    return re.sub(r"([*(<&~\\])", r"\\\1", words[:1].upper() + words[1:])


def _cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """A strip off the top of the box, and what is left."""
    return box._replace(height=height), Box(box.x, box.y + height + gap, box.width, box.height - height - gap)


def _cut_bottom(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    return Box(box.x, box.bottom - height, box.width, height), box._replace(height=box.height - height - gap)


def _narrowed(box: Box, left: float, right: float | None = None) -> Box:
    return Box(box.x + left, box.y, box.width - left - (left if right is None else right), box.height)


def _square(box: Box, side: float) -> Box:
    return Box(*box.centre, 0, 0).inset(-side / 2)


class Face(Elements):
    """A card, or a small or shaped piece, with a place for every role."""

    def __init__(self, roles: Roles, colouring: Colouring, cut: Cut, picture_folder: str) -> None:
        super().__init__(cut)
        self.roles, self.colour, self.emblem = roles, colouring.colour, colouring.emblem
        self.is_card = cut.shape == "rectangle" and min(cut.size) >= _SMALLEST_CARD
        area = cut.box if self.is_card else cut.safe
        self.unit = math.sqrt(area.width * area.height / (_POKER_WIDTH * _POKER_HEIGHT))
        self.unit = min(max(self.unit, 0.78), min(cut.size) / 50) if self.is_card else self.unit * 1.7
        self.title, self.cost, self.image = (
            next(iter(roles.get(role, ())), None) for role in ("title", "cost", "image")
        )
        self.picture: dict[str, Any] = {}
        if self.image:
            self.picture = {"picture": picture_folder + field(self.image), "when": [self.image.heading]}
        self.kinds, self.badges = list(roles.get("kind", ())), list(roles.get("badges", ()))
        self.prose = [*roles.get("text", ()), *roles.get("flavour", ())]
        self.footer = [*roles.get("id", ()), *roles.get("footer", ())]
        words = [column.cells[0] for column in (self.title, *self.prose) if column and column.cells]
        self.is_mirrored = bool(words) and has_right_to_left(words[0])
        if self.is_card:
            self.card()
        else:
            self.token()

    def card(self) -> None:
        """From the top: title, art, kind line, text, badges and footer."""
        unit = self.unit
        self.add("background", None, shape="rectangle", **self.tinted())
        rest = self.cut.box.inset(max(3.0, 3.4 * unit))
        # With nothing else to read, the title is the card.
        is_plain = not self.prose and not self.image
        if (self.title and not (is_plain and not self.emblem)) or self.cost:
            header, rest = _cut_top(rest, 10.5 * unit, gap=1.6 * unit)
            self.header(header, with_title=not is_plain or bool(self.emblem))
        self.section("The panel")
        edge = {"outline": self.colour, "line": self.mm(0.4), "radius": self.mm(2.4)}
        self.add("panel", rest, shape="rectangle", colour="paper", **edge)
        rest = rest.inset(1.3 * unit)
        if self.footer:
            strip, rest = _cut_bottom(rest, 2.8 * unit, gap=0.5 * unit)
            self.small_print(strip, colour="note")
        if self.badges:
            rest = self.badge_rows(rest, most_height=rest.height * (0.42 if self.prose else 0.6))
        art, rest = self.art_box(rest)
        if art:
            self.art(art)
        elif self.prose or self.title:
            rest = self.ornament(rest)
        if self.kinds:
            height = 5.4 * unit
            if art and art.width == rest.width:
                rest = Box(rest.x, rest.y - height / 2, rest.width, rest.height + height / 2)
            strip, rest = _cut_top(rest, height)
            self.kind_line(_narrowed(strip, 4 * unit) if art and art.width == rest.width else strip)
        if self.prose:
            largest = (11.5 if art else 14) if self.title or self.image else 16
            self.text(_narrowed(rest.inset(0.9 * unit), 0.9 * unit), largest)
        elif is_plain and self.title and not self.emblem:
            self.section("The title")
            self.heading(rest.inset(2 * unit), 60 if self.title.width <= 3 else 26, colour="text")

    def token(self) -> None:
        """The same order on a small or shaped piece, all within its safe box."""
        self.add("rim", None, shape="cut", **self.tinted())
        self.add("face", None, shape="cut", inset="5%", radius="6%", colour="paper", outline=self.colour, line="1.5%")
        self.badges[:0] = [self.cost] if self.cost else []
        has_art = bool(self.image or self.emblem)
        shares = {
            "art": (3.6 if self.image else 1.8 if self.prose else 3) * has_art,
            "title": 2.2 * bool(self.title),
            "kind": 1.3 * bool(self.kinds),
            "text": min(7, 2 + self.longest_prose(40)) * bool(self.prose),
            "badges": 2.1 * math.ceil(len(self.badges) / 4),
            "footer": 0.9 * bool(self.footer),
        }
        boxes, rest = {}, self.cut.safe.inset(self.cut.radius * 0.03)
        whole = rest.height / (sum(shares.values()) or 1)
        for part, share in shares.items():
            boxes[part], rest = _cut_top(rest, share * whole)
        if has_art:
            self.section("The art")
            if self.emblem:
                unless = {"unless": [self.image.heading]} if self.image else {}
                self.add("emblem", boxes["art"].inset(whole * 0.1), icon=self.emblem, colour=self.colour, **unless)
            if self.image and self.image.named_role != "icon" and (self.prose or self.kinds or self.badges):
                self.skylight(boxes["art"].bottom - whole * 0.15)
            elif self.image:
                self.add("picture", boxes["art"], **self.picture, fit="contain")
        if self.title:
            self.heading(boxes["title"], min(boxes["title"].height * 0.72 / PT / self.unit, 60), colour="text")
        if self.kinds:
            style = self.sized(min(8, boxes["kind"].height * 0.8 / PT / self.unit), _SMALLEST_LABEL) | {
                "line_spacing": 1
            }
            self.add("kind", boxes["kind"], **self.listed(self.kinds), italic=True, colour="note", **style, **CENTRED)
        if self.prose:
            self.text(boxes["text"], largest=9)
        if self.badges:
            self.badge_rows(boxes["badges"], most_height=boxes["badges"].height)
        if self.footer:
            self.small_print(boxes["footer"], colour="note")

    def skylight(self, bottom: float) -> None:
        """A picture that fills the top of a shaped piece, out to its rim."""
        rim = min(self.cut.size) * 0.07
        corners = self.cut.inset(rim)
        points = []
        for (x, y), (next_x, next_y) in zip(corners, (*corners[1:], corners[0]), strict=True):
            points += [(x, y)] * (y < bottom)
            if (y < bottom) != (next_y < bottom):
                points.append((x + (next_x - x) * (bottom - y) / (next_y - y), bottom))
        left, top = map(min, zip(*points, strict=True))
        box = Box(left, top, max(x for x, _ in points) - left, bottom - top)
        shares = [[f"{(x - left) / box.width:.1%}", f"{(y - top) / box.height:.1%}"] for x, y in points]
        self.add("picture", box, **self.picture, mask="polygon", points=shares)

    def header(self, box: Box, with_title: bool) -> None:
        self.section("The header")
        side, gap = box.height, 1.4 * self.unit
        left, right = box._replace(width=side), Box(box.right - side, box.y, side, side)
        if self.emblem:
            self.add("corner-emblem", left.inset(side * 0.17), icon=self.emblem, over=self.colour, wash=True)
        if self.cost:
            when = {"when": [self.cost.heading]}
            self.add("coin", right, shape="circle", colour="paper", outline="trim", line=self.mm(0.6), **when)
            label, value = _cut_bottom(right.inset(side * 0.12), side * 0.24)
            self.add("cost", value, text=field(self.cost), bold=True, **self.sized(16), line_spacing=1, **CENTRED)
            style = self.sized(5, 3) | CENTRED | when
            self.add(
                "cost-label", label._replace(y=label.y - side * 0.04), text=_label(self.cost), line_spacing=1, **style
            )
        if self.title and with_title:
            before, after = side * bool(self.emblem), (side + gap) * bool(self.cost)
            # A short title stays in the middle of the card, and a long one takes all the room that there is.
            if self.title.width <= 12:
                before = after = max(before, after)
            self.heading(
                _narrowed(box, before, after), 22 if self.title.width <= 3 else 15, over=self.colour, wash=True
            )

    def heading(self, box: Box, size: float, **ink: Any) -> None:
        assert self.title
        style = {"font": "serif", "bold": True, **self.sized(size, 5), "line_spacing": 1.02}
        self.add("title", box, text=field(self.title), **ink, **style, **CENTRED)

    def ornament(self, box: Box) -> Box:
        """What a card has in place of art. Gives the room that is left."""
        self.section("Ornament")
        unit = self.unit
        if self.emblem:
            mark = _square(box, min(box.width, box.height) * 0.72)
            self.add("watermark", mark, icon=self.emblem, colour="panel")
            return box
        self.add("frame", box, shape="rectangle", outline="trim", line="0.25mm", radius=self.mm(1.4))
        if self.kinds or self.longest_prose(box.width / 1.7) * 4.2 > box.height - 18 * unit:
            return box.inset(0.8 * unit)
        upper, box = _cut_top(box, 9 * unit)
        lower, box = _cut_bottom(box, 9 * unit)
        for name, strip in (("upper", upper), ("lower", lower)):
            self.add(f"{name}-flourish", _square(strip, 4.2 * unit), icon="sparkle", colour="trim")
        return box

    def art_box(self, rest: Box) -> tuple[Box | None, Box]:
        """As much as the longest text leaves, in steps, so that a small edit moves nothing on the other cards."""
        if not self.image and not self.emblem:
            return None, rest
        if not self.prose:
            art = _cut_bottom(rest, 2.7 * self.unit * bool(self.kinds))[1]
            return art, Box(rest.x, art.bottom, rest.width, rest.bottom - art.bottom)
        size = max(8 * min(self.unit, 1), _SMALLEST_TEXT + 0.5) * PT
        is_wide = self.cut.size[0] > self.cut.size[1] * 1.15
        shares = (0.42, 0.3) if is_wide else (0.58, 0.48, 0.38, 0.28)
        # An emblem is only a sign, so it gives way to words that are large enough to read out.
        size *= 1 if self.image else 1.1 if self.title else 1.35
        for share in shares if self.image or self.title else shares[-2:]:
            if is_wide:
                art = rest._replace(width=rest.width * share)
                left = _narrowed(rest, art.width + self.unit, 0)
            else:
                art, left = _cut_top(rest, rest.height * share)
            lines = self.longest_prose((left.width - 4 * self.unit) / (size * _LETTER))
            if lines * size * 1.2 + (2 + (5.4 if is_wide else 2.7) * bool(self.kinds)) * self.unit <= left.height:
                return art, left
        return (art, left) if self.image else (None, rest)

    def longest_prose(self, letters_to_a_line: float) -> float:
        """How many lines the wordiest card takes."""
        labels = [width_of(each.heading) + 2 if self.is_labelled(each) else 0 for each in self.prose]

        def lines(cells: Sequence[str]) -> float:
            widths = (width_of(cell) + label for cell, label in zip(cells, labels, strict=True) if cell)
            breaks = sum(cell.count("\n") for cell in cells) * 0.7
            return sum(math.ceil(width / letters_to_a_line) + 0.45 for width in widths) + breaks

        return max(map(lines, zip(*(each.all_cells for each in self.prose), strict=True)), default=0)

    def art(self, box: Box) -> None:
        self.section("The art")
        unit, rounded = self.unit, {"radius": self.mm(1.4)}
        unless = {"unless": [self.image.heading]} if self.image else {}
        self.add("backdrop", box, shape="rectangle", **self.tinted(72), **rounded)
        if self.emblem:
            pattern = {"repeat": f"{max(4, 7 * unit):.1f}mm", **self.tinted(60), **unless}
            self.add("pattern", box.inset(0.6 * unit), icon=self.emblem, **pattern)
            middle = _cut_bottom(box, 2 * unit * bool(self.kinds))[1]
            side = min(middle.height * 0.8, middle.width * 0.72)
            ring = {"outline": self.colour, "line": self.mm(0.6), **unless}
            self.add("halo", _square(middle, side * 1.14), shape="circle", **self.tinted(45), **unless)
            self.add("medal", _square(middle, side), shape="circle", colour="paper", **ring)
            self.add(
                "emblem", _square(middle, side * 0.62), icon=self.emblem, colour=self.colour, lighten=-12, **unless
            )
        if self.image and self.image.named_role == "icon":
            self.add("picture", box.inset(3 * unit), **self.picture, fit="contain")
        elif self.image:
            self.add("picture", box, **self.picture, outline=self.colour, **rounded)

    def kind_line(self, box: Box) -> None:
        self.section("The kind line")
        only = {"when": [self.kinds[0].heading]} if len(self.kinds) == 1 else {}
        self.add("ribbon", box, shape="rectangle", **self.band(), radius=self.mm(2.7), **only)
        style = {"bold": True, **self.sized(8.5, 5), "line_spacing": 1, **CENTRED}
        self.add("kind", _narrowed(box, 2 * self.unit), **self.listed(self.kinds), **self.on_band(), **style)

    def is_labelled(self, column: Column) -> bool:
        """Where there are several texts, all but the rules themselves say what they are."""
        texts = self.roles.get("text", ())
        is_rules = column.field.endswith("text") and sum(each.field.endswith("text") for each in texts) == 1
        is_rules |= column in texts[:1] and column.named_role == "text"
        return column in texts and len(texts) > 1 and not is_rules

    def labelled(self, column: Column) -> str:
        """In a list of short words, "Clue 2" is just 2."""
        is_list = sum(each.series == column.series for each in self.prose) > 2 and column.series is not None
        is_alone = len({each.series for each in self.prose} - {None}) == 1
        if is_list and is_alone and max(each.width for each in self.prose if each.series is not None) <= 24:
            return f"**{column.field.removeprefix(column.series or '').strip('_').upper()}:** {field(column)}"
        return f"**{_label(column)}:** {field(column)}"

    def text(self, box: Box, largest: float) -> None:
        self.section("The text. A part is left out where its cell is empty.")
        parts = [self.labelled(each) if self.is_labelled(each) else field(each) for each in self.roles.get("text", ())]
        parts += [f"(size:88%)(colour:note)*{field(each)}*(/colour)(/size)" for each in self.roles.get("flavour", ())]
        is_list = any("\n" in cell for each in self.prose for cell in each.values)
        is_long = is_list or len(self.roles.get("text", ())) > 2 or max(each.width for each in self.prose) > 220
        align = {"valign": "middle"} if is_long and self.is_card else CENTRED
        style = self.sized(largest - 1.5 * is_long, _SMALLEST_TEXT if self.is_card else 5)
        self.add("text", box, text=parts if parts[1:] else parts[0], **style, line_spacing=1.17, **align)

    def badge_rows(self, area: Box, most_height: float) -> Box:
        """Along the bottom of the area, each as wide as its words need. Gives what is left above them."""
        unit, gap = self.unit, 0.9 * self.unit

        def need(column: Column) -> float:
            label = min(width_of(_label(column)), 16) * 1.05
            return (max(label, 1.55 * column.width * (not column.is_ticks), 6.5) + 2.2) * unit + gap

        total = sum(map(need, self.badges))
        count = min(math.ceil(total / (area.width * 1.08)), len(self.badges))
        rows: list[list[Column]] = [[] for _ in range(count)]
        done = 0.0
        for column in self.badges:
            rows[int((done + need(column) / 2) / total * count)].append(column)
            done += need(column)
        rows = list(filter(None, rows))
        usual = (10.5 if len(rows) == 1 else 8.6) * unit if self.is_card else math.inf
        step = min(usual, most_height / len(rows))
        block, rest = _cut_bottom(area, step * len(rows) - gap, gap)
        self.section("The badges")
        for number, row in enumerate(rows):
            wanted = sum(map(need, row))
            stretch = min((area.width + gap) / wanted, 1.7 if len(rows) == 1 else 3)
            x = area.x + (area.width + gap - wanted * stretch) / 2
            for column in row:
                self.badge(column, Box(x, block.y + number * step, need(column) * stretch - gap, step - gap))
                x += need(column) * stretch
        return rest

    def badge(self, column: Column, box: Box) -> None:
        name, shown = column.field.replace("_", "-"), field(column)
        when: Any = [column.heading]
        if column.is_ticks:
            ticks = [value for value in column.values if value.casefold() in TICKED]
            when, shown = {column.heading: ticks or "true"}, "(icon:star)"
        label, value = _cut_bottom(_narrowed(box, 0.4 * self.unit), box.height * 0.38)
        self.add(f"{name}-badge", box, shape="rectangle", **self.band(), radius=self.mm(1.6), when=when)
        style = {**self.on_band(), "line_spacing": 1, **CENTRED, "when": when}
        size = value.height / PT / self.unit * (0.95 if column.is_numbers else 0.68)
        value = value._replace(y=value.y + box.height * 0.05)
        self.add(name, value, text=shown, bold=True, **self.sized(size, 4), **style)
        size = min(6.5 if self.is_card else 9, label.height / PT / self.unit * 0.85)
        label = label._replace(y=label.y - box.height * 0.04)
        self.add(f"{name}-label", label, text=_label(column), **self.sized(size, 4 if self.is_card else 3), **style)

    def small_print(self, box: Box, **ink: Any) -> None:
        self.section("The footer")
        self.add("footer", box, **self.listed(self.footer), **ink, **self.sized(6, 4), line_spacing=1, **CENTRED)

    def listed(self, columns: Sequence[Column]) -> dict[str, Any]:
        fields = list(map(field, columns))
        return {"text": fields, "separator": " · "} if fields[1:] else {"text": fields[0]}

    def tinted(self, lighten: int = 0) -> dict[str, Any]:
        return {"colour": self.colour, **({"lighten": lighten} if lighten else {}), "wash": True}

    def band(self) -> dict[str, Any]:
        """Its line keeps the colour where a theme saves ink."""
        return {**self.tinted(_DEEP), "outline": self.colour, "line": self.mm(0.35)}

    def on_band(self) -> dict[str, Any]:
        return {"over": self.colour, "lighten": _DEEP, "wash": True}
