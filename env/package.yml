# Adds what makes the packages self-contained.
channels: [conda-forge, nodefaults]
dependencies:
  - auditwheel >=6,<7
  - patchelf >=0.17,<1
