"""Magic squares: rows, columns and both diagonals have one sum. A normal one holds 1 to K*K once each.

A grid is an array of integers, which is not copied; a list of rows; or the content of a file that
`nonet magic` reads. Rows and columns count from 0.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import whole
from ._errors import Timeout

__all__ = ["Verdict", "Window", "check", "count", "find", "largest", "make"]

Grid = NDArray[Any] | Sequence[Sequence[int]] | str | bytes
Result = TypeVar("Result")


class Window(NamedTuple):
    """Its top-left cell, its side, and the sum of each of its lines."""

    row: int
    column: int
    size: int
    sum: int


@dataclass(frozen=True)
class Verdict:
    """True if `magic`. `differing` has the sum of each line that differs from most, such as {"row 1": 16}."""

    magic: bool
    normal: bool
    pandiagonal: bool
    associative: bool
    sum: int | None
    differing: dict[str, int]

    def __bool__(self) -> bool:
        return self.magic


def _matrix(grid: Grid) -> Any:
    if isinstance(grid, str | bytes):
        return grid.encode() if isinstance(grid, str) else grid
    if hasattr(grid, "__array__"):
        array = np.asarray(grid)
        if array.ndim == 2 and array.dtype.kind in "iu":
            return np.require(array, array.dtype.newbyteorder("="), ["ALIGNED"])
    # The reader keeps integers of 64 bits exact, and says where a grid is ragged or holds something else.
    return json.dumps(grid, default=lambda part: np.asarray(part).tolist()).encode()


def _in_time(result: Result | None) -> Result:
    if result is None:
        raise Timeout()
    return result


def count(grid: Grid, size: int = 3, *, timeout: float | None = None) -> int:
    """How many windows of this side, overlapping or not, are normal magic squares."""
    return _in_time(_core.magic_count(_matrix(grid), whole("size", size), timeout))


def find(grid: Grid, size: int = 3, *, timeout: float | None = None) -> NDArray[np.int64]:
    """The row and column of the top-left cell of each such window, in reading order."""
    return np.asarray(_in_time(_core.magic_find(_matrix(grid), whole("size", size), timeout)))


def largest(grid: Grid, *, timeout: float | None = None) -> Window:
    """The first largest magic window, normal or not."""
    fields: Any = _in_time(_core.magic_largest(_matrix(grid), timeout))
    return Window(*fields)


def check(grid: Grid) -> Verdict:
    """Whether the whole grid is a magic square."""
    found = json.loads(_core.magic_check(_matrix(grid)))
    return Verdict(
        **{name: found[name] for name in ("magic", "normal", "pandiagonal", "associative")},
        sum=None if found["sum"] is None else int(found["sum"]),
        differing={line["line"]: int(line["sum"]) for line in found["differing"]},
    )


def make(order: int) -> NDArray[np.int64]:
    """A normal magic square. There is none of order 2."""
    return np.asarray(_core.magic_make(whole("order", order)))
