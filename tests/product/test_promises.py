"""What a release made public, and what users stored with it, keeps working. Add to this file; take nothing out."""

import dataclasses
import inspect
import json
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import paper
import pytest

import generator
from generator.cli import main
from generator.drawing.shapes import Page, group
from generator.writers.pdf import pdf_bytes

RELEASED = Path(__file__).parents[1] / "released" / "1"
FUNCTIONS = {
    "build": "game, output='output', *, players=None, only=None, formats=('pdf', 'svg'), theme=None, printer=None, "
    "paper=None, margin=None, bleed=None, backs=None, flip=None, back_offset=None, split=False, "
    "changed_since=None, allow=()",
    "check": "game, *, play=True, allow=()",
    "count": "source, *, players=None, allow=()",
    "odds": "game, deck=None, *, wants, draw=None, players=None, allow=(), overrides=()",
    "simulate": "game, *, players=None, games=1000, seed=1, bots='default', jobs=1, max_rounds=500",
    "judge": "record",
}
CLASSES = {
    "Build": "folder files sheets pieces take_out warnings",
    "Counts": "components problems ok as_json rules by edges verdict",
    "Odds": "deck cards wants draw by_draw problems chance as_json",
    "Tally": "expected found designs ok as_json range wanted difference",
    "Problem": "message place hint level fixes as_json",
}
PRINTER, SHEETS = "--printer --paper --margin --flip --back-offset", "--backs --bleed --theme --only"
OPTIONS = {
    "build": f"-o --output --players --format {PRINTER} {SHEETS} --split --changed-since --allow",
    "check": "--strict --json --allow",
    "count": "--players --json --allow",
    "init": "",
    "template": "",
    "schema": "--of",
    "preview": f"--port --open --players {PRINTER} {SHEETS} --allow",
    "calibrate": f"-o --output {PRINTER} --save",
    "export": f"--to -o --output --players --preset --url {PRINTER} {SHEETS} --allow",
    "simulate": "--players --games --first-game --records --report --seed --bots --max-rounds --jobs --cluster "
    "--force --json",
    "referee": "--replay --svg --force --json",
    "compare": "--players --games --first-game --records --report --seed --bots --max-rounds --jobs --cluster "
    "--force --json",
    "tune": "--median-rounds --unwinnable --equal-seats --vary --keep-size -o --output --players --trials "
    "--games --seed --bots --max-rounds --jobs --cluster --force --json",
}

# What has been added since the last release.
NEW_KEYWORDS = {
    "build": ", add_on=False, extras=(), booklet=None, overrides=(), gap=None, grid=None, marks=None",
    "simulate": ", allow=(), panel=False",
    "count": ", by=(), report=None, force=False, overrides=()",
    "judge": ", *, allow=()",
}
NEW_OPTIONS = {
    "build": "--add-on --set --booklet --extras --gap --grid --marks",
    "calibrate": "--gap --grid --marks",
    "preview": "--add-on --set --extras --gap --grid --marks",
    "workshop": "--port --open --allow",
    "export": "--set --add-on --extras --gap --grid --marks",
    "simulate": "--allow --panel",
    "compare": "--allow --panel",
    "tune": "--allow --panel",
    "referee": "--allow",
    "count": "--by --report --force --set",
    "odds": "--draw --want --players --set --json --allow",
}


def test_the_public_api_is_exactly_this():
    assert set(generator.__all__) == {*FUNCTIONS, *CLASSES, "InputError", "View"}
    assert files("generator").joinpath("py.typed").is_file()
    for name, expected in FUNCTIONS.items():
        parameters = inspect.signature(getattr(generator, name)).parameters.values()
        signature = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
        assert str(signature) == f"({expected}{NEW_KEYWORDS.get(name, '')})"
    for name, expected in CLASSES.items():
        kind = getattr(generator, name)
        public = {each.name for each in dataclasses.fields(kind)} | {each for each in vars(kind) if each[0] != "_"}
        assert public == set(expected.split())
    with pytest.raises(generator.InputError) as refusal:
        generator.count("no such game")
    assert isinstance(refusal.value.problems[0], generator.Problem)


