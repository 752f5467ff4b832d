"""The time until Chromium has the changed picture: from a save for the preview, and from a click in the workshop.

With a folder of photos as its argument, such as `photos.py` leaves, it also edits a deck of a hundred of them.
"""

import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path

from measure import TILEPRESS, verdict
from playwright.sync_api import Browser, Page, sync_playwright

# For each starter: the file to edit, a phrase of it, the words that take turns in the phrase, and the picture that
# changes. No word comes twice, or the browser would have its picture already.
SAVES = {
    "linwood": ("game.yaml", "water: [c, {}]", "se n ne s ne,se", "lagoon"),
    "landyland": ("game.yaml", "red: [red, {}", "green black blue white red", "board"),
    "custom": ("events.csv", "**{}**", "two three four five six", "Shortcut"),
}
# The tool to take, and the spots to click with it.
CLICKS = {"linwood": ("Water", "n se sw nw"), "landyland": ("Marsh", "red2 red3 blue3 blue4")}
PHOTOS = 100
DESIGNED_CARDS = 300
WORDS = "draw discard move gain lose steal one two three cards coins spaces from every other player then turn"
# Resolves once the picture has another address, and that has been loaded and drawn.
CHANGED = """async ([selector, before]) => {
    const address = () => { const shown = document.querySelector(selector); return shown?.src ?? shown?.href.baseVal; };
    while (!address() || address() === before) await new Promise((resolve) => setTimeout(resolve, 5));
    await Object.assign(new Image(), { src: address() }).decode();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}"""


@contextmanager
def served(browser: Browser, command: str, folder: Path) -> Iterator[Page]:
    arguments = [TILEPRESS, command, str(folder), "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(120_000)
        try:
            page.goto(next(word for word in server.stdout.readline().split() if word.startswith("http")))
            yield page
        finally:
            page.close()
            server.terminate()


def slowest(
    what: str, page: Page, selector: str, edits: Sequence[Callable[[], object]], prepare: Callable[[], object] = bool
) -> float:
    times = []
    for edit in edits:
        prepare()
        page.wait_for_timeout(1000 if times else 3000)  # For the page to be at rest.
        before = page.locator(selector).first.evaluate("shown => shown.src ?? shown.href.baseVal")
        start = time.perf_counter()
        edit()
        page.evaluate(CHANGED, [selector, before])
        times.append(time.perf_counter() - start)
    print(f"{what}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    return max(times)


def saves(path: Path, phrase: str, words: str) -> list[Callable[[], object]]:
    def save(old: str, new: str) -> None:
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    return [partial(save, old, new) for old, new in pairwise(map(phrase.format, words.split()))]


def starter(scratch: str, game: str) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch), "mine")
    subprocess.run([TILEPRESS, "init", game, folder], check=True, stdout=subprocess.DEVNULL)
    return folder


def preview(browser: Browser, scratch: str, game: str) -> float:
    folder, (file, phrase, words, picture) = starter(scratch, game), SAVES[game]
    with served(browser, "preview", folder) as page:
        return slowest(f"preview, {game}", page, f'img[alt="{picture}"]', saves(folder / file, phrase, words))


def preview_of_photos(browser: Browser, scratch: str, photos: Path) -> float:
    folder, rows = starter(scratch, "custom"), ["title,text,image"]
    for number, photo in zip(range(PHOTOS), cycle(sorted(photos.rglob("*.jpg"))), strict=False):
        # A byte after the end makes it another picture.
        (folder / f"{number}.jpg").write_bytes(photo.read_bytes() + bytes([number]))
        rows.append(f"Card {number},{'Draw two' if number == 0 else 'Wait'},{number}.jpg")
    (folder / "events.csv").write_text("\n".join(rows), encoding="utf-8")
    with served(browser, "preview", folder) as page:
        page.wait_for_load_state("load")
        edits = saves(folder / "events.csv", "Draw {}", "two three four five six")
        return slowest(f"preview, {PHOTOS} photos", page, 'img[alt="Card 0"]', edits)


def workshop(browser: Browser, scratch: str, game: str) -> float:
    with served(browser, "workshop", starter(scratch, game)) as page:
        if game not in CLICKS:
            typing = [partial(page.get_by_label("text, row 1").fill, word) for word in ("One", "Two", "Six", "Ten")]
            return slowest(f"workshop, {game}", page, ".card img", typing)
        tool, spots = CLICKS[game]
        if game == "linwood":
            page.get_by_label("Edit glade").click()
        page.get_by_role("button", name=tool, exact=True).click()
        clicks = [partial(page.dispatch_event, f"[data-spot={spot}]", "click") for spot in spots.split()]
        return slowest(f"workshop, {game}", page, ".canvas image", clicks)


def designed_deck(scratch: str, template: str) -> Path:
    """No two of its cards have the same words, so that each has to be set."""
    folder, luck, rows = starter(scratch, "custom"), random.Random(1), ["title,text,cost,icon"]
    for number in range(DESIGNED_CARDS):
        text = " ".join(luck.choices(WORDS.split(), k=luck.randint(6, 30))).capitalize()
        rows.append(f"Card {number},{text}.,{number % 7},{luck.choice(['star', 'gem', 'drop'])}")
    (folder / "events.csv").write_text("\n".join(rows), encoding="utf-8")
    saves(folder / "game.yaml", "template: {}", f"basic {template}")[0]()
    return folder


def designer(browser: Browser, scratch: str, template: str) -> float:
    """From letting go of a corner of the rules text, which sets that anew on every card."""
    with served(browser, "workshop", designed_deck(scratch, template)) as page:
        page.get_by_role("link", name="Front").click()
        page.locator(".layer", has_text=re.compile("^(legend|text)$")).first.click()

        def take_corner() -> None:
            corner = page.get_by_label("Resize")
            corner.hover()
            page.mouse.down()
            box = corner.bounding_box()
            assert box
            page.mouse.move(box["x"] - 2, box["y"] + 2)

        what = f"designer, {DESIGNED_CARDS} cards of {template}"
        return slowest(what, page, ".stage .true", [page.mouse.up] * 5, take_corner)


with sync_playwright() as driver, tempfile.TemporaryDirectory() as temporary:
    chromium = driver.chromium.launch(
        executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
    )
    previews = [preview(chromium, temporary, name) for name in SAVES]
    previews += [preview_of_photos(chromium, temporary, Path(photos)) for photos in sys.argv[1:]]
    met = [
        verdict("slowest update of the preview, s", max(previews), 1),
        verdict("slowest edit in the workshop, s", max(workshop(chromium, temporary, name) for name in SAVES), 0.5),
        verdict(
            "slowest drag in the designer, s", max(designer(chromium, temporary, t) for t in ("basic", "auto")), 0.5
        ),
    ]
sys.exit(not all(met))
