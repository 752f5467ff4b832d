"""Shaping, direction and line breaks in the world's scripts, and the text that is copied from the PDF."""

import io
import shutil
import subprocess
import unicodedata

import pypdfium2
import pytest
import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader
from typefaces import bars, family_of, ink, installed, lacking, lines_of, pdf_of, pixels, runs, stray_ink

from generator.drawing.fonts.families import bundled_family
from generator.drawing.shapes import PT, Box, group
from generator.drawing.text.fitting import Style, fitted
from generator.writers.svg import svg_text

LINE = Box(5, 5, 190, 20)
ARABIC, HEBREW, THAI = "NotoSansArabic-Regular.ttf", "NotoSansHebrew-Regular.ttf", "NotoSansThai-Regular.ttf"
SAMPLES = {
    "kerning": ("NotoSans-Regular.ttf", "AVATAR To. Wave"),
    "ligatures": ("NotoSerif-Regular.ttf", "office fluffy"),
    "marks": ("NotoSans-Regular.ttf", "q̃ x́ ɛ̃̀ Việt"),
    "otf": ("Cantarell-Regular.otf", "AVATAR office Two"),
    "hindi": ("NotoSansDevanagari-Regular.ttf", "किताब हिन्दी क्षत्रिय धर्म दृष्टि"),
    "bengali": ("NotoSansBengali-Regular.ttf", "কৌতুক শ্রী বিদ্যা"),
    "tamil": ("NotoSansTamil-Regular.ttf", "கொடு தமிழ் ஸ்ரீ"),
    "thai": (THAI, "ทิ้งน้ำหนึ่งใบ ที่ผู้เล่น ป่า"),
    "khmer": ("NotoSansKhmer-Regular.ttf", "ខ្ញុំស្រឡាញ់ភាសាខ្មែរ"),
    "arabic": (ARABIC, "اسحب بطاقتين لا سلام الله"),
    "vowelled-arabic": (ARABIC, "مُحَمَّد كَتَبَ"),
    "persian": (ARABIC, "می\u200cخواهم"),
    "hebrew": (HEBREW, "שָׁלוֹם עוֹלָם"),
}


def set_in(font, text, box=LINE, size=24, **more):
    return fitted(text, box, Style(family_of(installed(font)), size, **more))


def by_typst(files, text, direction):
    typst = pytest.importorskip("typst")
    names = "".join(f'"{TTFont(io.BytesIO(file.read_bytes()))["name"].getBestFamilyName()}",' for file in files)
    page = f"#set page(width: 200mm, height: 30mm, margin: 8mm)\n#set text(24pt, font: ({names}), dir: {direction})"
    folder = files[0].parent
    return typst.compile(f'{page}\n#"{text}"'.encode(), font_paths=[str(folder)], ignore_system_fonts=True)


@pytest.fixture
def like_typst(write):
    def stray(fonts, text, direction, ours=None):
        files = [write(f"fonts/{font}", installed(font).read_bytes()) for font in fonts]
        shapes = fitted(ours or text, LINE, Style(family_of(*files), 24))
        return stray_ink(ink(pixels(pdf_of(shapes))), ink(pixels(by_typst(files, text, direction))))

    return stray


@pytest.mark.parametrize("name", SAMPLES)
def test_words_look_as_typst_sets_them(name, like_typst):
    font, text = SAMPLES[name]
    assert like_typst([font], text, "rtl" if font in (ARABIC, HEBREW) else "ltr") <= 5


@pytest.mark.parametrize("text", ["A Wave of V W Y To", "A Wave (size:24)of V(/size) W Y To"])
def test_letters_are_kerned_with_spaces_as_typst_kerns_them(text, write):
    file = write("fonts/serif.ttf", bundled_family("serif").regular.read())
    ours = pdf_of(fitted(text, LINE, Style(family_of(file), 24)))
    assert stray_ink(ink(pixels(ours)), ink(pixels(by_typst([file], "A Wave of V W Y To", "ltr")))) <= 5


def test_the_comparison_sees_a_lost_kerning_pair_or_a_misplaced_vowel(like_typst):
    assert like_typst(["NotoSans-Regular.ttf"], "AVATAR", "ltr", ours="A\u200bV\u200bATAR") > 100
    assert like_typst(["NotoSansDevanagari-Regular.ttf"], "कि", "ltr", ours="क\u200bि") > 100


@pytest.mark.parametrize(
    ("text", "direction"),
    [("קח 12 קלפים (שני) ועוד 3.5%!", "rtl"), ("Draw שלום עולם now", "ltr"), ("שלום abc (def) עולם", "rtl")],
)
def test_mixed_directions_stand_as_typst_has_them(text, direction, like_typst):
    assert like_typst(["NotoSans-Regular.ttf", HEBREW], text, direction) <= 5


def by_pdfium(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].get_textpage().get_text_range()


