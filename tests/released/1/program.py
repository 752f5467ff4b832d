"""A user's script, written against release 0539bce: it uses every command, flag, JSON key and function that it had.

It passes with that release installed, and must pass with every later one. Run it in an empty folder.
"""

import json
import os
import shutil
from pathlib import Path

from click.testing import CliRunner

import generator
from generator.cli import main  # The `tilepress` command, run here to spare a process each time.

HERE = Path(__file__).parent
GAME, RECORD = str(HERE / "game.yaml"), str(HERE / "record.yaml")
PROBLEM = "level file line column message hint"
PAPER = "--paper letter --margin 6mm,7mm --flip short --back-offset 1,-1"
SHEETS = "--backs duplex --bleed 1mm --theme mono --only events"
PLAY = "--seed 3 --bots sensible --max-rounds 300 --jobs 1 --force --json"
Path("faulty.yaml").write_text("game: custom\ndecks: {a: {cards: [{title: A, count: many}]}}\n", encoding="utf-8")
os.environ["TILEPRESS_CONFIG"] = "config"


def run(line, *more, status=0):
    result = CliRunner().invoke(main, [*line.split(), *more], catch_exceptions=False)
    assert result.exit_code == status, (line, result.output)
    return json.loads(result.stdout) if "--json" in line else result.stdout


def has(mapping, keys):
    assert set(keys.split()) <= set(mapping), (keys, list(mapping))


def wrote(*names):
    assert [name for name in names if not Path(name).stat().st_size] == []


def printing():
    assert "1." in run("--version")
    run(f"calibrate -o sheet {PAPER} --save home")
    run("calibrate --output sheet --printer home")
    run(f"build -o out --players 3 --format pdf,svg --printer home {SHEETS} --split --allow .", GAME)
    wrote(*(f"out/1/{name}" for name in ["1.pdf", "1-fronts.pdf", "1-backs.pdf", "rules.pdf", "svg/sheet-01.svg"]))
    wrote("out/1/svg/pieces/events/Ambush.svg")
    manifest = json.loads(Path("out/1/manifest.json").read_bytes())
    has(manifest, "format game name players pages sheets booklet box take_out pieces")
    settings = [
        manifest[key] for key in ["paper_mm", "margin_mm", "theme", "backs", "flip", "bleed_mm", "back_offset_mm"]
    ]
    assert settings == [[215.9, 279.4], [6, 7], "mono", "duplex", "short", 1, [1, -1]]
    has(manifest["pieces"][0], "component id number page side outline_mm")
    has(manifest["box"][0], "component id count front back")
    assert "nothing has changed" in run("build --output again --changed-since out/1/1.pdf --only events", GAME)
    counts = run("count out/1/1.pdf --json")
    assert counts["ok"] and counts["problems"] == []
    assert counts["components"]["events"]["designs"]["Ambush"] == {"expected": 2, "found": 2}
    assert run("count landyland --players 3 --json --allow .")["components"]["lands"]["found"] == 75
    report = run("check faulty.yaml --strict --json --allow .", status=1)
    has(report["problems"][0], PROBLEM)
    assert (report["ok"], report["problems"][0]["line"]) == (False, 2)
    run("build --paper nonsense", status=2)


def starting():
    for game in ("linwood", "landyland", "custom"):
        run(f"init {game} my-{game}")
        wrote(f"my-{game}/game.yaml")
    for name in ("basic", "back", "colour", "linwood"):
        run(f"template {name} {name}-copy.yaml")
        wrote(f"{name}-copy.yaml")
    has(json.loads(run("schema")), "$defs")
    assert "elements" in run("schema --of card")


def exporting():
    run("export -o out --to png --preset tgc --players 2 --only events --theme mono --allow .", GAME)
    wrote("out/1/png/quantities.csv")
    assert len(list(Path("out/1/png").rglob("*.png"))) == 3
    run(f"export --output out --to cutter --printer home {PAPER} {SHEETS}", GAME)
    wrote("out/1/cutter/1.pdf", *Path("out/1/cutter").rglob("*.svg"))
    run("export -o out --to tts --only events --url https://example.com/art", GAME)
    (save,) = Path("out/1/tts").glob("*.json")
    assert "https://example.com/art/" in json.dumps(json.loads(save.read_bytes())["ObjectStates"])


