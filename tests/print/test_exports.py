import csv
import io
import json
import re
from collections import Counter
from itertools import pairwise
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

import numpy as np
import paper
import pytest
from PIL import Image

SVG = "{http://www.w3.org/2000/svg}"


def quantities(folder):
    return list(csv.DictReader(io.StringIO((folder / "quantities.csv").read_text(encoding="utf-8-sig"))))


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


@pytest.mark.parametrize(
    ("options", "card", "tile"),
    [
        ([], (819, 1114), (893, 784)),
        (["--preset", "tgc"], (825, 1125), (1200, 1050)),
        (["--preset", "MakePlayingCards"], (822, 1122), (893, 784)),
        (["--bleed", "0"], (744, 1039), (818, 709)),
    ],
)
def test_png_has_a_file_for_each_design_and_back_at_the_exact_size(tilepress, tmp_path, options, card, tile):
    tilepress("export", "linwood", "--to", "png", "--only", "tiles,stone-cards", *options)
    folder = tmp_path / "output" / "linwood" / "png"
    rows = quantities(folder)
    assert (len(rows), sum(int(row["quantity"]) for row in rows), len(list(folder.rglob("*.png")))) == (19, 84, 21)
    for component, file in {(row["component"], row[side]) for row in rows for side in ("front", "back")}:
        image = picture(folder / file)
        assert (image.size, image.mode, round(image.info["dpi"][0])) == (
            card if component == "stone-cards" else tile,
            "RGB",
            300,
        )
        corners = np.array(image)[[0, 0, -1, -1], [0, -1, 0, -1]]
        assert corners.min(axis=1).max() < 230, "the art runs to every corner"


def test_text_in_the_csv_stays_text(tilepress, tmp_path, deck):
    ids = ["=1+1", "+cmd", "-2", "@SUM(A1)", "007", "1.10", "TRUE", "back", 'Épée, "fine"']
    tilepress("export", deck(f"cards: {json.dumps([{'id': each, 'title': 'A'} for each in ids])}"), "--to", "png")
    rows = quantities(tmp_path / "output" / "deck" / "png")
    assert [row["id"] for row in rows] == [f"'{each}" for each in ids[:7]] + ids[7:]
    assert len({row["front"] for row in rows} | {rows[0]["back"]}) == len(ids) + 1


@pytest.mark.parametrize(
    ("game", "options"),
    [("linwood", []), ("landyland", ["--paper", "letter"]), ("linwood", ["--backs", "duplex", "--bleed", "2mm"])],
)
def test_cuts_lie_exactly_over_the_printed_page(tilepress, tmp_path, game, options):
    tilepress("build", game, "--format", "pdf", *options)
    tilepress("export", game, "--to", "cutter", *options)
    built = paper.Built(tmp_path / "output" / game)
    assert (built.folder / "cutter" / f"{game}.pdf").read_bytes() == built.pdf.read_bytes()
    files = {int(path.stem[-2:]): path for path in (built.folder / "cutter").glob("*.svg")}
    assert set(files) == {piece["page"] for piece in built.faces(side="front")}
    width, height = (f"{side:g}" for side in built.manifest["paper_mm"])
    for page, path in files.items():
        root = ElementTree.parse(path).getroot()
        assert (root.get("width"), root.get("height"), root.get("viewBox")) == (
            f"{width}mm",
            f"{height}mm",
            f"0 0 {width} {height}",
        )
        assert {element.tag.removeprefix(SVG) for element in root.iter()} <= {"svg", "defs", "g", "path"}
        assert all(each.get("d").endswith("Z") for each in root.iter(f"{SVG}path"))
        layers = {
            layer.get("id"): [
                np.array(re.findall(r"[\d.]+", each.get("d")), float).reshape(-1, 2).tolist() for each in layer
            ]
            for layer in root.iter(f"{SVG}g")
        }
        printed = built.faces(page=page)
        assert all(
            paper.same_points(cut, piece["outline_mm"], 0.01) for cut, piece in zip(layers["cut"], printed, strict=True)
        )
        assert ("score" in layers) == any(piece["component"] in ("dice", "pawns") for piece in printed)
        assert len({each.get("stroke") for each in root.iter(f"{SVG}path")}) == 1 + ("score" in layers)
        (square,) = layers["scale-10mm"]
        assert paper.size(square) == pytest.approx((10, 10)) and not any(
            paper.overlap(square, cut) for cut in layers["cut"]
        )


