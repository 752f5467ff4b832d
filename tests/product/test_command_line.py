import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import paper
import pytest

import generator

ASCII = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
COLOUR = rb"\x1b\[[\d;]*3\dm"


def test_help_and_version_load_no_heavy_library(tilepress):
    for option in ("--help", "--version"):
        result = tilepress(option, env={"PYTHONPROFILEIMPORTTIME": "1"})
        loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
        assert "click" in loaded
        assert not loaded & {"pydyf", "pydantic", "yaml", "rich", "PIL", "jinja2"}
    assert generator.__version__ in result.stdout


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["biuld"], "'build'"),
        (["build", "--papr", "a4"], "--paper"),
        (["build", "--paper", "leter"], '"letter"'),
        (["build", "--format", "png"], "'pdf', 'svg'"),
        (["build", "--theme", "sepia"], "low-ink"),
        (["build", "--margin", "-1"], "from 0mm"),
        (["build", "--bleed", "nan"], "mm, cm, in or pt"),
        (["build", "--back-offset", "1,5,2"], "X,Y"),
        (["build", "--players", "0"], "range"),
        (["build", "--changed-since", "old.pdf"], "name it"),
        (["export", "linwood", "--to", "png", "--url", "https://example.com"], "--to tts"),
    ],
)
def test_wrong_usage_exits_with_two_and_says_what_is_right(tilepress, arguments, advice):
    result = tilepress(*arguments, status=2)
    assert advice in result.stderr
    assert not result.stdout


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("tilepress c", ["check", "count", "calibrate", "compare"]),
        ("tilepress build lin", ["linwood", "linwood-quick", "linwood-twilight", "linwood-wilds"]),
        ("tilepress build --backs d", ["duplex"]),
    ],
)
def test_the_shell_completes(command, typed, offered):
    words = typed.split()
    script = f"""eval "$(_TILEPRESS_COMPLETE=bash_source tilepress)"
        COMP_WORDS=({typed}); COMP_CWORD={len(words) - 1}; _tilepress_completion tilepress; echo "${{COMPREPLY[@]}}" """
    path = os.pathsep.join([str(Path(command).parent), os.environ["PATH"]])
    assert (
        subprocess.check_output(["bash", "-c", script], env=os.environ | {"PATH": path}, text=True).split() == offered
    )


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("arguments", [["check", "game.yaml"], ["count", "game.yaml"]])
def test_colour_is_for_terminals_that_want_it(command, tilepress, write, tmp_path, arguments):
    write("game.yaml", "extends: linwood\ntiles: {fork: {count: 11}}")

    def on_a_terminal(**environment):
        reader, writer = os.openpty()
        usual = {key: value for key, value in os.environ.items() if "COLOR" not in key} | {"TERM": "xterm"}
        subprocess.run([command, *arguments], cwd=tmp_path, stdout=writer, stderr=writer, env=usual | environment)
        shown = os.read(reader, 100_000)
        os.close(reader)
        os.close(writer)
        return shown

    assert re.search(COLOUR, on_a_terminal())
    assert not re.search(COLOUR, on_a_terminal(NO_COLOR="1"))
    piped = tilepress(*arguments, status=int(arguments[0] == "count"))
    assert "\x1b" not in piped.stdout + piped.stderr


def test_a_closed_pipe_ends_quietly(command):
    with subprocess.Popen([command, "schema"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_all_works_in_an_ascii_locale_with_spawned_workers(tilepress, write, tmp_path, spawning):
    encoding = subprocess.check_output(
        [sys.executable, "-c", "import locale; print(locale.getencoding())"], env=os.environ | ASCII, text=True
    )
    assert os.name != "posix" or sys.platform == "darwin" or "UTF" not in encoding.upper()
    write(
        "forêt/game.yaml",
        "extends: linwood\nname: Forêt\ntiles: {fork: {count: 9}, лес: {count: 3, paths: n-c-s}}\n"
        "decks: {é: {cards: [Ωμέγα]}}",
    )
    tilepress("build", "forêt", env=ASCII, errors="replace")
    assert "Ωμέγα" in paper.all_text(tmp_path / "output" / "forêt" / "forêt.pdf")
    for arguments in (
        ["count", "output/forêt/forêt.pdf"],
        ["init", "custom", "neuf"],
        ["template", "land"],
        ["export", "forêt", "--to", "tts", "--only", "dice"],
    ):
        tilepress(*arguments, env=ASCII, errors="replace")
    simulate = ["simulate", "forêt", "--games", "60", "--json"]
    spawned = tilepress(
        *simulate,
        "--jobs",
        "2",
        "--records",
        "games",
        "--report",
        "report.html",
        env=ASCII | spawning,
        errors="replace",
    ).stdout
    assert spawned == tilepress(*simulate, "--jobs", "1").stdout
    assert json.loads(spawned)["games"] == 60
    assert tilepress("referee", "games", "--json", env=ASCII).stdout.count('"legal": true') == 60
