"""A build replaces its own files, all or none, and no others."""

import json
import os
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import generator
from generator.files.folders import LEDGER, write_folder

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX resource limits")


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def earlier(deck, build):
    return build(deck("cards: [{title: Old, count: 30}]"), formats=["pdf", "svg"]).folder


def test_a_rebuild_removes_its_stale_files_and_keeps_the_users(earlier, deck, build, write):
    mine = [write(f"output/deck/{name}", "mine") for name in ("notes.txt", "svg/sheet-99.svg", "svg/sheet-04.svg")]
    build(deck("cards: [New]"), formats=["pdf", "svg"])
    ours = {LEDGER, "deck.pdf", "manifest.json", "svg/sheet-01.svg", "svg/sheet-02.svg", "svg/pieces/events/New.svg"}
    assert set(snapshot(earlier)) == ours | {path.relative_to(earlier).as_posix() for path in mine}
    assert all(path.read_bytes() == b"mine" for path in mine)


def test_a_users_file_in_the_way_is_kept_under_another_name(deck, write, tmp_path):
    write("output/deck/deck.pdf", "mine")
    (note,) = generator.build(deck("cards: [A]"), tmp_path / "output").warnings
    assert Path(note.place.file).name == "deck.kept.pdf"
    assert Path(note.place.file).read_bytes() == b"mine"


def test_a_ledger_cannot_point_outside_the_folder(earlier, deck, build, write):
    outside = write("precious.pdf", (earlier / "deck.pdf").read_bytes())
    entries = dict(json.loads((earlier / LEDGER).read_bytes())["files"])
    (earlier / LEDGER).write_bytes(json.dumps({"files": [["../../precious.pdf", entries["deck.pdf"]]]}).encode())
    build(deck("cards: [A]"))
    assert outside.exists()


@posix_only
def test_a_full_disk_leaves_the_earlier_output_whole(earlier, deck, tilepress):
    import resource

    before = snapshot(earlier.parent)
    result = tilepress(
        "build",
        deck("cards: [New]"),
        status=1,
        env={"PYTHONDONTWRITEBYTECODE": "1"},  # The limit would cut Python's own .pyc files short too.
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert "deck.pdf: error: cannot write here" in result.stderr
    assert "has room" in result.stderr
    assert snapshot(earlier.parent) == before


def test_a_rename_that_fails_undoes_the_ones_before_it(earlier, deck, build, monkeypatch):
    before, rename = snapshot(earlier.parent), Path.replace

    def held_open(source, target):
        if source == earlier / "manifest.json":
            raise PermissionError(13, "in use by another program")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(OSError, match=r"in use by another program.*manifest\.json"):
        build(deck("cards: [New]"))
    assert snapshot(earlier.parent) == before


@posix_only
def test_a_killed_build_leaves_the_earlier_output_whole_and_the_next_one_tidies_up(
    earlier, deck, command, build, tmp_path
):
    before = snapshot(earlier)
    cards = ", ".join(f"Card {number}" for number in range(1500))
    with subprocess.Popen([command, "build", deck(f"cards: [{cards}]")], cwd=tmp_path) as process:
        while not list(earlier.parent.glob(".*/new/*.pdf")):
            assert process.poll() is None
            time.sleep(0.005)
        process.kill()
    assert snapshot(earlier) == before
    build(deck("cards: [A]"))
    assert [path.name for path in earlier.parent.iterdir()] == ["deck"]


def test_a_folder_that_cannot_be_made(tilepress, deck, write):
    write("taken", "a file")
    assert "cannot write here" in tilepress("build", deck("cards: [A]"), "-o", "taken/below", status=1).stderr


def test_no_id_leaves_the_folder_or_shares_a_file(write, build, tmp_path):
    ids = ["../../../escape", "/root", "..", "Ace", "ace", "ace!", "a ce", "a-ce", "CON", "C:\\x", "Туз", "x" * 400]
    cards = json.dumps([{"id": each, "title": f"Card {number}"} for number, each in enumerate(ids)])
    built = build(write("game/game.yaml", f'game: custom\ndecks: {{"../up": {{cards: {cards}}}}}'), formats=["svg"])
    files = list(built.folder.glob("svg/pieces/*/*.svg"))
    assert len({path.name.casefold() for path in files}) == len({path.read_bytes() for path in files}) == len(ids)
    assert all(built.folder in path.parents for path in tmp_path.rglob("*.svg"))
    assert [piece["id"] for piece in built.pieces] == ids


def test_names_never_make_two_things_share_a_file(write, tilepress, tmp_path):
    for path in ("rules.yaml", "other/rules.yaml"):
        write(path, "extends: linwood")
    tilepress("build", "rules.yaml", "other/rules.yaml", status=2)
    tilepress("build", "rules.yaml", "--only", "dice")
    assert sorted(path.name for path in tmp_path.glob("output/rules/*.pdf")) == ["rules-booklet.pdf", "rules.pdf"]


def test_builds_at_once_leave_one_whole_result(tmp_path, monkeypatch):
    versions = [{f"svg/{number}.svg": f"build {build}".encode() for number in range(build, 12)} for build in range(4)]
    rename, ready = Path.replace, threading.Barrier(len(versions))

    def slow_rename(source, target):
        time.sleep(0.001)
        return rename(source, target)

    def files(version):
        yield from version.items()
        ready.wait()

    monkeypatch.setattr(Path, "replace", slow_rename)
    with ThreadPoolExecutor(len(versions)) as pool:
        kept = list(pool.map(lambda version: write_folder(tmp_path / "game", files(version)), versions))
    written = snapshot(tmp_path / "game")
    del written[LEDGER]
    assert written in versions
    assert not any(kept)


@posix_only
def test_no_folder_on_the_way_is_private_to_its_owner(tmp_path):
    """On Windows, the files would keep a private folder's permissions when they move out of it."""
    (tmp_path / "plain").mkdir()

    def files():
        (stage,) = tmp_path.glob(".tilepress-partial-*")
        yield "mode", str(stage.stat().st_mode).encode()

    write_folder(tmp_path / "game", files())
    assert int((tmp_path / "game" / "mode").read_bytes()) == (tmp_path / "plain").stat().st_mode
