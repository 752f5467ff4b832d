"""A Tabletop Simulator save, with every component on the table at its true size."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.exports.tts.assets import SaveFiles
from generator.exports.tts.cards import card_piles, is_card
from generator.exports.tts.pieces import loose_pieces
from generator.exports.tts.table import hands, laid_out
from generator.exports.tts.things import Unplaced, numbered
from generator.files.names import file_names
from generator.layout.pieces import Component, Kind


def tts_files(
    name: str, title: str, components: Sequence[Component], players: int, home: str | Path
) -> Iterator[tuple[str, bytes]]:
    """`home` is where the game will find the pictures: a web address, or a folder on this computer."""
    assets = SaveFiles(home)
    names = file_names(component.name for component in components)
    items: list[Unplaced] = []
    # A virtual table needs nothing to keep the pieces in.
    for component in (each for each in components if each.kind is not Kind.BOX):
        make = card_piles if is_card(component) else loose_pieces
        items += make(assets, names[component.name], component)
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
        "ObjectStates": numbered([*laid_out(items), *hands(players)]),
    }
    yield f"{name}.json", json.dumps(save, indent=1).encode()
    yield from assets.files.items()
