import http.client
import re
import socket
import subprocess
from contextlib import closing

import paper
import psutil
import pytest
from playwright.sync_api import expect

GAME = "format: 1\ngame: custom\nname: Mine\ndecks:\n  events: {template: card.yaml, cards: cards.csv}\n"


@pytest.fixture
def start(command, tmp_path):
    """Start a preview, and return its port."""
    running = []

    def started(game):
        running.append(
            subprocess.Popen(
                [command, "preview", game, "--port", "0"],
                cwd=tmp_path,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
        )
        started.process = running[-1]
        return int(re.search(r"127\.0\.0\.1:(\d+)", running[-1].stdout.readline())[1])

    yield started
    for process in running:
        process.terminate()
        assert process.communicate()[1] == ""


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
    page, complaints, requests = browser.new_page(), [], []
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
    assert not complaints and all(url.startswith(f"http://127.0.0.1:{port}/") for url in requests)


def test_after_an_edit_a_sheet_is_drawn_once_it_is_in_sight(port, browser, write):
    page = browser.new_page(viewport={"width": 1000, "height": 300})
    page.goto(f"http://127.0.0.1:{port}/")
    write("game.yaml", GAME.replace("Mine", "Edited"))
    expect(page.locator("h1")).to_have_text("Edited")
    sheet = page.locator(".pages img").last
    expect(sheet).to_have_attribute("src", re.compile("^data:"))
    sheet.scroll_into_view_if_needed()
    expect(sheet).to_have_js_property("naturalWidth", 794)


def test_it_shows_the_very_drawings_that_are_printed(start, standard):
    port, built = start("linwood"), standard("linwood")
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


def test_it_answers_this_computer_alone_and_serves_no_file(port, start):
    assert [
        each.laddr.ip for each in psutil.Process(start.process.pid).net_connections() if each.status == "LISTEN"
    ] == ["127.0.0.1"]
    assert get(port, "/", Host=f"localhost:{port}")[0] == 200
    for host in ("example.invalid", f"localhost.example.invalid:{port}", ""):
        assert get(port, "/", Host=host)[0] == 403
    for path in ("/game.yaml", "/art.png", "/art/../game.yaml", "/../page.html", "/page.html", "/art/0.svg"):
        assert get(port, path)[0] == 404


def test_it_starts_on_a_faulty_definition_but_not_on_a_missing_one(start, write, tilepress):
    write("game.yaml", "game: linwod")
    assert "did you mean" in get(start("game.yaml"), "/")[1].decode()
    assert "cannot find" in tilepress("preview", "gone.yaml", status=1).stderr


def test_a_port_in_use(tilepress):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another" in tilepress("preview", "landyland", "--port", taken.getsockname()[1], status=1).stderr
