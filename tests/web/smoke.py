"""Drives the built site in Chromium, and compares it with the desktop's program: smoke.py SITE BINARY"""

from __future__ import annotations

import base64
import io
import re
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from browser import Browser, Pixel, chromium, request, wait_for

Desktop = Callable[..., bytes]

# A driver cannot answer the system's dialogs, so files go the way of the browsers that lack them.
NO_PICKERS = "delete window.showSaveFilePicker; delete window.showOpenFilePicker;"
ASKS_BEFORE_LEAVING = "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))"
# As on a slow machine, the page is busy while it waits for the lock of a recovery copy.
BUSY_PAGE = """
if (navigator.locks) {
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (...args) => {
    const answer = request(...args);
    for (const start = performance.now(); performance.now() < start + 500; );
    return answer;
  };
}
"""
NOTE_WAKES = """
window.wakes = 0;
window.uncountedTimeout = setTimeout.bind(window);
for (const name of ["setTimeout", "requestAnimationFrame"]) {
  const schedule = window[name].bind(window);
  window[name] = (callback, ...rest) => schedule((...args) => (wakes++, callback(...args)), ...rest);
}
"""
COUNT_WAKES = "wakes = 0; uncountedTimeout(() => arguments[0](wakes), 2000)"
DROP = """
const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([arguments[1]], arguments[0]));
document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
"""


def fragment(maze: bytes) -> str:
    packer = zlib.compressobj(wbits=-15)
    return "#maze=" + base64.urlsafe_b64encode(packer.compress(maze) + packer.flush()).decode().rstrip("=")


def cell(x: int, y: int) -> Pixel:
    """Of a 28x31 maze that is fitted to the window."""
    return 309 + 22 * x, 105 + 22 * y


def with_power_pill(maze: bytes, x: int, y: int) -> bytes:
    """And its mirror image."""
    lines = maze.split(b"\n")
    row = lines[2 + y].split(b",")
    row[x] = row[-1 - x] = b"3"
    return b"\n".join([*lines[: 2 + y], b",".join(row), *lines[3 + y :]])


def recovery_copies(browser: Browser) -> int:
    return sum("/recovery/" in path for path in browser.stored_paths())


def save_untitled(browser: Browser) -> bytes:
    browser.press("Ctrl+s", "Enter")
    return browser.take_download(".maze")


def copied(browser: Browser, press: Callable[[], None]) -> str:
    browser.script("navigator.clipboard.writeText = async (text) => (window.copied = text); window.copied = ''")
    press()
    return str(wait_for("a copy", lambda: browser.script("return window.copied")))


def an_edit_of_a_link_survives_a_reload(browser: Browser, desktop: Desktop) -> None:
    level = desktop("generate", "--seed", 5)
    browser.open(fragment(level))
    browser.press("3")
    browser.drag([cell(3, 1)])
    browser.post("execute/async", script="setTimeout(arguments[0], 1000)", args=[])
    browser.post("refresh")
    wait_for("the tab", lambda: browser.title() == "Untitled*")
    assert browser.script(ASKS_BEFORE_LEAVING)
    browser.before_each_page("if (navigator.storage) navigator.storage.persist = async () => true")
    browser.open()
    # A private window can promise to keep its storage, and still lose it.
    assert browser.script(ASKS_BEFORE_LEAVING)
    edited = with_power_pill(level, 3, 1)
    assert desktop("convert", copied(browser, lambda: browser.press("Ctrl+u", "Enter")), "-") == edited != level
    assert save_untitled(browser) == edited
    wait_for("the copy to go", lambda: recovery_copies(browser) == 0)
    browser.open()
    assert browser.title() == "Untitled.maze" and not browser.script(ASKS_BEFORE_LEAVING)


def a_worker_gives_the_desktop_s_levels_and_ratings(browser: Browser, desktop: Desktop) -> None:
    browser.open()
    # The captions of a contact sheet hold the ratings.
    browser.press("Ctrl+b", "Ctrl+e", "Tab", "Right", "Tab", "Tab", "Enter")
    sheet = browser.take_download(".svg")
    desktop("convert", Path(__file__).parents[2] / "data/maze", browser.downloads / "desktop.svg")
    assert sheet == browser.take_download(".svg")
    browser.press("Ctrl+b")
    browser.press("Ctrl+g")
    wait_for("the level", lambda: browser.title() == "Untitled*")
    line = copied(browser, lambda: browser.run("copy command line"))
    assert save_untitled(browser) == desktop(*line.split()[1:])
    browser.run("generate a set")
    browser.press("Enter")
    archive = zipfile.ZipFile(io.BytesIO(browser.take_download(".zip")))
    last = archive.namelist()[-1]
    seed = int(re.findall(r"\d+", last)[0])
    assert len(archive.namelist()) == 100 and archive.read(last) == desktop("generate", "--varied", "--seed", seed)
    browser.press("Ctrl+a", "d")
    again = zipfile.ZipFile(io.BytesIO(browser.take_download(".zip")))
    assert sorted(again.namelist()) == sorted(archive.namelist()) and again.read(last) == archive.read(last)


