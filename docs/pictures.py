"""Draws the manual's pictures with the product itself. Those of web pages need Chromium."""

import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import carters_picture
import harbour_picture
import table_pictures
import workshop_pictures
from playwright.sync_api import Browser, sync_playwright
from snippets import ROOT, snippets

from generator.components.thumbnails import piece
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Page, Shape, at, group
from generator.drawing.shapes import Path as Outlined
from generator.drawing.text.fitting import label, plain
from generator.layout.pieces import Always
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job
from generator.writers.png import render

IMAGES = ROOT / "docs" / "images"
COMMAND = [sys.executable, "-m", "generator"]
# For each snippet of the guide: the designs to show, and the picture's height in pixels.
SHOWN = {
    "tiles": ("lagoon bridge burrow", 230),
    "board": ("board", 480),
    "deck": ("Shortcut Клад Sunrise back", 300),
    "spells": ("Spark Ward", 300),
    "pieces": ("Forest 5 fire Queen luck", 290),
    "beasts": ("Imp Drake", 300),
    "october": ("ford fire-stone fork", 230),
}


def save(name: str, shapes: Sequence[Shape], size: tuple[float, float], height: int) -> None:
    # Drawn large and reduced, because pdfium thickens hairlines at a low resolution.
    (image,) = render([Page(size, group(shapes))], 3 * height / size[1] * 25.4)
    image.reduce(3).save(IMAGES / f"{name}.png", optimize=True)


def row(name: str, height: int, *choices: tuple[Path | str, str | None, str]) -> None:
    """Pieces side by side. Each choice is a game, a theme, and design ids; `back` is the back of the one before."""
    chosen = []
    for game, theme, ids in choices:
        designs = {
            design.id: design
            for each in check_game(game, JobOptions(theme=theme)).components[::-1]
            for design in each.designs
        }
        for each in ids.split():
            chosen.append((chosen[-1][0], True) if each == "back" else (designs[each], False))
    x, tallest, shapes = 2.0, max(design.size[1] for design, _ in chosen), []
    for design, face_down in chosen:
        shapes.append(
            at(
                piece(replace(design, front=Always(design.back)) if face_down else design, 1),
                x + design.size[0] / 2,
                tallest / 2 + 2,
            )
        )
        x += design.size[0] + 4
    save(name, shapes, (x - 2, tallest + 4), height)


def tables() -> None:
    for game, draw in (("linwood", table_pictures.linwood_table), ("landyland", table_pictures.landyland_table)):
        draw().convert("RGB").save(IMAGES / f"{game}-table.jpg", quality=85, optimize=True)


def tiles(folder: Path) -> None:
    save("carters", carters_picture.carters(), carters_picture.SIZE, 1000)
    for snippet in (*snippets(ROOT / "docs" / "tiles.md"), *snippets(ROOT / "docs" / "patterns.md")):
        if snippet.file:
            (folder / snippet.file).write_text(snippet.text, encoding="utf-8")
    row("tiles-land", 230, (folder / "land.yaml", None, "gate corner crossing mill"))
    ids = "blue-green-red blue-yellow-yellow green-red-yellow 1-4_2-7_3-6_5-8 1-2_3-6_4-7_5-8 1-3_2-4_5-7_6-8"
    row("tiles-sets", 200, (folder / "sets.yaml", None, ids))
    row("generated", 260, (folder / "classic.yaml", None, "♠-A ♥-10 ♣-Q Joker 3-5 6-6 Worker-p1 Worker-p2"))
    row("cells", 280, (folder / "boards.yaml", None, "Score Market Hours Valley Isle Rounds"))


def sheets() -> None:
    linwood, landyland = (plan_job(game, JobOptions()) for game in ("linwood", "landyland"))
    pages = [linwood.page(0), linwood.page(1), linwood.checked.booklet_pages[0], landyland.page(1), landyland.page(15)]
    shapes: list[Shape] = [Outlined(rectangle(Box(0, 0, 1090, 345)), "#d9d2c3")]
    for index, page in enumerate(pages):
        paper = [
            Outlined(rectangle(Box(2, 3, 210, 297)), "#b5ad9c"),
            Outlined(rectangle(Box(0, 0, 210, 297)), "#ffffff"),
        ]
        shapes.append(
            at(
                at(group([*paper, page.drawing]), -105, -148.5),
                125 + 210 * index,
                171,
                turn=(-2, 1.5, -1, 2, -1.5)[index],
            )
        )
    save("sheets", shapes, (1090, 345), 560)


def icons() -> None:
    context, shapes = check_game("linwood").context, []
    for index, name in enumerate(context.icons):
        x, y = 10 + index % 10 * 20, 8 + index // 10 * 20
        shapes += [
            at(context.icon(name, context.colours["text"]), x, y, 10),
            *label(name, x, y + 8.5, plain(10, align="centre")),
        ]
    save("icons", shapes, (200, math.ceil(len(context.icons) / 10) * 20), 480)


def lab(browser: Browser, folder: Path) -> None:
    page = browser.new_page(viewport={"width": 1120, "height": 936})

    def open_report(game: str, games: int) -> None:
        report = folder / f"{game}.html"
        subprocess.run([*COMMAND, "simulate", game, "--games", str(games), "--report", report], check=True)
        page.goto(report.as_uri())

    open_report("landyland", 2000)
    page.screenshot(path=IMAGES / "lab-report.png")
    maps = [page.locator(".halves > *").nth(index).bounding_box() for index in (0, 1)]
    both = maps[0] | {"width": maps[1]["x"] + maps[1]["width"] - maps[0]["x"]}
    page.screenshot(path=IMAGES / "lab-heat.png", full_page=True, clip=both)
    open_report("linwood", 20)
    page.click("#last")
    page.click("#back")
    page.wait_for_timeout(2000)
    page.locator("#player").screenshot(path=IMAGES / "lab-replay.png")


if __name__ == "__main__":
    tables()
    sheets()
    save("harbour", harbour_picture.harbour(), harbour_picture.SIZE, 800)
    icons()
    row(
        "themes",
        230,
        *(
            (game, theme, ids)
            for theme in ("colour", "low-ink", "mono")
            for game, ids in (("linwood", "ford"), ("landyland", "island"))
        ),
    )
    row("example", 260, (ROOT / "docs/example/little-wood", None, "lagoon bridge ring Tailwind Rustling back"))
    with tempfile.TemporaryDirectory() as scratch:
        tiles(Path(scratch))
        for snippet in (*snippets(ROOT / "docs" / "customising.md"), *snippets(ROOT / "docs" / "own-games.md")):
            if snippet.file:
                Path(scratch, snippet.file).write_text(snippet.text, encoding="utf-8")
        for name, (ids, height) in SHOWN.items():
            row(f"custom-{name}", height, (Path(scratch, f"{name}.yaml"), None, ids))
        with sync_playwright() as driver:
            chromium = driver.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
            )
            workshop_pictures.draw(chromium, Path(scratch), IMAGES)
            lab(chromium, Path(scratch))
