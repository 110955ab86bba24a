"""Equivalent puzzles, spare clues, and puzzles that were copied wrongly."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import ask, failure, sooner, takes_options_of
from ._forms import Source, load, load_one, pack
from ._lazy import Report
from ._names import Candidate, statuses_of
from ._puzzle import Puzzle, Puzzles, in_form_of


class Diagnosis(Report):
    """Each entry of `remove`, `change` and `add` alone makes the puzzle unique. `str()` says it in words."""

    @cached_property
    def remove(self) -> tuple[Candidate, ...]:
        return self._candidates("remove")

    @cached_property
    def change(self) -> tuple[Candidate, ...]:
        return self._candidates("change")

    @cached_property
    def add(self) -> tuple[Candidate, ...]:
        return self._candidates("add")

    @cached_property
    def mends(self) -> tuple[tuple[str, Candidate], ...]:
        """The entries of those three, the likeliest first, as pairs such as ("remove", candidate)."""
        return tuple((mend["kind"], Candidate(mend["cell"], mend["digit"])) for mend in self._found["mends"])

    @cached_property
    def dead(self) -> tuple[str, ...]:
        """Empty cells that no digit fits."""
        return tuple(self._found.get("dead", ()))

    @cached_property
    def take_back(self) -> tuple[tuple[str, ...], ...]:
        """If no single clue mends it: sets of clues without any of which it has a solution."""
        return tuple(map(tuple, self._found.get("take_back", ())))

    @cached_property
    def conflict(self) -> tuple[Candidate, ...]:
        """If no single clue mends it: clues that cannot stand together."""
        return self._candidates("conflict")

    @cached_property
    def differ(self) -> tuple[str, ...]:
        """The cells in which solutions differ."""
        return tuple(self._found.get("differ", ()))


@takes_options_of("diagnose")
def diagnose(
    puzzle: Source,
    *,
    box: str | None = None,
    variant: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> Diagnosis:
    """What is wrong with the givens of a puzzle, and how to mend it."""
    return Diagnosis(*ask("diagnose", load_one(puzzle, box, variant), options, timeout, threads))


@overload
def canon(puzzle: str, *, box: str | None = ..., minlex: bool = ...) -> str: ...
@overload
def canon(puzzle: Puzzle, *, box: str | None = ..., minlex: bool = ...) -> Puzzle: ...
@overload
def canon(puzzle: Source, *, box: str | None = ..., minlex: bool = ..., threads: int | None = ...) -> Any: ...
@takes_options_of("canon")
def canon(puzzle: Source, *, box: str | None = None, threads: int | None = None, **options: Any) -> Any:
    """One grid that stands for all that are equivalent to this one, in the form that it came in.

    A batch gives an array if it is one, and else `Puzzles`. A variant is refused.
    """
    loaded = load(puzzle, box, givens_only=True)
    if isinstance(loaded, _core.Position):
        return in_form_of(puzzle, _core.canon(loaded, options))
    forms = Puzzles(
        np.asarray(_core.canon_many(loaded._for_engine(), options, _core.Limits(threads))), box=loaded.box
    )
    is_array = isinstance(puzzle, np.ndarray) and puzzle.ndim > 1
    return forms.array.reshape(np.asarray(puzzle).shape) if is_array else forms


@takes_options_of("shuffle")
def shuffle(puzzle: Source, *, box: str | None = None, threads: int | None = None, **options: Any) -> Any:
    """A random equivalent of a puzzle, in the form that it came in. A variant is refused.

    For a batch, or with a `count`, it gives `Puzzles`, with the copies of each puzzle together.
    """
    loaded = load(puzzle, box, givens_only=True)
    if isinstance(loaded, _core.Position) and options.get("count") is None:
        return in_form_of(puzzle, _core.shuffle(loaded, options))
    batch = pack([loaded], box, givens_only=True) if isinstance(loaded, _core.Position) else loaded
    array = _core.shuffle_many(batch._for_engine(), options, _core.Limits(threads))
    return Puzzles(np.asarray(array), box=batch.box)


def fingerprint(puzzle: Source, *, box: str | None = None, threads: int | None = None) -> Any:
    """A lasting 128-bit hash that equivalent grids share; for a batch, rows of its high and low half."""
    loaded = load(puzzle, box, givens_only=True)
    if isinstance(loaded, _core.Position):
        high, low = _core.fingerprint(loaded)
        return high << 64 | low
    return _core.fingerprint_many(loaded._for_engine(), _core.Limits(threads))


@dataclass(frozen=True, eq=False)
class Minimized:
    """A grid of `puzzles` is blank where there was not exactly one solution. `codes` index STATUSES."""

    puzzles: Puzzles
    codes: NDArray[np.uint8]

    @property
    def status(self) -> NDArray[np.str_]:
        return statuses_of(self.codes)

    def __len__(self) -> int:
        return len(self.codes)


@takes_options_of("minimize")
def minimize(
    puzzle: Source,
    *,
    box: str | None = None,
    variant: str | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> Any:
    """The puzzle with no clue to spare, in the form that it came in; for a batch, `Minimized`."""
    loaded = load(puzzle, box, variant, givens_only=True)
    if not isinstance(loaded, _core.Position):
        array, codes = _core.minimize_many(
            loaded._for_engine(), options, _core.Limits(threads, timeout, timeout_each)
        )
        return Minimized(Puzzles(array, box=loaded.box, rules=loaded.rules), codes)
    code, minimal = _core.minimize(loaded, options, sooner(timeout, timeout_each), threads)
    if minimal is None:
        raise failure(code, loaded)
    return in_form_of(puzzle, minimal)
