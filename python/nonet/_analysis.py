"""Equivalent puzzles, spare clues, and puzzles that were copied wrongly."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, overload

import numpy as np

from . import _core
from ._calls import failure, limits
from ._errors import Timeout
from ._names import Candidate, Status, candidates_of
from ._puzzle import Puzzle, Puzzles, Source, like, load, load_one


@dataclass(frozen=True)
class Diagnosis:
    """Each entry of `remove`, `change` and `add` alone makes the puzzle unique. `str()` says it in words."""

    status: Status
    remove: tuple[Candidate, ...]
    change: tuple[Candidate, ...]
    add: tuple[Candidate, ...]
    # If no single clue mends it: clues that cannot stand together.
    conflict: tuple[Candidate, ...]
    # The cells in which solutions differ.
    differ: tuple[str, ...]
    text: str

    def __str__(self) -> str:
        return self.text


def diagnose(puzzle: Source, *, box: str | None = None, timeout: float | None = None) -> Diagnosis:
    """What is wrong with a puzzle, and how to mend it."""
    found = json.loads(_core.diagnose(load_one(puzzle, box), timeout))
    if found["status"] == "timeout":
        raise Timeout()
    lists = {name: candidates_of(found.get(name, [])) for name in ("remove", "change", "add", "conflict")}
    return Diagnosis(
        found["status"], differ=tuple(found.get("differ", ())), text="\n".join(found["text"]), **lists
    )


@overload
def canon(puzzle: str, *, box: str | None = ...) -> str: ...
@overload
def canon(puzzle: Puzzle, *, box: str | None = ...) -> Puzzle: ...
@overload
def canon(puzzle: Source, *, box: str | None = ..., threads: int | None = ...) -> Any: ...
def canon(puzzle: Source, *, box: str | None = None, threads: int | None = None) -> Any:
    """One grid that stands for all that are equivalent to this one, in the form that it came in.

    A batch gives an array if it is one, and else `Puzzles`.
    """
    loaded = load(puzzle, box)
    if isinstance(loaded, _core.Position):
        return like(puzzle, _core.canon(loaded))
    forms = Puzzles(np.asarray(_core.canon_many(loaded.array, loaded.box, limits(threads))), box=loaded.box)
    is_array = isinstance(puzzle, np.ndarray) and puzzle.ndim > 1
    return forms.array.reshape(np.shape(puzzle)) if is_array else forms


def fingerprint(puzzle: Source, *, box: str | None = None, threads: int | None = None) -> Any:
    """A lasting 128-bit hash that equivalent grids share; for a batch, rows of its high and low half."""
    loaded = load(puzzle, box)
    if isinstance(loaded, _core.Position):
        high, low = _core.fingerprint(loaded)
        return high << 64 | low
    return _core.fingerprint_many(loaded.array, loaded.box, limits(threads))


def minimize(puzzle: Source, *, box: str | None = None, timeout: float | None = None) -> Any:
    """The puzzle with no clue to spare, in the form that it came in."""
    position = load_one(puzzle, box)
    code, minimal = _core.minimize(position, timeout)
    if minimal is None:
        raise failure(code, position)
    return like(puzzle, minimal)
