"""Cutting files, laid over the PDF that comes with them."""

import re
from xml.etree import ElementTree

import ezdxf
import numpy as np
import paper
import pytest
from exported import export

from generator.printing.reprints.earlier_builds import read_manifest

SVG = "{http://www.w3.org/2000/svg}"
DPI = 254
PLAIN = "template: t.yaml, back: t.yaml"
EVERY_SHAPE = f"""
format: 1
game: custom
decks:
  cards: {{{PLAIN}, cards: [{{id: a, count: 9}}]}}
  hexes: {{{PLAIN}, shape: hex, size: 40mm, cards: [{{id: a, count: 3}}]}}
  coins: {{{PLAIN}, shape: circle, size: 20mm, cards: [{{id: a, count: 3}}]}}
  flags: {{{PLAIN}, shape: triangle, size: 30mm, cards: [{{id: a, count: 3}}]}}
  ships: {{{PLAIN}, shape: standee, size: 20x30mm, cards: [{{id: a}}]}}
  mat: {{{PLAIN}, size: 320x230mm, cards: [{{id: a}}]}}
dice:
  d8: {{faces: [1, 2, 3, 4, 5, 6, 7, 8]}}
"""
SETTINGS = [[], ["--paper", "letter", "--backs", "duplex", "--bleed", "2mm"], ["--backs", "fold", "--paper", "legal"]]


@pytest.fixture
def game(write):
    write("t.yaml", 'elements: {ground: {shape: rectangle, colour: "#ff0000"}}')
    return write("all.yaml", EVERY_SHAPE)


def printed(folder):
    """The paper's size, and by page the faces on each sheet's front."""
    manifest = read_manifest(folder / "manifest.json")
    fronts = {face.page for face in manifest.pieces if face.side == "front"}
    return manifest.paper_mm, {page: [face for face in manifest.pieces if face.page == page] for page in sorted(fronts)}


def svg_layers(path):
    root = ElementTree.parse(path).getroot()
    assert {element.tag.removeprefix(SVG) for element in root.iter()} <= {"svg", "defs", "g", "path"}
    assert all(each.get("d").endswith("Z") for each in root.iter(f"{SVG}path"))
    layers = {
        layer.get("id"): [
            np.array(re.findall(r"[\d.]+", each.get("d")), float).reshape(-1, 2).tolist() for each in layer
        ]
        for layer in root.iter(f"{SVG}g")
    }
    assert len({each.get("stroke") for each in root.iter(f"{SVG}path")}) == 1 + ("score" in layers)
    view = [float(number) for number in root.get("viewBox").split()]
    assert [root.get("width"), root.get("height")] == [f"{mm:g}mm" for mm in view[2:]]
    return view, layers


def check_cuts(cuts, scores, faces):
    assert all(paper.same_points(cut, face.outline_mm, 0.01) for cut, face in zip(cuts, faces, strict=True))
    # An octahedron has twelve edges, each a fold or a tab's fold, and a standee is folded three times.
    assert len(scores) == sum({"dice": 12, "ships": 3}.get(face.component, 0) for face in faces)
    folded = [paper.box(face.outline_mm, -0.01) for face in faces if face.component in ("dice", "ships")]
    for x, y in (end for score in scores for end in score):
        assert any(left <= x <= right and top <= y <= bottom for left, top, right, bottom in folded)


def reach_of(cuts):
    left, top, right, bottom = paper.box([point for cut in cuts for point in cut])
    return [left, top, right - left, bottom - top]


def placed(made, page):
    (row,) = (row for row in made.table("placement.csv") if row["page"] == str(page))
    return [float(row[f"{name}_mm"]) for name in ("x", "y", "width", "height")]


@pytest.mark.slow
@pytest.mark.parametrize("options", SETTINGS[:2])
def test_with_no_preset_svgs_of_the_papers_size_fit_the_pdf_of_build(tmp_path, game, build, options):
    made = export(game, tmp_path / "out", "cutter", *options)
    built = build(game, **{flag[2:]: value for flag, value in zip(options[::2], options[1::2], strict=True)})
    size, sheets = printed(built.folder)
    for page in sheets:  # Page one differs, as it has advice for a machine.
        assert (paper.rendered(made.folder / "all.pdf", page, 40) == built.pixels(page, 40)).all()
    assert len(list(made.folder.glob("*.svg"))) == len(sheets)
    for page, faces in sheets.items():
        view, layers = svg_layers(made.folder / f"sheet-{page:02}.svg")
        assert view == [0, 0, *size]
        check_cuts(layers["cut"], layers.get("score", []), faces)
        (square,) = layers["scale-10mm"]
        assert paper.size(square) == pytest.approx((10, 10))
        assert not any(paper.overlap(square, cut) for cut in layers["cut"])


