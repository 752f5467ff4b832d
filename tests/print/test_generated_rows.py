"""Rows that are generated, made for each player, or added by an expansion."""

from itertools import product

import pytest
from faces import Face, designs
from PIL import Image

import generator
from generator.components.cards.players import COLOURS, ICONS
from generator.components.cards.rows import read_deck
from generator.games.loading import load
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job

PLAYING = "{generate: {suit: [♠, ♥, ♦, ♣], rank: [A, 2..10, J, Q, K]}, cards: [{title: Joker, count: 2}]}"


def rows(game, **options):
    return check_game(game, JobOptions(**options)).rows["events"]


def generated(deck, pattern, more=""):
    return rows(deck(f"{{size: mini, generate: {{title: x, {pattern}}}, {more}}}"))


def test_a_deck_of_playing_cards_has_readable_ids_and_its_jokers_last(deck, problems):
    cards = rows(deck(PLAYING))
    assert [*cards][:3] + [*cards][-2:] == ["♠-A", "♠-2", "♠-3", "♣-K", "Joker"]
    assert sum(count for count, _, _ in cards.values()) == 54
    assert cards["♥-10"][1]["rank"] == "10"
    assert problems(deck(PLAYING)) == []


@pytest.mark.parametrize(
    ("pattern", "more", "size"),
    [
        ("left: 0..6, right: 0..6", "unordered: [left, right]", 28),
        ("left: 0..6, right: 0..6", "unordered: [left, right], where: {left: '!= {right}'}", 21),
        ("a: 0..5, b: 0..5, c: 0..5", "unordered: [a, b, c]", 56),
        ("number: 1..3, amount: 1..3, fill: [a, b, c], form: [a, b, c]", "", 81),
        ("n: 1..9, count: 2", "where: {n: 4..}", 12),
    ],
)
def test_sets_have_their_known_sizes(deck, pattern, more, size):
    assert sum(count for count, _, _ in generated(deck, pattern, more).values()) == size


def test_unordered_lists_that_differ_give_each_pair_once(deck):
    cards = generated(deck, "a: 0..3, b: 2..6", "unordered: [a, b]")
    pairs = sorted(sorted([int(row["a"]), int(row["b"])]) for _, row, _ in cards.values())
    assert pairs == sorted(map(list, {tuple(sorted(pair)) for pair in product(range(4), range(2, 7))}))


def test_a_range_may_count_down_and_keeps_its_zeros(deck):
    assert [*generated(deck, "n: [2..1, 09..10, -1..0]")] == ["2", "1", "09", "10", "-1", "0"]


def test_a_value_may_bring_other_fields_and_a_lone_value_may_name_them(deck):
    pattern = "{kind: [{kind: sun, colour: red}, moon], n: 1..2, title: '{kind} {n}', icon: '{kind}'}"
    row = rows(deck(f"{{generate: {pattern}}}"))["sun-2"][1]
    assert (row["title"], row["icon"], row["colour"]) == ("sun 2", "sun", "red")


def test_more_values_leave_the_other_pieces_as_they_were(deck):
    before, after = (designs(deck(f"{{generate: {{icon: [sun, moon], title: {n}}}}}")) for n in ("1..2", "0..3"))
    assert [after[name].front_fingerprint for name in before] == [each.front_fingerprint for each in before.values()]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("generate: {a: 1..1000, b: 1..1000, c: 1..1000}", "1,000,000,000 rows"),
        ("generate: {a: 1..999999999999999}", "999,999,999,999,999 rows"),
        ("generate: {a: 0..999, b: 0..999}, unordered: [a, b]", "500,500 rows"),
        ("generate: {a: 0..999, b: 1..999}, unordered: [a, b]", "at least 499,500 rows"),
        ("generate: {title: 1..5000}, per_player: true", "30,000 rows"),
        ("generate: {title: 2..}", "cannot be listed"),
        ("generate: {title: []}", "has no values"),
        ("generate: [a, b]", "needs fields"),
        ("generate: {left: 1..2, right: 1..2}, unordered: [left, rigth]", 'no field "rigth"'),
        ("cards: [A], unordered: [a, b]", "only for generated rows"),
        ("add: [A]", "no deck"),
        ("size: mini", "has no cards"),
    ],
)
def test_a_faulty_pattern_is_refused_at_its_line(deck, error, settings, words):
    found = error(deck(f"{{{settings}}}"))
    assert words in found.message
    assert found.place.line in (5, 6)


