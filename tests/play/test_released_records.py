"""Records that a release wrote get the verdicts that it gave them. The bots are free to play differently."""

import json
from pathlib import Path

import pytest

from generator.playing import judge

RECORDS = sorted((Path(__file__).parents[1] / "released").glob("*/records/*.yaml"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"{record.parents[1].name}-{record.stem}")
def test_a_released_record_is_judged_the_same(record):
    """A verdict and its state may gain keys, and its message may be reworded."""
    then = json.loads((record.parent / "verdicts.json").read_text(encoding="utf-8"))[record.name]
    now = judge(record)
    if "state" in then:
        now["state"] = {key: now["state"][key] for key in then["state"]}
    assert {key: now[key] for key in then} == then
