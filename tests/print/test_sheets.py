"""The standard games' sheets, measured on the rendered pages."""

import math
import re
from collections import Counter
from itertools import combinations

import numpy as np
import paper
import pypdfium2
import pytest
from pypdf import PdfReader

GAMES = ["linwood", "landyland"]
PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "180x240mm": (180, 240),
}


def test_one_command_builds_both_games_and_says_what_to_print(tilepress, tmp_path):
    said = tilepress("build").stdout
    for game in GAMES:
        built = paper.Built(tmp_path / "output" / game)
        pages = len(built.texts())
        assert f"{game}: {pages} sheets of A4" in said
        assert f"{game}.pdf at 100%" in said
        assert sorted(path.name for path in (built.folder / "svg").glob("*.svg")) == [
            f"sheet-{n:02}.svg" for n in range(1, pages + 1)
        ]
        assert {(path.parent.name, path.stem) for path in built.folder.glob("svg/pieces/*/*.svg")} == {
            (piece["component"], piece["id"]) for piece in built.pieces
        }
        assert all(pdf.stat().st_size < 5e6 for pdf in (built.pdf, built.folder / "rules.pdf"))


@pytest.mark.parametrize(
    ("game", "players", "expected"),
    [
        ("linwood", None, {"tiles": 60, "stone-cards": 24, "reminder-cards": 2, "pawns": 7, "dice": 3}),
        ("linwood", 2, {"tiles": 60, "stone-cards": 8, "reminder-cards": 2, "pawns": 3, "dice": 3}),
        ("landyland", None, {"board": 4, "lands": 150, "bank": 1, "stones": 30, "dice": 3}),
        ("landyland", 3, {"board": 4, "lands": 75, "bank": 1, "stones": 15, "dice": 3}),
    ],
)
def test_the_box_is_complete(standard, game, players, expected):
    built = standard(game, players=players) if players else standard(game)
    assert Counter(piece["component"] for piece in built.pieces) == expected


@pytest.mark.parametrize(("size", "tiles"), [("a4", 11), ("letter", 9)])
def test_sheets_are_full(standard, size, tiles):
    linwood, landyland = (standard(game, paper=size, formats=["pdf"]) for game in GAMES)
    assert max(Counter(piece["page"] for piece in linwood.faces(component="tiles")).values()) == tiles
    assert max(Counter(piece["page"] for piece in landyland.faces(component="lands")).values()) == 9
    assert len(landyland.faces(component="board")) == 4


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("size", "margin"), [*((size, 5) for size in PAPERS), ("a4", 12)])
def test_pieces_keep_apart_and_all_ink_keeps_inside_the_margin(standard, game, size, margin):
    built = standard(game, paper=size, formats=["pdf"], **({"margin": margin} if margin != 5 else {}))
    width, height = PAPERS[size]
    assert built.manifest["paper_mm"] == [width, height]
    for page in range(1, built.manifest["pages"] + 1):
        outlines = [piece["outline_mm"] for piece in built.faces(page=page)]
        assert outlines or page == 1, "no sheet is blank"
        assert not any(paper.overlap(a, b) for a, b in combinations(outlines, 2))
        pixels = built.pixels(page, 50)
        rows, columns = np.nonzero(paper.darkest(pixels) < 240)
        reach = np.array([columns.min() + 1, rows.min() + 1, columns.max() - 1, rows.max() - 1]) * 25.4 / 50
        for left, top, right, bottom in [*map(paper.box, outlines), reach]:
            assert min(left, top, width - right, height - bottom) >= margin - 0.01
        assert all(paper.ink(paper.crop(pixels, outline, 50, inset=2)) > 0.03 for outline in outlines)


def test_every_cut_of_a_tile_sheet_is_straight_and_crosses_no_tile(standard):
    outlines = [piece["outline_mm"] for piece in standard("linwood").faces(page=2)]
    for a, b in (edge for outline in outlines for edge in paper.edges(outline)):
        for other in outlines:
            distances = [paper.side_of(a, b, corner) for corner in other]
            assert min(distances) > -0.02 or max(distances) < 0.02


def _printed_edge(built, page, near, outward):
    """How far beyond a point the bare paper begins, in mm, leaving out half of the cut line."""
    pixels = paper.close_up(built.pdf, page, [near - 2, near + 2], 1600)
    distances = np.arange(1.5, -1.5, -0.01)
    return next(far for far in distances if min(paper.at(pixels, 2 + outward * far, 1600)) < 250) - 0.06


def test_tiles_and_cards_measure_true_on_the_rendered_page(standard):
    built = standard("linwood", bleed=0, only=["tiles", "stone-cards"], formats=["pdf"])
    tile = built.faces(component="tiles")[5]
    middle, reaches = np.array(paper.centre(tile["outline_mm"])), []
    for edge in paper.edges(tile["outline_mm"]):
        outward = (np.mean(edge, axis=0) - middle) / math.dist(np.mean(edge, axis=0), middle)
        reaches.append(30 + _printed_edge(built, tile["page"], middle + outward * 30, outward))
    assert [reaches[side] + reaches[side + 3] for side in range(3)] == pytest.approx([60] * 3, abs=0.1)

    cards = built.faces(page=built.faces(component="stone-cards")[0]["page"])
    assert all(paper.size(card["outline_mm"]) == pytest.approx((63, 88)) for card in cards)
    middle = np.array(paper.centre(cards[4]["outline_mm"]))
    for length, way in ((3 * 63, np.array([1, 0])), (3 * 88, np.array([0, 1]))):
        beyond = [_printed_edge(built, cards[0]["page"], middle + end * length / 2, end) for end in (way, -way)]
        assert length + sum(beyond) == pytest.approx(length, abs=0.1)


