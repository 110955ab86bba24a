from functools import cached_property
from typing import Any, Generic, TypeVar

Found = TypeVar("Found")


class Lazy(Generic[Found]):
    """What the engine found. Its fields are the public cached properties, each made when first asked for."""

    _found: Found

    def __init__(self, found: Found) -> None:
        self.__dict__["_found"] = found

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} never changes")

    def __getstate__(self) -> dict[str, Any]:
        members = vars(type(self)).items()
        names = (name for name, member in members if isinstance(member, cached_property))
        return {name: getattr(self, name) for name in names if not name.startswith("_")}

    def __eq__(self, other: object) -> bool:
        return self.__getstate__() == other.__getstate__() if isinstance(other, Lazy) else NotImplemented
