import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.definitions.ranges import parse_range
from generator.makeup.chances import chances
from generator.makeup.odds import percent

RANGES = ["0", "1", "2", "1..", "2..", "0..", "..1", "1..2", "2..4", "<= 2", "> 1", "!= 1", "9.."]
SPELLS = """
    Title,Type,Mana Cost,Flying,Qty
    Forest,Land,,,24
    "Fire, Ice",Spell,2,,8
    Wolf: the Return,Beast,1,,12
    Hawk,beast,3,yes,16
"""


@pytest.mark.slow
@given(st.data())
@settings(max_examples=150)
def test_chances_are_those_of_dealing_every_hand(data):
    wanted = [parse_range(each) for each in data.draw(st.lists(st.sampled_from(RANGES), min_size=1, max_size=4))]
    cards = data.draw(st.lists(st.frozensets(st.integers(0, len(wanted) - 1)), min_size=1, max_size=9))
    draws = range(1, data.draw(st.integers(1, len(cards))) + 1)

    def dealt(draw):
        hands = list(combinations(cards, draw))
        meets = (all(sum(n in card for card in hand) in hits for n, hits in enumerate(wanted)) for hand in hands)
        return Fraction(sum(meets), len(hands))

    assert chances(Counter(cards), wanted, draws) == list(map(dealt, draws))


def test_a_large_hand_is_exact():
    groups = {frozenset({0}): 100, frozenset({1}): 150, frozenset(): 250}
    ways = sum(
        comb(100, a) * comb(150, b) * comb(250, 200 - a - b)
        for a in range(35, 46)
        for b in range(60, 151)
        if a + b <= 200
    )
    assert chances(groups, [parse_range("35..45"), parse_range("60..")], [200]) == [Fraction(ways, comb(500, 200))]


def test_a_question_that_is_too_large_is_refused(write):
    sheet = write("big.csv", "title,type,count\nA,a,12000\nB,b,12000\n")
    with pytest.raises(generator.InputError, match="too large to answer exactly"):
        generator.odds(sheet, draw=9000, wants="type=a:4000..5000")


@pytest.mark.parametrize(
    ("want", "matching"),
    [
        ("type=land", 24),
        ("Type = BEAST", 28),
        ("type=beast,Mana Cost=1", 12),
        ("type=land|spell", 32),
        ("type!=land", 36),
        ("mana cost>=2", 24),
        ("mana_cost=1..2", 20),
        ("mana_cost>1,mana_cost<3:1", 8),
        ("flying", 16),
        ("type=beast,flying=false", 12),
        ("title=Fire, Ice", 8),
        ("title=Wolf: the Return", 12),
        ("type=land:0", 36),
    ],
)
def test_wants_as_people_type_them(write, want, matching):
    assert generator.odds(write("spells.csv", SPELLS), draw=1, wants=want).chance == matching / 60


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ({"wants": "type=lnad"}, 'did you mean "Land"'),
        ({"wants": "typ=land"}, 'did you mean "type"'),
        ({"wants": "type>2"}, 'has the type ">2"'),
        ({"wants": "type=land:4..2"}, "runs backwards"),
        ({"wants": "type=land:1.5"}, "not a number of pieces"),
        ({"wants": "=land"}, "names no field"),
        ({"wants": []}, "no wants"),
        ({"wants": "type=land", "draw": 61}, "cannot draw 61 from the 60"),
        ({"wants": "type=land", "draw": 0}, "cannot draw 0"),
        ({"wants": "type=land", "deck": "crads"}, 'did you mean "cards"'),
    ],
)
def test_a_faulty_question_is_never_answered(write, question, said):
    with pytest.raises(generator.InputError, match=said):
        generator.odds(write("spells.csv", SPELLS), **question)


@pytest.mark.parametrize("answers", [("TRUE", "FALSE"), ("yes", "No")])
@pytest.mark.parametrize("want", ["flying", "flying,cost=1"])
def test_a_column_of_yes_and_no_is_not_taken_as_filled_in(write, answers, want):
    sheet = write("birds.csv", "Title,Cost,Flying\nLark,1,{}\nEmu,1,{}\n".format(*answers))
    assert generator.odds(sheet, draw=1, wants="flying=true").chance == 0.5
    with pytest.raises(generator.InputError, match="flying=true"):
        generator.odds(sheet, draw=1, wants=want)


@pytest.mark.slow
def test_with_no_draw_there_is_a_chance_for_each_number_drawn():
    found = generator.odds("linwood", "tiles", wants="stone")
    assert found.by_draw == {n: float(1 - Fraction(comb(56, n), comb(60, n))) for n in range(1, 61)}


def test_a_chance_is_never_rounded_to_certain_or_impossible():
    assert [percent(each) for each in (0, 0.0004, 0.5, 0.9999, 1)] == ["0%", "0.04%", "50.0%", "over 99.9%", "100%"]


@pytest.mark.slow
def test_the_command(write, tilepress):
    write("spells.csv", SPELLS)
    asked = ("odds", "spells.csv", "cards", "--want", "type=land:2..4")
    chance = sum(comb(24, n) * comb(36, 7 - n) for n in (2, 3, 4)) / comb(60, 7)
    assert json.loads(tilepress(*asked, "--draw", 7, "--json").stdout)["chance"] == chance
    assert ["7", f"{chance:.2%}"] in [line.split()[:2] for line in tilepress(*asked).stdout.splitlines()]
