"""The elements that show a user's picture, or one of the bundled scenes."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from generator.components.art.scenes import art_in_box
from generator.components.cards.elements.canvas import Canvas, Draw, Slot, covers, turned_bounds
from generator.components.cards.elements.frames import FRAMES, Framed, FrameName
from generator.components.cards.elements.values import Focus
from generator.definitions.fields import Row
from generator.definitions.values import Words, choice
from generator.drawing.pictures import MIDDLE, fits_only_sideways
from generator.drawing.shapes import Box, Group, Shape, at
from generator.files.tree import Text
from generator.problems import InputError


class Masked(Framed):
    mask: Annotated[FrameName, choice("mask", FRAMES)] = Field(
        "rectangle", description="The shape that it is cropped to: any `shape` but a line."
    )


class PictureElement(Masked):
    picture: Words = Field(description="A PNG, JPEG, WebP or SVG file.")
    fit: Annotated[Literal["cover", "contain"], choice("fit", ("cover", "contain"))] = Field(
        "cover", description="`cover` fills the box and crops the picture; `contain` shows it whole."
    )
    focus: Focus = Field(
        MIDDLE,
        description="The point that cropping keeps in view: across and down, as in 30% 20%; or a side, as in top.",
    )

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        path, frame, edge = canvas.phrase(self.picture), self.frame(self.mask, canvas, slot), self.edge(canvas)
        assets, cover = canvas.context.assets, self.fit == "cover"
        bleeds = cover and frame.reach != slot.box
        fills_piece = bleeds and covers(turned_bounds(slot.box, self.turn), canvas.cut.box)
        own_bleed = canvas.picture_bleed if fills_piece else 0
        cut = canvas.cut.outline if fills_piece and canvas.is_bottom and not self.turn else ()

        def placed(name: Text) -> Shape:
            box = slot.box
            if fills_piece and canvas.turn_to_fit and fits_only_sideways(assets.aspect(name), box[2:], own_bleed):
                canvas.files.append("turned")
                sideways = Box(-box.height / 2, -box.width / 2, box.height, box.width)
                picture = assets.picture(name, sideways, cover, bleeds, own_bleed, sideways.corners if cut else ())
                return at(picture, *box.centre, turn=canvas.turn_to_fit)
            return assets.picture(name, box, cover, bleeds, own_bleed, cut, self.focus)

        def draw(row: Row) -> list[Shape]:
            if not (name := path.file(row)):
                return []
            try:
                picture = placed(name)
            except InputError as error:
                # The cell is what differs from card to card, wherever the path starts from.
                cell = path.fill(row).place
                raise InputError(*(replace(problem, place=cell) for problem in error.problems)) from None
            canvas.files += [assets.fingerprint(name), str(own_bleed)]
            return [Group((picture,), clip=frame.outline), *frame.painted(None, edge(row))]

        return draw


class ArtElement(Masked):
    art: Words = Field(description="A bundled scene, such as island; or gem, in `colour`.")
    colour: Words | None = Field(None, description="Of a gem.")

    def drawer(self, canvas: Canvas, slot: Slot) -> Draw:
        art, colour = canvas.phrase(self.art), canvas.phrase(self.colour)
        frame, edge = self.frame(self.mask, canvas, slot), self.edge(canvas)

        def draw(row: Row) -> list[Shape]:
            if not (name := art.fill(row)):
                return []
            picture = art_in_box(canvas.context, name, slot.box, canvas.context.colour(colour.fill(row) or "trim"))
            return [Group((picture,), clip=frame.outline), *frame.painted(None, edge(row))]

        return draw
