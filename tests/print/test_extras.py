"""`build --extras`: what it adds, and that the boxes hold this game as this job prints it."""

import math
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import paper
import pytest

import generator
from generator.layout.sheets import PAPERS, PrintSettings
from generator.printing.checked_game import check_game
from generator.printing.extras.contents import Materials, contents
from generator.printing.options import JobOptions

HARBOUR = Path(__file__).parents[2] / "docs" / "harbour" / "game.yaml"
EXTRAS = ["box", "tuck-boxes", "player-aids"]


def extras_of(game, *names, overrides=(), **settings):
    checked = check_game(game, JobOptions(extras=names, overrides=overrides), PrintSettings(**settings))
    return {each.name: {design.id: design for design in each.designs} for each in checked.components}


def between_folds(design):
    """The distances from each crease to the next, across the net and down it."""
    upright = {round(a[0], 3) for a, b in design.cut.folds if abs(a[0] - b[0]) < 1e-6}
    level = {round(a[1], 3) for a, b in design.cut.folds if abs(a[1] - b[1]) < 1e-6}
    return [[b - a for a, b in pairwise(places)] for places in (sorted(upright), sorted(level))]


def measured(box, half):
    """Width, depth and height, from the creases of a tray or a lid, or of its first two walls."""
    if half in box:
        (height, width, _), (_, depth, _) = between_folds(box[half])
        return width, depth, height
    walls = [box[f"{half}-wall-{number}"] for number in (1, 2)]
    return *(max(a[0] for a, _ in wall.cut.folds) for wall in walls), between_folds(walls[0])[1][0]


def inside_of_tuck_box(design):
    (depth, width, *_), down = between_folds(design)
    return width, depth, down[1]


@pytest.mark.slow
def test_without_extras_there_are_none_and_their_code_is_not_loaded(deck, tmp_path):
    script = (
        f"import sys, generator; print(generator.build({str(deck('cards: [A]'))!r}, {str(tmp_path / 'out')!r}).pieces,"
        "[name for name in sys.modules if 'extras' in name or 'cartons' in name])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "1 []\n"


@pytest.mark.slow
@pytest.mark.parametrize("sheet", ["a4", "letter"])
def test_landylands_box_holds_its_board_mat_and_lands_and_its_lid_slips_over_the_tray(sheet):
    made = extras_of("landyland", "all", paper=PAPERS[sheet])
    assert list(made["tuck-boxes"]) == [f"lands-{land}" for land in made["lands"]]
    tray, lid = (measured(made["box"], half) for half in ("tray", "lid"))
    assert all(2 <= outer - inner <= 4 for outer, inner in zip(lid[:2], tray[:2], strict=True))
    assert lid[2] < tray[2]
    mat = made["bank"]["bank"].size
    assert max(mat) + 2 < tray[0] < max(mat) + 25
    assert max(190, min(mat)) + 2 < tray[1] < min(mat) + 25
    # The floor takes six tuck boxes. The board's four panels and the mat are on stiff board, and there are six aids.
    assert inside_of_tuck_box(made["tuck-boxes"]["lands-forest"])[1] + 5 * 1.8 + 6 * 0.32 < tray[2] <= 55


@pytest.mark.slow
def test_linwoods_box_holds_its_rules_folded_and_grows_with_the_board_that_its_tiles_are_on():
    usual, thick = (
        measured(extras_of("linwood", "box", overrides=changes)["box"], "tray")
        for changes in ((), ("boxes.board_thickness=3mm",))
    )
    assert usual[0] > 210 + 2
    assert usual[1] > 148.5 + 2
    assert 60 * 69.3 * 60 * 1.82 < math.prod(usual) < math.prod(thick)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "backs", "expected"),
    [
        ("linwood", "none", {"tiles": (60, 69.3, 1.82, 60), "pawns": (16, 30, 10.6, 7), "dice": (20.6, 20.6, 20.6, 3)}),
        ("linwood", "duplex", {"tiles": (60, 69.3, 0.32, 60), "booklet": (148.5, 210, 1.66, 1)}),
        ("linwood", "fold", {"tiles": (60, 69.3, 1.95, 60), "stone-cards": (63, 88, 0.45, 24)}),
        (
            "landyland",
            "none",
            {"board": (190, 190, 8.88, 1), "stones": (19, 19, 1.82, 30), "lands": (63, 88, 0.32, 150)},
        ),
    ],
)
def test_each_piece_is_measured_as_it_is_when_made(game, backs, expected):
    checked = check_game(game)
    piles = contents(
        checked.components, [], [], 3, Materials(checked.loaded.definition.boxes, PrintSettings(backs=backs))
    )
    assert sum(pile.pieces for pile in piles) == sum(each.count for each in checked.components) + 1
    found = {pile.name: (*sorted(pile.size), pile.thickness, pile.pieces) for pile in piles}
    assert {name: found[name] for name in expected} == {
        name: pytest.approx(each, rel=0.01) for name, each in expected.items()
    }


