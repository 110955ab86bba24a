# Adds the Python package.
channels: [conda-forge, nodefaults]
dependencies:
  - python >=3.12,<3.14
  - pip >=24,<28
  - numpy >=2,<3
  - nanobind >=2.4,<3
  - scikit-build-core >=0.10,<2
