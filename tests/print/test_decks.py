"""Decks of any shape, their backs and choices, icons, folders of pictures, and dice."""

import shutil
from collections import Counter

import jsonschema
import paper
import pytest
import yaml
from faces import BLUE, RED, Face, designs
from snippets import ROOT

from generator.components.cards.template import CardTemplate
from generator.games.schema import definition_schema, model_schema
from generator.games.starters import starter_files
from generator.printing.checked_game import check_game

DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{}"/></svg>'


def says(words):
    return f"elements: {{words: {{text: '{words}', within: safe}}}}"


def changed(before, after):
    """The faces that a reprint would print."""
    sides = ("front_fingerprint", "back_fingerprint")
    return {
        (name, side[:-12])
        for name in after
        for side in sides
        if getattr(before[name], side) != getattr(after[name], side)
    }


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        ("shape: hex, size: 60mm", (69.28, 60)),
        ("shape: circle, size: 8mm", (8, 8)),
        ("shape: Triangle, size: 1in", (25.4, 22)),
        ("size: 8x8mm", (8, 8)),
        ("size: 13", (13, 13)),
        ("shape: circle", (25, 25)),
        ("template: token, size: 400x300mm", (400, 300)),
    ],
)
def test_a_piece_of_any_shape_needs_no_template(deck, settings, size):
    design = designs(deck(f"{{{settings}, cards: ['12']}}"))["12"]
    assert design.size == pytest.approx(size, abs=0.01)
    assert (design.back is None) is (size == (400, 300))
    assert size == (400, 300) or Face(design).text == "12"


@pytest.mark.parametrize("picture", ["", "icon: star", "image: a.svg", "icon: star, image: a.svg"])
def test_the_token_shows_each_of_its_fields_once(write, deck, picture):
    write("a.svg", DISC.format("red"))
    rows = "[{id: a, title: Ore, %}, {id: b, title: Ore, text: Dig, %}, {id: c, text: Dig, %}]".replace("%", picture)
    faces = [Face(design) for design in designs(deck(f"{{shape: hex, size: 40mm, cards: {rows}}}")).values()]
    assert [face.text for face in faces] == ["Ore", "Ore Dig", "Dig"]
    assert all((face.area(RED) > 100) is ("image" in picture) for face in faces)


def test_a_token_keeps_its_colour_and_its_words_where_ink_is_saved(write, deck):
    write("a.svg", DISC.format("white"))
    rows = "[{title: Plain, colour: red}, {title: Pictured, image: a.svg, colour: red}]"
    for design in designs(deck(f"{{template: token, size: 40mm, cards: {rows}}}", "theme: low-ink")).values():
        face = Face(design)
        assert face.area((0, 0, 0)) > 5
        assert face.area(RED) > 50
        assert min(face.at(20, 9)) > 220


@pytest.mark.parametrize(
    ("settings", "message", "line"),
    [
        ("size: 7mm\n    cards: [A]", "out of range", 6),
        ("shape: hex\n    size: 60x50mm\n    cards: [A]", "a hex has one length", 7),
        ("shape: star\n    cards: [A]", "not a known shape", 6),
        ("template: basic\n    size: 13mm\n    cards: [A]", "has no room", 7),
        ("size: 8mm\n    cards:\n    - A\n    - Harbourmaster", "does not fit", 9),
        ("template: '{kind}'\n    cards:\n    - {kind: basic, title: A}\n    - {title: B}", "names no template", 9),
        ("template: '{kind}.yaml'\n    cards:\n    - {title: A}", 'no card has the field "kind"', 6),
        ("template: '{kind}.yaml'\n    cards:\n    - {kind: gone, title: A}", "cannot find", 8),
        ("cards: [{title: A, set: Core}]\n    where: {set: Cor}", "matches no row", 7),
        ("cards: [{title: A, set: Core}]\n    where: {sets: Core}", 'none has the field "sets"', 7),
        ("cards: [{title: A, text: '(icon:coin.svg)'}]", 'unknown icon "coin.svg"', 6),
        ("cards: empty/", "has no pictures", 6),
        ("cards: gone/", "cannot find", 6),
    ],
)
def test_a_faulty_deck_is_named_at_its_line(write, deck, error, settings, message, line):
    write("empty/notes.txt", "")
    game = deck(settings)
    found = error(game)
    assert message in found.message
    assert found.place[:2] == (str(game), line)
    assert found.hint


def test_rows_choose_their_templates_and_are_numbered_after_where(write, deck, problems):
    write("crew.yaml", says("Crew {title} {number}/{total}"))
    write("ship.yaml", says("Ship {hold} {number}/{total}"))
    rows = "set,kind,title,hold,count\nMore,boat,X,,1\nCore,crew,A,,2\nCore,raft,Y,,0\ncore,ship,B,9,1\n"
    write("data/all.csv", f"Our cards\n{rows}")
    game = deck("{template: '{kind}.yaml', cards: data/all.csv, where: {set: Core}}")
    assert [Face(design).text for design in designs(game).values()] == ["Crew A 1/2", "Ship 9 2/2"]
    assert not problems(game)


