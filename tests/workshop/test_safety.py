"""The workshop writes files, so it answers only its own page on this computer."""

import json

import psutil
import pytest

from generator.files.limits import WORKSHOP_UPLOAD_BYTES
from generator.problems import InputError

pytestmark = pytest.mark.slow


@pytest.fixture
def server(workshop, write):
    write("game.yaml", "extends: landyland\ndecks: {events: {cards: [One]}}\n")
    return workshop("game.yaml")


def test_it_needs_loopback_its_own_host_its_own_origin_and_the_secret(installed, write, tmp_path):
    write("game.yaml", "game: custom\ndecks: {events: {cards: [One]}}\n")
    server = installed("workshop", "game.yaml", "--no-open")
    listening = [
        each.laddr.ip for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]
    assert installed("workshop", "--no-open").root != server.root
    before = (tmp_path / "game.yaml").read_bytes()
    edit = json.dumps({"version": server.get("version"), "path": ["name"], "value": "Changed"})
    for path in ("/", "/game", "/edit/setting", f"{server.root[:-2]}/game", f"/x{server.root}game", "/%C3%A9/game"):
        assert server.request("GET", path)[0] == server.request("POST", path, edit)[0] == 403
    foreign = [{"Host": "example.invalid"}, {"Host": f"localhost.example.invalid:{server.port}"}, {"Origin": "null"}]
    for headers in [*foreign, {"Origin": "http://example.invalid"}, {"Origin": f"http://127.0.0.1:{server.port + 1}"}]:
        assert server.request("POST", "edit/setting", edit, **headers)[0] == 403
    assert server.request("GET", "edit/setting")[0] == 405
    assert (tmp_path / "game.yaml").read_bytes() == before
    assert server.request("POST", "edit/setting", edit, Origin=f"http://127.0.0.1:{server.port}")[0] == 200
    assert b"Changed" in (tmp_path / "game.yaml").read_bytes()


def test_it_serves_no_file_runs_no_bot_file_and_limits_what_it_takes(server, write, tmp_path):
    for path in ("game.yaml", "../game.yaml", "art/..%2Fgame.yaml", "print/files/game.yaml", "fonts/../../game.yaml"):
        status, answer = server.request("GET", path)
        assert status in (400, 404)
        assert b"landyland" not in answer

    write("bot.py", "open('ran', 'w').close()\ndef choose(view): return view.legal[0]")
    for bot in ("bot.py:choose", "bot:choose"):
        assert "no bot called" in server.post("play/new", 400, seats=[bot] * 3)["problems"][0]["message"]
    server.post("test/start", 400, players=3, games=2, bots="bot.py:choose")
    server.post("print/plan", 400, theme="../theme.yaml")
    server.edit("setting", 400, path=["extends"], value="../other.yaml")
    assert not (tmp_path / "ran").exists()

    address = "edit/picture?version=1&deck=events&row=0&field=image&name=a.png"
    assert server.request("POST", address, **{"Content-Length": str(WORKSHOP_UPLOAD_BYTES + 1)})[0] == 413
    assert server.request("POST", "edit/cell", iter([b" " * 600_000] * 2))[0] == 413


def test_it_writes_through_no_link_that_leaves_the_folder(workshop, write, tmp_path):
    write("mine/game.yaml", "extends: landyland\n")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for name in ("output", "records"):
        (tmp_path / "mine" / name).symlink_to(elsewhere)
    server = workshop("mine")
    for answer in (server.post("print/build", 400), server.post("play/new", 400, seats=["person"] * 3)):
        assert "only within the game's folder" in answer["problems"][0]["message"]
    assert not list(elsewhere.iterdir())


def test_a_bundled_game_is_copied_and_never_edited(workshop, write, tmp_path):
    server = workshop("landyland")
    assert server.get("game")["suggested"] == "landyland"
    assert server.request("POST", "edit/undo", "{}")[0] == 404
    write("taken/notes.txt", "mine")
    assert "already" in server.post("start", 400, game="linwood", name="Taken")["problems"][0]["message"]
    server.post("start", game="linwood", name="../Linwood")
    assert "name: ../Linwood" in (tmp_path / "my-linwood" / "game.yaml").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="cannot find"):
        workshop("gone.yaml")
