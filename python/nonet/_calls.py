"""What the calls into the engine share."""

import inspect
import json
import operator
from collections.abc import Callable
from typing import Any, TypedDict, TypeVar

from . import _core
from ._errors import Error, MultipleSolutions, NoSolution, Timeout
from ._names import STATUSES

Function = TypeVar("Function", bound=Callable[..., Any])


class Options(TypedDict, total=False):
    """The keywords that the overloads of a function have in common."""

    box: str | None
    variant: str | None
    timeout: float | None
    timeout_each: float | None
    threads: int | None


def takes_options_of(request: str, *, but: tuple[str, ...] = ()) -> Callable[[Function], Function]:
    """Lists the options of a request in the docstring of a function that passes them on."""

    def document(function: Function) -> Function:
        rows = [f"    {name}: {text}" for name, text in _core.describe_options(request) if name not in but]
        if rows and function.__doc__:
            function.__doc__ = "\n".join([inspect.cleandoc(function.__doc__), "", "Options:", *rows])
        return function

    return document


def ask(
    request: str,
    position: _core.Position,
    options: dict[str, Any],
    timeout: float | None,
    threads: int | None,
) -> list[dict[str, Any]]:
    """The answers to any of the library's requests, with the fields of its --json."""
    text, timed_out = _core.ask(request, position, options, timeout, threads)
    if timed_out:
        raise Timeout()
    return list(json.loads(text))


def whole(name: str, value: int, least: int = 0, most: int = 2**64 - 1) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"{name} must be from {least} to {most}, not {number}")
    return number


def sooner(timeout: float | None, each: float | None) -> float | None:
    """The shorter of `timeout` and `timeout_each`, which mean the same for a single puzzle."""
    return timeout if each is None else each if timeout is None else min(timeout, each)


def failure(code: int, position: _core.Position) -> Exception:
    """The exception for a status other than "complete" and "unique"."""
    status = STATUSES[code]
    if status == "timeout":
        return Timeout()
    caveat = f"; {position.caveat()}" if position.caveat() else ""
    if status == "multiple":
        return MultipleSolutions(f"the puzzle has more than one solution{caveat}", status)
    if status == "clash" and position.rules():
        return NoSolution(_core.describe_clashes(position)[0].removesuffix("."), status)
    if status == "clash":
        first, second = _core.clashes(position)[0]
        return NoSolution(f"{first} and {second} hold the same digit", status)
    return NoSolution(f"the puzzle has no solution{caveat}", status)
