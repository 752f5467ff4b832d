from itertools import combinations

import numpy as np
import paper
import pytest

from generator.components.cards.players import COLOURS
from generator.games.loading import load

GAMES = ["linwood", "landyland"]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}


def lab(colour, vision):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.clip(np.array(vision) @ np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92), 0, 1)
    xyz = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]) @ linear
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def pages(pdf, dpi):
    return [paper.rendered(pdf, page, dpi) for page in range(1, len(paper.page_texts(pdf)) + 1)]


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_takes_at_most_a_third_of_the_ink_with_backs_or_without(standard, game):
    low, full = (
        list(map(paper.ink, pages(standard(game, backs="duplex", formats=["pdf"], **theme).pdf, 72)))
        for theme in ({"theme": "low-ink"}, {})
    )
    assert sum(low) <= sum(full) / 3
    assert sum(low[::2]) <= sum(full[::2]) / 3


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_mono_has_no_colour_even_in_users_pictures(variant, write, build, game):
    write("red.png", paper.png("red"))
    built = build(
        variant(game, "decks: {events: {cards: [{title: A, colour: teal, image: red.png}]}}"),
        theme="mono",
        backs="duplex",
    )
    assert all(
        np.ptp(page, axis=2).max() <= 1 for pdf in (built.pdf, built.folder / "rules.pdf") for page in pages(pdf, 30)
    )


@pytest.mark.parametrize(
    ("game", "component", "designs", "spot"),
    [
        (
            "linwood",
            "tiles",
            ["forest-stone", "river-stone", "wind-stone", "fire-stone", "tunnel", "ford", "fork"],
            (34.6, 30, 3.4),
        ),
        ("linwood", "pawns", ["orange", "purple", "yellow", "teal", "pink", "brown", "bandit"], (7.85, 60.55, 2.7)),
        ("landyland", "lands", ["plains", "island", "swamp", "mountain", "forest"], (9.2, 9, 3.8)),
        ("landyland", "stones", ["orange", "purple", "yellow", "teal", "pink", "brown"], (9.5, 9.5, 5)),
    ],
)
def test_in_mono_shape_alone_tells_things_apart(standard, game, component, designs, spot):
    x, y, reach = spot
    folder, shapes = standard(game, theme="mono", formats=["svg"]).folder / "svg" / "pieces" / component, []
    for design in designs:
        grey = paper.crop(
            paper.rendered_svg(folder / f"{design}.svg", 254), [(x - reach, y - reach), (x + reach, y + reach)], 254
        )[..., 0]
        shapes.append(grey < (grey.min() + grey.max()) / 2)
    # Light on dark and dark on light count as the same shape.
    assert all(0.05 < (a != b).mean() < 0.95 for a, b in combinations(shapes, 2))


@pytest.mark.parametrize("vision", COLOUR_BLINDNESS)
def test_colours_stay_apart_for_the_colour_blind(vision):
    linwood, landyland = (load(game).definition for game in GAMES)
    for things in (linwood.stones, linwood.seats | {"bandit": linwood.bandit}, landyland.lands, landyland.seats):
        assert len({thing.icon for thing in things.values()}) == len(things)
        for a, b in combinations(things.values(), 2):
            distance = np.linalg.norm(lab(a.colour, COLOUR_BLINDNESS[vision]) - lab(b.colour, COLOUR_BLINDNESS[vision]))
            assert distance >= 20, (a.name, b.name)


def test_a_theme_of_ones_own_states_only_its_differences(write, deck, build):
    write("night.yaml", 'colours: {paper: "#102030"}\nicons: {block: M0 0 H24 V24 H0 Z}')
    built = build(deck("cards: [{text: (icon:block)}]", "theme: night.yaml"))
    left, top = paper.box(built.pieces[0]["outline_mm"])[:2]
    assert paper.at(built.pixels(2), (left + 10, top + 70)) == (16, 32, 48)
    assert build(deck("cards: [{text: (icon:block)}]", "theme: night.yaml"), theme="mono").pieces


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ("colours: {groud: red}", 'did you mean "ground"'),
        ("icons: {gem: x}", "no shape"),
        ("icons: {gem: M0 0H512V512H0Z}", "off the grid"),
    ],
)
def test_a_slip_in_a_theme_is_reported(write, deck, problems, theme, message):
    path = write("own.yaml", theme)
    (found,) = problems(deck("cards: [{icon: gem}]", "theme: own.yaml"))
    assert message in found.message + found.hint
    assert found.place.file == str(path)


@pytest.mark.parametrize("vision", [np.eye(3), *COLOUR_BLINDNESS.values()])
def test_the_players_colours_differ_for_colour_blind_players(vision):
    assert min(np.linalg.norm(lab(a, vision) - lab(b, vision)) for a, b in combinations(COLOURS, 2)) > 15
