import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("NONET", str(ROOT / "build" / "bin" / "nonet"))

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLASH = "55" + PUZZLE[2:]
UNSOLVABLE = "531" + PUZZLE[3:]
BLANK = "." * 81
# Arto Inkala's puzzle of 2012, which needs nested chains.
HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def values(line):
    return [0 if symbol == "." else int(symbol, 17) for symbol in line]


def rows(cells):
    side = round(len(cells) ** 0.5)
    return [list(cells[at : at + side]) for at in range(0, len(cells), side)]


@pytest.fixture(scope="session")
def cli():
    """The objects that the program writes with --json."""

    def run(*arguments, lines=()):
        command = [PROGRAM, *map(str, arguments), "--json"]
        done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, timeout=300)
        assert done.returncode in (0, 1, 3), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
