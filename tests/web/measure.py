"""Measures the built site in Chromium: measure.py SITE RELEASE_BINARY"""

from __future__ import annotations

import gzip
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from browser import Browser, chromium, wait_for
from smoke import fragment

RUNS = 5
# Notes the first frame, how long each of our callbacks takes, and the jobs that are sent.
PROBES = """
window.probe = { callbacks: [], jobs: [], running: 0 };
new MutationObserver(() => document.querySelector("#notice")?.hidden && (probe.firstFrame ??= performance.now()))
  .observe(document, { subtree: true, attributes: true });
const timed = (callback) => (event) => {
  const start = performance.now();
  callback(event);
  probe.callbacks.push(performance.now() - start);
};
const request = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => request(timed(callback));
window.Worker = class extends Worker {
  constructor(script, options) {
    super(script, options);
    probe.script = script;
  }
  set onmessage(callback) {
    this.addEventListener("message", timed(callback));
    this.addEventListener("message", ({ data }) => data.answer && probe.running--);
  }
  postMessage(message, ...rest) {
    if (message instanceof Uint8Array) probe.running++, probe.jobs.push([performance.now(), message.slice()]);
    else probe.module = message;
    super.postMessage(message, ...rest);
  }
};
"""
# Runs those jobs again while the page rests, since drawing in software takes the cores from them.
REPLAY = """
(async () => {
  // After two seconds the meter begins to refine its figure, which is no part of one rating.
  const jobs = probe.jobs.filter(([sent]) => sent < probe.jobs[0][0] + 1800).map(([, job]) => job);
  const worker = new Worker(probe.script, { type: "module" });
  worker.postMessage(probe.module);
  let start;
  for (let round = 0; round < 2; round++) {
    start = performance.now();
    for (const job of jobs) {
      worker.postMessage(job);
      await new Promise((done) => worker.addEventListener("message", ({ data }) => data.answer && done()));
    }
  }
  worker.terminate();
  return performance.now() - start;
})().then(arguments[0]);
"""


def rest(browser: Browser) -> None:
    time.sleep(1)
    is_quiet = "return probe.running <= 0 && performance.now() > (probe.jobs.at(-1)?.[0] ?? 0) + 3000"
    wait_for("the workers", lambda: browser.script(is_quiet))


def rating_seconds(browser: Browser, level: bytes) -> float:
    """All the jobs of one rating, in a worker that has run before."""
    browser.script("probe.jobs = []; probe.running = 0; location.hash = arguments[0]", fragment(level))
    rest(browser)
    return float(browser.post("execute/async", script=REPLAY, args=[])) / 1000


def desktop_seconds(binary: Path, level: bytes) -> float:
    with tempfile.NamedTemporaryFile(suffix=".maze") as file:
        Path(file.name).write_bytes(level)
        start = time.perf_counter()
        env = os.environ | {"RAYON_NUM_THREADS": "1"}
        subprocess.run([binary, "rate", file.name], env=env, capture_output=True, check=True)
        return time.perf_counter() - start


def busy_seconds(browser: Browser) -> float:
    metrics = browser.devtools("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))


def main(site: Path, binary: Path) -> None:
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*.*"))
    print(f"download, gzipped: {size / 1e6:.2f} MB")
    with chromium(site) as browser:
        browser.before_each_page(PROBES)
        browser.devtools("Network.enable")
        browser.devtools("Network.setCacheDisabled", cacheDisabled=True)
        starts = []
        for _ in range(RUNS):
            browser.open()
            starts.append(browser.script("return probe.firstFrame") / 1000)
        print(f"first frame: median {statistics.median(starts):.2f} s, longest {max(starts):.2f} s")

        rest(browser)
        browser.script("probe.callbacks = []")
        for _ in range(RUNS):
            browser.press("Ctrl+g")
            rest(browser)
        print(f"longest task while generating and rating: {browser.script('return Math.max(...probe.callbacks)'):.0f} ms")

        levels = [subprocess.check_output([binary, "generate", "--seed", str(seed)]) for seed in range(RUNS)]
        web = statistics.median(rating_seconds(browser, level) for level in levels)
        desktop = statistics.median(desktop_seconds(binary, level) for level in levels)
        print(f"a rating: {web:.3f} s against {desktop:.3f} s, {web / desktop:.2f}x")

        browser.devtools("Performance.enable")
        before = busy_seconds(browser)
        time.sleep(10)
        print(f"idle for ten seconds: {1000 * (busy_seconds(browser) - before):.0f} ms of the page's thread")


if __name__ == "__main__":
    main(*(Path(path).resolve() for path in sys.argv[1:3]))
