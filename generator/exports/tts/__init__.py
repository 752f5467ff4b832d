"""A Tabletop Simulator save, with every component on the table at its true size."""

import json
from collections.abc import Iterator

from generator.exports.export import Export, File
from generator.exports.tts.assets import SaveFiles
from generator.exports.tts.cards import card_piles, is_card
from generator.exports.tts.pieces import loose_pieces
from generator.exports.tts.table import hands, laid_out
from generator.exports.tts.things import Unplaced, numbered
from generator.files.names import file_names
from generator.layout.pieces import Kind


def files(export: Export) -> Iterator[File]:
    checked, components = export.load()
    name, title = checked.loaded.name, checked.loaded.definition.title
    hosting = "Only this computer can see the images: use --url to play online."
    if export.url:
        hosting = f"Upload the other files to {export.url}."
    export.next_step = f"Copy {name}.json to Tabletop Simulator's Saves folder. {hosting}"
    assets = SaveFiles(export.url or export.folder.resolve())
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
        "ObjectStates": numbered([*laid_out(items), *hands(checked.players)]),
    }
    yield f"{name}.json", json.dumps(save, indent=1).encode()
    yield from assets.files.items()
