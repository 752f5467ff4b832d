"""A Tabletop Simulator save, with every component on the table.

The table's units are about 28 mm. x runs to the right and z away from the first seat; art is upright at rotY 180.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from generator.drawing.colours import channels
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Path, Point, group
from generator.exports.tts_images import Pictures
from generator.layout.pieces import Component, Design, Kind
from generator.writers.names import file_names

Thing = dict[str, Any]

_MM = 1 / 28.0
_HEX_SCALE = 1.8
_SEATS = ("Orange", "Purple", "Yellow", "Teal", "Pink", "Brown")
_SHUFFLE = 'function onSave() return "dealt" end\nfunction onLoad(state) if state == "" then self.shuffle() end end'
_BOX_TILE, _ROUND_TILE = 0, 2


def tts_files(
    name: str, title: str, components: Sequence[Component], players: int, address: str
) -> Iterator[tuple[str, bytes]]:
    table = _Table(Pictures(address))
    names = file_names(component.name for component in components)
    for component in components:
        table.add(names[component.name], component)
    save = {
        "SaveName": title,
        "GameMode": title,
        "Gravity": 0.5,
        "PlayArea": 1.0,
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        "Note": "",
        "LuaScript": "",
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "ObjectStates": [*table.things, *table.hands(players)],
    }
    yield f"{name}.json", json.dumps(save, indent=1).encode()
    yield from table.pictures.files.items()


class _Table:
    """The first board, or the tile that is set apart, lies in the middle: piles to its left, the rest to its right."""

    def __init__(self, pictures: Pictures) -> None:
        self.pictures = pictures
        self.things: list[Thing] = []
        self.serials = count(1)
        self.piles = ((-13 - 4.0 * (index // 5), 9 - 4.5 * (index % 5)) for index in count())
        self.small = ((13 + 1.3 * (index % 5 + index // 50 * 6), 1.3 * -(index // 5 % 10)) for index in count())
        self.mats = ((17.0 + 9 * (index - 1), 7.0) if index else (0.0, 0.0) for index in count())

    def thing(self, kind: str, name: str, spot: Point, scale: float = 1, face_down: bool = False, **more: Any) -> Thing:
        position = {"posX": round(spot[0], 3), "posY": 1.5, "posZ": round(spot[1], 3)}
        rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
        size = {
            "scaleX": round(scale, 4),
            "scaleY": 1 if "Card" in kind or "Deck" in kind or "Tile" in kind else scale,
            "scaleZ": round(scale, 4),
        }
        return {
            "GUID": f"{next(self.serials):06x}",
            "Name": kind,
            "Nickname": name,
            "Transform": position | rotation | size,
            **more,
        }

    def add(self, name: str, component: Component) -> None:
        if component.kind in (Kind.CARD, Kind.TILE):
            self._cards(name, component)
            return
        files = file_names(design.id for design in component.designs)
        for design in component.designs:
            if component.kind in (Kind.DIE, Kind.PAWN):
                tint = dict(zip("rgb", (round(channel / 255, 3) for channel in channels(design.colour)), strict=True))
                kind, scale = (f"Die_{design.faces}", 1.0) if design.faces else ("PlayerPawn", 0.7)
                self.things += [
                    self.thing(kind, design.id, next(self.small), scale, ColorDiffuse=tint) for _ in range(design.count)
                ]
            else:
                self._flat(f"{name}-{files[design.id]}", design, is_board=component.kind is Kind.BOARD)

    def _flat(self, name: str, design: Design, is_board: bool) -> None:
        """Boards are locked tiles, because a tile's size is known: at scale 1 it is two units deep."""
        backing = Path(rectangle(Box(0, 0, *design.size)), design.colour)
        address = self.pictures.single(name, group([backing, design.front(1)]), design.size)
        shape = {
            "Type": _BOX_TILE if is_board else _ROUND_TILE,
            "Thickness": 0.1 if is_board else 0.2,
            "Stackable": False,
            "Stretch": True,
        }
        image = {
            "ImageURL": address,
            "ImageSecondaryURL": address,
            "ImageScalar": 1.0,
            "WidthScale": 0.0,
            "CustomTile": shape,
        }
        for _ in range(design.count):
            spot = next(self.mats if is_board else self.small)
            scale = design.size[1] * _MM / 2 * (1.5 if spot == (0, 0) or not is_board else 1)
            self.things.append(self.thing("Custom_Tile", design.id, spot, scale, CustomImage=image, Locked=is_board))
            if is_board:
                self.things[-1]["Transform"]["posY"] = 1.0

    def _cards(self, name: str, component: Component) -> None:
        ids = self.pictures.cards(name, component)
        is_tile = component.kind is Kind.TILE
        scale = _HEX_SCALE if is_tile else 1

        def pile(designs: Sequence[Design], title: str, spot: Point, shuffled: bool) -> Thing:
            order = [design for design in designs for _ in range(design.count)]
            if shuffled:
                chance = Random(0).random
                order.sort(key=lambda _: chance())
            sheets = {
                str(ids[design.id] // 100): self.pictures.sheets[str(ids[design.id] // 100)] for design in designs
            }
            cards = [
                self.thing(
                    "Card",
                    design.id,
                    spot,
                    scale,
                    shuffled,
                    CardID=ids[design.id],
                    Hands=not is_tile,
                    HideWhenFaceDown=True,
                )
                for design in order
            ]
            if len(cards) == 1:
                return cards[0] | {"CustomDeck": sheets}
            script = _SHUFFLE if shuffled else ""
            contents = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
            return self.thing(
                "DeckCustom", title, spot, scale, shuffled, LuaScript=script, LuaScriptState="", **contents
            )

        rest = [design for design in component.designs if not design.set_apart]
        self.things += [pile([each], each.id, next(self.mats), False) for each in component.designs if each.set_apart]
        if component.shuffled and rest:
            self.things.append(pile(rest, component.title, (-24.0, 0.0) if is_tile else next(self.piles), True))
        else:
            self.things += [pile([design], design.id, next(self.piles), False) for design in rest]

    def hands(self, players: int) -> Iterator[Thing]:
        for seat, colour in enumerate(_SEATS[:players]):
            far = seat % 2
            zone = self.thing(
                "HandTrigger",
                "",
                (18.0 * ((seat // 2 + 1) % 3 - 1), 20.0 if far else -20.0),
                FogColor=colour,
                Locked=True,
            )
            zone["Transform"] |= {"posY": 4.0, "rotY": 180 * far, "scaleX": 14, "scaleY": 6, "scaleZ": 4}
            yield zone
