import json
import subprocess
import time

import pytest
import yaml


def test_a_game_does_not_differ_from_itself(answers, tilepress, tmp_path):
    command = "compare", "landyland", "landyland", "--games", 100
    first, second = answers(*command, "--records", "games")[0]["variants"]
    assert first["seats"] == second["seats"] and len(second["differences"]) == 5
    assert all(found["value"] == 0 and not found["clear"] for found in second["differences"])
    assert tilepress(*command).stdout.count("no clear difference") == 5
    assert sorted(path.name for path in (tmp_path / "games").iterdir()) == ["landyland", "landyland-2"]


def test_real_differences_are_found(answers, dead_ends):
    def verdicts(*arguments):
        return {
            each["measure"]: each["verdict"] for each in answers("compare", *arguments)[0]["variants"][1]["differences"]
        }

    assert verdicts("landyland", "landyland-fair", "--games", 1000)["seat_gap"] == "fairer"
    quick = verdicts("linwood", "linwood-quick", "--games", 60)
    assert quick["rounds"] == "shorter" and "games would settle it" in quick["seat_gap"]
    assert verdicts("linwood-quick", dead_ends, "--games", 30)["unwinnable"] == "more"


def test_compare_needs_two_games_but_copes_with_one_seed_and_no_wins(tilepress):
    assert "at least two" in tilepress("compare", "linwood", status=2).stderr
    command = "compare", "linwood", "landyland", "--games", 1, "--max-rounds", 1, "--report", "both.html"
    assert "Unwinnable" in tilepress(*command).stdout


QUICK = "--trials", 6, "--games", 25, "--jobs", 1


def test_tune_meets_a_target_within_its_bounds_and_writes_a_sound_deck(answers, tilepress, tmp_path):
    bounds = "--vary", "tiles", "--vary", "fork=5..7", "--vary", "rules.stone_landing"
    (tuned,) = answers("tune", "linwood", "--median-rounds", "..22", *bounds, *QUICK, "-o", "out/short.yaml")
    written = yaml.safe_load((tmp_path / "out/short.yaml").read_bytes())
    assert tuned["met"] and written["extends"] == "linwood" and 5 <= written["tiles"]["fork"]["count"] <= 7
    assert set(written.get("rules", [])) <= {"stone_landing"} and "start" not in written["tiles"]
    tilepress("check", "out/short.yaml", "--strict")
    assert answers("count", "out/short.yaml")[0]["components"]["tiles"]["found"] == written["expect"]["tiles"] < 60
    confirmed = tuned["confirmed"]
    assert confirmed["seed"] != 1
    (again,) = answers("simulate", "out/short.yaml", "--seed", confirmed["seed"], "--games", confirmed["games"])
    assert again["rounds"]["median"] == float(confirmed["targets"][0]["found"]) <= 22


def test_tune_finds_the_fair_rule_and_skips_illegal_ones(answers, write):
    write("my game/game.yaml", "game: landyland\nextends: landyland\nrules: {stones: 3}\n")
    bounds = "--vary", "starting_lands", "--vary", "stones_to_win=3..4"
    (tuned,) = answers("tune", "my game", *bounds, "--equal-seats", 6, "--players", "3,4", "--games", 250)
    assert (tuned["changes"], tuned["trials"]) == ({"rules": {"starting_lands": True}}, 2)
    assert answers("count", tuned["file"])[0]["ok"]


def test_tune_can_keep_the_size_and_says_when_it_fails(tilepress, answers, tmp_path):
    options = "--median-rounds", 2, "--keep-size", "--vary", "tiles", "--vary", "fork=2..4", "--trials", 3, "--games", 4
    assert "targets were not met" in tilepress("tune", "linwood", *options).stdout
    assert "NOT MET" in (tmp_path / "linwood-tuned.yaml").read_text(encoding="utf-8")
    assert answers("count", "linwood-tuned.yaml")[0]["components"]["tiles"]["found"] == 60
    assert "--force" in tilepress("tune", "linwood", *options, status=1).stderr


def test_an_interrupted_search_keeps_its_trials_and_ends_the_same(command, tilepress, tmp_path):
    arguments = ["tune", "landyland", "--median-rounds", "12", "--trials", "8", "--games", "120", "--jobs", "1"]
    log = tmp_path / "cut.trials.jsonl"
    with subprocess.Popen([command, *arguments, "-o", "cut.yaml"], cwd=tmp_path) as process:
        while process.poll() is None and not (log.exists() and log.read_bytes().count(b"\n") > 2):
            time.sleep(0.005)
        process.kill()
    kept = log.read_bytes()
    assert not (tmp_path / "cut.yaml").exists()
    log.write_bytes(kept + b'{"key": "half a li')
    assert f"({len(kept.splitlines()) - 1} from an earlier run)" in tilepress(*arguments, "-o", "cut.yaml").stderr
    tilepress(*arguments, "-o", "whole.yaml")
    assert (tmp_path / "cut.yaml").read_bytes() == (tmp_path / "whole.yaml").read_bytes()
    assert log.read_bytes().startswith(kept)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--vary", "frok"], 1, 'did you mean "fork"?'),
        (["--vary", "start=0..2"], 1, "not something that tune can vary"),
        (["--vary", "fork=9..2"], 1, "not a range"),
        (["--vary", "home=away"], 1, "tile, centre"),
        (["--vary", "fork=1..2", "--keep-size", "--games", 1], 1, "no setting within the bounds"),
        (["--median-rounds", "soon"], 2, "18..22"),
        (["--unwinnable", "200"], 2, "0 to 100"),
        (["-o", "newer.yaml"], 1, "newer than this Tilepress"),
        (["-o", "notes.yaml"], 1, "not a log of trials"),
    ],
)
def test_tune_refuses_faulty_input(tilepress, write, arguments, status, said):
    write("newer.trials.jsonl", json.dumps({"format": 2, "kind": "tilepress trials"}))
    write("notes.trials.jsonl", "my notes")
    assert said in tilepress("tune", "linwood", *arguments, status=status).stderr
