"""Opens and saves the user's own files in Chromium: files.py SITE BINARY

A driver cannot answer the system's dialogs, so files in the browser's private file system stand in for them.
`FILES_SEED=7` gives the random run another seed.
"""

import os
import random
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
# A record as the first release stored it: the copy in the list had the file on the disk as its `source`.
STORE_OLD_RECORD = """
handleOf("work/1.maze").then((handle) => new Promise((resolve) => {
  indexedDB.open(`mazewright ${location.pathname}`).onsuccess = ({ target: { result } }) => {
    const record = { bytes: new TextEncoder().encode(arguments[1]), seconds: 1, source: { handle, modified: 1 } };
    const transaction = result.transaction("files", "readwrite");
    transaction.objectStore("files").put(record, arguments[0]);
    transaction.oncomplete = () => resolve();
  };
}))
"""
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


def stored(browser, folder):
    return [path for path in browser.stored_paths() if path.startswith(folder) and "/." not in path]


def type_path(browser, chord, path):
    browser.press(chord, "Ctrl+a")
    browser.type(path)


def new_window(browser):
    first = request("GET", f"{browser.session}/window")
    browser.post("window", handle=browser.post("window/new", type="window")["handle"])
    browser.before_each_page(PICKERS)
    browser.devtools("Emulation.setDeviceMetricsOverride", width=1280, height=840, deviceScaleFactor=0, mobile=False)
    browser.open()
    return first


