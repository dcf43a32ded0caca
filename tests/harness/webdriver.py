"""The machine's Firefox and WebKit, driven with real pointer and key input.

Playwright drives only its own builds of these two. Firefox speaks WebDriver BiDi by itself and WebKitGTK has a driver
for classic WebDriver, and the few calls that the journeys need are the same in both.
"""

import base64
import itertools
import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.harness.server import free_port, wait_until

WIDTH, HEIGHT = 450, 844  # WebKit's window cannot be narrower than 447 px
ENTER = "\ue007"
PATIENCE = 60

# The middle of an element, once it is still and a tap there would reach it.
_TARGET = """async (selector) => {
    const element = document.querySelector(selector);
    if (!element || element.disabled) return null;
    element.scrollIntoView({ block: "nearest" });
    const middle = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const before = middle();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const now = middle();
    return String(now) === String(before) && element.contains(document.elementFromPoint(...now)) ? now : null;
}"""
_OBSTACLE = """(selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    const top = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box ? `It is at ${box.x}, ${box.y}, where a tap reaches ${top?.cloneNode().outerHTML}.` : "It is not there.";
}"""
_WATCH_ERRORS = """() => {
    const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`);
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(`blocked ${event.blockedURI}`));
    console.error = note;
}"""


class DriverError(Exception):
    pass


class Window:
    """One tab. A driver supplies `_navigate`, `_call`, `_perform` and `screenshot`."""

    def goto(self, url):
        self._navigate(url)
        self.evaluate(_WATCH_ERRORS)

    def evaluate(self, function, *arguments):
        call = f"(async () => JSON.stringify((await ({function})(...{json.dumps(arguments)})) ?? null))()"
        return json.loads(self._call(call))

    def wait(self, function, *arguments):
        def answer():
            with suppress(DriverError):  # the page may be navigating
                return self.evaluate(function, *arguments)

        with self._polling():
            return wait_until(answer, f"{arguments} on the page", PATIENCE)

    def _polling(self):
        """Inside it, a call that fails will be tried again."""
        return nullcontext()

    def sees(self, selector, text=""):
        found = """(selector, text) => [...document.querySelectorAll(selector)]
            .some((each) => each.getClientRects().length && each.textContent.includes(text))"""
        self.wait(found, selector, text)

    def texts(self, selector):
        return self.evaluate("(all) => [...document.querySelectorAll(all)].map((each) => each.textContent)", selector)

    def point(self, selector):
        try:
            return self.wait(_TARGET, selector)
        except TimeoutError as error:
            error.add_note(self.evaluate(_OBSTACLE, selector))
            raise

    def mouse(self, *steps):
        """Each step is a point to move to, "down" or "up"."""
        actions = [
            {"type": f"pointer{step.title()}", "button": 0}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": step[0], "y": step[1], "duration": 0}
            for step in steps
        ]
        self._perform({"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions})

    def click(self, selector):
        self.mouse(self.point(selector), "down", "up")

    def type(self, keys):
        actions = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": actions})

    def errors(self):
        """What went wrong since the last call, on pages that `goto` opened."""
        return self.evaluate("() => [sessionStorage.errors ?? '', delete sessionStorage.errors][0]").splitlines()


class _Firefox(Window):
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.getTree")["contexts"][0]["context"]
        self._send("browsingContext.setViewport", context=self._context, viewport={"width": WIDTH, "height": HEIGHT})

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            pass
        if answer["type"] == "error" or answer["result"].get("type") == "exception":
            raise DriverError(answer)
        return answer["result"]

    def _navigate(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def _call(self, expression):
        answer = self._send(
            "script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True
        )
        return answer["result"]["value"]

    def _perform(self, source):
        self._send("input.performActions", context=self._context, actions=[source])

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot", context=self._context)["data"])


class _WebKit(Window):
    def __init__(self, http):
        self._http = http
        self._session = "/session"
        self._session += "/" + self._send("POST", "", {"capabilities": {}})["sessionId"]
        self._allow_scripts(PATIENCE)
        self._send("POST", "/window/rect", {"width": WIDTH, "height": HEIGHT})

    def _allow_scripts(self, seconds):
        self._send("POST", "/timeouts", {"script": seconds * 1000})

    @contextmanager
    def _polling(self):
        """A script whose page navigates away is never answered, so a poll gives up soon. Other calls have one try."""
        self._allow_scripts(5)
        try:
            yield
        finally:
            self._allow_scripts(PATIENCE)

    def _send(self, method, path, body=None):
        response = self._http.request(method, self._session + path, json=body)
        if response.is_error:
            raise DriverError(response.text)
        return response.json()["value"]

    def _navigate(self, url):
        self._send("POST", "/url", {"url": url})

    def _call(self, expression):
        return self._send("POST", "/execute/sync", {"script": f"return {expression}", "args": []})

    def _perform(self, source):
        self._send("POST", "/actions", {"actions": [source]})

    def screenshot(self):
        return base64.b64decode(self._send("GET", "/screenshot"))


@contextmanager
def _running(command, home: Path):
    """In a process group and a home folder of its own, so that it leaves nothing behind."""
    if not shutil.which(command[0]):
        raise FileNotFoundError(f"{command[0]} is not installed; ./scripts/test installs it")
    # Without a graphics card, WebKit's default painter would emulate one, at several times the cost.
    environment = os.environ | {"HOME": str(home), "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "NO_AT_BRIDGE": "1"}
    with (home / "log").open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


def _when_up(attempt, what):
    def answer():
        with suppress(OSError, httpx.TransportError):
            return attempt()

    return wait_until(answer, what, PATIENCE)


@contextmanager
def firefox(home: Path):
    port = free_port()
    preferences = {
        "intl.accept_languages": "pt-BR",
        "ui.prefersReducedMotion": 1,
        "network.proxy.type": 0,
        "network.dns.forceResolve": "127.0.0.1",  # so that its background services reach nothing
        "dom.ipc.processPrelaunch.enabled": False,
    }
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (home / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    with _running([program, "--headless", "--no-remote", "--profile", home, f"--remote-debugging-port={port}"], home):
        wait_until(lambda: "BiDi listening" in (home / "log").read_text(), "Firefox", PATIENCE)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            yield _Firefox(socket)


@contextmanager
def webkit(home: Path):
    port = free_port()
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # which pages see as reduced motion
    screen = f"--server-args=-screen 0 {WIDTH + 50}x{HEIGHT + 50}x24"
    command = ["xvfb-run", "--auto-servernum", screen, "dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    with (
        _running(command, home),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, verify=False) as http,
    ):
        _when_up(lambda: http.get("/status"), "WebKit's driver")
        yield _WebKit(http)
