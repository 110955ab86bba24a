# The engine's one dependency for ARM64, in an environment of its own.
channels: [conda-forge, nodefaults]
dependencies:
  - libhwy >=1.2,<2
