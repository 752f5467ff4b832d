"""What designers write by mistake or by habit: it prints as they meant, or they are told."""

import io
from xml.etree.ElementTree import fromstring

import pypdfium2
import pytest
from faces import Face, designs
from PIL import Image

from generator.components.cards.painter import Painter
from generator.files import limits
from generator.layout.bleed import narrowest_bleeds
from generator.pictures.svg.fonts import set_fonts
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job


@pytest.mark.parametrize(("shape", "back"), [("hex", "tile-back"), ("triangle", "token-back"), ("circle", "tile-back")])
def test_the_templates_for_rectangles_give_way_to_their_twins_on_other_shapes(deck, shape, back):
    def piece(templates):
        return designs(deck(f"{{shape: {shape}, size: 70mm, {templates}, cards: [{{title: Fire, text: Burn}}]}}"))

    named, twins = piece("template: basic, back: back")["Fire"], piece(f"template: token, back: {back}")["Fire"]
    assert Face(named).text == "Fire Burn"
    assert (named.front_fingerprint, named.back_fingerprint) == (twins.front_fingerprint, twins.back_fingerprint)


def test_extending_basic_for_a_hex_names_the_template_to_extend(write, deck, problems):
    write("mine.yaml", "format: 1\nextends: basic\n")
    (found,) = problems(deck("{shape: hex, template: mine.yaml, cards: [Moor]}"))
    assert (found.level, found.place.line, found.hint) == ("warning", 2, "extend token in its place")


@pytest.mark.parametrize(
    ("condition", "cells", "said"),
    [
        ("{kind: rar}", "rare common", 'no row\'s kind is "rar", but one is "rare"'),
        ("{kind: [epic, comomn]}", "epic common", 'no row\'s kind is "comomn", but one is "common"'),
        ("{kind: epee}", "Épée", 'no row\'s kind is "epee", but one is "Épée"'),
        ("kind", "TRUE FALSE", '"kind" is named with no value, so "FALSE" would count as filled in'),
        ("kind", "Paris False", None),
        ("{kind: land}", "land lands land lands", None),
        ("{kind: light}", "light light night", None),
        ("{kind: true}", "TRUE FALSE", None),
        ("{kind: epic}", "rare common", None),
        ("{kind: [rare, rares]}", "rare common", None),
        ("{kind: III}", "I II", None),
        ("{kind: tier12}", "tier1 tier21", None),
    ],
)
def test_a_condition_that_is_most_likely_a_slip_gets_a_warning(write, deck, problems, condition, cells, said):
    write("card.yaml", f"elements:\n  kind: {{text: '{{kind}}'}}\n  star: {{icon: star, when: {condition}}}")
    write("cards.csv", "\n".join(["kind", *cells.split()]).encode())
    found = problems(deck("{template: card.yaml, cards: cards.csv}"))
    assert [(each.message, each.place.line) for each in found] == ([(said, 3)] if said else [])


@pytest.mark.parametrize("typo", ["forrest", "forst", "froest", "forist", "fôrest"])
def test_one_mistyped_cell_does_not_miss_its_condition_in_silence(write, deck, problems, typo):
    write("card.yaml", "elements:\n  kind: {text: '{kind}'}\n  star: {icon: star, when: {kind: forest}}")
    write("cards.csv", f"kind\nforest\nsea\n{typo}\nForest\n".encode())
    for game in (
        "{template: card.yaml, cards: cards.csv}",
        "{template: card.yaml, cards: cards.csv, where: {kind: forest}}",
    ):
        (found,) = problems(deck(game))
        assert f'"{typo}" is not quite "forest"' in found.message
        assert (found.place.file[-9:], found.place.line) == ("cards.csv", 4)


