"""Card templates, text and pictures."""

import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import paper
import pytest
from PIL import Image
from pypdf import PdfReader

from generator.drawing.fonts.families import bundled_folder
from generator.drawing.text.markup import Span, spans

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


def card_pixels(built, dpi=254):
    return paper.crop(built.pixels(2, dpi), built.pieces[0]["outline_mm"], dpi)


def fonts_used(built):
    return {
        font["/BaseFont"].split("+")[1].rsplit("-", 1)[0]
        for font in PdfReader(built.pdf).pages[1]["/Resources"]["/Font"].values()
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "a **b** *c*",
            [Span("a ", False, False), Span("b", True, False), Span(" ", False, False), Span("c", False, True)],
        ),
        ("***a***", [Span("a", True, True)]),
        ("**a *b***", [Span("a ", True, False), Span("b", True, True)]),
        ("**(icon:star)**", [Span("star", True, False, True)]),
        *((plain, [Span(plain, False, False)]) for plain in ("2 * 3 * 4", "2*3*4", "5*", "**", "<q>a</q>", "10:30:00")),
        (r"\*a\*", [Span("*", False, False), Span("a", False, False), Span("*", False, False)]),
    ],
)
def test_markup(text, expected):
    assert list(spans(text)) == expected


def test_users_text_stays_text_in_pdf_and_svg(deck, build):
    words = "<q>bold</q> & {{ x }} {text} (a) \\ 100%"
    built = build(deck(f"cards: [{{title: '<i>&', text: '{words}'}}]", "name: '<script>*x*'"), formats=["pdf", "svg"])
    assert words in built.texts()[1]
    assert "<i>&" in built.texts()[1]
    for svg in built.folder.rglob("*.svg"):
        tags = {element.tag.split("}")[1] for element in ElementTree.parse(svg).iter()}
        assert tags <= {"svg", "title", "defs", "g", "path", "use", "text", "clipPath"}
    assert "<q>bold</q>" in "".join(ElementTree.parse(built.folder / "svg" / "sheet-02.svg").getroot().itertext())


def test_greek_and_cyrillic_print_in_every_style(deck, build):
    built = build(deck("cards: [{title: Ωμέγα Жук, text: 'Ça *Привет* ***κόσμε*** **Łódź**'}]"))
    assert all(word in built.texts()[1] for word in ("Ωμέγα Жук", "Ça", "Привет", "κόσμε", "Łódź"))


def test_text_wraps_and_shrinks_and_stays_in_its_box(write, deck, build):
    write("t.yaml", "elements: {words: {text: '{text}', size: 20pt, left: 1cm, top: 0.5in, width: 40mm, height: 72pt}}")
    words = " ".join(f"word{number}" for number in range(24))
    built = build(deck(f"{{template: t.yaml, cards: [{{text: {words}}}]}}"))
    rows, columns = np.nonzero(card_pixels(built)[30:-30, 30:-30].max(axis=2) < 200)
    assert words in built.texts()[1]
    assert columns.min() + 30 >= 100
    assert columns.max() + 30 <= 500
    assert rows.min() + 30 >= 127
    assert 300 < rows.max() + 30 <= 381


@pytest.mark.slow
@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Long," + "many words " * 200 + ",,", "does not fit"),
        ("Long," + "m" * 80 + ",,", "a word is wider"),
        ("Long,snow ☃,,", "U+2603"),
        ("Long,שלום,,", "U+05E9"),
        ("Long,(icon:nope),,", 'unknown icon "nope"'),
        ("Long,,gone.png,", "cannot find"),
        ("Long,,cards.csv,", "not a whole PNG"),
        ("Long,,,blurple", "not a known colour"),
    ],
)
def test_a_card_that_cannot_be_drawn_is_named_with_its_line(write, deck, problems, row, message):
    path = write("cards.csv", f"title,text,image,colour\nFine,,,\n{row}\n".encode())
    (found,) = problems(deck("cards: cards.csv"))
    assert found.level == "error"
    assert 'card "Long"' in found.message
    assert message in found.message
    assert (found.place.file, found.place.line) == (str(path), 3)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("elements: {a: {text: '{titel}'}}", 'no card has the field "titel"'),
        ("elements: {a: {text: '{title}', shape: ellipse}}", "exactly one of"),
        ("elements: {a: {text: '{title}', left: 40mm, width: 40mm}}", "runs off the card"),
        ("elements: {a: {text: '{title}', left: 40mm, right: 40mm}}", "has no room"),
        ("elements: {a: {text: '{title}', left: 3px}}", "must be a length"),
        ("elements: {a: {text: '{title}', font: comic}}", 'unknown font "comic"'),
        ("extends: t.yaml", "cycle"),
        ("format: 9", "newer"),
    ],
)
def test_a_faulty_template(write, deck, problems, template, message):
    write("t.yaml", template)
    found = [each for each in problems(deck("{template: t.yaml, cards: [A]}")) if each.level == "error"]
    assert any(message in each.message and each.place.file.endswith("t.yaml") for each in found), found


def test_a_template_extends_another_element_by_element(write, deck, build):
    write(
        "t.yaml",
        "extends: basic\nelements:\n  panel: {colour: yellow}\n  title: {hide: true}\n"
        "  cost: {text: 'Cost {Gold Cost}', top: 80mm, left: 9mm}",
    )
    built = build(deck("{template: t.yaml, cards: [{text: Words, gold_cost: 3}]}"))
    assert "Words" in built.texts()[1]
    assert "Cost 3" in built.texts()[1]
    assert paper.at(card_pixels(built), (10, 70), 254) == (255, 255, 0)


