"""The manual is run, page by page, as a reader would run it."""

import re
import shlex
import shutil
import socket
import subprocess
import sys
import sysconfig
import urllib.request
from collections import Counter

import generate
import paper
import psutil
import pytest
from snippets import PAGES, ROOT, snippets

import generator
from generator.cli import main
from generator.games.game import Game

# Enough to run every part of a command, and few enough to be quick.
SMALL = {"simulate": {"--games": 40}, "compare": {"--games": 40}, "tune": {"--games": 20, "--trials": 3}}
# For each server: a path to ask for, and what a sound game answers there.
SERVED = {"preview": ("game", rb'"problems":\[\],"plan":'), "workshop": ("game", rb'"games":\[\{|"problems":\[\],')}


def quick(arguments):
    for option, most in SMALL.get(arguments[0], {}).items():
        if option not in arguments or int(arguments[arguments.index(option) + 1]) > most:
            arguments = [*arguments, option, str(most)]
    return arguments


@pytest.fixture
def shell(tilepress, in_process, command, tmp_path):
    """Runs one line of a page. Servers stay up until the test ends.

    The first use of each command starts the installed program, and any more are spared that cost.
    """
    servers, started = [], set()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])

    def run(line):
        program, *arguments = shlex.split(line.replace("8786", port))
        if program == "dask":
            dask = shutil.which("dask", path=sysconfig.get_path("scripts"))
            with (log := tmp_path / f"{arguments[0]}.log").open("wb") as output:
                servers.append(psutil.Popen([dask, *arguments], cwd=tmp_path, stdout=output, stderr=output))
            while not re.search(b"Scheduler at|Registered to", log.read_bytes()):
                with pytest.raises(psutil.TimeoutExpired):
                    servers[-1].wait(0.2)
        elif arguments[0] in SERVED:
            with subprocess.Popen(
                [command, *arguments, "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
            ) as server:
                try:
                    path, wanted = SERVED[arguments[0]]
                    with urllib.request.urlopen(re.search(r"http://\S+", server.stdout.readline())[0] + path) as page:
                        assert re.search(wanted, page.read())
                finally:
                    server.terminate()
        else:
            assert program == "tilepress"
            runner = in_process if arguments[0] in started else tilepress
            started.add(arguments[0])
            return runner(*quick(arguments)).stdout
        return ""

    yield run
    for server in reversed(servers):
        for process in [*server.children(recursive=True), server]:
            process.kill()
        server.communicate()


def follow(page, shell, write, tmp_path):
    said = []
    for file, language, text in snippets(page):
        if file:
            write(file, text.encode())
        elif language == "console":
            said += [shell(line.removeprefix("$ ")) for line in text.splitlines()]
        elif language == "python":
            said.append(subprocess.check_output([sys.executable, "-c", text], cwd=tmp_path, text=True))
    return said


EXAMPLE = ROOT / "docs" / "example"
WITH_COMMANDS = [
    page
    for page in PAGES
    if page.parent != EXAMPLE and any(each.language in ("console", "python") for each in snippets(page))
]


@pytest.mark.parametrize("page", WITH_COMMANDS, ids=lambda page: page.name)
def test_a_pages_commands_work(page, shell, write, tmp_path):
    """Every command succeeds, and leaves each file that the page goes on to name in `output/`."""
    said = follow(page, shell, write, tmp_path)
    blocks = [each for each in snippets(page) if not each.file]
    commands = [line for each in blocks if each.language == "console" for line in each.text.splitlines()]
    assert len(said) == len(commands) + sum(each.language == "python" for each in blocks)
    for line in commands:
        for written in re.findall(r"(?:-o|--output|--report|--replay|--svg|--records) (\S+)", line):
            assert (tmp_path / written).exists(), line
    for named in re.findall(r"`(output/[a-z0-9/.-]+\.\w+)`", page.read_text(encoding="utf-8")):
        assert (tmp_path / named).is_file()
    for manifest in tmp_path.glob("output/*/manifest.json"):
        if (sheets := manifest.with_name(f"{manifest.parent.name}.pdf")).exists():
            assert generator.count(sheets).ok


def test_the_guides_snippets_build_without_a_warning(write, tilepress):
    guides = [ROOT / "docs" / name for name in ("customising.md", "own-games.md")]
    files = {file: write(file, text.encode()) for guide in guides for file, _, text in snippets(guide) if file}
    games = [
        picture.stem.removeprefix("custom-") + ".yaml" for picture in (ROOT / "docs" / "images").glob("custom-*.png")
    ]
    assert len(games) >= 5
    assert set(games) <= set(files)
    assert tilepress("build", *games, "--format", "pdf").stderr == ""


def test_the_designers_job(shell, write, tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    said = follow(EXAMPLE / "README.md", shell, write, tmp_path)
    first, reprint = (paper.Built(tmp_path / "output" / name) for name in ("little-wood", "second-edition"))
    fronts = Counter(piece["component"] for piece in first.faces(side="front"))
    assert (fronts["tiles"], fronts["events"], first.manifest["paper_mm"]) == (40, 9, [215.9, 279.4])
    assert Counter((piece["id"], piece["side"]) for piece in reprint.pieces) == {
        ("lagoon", "front"): 3,
        ("lagoon", "back"): 3,
    }
    assert "2 sheets of Letter" in said[-1]
    assert "3 x lagoon" in said[-1]


def test_the_examples_in_the_help_work(in_process, shell, write):
    in_process("init", "linwood", "my-game")
    write("cards.csv", "Name,Cost\nSpark,1\nWard,3\n")
    in_process("simulate", "linwood", "--games", "2", "--records", "games")
    for name in main.list_commands(None):
        examples = re.findall(r"^ +(tilepress .*)", in_process(name, "--help").stdout, re.MULTILINE)
        assert examples
        assert all(example.startswith(f"tilepress {name}") for example in examples)
        for example in examples:
            shell(example)


def test_the_references_are_up_to_date():
    for path, text in generate.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run python docs/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_public_name_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert all(f"`{name}" in page and getattr(generator, name).__doc__ for name in generator.__all__)


def test_the_architecture_names_real_files_and_every_method_of_a_game():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = set(re.findall(r"`([\w/]+(?:/|\.py|\.yaml))`", page)) - {"art/", "play/"}
    assert len(paths) > 40
    assert [path for path in paths if not (ROOT / path).exists() and not (ROOT / "generator" / path).exists()] == []
    assert [name for name, member in vars(Game).items() if callable(member) and f"`{name}`" not in page] == []
