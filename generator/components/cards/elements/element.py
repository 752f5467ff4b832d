"""What every element has: a box, copies within it, a turn, an opacity, and when it is drawn."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.components.cards.elements.canvas import Canvas, Draw, Slot
from generator.components.cards.elements.values import Distance, Extent, Opacity, Thickness
from generator.definitions.conditions import Condition, When
from generator.definitions.fields import Row
from generator.definitions.values import Model, Several, Words, choice, whole
from generator.drawing.colours import darker, lighter
from generator.drawing.restyle import shadow_of
from generator.drawing.shapes import Box, Group, Shape, Symbol, at, group
from generator.files import limits
from generator.problems import InputError, Unplaced

_AREAS = ("piece", "safe", "centre")
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0, "justify": 0.0}


class Misplaced(InputError):
    """The element's box does not suit the piece, whatever is put in it."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(Unplaced(message, hint=hint))


class Element(Model):
    # Whether each of its `times` is no wider than it is high, so that the copies stand close together.
    has_square_copies: ClassVar[bool] = True

    left: Distance | None = Field(None, description="From the piece's left edge, as a length or a percentage.")
    right: Distance | None = Field(None, description="From the right edge. A box with no edges given fills the piece.")
    top: Distance | None = Field(None, description="From the top edge.")
    bottom: Distance | None = Field(None, description="From the bottom edge.")
    width: Distance | None = Field(None, description="With neither `left` nor `right`, the box is centred.")
    height: Distance | None = Field(None, description="With neither `top` nor `bottom`, the box is centred.")
    within: Annotated[Literal["piece", "safe", "centre"], choice("area", _AREAS)] = Field(
        "piece",
        description="What those edges belong to: the `piece`; the `safe` box, which lies well inside any shape; or its "
        "`centre`, the square round the largest circle in it.",
    )
    inset: Distance = Field(Extent(), description="Moves the box, or the line of the cut, inwards all round.")
    turn: Annotated[float, Field(ge=-360, le=360)] = Field(0, description="Degrees clockwise, about the box's centre.")
    opacity: Opacity = Field(1.0, description="How much it hides of what lies under it, as in 40% or 0.4.")

    times: Annotated[int, whole(0, limits.TIMES)] | None = Field(
        None, description="Draws it so many times in a row within its box, smaller if need be. An empty cell is 0."
    )
    gap: Thickness = Field(Extent(), description="The space between those copies.")
    align: Annotated[Literal["left", "centre", "right", "justify"], choice("align", _ALIGNMENTS)] = Field(
        "left", description="Text, or the row of `times`, across its box: left, centre, right or justify."
    )

    when: When = Field(
        Condition(),
        description="Drawn only if this field, or each of these, is filled in; or if all of a mapping holds, as in "
        '`{rarity: [rare, epic], cost: "> 2"}`.',
    )
    unless: When = Field(
        Condition(), description="Not drawn if this field, or any of these, is filled in; or if all of a mapping holds."
    )
    hide: bool = Field(False, description="true drops an element of the template that is extended.")
    part_of: Several[Words] = Field(
        (), description="Elements that it only adorns. It is dropped by a template that extends this and changes those."
    )

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        """Works out all that is the same on every piece, and returns what draws one copy from a row."""
        raise NotImplementedError

    def prepare(self, canvas: Canvas) -> Draw:
        """The same for the whole element: its copies, turned and faded."""
        if self.hide or self.times == 0 or self.opacity == 0:
            return lambda row: []
        box = self.box(canvas)
        if not self.has_room(box):
            raise Misplaced("has no room", "use a larger piece, or give its edges as percentages")
        draw = self._copies(canvas, box, self.times) if self.times else self.drawer(canvas, self._slot(canvas, box))
        if not self.turn and self.opacity == 1:
            return draw

        def turned_and_faded(row: Row) -> list[Shape]:
            x, y = box.centre
            whole = Group(tuple(draw(row)), opacity=self.opacity)
            return [at(at(whole, -x, -y), x, y, turn=self.turn) if self.turn else whole]

        return turned_and_faded

    def box(self, canvas: Canvas) -> Box:
        area = canvas.area(self.within)
        x, width = _stretch(self.left, self.right, self.width, area.width)
        y, height = _stretch(self.top, self.bottom, self.height, area.height)
        return Box(area.x + x, area.y + y, width, height).inset(canvas.measure(self.inset))

    def has_room(self, box: Box) -> bool:
        return box.width > 0 and box.height > 0

    def _slot(self, canvas: Canvas, box: Box) -> Slot:
        return Slot(box, canvas.bled(box, self.turn))

    def _copies(self, canvas: Canvas, box: Box, times: int) -> Draw:
        gap = canvas.measure(self.gap)
        width = (box.width - gap * (times - 1)) / times
        if width <= 0 < box.width:
            raise Misplaced(f"has no room for {times} copies", "widen its box, or give it a smaller `gap`")
        height = box.height
        if self.has_square_copies:
            width = height = min(width, height)
        spare = box.width - width * times - gap * (times - 1)
        step = width + gap + (spare / (times - 1) if self.align == "justify" and times > 1 else 0)
        first = Box(box.x + spare * _ALIGNMENTS[self.align], box.centre[1] - height / 2, width, height)
        draw = self.drawer(canvas, Slot(first, first))

        def copies(row: Row) -> list[Shape]:
            one, marks = canvas.context.budget.measured(lambda: Symbol(tuple(draw(row))))
            canvas.context.budget.spend((marks + 1) * (times - 1))
            return [group(at(one, step * index, 0) for index in range(times))]

        return copies


