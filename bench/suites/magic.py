"""Magic squares, beside the usual C++ solution and a vectorised NumPy one. It takes no peers."""

import timeit
from collections.abc import Iterator

import numpy as np
from harness import Bench
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]

COUNT_SIDE = 10_000
LARGEST_SIDE = 2_000
# Mirrored squares that share their edges: a quarter of all windows are magic.
PLANTED = np.array([[4, 3, 8, 3], [9, 5, 1, 5], [2, 7, 6, 7], [9, 5, 1, 5]], dtype=np.uint8)


def count_with_numpy(grid: Bytes) -> int:
    """Works in bands of rows that stay in the cache, which is faster than whole arrays."""
    band_rows, count = 4, 0
    for top in range(0, len(grid) - 2, band_rows):
        band = grid[top : top + band_rows + 2]
        rows, columns = band.shape[0] - 2, band.shape[1] - 2
        a, b, c, d, e, f, g, h, i = (band[r : r + rows, k : k + columns] for r in range(3) for k in range(3))
        magic = (e == 5) & (a + i == 10) & (b + h == 10) & (c + g == 10) & (d + f == 10)
        magic &= (a + b + c == 15) & (a + d + g == 15)
        magic &= (((a == 2) | (a == 8)) & ((c == 4) | (c == 6))) | (
            ((a == 4) | (a == 6)) & ((c == 2) | (c == 8))
        )
        count += int(np.count_nonzero(magic))
    return count


def grids_to_count(random: np.random.Generator) -> Iterator[tuple[str, Bytes]]:
    shape = (COUNT_SIDE, COUNT_SIDE)
    yield "random 0..15", random.integers(0, 16, shape, dtype=np.uint8)
    yield "all 5s", np.full(shape, 5, dtype=np.uint8)
    yield "densely planted", np.tile(PLANTED, (COUNT_SIDE // 4, COUNT_SIDE // 4))


def grids_to_search(random: np.random.Generator) -> Iterator[tuple[str, NDArray[np.int64]]]:
    shape = (LARGEST_SIDE, LARGEST_SIDE)
    yield "random", random.integers(1, 1_000_000, shape)
    changed = np.full(shape, 7)
    changed.flat[random.integers(0, changed.size, 10)] = 9
    yield "constant but for ten cells", changed
    # The worst kind: every window has equal rows, so none is turned down early.
    yield "stripes", np.indices(shape)[1] % 7


def as_text(grid: Bytes) -> bytes:
    """Numbers below 100, split by spaces."""
    cells = np.stack([grid // 10, grid % 10, grid], axis=-1) + ord("0")
    cells[:, :, 2] = ord(" ")
    cells[:, -1, 2] = ord("\n")
    cells[:, :, 0] *= grid >= 10
    return cells.tobytes().replace(b"\0", b"")


def time_count(bench: Bench, name: str, grid: Bytes) -> None:
    array, text = bench.scratch / "grid.npy", bench.scratch / "grid.txt"
    np.save(array, grid)
    squares = count_with_numpy(grid)
    ours, usual, read = (
        bench.own_time([bench.programs / "bench_magic", mode, array, squares])
        for mode in ("nonet", "usual", "read")
    )
    with_numpy = min(timeit.repeat(lambda: count_with_numpy(grid), number=1, repeat=bench.repeats))
    bench.row(f"count, {name}", ours, {"usual C++": usual, "NumPy": with_numpy}, "10x")
    bench.row(f"count, {name}", ours, {"reading the memory": read}, "0.33x")
    size = text.write_bytes(as_text(grid))
    seconds = bench.wall_time([bench.nonet, "magic", "count", text])
    bench.row(f"count, {name}, from text at {size / seconds / 1e6:.0f} MB/s", seconds, target="500 MB/s")


def run(bench: Bench) -> None:
    random = np.random.default_rng(bench.seed)
    bench.heading(f"Magic squares: count on {COUNT_SIDE:,} squared, largest on {LARGEST_SIDE:,} squared")
    for name, grid in grids_to_count(random):
        time_count(bench, name, grid)
    array = bench.scratch / "grid.npy"
    for name, numbers in grids_to_search(random):
        np.save(array, numbers)
        seconds = bench.wall_time([bench.nonet, "magic", "largest", array])
        bench.row(f"largest, {name}", seconds, target="" if name == "stripes" else "1 s")
