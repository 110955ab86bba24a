# The linters, in an environment of their own.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools >=22,<23
  - clang-format >=22,<23
  - clang >=22,<23
  - ruff >=0.16,<0.17
