"""Measures whole processes on Linux: measure.py BINARY PEERS. See docs/performance.md."""

from __future__ import annotations

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from desktop import Desktop, running, wait_for, x11

Command = list[object]
Layout = Callable[[int, int, int], bool]


def seconds(command: Command) -> float:
    started = time.perf_counter()
    done = subprocess.run(map(str, command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    took = time.perf_counter() - started
    # `check` exits with 1 for a maze with errors. Anything else would time a refusal or a crash.
    assert done.returncode in (0, 1), f"{command} exited with {done.returncode}"
    return took


def peak_mib(command: Command) -> float:
    timed = ["/usr/bin/time", "-f", "%M", *map(str, command)]
    said = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return int(said.stderr.split()[-1]) / 1024


def compare(name: str, ours: Callable[[], float], other: Callable[[], float], runs: int) -> None:
    """Prints the median of each. The two take turns, so that a busy moment hits both."""
    pairs = [(ours(), other()) for _ in range(runs)]
    mine, theirs = (1000 * statistics.median(times) for times in zip(*pairs))
    print(f"{name}: {mine:.1f} ms against {theirs:.1f} ms, {mine / theirs:.2f}x", flush=True)


def scaling(name: str, large: Command, small: Command, runs: int = 9) -> None:
    compare(f"{name}, ten times the cells", lambda: seconds(large), lambda: seconds(small), runs)
    big, little = peak_mib(large), peak_mib(small)
    print(f"  memory: {big:.1f} MiB against {little:.1f} MiB, {big / little:.2f}x")


def in_spiral(x: int, y: int, side: int) -> bool:
    """Square rings, each cut at its top left and led into the next."""
    ring = min(x, y, side - 1 - x, side - 1 - y)
    return (ring % 2 == 1) != (ring > 0 and (x, y) == (ring, ring + 1))


WORST_CASES: dict[str, Layout] = {
    "open room": lambda x, y, side: 0 < x < side - 1 and 0 < y < side - 1,
    "spiral": in_spiral,
    "checkerboard": lambda x, y, side: (x + y) % 2 == 0,
}


def write_maze(path: Path, side: int, is_open: Layout) -> Path:
    rows = [["2" if is_open(x, y, side) else "1" for x in range(side)] for y in range(side)]
    rows[1][3] = "4"
    grid = "\n".join(",".join(row) for row in rows)
    path.write_text(f"[Maze]\n{side},{side}\n{grid}\n[Ghost]\n0\n")
    return path


def subcommands(binary: Path, peers: Path, folder: Path) -> None:
    def generate(side: int, *options: object) -> Command:
        return [binary, "generate", "--seed", 1, "--symmetry", "none", f"--size={side}x{side}", *options]

    for algorithm in ("dfs", "prim"):
        ours = generate(1001, "--style", "thin", "--algorithm", algorithm)
        compare(f"thin {algorithm}", lambda: seconds(ours), lambda: seconds([peers, algorithm]), 21)

    def batch() -> float:
        with tempfile.TemporaryDirectory(dir=folder) as fresh:
            return seconds([binary, "generate", "--seed", 1, "--count", 10_000, "-o", fresh])

    compare("10,000 files", batch, lambda: seconds([peers, "levels"]), 3)
    scaling("generate thin", generate(1001, "--style=thin"), generate(317, "--style=thin"))
    scaling("generate arcade", generate(1001), generate(317), runs=3)
    for name, layout in WORST_CASES.items():
        large, small = (write_maze(folder / f"{n}.maze", n, layout) for n in (1001, 317))
        scaling(f"check {name}", [binary, "check", large], [binary, "check", small])


def until_shown(desk: Desktop, *command: object) -> float:
    """eframe shows its window only once the first frame is drawn."""
    wait_for("an empty screen", lambda: desk.ask("xprop", "-root", "_NET_CLIENT_LIST").endswith("#"))
    with running("xprop", "-root", "-spy", "_NET_CLIENT_LIST", env=desk.env) as spy:
        assert spy.stdout
        spy.stdout.readline()
        started = time.perf_counter()
        with running(*command, env=desk.env):
            next(line for line in spy.stdout if "0x" in line)
            return time.perf_counter() - started


def idle(name: str, pid: int) -> None:
    def counts() -> tuple[int, int]:
        status = Path(f"/proc/{pid}/status").read_text().split()
        stat = Path(f"/proc/{pid}/stat").read_text().split()
        return int(status[status.index("voluntary_ctxt_switches:") + 1]), int(stat[13]) + int(stat[14])

    # The meter refines its figure before the editor rests.
    time.sleep(15)
    before = counts()
    time.sleep(10)
    wakes, ticks = (now - then for now, then in zip(counts(), before))
    print(f"{name}, 10 s: the UI thread woke {wakes} times; all threads used {10 * ticks} ms of CPU")


def resident_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 2**20


def window(desk: Desktop, binary: Path, peers: Path) -> None:
    small, large = desk.home / "small" / "a.maze", desk.home / "large" / "a.maze"
    for maze, size in ((small, "28x31"), (large, "1024x1024")):
        maze.parent.mkdir()
        desk.ask(binary, "generate", "--seed", 1, "--size", size, "-o", maze)
    ours, empty = [binary, small], [peers, "window"]
    compare("first frame", lambda: until_shown(desk, *ours), lambda: until_shown(desk, *empty), 21)

    with desk.editor(binary, small) as editor:
        idle("idle", editor.pid)
        base = resident_mib(editor.pid)
    with desk.editor(binary, large) as editor:
        move, dice = desk.point_at(0, 0)[:3], random.Random(1)
        for _ in range(1000):
            a, b = ([*move, dice.randrange(260, 950), dice.randrange(80, 760)] for _ in range(2))
            desk.xdotool(*a, "mousedown", 1, *b, "mouseup", 1, "sleep", 0.03)
        time.sleep(3)
        used = resident_mib(editor.pid)
        print(f"1,000 strokes on 1024x1024: {used:.0f} MiB against {base:.0f}, {used - base:.0f} more")


def main(binary: Path, peers: Path) -> None:
    with x11() as desk:
        subcommands(binary, peers, desk.home)
        window(desk, binary, peers)


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:3]))
