import re
from pathlib import Path

import numpy as np
import paper
import pypdfium2
import pytest
import yaml

import generator
from generator.games.landyland import example as landyland_example
from generator.games.landyland.definition import COLOURS, LANDS
from generator.games.landyland.wording import mat_text
from generator.games.linwood import example as linwood_example
from generator.games.linwood import wording
from generator.games.loading import load
from generator.printing.booklets import stapling_order
from generator.printing.checked_game import check_game

TESTS = Path(__file__).parent.parent
WILD_WOOD = TESTS / "data" / "conformance" / "wild-wood.yaml"
OWN_GAME = "game: custom\nname: Harbour\nbooklet: booklet.yaml\ndecks: {events: {cards: [Storm]}}\n"


def said(game):
    """The booklet's text, without its markup."""
    content = check_game(game).booklet.content
    texts = [text for each in content.rules for text in (each.text, *(part[1] for part in each.parts))]
    return re.sub(r"\*\*|\(icon:\w+\)\s", "", " ".join(text for text in texts if isinstance(text, str)))


def is_legal(write, game, players, turns):
    record = {"format": 1, "definition": str(game), "players": players, "turns": turns}
    verdict = generator.judge(write("record.yaml", yaml.safe_dump(record).encode()))
    return verdict["legal"] or verdict


@pytest.mark.parametrize(("game", "players"), [("linwood", "2 to 6 players"), ("landyland", "3 to 6 players")])
def test_the_standard_booklets_teach(standard, game, players):
    pages = paper.page_texts(standard(game).folder / "rules.pdf")
    assert players in pages[0]
    assert re.search(r"\d+ to \d+ minutes", pages[0])
    assert all(heading in " ".join(pages) for heading in ("Key to the spaces", "An example turn"))
    # A page with a ruling explains the mark, once.
    assert all(page.count("† Ruling") == min(1, page.replace("† Ruling", "").count("†")) for page in pages)


@pytest.mark.parametrize(
    "changes",
    [
        "",
        "rules: {white_die: [1, 1, 1, 1]}",
        "rules: {white_die: [17, 18, 19, 20]}",
        "tiles: {fork: {water: [n, se]}, crossing: {count: 0}, start: {paths: [n-c-s, ne-c-sw, se-c-nw]}}",
        "terrains: {bog: {name: Bog, colour: brown, icon: leaf, cost: all}}\ntiles: {fork: {terrain: {c: bog}}}",
    ],
)
def test_the_referee_accepts_linwoods_worked_turn(variant, write, changes):
    game = variant("linwood", changes)
    _, *steps = linwood_example.worked_turn(load(game).definition)
    actions = [f"lay {step.tile} {step.turn}" if step.is_laid else f"step {step.on_table}" for step in steps]
    assert is_legal(write, game, 2, [[f"roll {len(steps)}", *actions]]) is True
    assert len(steps) == 1 or any(step.is_laid for step in steps)


@pytest.mark.parametrize(
    ("rules", "paths"),
    [
        ("", ""),
        (", dice: 2, die: [2, 2, 5, 6]", ""),
        (", dice: 1, die: d8", ""),
        (", stones: 2, stones_to_win: 1", "red: [red, blue, blue, red], white: [white, red, red, red]"),
    ],
)
def test_the_referee_accepts_landylands_worked_turn(variant, write, rules, paths):
    game = variant("landyland", f"rules: {{starting_lands: true{rules}}}\npaths: {{{paths}}}")
    turn = landyland_example.worked_turn(load(game).definition)
    roll = "roll " + " ".join(str(face) for dice in turn.moves for face in dice)
    moves = [f"enter {turn.path} by {' '.join(map(str, dice))}" for dice in turn.moves]
    high, low = (dict(zip(COLOURS, LANDS, strict=True))[colour] for colour in turn.cards)
    # The rival gets there with the same roll.
    rival = [roll, *(move.replace(turn.path, "white") for move in moves[:-1]), moves[-1]]
    bystander = [roll, *(move.replace(turn.path, "green") for move in moves)]
    assert is_legal(write, game, 3, [bystander, rival, [roll, *moves, f"duel {high} {low}", "send red"]]) is True


@pytest.mark.slow
def test_a_booklet_describes_the_deck_that_was_printed(variant):
    standard = said("linwood")
    assert all(word in standard for word in ("Tunnels", "Water", "black die", "Twin trails ×"))
    bare = "tiles: {tunnel: {count: 0}, ford: {count: 0}, pond: {count: 0}, shore: {count: 0}}"
    text = said(variant("linwood", bare + "\nstones: {forest: {powers: []}}"))
    assert not re.search("tunnel|water|black die|closed space|rob", text, re.IGNORECASE)


