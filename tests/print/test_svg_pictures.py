"""SVG pictures, as drawing programs and strangers write them."""

import base64
import io

import numpy as np
import paper
import pypdfium2
import pytest
from picture_samples import ADOBE_RGB, GROUND, Printed, flat, named, rgb_profile
from PIL import Image

from generator.components.assets import Assets
from generator.drawing.shapes import Page, at
from generator.files import limits
from generator.pictures.svg import cleaning, conversion
from generator.pictures.svg.plain_svg import from_text
from generator.pictures.svg.to_pdf import to_pdf
from generator.writers.png import render

BLUE = (32, 96, 192)
ALL = 'width="10" height="10"'
GRADIENT = '<linearGradient id="g" {}><stop stop-color="#2060c0"/><stop offset="1" stop-color="{}"/></linearGradient>'
XHTML = '<foreignObject {}><p xmlns="http://www.w3.org/1999/xhtml">{}</p></foreignObject>'


def svg(body, root='viewBox="0 0 10 10"', before=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {namespaces} {root}>{body}</svg>"


def image(content):
    return f'<image {ALL} xlink:href="data:image/jpeg;base64,{base64.b64encode(content).decode()}"/>'


def is_vector(printed):
    """In the PDF, and in the SVG."""
    return b"/Subtype /Image" not in printed.pdf(), "<image" not in printed.svg()


BLUES = {
    "entity": svg(f'<rect {ALL} fill="&ink;"/>', before='<!DOCTYPE svg [<!ENTITY n "2060c0"><!ENTITY ink "#&n;">]>'),
    "variable": svg(f'<style>:root{{--a:#2060c0}} rect{{--b:var(--a)}}</style><rect {ALL} fill="var(--b, red)"/>'),
    "variable's fallback": svg(f'<rect {ALL} style="fill:var(--none, rgb(32 96 192))"/>'),
    "cascade": svg(
        "<style>#a{fill:#2060c0!important} .b{fill:red} @media (prefers-color-scheme:dark){#a{fill:red!important}}"
        f'</style><rect {ALL} id="a" class="b" style="fill:green"/>'
    ),
    "newer colour": svg(f'<rect {ALL} style="fill:#2060c0;fill:color(display-p3 0.2 0.4 0.7)"/>'),
    "css transform": svg('<rect x="-20" width="10" height="10" style="fill:#2060c0;transform:translateX(20px)"/>'),
    "background": svg("", 'viewBox="0 0 10 10" style="background:#2060c0"'),
    "gradient": svg(GRADIENT.format("", "#2060c0") + f"<rect {ALL} fill=\"url('#g') red\"/>"),
    "mask": svg(f'<mask id="m"><rect {ALL} fill="#fff"/></mask><rect {ALL} fill="#2060c0" mask="url(#m)"/>'),
    "symbol": svg(f'<symbol id="é s"><rect {ALL}/></symbol><a href="x"><use href="#é%20s" fill="#2060c0"/></a>'),
    "units": svg('<rect width="96" height="96" fill="#2060c0"/>', 'width="1in" height="72pt"'),
    "no size": svg(f'<rect {ALL} fill="#2060c0"/>', ""),
    "no namespace": f'<svg viewBox="0 0 10 10"><rect {ALL} fill="#2060c0"/></svg>',
    "switch": svg(
        '<switch><foreignObject requiredExtensions="x"><i xmlns="y"/></foreignObject>'
        f'<rect {ALL} fill="#2060c0"/><rect {ALL}/></switch><flowRoot><flowPara/></flowRoot>'
    ),
}


@pytest.mark.parametrize("kind", BLUES)
def test_an_svg_is_drawn_right_and_stays_a_vector(write, kind):
    printed = Printed(write("a.svg", BLUES[kind]))
    assert printed.problems == []
    assert printed.shows(BLUE)
    assert printed.shows(BLUE, 95, 95)
    assert is_vector(printed) == (True, True)


def test_an_svg_is_upright_clear_where_it_is_empty_and_keeps_its_own_pen(write):
    printed = Printed(write("a.svg", svg('<path d="M0 2H5" stroke="#2060c0" stroke-width="4"/>')))
    assert printed.shows(BLUE, 20, 20)
    assert printed.shows(GROUND, 55, 20)
    assert printed.shows(GROUND, 20, 80)


def test_what_a_pdf_would_show_otherwise_becomes_pixels(write):
    blurred = f'<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><rect {ALL} fill="#2060c0" filter="url(#f)"/>'
    printed = Printed(write("a.svg", svg(blurred)))
    assert printed.shows(BLUE)
    assert is_vector(printed) == (False, False)
    repeated = GRADIENT.format('x2=".25" spreadMethod="reflect"', "red") + f'<rect {ALL} fill="url(#g)"/>'
    printed = Printed(write("b.svg", svg(repeated)))
    assert printed.shows(BLUE, within=12)
    assert is_vector(printed) == (False, True)


FADE = '<stop stop-color="red"/><stop offset="50%" stop-color="#00f"/><stop offset=".7" stop-color="#0f0"/>'
DRAWINGS = {
    "shapes": '<rect x="5" y="5" width="40%" height="30" rx="8"/><ellipse cx="70" cy="20" rx="25" ry="9" fill="red"/>'
    '<polygon points="5,50 45,50 25,90"/><circle cx="70" cy="70" r="15pt" fill="rgb(0 0 255 / 50%)"/>',
    "paths": '<path d="M10 10h60v60h-60zm10 10h30v30h-30z" fill-rule="evenodd"/>'
    '<path d="M50 90q10-30 20 0t20 0a9 20 30 10-9-30" fill="red"/>',
    "strokes": '<g fill="none" stroke="blue" stroke-width="7"><polyline points="10 10 80 20 10 30"/>'
    '<line x1="9" y1="50" x2="90" y2="50" stroke-dasharray="9,12" stroke-dashoffset="-4" stroke-linecap="round"/>'
    '<rect x="20" y="65" width="50" height="20" fill="red" paint-order="stroke" stroke-opacity=".5"/></g>',
    "no hairlines": '<rect x="9" y="9" width="50" height="50" fill="#fff" stroke="#000" stroke-width="2e-37"/>'
    '<path d="M0 80H90 M0 81H90 M0 82H90"/>',
    "transforms": '<g transform="translate(30) rotate(30 20,20) scale(1 2)">'
    '<rect width="20" height="20" transform="skewX(20) matrix(1 0 0 1 5 5)"/></g>',
    "group opacity": '<g opacity=".5"><circle cx="40" cy="50" r="30"/><circle cx="60" cy="50" r="30" fill="red"/></g>',
    "blend": '<rect width="70" height="70" fill="cyan"/>'
    '<circle cx="60" cy="60" r="30" fill="magenta" style="mix-blend-mode:multiply"/>',
    "gradients": f'<linearGradient id="a" gradientTransform="rotate(40)">{FADE}</linearGradient>'
    '<radialGradient id="b" href="#a" gradientTransform="scale(1)"'
    ' gradientUnits="userSpaceOnUse" cx="50" cy="75" r="40" fx="40"/>'
    '<rect x="10" width="80" height="45" fill="url(#a)"/><rect y="50" width="100" height="50" fill="url(#b)"/>',
    "fading gradient": '<radialGradient id="a"><stop/><stop offset="1" stop-color="red" stop-opacity="0"/>'
    '</radialGradient><rect x="10" width="80" height="60" fill="url(#a)"/>',
    "gradient stroke": GRADIENT.format("", "red")
    + '<circle cx="50" cy="50" r="30" fill="none" stroke-width="15" stroke="url(#g)"/>',
    "pattern": '<pattern id="a" patternUnits="userSpaceOnUse" width="20" height="20" patternTransform="rotate(30)">'
    '<circle cx="10" cy="10" r="7" fill="red"/></pattern><circle cx="50" cy="50" r="45" fill="url(#a)"/>',
    "clip": '<defs><circle id="c" r="30"/></defs><clipPath id="a"><use href="#c" x="40" y="40"/></clipPath>'
    '<rect width="50" height="90" transform="translate(20)" clip-path="url(#a)"/>',
    "mask": '<mask id="a"><circle cx="50" cy="50" r="40" fill="#888"/><circle cx="50" cy="50" r="9"/></mask>'
    '<rect width="100" height="100" fill="blue" mask="url(#a)"/>',
    "symbols": '<symbol id="a" viewBox="0 0 2 1"><circle cx="1" r="1"/></symbol>'
    '<use href="#a" x="10" width="40" height="60" fill="red"/><use href="#a" y="50" width="90" height="30"/>',
    "hidden": '<rect width="50" height="50" display="none"/><g visibility="hidden"><circle r="90"/>'
    '<circle r="40" visibility="visible"/></g>',
    "photo": image(flat("teal", kind="JPEG")).replace(ALL, 'x="10" y="10" width="80" height="40"'),
    "text": '<text x="50" y="30" font-size="20" text-anchor="middle"> The <tspan font-weight="bold" fill="red">Inn'
    '</tspan> <tspan x="50" dy="30" font-family="serif" font-style="italic" letter-spacing="2">AVery</tspan> </text>',
}


@pytest.mark.parametrize("kind", DRAWINGS)
def test_the_pdfs_vectors_look_as_resvg_draws_the_svg(kind):
    plain = cleaning.inspect(svg(DRAWINGS[kind], 'viewBox="0 0 100 100"').encode()).svg
    with pypdfium2.PdfDocument(to_pdf(from_text(plain))) as document:
        drawn = document[0].render(scale=0.4).to_pil().convert("RGB")
    proof = Image.open(io.BytesIO(conversion._rendered(plain, 400, has_text=True)))
    proof = Image.alpha_composite(Image.new("RGBA", proof.size, "white"), proof.convert("RGBA")).convert("RGB")
    assert np.abs(np.array(drawn.reduce(8), dtype=int) - np.array(proof.reduce(8))).max() <= 32


@pytest.mark.parametrize(
    "body",
    [
        '<marker id="m" overflow="visible"><circle r="9" fill="#2060c0"/></marker>'
        '<path d="M0 0L5 5" marker-end="url(#m)"/>',
        '<rect width="1em" height="1em" font-size="12" fill="#2060c0"/>',
        '<path d="M0 0H10V10H0Z M3" fill="#2060c0"/>',
    ],
)
def test_what_the_pdf_cannot_keep_as_vectors_still_prints(write, body):
    assert Printed(write("a.svg", svg(body))).shows(BLUE)


def test_an_embedded_photo_is_colour_managed_and_nothing_private_or_runnable_is_kept(write):
    photo = flat((60, 150, 90), kind="JPEG", icc_profile=rgb_profile(ADOBE_RGB), comment="Secret")
    body = f'<metadata>Secret</metadata><!--Secret--><g id="Secret" onload="Secret">{image(photo)}</g>'
    printed = Printed(write("a.svg", svg(f"{body}<script>Secret</script>")))
    assert printed.shows((0, 151, 86))
    assert b"Secret" not in printed.pdf() + printed.svg().encode()
    assert base64.b64encode(photo).decode()[:200] not in printed.svg()


def test_grey_stays_a_vector(write):
    body = GRADIENT.format("", "hsl(0 100% 50% / 0.99)") + f'<rect {ALL} fill="url(#g)"/><circle r="5" fill="lime"/>'
    printed = Printed(write("a.svg", svg(body)), grey=True)
    assert all(np.ptp(pixels[5:95, 5:95], axis=2).max() <= 4 for pixels in printed.pixels())
    assert printed.shows((150, 150, 150), 10, 10)
    assert is_vector(printed) == (True, True)


def test_an_icons_current_colour_is_that_of_its_text(write):
    path = write("a.svg", svg(f'<rect {ALL} fill="currentColor"/>'))
    assets = Assets([path.parent], [])
    pages = [Page((9, 9), at(assets.icon(named(path), 9, ink), 4, 4, 8)) for ink in ("#2060c0", "#ff0000")]
    assert [page.getpixel((4, 4)) for page in render(pages, 25.4)] == [BLUE, (255, 0, 0)]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (f'<rect {ALL} fill="var(--ink)"/>', "fill: var(--ink)"),
        (f"<style>rect{{--a:var(--a);stroke:var(--a)}}</style><rect {ALL}/>", "stroke: var(--a)"),
        (f'<rect {ALL} style="clip-path:circle(40%)"/>', "clip-path: circle(40%)"),
        ('<path d="M0 0H9" vector-effect="non-scaling-stroke"/>', "vector-effect"),
        ("<meshgradient/>", "<meshgradient>"),
        ('<text style="font:bold 4px Papyrus">Inn</text>', 'font "Papyrus"'),
    ],
)
def test_what_cannot_be_drawn_is_named(write, body, said):
    (message,) = Printed(write("a.svg", svg(body))).messages
    assert message.startswith('warning: the picture "a.svg"')
    assert said in message


