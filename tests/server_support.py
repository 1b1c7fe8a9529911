"""A preview or a studio running in this process, a plain client for it, and a browser."""

import http.client
import json
import shutil
import threading
from urllib.parse import unquote, urlencode

import pytest
from playwright.sync_api import expect, sync_playwright
from support import write

from pnp.cli.preview import open_server
from pnp.core.options import Choice

PATIENCE = 90  # seconds; reached only when a test fails
PICNIC = """
    name: {en: Picnic, zh-TW: 野餐}
    cards:
      - id: apple
        name: {en: Apple, zh-TW: 蘋果}
        text: {en: Draw two cards., zh-TW: 抽兩張牌。}
        copies: 3
      - id: bread
        name: {en: Bread, zh-TW: 麵包}
        text: {en: Skip a turn., zh-TW: 暫停一回合。}
      - id: cheese
        name: {en: Cheese, zh-TW: 起司}
        text: {en: Swap hands., zh-TW: 交換手牌。}
"""


class Preview:
    def __init__(self, game, choice, port, command="preview"):
        self._server = open_server(command, game and str(game), choice, port)
        self.live = self._server.live
        self.address, self.port = self._server.address, self._server.port
        self._thread = threading.Thread(target=self._server.run_until_stopped, daemon=True)
        self._thread.start()
        self._connections = []
        self.secret, self.game, self.versions = self.address.partition("#")[2], None, {}

    def ask(self, path, body=None, headers=None, method=None, **query):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self._connections.append(connection)
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        target = f"{path}?{urlencode(query)}" if query else path
        connection.request(method or ("GET" if body is None else "POST"), target, body, headers or {})
        return connection.getresponse()

    def json(self, path, body=None, status=200, **query):
        response = self.ask(path, body, **query)
        data = response.read()
        assert response.status in (status if isinstance(status, tuple) else [status]), data
        return json.loads(data)

    def act(self, name, /, status=200, group="", redraw=(), query=(), **arguments):
        """A studio's action, asked for as its page does. Gives the whole answer."""
        body = {"arguments": arguments, "versions": self.versions, "group": group, "redraw": list(redraw)}
        asked = ({"game": self.game} if self.game else {}) | dict(query)
        answer = self.json(f"/api/studio/{name}", body, status, headers={"pnp-secret": self.secret}, **asked)
        self.game = answer.get("game") or self.game
        self.versions |= answer.get("versions", {})
        return answer

    def download(self, path, body=b"", **query):
        """The name that the browser would save it by, and its bytes."""
        response = self.ask(path, body, **query)
        data = response.read()
        assert response.status == 200, data
        return unquote(response.headers["Content-Disposition"].partition("''")[2]), data

    def picture(self, face, side=600):
        response = self.ask(f"/picture/{face['picture']}/{side}")
        assert response.status == 200
        return response.read()

    def events(self, **query):
        return Events(self.ask("/api/events", **query))

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        for connection in self._connections:
            connection.close()
        assert not self._thread.is_alive()


class Events:
    def __init__(self, response):
        self._lines = iter(response)

    def until(self, wanted=lambda state: True, kind="cards"):
        """A save can be seen half done on a busy machine, so a test waits for the state that it expects."""
        for line in self._lines:
            assert line != b"event: trouble\n" or kind == "trouble", next(self._lines)
            if line == f"event: {kind}\n".encode() and wanted(state := json.loads(next(self._lines)[6:])):
                return state
        raise AssertionError("the events ended")


@pytest.fixture
def preview():
    running = []

    def start(game=None, port=0, command="preview", **choice):
        running.append(Preview(game, Choice(**choice), port, command))
        return running[-1]

    yield start
    for each in running:
        each.stop()


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        pytest.skip("the preview's page is tested in Chromium, and none is on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, preview):
    """`page.show` starts a server and opens it. A script's error, or a request to anywhere else, fails the test."""
    page, faults, addresses = browser.new_page(), [], []

    def show(game=None, **choice):
        addresses.append((shown := preview(game, **choice)).address.partition("#")[0])
        page.goto(shown.address)
        return shown

    page.show = show
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(addresses[0]) or faults.append(sent.url))
    yield page
    page.context.close()
    assert not faults


@pytest.fixture
def picnic():
    return write("picnic/game.yaml", PICNIC)


@pytest.fixture
def retype():
    """Saves as many editors do: the old file is moved away, and a new one takes its name."""

    def save(path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        (fresh := path.with_name(f".{path.name}.tmp")).write_text(text.replace(old, new), encoding="utf-8")
        path.replace(path.with_name(f"{path.name}~"))
        fresh.replace(path)

    return save
