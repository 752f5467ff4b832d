"""Cards and tiles, which the game shuffles and deals, and cuts from sheets of pictures."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.drawing.shapes import Page, Shape, group
from generator.exports.export import back_key, centred, is_sideways
from generator.exports.tts.assets import SaveFiles
from generator.exports.tts.things import SIDEWAYS, UNIT, UPRIGHT, Thing, Unplaced, moved, shuffled, shuffling, thing
from generator.layout.pieces import Component, Design, Kind

_MOST_ACROSS, _MOST_DOWN = 10, 7
_CARD_TYPES = {"rectangle": 0, "hex": 3, "circle": 4}
_SQUARE_CORNERED = 1
# A card's height at a scale of 1, in mm. Its width follows from its picture.
_CARD_HEIGHT = 3.06 * UNIT


def is_card(component: Component) -> bool:
    return component.kind in (Kind.CARD, Kind.TILE) and all(each.cut.shape in _CARD_TYPES for each in component.designs)


def card_piles(assets: SaveFiles, name: str, component: Component) -> Iterator[Unplaced]:
    cards = dict(_cards(assets, name, component))

    def pile(designs: Sequence[Design], title: str, face_down: bool = False) -> Thing:
        held = [moved(cards[each], rotZ=180 if face_down else 0) for each in designs]
        if len(held) == 1:
            return held[0]
        held = shuffled(held) if face_down else held
        deck = held[0] | {
            "Name": "DeckCustom",
            "Nickname": title,
            "Hands": False,
            "DeckIDs": [card["CardID"] for card in held],
            "CustomDeck": {key: sheet for each in designs for key, sheet in cards[each]["CustomDeck"].items()},
            "ContainedObjects": held,
        }
        del deck["CardID"]
        return shuffling(deck) if face_down else deck

    rest = [design for design in component.designs for _ in range(design.count - design.set_apart)]
    yield from (Unplaced(pile([each], each.id), each.size, "middle") for each in component.designs if each.set_apart)
    if component.shuffled and rest:
        yield Unplaced(pile(rest, component.title, face_down=True), rest[0].size, "left")
    else:
        yield from (Unplaced(pile(list(copies), each.id), each.size, "left") for each, copies in groupby(rest))


def _cards(assets: SaveFiles, name: str, component: Component) -> Iterator[tuple[Design, Thing]]:
    for cut in dict.fromkeys(design.cut for design in component.designs):
        alike = [design for design in component.designs if design.cut == cut]
        is_turned = is_sideways(cut)
        scale = (cut.size[0] if is_turned else cut.size[1]) / _CARD_HEIGHT
        for start in range(0, len(alike), _MOST_ACROSS * _MOST_DOWN):
            designs, key = alike[start : start + _MOST_ACROSS * _MOST_DOWN], next(assets.sheet_keys)
            sheet = _sheet(assets, f"{name}-{key}", component, designs)
            for slot, design in enumerate(designs):
                card = thing("Card", design.id, scale, height=1, CardID=key * 100 + slot, CustomDeck={str(key): sheet})
                card |= {"SidewaysCard": is_turned, "Hands": component.kind is Kind.CARD, "HideWhenFaceDown": True}
                yield design, moved(card, rotY=SIDEWAYS if is_turned else UPRIGHT)


def _sheet(assets: SaveFiles, name: str, component: Component, designs: Sequence[Design]) -> Thing:
    # The game's own importer allows no sheet smaller than two by two.
    across = min(_MOST_ACROSS, max(2, math.ceil(math.sqrt(len(designs) * _MOST_ACROSS / _MOST_DOWN))))
    down = max(2, math.ceil(len(designs) / across))
    fronts = [_card_page(design.front(1), design) for design in designs]
    backs = [_card_page(design.back or group([]), design) for design in designs]
    has_own_backs = len({back_key(design) for design in designs}) > 1
    shape = designs[0].cut.shape
    is_square = shape == "rectangle" and not designs[0].cut.rounding
    is_tile = is_square and (component.drawn_blind or component.kind is Kind.TILE)
    return {
        "FaceURL": assets.picture(name, fronts, across, down),
        "BackURL": (
            assets.picture(f"{name}-backs", backs, across, down)
            if has_own_backs
            else assets.picture(f"{name}-back", backs[:1])
        ),
        "NumWidth": across,
        "NumHeight": down,
        "BackIsHidden": True,
        "UniqueBack": has_own_backs,
        "Type": _SQUARE_CORNERED if is_tile else _CARD_TYPES[shape],
    }


def _card_page(art: Shape, design: Design) -> Page:
    """The game has only portrait cards and flat hexes, so the others are drawn turned, and lie sideways."""
    if is_sideways(design.cut):
        return centred(art, design.size, design.size[::-1], turn=90)
    return Page(design.size, art)
