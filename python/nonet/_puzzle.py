"""One puzzle, and many in an array."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import Error
from ._forms import Source, is_cell, load_one
from ._storage import Batch, PositionHolder

# 0.1.0 refuses a later version, so it cannot take a variant for a classic puzzle.
CLASSIC_PICKLE = 1
VARIANT_PICKLE = 2


class StepHolder(Protocol):
    _step: _core.Step


class Puzzle(PositionHolder):
    """One grid, with its rules, entries and pencil marks. It never changes, and `str()` gives its line.

    `source` is text in any format, a list of rows, or an array. With `givens`, its other digits are entries.
    `variant` adds rules that the source does not state, such as "x,anti-knight".
    """

    __slots__ = ()

    def __init__(
        self,
        source: Source,
        *,
        box: str | None = None,
        variant: str | None = None,
        givens: Source | None = None,
    ) -> None:
        self._position = own = load_one(source, box, variant)
        if givens is not None:
            clues = load_one(givens, own.box())
            self._position = _core.assemble(
                own.box(), clues.givens(), own.filled(), own.marks(), own.rules()
            ).with_rules(clues.rules())

    @property
    def rules(self) -> str:
        """Those of a variant, as its line has them after "rules=". Empty for a classic puzzle."""
        return self._position.rules()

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
        return wrap(_core.from_values(self._position.givens(), self.box, self.rules))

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

    def apply(self, step: StepHolder) -> Puzzle:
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
        _, givens, filled, marks, _ = self._state()
        is_plain = givens == filled and marks is None
        return f"Puzzle({str(self) if is_plain else self.format('json').strip()!r})"

    def _repr_svg_(self) -> str:
        return self._position.svg()

    def _state(self) -> tuple[str, bytes, bytes, tuple[int, ...] | None, str]:
        position = self._position
        marks = position.marks()
        return self.box, position.givens(), position.filled(), tuple(marks) if marks else None, self.rules

    def __eq__(self, other: object) -> bool:
        return self._state() == other._state() if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state())

    def __getstate__(self) -> tuple[Any, ...]:
        version, state = (
            (VARIANT_PICKLE, self._state()) if self.rules else (CLASSIC_PICKLE, self._state()[:-1])
        )
        return version, state, getattr(self, "__dict__", {})

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] > VARIANT_PICKLE:
            raise Error("this puzzle was pickled by a later release of nonet")
        self._position = _core.assemble(*state[1])
        for name, value in state[2].items():
            setattr(self, name, value)


class Puzzles(Batch, Sequence[Puzzle]):
    """Grids of one shape in one array: `array` is uint8, with a row for each and 0 for a blank.

    `rules` is None if all are classic, and else an array with `Puzzle.rules` of each.
    """

    def lines(self) -> list[str]:
        """The line of each puzzle, much faster than `str()` of each."""
        lines = _core.lines(self.array, self.box).splitlines()
        if self.rules is None:
            return lines
        return [f"{line} rules={own}" if own else line for line, own in zip(lines, self.rules, strict=True)]

    @overload
    def __getitem__(self, index: int) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice | NDArray[Any]) -> Puzzles: ...
    def __getitem__(self, index: int | slice | NDArray[Any]) -> Puzzle | Puzzles:
        part = self.array[index]
        rules: Any = None if self.rules is None else self.rules[index]
        if part.ndim == 1:
            return wrap(_core.from_values(part.tobytes(), self.box, rules or ""))
        return Puzzles(part, box=self.box, rules=rules)

    def __iter__(self) -> Iterator[Puzzle]:
        return (self[index] for index in range(len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzles):
            return NotImplemented
        return (self.box, self._rules_list()) == (other.box, other._rules_list()) and np.array_equal(
            self.array, other.array
        )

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


def puzzles_of(batch: Batch) -> Puzzles:
    return Puzzles(batch.array, box=batch.box, rules=batch.rules)


def is_text(rows: Any) -> bool:
    for row in rows:
        for cell in row:
            if cell is not None:
                return isinstance(cell, str)
    return False


def in_form_of(source: Any, position: _core.Position) -> Any:
    """A grid in the form that `source` came in."""
    if isinstance(source, str):
        return position.spelt_line()
    if type(source) is list and type(source[0]) is list:
        return position.rows(is_text(source))
    if isinstance(source, Puzzle):
        return wrap(position)
    if hasattr(source, "__array__"):
        array = np.asarray(source)
        if array.dtype.kind not in "biuf":
            return np.array(position.rows(True)).reshape(array.shape)
        values = np.frombuffer(position.filled(), np.uint8).reshape(array.shape)
        return values.astype(int if array.dtype.kind == "b" else array.dtype)
    if is_cell(source[0]):
        return [cell for row in position.rows(is_text([source])) for cell in row]
    rows = position.rows(is_text(source))
    return ["".join(row) for row in rows] if isinstance(source[0], str) else rows