def test_a_template_that_is_copied_out_prints_the_same_and_can_be_restyled(tilepress, variant, build, tmp_path):
    for name, file in (("stone", "card.yaml"), ("colour", "theme.yaml"), ("linwood", "booklet.yaml")):
        tilepress("template", name, file)
    assert "already exists" in tilepress("template", "stone", "card.yaml", status=1).stderr
    game = variant("linwood", "stone_cards: {template: card.yaml}\ntheme: theme.yaml\nbooklet: booklet.yaml")
    copied, bundled = (build(each, only=["stone-cards"]).pixels(2) for each in (game, "linwood"))
    assert paper.ink(bundled) > 0.05
    assert np.array_equal(copied, bundled)
    booklet = tmp_path / "booklet.yaml"
    booklet.write_bytes(booklet.read_bytes().replace(b"The goal", b"Ziel: {tiles_count}".replace(b":", b"")))
    assert "Ziel 60" in paper.all_text(build(game).folder / "rules.pdf")


def test_a_font_of_ones_own(write, deck, build, error):
    write("fonts/Black.ttf", (bundled_folder("serif") / "SourceSerifPro-Black.ttf").read_bytes())
    built = build(deck("cards: [{text: 'plain **bold** *leaning*'}]", "fonts: {sans: {regular: fonts/Black.ttf}}"))
    assert "SourceSerifPro-Black" in fonts_used(built)
    assert "plain bold leaning" in built.texts()[1]
    write("fonts/Black.ttf", b"OTTO and so on")
    assert "TrueType" in error(deck("cards: [A]", "fonts: {sans: {regular: fonts/Black.ttf}}")).hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.png", paper.png("red")),
        ("a.png", paper.png("red", mode="P")),
        ("a.png", paper.png((255, 0, 0, 255), mode="RGBA")),
        ("à b.JPG", paper.png("red", kind="JPEG")),
        ("a.jpg", paper.png((0, 255, 255, 0), mode="CMYK", kind="JPEG")),
        (
            "a.svg",
            SVG.format(
                '<mask id="m"><rect width="10" height="10" fill="white"/></mask>'
                '<rect width="10" height="10" fill="red" mask="url(#m)"/>'
            ),
        ),
    ],
    ids=["rgb", "palette", "alpha", "jpeg", "cmyk", "svg"],
)
def test_pictures_show_in_pdf_and_svg(write, deck, build, name, content):
    write(f"art/{name}", content)
    built = build(deck(f"cards: [{{title: A, image: 'art\\{name}'}}]"), formats=["pdf", "svg"])
    for pixels in (card_pixels(built), paper.rendered_svg(built.folder / "svg/pieces/events/A.svg", 254)):
        assert paper.at(pixels, (31, 35), 254) == pytest.approx((255, 0, 0), abs=4)


@pytest.mark.slow
def test_a_photo_is_upright_and_a_clear_picture_shows_the_card(write, deck, build):
    image, turned, saved = Image.new("RGB", (900, 900), "blue"), Image.Exif(), io.BytesIO()
    image.paste("red", (0, 0, 450, 900))
    turned[0x0112] = 6
    image.save(saved, "JPEG", exif=turned)
    write("photo.jpg", saved.getvalue())
    write("clear.png", paper.png((0, 0, 0, 0), mode="RGBA"))
    pixels = card_pixels(build(deck("cards: [{title: A, image: photo.jpg}]")))
    assert paper.at(pixels, (50, 24), 254)[0] > 240
    assert paper.at(pixels, (12, 50), 254)[2] > 240
    assert paper.at(card_pixels(build(deck("cards: [{title: A, image: clear.png}]"))), (12, 50), 254) == (
        0xFD,
        0xF8,
        0xEA,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "change", "design", "spot"),
    [
        ("linwood", "tiles: {trail: {image: own.png}}", "tiles/trail", (15, 30)),
        ("landyland", "lands: {swamp: {image: own.png}}", "lands/swamp", (30, 44)),
        ("landyland", "board: {image: own.png}", "board/board", (360, 20)),
    ],
)
def test_a_design_takes_a_picture_with_a_warning_if_it_is_coarse(
    write, variant, build, problems, game, change, design, spot
):
    write("own.png", paper.png("magenta", (100, 100)))
    (found,) = problems(variant(game, change))
    assert found.level == "warning"
    assert "too coarse" in found.message
    assert found.place.line == 4
    built = build(variant(game, change), formats=["svg"], only=[Path(design).parent.name])
    assert paper.at(paper.rendered_svg(built.folder / f"svg/pieces/{design}.svg"), spot) == (255, 0, 255)


def test_a_picture_that_fills_the_card_runs_into_the_bleed(write, deck, build):
    write("t.yaml", "elements: {all: {picture: '{image}'}}")
    write("a.png", paper.png("red", (630, 880)))
    built = build(deck("{template: t.yaml, cards: [{image: a.png}]}"), bleed=3)
    left, top, right, bottom = paper.box(built.pieces[0]["outline_mm"])
    assert {
        paper.at(built.pixels(2), point)
        for point in ((left - 2, top - 2), (right + 2, bottom + 2), (left + 9, top - 2))
    } == {(255, 0, 0)}


@pytest.mark.parametrize("size", ["20x20mm", "30x30mm", "88x63mm", "tarot"])
def test_the_bundled_templates_suit_cards_of_any_size(deck, build, size):
    built = build(deck(f"{{size: {size}, cards: [{{title: Ore, text: Dig}}]}}"), backs="duplex")
    assert "Ore Dig" in built.texts()[2]
    assert built.texts()[3].count("Events") == 2
