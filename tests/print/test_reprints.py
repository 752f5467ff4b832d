"""A reprint holds every piece that changed and no other, and never costs the user an earlier build."""

import json
from collections import Counter

import paper
import pytest
from pypdf import PdfWriter

import generator
from generator.components.context import DrawingContext
from generator.drawing.shapes import at, group
from generator.layout import cuts
from generator.layout.pieces import Always, Component, Design, Kind
from generator.printing.manifest import box_entries
from generator.printing.reprints.changes import changes


def printed(build):
    return Counter(piece["id"] for piece in paper.Built(build.folder).faces(side="front")) if build.files else {}


def joined(target, *pdfs):
    writer = PdfWriter()
    for pdf in pdfs:
        writer.append(pdf)
    writer.write(target)
    return target


@pytest.fixture
def pdf(tmp_path):
    return lambda game, output="output", **options: generator.build(game, tmp_path / output, formats="pdf", **options)


@pytest.mark.parametrize("earlier", ["linwood.pdf", "manifest.json"])
def test_only_new_and_changed_pieces_are_reprinted(standard, variant, tilepress, tmp_path, earlier):
    game = variant(
        "linwood",
        "tiles: {fork: {count: 14}, glade: {count: 3}, trail: {water: c}, lake: {paths: n-c}}\n"
        "stones: {fire: {name: Ember}}",
    )
    said = tilepress("build", game, "--changed-since", standard("linwood").folder / earlier).stdout
    built = paper.Built(tmp_path / "output" / "variant")
    assert Counter(piece["id"] for piece in built.pieces) == {"fork": 2, "trail": 4, "lake": 1, "fire": 6}
    for copies, name in ((4, "trail (tiles)"), (3, "glade (tiles)"), (6, "fire (stone-cards)")):
        assert f"{copies} x {name}" in said
    for line in ("4 × Trail (Tiles)", "3 × Glade (Tiles)", "6 × Ember (Stone cards)"):
        assert line in built.texts()[0]
    assert generator.count(built.pdf).ok

    before = built.pdf.read_bytes()
    assert (
        "nothing has changed"
        in tilepress("build", game, "--changed-since", built.pdf, "--paper", "letter", "--bleed", "2").stdout
    )
    assert built.pdf.read_bytes() == before


def test_rows_that_only_moved_are_not_reprinted_but_a_changed_picture_is(write, deck, build, tmp_path):
    write("a.png", paper.png("red"))
    old = build(deck("cards: [{text: One}, {text: Two}, {text: Three, image: a.png}]"), output="old")
    write("a.png", paper.png("blue"))
    new = generator.build(
        deck("cards: [{text: Three, image: a.png}, {text: Two}, {text: One}]"), tmp_path, changed_since=old.pdf
    )
    assert (new.pieces, new.take_out) == (1, (("events", "card-3", 1),))


def test_a_reprint_has_the_earlier_settings_unless_told_otherwise(standard, build, tmp_path):
    old = standard("landyland", players=3, backs="duplex", paper="letter", theme="mono", formats=["pdf"])
    assert generator.build("landyland", tmp_path, changed_since=old.pdf).pieces == 0
    more = build("landyland", changed_since=old.pdf, players=4)
    assert (len(more.faces(side="front")), len(more.faces(side="back"))) == (30, 25)
    assert more.manifest["paper_mm"] == [215.9, 279.4]
    assert (
        "--backs duplex" in generator.build("landyland", tmp_path, changed_since=old.pdf, backs="none").warnings[0].hint
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [("{", "not a whole"), ("[]", "not a whole"), ('{"format": 1}', "not a whole"), ('{"format": 2}', "newer")],
)
def test_an_unusable_manifest_is_refused(write, tilepress, content, message):
    assert message in tilepress("build", "linwood", "--changed-since", write("manifest.json", content), status=1).stderr