def test_where_names_a_row_that_it_only_just_leaves_out(write, deck, problems):
    write("all.csv", "title,set\nA,Ｃｏｒｅ\nB,Core.\nC,Core 2\n")
    (found,) = problems(game := deck("{cards: all.csv, where: {set: Core}}"))
    assert (found.level, found.place.line) == ("warning", 3)
    assert list(designs(game)) == ["A"]


def test_a_column_or_a_default_comes_before_the_numbering(write, deck):
    write("t.yaml", says("{title} {number} of {total}") + "\nfields: {total: many}")
    found = designs(deck("{template: t.yaml, cards: [{title: A, number: '007'}, {title: B}]}"))
    assert [Face(design).text for design in found.values()] == ["A 007 of many", "B of many"]


@pytest.mark.parametrize(
    ("settings", "backs"),
    [
        ("back: one.yaml", ["One Events", "One Events"]),
        ("back: one.yaml, back_per_card: true", ["One A", "One B"]),
        ("back: '{side}.yaml'", ["One Events", "Two Events"]),
        ("back: '{side}.yaml', back_per_card: true", ["One A", "Two B"]),
        ("template: token, back_per_card: true", ["A", "B"]),
    ],
)
def test_backs(write, deck, settings, backs):
    write("one.yaml", says("One {title}"))
    write("two.yaml", says("Two {title}"))
    found = designs(deck(f"{{{settings}, cards: [{{title: A, side: one}}, {{title: B, side: two}}]}}"))
    assert [Face(design, back=True).text for design in found.values()] == backs


def test_a_standee_shows_its_front_twice_or_its_back(write, deck):
    write("b.yaml", says("Rear"))
    for back, words in (("", {"Ann": 2}), ("back: b.yaml", {"Ann": 1, "Rear": 1})):
        design = designs(deck(f"{{shape: standee, size: 20x30mm, cards: [Ann], {back}}}"))["Ann"]
        assert design.cut.folds
        assert Counter(Face(design).text.replace("glue", "").split()) == words


@pytest.mark.parametrize("icons", ["{Coin: art/coin.svg, star: art/star.png}", "art", "art/"])
def test_ones_own_icons_keep_their_colours_everywhere(write, icons):
    write("art/coin.svg", DISC.format("red"))
    write("art/star.png", paper.png("blue", (64, 64)))
    decks = "{a: {cards: [{title: A, text: 'Pay (icon:coin)'}, {title: B, icon: Star}, {title: C}]}}"
    game = write(
        "g.yaml", f"game: custom\nicons: {icons}\ndecks: {decks}\ndice: {{d: {{faces: [1, 2, 3, '(icon:coin)']}}}}"
    )
    before = designs(game)
    assert 8 < Face(before["A"]).area(RED) < 20
    assert Face(before["B"]).area(BLUE) > 300
    assert Face(before["d"]).area(RED) > 9
    write("art/coin.svg", DISC.format("green"))
    assert changed(before, designs(game)) == {("A", "front"), ("d", "front")}


@pytest.mark.slow
def test_a_bundled_games_emblem_may_be_ones_own_icon(write, variant):
    write("coin.svg", DISC.format("red"))
    game = variant("landyland", "icons: {coin: coin.svg}\nlands: {swamp: {icon: coin}}")
    before = designs(game)
    assert Face(before["swamp"]).area(RED) > 50
    write("coin.svg", DISC.format("blue"))
    assert {("swamp", "front"), ("board", "front")} <= changed(before, designs(game))
    assert ("island", "front") not in changed(before, designs(game))


def test_a_missing_icon_file_is_one_error(deck, error):
    found = error(deck("cards: [{title: A, icon: coin}]", "icons: {coin: gone.svg}"))
    assert "cannot find" in found.message
    assert found.place.line == 3


def test_only_the_faces_that_look_different_get_new_fingerprints(write, deck):
    write("t.yaml", "elements: {a: {text: '{title}', size: '{size}'}, b: {icon: star, when: {cost: '> 2'}}}")
    write("b.yaml", says("{rear}"))

    def cards(*rows):
        write("rows.csv", "\n".join(["title,size,cost,rear", *rows]))
        return designs(deck("{template: t.yaml, back: b.yaml, back_per_card: true, cards: rows.csv}"))

    before = cards("A,9,1,x", "B,9,3,x", "C,9,1,x", "D,9,1,x")
    assert changed(before, cards("A,9,3,x", "B,9,4,x", "C,12,1,x", "D,9,2,y")) == {
        ("A", "front"),
        ("C", "front"),
        ("D", "back"),
    }


