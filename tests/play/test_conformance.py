"""Verdicts that came from a separate implementation of the rules."""

import json
from functools import cache
from pathlib import Path

import pytest

from generator.engine.judge import judge
from generator.engine.records import read_record
from generator.simulation.bots import position_of

FOLDER = Path(__file__).parents[1] / "data" / "conformance"
record_named = cache(lambda name: read_record(FOLDER / name))


def cases(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(json.loads(line), id=f"line {number}") for number, line in enumerate(lines, 1)]


def holds(rules, players, turns, verdict):
    judgement = judge(rules, players, turns)
    if verdict["legal"]:
        assert judgement.illegal_move is None
        assert judgement.state.turns == verdict["turns"]
        position = position_of(rules, judgement.state)
        assert {key: position[key] for key in verdict["state"]} == verdict["state"]
    else:
        assert judgement.illegal_move.turn == verdict["turn"]
        assert judgement.illegal_move.rule[0] in "LY" or judgement.illegal_move.rule == "notation"


@pytest.mark.parametrize("case", cases("cases.jsonl"))
def test_a_record_with_one_more_turn(case, rules_for):
    record = record_named(case["record"])
    turns = record.turns[: case["keep"]] + ([] if case["turn"] is None else [case["turn"]])
    holds(rules_for(FOLDER / record.definition), record.players, turns, case["verdict"])


@pytest.mark.parametrize("case", cases("single-rules.jsonl"))
def test_a_turn_that_hangs_on_one_rule(case, rules_for):
    holds(rules_for(FOLDER / case["definition"]), case["players"], case["turns"], case["verdict"])
