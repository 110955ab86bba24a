"""Exact counts in the millions, and the files of --data that hold pencil marks, 729 characters a line.
Job `count`: the command gets {file}, counts all solutions of each puzzle and prints "N us/puzzle".
The pencil marks go to the jobs `solve` and `sat`, as in the suites solve and large. The SAT solver is told
the solution, and only has to prove that there is no other.
"""

import random
from pathlib import Path

from clauses import PENCIL_MARKS, plain_encoding
from harness import Bench, count_lines

SAMPLE = 10


def with_clues(bench: Bench, clues: int) -> Path:
    """Solved grids, of which so many cells are kept at random."""
    puzzles = bench.generated("to-thin", "-n", SAMPLE, "--level", "any")
    chance = random.Random(bench.seed)
    lines = []
    for grid in bench.run([bench.nonet, "solve", puzzles], capture=True).split():
        kept = chance.sample(range(len(grid)), clues)
        lines.append("".join(digit if cell in kept else "." for cell, digit in enumerate(grid)))
    file = bench.scratch / f"{clues}-random-clues.txt"
    file.write_text("\n".join(lines) + "\n")
    return file


def time_counts(bench: Bench) -> None:
    bench.heading("Exact counts, the whole process, time a puzzle")
    # Beyond millions, a peer that visits each solution would take hours.
    for clues, peers in ((22, bench.peers("count")), (20, bench.peers("count")), (16, []), (13, [])):
        file = with_clues(bench, clues)
        count: list[str | Path | int] = [bench.nonet, "count", "--limit", 0, file]
        mean = sum(map(int, bench.run(count, capture=True).split())) / SAMPLE
        theirs = {peer.name: bench.own_time(peer.command(file=file)) for peer in peers}
        ours = bench.wall_time([*count, "--threads", 1], repeats=1) / count_lines(file)
        bench.row(f"{file.stem}: {mean:.2g} solutions", ours, theirs, "10x" if peers else "")


def time_pencil_marks(bench: Bench, file: Path) -> None:
    bench.heading(f"{file.stem}, the whole process")
    one = bench.scratch / "marks.txt"
    formula = bench.scratch / "marks.cnf"
    for number, puzzle in enumerate(file.read_text().split(), 1):
        one.write_text(puzzle + "\n")
        formula.write_text(
            plain_encoding(puzzle, bench.run([bench.nonet, "solve", one], capture=True).strip())
        )
        theirs = {peer.name: bench.own_time(peer.command(file=one)) for peer in bench.peers("solve")}
        for peer in bench.peers("sat"):
            theirs[peer.name] = bench.wall_time(peer.command(file=formula), repeats=1)
        bench.row(
            f"line {number}", bench.wall_time([bench.nonet, "solve", "--threads", 1, one]), theirs, "3x"
        )


def run(bench: Bench) -> None:
    time_counts(bench)
    for file in bench.files_of(PENCIL_MARKS):
        time_pencil_marks(bench, file)
