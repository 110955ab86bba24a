"""Needs the package installed for the interpreter NONET_PYTHON, so only `./dev package` names this file."""

import os

from conftest import assert_every_vector_path_is_built

PROGRAM = """
import os, nonet
assert nonet.simd_path() == os.environ["NONET_SIMD"]
assert nonet.count("." * 16) == 288
"""


def test_the_package_has_every_vector_path():
    assert_every_vector_path_is_built(os.environ["NONET_PYTHON"], "-I", "-c", PROGRAM)
