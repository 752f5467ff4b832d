"""The report, the comparison and the replay, in Chromium."""

from random import Random
from xml.etree import ElementTree

import pytest
import resvg_py
import yaml
from PIL import Image

NAME = "<img src=x onerror=alert(1)></script><!--é"


@pytest.fixture
def visit(browser):
    """Opens a page at a phone's width. At the end, it must have asked for nothing and logged nothing."""
    page, trouble = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))

    def open_page(path):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        return page

    yield open_page
    assert trouble == []
    assert page.locator("img").count() == 0
    page.close()


def test_linwoods_report_shows_users_names_as_text(visit, write, answers, tmp_path, dead_ends):
    changes = {
        "name": NAME,
        "tiles": {NAME: {"count": 5, "paths": ["n-c-se", "c-sw"]}},
        "pawns": {"orange": {"name": NAME}},
    }
    write("odd.yaml", yaml.safe_dump({"game": "linwood", "extends": dead_ends.name, **changes}))
    (summary,) = answers("simulate", "odd.yaml", "--games", 150, "--report", "report.html")
    page = visit(tmp_path / "report.html")
    assert page.inner_text("h1") == NAME
    assert "4 sensible bots, not by people" in page.inner_text("header")
    assert "the forest closes with a stone still in the pool" in page.inner_text(".findings")
    assert page.locator("figure h3").all_inner_texts() == [
        *(
            "Wins by seat",
            "Game length",
            "How games end",
            "Lead changes",
            "Comebacks",
            "Skill and luck",
            "When each stone is found",
        ),
        *("How much each ability is used", "Robberies", "What each tile does to the length"),
    ]
    shares = [f"{seat['wins'] / summary['outcomes']['won']:.1%}" for seat in summary["seats"]]
    assert page.locator("figure").first.locator(".value").all_inner_texts() == shares
    assert page.locator("figure .label").first.inner_text() == f"{NAME} (seat 1)"
    assert NAME in page.locator("figure").last.locator(".label").all_inner_texts()
    titles = [title.split(" · ")[0] for title in page.locator("#games button").all_inner_texts()]
    assert titles[:4] == ["Shortest", "Typical", "Longest", "Stalemate"]
    page.get_by_role("button", name="Stalemate").click()
    page.click("#next")
    assert page.inner_text("#text").startswith(f"{NAME} rolls")
    page.click("#last")
    assert "nobody can win" in page.inner_text("#ending")


def test_landylands_report_has_heat_maps_on_the_board(visit, in_process, write, tmp_path):
    write("poor.yaml", "game: landyland\nrules: {lands_per_player: 1}\n")
    in_process("simulate", "poor.yaml", "--games", 60, "--panel", "--report", "report.html")
    page = visit(tmp_path / "report.html")
    assert "The bank runs dry" in page.inner_text(".findings")
    assert "Each path's use" in page.inner_text("main")
    assert page.locator(".findings > li").count() == page.locator(".findings .scope").count() > 5
    assert page.locator("tbody th").first.inner_text() == "sensible"
    assert page.locator("#cover use").count() > 1
    widths = [chart.bounding_box()["width"] for chart in page.locator(".alike > .card").all()]
    assert len(widths) == page.locator("tbody th").count()
    assert max(widths) - min(widths) < 1
    assert page.locator(".heat").count() == 2
    for heat in page.locator(".heat").all():
        assert sum(map(float, heat.locator("text").all_text_contents())) == pytest.approx(100, abs=3)
        assert heat.locator("use").evaluate("board => board.getBBox().width") >= 380


def test_a_replay_steps_by_buttons_keys_and_slider(visit, answers, conformance, write, tmp_path):
    illegal_move = write(
        "foul.yaml", "definition: linwood\nplayers: 2\nturns: [[roll 1, lay fork 3], [roll 1, step c]]\n"
    )
    records = conformance / "awkward-deck-3p.yaml", conformance / "short-board-3p.yaml", illegal_move
    forest, race, _ = answers("referee", *records, "--replay", "replay.html", status=1)
    page = visit(tmp_path / "replay.html")
    tiles, notation = page.locator("#ground > g"), page.locator("#notation")
    assert tiles.count() == 1
    page.click("#next")
    assert page.inner_text("#text") == "Orange rolls 5, walks 5 spaces and lays “thicket”."
    assert tiles.count() == 2
    page.keyboard.press("ArrowRight")
    assert notation.inner_text() == "roll 3, lay fire-stone 4, step nw, step c"
    assert "collects the Fire Stone" in page.inner_text("#text")
    assert "Fire Stone" in page.inner_text("#seats")
    page.keyboard.press("ArrowLeft")
    assert "Fire Stone" not in page.inner_text("#seats")
    page.locator("#slider").fill("4")
    assert notation.inner_text() == "roll 4, cross, step c, step ne, step c"
    page.keyboard.press("End")
    assert tiles.count() == len(forest["state"]["tiles"])
    page.click("#first")
    page.click("#zoom")
    page.click("#play")
    page.get_by_text("turn 1 of").wait_for()

    page.get_by_role("button", name="short-board-3p.yaml").click()
    page.locator("#slider").fill("2")
    assert page.inner_text("#text") == (
        "Purple rolls 2, 3, 2, then enters on green 3 and enters on black 4. Purple draws Mountain and Forest. "
        "Purple zaps Orange on red 2. Orange defends."
    )
    page.click("#last")
    on_board = [stone for own in race["state"]["stones"] for stone in own if stone != "hand"]
    assert page.locator("#top > g").count() == len(on_board)
    winner = page.locator("#seats b").nth(race["state"]["winner"] - 1).inner_text()
    assert page.inner_text("#ending").startswith(f"{winner} wins")

    page.get_by_role("button", name="foul.yaml").click()
    page.click("#last")
    assert "(L8)" in page.inner_text("#ending")