def test_a_missing_font_falls_back_to_one_of_its_kind(write):
    def set_in(family):
        printed = Printed(write("a.svg", svg(f'<g font-family="{family}"><text y="7" font-size="7">Inn</text></g>')))
        assert is_vector(printed) == (True, False)
        in_pdf, in_svg = printed.pixels()
        assert paper.difference(in_pdf, in_svg) < 3
        assert (in_pdf[:, :, 0] < 50).sum() > 300
        return in_pdf.tobytes()

    assert set_in("Arial") == set_in("sans-serif") != set_in("serif") == set_in("'Times New Roman'")


def doubling(levels):
    uses = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(levels))
    return svg(f'<rect id="g0" {ALL}/>{uses}')


def entities(declarations, use="&a;"):
    return svg(f"<desc>{use}</desc>", before=f"<!DOCTYPE svg [{declarations}]>")


MORPHOLOGY = '<filter id="f">' + '<feMorphology radius="2"/>' * 20 + "</filter>"
REFUSED = {
    "external entity": (entities('<!ENTITY a SYSTEM "game.yaml">'), "entities that are not plain"),
    "nested entities": (
        entities('<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9)), "&e9;"),
        "entities that expand",
    ),
    "repeated entity": (entities(f'<!ENTITY a "{"x" * 9000}">', "&a;" * 9000), "entities that expand"),
    "reuse": (doubling(30), "limit of 500,000 elements"),
    "morphology": (svg(f"{MORPHOLOGY}<style>rect{{filter:url(#f)}}</style><rect {ALL}/>"), "filters that would read"),
    "link in a style": (svg(f'<rect {ALL} style="fill:u\\72l(other.svg#a)"/>'), "links to"),
    "link in a mask": (svg(f'<rect {ALL} mask="url(other.svg#a)"/>'), "links to"),
    "damaged photo": (svg(image(flat("red", kind="JPEG")[:-400])), "embeds a picture that is not a whole"),
    "flowed text": (svg("<flowRoot><flowPara>Inn</flowPara></flowRoot>"), '(flowRoot), which cannot be printed: "Inn"'),
    "text in html": (svg(XHTML.format(ALL, "Inn")), '(foreignObject), which cannot be printed: "Inn"'),
    "text cut short": (svg(f"<switch>{XHTML.format(ALL, 'The Inn')}<text>The...</text></switch>"), '"The Inn"'),
    "html": ("<html/>", "is not an SVG"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_an_svg_that_runs_away_reaches_out_or_would_lose_words_is_refused(write, kind):
    content, said = REFUSED[kind]
    (message,) = Printed(write("a.svg", content)).messages
    assert message.startswith("error")
    assert said in message


@pytest.mark.slow
def test_an_svg_that_takes_too_long_is_stopped_and_the_next_is_drawn(write, monkeypatch):
    slow = '<filter id="f">' + '<feTurbulence baseFrequency="9" numOctaves="20"/>' * 500 + "</filter>"
    with monkeypatch.context() as patched:
        patched.setattr(limits, "SVG_SECONDS", 0.5)
        (message,) = Printed(write("a.svg", svg(f'{slow}<rect {ALL} filter="url(#f)"/>'))).messages
    assert message.startswith("error")
    assert "seconds" in message
    assert Printed(write("b.svg", svg('<circle r="99" fill="#2060c0"/>'))).shows(BLUE)


def test_a_browser_shows_shared_and_inlined_pictures(write, deck, build, browser, monkeypatch):
    monkeypatch.setattr("generator.writers.svg_pictures._MOST_REPEATED", 10_000)
    dots = "".join(f'<circle cx="{number / 99}" r=".01" fill="#2060c0"/>' for number in range(999))
    write("large.svg", svg(f'{dots}<rect {ALL} fill="#2060c0"/>'))
    write("small.svg", svg(GRADIENT.format("", "#2060c0") + f'<rect {ALL} fill="url(#g)"/>'))
    write("t.yaml", "elements: {all: {picture: '{image}'}}")
    cards = "[{id: large, image: large.svg}, {id: again, image: large.svg}, {id: small, image: small.svg}]"
    folder = build(deck(f"{{template: t.yaml, cards: {cards}}}"), formats=["svg"]).folder / "svg"
    assert [path.suffix for path in (folder / "pictures").iterdir()] == [".svg"]
    page = browser.new_page(viewport={"width": 200, "height": 200})
    for name in ("large", "small"):
        path = folder / f"pieces/events/{name}.svg"
        page.goto(path.as_uri())
        assert Image.open(io.BytesIO(page.screenshot())).getpixel((100, 100))[:3] == pytest.approx(BLUE, abs=2)
        assert paper.at(paper.rendered_svg(path), (30, 40)) == BLUE
