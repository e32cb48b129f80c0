"""Follows "Your first level" step by step in the real window, and takes its pictures. demo.py runs this."""

from __future__ import annotations

import math
import subprocess
import time
from itertools import pairwise
from pathlib import Path

from desktop import Desktop, wait_for

GENERATE, PRIM, EXPLORE = (1084, 140), (1214, 110), (1224, 140)
GHOST_COUNT, FIRST_SPEED, ADD_IT_ALL = (1151, 200), (1126, 242), (1022, 529)
SPARSE_AND_WINDING, FIRST_FILE, SECOND_LAST_VERSION = (390, 640), (120, 655), (120, 480)
# Beside the tabs, where the pointer lights nothing up.
ASIDE = (900, 46)
STROKES = [
    [(9, 11), (9, 8), (13, 8)],
    [(13, 1), (1, 1), (1, 8), (6, 8), (6, 14), (9, 14)],
    [(6, 8), (6, 5), (12, 5), (12, 8)],
    [(9, 1), (9, 5)],
    [(6, 11), (-2, 11)],
    [(6, 14), (1, 14), (1, 20), (6, 20), (6, 17), (9, 17)],
    [(3, 20), (3, 23), (1, 23), (1, 29), (13, 29)],
    [(6, 20), (6, 26), (9, 26), (9, 29)],
    [(12, 17), (12, 20), (9, 20), (9, 23), (6, 23)],
    [(9, 23), (12, 23), (12, 29)],
]


def cell(x, y):
    return 309 + 22 * x, 105 + 22 * y


def unsteady(stroke):
    """The pixels of a hand that goes through these cells, and strays by up to half a cell."""
    pixels = []
    for (x, y), (to_x, to_y) in pairwise(cell(*place) for place in stroke):
        steps = max(abs(to_x - x), abs(to_y - y)) // 11
        pixels += [(x + (to_x - x) * step // steps, y + (to_y - y) * step // steps) for step in range(steps)]
    pixels.append(cell(*stroke[-1]))
    return [(x + round(11 * math.sin(y / 23)), y + round(11 * math.sin(x / 29))) for x, y in pixels]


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

    def drag(self, *pixels):
        self.point(pixels[0])
        self.desk.xdotool("mousedown", 1, "sleep", 0.2)
        for pixel in pixels[1:]:
            self.desk.xdotool(*self.desk.point_at(*pixel))
        self.desk.xdotool("sleep", 0.3, "mouseup", 1, "sleep", 0.3)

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
    reader.press("shift+n", "Return")
    for stroke in STROKES[:7]:
        reader.drag(*unsteady(stroke))
    reader.picture("first-level/drawn", cell(8, 29))
    for stroke in STROKES[7:]:
        reader.drag(*unsteady(stroke))
    reader.click(ADD_IT_ALL)
    reader.click(GHOST_COUNT)
    reader.enter("5")
    reader.press("v")
    # The flag leans up and to the left of its cell.
    reader.drag(*[(x - 16, y - 16) for x, y in (cell(1, 8), cell(6, 20))])
    reader.picture("first-level/ready")
    reader.press("F5", "Left", "Escape", "ctrl+shift+l")
    reader.enter("Mine")
    wait_for("the saved level", lambda: reader.desk.title() == "Mine.maze - Mazewright")


def generate(reader):
    for button in [GENERATE, PRIM, GENERATE, EXPLORE]:
        reader.click(button)
    reader.picture("explore", seconds=6)
    reader.click(SPARSE_AND_WINDING)
    reader.press("s")
    reader.drag(cell(1, 1), cell(26, 9))
    reader.click(GENERATE)
    reader.click(GENERATE)
    reader.press("Escape")
    reader.picture("first-level/tweaked", SECOND_LAST_VERSION, seconds=8)


def change(reader):
    reader.point(FIRST_FILE)
    reader.desk.xdotool("click", "--repeat", 10, 4, "sleep", 1)
    reader.click(FIRST_FILE)
    reader.press("v")
    reader.drag(cell(4, 11), cell(4, 10))
    wait_for("the drag", lambda: reader.desk.title() == "Arcade.maze* - Mazewright")
    reader.click(FIRST_SPEED)
    reader.enter("1.1")
    reader.press("ctrl+shift+l")
    reader.enter("Faster")
    wait_for("the save", lambda: reader.desk.title() == "Faster.maze - Mazewright")
    reader.picture("first-level/saved")


def follow(desk: Desktop, binary: Path, folder: Path):
    reader = Reader(desk, folder)
    for job in (draw, generate, change):
        job(reader)
    subprocess.run([binary, "check", "--strict", desk.home / "data/maze"], check=True)
