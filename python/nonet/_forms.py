"""The way of puzzles in and out of the forms that people hold them in."""

import json
import math
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import Error
from ._puzzle import Puzzle, Puzzles, Source, as_bytes, wrap

# A square of this side is also that many lines of 4x4 puzzles.
AMBIGUOUS_SIDE = 16


def refuse_file(source: object) -> None:
    if isinstance(source, str | os.PathLike) and os.path.isfile(source):
        raise Error(
            f"this is the name of a file; nonet.read({os.fspath(source)!r}) gives its puzzles"
        ) from None


def refuse_lines_as_numbers(array: NDArray[Any]) -> None:
    """pandas takes a column of lines without a dot for numbers, and drops their zeros or rounds them."""
    if (
        array.ndim == 1
        and array.size > 0
        and isinstance(first := array.item(0), (int, float))
        and first > 10**9
    ):
        raise Error("these puzzles have been read as numbers; read them as text, such as with dtype=str")


def load(source: Source, box: str | None) -> _core.Position | Puzzles:
    """One puzzle or many, from any form."""
    if isinstance(source, str):
        try:
            return _core.parse(source, box)
        except Error:
            refuse_file(source)
            raise
    if type(source) is list and len(source) != AMBIGUOUS_SIDE and (board := _core.plain_board(source, box)):
        return board
    if isinstance(source, Puzzle):
        return source._position if box is None else _core.assemble(box, *source._state()[1:])
    if hasattr(source, "__array__"):
        return load_array(source, box)
    if isinstance(source, bytes | bytearray) or not isinstance(source, Sequence):
        refuse_file(source)
        raise TypeError(f"a puzzle is a str, Puzzle, list or array, not {type(source).__name__}")
    return load_items(source, box)


def load_one(source: Source, box: str | None) -> _core.Position:
    loaded = load(source, box)
    # Asking whether it is `Puzzles`, an abstract Sequence, takes several times as long.
    if not isinstance(loaded, _core.Position):
        raise Error(f"this takes one puzzle, not a batch of {len(loaded)}")
    return loaded


def load_many(source: Source, box: str | None) -> Puzzles:
    loaded = load(source, box)
    return loaded if isinstance(loaded, Puzzles) else pack([loaded], box)


def pack(items: list[Any], box: str | None) -> Puzzles:
    array, box = _core.pack(items, box)
    return Puzzles(array, box=box)


def is_square(rows: int, columns: int, box: str | None) -> bool:
    return rows == columns <= AMBIGUOUS_SIDE and not (rows == AMBIGUOUS_SIDE and box == "2x2")


def unambiguous(position: _core.Position, box: str | None) -> _core.Position:
    if box is None and position.size() == AMBIGUOUS_SIDE and 0 < max(position.filled()) <= 4:
        raise Error("this is either one 16x16 or sixteen 4x4 puzzles: give box='4x4' or box='2x2'")
    return position


def load_array(source: Any, box: str | None) -> _core.Position | Puzzles:
    array = np.asarray(source)
    if isinstance(source, Puzzles):
        return source if box is None else Puzzles(array, box=box)
    refuse_lines_as_numbers(array)
    if array.dtype.kind not in "biuf":
        return load(array.tolist(), box)
    if array.ndim == 1:
        return _core.from_values(as_bytes(array).tobytes(), box)
    if array.ndim == 2 and is_square(len(array), array.shape[1], box):
        # So few cells are checked sooner as a list than by NumPy.
        board = _core.plain_board(array.tolist(), box) or _core.from_values(as_bytes(array).tobytes(), box)
        return unambiguous(board, box)
    return Puzzles(array, box=box)


def is_cell(item: object) -> bool:
    return len(item) <= 2 if isinstance(item, str) else not isinstance(item, Puzzle | Sequence | np.ndarray)


def is_row(item: Any) -> bool:
    return not isinstance(item, Puzzle) and 0 < len(item) <= AMBIGUOUS_SIDE and is_cell(item[0])


def parse_rows(rows: Sequence[Any], box: str | None) -> _core.Position:
    cells = [[row] if is_cell(row) else list(row) for row in rows]
    return _core.parse(json.dumps(cells, default=lambda cell: np.asarray(cell).astype(str).item()), box)


def load_items(items: Sequence[Any], box: str | None) -> _core.Position | Puzzles:
    if items and is_cell(items[0]):
        _core.box_for(len(items), box)
        side = math.isqrt(len(items))
        return parse_rows([items[at : at + side] for at in range(0, len(items), side)], box)
    if items and is_row(items[0]):
        side = len(items[0])
        if side != AMBIGUOUS_SIDE or is_square(len(items), side, box):
            return unambiguous(parse_rows(items, box), box)
    positions = []
    for index, item in enumerate(items):
        try:
            positions.append(item if isinstance(item, str) else load_one(item, box))
        except (Error, TypeError) as error:
            raise Error(f"the puzzle at index {index}: {error}") from None
    return pack(positions, box)


def is_text(rows: Any) -> bool:
    for row in rows:
        for cell in row:
            if cell is not None:
                return isinstance(cell, str)
    return False


def like(source: Any, position: _core.Position) -> Any:
    """A grid in the form that `source` came in."""
    if isinstance(source, str):
        return position.spelt_line()
    if type(source) is list and type(source[0]) is list:
        return position.rows(is_text(source))
    if isinstance(source, Puzzle):
        return wrap(position)
    if hasattr(source, "__array__"):
        array = np.asarray(source)
        if array.dtype.kind not in "biuf":
            return np.array(position.rows(True)).reshape(array.shape)
        values = np.frombuffer(position.filled(), np.uint8).reshape(array.shape)
        return values.astype(int if array.dtype.kind == "b" else array.dtype)
    if is_cell(source[0]):
        return [cell for row in position.rows(is_text([source])) for cell in row]
    rows = position.rows(is_text(source))
    return ["".join(row) for row in rows] if isinstance(source[0], str) else rows