def test_a_folder_of_pictures_is_a_deck(write, deck, problems):
    colours = {"c10.png": "red", "c2[3].PNG": "red", "c2[back].png": "lime", "c1 [0].png": "red", "Back.png": "blue"}
    for name, colour in colours.items():
        write(f"scans/{name}", paper.png(colour, (315, 440)))
    write("scans/._c10.png", "left by macOS")
    write("scans/Thumbs.db", "left by Windows")
    game = deck("{cards: scans, size: 31.5x44mm}")
    found = designs(game)
    assert [(name, design.count) for name, design in found.items()] == [("c2", 3), ("c10", 1)]
    assert [Face(design, back=True).at(9, 9) for design in found.values()] == [(0, 255, 0), BLUE]
    assert Face(found["c2"]).at(-2, -2) == RED
    assert not problems(game)
    write("scans/c2[back].png", paper.png("white", (315, 440)))
    assert changed(found, designs(game)) == {("c2", "back")}


def test_a_pictures_own_bleed_falls_outside_the_cut(write, deck):
    frame = '<path d="M0 0H46V46H0Z" fill="red"/><path d="M3 3H43V43H3Z" fill="blue"/>'
    write("scans/a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 46">{frame}</svg>')
    face = Face(designs(deck("{cards: scans/, size: 40mm, picture_bleed: 3mm}"))["a"])
    assert face.bounds(BLUE) == pytest.approx((0, 0, 40, 40), abs=0.3)
    assert face.at(-2, 20) == RED


@pytest.mark.parametrize(
    ("names", "level", "message"),
    [
        (["a.svg", "b[back].svg"], "error", "the back of no piece"),
        (["a.svg", "a[2].svg"], "error", "the same piece"),
        (["back.svg"], "error", "no pictures but backs"),
        (["a[99999].svg", "b.svg"], "error", "outside the limits"),
        (["a.svg", "b.tiff"], "error", "cannot be printed"),
        (["a.svg", "b.pdf"], "warning", "left out of the deck"),
        (["a.svg"], "warning", "loses 50% of its height"),
    ],
)
def test_a_folder_loses_nothing_in_silence(write, deck, problems, names, level, message):
    for name in names:
        write(f"scans/{name}", DISC.format("red"))
    found = problems(deck("{cards: scans/, size: 60x30mm}"))
    assert any((each.level, each.place.line) == (level, 6) and message in each.message for each in found), found


def test_dice_alone_make_a_game(write, error):
    game = write("g.yaml", "game: custom\ndice:\n  a: {count: 2, faces: d20}\n  b: {faces: [x, y, '', null]}\n  c:\n")
    (dice,) = check_game(game).components
    assert (dice.name, [(each.count, each.faces) for each in dice.designs]) == ("dice", [(2, 20), (1, 4), (1, 6)])
    found = error(write("g.yaml", "game: custom\ndice:\n  a: {faces: [1, 2, 3]}"))
    assert "has 3 faces" in found.message
    assert found.place.line == 3


def test_the_starters_suggestions_work(write, problems):
    for name, content in starter_files("custom").items():
        game = write(name, content.replace(b"\n#  ", b"\n  ").replace(b"\n#dice", b"\ndice"))
    components = check_game(game.parent).components
    assert {each.name for each in components} == {"events", "coins", "lands", "dice"}
    assert not problems(game.parent)


@pytest.mark.slow
def test_the_schemas_take_harbours_files():
    folder, card = ROOT / "docs" / "harbour", model_schema(CardTemplate)
    jsonschema.validate(yaml.safe_load((folder / "game.yaml").read_bytes()), definition_schema())
    for name in ("crew", "chart", "island"):
        jsonschema.validate(yaml.safe_load((folder / f"{name}.yaml").read_bytes()), card)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"elements": {"a": {"shape": "blob"}}}, card)


@pytest.mark.slow
def test_harbour(tmp_path, build, problems):
    game = shutil.copytree(ROOT / "docs" / "harbour", tmp_path / "harbour")
    assert not problems(game)
    built = build(game, backs="duplex", bleed=2)
    fronts = Counter(piece["component"] for piece in built.faces(side="front") if piece["component"] != "chart")
    assert fronts == {
        "islands": 7,
        "cards": 9,
        "tides": 5,
        "coins": 32,
        "goods": 30,
        "pennants": 12,
        "ships": 4,
        "dice": 2,
    }
    printed = " ".join(built.texts())
    assert "Mending the nets" in printed
    assert "6 / 6" in printed
    assert "Lamp Oil" not in printed
    assert "(icon" not in printed
    for name, options, pieces in (
        ("night-watch.yaml", {"add_on": True}, {"Lamp Oil": 3}),
        ("game.yaml", {"only": ["coins/5=2", "islands/Pinewood=1"]}, {"5": 2, "Pinewood": 1}),
    ):
        assert Counter(piece["id"] for piece in build(game / name, **options).faces(side="front")) == pieces