def test_only_takes_a_generated_id(deck):
    job = plan_job(deck("{generate: {icon: [sun, moon], title: 1..3}}"), JobOptions(only=("events/moon-2=3",)))
    assert [(design.id, design.count) for design in job.components[0].designs] == [("moon-2", 3)]


def test_each_player_has_each_row_in_a_colour_and_with_an_emblem(deck):
    cards = rows(deck("{per_player: true, size: 20mm, cards: [{title: Worker, count: 7}]}"), players=3)
    assert [*cards] == ["Worker-p1", "Worker-p2", "Worker-p3"]
    found = [(count, row["colour"], row["icon"]) for count, row, _ in cards.values()]
    assert found == [(7, COLOURS[seat], ICONS[seat]) for seat in range(3)]


def test_a_piece_with_an_icon_of_its_own_shows_the_players_number(deck):
    made = designs(deck("{per_player: true, size: 25mm, cards: [{id: hut, icon: house}, {title: 'Mat {player}'}]}"))
    assert (Face(made["hut-p2"]).text, Face(made["Mat 3"]).text) == ("2", "Mat 3")


def test_a_template_that_tells_players_apart_by_colour_alone_is_warned_of(deck, write, problems):
    write("disc.yaml", "elements: {disc: {shape: cut, colour: '{player_colour}'}}")
    (found,) = problems(deck("{per_player: true, template: disc.yaml, cards: [{id: disc}]}"))
    assert "colour alone" in found.message


def test_pieces_for_each_player_of_a_bundled_game_match_its_pawns(variant):
    game = variant(
        "linwood", "pawns: {orange: {count: 0}}\nplayers: 2\ndecks: {events: {per_player: true, cards: [Camp]}}"
    )
    definition = load(game).definition
    assert read_deck(definition, "events", [], 2)["Camp-p1"][1]["icon"] == definition.pawns["purple"].icon
    assert read_deck(definition, "events", [], 2)["Camp-p1"][1]["icon"] == definition.pawns["purple"].icon


@pytest.mark.parametrize("column", ["joins", "players"])
@pytest.mark.parametrize(("players", "titles"), [(2, "A"), (4, "AB"), (6, "ABC")])
def test_cards_join_at_a_number_of_players(deck, write, column, players, titles):
    write("cards.csv", f"title,{column}\nA,\nB,4\nC,5\n")
    assert [*rows(deck(f"{{cards: cards.csv, where: {{{column}: '<= {{players}}'}}}}"), players=players)] == [*titles]


def test_a_whole_deck_may_join_at_four_players(deck):
    game = deck("{cards: [A], where: {players: 4..}}")
    assert [len(rows(game, players=players)) for players in (3, 4)] == [0, 1]


def test_expect_is_for_a_full_table(deck):
    counts = generator.count(
        deck("{per_player: true, cards: [{title: A, count: 2}]}", "expect: {events: 12}"), players=4
    )
    assert (counts.components["events"].expected, counts.components["events"].found) == (8, 8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("base", "added"),
    [
        ("cards: [A, B]", "[New]"),
        ("cards: base.csv", "more.csv"),
        ("generate: {title: 1..3}", "more.csv"),
        ("generate: {suit: [♠, ♥], rank: 1..3}", "[{id: New, suit: ♣, rank: 1}]"),
        ("cards: base.csv, template: numbered.yaml", "[New]"),
        ("cards: art", "more"),
    ],
)
def test_an_add_on_is_the_added_rows_with_the_base_games_backs(deck, write, base, added):
    write("base.csv", "title,Anzahl\nA,2\nB,1\n")
    write("new/more.csv", "Title;Qty\nNew;1\n")
    write("numbered.yaml", "elements: {words: {text: '{title} {number}/{total}'}}")
    for name in ("art/A.png", "new/more/New.png"):
        Image.new("RGB", (630, 880), "red").save(write(name, b""))
    game = deck(f"{{{base}}}", "name: Base")
    expansion = write("new/game.yaml", f"extends: ../deck.yaml\nname: More\ndecks: {{events: {{add: {added}}}}}")
    (printed,) = plan_job(expansion, JobOptions(add_on=True, backs="duplex")).components
    assert [design.id for design in printed.designs] == ["New"]
    assert printed.designs[0].back_fingerprint == next(iter(designs(game).values())).back_fingerprint


def test_an_expansion_of_an_expansion_has_the_rows_of_all_three(deck, write):
    deck("{cards: [A]}")
    write("one.yaml", "extends: deck.yaml\ndecks: {events: {add: [B, A]}}")
    assert [*rows(write("two.yaml", "extends: one.yaml\ndecks: {events: {add: [C]}}"))] == ["A", "B", "A (2)", "C"]
