"""Just enough of WebDriver BiDi to use the pages in an ordinary Firefox, with real clicks and keys."""

import base64
import itertools
import json
import shutil
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.servers import NotInstalled, Server, wait_until

PREFERENCES = {"ui.prefersReducedMotion": 1, "intl.accept_languages": "en-GB", "dom.push.connection.enabled": False}

# Scrolls to the first match that is shown, and gives a point at which nothing covers it. Cards overlap.
_POINT_ON = """(selector, text) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const found = [...scope.querySelectorAll(selector)].find((each) =>
        each.checkVisibility() && !each.disabled && (!text || each.textContent.trim() === text));
    if (!found) return null;
    found.scrollIntoView({ block: "center" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const points = [0.5, 0.2].map((part) => [Math.round(x + width * part), Math.round(y + height * part)]);
    return points.find((point) => found.contains(document.elementFromPoint(...point))) ?? null;
}"""


class Refused(Exception):
    pass


class Firefox(Server):
    """`errors` holds what its pages have thrown or logged as errors."""

    def __init__(self):
        self.program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not self.program:
            raise NotInstalled("Firefox is not installed: there is no firefox-esr or firefox on PATH.")
        super().__init__()
        self.opened, self.ids, self.errors = ExitStack(), itertools.count(1), []

    def launch(self):
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in PREFERENCES.items()]
        (self.folder / "user.js").write_text("\n".join(lines))
        self._spawn([self.program, "--headless", "--profile", self.folder, "--remote-debugging-port", str(self.port)])

    def answers(self):
        return "WebDriver BiDi listening" in self.log

    def start(self):
        super().start()
        address = f"ws://127.0.0.1:{self.port}/session"
        self.socket = self.opened.enter_context(connect(address, proxy=None, max_size=None, ping_interval=None))
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        return self

    def close(self):
        self.opened.close()
        super().close()

    def send(self, method, **params):
        id = next(self.ids)
        self.socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(90))).get("id") != id:
            if message["params"].get("level") == "error":
                self.errors.append(message["params"]["text"])
        if message["type"] == "error":
            raise Refused(f"{method}: {message['message']}")
        return message["result"]


class Phone:
    """A tab with cookies and storage of its own."""

    def __init__(self, firefox, url, width=390, height=664):
        self.firefox, self.url = firefox, url
        self.profile = firefox.send("browser.createUserContext")["userContext"]
        self.tab = firefox.send("browsingContext.create", type="window", userContext=self.profile)["context"]
        self.resize(width, height)

    def send(self, method, **params):
        return self.firefox.send(method, context=self.tab, **params)

    def close(self):
        self.firefox.send("browser.removeUserContext", userContext=self.profile)

    def resize(self, width, height):
        self.send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def go(self, address):
        url = address if "://" in address else self.url + address
        self.send("browsingContext.navigate", url=url, wait="complete")

    def back(self):
        self.send("browsingContext.traverseHistory", delta=-1)

    def run(self, function, *arguments):
        """What a JavaScript function gives, or None while the page is being replaced."""
        expression = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)}) ?? null))()"
        try:
            answer = self.firefox.send(
                "script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=True
            )
        except Refused:
            return None
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def wait_for(self, selector, text=""):
        """The value or the text of the first match that is shown and holds this text."""
        find = """(selector, text) => [...document.querySelectorAll(selector)]
            .filter((each) => each.checkVisibility() && each.textContent.includes(text))
            .map((each) => each.value || each.textContent)"""
        return wait_until(lambda: self.run(find, selector, text), f"{selector} {text}", 40)[0]

    def click(self, selector, text=""):
        wait_until(lambda: self.click_if_there(selector, text), f"{selector} {text}", 40)

    def click_if_there(self, selector, text=""):
        if point := self.run(_POINT_ON, selector, text):
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            self._perform("pointer", [{"type": "pointerMove", "x": point[0], "y": point[1]}, *press])
        return point is not None

    def press(self, label):
        self.click("button, a, summary", label)

    def type(self, selector, text):
        self.click(selector)
        self._perform("key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.send("browsingContext.captureScreenshot")["data"]))

    def _perform(self, device, actions):
        self.send("input.performActions", actions=[{"type": device, "id": device, "actions": actions}])