@pytest.mark.parametrize(
    ("count", "boxes", "card", "thickness", "how_many"),
    [
        (1, "{}", (63, 88), 0.32, 1),
        (54, "{}", (63, 88), 0.32, 1),
        (54, "{card_thickness: 0.6mm}", (63, 88), 0.6, 1),
        (54, "{sleeves: true}", (66.5, 92), 0.54, 1),
        (500, "{}", (63, 88), 0.32, 5),
    ],
)
def test_tuck_boxes_are_sized_from_the_count_and_the_card_and_go_in_the_box(
    deck, count, boxes, card, thickness, how_many
):
    made = extras_of(deck(f"cards: [{{title: A, count: {count}}}]", f"boxes: {boxes}"), "tuck-boxes", "box")
    insides = [inside_of_tuck_box(design) for design in made["tuck-boxes"].values()]
    assert len(insides) == how_many
    pile = math.ceil(count / how_many) * thickness
    for width, depth, height in insides:
        assert 1 <= width - card[0] <= 3
        assert 1 <= height - card[1] <= 3
        assert pile + 1 <= depth <= max(6, pile + 2.5)
    tray = measured(made["box"], "tray")
    assert 1 < math.prod(tray) / sum(map(math.prod, insides)) < 5


def test_a_split_pile_loses_no_card_and_each_box_says_what_it_holds(deck, build):
    built = build(deck("{name: Omens, cards: [{title: A, count: 200}, {title: B, count: 51}]}"), only="tuck-boxes")
    text = paper.all_text(built.pdf)
    assert [piece["id"] for piece in built.pieces] == ["events-1", "events-2", "events-3"]
    assert all(
        said in text for said in ("83 cards · box 1 of 3", "84 cards · box 2 of 3", "84 cards · box 3 of 3", "Omens 2")
    )


def test_large_cards_get_a_tuck_box_in_halves_or_a_warning_if_even_those_do_not_fit(deck, tmp_path):
    game = deck("{size: 140x175mm, cards: [{title: A, count: 30}]}")
    assert list(extras_of(game, "tuck-boxes")["tuck-boxes"]) == ["events-front", "events-back"]
    built = generator.build(game, tmp_path, formats=["pdf"], paper="160x200mm", extras="tuck-boxes")
    assert built.pieces == 30
    assert "does not fit on this paper" in built.warnings[0].message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("linwood", {"paper": "letter", "backs": "fold", "bleed": "3mm", "players": 3, "theme": "mono"}),
        (HARBOUR, {"backs": "duplex", "margin": "5mm,15mm", "theme": "low-ink"}),
    ],
)
def test_they_print_with_any_backs_and_theme_and_the_pdf_counts_them(build, game, options):
    built = build(game, only=EXTRAS, **options)
    counts = generator.count(built.pdf)
    assert counts.ok
    assert {name: tally.found for name, tally in counts.components.items()} == {
        "player-aids": built.manifest["players"],
        "tuck-boxes": 2,
        "box": 10,
    }
    assert {piece["component"] for piece in built.faces(side="back")} == {"player-aids"}
    first = " ".join(built.texts()[0].split())
    assert all(
        said in first for said in ("Box: 1", "10 parts", "Tuck boxes: 2", "walls into a ring", "boxes.sleeves=true")
    )
    assert ("Hinge the board" in first) == (game == HARBOUR)
    lid = built.faces(id="lid-base")[0]["page"]
    assert built.manifest["name"] in built.texts()[lid - 1]
    assert "players" in built.texts()[lid - 1]
    if options["theme"] == "mono":
        for page in (1, 2, built.faces(component="tuck-boxes")[0]["page"], lid):
            pixels = built.pixels(page, 25).astype(int)
            assert (pixels.max(axis=2) - pixels.min(axis=2)).max() < 3


@pytest.mark.slow
def test_a_player_aid_states_this_games_own_terrains_powers_and_dice(variant, build):
    game = variant("linwood-wilds", "rules: {white_die: d4}")
    game.write_text(game.read_text().replace("game: linwood-wilds", "game: linwood"))
    built, definition = build(game, only="player-aids", players=2), check_game(game).loaded.definition
    text = " ".join(" ".join(built.texts()[1:]).split())
    names = [each.name for each in (*definition.terrains_in_play.values(), *definition.stones_in_play.values())]
    assert len(names) > 6
    assert all(text.count(name) >= 2 for name in names)
    assert "1 to 4" in text


