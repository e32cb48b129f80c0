"""Paints in a real window, kills it, restores the work and saves: smoke.py BINARY"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from desktop import desktop, wait_for


def main(binary: Path) -> None:
    with desktop() as desk:
        maze = desk.home / "maze" / "a.maze"
        maze.parent.mkdir()
        subprocess.run([binary, "generate", "--seed", "1", "-o", maze], check=True)
        original = maze.read_text()
        copies = desk.home / ".local/share/mazewright/recovery"

        with desk.editor(binary, maze) as editor:
            # Beside the ghosts' spawn point, where a wall harms nothing.
            desk.xdotool(*desk.point_at(640, 398), "click", 1)
            wait_for("the edit", lambda: desk.title() == "a.maze* - Mazewright")
            wait_for("the recovery copy", lambda: any(copies.glob("*.json")))
            editor.kill()
        wait_for("the window to go", lambda: not desk.title())
        assert maze.read_text() == original, "the file changed without a save"

        with desk.editor(binary, maze) as editor:
            desk.xdotool("key", "Return")
            wait_for("the restored work", lambda: desk.title() == "a.maze* - Mazewright")
            desk.xdotool("key", "ctrl+s")
            wait_for("the save", lambda: desk.title() == "a.maze - Mazewright")
            desk.xdotool("key", "ctrl+q")
            assert editor.wait(60) == 0, "the editor did not quit cleanly"

        changed = [(old, new) for old, new in zip(original, maze.read_text()) if old != new]
        assert changed == [("8", "1")], f"expected one house cell to become wall, not {changed}"
        assert list(maze.parent.iterdir()) == [maze], "a stray file lies beside the maze"
        assert not any(copies.iterdir()), "the recovery copy outlived the save"
    print("smoke test: paint, kill, restore, save and quit work in a real window")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
