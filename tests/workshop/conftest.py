import http.client
import json
import subprocess
from contextlib import closing
from urllib.parse import urlencode, urlsplit

import pytest


class Server:
    """A running workshop, asked as its page would ask it."""

    def __init__(self, process):
        self.process, self.address = process, process.stdout.readline().strip()
        self.port, self.root = urlsplit(self.address).port, urlsplit(self.address).path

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

    def edit(self, kind, status=200, **details):
        return self.post(f"edit/{kind}", status, **{"version": self.get("version"), **details})


@pytest.fixture
def workshop(command, tmp_path):
    """Starts the installed command in the test's folder."""
    running = []

    def start(*arguments):
        line = [command, "workshop", *arguments, "--no-open"]
        running.append(subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return Server(running[-1])

    yield start
    for process in running:
        process.terminate()
        assert "Traceback" not in process.communicate()[1]


@pytest.fixture
def visit(browser):
    """Opens a workshop's page, which must raise no error and ask no other server for anything."""
    complaints = []

    def opened(server, tab="", **window):
        page = browser.new_context(
            **{"viewport": {"width": 1280, "height": 760}, "reduced_motion": "reduce", **window}
        ).new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda request: request.url.startswith(server.address) or complaints.append(request.url))
        page.goto(f"{server.address}#{tab}")
        return page

    yield opened
    assert not complaints
