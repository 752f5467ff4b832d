"""Drawing a card from a template and a row of fields."""

import math
from collections.abc import Iterator, Mapping

from generator.components import artwork
from generator.components.card_template import FIELD, CardTemplate, Element
from generator.components.context import DrawingContext
from generator.components.templates import load_template
from generator.definitions.base import CardStyle
from generator.definitions.problems import InputError, Place, fault, quoted, suggest
from generator.definitions.spreadsheets import field_name
from generator.definitions.tree import Text, fold, place_of
from generator.definitions.values import BadValue, parse_colour
from generator.drawing.colours import darker, lighter
from generator.drawing.geometry import ellipse, rectangle
from generator.drawing.impossible import Impossible
from generator.drawing.shapes import PT, Box, Group, Outline, Path, Shape, Symbol, at, group
from generator.drawing.text import Style, fitted
from generator.layout.pieces import ART_OVERRUN, Design, always

Row = Mapping[str, str]
ASSEMBLY = "Cut along the marks with a knife and ruler. Sleeves, with a spare card behind, make them easy to shuffle."


class CardPainter:
    """One template at one size."""

    def __init__(self, context: DrawingContext, template: str, size: tuple[float, float]) -> None:
        self.context, self.card = context, Box(0, 0, *size)
        self.template = load_template(CardTemplate, "card", template, context.problems)
        self.defaults = {field_name(name): value for name, value in self.template.fields.items()}
        self.parts = [
            (name, each, each.box(size), tuple(each.fields())) for name, each in self.template.shown().items()
        ]
        self.fingerprints = {name: self.template.fingerprint("elements", name) for name in self.template.shown()}
        self.drawn: dict[tuple[str, ...], list[Shape]] = {}
        for name, element, box, _ in self.parts:
            place = self.template.place("elements", name)
            if box.width <= 0 or box.height <= 0:
                message = f"the element {quoted(name)} has no room on a card of {size[0]:g} x {size[1]:g} mm"
                raise fault(message, place, "use a larger card, or give its edges as percentages")
            reach = _turned_bounds(box, element.turn).inset(0.01)
            inside = min(reach.x, reach.y) >= 0 and reach.right <= size[0] and reach.bottom <= size[1]
            if element.text is not None and not inside:
                raise fault(f"the text box {quoted(name)} runs off the card", place, "move it, or make it smaller")

    def require(self, available: set[str]) -> None:
        """A field that nothing supplies would leave a blank on every card."""
        for name, _, _, fields in self.parts:
            for field in sorted(set(fields) - available - set(self.defaults)):
                hint = f"add that column, or give it a default under `fields`; {suggest(field, sorted(available))}"
                raise fault(f"no card has the field {quoted(field)}", self.template.place("elements", name), hint)

    def paint(self, subject: str, row: Row, place: Place) -> Group:
        fields = self.defaults | {name: value for name, value in row.items() if value}
        shapes: list[Shape] = []
        for name, element, box, used in self.parts:
            if (element.when or element.unless) and not element.is_shown(fields):
                continue
            values = [fields.get(field, "") for field in used]
            # A picture's name means another file in another folder, and `Assets` keeps pictures anyway.
            key = (name, *values)
            if key in self.drawn and element.picture is None:
                shapes += self.drawn[key]
                continue
            written = next((at for at in map(place_of, values) if at.file == place.file), place)
            with self.context.drawing(subject, written):
                try:
                    drawn = list(self._draw(element, box, fields))
                except Impossible as error:
                    raise fault(f"its {name} {error}", hint=error.hint) from None
                if element.turn:
                    drawn = [at(at(group(drawn), -box.centre[0], -box.centre[1]), *box.centre, turn=element.turn)]
                shapes += self.drawn.setdefault(key, drawn) if element.picture is None else drawn
        return group(shapes)

    def fingerprint(self, row: Row) -> str:
        """Of the elements that this card shows, with the fields, pictures and fonts that they use."""
        fields = self.defaults | {name: value for name, value in row.items() if value}
        parts: list[object] = [self.card]
        fonts = set()
        for name, element, _, used in self.parts:
            if element.is_shown(fields):
                parts += [self.fingerprints[name], [fields.get(field, "") for field in sorted(used)]]
                if element.picture is not None:
                    parts.append(self.context.assets.fingerprint(_filled(element.picture, fields)))
                if element.text is not None:
                    fonts.add(element.font)
        return self.context.fingerprint(*parts, fonts=sorted(fonts))

    def _draw(self, element: Element, box: Box, row: Row) -> Iterator[Shape]:
        context = self.context
        if element.text is not None:
            if words := _filled(element.text, row):
                style = Style(
                    context.family(element.font),
                    element.size / PT,
                    self._ink(element, row) or context.colours["text"],
                    element.bold,
                    element.italic,
                    element.align,
                    element.valign,
                    floor=element.min_size / PT,
                )
                yield from fitted(words, box, style, context.known_icon)
            return
        if element.icon is not None:
            if name := _filled(element.icon, row):
                icon = context.known_icon(name, self._ink(element, row) or context.colours["text"])
                yield (
                    self._pattern(icon, box, element.repeat) if element.repeat else at(icon, *box.centre, min(box[2:]))
                )
            return
        reach = box if element.radius else self._bled(box)
        frame = ellipse(box) if element.shape == "ellipse" else rectangle(reach, element.radius)
        if element.shape is None:
            content = self._content(element, box, reach, row)
            if content is None:
                return
            yield Group((content,), clip=frame)
        yield from self._frame(element, frame, row)

    def _frame(self, element: Element, frame: Outline, row: Row) -> Iterator[Shape]:
        edge = self._colour(element.outline, row)
        fill = self._ink(element, row) if element.shape else None
        if element.shape and not fill and not edge:
            raise fault("the shape has no colour", hint="give it a `colour` or an `outline`")
        if fill or edge:
            yield Path(frame, fill, edge, element.line)

    def _content(self, element: Element, box: Box, reach: Box, row: Row) -> Shape | None:
        name = _filled(element.picture or element.art or Text(), row)
        if not name:
            return None
        if element.picture:
            cover = element.fit == "cover"
            return self.context.assets.picture(name, box, cover, bleeds=cover and reach != box)
        colour = self._colour(element.colour, row) or self.context.colours["trim"]
        if fold(name) == "gem":
            return at(artwork.illustration("gem", colour), *box.centre, min(box[2:]) / artwork.GEM_WIDTH)
        if name.lower() not in artwork.scene_names():
            raise fault(f"unknown art {quoted(name)}", name.place, suggest(name, [*artwork.scene_names(), "gem"]))
        scale = max(box[2:]) / artwork.SCENE_WIDTH
        x, y = (middle - max(box[2:]) / 2 for middle in box.centre)
        return at(self.context.scenery(artwork.illustration(name.lower()), pen=0.45), x, y, scale)

    def _bled(self, box: Box) -> Box:
        """The box, run on into the bleed on each side where it meets the card's edge."""
        left, top = (-ART_OVERRUN if edge <= 1e-6 else edge for edge in box[:2])
        right = box.right + ART_OVERRUN * (box.right >= self.card.width - 1e-6)
        bottom = box.bottom + ART_OVERRUN * (box.bottom >= self.card.height - 1e-6)
        return (
            box
            if (left, top, right, bottom) == (*box[:2], box.right, box.bottom)
            else Box(left, top, right - left, bottom - top)
        )

    def _pattern(self, icon: Symbol, box: Box, step: float) -> Shape:
        """Whole repeats fill the box, so that neighbours' patterns join and a drifting cut finds no seam."""
        columns, rows = round(box.width / step), 2 * round(box.height / step / 2)
        wide, high = box.width / columns if columns else step, box.height / rows if rows else step
        reach = 2 * max(self.card[2:])
        across, down = (
            math.ceil(min(side, reach) / 2 / gap) + 1 for side, gap in ((box.width, wide), (box.height, high))
        )
        x, y = box.centre
        spots = [
            (column + row % 2 / 2, row) for row in range(-down, down + 1) for column in range(-across - 1, across + 1)
        ]
        return group((at(icon, x + a * wide, y + b * high, step * 0.55) for a, b in spots), rectangle(self._bled(box)))

    def _ink(self, element: Element, row: Row) -> str | None:
        colour = self._colour(element.over or element.colour, row)
        if colour is None:
            return None
        share = element.lighten / 100
        colour = lighter(colour, share) if share > 0 else darker(colour, -share)
        colour = self.context.wash(colour) if element.wash else colour
        return self.context.on(colour) if element.over else colour

    def _colour(self, written: Text | None, row: Row) -> str | None:
        if not written or not (name := _filled(written, row)):
            return None
        try:
            return self.context.colours.get(fold(name)) or parse_colour(name)
        except BadValue as error:
            raise fault(str(error), name.place, error.hint) from None


