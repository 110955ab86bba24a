"""Each job through C++, the command line, Python and Chromium, on fresh hard puzzles of five sizes and three
variants, and on one thread. "One" is a call for each puzzle, or a whole process. "Many" is one call for all
of them where the interface has such a call, and one process less its start. It takes no peers.
"""

from __future__ import annotations

import functools
import importlib
import itertools
import json
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import Bench, Command, show_heading, show_row, show_time

VARIANT_JOBS = ("solve", "rate", "explain", "hint", "generate", "analyze")
JOBS = ("check", "count", *VARIANT_JOBS, "minimize", "canon", "diagnose")
PYTHON_BATCHES = ("check", "solve", "count", "rate", "minimize", "canon")
# The most puzzles that a row of each box takes.
BOXES = {"2x3": 10_000, "3x3": 10_000, "2x5": 4000, "3x4": 2000, "4x4": 500}
VARIANTS = {"x": 2000, "jigsaw": 1000, "killer": 300}
# A row takes as many as keep C++ busy for this long, with a call for each.
SECONDS = 0.03
IN_BROWSER = Path(__file__).parents[2] / "web" / "bench" / "calls.js"


@dataclass
class Row:
    job: str
    # A box, or the name of a variant of 9x9.
    kind: str
    file: Path

    @functools.cached_property
    def puzzles(self) -> list[str]:
        return self.file.read_text().splitlines()


def option_for(kind: str) -> str:
    return "box" if kind in BOXES else "variant"


def miscopied(bench: Bench, file: Path) -> Path:
    """Each puzzle with its first clue slipped into the first blank cell."""
    slipped = bench.scratch / f"miscopied-{file.name}"
    with slipped.open("w") as lines:
        for puzzle in file.read_text().split():
            cells = list(puzzle)
            clue, blank = len(puzzle) - len(puzzle.lstrip(".")), puzzle.index(".")
            cells[clue], cells[blank] = cells[blank], cells[clue]
            print("".join(cells), file=lines)
    return slipped


def time_cpp(bench: Bench, row: Row, calls: str) -> float:
    variant = [row.kind] if row.kind in VARIANTS else []
    return bench.own_time([bench.programs / "bench_calls", row.job, calls, row.file, *variant])


def make_row(bench: Bench, job: str, kind: str) -> Row:
    most = (BOXES | VARIANTS)[kind]
    file = bench.generated(f"hard-{kind}", "-n", most, f"--{option_for(kind)}", kind, "--level", "hard")
    if job == "diagnose":
        file = miscopied(bench, file)
    few = 4
    each = time_cpp(bench, Row(job, kind, bench.first_lines(file, few)), "one")
    return Row(job, kind, bench.first_lines(file, max(few, round(SECONDS / each))))


def time_command_line(bench: Bench, row: Row, cpp: float) -> list[float]:
    """One, many, and many with --json. The puzzles are repeated until the start of the process is small."""

    def command(puzzles: list[str]) -> Command:
        words: Command = [bench.nonet, row.job, "--threads", 1]
        if row.job == "generate":
            kind = (f"--{option_for(row.kind)}", row.kind)
            return [*words, *kind, "--level", "hard", "--seed", 1, "-n", len(puzzles)]
        file = bench.scratch / "repeated.txt"
        file.write_text("\n".join(puzzles))
        return [*words, file]

    one = bench.wall_time(command(row.puzzles[:1]))
    puzzles = row.puzzles * max(1, round(SECONDS / cpp / len(row.puzzles)))
    start, many = bench.wall_time([bench.nonet, "--version"]), command(puzzles)
    return [one, *((bench.wall_time([*many, *style]) - start) / len(puzzles) for style in ([], ["--json"]))]


def best_time(work: Callable[[], object]) -> float:
    """As bench/programs/timing.hpp measures."""
    times: list[float] = []
    while (len(times) < 3 and sum(times) < 3) or sum(times) < 0.1:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def time_python(row: Row) -> list[float]:
    nonet = importlib.import_module("nonet")
    call, puzzles = getattr(nonet, row.job), row.puzzles
    hard = {option_for(row.kind): row.kind, "level": "hard", "seed": 1}
    batch = nonet.read(row.file) if row.kind in BOXES else puzzles

    def one() -> None:
        for at, puzzle in enumerate(puzzles):
            call(**hard, start=at) if row.job == "generate" else call(puzzle)

    times = [best_time(one)]
    if row.job == "generate":
        times.append(best_time(lambda: call(len(puzzles), **hard, threads=1)))
    elif row.job in PYTHON_BATCHES:
        times.append(best_time(lambda: call(batch, threads=1)))
    return [times[0] / len(puzzles), times[-1] / len(puzzles)]


def time_browser(browser: subprocess.Popen[str], row: Row) -> list[float]:
    assert browser.stdin and browser.stdout
    print(
        json.dumps([row.job, {option_for(row.kind): row.kind}, row.puzzles]), file=browser.stdin, flush=True
    )
    return list(json.loads(browser.stdout.readline()))


def run(bench: Bench) -> None:
    columns = (
        "C++, one",
        "many",
        "Command, one",
        "many",
        "--json",
        "Python, one",
        "many",
        "Chromium, one",
        "many",
    )
    with subprocess.Popen(
        ["node", IN_BROWSER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as browser:
        show_heading("Through each interface, time a puzzle", "Job", "Puzzles", *columns)
        work = [*itertools.product(JOBS, BOXES), *itertools.product(VARIANT_JOBS, VARIANTS)]
        for row in (make_row(bench, job, kind) for job, kind in work):
            times = [time_cpp(bench, row, calls) for calls in ("one", "many")]
            times += [
                *time_command_line(bench, row, times[1]),
                *time_python(row),
                *time_browser(browser, row),
            ]
            show_row(row.job, row.kind, *map(show_time, times))
