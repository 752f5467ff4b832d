"""Messages lead to the fault: errors first, each kind once, with the spot in sight and nothing false beside it."""

import pytest

from generator.cli.messages import show_problems
from generator.definitions.excerpts import Excerpts
from generator.problems import Place, Problem, warning
from generator.problems.grouping import grouped


def test_one_error_is_not_lost_among_many_warnings(write, deck, problems, capsys):
    write("a.csv", "title,count,notes\nA,1\n" + ",,idea\n" * 250 + "B,many\n")
    found = problems(deck("cards: a.csv"))
    assert [each.level for each in found] == ["error", *["warning"] * 250]
    show_problems(found)
    shown = capsys.readouterr().err.splitlines()
    assert ":253:2: error:" in shown[0]
    assert len(shown) == 9
    assert shown[-1] == "  and 249 more like it, on lines 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14 and 238 more"


def test_problems_are_merged_only_where_nothing_is_lost():
    def at(line):
        return Place("a.yaml", line, 1)

    typos = [
        Problem(f'unknown key "{key}x"', at(line), f'did you mean "{key}"?') for line, key in enumerate("abcde", 5)
    ]
    coarse = [warning(f'"{line}.png" has {line} dpi', at(line), f"use {line} pixels") for line in range(1, 5)]
    assert [len(each.repeats) for each in grouped(coarse + typos)] == [0, 0, 0, 0, 0, 3]
    assert [each.problem for each in grouped(coarse[:2])] == coarse[:2]


LONG = "word " * 60


@pytest.mark.parametrize(
    ("name", "content", "spot", "line"),
    [
        ("a.csv", f"title,notes,count\nA,{LONG},many\n", "many", 2),
        ("a.csv", 'title;text;count\nA;"one;\ntwo"; many \n', "many", 3),
        ("a.tsv", "title\tnotes\tcount\nA\tb\tmany\n", "many", 2),
        ("a.csv", f"title,text\nA,{LONG}(icon:haert) {LONG}\n", "haert", 2),
        ("a.yaml", f"- {{title: A, notes: {LONG}, count: many}}\n", "many", 1),
        ("a.yaml", "- title: A\n  text: |\n    One\n    (icon:haert)\n", "haert", 4),
        ("a.yaml", '- {title: A, notes: "a\u2028 b"}\n- {title: B, count: many}\n', "many", 3),
    ],
)
def test_an_excerpt_underlines_the_faulty_spot(write, deck, error, name, content, spot, line):
    write(name, content)
    found = error(deck(f"cards: {name}"))
    text, underline = Excerpts().of(found.place, found.message)
    assert text[underline.index("^") : len(underline)] == spot
    assert int(text.split("|")[0]) == line
    assert len(text) < 160


def test_an_excerpt_minds_the_files_encoding_and_wide_letters(write, deck, error):
    write("a.csv", "title,notes,count\nA,宝剑,many\n".encode("gbk"))
    shown = Excerpts().of(error(deck("{cards: a.csv, encoding: gbk}")).place)
    assert shown == ["    2 | A,宝剑,many", "      |        ^^^^"]


@pytest.mark.parametrize(
    "change",
    [
        "tiles: {fork: {count: twelve}}",
        "tiles: {tunnel: {count: -1}}",
        "tiles: {frok: {count: 12}}",
        "decks: {events: {cards: [A, {title: B, count: x}]}}\nexpect: {events: 3}",
    ],
)
def test_a_faulty_count_brings_no_false_total(variant, problems, change):
    (found,) = problems(variant("linwood", change))
    assert found.level == "error"
    assert "expect" not in found.hint


@pytest.mark.parametrize(
    "change",
    [
        "tiles: {fork: {colour: red}}",
        "tiles: {fork: {counts: [1, 2]}}",
        "tiles: {fork: {star: true}}",
        "tiles: {fork: {wader: [x, se]}}",
        "tiles: {new: {pths: [n-c-s]}}",
        "pawns: {pink: {icons: several}}",
        "tile: [fork]",
        "player: many",
        "decks: {events: {crads: [A]}}",
        "decks: {events: {cards: [A], black: true}}",
    ],
)
def test_an_unknown_key_is_not_faulted_for_another_keys_rules(variant, problems, change):
    (found,) = problems(variant("linwood", change))
    assert found.message.startswith("unknown key")


def test_an_unknown_key_in_a_template_is_one_problem(write, deck, problems):
    write("card.yaml", "elements: {a: {text: '{title}', sizes: [big]}}")
    (found,) = problems(deck("{template: card.yaml, cards: [A]}"))
    assert 'unknown key "sizes"' in found.message
