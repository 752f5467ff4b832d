"""Pictures for print services, and the options that every export shares."""

import json

import numpy as np
import paper
import pytest
from exported import MARKED, export, quarters

from generator.files.names import file_names

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "card", "tile"),
    [
        ([], (819, 1114), (893, 784)),
        (["--preset", "tgc"], (825, 1125), (825, 750)),
        (["--preset", "MakePlayingCards"], (822, 1122), (846, 732)),
        (["--bleed", "0"], (744, 1039), (818, 709)),
    ],
)
def test_png_has_a_file_for_each_design_and_back_at_the_exact_size(tmp_path, options, card, tile):
    made = export("linwood", tmp_path, "png", "--only", "tiles/fork,tiles/start,stone-cards", *options)
    rows = made.table("quantities.csv")
    assert (len(rows), sum(int(row["quantity"]) for row in rows), len(list(made.folder.rglob("*.png")))) == (6, 37, 8)
    assert {row["back"] for row in rows} == {"tiles/back.png", "stone-cards/back.png"}
    for component, file in {(row["component"], row[side]) for row in rows for side in ("front", "back")}:
        image = made.picture(file)
        assert image.size == (card if component == "stone-cards" else tile)
        assert (image.mode, round(image.info["dpi"][0])) == ("RGB", 300)
        corners = np.array(image)[[0, 0, -1, -1], [0, -1, 0, -1]]
        assert corners.min(axis=1).max() < 230, "the art runs to every corner"


# A deck's settings, and at each service the product's name, its pixels and the scale of the art.
NEAREST = {
    "size: bridge": (("Bridge Deck", 750, 1125, "100%"), ("Bridge Size", 747, 1122, "100%")),
    "size: tarot": (("Tarot Deck", 900, 1500, "100%"), ("Tarot Size", 897, 1497, "100%")),
    "size: mini": (("Mini Deck", 600, 825, "93%"), ("Mini Euro Size", 591, 864, "99%")),
    "size: 88x63mm": (("Poker Deck", 825, 1125, "101%"), ("Poker Size", 822, 1122, "101%")),
    "size: 64x64mm": (("Small Square Deck", 825, 825, "99%"), ("2.5 in Square", 822, 822, "99%")),
    "size: 70x70mm": (("Euro Square Deck", 900, 900, "100%"), ("70 mm Square", 897, 897, "100%")),
    "shape: hex, size: 80mm": (("Large Hex Tile", 1200, 1050, "103%"), ("Large Hex", 1182, 1047, "103%")),
    "shape: circle, size: 20mm": (("Medium Circle Chit", 300, 300, "95%"), ("", 311, 311, "100%")),
    "shape: circle, size: 32mm": (("Mini Circle Tile", 450, 450, "99%"), ("", 453, 453, "100%")),
    "shape: circle, size: 89mm": (("Circle Deck", 1125, 1125, "100%"), ("3.5 in Circle", 1122, 1122, "100%")),
    "size: 203x203mm": (("Square Board", 2475, 2475, "100%"), ("", 2473, 2473, "100%")),
    "size: 13x13mm": (("Small Square Chit", 225, 225, "98%"), ("", 229, 229, "100%")),
    "size: 170x30mm": (("Strip Mat", 675, 3075, "149%"), ("", 429, 2083, "100%")),
}


@pytest.mark.slow
@pytest.mark.parametrize(("column", "service"), [(0, "tgc"), (1, "mpc")])
def test_each_piece_gets_the_nearest_product_by_name(tmp_path, write, column, service):
    write("t.yaml", MARKED % "colour")
    decks = "".join(
        f"  d{number}: {{{deck}, template: t.yaml, back: none, cards: [{{colour: red}}]}}\n"
        for number, deck in enumerate(NEAREST)
    )
    made = export(write("g.yaml", f"format: 1\ngame: custom\ndecks:\n{decks}"), tmp_path, "png", "--preset", service)
    for row, expected in zip(made.table("quantities.csv"), NEAREST.values(), strict=True):
        name, width, height, scale = expected[column]
        assert (row["product"], *made.picture(row["front"]).size, row["scale"]) == expected[column]
        told = f"{row['component']}: {name}, {width} x {height} px, art scaled to {scale}"
        assert told in made.said if name else f'"{row["component"]}"' in made.said.partition("has no product")[2]
    assert "the The" not in made.said
    assert "101% and turned upright" in made.said


def test_the_art_fills_the_services_cut_and_no_more(tmp_path, write, deck):
    write(
        "t.yaml", "elements: {box: {shape: rectangle, left: 10mm, top: 10mm, width: 40mm, height: 40mm, colour: black}}"
    )
    game = deck("{size: 60x84mm, template: t.yaml, cards: [{id: a}]}")
    rows, columns = np.nonzero(
        np.array(export(game, tmp_path, "png", "--preset", "tgc").picture("events/a.png"))[..., 0] < 128
    )
    to_a_mm = 750 / 60
    assert [columns.min(), rows.min(), columns.max() + 1] == pytest.approx(
        [37.5 + 10 * to_a_mm, 37.5 + 10 * to_a_mm, 37.5 + 50 * to_a_mm], abs=1
    )


