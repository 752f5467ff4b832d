"""Setting text: markup, spacing, justifying and outlines. Also what the writers add round it."""

import io

import pytest
import resvg_py
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader
from typefaces import bars, family_of, ink, lines_of, pdf_of, pixels, runs

from generator.drawing.fonts.families import bundled_family
from generator.drawing.geometry import rectangle
from generator.drawing.shapes import PT, Box, Group, Page, Path, Symbol, group
from generator.drawing.text.fitting import Paragraphs, Style, fitted, width_of
from generator.drawing.text.markup import Span, escape, icon_names, spans
from generator.problems import InputError
from generator.writers.pdf import pdf_bytes
from generator.writers.svg import svg_text

SANS = Style(bundled_family("sans"), 12)
BOX = Box(10, 5, 50, 100)
HTML = ["<b>", "</b>", "<br>", "&amp;", "&#65;", "n", "~~", "~", "<"]
PROSE = "Draw two cards, then give one of them to the player on your left, who must play it at once."


def test_a_few_words_name_their_own_colour_and_size():
    text = "a (colour:#ff0000)b **c (size:200%)d(/size)(/color) e** (Size: 6pt)f(/size)"
    looks = [
        (run.text.strip(), run.fill, round(run.size / PT), "Bold" in run.face.font.name)
        for run in fitted(text, BOX, SANS)
    ]
    assert [look for look in looks if look[0]] == [
        ("a", "#000000", 12, False),
        ("b", "#ff0000", 12, False),
        ("c", "#ff0000", 12, True),
        ("d", "#ff0000", 24, True),
        ("e", "#000000", 12, True),
        ("f", "#000000", 6, False),
    ]


def test_larger_words_heighten_only_their_line_and_shrink_with_the_rest():
    text = "a\n(size:36pt)b(/size) c\nd"
    assert Paragraphs(text, SANS).fit(BOX)[1] == pytest.approx((12 + 36 + 12) * PT * 1.22)
    shrunk = fitted(text, BOX._replace(height=20), Style(SANS.family, 12, floor=5))
    assert shrunk[0].size < 12 * PT
    assert shrunk[1].size == pytest.approx(3 * shrunk[0].size)


def test_text_shrinks_no_further_than_it_must():
    (run,) = fitted("aaaa", Box(0, 0, 41 * PT, 99), Style(family_of(bars("a")), 12, floor=5))
    assert run.size == pytest.approx(10 * PT)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (r"<b>a</b><br>b &amp; c\nd<BR />\<i>&#x41;&eacute;&lt;br&gt;", ["a", "b & c", "d", "<i>Aé<br>"]),
        ("<p>a</p>\n<p>b</p>c<ul> <li>d</li> <li><p>e</p></li></ul>", ["a", "b", "c", "• d", "• e"]),
        ("<ol><li>a</li><li>b</li></ol>", ["1. a", "2. b"]),
        ("a\rb\r\nc", ["a", "b", "c"]),
        ("<b></b>\na<br>", ["a"]),
    ],
)
def test_the_markup_of_other_tools_is_understood(text, lines):
    assert lines_of(fitted(text, BOX, SANS)) == lines
    assert Paragraphs(text, SANS).fit(BOX)[1] == pytest.approx(len(lines) * 12 * PT * 1.22)


def test_tags_overlap_and_mix_with_stars():
    assert spans('<b>a<i>b</b>c</i><span style="color: red">*d*</span>') == [
        Span("a", bold=True),
        Span("b", bold=True, italic=True),
        Span("c", italic=True),
        Span("d", italic=True, colour="red"),
    ]


@pytest.mark.parametrize(("text", "height"), [("~~a a~~", 1), ("<s>a a</s>", 1), ("<u>a a</u>", -1)])
def test_a_line_runs_through_or_under_the_words_and_their_spaces(text, height):
    run, rule = fitted(text, BOX, SANS)
    xs, ys = zip(*rule.outline[0].segments, strict=True)
    assert (min(xs), max(xs)) == pytest.approx((run.x, run.x + run.width))
    assert all(0 < (run.y - y) * height < run.size / 2 for y in ys)


