"""Hard 12x12 and 16x16 grids: the large files of --data, and minimal puzzles with one clue changed.
Job `sat`: the command gets {file}, one puzzle in DIMACS form, and only has to find one solution.
"""

import itertools
import math
import random
from pathlib import Path

from clauses import SYMBOLS, houses_of, plain_encoding
from harness import Bench

SAMPLE = 50


def with_a_clue_changed(puzzle: str, chance: random.Random) -> str:
    size = math.isqrt(len(puzzle))
    while True:
        cell = chance.randrange(len(puzzle))
        seen = {puzzle[peer] for house in houses_of(size) if cell in house for peer in house}
        fitting = [symbol for symbol in SYMBOLS[:size] if symbol not in seen]
        if puzzle[cell] != "." and fitting:
            return puzzle[:cell] + chance.choice(fitting) + puzzle[cell + 1 :]


def changed_set(bench: Bench, box: str) -> Path:
    minimal = bench.generated(f"minimal-{box}", "-n", SAMPLE, "--box", box, "--level", "any", "--minimal")
    chance = random.Random(bench.seed)
    file = bench.scratch / f"{box}-one-clue-changed.txt"
    file.write_text("".join(with_a_clue_changed(line, chance) + "\n" for line in minimal.read_text().split()))
    return file


def run(bench: Bench) -> None:
    bench.heading("Large grids, the whole process, time a puzzle")
    formula = bench.scratch / "puzzle.cnf"
    for file in [*bench.files_of(144, 256), changed_set(bench, "3x4"), changed_set(bench, "4x4")]:
        puzzles = file.read_text().split()
        peers = dict.fromkeys((peer.name for peer in bench.peers("sat")), 0.0)
        for puzzle, peer in itertools.product(puzzles, bench.peers("sat")):
            formula.write_text(plain_encoding(puzzle))
            peers[peer.name] += bench.wall_time(peer.command(file=formula), repeats=1) / len(puzzles)
        bench.row(
            file.stem,
            bench.wall_time([bench.nonet, "solve", "--threads", 1, file]) / len(puzzles),
            peers,
            "3x",
        )
        slowest = max(bench.wall_time([bench.nonet, "solve", puzzle], repeats=1) for puzzle in puzzles)
        bench.row(f"{file.stem}: the slowest", slowest, target="1 s")
