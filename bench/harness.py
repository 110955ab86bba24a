"""What every suite needs: peers, inputs, timing and the table."""

import os
import re
import shlex
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

# A program that times itself, with its input in memory, prints this.
OWN_TIMING = re.compile(r"([0-9.]+) us/puzzle")
# Exit code 1 is an answer, and SAT solvers answer with 10 and 20.
ANSWERED = (0, 1, 10, 20)

Command = Sequence[str | Path | int]


@dataclass
class Peer:
    job: str
    name: str
    template: str

    def command(self, **values: str | Path | int) -> list[str]:
        """Its command, with each {placeholder} filled in."""
        return [word.format(**values) for word in shlex.split(self.template)]


def show_time(seconds: float) -> str:
    for unit, scale in (("s", 1.0), ("ms", 1e-3), ("us", 1e-6)):
        # From here on, three digits would round to 1000 of the next smaller unit.
        if seconds >= scale * 0.9995:
            return f"{seconds / scale:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def show_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def show_heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    show_row(*columns)
    show_row(*["---"] * len(columns))


def count_lines(file: Path) -> int:
    with file.open("rb") as lines:
        return sum(1 for _ in lines)


@dataclass
class Bench:
    programs: Path
    scratch: Path
    repeats: int
    seed: int
    files: list[Path] = field(default_factory=list)
    all_peers: list[Peer] = field(default_factory=list)

    @property
    def nonet(self) -> Path:
        return self.programs / "nonet"

    def peers(self, job: str) -> list[Peer]:
        return [peer for peer in self.all_peers if peer.job == job]

    def files_of(self, *cell_counts: int) -> list[Path]:
        """The files of --data whose first puzzle has one of these numbers of cells."""

        def cell_count(file: Path) -> int:
            with file.open() as lines:
                return len(lines.readline().split()[0])

        return [file for file in self.files if cell_count(file) in cell_counts]

    def classic_files(self) -> list[Path]:
        """The 9x9 files of --data, or else one of random minimal puzzles."""
        return self.files_of(81) or [
            self.generated("random-minimal", "-n", 50_000, "--level", "any", "--minimal")
        ]

    def generated(self, name: str, *options: str | int) -> Path:
        """A file of puzzles from `nonet generate OPTIONS`."""
        file = self.scratch / f"{name}.txt"
        if not file.exists():
            self.run([self.nonet, "generate", "--seed", self.seed, *options, "-o", file])
        return file

    def first_lines(self, file: Path, count: int) -> Path:
        part = self.scratch / f"first-{count}-{file.name}"
        with file.open("rb") as lines:
            part.write_bytes(b"".join(line for _, line in zip(range(count), lines, strict=False)))
        return part

    def run(
        self,
        command: Command,
        env: Mapping[str, str] | None = None,
        capture: bool = False,
        may_fail: bool = False,
    ) -> str:
        words = [str(word) for word in command]
        done = subprocess.run(
            words,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if capture else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=self.scratch,
            text=True,
        )
        if done.returncode not in ANSWERED and not may_fail:
            raise SystemExit(f"{shlex.join(words)} ended with {done.returncode}:\n{done.stderr}")
        return done.stdout or ""

    def wall_time(self, command: Command, env: Mapping[str, str] | None = None, repeats: int = 0) -> float:
        """Seconds for the whole process, the best of a few runs. Its output is discarded."""

        def once() -> float:
            start = time.perf_counter()
            self.run(command, env)
            return time.perf_counter() - start

        return min(once() for _ in range(repeats or self.repeats))

    def own_time(self, command: Command, env: Mapping[str, str] | None = None) -> float:
        """Seconds a puzzle, as the program reports them."""
        report = OWN_TIMING.search(self.run(command, env, capture=True))
        if report is None:
            raise SystemExit(f"{command[0]} did not print its time as 'N us/puzzle'")
        return float(report[1]) * 1e-6

    def heading(self, title: str) -> None:
        show_heading(title, "Work", "nonet", "Peers", "Lead", "Target")

    def row(
        self, work: str, ours: float, theirs: Mapping[str, float] | None = None, target: str = ""
    ) -> None:
        """Times are in seconds. The lead is over the fastest peer."""
        peers = ", ".join(f"{name} {show_time(seconds)}" for name, seconds in (theirs or {}).items())
        lead = f"{min(theirs.values()) / ours:.1f}x" if theirs else ""
        show_row(work, show_time(ours), peers, lead, target)
