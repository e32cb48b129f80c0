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
from first_level import ASIDE, cell, follow

Pixel = tuple[int, int]

PREFERENCES = '{"generator": {"seed": 7}, "seed_locked": true}'
EASIEST, HARDEST = (996, 400), (1261, 400)
# The left half of an M and of a bowl, which the mirror completes.
STROKES = [[(4, 10), (4, 4), (10, 4), (10, 7), (13, 7)], [(7, 20), (7, 26), (13, 26)]]
CORRIDOR_DRAG = [(4, 14), (4, 13), (4, 15)]


def on_meter(difficulty: int) -> Pixel:
    return EASIEST[0] + (HARDEST[0] - EASIEST[0]) * difficulty // 100, EASIEST[1]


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

    def drag(self, path: list[Pixel], frames_a_leg: int, hundredths: int) -> None:
        self.move(path[0])
        self.shoot(40)
        self.desk.xdotool("mousedown", 1)
        for (x, y), (to_x, to_y) in zip(path, path[1:]):
            for step in range(1, frames_a_leg + 1):
                self.move((x + (to_x - x) * step // frames_a_leg, y + (to_y - y) * step // frames_a_leg))
                self.shoot(hundredths)
        self.desk.xdotool("mouseup", 1)

    def save(self, path: Path) -> None:
        command = ["convert", *self.frames, "-loop", 0, "+dither", "-layers", "Optimize", path]
        subprocess.run([str(word) for word in command], check=True)


def tell_story(film: Film, screenshot: Path) -> None:
    desk = film.desk
    desk.xdotool("key", "ctrl+n", "sleep", 0.5, "key", "Return", "sleep", 0.5)
    film.caption = "Sketch"
    for stroke in STROKES:
        film.drag([cell(*place) for place in stroke], frames_a_leg=3, hundredths=8)
    film.move(ASIDE)
    film.shoot(70)

    film.caption = "Finish"
    desk.xdotool("key", "ctrl+f")
    film.shoot(200, calm=3)

    film.caption = "Ask what makes it harder"
    desk.xdotool("key", "plus")
    film.shoot(250, calm=4)
    screenshot.write_bytes(desk.screenshot())
    desk.xdotool("key", "Escape")

    film.caption = "Drag a corridor"
    desk.xdotool("key", "v")
    film.drag([cell(*place) for place in CORRIDOR_DRAG], frames_a_leg=3, hundredths=18)
    film.shoot(100, calm=3)

    film.caption = "Set how hard it is"
    film.drag([on_meter(35), on_meter(70)], frames_a_leg=5, hundredths=10)
    film.move(ASIDE)
    film.shoot(300, calm=5)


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
    with editor(binary, PREFERENCES) as desk:
        film = Film(desk)
        tell_story(film, folder / "screenshot.png")
        film.save(folder / "demo.gif")


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:3]))
