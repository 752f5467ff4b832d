"""init, extends, schema, and reprinting what changed."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import generator
from generator.files.bundled import DATA, TEMPLATES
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
    assert "bend" not in definition.deck
    assert (definition.rules.home, definition.rules.stone_landing) == (
        "centre",
        "early",
    )


def test_without_extends_a_section_is_taken_as_it_stands():
    counts = generator.count(Path(__file__).parents[1] / "data" / "conformance" / "awkward-deck.yaml").components
    assert (counts["tiles"].found, counts["stone-cards"].found) == (22, 24)


def test_a_cycle_is_a_clear_error(write, error):
    write("b.yaml", "extends: a.yaml")
    assert "cycle: a.yaml -> b.yaml -> a.yaml" in error(write("a.yaml", "extends: b.yaml")).message


@pytest.mark.parametrize(
    ("game", "sections"),
    [
        ("linwood", "stone_cards: {size: poker}\nreminder_cards: {count: 2}"),
        ("landyland", "land_cards: {size: poker}\nbank: {count: 1}"),
    ],
)
def test_without_extends_settings_keep_the_games_own_look_and_wording(standard, write, build, game, sections):
    assert build(write("mine.yaml", f"game: {game}\n{sections}")).pdf.read_bytes() == standard(game).pdf.read_bytes()
