import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from generator.games.loading import load
from generator.playing import play_warnings, simulate

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.mark.parametrize("game", ["linwood-quick", "landyland"])
def test_the_bytes_do_not_depend_on_the_jobs(tilepress, tmp_path, game):
    outputs = []
    for jobs in (1, 3):
        options = "--jobs", jobs, "--records", f"games{jobs}", "--report", f"{jobs}.html", "--json"
        printed = tilepress("simulate", game, "--games", 26, "--seed", 7, "--panel", *options).stdout
        files = [tmp_path / f"{jobs}.html", *sorted((tmp_path / f"games{jobs}").iterdir())]
        outputs.append([printed, *(path.read_bytes() for path in files)])
    assert outputs[0] == outputs[1]
    assert len(outputs[0]) == 28


def test_the_json(answers):
    (summary,) = answers("simulate", "landyland", "--games", 200, "--players", 3)
    assert summary == simulate("landyland", games=200, players=3) != simulate("landyland", games=200, players=3, seed=2)
    assert (summary["games"], summary["players"], summary["seed"]) == (200, 3, 1)
    assert summary["outcomes"] == {"won": 200, "stalemate": 0, "turn_limit": 0}
    for seat in summary["seats"]:
        assert seat["interval"][0] < seat["rate"] == seat["wins"] / 200 < seat["interval"][1]
    assert 4 < summary["rounds"]["median"] <= summary["rounds"]["p90"]


def test_one_game_can_be_played_again_alone(in_process, tmp_path):
    in_process("simulate", "linwood", "--games", 6, "--records", "all")
    in_process("simulate", "linwood", "--games", 1, "--first-game", 5, "--records", "one")
    assert (tmp_path / "one/game-0005.yaml").read_bytes() == (tmp_path / "all/game-0005.yaml").read_bytes()


def test_a_stalemate_is_counted_apart_from_the_turn_limit(dead_ends):
    stalled, cut = simulate(dead_ends, games=30), simulate("linwood", games=30, max_rounds=2)
    assert stalled["outcomes"]["stalemate"] > 20
    assert stalled["outcomes"]["turn_limit"] == 0
    assert cut["outcomes"]["turn_limit"] == 30
    assert cut["rounds"] == {"median": None, "p90": None}


def test_the_summary_says_whether_a_seat_has_an_edge_even_in_ascii(tilepress, in_process):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = tilepress("simulate", "landyland", "--games", 200, "--jobs", 1, env=plain)
    assert "The seats differ by more than chance" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr
    assert "No seat's edge is more than chance" in in_process("simulate", "landyland-fair", "--games", 200).stdout
    assert "Too few games" in in_process("simulate", "landyland", "--games", 5).stdout


@pytest.mark.slow
def test_a_users_file_is_not_replaced_unasked(in_process, write):
    notes, record = write("notes.html", "mine"), write("games/game-0001.yaml", "mine")
    command = "simulate", "landyland", "--games", 1
    assert "--force" in in_process(*command, "--report", notes, status=1).stderr
    assert "--force" in in_process(*command, "--records", "games", status=1).stderr
    assert notes.read_bytes() == record.read_bytes() == b"mine"
    in_process(*command, "--report", notes, "--records", "games", "--force")
    in_process(*command, "--report", notes, "--records", "games")
    assert b"turns:" in record.read_bytes()
    assert b"Balance report" in notes.read_bytes()


@pytest.mark.slow
def test_check_warns_of_a_deck_that_often_cannot_be_won(dead_ends, answers):
    (problem,) = answers("check", dead_ends, "--strict", status=1)[0]["problems"]
    assert problem["level"] == "warning"
    assert "the forest closes with a stone still in the pool" in problem["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tiles", "said"),
    [
        ({"river-stone": {"water": ["n", "se", "sw"]}}, "every edge space of its tile is closed"),
        ({"river-stone": {"paths": ["n-c", "se-s-sw"], "water": ["n"]}}, "no pawn can gather them and get home"),
        ({"fork": {"count": 3000}}, "the turn limit comes first"),
    ],
)
def test_check_says_why_a_deck_cannot_be_won(tiles, said):
    (problem,) = play_warnings(load("linwood", {"tiles": tiles}))
    assert said in problem.message


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linwood", "landyland", "linwood-quick", "landyland-fair"])
def test_the_bundled_games_pass_check_and_count(answers, game):
    assert answers("check", game, "--strict") == [{"ok": True, "problems": []}]
    assert answers("count", game)[0]["ok"]


@pytest.fixture(params=["as usual", "spawned"])
def endless(command, tmp_path, spawning, request):
    """A run that would take hours, with its two workers as soon as they exist."""
    arguments = [command, "simulate", "linwood", "--games", "10000000", "--jobs", "2", "--json"]
    forked = request.param == "as usual" and sys.platform == "linux"
    env = os.environ | (spawning if request.param == "spawned" else {})
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    # A shell's background job inherits an ignored Ctrl-C, which a user's command does not.
    heed = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with psutil.Popen(arguments, cwd=tmp_path, env=env, start_new_session=True, preexec_fn=heed, **pipes) as process:
        deadline, workers = time.monotonic() + 60, []
        while len(workers) < 2 and time.monotonic() < deadline:
            time.sleep(0.02)
            sign = "simulate" if forked else "spawn_main"
            workers = [child for child in process.children() if sign in " ".join(child.cmdline())]
        family = [process, *process.children()]
        yield process, workers
        for member in family:
            if member.is_running():
                member.kill()


def finish(process, workers):
    """The pipes close only when the workers, which share them, have gone too."""
    out, err = process.communicate(timeout=30)
    _, alive = psutil.wait_procs(workers, timeout=5)
    assert len(workers) == 2
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in alive)
    assert "Traceback" not in err
    return out, err


@on_posix
@pytest.mark.parametrize("after", [0, 2])
def test_ctrl_c_leaves_no_worker(endless, after):
    process, workers = endless
    time.sleep(after)
    os.killpg(process.pid, signal.SIGINT)
    assert finish(process, workers)[0] == ""
    assert process.returncode != 0


@on_posix
def test_killing_the_command_leaves_no_worker(endless):
    process, workers = endless
    time.sleep(1)
    process.kill()
    assert finish(process, workers)[0] == ""


@on_posix
def test_a_worker_that_dies_gives_an_error_and_no_count(endless):
    process, workers = endless
    time.sleep(1)
    workers[0].kill()
    out, err = finish(process, workers)
    assert process.returncode == 1
    assert "a worker process died" in err
    assert '"games"' not in out


@on_posix
def test_a_terminal_gets_a_progress_bar(command):
    ours, theirs = os.openpty()
    arguments = [command, "simulate", "landyland", "--games", "20", "--jobs", "1"]
    subprocess.run(arguments, stderr=theirs, stdout=subprocess.DEVNULL, env=os.environ | {"TERM": "xterm"}, check=True)
    shown = os.read(ours, 65536)
    os.close(ours)
    os.close(theirs)
    assert b"Playing" in shown
    assert b"/20" in shown


@pytest.mark.slow
def test_playing_loads_no_art():
    code = "import sys; from generator.playing import simulate; simulate('linwood', games=1); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8")
    assert "linwood.play" in modules
    assert ".art" not in modules
    assert "pydyf" not in modules
