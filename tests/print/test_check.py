import json
from pathlib import Path

import pytest

import generator

DATA = Path(__file__).parents[1] / "data"
ERRORS = [
    ("linwood", "tiles: {start: {count: 0}}", "no starting tile", "start: true"),
    ("linwood", "tiles: {start: {count: 2}}", "2 starting tiles", "count of 1"),
    ("linwood", "tiles: {start: {paths: [n-c-s]}}", "needs all seven spaces", "add paths"),
    ("linwood", "tiles: {start: {water: c}}", "cannot have water", "remove `water`"),
    ("linwood", "tiles: {fire-stone: {count: 0}}", "no fire stone", "stone: fire"),
    ("linwood", "tiles: {x: {stone: wind, paths: n-c}}", "2 wind stone tiles", "one tile"),
    ("linwood", "tiles: {fire-stone: {water: c}}", "which is water", "out of water"),
    ("linwood", "tiles: {fire-stone: {paths: [n-s]}}", "no path reaches", "n-c"),
    ("linwood", "tiles: {fire-stone: {paths: [n-s, c]}}", "no path reaches", "n-c"),
    ("linwood", "tiles: {fire-stone: {tunnel: c}}", "both a stone and a tunnel", "edge space"),
    ("linwood", "tiles: {tunnel: {water: [c]}}", 'tunnel on "c", which is water', "out of water"),
    ("linwood", "tiles: {tunnel: {tunnel: s}}", "no path reaches", "c-s"),
    ("linwood", "tiles: {x: {paths: [c]}}", "no edge space", "n-c-s"),
    ("linwood", "tiles: {x: {paths: [n-c-es]}}", '"es" is not a known space', 'did you mean "se"'),
    ("linwood", "tiles: {fork: {cuont: 12}}", 'unknown key "cuont"', 'did you mean "count"'),
    ("linwood", "tiles: {fork: {count: 12, count: 11}}", "repeated", "keep one"),
    ("linwood", "tiles: {fork: {count: 12, Count: 11}}", "repeated", "keep one"),
    ("linwood", "tiles: {fork: {count: -1}}", "negative", "whole number"),
    ("linwood", "tiles: {fork: {count: 2.5}}", "whole number", "whole number"),
    ("linwood", "tiles: {fork: {count: 1:30}}", '"1:30"', "whole number"),
    ("linwood", "tiles: {frok: {count: 0}}", "not in the deck", 'did you mean "fork"'),
    ("landyland", "rules: {lands_per_player: 0, starting_lands: true}", "no lands to deal", "raise"),
    ("linwood", "tiles: [fork]", "key: value", "indented"),
    ("linwood", "pawns: {pink: {colour: pnik}}", "not a known colour", 'did you mean "pink"'),
    ("linwood", "pawns: {pink: {icon: haert}}", 'unknown icon "haert"', 'did you mean "heart"'),
    ("linwood", "pawns: {pink: {count: 0}}", "too few pawns", "lower `players`"),
    ("linwood", "stones: {fire: {count: 5}}", "too few fire stone cards: 5 for 6 players", "count of 6"),
    ("linwood", "rules: {home: middle}", '"middle"', "tile, centre"),
    ("linwood", "expect: {tile: 60}", "not a component", 'did you mean "tiles"'),
    ("linwood", "decks: {dice: {cards: [A]}}", "component of this name", "another name"),
    ("landyland", "paths: {red: [], white: [], blue: [], black: [], green: []}", "no path at all", "keep at least one"),
    ("landyland", "paths: {red: [blue, red]}", 'red path begins with "blue"', '"red" first'),
    ("landyland", "paths: {red: [red, gren]}", "not a known colour", 'did you mean "green"'),
    ("landyland", "paths: {purple: [red]}", '"purple" is not a known colour', "white, blue"),
    ("landyland", "rules: {stones_to_win: 6}", "only 5 stones", "from 1 to 5"),
    ("landyland", "rules: {stones: 2}", "only 2 stones", "from 1 to 2"),
    ("landyland", "rules: {stones: 0}", "outside the limits", "from 1"),
    ("landyland", "rules: {zapping: sometimes}", "true or false", "true"),
]
WARNINGS = [
    ("tiles: {fork: {count: 11}}", "59 tiles, where the rulebook has 60"),
    ("tiles: {tunnel: {count: 3}, fork: {count: 13}}", "3 tunnels, where the rulebook has 4"),
    ("tiles: {trail: {water: [n, s]}}", "cannot always be laid"),
    ("tiles: {river-stone: {paths: [n-c, s-sw], water: [n]}}", "only its own ability"),
    ("pawns: {orange: {icon: moon}}", "the same icon"),
    ("pawns: {grey: {name: Grey, colour: grey, icon: crown}}", "room for only six"),
    ("dice: {black: {colour: white}}", "all of one colour"),
    ("expect: {tiles: 40}", "60 tiles, where `expect` has 40"),
]


@pytest.mark.parametrize(("game", "change", "message", "hint"), ERRORS)
def test_an_error_says_where_and_how_to_mend_it(variant, error, game, change, message, hint):
    path = variant(game, change)
    found = error(path)
    assert message in found.message
    assert hint in found.hint
    assert (found.place.file, found.place.line) == (str(path), 4)


