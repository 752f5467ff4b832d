"""Every verdict names the parts of a game that the bots ignored."""

import html

import pytest

from generator.games.loading import load
from generator.lab.seating import not_played
from generator.playing import play_warnings, simulate

PARTS = ['the text of the terrain "water"', 'the deck "events"']
NAMED = " and ".join(PARTS)
EVENTS = {"events": {"cards": [{"name": "Storm"}]}}
TUNING = "--vary", "home", "--trials", 1, "--games", 2, "--max-rounds", 3


@pytest.fixture
def expansion(write):
    changes = "terrains: {water: {text: Roll again.}}\ndecks: {events: {cards: [{name: Storm}]}}\n"
    return write("mine.yaml", "extends: linwood-quick\n" + changes)


def one_line(text):
    return " ".join(html.unescape(text).replace("\n# ", " ").split())


@pytest.mark.parametrize(
    ("game", "changes", "part"),
    [
        ("linwood", {"stones": {"wind": {"ability": "Fly."}}}, 'the ability text of the stone "wind"'),
        ("linwood", {"dice": {"weather": {"colour": "yellow"}}}, 'the extra die "weather"'),
        ("linwood", {"reminder_cards": {"notes": {"home": {"tile": "Sing."}}}}, "the notes on the reminder cards"),
        ("linwood", {"booklet": "mine.yaml"}, 'any new rules in the booklet "mine.yaml"'),
        ("landyland", {"lands": {"swamp": {"text": "Skip a turn."}}}, 'the text of the land "swamp"'),
        ("landyland", {"bank": {"text": "Draw two."}}, "the text on the bank mat"),
        ("landyland", {"dice": {"weather": {"colour": "yellow"}}}, 'the extra die "weather"'),
        ("landyland", {"decks": EVENTS}, 'the deck "events"'),
    ],
)
def test_each_kind_of_ignored_part_is_named(game, changes, part):
    assert not_played(load(game, changes)) == (part,)


@pytest.mark.parametrize("game", ["linwood", "linwood-quick", "linwood-wilds", "landyland", "landyland-even"])
def test_the_bundled_games_are_played_in_full(game):
    assert not_played(load(game)) == ()


@pytest.mark.slow
def test_simulate_names_them_in_the_terminal_and_the_report(in_process, expansion, tmp_path):
    said = in_process("simulate", expansion, "--games", 2, "--max-rounds", 3, "--report", "r.html").stdout
    assert f"Not played: {NAMED}." in one_line(said)
    assert f"Not played: {NAMED}." in one_line((tmp_path / "r.html").read_text(encoding="utf-8"))


def test_json_and_python_list_them(answers, expansion):
    assert simulate(expansion, games=1)["not_played"] == PARTS
    assert answers("simulate", expansion, "--games", 1)[0]["not_played"] == PARTS
    (compared,) = answers("compare", "linwood-quick", expansion, "--games", 2)
    assert [variant["not_played"] for variant in compared["variants"]] == [[], PARTS]
    assert answers("tune", expansion, *TUNING)[0]["not_played"] == PARTS


def test_compare_says_which_variant_has_them(in_process, expansion, tmp_path):
    said = in_process("compare", "linwood-quick", expansion, "--games", 2, "--report", "c.html").stdout
    assert f"Not played in mine: {NAMED}." in one_line(said)
    assert f"Not played in mine: {NAMED}." in one_line((tmp_path / "c.html").read_text(encoding="utf-8"))


def test_tune_names_them_in_the_terminal_and_the_tuned_file(in_process, expansion, tmp_path):
    assert f"Not played: {NAMED}." in one_line(in_process("tune", expansion, *TUNING).stdout)
    assert f"Not played: {NAMED}." in one_line((tmp_path / "mine-tuned.yaml").read_text(encoding="utf-8"))


@pytest.mark.slow
def test_the_warning_of_unwon_games_names_them(dead_ends):
    (warning,) = play_warnings(load(dead_ends, {"decks": EVENTS}))
    assert 'not played: the deck "events"' in warning.message
