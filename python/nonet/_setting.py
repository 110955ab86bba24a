"""What setters and researchers ask: true candidates, estimates of counts, and neighbours."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import ask, takes_options_of
from ._errors import Timeout
from ._forms import Source, load, load_one
from ._lazy import Report
from ._names import Candidate
from ._puzzle import Puzzles, puzzles_of


def counted(items: list[dict[str, Any]]) -> dict[Candidate, int | None]:
    return {Candidate(item["cell"], item["digit"]): item.get("count") for item in items}


class Analysis(Report):
    """A part that was skipped, or cannot be known, is None. `str()` says it in words."""

    def _candidates_if_known(self, name: str) -> tuple[Candidate, ...] | None:
        return None if self._found[name] is None else self._candidates(name)

    @cached_property
    def count(self) -> int:
        return int(self._found["count"])

    @cached_property
    def exact(self) -> bool:
        """Whether `count` is that of all the solutions."""
        return bool(self._found["exact"])

    @cached_property
    def possible(self) -> dict[Candidate, int | None]:
        """The candidates that occur in some solution, each with how many it leaves if the count is exact."""
        return counted(self._found["possible"])

    @cached_property
    def next(self) -> dict[Candidate, int | None]:
        """The clues that leave the fewest solutions."""
        return counted(self._found["next"])

    @cached_property
    def completion(self) -> tuple[Candidate, ...]:
        """A few clues that together make it unique."""
        return self._candidates("completion")

    @cached_property
    def redundant(self) -> tuple[Candidate, ...] | None:
        """The givens that can each go without changing the solutions."""
        return self._candidates_if_known("redundant")

    @cached_property
    def redundant_rules(self) -> dict[int, str] | None:
        """The same for a variant's rules: the place of each among them, and its name."""
        rules = self._found["redundant_rules"]
        return None if rules is None else {rule["index"]: rule["name"] for rule in rules}

    @cached_property
    def backdoor(self) -> tuple[Candidate, ...] | None:
        """Digits after which singles solve it: the fewest there can be, if `smallest`."""
        return self._candidates_if_known("backdoor")

    @cached_property
    def smallest(self) -> bool:
        return bool(self._found["smallest"])


@takes_options_of("analyze")
def analyze(
    puzzle: Source,
    *,
    box: str | None = None,
    variant: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> Analysis:
    """The true candidates of a puzzle, its best next clues, its spare ones, and a smallest backdoor."""
    return Analysis(*ask("analyze", load_one(puzzle, box, variant), options, timeout, threads))


class Estimate(NamedTuple):
    """For about 95 seeds in 100, the true count lies from `low` to `high`."""

    estimate: float
    low: float
    high: float
    # There were few enough to count.
    exact: bool


def estimate(
    puzzle: Source,
    *,
    precision: float | None = None,
    seed: int | None = None,
    box: str | None = None,
    variant: str | None = None,
    timeout: float | None = None,
) -> Estimate:
    """The number of solutions within `precision` (0.01), also where they are too many to count.

    If the time or the work runs out first it raises Timeout, with any wider estimate as its `partial`.
    """
    options = {"estimate": True, "precision": precision, "seed": seed}
    text, is_cut_short = _core.ask("count", load_one(puzzle, box, variant), options, timeout, 1)
    [found] = json.loads(text)
    result = None if found["estimate"] is None else Estimate(*(found[name] for name in Estimate._fields))
    if result is None or is_cut_short:
        raise Timeout("the time or the work ran out before the estimate was that precise", result)
    return result


@dataclass(frozen=True, eq=False)
class Neighbours:
    """`inputs` has, for each of the `puzzles`, the index of the one that it came from."""

    puzzles: Puzzles
    inputs: NDArray[np.intp]

    def __len__(self) -> int:
        return len(self.inputs)


@takes_options_of("vary")
def vary(
    puzzle: Source,
    *,
    box: str | None = None,
    variant: str | None = None,
    timeout: float | None = None,
    **options: Any,
) -> Neighbours:
    """Every new class of unique puzzle that is a few clues away from a puzzle, or from any of a batch.

    Raises Timeout with those found so far.
    """
    loaded = load(puzzle, box, variant, givens_only=True)
    if isinstance(loaded, _core.Position):
        positions, box = [loaded], loaded.box()
    else:
        positions, box = [one._position for one in puzzles_of(loaded)], loaded.box
    found, inputs, done = _core.vary(positions, box, options, timeout)
    rules = [position.rules() for position in positions]
    puzzles = Puzzles(found, box=box, rules=[rules[index] for index in inputs] if any(rules) else None)
    neighbours = Neighbours(puzzles, np.array(inputs, np.intp))
    if done < len(positions):
        raise Timeout(f"stopped with {len(found)} found, and {done} puzzles finished", neighbours)
    return neighbours
