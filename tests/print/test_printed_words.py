"""What page one, the booklet and the cards say is true of the game that was printed."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from translation import made_up

from generator.components.thumbnails import spread
from generator.drawing.shapes import Box
from generator.games.linwood import wording
from generator.games.loading import load
from generator.layout.sheets import PrintSettings
from generator.phrases import english
from generator.printing.checked_game import check_game
from generator.printing.first_page import advice
from generator.printing.first_page.facts import JobFacts, Occasion
from generator.printing.first_page.piece_lists import piece_lists
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job
from generator.writers.svg import svg_text

RELEASED = Path(__file__).parent.parent / "data" / "released-words"
PIECES = """
    game: custom
    decks:
      events: {cards: [{id: e1, title: Storm}]}
      islands: {template: token, shape: hex, size: 50mm, cards: [C]}
      coins: {template: token, shape: circle, size: 20mm, cards: [D]}
    dice: {lucky: {}}
    """


@cache
def checked(game, **options):
    return check_game(game, JobOptions(**options))


def said(game, **options):
    content = checked(game, **options).booklet.content
    blocks = [*content.rules, *content.summary]
    texts = [text for each in blocks for text in (each.text, *(part[1] for part in each.parts))]
    return re.sub(r"\*\*|\(icon:\w+\)\s", "", " ".join(text for text in texts if isinstance(text, str)))


def job_facts(game, **options):
    job = plan_job(game, JobOptions(**options))
    return JobFacts(job.checked, job.settings, job.sides, Occasion(job.manifest.kind, options=job.options))


def instructions(game, **options):
    """In the order in which page one has them."""
    job = job_facts(game, **options)
    return " ".join([*(text for _, text in advice.steps(job)), *(advice.making(job, each) for each in job.batches)])


@pytest.mark.parametrize(
    ("game", "title", "name"),
    [
        ("linwood-quick", "Linwood Quick", "Linwood"),
        ("landyland-even", "Landyland Even", "Landyland"),
        ("landyland-fair", "Landyland Fair", "Landyland"),
    ],
)
def test_a_variant_has_its_own_title_and_its_pieces_keep_the_games_name(game, title, name):
    definition = load(game).definition
    assert (definition.title, definition.name) == (title, name)


def test_a_new_name_replaces_a_variants_whole_title(write):
    assert load(write("own.yaml", "extends: linwood-quick\nname: Copse")).definition.title == "Copse"


@pytest.mark.parametrize(
    ("game", "changes", "time"),
    [
        ("linwood-quick", None, "20 to 40 minutes"),
        ("linwood", {"tiles": {"fork": {"count": 11}}, "rules": {"home": "tile"}}, "30 to 60 minutes"),
        ("linwood", {"rules": {"stones_to_win": 1}}, None),
        ("linwood", {"rules": {"stones_to_win": 1}, "playing_time": "5 minutes"}, "5 minutes"),
        ("landyland", {"paths": {"red": [], "blue": []}}, None),
    ],
)
def test_a_playing_time_is_inherited_only_by_a_game_of_the_same_length(game, changes, time):
    assert load(game, changes).playing_time == time


@pytest.mark.slow
@pytest.mark.parametrize(("players", "line"), [(4, "3 to 4 players"), (3, "3 players")])
def test_the_booklet_gives_the_players_that_the_print_serves(players, line):
    assert checked("landyland", players=players).booklet.content.facts[0] == f"(icon:pawn) {line}"


def test_landyland_evens_booklet_fits_its_rules():
    text = said("landyland-even")
    assert "all 4 of your stones" in text
    assert "this game uses one die, numbered 1 to 12" in text
    assert "If there is a tie, the player with more cards wins" in text
    assert "other stones" not in text


def test_a_recoloured_land_is_not_called_by_its_old_colour():
    text = said("landyland", overrides=("lands.mountain.colour=purple",))
    assert not re.search(r"\bred\b", text)
    assert "On the Mountain path" in text
    assert "A blue space" in text


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linwood", "landyland"])
def test_a_booklet_without_colour_teaches_by_symbol(game):
    assert not re.search(r"\b(colour|red|blue|green|(white|black) (space|path))", said(game, theme="mono"))


@pytest.mark.parametrize(("colour", "name"), [("navy", "Navy"), ("#102060", "Square"), ("#20d0d8", "Teal")])
@pytest.mark.parametrize(("game", "section"), [("linwood", "pawns"), ("landyland", "stones")])
def test_a_recoloured_player_is_not_called_by_the_old_colour(game, section, colour, name):
    assert load(game, {section: {"teal": {"colour": colour}}}).definition.seats["teal"].name == name


def test_the_wilds_reminder_card_keeps_the_core_rules():
    wilds, plain = (wording.reminders(load(game).definition) for game in ("linwood-wilds", "linwood"))
    assert [wilds[0], wilds[2]] == [plain[0], plain[2]]


def test_a_small_picture_of_the_dice_shows_each_colour():
    dice = next(each for each in checked("linwood").components if each.name == "dice")
    assert dice.designs[1].colour in svg_text(spread(dice, Box(0, 0, 25, 19)), 25, 19)


@pytest.mark.slow
def test_pawns_shrink_with_the_tiles():
    pawns = next(each for each in checked("linwood", overrides=("tile_size=30mm",)).components if each.name == "pawns")
    assert {design.size[0] for design in pawns.designs} == {8}


def test_a_stated_pawn_size_is_kept_and_questioned():
    loaded = load("linwood", {"tile_size": "30mm", "pawn_size": "16mm"})
    assert loaded.definition.pawn_width == 16
    assert "too large for a space" in loaded.problems[0].message


def test_stones_shrink_with_the_spaces():
    assert load("landyland", {"board": {"space": "18mm"}}).definition.stone_width < 18


def test_a_die_called_d8_has_eight_faces(write):
    dice = load(
        write("own.yaml", "game: custom\ndice: {d8: {}, red-d20: {}, d4: {faces: d6}, other: {}}")
    ).definition.dice
    assert [len(die.faces) for die in dice.values()] == [8, 20, 6, 6]


def test_page_one_says_to_glue_before_it_says_to_cut(write):
    text = instructions(write("pieces.yaml", PIECES))
    assert text.index("cut the groups apart") < text.index("stiff board")
    assert text.rindex("stiff board") < text.index("Cut from the front")


@pytest.mark.parametrize(("size", "is_sleeved"), [("tarot", True), ("160x160mm", False), ("32x32mm", False)])
def test_sleeves_are_advised_only_for_sizes_that_have_them(deck, size, is_sleeved):
    assert ("sleeve" in instructions(deck(f"{{size: {size}, template: token, cards: [A]}}"))) == is_sleeved


@pytest.mark.parametrize("cutter", ["silhouette", "cricut", "any"])
def test_nothing_is_cut_by_hand_or_glued_to_board_for_a_machine(write, cutter):
    text = instructions(write("pieces.yaml", PIECES), cutter=cutter)
    assert not re.search("knife|scissors|mark to mark|Cut round|Cut out|board", text)


@pytest.mark.slow
def test_an_add_on_lists_its_pieces_by_name():
    (listed,) = piece_lists(job_facts("linwood-wilds", add_on=True))
    assert "1 × Iron Stone (Tiles), 4 × Thicket (Tiles)" in listed.replace("\xa0", " ")


def test_a_card_is_listed_by_its_title(deck):
    (listed,) = piece_lists(job_facts(deck("{cards: [{id: e1, title: Storm, count: 2}]}"), only=("events/e1=1",)))
    assert "Storm (Events)" in listed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "changed"),
    [("linwood", set()), ("landyland", set()), ("linwood-quick", {"booklet"}), ("landyland-even", {"booklet"})],
)
def test_reworded_pieces_keep_the_fingerprints_of_the_release(game, changed):
    """A variant's booklet, box and aids have a new title."""
    now = check_game(game, JobOptions(extras=() if changed else ("all",)), PrintSettings(backs="duplex"))
    found = {f"{each.name}/{one.id}": one.front_fingerprint for each in now.components for one in each.designs}
    found["booklet"] = now.wording
    released = json.loads((RELEASED / "fingerprints.json").read_bytes())[game]
    assert {key for key in released.keys() & found.keys() if found[key] != released[key]} == changed


def test_the_releases_english_still_counts_as_untranslated(write, variant):
    write("words.yaml", (RELEASED / "words.yaml").read_bytes())
    loaded = load(variant("linwood", "words: words.yaml"))
    assert not loaded.problems
    assert not loaded.definition.say.own


@pytest.mark.slow
@pytest.mark.parametrize("more", ["theme: mono", "booklet: booklet.yaml"])
def test_a_translation_of_the_release_leaves_no_english_in_the_rules(write, more):
    phrases = yaml.safe_load((RELEASED / "words.yaml").read_bytes())["words"]
    write("words.yaml", yaml.safe_dump({"words": {key: made_up(text) for key, text in phrases.items()}}).encode())
    write("booklet.yaml", (RELEASED / "booklet.yaml").read_bytes())
    game = write("own.yaml", f"extends: landyland-even\nwords: words.yaml\n{more}")
    assert not re.findall("[A-Za-z]{2,}", said(game) + instructions(game, players=3))


def test_each_special_phrase_has_a_general_one_to_fall_back_on():
    assert {key.partition("/")[0] for key in english()} <= set(english())