def test_a_house_rule_that_changes_no_piece_still_renews_the_booklet(standard, variant, tilepress, tmp_path):
    game = variant("landyland", "rules: {stones_to_win: 2}")
    assert "the rules booklet has" in tilepress("build", game, "--changed-since", standard("landyland").pdf).stdout
    assert "2 of your 5" in paper.all_text(tmp_path / "output" / "variant" / "rules.pdf")


def test_a_reprint_explains_new_backs_and_refuses_another_game(standard, variant, tilepress):
    old = standard("linwood", backs="duplex", formats=["pdf"]).pdf
    said = tilepress("build", variant("linwood", "name: Mine"), "--changed-since", old, "--format", "pdf").stderr
    assert "86 pieces must be printed again for their backs" in said
    assert 'which was "Linwood"' in said
    assert "another game" in tilepress("build", "landyland", "--changed-since", old, status=1).stderr


DUSK = "format: 1\ncolours: {text: '#402060', paper: '#f0e0ff'}"


def test_a_reprint_remembers_a_theme_file_from_any_folder(write, deck, tilepress, pdf, tmp_path):
    write("dusk.yaml", DUSK)
    tilepress("build", deck("cards: [One, Two]").name, "--theme", "dusk.yaml", "-o", "old", "--format", "pdf")
    old = tmp_path / "old" / "deck"
    assert paper.Built(old).manifest["theme_file"] == "dusk.yaml"
    again = pdf(game := deck("cards: [One, Three]"), changed_since=old / "deck.pdf")
    fresh = pdf(game, "fresh", theme=str(tmp_path / "dusk.yaml"), only="events/Three")
    assert printed(again) == {"Three": 1}
    outline = paper.Built(again.folder).pieces[0]["outline_mm"]
    assert (
        paper.crop(paper.rendered(again.files[0], 2), outline) == paper.crop(paper.rendered(fresh.files[0], 2), outline)
    ).all()

    write("dusk.yaml", DUSK.replace("402060", "000080"))
    assert printed(pdf(game, "third", changed_since=again.folder)) == {"One": 1, "Three": 1}
    (tmp_path / "dusk.yaml").unlink()
    with pytest.raises(generator.InputError, match=r'theme "dusk\.yaml", which cannot be found'):
        pdf(game, changed_since=old)


def test_a_reprint_remembers_what_was_set(deck, pdf):
    game = deck("cards: [One]")
    old = pdf(game, overrides="decks.events.size=mini")
    assert paper.box(paper.Built(old.folder).pieces[0]["outline_mm"], 0)[2] < 150
    assert printed(pdf(game, "same", changed_since=old.folder)) == {}
    assert printed(pdf(game, "other", changed_since=old.folder, overrides="decks.events.size=poker")) == {"One": 1}


def test_a_new_set_is_added_to_the_earlier_ones(deck, pdf):
    game = deck("cards: [One]\n  omens: {cards: [Fog]}")
    old = pdf(game, overrides="decks.events.size=mini")
    new = pdf(game, changed_since=old.folder, overrides="decks.omens.size=tarot")
    assert (printed(new), new.take_out) == ({"Fog": 1}, (("omens", "Fog", 1),))
    assert printed(pdf(game, changed_since=new.folder)) == {}


@pytest.mark.slow
@pytest.mark.parametrize("with_the_game", [True, False])
def test_a_new_extra_is_added_to_the_earlier_ones(deck, pdf, with_the_game):
    game = deck("cards: [{title: One, count: 20}]\n  omens: {cards: [{title: Fog, count: 20}]}")
    old = pdf(game, extras="tuck-boxes" if with_the_game else ())
    if not with_the_game:
        pdf(game, only="tuck-boxes")
    new = pdf(game, changed_since=old.folder, extras="box")
    assert {piece["component"] for piece in paper.Built(new.folder).pieces} == {"box"}
    assert new.take_out == ()


