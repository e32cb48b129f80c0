"""The built site on a local server, and Chromium on it through its WebDriver."""

from __future__ import annotations

import base64
import json
import os
import subprocess
import tempfile
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
Pixel = tuple[int, int]

KEYS = {"Ctrl": "\ue009", "Shift": "\ue008", "Enter": "\ue007", "Escape": "\ue00c", "Tab": "\ue004"}
KEYS |= {"Left": "\ue012", "Right": "\ue014", "Down": "\ue015", "Delete": "\ue017", "PageDown": "\ue00f"}
KEYS |= {f"F{number}": chr(0xE030 + number) for number in range(1, 13)}
STORED_PATHS = """
const done = arguments[0];
indexedDB.open(`mazewright ${location.pathname}`).onsuccess = ({ target: { result } }) =>
  (result.transaction("files").objectStore("files").getAllKeys().onsuccess = (found) => done(found.target.result));
"""


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + 90
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return found


def request(method: str, address: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(address, data, method=method)) as answer:
            return json.load(answer)["value"]
    except urllib.error.HTTPError as error:
        raise RuntimeError(json.load(error)["value"]["message"]) from None


@dataclass
class Browser:
    session: str
    site: str
    downloads: Path

    def post(self, command: str, **body: object) -> Any:
        return request("POST", f"{self.session}/{command}", body)

    def devtools(self, command: str, **params: object) -> Any:
        return self.post("goog/cdp/execute", cmd=command, params=params)

    def script(self, source: str, *args: object) -> Any:
        return self.post("execute/sync", script=source, args=args)

    def before_each_page(self, source: str) -> None:
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)

    def notice(self) -> str:
        """The words that cover the page, if any do."""
        return str(self.script("const it = document.querySelector('#notice'); return it.hidden ? '' : it.innerText"))

    def open(self, fragment: str = "") -> None:
        self.post("url", url="about:blank")
        self.post("url", url=self.site + fragment)
        wait_for("the first frame", lambda: not self.notice())
        self.settle()

    def settle(self) -> None:
        # An animation ends in a frame. The page holds back `requestAnimationFrame` while it rests.
        script = "setTimeout(() => document.body.animate([], 1).finished.then(() => arguments[0]()), 300)"
        self.post("execute/async", script=script, args=[])

    def title(self) -> str:
        return str(request("GET", f"{self.session}/title")).removesuffix(" - Mazewright")

    def press(self, *chords: str) -> None:
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord.split("+")]
            actions = [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
            self.post("actions", actions=[{"type": "key", "id": "keys", "actions": actions}])
            self.settle()

    def type(self, text: str) -> None:
        """Types `text`, and then Enter."""
        keys = [*text, KEYS["Enter"]]
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.post("actions", actions=[{"type": "key", "id": "keys", "actions": actions}])
        self.settle()

    def run(self, command: str) -> None:
        """Runs a command by searching for its name."""
        self.press("Ctrl+p")
        self.type(command)

    def drag(self, *paths: list[Pixel], kind: str = "mouse") -> None:
        """Each path has a pointer of its own, and all move together."""
        pointers = []
        for number, path in enumerate(paths):
            first, *rest = [{"type": "pointerMove", "x": x, "y": y, "duration": 50} for x, y in path]
            actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
            pointer = {"type": "pointer", "id": f"{kind} {number}", "parameters": {"pointerType": kind}}
            pointers.append(pointer | {"actions": actions})
        self.post("actions", actions=pointers)
        self.settle()

    def take_download(self, ending: str) -> bytes:
        file = wait_for(f"a {ending} file", lambda: next(self.downloads.glob(f"*{ending}"), None))
        data = wait_for("its bytes", file.read_bytes)
        file.unlink()
        return data

    def stored_paths(self) -> list[str]:
        return list(self.post("execute/async", script=STORED_PATHS, args=[]))

    def screenshot(self) -> bytes:
        return base64.b64decode(request("GET", f"{self.session}/screenshot"))

    def console_errors(self) -> list[str]:
        errors = [entry["message"] for entry in self.post("se/log", type="browser") if entry["level"] == "SEVERE"]
        # Chromium logs an error when a page that was never touched wants to ask before leaving.
        return [error for error in errors if "'beforeunload' confirmation" not in error]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(site: Path) -> Iterator[str]:
    """Under a sub-path, and with no special header."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


@contextmanager
def chromium(site: Path, *flags: str) -> Iterator[Browser]:
    driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
    try:
        assert driver.stdout
        port = next(line for line in driver.stdout if "successfully" in line).split()[-1].rstrip(".")
        with serving(site) as address, tempfile.TemporaryDirectory() as downloads:
            args = ["--headless", "--enable-unsafe-swiftshader", "--disable-dev-shm-usage", *flags]
            if os.geteuid() == 0:
                args.append("--no-sandbox")  # Chromium refuses to start as root without it.
            prefs = {"download.default_directory": downloads}
            wanted = {"goog:chromeOptions": {"args": args, "prefs": prefs}, "goog:loggingPrefs": {"browser": "ALL"}}
            sessions = f"http://127.0.0.1:{port}/session"
            started = request("POST", sessions, {"capabilities": {"alwaysMatch": wanted}})
            browser = Browser(f"{sessions}/{started['sessionId']}", address, Path(downloads))
            try:
                screen = {"width": 1280, "height": 840, "deviceScaleFactor": 0, "mobile": False}
                browser.devtools("Emulation.setDeviceMetricsOverride", **screen)
                yield browser
            finally:
                request("DELETE", browser.session)
    finally:
        driver.terminate()
        driver.wait()
