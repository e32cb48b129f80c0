"""Private desktops, and programs on them. Each stands on Xvfb, so that xdotool can drive it."""

from __future__ import annotations

import json
import os
import pwd
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@contextmanager
def running(
    *command: object, env: dict[str, str] | None = None, user: int | None = None
) -> Iterator[subprocess.Popen[str]]:
    words = [str(word) for word in command]
    process = subprocess.Popen(words, env=env, user=user, group=user, stdout=subprocess.PIPE, text=True)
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
    """X11, with Openbox."""

    home: Path
    env: dict[str, str]

    def ask(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout.strip()

    def xdotool(self, *words: object) -> str:
        return self.ask("xdotool", *words)

    def title(self) -> str:
        return self.xdotool("getactivewindow", "getwindowname")

    def screenshot(self, kind: str = "png") -> bytes:
        command = ["import", "-window", self.xdotool("getactivewindow"), "-depth", "8", f"{kind}:-"]
        return subprocess.run(command, env=self.env, capture_output=True, check=True).stdout

    def pixels_of(self, colour: tuple[int, int, int]) -> list[tuple[int, int]]:
        """Where the active window shows exactly this colour, in reading order."""
        _, size, _, data = self.screenshot("ppm").split(b"\n", 3)
        width, wanted = int(size.split()[0]), bytes(colour)
        found = (at // 3 for at in range(0, len(data), 3) if data[at : at + 3] == wanted)
        return [(index % width, index // width) for index in found]

    def point_at(self, x: int, y: int) -> list[object]:
        """The xdotool words that move the pointer within the active window."""
        return ["mousemove", "--window", self.xdotool("getactivewindow"), x, y]

    def command(self, binary: Path, *words: object) -> list[object]:
        return [binary, *words]

    def recovery_copies(self) -> list[Path]:
        return list(self.home.glob(".local/share/mazewright/recovery/*.json"))

    @contextmanager
    def editor(self, binary: Path, maze: Path) -> Iterator[subprocess.Popen[str]]:
        with running(*self.command(binary, maze), env=self.env) as process:
            wait_for("the window", lambda: self.title() == f"{maze.name} - Mazewright")
            yield process


@dataclass
class Wayland(Desktop):
    """Sway, whose one screen is the active window of the X display."""

    sockets: Path

    def title(self) -> str:
        control = next(self.sockets.glob("sway-ipc.*"))
        nodes = [json.loads(self.ask("swaymsg", "--socket", control, "-t", "get_tree"))]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node["name"] for node in nodes if node.get("shell") == "xdg_shell"), "")

    def command(self, binary: Path, *words: object) -> list[object]:
        display = next(self.sockets.glob("wayland-?"))
        return ["env", "-u", "DISPLAY", f"WAYLAND_DISPLAY={display}", binary, *words]


class Wine(Desktop):
    def command(self, binary: Path, *words: object) -> list[object]:
        return ["wine", binary, *(f"Z:{word}" if isinstance(word, Path) else word for word in words)]

    def recovery_copies(self) -> list[Path]:
        users = self.home / ".wine/drive_c/users"
        return list(users.glob("*/AppData/Roaming/mazewright/data/recovery/*.json"))


@contextmanager
def x11() -> Iterator[Desktop]:
    screen = ("Xvfb", "-displayfd", 1, "-screen", 0, "1600x1000x24", "-noreset")
    with tempfile.TemporaryDirectory() as home, running(*screen) as server:
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        desk = Desktop(Path(home), {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display})
        with running("openbox", env=desk.env):
            wait_for("the window manager", lambda: desk.xdotool("get_num_desktops"))
            yield desk


@contextmanager
def wayland() -> Iterator[Desktop]:
    with x11() as host, tempfile.TemporaryDirectory() as folder:
        desk = Wayland(host.home, host.env, Path(folder))
        config = desk.sockets / "config"
        config.write_text("xwayland disable\ndefault_border none\n")
        # Sway does not run as root.
        user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        env = host.env | {"HOME": folder, "XDG_RUNTIME_DIR": folder}
        env |= {"WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        with running("sway", "--config", config, env=env, user=user):
            wait_for("the compositor", lambda: any(desk.sockets.glob("sway-ipc.*")))
            # Sway 1.7 makes the window of its screen, but does not show it.
            show = ("search", "--name", "wlroots", "windowmap")
            wait_for("its screen", lambda: desk.xdotool(*show) or desk.xdotool("getactivewindow"))
            yield desk


@contextmanager
def wine() -> Iterator[Desktop]:
    with x11() as host:
        # The overrides keep a new Wine folder from offering to download .NET and a browser.
        desk = Wine(host.home, host.env | {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="})
        try:
            desk.ask("wine", "winecfg", "-v", "win10")
            yield desk
        finally:
            desk.ask("wineserver", "--kill")
            desk.ask("wineserver", "--wait")
