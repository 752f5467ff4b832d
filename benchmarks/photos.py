"""Cards that each bear a 12-megapixel JPEG, beside Typst making like cards.

Usage: python benchmarks/photos.py [FOLDER]. The photos take 1.3 GB, and are kept for the next run if a FOLDER is named.
"""

import io
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from measure import TILEPRESS, run, side_by_side, verdict
from PIL import Image, ImageChops
from pypdf import PdfReader
from typst_peer import typst_command

from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job

SIZE = (4000, 3000)
FEW, MANY = 30, 300
TEMPLATE = """
format: 1
elements:
  photo: {picture: "{image}"}
  title: {text: "{title}", top: 74mm, height: 10mm, size: 14, colour: white}
"""
TYPST = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16mm))
#set text(font: "Source Sans Pro", size: 14pt, fill: white)
#let card(row) = box(width: 63mm, height: 88mm, {
  image(row.image, width: 63mm, height: 88mm, fit: "cover")
  place(top + center, dy: 76mm, row.title)
})
#for sheet in csv("few.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..sheet.map(card)))
}
"""


def scene(chance: Random) -> Image.Image:
    """Noise at several scales, so that it has detail at any size, and compresses about as a photo does."""
    image = Image.new("RGB", (4, 3), "grey")
    for width, strength in ((16, 0.9), (100, 0.3), (500, 0.2), (1500, 0.12)):
        size = width, width * 3 // 4
        mode = "RGB" if width <= 100 else "L"
        noise = Image.frombytes(mode, size, chance.randbytes(size[0] * size[1] * len(mode))).convert("RGB")
        image = Image.blend(image.resize(size, Image.Resampling.BICUBIC), noise, strength)
    grain = Image.frombytes("L", SIZE, chance.randbytes(SIZE[0] * SIZE[1])).convert("RGB")
    return Image.blend(image.resize(SIZE, Image.Resampling.BICUBIC), grain, 0.06)


def write_photos(folder: Path, count: int = MANY) -> None:
    """All differ in their pixels, so that neither program can store two as one."""
    missing = [number for number in range(count) if not (folder / f"{number}.jpg").exists()]
    image = scene(Random(1)) if missing else None
    for number in missing:
        encoded = io.BytesIO()
        ImageChops.offset(image, 13 * number, 7 * number).save(encoded, "JPEG", quality=92)
        (folder / f"{number}.jpg").write_bytes(encoded.getvalue())


def write_deck(folder: Path, name: str, photos: list[int], formats: str = "pdf") -> list[str]:
    rows = [f"Photo {card},{photo}.jpg" for card, photo in enumerate(photos, 1)]
    (folder / f"{name}.csv").write_text("\n".join(["title,image", *rows]), encoding="utf-8")
    deck = f"{{template: card.yaml, size: poker, cards: {name}.csv}}"
    (folder / f"{name}.yaml").write_text(f"format: 1\ngame: custom\ndecks:\n  photos: {deck}\n", encoding="utf-8")
    return [TILEPRESS, "build", f"{name}.yaml", "--format", formats]


def megabytes_with_photos(pdf: Path, photos: int) -> float:
    if (
        pdf.read_bytes().count(b"/DCTDecode") != photos
        or f"Photo {photos}" not in PdfReader(pdf).pages[-1].extract_text()
    ):
        sys.exit(f"{pdf.name} does not hold {photos} photos")
    return pdf.stat().st_size / 1e6


def seconds_after_an_edit(folder: Path) -> float:
    """To check and plan a deck of 100 photos again in one process, as the preview does."""
    write_deck(folder, "edited", list(range(100)))
    options, rows = JobOptions(), folder / "edited.csv"
    check_game(folder / "edited.yaml", options)
    rows.write_text(rows.read_text(encoding="utf-8").replace("Photo 1,", "First,"), encoding="utf-8")
    start = time.perf_counter()
    plan_job(folder / "edited.yaml", options)
    return time.perf_counter() - start


def main(folder: Path) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    write_photos(folder)
    (folder / "card.yaml").write_text(TEMPLATE, encoding="utf-8")
    ours, peer = write_deck(folder, "few", list(range(FEW))), typst_command(folder, "few", TYPST)
    few, typst = side_by_side([ours, peer], folder, 3)
    many = run(write_deck(folder, "many", list(range(MANY))), folder)
    run(write_deck(folder, "one", [0] * 100, "pdf,svg"), folder)
    few_size = megabytes_with_photos(folder / "output/few/few.pdf", FEW)
    typst_size = megabytes_with_photos(folder / "few-typst.pdf", FEW)
    many_size = megabytes_with_photos(folder / "output/many/many.pdf", MANY)
    written = sum(file.stat().st_size for file in (folder / "output/one").rglob("*") if file.is_file())
    print(f"Tilepress, {FEW} photos: {few}, a PDF of {few_size:.1f} MB")
    print(f"Typst, {FEW} photos: {typst}, a PDF of {typst_size:.1f} MB")
    print(f"Tilepress, {MANY} photos: {many}, a PDF of {many_size:.1f} MB")
    results = [
        verdict("30 photos / Typst's time", few.seconds / typst.seconds, 1),
        verdict("30 photos, MB of memory", few.megabytes, 300),
        verdict("30 photos / Typst's PDF", few_size / typst_size, 0.2),
        verdict("300 photos / 30", many.seconds / few.seconds, 12),
        verdict("300 photos, MB of memory", many.megabytes, 500),
        verdict("one photo on 100 cards, MB written", written / 1e6, 50),
        verdict("100 photos planned again after an edit, seconds", seconds_after_an_edit(folder), 1),
    ]
    return all(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(sys.argv[1] if sys.argv[1:] else scratch).resolve()))
