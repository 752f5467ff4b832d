"""What a template's `art` element draws."""

from generator.components.art import artwork
from generator.components.art.lighting import LIGHTS
from generator.components.context import DrawingContext
from generator.drawing.shapes import Box, Group, Shape, at, group
from generator.files.tree import fold, place_of
from generator.problems import fault
from generator.problems.wording import quoted, suggest

VARIATIONS = len(LIGHTS) * artwork.DETAILS


def art_in_box(context: DrawingContext, name: str, box: Box, colour: str) -> Shape:
    """The gem, whole, or a scene that covers the box and runs on past it. The caller clips it.

    A number after a scene's name, as in `island 7`, picks one of its variations.
    """
    if fold(name) == "gem":
        return at(artwork.illustration("gem", colour), *box.centre, min(box[2:]) / artwork.GEM_WIDTH)
    title, _, number = name.lower().partition(" ")
    is_number = number.strip().isdecimal() and len(number) < 10
    if title not in artwork.scene_names() or (number and not is_number):
        raise fault(f"unknown art {quoted(name)}", place_of(name), suggest(name, [*artwork.scene_names(), "gem"]))
    side = max(box[2:])
    x, y = (middle - side / 2 for middle in box.centre)
    return at(scene(context, title, int(number or 1), colour), x, y, side / artwork.SCENE_WIDTH)


def scene(context: DrawingContext, name: str, look: int = 1, colour: str = "#808080") -> Shape:
    """From 0 to 100 each way. `look` picks a variation, from 1. They differ in season, hour and detail."""
    turn, index = divmod(look - 1, len(LIGHTS))
    light = LIGHTS[index]._replace(sketch=context.theme.ink < 100)
    details = artwork.details(name, (look - 1) % artwork.DETAILS + 1, colour, light)
    drawn = context.scenery(group([artwork.illustration(name, colour, light), *details]), pen=0.4)
    is_mirrored = (turn + index // 2) % 2 == 1
    return Group((drawn,), (-1, 0, 0, 1, artwork.SCENE_WIDTH, 0)) if is_mirrored else drawn
