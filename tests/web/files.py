"""Opens and saves the user's own files in Chromium: files.py SITE BINARY

A driver cannot answer the system's dialogs, so files in the browser's private file system stand in for them.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from subprocess import check_output

from browser import chromium, request, wait_for
from smoke import ASKS_BEFORE_LEAVING, COUNT_WAKES, DROP, NOTE_WAKES, cell, with_power_pill

PICKERS = """
window.handleOf = async (path) => {
  const [folder, name] = path.split("/");
  const root = await navigator.storage.getDirectory();
  return (await root.getDirectoryHandle(folder, { create: true })).getFileHandle(name, { create: true });
};
window.put = async (path, text) => {
  const stream = await (await handleOf(path)).createWritable();
  await stream.write(text);
  await stream.close();
};
window.showOpenFilePicker = async () => [await handleOf(window.choice)];
// The real dialog empties the file that is chosen.
window.showSaveFilePicker = async () => (await put(window.choice, ""), handleOf(window.choice));
"""
REFUSE = "FileSystemHandle.prototype.requestPermission = async () => 'denied'"
NOTE_DATABASES = """
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...args) {
  window.lastDatabase = this;
  return transaction.apply(this, args);
};
"""


def call(browser, expression, *args):
    return browser.post("execute/async", script=f"({expression}).then(arguments[{len(args)}])", args=args)


def put(browser, path, maze):
    call(browser, "put(arguments[0], arguments[1])", path, maze.decode())


def read(browser, path):
    text = "handleOf(arguments[0]).then((handle) => handle.getFile()).then((file) => file.text())"
    return call(browser, text, path).encode()


def choose(browser, path, chord):
    browser.script("window.choice = arguments[0]", path)
    browser.press(chord)


def open_file(browser, path, title):
    choose(browser, path, "Ctrl+o")
    wait_for(title, lambda: browser.title() == title)


def edit(browser, x=3):
    browser.press("3")
    browser.drag([cell(x, 1)])
    wait_for("the edit", lambda: browser.title().endswith("*"))


def save(browser):
    browser.press("Ctrl+s")
    wait_for("the save", lambda: not browser.title().endswith("*"))


def select(browser, place):
    """Selects a file in the folder view by its place. Files that begin with a digit come first."""
    browser.press("Ctrl+b", "Right", "Left", *["Right"] * place)


def type_text(browser, text):
    browser.press(*text, "Enter")


def new_window(browser):
    first = request("GET", f"{browser.session}/window")
    browser.post("window", handle=browser.post("window/new", type="window")["handle"])
    browser.before_each_page(PICKERS)
    browser.devtools("Emulation.setDeviceMetricsOverride", width=1280, height=840, deviceScaleFactor=0, mobile=False)
    browser.open()
    return first


def a_namesake_is_never_written_to(browser, levels):
    for path in ("work/1.maze", "backup/1.maze"):
        put(browser, path, levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    edit(browser)
    open_file(browser, "backup/1.maze", "1_2.maze")
    browser.open()
    open_file(browser, "work/1.maze", "1.maze*")
    save(browser)
    assert (read(browser, "work/1.maze"), read(browser, "backup/1.maze")) == (
        with_power_pill(levels[0], 3, 1),
        levels[0],
    )


def a_maze_that_takes_a_name_does_not_take_its_file(browser, levels):
    put(browser, "work/1.maze", levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    browser.script(DROP, "2.maze", levels[1].decode())
    wait_for("the drop", lambda: browser.title() == "2.maze")
    select(browser, 0)
    browser.press("F2")
    type_text(browser, "3")
    browser.press("Left", "F2")
    type_text(browser, "1")
    browser.press("Ctrl+b")
    assert browser.title() == "1.maze"
    edit(browser)
    save(browser)
    assert browser.take_download(".maze") == with_power_pill(levels[1], 3, 1)
    assert read(browser, "work/1.maze") == levels[0]


def two_browser_tabs_write_their_own_files_and_hear_of_removals(browser, levels):
    put(browser, "work/1.maze", levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    first = new_window(browser)
    browser.script(DROP, "new.maze", levels[1].decode())
    wait_for("the drop", lambda: browser.title() == "new.maze")
    choose(browser, "other/1.maze", "Ctrl+Shift+s")
    wait_for("the save", lambda: browser.title() == "1_2.maze")
    second = request("GET", f"{browser.session}/window")
    browser.post("window", handle=first)
    edit(browser)
    save(browser)
    assert (read(browser, "work/1.maze"), read(browser, "other/1.maze")) == (
        with_power_pill(levels[0], 3, 1),
        levels[1],
    )
    select(browser, 1)
    browser.press("Delete", "Enter")
    browser.post("window", handle=second)
    wait_for("news of the removal", lambda: browser.title() == "1_2.maze*")


def the_trash_keeps_namesakes_apart(browser, levels):
    for level in levels:
        browser.script(DROP, "1.maze", level.decode())
        wait_for("the drop", lambda: "/Mazes/1.maze" in browser.stored_paths())
        browser.press("Shift+w")
        select(browser, 0)
        browser.press("Delete", "Enter", "Ctrl+b")
        wait_for("the trash", lambda: "/Mazes/1.maze" not in browser.stored_paths())
    assert [path for path in browser.stored_paths() if "Trash" in path] == ["/Trash/1.maze", "/Trash/1_2.maze"]


def going_back_from_errors_leaves_the_chosen_file_alone(browser, levels):
    put(browser, "work/1.maze", levels[0])
    browser.press("Shift+n", "Enter")
    choose(browser, "work/1.maze", "Ctrl+s")
    browser.press("Enter")
    assert read(browser, "work/1.maze") == levels[0]


def a_refused_write_leaves_the_tab_unsaved(browser, levels):
    put(browser, "work/1.maze", levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    edit(browser)
    browser.script(REFUSE)
    browser.press("Ctrl+s", "Enter")
    assert browser.title() == "1.maze*" and read(browser, "work/1.maze") == levels[0]
    assert browser.script(ASKS_BEFORE_LEAVING)


def a_closed_database_is_opened_again_and_a_refused_file_is_not_kept(browser, levels):
    browser.script(DROP, "bad.maze", "[Maze]\n2,2\n1,x\n")
    browser.settle()
    browser.press("Enter")
    browser.script(NOTE_DATABASES + DROP, "1.maze", levels[0].decode())
    wait_for("the drop", lambda: browser.title() == "1.maze")
    browser.settle()
    browser.script("lastDatabase.close()")
    browser.script(DROP, "2.maze", levels[1].decode())
    wait_for("the second file", lambda: "/Mazes/2.maze" in browser.stored_paths())
    assert "/Mazes/bad.maze" not in browser.stored_paths()


def it_rests_after_a_drop(browser, levels):
    browser.before_each_page(NOTE_WAKES)
    browser.open()
    browser.script(DROP.replace('"drop"', '"dragover"') + "{" + DROP + "}", "1.maze", levels[0].decode())
    wait_for("rest", lambda: browser.post("execute/async", script=COUNT_WAKES, args=[]) == 0)


def it_works_without_its_server(browser, levels, site):
    browser.press("Shift+n", "Enter")
    shutil.rmtree(site)
    # Explore starts more workers than the page has had so far.
    browser.press("Ctrl+Shift+g")
    wait_for("a level", lambda: browser.press("Enter") or browser.title().endswith("*"))
    browser.script("delete window.showSaveFilePicker")
    browser.press("Ctrl+s", "Enter")
    assert browser.take_download(".maze").startswith(b"[Maze]\n28,31\n")


def main(site, binary):
    levels = [check_output([binary, "generate", "--seed", seed]) for seed in "12"]
    for test in (
        a_namesake_is_never_written_to,
        a_maze_that_takes_a_name_does_not_take_its_file,
        two_browser_tabs_write_their_own_files_and_hear_of_removals,
        the_trash_keeps_namesakes_apart,
        going_back_from_errors_leaves_the_chosen_file_alone,
        a_refused_write_leaves_the_tab_unsaved,
        a_closed_database_is_opened_again_and_a_refused_file_is_not_kept,
        it_rests_after_a_drop,
        it_works_without_its_server,
    ):
        with tempfile.TemporaryDirectory() as folder:
            copy = shutil.copytree(site, Path(folder) / "site")
            with chromium(copy) as browser:
                browser.before_each_page(PICKERS)
                browser.open()
                test(browser, levels, *([copy] if test is it_works_without_its_server else []))
                assert not browser.console_errors()
        print(f"ok: {test.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:3]))
