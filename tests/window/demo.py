"""Makes the pictures of the README and the manual from the real window: demo.py BINARY FOLDER

It needs what the smoke test needs. The places are those of a window of the default size.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from desktop import Desktop, running, wait_for, x11
from first_level import ASIDE, STROKES, cell, follow, unsteady

Pixel = tuple[int, int]


@dataclass
class Film:
    """Each frame waits for the window, so that a slow machine gives the same film."""

    desk: Desktop
    caption: str = ""
    pointer: Pixel = (640, 420)
    frames: list[object] = field(default_factory=list)

    def still(self, seconds: float) -> bytes:
        """The window, once it has not changed for so long."""
        before, now = b"", self.desk.screenshot("ppm")
        while now != before:
            time.sleep(seconds)
            before, now = now, self.desk.screenshot("ppm")
        return now

    def shoot(self, hundredths: int, calm: float = 0.2) -> None:
        path = self.desk.home / f"{len(self.frames)}.ppm"
        path.write_bytes(self.still(calm))
        # A screenshot has no pointer in it.
        arrow = "translate {},{} polygon 0,0 0,18 5,14 12,13".format(*self.pointer)
        self.frames += ["(", "-delay", hundredths, path, "-fill", "white", "-gravity", "north"]
        self.frames += ["-pointsize", 20, "-annotate", "-34+36", self.caption]
        self.frames += ["-stroke", "black", "-draw", arrow, "-stroke", "none", ")"]

    def move(self, to: Pixel) -> None:
        self.pointer = to
        self.desk.xdotool(*self.desk.point_at(*to))

    def drag(self, path: list[Pixel]) -> None:
        self.move(path[0])
        self.desk.xdotool("mousedown", 1)
        for step, pixel in enumerate(path):
            self.move(pixel)
            if step % 8 == 4:
                self.shoot(12)
        self.desk.xdotool("mouseup", 1)
        self.shoot(20)

    def save(self, path: Path) -> None:
        command = ["convert", *self.frames, "-loop", 0, "+dither", "-layers", "Optimize", path]
        subprocess.run([str(word) for word in command], check=True)


def tell_story(film: Film, screenshot: Path) -> None:
    desk = film.desk
    desk.xdotool("key", "ctrl+n", "sleep", 0.5, "key", "Return", "sleep", 0.5)
    film.caption = "Draw with a careless hand"
    for stroke in STROKES:
        film.drag(unsteady(stroke))

    film.caption = "Add what it lacks"
    film.move(ASIDE)
    desk.xdotool("key", "shift+a")
    film.shoot(200, calm=3)

    film.caption = "Generate other tops"
    desk.xdotool("key", "s")
    film.drag([cell(1, 1), cell(26, 9)])
    film.move(ASIDE)
    for _ in range(2):
        desk.xdotool("key", "ctrl+g")
        film.shoot(130, calm=3)
    desk.xdotool("key", "Escape")
    film.still(5)
    screenshot.write_bytes(desk.screenshot())

    film.caption = "Every version stays"
    for _ in range(2):
        desk.xdotool("key", "comma")
        film.shoot(150, calm=3)


@contextmanager
def editor(binary: Path, preferences: str = "{}") -> Iterator[Desktop]:
    with x11() as desk:
        shutil.copytree(Path(__file__).parents[2] / "data", desk.home / "data")
        stored = desk.home / ".local/share/mazewright/preferences.json"
        stored.parent.mkdir(parents=True)
        stored.write_text(preferences)
        with running("env", "-C", desk.home, binary, env=desk.env):
            wait_for("the window", lambda: desk.title() == "Untitled - Mazewright")
            yield desk


def main(binary: Path, folder: Path) -> None:
    with editor(binary) as desk:
        follow(desk, binary, folder)
    with editor(binary) as desk:
        film = Film(desk)
        tell_story(film, folder / "screenshot.png")
        film.save(folder / "demo.gif")


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:3]))