def test_raised_and_lowered_text_is_smaller_and_copies_in_its_place():
    x, raised, rest, lowered, _ = shapes = fitted("x<sup>2</sup> H<sub>2</sub>O", BOX, SANS)
    assert raised.y < x.y == rest.y < lowered.y
    assert raised.size == lowered.size < x.size
    assert PdfReader(io.BytesIO(pdf_of(shapes))).pages[0].extract_text() == "x2 H2O"


def test_markup_in_a_template_survives_whatever_a_cell_holds(write, deck, build):
    text = "{title} **{key}** *{key}* (icon:{suit})end"
    write("card.yaml", f"elements:\n  words: {{text: '{text}', left: 4mm, right: 4mm, top: 4mm, bottom: 4mm}}")
    write("cards.csv", "title,key,suit\nA,,\nB,*,\nC,**x**,star\n")
    printed = " ".join(build(deck("cards: cards.csv\n    template: card.yaml")).texts()[1].split())
    assert printed.startswith("A end B * * end C x x end")


def test_a_cell_shows_the_other_cells_of_its_row(write, deck, build):
    text = r"{Title} deals **{damage}** {T} {mana} \{damage} {text}."
    game, boxes = deck("cards: cards.csv"), []
    for damage in ("3", ""):
        write("cards.csv", f"title,text,damage,t\nImp,{text},{damage},x\nElf,{text},5,x\n")
        boxes.append((built := build(game)).manifest["box"])
        assert " ".join(f"Imp deals {damage} {{T}} {{mana}} {{damage}} {{text}}.".split()) in built.texts()[1]
        assert "Elf deals 5" in built.texts()[1]
    before, after = ([design["front"] for design in each] for each in boxes)
    assert [a == b for a, b in zip(before, after, strict=True)] == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        *("Ogre (size: large)", "(colour: red) or (color:blue)", "a (/size)", "(icons: 3)", "a < b > c", "Pay <B><U>"),
        *("<cost>a</cost>", "R&D; &notes;", "~~ a ~~", "~~~a~~~", "a<b and c>d", "*/*", "*+1/*+1"),
    ],
)
def test_what_only_looks_like_markup_prints_as_it_is(text):
    assert lines_of(fitted(text, BOX, SANS)) == [text]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["*", "**", "\\", "(icon:", "(size:9)", "(/size)", ")", "a", " ", *HTML])).map("".join))
def test_escaped_text_is_never_markup(text):
    found = spans(escape(text))
    assert "".join(span.text for span in found) == text
    assert not any(any(span[1:]) for span in found)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("(icon:coin.svg)", 'unknown icon "coin.svg"'),
        ("( Icon : art/gold coin )", 'unknown icon "art/gold coin"'),
        ("(icon:)", "unfinished icon"),
        ("Gain (icon:star and draw", 'unfinished icon, "(icon:star"'),
        ("(size:huge)a(/size)", '"huge"'),
        ("(size:0)a(/size)", '"0"'),
        ("(colour:redd)a(/colour)", '"redd"'),
    ],
)
def test_faulty_markup_is_an_error_at_its_row(text, said, write, deck, error):
    write("cards.csv", f"title,text\nA,fine\nB,{text}\n")
    found = error(deck("cards: cards.csv"))
    assert said in found.message
    assert found.place.line == 3


def test_an_icon_is_any_drawing_and_keeps_its_place_in_the_line():
    coin = Symbol((Path(rectangle(Box(-0.5, -0.5, 1, 1)), "#00ff00"),))
    asked = []
    text = "2(colour:#ff0000)(icon:coin)(/colour), ok"
    before, icon, after = fitted(text, BOX, SANS, lambda *name_and_colour: asked.append(name_and_colour) or coin)
    size, _, _, _, middle, _ = icon.transform
    assert asked == [("coin", "#ff0000")]
    assert icon.children == (coin,)
    assert icon_names(text) == ["coin"]
    assert before.x + before.width < middle - size / 2
    assert middle + size / 2 < after.x < middle + size