def test_a_replay_is_steady_and_whole_on_a_phone_and_a_laptop(visit, in_process, write, tmp_path):
    for seed in (1, 2):
        in_process("simulate", "landyland", "--games", 2, "--players", 6, "--seed", seed, "--records", f"seed{seed}")
    write("seed2/torn.yaml", "definition: landyland\nturns: [[")
    in_process("referee", "seed1", "seed2", "--replay", "replay.html", status=1)
    page = visit(tmp_path / "replay.html")
    assert "torn.yaml" in page.inner_text(".left-out")
    games = page.locator("#games button")
    assert games.all_inner_texts() == [f"seed{seed}/game-000{game}.yaml" for seed in (1, 2) for game in (1, 2)]
    for game in games.all():
        assert game.evaluate("button => button.offsetTop + button.offsetHeight < byId('scene').offsetTop")
    places = "() => game.frames.map((_, turn) => (show(turn), byId('next').getBoundingClientRect().y))"
    page.evaluate("byId('player').scrollIntoView()")
    assert page.evaluate("byId('story').getBoundingClientRect().bottom") <= 640
    assert len(set(page.evaluate(places))) == 1
    page.set_viewport_size({"width": 1280, "height": 720})
    page.evaluate("scrollTo(0, 0)")
    assert len(set(page.evaluate(places))) == 1


def test_many_records_are_chosen_from_a_list(visit, in_process, tmp_path):
    in_process("simulate", "landyland", "--games", 7, "--records", "games")
    in_process("referee", "games", "games/game-0001.yaml", "--replay", "replay.html")
    page = visit(tmp_path / "replay.html")
    page.select_option("#chooser", label="game-0001.yaml (2)")
    assert page.evaluate("games.indexOf(game)") == 7


def test_an_expansion_with_a_users_photograph_stays_small(visit, in_process, write, tmp_path):
    noise = Random(1).randbytes(3 * 1500 * 1500)
    Image.frombytes("RGB", (1500, 1500), noise).save(tmp_path / "photo.jpg", quality=98)
    write("mine.yaml", "extends: linwood-wilds\nterrains: {bramble: {image: photo.jpg}}\nrules: {white_die: d8}\n")
    command = "simulate", "mine.yaml", "--games", 3, "--report", "report.html"
    in_process(*command)
    assert (tmp_path / "report.html").stat().st_size < 3e6
    page = visit(tmp_path / "report.html")
    assert page.locator(".art image").count()
    assert "Iron Stone" in page.inner_text("main")

    page.click("#last")
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("Home")
    assert page.inner_text("#turn") == "Before the first turn"

    write("photo.jpg", (tmp_path / "photo.jpg").read_bytes()[:2000])
    assert "photo.jpg" in in_process(*command, status=1).stderr


def test_the_comparison_opens_with_its_verdict_and_shares_its_scales(visit, answers, tmp_path):
    (compared,) = answers("compare", "landyland", "landyland-fair", "--games", 500, "--report", "both.html")
    page = visit(tmp_path / "both.html")
    assert "landyland-fair is fairer" in page.inner_text(".verdict h3")
    assert page.locator(".verdict h3").bounding_box()["y"] < 320
    assert "Best seat over worst: fairer" in page.inner_text(".findings")
    medians = [str(variant["rounds"]["median"]) for variant in compared["variants"]]
    assert page.locator("tbody td:first-of-type").all_inner_texts() == medians
    wins = [seat["wins"] for variant in compared["variants"] for seat in variant["seats"]]
    bars = page.locator(".grid").first.locator(".bar").all()
    lengths = [bar.bounding_box()["width"] / won for bar, won in zip(bars, wins, strict=True)]
    assert max(lengths) == pytest.approx(min(lengths), rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("record", ["linwood-5p.yaml", "landyland-6p.yaml"])
def test_the_last_position_as_an_svg(in_process, conformance, tmp_path, record):
    in_process("referee", conformance / record, "--svg", "end.svg")
    svg = (tmp_path / "end.svg").read_text(encoding="utf-8")
    words = " ".join(ElementTree.fromstring(svg).itertext())
    assert "Orange:" in words
    assert "Pink:" in words
    assert len(resvg_py.svg_to_bytes(svg_string=svg, width=400, dpi=96)) > 50_000
