"""Times `convert` on texts of 16 MiB, the largest that it reads: importer.py BINARY"""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

LIMIT = 16 << 20
RANDOM = random.Random(1)


def repeated(line: Callable[[int], str]) -> str:
    block = "".join(map(line, range(20_000)))
    return (block * (LIMIT // len(block) + 1))[:LIMIT]


def texts() -> dict[str, str]:
    grid = [[int(x % 2 + y % 2 == 0 or RANDOM.random() < 0.2) for x in range(1024)] for y in range(1024)]
    return {
        "a table": repeated(lambda row: f"{row},name{row},{row % 97}.5,yes\n"),
        "rows of digits": repeated(lambda _: ",".join(RANDOM.choices("012", k=30)) + "\n"),
        "ragged rows": repeated(lambda _: "".join(RANDOM.choices("#. ", k=RANDOM.randint(3, 60))) + "\n"),
        "source code": repeated(lambda row: f'    call(a[{row}], {{1, 2, 3}}, "text"); // note\n'),
        "small mazes": repeated(lambda _: "#####\n#...#\n#.#.#\n#...#\n#####\n\n"),
        "one line": repeated(lambda _: "1,"),
        "empty lines": repeated(lambda _: "\n"),
        "brackets": repeated(lambda _: "[[]"),
        "JSON records": json.dumps([{"id": row, "at": [1, 2, 3]} for row in range(500_000)]),
        "the largest grid, in JSON": json.dumps({"grid": grid}, indent=4),
    }


def main(binary: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        for name, text in texts().items():
            path.write_text(text)
            start = time.perf_counter()
            done = subprocess.run([binary, "convert", path, "-"], capture_output=True, text=True)
            print(f"{time.perf_counter() - start:5.2f} s  {len(text) / 2**20:4.1f} MiB  {name}: exit {done.returncode}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
