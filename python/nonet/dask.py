"""Generating and rating on a Dask cluster, as DataFrames.

A partition is a range of puzzle numbers, and its rows depend on nothing else. So the result equals one
machine's, however it is cut up, and a partition that is lost with its worker is made again the same.
"""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

import nonet

from . import _core
from ._calls import whole
from ._data_set import Recipe
from ._forms import Source, load_many, pack
from ._generate import Interval
from ._names import level_codes
from ._puzzle import puzzles_of

try:
    import dask.dataframe as dd
    import pandas as pd
    import pyarrow as pa
    from dask.dataframe.extensions import make_array_nonempty
    from fsspec import url_to_fs
except ImportError as error:
    raise ImportError("nonet.dask needs Dask: pip install 'nonet[dask]'") from error

__all__ = ["data_set", "generate", "rate", "to_parquet"]

LAYOUT_VERSION = 1
LAST_INDEX = 2**63 - 1


class _ListType(pd.ArrowDtype):  # type: ignore[misc]
    """Arrow's list type under another name, as pandas cannot read back a Parquet file with the true one."""

    def __str__(self) -> str:
        return "object"

    @classmethod
    def construct_array_type(cls) -> type[_Lists]:
        return _Lists


class _Lists(pd.arrays.ArrowExtensionArray):  # type: ignore[misc]
    @property
    def dtype(self) -> _ListType:
        return _ListType(super().dtype.pyarrow_dtype)


make_array_nonempty.register(_ListType, lambda kind: _Lists(pa.array([[], None], kind.pyarrow_dtype)))


@dataclass(frozen=True)
class _Extras:
    """The columns that both kinds of table may end with."""

    path: bool
    test_share: float | None
    work_limit: int = _core.work_limit
    # The client's release, to compare with each worker's.
    version: str = nonet.__version__

    def __post_init__(self) -> None:
        if self.test_share is not None and not 0 <= self.test_share <= 1:
            raise nonet.Error(f"test_share is from 0 to 1, not {self.test_share}")

    def columns(self, puzzles: nonet.Puzzles, solutions: nonet.Puzzles) -> dict[str, Any]:
        if self.version != nonet.__version__:
            raise nonet.Error(f"a worker has nonet {nonet.__version__}, and the client {self.version}")
        columns = {}
        if self.test_share is not None:
            # 53 bits, which a float holds exactly.
            place = (nonet.fingerprint(solutions, threads=1)[:, 0] >> np.uint64(11)) / 2.0**53
            split = np.where(place < self.test_share, "test", "train")
            columns["split"] = _strings(split, missing=solutions.array[:, 0] == 0)
        if self.path:
            paths = nonet.paths(puzzles, work_limit=self.work_limit, threads=1)
            for name in ("step", "technique", "move"):
                lists = pa.LargeListArray.from_arrays(paths.offsets, getattr(paths, name))
                columns[f"path_{name}"] = _Lists(lists)
        return columns


def _strings(values: Any, missing: NDArray[np.bool_] | None = None) -> Any:
    return pd.array(pa.array(values, pa.large_string(), mask=missing), dtype=pd.StringDtype("pyarrow"))


def _levels(er: NDArray[np.float64]) -> Any:
    return _strings(np.array(nonet.LEVELS)[level_codes(er)], missing=np.isnan(er))


def _index(numbers: range) -> Any:
    return pd.Index(np.arange(numbers.start, numbers.stop, dtype=np.int64), name="index")


def _from_ranges(make: Any, numbers: range, size: int, *inputs: Sequence[Any]) -> dd.DataFrame:
    ranges = [numbers[at : at + size] for at in range(0, len(numbers), size)] or [numbers]
    divisions = (*(part.start for part in ranges), max(numbers.start, numbers.stop - 1))
    meta = make(numbers[:0], *(parts[0][:0] for parts in inputs))
    return dd.from_map(make, ranges, *inputs, meta=meta, divisions=divisions, label="nonet")


def _generated(numbers: range, *, options: dict[str, Any], extras: _Extras) -> pd.DataFrame:
    puzzles = nonet.generate(len(numbers), start=numbers.start, threads=1, **options)
    solutions = nonet.Puzzles(puzzles.solutions, box=puzzles.box)
    columns = {
        "puzzle": _strings(puzzles.lines()),
        "solution": _strings(solutions.lines()),
        "clues": np.count_nonzero(puzzles.array, axis=1).astype(np.int16),
        "er": puzzles.er,
        "level": _levels(puzzles.er),
    }
    return pd.DataFrame(columns | extras.columns(puzzles, solutions), index=_index(numbers))


def generate(
    count: int,
    *,
    seed: int,
    start: int = 0,
    partition_size: int = 50_000,
    path: bool = False,
    test_share: float | None = None,
    **options: Any,
) -> dd.DataFrame:
    """The puzzles of `nonet.generate` with these options, indexed by their numbers.

    The columns are puzzle, solution, clues, er and level. `test_share` adds split, and `path` adds path_step,
    path_technique and path_move.
    """
    numbers = range(
        whole("start", start, most=LAST_INDEX), start + whole("count", count, most=LAST_INDEX - start)
    )
    options = {**options, "seed": whole("seed", seed)}
    make = functools.partial(_generated, options=options, extras=_Extras(path, test_share))
    return _from_ranges(make, numbers, whole("partition_size", partition_size, 1))