def test_a_game_with_no_summary_is_told_so_and_gets_a_key_to_its_pieces_and_dice(deck, tmp_path):
    game = deck("cards: [A]", "players: 3\ndice: {fate: {faces: [Hit, Miss, 1, 2, 3, 4]}}")
    built = generator.build(game, tmp_path, formats=["pdf"], only="player-aids")
    assert built.pieces == 3
    assert "no summary" in built.warnings[0].message
    assert all(paper.page_texts(built.files[0])[1].count(said) >= 3 for said in ("Events: 1", "Miss", "Your turn"))


def test_the_cover_may_be_the_users_picture_and_the_underside_their_words(deck, write, build):
    write("cover.png", paper.png("#ff00ff"))
    game = deck(
        "cards: [A]", "name: Omens\nboxes: {picture: cover.png, titled: false, text: Foretell all., colour: blue}"
    )
    built = build(game, only="box")
    (lid,), (tray,) = built.faces(id="lid"), built.faces(id="tray")
    pixels, (x, y) = built.pixels(lid["page"]), paper.centre(lid["outline_mm"])
    assert tuple(paper.at(pixels, (x, y))) == (255, 0, 255)
    assert (pixels == (0, 0, 255)).all(axis=2).sum() > 10_000
    assert "Foretell all." in built.texts()[tray["page"] - 1]


@pytest.mark.parametrize(
    ("game", "extras", "message", "hint"),
    [
        ("decks: {a: {cards: [A]}}", "tuckbox", 'unknown extra "tuckbox"', '"tuck-boxes"'),
        ("decks: {Box: {cards: [A]}}", "all", 'the deck "Box" has the name', "another name"),
        ("decks: {a: {cards: [{title: A, count: 5000}]}}", "box", "no box that holds", "larger paper"),
        ("decks: {a: {cards: [A]}}\nboxes: {picture: lost.png}", "all", "lost.png", ""),
        ("decks: {a: {cards: [A]}}\nboxes: {text: " + "word " * 600 + "}", "box", "does not fit", "shorten"),
    ],
    ids=["unknown", "taken", "too much", "no picture", "long text"],
)
def test_what_cannot_be_made_is_one_error(write, build, game, extras, message, hint):
    with pytest.raises(generator.InputError) as refusal:
        build(write("own.yaml", f"game: custom\n{game}"), extras=extras)
    (error,) = [each for each in refusal.value.problems if each.level == "error"]
    assert message in error.message
    assert hint in error.hint


@pytest.mark.slow
def test_a_reprint_has_just_the_parts_that_show_what_changed(deck, write, build):
    def game(more="", first="A"):
        return deck(f"cards: [{first}, B]\n  chart: {{size: 190x250mm, cards: [Map]}}", more)

    def reprinted(*changes, **more):
        built = build(game(*changes, **more), "again", changed_since=whole.pdf)
        return {piece["id"] for piece in built.pieces if piece["component"] in EXTRAS}

    whole = build(game(), extras="all")
    assert generator.build(game(), whole.folder / "same", changed_since=whole.pdf).pieces == 0
    assert reprinted("boxes: {text: A game.}") == {"tray-base"}
    assert reprinted("playing_time: an hour") >= {"lid-base", "lid-wall-2", "tray-base"}
    assert not reprinted("playing_time: an hour") & {"events", "aid", "tray-wall-1"}
    assert {"events", "aid", "lid-base", "tray-base"} <= reprinted(first="C")
    assert "tray-wall-1" not in reprinted(first="C")
    write("words.yaml", "words: {aid.notes: Dein Zug, tuck.cards: {other: '{count} Karten'}}")
    assert reprinted("words: words.yaml") == {"aid", "events"}


@pytest.mark.slow
def test_a_bundled_games_extras_change_with_the_stones_that_they_show():
    def fingerprints(*overrides):
        made = extras_of("linwood", "all", overrides=overrides)
        return {name: design.front_fingerprint for extra in EXTRAS for name, design in made[extra].items()}

    before, after = fingerprints(), fingerprints("stones.wind.colour=pink")
    changed = {name for name in before if before[name] != after[name]}
    assert changed >= {"aid", "lid-base", "stone-cards", "reminder-cards"}
    assert not changed & {
        "lid-wall-2",
        "tray-wall-1",
    }