def test_the_commands_and_their_options_are_exactly_these():
    found = {
        name: {each for param in main.get_command(None, name).params for each in param.opts if each[0] == "-"}
        for name in main.list_commands(None)
    }
    assert found == {
        name: {*OPTIONS.get(name, "").split(), *NEW_OPTIONS.get(name, "").split()} for name in OPTIONS | NEW_OPTIONS
    }


@pytest.mark.slow
def test_a_program_written_against_the_release_still_runs(tmp_path):
    done = subprocess.run([sys.executable, RELEASED / "program.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "The script ran to its end.\n", done.stderr


@pytest.mark.slow
def test_a_released_definition_opens_with_its_templates(tmp_path):
    assert generator.check(RELEASED / "game.yaml", play=False) == []
    built = paper.Built(generator.build(RELEASED / "game.yaml", tmp_path, formats=["pdf"]).folder)
    assert (
        len(built.faces(component="tiles")),
        len(built.faces(id="lagoon")),
        len(built.faces(component="events")),
    ) == (58, 2, 3)
    assert "Cost 2" in paper.all_text(built.pdf)
    assert "We play to the centre" in paper.all_text(built.folder / "rules.pdf")


def test_a_released_record_opens():
    verdict = generator.judge(RELEASED / "record.yaml")
    assert (verdict["legal"], verdict["turns"], verdict["state"]["pawns"]) == (True, 2, ["0 -1 ne", "0 0 se"])


def test_a_released_pdf_opens():
    counts = generator.count(RELEASED / "built.pdf")
    assert counts.ok
    assert {name: each.found for name, each in counts.components["events"].designs.items()} == {
        "Ambush": 2,
        "Gift": 1,
    }


@pytest.mark.slow
@pytest.mark.parametrize("earlier", ["manifest.json", "built.pdf"])
def test_a_released_build_can_be_reprinted_from(earlier, tmp_path):
    """Its fingerprints were of the drawing, so nothing says that its cards are unchanged."""
    game, options = RELEASED / "game.yaml", {"only": ["events"], "formats": ["pdf"]}
    again = generator.build(game, tmp_path, changed_since=RELEASED / earlier, **options)
    built, was = paper.Built(again.folder), json.loads((RELEASED / "manifest.json").read_bytes())
    assert [piece["id"] for piece in built.faces(side="front")] == ["Ambush", "Ambush", "Gift"]
    assert again.take_out == (("events", "Ambush", 2), ("events", "Gift", 1))
    assert ["3 pieces cannot be compared" in each.message for each in again.warnings] == [True]
    for setting in ("players", "paper_mm", "margin_mm", "backs", "flip", "bleed_mm", "back_offset_mm"):
        assert built.manifest[setting] == was[setting]
    assert generator.build(game, tmp_path / "next", changed_since=built.pdf, **options).files == ()


def test_a_released_printer_profile_opens(tilepress, tmp_path):
    (tmp_path / "config" / "printers").mkdir(parents=True)
    shutil.copy(RELEASED / "printer.yaml", tmp_path / "config" / "printers" / "old.yaml")
    tilepress("build", "linwood", "--only", "dice", "--printer", "old")
    manifest = paper.Built(tmp_path / "output" / "linwood").manifest
    assert [manifest[key] for key in ("paper_mm", "margin_mm", "flip", "back_offset_mm")] == [
        [215.9, 279.4],
        [5, 12],
        "short",
        [1.5, -0.5],
    ]


def test_a_pdf_from_a_newer_release_is_refused(write):
    newer = write("newer.pdf", pdf_bytes([Page((210, 297), group([]))], "", b'{"format": 2}'))
    with pytest.raises(generator.InputError, match="newer than this Tilepress knows"):
        generator.count(newer)