@pytest.mark.slow
@pytest.mark.parametrize("options", SETTINGS)
def test_a_silhouette_gets_dxf_in_mm_and_marks_in_clear_corners(tmp_path, game, options):
    made = export(game, tmp_path, "cutter", "--preset", "silhouette", *options)
    (_, height), sheets = printed(made.folder)
    assert len(list(made.folder.glob("*.dxf"))) == len(sheets)
    assert any(len({each.component for each in faces}) > 1 for faces in sheets.values())
    for page, faces in sheets.items():
        document = ezdxf.readfile(made.folder / f"sheet-{page:02}.dxf")
        assert document.loaded_dxfversion == ezdxf.const.DXF2010
        assert document.units == ezdxf.units.MM
        audit = document.audit()
        assert [*audit.errors, *audit.fixes] == []
        outlines, lines = (
            document.modelspace().query(kind) for kind in ('LWPOLYLINE[layer=="CUT"]', 'LINE[layer=="SCORE"]')
        )
        assert all(each.is_closed for each in outlines)
        assert len(outlines) + len(lines) == len(document.modelspace())
        cuts = [[(x, height - y) for x, y in each.vertices()] for each in outlines]
        check_cuts(cuts, [[(x, height - y) for x, y, _ in (each.dxf.start, each.dxf.end)] for each in lines], faces)
        assert placed(made, page) == pytest.approx(reach_of(cuts), abs=0.01)

        ink = paper.rendered(made.folder / "all.pdf", page, 127).min(axis=2) < 200
        corner = 19 * 5
        # Each is seen from its own corner of the paper, at five pixels to the mm.
        square, right, left, unmarked = (
            each[:corner, :corner] for each in (ink, ink[:, ::-1], ink[::-1], ink[::-1, ::-1])
        )
        assert not unmarked.any()
        for mark, start, end, area in ((square, 10.5, 16.5, 36), (right, 10.5, 17, 12), (left, 10.5, 17, 12)):
            rows, columns = np.nonzero(mark)
            assert np.array([rows.min(), columns.min(), rows.max() + 1, columns.max() + 1]) / 5 == pytest.approx(
                [start, start, end, end], abs=0.25
            )
            assert mark.sum() / 25 == pytest.approx(area, rel=0.3)
            assert mark[56, 56]
    assert "Silhouette Studio" in paper.page_texts(made.folder / "all.pdf")[0]


@pytest.mark.slow
def test_the_cuts_lie_on_the_ink_to_a_tenth_of_a_mm(tmp_path, game):
    made = export(
        game, tmp_path, "cutter", "--preset", "silhouette", "--only", "cards/a=8", "--bleed", "0", "--paper", "letter"
    )
    (row,) = made.table("placement.csv")
    outlines = ezdxf.readfile(made.folder / row["file"]).modelspace()
    cuts = [[(x, 279.4 - y) for x, y in each.vertices()] for each in outlines]
    pixels = paper.rendered(made.folder / "all.pdf", int(row["page"]), DPI)
    rows, columns = np.nonzero((pixels[..., 0] > 240) & (pixels[..., 1] < 128))
    inked = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 10
    assert len(cuts) == 8
    assert inked == pytest.approx(paper.box([point for cut in cuts for point in cut]), abs=0.1001)
    assert f"X {float(row['x_mm']):g}, Y {float(row['y_mm']):g}" in paper.all_text(made.folder / "all.pdf")


def test_the_marks_move_in_for_a_printer_with_wide_margins(tmp_path, game):
    made = export(game, tmp_path, "cutter", "--preset", "silhouette", "--only", "coins", "--margin", "5mm,14mm")
    rows, columns = np.nonzero(paper.rendered(made.folder / "all.pdf", 2, 127).min(axis=2) < 128)
    assert "inset 15 mm" in made.said
    assert min(rows.min(), columns.min()) / 5 == pytest.approx(14.5, abs=0.25)


@pytest.mark.slow
@pytest.mark.parametrize("options", [*SETTINGS, ["--paper", "a3"]])
def test_a_cricut_gets_svgs_that_are_just_their_cuts_and_fit_its_mat(tmp_path, game, options):
    made = export(game, tmp_path, "cutter", "--preset", "cricut", *options)
    size, sheets = printed(made.folder)
    assert ("longer than a Cricut's mat" in made.said) == (max(size) > 305)
    for page, faces in sheets.items():
        view, layers = svg_layers(made.folder / f"sheet-{page:02}.svg")
        check_cuts(layers["cut"], layers.get("score", []), faces)
        assert set(layers) <= {"cut", "score"}
        assert max(view[2:]) <= 292.1
        assert view == pytest.approx(reach_of(layers["cut"]), abs=0.002)
        assert view == pytest.approx(placed(made, page), abs=0.01)
    ink = paper.rendered(made.folder / "all.pdf", page, 127).min(axis=2) < 230
    left, top = (round((mm - 6.35) * 5) for mm in view[:2])
    for line in (
        ink[top - 1 : top + 2, left : left + 100].any(axis=0),
        ink[top : top + 100, left - 1 : left + 2].any(axis=1),
    ):
        assert 0.2 < line.mean() < 0.8, "a dotted line is as far from the cuts as the mat's border is wide"


def test_a_words_file_rewords_the_note_on_the_sheet(tmp_path, game, write):
    write("de.yaml", 'format: 1\nwords: {cutter.cricut-note: "{file}: Breite {width} mm, Höhe {height} mm"}')
    made = export(game, tmp_path, "cutter", "--preset", "cricut", "--only", "cards", "--set", "words=de.yaml")
    assert "sheet-02.svg: Breite 189 mm" in paper.all_text(made.folder / "all.pdf")
