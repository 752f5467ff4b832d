"""Saves for Tabletop Simulator, read as its documentation says that it reads them."""

import json
import re
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import paper
import pytest
from exported import HARBOUR, MARKED, export, quarters

INCH = 25.4


class Save:
    def __init__(self, game, output, *options):
        self.made = export(game, output, "tts", *options)
        (path,) = self.made.folder.glob("*.json")
        text = path.read_text(encoding="utf-8")
        self.things = json.loads(text)["ObjectStates"]
        self.addresses = {json.loads(each) for each in re.findall(r'URL": ("[^"]+")', text)}
        assert set(map(self.file, self.addresses)) == {*self.made.folder.glob("*.png"), *self.made.folder.glob("*.obj")}
        for image in map(self.made.picture, self.made.folder.glob("*.png")):
            assert image.mode == "RGB"
            assert max(image.size) <= 4096
        guids = re.findall(r'"GUID": "(\w{6})"', text)
        assert len(guids) == len(set(guids)) == text.count('"Transform"')
        assert len({tuple(each["Transform"][f"pos{axis}"] for axis in "XYZ") for each in self.things}) == len(
            self.things
        )

    def file(self, address):
        return self.made.folder / re.split(r"[/\\]", unquote(address))[-1]

    def picture(self, address):
        return self.made.picture(self.file(address))

    def named(self, nickname):
        held = (inner for each in self.things for inner in each.get("ContainedObjects", [each]))
        return [each for each in held if each["Nickname"] == nickname]

    def cell(self, card, side="FaceURL"):
        key, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(key)]
        image = self.picture(sheet[side])
        if side == "BackURL" and not sheet["UniqueBack"]:
            return image
        assert sheet["NumWidth"] <= 10
        assert sheet["NumHeight"] <= 7
        assert sheet["BackIsHidden"]
        row, column = divmod(slot, sheet["NumWidth"])
        width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    def triangles(self, model):
        """Each one's corners in mm, their places in the picture, and its normal by its winding."""
        lines = [line.split() for line in self.file(model["CustomMesh"]["MeshURL"]).read_text().splitlines()]
        corners, places = (np.array([line[1:] for line in lines if line[0] == tag], float) for tag in ("v", "vt"))
        image = self.picture(model["CustomMesh"]["DiffuseURL"])
        for line in (line for line in lines if line[0] == "f"):
            indexes = np.array([each.split("/") for each in line[1:]], int) - 1
            a, b, c = corners[indexes[:, 0]] * INCH
            normal = np.cross(b - a, c - a)
            assert normal @ a > 0, "it faces outwards"
            in_pixels = (places[indexes[:, 1]] * (1, -1) + (0, 1)) * image.size
            yield np.array([a, b, c]), in_pixels, normal / np.linalg.norm(normal)


def in_the_game(points, turns):
    """Unity mirrors a mesh's x, and turns it about z, then x, then y."""
    points = np.array(points, float).reshape(-1, 3) * (-1, 1, 1)
    for axis, (first, second) in zip("zxy", ((0, 1), (1, 2), (2, 0)), strict=True):
        turned = (points[:, first] + 1j * points[:, second]) * np.exp(1j * np.radians(turns[axis]))
        points[:, first], points[:, second] = turned.real, turned.imag
    return points


def is_unmirrored(in_pixels):
    """A triangle that runs anticlockwise from outside does so in the picture too, where y runs down."""
    (ax, ay), (bx, by) = in_pixels[1:] - in_pixels[0]
    return ax * by - ay * bx < 0


@pytest.mark.slow
def test_linwood_is_laid_out_ready_to_play(tmp_path):
    save = Save("linwood", tmp_path, "--url", "https://example.com/my game/")
    assert all(address.startswith("https://example.com/my%20game/") for address in save.addresses)
    kinds = {"Card": 1, "DeckCustom": 6, "PlayerPawn": 7, "Die_6": 3, "HandTrigger": 6}
    assert Counter(thing["Name"] for thing in save.things) == kinds
    start, pool = save.things[:2]
    names = [card["Nickname"] for card in pool["ContainedObjects"]]
    assert (start["Nickname"], start["Transform"]["posX"], start["Transform"]["rotZ"]) == ("start", 0, 0)
    assert (len(names), names.count("fork"), pool["Transform"]["rotZ"]) == (59, 12, 180)
    assert sum(a != b for a, b in pairwise(names)) > 40, "the pool is shuffled"
    assert pool["DeckIDs"] == [card["CardID"] for card in pool["ContainedObjects"]]
    assert [sheet["Type"] for sheet in pool["CustomDeck"].values()] == [3]
    assert pool["Transform"]["scaleZ"] == pytest.approx(0.33 * 60 / INCH, rel=0.02)
    pawns = {thing["Nickname"]: thing["MaterialIndex"] for thing in save.things if thing["Name"] == "PlayerPawn"}
    assert pawns == {"orange": 2, "purple": 6, "yellow": 3, "teal": 5, "pink": 7, "brown": 1, "bandit": 8}


