"""A real scheduler and workers on loopback, in folders of their own."""

import json
import socket
import subprocess
import sys
import time

import pytest

DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# On a worker whose folder has a file `slow`, it notes that it is at work, and hangs.
BOT = """
import pathlib, time

def choose(view):
    if pathlib.Path("slow").exists():
        pathlib.Path("at-work").touch()
        time.sleep(60)
    return view.random.choice(view.legal)
"""


def until(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.fixture
def cluster(tmp_path_factory):
    started = []

    def start(*arguments):
        folder = tmp_path_factory.mktemp("machine")
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        started.append(subprocess.Popen([*DASK, *arguments, *LOOPBACK], cwd=folder, **quiet))
        return started[-1], folder

    scheduler, folder = start("scheduler", "--port", "0", "--scheduler-file", "where.json")
    where = folder / "where.json"
    until(lambda: where.exists() and where.read_bytes().endswith(b"}"))
    address = json.loads(where.read_bytes())["address"]
    yield address, scheduler, lambda: start("worker", address, "--nthreads", "1", "--no-nanny")
    for process in started:
        process.kill()
        process.wait()


def test_a_cluster_gives_the_bytes_of_a_local_run_though_a_worker_is_killed(
    cluster, command, tilepress, in_process, write, tmp_path
):
    address, _, start_worker = cluster
    write("mine.py", BOT)
    write("mine.yaml", "game: landyland\nrules: {stones: 4}\n")
    doomed, its_folder = start_worker()
    (its_folder / "slow").touch()
    simulate = ["simulate", "mine.yaml", "--games", "16", "--bots", "mine.py:choose,default,random", "--json"]
    there = ["--cluster", address, "--records", "there", "--report", "there.html"]
    with subprocess.Popen([command, *simulate, *there], cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as run:
        until((its_folder / "at-work").exists)
        doomed.kill()
        start_worker()
        printed = run.communicate(timeout=90)[0]
    assert printed == in_process(*simulate, "--records", "here", "--report", "here.html").stdout
    for name in [".html", *(f"/game-{number:04}.yaml" for number in range(1, 17))]:
        assert (tmp_path / f"here{name}").read_bytes() == (tmp_path / f"there{name}").read_bytes()

    compare = "compare", "landyland", "mine.yaml", "--games", 8, "--panel", "--json"
    assert tilepress(*compare, "--cluster", address).stdout == in_process(*compare).stdout
    tune = "tune", "mine.yaml", "--trials", 3, "--games", 20
    assert tilepress(*tune, "-o", "a.yaml", "--cluster", address).stdout == in_process(*tune, "-o", "b.yaml").stdout
    assert (tmp_path / "a.yaml").read_bytes() == (tmp_path / "b.yaml").read_bytes()

    write("bad.py", "def choose(view):\n    return 'resign'\n")
    refused = tilepress("simulate", "linwood", "--bots", "bad.py:choose", "--cluster", address, status=1)
    assert 'chose "resign"' in refused.stderr


def test_losing_the_scheduler_is_an_error(cluster, command, write, tmp_path):
    address, scheduler, start_worker = cluster
    write("mine.py", BOT)
    _, folder = start_worker()
    (folder / "slow").touch()
    arguments = [command, "simulate", "linwood", "--bots", "mine.py:choose", "--cluster", address]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        until((folder / "at-work").exists)
        scheduler.kill()
        try:
            out, err = run.communicate(timeout=60)
        finally:
            run.kill()
    assert (run.returncode, out) == (1, b"")
    assert b"lost the dask scheduler" in err
    assert b"Traceback" not in err


@pytest.mark.parametrize("listening", [False, True])
def test_an_unreachable_scheduler_is_a_clear_error(tilepress, listening):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listening:
            ours.listen()
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        result = tilepress("simulate", "linwood", "--cluster", address, status=1, timeout=40)
    assert f'cannot reach a dask scheduler at "{address}"' in result.stderr
