"""Difficulty on the scale of Sudoku Explainer 1.2.1."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import Options, failure, limits, sooner
from ._errors import Timeout
from ._names import LEVELS, UNIQUE, Level, level_codes, statuses_of, techniques
from ._puzzle import Puzzle, Puzzles, Source, load

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Rating(NamedTuple):
    """The hardest step of all, the hardest up to the first placement, and the first step."""

    er: float
    ep: float
    ed: float
    level: Level
    techniques: tuple[str, ...]
    # A ceiling or a timeout ended the rating, and the true one may be higher.
    lower_bound: bool


@dataclass(frozen=True, eq=False)
class Ratings:
    """An array for each field of Rating. A score is NaN unless the puzzle is known to have one solution."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    lower_bound: NDArray[np.bool_]
    codes: NDArray[np.uint8]
    _technique_bits: NDArray[np.uint64]

    @property
    def status(self) -> NDArray[np.str_]:
        return statuses_of(self.codes)

    @property
    def level(self) -> NDArray[np.str_]:
        """Empty where `er` is NaN."""
        return np.array([*LEVELS, ""])[level_codes(self.er)]

    @property
    def techniques(self) -> NDArray[np.bool_]:
        """A row for each puzzle and a column for each of `nonet.techniques()`: whether it was used."""
        octets = self._technique_bits.astype("<u8").view(np.uint8)
        return np.unpackbits(octets, axis=1, count=len(techniques()), bitorder="little").view(np.bool_)

    def __len__(self) -> int:
        return len(self.codes)


@overload
def rate(puzzle: str | Puzzle, *, ceiling: float | None = ..., **options: Unpack[Options]) -> Rating: ...
@overload
def rate(puzzle: Puzzles, *, ceiling: float | None = ..., **options: Unpack[Options]) -> Ratings: ...
@overload
def rate(puzzle: Source, *, ceiling: float | None = ..., **options: Unpack[Options]) -> Any: ...
def rate(
    puzzle: Source,
    *,
    ceiling: float | None = None,
    box: str | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> Any:
    """The Rating; for a batch, `Ratings`. Work on a puzzle stops once it is known to be above `ceiling`."""
    loaded = load(puzzle, box)
    if not isinstance(loaded, _core.Position):
        return Ratings(
            *_core.rate_many(loaded.array, loaded.box, ceiling, limits(threads, timeout, timeout_each))
        )
    code, timed_out, fields = _core.rate(loaded, ceiling, sooner(timeout, timeout_each))
    if code > UNIQUE:
        raise failure(code, loaded)
    rating = Rating._make(fields)
    if timed_out:
        raise Timeout(f"the time ran out with a rating of at least {rating.er}", rating)
    return rating
