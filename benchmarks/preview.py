"""The time from saving a file to seeing the new picture in Chromium."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from measure import TILEPRESS, verdict
from playwright.sync_api import Browser, sync_playwright

# For each starter: the file to edit, a phrase of it, the words that take turns in the phrase, and the picture that
# changes. No word comes twice, or the browser would have its picture already.
EDITS = {
    "linwood": ("game.yaml", "water: [c, {}]", "se n ne s ne,se", "lagoon"),
    "landyland": ("game.yaml", "red: [red, {}", "green black blue white red", "board"),
    "custom": ("events.csv", "**{}**", "two three four five six", "Shortcut"),
}
SHOWN = """([name, before]) => {
    const picture = document.querySelector(`img[alt="${name}"]`);
    return picture.getAttribute("src") !== before && picture.complete && picture.naturalWidth > 0;
}"""


def slowest_update(browser: Browser, folder: Path, game: str) -> float:
    file, phrase, words, picture = EDITS[game]
    subprocess.run([TILEPRESS, "init", game, "mine"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    path, times = folder / "mine" / file, []
    with subprocess.Popen(
        [TILEPRESS, "preview", "mine", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        page = browser.new_page(viewport={"width": 1600, "height": 1000})
        page.goto(next(word for word in server.stdout.readline().split() if word.startswith("http")))
        for old, new in pairwise(map(phrase.format, words.split())):
            page.wait_for_timeout(3000)
            before, start = page.get_attribute(f'img[alt="{picture}"]', "src"), time.perf_counter()
            path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
            while not page.evaluate(SHOWN, [picture, before]):
                time.sleep(0.01)
            times.append(time.perf_counter() - start)
        page.close()
        server.terminate()
    print(f"{game}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
    return max(times)


with sync_playwright() as driver:
    chromium = driver.chromium.launch(
        executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
    )
    slowest = 0.0
    for name in EDITS:
        with tempfile.TemporaryDirectory() as scratch:
            slowest = max(slowest, slowest_update(chromium, Path(scratch), name))
sys.exit(not verdict("slowest update, s", slowest, 1))
