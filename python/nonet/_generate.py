"""Puzzles made to order."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypedDict, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import takes_options_of
from ._errors import Timeout
from ._forms import Source, load_many, load_one
from ._names import LEVELS, Level, level_codes
from ._puzzle import Puzzle, Puzzles, puzzles_of, wrap
from ._storage import Grids

if TYPE_CHECKING:
    from typing_extensions import Unpack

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
        rules: NDArray[np.object_] | None = None,
    ) -> None:
        super().__init__(array, box=box, rules=rules)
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
        rules: Any = None if self.rules is None else self.rules[index]
        if array.ndim == 2:
            return GeneratedPuzzles(array, self.box, solutions, er, self.seed, number, practice, rules)
        puzzle = object.__new__(GeneratedPuzzle)
        puzzle._position = _core.from_values(array.tobytes(), self.box, rules or "")
        puzzle.solution = wrap(_core.from_values(solutions.tobytes(), self.box, ""))
        puzzle.er = None if math.isnan(er) else float(er)
        puzzle.seed, puzzle.index, puzzle.practice = self.seed, int(number), practice
        return puzzle

    def __iter__(self) -> Iterator[GeneratedPuzzle]:
        return (self[index] for index in range(len(self)))


class GenerateOptions(TypedDict, total=False):
    box: str | None
    size: int | None
    variant: str | Sequence[str] | None
    level: str | None
    rating: Interval | None
    ep: Interval | None
    ed: Interval | None
    effort: Interval | None
    technique: str | None
    practice: bool
    clues: Interval | None
    minimal: bool
    sparse: bool
    symmetry: str | None
    pattern: Source | None
    near: Source | None
    seed: int | None
    start: int


def interval_text(interval: Interval) -> str:
    ends = interval if isinstance(interval, tuple | list) else [interval]
    return "-".join("" if end is None else str(end) for end in ends)


def as_text(options: dict[str, Any]) -> dict[str, Any]:
    """Pairs and grids, as the command line would be given them."""
    for name in ("rating", "ep", "ed", "effort", "clues"):
        if options.get(name) is not None:
            options[name] = interval_text(options[name])
    if not isinstance(near := options.get("near"), str | None):
        options["near"] = "\n".join(puzzles_of(load_many(near, options.get("box"))).lines())
    if not isinstance(pattern := options.get("pattern"), str | None):
        options["pattern"] = str(wrap(load_one(pattern, options.get("box"))).givens)
    return options


@takes_options_of("generate", but=("count",))
def generate(
    count: int = 1,
    *,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
    **options: Unpack[GenerateOptions],
) -> GeneratedPuzzles:
    """Puzzles `start` to `start + count - 1` of a seed, as `nonet generate` gives them with these options.

    A range also takes a pair (low, high), `pattern` an array of Booleans, and `near` any batch. Raises
    Timeout, with the puzzles so far, after `timeout` in all or `timeout_each` (a minute) without a new one.
    """
    limits = _core.Limits(threads, timeout)
    generator = _core.Generator(as_text({"count": count, **options}), timeout, timeout_each)
    array, solutions, er, positions, words = generator.make(limits)
    indices = np.arange(count, dtype=np.uint64) + np.uint64(generator.start())
    practices = np.fromiter(map(wrap, positions), object) if options.get("practice") else None
    rules = np.array(words, object) if words else None
    puzzles = GeneratedPuzzles(
        array, generator.box(), solutions, er, generator.seed(), indices, practices, rules
    )
    if not solutions[:, 0].all():
        made = int(np.argmin(solutions[:, 0]))
        raise Timeout(f"stopped with {made} of {count} puzzles made. {generator.advice()}", puzzles[:made])
    return puzzles
