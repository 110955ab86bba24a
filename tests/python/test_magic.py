import numpy as np
import pytest
from nonet import Error, magic

GRID = [[4, 3, 8, 4], [9, 5, 1, 9], [2, 7, 6, 2]]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", ">u4", "i8", "u8"])
def test_arrays_of_any_integers_and_strides(dtype):
    array = np.array(GRID, dtype)
    assert magic.find(array).tolist() == magic.find(array.T).tolist() == [[0, 0]]
    assert magic.find(array[::-1, ::-1]).tolist() == [[0, 1]]
    extreme = np.iinfo(array.dtype).min or np.iinfo(array.dtype).max
    assert magic.largest(np.full((3, 3), extreme, dtype)) == (0, 0, 3, 3 * extreme)


def test_lists_and_text():
    assert (
        magic.count(GRID) == magic.count("4,3,8\n9,5,1\n2,7,6\n") == magic.count(np.array(GRID, float)) == 1
    )
    assert magic.largest([[7, 1, 4, 5, 6], [2, 5, 1, 6, 4], [1, 5, 4, 3, 2], [1, 2, 7, 3, 4]]) == (
        1,
        1,
        3,
        12,
    )
    assert magic.check([[2**64 - 1] * 2] * 2).sum == 2**65 - 2
    verdict = magic.check([[4, 4, 8], [9, 5, 1], [2, 7, 6]])
    assert not verdict and verdict.differing == {"row 1": 16, "column 2": 16}


@pytest.mark.parametrize("order", [1, 3, 6, 8])
def test_made_squares_are_normal(order):
    square = magic.make(order)
    sums = {*square.sum(0), *square.sum(1), square.trace(), square[::-1].trace()}
    assert len(sums) == 1 and sorted(square.flat) == list(range(1, order**2 + 1))
    assert magic.check(square).normal and magic.count(square, order) == 1


@pytest.mark.parametrize("grid", [[[1, 2], [3]], [[1.5]], [["a"]], np.zeros((2, 2, 2), int)])
def test_what_is_no_grid_of_integers_is_refused(grid):
    with pytest.raises(Error):
        magic.count(grid)
