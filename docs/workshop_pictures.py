"""The manual's pictures of the workshop, taken while it is used."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

_GAME = """\
extends: linwood-wilds
name: Mossy Wood
"""
_DECK = """\
decks:
  beasts:
    template: auto
    cards:
      - {name: Grey Wolf, type: Beast, cost: 2, attack: 3, icon: moon, text: "**Howl.** Draw a card for each Beast."}
      - {name: Wisp, type: Spirit, cost: 1, attack: 1, icon: flame, text: Move through any stone.}
"""
_TURNS_PLAYED = 15
# Resolves once every picture in the page has been loaded and painted.
_PAINTED = """async () => {
    const shown = [...document.querySelectorAll("img, image")];
    await Promise.all(shown.map((each) => Object.assign(new Image(), { src: each.src ?? each.href.baseVal }).decode()));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}"""


def draw(browser: Browser, folder: Path, images: Path) -> None:
    """Makes a game in `folder`, and saves workshop-design.png, workshop-card.png and workshop-play.png in `images`."""
    (folder / "mossy-wood").mkdir()
    (folder / "mossy-wood" / "game.yaml").write_text(_GAME, encoding="utf-8")
    with _workshop(browser, folder) as page:
        _design(page)
        _save(page, images / "workshop-design.png")
        _play(page)
        _save(page, images / "workshop-play.png")
        with (folder / "mossy-wood" / "game.yaml").open("a", encoding="utf-8") as game:
            game.write(_DECK)
        _card(page)
        _save(page, images / "workshop-card.png")


@contextmanager
def _workshop(browser: Browser, folder: Path) -> Iterator[Page]:
    arguments = [sys.executable, "-m", "generator", "workshop", "mossy-wood", "--no-open"]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        page = browser.new_page(viewport={"width": 1400, "height": 860}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        try:
            page.goto(server.stdout.readline().strip())
            yield page
        finally:
            page.close()
            server.terminate()


def _design(page: Page) -> None:
    page.get_by_label("Edit ford", exact=True).click()
    page.locator("[data-spot=c]").click()
    page.locator("[data-spot=se]").click()
    page.locator("[data-spot=se]:not(.vacant)").wait_for()
    page.mouse.move(0, 0)


def _play(page: Page) -> None:
    """The person's first turns are played through the page's own routes, by always taking the last choice."""

    def post(route: str, **body: object) -> dict:
        return page.request.post(f"{page.url}play/{route}", data=body).json()["game"]

    game = post("new", seats=["person", "sensible", "sensible", "sensible"], seed=4)
    while game["turns"] < _TURNS_PLAYED or not game["decision"]:
        choices = game["decision"]["choices"] if game["decision"] else []
        legal = [choice["action"] for choice in choices if choice["is_legal"]]
        game = post("step", moment=game["moment"], action=legal[-1] if legal else None)
    page.get_by_role("link", name="Play", exact=True).click()
    page.locator(".task").wait_for()


def _card(page: Page) -> None:
    """Its title is in mid-drag."""
    page.get_by_role("link", name="Design", exact=True).click()
    page.get_by_role("link", name="Beasts").click()
    page.get_by_role("link", name="Front").click()
    page.locator(".layer", has_text="title").click()
    page.locator(".box.chosen").hover(position={"x": 60, "y": 30})
    box = page.locator(".box.chosen").bounding_box()
    assert box
    page.mouse.down()
    page.mouse.move(box["x"] + 60, box["y"] + 42, steps=3)


def _save(page: Page, path: Path) -> None:
    page.evaluate(_PAINTED)
    page.screenshot(path=path)