def test_justified_lines_reach_both_margins_but_the_last():
    shapes = fitted(f"{PROSE}\nGo **on** now, {PROSE}", BOX, Style(SANS.family, 12, align="justify"))
    right_ends = {run.y: run.x + run.width for run in shapes}
    reached = [end == pytest.approx(BOX.right) for end in right_ends.values()]
    assert reached == [not line.endswith("once.") for line in lines_of(shapes)]
    assert reached.count(False) == 2
    first_line = ink(pixels(pdf_of(shapes[:1]), scale=10 * PT))
    assert first_line.width == pytest.approx(500, abs=8)


def test_text_without_spaces_is_justified_between_its_letters():
    shapes = fitted("日" * 15, Box(0, 0, 10.5, 9), Style(family_of(bars("日")), 1 / PT, align="justify"))
    last_letter = list(shapes[0].placed())[-1]
    assert len(shapes[0].text) == 10
    assert last_letter[1] / last_letter[0].width == pytest.approx(9.5)


def test_letter_and_line_spacing():
    spaced = Style(family_of(bars("ab", 1000)), 10, letter_spacing=2, leading=2, align="right")
    first, second = fitted("aba\nb", BOX, spaced)
    assert second.y - first.y == pytest.approx(20 * PT)
    assert first.x == pytest.approx(BOX.right - (3 * 10 + 2 * 2) * PT)
    assert ink(pixels(pdf_of([first]), scale=5)).width == pytest.approx(5 * 34, abs=1)
    ligature, apart = (fitted("off", BOX, Style(SANS.family, 12, letter_spacing=points))[0] for points in (0, 1))
    assert (len(list(ligature.placed())), len(list(apart.placed()))) == (2, 3)


def test_an_outline_lies_outside_the_letters_and_under_their_neighbours():
    style = Style(family_of(bars("a", 900)), 10 / PT, "#0000ff", outline="#ff0000", outline_width=2)
    image = pixels(pdf_of(fitted("a(size:100%)a(/size)", Box(10, 5, 50, 20), style)), scale=10 * PT)
    across = [image.getpixel((round(10 * x), 110)) for x in (7.7, 8.3, 10.3, 18.7, 19.5, 20.3, 30.7, 31.3)]
    white, red, blue = (255, 255, 255), (255, 0, 0), (0, 0, 255)
    assert across == [white, red, blue, blue, red, blue, red, white]


def test_lines_break_after_hyphens_and_at_a_hard_space_only_if_they_must():
    narrow = Box(0, 0, width_of("known", SANS) + 1, 99)
    assert lines_of(fitted("well-known a 10\u00a0cm", narrow, SANS)) == ["well-", "known", "a", "10\u00a0cm"]
    assert lines_of(fitted("known\u00a0known", narrow, SANS)) == ["known", "known"]
    with pytest.raises(InputError, match="a word is wider"):
        fitted("**well**known", narrow, SANS)


@pytest.mark.parametrize(
    "text", ["m « vite » ; rejouez ! encore ? soit : 5 %", "m « **vite** » ; *rejouez* ! encore ?"]
)
def test_french_punctuation_stays_with_its_word(text):
    for width in range(17, 60):
        lines = lines_of(fitted(text, Box(0, 0, width, 99), SANS))
        assert " ".join(lines) == text.replace("*", "")
        assert not [line for line in lines if line[0] in "!?;:»%" or line[-1] == "«"]


@pytest.mark.parametrize("value", ["X/X", "1–3", "{2}{R}", "+1/+1"])
def test_a_short_value_shrinks_instead_of_wrapping(value):
    box = Box(0, 0, width_of(value, SANS) - 0.5, 99)
    assert lines_of(fitted(value, box, Style(SANS.family, 12, floor=6))) == [value]


@pytest.mark.parametrize(
    "text", ["a Schadens\u00adpunkte&shy;verteilung", "a **Schadens\u00ad**punkte\u00adverteilung"]
)
@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (60, ["a Schadenspunkteverteilung"]),
        (38, ["a Schadenspunkte-", "verteilung"]),
        (20, ["a", "Schadens-", "punkte-", "verteilung"]),
    ],
)
def test_a_soft_hyphen_shows_only_where_the_line_breaks(text, width, lines):
    assert lines_of(fitted(text, Box(0, 0, width, 99), SANS)) == lines


