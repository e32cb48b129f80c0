"""Builds the web version as static files in target/site, and serves it on this machine.

It needs Rust's wasm32-unknown-unknown target.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT = WEB.parents[1]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
SITE = TARGET / "site"
TRIPLE = "wasm32-unknown-unknown"


def run(*command: object) -> None:
    if subprocess.run([str(word) for word in command], cwd=ROOT).returncode != 0:
        sys.exit(f"error: {command[0]} failed")


def require_target() -> None:
    command = ["rustc", "--print", "target-libdir", "--target", TRIPLE]
    if not Path(subprocess.check_output(command, text=True).strip()).is_dir():
        sys.exit(f"error: Rust lacks its web target. Run: rustup target add {TRIPLE}")


def build() -> None:
    require_target()
    what = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", "gui"]
    run("cargo", "rustc", "--locked", "--profile", "web", "--target", TRIPLE, *what)
    shutil.rmtree(SITE, ignore_errors=True)
    compiled = TARGET / TRIPLE / "web/mazewright.wasm"
    code = SITE / "code"
    bindgen = ["--manifest-path", WEB / "bindgen/Cargo.toml", "--target-dir", TARGET / "bindgen"]
    run("cargo", "run", "--locked", *bindgen, "--", compiled, code)
    for file in WEB.glob("*.js"):
        shutil.copy(file, code)
    shutil.copy(WEB.parent / "mazewright.png", SITE)
    worker = re.sub(rb"(?m)^import .*", b"", (code / "worker.js").read_bytes())
    (code / "worker.js").write_bytes((code / "mazewright.js").read_bytes() + worker)
    # A server that compresses does not tell the size that the progress bar needs.
    size = (code / "mazewright_bg.wasm").stat().st_size
    # Each release has a folder of its own, so that no cache can mix the files of two.
    release = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(code.iterdir()))).hexdigest()[:12]
    code.rename(SITE / release)
    page = (WEB / "index.html").read_bytes().replace(b"RELEASE", release.encode())
    (SITE / "index.html").write_bytes(page.replace(b"WASM_BYTES", b"%d" % size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-serve", action="store_true", help="only build it")
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    build()
    if options.no_serve:
        return
    try:
        server = ThreadingHTTPServer(("127.0.0.1", options.port), partial(SimpleHTTPRequestHandler, directory=SITE))
    except OSError as error:
        sys.exit(f"error: cannot serve on port {options.port} ({error.strerror}); choose another with --port")
    print(f"Open http://localhost:{server.server_port}/ in a browser. Ctrl+C stops.", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
