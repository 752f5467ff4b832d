"""`tilepress preview` is the workshop's page in read-only mode."""

import re
import socket

import paper
import psutil
import pytest
from playwright.sync_api import expect

import generator
from generator.printing.options import JobOptions
from generator.problems import InputError
from generator.workshop.app import Workshop

GAME = "format: 1\ngame: custom\nname: Mine\ndecks:\n  events: {template: card.yaml, cards: cards.csv}\n"


@pytest.fixture
def start(served):
    return lambda game, **options: served(Workshop(game, JobOptions.of(**options), read_only=True).app)


@pytest.fixture
def preview(start, write):
    write("game.yaml", GAME)
    write("card.yaml", "extends: basic")
    write("cards.csv", "title,image,count\nAmbush,art.png,2\n")
    write("art.png", paper.png("red"))
    return start("game.yaml")


@pytest.mark.slow
def test_the_page_follows_every_kind_of_file_and_keeps_the_last_good_view(preview, visit, write):
    page = visit(preview)
    card = page.locator(".pieces img").first
    expect(page.locator("figcaption").first).to_have_text("Ambush × 2")
    expect(card).to_have_js_property("naturalWidth", 238)
    expect(page.locator("input, select, textarea, main button, [aria-label=Undo]")).to_have_count(0)

    for name, content in (
        ("art.png", paper.png("blue")),
        ("card.yaml", "extends: basic\nelements: {title: {size: 9}}"),
    ):
        before = card.get_attribute("src")
        write(name, content)
        expect(card).not_to_have_attribute("src", before)
    write("cards.csv", "title,count\n<i x>Trap {{ x }},5\n")
    expect(page.locator("figcaption").first).to_have_text("<i x>Trap {{ x }} × 5")
    expect(page.locator(".counts")).to_contain_text("5")

    write("game.yaml", GAME + "nmae: <img src=x>\n")
    expect(page.locator(".notice.error")).to_contain_text("game.yaml:6:1")
    expect(page.locator(".notice pre")).to_contain_text("nmae: <img src=x>")
    expect(card).to_have_js_property("naturalWidth", 238)

    write("game.yaml", GAME.replace("Mine", "Fixed").replace("cards.csv", "later/more.csv"))
    expect(page.locator(".notice.error")).to_contain_text("cannot find")
    write("later/more.csv", "title\nLate\n")
    expect(page.locator("h1")).to_have_text("Fixed")
    expect(page.locator(".notice")).to_have_count(0)
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator(".sheets img").last).to_have_js_property("naturalWidth", 794)


@pytest.mark.slow
def test_it_shows_every_piece_and_the_sheets_that_are_printed(start, tmp_path):
    server, built = start("linwood"), paper.Built(generator.build("linwood", tmp_path, formats="svg").folder)
    game = server.get("game")
    shown = {picture["caption"] for component in game["components"] for picture in component["pictures"]}
    assert shown >= {piece["id"] for piece in built.pieces}
    for number in (3, len(game["plan"]["pages"])):
        printed = re.sub(rb"<title>.*</title>", b"", (built.folder / "svg" / f"sheet-{number:02}.svg").read_bytes())
        assert server.request("GET", game["plan"]["pages"][number - 1]["address"]) == (200, printed)


@pytest.mark.slow
def test_every_request_that_writes_in_the_workshop_is_refused(preview, tmp_path):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    before = files()
    writes = [route.path for route in Workshop("game.yaml", JobOptions()).app.routes if "POST" in (route.methods or ())]
    assert {"/start", "/edit/cell", "/edit/picture", "/print/build", "/play/new"} <= set(writes)
    for path in writes:
        assert "read-only" in preview.post(path, 403)["problems"][0]["message"]
    assert files() == before


