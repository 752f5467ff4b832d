import json
import subprocess
import time
from itertools import islice

import pytest
import yaml

from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.lab.tune.search import Search, bounded
from generator.lab.tune.targets import Targets
from generator.lab.tune.trial_log import TrialLog
from generator.lab.tune.trials import Trial
from generator.simulation.workers import Workers

QUICK = "--trials", 6, "--games", 25


@pytest.mark.slow
def test_tune_meets_a_target_within_its_bounds_and_writes_a_sound_deck(answers, in_process, tmp_path):
    bounds = "--vary", "tiles", "--vary", "fork=5..7", "--vary", "rules.stone_landing"
    (tuned,) = answers("tune", "linwood", "--median-rounds", "..22", *bounds, *QUICK, "-o", "out/short.yaml")
    written = yaml.safe_load((tmp_path / "out/short.yaml").read_bytes())
    assert tuned["met"]
    assert written["extends"] == "linwood"
    assert 5 <= written["tiles"]["fork"]["count"] <= 7
    assert set(written.get("rules", [])) <= {"stone_landing"}
    assert "start" not in written["tiles"]
    in_process("check", "out/short.yaml", "--strict")
    assert answers("count", "out/short.yaml")[0]["components"]["tiles"]["found"] == written["expect"]["tiles"] < 60
    confirmed = tuned["confirmed"]
    assert confirmed["seed"] != 1
    (again,) = answers("simulate", "out/short.yaml", "--seed", confirmed["seed"], "--games", confirmed["games"])
    assert again["rounds"]["median"] == float(confirmed["targets"][0]["found"]) <= 22


@pytest.mark.slow
def test_tune_finds_the_fair_rule_and_skips_illegal_ones(answers, write):
    write("my game/game.yaml", "game: landyland\nextends: landyland\nrules: {stones: 3}\n")
    bounds = "--vary", "starting_lands", "--vary", "stones_to_win=3..4"
    (tuned,) = answers("tune", "my game", *bounds, "--equal-seats", 6, "--players", "3,4", "--games", 150)
    assert (tuned["changes"], tuned["trials"]) == ({"rules": {"starting_lands": True}}, 2)
    assert answers("count", tuned["file"])[0]["ok"]


@pytest.mark.slow
def test_tune_can_keep_the_size_and_says_when_it_fails(in_process, answers, tmp_path):
    options = "--median-rounds", 2, "--keep-size", "--vary", "tiles", "--vary", "fork=2..4", "--trials", 3, "--games", 4
    assert "targets were not met" in in_process("tune", "linwood", *options).stdout
    assert "NOT MET" in (tmp_path / "linwood-tuned.yaml").read_text(encoding="utf-8")
    assert answers("count", "linwood-tuned.yaml")[0]["components"]["tiles"]["found"] == 60
    assert "--force" in in_process("tune", "linwood", *options, status=1).stderr


def test_an_interrupted_search_keeps_its_trials_and_ends_the_same(command, in_process, tmp_path):
    arguments = ["tune", "landyland", "--median-rounds", "12", "--trials", "8", "--games", "80", "--jobs", "1"]
    log = tmp_path / "cut.trials.jsonl"
    with subprocess.Popen([command, *arguments, "-o", "cut.yaml"], cwd=tmp_path) as process:
        while process.poll() is None and not (log.exists() and log.read_bytes().count(b"\n") > 2):
            time.sleep(0.005)
        process.kill()
    kept = log.read_bytes()
    assert not (tmp_path / "cut.yaml").exists()
    log.write_bytes(kept + b'{"key": "half a li')
    resumed, whole = (in_process(*arguments, "-o", name) for name in ("cut.yaml", "whole.yaml"))
    assert "from an earlier run" in resumed.stderr
    assert resumed.stdout == whole.stdout
    # But for the broken line, the logs are the same: no game was played twice.
    assert log.read_bytes().replace(b'{"key": "half a li\n', b"") == (tmp_path / "whole.trials.jsonl").read_bytes()
    assert (tmp_path / "cut.yaml").read_bytes() == (tmp_path / "whole.yaml").read_bytes()
    assert log.read_bytes().startswith(kept)


def games_in(log):
    """By the setting, the most games that a line of the log has."""
    games = {}
    for entry in map(json.loads, log.read_text(encoding="utf-8").splitlines()[1:]):
        games.setdefault(json.dumps(entry["changes"]), []).append(entry["games"])
    return {changes: max(each) for changes, each in games.items()}


@pytest.mark.slow
def test_a_hopeless_trial_is_dropped_and_a_needless_one_is_not_played(answers, tmp_path):
    bounds = "--vary", "stones_to_win=1..4", "--vary", "zapping"
    (tuned,) = answers("tune", "landyland", "--median-rounds", "..3", *bounds, "--games", 80)
    games = games_in(tmp_path / "landyland-tuned.trials.jsonl")
    assert tuned["met"]
    assert tuned["changes"] == {"rules": {"stones_to_win": 1}}
    assert [count for changes, count in games.items() if '"stones_to_win": 4' in changes] == [10]
    assert tuned["trials"] == 8 > len(games)
    assert games["{}"] == 80
    games[json.dumps(tuned["changes"])] = 80  # Without its confirmation.
    assert tuned["games"]["search"] == sum(games.values())