def by_pypdf(pdf):
    return PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def by_poppler(pdf):
    program = shutil.which("pdftotext") or lacking("pdftotext")
    result = subprocess.run([program, "-", "-"], input=pdf, capture_output=True, check=True)
    assert not result.stderr
    return result.stdout.decode().translate(dict.fromkeys(map(ord, "\u202a\u202b\u202c")))


@pytest.mark.parametrize("read", [by_pdfium, by_pypdf, by_poppler])
def test_copied_text_is_what_was_typed(read):
    for font, text in SAMPLES.values():
        copied = read(pdf_of(set_in(font, text))).strip()
        # pdfium may swap two marks on one right-to-left letter, which Unicode counts as the same text.
        assert unicodedata.normalize("NFC", copied) == unicodedata.normalize("NFC", text)
        assert copied == text or (read is by_pdfium and font in (ARABIC, HEBREW))


@pytest.mark.parametrize("read", [by_pdfium, by_pypdf, by_poppler])
@pytest.mark.parametrize("more", [{"letter_spacing": 5}, {"outline": "#ff0000"}, {"bold": True, "italic": True}])
def test_spacing_outlines_and_made_up_styles_do_not_change_the_copied_text(read, more):
    text = "Fine (a) \\ office ★"
    assert read(pdf_of(set_in("Cantarell-Regular.otf", text, **more))).strip() == text


def test_a_font_may_need_many_subsets():
    characters = [chr(0x4E00 + number) for number in range(600)]
    text = "".join(each + ("(" if number % 7 == 0 else "") for number, each in enumerate(characters)).rstrip("(")
    shapes = fitted(text, Box(5, 5, 190, 190), Style(family_of(bars([*characters, "("])), 12))
    pdf = pdf_of(shapes, (200, 200))
    assert "".join(by_pdfium(pdf).split()) == "".join(by_pypdf(pdf).split()) == text
    bar = 0.5 * 0.7 * (12 * 3) ** 2
    assert ink(pixels(pdf)).histogram()[255] == pytest.approx(len(text) * bar, rel=0.03)


@pytest.mark.parametrize("name", ["otf", "hindi", "vowelled-arabic"])
def test_the_svg_shows_and_holds_what_the_pdf_does(name):
    shapes = set_in(*SAMPLES[name], italic=True, bold=True)
    printed, svg = pixels(pdf_of(shapes)), svg_text(group(shapes), 200, 30)
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=216, background="white", skip_system_fonts=True)
    in_pdf, in_svg = ink(printed), ink(Image.open(io.BytesIO(bytes(png))))
    assert stray_ink(in_pdf, in_svg) <= 5
    assert in_svg.histogram()[255] == pytest.approx(in_pdf.histogram()[255], rel=0.1)
    assert f">{SAMPLES[name][1]}</text>" in svg


def test_thai_breaks_only_between_words():
    words = ["ผู้", "เล่น", "ทุก", "คน", "ต้อง", "ทิ้ง", "การ์ด", "สอง", "ใบ", "แล้ว", "เดิน", "ต่อ", "ไป"]
    ends = {"".join(words[: count + 1]) for count in range(len(words))}
    for width in range(12, 40, 3):
        lines = lines_of(set_in(THAI, "".join(words), Box(0, 0, width, 200), size=12))
        assert len(lines) > 1
        assert {"".join(lines[: count + 1]) for count in range(len(lines))} <= ends


def test_japanese_breaks_anywhere_but_beside_its_punctuation():
    text = "カードを「二枚」引いて、ちょっと待つ。Goする。"
    style = Style(family_of(bars(text)), 1 / PT)
    for letters in range(4, 12):
        lines = lines_of(fitted(text, Box(0, 0, letters, 99), style))
        assert "".join(lines) == text
        assert all(letters - 3 <= len(line) <= letters for line in lines[:-1])
        assert not any(line[0] in "」、。ーょっo" or line[-1] == "「" for line in lines)


def test_a_right_to_left_paragraph_starts_at_the_right_and_wraps_in_reading_order():
    words = "אחת שתיים שלוש ארבע חמש שש"
    shapes = set_in(HEBREW, words, Box(10, 0, 30, 99), size=12)
    assert len(lines_of(shapes)) > 1
    assert " ".join(lines_of(shapes)) == words
    assert [run.x + run.width for run in runs(shapes)] == pytest.approx([40] * len(shapes))
    assert runs(set_in(HEBREW, "אחת", align="left"))[0].x == LINE.x


def test_arabic_stays_joined_across_markup_and_letter_spacing():
    def glyphs(text, **more):
        from_left = sorted(runs(set_in(ARABIC, text, **more)), key=lambda run: run.x)
        return [(cluster.glyphs, cluster.width) for run in from_left for cluster, _ in run.placed()]

    assert glyphs("ب(colour:#ff0000)ط(/colour)اقة") == glyphs("بطاقة", letter_spacing=3) == glyphs("بطاقة")
