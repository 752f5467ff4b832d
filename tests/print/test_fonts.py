"""Fonts of every kind, their fallbacks, and the symbols that need none."""

import io

import pytest
from fontTools.ttLib import TTCollection, TTFont
from pypdf import PdfReader
from typefaces import bars, family_of, ink, pdf_of, pixels, runs, saved, stray_ink

from generator.components.context import DrawingContext
from generator.drawing.fonts.families import bundled_family, bundled_folder
from generator.drawing.fonts.font import EM
from generator.drawing.fonts.formats import choose, fonts_in
from generator.drawing.fonts.symbols import symbol_font
from generator.drawing.shapes import Box
from generator.drawing.text.fitting import Style, fitted, printable
from generator.games.loading import load
from generator.problems import InputError

LINE = Box(5, 5, 190, 20)


@pytest.fixture
def context(deck, tmp_path):
    def with_fonts(fonts):
        made = DrawingContext(load(deck("cards: [A]", f"fonts: {fonts}")).definition, [tmp_path])
        assert not made.problems
        return made

    return with_fonts


def bar_widths(family, text):
    """Of each letter's ink, in thousandths of the size, with a * where the style is made up."""
    return [
        f"{max(x for x, _ in cluster.contours[0]) * 1000 / EM:.0f}{'*' if any(run.face[1:]) else ''}"
        for run in runs(fitted(text, LINE, Style(family, 12)))
        for cluster, _ in run.placed()
        if cluster.contours
    ]


def packed(data, flavor):
    font = TTFont(io.BytesIO(data))
    font.flavor = flavor
    return saved(font)


def collection(*members):
    fonts = TTCollection()
    fonts.fonts = [TTFont(io.BytesIO(member)) for member in members]
    return saved(fonts)


def test_an_otf_prints_as_its_truetype_twin_does():
    files = (bundled_folder("sans") / f"SourceSansPro-Black.{kind}" for kind in ("otf", "ttf"))
    otf, ttf = (ink(pixels(pdf_of(fitted("Quartz & office", LINE, Style(family_of(file), 30))))) for file in files)
    assert otf.width > 400
    assert stray_ink(otf, ttf) == 0


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_web_fonts(flavor, write, context):
    write("my fonts/a.font", packed(bars("a", 321), flavor))
    assert bar_widths(context("{sans: {regular: my fonts/a.font}}").family("sans"), "a **a**") == ["321", "321*"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("regular: v.ttf", ["400", "700", "400*"]),
        ("regular: v.ttf, bold: v.ttf", ["400", "700", "400*"]),
        ("regular: v.ttf#wght=250, bold: v.ttf#extra-bold", ["250", "800", "250*"]),
        ("regular: v.ttf#Bars ExtraBold", ["800", "900", "800*"]),
        ("regular: c.ttc", ["400", "700", "300"]),
        ("regular: c.ttc#Other", ["111", "111*", "111*"]),
        ("regular: c.ttc#Bars Regular, bold: c.ttc#Other Regular", ["400", "111", "300"]),
    ],
)
def test_styles_come_from_a_variable_font_or_a_collection(files, expected, write, context):
    write("v.ttf", bars("a", 100, variable=True))
    members = bars("a", 700, style="Bold"), bars("a", 111, "Other"), bars("a", 400), bars("a", 300, style="Italic")
    write("c.ttc", collection(*members))
    assert bar_widths(context(f"{{own: {{{files}}}}}").family("own"), "a **a** *a*") == expected


def test_fallbacks_are_tried_in_order_and_may_name_each_other(write, context):
    for name, letters, width in (("a", "a", 100), ("b", "ab", 200), ("c", "abc日", 300)):
        write(f"{name} font.ttf", bars(letters, width))
    made = context(
        "{own: {regular: a font.ttf, fallbacks: [Second, c font.ttf]}, second: {regular: b font.ttf, fallbacks: own},"
        " serif: {fallbacks: c font.ttf}}"
    )
    assert bar_widths(made.family("own"), "abc") == ["100", "200", "300"]
    assert bar_widths(made.family("second"), "abc") == ["200", "200", "300"]
    title = runs(fitted("a日é", LINE, Style(made.family("serif"), 12, bold=True)))
    assert [run.face.font.name for run in title] == ["SourceSerifPro-Bold", "Bars-Regular", "SourceSerifPro-Bold"]


def test_a_reprint_notices_a_changed_fallback_or_instance(write, context):
    def fingerprints(choice=""):
        made = context(f"{{own: {{fallbacks: other}}, other: {{regular: v.ttf{choice}, fallbacks: f.ttf}}}}")
        return [made.fingerprint(fonts=[name]) for name in ("own", "sans")]

    write("v.ttf", bars("a", variable=True))
    write("f.ttf", bars("b"))
    before, other_instance = fingerprints(), fingerprints("#wght=500")
    assert fingerprints() == before
    write("f.ttf", bars("b", 400))
    own, sans = zip(before, other_instance, fingerprints(), strict=True)
    assert (len(set(own)), len(set(sans))) == (3, 1)


