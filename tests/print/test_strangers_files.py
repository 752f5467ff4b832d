"""Definitions from strangers run no code, read no further than they may, and are refused when they are too large."""

import json
from pathlib import Path

import paper
import pytest
from oversized import OVERSIZED

import generator

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'


@pytest.fixture
def game(write):
    write("private/photo.png", paper.png("red"))
    return lambda image: write(
        "game/game.yaml", f"game: custom\ndecks: {{a: {{cards: [{{title: A, image: {json.dumps(str(image))}}}]}}}}"
    )


def test_pictures_come_only_from_the_definitions_folders_unless_allowed(game, error, problems, tmp_path, write):
    for name in ("../private/photo.png", tmp_path / "private" / "photo.png"):
        assert "outside the definition's folder" in error(game(name)).message
        assert problems(game(name), allow=[tmp_path / "private"]) == []
    (tmp_path / "game" / "link.png").symlink_to(tmp_path / "private" / "photo.png")
    assert "outside" in error(game("link.png")).message
    write("private/base.yaml", "game: custom\ndecks: {a: {cards: [{title: A, image: photo.png}]}}")
    assert problems(write("game/game.yaml", "extends: ../private/base.yaml")) == []


def test_fonts_are_held_to_the_same_folders(write, error):
    write("font.ttf", "")
    assert (
        "outside" in error(write("game/game.yaml", "extends: linwood\nfonts: {sans: {regular: ../font.ttf}}")).message
    )


@pytest.mark.parametrize("address", ["https://example.invalid/a.png", "\\\\server\\share\\a.png"])
def test_nothing_is_fetched(game, error, address):
    assert "network address" in error(game(address)).message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SVG.format('<image href="../private/photo.png" width="9" height="9"/>'), "links to"),
        (SVG.format('<filter id="f"><feImage xlink:href="../private/photo.png"/></filter>'), "links to"),
        (SVG.format('<image href="data:image/svg+xml;base64,AAAA"/>'), "links to"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "../private/photo.png">]>' + SVG.format(""), "entities"),
        (SVG.format("<g>" * 500 + "</g>" * 500), "nests deeper"),
        (SVG.format("<g>"), "not well-formed"),
        (SVG.format("<text>Hi <tspan>日本</tspan></text>"), "no glyph"),
    ],
    ids=["image", "filter", "nested", "entity", "deep", "broken", "glyph"],
)
def test_an_svg_that_reaches_out_or_cannot_be_drawn_whole_is_refused(game, write, error, content, message):
    write("game/a.svg", content)
    assert message in error(game("a.svg")).message


def test_yaml_tags_and_template_fields_run_no_code(write, error, deck, build, tmp_path):
    assert (
        "not allowed" in error(write("game.yaml", f"game: !!python/object/apply:os.mkdir [{tmp_path / 'ran'}]")).message
    )
    assert not (tmp_path / "ran").exists()
    write("t.yaml", "elements: {a: {text: '{title} {title.__class__} {{ 7*7 }}'}}")
    assert "A {title.__class__} {{ 7*7 }}" in build(deck("{template: t.yaml, cards: [A]}")).texts()[1]


def test_a_files_control_characters_never_reach_the_terminal(write, tilepress):
    write("game.yaml", 'extends: linwood\n"\\e[2Jkey": 1')
    assert "\x1b" not in tilepress("check", "game.yaml", status=1).stderr


def test_an_id_never_steers_the_terminal(write, run_here):
    game = "game: custom\ndecks: {a: {cards: [{id: %s, title: A}]}}"
    write("game.yaml", game % '"x\\e[2J\\u202ey"')
    shown = [run_here("count", "game.yaml"), run_here("build", "game.yaml", "-o", "old", "--format", "pdf")]
    write("game.yaml", game.replace("title: A", "title: B") % "plain")
    shown.append(run_here("build", "game.yaml", "--changed-since", next(Path("old").glob("*/manifest.json"))))
    assert "x [2J y" in shown[0].output
    assert "1 x x [2J y" in shown[2].output
    assert not any(sign in each.output for each in shown for sign in "\x1b\u202e")


def test_rows_outside_the_folder_are_named_and_pass_strict(write, tilepress):
    write("cards.csv", "title\nA\n")
    write("game/game.yaml", "game: custom\ndecks: {a: {cards: ../cards.csv}, b: {cards: ../cards.csv}}")
    result = tilepress("check", "game", "--strict", "--json")
    assert json.loads(result.stdout) == {"ok": True, "problems": []}
    (line,) = result.stderr.splitlines()
    assert "cards.csv" in line
    assert "outside the definition's folder" in line


HIDDEN = {
    "rows": ("game: custom\ndecks: {a: {cards: %s}}", "a.csv", "title\nsecret\n"),
    "yaml rows": ("game: custom\ndecks: {a: {cards: %s}}", "a.yaml", "- secret\n"),
    "tiles": ("extends: linwood\ntiles: %s", "a.csv", "id,count\nfork,12\n"),
    "extends": ("extends: %s", "a.yaml", "game: custom\ndecks: {a: {cards: [secret]}}"),
    "template": ("game: custom\ndecks: {a: {cards: [A], template: %s}}", "a.yaml", "extends: basic"),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", HIDDEN)
def test_a_hidden_path_outside_the_folder_needs_allow(write, error, problems, tmp_path, kind):
    definition, name, content = HIDDEN[kind]
    for path in (f".private/{name}", f"home/.{name}", f"home/game/.own/{name}"):
        write(path, content)
    assert problems(write("home/game/game.yaml", definition % f".own/{name}")) == []
    (tmp_path / "home/game" / name).symlink_to(tmp_path / ".private" / name)
    for named, folder in {f"../../.private/{name}": ".private", f"../.{name}": "home", name: ".private"}.items():
        game = write("home/game/game.yaml", definition % named)
        found = error(game)
        assert "is hidden" in found.message
        assert "--allow" in found.hint
        assert found.place.file == str(game)
        assert problems(game, allow=[tmp_path / folder]) == []


def test_a_game_that_itself_lies_in_a_hidden_folder_reads_its_neighbours(write, problems, caplog):
    write(".games/cards.csv", "title\nA\n")
    write(".games/a/own.csv", "title\nA\n")
    game = write(".games/a/game.yaml", "game: custom\ndecks: {a: {cards: ../cards.csv}, b: {cards: own.csv}}")
    assert problems(game) == []
    assert "cards.csv" in caplog.text
    assert "own.csv" not in caplog.text


def test_the_commands_that_play_take_allow(write, run_here):
    write(".base/game.yaml", "extends: linwood")
    write("game/game.yaml", "extends: ../.base")
    playing = ("simulate", "game", "--games", "1", "--jobs", "1", "--max-rounds", "1")
    run_here(*playing, "--allow", ".base")
    assert "is hidden" in run_here(*playing, status=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize("case", OVERSIZED)
def test_what_is_past_a_limit_is_refused(write, problems, tmp_path, case):
    for name, content in OVERSIZED[case]().items():
        write(name, content)
    assert any(each.level == "error" and "limit" in each.message for each in problems(tmp_path / "game.yaml"))


def test_twenty_thousand_pieces_are_within_the_limits(deck):
    assert generator.count(deck("cards: [{title: A, count: 20000}]")).components["events"].found == 20_000
