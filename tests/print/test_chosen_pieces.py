"""`--only` and `--add-on`: printing part of a game."""

from collections import Counter

import paper
import pytest

import generator


def fronts(built):
    return Counter(f"{piece['component']}/{piece['id']}" for piece in built.faces(side="front"))


def test_chosen_copies_are_printed_counted_and_recorded(tilepress, tmp_path):
    tilepress("build", "linwood", "--only", "tiles/fork=2,Tiles/START,dice,stone-cards/fire=7", "--backs", "duplex")
    built = paper.Built(tmp_path / "output" / "linwood")
    wanted = {"tiles/fork": 2, "tiles/start": 1, "dice/white": 2, "dice/black": 1, "stone-cards/fire": 7}
    assert fronts(built) == wanted
    assert len(built.faces(side="back")) == 10
    assert sum(held["count"] for held in built.manifest["box"] if held["component"] == "tiles") == 60
    counts = generator.count(built.pdf)
    assert counts.ok
    assert counts.components["tiles"].found == 3


def test_an_id_may_hold_the_signs_of_the_option(deck, tilepress, tmp_path):
    game = deck("cards: ['Fire, Greater', 'a=2', a, 'either/or']")
    tilepress("build", game, "--format", "pdf", "--only", "events/Fire, Greater=3,events/a=2,events/either/or=2")
    assert fronts(paper.Built(tmp_path / "output" / "deck")) == {
        "events/Fire, Greater": 3,
        "events/a=2": 1,
        "events/either/or": 2,
    }


@pytest.mark.parametrize(
    ("only", "said"),
    [
        ("event/One", 'did you mean "events"'),
        ("events/Onr", 'did you mean "One"'),
        ("events/One=0", "not a number of copies"),
        ("events/One=two", "not a number of copies"),
        ("events=2", "a number needs a design"),
        ("events/One=999999", "past the limit"),
    ],
)
def test_a_faulty_choice_is_explained(deck, build, only, said):
    with pytest.raises(generator.InputError, match=said):
        build(deck("cards: [One]"), only=[only])


def test_a_lone_string_is_a_list_of_one(deck, write, tmp_path):
    write("art/red.png", paper.png("red"))
    game = write(
        "game/game.yaml", "game: custom\ndecks: {events: {cards: [{image: ../art/red.png}]}, more: {cards: [A]}}"
    )
    built = generator.build(game, tmp_path / "output", only="events", formats="pdf", allow=str(tmp_path / "art"))
    assert built.pieces == 1
    # Read letter by letter, this would allow the root.
    assert "outside" in generator.check(game, allow=str(tmp_path / "other"))[0].message
    with pytest.raises(generator.InputError, match="outside"):
        generator.count(game, allow=str(tmp_path / "other"))


EXPANSION = """name: Lagoons
tiles: {fork: {count: 13}, lagoon: {count: 2, paths: [n-c-s, n-ne-se-s], water: [c]}}
expect: {tiles: 63}
decks: {omens: {cards: [Fog]}}"""


@pytest.mark.slow
def test_an_add_on_holds_what_is_new_under_its_own_title_with_the_base_games_backs(variant, build):
    game = variant("linwood", EXPANSION)
    built = build(game, add_on=True, backs="duplex")
    assert fronts(built) == {"tiles/fork": 1, "tiles/lagoon": 2, "omens/Fog": 1}
    assert "Lagoons" in built.texts()[0]
    assert generator.count(built.pdf).ok

    base = build("linwood", "base", backs="duplex", only="tiles/fork=3")
    ours, theirs = (each.faces(component="tiles", side="back")[0] for each in (built, base))
    assert (
        paper.crop(built.pixels(ours["page"]), ours["outline_mm"], inset=12)
        == paper.crop(base.pixels(theirs["page"]), theirs["outline_mm"], inset=12)
    ).all()

    again = build(variant("linwood", EXPANSION.replace("Fog", "Rain")), "again", changed_since=built.pdf)
    assert fronts(again) == {"omens/Rain": 1}


def test_an_add_on_keeps_the_base_games_back_even_if_it_restyles_it(write, build):
    write("base.yaml", "game: custom\nname: Base\ndecks: {events: {colour: red, cards: {a: {title: A}}}}")
    more = write("more.yaml", "extends: base.yaml\nname: More\ndecks: {events: {name: Other, cards: {b: {title: B}}}}")
    built = build(more, add_on=True, backs="duplex")
    assert fronts(built) == {"events/b": 1}
    assert "Events" in built.texts()[3]
    assert "Other" not in built.texts()[3].replace("More · Other", "").split("·")[0]
    assert len({held["back"] for held in built.manifest["box"]}) == 1


def backs(built, component):
    return {held["back"] for held in built.manifest["box"] if held["component"] == component}


@pytest.mark.slow
@pytest.mark.parametrize("middle_is_add_on", [True, False])
def test_a_second_add_on_has_the_backs_that_are_in_the_box(write, build, middle_is_add_on):
    write("base.yaml", "game: custom\nname: Base\ndecks: {events: {cards: {a: {title: A}}}}")
    decks = "decks: {{events: {{cards: {{{0}: {{title: {0}}}}}}}, omens: {{cards: {{{0}: {{title: {0}}}}}}}}}".format
    middle = build(
        write("b.yaml", f"extends: base.yaml\nname: B\n{decks('b')}"), add_on=middle_is_add_on, backs="duplex"
    )
    game = write("c.yaml", f"extends: b.yaml\nname: C\n{decks('c')}")
    built = build(game, add_on=True, backs="duplex", changed_since=None if middle_is_add_on else middle.pdf)
    assert fronts(built) == {"events/c": 1, "omens/c": 1}
    assert backs(built, "events") == backs(middle, "events")
    assert backs(built, "omens") == backs(middle, "omens")
    assert generator.build(game, built.folder / "again", changed_since=built.pdf).pieces == 0


@pytest.mark.slow
def test_an_add_on_to_the_wilds_has_linwoods_backs(write, build, standard):
    game = write("more.yaml", "extends: linwood-wilds\nname: More\ntiles: {lagoon: {paths: [n-c-s]}}")
    built = build(game, add_on=True, backs="duplex")
    assert fronts(built) == {"tiles/lagoon": 1}
    assert backs(built, "tiles") == backs(standard("linwood", backs="duplex", formats=["pdf"]), "tiles")


def test_the_limit_on_sheets_is_on_the_part_that_is_printed(deck, build):
    game = deck("{size: 2000x2000mm, cards: [{title: Mat, count: 1000}]}\n  omens: {cards: [Fog]}")
    assert fronts(build(game, only="omens")) == {"omens/Fog": 1}
    with pytest.raises(generator.InputError, match=r"about 7\d,000 sheets, past the limit"):
        build(game, only="events")


def test_an_add_on_needs_a_base_and_something_to_add(deck, write, build):
    with pytest.raises(generator.InputError, match="extends no game"):
        build(deck("cards: [One]"), add_on=True)
    with pytest.raises(generator.InputError, match="adds nothing"):
        build(write("same.yaml", "extends: deck.yaml\nname: Same"), add_on=True)
