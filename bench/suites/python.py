"""What the Python package adds to the time of the C++ library, on one thread."""

import importlib
import time
from collections.abc import Callable
from pathlib import Path

from harness import Bench, Command, show_time


def best_time(work: Callable[[], object]) -> float:
    """As the C++ programs measure: the best of at least three runs, and of more while they are short."""
    times: list[float] = []
    while (len(times) < 3 and sum(times) < 3) or sum(times) < 0.2:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run_file(bench: Bench, file: Path) -> None:
    nonet = importlib.import_module("nonet")
    puzzles = nonet.read(file)
    lines = puzzles.lines()
    boards = [[list(line[at : at + 9]) for at in range(0, 81, 9)] for line in lines]

    def compare(job: str, mode: str, work: Callable[[], object]) -> tuple[float, float]:
        """The two take turns, so that a busy moment does not fall on one alone."""
        program: Command = [bench.programs / f"bench_{job}", mode, file]
        turns = [(best_time(work) / len(lines), bench.own_time(program)) for _ in range(bench.repeats)]
        return min(turn[0] for turn in turns), min(turn[1] for turn in turns)

    def batch(job: str) -> float:
        ours, native = compare(job, "batch", lambda: getattr(nonet, job)(puzzles.array, threads=1))
        bench.row(f"{file.stem}: {job}, a batch ({ours / native - 1:+.0%})", ours, {"C++": native}, "+10%")
        return ours

    def single(job: str, form: str, sources: list[object]) -> None:
        function = getattr(nonet, job)

        def work() -> None:
            for source in sources:
                function(source)

        ours, native = compare(job, "single", work)
        added = show_time(max(ours - native, 0))
        bench.row(f"{file.stem}: {job}, one {form} a call (+{added})", ours, {"C++": native}, "+2 us")

    one_thread = batch("solve")
    two_threads = best_time(lambda: nonet.solve(puzzles.array, threads=2)) / len(lines)
    bench.row(f"{file.stem}: solve, two threads", two_threads, {"one thread": one_thread})
    single("solve", "line", lines)
    single("solve", "list of rows", list(boards))
    batch("rate")
    single("rate", "line", lines)


def run(bench: Bench) -> None:
    bench.heading("Python, time a puzzle")
    for file in bench.files_of(81) or [bench.generated("medium", "-n", 20_000)]:
        run_file(bench, file)
