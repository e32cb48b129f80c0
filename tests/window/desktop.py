"""A private X display with a window manager, and programs on it."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@contextmanager
def running(*command: object, env: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    words = [str(word) for word in command]
    process = subprocess.Popen(words, env=env, stdout=subprocess.PIPE, text=True)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def wait_for(what: str, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)


@dataclass
class Desktop:
    home: Path
    env: dict[str, str]

    def ask(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout.strip()

    def xdotool(self, *words: object) -> str:
        return self.ask("xdotool", *words)

    def title(self) -> str:
        return self.xdotool("getactivewindow", "getwindowname")

    def pixels_of(self, colour: tuple[int, int, int]) -> list[tuple[int, int]]:
        """Where the active window shows exactly this colour, in reading order."""
        command = ["import", "-window", self.xdotool("getactivewindow"), "-depth", "8", "ppm:-"]
        picture = subprocess.run(command, env=self.env, capture_output=True, check=True).stdout
        _, size, _, data = picture.split(b"\n", 3)
        width, wanted = int(size.split()[0]), bytes(colour)
        found = (at // 3 for at in range(0, len(data), 3) if data[at : at + 3] == wanted)
        return [(index % width, index // width) for index in found]

    def point_at(self, x: int, y: int) -> list[object]:
        """The xdotool words that move the pointer within the active window."""
        return ["mousemove", "--window", self.xdotool("getactivewindow"), x, y]

    @contextmanager
    def editor(self, binary: Path, maze: Path) -> Iterator[subprocess.Popen[str]]:
        with running(binary, maze, env=self.env) as process:
            wait_for("the window", lambda: self.title() == f"{maze.name} - Mazewright")
            yield process


@contextmanager
def desktop() -> Iterator[Desktop]:
    screen = ("Xvfb", "-displayfd", 1, "-screen", 0, "1600x1000x24", "-noreset")
    with tempfile.TemporaryDirectory() as home, running(*screen) as server:
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        desk = Desktop(Path(home), {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display})
        with running("openbox", env=desk.env):
            wait_for("the window manager", lambda: desk.xdotool("get_num_desktops"))
            yield desk
