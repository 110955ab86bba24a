"""Sets of puzzles for training, in which neither the number of clues nor a duplicate gives the level away."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import whole
from ._errors import Timeout
from ._forms import Source, load_many
from ._generate import Interval, interval_text
from ._names import LEVELS, level_codes
from ._puzzle import Puzzles
from ._storage import Grids

USUAL_SPLITS = {"train": 0.8, "validation": 0.1, "test": 0.1}


@dataclass(frozen=True, eq=False)
class DataSet:
    """The rows come level by level, and within each level split by split."""

    puzzles: Puzzles
    solutions: Grids
    er: NDArray[np.float64]
    split: NDArray[np.str_]

    @property
    def level(self) -> NDArray[np.str_]:
        return np.array(LEVELS)[level_codes(self.er)]

    @property
    def clues(self) -> NDArray[np.int16]:
        return np.asarray(np.count_nonzero(self.puzzles.array, axis=1), np.int16)

    def columns(self) -> dict[str, Any]:
        """For a table: `pandas.DataFrame(rows.columns())`."""
        solutions = Puzzles(self.solutions, box=self.puzzles.box)
        lines = {"puzzle": self.puzzles.lines(), "solution": solutions.lines()}
        return lines | {name: getattr(self, name) for name in ("clues", "er", "level", "split")}

    def __len__(self) -> int:
        return len(self.er)


class Recipe:
    """A checked request, which can be sent to another machine to make any of its rows."""

    def __init__(
        self,
        quotas: Mapping[str, int],
        seed: int,
        box: str,
        clues: Interval | None,
        splits: Mapping[str, float] | None,
        exclude: Source | None,
        timeout_each: float | None,
    ) -> None:
        self._box = box
        self._splits = dict(USUAL_SPLITS if splits is None else splits)
        self._arguments = (
            box,
            whole("seed", seed),
            [(level, whole(f"the quota of {level}", count)) for level, count in quotas.items()],
            None if clues is None else interval_text(clues),
            list(self._splits.items()),
            load_many([] if exclude is None else exclude, box).array,
            timeout_each,
        )
        self.size: int = _core.DataSet(*self._arguments).size()

    def rows(self, numbers: range, threads: int | None, timeout: float | None = None) -> DataSet:
        made = _core.DataSet(*self._arguments).rows(
            numbers.start, len(numbers), _core.Limits(threads, timeout)
        )
        count = len(numbers) if made[1][:, 0].all() else int(np.argmin(made[1][:, 0]))
        array, solutions, er, places = (column[:count] for column in made)
        rows = DataSet(Puzzles(array, box=self._box), solutions, er, np.array(list(self._splits))[places])
        if count < len(numbers):
            advice = (
                "Each level must occur with each number of clues: try a narrower range, or a longer wait."
            )
            raise Timeout(f"stopped with {count} of {len(numbers)} rows made. {advice}", rows)
        return rows


def data_set(
    quotas: Mapping[str, int],
    *,
    seed: int,
    box: str = "3x3",
    clues: Interval | None = None,
    splits: Mapping[str, float] | None = None,
    exclude: Source | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> DataSet:
    """A set with a quota of puzzles for each level, such as `{"easy": 1000, "hard": 1000}`.

    Each number of `clues` (24-30 for a 9x9) is equally common in every level and split. `splits` gives their
    names and shares (train 0.8, validation 0.1, test 0.1); puzzles with equivalent solutions are never in
    different ones. No puzzle is equivalent to one of `exclude`. Raises Timeout, with the rows so far.
    """
    recipe = Recipe(quotas, seed, box, clues, splits, exclude, timeout_each)
    return recipe.rows(range(recipe.size), threads, timeout)
