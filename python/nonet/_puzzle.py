"""One puzzle, and many in an array."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import Error

if TYPE_CHECKING:
    from ._steps import Step

Grids: TypeAlias = NDArray[np.uint8]
# The static type of an array or list does not tell whether it is one puzzle or many.
Source: TypeAlias = "str | Puzzle | Sequence[Any] | NDArray[Any]"

PICKLE_VERSION = 1


class Puzzle:
    """One grid, with any entries and pencil marks. It never changes, and `str()` gives its line.

    `source` is text in any format, a list of rows, or an array. With `givens`, its other digits are entries.
    """

    __slots__ = ("_position",)

    def __init__(self, source: Source, *, box: str | None = None, givens: Source | None = None) -> None:
        from ._forms import load_one  # That module needs this class.

        self._position = position = load_one(source, box)
        if givens is not None:
            clues = load_one(givens, position.box()).givens()
            self._position = _core.assemble(position.box(), clues, position.filled(), position.marks())

    @property
    def box(self) -> str:
        """Rows by columns of a box: "2x3" for a 6x6."""
        return self._position.box()

    @property
    def size(self) -> int:
        """The number of rows."""
        return self._position.size()

    @property
    def givens(self) -> Puzzle:
        """The puzzle without entries and pencil marks."""
        return wrap(_core.from_values(self._position.givens(), self.box))

    @property
    def clues(self) -> int:
        return self.size**2 - self._position.givens().count(0)

    def candidates(self) -> NDArray[np.bool_]:
        """Indexed by row, column and digit - 1: whether the rules and the pencil marks allow it."""
        masks = np.reshape(self._position.candidates(), (self.size, self.size, 1))
        return np.asarray(masks >> np.arange(self.size) & 1, dtype=np.bool_)

    def tolist(self) -> list[list[int]]:
        """The rows, with 0 for a blank."""
        return self._position.rows(False)

    def apply(self, step: Step) -> Puzzle:
        """The position after the step."""
        return wrap(step._step.apply(self._position))

    def format(self, name: str) -> str:
        """As text in a format of `nonet convert --to`, such as "grid" or "pencilmarks"."""
        return self._position.write(name)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        values = np.frombuffer(self._position.filled(), np.uint8).reshape(self.size, self.size)
        return values.astype(np.uint8 if dtype is None else dtype)

    def __str__(self) -> str:
        return self._position.line()

    def __repr__(self) -> str:
        _, givens, filled, marks = self._state()
        is_plain = givens == filled and marks is None
        return f"Puzzle({str(self) if is_plain else self.format('json').strip()!r})"

    def _repr_svg_(self) -> str:
        return self._position.svg()

    def _state(self) -> tuple[str, bytes, bytes, tuple[int, ...] | None]:
        marks = self._position.marks()
        return self.box, self._position.givens(), self._position.filled(), tuple(marks) if marks else None

    def __eq__(self, other: object) -> bool:
        return self._state() == other._state() if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state())

    def __getstate__(self) -> tuple[Any, ...]:
        return PICKLE_VERSION, self._state(), getattr(self, "__dict__", {})

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] != PICKLE_VERSION:
            raise Error("this puzzle was pickled by a later release of nonet")
        self._position = _core.assemble(*state[1])
        for name, value in state[2].items():
            setattr(self, name, value)


class Puzzles(Sequence[Puzzle]):
    """Grids of one shape in one array: `array` is uint8, with a row for each and 0 for a blank."""

    def __init__(self, array: NDArray[Any], *, box: str | None = None) -> None:
        array = np.asarray(array)
        if array.ndim != 2 and not (array.ndim == 3 and array.shape[1] == array.shape[2]):
            raise Error(f"an array of puzzles has the shape (n, 81) or (n, 9, 9), not {array.shape}")
        cells = math.prod(array.shape[1:])
        self.box = _core.box_for(cells, box)
        self.array = as_bytes(array).reshape(len(array), cells)

    def lines(self) -> list[str]:
        """The line of each puzzle, much faster than `str()` of each."""
        return _core.lines(self.array, self.box).splitlines()

    def __len__(self) -> int:
        return len(self.array)

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice | NDArray[Any]) -> Puzzles: ...
    def __getitem__(self, index: int | slice | NDArray[Any]) -> Puzzle | Puzzles:
        part = self.array[index]
        if part.ndim == 1:
            return wrap(_core.from_values(part.tobytes(), self.box))
        return Puzzles(part, box=self.box)

    def __iter__(self) -> Iterator[Puzzle]:
        return (self[index] for index in range(len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzles):
            return NotImplemented
        return self.box == other.box and np.array_equal(self.array, other.array)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.array.astype(np.uint8 if dtype is None else dtype, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<{len(self):,} puzzles with {self.box} boxes>"

    def _repr_html_(self) -> str:
        return f"<p>{len(self):,} puzzles</p>" + " ".join(puzzle._repr_svg_() for puzzle in self[:6])


def wrap(position: _core.Position) -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._position = position
    return puzzle


def as_bytes(array: NDArray[Any]) -> Grids:
    """The array itself, if it is of contiguous uint8 already."""
    if array.dtype == np.uint8:
        return np.ascontiguousarray(array)
    if array.dtype.kind not in "biuf":
        raise Error(f"an array of puzzles holds numbers, not {array.dtype}")
    with np.errstate(invalid="ignore"):
        values = np.ascontiguousarray(array, dtype=np.uint8)
    if not np.array_equal(values, array):
        place = np.argwhere(values != array)[0].tolist()
        raise Error(f"the array holds {array[tuple(place)]} at {place}, which is no digit (a blank is 0)")
    return values