def test_lost_pieces_leave_the_box_and_its_settings_as_they_were(deck, pdf, tmp_path):
    first = pdf(deck("cards: [{title: One, count: 3}, Two]"), theme="mono", overrides="decks.events.size=mini")
    pdf(deck("cards: [{title: One, count: 3}, Three]"), changed_since=first.folder)
    game = deck("cards: [{title: One, count: 3}, Three, Four]")
    spares = pdf(game, only="events/One=2", theme="mono", overrides="decks.events.size=mini")
    again = pdf(game, "again", changed_since=spares.files[0].replace(tmp_path / "moved.pdf"))
    assert (printed(again), again.take_out, again.warnings) == ({"Four": 1}, (), ())


def test_spares_without_the_games_backs_say_how_to_match_them(deck, pdf):
    pdf(game := deck("cards: [One, Two]"), backs="duplex")
    assert "--backs duplex" in pdf(game, only="events/One").warnings[0].hint


def test_a_design_that_is_tried_again_and_again_leaves_no_trail(deck, pdf):
    pdf(deck("cards: {a: {title: First}, b: {title: B}}"))
    for title in ("Second", "Third"):
        tried = pdf(game := deck(f"cards: {{a: {{title: {title}}}, b: {{title: B}}}}"), only="events/a")
    content = tried.files[0].read_bytes()
    assert pdf(game, only="events/a").files[0].read_bytes() == content
    again = pdf(game, changed_since=tried.folder)
    assert (printed(again), again.take_out) == ({}, (("events", "a", 1),))


@pytest.mark.parametrize(("only", "rest"), [("events/One=1", {}), ("omens", {"One": 1, "Two": 1})])
def test_chosen_pieces_with_no_build_beside_them(deck, pdf, only, rest):
    game = deck("cards: [One, Two]\n  omens: {cards: [Fog]}")
    again = pdf(game, "again", changed_since=pdf(game, only=only).folder)
    assert printed(again) == rest
    assert "may not know your box" in again.warnings[0].message


def test_an_earlier_releases_chosen_pieces_join_the_whole_game_beside_them(deck, pdf, write):
    pdf(game := deck("cards: [One, Two]"))
    folder = pdf(game, only="events/One").folder
    manifest = paper.Built(folder).manifest
    del manifest["follows"], manifest["reprints"]
    manifest["box"] = [held for held in manifest["box"] if held["id"] == "One"]
    old = write(folder / "manifest.json", json.dumps(manifest))
    assert printed(pdf(deck("cards: [One, Two, Three]"), changed_since=old)) == {"Three": 1}


def test_part_of_a_game_never_replaces_the_whole(deck, tilepress, pdf, tmp_path):
    game = deck("cards: [One, Two]", "dice: {die: {faces: [1, 2, 3, 4]}}")
    folder = pdf(game).folder
    whole = {
        "deck-whole.pdf": (folder / "deck.pdf").read_bytes(),
        "manifest-whole.json": (folder / "manifest.json").read_bytes(),
    }
    said = tilepress("build", game, "--only", "dice", "--format", "pdf").stdout
    assert "The last build of the whole game is kept as output/deck/deck-whole.pdf" in said.replace("\\", "/")
    assert list(generator.count(folder / "deck.pdf").components) == ["dice"]
    assert printed(pdf(game, "rest", changed_since=folder)) == {}

    game = deck("cards: [One, Three]", "dice: {die: {faces: [1, 2, 3, 4]}}")
    assert printed(pdf(game, changed_since=folder / "deck-whole.pdf")) == {"Three": 1}
    assert {name: (folder / name).read_bytes() for name in whole} == whole
    assert [path.name for path in pdf(game).files] == ["deck.pdf", "manifest.json"]
    assert not (folder / "deck-whole.pdf").exists()


def test_a_reprint_of_some_pieces_leaves_the_other_changes_for_the_next(deck, pdf):
    old = pdf(deck("cards: {a: {title: A, count: 3}, b: {title: B}}"), "old")
    game = deck("cards: {a: {title: New A, count: 3}, b: {title: New B}}")
    first = pdf(game, "first", changed_since=old.folder, only="events/a=2")
    assert (printed(first), first.take_out) == ({"a": 2}, (("events", "a", 3),))
    second = pdf(game, "second", changed_since=first.folder)
    assert (printed(second), second.take_out) == ({"a": 1, "b": 1}, (("events", "b", 1),))