@pytest.mark.parametrize(
    ("table", "condition", "levels"),
    [
        ("kind,text\nforest,a\nforrest,b", "forest", ["error"]),
        ("kind,text\ndesert,a\ndessert,b", "= desert", []),
        ("kind,text\nmage,a\nmage,b\nmace,c", "mage", ["warning"]),
        ("kind,txet\nforest,a", "forest", ["error"]),
        ("kind,test\nforest,a", "forest", ["warning"]),
    ],
)
def test_only_a_sure_slip_stops_the_build(write, deck, problems, table, condition, levels):
    shown = f"  kind: {{text: '{{kind}} {{text}}'}}\n  star: {{icon: star, when: {{kind: '{condition}'}}}}"
    write("card.yaml", f"fields: {{text: ''}}\nelements:\n{shown}")
    write("cards.csv", table.encode())
    assert [each.level for each in problems(deck("{template: card.yaml, cards: cards.csv}"))] == levels


def test_a_word_that_another_condition_names_is_no_typo(write, deck, problems):
    write("card.yaml", "elements:\n  a: {text: '{kind}', when: {kind: cart}}\n  b: {text: B, when: {kind: card}}")
    assert problems(deck("{template: card.yaml, cards: [{kind: cart}, {kind: cart}, {kind: card}]}")) == []


@pytest.mark.parametrize(("comparison", "kept"), [("=> 2", "23"), ("=< 2", "12"), ("=> 2 and =< 2", "2")])
def test_a_comparison_may_have_its_equals_sign_first(deck, comparison, kept):
    assert "".join(designs(deck(f"{{where: {{title: '{comparison}'}}, cards: ['1', '2', '3']}}"))) == kept


@pytest.mark.parametrize("number", ["1,200", "1 200", "1\xa0200", "1'200", "1.200,0"])
def test_a_comparison_reads_thousands_however_they_are_separated(deck, number):
    cards = f'[{{id: big, title: "{number}"}}, {{id: small, title: "1,2"}}]'
    assert list(designs(deck(f"{{where: {{title: '> 1000'}}, cards: {cards}}}"))) == ["big"]


def test_a_shared_back_that_names_a_column_is_told_of_back_per_card(write, deck, error):
    write("back.yaml", "elements: {words: {text: '{text}'}}")
    assert "back_per_card: true" in error(deck("{back: back.yaml, cards: [{title: A, text: B}]}")).hint


def test_drawing_that_is_sure_to_pass_the_limit_is_refused_before_it_starts(write, deck, error, monkeypatch):
    monkeypatch.setattr(limits, "MARKS_IN_A_GAME", 400)
    monkeypatch.setattr(Painter, "paint", lambda *arguments: pytest.fail("a card was drawn"))
    write("card.yaml", "elements:\n" + "".join(f"  e{number}: {{text: '{{title}}'}}\n" for number in range(10)))
    assert "limit of 400 marks" in error(deck(f"{{template: card.yaml, cards: {list('abcdefghij')}}}")).message


@pytest.mark.parametrize(("options", "drawn"), [({}, 2), ({"bleed": "3mm"}, 18)])
def test_a_picture_is_mirrored_only_for_a_piece_that_has_bleed(write, deck, options, drawn):
    picture = io.BytesIO()
    Image.new("RGB", (63, 88), "red").save(picture, "PNG")
    write("art/a[2].png", picture.getvalue())
    with pypdfium2.PdfDocument(plan_job(deck("{cards: art/}"), JobOptions.of(**options)).pdf()) as pdf:
        assert len(list(pdf[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) == drawn


@pytest.mark.parametrize(("size", "short"), [("198x280mm", {"events": 1.0}), ("250x250mm", {}), ("poker", {})])
def test_a_mat_with_less_bleed_than_was_asked_for_is_noticed(deck, size, short):
    job = plan_job(deck(f"{{size: {size}, cards: [Sea]}}"), JobOptions.of(bleed="3mm"))
    assert narrowest_bleeds(job.sides, 3) == short


@pytest.mark.parametrize(
    ("font", "style"),
    [("MyriadPro-BoldIt", ("bold", "italic")), ("Arial-BoldMT", ("bold", None)), ("Blackadder ITC", (None, None))],
)
def test_a_style_that_illustrator_puts_in_a_fonts_name_is_kept(font, style):
    drawing = fromstring(f'<svg><text font-family="{font}">A</text></svg>')
    set_fonts(drawing)
    assert (drawing[0].get("font-weight"), drawing[0].get("font-style")) == style
