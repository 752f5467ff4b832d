import json
import shutil
import subprocess
import sys
from pathlib import Path

import paper
import pytest
from snippets import ROOT


@pytest.mark.slow
def test_a_new_game_is_one_folder_and_one_line(tmp_path):
    for folder in ("generator", "data", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(Path(__file__).with_name("dash"), tmp_path / "generator" / "games" / "dash")
    registry = tmp_path / "generator" / "games" / "registry.py"
    registry.write_bytes(registry.read_bytes().replace(b"PACKAGES = {", b'PACKAGES = {"dash": "generator.games.dash",'))

    def tilepress(*arguments):
        result = subprocess.run(
            [sys.executable, "-m", "generator", *arguments], cwd=tmp_path, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    tilepress("check", "dash", "--strict")
    tilepress("build", "dash")
    assert "Space 10" in paper.all_text(tmp_path / "output" / "dash" / "dash.pdf")
    for source in ("dash", "output/dash/dash.pdf"):
        counts = json.loads(tilepress("count", source, "--json"))["components"]
        assert {name: (each["expected"], each["found"]) for name, each in counts.items()} == {
            "track": (10, 10),
            "dice": (1, 1),
        }
    summary = json.loads(tilepress("simulate", "dash", "--games", "300", "--jobs", "2", "--records", "games", "--json"))
    assert summary["outcomes"]["won"] == 300
    assert summary["seats"][0]["wins"] > summary["seats"][3]["wins"]
    assert json.loads(tilepress("referee", "games/game-0001.yaml", "--json"))["state"]["winner"]
    tilepress("init", "dash", "mine")
    tilepress("count", "mine")
    assert "track" in json.loads(tilepress("schema"))["properties"]
