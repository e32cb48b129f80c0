"""Paints in a real window, kills it, restores the work and saves: smoke.py BINARY [DESKTOP]

DESKTOP is x11, wayland, or wine for a Windows BINARY.
"""

from __future__ import annotations

import sys
from pathlib import Path

from desktop import wait_for, wayland, wine, x11

DESKTOPS = {"x11": x11, "wayland": wayland, "wine": wine}
WALL_FILL, PAC_MAN = (14, 18, 66), (255, 226, 30)
WARNING_WASH, DEFAULT_BUTTON = (61, 44, 12), (58, 96, 240)
# In pixels: the least that a mark covers, and the width of the palette, which shows her too.
MARK, LEFT_PANEL = 40, 240


def main(binary: Path, desktop: str = "x11") -> None:
    with DESKTOPS[desktop]() as desk:
        maze = desk.home / "maze" / "a.maze"
        maze.parent.mkdir()
        desk.ask(*desk.command(binary, "generate", "--seed", 1, "-o", maze))
        original = maze.read_text()

        with desk.editor(binary, maze) as editor:
            wait_for("walls on the screen", lambda: len(desk.pixels_of(WALL_FILL)) > 50_000)
            assert len(desk.pixels_of(WARNING_WASH)) < MARK, "a ready maze shows a mark"
            # A code 5 on the pill to her left earns a warning.
            her = [(x, y) for x, y in desk.pixels_of(PAC_MAN) if x > LEFT_PANEL]
            (x, top), (_, bottom) = her[0], her[-1]
            desk.xdotool("key", 5, *desk.point_at(x - (bottom - top) * 3 // 4, (top + bottom) // 2), "click", 1)
            wait_for("a problem's mark", lambda: len(desk.pixels_of(WARNING_WASH)) >= MARK)
            wait_for("the edit", lambda: desk.title() == "a.maze* - Mazewright")
            wait_for("the recovery copy", desk.recovery_copies)
            editor.kill()
        wait_for("the window to go", lambda: not desk.title())
        assert maze.read_text() == original, "the file changed without a save"

        with desk.editor(binary, maze) as editor:
            wait_for("the offer to restore", lambda: len(desk.pixels_of(DEFAULT_BUTTON)) >= MARK)
            desk.xdotool("key", "Return")
            wait_for("the restored work", lambda: desk.title() == "a.maze* - Mazewright")
            desk.xdotool("key", "ctrl+s")
            wait_for("the save", lambda: desk.title() == "a.maze - Mazewright")
            desk.xdotool("key", "ctrl+q")
            assert editor.wait(60) == 0, "the editor did not quit cleanly"

        changed = [(old, new) for old, new in zip(original, maze.read_text()) if old != new]
        assert changed == [("2", "5")] * 2, f"expected a pill and its mirror image to become 5s, not {changed}"
        assert list(maze.parent.iterdir()) == [maze], "a stray file lies beside the maze"
        assert not desk.recovery_copies(), "the recovery copy outlived the save"
    print(f"smoke test on {desktop}: paint, kill, restore, save and quit work in a real window")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
