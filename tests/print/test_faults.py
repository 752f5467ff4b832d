"""Each game in `tests/data/faults/` builds to what its `expected.yaml` says."""

import base64
import re
from pathlib import Path

import numpy as np
import paper
import pypdf
import pypdfium2
import pytest
import yaml
from click.testing import CliRunner

from generator.cli import main

FOLDERS = sorted(path.parent for path in (Path(__file__).parents[1] / "data" / "faults").glob("*/expected.yaml"))
DPI = 200
TOLERANCE = 12  # Of 255, for JPEG and for the edge of a line.


def as_list(value):
    return value if isinstance(value, list) else [value]


def lines_of_each_piece(built):
    """The lines of text inside each front's outline."""
    with pypdfium2.PdfDocument(built.pdf) as document:
        for piece in built.faces(side="front"):
            page = document[piece["page"] - 1]
            left, top, right, bottom = (edge * 72 / paper.MM for edge in paper.box(piece["outline_mm"]))
            height = page.get_height()
            text = page.get_textpage().get_text_bounded(left, height - bottom, right, height - top)
            yield [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def piece_texts(built):
    return [" ".join(lines) for lines in lines_of_each_piece(built)]


def all_lines(built):
    return [line for lines in lines_of_each_piece(built) for line in lines]


def no_line_starts_with(built, signs):
    lines = all_lines(built)
    return bool(lines) and not any(line.startswith(tuple(signs)) for line in lines)


def distances(built, colour):
    """How far each pixel of the first front is from a colour."""
    piece = built.faces(side="front")[0]
    pixels = paper.crop(built.pixels(piece["page"], DPI), piece["outline_mm"], DPI, inset=0.1)
    return np.abs(pixels - colour).max(axis=2)


def all_bytes(built):
    """Each file, and each stream and picture inside it."""
    for path in filter(Path.is_file, built.folder.rglob("*")):
        yield path.read_bytes()
        yield from map(base64.b64decode, re.findall(rb"base64,([\w+/=]+)", path.read_bytes()))
    reader = pypdf.PdfReader(built.pdf)
    for number in range(1, reader.trailer["/Size"]):
        if isinstance(stream := reader.get_object(number), pypdf.generic.StreamObject):
            yield stream.get_data()


def has_in_the_middle(built, colour):
    off = distances(built, colour)
    return off[off.shape[0] // 2, off.shape[1] // 2] <= TOLERANCE


def has_in_every_corner(built, colour):
    piece = built.faces(side="front")[0]
    pixels, outline = built.pixels(piece["page"], DPI), piece["outline_mm"]
    found = [paper.at(pixels, paper.toward(corner, paper.centre(outline), 1.5), DPI) for corner in outline]
    return np.abs(np.array(found, dtype=int) - colour).max() <= TOLERANCE


CHECKS = {
    "pieces": lambda built, count: len(built.faces(side="front")) == count,
    "prints": lambda built, texts: all(text in " ".join(piece_texts(built)) for text in as_list(texts)),
    "each_prints": lambda built, text: {text in words for words in piece_texts(built)} == {True},
    "never": lambda built, texts: not any(text in " ".join(built.texts()) for text in as_list(texts)),
    "lines": lambda built, lines: set(lines) <= set(all_lines(built)),
    "no_line_starts": no_line_starts_with,
    "every_corner": has_in_every_corner,
    "colour": has_in_the_middle,
    "shows": lambda built, colour: distances(built, colour).min() <= TOLERANCE,
    "no_bytes": lambda built, text: not any(text.encode() in content for content in all_bytes(built)),
}


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_an_ordinary_file_prints_right(folder, tmp_path, monkeypatch):
    expected = yaml.safe_load((folder / "expected.yaml").read_text(encoding="utf-8"))
    about, refusal, says = expected.pop("about"), expected.pop("or_refused_for", None), expected.pop("says", None)
    monkeypatch.setenv("TILEPRESS_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("TILEPRESS_DEBUG", "")
    formats = "pdf,svg" if "no_bytes" in expected else "pdf"
    game = folder / expected.pop("build", "")
    arguments = ["build", str(game), "-o", str(tmp_path), "--format", formats, *expected.pop("options", [])]
    result = CliRunner().invoke(main, arguments)
    # Only the messages count: the folder's own name, in their places, often has the word too.
    said = {level: " ".join(re.findall(rf"{level}: (.*)", result.stderr)) for level in ("error", "warning")}
    said = {level: words.replace(str(folder), "") for level, words in said.items()}
    if result.exit_code:
        assert refusal, result.stderr
        assert refusal in said["error"], result.stderr
        return
    assert says is None or says in said["warning"], about
    built = paper.Built(tmp_path / game.stem)
    assert [key for key, value in expected.items() if not CHECKS[key](built, value)] == [], about
