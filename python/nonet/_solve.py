"""Checking, solving and counting."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import MOST, Options, failure, limits, sooner, whole
from ._errors import Timeout
from ._forms import like, load, load_one
from ._names import STATUSES, Status, statuses_of
from ._puzzle import Grids, Puzzle, Puzzles, Source

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True, eq=False)
class Solutions:
    """`solutions` has the shape of the puzzles, with zeros where there is none. `codes` index STATUSES."""

    solutions: Grids
    codes: NDArray[np.uint8]
    box: str

    @property
    def status(self) -> NDArray[np.str_]:
        return statuses_of(self.codes)

    @property
    def solved(self) -> NDArray[np.bool_]:
        """Which puzzles have been given a solution."""
        return self.solutions[(slice(None), 0, 0)[: self.solutions.ndim]].astype(np.bool_)

    def lines(self) -> list[str | None]:
        lines = Puzzles(self.solutions, box=self.box).lines()
        return [line if solved else None for line, solved in zip(lines, self.solved.tolist(), strict=True)]

    def __len__(self) -> int:
        return len(self.codes)


class Count(int):
    """A number of solutions. Unless it is `exact`, a limit ended the count, and there may be more."""

    exact = True

    def __repr__(self) -> str:
        return f"{int(self)}{'' if self.exact else '+'}"


@dataclass(frozen=True, eq=False)
class Counts:
    """A count is not `exact` if it reached the limit or `timed_out`."""

    counts: NDArray[np.uint64]
    exact: NDArray[np.bool_]
    timed_out: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.counts)


@overload
def solve(puzzle: str, *, any: bool = ..., **options: Unpack[Options]) -> str: ...
@overload
def solve(puzzle: Puzzle, *, any: bool = ..., **options: Unpack[Options]) -> Puzzle: ...
@overload
def solve(puzzle: Puzzles, *, any: bool = ..., **options: Unpack[Options]) -> Solutions: ...
@overload
def solve(puzzle: Source, *, any: bool = ..., **options: Unpack[Options]) -> Any: ...
def solve(
    puzzle: Source,
    *,
    any: bool = False,
    box: str | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> Any:
    """The only solution, in the form that the puzzle came in; for a batch, `Solutions`.

    Raises NoSolution, or MultipleSolutions unless `any` asks for one of them (always the same one).
    """
    loaded = load(puzzle, box)
    if isinstance(loaded, _core.Position):
        code, solution = _core.solve(loaded, any, sooner(timeout, timeout_each))
        if solution is None:
            raise failure(code, loaded)
        return like(puzzle, solution)
    grids, codes = _core.solve_many(
        loaded.array, loaded.box, True, any, limits(threads, timeout, timeout_each)
    )
    is_square = isinstance(puzzle, np.ndarray) and puzzle.ndim == 3
    return Solutions(grids.reshape(np.shape(puzzle)) if is_square else grids, codes, loaded.box)


@overload
def check(puzzle: str | Puzzle, **options: Unpack[Options]) -> Status: ...
@overload
def check(puzzle: Source, **options: Unpack[Options]) -> Any: ...
def check(
    puzzle: Source,
    *,
    box: str | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> Any:
    """One of STATUSES; for a batch, an array of them."""
    loaded = load(puzzle, box)
    if isinstance(loaded, _core.Position):
        return STATUSES[_core.solve(loaded, False, sooner(timeout, timeout_each))[0]]
    _, codes = _core.solve_many(
        loaded.array, loaded.box, False, False, limits(threads, timeout, timeout_each)
    )
    return statuses_of(codes)


def clashes(puzzle: Source, *, box: str | None = None) -> list[tuple[str, str]]:
    """The pairs of cells that hold one digit in one house. Nothing is solved."""
    return _core.clashes(load_one(puzzle, box))


@overload
def count(puzzle: str | Puzzle, *, limit: int | None = ..., **options: Unpack[Options]) -> Count: ...
@overload
def count(puzzle: Puzzles, *, limit: int | None = ..., **options: Unpack[Options]) -> Counts: ...
@overload
def count(puzzle: Source, *, limit: int | None = ..., **options: Unpack[Options]) -> Any: ...
def count(
    puzzle: Source,
    *,
    limit: int | None = _core.count_limit,
    box: str | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> Any:
    """The number of solutions, up to `limit` (None or 0 for no limit); for a batch, `Counts`."""
    loaded = load(puzzle, box)
    most = whole("limit", limit or MOST)
    if isinstance(loaded, _core.Position):
        number, exact, timed_out = _core.count(loaded, most, sooner(timeout, timeout_each))
        result = Count(number)
        if not exact:
            result.exact = False
        if timed_out:
            raise Timeout(f"the time ran out after {number} solutions", result)
        return result
    numbers, exacts, in_time = _core.count_many(
        loaded.array, loaded.box, most, limits(threads, timeout, timeout_each)
    )
    return Counts(numbers, exacts, ~in_time)


def solutions(
    puzzle: Source,
    *,
    limit: int | None = _core.count_limit,
    box: str | None = None,
    timeout: float | None = None,
) -> Puzzles:
    """Every solution, up to `limit` (None or 0 for no limit), in an order that never changes."""
    position = load_one(puzzle, box)
    array, timed_out = _core.solutions(position, whole("limit", limit or MOST), timeout)
    found = Puzzles(array, box=position.box())
    if timed_out:
        raise Timeout(f"the time ran out after {len(found)} solutions", found)
    return found
