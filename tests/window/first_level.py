"""Follows "Your first level" step by step in the real window, and takes its pictures. demo.py runs this."""

from __future__ import annotations

import subprocess
import time
from pathlib import Path

from desktop import Desktop, wait_for

GENERATE, PRIM, EXPLORE = (1034, 134), (1196, 78), (1224, 134)
SPARSE_AND_WINDING, FIRST_FILE, FIRST_SPEED = (310, 640), (120, 505), (1126, 236)
# Beside the tabs, where the pointer lights nothing up.
ASIDE = (900, 46)
CORRIDORS = [
    ((6, 1), (6, 29)),
    ((1, 5), (13, 5)),
    ((12, 1), (12, 11)),
    ((1, 14), (9, 14)),
    ((1, 23), (13, 23)),
    ((12, 17), (12, 23)),
    ((10, 23), (10, 27)),
    ((3, 8), (3, 11)),
]


def cell(x, y):
    return 309 + 22 * x, 105 + 22 * y


class Reader:
    """Someone who does what the page says, and waits for the window after each step."""

    def __init__(self, desk: Desktop, folder: Path):
        self.desk, self.folder = desk, folder

    def press(self, *keys):
        for key in keys:
            self.desk.xdotool("key", key, "sleep", 0.6)

    def point(self, pixel):
        self.desk.xdotool(*self.desk.point_at(*pixel), "sleep", 0.3)

    def click(self, pixel):
        self.point(pixel)
        self.desk.xdotool("click", 1, "sleep", 0.8)

    def drag(self, start, end, button=1):
        self.point(cell(*start))
        self.desk.xdotool("mousedown", button, "sleep", 0.2)
        self.point(cell(*end))
        self.desk.xdotool("mouseup", button, "sleep", 0.3)

    def enter(self, text):
        self.desk.xdotool("type", text)
        self.press("Return")

    def picture(self, name, pointer=ASIDE, seconds=3):
        self.point(pointer)
        time.sleep(seconds)
        path = self.folder / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        subprocess.run(["convert", "-", "+dither", "-colors", "255", path], input=self.desk.screenshot(), check=True)


def draw(reader):
    reader.press("ctrl+n", "Return", "r")
    reader.drag((1, 1), (26, 29))
    reader.press("h")
    reader.click(cell(13, 14))
    reader.press("l")
    for corridor in CORRIDORS:
        reader.drag(*corridor)
    reader.picture("first-level/drawn")
    reader.press("4", "b")
    reader.click(cell(13, 23))
    reader.press("p")
    x, y = cell(10, 27)
    reader.point((x, y))
    time.sleep(1.5)
    fix = (x + 102, y - 62)
    reader.picture("first-level/card", fix)
    reader.click(fix)
    reader.press("0")
    reader.drag((3, 8), (3, 11), button=3)
    reader.press("3")
    for place in [(1, 3), (1, 26)]:
        reader.click(cell(*place))
    reader.press("F5", "Left", "Escape", "ctrl+shift+l")
    reader.enter("Mine")
    wait_for("the saved level", lambda: reader.desk.title() == "Mine.maze - Mazewright")


def generate(reader):
    for button in [GENERATE, PRIM, GENERATE, EXPLORE]:
        reader.click(button)
    reader.picture("explore", seconds=6)
    reader.click(SPARSE_AND_WINDING)
    reader.press("s")
    reader.drag((1, 1), (26, 9))
    reader.click(GENERATE)
    reader.press("Escape", "d")
    reader.picture("first-level/tweaked")
    reader.press("d")


def change(reader):
    reader.click(FIRST_FILE)
    reader.press("v")
    reader.drag((4, 11), (4, 10))
    wait_for("the drag", lambda: reader.desk.title() == "Arcade.maze* - Mazewright")
    reader.click(FIRST_SPEED)
    reader.enter("1.1")
    reader.press("ctrl+s")
    wait_for("the save", lambda: reader.desk.title() == "Arcade.maze - Mazewright")
    reader.picture("first-level/saved")


def follow(desk: Desktop, binary: Path, folder: Path):
    reader = Reader(desk, folder)
    for job in (draw, generate, change):
        job(reader)
    subprocess.run([binary, "check", "--strict", desk.home / "data/maze"], check=True)
