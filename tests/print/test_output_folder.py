"""A build replaces its own files, all or none, and no others."""

import errno
import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import pytest

import generator
from generator.files.writing import LEDGER, replace_file, write_folder
from generator.lab import saving

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and permissions")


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


@pytest.mark.slow
@pytest.mark.parametrize("name", ["deck-whole.pdf", "manifest-whole.json", "deck.pdf", "svg/sheet-01.svg"])
def test_an_edited_file_outlasts_any_run_of_builds(deck, tmp_path, name):
    game = deck("cards: [A, B]")
    generator.build(game, tmp_path)
    edited = generator.build(game, tmp_path, only="events/A").folder / name
    edited.write_bytes(content := edited.read_bytes() + b"\n ")
    for only in ("events/B", None, "events/A", None):
        folder = generator.build(game, tmp_path, only=only).folder
    assert content in snapshot(folder).values()


@pytest.mark.slow
@pytest.mark.parametrize(("asked", "other"), [("svg", "deck.pdf"), ("pdf", "svg/sheet-02.svg")])
def test_one_format_leaves_the_files_of_the_other(deck, run_here, tmp_path, asked, other):
    before = snapshot(generator.build(deck("cards: [Old]"), tmp_path).folder)
    said = run_here("build", deck("cards: [New]"), "-o", tmp_path, "--format", asked).stdout
    assert (tmp_path / "deck" / other).read_bytes() == before[other]
    assert "are from an earlier build" in said
    assert generator.build(deck("cards: [New]"), tmp_path).warnings == ()


def test_the_whole_pdf_is_never_replaced_by_a_partial_one(deck, tmp_path):
    game = deck("cards: [A, B]")
    whole = generator.build(game, tmp_path, formats="pdf").files[0].read_bytes()
    for formats, only in (("svg", "events/A"), ("pdf", "events/A"), ("svg", None), ("pdf", "events/B")):
        folder = generator.build(game, tmp_path, formats=formats, only=only).folder
    assert (folder / "deck-whole.pdf").read_bytes() == whole


def test_a_report_is_replaced_only_until_it_is_edited(tmp_path):
    path = tmp_path / "report.html"
    saving.save(path, f"<!doctype html>\n<!-- {saving.SIGNATURE} -->\n<p>Fair")
    saving.claim(path, force=False)
    path.write_bytes(path.read_bytes().replace(b"Fair", b"Fine"))
    with pytest.raises(generator.InputError, match="edited since"):
        saving.claim(path, force=False)
    saving.claim(path, force=True)


@posix_only
def test_a_replaced_file_keeps_its_permissions(write):
    (path := write("private.yaml", "old")).chmod(0o600)
    replace_file(path, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_ledger_cannot_point_outside_the_folder(earlier, deck, build, write):
    outside = write("precious.pdf", (earlier / "deck.pdf").read_bytes())
    entries = dict(json.loads((earlier / LEDGER).read_bytes())["files"])
    (earlier / LEDGER).write_bytes(json.dumps({"files": [["../../precious.pdf", entries["deck.pdf"]]]}).encode())
    build(deck("cards: [A]"))
    assert outside.exists()


def test_a_full_disk_leaves_the_earlier_output_whole(earlier, deck, run_here, monkeypatch):
    before, game, write_bytes = snapshot(earlier.parent), deck("cards: [New]"), Path.write_bytes

    def until_full(path, content):
        if write_bytes(path, content[:9000]) < len(content):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", until_full)
    result = run_here("build", game, "-o", earlier.parent, status=1)
    assert "deck.pdf: error: cannot write here" in click.unstyle(result.stderr)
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
    rename = Path.replace

    def slow_rename(source, target):
        time.sleep(0.001)
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", slow_rename)
    with ThreadPoolExecutor(len(versions)) as pool:
        kept = list(pool.map(lambda version: write_folder(tmp_path / "game", version.items()).warnings, versions))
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