@pytest.mark.slow
@pytest.mark.parametrize(("change", "message"), WARNINGS)
def test_a_departure_is_a_warning(variant, problems, change, message):
    (found,) = problems(variant("linwood", change))
    assert found.level == "warning"
    assert message in found.message
    assert found.place.line == 4


@pytest.mark.slow
def test_a_name_that_cannot_be_printed_is_blamed_on_the_users_line_alone(variant, problems):
    path = variant("linwood", "name: 森")
    assert {(each.place.file, each.place.line, "U+68EE" in each.message) for each in problems(path)} == {
        (str(path), 4, True)
    }


def test_the_error_shows_its_line_and_stops_the_build(tilepress, write, tmp_path):
    write("game.yaml", "format: 1\nextends: linwood\ntiles:\n  ford: {count: 4, water: [c, se], paths: [n-c-s]}\n")
    expected = (
        'game.yaml:4:31: error: tile "ford" has water on "se", but no path reaches that space\n'
        "    4 |   ford: {count: 4, water: [c, se], paths: [n-c-s]}\n"
        "      |                               ^^\n"
        '  hint: add a path such as "c-se", or take "se" out of water\n'
    )
    assert tilepress("check", "game.yaml", status=1).stderr == expected
    assert tilepress("build", "game.yaml", status=1).stderr == expected
    assert not (tmp_path / "output").exists()


def test_every_problem_is_reported_at_once(tilepress, write):
    write(
        "game.yaml",
        """
        format: 1
        extends: linwood
        tiles:
          a: {pths: [n-c-s], water: [ne]}
          b: {paths: [n-c-x], count: -2}
          b: {paths: [n-c]}
          start: {count: 2}
        rules: {home: nowhere}
        decks: {events: {cards: [{title: A, image: gone.png}]}}
        """,
    )
    report = json.loads(tilepress("check", "game.yaml", "--json", status=1).stdout)
    errors = [(each["line"], each["column"]) for each in report["problems"] if each["level"] == "error"]
    assert report["ok"] is False
    assert errors == [(4, 7), (4, 30), (5, 15), (5, 30), (6, 3), (7, 18), (8, 15), (9, 44)]


def test_strict_fails_on_warnings(tilepress, deck):
    path = deck("cards: [A, B]", "expect: {events: 3}")
    assert json.loads(tilepress("check", path, "--json").stdout)["ok"] is True
    assert json.loads(tilepress("check", path, "--json", "--strict", status=1).stdout)["ok"] is False
    sound = tilepress("check", deck("cards: [A, B]", "expect: {events: 2}"), "--strict", "--json")
    assert json.loads(sound.stdout) == {"ok": True, "problems": []}


@pytest.mark.slow
def test_expect_answers_the_rulebook(variant, problems):
    assert problems(variant("linwood", "tiles: {fork: {count: 11}}\nexpect: {tiles: 59}")) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        "linwood",
        "landyland",
        DATA / "reference/linwood.yaml",
        DATA / "reference/landyland.yaml",
        DATA / "conformance/short-board.yaml",
    ],
)
def test_sound_definitions_have_no_problems(game):
    assert generator.check(game) == []


def test_check_plays_and_build_does_not(tilepress, variant):
    dead_ends = ", ".join(f"{name}: {{paths: n-c}}" for name in ("fork", "crossing", "glade", "pond", "bend"))
    path = variant("linwood", f"tiles: {{{dead_ends}}}")
    assert "had no winner" in tilepress("check", path).stderr
    assert tilepress("build", path, "--only", "dice").stderr == ""


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"- a\n- b\n", "key: value"),
        (b"format: 1\n", "which game"),
        (b"format: 2\ngame: linwood\nnovelty: 1\n", "newer than this Tilepress knows"),
        (b"format: one\ngame: linwood\n", "not a format version"),
        (b"game: linwod\n", 'did you mean "linwood"'),
        (b"game: custom\n", "nothing to print"),
        (b"game: linwood\nextends: landyland\n", "cannot extend"),
        (b"game: linwood\nextends: gone.yaml\n", "cannot find"),
        (b"game: linwood\ntiles: {a: [\n", "not valid YAML"),
        (b"game: linwood\n---\ngame: custom\n", "second document"),
        (b"game: linwood\nname: a\x01b\n", "control character"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xd8\0", "not a text file"),
    ],
)
def test_a_file_that_is_no_definition(write, error, content, message):
    found = error(write("game.yaml", content))
    assert message in found.message + found.hint
    assert found.place.file.endswith("game.yaml")


@pytest.mark.parametrize("verb", ["check", "count"])
def test_a_missing_file_is_answered_in_json_too(tilepress, write, verb):
    write("mine.yaml", "game: linwood")
    report = json.loads(tilepress(verb, "mnie.yaml", "--json", status=1).stdout)
    assert report["ok"] is False
    assert report["problems"][0]["hint"] == 'did you mean "mine.yaml"?'


@pytest.mark.slow
def test_a_folder_with_a_bundled_name_is_not_passed_over_in_silence(write, problems, monkeypatch, tmp_path):
    write("linwood/game.yaml", "extends: linwood\n")
    monkeypatch.chdir(tmp_path)
    assert [each.hint for each in problems("linwood")] == ["write ./linwood for the folder"]