def playing():
    summary = run(f"simulate landyland --players 3 --games 5 --first-game 2 --records games --report r.html {PLAY}")
    has(summary, "games players seed bots max_rounds actions outcomes seats rounds uneven_seats")
    has(summary["seats"][0], "wins rate interval")
    has(summary["rounds"], "median p90")
    assert summary["outcomes"] == {"won": 5, "stalemate": 0, "turn_limit": 0}
    verdict = run("referee games/game-0002.yaml --replay replay.html --svg end.svg --force --json")
    has(verdict["state"], "winner stones cards bank dice contested")
    wrote("r.html", "replay.html", "end.svg")
    has(run("referee --json", RECORD)["state"], "winner pawns stones bandit tiles_left tiles stone_spaces pips black")
    Path("foul.yaml").write_text("definition: linwood\nplayers: 2\nturns: [[roll 9]]\n", encoding="utf-8")
    has(run("referee foul.yaml --json", status=1), "legal turn rule message action allowed")
    comparison = run(f"compare landyland landyland-fair --players 3 --games 8 --records both --report c.html {PLAY}")
    has(comparison, "games players seed variants")
    has(comparison["variants"][1], "name " + " ".join(summary))
    differences = comparison["variants"][1]["differences"]
    has(differences[0], "measure unit baseline variant value interval games_to_settle verdict clear")
    has([each["measure"] for each in differences], "seat_gap first_seat rounds unwinnable turn_limit")
    aims = "--median-rounds ..9 --unwinnable 5 --equal-seats 40 --vary stones_to_win=2..3 --keep-size"
    find = run(f"tune landyland {aims} -o found.yaml --players 3 --trials 2 --games 5 {PLAY}")
    has(find, "met changes trials confirmed file")
    has(find["confirmed"], "games seed targets")
    has(find["confirmed"]["targets"][0], "target players wanted found met")
    wrote("found.yaml", "found.trials.jsonl")


def from_python():
    built = generator.build(
        GAME, "api", players=2, only=["events"], formats=["pdf"], theme="low-ink", printer="home", paper="a4", margin=5,
        bleed=1.5, backs="duplex", flip="long", back_offset=(0, 0), split=False, changed_since=None, allow=[HERE],
    )  # fmt: skip
    assert isinstance(built, generator.Build) and built.files[0] == built.folder / "1.pdf"
    assert (built.sheets, built.pieces, built.take_out, built.warnings) == (2, 3, (), ())
    counts = generator.count(shutil.copy(built.files[0], "moved.pdf"))
    tally = counts.components["events"]
    assert isinstance(counts, generator.Counts) and counts.ok and counts.problems == () and counts.as_json()["ok"]
    assert isinstance(tally, generator.Tally) and (tally.expected, tally.found, tally.ok) == (3, 3, True)
    assert tally.designs["Gift"].as_json() == {"expected": 1, "found": 1}
    (problem,) = generator.check("faulty.yaml", play=False, allow=())
    assert isinstance(problem, generator.Problem) and problem.level == "error" and problem.message and problem.hint
    assert (problem.place.file, problem.place.line, problem.place.column) == ("faulty.yaml", 2, 39)
    has(problem.as_json(), PROBLEM)
    try:
        generator.count("faulty.yaml", players=1, allow=())
        raise AssertionError("a faulty game was counted")
    except generator.InputError as error:
        assert error.problems == (problem,)
    assert generator.judge(RECORD)["turns"] == 2

    views = []

    def bot(view):
        views.append(view)
        return view.random.choice(view.legal)

    summary = generator.simulate("linwood", players=2, games=1, seed=1, bots=[bot, "default"], jobs=1, max_rounds=3)
    assert summary["bots"] == ["bot", "sensible"] and isinstance(views[0], generator.View) and views[0].seat == 1
    has(views[0].position, "pawns stones bandit")
    has(views[0].layout, "joined water tunnels open_edges")


for part in (printing, starting, exporting, playing, from_python):
    part()
print("The script ran to its end.")
