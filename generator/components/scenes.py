"""What a template's `art` element draws."""

from generator.components import artwork
from generator.components.context import DrawingContext
from generator.definitions.problems import fault, quoted, suggest
from generator.definitions.tree import fold, place_of
from generator.drawing.shapes import Box, Shape, at


def art_in_box(context: DrawingContext, name: str, box: Box, colour: str) -> Shape:
    """The gem, whole, or a scene that covers the box and runs on past it. The caller clips it."""
    if fold(name) == "gem":
        return at(artwork.illustration("gem", colour), *box.centre, min(box[2:]) / artwork.GEM_WIDTH)
    if name.lower() not in artwork.scene_names():
        raise fault(f"unknown art {quoted(name)}", place_of(name), suggest(name, [*artwork.scene_names(), "gem"]))
    scale = max(box[2:]) / artwork.SCENE_WIDTH
    x, y = (middle - max(box[2:]) / 2 for middle in box.centre)
    return at(context.scenery(artwork.illustration(name.lower()), pen=0.45), x, y, scale)