def _stretch(before: Extent | None, after: Extent | None, extent: Extent | None, whole: float) -> tuple[float, float]:
    start = before.of(whole) if before else 0
    end = whole - after.of(whole) if after else whole
    if extent is None:
        return start, end - start
    length = extent.of(whole)
    if before:
        return start, length
    return (end - length if after else (whole - length) / 2), length


class Inked(Element):
    """An element in one colour."""

    colour: Words | None = Field(None, description="Of text, an icon or a line; a shape's fill. A theme's names work.")
    lighten: Annotated[float, Field(ge=-100, le=100)] = Field(
        0, description="Percent toward white; negative for black."
    )
    over: Words | None = Field(None, description="In place of `colour`: dark or white, whichever shows on this colour.")
    wash: bool = Field(False, description="true lets an ink-saving theme pale this element's colour, or its `over`.")
    shadow: Words | None = Field(None, description="The colour of a sharp shadow. Your own icons cast none.")
    shadow_offset: Distance = Field(
        Extent(0.4), description="How far down and to the right the shadow lies, 0.4mm if left out."
    )

    def prepare(self, canvas: Canvas) -> Draw:
        draw = super().prepare(canvas)
        if not self.shadow:
            return draw
        shadow, offset = self.shadow, canvas.measure(self.shadow_offset)

        def with_shadow(row: Row) -> list[Shape]:
            shapes, marks = canvas.context.budget.measured(lambda: draw(row))
            canvas.context.budget.spend(marks)
            colour = canvas.context.colour(shadow)
            colour = canvas.context.wash(colour) if self.wash else colour
            return [at(shadow_of(group(shapes), colour), offset, offset), *shapes] if shapes else []

        return with_shadow

    def ink(self, canvas: Canvas) -> Callable[[Row], str | None]:
        context, phrase = canvas.context, canvas.phrase(self.over or self.colour)
        share, is_over = self.lighten / 100, bool(self.over)
        is_washed = self.wash and context.theme.ink < 100

        def ink(row: Row) -> str | None:
            if not (name := phrase.fill(row)):
                return None
            colour = context.colour(name)
            if share:
                colour = lighter(colour, share) if share > 0 else darker(colour, -share)
            if is_washed:
                colour = context.wash(colour)
            return context.on(colour) if is_over else colour

        return ink


class Outlined(Element):
    """An element that may have a line round it."""

    outline: Words | None = Field(None, description="The colour of a line round it; for text, round each letter.")
    line: Thickness = Field(Extent(0.3), description="That line's width, 0.3mm if left out.")

    def edge(self, canvas: Canvas) -> Callable[[Row], str | None]:
        phrase = canvas.phrase(self.outline)
        return lambda row: canvas.context.colour(name) if (name := phrase.fill(row)) else None