def test_landscape_cards_turn_upright_each_with_its_own_back(tmp_path, write, deck):
    write("front.yaml", MARKED % "colour")
    write("back.yaml", MARKED % "behind")
    backs = {"a": "#00ff00", "b": "#0000ff", "c": "#00ff00"}
    cards = json.dumps([{"id": name, "colour": "#ff0000", "behind": back} for name, back in backs.items()])
    game = deck(f"{{size: 88x63mm, template: front.yaml, back: back.yaml, back_per_card: true, cards: {cards}}}")
    made = export(game, tmp_path, "png", "--preset", "mpc")
    rows = made.table("quantities.csv")
    assert [row["back"] for row in rows] == [f"events/backs/{name}.png" for name in "aba"]
    for row, colour in zip(rows, (GREEN, BLUE, GREEN), strict=True):
        front, back = made.picture(row["front"]), made.picture(row["back"])
        assert (front.getpixel((0, 0)), back.getpixel((0, 0))) == (RED, colour)
        # The top of the front is at the right edge. Turned over, that edge is at the left.
        assert (quarters(front), quarters(back)) == ([False, True, False, False], [False, False, False, True])


def test_text_in_the_csv_stays_text(tmp_path, deck):
    ids = ["=1+1", "+cmd", "-2", "@SUM(A1)", "007", "1.10", "TRUE", "back", 'Épée, "fine"']
    game = deck(
        f"{{size: 30x30mm, template: token, cards: {json.dumps([{'id': each, 'title': 'A'} for each in ids])}}}"
    )
    rows = export(game, tmp_path, "png").table("quantities.csv")
    assert [row["id"] for row in rows] == [f"'{each}" for each in ids[:7]] + ids[7:]
    assert len({row["front"] for row in rows} | {rows[0]["back"]}) == len(ids) + 1


@pytest.mark.slow
def test_chosen_copies_a_changed_value_and_a_theme_reach_the_pictures(tmp_path):
    made = export("linwood", tmp_path, "png", "--only", "tiles/fork=2", "--theme", "mono", "--set", "tile_size=50mm")
    assert [(row["id"], row["quantity"]) for row in made.table("quantities.csv")] == [("fork", "2")]
    pixels = np.array(made.picture("tiles/fork.png"))
    assert len(pixels) == round((50 + 6.35) / 25.4 * 300)
    assert np.ptp(pixels, axis=2).max() == 0


@pytest.mark.slow
def test_an_add_on_exports_only_what_it_adds(tmp_path, write, deck):
    deck("cards: [{title: Gale}]")
    added = "decks: {night: {cards: [{title: Fog, count: 2}]}}"
    game = write("night-watch.yaml", f"format: 1\nextends: deck.yaml\nname: Night Watch\n{added}")
    assert {row["component"] for row in export(game, tmp_path, "png", "--add-on").table("quantities.csv")} == {"night"}
    save = json.loads((export(game, tmp_path, "tts", "--add-on").folder / "night-watch.json").read_bytes())
    assert [thing["Name"] for thing in save["ObjectStates"] if thing["Name"] != "HandTrigger"] == ["DeckCustom"]
    cutting = export(game, tmp_path, "cutter", "--add-on", "--preset", "cricut")
    assert len(cutting.table("placement.csv")) == 1
    assert "Night Watch" in paper.all_text(cutting.folder / "night-watch.pdf")


def test_boxes_are_cut_and_scored_but_stay_off_the_virtual_table(tmp_path, deck):
    game, extras = deck("cards: [{title: A, count: 30}]"), ("--extras", "tuck-boxes")
    save = json.loads((export(game, tmp_path, "tts", *extras).folder / "deck.json").read_bytes())
    assert {thing["Name"] for thing in save["ObjectStates"]} == {"DeckCustom", "HandTrigger"}
    cutting = export(game, tmp_path, "cutter", "--preset", "cricut", "--only", "tuck-boxes", *extras)
    (sheet,) = cutting.folder.glob("*.svg")
    assert sheet.read_text(encoding="utf-8").count('stroke="#0000ff"') >= 8


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["png", "--preset", "cricut"], 2, "--preset cricut is for --to cutter"),
        (["cutter", "--preset", "tgc"], 2, "--preset tgc is for --to png"),
        (["png", "--preset", "tgc", "--bleed", "1mm"], 2, "leave out --bleed"),
        (["cutter", "--preset", "brother"], 2, "silhouette"),
        (["tts", "--add-on"], 1, "extends no game"),
        (["cutter", "--preset", "silhouette", "--paper", "80x100mm"], 1, "needs margins of 11 and 19.5 mm"),
    ],
)
def test_what_cannot_be_exported_is_refused_and_nothing_is_written(tmp_path, deck, options, status, words):
    refused = export(deck("cards: [{title: A}]"), tmp_path / "out", *options, status=status)
    assert words in refused.said
    assert not refused.folder


@pytest.mark.parametrize(
    ("identifier", "name"),
    [("किताब", "किताब"), ("น้ำ ป่า", "น้ำ-ป่า"), ("E\u0301pe\u0301e", "Épée"), ("../a: b?", "a-b"), ("❤\ufe0f up", "up")],
)
def test_a_file_name_keeps_its_letters_and_their_marks(identifier, name):
    assert file_names([identifier]) == {identifier: name}
