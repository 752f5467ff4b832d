"""The two games' cards, pawns, dice and covers, and how they follow the definition."""

import math

import numpy as np
import paper
import pytest

from generator.components.art.artwork import scene_names
from generator.components.art.scenes import VARIATIONS, scene
from generator.components.context import DrawingContext
from generator.drawing.shapes import Box, Page, at
from generator.games.landyland.art.cover import cover as landyland_cover
from generator.games.linwood.art.cover import cover as linwood_cover
from generator.games.loading import load
from generator.printing.checked_game import check_game
from generator.writers.png import render

STONES = ["forest", "river", "wind", "fire", "iron", "sun", "oak", "star"]
ICONS = ["leaf", "drop", "gust", "flame", "anvil", "sun", "acorn", "star"]


def designs(game, component):
    return {each.id: each for part in check_game(game).components if part.name == component for each in part.designs}


def pixels(drawings, size, dpi=40):
    return [np.asarray(image).astype(int) for image in render([Page(size, each) for each in drawings], dpi)]


def all_differ(pictures, by):
    return all(np.abs(a - b).mean() > by for index, a in enumerate(pictures) for b in pictures[:index])


@pytest.mark.slow
def test_every_copy_of_a_land_has_a_landscape_of_its_own_in_the_same_frame():
    for land in designs("landyland", "lands").values():
        copies = pixels([land.cut_out(copy) for copy in range(1, land.count + 1)], land.size)
        assert all_differ([copy[28:110, 7:92] for copy in copies], by=0.5)
        assert not any((copy[:24] != copies[0][:24]).any() for copy in copies)
        assert land.front(land.count + 1)


@pytest.mark.parametrize("theme", ["colour", "low-ink"])
def test_every_look_of_every_scene_can_be_drawn(theme):
    context = DrawingContext(load("linwood").definition, theme=theme)
    assert all(scene(context, name, look) for name in scene_names() for look in range(1, VARIATIONS + 1))


def test_the_scenes_of_the_first_release_are_still_there_and_a_wrong_one_is_reported(write, deck, problems):
    released = "plains island swamp mountain forest forest-stone river-stone wind-stone fire-stone twilight faraway gem"
    write("own.yaml", 'elements: {view: {art: "{art}"}}')
    rows = ", ".join(f"{{art: {name}}}" for name in [*released.split(), "Island 7", "island seven"])
    (found,) = problems(deck(f"{{template: own.yaml, cards: [{rows}]}}"))
    assert 'unknown art "island seven"' in found.message


def test_each_pawn_is_a_figure_of_its_own_even_in_one_colour(variant):
    alike = ", ".join(f"{name}: {{colour: red, icon: star}}" for name in load("linwood").definition.pawns)
    pawns = designs(variant("linwood", f"pawns: {{{alike}}}\nbandit: {{colour: red, icon: star}}"), "pawns").values()
    assert {pawn.size for pawn in pawns} == {(16, 80)}
    assert all_differ(pixels([pawn.upright.cut_out() for pawn in pawns], (16, 30), 100), by=5)


def with_stones(variant, count, ability="Gives power number {number}."):
    lines = ["stones:"]
    for number, (name, icon) in enumerate(zip(STONES, ICONS, strict=True)):
        look = f'name: Gem{number}, colour: "#{number}0{9 - number}080", icon: {icon}'
        look += f', ability: "{ability.format(number=number)}"'
        if number < max(count, 4):
            lines.append(f"  {name}: {{{look if number < count else 'count: 0'}}}")
    lines.append("tiles:")
    lines += [
        f"  {name}-stone: {{stone: {name}, paths: [n-c-s], count: {int(name in STONES[:count])}}}"
        for name in STONES[: max(count, 4)]
    ]
    return variant("linwood", "\n".join(lines))


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 5, 8])
def test_any_stone_has_its_setting_its_cards_and_its_line_on_the_reminder_card(variant, build, count):
    game = with_stones(variant, count)
    reminders = build(game, "reminders", only=["reminder-cards"])
    assert len(reminders.pieces) == 2
    assert all(f"power number {number}." in reminders.texts()[-1] for number in range(count))
    made = {part.name: {each.id: each for each in part.designs} for part in check_game(game).components}
    assert list(made["stone-cards"]) == STONES[:count]
    tiles = [made["tiles"][name].cut_out() for name in ["trail", *(f"{name}-stone" for name in STONES[:count])]]
    # Well to one side of the trail, so that it is the setting that differs and not only the stone.
    assert all_differ([tile[30:65, 8:30].mean(axis=(0, 1)) for tile in pixels(tiles, (70, 60))], by=2)


@pytest.mark.slow
def test_abilities_too_long_for_one_reminder_card_run_on_to_a_second(variant, build):
    built = build(
        with_stones(variant, 8, "Power {number} " + "takes a great many words to tell, " * 4), only=["reminder-cards"]
    )
    assert {piece["id"] for piece in built.pieces} == {"abilities", "abilities-2"}
    assert all(f"Power {number} takes" in built.texts()[-1] for number in range(8))