@pytest.mark.slow
def test_landyland_is_laid_out_at_true_scale_with_plain_paths(tmp_path):
    save = Save("landyland", tmp_path / "my games", "--players", "3")
    assert all(Path(address).is_absolute() and Path(address).is_file() for address in save.addresses)
    kinds = {"Custom_Tile": 17, "DeckCustom": 5, "Die_4": 3, "HandTrigger": 3}
    assert Counter(thing["Name"] for thing in save.things) == kinds
    assert [len(thing["DeckIDs"]) for thing in save.things if "DeckIDs" in thing] == [15] * 5
    board = save.things[0]
    assert board["Locked"]
    assert board["Transform"]["scaleZ"] * 2 * INCH == pytest.approx(380, abs=0.1)


@pytest.mark.slow
def test_every_piece_of_the_example_is_on_the_table_and_none_overlaps(tmp_path):
    save = Save(HARBOUR, tmp_path, "--only", "coins,goods,pennants,ships,tides,dice")
    for name, copies, kind, mm in (("1", 24, 2, 20), ("5", 8, 2, 20), ("fish", 10, 0, 13)):
        tiles = save.named(name)
        assert (len(tiles), tiles[0]["CustomImage"]["CustomTile"]["Type"]) == (copies, kind)
        assert tiles[0]["Transform"]["scaleX"] * 2 * INCH == pytest.approx(mm, abs=0.01)
    assert [each["Name"] for name in ("Robin", "catch", "red") for each in save.named(name)] == [
        "Figurine_Custom",
        *["Custom_Model"] * 4,
    ]
    robin = save.picture(save.named("Robin")[0]["CustomImage"]["ImageURL"])
    assert robin.width / robin.height == pytest.approx(24 / 32, abs=0.01)
    spots = [np.array([each["Transform"]["posX"], each["Transform"]["posZ"]]) for each in save.things]
    assert min(np.abs(a - b).max() for a, b in combinations(spots, 2)) * INCH > 24


@pytest.mark.slow
def test_each_card_id_leads_to_that_cards_front_and_back(tmp_path, write, deck):
    write("front.yaml", MARKED % "colour")
    write("back.yaml", MARKED % "behind")
    rows = [{"id": str(n), "colour": f"#{n * 3:02x}4080", "behind": f"#80{n * 3:02x}40"} for n in range(75)]
    faces = "template: front.yaml, back: back.yaml, back_per_card: true"
    save = Save(deck(f"{{size: 42x30mm, {faces}, cards: {json.dumps(rows)}}}"), tmp_path)
    pile = save.things[0]
    assert len(pile["CustomDeck"]) == 2
    assert len(pile["ContainedObjects"]) == 75
    assert pile["SidewaysCard"]
    assert pile["Transform"]["rotY"] == 90
    assert pile["Transform"]["scaleZ"] == pytest.approx(0.33 * 42 / INCH, rel=0.02)
    for card in (save.named(str(number))[0] for number in (0, 9, 10, 69, 70, 74)):
        front, back, shade = save.cell(card), save.cell(card, "BackURL"), int(card["Nickname"]) * 3
        assert (front.getpixel((5, 5)), back.getpixel((5, 5))) == ((shade, 0x40, 0x80), (0x80, shade, 0x40))
        assert card["SidewaysCard"]
        assert front.height > front.width
        assert quarters(front) == [False, True, False, False]


def test_a_grey_theme_reaches_a_standee(tmp_path, deck):
    game = deck("{template: token, shape: standee, size: 20x30mm, cards: [{title: A, colour: red}]}")
    save = Save(game, tmp_path, "--theme", "mono")
    assert np.ptp(np.array(save.picture(save.things[0]["CustomImage"]["ImageURL"])), axis=2).max() == 0


def test_cards_with_no_back_do_not_show_a_front_instead(tmp_path, deck):
    save = Save(deck("{back: none, size: mini, cards: [{title: A}, {title: B}]}"), tmp_path)
    assert np.array(save.cell(save.things[0]["ContainedObjects"][0], "BackURL")).min() == 255