def exported_save(tilepress, tmp_path, game, name, *options):
    tilepress("export", game, "--to", "tts", *options)
    folder = tmp_path / "output" / name / "tts"
    text = (folder / f"{name}.json").read_text(encoding="utf-8")
    addresses = set(re.findall(r'URL": "([^"]+)"', text))
    assert {unquote(urlparse(address).path).split("/")[-1] for address in addresses} == {
        path.name for path in folder.glob("*.png")
    }
    assert all(image.mode == "RGB" and max(image.size) <= 4096 for image in map(picture, folder.glob("*.png")))
    guids = re.findall(r'"GUID": "(\w{6})"', text)
    assert len(guids) == len(set(guids))
    things = json.loads(text)["ObjectStates"]
    assert len({(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things}) == len(things)
    return things, folder, addresses


def test_linwood_is_laid_out_ready_to_play(tilepress, tmp_path):
    things, _, addresses = exported_save(
        tilepress, tmp_path, "linwood", "linwood", "--url", "https://example.com/my game/"
    )
    assert all(address.startswith("https://example.com/my%20game/") for address in addresses)
    assert Counter(thing["Name"] for thing in things) == {
        "Card": 1,
        "DeckCustom": 6,
        "PlayerPawn": 7,
        "Die_6": 3,
        "HandTrigger": 6,
    }
    start, pool = things[:2]
    names = [card["Nickname"] for card in pool["ContainedObjects"]]
    assert (start["Nickname"], start["Transform"]["posX"], start["Transform"]["rotZ"]) == ("start", 0, 0)
    assert (len(names), names.count("fork"), pool["Transform"]["rotZ"]) == (59, 12, 180)
    assert sum(a != b for a, b in pairwise(names)) > 40, "the pool is shuffled"
    assert pool["DeckIDs"] == [card["CardID"] for card in pool["ContainedObjects"]]
    assert [sheet["Type"] for sheet in pool["CustomDeck"].values()] == [3]


def test_landyland_is_laid_out_ready_to_play(tilepress, tmp_path):
    things, folder, addresses = exported_save(tilepress, tmp_path, "landyland", "landyland", "--players", "3")
    assert all(address.startswith(folder.as_uri()) for address in addresses)
    assert Counter(thing["Name"] for thing in things) == {
        "Custom_Tile": 17,
        "DeckCustom": 5,
        "Die_4": 3,
        "HandTrigger": 3,
    }
    assert [len(thing["DeckIDs"]) for thing in things if "DeckIDs" in thing] == [15] * 5


def test_each_card_id_leads_to_that_cards_picture(tilepress, tmp_path, deck):
    cards = json.dumps([{"title": str(number), "colour": f"#{number * 3:02x}4080"} for number in range(75)])
    (pile, *_), folder, _ = exported_save(tilepress, tmp_path, deck(f"cards: {cards}"), "deck")
    sheets = {
        key: (sheet, picture(folder / sheet["FaceURL"].split("/")[-1])) for key, sheet in pile["CustomDeck"].items()
    }
    assert len(sheets) == 2 and len(pile["ContainedObjects"]) == 75
    for card in pile["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        sheet, image = sheets[str(key)]
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 and sheet["BackIsHidden"]
        row, column = divmod(slot, sheet["NumWidth"])
        spot = column * image.width // sheet["NumWidth"] + 5, row * image.height // sheet["NumHeight"] + 5
        assert image.getpixel(spot) == (int(card["Nickname"]) * 3, 0x40, 0x80)
