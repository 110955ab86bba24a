"""The player in Chromium, from a click to its frame, and the npm package in Node. It takes no peers."""

import gzip
import json
from pathlib import Path

from harness import Bench

TIMINGS = Path(__file__).parents[2] / "web" / "tests" / "timings.js"


def run(bench: Bench) -> None:
    bench.heading("The player and the npm package")
    rows = bench.run(["node", TIMINGS], {"NONET": str(bench.nonet)}, capture=True)
    for work, seconds, target in map(json.loads, rows.splitlines()):
        bench.row(work, seconds, target=target)
    files = [file for file in (bench.programs.parent / "share/nonet/player").rglob("*") if file.is_file()]
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    print(f"| The whole player, gzipped | {size / 1000:.0f} KB | | | 600 KB |")
