"""init, extends, schema, and reprinting what changed."""

import json
from collections import Counter
from pathlib import Path

import jsonschema
import paper
import pytest
import yaml

import generator
from generator.definitions.bundled import DATA, TEMPLATES
from generator.games.loading import load


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", ["linwood", "landyland", "custom", "linwood-quick"])
def test_init_builds_as_it_stands_and_never_overwrites(tilepress, tmp_path, game):
    tilepress("init", game, "my game")
    path = tmp_path / "my game" / "game.yaml"
    wiring = path.read_text(encoding="utf-8").splitlines()[0]
    jsonschema.validate(
        read(path), json.loads((path.parent / wiring.removeprefix("# yaml-language-server: $schema=")).read_bytes())
    )
    tilepress("check", "my game", "--strict")
    tilepress("build", "my game", "--format", "pdf")
    assert generator.count(tmp_path / "output" / "my game" / "my game.pdf").ok
    path.write_bytes(b"mine")
    assert "already exists" in tilepress("init", game, "my game", status=1).stderr
    assert path.read_bytes() == b"mine"


def test_the_schema_takes_what_tilepress_takes_and_explains_each_key(tilepress):
    schema = json.loads(tilepress("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for path in [*DATA.glob("*.yaml"), *(Path(__file__).parents[1] / "data" / "reference").glob("*.yaml")]:
        validator.validate(read(path))
    assert validator.is_valid({"game": "linwood", "tiles": "tiles.csv"})
    for wrong in (
        {"tiels": {}},
        {"tiles": {"a": {"count": -1}}},
        {"tiles": {"a": {"water": ["x"]}}},
        {"rules": {"zapping": True}},
    ):
        assert not validator.is_valid({"game": "linwood", **wrong})
    assert all(
        each.get("description")
        for model in [schema, *schema["$defs"].values()]
        for each in model["properties"].values()
    )


@pytest.mark.parametrize("kind", ["card", "theme", "booklet"])
def test_the_bundled_templates_meet_their_schemas(tilepress, kind):
    schema, paths = json.loads(tilepress("schema", "--of", kind).stdout), list((TEMPLATES / f"{kind}s").glob("*.yaml"))
    assert len(paths) > 1
    for path in paths:
        jsonschema.validate(read(path), schema)


def test_extends_merges_mappings_replaces_lists_and_drops_at_zero(write):
    write("base/one.yaml", "extends: linwood\ntiles: {ford: {count: 8}, bend: {count: 0}}\nrules: {home: centre}")
    definition = load(
        write("two.yaml", "extends: base/one.yaml\ntiles: {ford: {paths: [n-c]}}\nrules: {stone_landing: early}")
    ).definition
    ford = definition.deck["ford"]
    assert (ford.count, ford.paths, ford.water) == (8, (("n", "c"),), ("c",))
    assert "bend" not in definition.deck and (definition.rules.home, definition.rules.stone_landing) == (
        "centre",
        "early",
    )


def test_without_extends_a_section_is_taken_as_it_stands():
    counts = generator.count(Path(__file__).parents[1] / "data" / "conformance" / "awkward-deck.yaml").components
    assert (counts["tiles"].found, counts["stone-cards"].found) == (22, 24)


def test_a_cycle_is_a_clear_error(write, error):
    write("b.yaml", "extends: a.yaml")
    assert "cycle: a.yaml -> b.yaml -> a.yaml" in error(write("a.yaml", "extends: b.yaml")).message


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
        assert f"{copies} x {name}" in said and f"{copies} × {name}" in built.texts()[0]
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
    assert "86 pieces must be printed again for their backs" in said and 'which was "Linwood"' in said
    assert "another game" in tilepress("build", "landyland", "--changed-since", old, status=1).stderr


@pytest.mark.parametrize(
    ("game", "sections"),
    [
        ("linwood", "stone_cards: {size: poker}\nreminder_cards: {count: 2}"),
        ("landyland", "land_cards: {size: poker}\nbank: {count: 1}"),
    ],
)
def test_without_extends_settings_keep_the_games_own_look_and_wording(standard, write, build, game, sections):
    assert build(write("mine.yaml", f"game: {game}\n{sections}")).pdf.read_bytes() == standard(game).pdf.read_bytes()
