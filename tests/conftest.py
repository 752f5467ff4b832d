import os
import shutil
import subprocess
import sysconfig
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from generator.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, as many tests wait for a browser or a server."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"command", "chromium", "standard"} & set(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def command():
    """The path of the installed `tilepress`."""
    return shutil.which("tilepress", path=sysconfig.get_path("scripts"))


@pytest.fixture(scope="session")
def spawning(tmp_path_factory):
    """The environment in which the command starts its workers as it does on Windows and macOS."""
    folder = tmp_path_factory.mktemp("spawning")
    code = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    (folder / "sitecustomize.py").write_text(code, encoding="utf-8")
    return {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="session")
def run_in(command):
    """Run the installed command in a folder, and hold it to an exit status and to no traceback."""

    def run(folder, *args, status=0, env=None, **options):
        environment = {"TILEPRESS_DEBUG": "", "TILEPRESS_CONFIG": str(folder / "config"), "PYTHONUTF8": "1"}
        result = subprocess.run(
            [command, *map(str, args)],
            cwd=folder,
            env=os.environ | environment | (env or {}),
            capture_output=True,
            encoding="utf-8",
            **options,
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert "a fault in Tilepress" not in result.stderr, result.stderr
        assert result.returncode == status, result.stdout + result.stderr
        return result

    return run


@pytest.fixture
def tilepress(run_in, tmp_path):
    return lambda *args, **options: run_in(tmp_path, *args, **options)


@pytest.fixture
def in_process(tmp_path, monkeypatch):
    """As `tilepress`, without the cost of starting the command and its workers."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILEPRESS_CONFIG", str(tmp_path / "config"))

    def invoke(name, *args, status=0):
        one_job = ["--jobs", "1"] if name in ("simulate", "compare", "tune") else []
        result = CliRunner().invoke(main, [name, *one_job, *map(str, args)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        assert "a fault in Tilepress" not in result.stderr, result.output
        return result

    return invoke


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file in the test's folder."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write_file


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture(scope="module")
def chromium():
    # The headless shell draws the same pages, and opens a window in a fifth of the time.
    program = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        running = playwright.chromium.launch(executable_path=program, args=quiet)
        yield running
        running.close()