@pytest.mark.slow
def test_the_command_answers_this_computer_alone_and_serves_no_file(installed, write):
    write("game.yaml", "game: custom\ndecks: {events: {cards: [{image: art.png}]}}")
    write("art.png", paper.png("red"))
    server = installed("preview", "game.yaml")
    port, connections = server.port, psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in connections if each.status == "LISTEN"] == ["127.0.0.1"]
    assert server.request("GET", "/", Host=f"localhost:{port}")[0] == 200
    for host in ("example.invalid", f"localhost.example.invalid:{port}", ""):
        assert server.request("GET", "/", Host=host)[0] == 403
    for path in ("/game.yaml", "/art.png", "/art/../game.yaml", "/../index.html", "/art/0.svg"):
        assert server.request("GET", path)[0] in (404, 405)


def test_it_starts_on_a_faulty_definition_but_not_on_a_missing_one(start, write, tilepress):
    write("game.yaml", "game: linwod")
    assert "did you mean" in start("game.yaml").get("game")["problems"][0]["hint"]
    assert "cannot find" in tilepress("preview", "gone.yaml", status=1).stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"players": 9}, "not 9"),
        ({"only": "evnts"}, "did you mean"),
        ({"theme": "gone.yaml"}, "cannot find"),
        ({"margin": "100"}, "leaves no room"),
    ],
)
def test_faulty_options_are_refused(start, write, options, said):
    write("game.yaml", "game: custom\ndecks: {events: {cards: [A]}}")
    with pytest.raises(InputError) as refusal:
        start("game.yaml", **options)
    assert said in str(refusal.value.problems)


@pytest.mark.slow
def test_many_tabs_all_follow_and_a_narrow_one_shows_an_error_wherever_it_is_scrolled(preview, browser, write):
    tabs = browser.new_context(viewport={"width": 380, "height": 600})
    pages = [tabs.new_page() for _ in range(7)]
    for page in pages:
        page.goto(preview.address)
    write("game.yaml", GAME.replace("Mine", "Edited"))
    for page in pages:
        expect(page.locator("h1")).to_have_text("Edited")
    page.locator(".pieces img").last.scroll_into_view_if_needed()
    write("game.yaml", GAME + "nmae: x\n")
    expect(page.get_by_text("out of date")).to_be_in_viewport()


def test_links_outlive_a_save_and_every_page_is_accounted_for(start, write):
    write("game.yaml", game := "game: custom\ndecks: {events: {cards: [A]}, more: {cards: [B]}}")
    server = start("game.yaml", only="events", backs="duplex")
    shown = server.get("game")
    assert [each["name"] for each in shown["components"]] == ["events"]
    assert [each["title"] for each in shown["counts"]] == ["events", "more"]
    assert [each["caption"] for each in shown["plan"]["pages"]] == [
        "Page 1",
        "Page 2, the blank back of page 1",
        "Page 3",
        "Page 4, the back of page 3",
    ]
    enlarged = shown["plan"]["pages"][-2]["link"]
    assert b">Zap<" not in server.request("GET", enlarged)[1]
    write("game.yaml", game.replace("[A]", "[Zap]"))
    status, sheet = server.request("GET", enlarged)
    assert status == 200
    assert b">Zap<" in sheet


@pytest.mark.slow
def test_one_error_is_not_lost_among_many_warnings(start, write):
    for number in range(210):
        write(f"{number}.png", paper.png("red", (20 + number, 20)))
    write("cards.csv", "title,image,count\n" + "".join(f"C{n},{n}.png,1\n" for n in range(210)) + "Bad,,many\n")
    write("game.yaml", "game: custom\ndecks: {events: {cards: cards.csv}}")
    shown = start("game.yaml").get("game")
    assert [each["level"] for each in shown["problems"]] == ["error", "warning"]
    assert "plan" not in shown


def test_a_port_in_use(tilepress, write):
    game = write("game.yaml", "game: custom\ndecks: {events: {cards: [A]}}")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another" in tilepress("preview", game, "--port", taken.getsockname()[1], status=1).stderr
