import re
import shlex

import paper
import pypdfium2
import pytest
from click.testing import CliRunner

from generator.cli import main

pytestmark = pytest.mark.slow

PIECES = """
    game: custom
    decks:
      events: {cards: [{title: A, count: 3}, {title: B, count: 3}]}
      islands: {template: token, shape: hex, size: 50mm, cards: [{title: C, count: 5}]}
      coins: {template: token, shape: circle, size: 20mm, cards: [{title: "1", count: 9}]}
    """


def smallest_type(pdf):
    """Of the advice on page one, in points, by the height of a capital P."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        _, bottom, _, top = text.get_charbox(text.search("Print on").get_next()[0])
        return (top - bottom) / 0.656


def test_advice_fits_the_backs(write, build):
    game = write("pieces.yaml", PIECES)
    one_sided, duplex, folded = (build(game, backs=backs).texts()[0] for backs in ("none", "duplex", "fold"))
    assert "stiff board" in one_sided
    assert "spare card behind" in one_sided
    assert "one-sided" in one_sided
    assert not re.search("glue|board|spare card", duplex, re.IGNORECASE)
    assert "flipping on the long edge" in duplex
    assert "Events: 6 sheet 2" in duplex  # Which is its third and fourth pages.
    assert "glue the halves" in folded
    assert "board" not in folded
    assert [("Dashed" in text) for text in (one_sided, duplex, folded)] == [False, False, True]
    assert all("short of the edge" in text and "Hatched" not in text for text in (one_sided, duplex, folded))
    assert "fronts first" in build(game, split=True).texts()[0]


def test_advice_fits_the_pieces_that_are_printed(write, build):
    game = write("pieces.yaml", PIECES)
    coins, islands = (build(game, only=[name]).texts()[0] for name in ("coins", "islands"))
    assert "Chosen pieces only" in coins
    assert "scissors" in coins
    assert not re.search("leeve|steel ruler", coins)
    assert "Put in the box: 1 × A (Events)." in build(game, only=["events/A=1"]).texts()[0]
    assert "Put in" not in coins
    assert "turn the sheet" in islands
    assert not re.search("leeve|scissors|Coins", islands)


def test_no_back_is_shown_in_a_one_sided_build(write, deck, build):
    write("back.yaml", "elements: {ground: {shape: rectangle, colour: '#ff00ff'}}")
    pixels = build(deck("{back: back.yaml, cards: [A, B]}".replace("back.yaml", "./back.yaml"))).pixels(1, 40)
    assert not (pixels == (255, 0, 255)).all(axis=2).any()


@pytest.mark.parametrize("game", ["linwood", "landyland"])
def test_the_checklist_agrees_with_the_sheets(standard, game):
    built = standard(game)
    first = built.texts()[0]
    listed = re.findall(r": (\d+) (?:[^:]*?)sheets? (\d+)(?: to (\d+))?", first[first.index("Count your pieces") :])
    expected = []
    for component in dict.fromkeys(piece["component"] for piece in built.pieces):
        faces = built.faces(component=component)
        pages = [face["page"] for face in faces]
        expected.append((len({(face["id"], face["number"]) for face in faces}), min(pages), max(pages)))
    assert sorted((int(count), int(start), int(end or start)) for count, start, end in listed) == sorted(expected)
    assert min(piece["page"] for piece in built.pieces) == 2
    assert ("Hatched" in first) == ("hinge" in first) == (game == "landyland")


def test_each_way_to_print_fewer_lands_works_and_keeps_the_jobs_settings(build, variant, tmp_path):
    whole = build("landyland", paper="letter", players=5)
    first, lands = whole.texts()[0], {face["page"] for face in whole.faces(component="lands")}
    assert f"Lands take {len(lands)} of the {whole.manifest['sheets']} sheets" in first
    commands = re.findall(r"tilepress (build landyland(?: --[a-z]+ \S+)+)", first)
    assert len(commands) == 3
    made = []
    for command in commands:
        assert CliRunner().invoke(main, [*shlex.split(command), "--format", "pdf", "-o", str(tmp_path)]).exit_code == 0
        built = paper.Built(tmp_path / "landyland")
        assert built.manifest["sheets"] < whole.manifest["sheets"]
        assert built.manifest["paper_mm"] == [215.9, 279.4]
        made.append(
            (built.manifest["players"], len(built.faces(component="lands")), len(built.faces(component="stones")))
        )
    assert made == [(5, 0, 25), (5, 125, 25), (4, 100, 20)]
    # The bundled game's command would lose a variant's changes.
    own = build(variant("landyland", "rules: {lands_per_player: 1}"), players=3).texts()[0]
    assert "tilepress build" not in own
    assert "--set land_cards.size=mini" in own
    assert "--players" not in own


@pytest.mark.parametrize(("size", "decks"), [("a5", 3), ("a4", 60), ("297x210mm", 12), ("80x110mm", 3)])
def test_it_stays_one_legible_page_that_lists_everything(write, build, size, decks):
    listed = "".join(f"  pile {number}: {{cards: [A], size: mini}}\n" for number in range(decks))
    built = build(write("many.yaml", f"game: custom\ndecks:\n{listed}"), paper=size)
    assert all(f"ile {number}: 1" in built.texts()[0] for number in range(decks))
    assert min(piece["page"] for piece in built.pieces) == 2
    assert smallest_type(built.pdf) >= 6.9
