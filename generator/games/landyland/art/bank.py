"""The bank mat: three places by two, one for each pile and one for the summary of a turn."""

from collections.abc import Iterator

from generator.components.art.artwork import illustration
from generator.components.art.lighting import NOON
from generator.components.art.scenes import art_in_box
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, on_white
from generator.drawing.geometry import circle, line, rectangle
from generator.drawing.shapes import Box, Path, Shape, at, group
from generator.files.tree import Text
from generator.games.landyland import wording
from generator.games.landyland.definition import Land, LandylandDefinition
from generator.layout import cuts
from generator.layout.pieces import ART_OVERRUN, Always, Design

_GAP = 5.0
_MOST_LETTERS_UNDER_THE_CASTLE = 480
_LEAST_PLACE = 60, 85


def bank_mat(definition: LandylandDefinition, context: DrawingContext) -> Design:
    colours, bank = context.colours, definition.bank
    width, height = (max(side + 3, least) for side, least in zip(definition.land_cards.size, _LEAST_PLACE, strict=True))
    whole = Box(0, 0, 3 * width + 4 * _GAP, 2 * height + 3 * _GAP)
    places = [
        Box(_GAP + column * (width + _GAP), _GAP + row * (height + _GAP), width, height)
        for row in (0, 1)
        for column in (0, 1, 2)
    ]
    summary, steps = places.pop(4), wording.mat_text(definition)
    shapes: list[Shape] = [
        Path(rectangle(whole.inset(-ART_OVERRUN)), context.wash(colours["land_back"])),
        Path(rectangle(whole.inset(2.4), 4), context.wash(colours["panel"]), colours["trim"], 0.7),
    ]
    for place, (name, land) in zip(places, definition.lands.items(), strict=False):
        shapes += _place(context, name, land, place)
    shapes += _summary(context, bank.name, steps, summary)
    lands = [(name, land.name, land.colour, land.icon) for name, land in definition.lands.items()]
    fingerprint = context.fingerprint(bank.name, wording.mat_text(definition.in_first_wording()), lands, whole)
    return Design("bank", bank.count, cuts.rectangle(*whole[2:]), Always(group(shapes)), front_fingerprint=fingerprint)


def _summary(context: DrawingContext, name: str, steps: Text, box: Box) -> Iterator[Shape]:
    """Under a castle, unless the words need its room."""
    x, top = box.centre[0], box.y
    if len(steps) <= _MOST_LETTERS_UNDER_THE_CASTLE:
        castle = illustration("castle", "#c8402c", NOON._replace(sketch=context.theme.ink < 100))
        top += 13.5
        yield context.scenery(at(castle, x, top - 0.5, 0.29))
    yield from context.text(name, Box(box.x, top, box.width, 10), context.heading(21))
    yield Path(line((x - 18, top + 10.5), (x + 18, top + 10.5)), stroke=context.colours["trim"], width=0.4)
    words, room = (
        Text(steps.replace("\n", "\n\n"), steps.place),
        Box(box.x + 1, top + 11.5, box.width - 2, box.bottom - top - 11.5),
    )
    yield from context.text(words, room, context.style(10.5, valign="middle", leading=1.08))


def _place(context: DrawingContext, name: str, land: Land, place: Box) -> Iterator[Shape]:
    """An arched view of the land, so that an empty place is not taken for a card."""
    fill, trim, x = context.wash(land.colour), context.colours["trim"], place.centre[0]
    view = Box(place.x + 6, place.y + 6, place.width - 12, place.height - 32)
    arch = rectangle(view._replace(height=view.height + view.width), view.width / 2)
    yield Path(rectangle(place, 3.5), context.colours["paper"], darker(trim, 0.1), 0.35)
    yield group(
        [group([art_in_box(context, name, view, land.colour)], arch), Path(arch, stroke=trim, width=0.8)],
        rectangle(view.inset(-0.5)),
    )
    plate = Box(view.x - 2, view.bottom - 1, view.width + 4, 22)
    yield Path(rectangle(plate, 2.5), fill, trim, 0.6)
    yield Path(circle((x, plate.y), 8), fill, trim if context.theme.ink == 100 else on_white(land.colour), 0.7)
    yield at(context.icon(land.icon, context.emblem_ink(land.colour)), x, plate.y, 10.5)
    yield from context.text(
        land.name, Box(plate.x + 2, plate.y + 8.5, plate.width - 4, 12.5), context.heading(21, colour=context.on(fill))
    )
