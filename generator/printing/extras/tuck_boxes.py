"""A tuck box for each pile of cards."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.components.thumbnails import front_fingerprints, hand
from generator.drawing.shapes import Box, Shape, group
from generator.drawing.text.markup import escape
from generator.layout.folding.cartons import Size, fits, tuck_box
from generator.layout.pieces import Component, Design, Kind
from generator.printing.extras.branding import Branding
from generator.printing.extras.contents import Materials, TuckBox
from generator.printing.extras.covers import fan, sunburst
from generator.printing.extras.lettering import turned
from generator.printing.extras.nets import WallArt, face, folded_view, net_design
from generator.problems import warning
from generator.problems.wording import quoted

# Past the cards: for the box's own walls, the tabs inside them, and enough play to shake the cards out.
_PLAY = 2.0
_DEPTH_PLAY = 1.5
# A thinner box cannot be folded by hand, and a thicker one gapes.
_THINNEST, _THICKEST = 6, 40
# A box is printed in two halves only if it could not otherwise be this deep.
_WORTH_ONE_PIECE = 15


def tuck_boxes(branding: Branding, materials: Materials) -> list[TuckBox]:
    decks = [each for each in branding.components if each.kind is Kind.CARD]
    if not decks:
        message = "the game has no cards, so it gets no tuck boxes"
        branding.context.problems.append(warning(message, branding.definition.place("game")))
    boxes = []
    for deck in decks:
        made = [list(_boxes(*pile, materials)) for pile in _piles(branding, deck, materials)]
        if all(made):
            boxes += [box for pile in made for box in pile]
        else:
            message = f"a tuck box for {quoted(deck.name)} does not fit on this paper, and is left out"
            branding.context.problems.append(
                warning(message, branding.definition.place("decks", deck.name), "use larger paper")
            )
    return boxes


def _piles(branding: Branding, deck: Component, materials: Materials) -> list[tuple[str, str, Component]]:
    """Each with its id and title. Piles that are too thin for boxes of their own share one."""
    thinnest = min(design.count for design in deck.designs) * materials.thickness(deck)
    if deck.shuffled or len(deck.designs) == 1 or thinnest < _THINNEST:
        return [(deck.name, escape(deck.title), deck)]
    names = branding.loaded.game.piece_names(branding.definition).get(deck.name, {})
    return [
        (f"{deck.name}-{each.id}", names.get(each.id, escape(each.id)), replace(deck, designs=(each,)))
        for each in deck.designs
    ]


def _boxes(name: str, title: str, pile: Component, materials: Materials) -> Iterator[TuckBox]:
    """As few as will hold the pile, equally full. None if the paper is too small."""
    width, height = (side + _PLAY for side in sorted(materials.size(pile, pile.designs[0])))
    thickness = materials.thickness(pile)

    def depth_for(cards: int) -> int:
        return max(_THINNEST, math.ceil(cards * thickness + _DEPTH_PLAY))

    def deepest(in_halves: bool) -> int:
        for depth in range(min(_THICKEST, depth_for(pile.count)), _THINNEST - 1, -1):
            if all(fits(part.cut.size, materials.room) for part in tuck_box(Size(width, depth, height), in_halves)):
                return depth
        return 0

    in_halves = deepest(False) < min(_WORTH_ONE_PIECE, depth_for(pile.count))
    most = math.floor((deepest(in_halves) - _DEPTH_PLAY) / thickness + 1e-9)
    if most < 1:
        return
    split = math.ceil(pile.count / most)
    size = Size(width, depth_for(math.ceil(pile.count / split)), height)
    for number in range(1, split + 1):
        cards = _cut(pile, pile.count * (number - 1) // split, pile.count * number // split)
        yield TuckBox(name if split == 1 else f"{name}-{number}", title, cards, size, in_halves, number, split)


def _cut(pile: Component, start: int, end: int) -> Component:
    """The cards from one place in the pile to another."""
    designs, before = [], 0
    for design in pile.designs:
        if (count := min(end, before + design.count) - max(start, before)) > 0:
            designs.append(replace(design, count=count))
        before += design.count
    return replace(pile, designs=tuple(designs))


def tuck_box_component(branding: Branding, boxes: Sequence[TuckBox]) -> Component:
    designs: dict[str, Design] = {}
    for number, box in enumerate(boxes, 1):
        colour = _colour(branding, box.cards)
        faces = _faces(branding, box, colour)
        seen = (faces[name].drawing for name in ("top", "front", "right"))
        folded = folded_view(branding, str(number), box.size, colour, *seen)
        for part in tuck_box(box.size, box.in_halves):
            name = f"{box.id}-{part.name}" if part.name else box.id
            while name in designs:  # One deck may be called what a part of another is.
                name += "-box"
            designs[name] = net_design(branding, name, part, faces, colour, folded)
    return Component(
        "tuck-boxes", branding.say("component.tuck-boxes"), Kind.BOX, tuple(designs.values()), shuffled=False
    )


def _colour(branding: Branding, cards: Component) -> str:
    deck = branding.definition.decks.get(cards.name)
    if deck:
        return deck.colour if "colour" in deck.model_fields_set else branding.colour
    return (
        branding.cover.pile_colours.get(cards.designs[0].id, branding.colour)
        if len(cards.designs) == 1
        else branding.colour
    )


def _faces(branding: Branding, box: TuckBox, colour: str) -> dict[str, WallArt]:
    width, depth, height = box.size
    count = branding.say("tuck.cards", count=box.cards.count)
    if box.split > 1:
        count = branding.say("tuck.part", cards=count, number=box.number, total=box.split)
    # Boxes of one pile are told apart on a shelf by their number.
    title = box.title if box.split == 1 else branding.say("tuck.title", title=box.title, number=box.number)
    art = Box(0, 0, width, height).inset(min(3, width / 16))
    spine = branding.spine((height, depth), title, branding.name, colour)
    side = face(turned(spine, (depth, height), 1), shows=(title, branding.name))
    shown = hand(box.cards, 3)
    return {
        "front": face(
            _front(branding, box.title, count, shown, art, colour), shows=(box.title, count, front_fingerprints(shown))
        ),
        "back": face(branding.art(art), branding.border(art, width=0.6), shows=branding.art_shows),
        "right": side,
        "left": side,
        "top": face(branding.spine((width, depth), title, "", colour), shows=title),
        "bottom": face(branding.spine((width, depth), branding.name, "", colour), shows=branding.name),
    }


def _front(branding: Branding, title: str, count: str, shown: Sequence[Design], art: Box, colour: str) -> Shape:
    """A hand of the pile's own cards, over its name and count."""
    label_box = Box(art.x + 1, art.bottom - 7.5, art.width - 2, 5)
    height = min(art.height * 0.18, art.width * 0.26)
    plate = Box(art.x + art.width * 0.07, label_box.y - 1.5 - height, art.width * 0.86, height)
    top = art.y + art.height * 0.08
    stage = Box(art.x + 2, top, art.width - 4, plate.centre[1] - top)
    return group(
        [
            sunburst(branding, art, colour),
            branding.border(art, width=0.6),
            fan(shown, stage),
            branding.plate(title, plate),
            *branding.labels([count], label_box),
        ]
    )