def test_the_box_records_only_the_backs_that_were_printed(deck, pdf):
    old = pdf(deck("cards: [One, Two]"), "old", backs="duplex")
    plain = pdf(deck("cards: [One, Three]"), "plain", changed_since=old.folder, backs="none")
    assert {held["id"]: "back" in held for held in paper.Built(plain.folder).manifest["box"]} == {
        "One": True,
        "Three": False,
    }


@pytest.mark.slow
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (2, 0)])
def test_the_newest_box_of_a_joined_pdf_counts(deck, pdf, tmp_path, order):
    builds = [pdf(deck("cards: [One, Two]"), "0")]
    for number, cards in enumerate(["[One, Three]", "[Four, Three]"], 1):
        builds.append(pdf(deck(f"cards: {cards}"), str(number), changed_since=builds[-1].folder))
    both = joined(tmp_path / "joined.pdf", *(builds[index].files[0] for index in order))
    again = pdf(deck("cards: [Four, Three, Five]"), changed_since=both)
    assert (printed(again), again.take_out) == ({"Five": 1}, ())


def test_a_booklets_subtitle_is_a_change(write, deck, tilepress, pdf):
    write("text.yaml", "subtitle: First\nsections: {play: {title: Play, blocks: [{text: Draw.}]}}")
    old = pdf(game := deck("cards: [One]", "booklet: text.yaml"), "old")
    write("text.yaml", "subtitle: Second\nsections: {play: {title: Play, blocks: [{text: Draw.}]}}")
    assert (
        "no piece has changed, but the rules booklet has"
        in tilepress("build", game, "--changed-since", old.folder).stdout
    )
    deck("cards: [Two]", "booklet: text.yaml")
    assert "booklet has changed too" in tilepress("build", game, "--changed-since", old.folder).stdout


def test_fingerprints_of_an_unknown_version_print_the_piece_and_say_why(deck, pdf, write):
    manifest = paper.Built(pdf(game := deck("cards: [One, Two]")).folder).manifest
    manifest["box"][0]["front"] = manifest["box"][0]["front"].replace("v2:", "v9:")
    again = pdf(game, "again", changed_since=write("later.json", json.dumps(manifest)))
    assert printed(again) == {"One": 1}
    assert "1 piece cannot be compared" in again.warnings[0].message


def test_drawing_better_asks_for_no_reprint(deck, pdf, monkeypatch):
    old = pdf(game := deck("cards: [One]"), "old")
    monkeypatch.setattr(DrawingContext, "finish", lambda context, drawing: at(drawing, 0.5, 0))
    assert pdf(game, "redrawn").files[0].read_bytes() != old.files[0].read_bytes()
    assert printed(pdf(game, changed_since=old.folder)) == {}


def test_a_new_back_reprints_the_card(deck, pdf):
    old = pdf(deck("cards: [One]"), "old", backs="duplex")
    assert printed(pdf(deck("{cards: [One], name: Omens}"), changed_since=old.folder)) == {"One": 1}


def test_a_reprint_never_prints_more_copies_than_are_lacking(deck, pdf):
    old = pdf(deck("cards: [{title: One, count: 2}]"), "old")
    again = pdf(deck("cards: [{title: One, count: 3}]"), changed_since=old.folder, only="events/One=5")
    assert printed(again) == {"One": 1}


def test_a_face_with_no_fingerprint_is_always_printed_again():
    design = Design("plain", 1, cuts.rectangle(10, 10), Always(group([])))
    box = box_entries(components := [Component("things", "Things", Kind.TOKEN, (design,))], with_backs=False)
    assert [each.count for each in changes(components, box, box).to_print] == [1]