@pytest.mark.slow
def test_a_reminder_template_restyles_the_standard_rows_by_name(variant, write, build):
    write("own.yaml", 'extends: reminder\nelements: {river: {hide: true}, fire: {text: "Hot: {fire_text}"}}')
    text = build(variant("linwood", "reminder_cards: {template: own.yaml}"), only=["reminder-cards"]).texts()[-1]
    assert "Hot: When you step" in text
    assert "You may walk" not in text
    assert "black die" in text


@pytest.mark.parametrize(("game", "cover"), [("linwood", linwood_cover), ("landyland", landyland_cover)])
@pytest.mark.parametrize("size", [(184, 37), (126, 130), (20, 90), (400, 12)])
def test_a_cover_fills_its_box_and_no_more(game, cover, size):
    definition = load(game).definition
    context = DrawingContext(definition)
    (drawn,) = pixels([at(cover(definition, context, Box(0, 0, *size)), 5, 5)], (size[0] + 10, size[1] + 10), 25.4)
    is_blank = (drawn == 255).all(axis=2)
    assert is_blank[6:-6, 6:-6].mean() < 0.04
    assert is_blank[[3, -4]].all()
    assert is_blank[:, [3, -4]].all()
    assert context.problems == []


@pytest.mark.slow
def test_sizes_and_counts_come_from_the_definition(variant, build):
    built = build(
        variant(
            "linwood",
            "tile_size: 2in\nstone_cards: {size: mini}\n"
            "reminder_cards: {size: tarot, count: 3}\ndice: {black: {count: 0}}",
        )
    )
    assert min(paper.size(built.faces(component="tiles")[0]["outline_mm"])) == pytest.approx(50.8, abs=0.01)
    assert sorted(paper.size(built.faces(component="stone-cards")[0]["outline_mm"])) == pytest.approx([44, 68])
    assert len(built.faces(component="reminder-cards")) == 3
    assert [die["id"] for die in built.faces(component="dice")] == ["white", "white"]


@pytest.mark.slow
@pytest.mark.parametrize("size", ["mini", "bridge", "tarot", "70x70mm"])
def test_the_bundled_cards_fit_other_sizes(variant, problems, size):
    assert problems(variant("linwood", f"stone_cards: {{size: {size}}}\nreminder_cards: {{size: {size}}}")) == []
    assert problems(variant("landyland", f"land_cards: {{size: {size}}}")) == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "faces", "edges"), [("linwood", 6, 12), ("landyland", 4, 6)])
def test_a_die_has_a_fold_or_a_tab_for_each_edge_of_its_solid(game, faces, edges):
    die = next(iter(designs(game, "dice").values()))
    lengths = [math.dist(*fold) for fold in die.cut.folds]
    assert (die.faces, len(lengths)) == (faces, edges)
    assert lengths == pytest.approx([lengths[0]] * edges)


def test_booklets_credit_the_designers_and_mark_rulings(standard):
    for game, words in (
        ("linwood", ["Shem Phillips", "Tiles: 60", "Fork × 12"]),
        ("landyland", ["James Ernest", "Lands: 150", "3 of your 5"]),
    ):
        text = paper.all_text(standard(game).folder / "rules.pdf")
        assert all(word in text for word in [*words, "unofficial", "reconstruction", "Ruling."])
        assert "House rule" not in text
        assert "{" not in text


@pytest.mark.slow
def test_booklet_and_reminder_cards_follow_linwoods_house_rules(variant, build):
    built = build(
        variant(
            "linwood", "tiles: {fork: {count: 7}}\nrules: {stone_landing: early, home: centre, bandit_robs_mover: no}"
        )
    )
    booklet, cards = (
        paper.all_text(built.folder / "rules.pdf"),
        built.texts()[built.faces(component="reminder-cards")[0]["page"] - 1],
    )
    assert all(
        words in booklet
        for words in ("stop early", "enter the centre", "never robs the player", "Fork × 7", "Tiles: 55")
    )
    assert all(words in cards for words in ("stop early", "centre", "never robs you"))
    assert "exact count" not in cards


@pytest.mark.slow
def test_booklet_and_pieces_follow_landylands_house_rules(variant, build):
    built = build(
        variant(
            "landyland",
            "rules: {stones: 4, stones_to_win: 2, lands_per_player: 3, exact_finish: false, zapping: false}",
        )
    )
    booklet = paper.all_text(built.folder / "rules.pdf")
    assert all(
        words in booklet
        for words in ("2 of your 4", "3 cards for every player", "no zapping", "not need an exact roll")
    )
    assert "Zap" not in booklet + paper.all_text(built.pdf)
    assert (len(built.faces(component="stones")), len(built.faces(component="lands"))) == (24, 90)
