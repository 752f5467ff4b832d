"""Verdicts that came from a separate implementation of the rules."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from generator.engine.judge import END_OF_TURN, judge
from generator.engine.records import read_record
from generator.engine.rules import position_of

FOLDER = Path(__file__).parents[1] / "data" / "conformance"
record_named = cache(lambda name: read_record(FOLDER / name))


def cases(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(json.loads(line), id=f"{name}:{number}") for number, line in enumerate(lines, 1)]


@cache
def documented_rules():
    return {"notation", *re.findall(r"\*\*([LY]\d+) ", (FOLDER.parents[2] / "docs" / "rules.md").read_text("utf-8"))}


def holds(rules, players, turns, verdict):
    judgement = judge(rules, players, turns)
    if verdict["legal"]:
        assert judgement.illegal_move is None
        assert judgement.state.turns == verdict["turns"]
        position = position_of(rules, judgement.state)
        assert {key: position[key] for key in verdict["state"]} == verdict["state"]
        return None
    move, turn = judgement.illegal_move, turns[verdict["turn"] - 1]
    assert move.turn == judgement.state.turns + 1 == verdict["turn"]
    assert move.rule in documented_rules()
    assert move.rule == "notation" or move.rule[0] == ("L" if "bandit" in rules.position(judgement.state) else "Y")
    # What is blamed is in that turn, and is not among what is said to be allowed there.
    assert move.action is None or move.action in turn
    assert move.allowed or judgement.state.winner is not None
    assert (move.action or END_OF_TURN) not in move.allowed
    return move


def follows_its_record(case, rules_for):
    record = record_named(case["record"])
    turns = record.turns[: case["keep"]] + ([] if case["turn"] is None else [case["turn"]])
    holds(rules_for(FOLDER / record.definition), record.players, turns, case["verdict"])


@pytest.mark.parametrize("case", cases("cases.jsonl"))
def test_a_record_with_one_more_turn(case, rules_for):
    follows_its_record(case, rules_for)


@pytest.mark.parametrize("case", cases("expansions.jsonl") + cases("effects.jsonl"))
def test_a_record_of_an_expansion_with_one_more_turn(case, rules_for):
    follows_its_record(case, rules_for)


# Where a rule's effect shows only later, it is the later action that breaks another.
SHOWS_AS = {
    "L7: turning back at a dead end": "L6",
    "Y13: an empty pile gives nothing": "Y14",
    "Y13: a beaten stone draws nothing": "Y14",
}


@pytest.mark.parametrize("case", cases("single-rules.jsonl"))
def test_a_turn_that_hangs_on_one_rule(case, rules_for):
    if move := holds(rules_for(FOLDER / case["definition"]), case["players"], case["turns"], case["verdict"]):
        assert move.rule == SHOWS_AS.get(case["about"], case["about"].partition(":")[0])
