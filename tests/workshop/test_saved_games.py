"""A game outlasts the workshop, and its record outlasts the design."""

import os
import signal

import psutil
import pytest

import generator
from generator.printing.options import JobOptions
from generator.workshop.play.game_in_play import GameInPlay
from generator.workshop.tabs.play import NewGame, Play, Step
from generator.workshop.web.routes import Ask
from generator.workshop.workspace.workspace import Workspace

pytestmark = pytest.mark.slow

SHORT_RACE = "extends: landyland\n"
SHORT_RACE += "paths: {white: [], blue: [], black: [], green: [], red: [red, green, white, blue, black, red]}\n"


def play_to(server, turns):
    game = server.get("play")["game"]
    while game["turns"] < turns or not game["decision"]:
        legal = [each["action"] for each in (game["decision"] or {}).get("choices", ()) if each["is_legal"]]
        game = server.post("play/step", moment=game["moment"], action=legal[0] if legal else None)["game"]
    return game


def test_a_game_carries_on_after_a_restart_and_its_record_stays_legal_after_any_edit(workshop, write, tmp_path):
    write("game.yaml", "extends: parts/base.yaml\n")
    base = write("parts/base.yaml", "extends: linwood-quick\ntiles: tiles.csv\nrules: {white_die: [5, 6, 5, 6]}\n")
    sheet = write("parts/tiles.csv", "id,paths,count\nlane,n-c-s ne-c-sw se-c-nw,99\n")
    first = workshop("game.yaml")
    first.post("play/new", seats=["person", "sensible"], seed=1)
    before = play_to(first, 4)
    record = tmp_path / before["record"]
    assert not before["is_outdated"]
    assert "rolls" in before["turn_so_far"]
    assert b"lay lane" in record.read_bytes()
    standing = {(round(each["x"], 3), round(each["y"], 3)) for each in before["sprites"] if each["key"] == "pawn 1"}
    assert standing & {(round(spot["x"], 3), round(spot["y"], 3)) for spot in before["decision"]["spots"]}
    first.post("play/step", 409, moment="an earlier one")

    base.write_bytes(base.read_bytes().replace(b"5, 6", b"1, 2"))
    sheet.write_bytes(sheet.read_bytes().replace(b"lane", b"road"))
    second = workshop("game.yaml")
    after = second.get("play")["game"]
    assert after["is_outdated"]
    assert generator.judge(record)["legal"]
    assert all(after[key] == before[key] for key in ("story", "turn_so_far", "decision", "trails", "seats"))

    record.write_bytes(annotated := record.read_bytes() + b"# What a game!\n")
    later = play_to(second, 6)
    verdict = generator.judge(tmp_path / later["record"])
    assert verdict["legal"]
    assert verdict["turns"] == later["turns"]
    assert record.read_bytes() == annotated


def test_a_restart_at_any_step_changes_nothing_in_a_seeded_game(write):
    def played(folder, restarts):
        path = write(f"{folder}/game.yaml", f"{SHORT_RACE}rules: {{opening_hand: 1, stones: 3, stones_to_win: 3}}\n")
        workspace = Workspace(path, JobOptions())
        tab, seen = Play(workspace), []
        game = tab.start(NewGame(seats=["person", "person", "random"], seed=3))["game"]
        while len(seen) < 30 and not game["is_over"]:
            if restarts:
                tab.game = GameInPlay(workspace.draft(), tab.store.last(), tab.store)
                game = tab.shown(Ask())["game"]
            seen.append((game["story"], game["turn_so_far"], game["decision"]))
            action = game["decision"] and game["decision"]["choices"][0]["action"]
            game = tab.step(Step(moment=game["moment"], action=action))["game"]
        return seen

    unbroken = played("one", restarts=False)
    assert any(decision and decision["is_secret_from_a_person"] for _, _, decision in unbroken)
    assert played("other", restarts=True) == unbroken


@pytest.mark.parametrize(
    "saved",
    [
        "{",
        '{"design": "gone.yaml", "seats": ["person", "person", "person"], "seed": "1"}',
        '{"design": "game.yaml", "seats": ["person", "person", "bot.py:choose"], "seed": "1"}',
        '{"design": "game.yaml", "seats": ["person", "person", "person"], "seed": "1", "history": [-9]}',
        '{"design": "game.yaml", "seats": ["person", "person", "person"], "seed": "1", "record": "../game.yaml"}',
    ],
)
def test_a_saved_game_that_is_not_sound_says_why_and_is_not_replaced_unasked(workshop, write, saved):
    write("game.yaml", "extends: landyland\npaths: {white: [], blue: [], black: [], green: []}\n")
    file, server = write("records/.in-play.json", saved), workshop("game.yaml")
    unopened = server.get("play")["unopened"]
    assert unopened["problems"][0]["message"].startswith("your saved game cannot be opened: ")
    server.post("play/new", 409, seats=["person"] * 3)
    assert file.read_text(encoding="utf-8") == saved
    assert server.post("play/new", seats=["person"] * 3, ends=unopened["moment"])["game"]


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a POSIX terminal does")
def test_ctrl_c_during_a_test_stops_the_workshop_and_its_workers(installed, write):
    write("game.yaml", "extends: linwood-quick\n")
    server = installed("workshop", "game.yaml", "--no-open", start_new_session=True)
    server.post("test/start", players=2, games=100_000)
    while not (run := server.get("test")["run"])["played"]:
        assert run["state"] == "running"
    workers = psutil.Process(server.process.pid).children(recursive=True)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait() == 0
    assert workers
    psutil.wait_procs(workers, timeout=60)
    assert not [each for each in workers if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]
