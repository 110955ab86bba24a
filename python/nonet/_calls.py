"""What the calls into the engine share."""

import operator
import os
from typing import TypedDict

from . import _core
from ._errors import Error, MultipleSolutions, NoSolution, Timeout
from ._names import STATUSES

MOST = 2**64 - 1


class Options(TypedDict, total=False):
    """The keywords that the overloads of a function have in common."""

    box: str | None
    timeout: float | None
    timeout_each: float | None
    threads: int | None


def whole(name: str, value: int, least: int = 0, most: int = MOST) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"{name} must be from {least} to {most}, not {number}")
    return number


def work(limit: int) -> int:
    return whole("work_limit", limit, most=2**32 - 1)


def limits(threads: int | None, timeout: float | None = None, each: float | None = None) -> _core.Limits:
    if threads is None:
        threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return _core.Limits(whole("threads", threads, 1, 1024), timeout, each)


def sooner(timeout: float | None, each: float | None) -> float | None:
    """For a single puzzle the two limits are one."""
    return timeout if each is None else each if timeout is None else min(timeout, each)


def failure(code: int, position: _core.Position) -> Exception:
    """The exception for a status other than "complete" and "unique"."""
    status = STATUSES[code]
    if status == "timeout":
        return Timeout()
    if status == "multiple":
        return MultipleSolutions("the puzzle has more than one solution", status)
    if status == "clash":
        first, second = _core.clashes(position)[0]
        return NoSolution(f"{first} and {second} hold the same digit", status)
    return NoSolution("the puzzle has no solution", status)
