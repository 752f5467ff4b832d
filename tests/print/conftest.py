from hashlib import sha256

import pytest
from click.testing import CliRunner
from filelock import FileLock
from paper import Built

import generator
from generator.cli import main


@pytest.fixture(scope="session")
def standard(tmp_path_factory, worker_id):
    """A bundled game built with some options, once for all the tests and workers that look at it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def built(game, **options):
        # The usual build holds all that these ask for.
        if options.get("paper") == "a4":
            del options["paper"]
        if options == {"formats": ["pdf"]}:
            options = {}
        output = shared / sha256(repr((game, sorted(options.items()))).encode()).hexdigest()[:16]
        with FileLock(output.with_suffix(".lock")):
            if not (output / game).exists():
                generator.build(game, output, **options)
        return Built(output / game)

    return built


@pytest.fixture
def build(tmp_path):
    def built(game, output="output", formats=("pdf",), **options):
        return Built(generator.build(game, tmp_path / output, formats=formats, **options).folder)

    return built


@pytest.fixture
def deck(write):
    """A custom game with one deck, `events`, whose settings are given as YAML."""
    return lambda settings, more="": write(
        "deck.yaml", f"format: 1\ngame: custom\n{more}\ndecks:\n  events:\n    {settings}\n".encode()
    )


@pytest.fixture
def variant(write):
    return lambda game, changes: write(
        "variant.yaml", f"format: 1\ngame: {game}\nextends: {game}\n{changes}\n".encode()
    )


@pytest.fixture
def problems():
    return lambda game, **options: generator.check(game, play=False, **options)


@pytest.fixture
def error(problems):
    """A definition's one error."""

    def only_error(game):
        (found,) = [problem for problem in problems(game) if problem.level == "error"]
        return found

    return only_error


@pytest.fixture
def run_here(tmp_path, monkeypatch):
    """The command, in this process, with its colours kept as on a terminal."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILEPRESS_CONFIG", str(tmp_path / "config"))

    def run(*args, status=0):
        result = CliRunner().invoke(main, list(map(str, args)), color=True, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
