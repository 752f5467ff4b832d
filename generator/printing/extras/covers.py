"""Cover art for a game that has none: the user's picture, or the game's own pieces, spread under its name."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from generator.components.covers import Cover
from generator.components.thumbnails import finished_piece, front_fingerprints, hand
from generator.drawing.colours import WHITE, darker, lighter
from generator.drawing.geometry import circle, polar, polygon, rectangle
from generator.drawing.shapes import Box, Path, Point, Shape, at, group
from generator.files.tree import Text
from generator.layout.pieces import Component, Design, Kind
from generator.printing.extras.lettering import Lettering

_MOST_FANNED, _MOST_SCATTERED = 5, 6
_DEGREES_BETWEEN_CARDS = 13
_RAYS = 18
# Wider than this for its height, a cover has its name between the pieces, and not over them.
_WIDE = 2.6
# A piece's pictures are only as fine as the piece needs.
_MOST_ENLARGED = 1.15


def pictured_cover(lettering: Lettering, picture: Text, cover: Cover) -> Cover:
    context = lettering.context

    def art(box: Box, titled: bool) -> Shape:
        shapes: list[Shape] = []
        with context.drawing("the box's picture", picture.place):
            shapes.append(context.assets.picture(picture, box))
        return group(
            [*shapes, *([lettering.plate(lettering.name, _name_place(box))] if titled else [])], rectangle(box)
        )

    return replace(cover, art=art, shows=context.assets.fingerprint(picture))


def cover_of_pieces(lettering: Lettering, components: Sequence[Component], colour: str | None) -> Cover:
    """In the first colour that a deck states, unless one is given."""
    decks = lettering.definition.decks.values()
    stated_first = sorted(decks, key=lambda deck: "colour" not in deck.model_fields_set)
    ground = colour or (stated_first[0].colour if stated_first else lettering.context.colours["heading"])
    by_kind = [[each for each in components if each.kind is kind] for kind in (Kind.CARD, Kind.TILE, Kind.BOARD)]
    large = next((each for each in by_kind if each), list(components))
    largest = max(math.prod(each.designs[0].size) for each in large)
    large = [each for each in large if math.prod(each.designs[0].size) > largest / 2]
    fanned = _some_of(large, _MOST_FANNED)
    others = [each for each in components if each not in large and each.kind is not Kind.BOARD]
    scattered = _some_of(sorted(others, key=lambda each: each.kind is not Kind.TILE), _MOST_SCATTERED)

    def art(box: Box, titled: bool) -> Shape:
        name = _name_place(box)
        if box.width >= _WIDE * box.height:
            width = (box.width - name.width) / 2
            left, right = (Box(x, box.y, width, box.height).inset(box.height * 0.1) for x in (box.x, name.right))
            pieces = [fan(fanned, left), fan(scattered[:3] or fanned, right)]
        else:
            top = name.bottom if titled else box.y
            stage = Box(box.x, top, box.width, box.y + box.height * 0.93 - top).inset(min(box[2:]) * 0.04)
            middle = stage._replace(height=stage.height * 0.88) if scattered else stage
            pieces = [fan(fanned, middle), *_scatter(scattered, stage)]
        plate = [lettering.plate(lettering.name, name)] if titled else []
        return group([sunburst(lettering, box, ground), *pieces, *plate], rectangle(box))

    return Cover(art, ground, shows=(ground, front_fingerprints(fanned), front_fingerprints(scattered)))


def sunburst(lettering: Lettering, box: Box, colour: str) -> Shape:
    """Rays and a glow, for pieces to stand out from."""
    wash, centre, reach = lettering.context.wash, (box.centre[0], box.y + box.height * 0.62), math.hypot(*box[2:])
    step = 360 / _RAYS
    rays = tuple(
        contour
        for ray in range(_RAYS)
        for contour in polygon([centre, *(polar(reach, (ray + side) * step, centre) for side in (-0.25, 0.25))])
    )
    shapes: list[Shape] = []
    for share, light in ((1, 0.06), (0.4, 0.13), (0.29, 0.22), (0.19, 0.33)):
        tint = lighter(colour, light)
        disc = circle(centre, reach * share)
        shapes.append(group([Path(disc, wash(darker(tint, 0.1))), Path(rays, wash(tint))], disc))
    return group(shapes, rectangle(box))


def fan(designs: Sequence[Design], box: Box) -> Shape:
    """As in a hand, with the first design on top in the middle."""
    spread = (len(designs) - 1) / 2
    turns = sorted((index - spread for index in range(len(designs))), key=abs)
    across, down = max(((each.upright or each).size for each in designs), key=math.prod)
    # A hand is this much wider and taller than one card, when the cards turn about a point below them.
    radius = max(across * 2.1, down * 1.2)
    tilt = math.radians(spread * _DEGREES_BETWEEN_CARDS)
    width = (2 * radius + down) * math.sin(tilt) + across * math.cos(tilt)
    height = radius + down / 2 - (radius - down / 2) * math.cos(tilt) + across / 2 * math.sin(tilt)
    scale = min(box.width / width, box.height / height, _MOST_ENLARGED)
    pivot = box.centre[0], box.centre[1] + (radius + (down - height) / 2) * scale
    shapes = []
    for design, place in reversed(list(zip(designs, turns, strict=True))):
        turn = place * _DEGREES_BETWEEN_CARDS
        shapes.append(_shown(design, polar(radius * scale, turn, pivot), (across * scale, down * scale), turn))
    return group(shapes)


def _scatter(designs: Sequence[Design], stage: Box) -> list[Shape]:
    """At the foot of the stage, from both sides inwards, each smaller than the last."""
    shapes = []
    for index, design in enumerate(designs):
        rank, is_right = divmod(index, 2)
        side = min(stage.height, stage.width * 0.6) * (0.4, 0.24, 0.2)[rank]
        x = stage.centre[0] + (stage.width / 2 - side / 2) * (1, 0.58, 0.3)[rank] * (1 if is_right else -1)
        turn = (9, -7, 4)[rank] * (1 if is_right else -1)
        shapes.append(_shown(design, (x, stage.bottom - side / 2), (side, side), turn))
    return shapes


def _shown(design: Design, centre: Point, room: Point, turn: float) -> Shape:
    drawing, size = finished_piece(design, room)
    cut = (design.upright or design).cut
    scale = max(size) / max(cut.size)
    if cut.is_flat:
        # A white edge separates a piece from a background of the same colour.
        edge = Path(cut.path(), WHITE, WHITE, math.sqrt(max(cut.size)) / 5)
        drawing = group([at(edge, -size[0] / 2, -size[1] / 2, scale), drawing])
    return at(drawing, *centre, min(room[0] / size[0], room[1] / size[1], _MOST_ENLARGED / scale), turn)


def _name_place(box: Box) -> Box:
    if box.width >= _WIDE * box.height:
        width, height = min(box.width * 0.44, box.height * 3.4), box.height * 0.62
        return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)
    height = min(box.height * 0.2, box.width * 0.24)
    width = min(box.width * 0.86, height * 4.4)
    return Box(box.centre[0] - width / 2, box.y + box.height * 0.07, width, height)


def _some_of(components: Sequence[Component], most: int) -> list[Design]:
    """One of each in turn."""
    rounds = zip_longest(*(hand(each, most) for each in components))
    designs = [design for design in chain.from_iterable(rounds) if design]
    different = list(dict.fromkeys(designs))
    return (different if len(different) > 2 else designs)[:most]