@pytest.mark.slow
def test_a_find_is_confirmed_on_the_panel_and_the_panel_tunes_for_the_worst_style(answers, in_process, tmp_path):
    """`racer` takes 6 rounds and `zapper` 8, so only the second needs a shorter game."""
    command = "tune", "landyland", "--median-rounds", "..6", "--vary", "stones_to_win=2..3", "--games", 60
    command += "--bots", "racer"
    (alone,) = answers(*command, "-o", "alone.yaml")
    length = alone["confirmed"]["targets"][0]
    assert alone["met"]
    assert not alone["changes"]
    assert not alone["panel"]["zapper"]["met"]
    assert "racer" in length["holds_for"]
    assert "zapper" in length["fails_for"]
    assert "zapper: " in alone["warnings"][0]
    assert "does not hold for every style" in in_process(*command, "-o", "alone.yaml", "--force").stderr
    assert "zapper" in (tmp_path / "alone.yaml").read_text(encoding="utf-8")
    (for_all,) = answers(*command, "--panel", "--games", 30)
    assert for_all["met"]
    assert for_all["changes"] == {"rules": {"stones_to_win": 2}}
    assert not for_all["warnings"]
    (unmet,) = answers(*command, "--panel", "--vary", "stones_to_win=3", "--games", 30, "-o", "alone.yaml", "--force")
    assert unmet["confirmed"]["targets"][0]["met"]
    assert not unmet["met"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("linwood-wilds", ["white_die=d8", "stones_to_win=3", "bramble.cost=2", "bog=2", "iron.powers=tunnels"]),
        ("linwood-twilight", ["wisp.effect=none", "cobweb.effect=go-home"]),
        ("landyland", ["dice=2", "die=d6", "opening_hand=1", "finish_round=true"]),
    ],
)
def test_terrains_dice_and_new_rules_can_be_tuned(in_process, game, settings):
    bounds = [word for setting in settings for word in ("--vary", setting)]
    said = " ".join(in_process("tune", game, *bounds, "--games", 1, "-o", "find.yaml").stdout.split())
    assert all(setting.replace("bog=", "bog.cost=").replace("=", " ") in said for setting in settings)
    in_process("check", "find.yaml", "--strict")


def test_a_winner_by_the_benefit_of_the_doubt_plays_on(tmp_path):
    """The first of three seats is 14 points ahead. In 40 games that might be chance, but not in 160."""
    loaded = load("landyland")

    def race(to_beat):
        trial = Trial(loaded, {}, Targets(2, seats=9), Workers(), TrialLog(tmp_path / "log"), lambda games: None)
        return trial.race({"sensible": [seat_bots(loaded, 3)]}, 40, to_beat), trial.used

    assert race(None) == ({"sensible": 0}, 40)
    assert race(0.01) == (None, 160)


def test_two_switches_are_tried_together_though_neither_helps_alone():
    loaded = load("landyland")
    parameters = bounded(list(loaded.game.reporting(loaded.definition).parameters()), [])
    tried = [
        {each.name: value for each, value in zip(parameters, point, strict=True) if value != each.value}
        for point in islice(Search(parameters, 1, keep_size=False), 30)
    ]
    assert {"finish_round": True, "opening_hand": 1} in tried


def test_a_log_of_the_first_release_still_opens(in_process, write):
    log = write(
        "old.trials.jsonl",
        """
        {"format": 1, "kind": "tilepress trials"}
        {"key": "5f0c3e0f4be1d2a6c97d1b20", "changes": {}, "games": 2, "wins": [1, 1, 0, 0], "rounds": {"7": 2}}
        """,
    )
    kept = log.read_bytes()
    assert TrialLog(log).samples == {"5f0c3e0f4be1d2a6c97d1b20": (2, [1, 1, 0, 0], {7: 2})}
    in_process("tune", "landyland", "--trials", 1, "--games", 2, "-o", "old.yaml")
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
def test_tune_refuses_faulty_input(in_process, write, arguments, status, said):
    write("newer.trials.jsonl", json.dumps({"format": 2, "kind": "tilepress trials"}))
    write("notes.trials.jsonl", "my notes")
    assert said in in_process("tune", "linwood", *arguments, status=status).stderr


@pytest.mark.parametrize("game", ["linwood", "landyland"])
def test_vary_rules_tries_every_house_rule_within_the_default_trials(game):
    loaded = load(game)
    parameters = bounded(list(loaded.game.reporting(loaded.definition).parameters()), ["rules"])
    tried = set()
    for point in islice(Search(parameters, 1, False), 30):
        tried |= {each.name for each, value in zip(parameters, point, strict=True) if value != each.value}
    assert tried == set(type(loaded.definition.rules).model_fields)


@pytest.mark.slow
def test_a_linwood_is_shortened_by_fewer_stones_and_drops_the_long_games_time(answers):
    (tuned,) = answers("tune", "linwood", "--vary", "rules", "--median-rounds", "..18", "--trials", 5, "--games", 10)
    assert tuned["changes"]["rules"]["stones_to_win"] == 3
    assert load(tuned["file"]).definition.playing_time is None


def test_trials_are_not_reused_once_a_bot_in_a_module_is_edited(in_process, write, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    command = "tune", "landyland", "--bots", "edited_bot:first", "--trials", 1, "--games", 2, "--max-rounds", 2
    write("edited_bot.py", "def first(view):\n    return view.legal[0]\n")
    in_process(*command)
    assert "from an earlier run" in in_process(*command, "--force").stderr
    write("edited_bot.py", "def first(view):\n    return view.legal[-1]\n")
    assert "from an earlier run" not in in_process(*command, "--force").stderr