@pytest.mark.parametrize(
    ("content", "family", "said"),
    [
        (lambda: b"<html>Not found</html>", "regular: f.ttf", "is not a font"),
        (lambda: b"", "fallbacks: f.ttf", "is not a font"),
        (lambda: bars("a")[:-30], "regular: f.ttf", "cut short"),
        (lambda: packed(bars("a"), "woff2")[:-30], "regular: f.ttf", "damaged"),
        (lambda: bars("", blank="a"), "regular: f.ttf", "no outlines"),
        (lambda: bars("a", licence=2), "regular: f.ttf", "licence"),
        (lambda: bars("a", variable=True), "regular: f.ttf#Heavy", "it has Bars Extra Bold"),
        (lambda: bars("a", variable=True), "regular: f.ttf#wght=950", "wght from 100 to 900"),
        (lambda: bars("a"), "regular: f.ttf#wght=500", "not variable"),
        (lambda: bars("a"), "fallbacks: serf", 'did you mean "serif"'),
    ],
)
def test_a_font_that_cannot_be_used_is_named_at_its_line(content, family, said, write, deck, error):
    write("f.ttf", content())
    found = error(deck("cards: [A]", f"fonts: {{sans: {{{family}}}}}"))
    assert said in f"{found.message} {found.hint}"
    assert found.place.line == 3


@pytest.mark.parametrize(("flags", "version"), [(2, 4), (3, 1), (0x12, 4), (0x102, 1), (0x100, 2), (0x208, 4)])
def test_a_font_that_forbids_embedding_is_refused(flags, version):
    with pytest.raises(InputError, match="licence"):
        choose(fonts_in(bars("a", licence=flags, os2_version=version), 10**6), "", False, False)


@pytest.mark.parametrize(("flags", "version"), [(0, 4), (1, 1), (4, 4), (8, 4), (6, 2), (14, 1), (0x300, 1)])
def test_a_font_that_allows_embedding_is_used(flags, version):
    assert choose(fonts_in(bars("a", licence=flags, os2_version=version), 10**6), "", False, False).has("a")


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_is_not_unpacked_beyond_the_limit(flavor):
    with pytest.raises(InputError, match="unpacks to more than"):
        fonts_in(packed(bars("a"), flavor), 100)


@pytest.mark.parametrize(
    ("text", "code"), [("a 日", "U\\+65E5"), ("a\x07", "U\\+0007"), ("😀", "U\\+1F600"), ("\ud800\u200b", "U\\+FFFD")]
)
def test_a_missing_or_blank_glyph_is_an_error_and_in_a_note_its_code(text, code):
    style = Style(family_of(bars("a", blank="😀")), 12)
    with pytest.raises(InputError, match=code):
        fitted(text, LINE, style)
    assert code.replace("\\", "") in "".join(run.text for run in fitted(printable(text, style), LINE, style))


def test_a_letter_that_a_font_leaves_blank_comes_from_its_fallback():
    shapes = fitted("aé", LINE, Style(family_of(bars("a", blank="é")), 12))
    assert [run.face.font.name for run in shapes] == ["Bars-Regular", "SourceSansPro-Regular"]


def test_symbols_print_out_of_the_box_and_differ_from_each_other():
    symbols = "♠♣♥♦♤♧♡♢★☆←↑→↓↔↕↖↗↘↙⇒➡↺↻✓✔✗☐☑☒⚀⚁⚂⚃⚄⚅●○"
    style = Style(bundled_family("serif"), 20, bold=True)
    seen = {ink(pixels(pdf_of(fitted(each, LINE, style), (20, 20)))).tobytes() for each in symbols}
    assert len(seen) == len(symbols)
    # A die's frame has two contours, and each spot one more.
    dice = fitted("⚀⚁⚂⚃⚄⚅", LINE, style)[0]
    assert [len(cluster.contours) - 2 for cluster, _ in dice.placed()] == [1, 2, 3, 4, 5, 6]
    assert all(symbol_font().has(chr(code)) for code in symbol_font().harfbuzz.face.unicodes)


def test_an_embedded_font_is_sound_and_holds_only_what_is_used():
    pdf = pdf_of(fitted("office", LINE, Style(bundled_family("sans"), 12)))
    (font,) = PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    file = TTFont(io.BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()), checkChecksums=2)
    file.ensureDecompiled()
    assert file["maxp"].numGlyphs <= 6
    assert len(pdf) < 4000
    letter = file["cmap"].getcmap(1, 0).cmap[ord("o")]
    assert letter == file["cmap"].getcmap(3, 0).cmap[0xF000 + ord("o")]
    assert file["glyf"][letter].numberOfContours == 2
    assert file["hmtx"][letter][0] * 1000 / EM == font["/Widths"][ord("o") - font["/FirstChar"]]
