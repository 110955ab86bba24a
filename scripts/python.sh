# Builds and tests the Python package, which is importable from build/package.

build_python() {
  need build python
  configure NONET_CLI NONET_PYTHON
  build nonet_python
  export PYTHONPATH=$build_folder/package${PYTHONPATH:+:$PYTHONPATH}
}

test_python() {
  need test dask
  build_program
  build_python
  NONET=$build_folder/bin/nonet pytest -q "$root/tests/python"
}