def namesakes_keep_their_name_and_their_file_and_stay_out_of_the_list(browser, levels):
    listed = stored(browser, "/Mazes")
    for path in ("work/1.maze", "backup/1.maze"):
        put(browser, path, levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    edit(browser)
    open_file(browser, "backup/1.maze", "1.maze (disk 2)")
    browser.open()
    open_file(browser, "work/1.maze", "1.maze (disk 1)*")
    save(browser)
    assert read(browser, "work/1.maze") == with_power_pill(levels[0], 3, 1)
    assert read(browser, "backup/1.maze") == levels[0] and stored(browser, "/Mazes") == listed
    browser.press("Shift+w", "Shift+w")
    wait_for("the files to be forgotten", lambda: not stored(browser, "/Disk"))


def a_file_that_has_changed_is_replaced_in_place_only_after_a_question(browser, levels):
    put(browser, "work/1.maze", levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    edit(browser)
    put(browser, "work/1.maze", levels[1])
    # Enter cancels the save, and then keeps the edits.
    browser.press("Ctrl+s", "Enter", "Enter")
    assert browser.title() == "1.maze*" and read(browser, "work/1.maze") == levels[1]
    browser.press("Ctrl+s", "Tab", "Tab", "Enter")
    wait_for("the save", lambda: read(browser, "work/1.maze") == with_power_pill(levels[0], 3, 1))
    assert not list(browser.downloads.iterdir())


def nothing_is_asked_after_the_system_s_dialog(browser, levels):
    for path, level in zip(("work/1.maze", "work/2.maze"), levels, strict=True):
        put(browser, path, level)
        open_file(browser, path, path[5:])
    for path in ("work/2.maze", "work/1.maze", "work/no ending"):
        choose(browser, path, "Ctrl+Shift+s")
        wait_for(path, lambda path=path: read(browser, path) == levels[1])


def two_browser_tabs_write_their_own_files(browser, levels):
    put(browser, "work/1.maze", levels[0])
    open_file(browser, "work/1.maze", "1.maze")
    first = new_window(browser)
    # The second page has opened the same file, and closes it again.
    browser.press("Shift+w")
    browser.script(DROP, "new.maze", levels[1].decode())
    wait_for("the drop", lambda: browser.title() == "new.maze")
    choose(browser, "other/1.maze", "Ctrl+Shift+s")
    wait_for("the save", lambda: browser.title() == "1.maze")
    browser.post("window", handle=first)
    edit(browser)
    wait_for("the copy", lambda: stored(browser, "/Mazewright/recovery"))
    browser.open()
    open_file(browser, "work/1.maze", "1.maze (disk 1)*")
    save(browser)
    assert read(browser, "work/1.maze") == with_power_pill(levels[0], 3, 1)
    assert read(browser, "other/1.maze") == levels[1]


def a_maze_that_was_stored_with_its_source_is_the_browser_s_own(browser, levels):
    put(browser, "work/1.maze", levels[1])
    call(browser, STORE_OLD_RECORD, "/Mazes/1.maze", levels[0].decode())
    browser.open()
    select(browser, 0)
    browser.press("d")
    assert browser.take_download("1.maze") == levels[0]
    browser.press("Enter")
    edit(browser)
    save(browser)
    browser.open()
    select(browser, 0)
    browser.press("d")
    assert browser.take_download("1.maze") == with_power_pill(levels[0], 3, 1)
    assert read(browser, "work/1.maze") == levels[1]


def the_trash_puts_a_maze_back_into_its_own_folder(browser, levels):
    call(browser, STORE_OLD_RECORD, "/Mazes/set/1.maze", levels[0].decode())
    browser.open()
    type_path(browser, "Ctrl+l", "/Mazes/set")
    select(browser, 0)
    browser.press("Delete", "Enter")
    wait_for("the trash", lambda: stored(browser, "/Trash") == ["/Trash/1.maze"])
    browser.open()
    type_path(browser, "Ctrl+l", "/Trash")
    select(browser, 0)
    browser.run("put back")
    wait_for("the maze", lambda: stored(browser, "/Mazes/set") == ["/Mazes/set/1.maze"])


def nothing_is_stored_where_the_list_does_not_lead(browser, levels):
    type_path(browser, "Ctrl+Shift+l", "/1.maze")
    browser.press("Enter")
    browser.run("generate a set")
    browser.press("Tab", "Ctrl+a")
    browser.type("/elsewhere")
    browser.press("Escape")
    type_path(browser, "Ctrl+Shift+l", "/Mazes/1.maze")
    wait_for("the maze", lambda: "/Mazes/1.maze" in browser.stored_paths())
    assert stored(browser, "/") == stored(browser, "/Maze")


def no_random_run_gives_a_file_another_maze_s_bytes(browser, levels):
    """Each file ends in a note with its own path, which its maze keeps through every edit."""
    seed = int(os.environ.get("FILES_SEED", "1"))
    chance = random.Random(seed)
    names = ["Small", "Arcade"]
    paths = [f"{folder}/{name}.maze" for folder in ("work", "backup") for name in names]
    for path in paths:
        put(browser, path, chance.choice(levels) + f"From {path}\n".encode())

    def change():
        if not browser.title().endswith("*"):
            browser.press("Shift+p")
        if not browser.title().endswith("*"):
            browser.press("p")

    def open_one():
        choose(browser, path := chance.choice(paths), "Ctrl+o")
        wait_for(path, lambda: browser.title().startswith(path.split("/")[1]))
        return path

    def open_and_save():
        path = open_one()
        before = read(browser, path)
        change()
        save(browser)
        assert read(browser, path) != before, f"seed {seed}: {path} was not written"

    def save_any():
        browser.press(*["Shift+PageDown"] * chance.randrange(3))
        if not browser.title().startswith("Untitled"):
            # Escape declines to replace a maze of the list that has taken this tab's name.
            browser.press("Ctrl+s", "Escape")

    def in_list(act):
        select(browser, chance.randrange(3))
        act()
        browser.press("Escape", "Escape")

    def rename():
        browser.press("F2")
        browser.type(chance.choice([*names, "Other"]))

    def reload():
        # The recovery copy is at most a second old.
        browser.post("execute/async", script="setTimeout(arguments[0], 1000)", args=[])
        browser.open()
        browser.press("Escape")

    steps = {
        "open": open_one,
        "edit": change,
        "open and save": open_and_save,
        "save": save_any,
        "open from the list": lambda: in_list(lambda: browser.press("Enter")),
        "rename": lambda: in_list(rename),
        "trash": lambda: in_list(lambda: browser.press("Delete", "Enter")),
        "reload": reload,
    }
    for name in chance.sample([*steps] * 4, k=4 * len(steps)):
        steps[name]()
        for path in paths:
            assert read(browser, path).endswith(f"From {path}\n".encode()), f"seed {seed}: {path} after {name}"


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
    wait_for("the second file", lambda: any(path.endswith("/2.maze") for path in stored(browser, "/Disk")))
    assert not any(path.endswith("/bad.maze") for path in browser.stored_paths())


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
        namesakes_keep_their_name_and_their_file_and_stay_out_of_the_list,
        a_file_that_has_changed_is_replaced_in_place_only_after_a_question,
        nothing_is_asked_after_the_system_s_dialog,
        two_browser_tabs_write_their_own_files,
        a_maze_that_was_stored_with_its_source_is_the_browser_s_own,
        the_trash_puts_a_maze_back_into_its_own_folder,
        nothing_is_stored_where_the_list_does_not_lead,
        no_random_run_gives_a_file_another_maze_s_bytes,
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
