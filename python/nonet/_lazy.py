"""Answers whose fields become Python objects only when they are read."""

from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from ._names import Candidate, Status

Found = TypeVar("Found")


class Lazy(Generic[Found]):
    """What the engine found. Its fields are the public cached properties.

    A pickle holds those fields and not `_found`, so no other method may use `_found`.
    """

    _found: Found

    def __init__(self, found: Found) -> None:
        self.__dict__["_found"] = found

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} never changes")

    def __getstate__(self) -> dict[str, Any]:
        members = (member for kind in type(self).__mro__ for member in vars(kind).items())
        names = (name for name, member in members if isinstance(member, cached_property))
        return {name: getattr(self, name) for name in names if not name.startswith("_")}

    def __eq__(self, other: object) -> bool:
        return self.__getstate__() == other.__getstate__() if isinstance(other, Lazy) else NotImplemented


class Report(Lazy[dict[str, Any]]):
    """The JSON fields of an answer that also has a status and sentences."""

    def _candidates(self, name: str) -> tuple[Candidate, ...]:
        return tuple(Candidate(**item) for item in self._found.get(name, ()))

    @cached_property
    def status(self) -> Status:
        return cast(Status, self._found["status"])

    @cached_property
    def text(self) -> str:
        return "\n".join(self._found["text"])

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {' '.join(self.text.splitlines())}>"
