import http.client
import json
import os
import re
import socket
import subprocess
import threading
from contextlib import ExitStack, closing
from urllib.parse import urlencode, urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from generator.printing.options import JobOptions
from generator.workshop.app import Workshop
from generator.workshop.web.server import web_server

# Tests wait for what they expect, never for a time. This only ends one that has failed.
PATIENCE_MS = 120_000 if os.environ.get("CI") else 30_000
expect.set_options(timeout=PATIENCE_MS)


class Server:
    """A running workshop or preview, asked as its page would ask it."""

    def __init__(self, address, process=None):
        self.address, self.process = address, process
        self.port, self.root = urlsplit(address).port, urlsplit(address).path

    def request(self, method, path, body=None, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path if path.startswith("/") else self.root + path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def get(self, path, **query):
        status, answer = self.request("GET", f"{path}?{urlencode(query)}")
        assert status == 200, answer
        return json.loads(answer)

    def post(self, path, /, status=200, **body):
        answered, answer = self.request("POST", path, json.dumps(body))
        assert answered == status, answer
        return json.loads(answer)

    def has_picture(self, address):
        status, answer = self.request("GET", address)
        return status == 200 and ElementTree.fromstring(answer).find(".//{*}path") is not None

    def edit(self, kind, status=200, **details):
        return self.post(f"edit/{kind}", status, **{"version": self.get("version"), **details})


@pytest.fixture
def served(tmp_path, monkeypatch):
    """Serves an app from a thread, in the test's folder. That spares a process, its imports and its fonts."""
    monkeypatch.chdir(tmp_path)

    def serve(app, secret=""):
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        port = listener.getsockname()[1]
        server = web_server(app, port, secret)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        return Server(f"http://127.0.0.1:{port}/{secret}".rstrip("/") + "/")

    with ExitStack() as stack:
        yield serve


@pytest.fixture
def workshop(served):
    return lambda game=None: served(Workshop(game, JobOptions()).app, "secret")


@pytest.fixture
def installed(command, tmp_path):
    """Starts the installed command in the test's folder."""
    running = []

    def start(*arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([command, *arguments, "--port", "0"], cwd=tmp_path, text=True, **pipes, **options)
        running.append(process)
        return Server(re.search(r"http://\S+/", process.stdout.readline())[0], process)

    yield start
    for process in running:
        process.terminate()
        assert "Traceback" not in process.communicate()[1]


@pytest.fixture
def visit(served, browser):
    """Opens a server's page, which must raise no error and ask no other server for anything."""
    complaints = []

    def opened(server, tab="", size=(900, 500), paints_art=True, **window):
        viewport = {"width": size[0], "height": size[1]}
        page = browser.new_context(viewport=viewport, reduced_motion="reduce", **window).new_page()
        page.set_default_timeout(PATIENCE_MS)
        if not paints_art:  # With no graphics card, painting a forest costs far more than all else in a test.
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.setBlockedURLs", {"urls": ["*/art/*"]})
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda request: request.url.startswith(server.address) or complaints.append(request.url))
        page.goto(f"{server.address}#{tab}")
        return page

    yield opened
    assert not complaints
