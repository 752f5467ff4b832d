"""Whatever changes a piece's look changes its fingerprint. The drawings themselves are the witness."""

from functools import cache

import paper
import pytest

from generator.printing.checked_game import examine_game
from generator.printing.options import JobOptions
from generator.writers.svg import svg_text

CHANGES = {
    "linwood": [
        "name: Other",
        "tiles: {ford: {water: [c, n]}, bend: {paths: [n-c-ne]}, trail: {tunnel: n}, pond: {image: a.png}}",
        "stones: {fire: {colour: pink, icon: bolt}, wind: {name: Gale}, river: {powers: [two-dice]}}",
        "terrains: {water: {colour: teal}}",
        "terrains: {water: {name: Mere, icon: drop, closed: false, cost: 2}}",
        "pawns: {teal: {colour: navy}, pink: {icon: bolt}, brown: {name: Tan}}",
        "bandit: {icon: bolt}\npawn_size: 14mm\ntile_size: 55mm",
        "rules: {home: centre, stones_to_win: 2, white_die: [1, 1, 2, 2, 3, 3]}\ndice: {black: {colour: red}}",
        "icons: {leaf: a.png, star: a.png, waves: a.png}",
        "words: words.yaml",
        "theme: theme.yaml",
    ],
    "landyland": [
        "name: Other",
        "paths: {red: [red, blue], green: []}",
        "lands: {island: {colour: teal}, swamp: {icon: bolt}, plains: {name: Field}, forest: {text: Dark.}}",
        "lands: {island: {image: a.png}}\nboard: {finish: Home}\nbank: {name: Vault}",
        "board: {image: a.png}\nstones: {teal: {icon: bolt}}\nland_cards: {size: mini}",
        "rules: {zapping: false, dice: 2, die: [1, 2, 3, 4, 5, 6]}\nstone_size: 17mm",
        "icons: {leaf: a.png, moon: a.png, crown: a.png}",
        "words: words.yaml",
    ],
}


def faces(game):
    """Each face's fingerprint, and a way to draw it."""
    checked = examine_game(game, JobOptions(), settings=None)
    assert checked.problems == checked.warnings
    found = {}
    for component in checked.components:
        for design in component.designs:
            found[component.name, design.id, "front"] = design.front_fingerprint, design.front(1)
            if design.back:
                found[component.name, design.id, "back"] = design.back_fingerprint, design.back
    return found


standard_faces = cache(faces)


@cache
def standard_svg(game, key):
    return svg_text(standard_faces(game)[key][1], 1, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "change"), [(game, change) for game, changes in CHANGES.items() for change in changes]
)
def test_a_face_that_looks_different_has_another_fingerprint(game, change, variant, write):
    write("a.png", paper.png("red"))
    write("words.yaml", "words: {net.glue: Kleben, component.lands: Land}")
    write("theme.yaml", "colours: {text: navy}")
    before, after = standard_faces(game), faces(variant(game, change))
    assert all(fingerprint for fingerprint, _ in after.values())
    unchanged = [key for key in after if key in before and after[key][0] == before[key][0]]
    assert len(unchanged) < len(after)
    one_of_each = {(key[0], after[key][0]): key for key in unchanged}.values()
    assert [key for key in one_of_each if svg_text(after[key][1], 1, 1) != standard_svg(game, key)] == []


@pytest.mark.parametrize(
    ("change", "looks_the_same"),
    [
        ("title: {bold: null}", False),
        ("title: {size: null}", False),
        ("title: {turn: null}", True),
        ("title: null", True),
    ],
)
def test_a_null_changes_the_fingerprint_only_if_it_takes_a_value_away(write, change, looks_the_same):
    def front(elements):
        write("card.yaml", f"extends: basic\nelements: {{{elements}}}")
        game = write("game.yaml", "game: custom\ndecks: {a: {template: card.yaml, cards: [One]}}")
        fingerprint, drawing = faces(game)["a", "One", "front"]
        return fingerprint, svg_text(drawing, 1, 1)

    assert [old == new for old, new in zip(front(""), front(change), strict=True)] == [looks_the_same] * 2
