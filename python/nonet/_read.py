"""Reading puzzles in any format, recognised by content."""

import contextlib
import io
import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any, Literal

import numpy as np

from . import _core
from ._calls import whole
from ._errors import Error, ReadWarning
from ._puzzle import Puzzle, Puzzles, wrap

File = str | os.PathLike[str] | IO[bytes] | IO[str]
Errors = Literal["raise", "skip"]


def read_batches(
    file: File,
    size: int = 100_000,
    *,
    box: str | None = None,
    variant: str | None = None,
    alphabet: str | None = None,
    format: str | None = None,
    sheet: str | int | None = None,
    errors: Errors = "raise",
) -> Iterator[Sequence[Puzzle]]:
    """As `read`, but at most `size` puzzles at a time, for a file that is larger than the memory."""
    if errors not in ("raise", "skip"):
        raise Error(f"errors is 'raise' or 'skip', not {errors!r}")
    with contextlib.ExitStack() as stack:
        stream: IO[Any] = (
            stack.enter_context(open(file, "rb")) if isinstance(file, str | os.PathLike) else file
        )

        name = getattr(stream, "name", "<text>")

        def read_bytes(most: int) -> bytes:
            if isinstance(stream.read(0), str):
                return bytes(stream.read(max(1, most // 4)).encode())
            return bytes(stream.read(most))

        def located(line: int, message: str) -> str:
            return f"{name}:{line}: {message}"

        def warn(line: int, message: str) -> None:
            warnings.warn(located(line, message), ReadWarning, stacklevel=2)

        reader = _core.Reader(
            read_bytes, box, alphabet, format or "", variant or "", "" if sheet is None else str(sheet), warn
        )
        batches: Iterator[Any] = iter(lambda: reader.next(whole("size", size, 1), warn), None)
        batch = None
        for batch in batches:
            if isinstance(batch, tuple):
                yield Puzzles(batch[0], box=batch[1])
                continue
            for line, message in (record for record in batch if isinstance(record, tuple)):
                if errors == "raise":
                    raise Error(located(line, message))
                warn(line, message)
            if positions := [wrap(record) for record in batch if not isinstance(record, tuple)]:
                yield positions
        if batch is None:
            raise Error(f"{name} holds no puzzle")


def joined(batches: Iterable[Sequence[Puzzle]]) -> Sequence[Puzzle]:
    parts = list(batches)
    plain = [part for part in parts if isinstance(part, Puzzles)]
    if len(plain) == len(parts) and len({part.box for part in plain}) == 1:
        return Puzzles(np.concatenate([part.array for part in plain]), box=plain[0].box)
    return [puzzle for part in parts for puzzle in part]


def read(
    file: File,
    *,
    box: str | None = None,
    variant: str | None = None,
    alphabet: str | None = None,
    format: str | None = None,
    sheet: str | int | None = None,
    errors: Errors = "raise",
) -> Sequence[Puzzle]:
    """The puzzles of a path or an open file: `Puzzles` if they are classic grids of one shape, else a list.

    `sheet` picks one of a workbook, by name or by number from 1.
    A record that cannot be read raises Error, or with errors="skip" gives a ReadWarning.
    """
    return joined(
        read_batches(
            file, box=box, variant=variant, alphabet=alphabet, format=format, sheet=sheet, errors=errors
        )
    )


def parse(
    text: str | bytes,
    *,
    box: str | None = None,
    variant: str | None = None,
    alphabet: str | None = None,
    format: str | None = None,
    sheet: str | int | None = None,
    errors: Errors = "raise",
) -> Sequence[Puzzle]:
    """As `read`, for the content of a file."""
    content = io.BytesIO(text.encode() if isinstance(text, str) else text)
    return read(
        content, box=box, variant=variant, alphabet=alphabet, format=format, sheet=sheet, errors=errors
    )