@pytest.mark.slow
def test_words_are_hyphenated_in_a_named_language(write, deck, build, error):
    template = "elements:\n  words: {text: '{title}', hyphenate: %s, min_size: 10pt, left: 4mm, width: 25mm, top: 4mm}"
    game = deck("cards: [Schadenspunkteverteilung]\n    template: card.yaml")
    write("card.yaml", template % "de-DE")
    assert "Schadenspunk-teverteilung" in build(game).texts()[1]
    write("card.yaml", template % "elvish")
    assert "de, el, en" in error(game).hint


@pytest.mark.parametrize("align", ["start", "justify"])
@pytest.mark.parametrize("markers", [["•"], ["-", "-"], ["1.", "2."]])
def test_a_list_item_has_a_hanging_indent(markers, align):
    shapes = fitted("\n".join(f"{marker} {PROSE}" for marker in markers), BOX, Style(SANS.family, 12, align=align))
    assert [run.text for run in shapes if run.x == BOX.x] == [f"{marker} " for marker in markers]
    assert all(run.x == pytest.approx(BOX.x + shapes[0].width) for run in shapes if run.x != BOX.x)
    assert max(run.x + run.width for run in shapes) <= BOX.right + 1e-6


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(st.sampled_from([*"a !«»/-•1.\u00ad\u200b\u00a0\n", "word", " ", "<b>", "</b>", "<sup>", "</sup>"])).map(
        "".join
    ),
    st.sampled_from([12, 25]),
)
def test_breaking_lines_loses_no_character(text, width):
    def inked(characters):
        return [each for each in characters if each.isprintable() and each not in " -"]

    shapes = fitted(text, Box(0, 0, width, 999), Style(SANS.family, 12, floor=1, align="justify"))
    assert inked("".join(run.text for run in shapes)) == inked("".join(span.text for span in spans(text)))
    assert all(run.x + run.width <= width + 1e-6 for run in shapes)


def test_one_numbered_sentence_is_not_a_list():
    assert {run.x for run in fitted(f"1. {PROSE}", BOX, SANS)} == {BOX.x}


def test_the_same_text_gives_the_same_bytes_whatever_was_set_before():
    def made(family):
        return pdf_of(runs(fitted(PROSE, BOX, Style(family, 12))))

    used = family_of(font := bars(PROSE.replace(" ", "")))
    pdf_of(fitted(PROSE[::-1], BOX, Style(used, 12)))
    assert made(used) == made(family_of(font))


@pytest.mark.parametrize(
    ("edge", "asked"), [(None, None), ("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge")]
)
def test_a_pdf_asks_for_its_sides_and_for_no_scaling(edge, asked):
    pages = [Page((10, 10), group([]), marks) for marks in (("Één", "Two"), (), ("Three",))]
    reader = PdfReader(io.BytesIO(pdf_bytes(pages, "Forêt", duplex=edge)), strict=True)
    assert (reader.viewer_preferences.get("/Duplex"), reader.viewer_preferences["/PrintScaling"]) == (asked, "/None")
    bookmarks = [(each.title, reader.get_destination_page_number(each)) for each in reader.outline]
    assert bookmarks == [("Één", 0), ("Two", 0), ("Three", 2)]
    assert reader.metadata.title == "Forêt"


def test_a_group_fades_as_a_whole_and_a_path_has_holes_in_both_writers():
    squares = tuple(Path(rectangle(Box(x, 0, 20, 10)), "#000000") for x in (0, 10))
    ring = rectangle(Box(30, 0, 10, 10)) + rectangle(Box(33, 3, 4, 4))
    shapes = [Symbol((Group(squares, opacity=0.5),)), Path(ring, "#000000", holes=True)]
    png = resvg_py.svg_to_bytes(
        svg_string=svg_text(group(shapes), 40, 10), dpi=25.4, background="white", skip_system_fonts=True
    )
    for image in (pixels(pdf_of(shapes, (40, 10)), scale=PT), Image.open(io.BytesIO(bytes(png)))):
        assert [image.getpixel((x, 5))[0] for x in (5, 15, 31, 35)] == pytest.approx([127, 127, 0, 255], abs=2)