@pytest.mark.parametrize("component", ["tiles", "stone-cards"])
def test_corners_between_pieces_are_marked(standard, component):
    built = standard("linwood", theme="low-ink", formats=["pdf"])
    page = built.faces(component=component)[0]["page"]
    shared = Counter((round(x, 2), round(y, 2)) for piece in built.faces(page=page) for x, y in piece["outline_mm"])
    pixels = built.pixels(page, 400)
    inner = [corner for corner, pieces in shared.items() if pieces > 1]
    assert len(inner) > 10
    assert all(max(paper.at(pixels, corner, 400)) < 90 for corner in inner)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", ["a4", "letter"])
def test_every_sheet_is_captioned_and_bookmarked(standard, game, size):
    built = standard(game, paper=size, formats=["pdf"])
    texts, reader = built.texts(), PdfReader(built.pdf)
    assert all(word in texts[0] for word in ("100%", size.title(), "card", "glue"))
    bookmarks = {mark.title.lower(): reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    for page, text in enumerate(texts, 1):
        assert game.title() in text
        assert f"sheet {page} of {len(texts)}" in text
        assert "50 mm: print at 100%" in text
    for component in {piece["component"] for piece in built.pieces}:
        pages, name = [piece["page"] for piece in built.faces(component=component)], component.replace("-", " ")
        assert all(name in texts[page - 1].lower() for page in pages)
        assert [page for title, page in bookmarks.items() if title.startswith(name)] == pages[:1]


def test_the_ruler_is_fifty_millimetres(standard):
    strip = paper.close_up(standard("linwood").pdf, 1, [(154, 290.5), (208, 292)], 600)
    inked = np.nonzero(strip.min(axis=(0, 2)) < 128)[0]
    assert (inked.max() - inked.min()) * 25.4 / 600 == pytest.approx(50.1, abs=0.1)


@pytest.mark.parametrize("game", GAMES)
def test_fonts_are_embedded_and_text_on_pieces_is_at_least_seven_points(standard, game):
    built = standard(game)
    for pdf in (built.pdf, built.folder / "rules.pdf"):
        for page in PdfReader(pdf).pages:
            assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
    sizes = []
    with pypdfium2.PdfDocument(built.pdf) as document:
        for number, page in enumerate(document, 1):
            text, outlines = page.get_textpage(), [paper.box(piece["outline_mm"]) for piece in built.faces(page=number)]
            for index in range(text.count_chars()):
                matrix = pypdfium2.raw.FS_MATRIX()
                pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                x, y = matrix.e * 25.4 / 72, 297 - matrix.f * 25.4 / 72
                # The assembly diagram is a small board, whose clipped-off text lies under no piece.
                if text.get_text_range(index, 1).strip() and any(a < x < c and b < y < d for a, b, c, d in outlines):
                    sizes.append(pypdfium2.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b))
    assert len(sizes) > 1000
    assert min(sizes) >= 6.99


@pytest.mark.parametrize("game", GAMES)
def test_svg_sheets_look_like_the_pdf_without_any_font(standard, game):
    built = standard(game)

    def alike(page, sheet):
        """Both are blurred to 1.2 mm, which a quick, coarse SVG serves for all but the most intricate pages."""
        printed, svg = built.pixels(page, 127), built.folder / "svg" / f"sheet-{sheet:02}.svg"
        assert re.search(r'height="297mm".*width="210mm"', svg.read_text(encoding="utf-8")[:400])
        return any(paper.difference(printed, paper.rendered_svg(svg, dpi)) < 3 for dpi in (127 / 3, 127 * 2 / 3, 127))

    assert [page for page in range(1, built.manifest["pages"] + 1) if not alike(page, page)] == []
    assert not alike(built.manifest["pages"] - 1, built.manifest["pages"])


def test_the_same_input_gives_the_same_bytes(tilepress, tmp_path):
    for folder, seed in (("a", "1"), ("b", "2")):
        tilepress("build", "-o", folder, "--backs", "duplex", env={"PYTHONHASHSEED": seed})
    a, b = (
        {path.relative_to(tmp_path / top): path.read_bytes() for path in (tmp_path / top).rglob("*") if path.is_file()}
        for top in "ab"
    )
    assert len(a) > 100
    assert a == b


def test_an_exactly_full_sheet_is_followed_by_no_blank_page(deck, build):
    assert len(build(deck("cards: [{title: A, count: 18}]")).texts()) == 3


def test_only_and_format_choose_what_is_written(tilepress, tmp_path):
    tilepress("build", "--only", "Pawns,bank", "--format", "svg")
    for game, component in (("linwood", "pawns"), ("landyland", "bank")):
        built = paper.Built(tmp_path / "output" / game)
        assert {piece["component"] for piece in built.pieces} == {component}
        assert not list(built.folder.glob("*.pdf"))
    assert 'did you mean "tiles"' in tilepress("build", "linwood", "--only", "tile", status=1).stderr
