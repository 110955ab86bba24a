"""Solving as a person does."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._calls import failure, limits
from ._errors import Error, Timeout
from ._names import STATUSES, Candidate, candidates_of
from ._puzzle import Puzzle, Source, load_many, load_one, wrap

Order = Literal["teaching", "rating"]
Names = str | Iterable[str]


@dataclass(frozen=True, repr=False)
class Step:
    """One deduction. `data` is the object that `nonet explain --json` writes, with the pattern and its links.

    A hint comes in three stages: `name`, then `where`, then `text`.
    """

    before: Puzzle
    data: dict[str, Any]

    @property
    def technique(self) -> str:
        """The id, such as "naked-pair"."""
        return str(self.data["technique"])

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def where(self) -> str:
        return str(self.data["where"])

    @property
    def text(self) -> str:
        return str(self.data["text"])

    @property
    def rating(self) -> float | None:
        """None for a technique that ratings do not use."""
        return None if self.data["rating"] is None else float(self.data["rating"])

    @property
    def place(self) -> tuple[Candidate, ...]:
        return candidates_of(self.data["place"])

    @property
    def eliminate(self) -> tuple[Candidate, ...]:
        return candidates_of(self.data["eliminate"])

    def to_json(self) -> str:
        return json.dumps(self.data)

    def __hash__(self) -> int:
        return hash((self.before, self.text))

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"

    def __repr__(self) -> str:
        return f"<Step {self}>"

    def _repr_svg_(self) -> str:
        return _core.draw_step(self.before._position, self.to_json())

    def _repr_html_(self) -> str:
        return f"<figure>{self._repr_svg_()}<figcaption>{html.escape(str(self))}</figcaption></figure>"


@dataclass(frozen=True, repr=False)
class Explanation:
    """The steps, which iterating also gives, and the position after them.

    There are no steps if there are `mistakes`: entries that are wrong, or right candidates that were struck
    out, each with a sentence. It is `stuck` if the allowed techniques ran out.
    """

    steps: tuple[Step, ...]
    end: Puzzle
    solved: bool
    stuck: bool
    mistakes: dict[Candidate, str]

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Step:
        return self.steps[index]

    def _remarks(self) -> list[str]:
        return [*self.mistakes.values(), *(["No allowed technique goes further."] if self.stuck else [])]

    def __str__(self) -> str:
        return "\n".join([*map(str, self.steps), *self._remarks()])

    def __repr__(self) -> str:
        return f"<Explanation: steps={len(self)}, solved={self.solved}, mistakes={len(self.mistakes)}>"

    def _repr_html_(self) -> str:
        remarks = "".join(f"<p>{html.escape(remark)}</p>" for remark in self._remarks())
        return "".join(step._repr_html_() for step in self.steps) + remarks


@dataclass(frozen=True, eq=False)
class Paths:
    """Solving paths end to end, with an entry for each placement and each elimination.

    Those of puzzle `i` are `offsets[i]:offsets[i + 1]`. `step` counts from 0 in each puzzle, and `technique`
    indexes `nonet.techniques()`. `move` is `cell * size + digit`, with cells from 0 in reading order and
    digits from 1; an elimination is negative.
    """

    offsets: NDArray[np.int64]
    step: NDArray[np.uint16]
    technique: NDArray[np.uint8]
    move: NDArray[np.int16]
    solved: NDArray[np.bool_]


def is_by_rating(order: str) -> bool:
    if order not in ("teaching", "rating"):
        raise Error(f"order is 'teaching' or 'rating', not {order!r}")
    return order == "rating"


def listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def find_steps(
    goal: str,
    position: _core.Position,
    only: Names | None,
    without: Names,
    order: Order,
    timeout: float | None,
) -> Explanation:
    allowed = None if only is None else listed(only)
    text, positions = _core.steps(position, goal, allowed, listed(without), is_by_rating(order), timeout)
    found = json.loads(text)
    explanation = Explanation(
        steps=tuple(
            Step(wrap(before), data) for before, data in zip(positions, found["steps"], strict=False)
        ),
        end=wrap(positions[-1]),
        solved=found["solved"],
        stuck=found["stuck"],
        mistakes={Candidate(item["cell"], item["digit"]): item["text"] for item in found["mistakes"]},
    )
    status = found["status"]
    if status == "timeout":
        raise Timeout(f"the time ran out after {len(explanation)} steps", explanation)
    if status not in ("complete", "unique") and (goal, status) != ("all", "multiple"):
        raise failure(STATUSES.index(status), position)
    return explanation


def explain(
    puzzle: Source,
    *,
    only: Names | None = None,
    without: Names = (),
    order: Order = "teaching",
    box: str | None = None,
    timeout: float | None = None,
) -> Explanation:
    """Every step to the solution. `only` and `without` take ids of techniques and names of families."""
    return find_steps("solution", load_one(puzzle, box), only, without, order, timeout)


def hint(
    puzzle: Source,
    *,
    only: Names | None = None,
    without: Names = (),
    order: Order = "teaching",
    box: str | None = None,
    timeout: float | None = None,
) -> Explanation:
    """With pencil marks, the easiest next step; without, the steps to the next placement."""
    return find_steps("next", load_one(puzzle, box), only, without, order, timeout)


def all_steps(
    puzzle: Source,
    *,
    only: Names | None = None,
    without: Names = (),
    order: Order = "teaching",
    box: str | None = None,
    timeout: float | None = None,
) -> Explanation:
    """Every step that is on offer in this very position, the easiest first."""
    return find_steps("all", load_one(puzzle, box), only, without, order, timeout)


def paths(
    puzzles: Source,
    *,
    order: Order = "rating",
    box: str | None = None,
    timeout: float | None = None,
    timeout_each: float | None = None,
    threads: int | None = None,
) -> Paths:
    """The steps of many puzzles as arrays of integers. A puzzle without exactly one solution has none."""
    batch = load_many(puzzles, box)
    spend = limits(threads, timeout, timeout_each)
    return Paths(*_core.paths(batch.array, batch.box, is_by_rating(order), spend))
