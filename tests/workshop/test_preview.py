import http.client
import re
import socket
from contextlib import closing

import paper
import psutil
import pytest
from playwright.sync_api import expect

import generator
from generator.printing.options import JobOptions
from generator.problems import InputError
from generator.workshop.preview import preview_app

GAME = "format: 1\ngame: custom\nname: Mine\ndecks:\n  events: {template: card.yaml, cards: cards.csv}\n"


@pytest.fixture
def start(served):
    """Starts a preview, and returns its port."""
    return lambda game, **options: served(preview_app(game, JobOptions.of(**options))).port


@pytest.fixture
def port(start, write):
    write("game.yaml", GAME)
    write("card.yaml", "extends: basic")
    write("cards.csv", "title,image,count\nAmbush,art.png,2\n")
    write("art.png", paper.png("red"))
    return start("game.yaml")


def get(port, path, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_the_page_follows_every_kind_of_file_and_keeps_the_last_good_view(port, browser, write):
    page, complaints, requests = browser.new_page(viewport={"width": 900, "height": 500}), [], []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"http://127.0.0.1:{port}/")
    card = page.locator(".pieces img").first
    expect(page.locator("figcaption").first).to_have_text("Ambush × 2")
    expect(card).to_have_js_property("naturalWidth", 238)

    for name, content in (
        ("art.png", paper.png("blue")),
        ("card.yaml", "extends: basic\nelements: {title: {size: 9}}"),
    ):
        before = card.get_attribute("src")
        write(name, content)
        expect(card).not_to_have_attribute("src", before)
    write("cards.csv", "title,count\n<b>Trap</b> {{ x }},5\n")
    expect(page.locator("figcaption").first).to_have_text("<b>Trap</b> {{ x }} × 5")
    expect(page.locator("table")).to_contain_text("5")

    write("game.yaml", GAME + "nmae: <img src=x>\n")
    expect(page.locator(".problem.error")).to_contain_text("game.yaml:6:1")
    expect(page.locator(".problem pre")).to_contain_text("nmae: <img src=x>")
    expect(card).to_have_js_property("naturalWidth", 238)

    write("game.yaml", GAME.replace("Mine", "Mended").replace("cards.csv", "later/more.csv"))
    expect(page.locator(".problem.error")).to_contain_text("cannot find")
    write("later/more.csv", "title\nLate\n")
    expect(page.locator("h1")).to_have_text("Mended")
    expect(page.locator(".problem")).to_have_count(0)
    assert not complaints
    assert all(url.startswith(f"http://127.0.0.1:{port}/") for url in requests)


def test_after_an_edit_a_sheet_is_drawn_once_it_is_in_sight(port, browser, write):
    page = browser.new_page(viewport={"width": 1000, "height": 300})
    page.goto(f"http://127.0.0.1:{port}/")
    write("game.yaml", GAME.replace("Mine", "Edited"))
    expect(page.locator("h1")).to_have_text("Edited")
    sheet = page.locator(".pages img").last
    expect(sheet).to_have_attribute("src", re.compile("^data:"))
    sheet.scroll_into_view_if_needed()
    expect(sheet).to_have_js_property("naturalWidth", 794)


def test_it_shows_the_very_drawings_that_are_printed(start, tmp_path):
    port, built = start("linwood"), paper.Built(generator.build("linwood", tmp_path, formats="svg").folder)
    shown = {
        caption: address
        for address, caption in re.findall(r'<img src="([^"]+)" alt="([^"]+)"', get(port, "/")[1].decode())[::-1]
    }
    assert set(shown) >= {piece["id"] for piece in built.pieces}
    for caption, file in (("fork", "pieces/tiles/fork.svg"), ("Page 3", "sheet-03.svg"), ("Page 11", "sheet-11.svg")):
        assert get(port, shown[caption]) == (
            200,
            re.sub(rb"<title>.*</title>", b"", (built.folder / "svg" / file).read_bytes()),
        )


def test_the_command_answers_this_computer_alone_and_serves_no_file(installed, write):
    write("game.yaml", "game: custom\ndecks: {events: {cards: [{image: art.png}]}}")
    write("art.png", paper.png("red"))
    server = installed("preview", "game.yaml")
    port, connections = server.port, psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in connections if each.status == "LISTEN"] == ["127.0.0.1"]
    assert get(port, "/", Host=f"localhost:{port}")[0] == 200
    for host in ("example.invalid", f"localhost.example.invalid:{port}", ""):
        assert get(port, "/", Host=host)[0] == 403
    for path in ("/game.yaml", "/art.png", "/art/../game.yaml", "/../page.html", "/page.html", "/art/0.svg"):
        assert get(port, path)[0] == 404


def test_it_starts_on_a_faulty_definition_but_not_on_a_missing_one(start, write, tilepress):
    write("game.yaml", "game: linwod")
    assert "did you mean" in get(start("game.yaml"), "/")[1].decode()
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


def test_many_tabs_all_follow_and_a_narrow_one_shows_an_error_wherever_it_is_scrolled(port, browser, write):
    tabs = browser.new_context(viewport={"width": 380, "height": 600})
    pages = [tabs.new_page() for _ in range(7)]
    for page in pages:
        page.goto(f"http://127.0.0.1:{port}/")
    write("game.yaml", GAME.replace("Mine", "Edited"))
    for page in pages:
        expect(page.locator("h1")).to_have_text("Edited")
    page.locator(".pages img").last.scroll_into_view_if_needed()
    write("game.yaml", GAME + "nmae: x\n")
    expect(page.get_by_text("There is an error")).to_be_in_viewport()


def test_links_outlive_a_save_and_every_page_is_accounted_for(start, write):
    write("game.yaml", game := "game: custom\ndecks: {events: {cards: [A]}, more: {cards: [B]}}")
    port = start("game.yaml", only="events", backs="duplex")
    html = get(port, "/")[1].decode()
    assert all(f'id="{anchor}"' in html for anchor in re.findall(r'href="#([^"]+)"', html))
    assert "more" in html
    assert re.findall(r'alt="(Page[^"]+)"', html) == [
        "Page 1",
        "Page 2, the blank back of page 1",
        "Page 3",
        "Page 4, the back of page 3",
    ]
    enlarged = re.findall(r'<a href="(/art/[^"]+)"', html)[-2]
    assert b">Zap<" not in get(port, enlarged)[1]
    write("game.yaml", game.replace("[A]", "[Zap]"))
    status, sheet = get(port, enlarged)
    assert status == 200
    assert b">Zap<" in sheet


def test_one_error_is_not_lost_among_many_warnings(start, write):
    for number in range(210):
        write(f"{number}.png", paper.png("red", (20 + number, 20)))
    write("cards.csv", "title,image,count\n" + "".join(f"C{n},{n}.png,1\n" for n in range(210)) + "Bad,,many\n")
    write("game.yaml", "game: custom\ndecks: {events: {cards: cards.csv}}")
    html = get(start("game.yaml"), "/")[1].decode()
    assert re.findall(r'class="problem (\w+)"', html) == ["error", "warning"]
    assert "Ready to print" not in html


def test_a_port_in_use(tilepress, write):
    game = write("game.yaml", "game: custom\ndecks: {events: {cards: [A]}}")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another" in tilepress("preview", game, "--port", taken.getsockname()[1], status=1).stderr
