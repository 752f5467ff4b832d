"""Ranges, alone and in the conditions that pick rows."""

import pytest

from generator.definitions.conditions import parse_condition
from generator.definitions.ranges import parse_range
from generator.problems import InputError

RANGES = {
    "3": [3],
    "2..4": [2, 3, 4],
    " 2 .. 4 ": [2, 3, 4],
    "4..": [4, 5],
    "..1": [-1, 0, 1],
    "-1..0": [-1, 0],
    "1.5..3.5": [2, 3],
    "<= 1": [-1, 0, 1],
    "> 1 and < 4": [2, 3],
    "!= 0": [-1, 1, 2, 3, 4, 5],
    ">= 4%": [4, 5],
}


@pytest.mark.parametrize("written", RANGES)
def test_a_range_holds_the_same_numbers_alone_and_in_a_condition(written):
    matches = parse_condition({"cost": written}).test({"cost"})
    assert [number for number in range(-1, 6) if number in parse_range(written)] == RANGES[written]
    assert [number for number in range(-1, 6) if matches({"cost": str(number)})] == RANGES[written]


@pytest.mark.parametrize("written", ["", "..", "few", "2-4", "1...3", "<= x", "4..2", [1, 2]])
def test_what_is_no_range_is_refused(written):
    with pytest.raises(InputError):
        parse_range(written)


def test_a_backward_range_in_a_condition_is_refused():
    with pytest.raises(InputError, match="runs backwards"):
        parse_condition({"cost": "4..2"})


@pytest.mark.parametrize(
    ("wanted", "cell", "expected"),
    [("2..4", "2..4", True), ("2..4", "", False), ("2..4", "X", False), ("Wait..", "wait..", True)],
)
def test_text_with_dots_still_matches_as_text(wanted, cell, expected):
    assert parse_condition({"cost": wanted}).test({"cost"})({"cost": cell}) is expected


def test_an_end_may_be_a_field():
    matches = parse_condition({"cost": "1..{most}"}).test({"cost", "most"})
    assert [matches({"cost": "3", "most": most}) for most in "234"] == [False, True, True]