def test_terrains_powers_and_dice_are_worded_from_the_definition():
    text = said(WILD_WOOD)
    for sentence in (
        "Bramble. Entering takes 2 steps, or as many as you have left. With the Fire Stone, it takes one.",
        "Bog. Entering takes all the steps that you have left.",
        "Cliff. Only a pawn with the Iron Stone may enter. The Bandit never enters.",
        "Shrine. The Bandit never enters.",
        "Fire Stone. Bramble spaces take you only one step.",
        "Wind Stone. You may roll both white dice and add them. When you step onto a tunnel",
        "after your walk. You may walk on Cliff spaces.",
        "if you hold the Forest Stone or Iron Stone",
        "bring any 4 stones back",
        "A white die shows 1, 2, 2, 3, 3, 4, 5 or 7. The black die shows 1 to 4.",
    ):
        assert sentence in text
    definition = load(WILD_WOOD).definition
    assert "any 4 stones" in " ".join(wording.reminders(definition))
    assert [re.search(r"\*\*(\w+)", line)[1] for line in wording.terrain_reminders(definition)] == [
        "Bramble",
        "Bog",
        "Shrine",
    ]


def test_landylands_house_rules_are_worded_from_the_definition():
    game = WILD_WOOD.with_name("three-roads.yaml")
    text = said(game)
    for words in ("Three paths wind", "Roll both dice", "1, 1, 2, 3, 4 or 5", "1 of each land", "this round the last"):
        assert words in text
    assert not re.search("three dice|four-sided|red path|Be the first|Nobody starts", text)
    assert "two dice" in mat_text(load(game).definition)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linwood", "landyland"])
def test_a_copy_of_a_released_booklet_still_says_the_same(variant, game):
    copy = TESTS / "data" / "released-booklets" / f"{game}.yaml"
    text = said(variant(game, f"booklet: {copy}"))
    sections = yaml.safe_load(copy.read_bytes())["sections"].values()
    blocks = [block for section in sections for block in section["blocks"] if "when" not in block]
    written = [block[kind] for block in blocks for kind in ("text", "item", "ruling", "caption") if kind in block]
    assert all(part.replace("**", "") in text for each in written for part in re.split(r"\{\w+\}", each))
    assert "Ruling. " in text
    assert "{" not in text


@pytest.mark.slow
def test_a_game_of_ones_own_has_a_booklet_with_its_pictures(write, build, error):
    write("wide.png", paper.png("#ff0000", (1800, 600)))
    write("top.png", paper.png("#0000ff", (2400, 480)))
    blocks = "[{step: Deal.}, {step: Play.}, {picture: wide.png, caption: The quay}, {figure: events}]"
    write("booklet.yaml", f"banner: top.png\nsections: {{play: {{title: Playing, blocks: {blocks}}}}}")
    game = write("own.yaml", OWN_GAME + "players: 4\nplaying_time: An hour\ncredit: By Ann")
    first = build(game)
    rules = first.folder / "rules.pdf"
    assert all(
        words in paper.all_text(rules) for words in ("Up to 4 players", "An hour", "2 Play.", "The quay", "Storm")
    )
    assert "By Ann" in paper.all_text(rules)
    assert "By Ann" in first.texts()[0]
    pixels = paper.rendered(rules, 1, 50.8)
    for colour, size in (((255, 0, 0), (88, 88 / 3)), ((0, 0, 255), (184, 184 / 5))):
        rows, columns = np.nonzero((pixels == colour).all(axis=2))
        assert (np.ptp(columns) / 2, np.ptp(rows) / 2) == pytest.approx(size, abs=1.5)
    write("wide.png", paper.png("#00ff00", (1800, 600)))
    assert build(game, "later").manifest["booklet"] != first.manifest["booklet"]
    write("booklet.yaml", "sections:\n  play:\n    title: Playing\n    blocks: [{picture: gone.png}]")
    assert error(game).place.line == 4


@pytest.mark.parametrize("pages", [4, 8, 12, 40])
def test_stapled_sheets_read_in_order(pages):
    sides = stapling_order(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    to_the_middle = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    and_out_again = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert to_the_middle + and_out_again == list(range(pages))


@pytest.mark.slow
def test_a_folded_booklet_has_the_whole_text_in_legible_type(build):
    built = build("landyland", only=["dice"], booklet="folded", paper="letter")
    pages = {}
    with pypdfium2.PdfDocument(built.folder / "rules-folded.pdf") as document:
        for side, page in enumerate(document):
            (width, height), text = page.get_size(), page.get_textpage()
            assert (width, height) == pytest.approx((792, 612), abs=0.1)
            for half in (0, 1):
                pages[side, half] = " ".join(text.get_text_bounded(half * 396, 0, (half + 1) * 396, 612).split())
            if found := text.search("Stones only go").get_next():
                _, bottom, _, top = text.get_charbox(found[0])
    numbers = [int(re.search(rf"(\d+) / {len(pages)}", text)[1]) - 1 for text in pages.values()]
    assert numbers == [page for side in stapling_order(len(pages)) for page in side]
    assert top - bottom > 0.65 * 9
    assert all(words in " ".join(pages.values()) for words in ("The goal", "An example turn", "About this edition"))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linwood", "landyland"])
def test_the_summary_fits_two_small_columns(game):
    checked = check_game(game)
    assert len(checked.booklet.summary((60, 100))) == 2
    assert not checked.context.problems