def two_browser_tabs_keep_their_own_work(browser: Browser, desktop: Desktop) -> None:
    levels = [desktop("generate", "--seed", seed) for seed in (1, 2)]
    first = request("GET", f"{browser.session}/window")
    browser.before_each_page(BUSY_PAGE)
    browser.open(fragment(levels[0]))
    wait_for("one copy", lambda: recovery_copies(browser) == 1)
    browser.post("window", handle=browser.post("window/new", type="window")["handle"])
    browser.open()
    assert browser.title() == "Untitled"
    browser.open(fragment(levels[1]))
    wait_for("two copies", lambda: recovery_copies(browser) == 2)
    browser.post("window", handle=first)
    browser.open()
    assert save_untitled(browser) == levels[0]


def a_new_address_opens_beside_unsaved_work_and_all_comes_back(browser: Browser, desktop: Desktop) -> None:
    levels = [desktop("generate", "--seed", seed) for seed in (1, 2)]
    browser.open(fragment(levels[0]))
    browser.press("F6")
    browser.script("location.hash = arguments[0]", fragment(levels[1]))
    wait_for("two copies", lambda: recovery_copies(browser) == 2)
    for _ in range(4):
        browser.open()
        assert browser.title() == "Untitled 2*"
    assert save_untitled(browser) == levels[1]


def a_link_plays_and_fingers_never_paint(browser: Browser, desktop: Desktop) -> None:
    level = desktop("generate", "--seed", 3)
    browser.open(fragment(level) + "&play")
    waiting = browser.screenshot()
    browser.drag([(600, 400), (500, 400)], kind="touch")
    wait_for("the game to move", lambda: browser.screenshot() != waiting)
    browser.drag([(1225, 22)], kind="touch")
    browser.drag([cell(3, 1), cell(2, 1)], [cell(9, 9), cell(14, 14)], kind="touch")
    assert browser.title() == "Untitled" and save_untitled(browser) == level


def at_rest_it_draws_nothing_until_something_happens(browser: Browser, desktop: Desktop) -> None:
    def wakes_in_two_seconds() -> int:
        return int(browser.post("execute/async", script=COUNT_WAKES, args=[]))

    browser.before_each_page(NOTE_WAKES)
    browser.open(fragment(desktop("generate", "--seed", 1)))
    wait_for("rest", lambda: wakes_in_two_seconds() == 0)
    browser.script("host.wakeAfter(0.5)")
    assert wakes_in_two_seconds() > 1
    wait_for("rest", lambda: wakes_in_two_seconds() == 0)
    before = browser.screenshot()
    browser.press("F1")
    wait_for("the help", lambda: browser.screenshot() != before)


def an_imitated_phone_gets_all_its_pixels(browser: Browser, desktop: Desktop) -> None:
    browser.devtools("Emulation.setDeviceMetricsOverride", width=390, height=800, deviceScaleFactor=3, mobile=True)
    browser.open(fragment(desktop("generate", "--seed", 1)) + "&play")
    assert browser.script("return document.querySelector('canvas').width") == 3 * 390


def a_failed_worker_is_replaced(browser: Browser, desktop: Desktop) -> None:
    level = desktop("generate", "--seed", 4)
    browser.open()
    browser.script(DROP, "dropped.maze", level.decode())
    wait_for("the file", lambda: browser.title() == "dropped.maze")
    browser.script("window.post = Worker.prototype.postMessage")
    browser.script("Worker.prototype.postMessage = function () { this.onerror(new ErrorEvent('error')) }")
    browser.press("Ctrl+g")
    assert browser.title() == "dropped.maze"
    browser.script("Worker.prototype.postMessage = window.post")
    browser.press("Ctrl+g")
    wait_for("the new level", lambda: browser.title() == "Untitled*")


def without_storage_it_asks_before_leaving(browser: Browser, desktop: Desktop) -> None:
    browser.before_each_page("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    browser.open(fragment(desktop("generate", "--seed", 1)))
    assert browser.script(ASKS_BEFORE_LEAVING)


def with_full_storage_it_asks_before_leaving(browser: Browser, desktop: Desktop) -> None:
    browser.devtools("Storage.overrideQuotaForOrigin", origin=browser.site.rsplit("/", 2)[0], quotaSize=1)
    browser.open(fragment(desktop("generate", "--seed", 1)))
    wait_for("the question", lambda: browser.script(ASKS_BEFORE_LEAVING))


def without_webgl_it_says_so(browser: Browser, _: Desktop) -> None:
    browser.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
    browser.post("url", url=browser.site)
    wait_for("the words", lambda: "needs WebGL" in browser.notice())


def main(site: Path, binary: Path) -> None:
    def desktop(*words: object) -> bytes:
        return subprocess.run([binary, *map(str, words)], capture_output=True, check=True).stdout

    for test in (
        an_edit_of_a_link_survives_a_reload,
        a_worker_gives_the_desktop_s_levels_and_ratings,
        two_browser_tabs_keep_their_own_work,
        a_new_address_opens_beside_unsaved_work_and_all_comes_back,
        a_link_plays_and_fingers_never_paint,
        at_rest_it_draws_nothing_until_something_happens,
        an_imitated_phone_gets_all_its_pixels,
        a_failed_worker_is_replaced,
        without_storage_it_asks_before_leaving,
        with_full_storage_it_asks_before_leaving,
        without_webgl_it_says_so,
    ):
        with chromium(site) as browser:
            browser.before_each_page(NO_PICKERS)
            test(browser, desktop)
            errors = browser.console_errors()
            assert not errors, errors
        print(f"ok: {test.__name__.replace('_', ' ')}")


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:3]))