def _data_rows(numbers: range, *, recipe: Recipe, extras: _Extras) -> pd.DataFrame:
    rows = recipe.rows(numbers, threads=1)
    columns = rows.columns()
    columns |= {name: _strings(columns[name]) for name in ("puzzle", "solution", "level", "split")}
    solutions = nonet.Puzzles(rows.solutions, box=rows.puzzles.box)
    return pd.DataFrame(columns | extras.columns(rows.puzzles, solutions), index=_index(numbers))


def data_set(
    quotas: Mapping[str, int],
    *,
    seed: int,
    box: str = "3x3",
    clues: Interval | None = None,
    splits: Mapping[str, float] | None = None,
    exclude: Source | None = None,
    timeout_each: float | None = None,
    partition_size: int = 5000,
    path: bool = False,
) -> dd.DataFrame:
    """The rows of `nonet.data_set` with these options.

    The columns are puzzle, solution, clues, er, level and split, and with `path` those that `generate` adds.
    """
    recipe = Recipe(quotas, seed, box, clues, splits, exclude, timeout_each)
    make = functools.partial(_data_rows, recipe=recipe, extras=_Extras(path, None))
    return _from_ranges(make, range(recipe.size), whole("partition_size", partition_size, 1))


def _ratings(puzzles: nonet.Puzzles, index: Any, ceiling: float | None, extras: _Extras) -> pd.DataFrame:
    ratings = nonet.rate(puzzles, ceiling=ceiling, work_limit=extras.work_limit, threads=1)
    solved = nonet.solve(puzzles, threads=1)
    columns = {
        "puzzle": _strings(puzzles.lines()),
        "status": _strings(ratings.status),
        "solution": _strings(solved.lines()),
        **{name: getattr(ratings, name) for name in ("er", "ep", "ed", "lower_bound")},
        "level": _levels(ratings.er),
        "error": _strings([None] * len(puzzles)),
    }
    solutions = nonet.Puzzles(solved.solutions, box=puzzles.box)
    return pd.DataFrame(columns | extras.columns(puzzles, solutions), index=index)


def _rated_range(numbers: range, puzzles: nonet.Puzzles, **options: Any) -> pd.DataFrame:
    return _ratings(puzzles, _index(numbers), **options)


def _rated_lines(lines: pd.Series, *, box: str | None, **options: Any) -> pd.DataFrame:
    texts = [line if isinstance(line, str) else "" for line in lines.tolist()]
    try:
        puzzles = puzzles_of(pack(texts, box))
    except nonet.Error as error:
        # Halving finds the bad rows and separates different shapes, while the rest stays in large batches.
        if len(lines) > 1:
            halves = lines.iloc[: len(lines) // 2], lines.iloc[len(lines) // 2 :]
            return pd.concat([_rated_lines(half, box=box, **options) for half in halves])
        row = _ratings(puzzles_of(pack(["." * 81], None)), lines.index, **options)
        cause = str(error).partition(": ")[2]
        return row.assign(puzzle=_strings(texts), status=_strings(["error"]), error=_strings([cause]))
    return _ratings(puzzles, lines.index, **options)


def rate(
    puzzles: dd.Series | Source,
    *,
    box: str | None = None,
    ceiling: float | None = None,
    work_limit: int = _core.work_limit,
    partition_size: int = 1000,
    path: bool = False,
    test_share: float | None = None,
) -> dd.DataFrame:
    """Rates a Dask Series of lines, keeping its index and partitions, or any batch that `nonet.rate` takes.

    The columns are puzzle, status, solution, er, ep, ed, lower_bound, level and error, and the extra ones of
    `generate`. A row of a Series that cannot be read has the status "error".
    """
    options: dict[str, Any] = {"ceiling": ceiling, "extras": _Extras(path, test_share, work_limit)}
    if isinstance(puzzles, dd.Series):
        meta = _rated_lines(puzzles._meta, box=box, **options)
        return puzzles.map_partitions(functools.partial(_rated_lines, box=box, **options), meta=meta)
    plain = puzzles_of(load_many(puzzles, box))
    size = whole("partition_size", partition_size, 1)
    parts = [plain[at : at + size] for at in range(0, len(plain), size)] or [plain]
    return _from_ranges(functools.partial(_rated_range, **options), range(len(plain)), size, parts)


def to_parquet(frame: dd.DataFrame, folder: str | os.PathLike[str], **options: Any) -> Any:
    """Writes a file for each partition, with `dask.dataframe.to_parquet` and its options.

    Each file's metadata has the key "nonet": JSON with the release, and the ids that path_technique indexes.
    A folder that holds files already is refused, unless `overwrite` or `append` is given.
    """
    files, root = url_to_fs(os.fspath(folder), **(options.get("storage_options") or {}))
    if not (options.get("overwrite") or options.get("append")) and files.exists(root) and files.ls(root):
        raise FileExistsError(f"{folder} is not empty; give overwrite=True to replace all that is in it")
    about = {
        "layout": LAYOUT_VERSION,
        "version": nonet.__version__,
        "generator": nonet.generator_version,
        "techniques": [technique.id for technique in nonet.techniques()],
    }
    metadata = {**options.pop("custom_metadata", {}), b"nonet": json.dumps(about).encode()}
    # Readers take the files in the order of their names, and "part_" follows "part." however that goes on.
    stem = "part_" if options.get("append") else "part."
    options.setdefault("name_function", (stem + "{:08}.parquet").format)
    return frame.to_parquet(folder, custom_metadata=metadata, **options)
