"""Definitions from strangers run no code, read no further than they may, and are refused when they are too large."""

import json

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


@pytest.mark.parametrize("case", OVERSIZED)
def test_what_is_past_a_limit_is_refused(write, problems, tmp_path, case):
    for name, content in OVERSIZED[case]().items():
        write(name, content)
    assert any(each.level == "error" and "limit" in each.message for each in problems(tmp_path / "game.yaml"))


def test_twenty_thousand_pieces_are_within_the_limits(deck):
    assert generator.count(deck("cards: [{title: A, count: 20000}]")).components["events"].found == 20_000
