"""Puzzles made to order."""

from __future__ import annotations

import math
import secrets
from collections.abc import Iterator
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import MOST, limits, whole
from ._errors import Timeout
from ._forms import load_one
from ._names import LEVELS, Level, level_codes
from ._puzzle import Grids, Puzzle, Puzzles, Source, wrap

# As on the command line: short enough to type again.
DRAWN_SEEDS = 10**12

Interval = str | float | tuple[float | None, float | None]


class GeneratedPuzzle(Puzzle):
    """`er` and `level` are None with level="any", and `practice` unless it was asked for."""

    solution: Puzzle
    er: float | None
    seed: int
    index: int
    practice: Puzzle | None

    @property
    def level(self) -> Level | None:
        return None if self.er is None else LEVELS[level_codes(np.array(self.er))]


class GeneratedPuzzles(Puzzles):
    """Puzzles, with arrays of their `solutions`, their ratings `er` (NaN if unrated) and their `indices`."""

    def __init__(
        self,
        array: Grids,
        box: str,
        solutions: Grids,
        er: NDArray[np.float64],
        seed: int,
        indices: NDArray[np.uint64],
        practice: NDArray[np.object_] | None,
    ) -> None:
        super().__init__(array, box=box)
        self.solutions = solutions
        self.er = er
        self.seed = seed
        self.indices = indices
        self._practice = practice

    @overload
    def __getitem__(self, index: int) -> GeneratedPuzzle: ...
    @overload
    def __getitem__(self, index: slice | NDArray[Any]) -> GeneratedPuzzles: ...
    def __getitem__(self, index: Any) -> GeneratedPuzzle | GeneratedPuzzles:
        array, solutions, er, number = (
            self.array[index],
            self.solutions[index],
            self.er[index],
            self.indices[index],
        )
        practice: Any = None if self._practice is None else self._practice[index]
        if array.ndim == 2:
            return GeneratedPuzzles(array, self.box, solutions, er, self.seed, number, practice)
        puzzle = object.__new__(GeneratedPuzzle)
        puzzle._position = _core.from_values(array.tobytes(), self.box)
        puzzle.solution = wrap(_core.from_values(solutions.tobytes(), self.box))
        puzzle.er = None if math.isnan(er) else float(er)
        puzzle.seed, puzzle.index, puzzle.practice = self.seed, int(number), practice
        return puzzle

    def __iter__(self) -> Iterator[GeneratedPuzzle]:
        return (self[index] for index in range(len(self)))


def interval_text(interval: Interval | None) -> str | None:
    if isinstance(interval, tuple | list):
        return "-".join("" if end is None else str(end) for end in interval)
    return None if interval is None else str(interval)


def load_pattern(pattern: Source, box: str | None) -> _core.Position:
    return _core.read_pattern(pattern, box) if isinstance(pattern, str) else load_one(pattern, box)


def generate(
    count: int = 1,
    *,
    level: str | None = None,
    rating: Interval | None = None,
    technique: str | None = None,
    clues: Interval | None = None,
    symmetry: str | None = None,
    pattern: Source | None = None,
    minimal: bool = False,
    sparse: bool = False,
    practice: bool = False,
    box: str | None = None,
    seed: int | None = None,
    start: int = 0,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> GeneratedPuzzles:
    """Puzzles `start` to `start + count - 1` of a seed, as `nonet generate` gives them with these options.

    `rating` and `clues` take a value, a pair (low, high) or "LOW-HIGH". `pattern` is a puzzle, a mask such as
    "x..x.xx." or an array of Booleans. Without a seed, one is drawn. Raises Timeout, with the puzzles so far,
    after `timeout` in all or `timeout_each` (a minute) without a new one.
    """
    seed = secrets.randbelow(DRAWN_SEEDS) if seed is None else whole("seed", seed)
    start = whole("start", start)
    count = whole("count", count, most=min(MOST, MOST - start + 1))
    mask = None if pattern is None else load_pattern(pattern, box)
    patience = timeout if timeout_each is None else timeout_each
    spend = limits(threads, timeout)
    generator = _core.Generator(
        *(box, seed, level, interval_text(rating), technique, interval_text(clues), symmetry, mask),
        minimal=minimal,
        sparse=sparse,
        practice=practice,
        patience=patience,
    )
    array, solutions, er, positions = generator.make(start, count, spend)
    indices = np.arange(count, dtype=np.uint64) + np.uint64(start)
    practices = np.fromiter(map(wrap, positions), object) if practice else None
    puzzles = GeneratedPuzzles(array, generator.box(), solutions, er, seed, indices, practices)
    if not solutions[:, 0].all():
        made = int(np.argmin(solutions[:, 0]))
        raise Timeout(f"stopped with {made} of {count} puzzles made. {generator.advice()}", puzzles[:made])
    return puzzles
