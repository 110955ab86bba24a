# Adds what nonet.dask stands on.
channels: [conda-forge, nodefaults]
dependencies:
  - dask-core >=2025.1,<2028
  - distributed >=2025.1,<2028
  - pandas >=2.2,<4
  - pyarrow >=17