def _turned_bounds(box: Box, turn: float) -> Box:
    cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    width, height = box.width * cos + box.height * sin, box.width * sin + box.height * cos
    return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)


def _filled(written: Text, row: Row) -> Text:
    """`written` with its fields filled in, once: braces in a field's own text are only braces."""
    if "{" not in written:
        return written
    values = [row.get(field_name(name), "") for name in FIELD.findall(written)]
    place = place_of(values[0], written.place) if values else written.place
    return Text(FIELD.sub(lambda _: values.pop(0), written).strip(), place)


def card_designs(
    context: DrawingContext, style: CardStyle, cards: Mapping[str, tuple[int, Row, Place]], back: Row, place: Place
) -> tuple[Design, ...]:
    """`cards` has each card's count, fields and place in its file, by id. `back` fills the back's template."""
    if not cards:
        return ()
    try:
        front_painter, back_painter = (CardPainter(context, name, style.size) for name in (style.template, style.back))
        front_painter.require({field for _, row, _ in cards.values() for field in row})
        back_painter.require(set(back))
    except InputError as error:
        context.problems += error.problems
        return tuple(
            Design(name, card[0], Box(0, 0, *style.size).corners, always(group([]))) for name, card in cards.items()
        )
    reverse = Symbol((back_painter.paint("the cards' back", back, place),))
    outline, back_fingerprint = front_painter.card.corners, back_painter.fingerprint(back)
    designs = []
    for name, (count, row, written) in cards.items():
        front = front_painter.paint(f"card {quoted(name)}", row, written)
        designs.append(
            Design(
                name,
                count,
                outline,
                always(Symbol((front,)) if count > 1 else front),
                reverse,
                front_fingerprint=front_painter.fingerprint(row),
                back_fingerprint=back_fingerprint,
            )
        )
    return tuple(designs)