def test_tokens_keep_their_shapes_and_blind_ones_are_drawn_from_a_bag(tmp_path, write):
    write("t.yaml", MARKED % "colour")
    write("b.yaml", "elements: {all: {shape: rectangle, colour: '#0000ff'}}")
    alike = "template: t.yaml, back: b.yaml"
    game = f"""
        format: 1
        game: custom
        decks:
          hexes: {{{alike}, shape: hex, size: 20mm, drawn_blind: true, cards: [{{id: hex, colour: red, count: 2}}]}}
          bars: {{{alike}, size: 12x36mm, cards: [{{id: bar, colour: red}}]}}
          sails: {{{alike}, shape: triangle, size: 50mm, cards: [{{id: sail, colour: "#ff0000"}}]}}
    """
    save = Save(write("game.yaml", game), tmp_path)
    (bag,) = (each for each in save.things if each["Name"] == "Bag")
    assert [each["CustomImage"]["CustomTile"]["Type"] for each in bag["ContainedObjects"]] == [1, 1]
    assert "shuffle" in bag["LuaScript"]
    (bar,) = save.named("bar")
    front, back = (save.picture(bar["CustomImage"][key]) for key in ("ImageURL", "ImageSecondaryURL"))
    assert (front.width / front.height, bar["Transform"]["scaleZ"] * 2 * INCH) == pytest.approx((3, 12), abs=0.02)
    assert (bar["Transform"]["rotY"], back.getpixel((9, 9))) == (90, (0, 0, 255))

    (sail,) = save.named("sail")
    image, triangles = save.picture(sail["CustomMesh"]["DiffuseURL"]), list(save.triangles(sail))
    assert len(triangles) == 8
    for way_up, colour in ((1, (255, 0, 0)), (-1, (0, 0, 255))):
        ((corners, in_pixels, _),) = (each for each in triangles if each[2][1] * way_up > 0.99)
        assert [np.linalg.norm(a - b) for a, b in combinations(corners, 2)] == pytest.approx([50] * 3, abs=0.01)
        assert is_unmirrored(in_pixels)
        assert image.getpixel(tuple(in_pixels.mean(axis=0).astype(int))) == colour
        on_table = in_the_game(corners, {axis: sail["Transform"][f"rot{axis.upper()}"] for axis in "xyz"})
        assert on_table[:, 2].argmax() == in_pixels[:, 1].argmin(), "its point is away from the first seat"


@pytest.mark.slow
@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_a_die_shows_the_face_that_the_game_reads(tmp_path, write, sides):
    colours = {f"f{number}.png": (number * 12, 250 - number * 12, 99) for number in range(sides)}
    for name, colour in colours.items():
        write(name, paper.png(colour, (300, 300)))
    save = Save(
        write("game.yaml", f"format: 1\ngame: custom\ndice: {{d: {{size: 16mm, faces: {list(colours)}}}}}"), tmp_path
    )
    (die,) = save.named("d")
    image, triangles = save.picture(die["CustomMesh"]["DiffuseURL"]), list(save.triangles(die))
    assert die["CustomMesh"]["TypeIndex"] == 2
    assert [each["Value"] for each in die["RotationValues"]] == list(colours)
    assert all(is_unmirrored(in_pixels) for _, in_pixels, _ in triangles)
    assert any(np.linalg.norm(a - b) == pytest.approx(16, abs=0.01) for a, b in combinations(triangles[0][0], 2))
    for reading in die["RotationValues"]:
        turned = [
            (in_the_game(corners, reading["Rotation"]), pixels, in_the_game(normal, reading["Rotation"])[0])
            for corners, pixels, normal in triangles
        ]
        assert min(normal[1] for _, _, normal in turned) == pytest.approx(-1), "it lies flat"
        if sides == 4:
            upright = [(corners, pixels) for corners, pixels, normal in turned if normal[1] > 0]
            spots = [(2 * pixels.mean(axis=0) + pixels[corners[:, 1].argmax()]) / 3 for corners, pixels in upright]
        else:
            top = np.concatenate([pixels for _, pixels, normal in turned if normal[1] > 0.999])
            spots = [np.unique(top, axis=0).mean(axis=0)]
        for spot in spots:
            assert image.getpixel(tuple(spot.astype(int))) == pytest.approx(colours[reading["Value"]], abs=3)


def test_a_house_rules_dice_have_its_faces(tmp_path, variant):
    game = variant("linwood", "rules: {white_die: [1, 1, 2, 2, 3, 3], black_die: d8}")
    save = Save(game, tmp_path, "--only", "dice")
    assert [each["Name"] for each in save.named("black")] == ["Die_8"]
    assert [[each["Value"] for each in die["RotationValues"]] for die in save.named("white")] == [list("112233")] * 2
